//! The words that close a message, under the board that was pasted with it.
//!
//! ```text
//! Any ideas?      thanks      X = on, . = off      are such words
//! Level 2 (hard)!      and 001.                    may be a name, or a row
//! ```

use std::collections::BTreeSet;

use super::Title;
use crate::notation::cells::marks::has_foreign_letters;
use crate::notation::cells::{Alphabet, Dialect};
use crate::notation::text::{Line, Source};
use crate::notation::vocabulary::{LEVELS, has_word, is_among};

const COURTESIES: &str = "thanks thank thx cheers regards please pls help";

/// So many different words are a sentence, even with no sign at their end.
const FEWEST_WORDS: usize = 5;

/// Lines of a message that are looked at.
const MOST_LINES: usize = 20;

impl Title {
    /// Whether it starts such words. Beside a matrix they may give the board, and where cells are
    /// words they may be a row.
    pub(crate) fn is_message(&self, dialect: &Dialect) -> bool {
        let text = self.text();
        let is_sentence = text.ends_with(['.', '?', '!'])
            || BTreeSet::from_iter(self.fields()).len() >= FEWEST_WORDS;
        let is_said =
            is_sentence && text.contains(char::is_lowercase) || has_word(text, COURTESIES);
        is_said
            && !dialect.has_vectors
            && dialect.alphabet.has_runs()
            && self.is_prose(&dialect.alphabet)
    }

    /// Whether it has words, and is no name of a level, no item, no key and no row among words.
    pub(crate) fn is_prose(&self, alphabet: &Alphabet) -> bool {
        let text = self.text();
        let is_level = self
            .fields()
            .next()
            .is_some_and(|first| is_among(first, LEVELS));
        let is_entry =
            text.starts_with("- ") || text.starts_with(char::is_lowercase) && text.contains(": ");
        let mut run = 0;
        let has_row = self.fields().any(|field| {
            let symbols = field.trim_end_matches(['?', '!']).chars();
            let are_cells = symbols.clone().all(|c| alphabet.symbol(c).is_some());
            run = if are_cells { run + symbols.count() } else { 0 };
            run > 2
        });
        self.has_word() && has_foreign_letters(text, alphabet) && !(is_level || is_entry || has_row)
    }
}

/// Whether the input ends within a few lines that have words.
pub(crate) fn has_only_words(alphabet: &Alphabet, source: &mut Source<'_>) -> bool {
    source.peek(|source| {
        let lines = Vec::from_iter(std::iter::from_fn(|| source.ahead()).take(MOST_LINES));
        let is_prose =
            |line: Line| line.is_blank() || Title { line, stray: 0..0 }.is_prose(alphabet);
        lines.len() < MOST_LINES && lines.into_iter().all(is_prose)
    })
}
