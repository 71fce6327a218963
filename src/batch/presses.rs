//! The answers to small boards in a format that shows their presses.
//!
//! It writes what a [`Report`] would, through one. But nothing is allocated per board: each
//! solution takes the place of the last, and boards with the same syndrome share their text.

use std::io::Write;

use crate::error::{Error, Result};
use crate::gf2::BitVec;
use crate::puzzle::{Board, Level};
use crate::render::{Format, Report};
use crate::solver::{Outcome, Search, SmallSolver, Solver};

/// The most syndromes whose text is remembered.
const MOST_TEXTS: usize = 1 << 10;

/// For the boards of one puzzle.
pub(super) struct Writer<'a> {
    solver: &'a Solver,
    search: &'a Search,
    report: Report<Vec<u8>>,
    /// Any level of the puzzle. These formats do not show its board.
    level: Level,
    solved: Option<Outcome>,
    /// By syndrome. One that has not come up is empty.
    unsolvable: Vec<Vec<u8>>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(solver: &'a Solver, search: &'a Search, format: Format) -> Self {
        let puzzle = solver.puzzle();
        Self {
            solver,
            search,
            report: Report::continuing(Vec::new(), format),
            level: Level::new(puzzle.clone(), puzzle.board([])),
            solved: None,
            unsolvable: Vec::new(),
        }
    }

    /// Says how many of the boards have no solution within the search's most presses.
    pub(super) fn write(
        &mut self,
        small: &SmallSolver,
        boards: &[u64],
        mut output: impl Write,
    ) -> Result<u64> {
        let mut unsolved = 0;
        self.report.output_mut().clear();
        for &board in boards {
            let found = small.solve(board, self.search.tie_break);
            let within = found
                .ok()
                .filter(|presses| presses.count_ones() as usize <= self.search.max_presses);
            unsolved += u64::from(within.is_none());
            let known = found
                .err()
                .and_then(|syndrome| self.unsolvable.get(syndrome));
            if let (Some(presses), Some(outcome)) = (within, &mut self.solved) {
                outcome.set_fewest(presses);
                self.report.write(&self.level, self.solver, outcome, None)?;
            } else if let Some(text) = known.filter(|text| !text.is_empty()) {
                self.report.output_mut().extend_from_slice(text);
            } else {
                self.write_new(board, found.err())?;
            }
        }
        output
            .write_all(self.report.output_mut())
            .map_err(Error::writing)?;
        Ok(unsolved)
    }

    /// Answers a board in the usual way, and remembers what serves for others.
    #[inline(never)]
    fn write_new(&mut self, board: u64, syndrome: Option<usize>) -> Result<()> {
        let lamps = self.solver.puzzle().lamp_slots();
        let board = Board::from_bits(BitVec::from_words(lamps, || board));
        let outcome = self.solver.solve_with(&board, self.search);
        let start = self.report.output_mut().len();
        self.report
            .write(&self.level, self.solver, &outcome, None)?;
        if let Some(syndrome) = syndrome.filter(|&syndrome| syndrome < MOST_TEXTS) {
            self.unsolvable
                .resize(self.unsolvable.len().max(syndrome + 1), Vec::new());
            self.unsolvable[syndrome] = self.report.output_mut()[start..].into();
        } else if outcome.solution().is_some() {
            self.solved = Some(outcome);
        }
        Ok(())
    }
}
