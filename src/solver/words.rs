//! Small boards in bulk, each in one machine word.
//!
//! A board's particular solution and its syndrome are both linear in it, so a few look-ups give them side
//! by side in one word. Adding a goal's word and a quiet pattern gives a candidate, which is a solution if
//! its syndrome is zero. For 5×5 that makes four candidates:
//!
//! ```text
//! board, 25 bits  →  presses, 25 bits | syndrome, 2 bits  →  least of four counts of ones
//! ```

use super::Solver;
use super::banded::Banded;
use super::system::System;
use crate::gf2::BitVec;
use crate::gf2::simd::vectorized;
use crate::gf2::word::{LinearMap, low_bits};
use crate::puzzle::Puzzle;

const MOST_NULLITY: usize = 8;

pub(crate) struct WordSolver {
    map: LinearMap,
    /// What to add to a board's image to get each candidate.
    offsets: Vec<u64>,
    syndrome: u64,
}

impl WordSolver {
    /// Stands for the fewest presses of an unsolvable board.
    pub(crate) const UNSOLVABLE: u64 = 65;

    fn new(puzzle: &Puzzle) -> Self {
        let (system, lamps, buttons) = (Banded::new(puzzle), puzzle.lamp_slots(), puzzle.button_slots());
        let image = |wrong: &BitVec| {
            let (presses, syndrome) = system.substitute(wrong);
            presses.word_at(0) | syndrome.word_at(0).unbounded_shl(buttons as u32)
        };
        let mut offsets: Vec<u64> = puzzle.differences(&puzzle.board([])).iter().map(image).collect();
        for quiet in (0..system.nullity()).map(|index| system.quiet_pattern(index).word_at(0)) {
            offsets = offsets.iter().flat_map(|&offset| [offset, offset ^ quiet]).collect();
        }
        let images: Vec<u64> = (0..lamps).map(|lamp| image(&BitVec::from_ones(lamps, [lamp]))).collect();
        Self { map: LinearMap::new(&images), offsets, syndrome: !low_bits(buttons) }
    }

    /// Replaces each board by its fewest presses, or by [`UNSOLVABLE`](Self::UNSOLVABLE).
    pub(crate) fn count(&self, boards: &mut [u64]) {
        const LANES: usize = 32;
        #[inline(always)]
        fn least(this: &WordSolver, images: &mut [u64]) {
            let mut fewest = [WordSolver::UNSOLVABLE; LANES];
            for offset in &this.offsets {
                for (fewest, image) in fewest.iter_mut().zip(&*images) {
                    let candidate = image ^ offset;
                    let count = if candidate & this.syndrome == 0 {
                        candidate.count_ones().into()
                    } else {
                        WordSolver::UNSOLVABLE
                    };
                    *fewest = count.min(*fewest);
                }
            }
            images.copy_from_slice(&fewest[..images.len()]);
        }
        self.map.apply(boards);
        let (whole, rest) = boards.as_chunks_mut::<LANES>();
        vectorized!({
            for images in whole {
                least(self, images);
            }
            least(self, rest);
        });
    }
}

impl Solver {
    /// `None` if the puzzle is too large for it.
    pub(crate) fn in_words(&self) -> Option<&WordSolver> {
        let make = || {
            let bits = self.puzzle.button_slots() + self.puzzle.lamp_count() - self.rank();
            (bits.max(self.puzzle.lamp_slots()) <= 64 && self.nullity() <= MOST_NULLITY)
                .then(|| WordSolver::new(&self.puzzle))
        };
        self.words.get_or_init(make).as_ref()
    }
}
