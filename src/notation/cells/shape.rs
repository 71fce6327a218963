//! The shape that cells make, as far as it tells holes from dark lamps and a graph from a board.
//!
//! ```text
//! 11_     symmetric      11_     lopsided      1_1     with lone lamps
//! 111                    _11                   _1_
//! _11                    111                   1_1
//! ```

use super::{Cell, Cells};
use crate::puzzle::Size;

impl Cells {
    /// Whether they are a square that its transpose equals.
    pub(crate) fn is_symmetric(&self) -> bool {
        self.is_square() && self.is_kept_by(|row, col| (col, row))
    }

    /// Whether they are a rectangle that no mirror and no half turn leaves as it is. The shapes
    /// that people draw seldom are.
    pub(super) fn is_lopsided(&self) -> bool {
        let Size { rows, cols } = self.size;
        let has_symmetry = || {
            self.is_kept_by(|row, col| (row, cols - 1 - col))
                || self.is_kept_by(|row, col| (rows - 1 - row, col))
                || self.is_kept_by(|row, col| (rows - 1 - row, cols - 1 - col))
                || self.is_symmetric()
                || self.is_square() && self.is_kept_by(|row, col| (cols - 1 - col, rows - 1 - row))
        };
        self.lengths.is_none() && !has_symmetry()
    }

    /// Whether some lamp of a rectangle has no lamp beside it.
    pub(super) fn has_lone_lamp(&self) -> bool {
        const BESIDE: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
        let is_lamp = |cell| self.get(cell) != Cell::Hole;
        let is_lone = |cell| is_lamp(cell) && !self.size.around(cell, &BESIDE, false).any(is_lamp);
        self.lengths.is_none() && (0..self.size.cells()).any(is_lone)
    }

    /// Whether a whole row or column of a rectangle is holes. Two in line may be chance, unless
    /// a long board has several such columns.
    pub(super) fn has_empty_line(&self) -> bool {
        let Size { rows, cols } = self.size;
        let is_hole = |row, col| self.get(self.size.cell(row, col)) == Cell::Hole;
        let is_empty_row = |row| (0..cols).all(|col| is_hole(row, col));
        let mut empty_columns = (0..cols).filter(|&col| (0..rows).all(|row| is_hole(row, col)));
        let mut has_empty_column = || match rows {
            2 => cols > 10 && empty_columns.nth(1).is_some(),
            _ => empty_columns.next().is_some(),
        };
        self.lengths.is_none() && (cols > 2 && (0..rows).any(is_empty_row) || has_empty_column())
    }

    fn is_square(&self) -> bool {
        self.size.rows == self.size.cols && self.lengths.is_none()
    }

    /// Whether each cell of a rectangle is like the one in the row and the column of its image.
    fn is_kept_by(&self, image: impl Fn(usize, usize) -> (usize, usize)) -> bool {
        (0..self.size.cells()).all(|cell| {
            let (row, col) = self.size.position(cell);
            let (row, col) = image(row, col);
            self.get(cell) == self.get(self.size.cell(row, col))
        })
    }
}
