//! Listing the boards that fit a request, and choosing among them.
//!
//! A list is seldom held whole. It is a count and a way to find its n-th board, and a shuffle of
//! the numbers below that count picks the boards.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::boards::{ByNumber, Source};
use super::in_range::{Diagram, Table};
use super::layers::Layers;
use super::plan::{LISTED_EXPONENT, Planner};
use super::refusals::Supply;
use super::symmetric::SymmetricBoards;
use super::{Generator, Watch, weigh};
use crate::error::Result;
use crate::puzzle::{Board, Puzzle};
use crate::solver::histogram::distances_of_all;
use crate::solver::numbering::Numbering;

impl<'a> Planner<'a> {
    pub(super) fn numbered_in_range(
        &mut self,
        request: &Generator,
        range: &RangeInclusive<usize>,
        numbering: Arc<Numbering>,
        watch: Watch<'_>,
    ) -> Result<Source<'a>> {
        let board = self.numbered(numbering.clone());
        // Where nothing is in range, the table can say what is.
        if self.distances.is_none()
            && let Some(diagram) = Diagram::new(&numbering, range)
            && diagram.count() > 0
        {
            return self.choose(request, diagram.count(), |nth| diagram.nth(nth), board);
        }
        let distances = match self.distances.take() {
            Some(distances) => distances,
            None => distances_of_all(&numbering, watch)?,
        };
        let table = Table::new(distances.all(), range);
        if table.count() == 0 {
            let hardest = distances.all().iter().copied().max().unwrap_or(0);
            return Err(request.too_hard(hardest.into()));
        }
        let source = self.choose(request, table.count(), |nth| table.nth(nth), board);
        self.distances = Some(distances);
        source
    }

    pub(super) fn symmetric_in_range(
        &mut self,
        request: &Generator,
        range: &RangeInclusive<usize>,
        symmetric: Arc<SymmetricBoards>,
        watch: Watch<'_>,
    ) -> Result<Source<'a>> {
        let all = 0..1 << symmetric.exponent();
        if self.symmetric_presses.is_none() {
            self.symmetric_presses = weigh::within_budget(self.solver, watch, |fewest| {
                let boards = all.clone().map(|number| symmetric.numbered(number));
                boards.map(|board| fewest(&board)).collect()
            })?;
        }
        let Some(presses) = &self.symmetric_presses else {
            return Err(request.out_of_effort());
        };
        let numbers: Vec<usize> = all.filter(|&at| range.contains(&presses[at])).collect();
        if numbers.is_empty() {
            return Err(request.too_hard(presses.iter().copied().max().unwrap_or(0)));
        }
        let board = Arc::new(move |number| symmetric.numbered(number));
        self.choose(request, numbers.len(), |nth| numbers[nth], board)
    }

    /// Looks at each of `all` the boards that the puzzle has.
    pub(super) fn choose_unsolvable(
        &mut self,
        request: &Generator,
        all: usize,
    ) -> Result<Source<'a>> {
        let boards = (0..all).map(|number| board_of_digits(self.puzzle, number));
        let unsolvable = boards.filter(|board| !self.solver.is_solvable(board));
        self.choose_among(request, unsolvable.collect())
    }

    pub(super) fn choose_from_layers(
        &mut self,
        request: &Generator,
        range: &RangeInclusive<usize>,
    ) -> Result<Source<'a>> {
        let layers = self.layers.get_or_insert_with(|| Layers::new(self.puzzle));
        let boards = layers.within(range);
        if boards.is_empty() {
            return Err(request.too_hard(layers.deepest()));
        }
        self.choose_among(request, boards)
    }

    /// Chooses from a list that may hold lopsided boards too.
    fn choose_among(&mut self, request: &Generator, mut boards: Vec<Board>) -> Result<Source<'a>> {
        if request.is_symmetric {
            boards.retain(|board| self.puzzle.is_mirrored(board));
        }
        let supply = boards.len();
        let board = Arc::new(move |number: usize| boards[number].clone());
        self.choose(request, supply, |number| number, board)
    }

    /// Shuffles a list of `supply` boards and takes the first ones. `nth` gives their numbers.
    pub(super) fn choose(
        &mut self,
        request: &Generator,
        supply: usize,
        nth: impl Fn(usize) -> usize,
        board: ByNumber<'a>,
    ) -> Result<Source<'a>> {
        if !request.is_up_to_symmetry {
            request.check_supply(Supply::Exactly(supply as u64))?;
        } else if supply > 1 << LISTED_EXPONENT {
            self.check_unlisted_supply(request, supply as u64)?;
        }
        let mut seen = self.seen.clone();
        let mut numbers: Vec<usize> = (self.rng.shuffled(supply))
            .map(nth)
            .filter(|&number| !request.is_up_to_symmetry || seen.insert(&board(number)))
            .take(request.count)
            .collect();
        if numbers.len() < request.count {
            request.check_supply(Supply::Exactly(numbers.len() as u64))?;
        }
        numbers.reverse();
        Ok(Source::Chosen(numbers, board))
    }

    pub(super) fn numbered(&self, numbering: Arc<Numbering>) -> ByNumber<'a> {
        let goal = self.puzzle.first_goal();
        Arc::new(move |number| Board::from_bits(numbering.board(goal.bits(), number)))
    }
}

/// The board whose states are the digits of the number, in base K.
fn board_of_digits(puzzle: &Puzzle, mut number: usize) -> Board {
    let states = usize::from(puzzle.states().count());
    let mut board = puzzle.board([]);
    for lamp in puzzle.lamps() {
        puzzle.set_state(&mut board, lamp, (number % states) as u8);
        number /= states;
    }
    board
}
