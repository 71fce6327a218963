//! From a board to its outcome: find the cosets of solutions, and ask for their lightest vector.

use std::ops::ControlFlow;

use super::outcome::Proof;
use super::{Bound, Outcome, Solution, Solver};
use crate::coset::{Budget, Cosets, Lightest, Progress, TieBreak};
use crate::modular::Residues;
use crate::puzzle::{Board, Presses, Wires};

/// Some seconds.
const USUAL_EFFORT: u64 = 1 << 34;

/// How to look for the fewest presses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Search {
    pub(crate) max_presses: usize,
    pub(crate) tie_break: TieBreak,
    pub(super) effort: u64,
    accepts_any: bool,
}

impl Default for Search {
    fn default() -> Self {
        Self {
            max_presses: usize::MAX,
            tie_break: TieBreak::default(),
            effort: USUAL_EFFORT,
            accepts_any: false,
        }
    }
}

impl Search {
    /// For the fewest presses, however many, with ties broken as breadth-first search does.
    pub fn new() -> Self {
        Self::default()
    }

    /// Only solutions within this many presses count. The bound also prunes the search.
    pub fn max_presses(self, max_presses: usize) -> Self {
        Self {
            max_presses,
            ..self
        }
    }

    /// Sets which of several shortest solutions is the answer.
    pub fn tie_break(self, tie_break: TieBreak) -> Self {
        Self { tie_break, ..self }
    }

    /// Gives up after this much work per board. A step is roughly a nanosecond of one core; the
    /// default is 2³⁴ steps, and `u64::MAX` is no limit.
    ///
    /// A solver's first search prepares the kernel, which is not counted here and may take as long
    /// as the default.
    pub fn effort(self, steps: u64) -> Self {
        Self {
            effort: steps,
            ..self
        }
    }

    /// Takes the first solution that counts, instead of looking for a shorter one.
    pub fn any(self, accepts_any: bool) -> Self {
        Self {
            accepts_any,
            ..self
        }
    }

    fn budget<'w>(&self) -> Budget<'w> {
        Budget::new(self.effort).content_with(self.accepts_any.then_some(self.max_presses))
    }

    /// Whether it asks for the true fewest, so that any exact method may answer.
    pub(crate) fn is_exact(&self) -> bool {
        !self.accepts_any
    }
}

/// What is known about one goal before any search.
struct Start {
    /// Some solution.
    particular: Residues,
    /// No solution has fewer presses.
    least: usize,
    /// Whether the particular solution is lighter than every other solution.
    is_best: bool,
}

impl Solver {
    /// The fewest presses, or why there are none, with the default [`Search`].
    ///
    /// It takes a moment at most if there are up to about 10⁸ solutions, or 2⁵⁰ on a cross grid, or
    /// any number whose quiet patterns overlap little. Past that it may end, after some seconds,
    /// with a solution that is not [proved](Solution::is_proved).
    ///
    /// # Panics
    /// If the board does not [fit](crate::Puzzle::fits) the puzzle.
    pub fn solve(&self, board: &Board) -> Outcome {
        self.solve_with(board, &Search::new())
    }

    /// As [`solve`](Self::solve), with options.
    pub fn solve_with(&self, board: &Board, search: &Search) -> Outcome {
        self.solve_within(board, search, &mut search.budget())
    }

    /// As [`solve_with`](Self::solve_with). A long search calls `watch` every few milliseconds, on
    /// this thread, and ends with what it has when that breaks. This is the place for a clock.
    pub fn solve_watched(
        &self,
        board: &Board,
        search: &Search,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Outcome {
        self.solve_within(board, search, &mut search.budget().watched(&mut watch))
    }

    pub(super) fn solve_within(
        &self,
        board: &Board,
        search: &Search,
        budget: &mut Budget<'_>,
    ) -> Outcome {
        // The tables count no steps and weigh every solution, so they serve no search that is
        // meant to end early.
        if search.effort >= USUAL_EFFORT
            && search.is_exact()
            && let Some(outcome) = self.look_up(board, search)
        {
            return outcome;
        }
        let changes = self.puzzle.differences(board);
        let starts: Vec<Start> = changes.filter_map(|change| self.start(&change)).collect();
        // On a tie, a coset that is still open comes first.
        let Some(&Start { least, is_best, .. }) = starts
            .iter()
            .min_by_key(|start| (start.least, start.is_best))
        else {
            return Outcome::Unsolvable(self.witness(board));
        };
        let cosets = Cosets {
            particulars: starts.into_iter().map(|start| start.particular).collect(),
            tie_break: search.tie_break,
            ceiling: search.max_presses,
            are_transitive: self.looks_alike_everywhere(board),
        };
        let lightest = if is_best || least > search.max_presses {
            Lightest {
                is_final: true,
                ..cosets.unsearched()
            }
        } else {
            let weights = cosets.particulars.iter().map(Residues::weight);
            budget.report(weights.min().unwrap_or(0), least);
            self.lightest(cosets, budget)
        };
        let count = lightest.weight;
        let lower_bound = lightest.lower_bound.max(least);
        if count <= search.max_presses {
            let proof = if lightest.is_final {
                Proof::Complete { fewest: count }
            } else if search.accepts_any {
                Proof::NotSought { lower_bound }
            } else {
                Proof::CutShort { lower_bound }
            };
            Outcome::Solved(Solution {
                presses: Presses::new(lightest.vector),
                count,
                proof,
            })
        } else if lower_bound > search.max_presses {
            Outcome::OverLimit(Bound(lower_bound))
        } else {
            Outcome::Undecided(Bound(lower_bound))
        }
    }

    fn start(&self, change: &Residues) -> Option<Start> {
        let obvious = if self.nullity() > 0 {
            self.system.obvious_solution(change)
        } else {
            None
        };
        let is_best = obvious.is_some() || self.nullity() == 0;
        let particular = obvious.or_else(|| self.system.solve(change))?;
        let least = if is_best {
            particular.weight()
        } else {
            change.weight().div_ceil(self.reach)
        };
        Some(Start {
            particular,
            least,
            is_best,
        })
    }

    /// Whether this is a whole torus on which all lamps need the same change. Then every shift of a
    /// solution is a solution.
    fn looks_alike_everywhere(&self, board: &Board) -> bool {
        let puzzle = &self.puzzle;
        let is_flat =
            |change: Residues| (0..change.len()).all(|at| change.get(at) == change.get(0));
        matches!(puzzle.wires(), Wires::Local { wrap: true, .. })
            && puzzle.is_whole()
            && puzzle.differences(board).all(is_flat)
    }

    fn lightest(&self, mut cosets: Cosets, budget: &mut Budget<'_>) -> Lightest {
        let prepared = budget.apart(USUAL_EFFORT, |budget| self.quiet(budget));
        let Some(quiet) = prepared.continue_value() else {
            return cosets.unsearched();
        };
        if quiet.is_whole {
            return cosets.search(&quiet.kernel, budget);
        }
        // A part of the kernel still improves the solution, but its bounds say nothing of the rest.
        budget.distrust_bounds();
        cosets.ceiling = usize::MAX;
        Lightest {
            lower_bound: 0,
            is_final: false,
            ..cosets.search(&quiet.kernel, budget)
        }
    }
}
