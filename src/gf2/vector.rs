//! Vectors over GF(2), packed 64 to a word.

use std::fmt;
use std::ops::{BitXorAssign, Range};

use super::word::{self, low_bits};

/// A vector of bits. The padding in the last word is always zero.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct BitVec {
    pub(super) words: Vec<u64>,
    len: usize,
}

impl BitVec {
    pub(crate) fn zeros(len: usize) -> Self {
        Self {
            words: vec![0; len.div_ceil(64)],
            len,
        }
    }

    pub(crate) fn filled(len: usize) -> Self {
        Self::from_words(len, || u64::MAX)
    }

    /// The vector whose bits come from `next`, 64 at a time.
    pub(crate) fn from_words(len: usize, next: impl FnMut() -> u64) -> Self {
        let mut vector = Self {
            words: std::iter::repeat_with(next)
                .take(len.div_ceil(64))
                .collect(),
            len,
        };
        vector.clear_padding();
        vector
    }

    pub(crate) fn from_ones(len: usize, ones: impl IntoIterator<Item = usize>) -> Self {
        let mut vector = Self::zeros(len);
        ones.into_iter().for_each(|index| vector.set(index, true));
        vector
    }

    fn clear_padding(&mut self) {
        if let Some(last) = self.words.last_mut() {
            *last &= low_bits((self.len - 1) % 64 + 1);
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// Cuts the vector short or extends it with zeros.
    pub(crate) fn resize(&mut self, len: usize) {
        self.words.resize(len.div_ceil(64), 0);
        self.len = len;
        self.clear_padding();
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> bool {
        assert!(index < self.len, "number {index} is not among {}", self.len);
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn set(&mut self, index: usize, bit: bool) {
        let change = self.get(index) != bit;
        self.words[index / 64] ^= u64::from(change) << (index % 64);
    }

    #[inline]
    pub(crate) fn flip(&mut self, index: usize) {
        self.set(index, !self.get(index));
    }

    /// The 64 bits from `start` on, with zeros past the end.
    #[inline(always)]
    pub(crate) fn word_at(&self, start: usize) -> u64 {
        let word = |index: usize| self.words.get(index).copied().unwrap_or(0);
        word(start / 64) >> (start % 64) | word(start / 64 + 1) << 1 << (63 - start % 64)
    }

    /// Adds `bits`, which must fit, from `start` on.
    #[inline(always)]
    pub(super) fn add_word_at(&mut self, start: usize, bits: u64) {
        self.words[start / 64] ^= bits << (start % 64);
        if let Some(next) = self.words.get_mut(start / 64 + 1) {
            *next ^= bits >> 1 >> (63 - start % 64);
        }
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.words.clear();
        self.len = 0;
    }

    /// Appends the lowest `count` bits of a word.
    #[inline(always)]
    pub(crate) fn push_word(&mut self, bits: u64, count: usize) {
        let bits = bits & low_bits(count);
        let used = self.len % 64;
        self.len += count;
        if let (1.., Some(last)) = (used, self.words.last_mut()) {
            *last |= bits << used;
        }
        if self.words.len() * 64 < self.len {
            self.words.push(bits >> ((64 - used) % 64));
        }
    }

    #[inline]
    pub(crate) fn push(&mut self, bit: bool) {
        self.push_word(bit.into(), 1);
    }

    /// Adds a range of `source` to this vector from `start` on.
    #[inline(always)]
    pub(crate) fn add_range(&mut self, start: usize, source: &Self, range: Range<usize>) {
        debug_assert!(start + range.len() <= self.len && range.end <= source.len);
        // First up to a word boundary of ours, so that the bulk is whole words.
        let head = range.len().min(start.wrapping_neg() % 64);
        let whole = (range.len() - head) / 64;
        let from = range.start + head;
        if head > 0 {
            self.add_word_at(start, source.word_at(range.start) & low_bits(head));
        }
        if whole > 0 {
            let target = &mut self.words[(start + head) / 64..][..whole];
            let words = &source.words[from / 64..];
            match from % 64 {
                0 => word::add(target, words),
                shift => {
                    for (target, (low, high)) in
                        target.iter_mut().zip(words.iter().zip(&words[1..]))
                    {
                        *target ^= low >> shift | high << (64 - shift);
                    }
                }
            }
        }
        let done = head + 64 * whole;
        if done < range.len() {
            self.add_word_at(
                start + done,
                source.word_at(range.start + done) & low_bits(range.len() - done),
            );
        }
    }

    pub(crate) fn slice(&self, range: Range<usize>) -> Self {
        let mut slice = Self::zeros(range.len());
        slice.add_range(0, self, range);
        slice
    }

    /// Adds `source` moved one place up: bit i of it lands on bit i + 1, and its last bit is lost.
    #[inline(always)]
    pub(crate) fn add_raised(&mut self, source: &Self) {
        self.add_range(1, source, 0..source.len - 1);
    }

    /// Adds `source` moved one place down.
    #[inline(always)]
    pub(crate) fn add_lowered(&mut self, source: &Self) {
        self.add_range(0, source, 1..source.len);
    }

    /// The number of ones.
    pub(crate) fn weight(&self) -> usize {
        word::weight(&self.words)
    }

    /// The number of places where the two differ.
    #[inline(always)]
    pub(crate) fn distance(&self, other: &Self) -> usize {
        self.words
            .iter()
            .zip(&other.words)
            .map(|(a, b)| (a ^ b).count_ones() as usize)
            .sum()
    }

    /// The number of places where both have a one.
    pub(crate) fn overlap(&self, other: &Self) -> usize {
        let common = self.words.iter().zip(&other.words).map(|(a, b)| a & b);
        common.map(|bits| bits.count_ones() as usize).sum()
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// The positions of the ones, ascending.
    pub(crate) fn ones(&self) -> impl Iterator<Item = usize> + '_ {
        self.words
            .iter()
            .enumerate()
            .flat_map(|(at, &bits)| word::ones(bits).map(move |bit| 64 * at + bit))
    }

    /// The highest one below `end`.
    pub(crate) fn last_one_below(&self, end: usize) -> Option<usize> {
        (0..end.div_ceil(64)).rev().find_map(|at| {
            let bits = self.words[at] & low_bits(end - 64 * at);
            bits.checked_ilog2().map(|bit| 64 * at + bit as usize)
        })
    }

    fn first_one_of(&self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Option<usize> {
        let mut words = self
            .words
            .iter()
            .zip(&other.words)
            .map(|(&a, &b)| combine(a, b))
            .enumerate();
        words
            .find(|&(_, bits)| bits != 0)
            .map(|(at, bits)| 64 * at + bits.trailing_zeros() as usize)
    }

    pub(crate) fn first_in_common(&self, other: &Self) -> Option<usize> {
        self.first_one_of(other, |a, b| a & b)
    }

    pub(crate) fn first_difference(&self, other: &Self) -> Option<usize> {
        self.first_one_of(other, |a, b| a ^ b)
    }

    /// The scalar product: whether they have an odd number of ones in common.
    pub(crate) fn dot(&self, other: &Self) -> bool {
        word::dot(&self.words, &other.words)
    }

    /// Clears the bits that are set in `mask`.
    pub(crate) fn remove(&mut self, mask: &Self) {
        self.words
            .iter_mut()
            .zip(&mask.words)
            .for_each(|(word, mask)| *word &= !mask);
    }

    #[inline(always)]
    pub(crate) fn plus(mut self, other: &Self) -> Self {
        self ^= other;
        self
    }

    /// The same bits, last first.
    pub(crate) fn reversed(&self) -> Self {
        let words: Vec<u64> = self
            .words
            .iter()
            .rev()
            .map(|word| word.reverse_bits())
            .collect();
        let len = 64 * words.len();
        Self { words, len }.slice(len - self.len..len)
    }

    /// The transpose of the matrix that this vector holds row by row.
    pub(crate) fn transposed(&self, rows: usize, cols: usize) -> Self {
        let mut result = Self::zeros(self.len);
        for (top, left) in (0..rows)
            .step_by(64)
            .flat_map(|top| (0..cols).step_by(64).map(move |left| (top, left)))
        {
            let mut block = [0; 64];
            for (row, bits) in (top..rows).zip(&mut block) {
                *bits = self.word_at(row * cols + left);
            }
            word::transpose(&mut block);
            for (col, bits) in (left..cols).zip(block) {
                result.add_word_at(col * rows + top, bits);
            }
        }
        result
    }

    /// Columns `start..start + 64` of the matrix with these (at most 64) rows.
    pub(crate) fn columns_at(rows: &[Self], start: usize) -> [u64; 64] {
        let mut block = [0; 64];
        block
            .iter_mut()
            .zip(rows)
            .for_each(|(bits, row)| *bits = row.word_at(start));
        word::transpose(&mut block);
        block
    }
}

impl BitXorAssign<&Self> for BitVec {
    #[inline(always)]
    fn bitxor_assign(&mut self, other: &Self) {
        debug_assert_eq!(self.len, other.len);
        word::add(&mut self.words, &other.words);
    }
}

impl FromIterator<bool> for BitVec {
    fn from_iter<I: IntoIterator<Item = bool>>(bits: I) -> Self {
        let mut vector = Self::default();
        bits.into_iter().for_each(|bit| vector.push(bit));
        vector
    }
}

impl fmt::Debug for BitVec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.len).try_for_each(|index| f.write_str(if self.get(index) { "1" } else { "0" }))
    }
}
