//! The fewest presses of every solvable board at once.
//!
//! Number the solvable boards by which of the first independent buttons make them. That numbering depends
//! on the puzzle alone, and in it the table of [`Distances`] starts out as a count of ones.

use std::ops::ControlFlow::{self, Continue};

use super::Solver;
use crate::coset::{Distances, binomial};
use crate::error::{Error, Result};
use crate::gf2::{BitVec, combination};
use crate::limits;
use crate::puzzle::{Goal, Puzzle};

/// About two minutes.
const MOST_STEPS: u64 = 1 << 37;
/// Without quiet patterns the counts are binomials, and the limit is that they fit in 64 bits.
const BINOMIAL_RANK: usize = 63;

/// Numbers the sums of some vectors.
#[derive(Default)]
struct Numbering {
    /// Each vector that was no sum of earlier ones.
    independent: Vec<BitVec>,
    /// An echelon form of them: a pivot, a vector and its number.
    reduced: Vec<(usize, BitVec, usize)>,
}

impl Numbering {
    fn number(&mut self, vector: BitVec) -> usize {
        let (mut rest, mut number) = (vector.clone(), 0);
        for (pivot, reduced, its_number) in &self.reduced {
            if rest.get(*pivot) {
                rest ^= reduced;
                number ^= its_number;
            }
        }
        let Some(pivot) = rest.ones().next() else { return number };
        let new = 1 << self.independent.len();
        self.independent.push(vector);
        self.reduced.push((pivot, rest, number ^ new));
        new
    }
}

pub(super) struct Census {
    independent: Vec<BitVec>,
    pub(super) distances: Distances,
}

impl Census {
    /// For a puzzle of low rank. `watch` hears the share that is done.
    pub(super) fn new(puzzle: &Puzzle, mut watch: impl FnMut(f64) -> ControlFlow<()>) -> Result<Self> {
        let mut numbering = Numbering::default();
        let effect = |button: usize| {
            let mut board = puzzle.board([]);
            puzzle.press(&mut board, button);
            numbering.number(board.0)
        };
        let mut shortcuts: Vec<usize> =
            puzzle.buttons().map(effect).filter(|number| number.count_ones() > 1).collect();
        shortcuts.sort_unstable();
        shortcuts.dedup();
        // Either goal will do, so toggling every lamp is free.
        let free = (*puzzle.goal() == Goal::Same).then(|| numbering.number(puzzle.all_on().0));

        let bits = numbering.independent.len();
        let (steps, mut done) = ((shortcuts.len() as u64 + 1) * Distances::shortcut_cost(bits), 0);
        if steps > MOST_STEPS {
            let cause =
                format!("2^{bits} boards x {} spare buttons is past the limit of 2^41", shortcuts.len());
            return Err(Error::limit(cause, "use a smaller puzzle"));
        }
        let mut distances = Distances::new(bits);
        let mut spend = |spent: u64| {
            done += spent;
            watch(done as f64 / steps as f64)
        };
        let is_whole = distances.add_shortcuts(&shortcuts, 1, &mut spend).is_continue()
            && distances.add_shortcuts(free.as_slice(), 0, &mut spend).is_continue();
        is_whole.then_some(Self { independent: numbering.independent, distances }).ok_or_else(Error::stopped)
    }

    /// The board with this number, given the goal.
    pub(super) fn board(&self, goal: &BitVec, number: usize) -> BitVec {
        combination(goal, &self.independent, number as u64)
    }
}

impl Solver {
    /// How many boards need exactly 0, 1, 2… presses, up to the worst case.
    /// It takes 2^rank bytes, and a pass over them for each quiet pattern in a basis.
    ///
    /// # Errors
    /// If the rank is past [`limits::HISTOGRAM_RANK`], or past 63 for a puzzle without quiet patterns.
    pub fn histogram(&self) -> Result<Vec<u64>> {
        self.histogram_watched(|_| Continue(()))
    }

    /// As [`histogram`](Self::histogram). `watch` hears the share that is done, from 0 to 1.
    ///
    /// # Errors
    /// Also if `watch` breaks.
    pub fn histogram_watched(&self, watch: impl FnMut(f64) -> ControlFlow<()>) -> Result<Vec<u64>> {
        let rank = self.rank();
        if self.nullity() == 0 && rank <= BINOMIAL_RANK && *self.puzzle.goal() != Goal::Same {
            return Ok((0..=rank).map(|presses| binomial(rank, presses)).collect());
        }
        if rank > limits::HISTOGRAM_RANK || self.solvable_exponent() > limits::HISTOGRAM_RANK {
            let cause = format!(
                "a histogram at rank {rank} is past the limit of 2^{} boards",
                limits::HISTOGRAM_RANK
            );
            return Err(Error::limit(cause, "use a smaller puzzle"));
        }
        Ok(Census::new(&self.puzzle, watch)?.distances.histogram())
    }
}
