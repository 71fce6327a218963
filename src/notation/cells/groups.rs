//! Equal groups of cells in one row, which may be meant as rows themselves.
//!
//! ```text
//! 110 001      1 1 0, 0 0 1      1,1,0 0,0,1
//! ```

use super::Fold;
use crate::error::Place;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::Line;
use crate::puzzle::Size;
use crate::remedy::{Setting, Suggestion};

/// How many groups there are in the words of a row of so many cells, if each is an equal run.
pub(crate) fn of_runs(words: &[&str], cells: usize) -> Option<usize> {
    let is_share = |word: &&str| word.chars().count() * words.len() == cells;
    (cells > words.len() && words.len() > 1 && words.iter().all(is_share)).then_some(words.len())
}

/// The same for a row whose cells stand apart.
pub(crate) fn of_single_cells(text: &str, cells: usize) -> Option<usize> {
    [",", " ", "  "].into_iter().find_map(|separator| {
        let lengths = text
            .split(separator)
            .map(|group| Line::words(group).count());
        let mut lengths = lengths.filter(|&length| length > 0);
        let first = lengths.next().filter(|&first| first > 1 && first < cells)?;
        let others = lengths.try_fold(0, |count, length| (length == first).then_some(count + 1))?;
        Some(others + 1).filter(|groups| groups * first == cells)
    })
}

/// For a row whose groups would make a board of this size. With a fold it is one already, but its
/// sides may be swapped.
pub(crate) fn note(
    Size { rows, cols }: Size,
    fold: Option<Fold>,
    place: impl FnOnce() -> Place,
    notes: &mut Notes,
) {
    let is_swapped =
        |fold| matches!(fold, Fold::To(size) if (size.rows, size.cols) == (cols, rows));
    if fold.is_none_or(|fold| rows != cols && is_swapped(fold)) {
        let message = format!(
            "these {rows} groups of cells were not read as rows; \
             put / between rows and boards below each other, or give the size, rows first"
        );
        let size = Suggestion::Set(Setting::Size, format!("{rows}x{cols}"));
        notes.suggest(Ambiguity::FlatBoard, place, &message, [size]);
    }
}
