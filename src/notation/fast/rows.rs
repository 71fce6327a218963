//! The text of a board's rows, with any states in the places of its lamps.
//!
//! The holes of a small board are *loose* if each is written `_`, which fits the place of any lamp.
//! Other holes, such as `null`, are a *fixed* part of the text.

use fearless_simd::{prelude::*, u8x64};

use super::Style;
use super::scan::compare;
use super::words::Words;
use crate::gf2::simd::vectorized;
use crate::gf2::word::{Compactor, low_bits};
use crate::modular::Residues;
use crate::notation::cells::Alphabet;
use crate::puzzle::{Board, Puzzle};

/// In [`RowPattern::states`], a byte that is no lamp. There are fewer symbols than this.
const NO_LAMP: u8 = 0x80;
const HOLE: u8 = b'_';

pub(super) struct RowPattern {
    length: usize,
    chunks: Vec<Chunk>,
    /// Whether there are two states and no fixed holes, so that the chunks give the board's bits.
    is_packed: bool,
    /// The number of states, if there are more, each is its digit, and there are no holes. The
    /// chunks then give the board's bytes.
    digits: Option<u8>,
    /// Whether a hole may stand in the place of any lamp.
    pub(super) has_loose_holes: bool,
    /// The number of each lamp, and its offset in the text. Loose holes count as dark lamps.
    lamps: Vec<(u16, u16)>,
    /// The state of each byte.
    states: [u8; 256],
    /// If its lamps are words, all the above is of the same text in digits.
    words: Option<Words>,
}

/// 64 bytes of the text.
struct Chunk {
    /// With every lamp in the first state, and in the second.
    dark: [u8; 64],
    lit: [u8; 64],
    /// The bytes that may differ from both: those past the end, and lamps that are not packed.
    unchecked: u64,
    /// Of the bytes that are lamps, or loose holes.
    lamps: Compactor,
    lamp_count: usize,
    /// The offset of each of those.
    offsets: [u8; 64],
}

impl RowPattern {
    /// If the text has as many symbols as the puzzle has lamps, those are its lamps.
    pub(super) fn learn(
        text: &str,
        style: &Style,
        puzzle: &Puzzle,
        alphabet: &Alphabet,
    ) -> Option<Self> {
        let may_have_words = puzzle.has_two_states() && alphabet.is_usual() && style.has_digits();
        let (words, digits) = may_have_words.then(|| Words::learn(text)).flatten().unzip();
        let text = digits.as_deref().unwrap_or(text);
        let mut states = [NO_LAMP; 256];
        for &(symbol, state) in &style.symbols {
            states[usize::from(symbol)] = state;
        }
        let slots = puzzle.lamp_slots();
        let holes = text.bytes().filter(|&byte| byte == HOLE).count();
        let has_loose_holes = holes > 0 && slots <= 64 && holes + puzzle.lamp_count() == slots;
        if has_loose_holes {
            states[usize::from(HOLE)] = 0;
        }
        let lamps = (0..slots).filter(|&lamp| has_loose_holes || !puzzle.is_hole(lamp));
        let is_lamp = |byte: u8| states[usize::from(byte)] != NO_LAMP;
        let offsets = |text: &[u8]| -> Vec<usize> {
            (0..text.len()).filter(|&at| is_lamp(text[at])).collect()
        };
        let all_offsets = offsets(text.as_bytes());
        if all_offsets.len() != lamps.clone().count() || !style.is_safe(text, alphabet) {
            return None;
        }
        let is_packed = puzzle.has_two_states() && all_offsets.len() == slots;
        let chunk = |text: &[u8]| {
            let offsets = offsets(text);
            let lamps = offsets.iter().fold(0, |lamps, at| lamps | 1 << at);
            let with = |(symbol, _)| {
                std::array::from_fn(|at| match text.get(at) {
                    Some(&byte) if !is_lamp(byte) => byte,
                    _ => symbol,
                })
            };
            Some(Chunk {
                dark: with(*style.symbols.first()?),
                lit: with(*style.symbols.last()?),
                unchecked: !low_bits(text.len()) | if is_packed { 0 } else { lamps },
                lamps: Compactor::new(lamps),
                lamp_count: offsets.len(),
                offsets: std::array::from_fn(|lamp| offsets.get(lamp).map_or(0, |&at| at as u8)),
            })
        };
        let is_numbered = |&(symbol, state): &(u8, u8)| symbol.wrapping_sub(b'0') == state;
        let has_digits = style.symbols.iter().all(is_numbered) && style.symbols.len() > 2;
        let narrow = |(lamp, at)| u16::try_from(lamp).ok().zip(u16::try_from(at).ok());
        Some(Self {
            length: text.len(),
            chunks: text
                .as_bytes()
                .chunks(64)
                .map(chunk)
                .collect::<Option<_>>()?,
            is_packed,
            digits: (has_digits && puzzle.lamp_count() == slots)
                .then_some(style.symbols.len() as u8),
            has_loose_holes,
            lamps: lamps.zip(all_offsets).map(narrow).collect::<Option<_>>()?,
            states,
            words,
        })
    }

    /// Whether the two have the same symbols, and the same text around them.
    pub(super) fn has_text_of(&self, other: &Self) -> bool {
        let text = |chunk: &Chunk| [chunk.dark, chunk.lit];
        (self.length, &self.words) == (other.length, &other.words)
            && (self.chunks.iter().map(text)).eq(other.chunks.iter().map(text))
    }

    /// Whether the two have the same symbols, but for holes and further digits.
    pub(super) fn has_symbols_of(&self, other: &Self) -> bool {
        (0..=u8::MAX)
            .zip(self.states.iter().zip(other.states))
            .all(|(byte, (&own, other))| own == other || matches!(byte, HOLE | b'2'..=b'9'))
    }

    /// Reads them from the start of a text into a board of their size. Gives a bit for each loose
    /// hole, and the rest of the text. If that fails, the board is left in some state.
    #[inline(always)]
    pub(super) fn read<'a>(&self, text: &'a [u8], board: &mut Board) -> Option<(u64, &'a [u8])> {
        if let Some(words) = &self.words {
            let Residues::Bits(bits) = board.residues_mut() else {
                return None;
            };
            let lamps = self.lamps.iter().map(|&(lamp, _)| usize::from(lamp));
            return Some((0, words.read(text, lamps, bits)?));
        }
        let padded = text.as_chunks().0.get(..self.chunks.len())?;
        let board = board.residues_mut();
        let holes = vectorized!(simd => self.compare(simd, padded, board))?;
        (self.is_packed || self.digits.is_some() || self.gather(text, board))
            .then(|| (holes, &text[self.length..]))
    }

    /// Takes the lamps one by one, and says whether they all were lamps.
    #[inline(always)]
    fn gather(&self, text: &[u8], board: &mut Residues) -> bool {
        let mut all = 0;
        let states = self.lamps.iter().map(|&(lamp, at)| {
            let state = self.states[usize::from(text[usize::from(at)])];
            all |= state;
            (usize::from(lamp), state & !NO_LAMP)
        });
        match board {
            Residues::Bits(bits) => states.for_each(|(lamp, state)| bits.set(lamp, state == 1)),
            Residues::Bytes(bytes) => {
                let values = bytes.values_mut();
                states.for_each(|(lamp, state)| values[lamp] = state);
            }
        }
        all < NO_LAMP
    }

    /// As [`gather`](Self::gather), a chunk at a time.
    #[inline(always)]
    fn take_digits<S: Simd>(
        &self,
        simd: S,
        text: &[[u8; 64]],
        states: u8,
        mut values: &mut [u8],
    ) -> Option<()> {
        for (chunk, bytes) in self.chunks.iter().zip(text) {
            let offsets = u8x64::load_array_ref(simd, &chunk.offsets);
            let digits = u8x64::load_array_ref(simd, bytes).swizzle_dyn(offsets) - b'0';
            if digits.simd_ge(states).to_bitmask() & low_bits(chunk.lamp_count) != 0 {
                return None;
            }
            let digits: [u8; 64] = digits.into();
            let own = values.split_off_mut(..chunk.lamp_count)?;
            own.copy_from_slice(&digits[..chunk.lamp_count]);
        }
        Some(())
    }

    /// Checks the text against the chunks, and takes the lamps if they are packed or digits. Gives
    /// the loose holes.
    #[inline(always)]
    fn compare<S: Simd>(&self, simd: S, text: &[[u8; 64]], board: &mut Residues) -> Option<u64> {
        let mut bits = match (board, self.digits) {
            (Residues::Bits(bits), _) if self.is_packed => Some(bits),
            (Residues::Bytes(bytes), Some(states)) => {
                self.take_digits(simd, text, states, bytes.values_mut())?;
                None
            }
            _ => None,
        };
        if let Some(bits) = &mut bits {
            bits.clear();
        }
        let (mut known, mut holes, mut cells) = (u64::MAX, 0, 0);
        for (chunk, bytes) in self.chunks.iter().zip(text) {
            let lit = u8x64::load_array_ref(simd, &chunk.lit);
            let dark = u8x64::load_array_ref(simd, &chunk.dark);
            let (is_lit, mut is_known) = compare(simd, bytes, lit, dark);
            if self.has_loose_holes {
                let is_hole = u8x64::load_array_ref(simd, bytes)
                    .simd_eq(HOLE)
                    .to_bitmask();
                is_known |= is_hole & chunk.lamps.mask();
                holes |= chunk.lamps.compact(is_hole).unbounded_shl(cells);
                cells += chunk.lamp_count as u32;
            }
            known &= is_known | chunk.unchecked;
            if let Some(bits) = &mut bits {
                bits.push_word(chunk.lamps.compact(is_lit), chunk.lamp_count);
            }
        }
        (known == u64::MAX).then_some(holes)
    }
}

#[cfg(test)]
mod tests {
    use crate::gf2::simd::forcing::at_every_level;
    use crate::notation::Reader;
    use crate::puzzle::Level;

    #[test]
    fn digits_are_taken_as_the_general_reader_takes_them() {
        // The rows of a board are 29 bytes, 62 to 65, or 127 to 129.
        for (rows, cols) in [
            (5, 5),
            (7, 8),
            (8, 7),
            (5, 12),
            (6, 10),
            (8, 15),
            (3, 42),
            (10, 12),
        ] {
            let board = |seed: usize| {
                let digit =
                    |cell: usize| char::from(b'0' + ((seed + cell) * (7 + cell) / 5 % 3) as u8);
                let row = |row: usize| {
                    String::from_iter((row * cols..(row + 1) * cols).map(digit)) + "\n"
                };
                String::from_iter((0..rows).map(row)) + "\n"
            };
            let pack = format!("states: 3\n{}", String::from_iter((0..20).map(board)));
            let alone = |seed| {
                format!("states: 3\n{}", board(seed))
                    .parse::<Level>()
                    .unwrap()
            };
            at_every_level(|| {
                let levels = Reader::new(pack.as_bytes()).map(Result::unwrap);
                assert!(levels.eq((0..20).map(alone)), "{pack}");
                for slip in ["3", "/", "\u{7f}"] {
                    let mut slipped = board(0);
                    let last = slipped.len() - 3;
                    slipped.replace_range(last..=last, slip);
                    let text = [&*pack, &slipped, &pack].concat();
                    assert!(Reader::new(text.as_bytes()).nth(20).unwrap().is_err());
                }
            });
        }
    }
}
