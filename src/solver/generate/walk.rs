//! Boards of a given difficulty, where there are too many boards to list.
//!
//! Make as many random presses as are wanted. Often a quiet pattern gives a shorter way back. Then
//! press or undo at random, keep what does not lead away from the range, and now and then keep a
//! step that does, to get out of a local optimum.

use std::ops::RangeInclusive;

use super::boards::Seen;
use super::layers::before_press;
use super::weigh::{self, Fewest};
use super::{Watch, random};
use crate::error::Result;
use crate::puzzle::{Board, Presses};
use crate::rng::Rng;
use crate::solver::Solver;

/// One in this many steps away from the range is kept. The seeds depend on it.
const SETBACKS: usize = 32;

pub(super) struct RandomWalk<'a> {
    pub(super) solver: &'a Solver,
    /// It ends no higher than the buttons can be pressed in all.
    pub(super) range: RangeInclusive<usize>,
    pub(super) is_symmetric: bool,
}

impl RandomWalk<'_> {
    /// A board in range that is new to `seen`, unless the budget ends first.
    pub(super) fn find(
        &self,
        rng: &mut Rng,
        seen: &mut Seen,
        watch: Watch<'_>,
    ) -> Result<Option<Board>> {
        weigh::within_budget(self.solver, watch, |fewest| {
            loop {
                let board = self.walk_into_range(rng, fewest)?;
                if seen.insert(&board) {
                    return Some(board);
                }
            }
        })
    }

    fn walk_into_range(&self, rng: &mut Rng, fewest: Fewest<'_>) -> Option<Board> {
        let puzzle = self.solver.puzzle();
        let mut distance_of = |board: &Board| {
            let presses = fewest(board)?;
            Some(presses.abs_diff(presses.clamp(*self.range.start(), *self.range.end())))
        };
        let mut board = self.scramble(rng);
        let mut distance = distance_of(&board)?;
        while distance > 0 {
            let mut next = board.clone();
            // With two states, a press and its undoing are the same.
            let is_undone = !puzzle.has_two_states() && rng.below(2) == 1;
            for button in self.random_move(rng) {
                if is_undone {
                    next = before_press(puzzle, &next, button);
                } else {
                    puzzle.press(&mut next, button);
                }
            }
            let next_distance = distance_of(&next)?;
            if next_distance <= distance || rng.below(SETBACKS) == 0 {
                board = next;
                distance = next_distance;
            }
        }
        Some(board)
    }

    /// A board that some presses solve, whose number is in range.
    fn scramble(&self, rng: &mut Rng) -> Board {
        let puzzle = self.solver.puzzle();
        let modulus = puzzle.modulus();
        let wanted = self.range.start() + rng.below(self.range.end() - self.range.start() + 1);
        // The answer is undone from the goal. Undoing n presses of a button takes K − n, so an
        // entry of 1 stands for the most that an answer can have.
        let mut away = puzzle.presses([]).residues().clone();
        let mut count = 0;
        while count < wanted {
            for button in self.random_move(rng) {
                if away.get(button) != 1 {
                    away.add_at(button, modulus.neg(1));
                    count += 1;
                }
            }
        }
        puzzle.after(&random::goal(puzzle, rng), &Presses::new(away))
    }

    /// A working button at random. If boards are to be symmetric and its effect is not, its mirror
    /// image too.
    fn random_move(&self, rng: &mut Rng) -> impl Iterator<Item = usize> + use<> {
        let puzzle = self.solver.puzzle();
        let button = std::iter::repeat_with(|| rng.below(puzzle.button_slots()))
            .find(|&button| puzzle.works(button))
            .expect("the draws never end");
        let image = self
            .is_symmetric
            .then(|| puzzle.opposite(button))
            .filter(|&image| puzzle.effect(image) != puzzle.effect(button));
        std::iter::once(button).chain(image)
    }
}
