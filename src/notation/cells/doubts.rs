//! Cells that are read as the [`Alphabet`] says, but may have been meant otherwise.
//!
//! ```text
//! --lit ON      one word, or two symbols       --lit 1,2      a comma that is a lamp
//! --lit X       above a board of 1s alone      `11 ` `1 1`    blanks that may be holes
//! ```

use super::SIZEABLE;
use super::alphabet::{Alphabet, Cell, Mark, only_char};

impl Alphabet {
    /// Whether the symbols for one state may be [one word](may_be_word).
    pub(crate) fn may_have_words(&self) -> bool {
        matches!(self, Self::Chosen(both) if both.iter().any(|set| may_be_word(set)))
    }

    /// Whether a lamp is written as one letter of such a word.
    pub(crate) fn is_initial(&self, mark: &Mark<'_>) -> bool {
        match (self, mark.cell) {
            (Self::Chosen(both), Cell::Lamp(state)) => {
                only_char(mark.text).is_some_and(char::is_alphabetic)
                    && may_be_word(&both[usize::from(state)])
            }
            _ => false,
        }
    }

    /// Whether the symbols for one state have a comma between them, as `1,2` has.
    pub(crate) fn has_inner_comma(&self) -> bool {
        let is_list = |set: &String| set.trim_matches(',').contains(',');
        matches!(self, Self::Chosen(both) if both.iter().any(is_list))
    }

    /// Whether a symbol is the unnamed state against its plain meaning, as `1` is beside `--lit X`.
    /// Beside `--lit 0`, that is what the user wants.
    pub(crate) fn reverses(&self, symbol: char, state: u8) -> bool {
        const PLAIN: [&str; 2] = ["0.○□", "1#●■"];
        // A dark symbol is not chosen to look like the lit one, and `?` is one that was lost.
        let is_like =
            |lit: &str, likes: &str| likes.contains(symbol) && lit.contains(|c| self.claims(c));
        let is_stray =
            state == 0 && (symbol == '?' || is_like("xX", "×✕✗✖ХхΧχ") || is_like("●", "⬤⚫"));
        self.unnamed_state() == Some(state)
            && (is_stray || PLAIN[usize::from(1 - state)].contains(symbol))
            && !"0123456789.#"
                .chars()
                .chain(PLAIN[usize::from(state)].chars())
                .any(|c| self.claims(c))
    }

    /// Whether two rows are as long, but have room for a cell in other places, as those of a
    /// shape do whose holes are left blank.
    pub(crate) fn may_have_blank_holes(&self, one: &str, other: &str) -> bool {
        let differ = |(one, other)| (one == ' ') != (other == ' ');
        let has_run = |row| {
            self.words(row)
                .any(|word| word != "-1" && self.is_run(word))
        };
        let has_gap = |row: &str| {
            row.trim().contains("   ") && self.words(row).all(|word| only_char(word).is_some())
        };
        // A long row is not counted to its end beside each short one.
        one.chars().zip(other.chars()).any(differ)
            && one.chars().map(drop).eq(other.chars().map(drop))
            && (has_run(one) || has_run(other) || has_gap(one) && has_gap(other))
            && !self.may_have_words()
    }
}

/// Whether so many holes among so many cells could be the dark lamps of a board in `1`.
pub(crate) fn are_many_holes(holes: usize, cells: usize) -> bool {
    cells >= SIZEABLE && 5 * holes >= cells
}

/// Whether they are `ON` or an emoji with a skin tone, or repeat a character as `##` and `green` do.
fn may_be_word(symbols: &str) -> bool {
    let is_tone = |c| matches!(c, '\u{1f3fb}'..='\u{1f3ff}');
    symbols.eq_ignore_ascii_case("on")
        || symbols.ends_with(is_tone) && !symbols.starts_with(is_tone)
        || symbols.chars().any(|c| symbols.matches(c).count() > 1)
}
