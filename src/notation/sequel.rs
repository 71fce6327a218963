//! A second board that is the solution of the first. Its cells show that, whatever its title says
//! and in whichever language.
//!
//! ```text
//! Puzzle      Key
//! 110         111
//! 100         100
//! 001         101
//! ```

use super::cells::SIZEABLE;
use super::notes::{Ambiguity, Notes};
use crate::error::Place;
use crate::puzzle::{Level, Size};

/// Without a title, a smaller board would solve the one above it by chance too often.
const FEWEST_BARE_CELLS: usize = 16;

/// A larger board was not pasted with its answer.
const MOST_CELLS: usize = 1 << 12;

/// Whether the first level of an input is worth keeping until the second has been read.
pub(super) fn may_have_one(first: &Level) -> bool {
    first.puzzle.size().is_some() && (SIZEABLE..=MOST_CELLS).contains(&first.puzzle.lamp_count())
}

pub(super) fn note(
    first: &Level,
    second: &Level,
    place: impl FnOnce() -> Place,
    notes: &mut Notes,
) {
    if is_solution(first, second) {
        let message = "this was read as a board to solve, though as presses it solves the one before; \
                       if it shows presses, leave it out, and if not, give it a title such as 'Level 2'";
        notes.add(Ambiguity::AnswerBoard, place, message);
    }
}

/// Whether the states of the second level, taken as presses, solve the first.
fn is_solution(first: &Level, second: &Level) -> bool {
    let Level { puzzle, board, .. } = first;
    let may_be_answer = match second.name() {
        Some(name) => !name.contains(char::is_numeric) && second.par.is_none(),
        None => puzzle.lamp_count() >= FEWEST_BARE_CELLS,
    };
    if !may_be_answer || second.puzzle != *puzzle || is_own_mirror_image(second) {
        return false;
    }
    let times = |button| std::iter::repeat_n(button, second.board.state(button).into());
    let presses = puzzle.presses(puzzle.buttons().flat_map(times));
    // One press and the cross that it makes are the first two boards of many a test.
    presses.count() > 1 && puzzle.is_solved(&puzzle.after(board, &presses))
}

/// Packs open with such drawings, and there are so few that they often solve each other: on 3×3,
/// the chequerboard solves the full board.
fn is_own_mirror_image(Level { puzzle, board, .. }: &Level) -> bool {
    puzzle.size().map(Size::cells) == Some(puzzle.lamp_count()) && puzzle.is_mirrored(board)
}
