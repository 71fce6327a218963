//! A flat list of cells into a board of a given size.
//!
//! ```text
//! 110001      under `size: 2x3`      110
//!                                    001
//! ```

use super::{Cells, Draft};
use crate::error::{Error, Place, Result, counted};
use crate::notation::notes::{Ambiguity, Notes};
use crate::puzzle::{Grid, Rule, Size};
use crate::remedy::{Setting, Suggestion};

/// What a flat list is folded into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fold {
    To(Size),
    Square,
}

impl Fold {
    /// The size that so many cells fold into, if they do. That of a hexagon is its side.
    pub(crate) fn size(self, cells: usize, is_hexagonal: bool) -> Option<Size> {
        // A hexagon of side n has 3n(n − 1) + 1 cells.
        let side = if is_hexagonal {
            (cells / 3).isqrt() + 1
        } else {
            cells.isqrt()
        };
        let size = match self {
            Self::To(size) => size,
            Self::Square => Size {
                rows: side,
                cols: side,
            },
        };
        let fits = if is_hexagonal {
            size.rows == side && 3 * side * (side - 1) + 1 == cells
        } else {
            size.cells() == cells
        };
        fits.then_some(size)
    }
}

impl Cells {
    /// Cuts a single row into the rows of a board.
    fn fold(&mut self, fold: Fold) -> Result<()> {
        let Some(size) = fold.size(self.len(), self.lengths.is_some()) else {
            let cells = counted(self.len(), "cell");
            let cause = match fold {
                Fold::To(size) => format!("{cells} do not fold into a board of size {size}"),
                Fold::Square => format!("{cells} do not fold into a square"),
            };
            return Err(Error::invalid(cause, "correct the cells or the size")
                .suggest(Suggestion::Choose(Setting::Size)));
        };
        self.size = size;
        if let Some(lengths) = &mut self.lengths {
            let hexagon = Grid::new(size.rows, size.cols).rule(Rule::Hex).build()?;
            self.size = hexagon.size().expect("it is a grid");
            *lengths = (0..self.size.rows)
                .map(|row| hexagon.row_len(row))
                .collect();
        }
        Ok(())
    }
}

impl Draft<'_> {
    /// Folds a single row if the dialect asks for that, and notes a board that it leaves unfolded.
    pub(crate) fn unfold(&mut self, notes: &mut Notes, place: impl Fn() -> Place) -> Result<()> {
        let size = self.cells.size;
        let is_flat = size.rows == 1 || size.cols == 1 && self.dialect.folds(size.rows);
        match self.dialect.fold {
            Some(fold) if is_flat => {
                return self.cells.fold(fold).map_err(|error| error.at(place()));
            }
            Some(fold) if !self.dialect.is_hexagonal => note_other_shape(size, fold, place, notes),
            None if size.rows == 1 || size.cols == 1 => self.note_flat(place, notes),
            _ => {}
        }
        Ok(())
    }

    fn note_flat(&self, place: impl Fn() -> Place, notes: &mut Notes) {
        let cells = self.cells.len();
        let side = cells.isqrt();
        if self.dialect.is_hexagonal && cells >= 6 {
            let message =
                "these hexagons were read as one row; put / between rows, or give the size";
            notes.suggest(
                Ambiguity::FlatBoard,
                place,
                message,
                [Suggestion::Choose(Setting::Size)],
            );
        } else if side >= 3 && side * side == cells && !self.dialect.has_vectors {
            let message = format!(
                "these {cells} cells were read as one line of lamps; for a square, give its size"
            );
            let size = Suggestion::Set(Setting::Size, format!("{side}x{side}"));
            notes.suggest(Ambiguity::FlatBoard, place, &message, [size]);
        } else if cells.abs_diff(25) == 1 && !self.dialect.has_vectors {
            let message = format!(
                "these {cells} cells were read as one line of lamps; \
                 for the usual 5x5, write 25 and give the size"
            );
            notes.suggest(
                Ambiguity::FlatBoard,
                place,
                &message,
                [Suggestion::Choose(Setting::Size)],
            );
        }
    }
}

fn note_other_shape(size: Size, fold: Fold, place: impl Fn() -> Place, notes: &mut Notes) {
    match fold {
        Fold::To(wanted) if wanted != size => {
            let message = format!(
                "this board was read as {size}, not {wanted}; \
                 only one line or one flat list is folded"
            );
            notes.add(Ambiguity::FlatBoard, place, &message);
        }
        Fold::Square if size.rows != size.cols => {
            let message = format!(
                "this board was read as {size}, not a square; put a blank line between boards"
            );
            notes.add(Ambiguity::StatedSize, place, &message);
        }
        _ => {}
    }
}
