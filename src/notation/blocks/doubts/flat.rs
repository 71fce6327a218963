//! A board whose rows may each be a whole board, with its row ends left out.
//!
//! ```text
//! # easy levels
//! 110001011      one board of 2×9, or two of 3×3
//! 010111010
//! ```

use super::size::count_in;
use crate::notation::blocks::block::Block;
use crate::notation::blocks::title::{Title, name_in};
use crate::notation::cells::Dialect;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::table::Table;
use crate::notation::text::Line;
use crate::notation::vocabulary::{names_board, names_levels, names_pack};
use crate::puzzle::Size;
use crate::remedy::{Setting, Suggestion};

/// The `titles` are those on top of the file, if this is its first board.
pub(crate) fn note(block: &Block, titles: &[Title], dialect: &Dialect, notes: &mut Notes) {
    let size = block.content.cells().map(|cells| cells.size);
    let is_unfolded = dialect.fold.is_none() && !dialect.is_hexagonal;
    let Some(size) = size.filter(|size| is_unfolded && size.rows > 1) else {
        return;
    };
    let side = (3..=10).find(|side| side * side == size.cols);
    let is_long = size.cols >= 12 && size.cols > 2 * size.rows;
    let table = block.content.table();
    let label = table.and_then(|table| table.labels[0].last());
    let is_numbered = table.is_some_and(|table| !table.labels[1].is_empty());
    let mut names = block.name.iter().chain(&block.path).chain(label);
    let is_counted = side.is_some()
        && titles
            .iter()
            .any(|title| count_in(title) == Some(size.rows));
    let is_declared = || block.name.is_some() && !is_titled(block, titles);
    // Under `Levels`, `id,board` or their count, even a few rows are more likely boards.
    let is_list = is_counted
        || side
            .zip(block.name.as_deref())
            .is_some_and(|(side, header)| names_squares(header, side))
        || table.is_some_and(are_exercises) && !is_declared()
        || (side.is_some() || is_long || is_numbered)
            && (names.any(|name| names_levels(name)) || is_declared_as_levels(block));
    if is_list && size.rows != size.cols
        || side.is_some() && !names_one_board(block, titles) && is_oblong(size)
    {
        let message = format!(
            "these rows were read as one board of size {size}; \
             if each is a board, give its size, and if not, give this one a name with 'name:'"
        );
        let suggestion = side.map_or(Suggestion::Choose(Setting::Size), |side| {
            Suggestion::Set(Setting::Size, format!("{side}x{side}"))
        });
        notes.suggest(
            Ambiguity::FlatBoard,
            || block.location.place(),
            &message,
            [suggestion],
        );
    }
}

/// Whether a header has a column for each cell of a square: `a1,a2,a3,b1,…`.
fn names_squares(header: &str, side: usize) -> bool {
    let labels = Vec::from_iter(Line::words(header));
    let row = |label: &'_ str| label.strip_suffix(char::is_numeric).map(str::len);
    let are_in_row = |one: &&str, next: &&str| {
        row(one).is_some_and(|end| row(next) == Some(end) && next.starts_with(&one[..end]))
    };
    labels
        .chunk_by(are_in_row)
        .map(<[_]>::len)
        .eq(vec![side; side])
}

/// `const maps = `. Under a title, that variable is in neither its name nor its path.
fn is_declared_as_levels(block: &Block) -> bool {
    let declaration = block.location.surroundings().split_once('=');
    let variable = declaration.and_then(|(left, _)| left.split_whitespace().next_back());
    block.path.is_none() && variable.is_some_and(names_levels)
}

/// `(a) 101101`.
fn are_exercises(table: &Table) -> bool {
    table.place.excerpt().1.starts_with("(a) ")
}

/// Rows of 25 cells are more likely boards of 5×5 than rows, unless there are 25 of them.
fn is_oblong(Size { rows, cols }: Size) -> bool {
    match cols {
        ..25 => rows.max(cols) > 2 * rows.min(cols),
        _ => rows != cols,
    }
}

/// A title on top of a file may be that of a whole pack, unless it is like `Level 1`, `3x9` or
/// `Board:`.
fn names_one_board(block: &Block, titles: &[Title]) -> bool {
    let Some(name) = block.name.as_deref() else {
        return false;
    };
    !is_titled(block, titles)
        || block.content.table().is_none()
        || (name.contains(char::is_numeric) || names_board(name)) && !names_pack(name)
}

/// Whether the name of a board is the last title, and was not given by `name:`.
fn is_titled(block: &Block, titles: &[Title]) -> bool {
    (titles.last()).is_some_and(|title| block.name.as_deref() == Some(name_in(&title.line)))
}
