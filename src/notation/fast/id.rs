//! The IDs in titles: hashes, dates and other runs of letters, digits and dashes that no row could
//! be. An [outline](super::outline) has a blank for each.
//!
//! ```text
//! 9e3779b9      550e8400-e29b      2024-03-04      JwW4c3CNATc
//! ```
//!
//! Their letters are random, so they are looked at with few branches.

use crate::notation::cells::NAN;
use crate::notation::vocabulary::{Sides, is_term};

/// The digits of a short hash.
const SHORTEST: usize = 7;

/// What a byte is, as bits.
const PART: u8 = 1;
const DIGIT: u8 = 2;
const PAST_HEX: u8 = 4;
const STRAY: u8 = 8;

pub(super) struct Ids {
    kinds: [u8; 256],
}

pub(super) struct Id<'a> {
    pub(super) text: &'a str,
    /// Whether some of its letters spell a word that may speak of a setting or of a role.
    pub(super) has_term: bool,
}

impl Ids {
    /// With a test for the letters and digits that are no cells.
    pub(super) fn new(is_stray: impl Fn(u8) -> bool) -> Self {
        let kind = |byte: u8| {
            let kind = match byte.to_ascii_lowercase() {
                b'0'..=b'9' => PART | DIGIT,
                b'a'..=b'f' => PART,
                b'g'..=b'z' => PART | PAST_HEX,
                b'-' => return PART,
                _ => return 0,
            };
            kind | if is_stray(byte) { STRAY } else { 0 }
        };
        Self {
            kinds: std::array::from_fn(|byte| kind(byte as u8)),
        }
    }

    #[inline(always)]
    pub(super) fn has_part(&self, byte: u8) -> bool {
        self.kinds[usize::from(byte)] != 0
    }

    /// The one at the start of a text.
    pub(super) fn find<'a>(&self, text: &'a str) -> Option<Id<'a>> {
        let (mut length, mut all, mut strays) = (0, 0, 0);
        let kinds = text.bytes().map(|byte| self.kinds[usize::from(byte)]);
        for kind in kinds.take_while(|&kind| kind != 0) {
            length += 1;
            all |= kind;
            strays += usize::from(kind & STRAY != 0);
        }
        let (text, after) = text.split_at(length);
        // Hex digits spell no term and no size.
        let has_words = all & PAST_HEX != 0;
        let is_id = length >= SHORTEST
            && all & DIGIT != 0
            && strays > 1
            && !after.starts_with(|c: char| c.is_alphabetic() || c == '(')
            && !(has_words && (follows_key(after) || states_size(text)));
        is_id.then(|| Id {
            text,
            has_term: has_words && has_term(text),
        })
    }

    /// The one that is a whole title. With no word before it, it must itself be unlike a damaged
    /// row: mostly strays, of which two are different letters, and with two letters in a row.
    #[inline(never)]
    pub(super) fn alone<'a>(&self, title: &'a str) -> Option<Id<'a>> {
        let id = self.find(title).filter(|id| id.text.len() == title.len())?;
        let (mut strays, mut foreign, mut has_word, mut was_letter) = (0, 0_u32, false, false);
        for byte in title.bytes() {
            let is_stray = self.is_stray(byte);
            let is_letter = byte > b'9';
            strays += usize::from(is_stray);
            foreign |= u32::from(is_stray & is_letter) << (byte % 32);
            has_word |= is_letter & std::mem::replace(&mut was_letter, is_letter);
        }
        let is_name = 2 * strays > title.len() && foreign.count_ones() > 1 && has_word;
        (is_name && !title.contains(NAN)).then_some(id)
    }

    /// Those that are read as a row, before its first stray shows that it is none.
    pub(super) fn first_cells(&self, id: &str) -> impl Iterator<Item = u8> {
        id.bytes().take_while(|&byte| !self.is_stray(byte))
    }

    fn is_stray(&self, byte: u8) -> bool {
        self.kinds[usize::from(byte)] & STRAY != 0
    }
}

/// Whether what stands before this text is a key.
#[inline(always)]
pub(super) fn follows_key(text: &str) -> bool {
    let sign = text.bytes().find(|c| !matches!(c, b' ' | b'"'));
    matches!(sign, Some(b':' | b'='))
}

/// Whether one of its words is a term. A lone letter is no key here, and a very long ID may have any.
fn has_term(id: &str) -> bool {
    if id.len() > u64::BITS as usize {
        return true;
    }
    let bits = |is_it: fn(&u8) -> bool| {
        (id.bytes().rev()).fold(0, |bits, byte| bits << 1 | u64::from(is_it(&byte)))
    };
    let (small, capital) = (bits(u8::is_ascii_lowercase), bits(u8::is_ascii_uppercase));
    // The letters that the next one follows within a word. A capital after a small one does not.
    let mut joined = ((small | capital) & (small >> 1)) | (capital & (capital >> 1));
    while joined != 0 {
        let start = joined.trailing_zeros();
        let end = start + (joined >> start).trailing_ones();
        if is_term(&id[start as usize..=end as usize]) {
            return true;
        }
        joined &= u64::MAX << end;
    }
    false
}

/// As `grid3x4` and `grid-3-by-4` do.
fn states_size(id: &str) -> bool {
    let is_side = |byte: u8| byte.is_ascii_digit() | (byte == b'-');
    let may_be_sign = |three: &[u8]| {
        let [sign, next] = [three[1], three[2]].map(|byte| byte.to_ascii_lowercase());
        is_side(three[0]) & ((sign == b'x') & is_side(next) | (sign == b'b') & (next == b'y'))
    };
    id.as_bytes().windows(3).any(may_be_sign) && Sides::of(id).are_stated()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::gf2::tests::seeded;
    use crate::notation::vocabulary;

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn an_id_has_the_words_of_any_text(id in "([7-]{0,50}7)?([aZ7-]|on|ON|To|GF|mod){1,4}") {
            prop_assert_eq!(super::has_term(&id), vocabulary::has_term(&id));
        }
    }
}
