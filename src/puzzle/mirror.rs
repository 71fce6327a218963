//! A grid seen in a mirror, left to right.

use super::{Board, Puzzle};

impl Puzzle {
    /// A cell's mirror image in its row. Past the end of a row of hexagons, that is the cell itself.
    pub(crate) fn opposite(&self, cell: usize) -> usize {
        let size = self.size().expect("only grids have mirrors");
        let (row, place) = size.position(cell);
        let from_right = self.row_len(row).checked_sub(place + 1);
        size.cell(row, from_right.unwrap_or(place))
    }

    /// Whether a board of this grid is its own mirror image.
    pub(crate) fn is_mirrored(&self, board: &Board) -> bool {
        board.is_kept_by(|cell| self.opposite(cell))
    }
}

impl Board {
    /// Whether each lamp has the state of its image under a permutation of the cells.
    pub(crate) fn is_kept_by(&self, image: impl Fn(usize) -> usize) -> bool {
        self.lit()
            .all(|lamp| self.state(image(lamp)) == self.state(lamp))
    }
}
