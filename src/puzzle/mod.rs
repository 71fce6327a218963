//! What a puzzle is: which lamps each button toggles, and what to reach. Nothing here solves or
//! parses.

mod board;
mod capacity;
mod grid;
mod hex;
mod label;
mod level;
pub(crate) mod matrix;
mod mirror;
mod play;
mod rule;
mod states;
mod wires;
mod wiring;
pub(crate) mod working;

use std::sync::Arc;

pub use board::{Board, Goal, Presses};
pub(crate) use capacity::check_wiring;
pub use grid::{Grid, Size};
pub use label::Label;
pub use level::Level;
pub use rule::{Rule, Stencil};
pub use states::States;
pub(crate) use wires::Wires;
pub use wiring::Wiring;

use self::wires::Steps;
use self::wiring::Names;
use crate::error::{Error, Result};
use crate::gf2::BitVec;
use crate::modular::Modulus;

/// A toggle puzzle: its lamps, their states, its buttons and its goal. Cloning one is cheap.
///
/// Lamps and buttons are numbered from 0: on a grid in reading order, holes included
/// (see [`Size::cell`]), and in a wiring as they were added.
///
/// ```
/// use lightsout::{Goal, Grid, Rule};
///
/// let puzzle = Grid::new(3, 3).rule(Rule::King).build()?.with_goal(Goal::On)?;
/// let mut board = puzzle.board([]);
/// puzzle.press(&mut board, 4);
/// assert!(puzzle.is_solved(&board));
/// # Ok::<(), lightsout::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(Arc<Definition>);

#[derive(Clone, Debug, Eq)]
struct Definition {
    layout: Layout,
    /// What the wires were made from, if they follow a rule.
    rule: Option<Rule>,
    wires: Wires,
    steps: Arc<Steps>,
    states: States,
    /// Each of these two is empty if it would be all zero, so that a giant plain grid takes no
    /// memory.
    holes: BitVec,
    broken: BitVec,
    goal: Goal,
}

/// Two puzzles are equal if they play alike, however their rules and steps were written.
impl PartialEq for Definition {
    fn eq(&self, other: &Self) -> bool {
        // With AVX-512, glibc's `memcmp` is slow on empty vectors, whose addresses are not mapped.
        let are_equal = |own: &BitVec, its: &BitVec| own.len() + its.len() == 0 || own == its;
        self.layout == other.layout
            && self.wires == other.wires
            && self.states == other.states
            && self.large_steps().eq(other.large_steps())
            && are_equal(&self.holes, &other.holes)
            && are_equal(&self.broken, &other.broken)
            && self.goal == other.goal
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Layout {
    Grid(Size),
    Named {
        lamps: Arc<Names>,
        buttons: Arc<Names>,
    },
}

impl std::hash::Hash for Puzzle {
    /// Of a few fields only, which tell most puzzles apart.
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        let first_wires = if let Wires::Listed(effects) = self.wires() {
            &effects[..effects.len().min(32)]
        } else {
            &[]
        };
        (self.size(), &self.0.holes, first_wires).hash(state);
    }
}

fn is_set(mask: &BitVec, index: usize) -> bool {
    index < mask.len() && mask.get(index)
}

impl Puzzle {
    fn new(layout: Layout, rule: Option<Rule>, wires: Wires, holes: BitVec) -> Result<Self> {
        Self::checked(Definition {
            layout,
            rule,
            wires,
            steps: Arc::default(),
            states: States::default(),
            holes,
            broken: BitVec::default(),
            goal: Goal::Off,
        })
    }

    fn checked(definition: Definition) -> Result<Self> {
        let puzzle = Self(Arc::new(definition));
        capacity::check(&puzzle)?;
        Ok(puzzle)
    }

    /// The same puzzle with lamps that step through these states.
    ///
    /// ```
    /// use lightsout::{Grid, States};
    ///
    /// let puzzle = Grid::new(1, 3).build()?.with_states(States::new(3)?)?;
    /// let board = puzzle.after(&puzzle.board([]), &puzzle.presses([0, 1, 1]));
    /// assert_eq!(board.to_string(), "002");
    /// # Ok::<(), lightsout::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the goal does not fit them, or past the [`limits`](crate::limits), which are lower for
    /// more than two states.
    pub fn with_states(self, states: States) -> Result<Self> {
        let mut definition = Arc::unwrap_or_clone(self.0);
        definition.set_states(states);
        let goal = std::mem::take(&mut definition.goal);
        Self::checked(definition)?.with_goal(goal)
    }

    /// The same puzzle with another goal.
    ///
    /// # Errors
    /// If the goal is a state that the lamps lack, or a pattern that is not a board of this puzzle.
    pub fn with_goal(self, goal: Goal) -> Result<Self> {
        if matches!(&goal, Goal::Pattern(board) if !self.fits(board)) {
            return Err(Error::invalid(
                "the goal does not fit the puzzle",
                "give it the same size and the same holes",
            ));
        }
        if let Some(state) = goal.state() {
            self.check_state(state)?;
        }
        let goal = match goal {
            Goal::State(0) => Goal::Off,
            Goal::State(1) => Goal::On,
            other => other,
        };
        Ok(Self(Arc::new(Definition {
            goal,
            ..Arc::unwrap_or_clone(self.0)
        })))
    }

    /// The same puzzle, in which these buttons cannot be pressed. Their lamps still work.
    ///
    /// # Errors
    /// If there is no such button, or if a giant cross grid is no longer plain and so past the
    /// limits.
    pub fn with_broken(self, buttons: impl IntoIterator<Item = usize>) -> Result<Self> {
        let count = self.button_slots();
        let mut definition = Arc::unwrap_or_clone(self.0);
        for button in buttons {
            if button >= count || is_set(&definition.holes, button) {
                return Err(Error::invalid(
                    format!("there is no button number {button} to break"),
                    "count from 0, and leave out the holes",
                ));
            }
            definition.broken.resize(count);
            definition.broken.set(button, true);
        }
        Self::checked(definition)
    }

    /// The same puzzle with no broken buttons.
    #[must_use]
    pub fn mended(&self) -> Self {
        Self(Arc::new(Definition {
            broken: BitVec::default(),
            ..Definition::clone(&self.0)
        }))
    }

    /// The rows and columns, if it is a grid.
    pub fn size(&self) -> Option<Size> {
        match self.0.layout {
            Layout::Grid(size) => Some(size),
            Layout::Named { .. } => None,
        }
    }

    /// The rule of a grid. A wiring has none, nor has a grid whose buttons are wired one by one.
    pub fn rule(&self) -> Option<&Rule> {
        self.0.rule.as_ref()
    }

    /// Whether presses reach around the edges. That means nothing under [`Rule::RowCol`].
    pub fn wraps(&self) -> bool {
        matches!(self.wires(), Wires::Local { wrap: true, .. })
    }

    /// The states that each lamp steps through.
    pub fn states(&self) -> &States {
        &self.0.states
    }

    /// The board to reach.
    pub fn goal(&self) -> &Goal {
        &self.0.goal
    }

    /// The numbers of the lamps, ascending. Holes are left out.
    pub fn lamps(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.lamp_slots()).filter(|&lamp| !self.is_hole(lamp))
    }

    /// The numbers of the buttons that work, ascending.
    pub fn buttons(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.button_slots()).filter(|&button| self.works(button))
    }

    /// The numbers of the buttons that are broken, ascending.
    pub fn broken(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.broken.ones()
    }

    /// How many lamps there are.
    pub fn lamp_count(&self) -> usize {
        self.lamp_slots() - self.0.holes.weight()
    }

    /// How many buttons work.
    pub fn button_count(&self) -> usize {
        self.button_slots() - self.0.holes.weight() - self.0.broken.weight()
    }

    /// Whether one is a clone of the other.
    #[inline]
    pub(crate) fn is_shared_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Whether they are equal, and have one rule to show for it.
    pub(crate) fn is_written_like(&self, other: &Self) -> bool {
        self == other && self.rule() == other.rule()
    }

    /// Whether this cell of a grid has neither lamp nor button.
    pub fn is_hole(&self, cell: usize) -> bool {
        is_set(&self.0.holes, cell)
    }

    /// Whether there is such a button, and it can be pressed.
    pub fn works(&self, button: usize) -> bool {
        button < self.button_slots() && !self.is_hole(button) && !is_set(&self.0.broken, button)
    }

    /// One more than the highest lamp number.
    pub(crate) fn lamp_slots(&self) -> usize {
        match &self.0.layout {
            Layout::Grid(size) => size.cells(),
            Layout::Named { lamps, .. } => lamps.len(),
        }
    }

    /// One more than the highest button number.
    pub(crate) fn button_slots(&self) -> usize {
        match &self.0.layout {
            Layout::Grid(size) => size.cells(),
            Layout::Named { buttons, .. } => buttons.len(),
        }
    }

    pub(crate) fn wires(&self) -> &Wires {
        &self.0.wires
    }

    pub(crate) fn modulus(&self) -> Modulus {
        self.0.states.modulus()
    }

    pub(crate) fn has_two_states(&self) -> bool {
        self.modulus() == Modulus::TWO
    }

    /// Empty if there are none.
    pub(crate) fn holes(&self) -> &BitVec {
        &self.0.holes
    }

    /// Whether it has neither holes nor broken buttons.
    pub(crate) fn is_whole(&self) -> bool {
        self.0.holes.len() + self.0.broken.len() == 0
    }

    /// The size, if it is the classic game on a whole rectangle.
    pub(crate) fn plain_cross(&self) -> Option<Size> {
        let is_cross = matches!(self.wires(), Wires::Local { offsets, wrap: false } if offsets[..] == rule::CROSS);
        self.size()
            .filter(|_| is_cross && self.is_whole() && self.has_two_states())
    }
}
