//! The linear system `A · presses = wrong lamps` of a puzzle, by whichever route suits it.

use std::panic::{RefUnwindSafe, UnwindSafe};

use super::banded::Banded;
use super::chase::Chase;
use crate::gf2::BitVec;
use crate::puzzle::Puzzle;

/// Up to this many cells, a substitution is quicker than a chase.
const CHASE_ABOVE: usize = 1024;

pub(super) trait System: Send + Sync + UnwindSafe + RefUnwindSafe {
    fn nullity(&self) -> usize;

    /// Some presses that toggle exactly these lamps.
    fn solve(&self, wrong: &BitVec) -> Option<BitVec>;

    /// A member of a basis of the kernel.
    fn quiet_pattern(&self, index: usize) -> BitVec;

    /// A witness against lamps that cannot be solved.
    fn witness(&self, wrong: &BitVec) -> BitVec;

    /// A basis of the sets of lamps that every button meets evenly.
    fn even_sets(&self) -> Box<dyn Iterator<Item = BitVec> + '_>;

    /// A solution so light that every other is heavier, if one can be had without searching.
    fn obvious_solution(&self, _wrong: &BitVec) -> Option<BitVec> {
        None
    }

    /// Roughly the memory it holds.
    fn bits(&self) -> u64;
}

pub(super) fn of(puzzle: &Puzzle) -> Box<dyn System> {
    match puzzle.plain_cross() {
        Some(size) if size.cells() > CHASE_ABOVE => Box::new(Chase::new(size)),
        _ => Box::new(Banded::new(puzzle)),
    }
}
