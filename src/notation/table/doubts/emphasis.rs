//! Brackets or bold around single cells. They mean nothing, unless the board has no other way to
//! tell lit from dark.
//!
//! ```text
//! (o) (o)  o       | **O** | O |
//!  o   o  (o)      | O | **O** |
//! ```

use crate::error::Place;
use crate::notation::cells::Spelling;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::{Line, offset_in};

#[derive(Default)]
pub(crate) struct Emphasis {
    /// The first cell that has some.
    first: Option<Place>,
    has_bare_cell: bool,
}

impl Emphasis {
    pub(crate) fn add_row(&mut self, line: &Line, words: &[&str]) {
        for word in words {
            let (before, rest) = line.text.as_bytes().split_at(offset_in(&line.text, word));
            match (before.last(), rest.get(word.len())) {
                (
                    Some(b'(' | b'[' | b'{' | b'*' | b'_'),
                    Some(b')' | b']' | b'}' | b'*' | b'_'),
                ) => {
                    self.first.get_or_insert_with(|| line.place_of(word));
                }
                _ => self.has_bare_cell = true,
            }
        }
    }

    pub(crate) fn finish(self, spelling: &Spelling, notes: &mut Notes) {
        let has_one_state = spelling.seen.iter().flatten().count() == 1;
        if let Some(place) = self.first.filter(|_| self.has_bare_cell && has_one_state) {
            let message = "the marks around this cell were ignored, so all lamps are alike; \
                           write lit and dark in two symbols";
            notes.add(Ambiguity::TwoLitSymbols, || place, message);
        }
    }
}
