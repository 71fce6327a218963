//! Small puzzles, answered from tables in tens of nanoseconds.
//!
//! What a substitution makes of a board, its *image*, is linear in the board. So the image is a sum
//! of look-ups, and has two halves: presses, and a syndrome. Boards with the same syndrome have the
//! same witness, or else their solutions differ just as those presses do. A few dozen buttons fit
//! into a register, and so every solution can be weighed.

mod bits;
mod bytes;

use std::sync::OnceLock;

pub(crate) use self::bits::SmallSolver;
use self::bytes::SmallBytes;
use super::outcome::Proof;
use super::{Bound, Outcome, Search, Solution, Solver, Witness};
use crate::modular::Residues;
use crate::puzzle::{Board, Goal, Presses};

/// The most solutions per goal, which admits the 512 of a king's 5×5. More would slow down a
/// puzzle that has only one board, since all are listed first.
const MOST_SOLUTIONS: u64 = 1 << 9;
/// The most syndromes whose witness is remembered.
const MOST_WITNESSES: usize = 1 << 10;

pub(super) struct Tables {
    width: Width,
    /// By syndrome.
    witnesses: Vec<OnceLock<Residues>>,
    /// The buttons that no quiet pattern holds, which every solution presses alike.
    forced: Vec<usize>,
}

enum Width {
    Bits(SmallSolver),
    Bytes(SmallBytes),
}

/// The image of the board on which one lamp is in state 1.
struct LampImage {
    lamp: usize,
    presses: Residues,
    syndrome: Residues,
}

/// What the tables say about a board.
enum Lookup {
    Best { presses: Residues, count: usize },
    Unsolvable { syndrome: usize },
}

impl Tables {
    fn new(solver: &Solver) -> Option<Self> {
        let puzzle = &solver.puzzle;
        if puzzle.lamp_slots().max(puzzle.button_slots()) > 64
            || solver.system.kernel_size().to_u64()? > MOST_SOLUTIONS
        {
            return None;
        }
        let image = |lamp| {
            let change = puzzle.board([]).residues().clone();
            let (presses, syndrome) = solver
                .system
                .substitute(&change.minus(puzzle.board([lamp]).residues()));
            LampImage {
                lamp,
                presses,
                syndrome,
            }
        };
        let (presses, syndrome) = solver.system.substitute(puzzle.board([]).residues());
        let syndromes = usize::from(puzzle.states().count()).saturating_pow(syndrome.len() as u32);
        let images: Vec<LampImage> = puzzle.lamps().map(image).collect();
        let kernel = solver.kernel_basis();
        let width = match presses.len() + syndrome.len() {
            65.. => return None,
            _ if puzzle.has_two_states() => Width::Bits(SmallSolver::new(solver, &images, &kernel)),
            _ => Width::Bytes(SmallBytes::new(solver, &images, syndromes)?),
        };
        let is_forced = |&button: &usize| kernel.iter().all(|quiet| quiet.get(button) == 0);
        Some(Self {
            width,
            witnesses: vec![OnceLock::new(); syndromes.min(MOST_WITNESSES)],
            forced: puzzle.buttons().filter(is_forced).collect(),
        })
    }

    /// Roughly the memory that they may come to hold.
    pub(super) fn stored_bits(&self) -> u64 {
        let tables = match &self.width {
            Width::Bits(_) => 1 << 18,
            Width::Bytes(bytes) => bytes.stored_bits(),
        };
        tables + 1024 * self.witnesses.len() as u64
    }
}

impl Solver {
    fn tables(&self) -> Option<&Tables> {
        self.tables.get_or_init(|| Tables::new(self)).as_ref()
    }

    /// The counter for many boards at once, if the puzzle is small and has two states.
    pub(crate) fn small(&self) -> Option<&SmallSolver> {
        match &self.tables()?.width {
            Width::Bits(small) => Some(small),
            _ => None,
        }
    }

    /// The counter for many boards at once, if the puzzle is small and has more states.
    pub(crate) fn small_bytes(&self) -> Option<&SmallBytes> {
        match &self.tables()?.width {
            Width::Bytes(small) => Some(small),
            _ => None,
        }
    }

    /// The outcome of a complete search, if the puzzle is small.
    #[inline(always)]
    pub(super) fn look_up(&self, board: &Board, search: &Search) -> Option<Outcome> {
        let tables = self.tables()?;
        assert!(self.puzzle.fits(board), "the board does not fit the puzzle");
        let lookup = match &tables.width {
            Width::Bits(small) => small.look_up(board, search.tie_break),
            Width::Bytes(small) => small.look_up(self, board, search.tie_break),
        };
        match lookup {
            Lookup::Best { presses, count } if count > search.max_presses => {
                let bound = self.bound_above(board, &presses, search.max_presses)?;
                Some(Outcome::OverLimit(Bound(bound)))
            }
            Lookup::Best { presses, count } => {
                let proof = Proof::Complete { fewest: count };
                Some(Outcome::Solved(Solution {
                    presses: Presses::new(presses),
                    count,
                    proof,
                }))
            }
            Lookup::Unsolvable { syndrome } => {
                let known = tables.witnesses.get(syndrome)?;
                let weights = known.get_or_init(|| self.witness(board).weights);
                Some(Outcome::Unsolvable(Witness::new(
                    weights.clone(),
                    &self.puzzle,
                    board,
                )))
            }
        }
    }

    /// The bound that a search would report for a board whose best solution is above `most`. It
    /// stops at the first reason that it finds, so its bound may be less than the fewest.
    fn bound_above(&self, board: &Board, best: &Residues, most: usize) -> Option<usize> {
        if *self.puzzle.goal() == Goal::Same {
            return None;
        }
        let by_reach = self
            .puzzle
            .differences(board)
            .next()?
            .weight()
            .div_ceil(self.reach);
        if by_reach > most && self.nullity() > 0 {
            return Some(by_reach);
        }
        let forced = self
            .tables()?
            .forced
            .iter()
            .map(|&button| usize::from(best.get(button)));
        Some(forced.sum::<usize>().max(most + 1))
    }
}
