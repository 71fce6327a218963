//! The *outline* of a title: what is left of it with a blank for all that says nothing to the
//! general reader. Titles with one outline are read alike, but for the notes on a header such as
//! `Door, Gate`: above rows without commas, those are not looked for again.
//!
//! ```text
//! Level 3-2: Amber's hall (5x5)      Aa 3-2: Aa's a (5x5)
//! [Seed 102631, par 12]              [Aa ??????, a 12]
//! 102631. Hall                       01?1??. Aa
//! # id 550e8400-e29b                 # a ?????????????
//! ```
//!
//! A small number may be a side or the states, so it stays. Of a larger one it matters only how much
//! it looks like a row.

use std::sync::LazyLock;

use super::Style;
use super::id::{Ids, follows_key};
use crate::notation::cells::marks::has_foreign_letters;
use crate::notation::cells::{Alphabet, NAN, NULLS};
use crate::notation::vocabulary::{Glossary, LONGEST_SIDE, has_term, is_term, starts_like_row};

/// The blanks. They are no part of UTF-8, and a digit that is no cell sorts last.
const WORD: u8 = 0xfd;
const CAPITALISED: u8 = 0xfe;
const STRAY: u8 = 0xff;

/// Beside a term, a number of two digits may count states or rows.
const LARGEST_COUNT: usize = 99;

/// Words that a program prints in the place of a cell.
static VALUES: LazyLock<Glossary<()>> = LazyLock::new(|| {
    let words = ["true", "false", NAN].into_iter().chain(NULLS);
    Glossary::of(words.map(|word| (word, ())))
});

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Blanked {
    Numbers,
    /// Terms too are words, so [`Outline::has_term`] must be heeded.
    WordsAndNumbers,
}

pub(super) struct Outline {
    /// That of the last title.
    pub(super) bytes: Vec<u8>,
    /// Whether that title has a word that may speak of a setting or of a role.
    pub(super) has_term: bool,
    /// What stands for each digit: `0`, `1` for any other cell, or [`STRAY`].
    digits: [u8; 10],
    /// A bit for each letter that is no cell. Where the user names symbols, any word may be one, so
    /// this is 0.
    foreign: u32,
    ids: Ids,
    /// Whether the line so far has a word that no row could have.
    is_prose: bool,
    /// Whether it has nothing yet at which a row would end.
    may_be_row: bool,
}

fn bit(letter: u8) -> u32 {
    1 << (letter % 32)
}

impl Outline {
    pub(super) fn new(style: &Style, alphabet: &Alphabet) -> Self {
        let digit = |value: usize| {
            let digit = b'0' + value as u8;
            let is_cell = style.is_lamp(digit) || alphabet.symbol(digit.into()).is_some();
            if is_cell { digit.min(b'1') } else { STRAY }
        };
        let is_foreign = |&letter: &u8| {
            matches!(alphabet, Alphabet::Usual | Alphabet::Numbered(_))
                && alphabet.symbol(letter.into()).is_none()
        };
        let digits: [u8; 10] = std::array::from_fn(digit);
        let foreign: u32 = (b'a'..=b'z').filter(is_foreign).map(bit).sum();
        let is_stray = |byte: u8| match byte {
            b'0'..=b'9' => digits[usize::from(byte - b'0')] == STRAY,
            letter => foreign & bit(letter) != 0,
        };
        Self {
            bytes: Vec::new(),
            has_term: false,
            digits,
            foreign,
            ids: Ids::new(is_stray),
            is_prose: false,
            may_be_row: true,
        }
    }

    #[inline]
    pub(super) fn trace(&mut self, title: &str, blanked: Blanked, alphabet: &Alphabet) {
        self.bytes.clear();
        (self.has_term, self.is_prose, self.may_be_row) = (false, false, true);
        let mut rest = title;
        while let Some(first) = rest.chars().next() {
            let taken = if first.is_ascii_digit() {
                self.take_number(rest, blanked)
            } else if first.is_alphabetic() {
                self.take_word(rest, blanked, alphabet)
            } else {
                self.take_sign(&rest[..first.len_utf8()])
            };
            rest = &rest[taken.len()..];
        }
    }

    #[inline(always)]
    fn take_sign<'a>(&mut self, sign: &'a str) -> &'a str {
        if sign == "\n" {
            (self.is_prose, self.may_be_row) = (false, true);
        }
        sign.bytes().for_each(|byte| self.bytes.push(byte));
        sign
    }

    /// Takes the ID that goes on after this start of a text, if one does.
    #[inline(always)]
    fn take_id<'a>(&mut self, text: &'a str, start: &str, blanked: Blanked) -> Option<&'a str> {
        let id = match self.bytes.last() {
            _ if !self.ids.has_part(*text.as_bytes().get(start.len())?) => None,
            Some(b' '..=b'@' | b'[' | b'_') if self.is_prose => self.ids.find(text),
            None if blanked == Blanked::WordsAndNumbers => {
                let id = self.ids.alone(text)?;
                self.bytes.extend(self.ids.first_cells(text));
                Some(id)
            }
            _ => None,
        }?;
        self.has_term |= id.has_term;
        if id.has_term && blanked == Blanked::Numbers {
            self.bytes.extend_from_slice(id.text.as_bytes());
        } else {
            // In `mod 3Okx7`, the first digits follow a term as a count does.
            let may_count = self.has_term && blanked == Blanked::Numbers && start.len() <= 2;
            let digits = start
                .bytes()
                .filter(|byte| may_count && byte.is_ascii_digit());
            self.bytes.extend(digits);
            self.bytes.resize(self.bytes.len() + id.text.len(), STRAY);
        }
        Some(id.text)
    }

    #[inline(always)]
    fn take_number<'a>(&mut self, text: &'a str, blanked: Blanked) -> &'a str {
        let number = &text[..text.bytes().take_while(u8::is_ascii_digit).count()];
        if let Some(id) = self.take_id(text, number, blanked) {
            return id;
        }
        let largest = match blanked {
            Blanked::WordsAndNumbers if self.is_prose => LONGEST_SIDE,
            _ => LARGEST_COUNT,
        };
        if number.len() <= 2 && number.parse().is_ok_and(|value: usize| value <= largest) {
            self.bytes.extend(number.bytes());
            return number;
        }
        let start = self.bytes.len();
        let digits = number.bytes();
        (self.bytes).extend(digits.map(|digit| self.digits[usize::from(digit - b'0')]));
        let digits = &mut self.bytes[start..];
        if self.is_prose && digits.iter().filter(|&&digit| digit == STRAY).count() > 1 {
            digits.fill(STRAY);
            return number;
        }
        // Sorted, the digits keep only their counts. A row would end at the first stray.
        let stray = digits.iter().position(|&digit| digit == STRAY);
        let row_end = stray.filter(|_| self.may_be_row).map_or(0, |at| at + 1);
        self.may_be_row &= stray.is_none();
        let (row, rest) = digits.split_at_mut(row_end);
        row.sort_unstable();
        rest.sort_unstable();
        number
    }

    #[inline(always)]
    fn take_word<'a>(&mut self, text: &'a str, blanked: Blanked, alphabet: &Alphabet) -> &'a str {
        let small = self.small_word(text);
        if let Some(id) = self.take_id(text, small.map_or("", |(word, _)| word), blanked) {
            return id;
        }
        let (word, is_foreign) = small.unwrap_or_else(|| self.any_word(text, alphabet));
        let is_free = is_foreign && VALUES.get(word).is_none();
        let may_label_row = !self.is_prose && starts_like_row(word);
        let is_label = may_label_row || follows_key(&text[word.len()..]);
        if is_free && !is_label && blanked == Blanked::WordsAndNumbers {
            let is_cell = |&byte: &u8| byte.is_ascii() && self.foreign & bit(byte) == 0;
            if self.may_be_row {
                self.bytes.extend(word.bytes().take_while(is_cell));
            }
            let is_capitalised = word.starts_with(char::is_uppercase);
            (self.bytes).push(if is_capitalised { CAPITALISED } else { WORD });
        } else {
            self.bytes.extend_from_slice(word.as_bytes());
        }
        self.is_prose |= is_free && !may_label_row;
        self.may_be_row &= !is_free;
        word
    }

    /// As [`any_word`](Self::any_word), if it is ASCII and has small letters after its first.
    #[inline(always)]
    fn small_word<'a>(&mut self, text: &'a str) -> Option<(&'a str, bool)> {
        let mut letters = bit(text.as_bytes()[0]);
        let small = text.bytes().skip(1).take_while(u8::is_ascii_lowercase);
        let length = 1 + small.inspect(|&letter| letters |= bit(letter)).count();
        let (word, rest) = text.split_at_checked(length)?;
        if !word.is_ascii() || rest.starts_with(char::is_alphabetic) {
            return None;
        }
        self.has_term |= is_term(word);
        Some((word, (letters & self.foreign).count_ones() > 1))
    }

    /// The word at the start of a text, and whether it [has foreign letters](has_foreign_letters).
    #[inline(never)]
    fn any_word<'a>(&mut self, text: &'a str, alphabet: &Alphabet) -> (&'a str, bool) {
        let word = text
            .split(|c: char| !c.is_alphabetic())
            .next()
            .unwrap_or(text);
        self.has_term |= has_term(word);
        let is_foreign =
            self.foreign != 0 && has_foreign_letters(word, alphabet) && !word.contains(NAN);
        (word, is_foreign)
    }
}
