//! What a name is: a line above a board that is no row, and does not look like a damaged one.
//!
//! Taking a row for a name would silently solve another board, while taking a name for a row only
//! asks for `name:`. Above rows such as `01010`:
//!
//! ```text
//! Level 1   Hello   P001      names
//! 1l010     IOIOI   10?       rows with a typo: as wide as the others or mostly cells, and no word
//! 10101 oops                  a row with a remark
//! Board 10101                 a name, with a note
//! ```

use std::collections::BTreeSet;
use std::ops::Range;

use crate::error::Error;
use crate::limits;
use crate::notation::cells::{Alphabet, Spelling};
use crate::notation::text::{Line, Source, fold, lower};
use crate::puzzle::Size;

/// What may stand between cells.
const SEPARATORS: &str = " \t,;[]{}()\"'/|&";
/// In bytes. A longer line can only be a row.
const LONGEST: usize = 16 * limits::NAME_BYTES;

/// A line that is no row.
pub(crate) struct Title {
    pub(crate) line: Line,
    /// Its first part that is no cell.
    pub(crate) stray: Range<usize>,
}

/// The rows that a title is compared with.
pub(crate) struct Rows<'a> {
    pub(crate) alphabet: &'a Alphabet,
    pub(crate) spelling: &'a Spelling,
    pub(crate) width: usize,
}

impl Rows<'_> {
    fn admit(&self, word: &str) -> bool {
        self.spelling.admits(word, self.alphabet)
    }

    fn admit_char(&self, c: char) -> bool {
        self.admit(c.encode_utf8(&mut [0; 4]))
    }

    /// Whether the first of these words make up a row.
    fn start<'a>(&self, words: impl Iterator<Item = &'a str>) -> bool {
        let cells = |word: &str| {
            if self.admit(word) {
                return Some(1);
            }
            let is_run = word.chars().all(|c| self.admit_char(c));
            is_run.then(|| word.chars().count())
        };
        let mut sum = 0;
        words.map_while(cells).any(|cells| {
            sum += cells;
            sum == self.width
        })
    }
}

/// What would be the cells of this text, if it were a row.
fn marks(text: &str) -> impl Iterator<Item = char> + Clone + '_ {
    text.chars().map(fold).filter(|&c| !SEPARATORS.contains(c))
}

fn distinct(marks: impl Iterator<Item = char>) -> usize {
    marks.map(lower).collect::<BTreeSet<char>>().len()
}

/// Whether a text has two different letters that are no cells, which no typo explains.
fn has_foreign_letters(text: &str, alphabet: &Alphabet) -> bool {
    let is_foreign = |&c: &char| c.is_alphabetic() && alphabet.symbol(c).is_none();
    let mut foreign = text.chars().filter(is_foreign).map(lower);
    foreign
        .next()
        .is_some_and(|first| foreign.any(|c| c != first))
}

/// Whether a line is a name above any rows: words of letters, and at most one number or initial.
/// Other digits in that number would not change the answer.
pub(crate) fn is_plain_name(text: &str, alphabet: &Alphabet) -> bool {
    let is_word = |word: &&str| {
        let is_letters = word.chars().nth(1).is_some() && word.chars().all(char::is_alphabetic);
        is_letters && alphabet.cell(word).is_none()
    };
    // `7`, `#7:`, `Lv7` or `A`.
    let is_tag = |word: &str| {
        let stem = word.trim_start_matches(char::is_alphabetic);
        let number = stem.strip_prefix('#').unwrap_or(stem);
        let digits = number.strip_suffix([':', '.']).unwrap_or(number);
        word.chars().count() == 1 && stem.is_empty()
            || (1..=9).contains(&digits.len()) && digits.bytes().all(|c| c.is_ascii_digit())
    };
    let name = uncommented(text);
    let mut others = name.split(' ').filter(|word| !is_word(word));
    let may_be_cell = |c: char| c.is_ascii_digit() || alphabet.symbol(c).is_some();
    name.starts_with(char::is_alphabetic)
        && others.next().is_none_or(is_tag)
        && others.next().is_none()
        && has_foreign_letters(name, alphabet)
        && !marks(name).take(3).all(may_be_cell)
}

/// The name in a line, without a comment's mark or a spreadsheet's padding and quotes.
pub(crate) fn name_in(line: &Line) -> &str {
    let text = line.trimmed().trim_end_matches([',', ';']);
    let unquoted = text
        .strip_prefix('"')
        .and_then(|text| text.strip_suffix('"'));
    uncommented(unquoted.filter(|text| !text.contains('"')).unwrap_or(text))
}

pub(crate) fn uncommented(text: &str) -> &str {
    text.trim_start_matches('#')
        .strip_prefix(' ')
        .unwrap_or(text)
}

impl Title {
    pub(crate) fn text(&self) -> &str {
        self.line.trimmed()
    }

    /// A spreadsheet's errors have slashes, as in `#N/A`.
    fn fields(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        let separates = |c| c != '/' && SEPARATORS.contains(fold(c));
        self.text()
            .split(separates)
            .filter(|field| !field.is_empty())
    }

    pub(crate) fn has_word(&self) -> bool {
        let mut runs = self.text().split(|c: char| !c.is_alphabetic());
        self.line.text.len() <= LONGEST && runs.any(|run| run.chars().nth(1).is_some())
    }

    fn is_words(&self, alphabet: &Alphabet) -> bool {
        let mut start = marks(self.text());
        let is_capitalised = start.next().is_some_and(char::is_uppercase)
            && start.next().is_some_and(char::is_lowercase);
        is_capitalised || has_foreign_letters(self.text(), alphabet)
    }

    /// A capital and a number, such as `P001`. `I` and `O` may be mistyped digits.
    fn is_code(&self) -> bool {
        let number = self
            .text()
            .strip_prefix(|c: char| c.is_uppercase() && !matches!(c, 'I' | 'O'));
        number.is_some_and(|number| number.trim_start_matches(['-', ' ']).parse::<u32>().is_ok())
    }

    pub(crate) fn is_comment(&self) -> bool {
        (self.text().starts_with('#') || self.text().starts_with("//")) && self.has_word()
    }

    /// Whether a board is in it, whatever stands next to it: `1§11`, `Try 110/100/001`.
    pub(crate) fn holds_a_board(&self, alphabet: &Alphabet) -> bool {
        let is_mostly_cells = |text: &str| {
            let cells = marks(text).filter(|&c| alphabet.symbol(c).is_some());
            4 * cells.count() >= 3 * marks(text).count()
        };
        let is_rows = |word: &str| {
            let widths: Vec<usize> = word
                .split(['/', '|'])
                .map(|row| marks(row).count())
                .collect();
            widths.len() > 2
                && widths.iter().all(|&width| width == widths[0].max(2))
                && is_mostly_cells(word)
        };
        self.line.text.len() > LONGEST
            || is_mostly_cells(self.text()) && !self.has_word() && !self.is_code()
            || self.text().split_whitespace().any(is_rows)
    }

    /// Whether it has a string with the cells for a board of 3×3 or more: `board = "110100001"`.
    pub(crate) fn quotes_cells(&self, alphabet: &Alphabet) -> bool {
        let mut strings = self.text().split(['"', '\'']).skip(1).step_by(2);
        strings.any(|string| alphabet.cells_in(string) >= Some(9))
    }

    /// Whether the two lines are rows in symbols of their own, such as `YNY` and `NYN`.
    pub(crate) fn forms_a_board_with(&self, above: &Self) -> bool {
        let own = marks(self.text());
        let its = marks(above.text());
        let has_words = self.has_word() || above.has_word();
        let are_symbols = own.clone().count() == its.clone().count()
            && (distinct(own.chain(its)) <= 3 || !has_words);
        let words: BTreeSet<&str> = self.fields().chain(above.fields()).collect();
        let width = self.fields().count();
        let are_words = width > 1 && width == above.fields().count() && words.len() <= width.min(4);
        above.line.number + 1 == self.line.number && (are_symbols || are_words)
    }

    pub(crate) fn is_damaged_row(&self, rows: &Rows<'_>) -> bool {
        let tests = [
            Self::has_the_symbols_of,
            Self::has_the_fields_of,
            Self::is_annotated_row,
        ];
        let is_name = rows.alphabet.has_runs() && is_plain_name(&self.line.text, rows.alphabet);
        let is_size = self.text().contains(['x', '×'])
            && self.text().parse().is_ok_and(|size: Size| {
                size.rows.min(size.cols) > 1 && [size.rows, size.cols].contains(&rows.width)
            });
        !is_name && !is_size && tests.iter().any(|test| test(self, rows))
    }

    /// Character by character: `1l010`, `@.@@.`, `10?`.
    fn has_the_symbols_of(&self, rows: &Rows<'_>) -> bool {
        let all = marks(self.text()).count();
        let own = marks(self.text()).filter(|&c| rows.admit_char(c)).count();
        let is_words = self.is_words(rows.alphabet);
        if all == rows.width {
            return !is_words || own + 1 >= all && own > 0;
        }
        2 * own > all && !is_words && !self.is_code()
    }

    /// Field by field: `1,NaN,0`.
    fn has_the_fields_of(&self, rows: &Rows<'_>) -> bool {
        let all = self.fields().count();
        let own = self.fields().filter(|field| rows.admit(field)).count();
        let is_delimited = name_in(&self.line).contains([',', ';', '\t', '|']);
        let is_as_wide = all.abs_diff(rows.width) <= 1 || is_delimited && all > rows.width;
        // `Level 1` is a name above rows of two, unless the cells are words themselves.
        let is_word = |field: &str| !rows.admit(field) && field.chars().nth(1).is_some();
        let has_word_cells = rows.alphabet.has_names() && !rows.alphabet.has_runs();
        let may_be_name = !is_delimited && !has_word_cells && self.fields().any(is_word);
        2 * own > all && is_as_wide || all == rows.width && own > 0 && !may_be_name
    }

    /// A whole row, with words after it or a label before it: `101 oops`, `Input: 101`.
    fn is_annotated_row(&self, rows: &Rows<'_>) -> bool {
        let is_row = |text: &str| {
            marks(text).count() == rows.width && marks(text).all(|c| rows.admit_char(c))
        };
        let has_label = self
            .text()
            .rsplit_once([':', '='])
            .is_some_and(|(_, rest)| is_row(rest));
        let mut start = marks(self.text()).take(rows.width);
        let has_remark = start.clone().count() == rows.width
            && start.clone().all(|c| rows.admit_char(c))
            && start.any(|c| c != '#');
        rows.width > 2 && (has_label || has_remark)
    }

    /// Whether its first or its last words are a row: `Board 101`, but `Level 101` too.
    pub(crate) fn may_hold_row(&self, rows: &Rows<'_>) -> bool {
        rows.width > 1
            && (rows.start(self.fields().rev()) || !self.is_comment() && rows.start(self.fields()))
    }

    /// The error for taking it as a row. Above a board, it may have been meant as a name.
    pub(crate) fn refusal(
        &self,
        alphabet: &Alphabet,
        source: &mut Source<'_>,
        is_above_board: bool,
    ) -> Error {
        let mut stray = &self.line.text[self.stray.clone()];
        let is_around = |field: &&str| field.as_bytes().as_ptr_range().contains(&stray.as_ptr());
        if let (Some(field), Some(_)) = (self.fields().find(is_around), self.fields().nth(1))
            && field.chars().all(char::is_alphabetic)
        {
            stray = field;
        }
        let may_be_name = is_above_board && self.text().contains(char::is_alphabetic);
        let hint = if may_be_name {
            "; if this is a name, start it with 'name:'"
        } else {
            ""
        };
        let highest = source.peek(|source| highest_digit(&self.line, source));
        alphabet
            .refusal(stray, highest, hint)
            .at(self.line.place_of(stray))
    }
}

/// The highest digit in a row and in those of its board that are still to be read.
fn highest_digit(row: &Line, source: &mut Source<'_>) -> u8 {
    /// Enough for any board that is typed.
    const ROWS: usize = 64;
    let is_whole = row.text.contains('/') || !source.is_mid_paragraph();
    let below = std::iter::from_fn(|| source.ahead()).take(if is_whole { 0 } else { ROWS });
    let rows =
        below.take_while(|line| !line.is_blank() && !line.text.contains(char::is_alphabetic));
    let highest = |line: &Line| line.text.bytes().filter(u8::is_ascii_digit).max();
    rows.filter_map(|line| highest(&line))
        .chain(highest(row))
        .max()
        .map_or(0, |digit| digit - b'0')
}
