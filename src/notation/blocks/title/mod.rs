//! A line above a board that is no row. It is a name, unless it looks like a board itself or like a
//! [damaged row](damaged_row) of that one.

pub(super) mod banner;
pub(super) mod damaged_row;
pub(super) mod foreign;
pub(crate) mod message;
pub(crate) mod numbered;
pub(crate) mod plain_name;

use std::collections::BTreeSet;
use std::ops::Range;

use self::plain_name::is_plain_name;
use super::one_liner;
use crate::error::Error;
use crate::limits;
use crate::notation::cells::marks::{
    are_in_other_symbols, distinct, is_in_other_symbols, is_separator, marks,
};
use crate::notation::cells::{Alphabet, SIZEABLE, is_bit_mask};
use crate::notation::table::after_item;
use crate::notation::text::{Line, Source, fold, strings_in};
use crate::notation::vocabulary::mentioned_setting;
use crate::puzzle::Size;

/// In bytes. A longer line can only be a row.
const LONGEST: usize = 16 * limits::NAME_BYTES;

/// A line that is no row.
pub(crate) struct Title {
    pub(crate) line: Line,
    /// Its first part that is no cell.
    pub(crate) stray: Range<usize>,
}

/// `#1`, but not the row `#00`.
pub(super) fn is_hash_number(text: &str) -> bool {
    matches!(text.as_bytes(), [b'#', b'1'..=b'9', rest @ ..] if rest.iter().all(u8::is_ascii_digit))
}

/// What follows the bracket in `key: [` or `key = [`.
pub(crate) fn list_value(text: &str) -> Option<&str> {
    let (key, list) = text.split_once('[')?;
    key.trim_end().ends_with([':', '=']).then_some(list)
}

/// Whether two letters stand together in a line that is short enough to be a title.
pub(crate) fn is_worded(line: &Line) -> bool {
    let mut runs = line.text.split(|c: char| !c.is_alphabetic());
    line.text.len() <= LONGEST && runs.any(|run| run.chars().nth(1).is_some())
}

/// The name in a line, without a comment's mark or a spreadsheet's padding and quotes.
pub(crate) fn name_in(line: &Line) -> &str {
    let text = line.trimmed().trim_end_matches([',', ';']);
    let unquoted = text
        .strip_prefix('"')
        .and_then(|text| text.strip_suffix('"'));
    without_comment_mark(unquoted.filter(|text| !text.contains('"')).unwrap_or(text))
}

/// The words of `## Level 2`, `**Level 2:**`, `[Level 2]` or `2. Hall`.
pub(crate) fn undecorated(title: &str) -> &str {
    let is_number = |(number, _): &(&str, &str)| number.parse::<u32>().is_ok();
    let title = title
        .split_once(". ")
        .filter(is_number)
        .map_or(title, |(_, words)| words);
    title.trim_matches([' ', '#', '*', '=', '-', '/', '[', ']', ':'])
}

pub(crate) fn without_comment_mark(text: &str) -> &str {
    text.trim_start_matches('#')
        .strip_prefix(' ')
        .unwrap_or(text)
}

impl Title {
    /// For a line that was not tried as a row.
    pub(crate) fn of(line: Line) -> Self {
        Self { line, stray: 0..0 }
    }

    pub(crate) fn text(&self) -> &str {
        self.line.trimmed()
    }

    /// A spreadsheet's errors have slashes, as in `#N/A`.
    pub(super) fn fields(&self) -> impl Iterator<Item = &str> + Clone {
        let separates = |c| c != '/' && is_separator(fold(c));
        self.text()
            .split(separates)
            .filter(|field| !field.is_empty())
    }

    pub(crate) fn has_word(&self) -> bool {
        is_worded(&self.line)
    }

    /// A capital or `#` and a number, such as `P001`. `I` and `O` may be mistyped digits.
    pub(super) fn is_code(&self) -> bool {
        let number = self
            .text()
            .strip_prefix(|c: char| c.is_uppercase() && !matches!(c, 'I' | 'O'));
        is_hash_number(self.text())
            || number
                .is_some_and(|number| number.trim_start_matches(['-', ' ']).parse::<u32>().is_ok())
    }

    /// What stands above a value in a console: MATLAB's `A =`, Python's `>>> b`; or a
    /// string's `b = """`.
    pub(super) fn is_variable(&self) -> bool {
        let name = self
            .text()
            .trim_end_matches(['"', '\'', ' '])
            .strip_suffix(" =")
            .or(self.text().strip_prefix(">>> "));
        name.is_some_and(|name| name.starts_with(char::is_alphabetic))
    }

    /// A program's `x = 2`.
    fn is_constant(&self) -> bool {
        self.text().split_once(" = ").is_some_and(|(name, value)| {
            name.chars().all(char::is_alphabetic)
                && value.trim_end_matches(';').parse::<i8>().is_ok()
        })
    }

    /// A contest's `4 5`.
    pub(super) fn size(&self) -> Option<Size> {
        let side = |side: &str| {
            side.parse::<u8>()
                .ok()
                .filter(|_| side.contains(|c| c > '1'))
        };
        let (rows, cols) = self.text().split_once(' ')?;
        Some(Size {
            rows: side(rows)?.into(),
            cols: side(cols)?.into(),
        })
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
            || is_mostly_cells(self.text())
                && !self.has_word()
                && !self.is_code()
                && !self.is_variable()
            || self.text().split_whitespace().any(is_rows)
    }

    /// As a row with a remark does: `110 # top`, `1 1 0 # top`.
    pub(crate) fn starts_with_cells(&self, alphabet: &Alphabet) -> bool {
        let cells = self.fields().map_while(|field| alphabet.cells_in(field));
        cells.sum::<usize>() > 2 && self.text().starts_with(char::is_numeric)
    }

    /// Whether it may be a level that a slip has damaged, beside a board of so many cells.
    pub(crate) fn is_like_board(&self, alphabet: &Alphabet, cells: usize) -> bool {
        let text = self.text();
        let is_old_code = self.is_comment() && text.contains(['[', '{']);
        if is_old_code
            || is_plain_name(text.trim_matches(['[', ']']), alphabet)
            || mentioned_setting(text).is_some()
        {
            return false;
        }
        let rows = one_liner::named(text).map_or(text, |(_, rows)| rows);
        let list = list_value(text).unwrap_or_default();
        if is_in_other_symbols(rows)
            || are_in_other_symbols(&Vec::from_iter(alphabet.words(list)))
            || !self.is_comment() && self.has_rows_in_value(alphabet)
        {
            return true;
        }
        // Brackets, quotes and slashes speak for a board, however small.
        let least = if text.contains(['[', '"', '/']) {
            cells.clamp(4, 7) - 1
        } else {
            SIZEABLE
        };
        alphabet.likeness(text) >= least
    }

    /// Whether it gives rows to a variable, a tag or a level, however few: `level2 = "11/01"`.
    fn has_rows_in_value(&self, alphabet: &Alphabet) -> bool {
        let text = self.text();
        let value = match text.split_once('=') {
            Some((_, value)) => strings_in(value).next(),
            None => text
                .strip_prefix('<')
                .and_then(|tag| tag.split(['>', '<']).nth(1))
                .or_else(|| Some(one_liner::named(text)?.1)),
        };
        value.is_some_and(|value| {
            let is_row = |row| alphabet.cells_in(row) > Some(1);
            value.contains(['/', '|']) && value.split(['/', '|']).all(is_row)
        })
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
        above.line.number + 1 == self.line.number
            && above.is_code() == self.is_code()
            && !self.is_constant()
            && (are_symbols || are_words)
    }

    /// The error for taking it as a row. Above a board, it may have been meant as a name.
    pub(crate) fn refusal(
        &self,
        alphabet: &Alphabet,
        source: &mut Source<'_>,
        is_above_board: bool,
    ) -> Error {
        if let Some(error) = foreign::refusal(self, alphabet) {
            return error.at(self.line.start());
        }
        // The number of a list's item is no slip.
        let item = after_item(&self.line, usize::MAX).filter(|_| !self.has_word());
        let mut words = item.into_iter().flat_map(|row| alphabet.words(row));
        let slip = words.find_map(|word| alphabet.read(word, true, &mut None, drop).err());
        let mut stray = slip.unwrap_or(&self.line.text[self.stray.clone()]);
        let is_around = |field: &&str| field.as_bytes().as_ptr_range().contains(&stray.as_ptr());
        let is_whole = |field: &&str| {
            let is_number =
                field.parse::<u64>().is_ok() && self.fields().any(|other| other.len() == 1);
            let is_word = field.chars().all(char::is_alphabetic) && self.fields().nth(1).is_some();
            is_number || is_word || is_bit_mask(field)
        };
        stray = self
            .fields()
            .find(is_around)
            .filter(is_whole)
            .unwrap_or(stray);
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
