//! A state for each lamp, and a number of presses for each button. They are two types because
//! mixing them up goes unnoticed on symmetric puzzles and fails on all others.

use std::fmt;

use crate::gf2::BitVec;
use crate::modular::Residues;

/// The state of each lamp. [`Puzzle::board`](crate::Puzzle::board) makes one.
///
/// It displays as the states' numbers in one line. [`render`](crate::render) lays it out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub(super) Residues);

impl Board {
    /// The state of this lamp: 0 is dark.
    ///
    /// # Panics
    /// If the number is out of range.
    pub fn state(&self, lamp: usize) -> u8 {
        self.0.get(lamp)
    }

    /// Whether this lamp is in any state but the first.
    ///
    /// # Panics
    /// If the number is out of range.
    pub fn is_lit(&self, lamp: usize) -> bool {
        self.state(lamp) != 0
    }

    /// The lit lamps, ascending.
    pub fn lit(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.support()
    }

    pub(crate) fn new(states: Residues) -> Self {
        Self(states)
    }

    pub(crate) fn residues(&self) -> &Residues {
        &self.0
    }

    pub(crate) fn residues_mut(&mut self) -> &mut Residues {
        &mut self.0
    }

    /// A board of two states.
    pub(crate) fn from_bits(lit: BitVec) -> Self {
        Self(lit.into())
    }

    /// For code that serves two states only.
    pub(crate) fn bits(&self) -> &BitVec {
        self.0.bits()
    }

    pub(crate) fn into_bits(self) -> BitVec {
        self.0.into_bits()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How often each button is pressed. Order does not matter, and as many presses as there are
/// states are the same as none.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Presses(pub(super) Residues);

impl Presses {
    /// For two states and at most 64 buttons: a bit for each.
    #[inline]
    pub(crate) fn set_word(&mut self, presses: u64) {
        if let Residues::Bits(bits) = &mut self.0 {
            let buttons = bits.len();
            bits.clear();
            bits.push_word(presses, buttons);
        }
    }

    /// How often this button is pressed.
    ///
    /// # Panics
    /// If the number is out of range.
    pub fn times(&self, button: usize) -> u8 {
        self.0.get(button)
    }

    /// Whether this button is pressed at all.
    ///
    /// # Panics
    /// If the number is out of range.
    pub fn contains(&self, button: usize) -> bool {
        self.times(button) != 0
    }

    /// The presses, ascending. A button comes as often as it is pressed.
    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        self.buttons()
            .flat_map(|button| std::iter::repeat_n(button, self.times(button).into()))
    }

    /// The buttons that are pressed, ascending, each once.
    pub fn buttons(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.support()
    }

    /// How many presses there are, repeats included.
    pub fn count(&self) -> usize {
        self.0.weight()
    }

    pub(crate) fn new(times: Residues) -> Self {
        Self(times)
    }

    pub(crate) fn residues(&self) -> &Residues {
        &self.0
    }

    /// For code that serves two states only.
    pub(crate) fn bits(&self) -> &BitVec {
        self.0.bits()
    }
}

impl<'a> IntoIterator for &'a Presses {
    type Item = usize;
    type IntoIter = Box<dyn Iterator<Item = usize> + Send + 'a>;

    fn into_iter(self) -> Self::IntoIter {
        Box::new(self.iter())
    }
}

/// The board to reach.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Every lamp dark: in state 0.
    #[default]
    Off,
    /// Every lamp lit: in state 1.
    On,
    /// Every lamp in one state, whichever takes the fewest presses.
    Same,
    /// Exactly this board.
    Pattern(Board),
    /// Every lamp in this state. A puzzle keeps 0 as [`Off`](Self::Off) and 1 as [`On`](Self::On).
    State(u8),
}

impl Goal {
    /// The state that every lamp must reach, if the goal names one.
    pub fn state(&self) -> Option<u8> {
        match *self {
            Self::Off => Some(0),
            Self::On => Some(1),
            Self::State(state) => Some(state),
            Self::Same | Self::Pattern(_) => None,
        }
    }
}
