//! Uniform draws of boards.

use super::symmetry;
use crate::gf2::BitVec;
use crate::modular::Residues;
use crate::puzzle::{Board, Goal, Presses, Puzzle};
use crate::rng::Rng;

/// The goal, or one of them if any one state will do.
pub(super) fn goal(puzzle: &Puzzle, rng: &mut Rng) -> Board {
    match puzzle.goal() {
        Goal::Same => puzzle.all_in(rng.below(puzzle.states().count().into()) as u8),
        _ => puzzle.first_goal(),
    }
}

/// A goal after random presses. Each solvable board comes from equally many of them.
pub(super) fn solvable(puzzle: &Puzzle, rng: &mut Rng, is_symmetric: bool) -> Board {
    let goal = goal(puzzle, rng);
    let mut times = residues(puzzle, puzzle.button_slots(), rng);
    if is_symmetric {
        symmetry::copy_left_to_right(puzzle, &mut times);
    }
    puzzle.after(&goal, &Presses::new(times))
}

/// Any board, solvable or not.
pub(super) fn any(puzzle: &Puzzle, rng: &mut Rng, is_symmetric: bool) -> Board {
    let mut states = residues(puzzle, puzzle.lamp_slots(), rng);
    for hole in puzzle.holes().ones() {
        states.set(hole, 0);
    }
    if is_symmetric {
        symmetry::copy_left_to_right(puzzle, &mut states);
    }
    Board::new(states)
}

fn residues(puzzle: &Puzzle, len: usize, rng: &mut Rng) -> Residues {
    if puzzle.has_two_states() {
        return BitVec::from_words(len, || rng.next_u64()).into();
    }
    let states = puzzle.states().count().into();
    let values = (0..len).map(|_| rng.below(states) as u8).collect();
    Residues::from_values(puzzle.modulus(), values)
}
