//! The solvable boards of two states that are their own mirror image, left to right.
//!
//! Symmetric presses would miss some, because a symmetric board may have only lopsided solutions.
//! A board is solvable if each *invariant*, a set of lamps that every button meets evenly, holds an
//! even number of wrong lamps. Each such condition determines one lamp of the left half. So choose
//! the other lamps there freely, work out those few, and mirror the lot.

use std::ops::ControlFlow::Continue;

use crate::coset::Interruptible;
use crate::error::{Error, Result};
use crate::gf2::{Basis, BitVec, Span};
use crate::limits;
use crate::modular::Residues;
use crate::puzzle::{Board, Goal, Size};
use crate::rng::Rng;
use crate::solver::Solver;
use crate::solver::witness::keep_orthogonal;

pub(super) struct SymmetricBoards {
    size: Size,
    goal: Board,
    /// The conditions on the left half. Each determines the lamp at its pivot.
    conditions: Basis,
    /// The other lamps of the left half and the middle column.
    free: Span,
}

impl SymmetricBoards {
    /// For a rectangle that [has a mirror](super::symmetry::has_mirror).
    pub(super) fn new(solver: &Solver) -> Result<Self> {
        let puzzle = solver.puzzle();
        let size = puzzle.size().expect("only grids have mirrors");
        // Beside the conditions, up to eight vectors of that length are held at once.
        let vectors = puzzle.lamp_count() - solver.rank() + 8;
        if vectors as u64 * size.cells() as u64 > limits::KERNEL_BITS {
            let cause = format!(
                "the conditions on symmetric boards of this size are past the limit of {} bits",
                limits::KERNEL_BITS
            );
            return Err(Error::limit(cause, "use a smaller puzzle"));
        }
        let mut invariants: Vec<Residues> = solver.system.invariants().collect();
        if *puzzle.goal() == Goal::Same {
            keep_orthogonal(&mut invariants, puzzle.all_on().residues());
        }
        let mut sets: Vec<BitVec> = invariants.into_iter().map(Residues::into_bits).collect();
        let columns = |keep: fn(usize, usize) -> bool| -> BitVec {
            (0..size.rows)
                .flat_map(|_| (0..size.cols).map(|col| keep(col, size.cols - 1 - col)))
                .collect()
        };
        let middle = columns(|col, opposite| col == opposite);
        let mut half = columns(|col, opposite| col <= opposite);
        half.remove(puzzle.holes());
        // A lamp on the left stands for itself and its image; one in the middle only for itself.
        for set in &mut sets {
            let mut image = mirror_image(size, set);
            image.remove(&middle);
            *set ^= &image;
        }
        let mut conditions = Basis::new(sets);
        let _: Interruptible = conditions.pivot_on(&half, |_| Continue(()));
        for &lamp in conditions.pivots() {
            half.set(lamp, false);
        }
        Ok(Self {
            size,
            goal: puzzle.first_goal(),
            conditions,
            free: Span::of(&half),
        })
    }

    /// There are 2 to this power of them.
    pub(super) fn exponent(&self) -> usize {
        self.free.weight()
    }

    pub(super) fn random(&self, rng: &mut Rng) -> Board {
        self.completed(&BitVec::from_words(self.exponent(), || rng.next_u64()))
    }

    pub(super) fn numbered(&self, number: usize) -> Board {
        self.completed(&BitVec::from_words(self.exponent(), || number as u64))
    }

    /// The board on which just these of the free lamps are wrong.
    fn completed(&self, free: &BitVec) -> Board {
        let mut wrong = BitVec::zeros(self.size.cells());
        self.free.scatter(free, &mut wrong);
        let conditions = self.conditions.pivoted().iter();
        for (condition, &pivot) in conditions.zip(self.conditions.pivots()) {
            wrong.set(pivot, condition.dot(&wrong));
        }
        let mut image = mirror_image(self.size, &wrong);
        image.remove(&wrong);
        Board::from_bits(wrong.plus(&image).plus(self.goal.bits()))
    }
}

/// Reversing all cells turns a grid half round, so its rows then go back in their old order.
fn mirror_image(size: Size, cells: &BitVec) -> BitVec {
    let backwards = cells.reversed();
    let mut image = BitVec::zeros(cells.len());
    for row in 0..size.rows {
        image.add_range(size.cell(size.rows - 1 - row, 0), &backwards, size.row(row));
    }
    image
}
