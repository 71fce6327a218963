//! Plain rows with one bar, between them and their labels.
//!
//! ```text
//!   | A B C
//! 1 | 1 1 0
//! 2 | 0 0 1
//! ```

use super::counting::counts;
use crate::notation::cells::Alphabet;
use crate::notation::table::split::{MOST_FIELDS, Row, has};
use crate::notation::text::trim;

/// What stands before the bar, which may be nothing, and what after it.
pub(crate) fn cut<'a>(text: &'a str, alphabet: &Alphabet) -> Option<(&'a str, &'a str)> {
    let is_bar = |c| alphabet.punctuation(c) == '|';
    let (label, rest) = text.split_once(is_bar)?;
    let label = trim(label);
    let closed = rest.trim_end().strip_suffix(is_bar);
    let rest = closed.filter(|_| !label.is_empty()).unwrap_or(rest);
    let is_short = label.len() <= 3 && label.bytes().all(|c| c.is_ascii_alphanumeric());
    (is_short && !has(rest, "|/,;", alphabet)).then_some((label, rest))
}

/// The label and the words of a line that may be such a row, or the words of its header. It is for
/// the [margins](crate::notation::table::margins) to say whether the labels count.
pub(crate) fn fields<'a>(text: &'a str, alphabet: &Alphabet) -> Option<Row<'a>> {
    let (label, rest) = cut(text, alphabet)?;
    let mut row: Row<'_> = rest.split_whitespace().take(MOST_FIELDS).collect();
    let cells = alphabet.cells_in(rest);
    if label.is_empty() {
        return (cells.is_none() && counts(&row)).then_some(row);
    }
    // `10 | 01` and `1|01` are two rows.
    let is_two_rows = row.len() == 1 && (cells == alphabet.cells_in(label) || !text.contains(' '));
    row.insert(0, label);
    (cells > Some(1) && !is_two_rows).then_some(row)
}
