//! The fast path for small bare boards.
//!
//! Small boards usually all look alike, so the next one is taken as a *stamp*: its bytes with every
//! cell lit, and with every cell dark. Two vector comparisons then check each byte of 64, and give
//! the lamps.
//!
//! ```text
//! text   0 1 ⏎ 1 1 ⏎ ⏎
//! lit    1 1 ⏎ 1 1 ⏎ ⏎      equal  0 1 1 1 1 1 1      at the cells: 0 1 1 1
//! dark   0 0 ⏎ 0 0 ⏎ ⏎      equal  1 0 1 0 0 1 1      every byte is in one of them
//! ```
//!
//! With more states, "lit" is the last digit, and every byte must lie between the two.

use fearless_simd::{prelude::*, u8x64};

use super::scan::compare;
use crate::gf2::simd::vectorized;
use crate::gf2::word::{Compactor, low_bits, ones};
use crate::notation::text::Source;
use crate::puzzle::Size;

/// Boards per batch, so that each stage finds them in the first cache.
const BATCH: usize = 1024;

/// What the boards to come are expected to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Form {
    pub(crate) size: Size,
    pub(crate) symbols: Symbols,
    /// Whether a board is complete only with the blank line after it.
    pub(crate) needs_blank: bool,
}

/// Those of a board's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symbols {
    /// Dark, then lit. Neither is a space or a line end.
    Pair([u8; 2]),
    /// So many, from `0` up.
    Digits(u8),
}

impl Symbols {
    /// Those of the first state and of the last.
    fn ends(self) -> [u8; 2] {
        match self {
            Self::Pair(both) => both,
            Self::Digits(count) => [b'0', b'0' + count - 1],
        }
    }

    fn has(self, byte: u8) -> bool {
        match self {
            Self::Pair(both) => both.contains(&byte),
            Self::Digits(count) => byte.wrapping_sub(b'0') < count,
        }
    }
}

/// As many copies of one board's text as fit in 64 bytes.
struct Stamp {
    form: Form,
    lit: [u8; 64],
    dark: [u8; 64],
    cells: Compactor,
    copies: usize,
    /// Of one copy.
    bytes: usize,
    lines: usize,
}

impl Stamp {
    /// From the board at the start of `text`, if it is clean and fits.
    fn learn(text: &[u8; 64], form: Form) -> Option<Self> {
        let mut cells = 0;
        let mut bytes = 0;
        let mut lines = 0;
        let mut rows = 0;
        let mut is_closed = false;
        let mut columns = None;
        while rows < form.size.rows || form.needs_blank && !is_closed {
            let line =
                &text[bytes..bytes + text[bytes..].iter().position(|&byte| byte == b'\n')?];
            let mut in_line = 0_u64;
            for (at, byte) in line
                .strip_suffix(b"\r")
                .unwrap_or(line)
                .iter()
                .enumerate()
                .filter(|&(_, &byte)| byte != b' ')
            {
                in_line |= form.symbols.has(*byte).then_some(1 << at)?;
            }
            // Cells all touch, or all stand apart: anything between may be a value of several
            // characters. Rows that do not line up may get a note.
            let count = in_line.count_ones() as usize;
            let touching = (in_line & in_line >> 1).count_ones() as usize;
            let is_row = count == form.size.cols
                && (touching == 0 || touching == count - 1)
                && rows < form.size.rows
                && *columns.get_or_insert(in_line) == in_line;
            if !is_row && (count > 0 || (1..form.size.rows).contains(&rows)) {
                return None;
            }
            (rows, is_closed) = (rows + usize::from(is_row), rows == form.size.rows);
            (cells, bytes, lines) = (cells | in_line << bytes, bytes + line.len() + 1, lines + 1);
        }
        let copies = 64 / bytes;
        let with = |symbol: u8| {
            std::array::from_fn(|at| {
                if cells >> (at % bytes) & 1 == 1 {
                    symbol
                } else {
                    text[at % bytes]
                }
            })
        };
        let all_cells = (0..copies).fold(0, |all, copy| all | cells << (copy * bytes));
        let [dark, lit] = form.symbols.ends().map(with);
        Some(Self {
            form,
            lit,
            dark,
            cells: Compactor::new(all_cells),
            copies,
            bytes,
            lines,
        })
    }

    /// Fills the start of `boards` from the start of `text`, and says how many it found.
    #[inline(always)]
    fn read_words<S: Simd>(
        &self,
        simd: S,
        mut text: &[u8],
        groups: &mut [u64],
        boards: &mut [u64],
    ) -> usize {
        let lit = u8x64::load_array(simd, self.lit);
        let dark = u8x64::load_array(simd, self.dark);
        let step = self.copies * self.bytes;
        let cells = self.form.size.cells();
        let mut found = 0;
        let unchecked = !low_bits(step);
        for group in &mut groups[..boards.len() / self.copies] {
            let Some(bytes) = text.first_chunk() else {
                break;
            };
            let (is_lit, is_known) = compare(simd, bytes, lit, dark);
            if is_known | unchecked != u64::MAX {
                break;
            }
            (*group, text, found) = (is_lit, &text[step..], found + 1);
        }
        for group in &mut groups[..found] {
            *group = self.cells.compact(*group);
        }
        // A number of copies known at compile time lets the loop run on vectors. These serve the
        // two contests.
        match self.copies {
            1 => split(&groups[..found], 1, cells, boards),
            2 => split(&groups[..found], 2, cells, boards),
            6 => split(&groups[..found], 6, cells, boards),
            copies => split(&groups[..found], copies, cells, boards),
        }
        found * self.copies
    }

    /// Appends the states of up to `most` boards from the start of `text`, and says how many.
    #[inline(always)]
    fn read_bytes<S: Simd>(
        &self,
        simd: S,
        mut text: &[u8],
        most: usize,
        states: &mut Vec<u8>,
    ) -> usize {
        let dark = u8x64::load_array(simd, self.dark);
        let highest = u8x64::load_array(simd, self.lit) - dark;
        let mut offsets = ones(self.cells.mask()).map(|at| at as u8);
        let offsets = u8x64::load_array(simd, std::array::from_fn(|_| offsets.next().unwrap_or(0)));
        let step = self.copies * self.bytes;
        let cells = self.copies * self.form.size.cells();
        let mut found = 0;
        while let Some(bytes) = text.first_chunk().filter(|_| found + self.copies <= most) {
            let digits = u8x64::load_array_ref(simd, bytes) - dark;
            if digits.simd_gt(highest).to_bitmask() & low_bits(step) != 0 {
                break;
            }
            let end = states.len() + cells;
            states.extend_from_slice(&<[u8; 64]>::from(digits.swizzle_dyn(offsets)));
            states.truncate(end);
            (text, found) = (&text[step..], found + self.copies);
        }
        found
    }
}

#[inline(always)]
fn split(groups: &[u64], copies: usize, cells: usize, boards: &mut [u64]) {
    for (group, boards) in groups.iter().zip(boards.chunks_exact_mut(copies)) {
        for (copy, board) in boards.iter_mut().enumerate() {
            *board = group >> (copy * cells) & low_bits(cells);
        }
    }
}

/// Reads runs of small boards that are written alike.
#[derive(Default)]
pub(crate) struct Bulk {
    stamp: Option<Stamp>,
    groups: Vec<u64>,
    boards: Vec<u64>,
}

impl Bulk {
    /// Up to `most` boards, each as a word with a bit per cell. It never waits, and may well return
    /// none.
    pub(crate) fn read_words(
        &mut self,
        source: &mut Source<'_>,
        form: Form,
        most: u64,
    ) -> &mut [u64] {
        self.groups.resize(BATCH, 0);
        self.boards.resize(BATCH, 0);
        let groups = &mut self.groups[..];
        let boards = &mut self.boards[..most.min(BATCH as u64) as usize];
        let found = take(
            &mut self.stamp,
            source,
            form,
            |stamp, text| vectorized!(simd => stamp.read_words(simd, text, groups, boards)),
        );
        &mut self.boards[..found]
    }

    /// Appends a byte for each cell of up to `most` boards of digits, and says how many boards.
    pub(crate) fn read_bytes(
        &mut self,
        source: &mut Source<'_>,
        form: Form,
        most: u64,
        states: &mut Vec<u8>,
    ) -> u64 {
        let most = most.min(BATCH as u64) as usize;
        take(
            &mut self.stamp,
            source,
            form,
            |stamp, text| vectorized!(simd => stamp.read_bytes(simd, text, most, states)),
        ) as u64
    }
}

/// Takes as many boards as `read` finds with the last stamp, or else with one of the next board.
#[inline(always)]
fn take(
    stamp: &mut Option<Stamp>,
    source: &mut Source<'_>,
    form: Form,
    mut read: impl FnMut(&Stamp, &[u8]) -> usize,
) -> usize {
    let Some(start) = source.buffered().first_chunk().copied() else {
        return 0;
    };
    let mut read_with = |stamp: &Option<Stamp>| {
        let stamp = stamp.as_ref().filter(|stamp| stamp.form == form)?;
        let found = read(stamp, source.buffered());
        source.skip(found * stamp.bytes, found * stamp.lines);
        (found > 0).then_some(found)
    };
    if let Some(found) = read_with(stamp) {
        return found;
    }
    *stamp = Stamp::learn(&start, form);
    read_with(stamp).unwrap_or(0)
}
