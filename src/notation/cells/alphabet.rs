//! What a cell is. Every container hands its text to this one place.
//!
//! A word of text is one cell if it is a state's name or a number, and stands apart from others.
//! Otherwise each of its characters is a cell.
//!
//! ```text
//! 1.0 true 0     three cells          101     three cells          1.0     alone, three cells
//! ```

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result, printable};
use crate::notation::text::{fold, folded, is_gap, is_one_of, lower};
use crate::puzzle::States;
use crate::remedy::{Setting, Suggestion};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Hole,
    /// With its state.
    Lamp(u8),
}

/// One cell as it was written.
#[derive(Clone, Copy)]
pub(crate) struct Mark<'a> {
    pub(crate) cell: Cell,
    /// Its character, or one that stands for its word.
    pub(crate) symbol: char,
    pub(crate) text: &'a str,
}

#[derive(Clone, Debug)]
pub(crate) enum Alphabet {
    /// Two states in `1#*xob●■` and `0.-w○□·`.
    Usual,
    /// The user's symbols, or words, for dark and for lit. If one is empty, it is whichever other
    /// symbol a board has.
    Chosen([String; 2]),
    /// The numbers below this one.
    Numbered(u8),
    Named(Vec<String>),
}

/// A name without the differences that nobody sees.
fn canonical(name: &str) -> Cow<'_, str> {
    if name.is_ascii() {
        return name.into();
    }
    let visible = name.nfc().filter(|&c| c == ' ' || !is_gap(c));
    visible.map(fold).collect()
}

pub(crate) fn only_char(text: &str) -> Option<char> {
    let mut chars = text.chars();
    chars.next().filter(|_| chars.next().is_none()).map(fold)
}

/// The value of `1.0`, `0.`, `-0.`, `1,0`, `1.0e+00`, `+1` or `-1`. Bare digits may be several
/// cells, and are left alone.
fn number(word: &str) -> Option<f64> {
    let digits = word.strip_prefix(['+', '-']).unwrap_or(word);
    if !digits.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let is_signed_digit = digits.len() == 1 && word.len() == 2;
    let has_point = digits.len() == word.len() && word.contains(['.', ',', 'e', 'E'])
        || word.contains(".0")
        || word == "-0.";
    if !(is_signed_digit || has_point) {
        return None;
    }
    word.replace(',', ".").parse().ok()
}

impl Alphabet {
    pub(crate) fn new(states: &States, lit: &str, dark: &str) -> Result<Self> {
        if lit.is_empty() && dark.is_empty() {
            return Ok(Self::of(states));
        }
        if states.count() > 2 {
            let cause = format!(
                "lamps of {} states are not just lit or dark",
                states.count()
            );
            return Err(Error::invalid(cause, "name the states instead").suggest(
                Suggestion::Unset(if lit.is_empty() {
                    Setting::Dark
                } else {
                    Setting::Lit
                }),
            ));
        }
        let symbols = |text: &str| match folded(text).replace(is_gap, "") {
            symbols if symbols.is_empty() && !text.is_empty() => Err(Error::invalid(
                "a space cannot stand for a lamp",
                "replace it with a visible symbol, such as '.'",
            )),
            // The value -1 is read as its sign, and 1.0 as its digit.
            symbols if symbols == "-1" => Ok("-".into()),
            symbols if matches!(symbols.as_bytes(), [b'0'..=b'9', b'.', b'0']) => {
                Ok(symbols[..1].into())
            }
            symbols => Ok(symbols),
        };
        let [dark, lit] = [symbols(dark)?, symbols(lit)?];
        let are_words = is_word(&lit) && is_word(&dark) && lit != dark;
        match lit.chars().find(|&c| dark.contains(c)) {
            Some(both) if !are_words => Err(Error::invalid(
                format!(
                    "'{}' is named as both lit and dark",
                    printable(&both.to_string())
                ),
                "give each symbol to only one of them",
            )),
            _ => Ok(Self::Chosen([dark, lit])),
        }
    }

    pub(crate) fn of(states: &States) -> Self {
        if states.are_named() {
            let name = |state| canonical(&states.name(state)).into();
            return Self::Named((0..states.count()).map(name).collect());
        }
        Self::numbered(states.count())
    }

    pub(crate) fn numbered(count: u8) -> Self {
        match count {
            2 => Self::Usual,
            _ => Self::Numbered(count),
        }
    }

    pub(crate) fn count(&self) -> u8 {
        match self {
            Self::Usual | Self::Chosen(_) => 2,
            Self::Numbered(count) => *count,
            Self::Named(names) => names.len() as u8,
        }
    }

    pub(crate) fn is_usual(&self) -> bool {
        matches!(self, Self::Usual)
    }

    /// The state that is whichever other symbol a board has, if the user has named only one.
    pub(crate) fn unnamed_state(&self) -> Option<u8> {
        match self {
            Self::Chosen(symbols) => only(symbols, str::is_empty),
            _ => None,
        }
    }

    pub(crate) fn has_names(&self) -> bool {
        matches!(self, Self::Named(_))
    }

    /// Whether the user has made this character a lamp, or a part of one.
    #[inline]
    pub(crate) fn claims(&self, c: char) -> bool {
        match self {
            Self::Usual | Self::Numbered(_) => false,
            Self::Chosen(symbols) => symbols.iter().any(|symbols| symbols.contains(c)),
            Self::Named(names) => names.iter().any(|name| name.contains(c)),
        }
    }

    /// The character as a container should see it: in ASCII, and as a letter if it is a lamp.
    #[inline]
    pub(crate) fn punctuation(&self, c: char) -> char {
        match fold(c) {
            ' ' => ' ',
            c if self.claims(c) => 'a',
            '`' => '"',
            c => c,
        }
    }

    /// The words of a text, between spaces, commas, semicolons, quotes and brackets.
    pub(crate) fn words<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> + Clone {
        let separates = |c| is_one_of(self.punctuation(c), " \t,;\"'[]{}()");
        text.split(separates).filter(|word| !word.is_empty())
    }

    /// The cell that one folded character is.
    #[inline]
    pub(crate) fn symbol(&self, c: char) -> Option<Cell> {
        let state = match self {
            Self::Usual => match c.to_ascii_lowercase() {
                '1' | '#' | '*' | 'x' | 'o' | 'b' | '●' | '■' => Some(1),
                '0' | '.' | '-' | 'w' | '○' | '□' | '·' => Some(0),
                _ => None,
            },
            Self::Chosen(symbols) => only(symbols, |set| set.contains(c))
                .or_else(|| only(symbols, |set| set.chars().any(|own| lower(own) == lower(c)))),
            Self::Numbered(count) => c
                .to_digit(10)
                .map(|digit| digit as u8)
                .filter(|digit| digit < count),
            Self::Named(names) => find(names, c.encode_utf8(&mut [0; 4])),
        };
        state.map(Cell::Lamp).or((c == '_').then_some(Cell::Hole))
    }

    /// The cell that a whole word is, where cells stand apart.
    pub(crate) fn cell(&self, word: &str) -> Option<Cell> {
        self.whole(word, true).map(|(cell, _)| cell)
    }

    /// Whether a word is several cells that touch.
    pub(crate) fn is_run(&self, word: &str) -> bool {
        let mut cells = 0;
        self.cell(word).is_none()
            && self.read(word, false, &mut None, |_| cells += 1).is_ok()
            && cells > 1
    }

    /// How many cells a text has, if it has nothing else.
    pub(crate) fn cells_in(&self, text: &str) -> Option<usize> {
        let mut cells = 0;
        let mut other = None;
        for word in self.words(text) {
            self.read(word, true, &mut other, |_| cells += 1).ok()?;
        }
        Some(cells)
    }

    fn whole(&self, word: &str, is_apart: bool) -> Option<(Cell, char)> {
        if let Some(c) = only_char(word) {
            return self.symbol(c).map(|cell| (cell, c));
        }
        let state = match self {
            Self::Usual => only(&["false", "true"], |own| own.eq_ignore_ascii_case(word)),
            Self::Chosen(symbols) if is_apart || self.has_only_words() => find(symbols, word),
            Self::Numbered(count @ 11..) => folded(word).parse().ok().filter(|state| state < count),
            Self::Named(names) => find(names, &canonical(word)),
            _ => None,
        };
        if let Some(state) = state {
            return Some((Cell::Lamp(state), if state == 0 { '0' } else { '1' }));
        }
        if is_apart && is_null(word) {
            return Some((Cell::Hole, '_'));
        }
        let value = self.value(word, is_apart)?;
        match self {
            Self::Chosen(_) if value == -1.0 => self.whole("-", true),
            _ if value.fract() != 0.0 || value.to_string() == word => None,
            // Adding 0 turns -0 into 0.
            _ if (0.0..10.0).contains(&value) || !self.has_runs() => {
                self.whole(&(value + 0.0).to_string(), true)
            }
            _ => None,
        }
    }

    /// The number that a word is, unless its characters are cells.
    fn value(&self, word: &str, is_apart: bool) -> Option<f64> {
        let may_be_run = matches!(self, Self::Usual | Self::Chosen(_)) && !word.contains('e');
        let has_own_point = self.claims('.') && word.contains('.');
        let has_own_sign = self.has_names()
            && !is_apart
            && word.starts_with(|c| matches!(c, '+' | '-') && self.symbol(c).is_some());
        number(word).filter(|_| (is_apart || !may_be_run) && !has_own_point && !has_own_sign)
    }

    /// Whether lit and dark share a letter, as `ON` and `OFF` do.
    fn has_only_words(&self) -> bool {
        matches!(self, Self::Chosen([dark, lit]) if lit.contains(|c| dark.contains(c)))
    }

    /// Whether a word is cells, or a number that would be one with more states.
    pub(crate) fn is_cells_or_number(&self, word: &str) -> bool {
        self.cells_in(word).is_some() || word.parse::<f64>().is_ok()
    }

    /// Whether cells may touch.
    pub(crate) fn has_runs(&self) -> bool {
        match self {
            Self::Numbered(count) => *count <= 10,
            Self::Named(names) => names.iter().all(|name| only_char(name).is_some()),
            _ => !self.has_only_words(),
        }
    }

    /// Visits the cells of a word, or fails with the part of it that is none.
    ///
    /// `other` is the symbol or word that has taken the state which the user left unnamed.
    pub(crate) fn read<'a>(
        &self,
        word: &'a str,
        is_apart: bool,
        other: &mut Option<String>,
        mut visit: impl FnMut(Mark<'a>),
    ) -> Result<(), &'a str> {
        let mut take = |known: Option<(Cell, char)>, text: &'a str| {
            let (cell, symbol) = known.or_else(|| self.unnamed(text, other)).ok_or(text)?;
            visit(Mark { cell, symbol, text });
            Ok(())
        };
        let whole = self.whole(word, is_apart);
        let expects_words =
            matches!(self, Self::Chosen(both) if both.iter().any(|own| is_word(own)));
        let is_other_word = expects_words
            && is_apart
            && is_word(word)
            && !word.chars().all(|c| self.symbol(fold(c)).is_some());
        if whole.is_some()
            || is_other_word
            || !self.has_runs()
            || self.value(word, is_apart).is_some()
        {
            return take(whole, word);
        }
        for (start, c) in word.char_indices() {
            let known = self.symbol(fold(c)).map(|cell| (cell, fold(c)));
            take(known, &word[start..start + c.len_utf8()])?;
        }
        Ok(())
    }

    fn unnamed(&self, text: &str, other: &mut Option<String>) -> Option<(Cell, char)> {
        let state = self.unnamed_state()?;
        let text = match number(text) {
            Some(value) => value.to_string(),
            None => folded(text),
        };
        takes_other(other, &text).then(|| (Cell::Lamp(state), only_char(&text).unwrap_or('\0')))
    }
}

/// Gives the unnamed state of a board to a word, unless another word has it.
pub(crate) fn takes_other(other: &mut Option<String>, word: &str) -> bool {
    *other.get_or_insert_with(|| word.to_lowercase()) == word.to_lowercase()
}

/// What programs print for a number that they lack. It is no cell, but stands in the place of one.
pub(crate) const NAN: &str = "NaN";

/// What programs write for nothing, and so for a hole.
pub(crate) const NULLS: [&str; 4] = ["null", "Null", "None", "nil"];

pub(crate) fn is_null(word: &str) -> bool {
    NULLS.contains(&word)
}

/// Whether the user's symbols may be one word, such as `ON` or `:bulb:`.
fn is_word(text: &str) -> bool {
    let is_emoji = text.len() > 3 && text.starts_with(':') && text.ends_with(':');
    is_emoji || text.chars().nth(1).is_some() && text.chars().all(char::is_alphanumeric)
}

/// The number of the one name that passes the test.
fn only(names: &[impl AsRef<str>], test: impl Fn(&str) -> bool) -> Option<u8> {
    let mut found = (0..names.len()).filter(|&state| test(names[state].as_ref()));
    let state = found.next()?;
    found.next().is_none().then_some(state as u8)
}

/// The number of this name, in another case if that leaves no doubt.
fn find(names: &[String], word: &str) -> Option<u8> {
    only(names, |name| name == word).or_else(|| {
        only(names, |name| {
            name.chars().map(lower).eq(word.chars().map(lower))
        })
    })
}
