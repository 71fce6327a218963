//! A size or a count in the lines beside a board, which the board does not have.
//!
//! ```text
//! 4 4      above three rows
//! 2        above two boards with no blank line between
//! 3x4      above twelve cells in one line
//! ```

use crate::error::Place;
use crate::notation::blocks::title::Title;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::Location;
use crate::notation::vocabulary::{Sides, folded_size, is_among, size_in_letters};
use crate::puzzle::Size;
use crate::remedy::{Setting, Suggestion};

/// Notes a single row for which a text beside it states a size.
pub(super) fn note_unfolded(
    text: &str,
    cells: usize,
    place: impl FnOnce() -> Place,
    notes: &mut Notes,
) {
    if let Some(size) = folded_size(text, cells) {
        note_flat(size, place, notes);
    }
}

/// For the constants of a program above its board, which has this size.
pub(super) fn note_constants(titles: &[Title], size: Size, board: &Location, notes: &mut Notes) {
    let lines = titles.iter().map(Title::text);
    if size.rows > 1 {
        let sides = Sides::by_constants(board.surroundings(), lines);
        if sides.is_some_and(|sides| sides.contradict(size)) {
            note_other_size(size, || board.place(), notes);
        }
    } else if let Some(size) = size_in_letters(lines, size.cols) {
        note_flat(size, || board.place(), notes);
    }
}

fn note_flat(size: Size, place: impl FnOnce() -> Place, notes: &mut Notes) {
    let message = "these cells were read as one line of lamps, whatever stands beside them; \
                   give the size";
    let size = Suggestion::Set(Setting::Size, size.to_string());
    notes.suggest(Ambiguity::FlatBoard, place, message, [size]);
}

/// For a board of several rows.
pub(super) fn note(titles: &[Title], size: Size, notes: &mut Notes) {
    let counts_boards = |count: usize| {
        count > 1 && size.rows > size.cols.max(count) && size.rows.is_multiple_of(count)
    };
    for title in titles {
        // A contest may put a count before the size, or the states after it.
        let numbers: Vec<&str> = title.text().split(' ').collect();
        let contradict = |pair: &[&str]| Sides::of(&pair.join(" ")).contradict(size);
        let is_other_header = numbers.len() == 3 && numbers.windows(2).all(contradict);
        if is_other_header || Sides::of(title.text()).contradict(size) {
            note_other_size(size, || title.line.start(), notes);
        } else if count_in(title).is_some_and(counts_boards) {
            let message = format!(
                "this number was read as a name, above one board of size {size}; \
                 put a blank line between boards"
            );
            notes.add(Ambiguity::StatedSize, || title.line.start(), &message);
        }
    }
}

/// The number in `2` or `T = 2`.
pub(super) fn count_in(title: &Title) -> Option<usize> {
    match title.text().split_once(['=', ':']) {
        Some((key, count)) if is_among(key.trim(), "t n cases tests count") => {
            count.trim().parse().ok()
        }
        _ => title.text().parse().ok().filter(|_| title.line.number > 1),
    }
}

/// For a board that is not of the size that stands beside it.
pub(crate) fn note_other_size(size: Size, place: impl FnOnce() -> Place, notes: &mut Notes) {
    let message = format!(
        "a board was read as {size}, which is not the size that is stated; \
         correct either, or give the size of flat boards"
    );
    notes.suggest(
        Ambiguity::StatedSize,
        place,
        &message,
        [Suggestion::Choose(Setting::Size)],
    );
}
