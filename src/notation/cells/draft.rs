//! Rows of cell texts into [`Cells`]. This is where every container ends, and so where the ways
//! that one board is spelled are compared.

use super::alphabet::{Alphabet, Cell, Mark, is_null};
use super::doubts::are_many_holes;
use super::{Cells, Fold, Spelling, is_bit_mask};
use crate::error::{Error, ErrorKind, Result, abridged};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::{Location, fold, lower};
use crate::remedy::{Setting, Suggestion};

/// What phones and word processors make of `--` and `...`.
const LIGATURES: [char; 2] = ['—', '…'];
const LIGATURE_REMEDY: &str = "if it was typed as -- or ..., type those with spaces between";

/// All that must be known to read cells.
#[derive(Clone, Debug)]
pub(crate) struct Dialect {
    pub(crate) alphabet: Alphabet,
    pub(crate) is_hexagonal: bool,
    pub(crate) fold: Option<Fold>,
    /// Whether single rows and columns are expected, as they are after a matrix.
    pub(crate) has_vectors: bool,
    pub(crate) is_interactive: bool,
}

impl Dialect {
    /// Whether a row of so many cells is to be folded into a board.
    pub(crate) fn folds(&self, cells: usize) -> bool {
        let size = |fold: Fold| fold.size(cells, self.is_hexagonal);
        cells > 1 && self.fold.and_then(size).is_some()
    }
}

/// A board as its rows come in.
pub(crate) struct Draft<'a> {
    pub(crate) dialect: &'a Dialect,
    pub(crate) cells: Cells,
    pub(crate) spelling: Spelling,
    /// A symbol that came in the other case too, as a small letter.
    recased: Option<(char, Location)>,
    /// A second symbol for dark.
    other_dark: Option<(char, Location)>,
    /// A second one of the user's symbols for one state.
    other_named: Option<Location>,
    /// Cells that touch or a lone letter, where the user's symbols may be a word.
    split_word: Option<Location>,
    /// A comma that was named among other symbols, and may only have parted them.
    comma: Option<Location>,
    /// A `1` that is dark or a `0` that is lit, only since the user has named the other state.
    reversed: Option<Location>,
    /// The first `_`.
    hole: Option<Location>,
    /// The first hole that is a word such as `null`.
    null: Option<Location>,
    /// A `—` or `…` among cells that touch.
    ligature: Option<Location>,
}

impl<'a> Draft<'a> {
    pub(crate) fn new(dialect: &'a Dialect) -> Self {
        Self {
            dialect,
            cells: Cells::new(dialect.alphabet.count(), dialect.is_hexagonal),
            spelling: Spelling::default(),
            recased: None,
            other_dark: None,
            other_named: None,
            split_word: None,
            comma: None,
            reversed: None,
            hole: None,
            null: None,
            ligature: None,
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.cells.len() == 0
    }

    /// The fast path: takes a row of nothing but symbols that the board has, which touch or have
    /// one and the same character between them. It takes no other row.
    pub(crate) fn add_clean(&mut self, row: &[u8]) -> bool {
        match *row {
            [_, gap @ (b' ' | b',' | b'\t'), ..] => {
                let is_even =
                    row.len() % 2 == 1 && row[1..].iter().step_by(2).all(|&byte| byte == gap);
                let is_free = !self.dialect.alphabet.claims(gap.into());
                let cells: Vec<u8> = row.iter().copied().step_by(2).collect();
                is_even && is_free && self.add_touching(&cells)
            }
            _ => self.add_touching(row),
        }
    }

    fn add_touching(&mut self, row: &[u8]) -> bool {
        let alphabet = &self.dialect.alphabet;
        if let Alphabet::Numbered(..=10) = alphabet {
            return self.cells.push_digits(row);
        }
        // No line has a zero byte, so that stands for a symbol which is not known yet.
        let symbols = [0, 1].map(|state| self.spelling.byte(state, alphabet).unwrap_or(0));
        symbols != [0, 0] && self.cells.push_clean(row, symbols)
    }

    /// Adds the cells of a word to the last row. `locate` gives the place of a part of it.
    pub(crate) fn add(
        &mut self,
        word: &str,
        is_apart: bool,
        locate: &dyn Fn(&str) -> Location,
    ) -> Result<()> {
        let alphabet = &self.dialect.alphabet;
        let mut other = self.spelling.other.take();
        let mut spelled = Ok(());
        let before = self.cells.len();
        let read = alphabet.read(word, is_apart, &mut other, |mark| {
            self.cells.push(mark.cell);
            if (alphabet.count() == 2 || mark.cell == Cell::Hole) && spelled.is_ok() {
                spelled = self.compare(mark, locate);
            }
        });
        self.spelling.other = other;
        if self.cells.len() > before + 1 && alphabet.may_have_words() {
            self.split_word.get_or_insert_with(|| locate(word));
        }
        if self.cells.len() > before + 1 && self.ligature.is_none() && !word.is_ascii() {
            let is_unnamed = |c| LIGATURES.contains(&c) && !alphabet.claims(fold(c));
            self.ligature = word.matches(is_unnamed).next().map(locate);
        }
        if (spelled.is_err() || read.is_err()) && is_bit_mask(word) {
            return Err(alphabet.refusal(word, 0, "").at(locate(word).place()));
        }
        spelled?;
        read.map_err(|stray| alphabet.refusal(stray, 0, "").at(locate(stray).place()))
    }

    /// Adds a literal's `null`, which is a hole whatever the states are called.
    pub(crate) fn add_null(&mut self, locate: impl FnOnce() -> Location) {
        self.cells.push(Cell::Hole);
        self.null.get_or_insert_with(locate);
    }

    /// Makes the cells since the last row a row, if there are any.
    pub(crate) fn end_row(&mut self) -> Result<()> {
        self.cells.end_row().map_err(|error| {
            if self.ligature.is_none() || error.kind() != ErrorKind::Invalid {
                return error;
            }
            Error::invalid(
                error.reason(),
                format!("— or … is one cell; {LIGATURE_REMEDY}"),
            )
        })
    }

    /// Compares a lamp's symbol with the first one for its state.
    fn compare(&mut self, mark: Mark<'_>, locate: &dyn Fn(&str) -> Location) -> Result<()> {
        let Cell::Lamp(state) = mark.cell else {
            let first = if is_null(mark.text) {
                &mut self.null
            } else {
                &mut self.hole
            };
            first.get_or_insert_with(|| locate(mark.text));
            return Ok(());
        };
        let alphabet = &self.dialect.alphabet;
        let symbol = mark.symbol;
        if self.spelling.seen[usize::from(state)] == Some(symbol) {
            return Ok(());
        }
        if symbol == ',' && alphabet.has_inner_comma() {
            self.comma.get_or_insert_with(|| locate(mark.text));
        }
        if self.split_word.is_none() && alphabet.is_initial(&mark) {
            self.split_word = Some(locate(mark.text));
        }
        if self.reversed.is_none() && alphabet.reverses(symbol, state) {
            self.reversed = Some(locate(mark.text));
        }
        let first = *self.spelling.seen[usize::from(state)].get_or_insert(symbol);
        if first == symbol {
            return Ok(());
        }
        let is_another = matches!(alphabet, Alphabet::Chosen(_)) && lower(first) != lower(symbol);
        if is_another || alphabet.claims(first) && alphabet.claims(symbol) {
            self.other_named.get_or_insert_with(|| locate(mark.text));
            return Ok(());
        }
        match (alphabet, state) {
            (Alphabet::Chosen(_) | Alphabet::Usual, _) if lower(first) == lower(symbol) => {
                self.recased
                    .get_or_insert_with(|| (lower(symbol), locate(mark.text)));
            }
            (Alphabet::Usual, 0) => {
                self.other_dark
                    .get_or_insert_with(|| (symbol, locate(mark.text)));
            }
            (Alphabet::Usual, 1) => {
                let cause = format!("'{first}' and '{symbol}' both usually mean lit");
                let may_be_name = self.cells.len() == 2
                    && (first.is_uppercase() && symbol.is_lowercase()
                        || [first, symbol] == ['#', '1']
                        || first == '1' && self.cells.size.rows == 1)
                    || first.is_uppercase()
                        && (self.cells.size.rows, self.cells.size.cols) == (1, 1);
                let remedy = if may_be_name {
                    "say which one does; if this is a name, start it with 'name:'"
                } else {
                    "say which one does"
                };
                return Err(Error::invalid(cause, remedy)
                    .suggest(Suggestion::Set(Setting::Lit, first.into()))
                    .suggest(Suggestion::Set(Setting::Lit, symbol.into()))
                    .at(locate(mark.text).place()));
            }
            _ => {}
        }
        Ok(())
    }

    /// For a letter that has come in both cases.
    fn check_case(&self, notes: &mut Notes) -> Result<()> {
        let Some((small, location)) = &self.recased else {
            return Ok(());
        };
        let alphabet = &self.dialect.alphabet;
        let capital = abridged(&small.to_uppercase().to_string());
        // A board with lamps of only one state may have written the other as a change of case.
        if self.spelling.seen.contains(&None) {
            let cause = format!(
                "'{capital}' and '{small}' mean the same, and this board has no other symbol"
            );
            return Err(Error::invalid(cause, "say which is lit and which is dark")
                .suggest(Suggestion::Set(
                    Setting::States,
                    format!("{small},{capital}"),
                ))
                .at(location.place()));
        }
        if self.spelling.other.as_deref() == Some("-") {
            let message = "both cases of this letter were read alike, and each - as a lamp; \
                           say which symbol is lit and which is dark";
            let dark = Suggestion::Choose(Setting::Dark);
            notes.suggest(
                Ambiguity::TwoDarkSymbols,
                || location.place(),
                message,
                [dark],
            );
        } else if *small == 'o' && (alphabet.is_usual() || alphabet.unnamed_state().is_some()) {
            // A small ring is often a dark lamp, and the dots around it are then holes.
            let message =
                "'o' and 'O' were read alike; write one symbol for each state, and _ for a hole";
            notes.add(Ambiguity::TwoLitSymbols, || location.place(), message);
        }
        Ok(())
    }

    /// By hand `_` is often a dark lamp, and in a program `null` is. So a board that has no other
    /// may have no holes.
    fn may_have_dark_holes(&self) -> bool {
        let [None, Some(lit)] = self.spelling.seen else {
            return false;
        };
        let (holes, cells) = (self.cells.hole_count(), self.cells.len());
        let is_no_shape = || {
            self.dialect.alphabet.is_usual()
                && are_many_holes(holes, cells)
                && (self.cells.is_lopsided() || self.cells.has_lone_lamp())
        };
        lit.is_alphabetic() || lit != '1' && 3 * holes >= cells || is_no_shape()
    }

    pub(crate) fn finish(self, notes: &mut Notes) -> Result<(Cells, Spelling)> {
        let may_have_dark_holes = self.may_have_dark_holes();
        self.check_case(notes)?;
        if let (Some(first), Some((second, location))) = (self.spelling.seen[0], self.other_dark) {
            let message = format!(
                "'{first}' and '{second}' were both read as dark; \
                 say which symbol is lit, or in a grid write _ for a hole"
            );
            let suggestion = Suggestion::Choose(Setting::Lit);
            notes.suggest(
                Ambiguity::TwoDarkSymbols,
                || location.place(),
                &message,
                [suggestion],
            );
        }
        if let Some(location) = self.ligature {
            let message = format!("this sign was read as one lamp; {LIGATURE_REMEDY}");
            notes.add(Ambiguity::Word, || location.place(), &message);
        }
        if let Some(location) = self.comma {
            let message = "each comma was read as a lamp; name the symbols with none between them";
            notes.add(Ambiguity::Word, || location.place(), message);
        }
        let is_one_state = self.spelling.seen.contains(&None);
        if let Some(location) = self.reversed.filter(|_| is_one_state) {
            let message = "the symbol that is named does not occur, so this one was read as the \
                           other state; name both";
            let both = [Setting::Lit, Setting::Dark].map(Suggestion::Choose);
            notes.suggest(Ambiguity::Reversed, || location.place(), message, both);
        }
        if let Some(location) = self
            .split_word
            .or(self.other_named.filter(|_| is_one_state))
        {
            let message = "each character that is named was read as a lamp of its own; \
                           name the symbols as the board has them, or write whole words with spaces between";
            notes.add(Ambiguity::Word, || location.place(), message);
        }
        // A line of `_` is drawn around a board.
        if let Some(location) = self
            .hole
            .filter(|_| may_have_dark_holes || self.cells.has_empty_line())
        {
            let message =
                "each _ was read as a hole; remove a line of them, or say so if they are dark";
            let suggestion = Suggestion::Set(Setting::Dark, "_".into());
            notes.suggest(Ambiguity::Holes, || location.place(), message, [suggestion]);
        }
        if let Some(location) = self.null
            && may_have_dark_holes
            && are_many_holes(self.cells.hole_count(), self.cells.len())
        {
            let message = "each of these was read as a hole, and no lamp as dark; \
                           if they are dark lamps, write 0";
            notes.add(Ambiguity::Holes, || location.place(), message);
        }
        Ok((self.cells, self.spelling))
    }
}
