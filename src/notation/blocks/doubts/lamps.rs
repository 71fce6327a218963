//! A row beside a table, with a state for each of its columns. The row is too short to be taken for
//! a board, but it may be the lamps, and the table may say what each button reaches.
//!
//! ```text
//! cubes = [2, 1, 3]
//! hits = [[1, 1, 0], [1, 1, 1], [0, 1, 1]]
//! ```

use crate::error::Place;
use crate::notation::blocks::title::Title;
use crate::notation::cells::Dialect;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::vocabulary::{has_word, names_board};
use crate::puzzle::Size;

/// A pair is more likely a place or a size.
const FEWEST: usize = 3;

/// The first of some statements that assigns such a row, beside a table in this variable.
pub(crate) fn among<'a>(
    titles: &'a [Title],
    variable: &str,
    size: Size,
    dialect: &Dialect,
) -> Option<&'a Title> {
    titles.iter().find(|title| {
        title.text().split_once('=').is_some_and(|(target, row)| {
            !title.is_comment()
                && !target.contains('(')
                && !has_word(target, "name title id")
                && row.trim_start().starts_with(['[', '{', '"', '\''])
                && may_be_lamps(row, variable, size, dialect)
        })
    })
}

/// For the text of a list or a string, beside a table of this name and size.
pub(crate) fn may_be_lamps(row: &str, name: &str, size: Size, dialect: &Dialect) -> bool {
    !dialect.has_vectors
        && size.rows > 1
        && size.cols >= FEWEST
        && !names_board(name)
        && !has_word(name, "level levels stage state")
        && dialect.alphabet.likeness(row) == size.cols
}

/// Unless a note on the table has said as much.
pub(crate) fn note_short_row(place: impl FnOnce() -> Place, notes: &mut Notes) {
    let message = "this row was ignored, and the table beside it was read as a grid; \
                   for a wiring, write lines such as 'lever -> torch gate' and then 'board:'";
    if !notes.has(Ambiguity::Listing) {
        notes.add(Ambiguity::IgnoredCells, place, message);
    }
}
