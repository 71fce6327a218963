//! What solving a board can come to.

use crate::modular::Residues;
use crate::puzzle::{Board, Goal, Presses, Puzzle};

/// The answer for one board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
#[non_exhaustive]
pub enum Outcome {
    /// Presses that reach the goal, and whether they are proved fewest.
    Solved(Solution),
    /// A sum of lamps that no press changes, and that differs from the goal's.
    Unsolvable(Witness),
    /// Solvable, but not within the presses allowed.
    OverLimit(Bound),
    /// The search was stopped before that limit was settled.
    Undecided(Bound),
}

impl Outcome {
    /// Gives a solution of two states and at most 64 buttons other presses, which are the fewest.
    #[inline]
    pub(crate) fn set_fewest(&mut self, presses: u64) {
        if let Self::Solved(solution) = self {
            solution.presses.set_word(presses);
            solution.count = presses.count_ones() as usize;
            solution.proof = Proof::Complete {
                fewest: solution.count,
            };
        }
    }

    /// The solution, if it is [`Solved`](Self::Solved).
    pub fn solution(&self) -> Option<&Solution> {
        if let Self::Solved(solution) = self {
            Some(solution)
        } else {
            None
        }
    }

    /// The same, to keep.
    pub fn into_solution(self) -> Option<Solution> {
        if let Self::Solved(solution) = self {
            Some(solution)
        } else {
            None
        }
    }
}

/// Presses that reach the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(super) presses: Presses,
    pub(super) count: usize,
    pub(super) proof: Proof,
}

/// What is known about the fewest presses beside a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Proof {
    /// Every solution that could be better has been ruled out.
    Complete { fewest: usize },
    /// Any solution would do, so nobody looked for a shorter one.
    NotSought { lower_bound: usize },
    /// The search ended early. It may have met the bound, and left only a tie open.
    CutShort { lower_bound: usize },
}

impl Solution {
    /// The buttons to press, in any order.
    pub fn presses(&self) -> &Presses {
        &self.presses
    }

    /// How many they are, repeats included.
    pub fn count(&self) -> usize {
        self.count
    }

    /// No solution has fewer presses than this.
    pub fn lower_bound(&self) -> usize {
        match self.proof {
            Proof::Complete { fewest } => fewest,
            Proof::NotSought { lower_bound } | Proof::CutShort { lower_bound } => lower_bound,
        }
    }

    /// Whether no solution is shorter.
    pub fn is_proved(&self) -> bool {
        self.lower_bound() == self.count
    }

    /// The fewest presses for this board, if they are known. Among
    /// [`Solver::solutions`](crate::Solver::solutions) they always are, also for the longer ones.
    pub fn fewest(&self) -> Option<usize> {
        match self.proof {
            Proof::Complete { fewest } => Some(fewest),
            _ => self.is_proved().then_some(self.count),
        }
    }

    /// Whether the search ran out of effort or memory, or was stopped. If so, even a proved
    /// solution may not be the one that the [`TieBreak`](crate::TieBreak) prefers.
    pub fn was_cut_short(&self) -> bool {
        matches!(self.proof, Proof::CutShort { .. })
    }
}

/// A proof that a board has no solution: some lamps, each with a weight. Modulo the number of
/// states, no press changes their weighted sum, and the board's differs from the goal's. Under
/// [`Goal::Same`], every goal's is 0.
///
/// With two states each weight is 1: every button toggles an even number of these lamps, while an
/// odd number of them are wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Witness {
    pub(super) weights: Residues,
    pub(super) wrong: usize,
}

impl Witness {
    #[inline]
    pub(super) fn new(weights: Residues, puzzle: &Puzzle, board: &Board) -> Self {
        let wrong = match (&weights, puzzle.goal()) {
            (Residues::Bits(lamps), Goal::Off | Goal::Same) => lamps.overlap(board.bits()),
            (Residues::Bytes(weights), Goal::Off | Goal::Same) => {
                let pairs = weights
                    .values()
                    .iter()
                    .zip(board.residues().bytes().values());
                pairs
                    .filter(|&(&weight, &state)| weight.min(state) > 0)
                    .count()
            }
            (_, goal) => {
                let wanted = |lamp| match goal {
                    Goal::Pattern(pattern) => pattern.state(lamp),
                    _ => goal.state().unwrap_or(0),
                };
                weights
                    .support()
                    .filter(|&lamp| board.state(lamp) != wanted(lamp))
                    .count()
            }
        };
        Self { weights, wrong }
    }

    /// Its lamps, ascending.
    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        self.weights.support()
    }

    /// Whether this lamp is one of them.
    ///
    /// # Panics
    /// If the number is out of range.
    pub fn contains(&self, lamp: usize) -> bool {
        self.weight(lamp) != 0
    }

    /// How often this lamp's state counts in the sum. It is 0 for a lamp that is not one of them.
    ///
    /// # Panics
    /// If the number is out of range.
    pub fn weight(&self, lamp: usize) -> u8 {
        self.weights.get(lamp)
    }

    /// The weighted sum of a board, modulo the number of states.
    ///
    /// # Panics
    /// If the board has another number of states.
    pub fn sum(&self, board: &Board) -> u8 {
        self.weights.dot(board.residues())
    }

    /// How many lamps it has.
    pub fn count(&self) -> usize {
        self.weights.support_size()
    }

    /// How many of them differ from the goal (under [`Goal::Same`], are lit).
    /// With two states, that is odd.
    pub fn wrong_count(&self) -> usize {
        self.wrong
    }

    pub(crate) fn residues(&self) -> &Residues {
        &self.weights
    }
}

/// What is known about the fewest presses of a solvable board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bound(pub(super) usize);

impl Bound {
    /// No solution has fewer presses than this.
    pub fn lower_bound(&self) -> usize {
        self.0
    }
}
