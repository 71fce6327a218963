//! Small steps through bytes, for the fast paths.

use fearless_simd::{prelude::*, u8x64};

use super::name::LONGEST;
use crate::gf2::BitVec;
use crate::gf2::simd::vectorized;

/// Which of 64 bytes equal the first pattern, and which equal either.
#[inline(always)]
pub(super) fn compare<S: Simd>(
    simd: S,
    bytes: &[u8; 64],
    lit: u8x64<S>,
    dark: u8x64<S>,
) -> (u64, u64) {
    let bytes = u8x64::load_array_ref(simd, bytes);
    let is_lit = bytes.simd_eq(lit).to_bitmask();
    (is_lit, is_lit | bytes.simd_eq(dark).to_bitmask())
}

/// Appends a row that has only these two symbols. If it has another, appends nothing and returns
/// false.
pub(crate) fn pack_row(row: &[u8], [dark, lit]: [u8; 2], lamps: &mut BitVec) -> bool {
    let start = lamps.len();
    let (whole, rest) = row.as_chunks();
    let mut last = [dark; 64];
    last[..rest.len()].copy_from_slice(rest);
    let known = vectorized!(simd => {
        let lit = u8x64::splat(simd, lit);
        let dark = u8x64::splat(simd, dark);
        let mut known = u64::MAX;
        for bytes in whole.iter().chain([&last]) {
            let (is_lit, is_known) = compare(simd, bytes, lit, dark);
            lamps.push_word(is_lit, 64);
            known &= is_known;
        }
        known
    });
    lamps.resize(if known == u64::MAX {
        start + row.len()
    } else {
        start
    });
    known == u64::MAX
}

/// The text after the line ends that it starts with, and their number.
#[inline]
pub(super) fn after_blank_lines(mut text: &[u8]) -> (&[u8], usize) {
    let mut lines = 0;
    while let [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] = text {
        text = rest;
        lines += 1;
    }
    (text, lines)
}

/// As `strip_prefix`, which for a few bytes would spend its time in a call.
#[inline(always)]
pub(super) fn strip<'a>(text: &'a [u8], prefix: &[u8]) -> Option<&'a [u8]> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start
        .iter()
        .zip(prefix)
        .all(|(a, b)| a == b)
        .then_some(rest)
}

/// The digits that a text starts with, and the rest. Nine fit any `usize`.
#[inline]
pub(super) fn digits(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let length = text
        .iter()
        .take(9)
        .take_while(|byte| byte.is_ascii_digit())
        .count();
    (length > 0).then(|| text.split_at(length))
}

/// Whether [`digits`] would take all of a text.
pub(super) fn is_number(text: &str) -> bool {
    digits(text.as_bytes()).is_some_and(|(_, rest)| rest.is_empty())
}

/// The text after the letters, digits, dashes and underscores that it starts with.
#[inline]
pub(super) fn token(text: &[u8]) -> Option<&[u8]> {
    let is_part = |byte: &&u8| byte.is_ascii_alphanumeric() | matches!(byte, b'-' | b'_');
    let length = text.iter().take(LONGEST).take_while(is_part).count();
    (length > 0).then(|| &text[length..])
}

/// The text after the presses that it starts with: a list of numbers or of lists of them, or else
/// digits and slashes.
#[inline]
pub(super) fn presses(text: &[u8], is_list: bool) -> Option<&[u8]> {
    if !is_list {
        let is_end = |byte: &u8| !matches!(byte, b'/'..=b'9');
        let length = text.iter().position(is_end).unwrap_or(text.len());
        return (length > 0).then(|| &text[length..]);
    }
    let (mut depth, mut last) = (1, b'[');
    for (at, &byte) in text.strip_prefix(b"[")?.iter().enumerate() {
        match byte {
            b'0'..=b'9' | b' ' => {}
            b',' if last != b',' => {}
            b'[' if depth == 1 => depth = 2,
            b']' if depth == 2 => depth = 1,
            b']' => return Some(&text[at + 2..]),
            _ => return None,
        }
        last = byte;
    }
    None
}
