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
use crate::puzzle::Size;

pub(crate) fn note(table: &Table, is_named: bool, alphabet: &Alphabet, notes: &mut Notes) {
    if table.cells.is_irregular() {
        return;
    }
    note_lit_separators(table, notes);
    let is_stroke = |&state: &u8| {
        table.spelling.seen[usize::from(state)]
            .is_some_and(|symbol| STROKES.contains(symbol) && !alphabet.claims(symbol))
    };
    let Some(state) = (0..2).find(is_stroke) else {
        return;
    };
    let size = table.cells.size;
    let is_dash = |cell| table.cells.get(cell) == Cell::Lamp(state);
    let (_, top) = table.place.excerpt();
    let follows_label =
        !table.labels[1].is_empty() && matches!(top.split(' ').nth(1), Some("-" | "–" | "—"));
    let (kind, message) = if (top.starts_with("- ") || follows_label)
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
    } else if size.cols > 2 && is_ruled(table, is_named, |row| size.row(row).all(is_dash)) {
        let message = "each line of dashes in this board was read as lamps; \
                       remove an underline or a frame, and put a blank line between boards";
        (Ambiguity::Divider, message)
    } else {
        return;
    };
    notes.add(kind, || table.place.clone(), message);
}

/// Whether the rows that are `is_drawn` stand above a square, close a named one, frame one, part
/// its rows, or stand between squares.
fn is_ruled(table: &Table, is_named: bool, is_drawn: impl Fn(usize) -> bool + Copy) -> bool {
    let Size { rows, cols } = table.cells.size;
    let has_lines = !table.is_delimited && !matches!(table.end, End::Whole);
    let has_header = is_named || !table.labels[0].is_empty();
    let recur = |first, period| (first..rows).step_by(period).all(is_drawn);
    let has_each_ruled = rows == 2 * cols + 1 && recur(0, 2) || rows == 2 * cols - 1 && recur(1, 2);
    rows == cols + 1 && (has_header && is_drawn(0) || is_named && has_lines && is_drawn(cols))
        || rows == cols + 2 && recur(0, cols + 1)
        || has_lines && has_each_ruled
        || parts_squares(table.cells.size, is_drawn)
}

fn parts_squares(Size { rows, cols }: Size, is_drawn: impl Fn(usize) -> bool) -> bool {
    let period = cols + 1;
    rows > period && (rows + 1).is_multiple_of(period) && (cols..rows).step_by(period).all(is_drawn)
}

/// The same for lines of `#` or `*`, which are lit.
fn note_lit_separators(table: &Table, notes: &mut Notes) {
    let size = table.cells.size;
    let is_lit = |row| {
        size.row(row)
            .all(|cell| table.cells.get(cell) == Cell::Lamp(1))
    };
    if matches!(table.spelling.seen, [Some(_), Some('#' | '*')])
        && size.cols > 2
        && parts_squares(size, is_lit)
    {
        let message = "the full rows between the squares of this board were read as lamps; \
                       put a blank line between boards";
        notes.add(Ambiguity::Divider, || table.place.clone(), message);
    }
}
