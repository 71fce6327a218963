//! Choosing where the boards of a request come from. Seeds depend on every choice and constant
//! here.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::boards::{Boards, Seen, Source, Stage};
use super::layers::Layers;
use super::refusals::{self, Supply, boards_on};
use super::symmetric::SymmetricBoards;
use super::symmetry::Symmetry;
use super::walk::RandomWalk;
use super::{Generator, Watch, random};
use crate::coset::Distances;
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::rng::Rng;
use crate::solver::Solver;
use crate::solver::numbering::Numbering;

/// Up to 2 to this power of boards with two states are listed by their numbers. At worst that takes
/// a table of 256 MiB.
const NUMBERED_EXPONENT: usize = 28;
/// The same for a ramp or up to symmetry, which never pay more than 16 MiB.
const PACK_EXPONENT: usize = 24;
/// Up to 2 to this power of boards are looked at one by one, in a fraction of a second.
pub(super) const LISTED_EXPONENT: usize = 18;
/// The most boards times lamps times buttons that a search for [`Layers`] may meet.
const LAYERS_VOLUME: u64 = 1 << 30;

/// Plans every stage, so that whatever is certain to fail does so before the first board.
pub(super) fn boards<'a>(
    request: &Generator,
    solver: &'a Solver,
    watch: Watch<'_>,
) -> Result<Boards<'a>> {
    let mut planner = Planner::new(request, solver)?;
    let mut stages = Vec::new();
    for request in request.stages() {
        let source = planner.source(&request, watch)?;
        stages.push(Stage { request, source });
    }
    Ok(Boards::new(solver, stages, planner.rng, planner.seen))
}

pub(super) struct Planner<'a> {
    pub(super) solver: &'a Solver,
    pub(super) puzzle: &'a Puzzle,
    pub(super) rng: Rng,
    /// No board yet, under the symmetries that count.
    pub(super) seen: Seen,
    /// For two states, if the solvable boards are few enough.
    numbering: Option<Arc<Numbering>>,
    /// For two states on a rectangle, if the boards are to be symmetric.
    symmetric: Option<Arc<SymmetricBoards>>,
    // What the first stage finds out about these serves the later ones too.
    pub(super) distances: Option<Distances>,
    pub(super) symmetric_presses: Option<Vec<usize>>,
    pub(super) layers: Option<Layers>,
}

impl<'a> Planner<'a> {
    fn new(request: &Generator, solver: &'a Solver) -> Result<Self> {
        let puzzle = solver.puzzle();
        let has_bits = puzzle.has_two_states() && !request.is_unsolvable;
        let most_bits = if request.is_for_a_pack() {
            PACK_EXPONENT
        } else {
            NUMBERED_EXPONENT
        };
        let numbering =
            (has_bits && !request.is_symmetric && solver.solvable_exponent() <= most_bits)
                .then(|| Numbering::new(puzzle));
        let symmetric = (has_bits && request.is_symmetric && !puzzle.is_hexagonal())
            .then(|| SymmetricBoards::new(solver))
            .transpose()?;
        let symmetries = request.is_up_to_symmetry.then(|| Symmetry::all(puzzle));
        Ok(Self {
            solver,
            puzzle,
            rng: Rng::new(request.seed),
            seen: Seen::new(symmetries.unwrap_or_default()),
            numbering: numbering.map(Arc::new),
            symmetric: symmetric.map(Arc::new),
            distances: None,
            symmetric_presses: None,
            layers: None,
        })
    }

    fn source(&mut self, request: &Generator, watch: Watch<'_>) -> Result<Source<'a>> {
        match &request.presses {
            _ if request.is_unsolvable => self.unsolvable(request),
            None => self.solvable(request),
            Some(range) => self.in_range(request, range, watch),
        }
    }

    fn unsolvable(&mut self, request: &Generator) -> Result<Source<'a>> {
        let solver = self.solver;
        let puzzle = self.puzzle;
        let is_symmetric = request.is_symmetric;
        if solver.solvable_one_in().to_u64() == Some(1) {
            return Err(refusals::all_are_solvable());
        }
        let all = boards_on(puzzle, puzzle.lamp_count());
        if all > 1 << LISTED_EXPONENT {
            if all < u64::MAX {
                self.check_unlisted_supply(request, all - self.solvable_count())?;
            }
            return Ok(Source::Random(Box::new(move |rng| {
                Some(random::any(puzzle, rng, is_symmetric))
                    .filter(|board| !solver.is_solvable(board))
            })));
        }
        self.choose_unsolvable(request, all as usize)
    }

    fn solvable(&mut self, request: &Generator) -> Result<Source<'a>> {
        if let Some(numbering) = self.numbering.clone() {
            let supply = 1 << numbering.bits();
            return self.choose(request, supply, |number| number, self.numbered(numbering));
        }
        if let Some(symmetric) = self.symmetric.clone() {
            if symmetric.exponent() <= NUMBERED_EXPONENT {
                let supply = 1 << symmetric.exponent();
                let board = Arc::new(move |number| symmetric.numbered(number));
                return self.choose(request, supply, |number| number, board);
            }
            let draw = move |rng: &mut Rng| Some(symmetric.random(rng));
            return Ok(Source::Random(Box::new(draw)));
        }
        // Only a list can say how many are left of those that fit a symmetry.
        let is_filtered = request.is_symmetric || request.is_up_to_symmetry;
        if is_filtered && self.has_few_within(usize::MAX) {
            return self.choose_from_layers(request, &(0..=usize::MAX));
        }
        self.check_unlisted_supply(request, self.solvable_count())?;
        let puzzle = self.puzzle;
        let is_symmetric = request.is_symmetric;
        let draw = move |rng: &mut Rng| Some(random::solvable(puzzle, rng, is_symmetric));
        Ok(Source::Random(Box::new(draw)))
    }

    fn in_range(
        &mut self,
        request: &Generator,
        range: &RangeInclusive<usize>,
        watch: Watch<'_>,
    ) -> Result<Source<'a>> {
        if let Some(numbering) = self.numbering.clone() {
            return self.numbered_in_range(request, range, numbering, watch);
        }
        if let Some(symmetric) = self.symmetric.clone()
            && symmetric.exponent() <= LISTED_EXPONENT
        {
            return self.symmetric_in_range(request, range, symmetric, watch);
        }
        // The seeds of other requests are promised to the walk.
        let may_have_layers =
            request.is_for_a_pack() || !self.puzzle.has_two_states() || self.puzzle.is_hexagonal();
        if may_have_layers && self.has_few_within(*range.end()) {
            return self.choose_from_layers(request, range);
        }
        let range = *range.start()..=refusals::most_presses(self.solver).min(*range.end());
        request.check_supply(Supply::AtMost(refusals::most_boards(self.puzzle, &range)))?;
        Ok(Source::Walk(RandomWalk {
            solver: self.solver,
            range,
            is_symmetric: request.is_symmetric,
        }))
    }

    /// Refuses a request for more than counting leaves room for, among so many boards.
    pub(super) fn check_unlisted_supply(&self, request: &Generator, mut supply: u64) -> Result<()> {
        let puzzle = self.puzzle;
        if request.is_symmetric {
            let is_left = |&lamp: &usize| lamp <= puzzle.opposite(lamp);
            let left_half = puzzle.lamps().filter(is_left).take(64).count();
            supply = supply.min(boards_on(puzzle, left_half));
        } else if request.is_up_to_symmetry {
            supply = self.seen.most_unlike(puzzle, supply);
        } else {
            return request.check_supply(Supply::Exactly(supply));
        }
        request.check_supply(Supply::AtMost(supply))
    }

    fn solvable_count(&self) -> u64 {
        self.solver.solvable_count().to_u64().unwrap_or(u64::MAX)
    }

    /// Whether it is certain that the boards within so many presses can be held in [`Layers`].
    fn has_few_within(&self, presses: usize) -> bool {
        let presses = presses.min(refusals::most_presses(self.solver));
        let boards = refusals::most_boards(self.puzzle, &(0..=presses)).min(self.solvable_count());
        let size = self.puzzle.lamp_slots() as u64 * self.puzzle.button_slots() as u64;
        boards <= 1 << LISTED_EXPONENT && boards.saturating_mul(size) <= LAYERS_VOLUME
    }
}

impl Generator {
    fn is_for_a_pack(&self) -> bool {
        self.is_ramp || self.is_up_to_symmetry
    }
}
