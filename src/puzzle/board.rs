//! Sets of lamps and sets of buttons. They are two types because mixing them up goes unnoticed on
//! symmetric puzzles and fails on all others.

use crate::gf2::BitVec;

/// Which lamps are lit. [`Puzzle::board`](crate::Puzzle::board) makes one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub(crate) BitVec);

impl Board {
    /// Whether this lamp is lit.
    ///
    /// # Panics
    /// If the number is out of range.
    pub fn is_lit(&self, lamp: usize) -> bool {
        self.0.get(lamp)
    }

    /// The lit lamps, ascending.
    pub fn lit(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.ones()
    }
}

/// Which buttons are pressed. Order does not matter, and twice is the same as never.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Presses(pub(crate) BitVec);

impl Presses {
    /// Whether this button is pressed.
    ///
    /// # Panics
    /// If the number is out of range.
    pub fn contains(&self, button: usize) -> bool {
        self.0.get(button)
    }

    /// The pressed buttons, ascending.
    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.ones()
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.0.weight()
    }
}

/// The board to reach.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Every lamp dark.
    #[default]
    Off,
    /// Every lamp lit.
    On,
    /// Every lamp dark or every lamp lit, whichever takes fewer presses.
    Same,
    /// Exactly this board.
    Pattern(Board),
}
