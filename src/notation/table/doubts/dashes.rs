//! Dashes that were read as lamps, but stand where bullets, Markdown's rule, an underline or
//! separators do. Nothing else tells them apart, so they get a note if the board would be square
//! without them.
//!
//! ```text
//! - x - x      |x|-|
//! - x x -      |-|-|
//! - - - x      |-|x|
//! ```

use crate::notation::cells::{Alphabet, Cell};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::table::borders::STROKES;
use crate::notation::table::{End, Table};

pub(crate) fn note(table: &Table, is_named: bool, alphabet: &Alphabet, notes: &mut Notes) {
    let is_stroke = |&state: &u8| {
        table.spelling.seen[usize::from(state)]
            .is_some_and(|symbol| STROKES.contains(symbol) && !alphabet.claims(symbol))
    };
    let Some(state) = (0..2)
        .find(is_stroke)
        .filter(|_| !table.cells.is_irregular())
    else {
        return;
    };
    let size = table.cells.size;
    let is_dash = |cell| table.cells.get(cell) == Cell::Lamp(state);
    let (_, top) = table.place.excerpt();
    let (kind, message) = if top.starts_with("- ")
        && size.rows > 2
        && size.cols == size.rows + 1
        && (0..size.rows).all(|row| is_dash(size.cell(row, 0)))
    {
        let message = "the dash before each row was read as a lamp; remove it if it is a bullet";
        (Ambiguity::Bullets, message)
    } else if top.starts_with('|')
        && !top.contains(' ')
        && size.cols > 1
        && size.rows == size.cols + 1
        && size.row(1).all(is_dash)
    {
        let message = "the dashes under this row were read as lamps; for a rule, write |---|";
        (Ambiguity::Divider, message)
    } else if top.starts_with(['1', 'O', 'o'])
        && size.rows > 1
        && size.cols == 2 * size.rows - 1
        && (0..size.cells()).all(|cell| is_dash(cell) == (cell % size.cols % 2 == 1))
    {
        let message =
            "the dashes between these cells were read as lamps; remove them if they are none";
        (Ambiguity::Stretched, message)
    } else if size.cols > 2 && is_ruled(table, is_named, is_dash) {
        let message = "each line of dashes in this board was read as lamps; \
                       remove an underline, and put a blank line between boards";
        (Ambiguity::Divider, message)
    } else {
        return;
    };
    notes.add(kind, || table.place.clone(), message);
}

/// Whether rows of dashes underline the name of a square, close a named one, frame a lit one, or
/// stand between squares.
fn is_ruled(table: &Table, is_named: bool, is_dash: impl Fn(usize) -> bool + Copy) -> bool {
    let size = table.cells.size;
    let has_lines = !table.is_delimited && !matches!(table.end, End::Whole);
    let period = size.cols + 1;
    let are_dashes = |first| {
        (first..size.rows)
            .step_by(period)
            .all(|row| size.row(row).all(is_dash))
    };
    let is_edge = |cell: usize| [0, period].contains(&(cell / size.cols));
    let is_framed =
        size.rows == period + 1 && (0..size.cells()).all(|cell| is_dash(cell) == is_edge(cell));
    is_framed
        || is_named && size.rows == period && (are_dashes(0) || has_lines && are_dashes(size.cols))
        || size.rows > period && (size.rows + 1).is_multiple_of(period) && are_dashes(size.cols)
}
