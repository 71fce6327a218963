//! The words that close a message, under the board that was pasted with it.
//!
//! ```text
//! Any ideas?      thanks      X = on, . = off      are such words
//! Level 2 (hard)!      and 001.                    may be a name, or a row
//! ```

use std::collections::BTreeSet;

use super::{Title, foreign};
use crate::error::Result;
use crate::notation::blocks::heading::keywords::has_keyword;
use crate::notation::cells::marks::has_foreign_letters;
use crate::notation::cells::{Alphabet, Dialect};
use crate::notation::flip;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::{Line, Source};
use crate::notation::vocabulary::{LEVELS, has_word, is_among};
use crate::notation::wiring::{is_edge, is_statement};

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
        let is_said = is_sentence && text.contains(char::is_lowercase)
            || has_word(text, COURTESIES)
            || text.starts_with("Sent from ");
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

/// Passes the rest of the input if this line [closes] a message, and says so.
pub(crate) fn skip(line: &Line, dialect: &Dialect, source: &mut Source<'_>) -> Result<bool> {
    let is_closing = closes(line, dialect, source);
    if is_closing {
        note_skipped(line, &mut source.notes);
        while source.next()?.is_some() {}
    }
    Ok(is_closing)
}

/// Whether this line, which has just been taken, starts the words that close a message. It is for
/// wirings and game IDs, where no row could be among them.
pub(crate) fn closes(line: &Line, dialect: &Dialect, source: &mut Source<'_>) -> bool {
    let alphabet = &dialect.alphabet;
    let means_nothing = |title: &Title| {
        let (line, text) = (&title.line, title.text());
        let is_wire = is_statement(line) || is_edge(line, alphabet);
        !(is_wire || has_keyword(line) || flip::holds_id(text) || flip::is_like_id(text))
            && foreign::refusal(title, alphabet).is_none()
            && title.is_prose(alphabet)
    };
    let title = Title::of(line.clone());
    !dialect.is_interactive
        && title.is_message(dialect)
        && means_nothing(&title)
        && ends_with(means_nothing, source)
}

pub(crate) fn note_skipped(first: &Line, notes: &mut Notes) {
    let message = "the words from here on were skipped, and set nothing; \
                   if they name a level, put its board under them";
    notes.add(Ambiguity::LastWords, || first.start(), message);
}

/// Whether the input ends within a few lines of such words. It waits for no line after another kind.
pub(crate) fn ends_with(are_words: impl Fn(&Title) -> bool, source: &mut Source<'_>) -> bool {
    source.peek(|source| {
        let mut lines = std::iter::from_fn(|| source.ahead()).enumerate();
        lines.all(|(before, line)| {
            before < MOST_LINES && (line.is_blank() || are_words(&Title::of(line)))
        })
    })
}
