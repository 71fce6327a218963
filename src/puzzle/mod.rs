//! What a puzzle is: which lamps each button toggles, and what to reach. Nothing here solves or parses.

mod board;
mod grid;
pub(crate) mod matrix;
mod rule;
mod wiring;

use std::fmt;
use std::sync::Arc;

pub use board::{Board, Goal, Presses};
pub use grid::{Grid, Size};
pub use rule::{Rule, Stencil};
pub use wiring::Wiring;
pub(crate) use wiring::check_wiring;

use self::wiring::Names;
use crate::error::{Error, Result, printable};
use crate::gf2::BitVec;

/// A toggle puzzle: its lamps, its buttons and its goal. Cloning one is cheap.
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

#[derive(Clone, Debug, PartialEq, Eq)]
struct Definition {
    layout: Layout,
    wires: Wires,
    /// Each of these two is empty if it would be all zero, so that a giant plain grid takes no memory.
    holes: BitVec,
    broken: BitVec,
    goal: Goal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Layout {
    Grid(Size),
    Named { lamps: Arc<Names>, buttons: Arc<Names> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Wires {
    /// A press toggles the cells at these distinct offsets, as (down, right).
    Local {
        offsets: Vec<(isize, isize)>,
        wrap: bool,
    },
    RowAndColumn,
    /// The lamps of each button.
    Listed(Arc<[BitVec]>),
}

/// What people call a lamp or a button. `Display` is safe for a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label<'a> {
    /// A cell of a grid, shown as `row,col`.
    Cell {
        /// From 1 at the top.
        row: usize,
        /// From 1 at the left.
        col: usize,
    },
    /// Its name in a wiring.
    Name(&'a str),
}

impl fmt::Display for Label<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell { row, col } => write!(f, "{row},{col}"),
            Self::Name(name) => f.write_str(&printable(name)),
        }
    }
}

impl std::hash::Hash for Puzzle {
    /// Of a few fields only, which tell most puzzles apart.
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        let first_wires =
            if let Wires::Listed(effects) = self.wires() { &effects[..effects.len().min(32)] } else { &[] };
        (self.size(), &self.0.holes, first_wires).hash(state);
    }
}

fn is_set(mask: &BitVec, index: usize) -> bool {
    index < mask.len() && mask.get(index)
}

impl Puzzle {
    fn new(layout: Layout, wires: Wires, holes: BitVec) -> Result<Self> {
        Self::checked(Definition { layout, wires, holes, broken: BitVec::default(), goal: Goal::Off })
    }

    fn checked(definition: Definition) -> Result<Self> {
        let puzzle = Self(Arc::new(definition));
        grid::check_limits(&puzzle)?;
        Ok(puzzle)
    }

    /// The same puzzle with another goal.
    ///
    /// # Errors
    /// If the goal is a pattern that is not a board of this puzzle.
    pub fn with_goal(self, goal: Goal) -> Result<Self> {
        if matches!(&goal, Goal::Pattern(board) if !self.fits(board)) {
            return Err(Error::invalid(
                "the goal does not fit the puzzle",
                "give it the same size and the same holes",
            ));
        }
        Ok(Self(Arc::new(Definition { goal, ..Arc::unwrap_or_clone(self.0) })))
    }

    /// The same puzzle, in which these buttons cannot be pressed. Their lamps still work.
    ///
    /// # Errors
    /// If there is no such button, or if a giant cross grid is no longer plain and so past the limits.
    pub fn with_broken(self, buttons: impl IntoIterator<Item = usize>) -> Result<Self> {
        let (count, mut definition) = (self.button_slots(), Arc::unwrap_or_clone(self.0));
        for button in buttons {
            if button >= count || is_set(&definition.holes, button) {
                return Err(Error::invalid(
                    format!("there is no button number {button} to break"),
                    "number buttons from 0",
                ));
            }
            definition.broken.resize(count);
            definition.broken.set(button, true);
        }
        Self::checked(definition)
    }

    /// The rows and columns, if it is a grid.
    pub fn size(&self) -> Option<Size> {
        match self.0.layout {
            Layout::Grid(size) => Some(size),
            Layout::Named { .. } => None,
        }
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

    /// How many lamps there are.
    pub fn lamp_count(&self) -> usize {
        self.lamp_slots() - self.0.holes.weight()
    }

    /// How many buttons work.
    pub fn button_count(&self) -> usize {
        self.button_slots() - self.0.holes.weight() - self.0.broken.weight()
    }

    /// Whether this cell of a grid has neither lamp nor button.
    pub fn is_hole(&self, cell: usize) -> bool {
        is_set(&self.0.holes, cell)
    }

    /// Whether there is such a button, and it can be pressed.
    pub fn works(&self, button: usize) -> bool {
        button < self.button_slots() && !self.is_hole(button) && !is_set(&self.0.broken, button)
    }

    /// What people call a lamp.
    ///
    /// # Panics
    /// If a wiring has no such lamp.
    pub fn lamp_label(&self, lamp: usize) -> Label<'_> {
        match &self.0.layout {
            Layout::Grid(size) => size.label(lamp),
            Layout::Named { lamps, .. } => Label::Name(lamps.name(lamp)),
        }
    }

    /// What people call a button.
    ///
    /// # Panics
    /// If a wiring has no such button.
    pub fn button_label(&self, button: usize) -> Label<'_> {
        match &self.0.layout {
            Layout::Grid(size) => size.label(button),
            Layout::Named { buttons, .. } => Label::Name(buttons.name(button)),
        }
    }

    /// The number of the lamp with this label, if there is one.
    pub fn find_lamp(&self, label: Label<'_>) -> Option<usize> {
        self.find(label, |lamps, _| lamps)
    }

    /// The number of the button with this label, if there is one. It may be broken.
    pub fn find_button(&self, label: Label<'_>) -> Option<usize> {
        self.find(label, |_, buttons| buttons)
    }

    fn find(&self, label: Label<'_>, among: for<'a> fn(&'a Names, &'a Names) -> &'a Names) -> Option<usize> {
        match (&self.0.layout, label) {
            (Layout::Named { lamps, buttons }, Label::Name(name)) => among(lamps, buttons).find(name),
            (Layout::Grid(size), Label::Cell { row, col }) => {
                let is_inside = (1..=size.rows).contains(&row) && (1..=size.cols).contains(&col);
                is_inside.then(|| size.cell(row - 1, col - 1)).filter(|&cell| !self.is_hole(cell))
            }
            _ => None,
        }
    }

    /// The board on which just these lamps are lit.
    ///
    /// # Panics
    /// If one of them is a hole or out of range.
    pub fn board(&self, lit: impl IntoIterator<Item = usize>) -> Board {
        let board = Board(BitVec::from_ones(self.lamp_slots(), lit));
        assert!(self.fits(&board), "a hole cannot be lit");
        board
    }

    /// The board on which every lamp is lit.
    pub fn all_on(&self) -> Board {
        let mut lamps = BitVec::filled(self.lamp_slots());
        lamps.remove(&self.0.holes);
        Board(lamps)
    }

    /// The presses that these amount to: a button named twice is not pressed.
    ///
    /// # Panics
    /// If one of them is out of range.
    pub fn presses(&self, buttons: impl IntoIterator<Item = usize>) -> Presses {
        let mut presses = BitVec::zeros(self.button_slots());
        buttons.into_iter().for_each(|button| presses.flip(button));
        Presses(presses)
    }

    /// Presses one button. One that does not [work](Self::works) changes nothing.
    ///
    /// # Panics
    /// If the board is of a smaller puzzle.
    pub fn press(&self, board: &mut Board, button: usize) {
        match self.wires() {
            Wires::Listed(effects) if self.works(button) => board.0 ^= &effects[button],
            _ => self.for_each_toggled(button, |lamp| board.0.flip(lamp)),
        }
    }

    /// The board after all of these presses, in time proportional to the size of the puzzle.
    ///
    /// # Panics
    /// If the board or the presses are of another puzzle.
    pub fn after(&self, board: &Board, presses: &Presses) -> Board {
        assert!(self.fits(board) && presses.0.len() == self.button_slots(), "they belong to another puzzle");
        let mut board = board.clone();
        match (self.wires(), self.size()) {
            (Wires::Local { offsets, wrap: false }, Some(size)) if size.cols >= 64 && self.is_whole() => {
                size.stamp_rows(offsets, &presses.0, &mut board.0);
            }
            _ => presses.iter().for_each(|button| self.press(&mut board, button)),
        }
        board
    }

    /// The lamps that differ from the goal: for [`Goal::Same`], from the nearer of its two boards.
    ///
    /// # Panics
    /// If the board is of another puzzle.
    pub fn wrong_lamps(&self, board: &Board) -> Vec<usize> {
        self.differences(board)
            .iter()
            .min_by_key(|wrong| wrong.weight())
            .map_or(Vec::new(), |wrong| wrong.ones().collect())
    }

    /// Whether the board is at the goal.
    ///
    /// # Panics
    /// If the board is of another puzzle.
    pub fn is_solved(&self, board: &Board) -> bool {
        self.differences(board).iter().any(BitVec::is_zero)
    }

    /// The lamps to change, for each board that counts as the goal: off before on.
    pub(crate) fn differences(&self, board: &Board) -> Vec<BitVec> {
        assert!(self.fits(board), "the board belongs to another puzzle");
        let dark = || self.all_on().0.plus(&board.0);
        match self.goal() {
            Goal::Off => vec![board.0.clone()],
            Goal::On => vec![dark()],
            Goal::Same => vec![board.0.clone(), dark()],
            Goal::Pattern(goal) => vec![goal.0.clone().plus(&board.0)],
        }
    }

    fn fits(&self, board: &Board) -> bool {
        board.0.len() == self.lamp_slots() && board.0.first_in_common(&self.0.holes).is_none()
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
        let is_cross =
            matches!(self.wires(), Wires::Local { offsets, wrap: false } if offsets[..] == rule::CROSS);
        self.size().filter(|_| is_cross && self.is_whole())
    }

    /// No press toggles more lamps than this.
    pub(crate) fn reach(&self) -> usize {
        match self.wires() {
            Wires::Local { offsets, .. } => offsets.len(),
            Wires::RowAndColumn => self.size().map_or(0, |size| size.rows + size.cols - 1),
            Wires::Listed(effects) => effects.iter().map(BitVec::weight).max().unwrap_or(0),
        }
    }

    /// Visits each lamp that a button toggles, once.
    pub(crate) fn for_each_toggled(&self, button: usize, mut visit: impl FnMut(usize)) {
        if !self.works(button) {
            return;
        }
        let visit = |lamp: usize| {
            if !self.is_hole(lamp) {
                visit(lamp);
            }
        };
        match (self.wires(), self.size()) {
            (Wires::Listed(effects), _) => effects[button].ones().for_each(visit),
            (Wires::Local { offsets, wrap }, Some(size)) => {
                size.around(button, offsets, *wrap).for_each(visit)
            }
            (Wires::RowAndColumn, Some(size)) => size.row_and_column(button).for_each(visit),
            (_, None) => unreachable!("only grids have rules"),
        }
    }
}
