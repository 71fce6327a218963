//! Puzzles on rectangles, and their geometry.

use std::fmt;
use std::ops::Range;

use super::{Layout, Puzzle, Rule, Wires, hex};
use crate::error::{Error, Result};
use crate::gf2::BitVec;
use crate::limits;

/// The rows and columns of a grid. It parses from, and displays as, `ROWSxCOLS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl Size {
    /// The number of the lamp, and of the button, in this row and column. All three count from 0.
    ///
    /// # Panics
    /// If there is no such row or column.
    pub fn cell(self, row: usize, col: usize) -> usize {
        assert!(
            row < self.rows && col < self.cols,
            "a {self} grid has no row {row}, column {col}"
        );
        row * self.cols + col
    }

    /// The row and the column of a cell, from 0.
    ///
    /// # Panics
    /// If there is no such cell.
    pub fn position(self, cell: usize) -> (usize, usize) {
        assert!(cell < self.cells(), "a {self} grid has no cell {cell}");
        (cell / self.cols, cell % self.cols)
    }

    pub(crate) fn cells(self) -> usize {
        self.rows * self.cols
    }

    /// The cells of one row.
    pub(crate) fn row(self, row: usize) -> Range<usize> {
        row * self.cols..(row + 1) * self.cols
    }

    pub(crate) fn around(
        self,
        cell: usize,
        offsets: &[(isize, isize)],
        wrap: bool,
    ) -> impl Iterator<Item = usize> {
        let (row, col) = self.position(cell);
        let step = move |from: usize, by: isize, side: usize| match from.checked_add_signed(by) {
            Some(to) if to < side => Some(to),
            _ => wrap.then(|| (from as isize + by).rem_euclid(side as isize) as usize),
        };
        offsets.iter().filter_map(move |&(down, right)| {
            Some(self.cell(step(row, down, self.rows)?, step(col, right, self.cols)?))
        })
    }

    pub(super) fn row_and_column(self, cell: usize) -> impl Iterator<Item = usize> {
        let (row, col) = self.position(cell);
        let above_and_below = (0..self.rows)
            .filter(move |&other| other != row)
            .map(move |other| self.cell(other, col));
        self.row(row).chain(above_and_below)
    }

    /// Applies all presses by adding shifted rows of them to the lamps.
    pub(super) fn press_rows(
        self,
        offsets: &[(isize, isize)],
        presses: &BitVec,
        lamps: &mut BitVec,
    ) {
        for row in 0..self.rows {
            for &(down, right) in offsets {
                let width = self.cols.saturating_sub(right.unsigned_abs());
                let target = row.wrapping_add_signed(down);
                if target < self.rows && width > 0 {
                    let from = self.cell(row, (-right).max(0) as usize);
                    let to = self.cell(target, right.max(0) as usize);
                    lamps.add_range(to, presses, from..from + width);
                }
            }
        }
    }

    /// Refuses a size that no puzzle may have.
    pub(crate) fn check(self) -> Result<Self> {
        if self.rows == 0 || self.cols == 0 {
            return Err(Error::invalid(
                format!("a {self} board has no cells"),
                "give it at least one row and one column",
            ));
        }
        if self.rows.max(self.cols) > limits::SIDE
            || self.rows as u64 * self.cols as u64 > limits::CROSS_CELLS
        {
            let cells = limits::CROSS_CELLS;
            let side = limits::SIDE;
            let cause =
                format!("a {self} board is past the limit of {cells} cells and {side} a side");
            return Err(Error::limit(cause, "use a smaller board"));
        }
        Ok(self)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// Builds a [`Puzzle`] on a rectangle. Unless told otherwise, it is Lights Out: the cross rule, all
/// lamps off.
#[derive(Clone, Debug)]
#[must_use]
pub struct Grid {
    size: Size,
    rule: Rule,
    wrap: bool,
    holes: Vec<(usize, usize)>,
    row_lengths: Option<Vec<usize>>,
}

impl Grid {
    /// A whole rectangle.
    pub fn new(rows: usize, cols: usize) -> Self {
        Self {
            size: Size { rows, cols },
            rule: Rule::Cross,
            wrap: false,
            holes: Vec::new(),
            row_lengths: None,
        }
    }

    /// Hexagons under [`Rule::Hex`], in centred rows of these lengths. Each must be one longer or
    /// shorter than the last: `[2, 3, 2]` is a hexagon, and `[1, 2, 3]` a triangle.
    pub fn hexagons(row_lengths: impl IntoIterator<Item = usize>) -> Self {
        let lengths: Vec<usize> = row_lengths.into_iter().collect();
        let Size { rows, cols } = hex::frame(&lengths);
        Self {
            rule: Rule::Hex,
            row_lengths: Some(lengths),
            ..Self::new(rows, cols)
        }
    }

    /// Sets what a press toggles. [`Rule::Hex`] turns a square into the hexagon with that side.
    pub fn rule(self, rule: Rule) -> Self {
        Self { rule, ..self }
    }

    /// Joins opposite edges into a torus. A lamp that one press reaches twice toggles once.
    pub fn wrap(self, wrap: bool) -> Self {
        Self { wrap, ..self }
    }

    /// Removes the lamp and the button in this row and column, both from 0.
    pub fn hole(mut self, row: usize, col: usize) -> Self {
        self.holes.push((row, col));
        self
    }

    /// The puzzle. Nothing is solved yet, so this is quick.
    ///
    /// # Errors
    /// If it has no cells, is past the [`limits`], or has a hole outside it.
    pub fn build(self) -> Result<Puzzle> {
        let size = self.size.check()?;
        let lengths = match (&self.rule, self.row_lengths) {
            (Rule::Hex, None) => Some(hex::hexagon(size)?),
            (Rule::Hex, lengths) => lengths,
            (_, None) => None,
            (_, Some(_)) => {
                return Err(Error::invalid(
                    "centred rows need the hex rule",
                    "set no other rule",
                ));
            }
        };
        let size = lengths.as_deref().map_or(size, hex::frame);
        let mut holes = BitVec::default();
        for (row, col) in self.holes {
            if row >= size.rows || col >= size.cols {
                let cause =
                    format!("the hole in row {row}, column {col} is outside the {size} board");
                return Err(Error::invalid(cause, "count rows and columns from 0"));
            }
            holes.resize(size.cells());
            holes.set(size.cell(row, col), true);
        }
        match lengths {
            Some(lengths) => Puzzle::on_hexagons(&lengths, self.wrap, holes),
            None => Puzzle::on_grid(size, &self.rule, self.wrap, holes),
        }
    }
}

impl Puzzle {
    /// Rows that are all as long. `holes` is empty if there are none.
    pub(crate) fn on_grid(size: Size, rule: &Rule, wrap: bool, holes: BitVec) -> Result<Self> {
        let size = size.check()?;
        if *rule == Rule::Hex {
            return Self::on_hexagons(&vec![size.cols; size.rows], wrap, holes);
        }
        Self::new(
            Layout::Grid(size),
            Some(rule.clone()),
            rule.wires(size, wrap),
            holes,
        )
    }

    /// A grid on which each button has its own set of lamps.
    pub(crate) fn wired_grid(size: Size, effects: Vec<BitVec>) -> Result<Self> {
        Self::new(
            Layout::Grid(size),
            None,
            Wires::Listed(effects.into()),
            BitVec::default(),
        )
    }
}
