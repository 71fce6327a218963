//! Markdown tables and drawn boxes: one row, with a bar between fields.
//!
//! Bars between groups of cells, as in `110|001`, separate plain rows instead.

use super::{Container, MOST_FIELDS, Row, Split, has};
use crate::notation::cells::Alphabet;
use crate::notation::table::margins::counting::counts;
use crate::notation::text::trim;

pub(crate) fn split<'a>(text: &'a str, alphabet: &Alphabet) -> Option<Split<'a>> {
    if !has(text, "|", alphabet) || has(text, "/", alphabet) {
        return None;
    }
    let is_bar = |c| alphabet.punctuation(c) == '|';
    let text = trim(text);
    let is_drawn = text.starts_with(is_bar) || text.contains(' ');
    let text = text.strip_prefix(is_bar).unwrap_or(text);
    let text = text.strip_suffix(is_bar).unwrap_or(text);
    let mut row: Row<'_> = text.split(is_bar).map(trim).take(MOST_FIELDS).collect();
    // In `| __1__ | _111_ |` and in `| _1_ | _0_ |` the bars stand between rows.
    let has_length = |length| row.iter().any(|field| field.len() == length);
    if (has_length(1) && is_drawn || has_length(5) && !has_length(3))
        && row.iter().all(|field| unemphasised(field).len() == 1)
    {
        row = row.into_iter().map(unemphasised).collect();
    }

    let cells = |field: &&str| alphabet.cells_in(field).unwrap_or(0);
    let is_table = row.iter().any(|field| cells(field) == 1)
        || row.iter().all(|field| cells(field) == 0)
        || row.iter().any(|field| cells(field) == 0) && counts(&row);
    is_table.then(|| Split::new(Container::Bars, vec![row]))
}

/// The cell in `**X**`, `__X__` or `_X_`.
fn unemphasised(field: &str) -> &str {
    match field.as_bytes() {
        [b'_', cell, b'_'] if cell.is_ascii_alphanumeric() => &field[1..2],
        [b'*', b'*', cell, b'*', b'*'] | [b'_', b'_', cell, b'_', b'_']
            if cell.is_ascii_alphanumeric() =>
        {
            &field[2..3]
        }
        _ => field,
    }
}
