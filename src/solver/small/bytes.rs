//! More than two states: an image is 64 bytes, and a board's solutions are weighed side by side.
//!
//! ```text
//! 5×5, three states:   presses, 25 bytes | syndrome, 3 bytes  →  least of 27 sums
//! ```

use std::sync::OnceLock;

use fearless_simd::{prelude::*, u8x32, u8x64};

use super::{LampImage, Lookup};
use crate::coset::TieBreak;
use crate::gf2::simd::vectorized;
use crate::gf2::word;
use crate::modular::{Modulus, Residues, for_each_sum};
use crate::puzzle::Board;
use crate::solver::{Solution, Solver};

/// The most memory that all syndromes together may come to take: 64 MiB.
const MOST_BITS: u64 = 1 << 29;
/// Up to this many states, the sum of two fits in a byte.
const MOST_STATES: u8 = 128;
/// Solutions that are weighed at once.
const LANES: usize = 32;

type Image = [u8; 64];

pub(crate) struct SmallBytes {
    modulus: Modulus,
    buttons: usize,
    checks: usize,
    /// The images that can be added to a sum before a byte overflows.
    run: usize,
    /// For each lamp, the image of each of its states.
    images: Vec<Image>,
    /// For each syndrome that has come up.
    offsets: Vec<OnceLock<Vec<Offsets>>>,
    bits: u64,
}

/// What must be added to an image to give each of up to [`LANES`] solutions.
struct Offsets {
    by_solution: Vec<Image>,
    /// For each button and each entry of an image there, how often each solution presses it.
    by_button: Vec<[u8; LANES]>,
}

/// Adds modulo K. A sum below K wraps around when K is taken off, and so loses the minimum.
#[inline(always)]
fn add<S: Simd, V: SimdInt<S, Element = u8>>(modulus: Modulus, one: V, other: V) -> V {
    let sum = one + other;
    sum.min(sum - modulus.get())
}

/// The parts one after the other, and then zeros.
fn packed(parts: &[&Residues]) -> Image {
    let mut entries = parts.iter().flat_map(|part| part.bytes().values());
    std::array::from_fn(|_| entries.next().copied().unwrap_or(0))
}

impl SmallBytes {
    /// `None` if there would be too much to remember.
    pub(super) fn new(solver: &Solver, lamps: &[LampImage], syndromes: usize) -> Option<Self> {
        let modulus = solver.puzzle.modulus();
        let solutions = solver.solution_count().to_u64()?;
        let states = usize::from(modulus.get());
        let buttons = solver.puzzle.button_slots();
        let group_bytes = LANES * (size_of::<Image>() + buttons * states);
        let groups = solutions
            .div_ceil(LANES as u64)
            .saturating_mul(syndromes as u64);
        let bits = groups.saturating_mul(8 * group_bytes as u64);
        if bits > MOST_BITS || modulus.get() > MOST_STATES {
            return None;
        }
        let mut images = vec![[0; 64]; states * solver.puzzle.lamp_slots()];
        for LampImage {
            lamp,
            presses,
            syndrome,
        } in lamps
        {
            let image = packed(&[presses, syndrome]);
            for state in 1..modulus.get() {
                images[lamp * states + usize::from(state)] =
                    image.map(|entry| modulus.mul(entry, state));
            }
        }
        Some(Self {
            modulus,
            buttons,
            checks: lamps.first().map_or(0, |image| image.syndrome.len()),
            run: usize::from(u8::MAX) / (states - 1) - 1,
            images,
            offsets: std::iter::repeat_with(OnceLock::new)
                .take(syndromes)
                .collect(),
            bits,
        })
    }

    #[inline(always)]
    pub(super) fn look_up(&self, solver: &Solver, board: &Board, tie_break: TieBreak) -> Lookup {
        let board = board.residues().bytes().values();
        let mut best = [0; 64];
        let count = vectorized!(simd => self.find_best(simd, solver, board, tie_break, &mut best));
        match count {
            Ok(count) => {
                let presses = Residues::from_values(self.modulus, best[..self.buttons].to_vec());
                Lookup::Best { presses, count }
            }
            Err(syndrome) => Lookup::Unsolvable { syndrome },
        }
    }

    /// Hands over the fewest presses of each board, if it can be solved. The boards stand one after
    /// the other, with a byte for each cell.
    pub(crate) fn count(
        &self,
        solver: &Solver,
        boards: &[u8],
        mut take: impl FnMut(Option<usize>),
    ) {
        vectorized!(simd => for board in boards.chunks_exact(solver.puzzle.lamp_slots()) {
            take(self.fewest(simd, solver, board));
        });
    }

    #[inline(always)]
    fn fewest<S: Simd>(&self, simd: S, solver: &Solver, board: &[u8]) -> Option<usize> {
        let image = self.image(simd, board).into();
        let groups = self.offsets(solver, board, &image);
        let mut fewest = u8::MAX;
        for offsets in groups {
            fewest = fewest.min(self.weigh(simd, offsets, &image).reduce_min());
        }
        match fewest {
            _ if groups.is_empty() => None,
            // The counts stop there.
            u8::MAX => solver
                .solve(&self.board(board))
                .solution()
                .map(Solution::count),
            _ => Some(fewest.into()),
        }
    }

    fn board(&self, states: &[u8]) -> Board {
        Board::new(Residues::from_values(self.modulus, states.to_vec()))
    }

    #[inline(always)]
    fn image<S: Simd>(&self, simd: S, board: &[u8]) -> u8x64<S> {
        let modulus = self.modulus.get();
        let mut sum = u8x64::splat(simd, 0);
        let mut start = 0;
        for run in board.chunks(self.run) {
            for &state in run {
                sum += u8x64::load_array_ref(simd, &self.images[start + usize::from(state)]);
                start += usize::from(modulus);
            }
            // Long division in base 2, of which only the remainder is kept.
            for shift in (0..=modulus.leading_zeros()).rev() {
                sum = sum.min(sum - (modulus << shift));
            }
        }
        sum
    }

    /// The number of an image's syndrome.
    #[inline(always)]
    fn syndrome(&self, image: &Image) -> usize {
        let states = usize::from(self.modulus.get());
        let digits = image[self.buttons..][..self.checks].iter();
        digits.fold(0, |number, &digit| number * states + usize::from(digit))
    }

    /// The offsets of a board with this image: none if it cannot be solved.
    #[inline(always)]
    fn offsets(&self, solver: &Solver, board: &[u8], image: &Image) -> &[Offsets] {
        self.offsets[self.syndrome(image)].get_or_init(|| self.offsets_of(solver, board, *image))
    }

    /// The presses of each solution, up to 255.
    #[inline(always)]
    fn weigh<S: Simd>(&self, simd: S, offsets: &Offsets, image: &Image) -> u8x32<S> {
        let states = usize::from(self.modulus.get());
        let mut counts = u8x32::splat(simd, 0);
        for (button, &entry) in image[..self.buttons].iter().enumerate() {
            let times = &offsets.by_button[button * states + usize::from(entry)];
            counts = counts.saturating_add(u8x32::load_array_ref(simd, times));
        }
        counts
    }

    /// Writes the best solution and returns its count, or else the number of the syndrome.
    #[inline(always)]
    fn find_best<S: Simd>(
        &self,
        simd: S,
        solver: &Solver,
        board: &[u8],
        tie_break: TieBreak,
        best: &mut Image,
    ) -> Result<usize, usize> {
        let sum = self.image(simd, board);
        let image: Image = sum.into();
        let mut fewest = usize::MAX;
        for offsets in self.offsets(solver, board, &image) {
            let counts = self.weigh(simd, offsets, &image);
            // The counts stop at 255, so those that seem least are counted again.
            let lanes = counts.simd_eq(counts.reduce_min()).to_bitmask();
            for lane in word::ones(lanes & word::low_bits(offsets.by_solution.len())) {
                let offset = u8x64::load_array_ref(simd, &offsets.by_solution[lane]);
                let presses: Image = add(self.modulus, sum, offset).into();
                let count = usize::from(presses.iter().map(|&times| u16::from(times)).sum::<u16>());
                let wins_tie = || (presses > *best) == (tie_break == TieBreak::PressEarly);
                if count < fewest || count == fewest && wins_tie() {
                    *best = presses;
                    fewest = count;
                }
            }
        }
        if fewest == usize::MAX {
            Err(self.syndrome(&image))
        } else {
            Ok(fewest)
        }
    }

    /// Solves the first board of a syndrome in the general way. Each offset also cancels the
    /// syndrome, so that a sum holds nothing but presses.
    #[cold]
    fn offsets_of(&self, solver: &Solver, board: &[u8], image: Image) -> Vec<Offsets> {
        let kernel = solver.kernel_basis();
        let mut all: Vec<Image> = Vec::new();
        for particular in solver.particulars(&self.board(board)) {
            for_each_sum(&particular, &kernel, |solution| {
                let solution = packed(&[solution]);
                all.push(std::array::from_fn(|at| {
                    self.modulus.sub(solution[at], image[at])
                }));
            });
        }
        let group = |offsets: &[Image]| {
            // Spare lanes repeat a solution, and so never beat it.
            let lanes: [Image; LANES] = std::array::from_fn(|lane| offsets[lane % offsets.len()]);
            let mut by_button = Vec::new();
            for column in (0..self.buttons).map(|button| lanes.map(|offset| offset[button])) {
                let plus = |entry| column.map(|offset| self.modulus.add(offset, entry));
                by_button.extend((0..self.modulus.get()).map(plus));
            }
            Offsets {
                by_solution: offsets.to_vec(),
                by_button,
            }
        };
        all.chunks(LANES).map(group).collect()
    }

    pub(super) fn stored_bits(&self) -> u64 {
        self.bits + 8 * size_of_val(&self.images[..]) as u64
    }
}
