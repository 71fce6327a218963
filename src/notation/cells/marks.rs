//! What a text would be as cells, even in symbols that are not the alphabet's. Its *marks* are its
//! characters without those that may stand between cells.
//!
//! ```text
//! RGR/GRG      even rows of two distinct marks, which may be cells
//! Hall/east    even rows too, but of too many marks
//! ```

use std::borrow::Borrow;
use std::collections::BTreeSet;

use super::alphabet::Alphabet;
use super::likeness::{SIZEABLE, is_colour};
use crate::notation::text::{fold, is_one_of, lower};

/// What may stand between cells.
const SEPARATORS: &str = " \t,;[]{}()\"'`/|&<>";

/// What would be the cells of this text, if it were a row.
pub(crate) fn marks(text: &str) -> impl Iterator<Item = char> + Clone + '_ {
    text.chars().map(fold).filter(|&c| !is_separator(c))
}

pub(crate) fn is_separator(c: char) -> bool {
    is_one_of(c, SEPARATORS)
}

pub(crate) fn distinct(marks: impl Iterator<Item = char>) -> usize {
    marks.map(lower).collect::<BTreeSet<char>>().len()
}

/// As `XO./OXO` does, whatever its symbols are.
pub(crate) fn has_even_rows(text: &str) -> bool {
    let mut widths = text.split('/').map(|row| row.chars().count());
    let first = widths.next();
    text.contains('/') && !text.contains(' ') && widths.all(|width| Some(width) == first)
}

/// Whether a text has only the commonest cells, and the ends of rows.
pub(crate) fn has_only_common_cells(text: &str) -> bool {
    text.chars().all(|c| "01#./".contains(c))
}

/// Whether a text has so many digits, or so many of a few symbols.
pub(crate) fn may_be_cells(text: &str, least: usize) -> bool {
    marks(text).count() >= least
        && (marks(text).all(|c| c.is_ascii_digit()) || distinct(marks(text)) <= 4)
}

/// Whether a text has two different letters that are no cells, which no typo explains.
pub(crate) fn has_foreign_letters(text: &str, alphabet: &Alphabet) -> bool {
    let is_foreign = |&c: &char| c.is_alphabetic() && alphabet.symbol(c).is_none();
    let mut foreign = text.chars().map(fold).filter(is_foreign).map(lower);
    let first = foreign.next();
    let second = foreign.find(|&c| Some(c) != first);
    // Where only one symbol is named, one of them may be the other symbol: `YMN`.
    let is_named = |c| alphabet.claims(c) && !text.starts_with("//");
    let may_be_row = alphabet.unnamed_state().is_some()
        && marks(text).nth(2).is_some()
        && (marks(text).all(char::is_uppercase)
            || marks(text).all(char::is_lowercase) && marks(text).any(is_named));
    second.is_some() && (!may_be_row || foreign.any(|c| ![first, second].contains(&Some(c))))
}

/// `RGR/GRG/RGR`, but not `red/tan/sky` or a date.
pub(crate) fn is_in_other_symbols(text: &str) -> bool {
    has_even_rows(text) && !text.contains(char::is_numeric) && may_be_cells(text, SIZEABLE)
}

/// The same for the items of a list, unless they are moves, colours or one value again and again.
pub(crate) fn are_in_other_symbols(rows: &[impl Borrow<str>]) -> bool {
    let own = || rows.iter().map(Borrow::borrow);
    own().all(|row: &str| row.chars().nth(2).is_some() && !is_colour(row))
        && own().min() != own().max()
        && is_in_other_symbols(&rows.join("/"))
}

/// `01/10/25`, which may also be three rows of two.
pub(crate) fn is_date(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0'..=b'9', _, b'/', _, _, b'/', _, _])
}
