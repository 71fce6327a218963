//! The entries of one mapping in YAML, as far as they can be seen ahead.
//!
//! ```text
//! - name: One        an entry
//!   board: |         an entry,
//!     110            with the lines below it
//!     001
//! - name: Two        the end of the mapping
//! ```

mod scan;

use super::entry::{entry, holds_board, is_board_key, opens_block, without_comment};
use super::place::are_coordinates;
use crate::notation::blocks::heading::keywords::{is_item, item};
use crate::notation::blocks::one_liner::keyed;
use crate::notation::blocks::title::is_worded;
use crate::notation::cells::Alphabet;
use crate::notation::cells::marks::has_even_rows;
use crate::notation::text::Line;
use crate::notation::vocabulary::{Role, has_word, names_board, names_level};

pub(super) struct Entry {
    /// The comments and blank lines since the entry before.
    pub(super) above: Vec<Line>,
    pub(super) line: Line,
    /// Whether that is a name, a par or a setting.
    pub(super) has_keyword: bool,
    pub(super) below: Vec<Line>,
    /// The offset of the input after it.
    pub(super) end: u64,
}

#[derive(Default)]
pub(super) struct Mapping {
    pub(super) entries: Vec<Entry>,
    /// Whether it clearly ends after these. If not, a setting among them may be for a board below.
    pub(super) is_whole: bool,
    /// The number of the last line that was looked at.
    pub(super) seen: u64,
    /// A setting under its board that is left for the next one, though it looks like this one's.
    pub(super) late: Option<Line>,
    /// Whether keys follow its board, and a further line has shown its end.
    pub(super) has_tail: bool,
    /// Whether the next item or document has ended it. Rows would be its own.
    is_before_record: bool,
}

impl Mapping {
    /// Whether it has a name and no puzzle, and another record follows it.
    pub(super) fn is_named_record(&self) -> bool {
        let is_scalar = |entry: &Entry| entry.below.is_empty() && !entry.may_hold_puzzle();
        self.is_whole
            && self.is_before_record
            && self.entries.iter().all(is_scalar)
            && (self.entries.iter()).any(|entry| ["name", "title"].contains(&entry.key()))
    }
}

impl Entry {
    pub(super) fn key(&self) -> &str {
        entry(&self.line).map_or("", |(key, _)| key)
    }

    pub(super) fn value(&self) -> &str {
        entry(&self.line).map_or("", |(_, value)| without_comment(value))
    }

    /// About how many cells its value has in lists or in rows. Any digit counts, since the states
    /// may be given further down.
    pub(super) fn cells(&self, alphabet: &Alphabet) -> usize {
        let cells_in = |text: &str| -> Option<usize> {
            let words = alphabet.words(text).flat_map(|word| word.split('/'));
            let is_run = |word: &str| word.chars().all(|c| alphabet.symbol(c).is_some());
            let run =
                |word: &str| (is_run(word) || word.parse::<i64>().is_ok()).then_some(word.len());
            words
                .map(|word| alphabet.cells_in(word).or_else(|| run(word)))
                .sum()
        };
        let value = self.value();
        let own = match value.find(['[', '(', '{']) {
            // In `{made: 2024}` the digits are no list's.
            Some(list) if value[list..].contains(':') && !value.contains(['[', '/']) => None,
            Some(list) => {
                cells_in(&value[list..]).or(Some(value[list..].matches(char::is_numeric).count()))
            }
            None => cells_in(value).filter(|_| has_even_rows(value.trim_matches(['"', '\'']))),
        };
        let is_place = self.is_place();
        let below = self
            .below
            .iter()
            .filter(|_| !is_place)
            .map(|line| without_comment(item(line)));
        below.filter_map(cells_in).chain(own).sum()
    }

    /// Whether it has [coordinates](are_coordinates) below it, under a key that says nothing.
    pub(super) fn is_place(&self) -> bool {
        are_coordinates(&self.below) && !names_board(self.key()) && Role::of(self.key()).is_none()
    }

    /// Whether its value is a flat list of small numbers, which are no board and no lit lamps:
    /// `stars: [5, 8, 12]`, `cursor: [1, 0]`.
    pub(super) fn is_numbers(&self, alphabet: &Alphabet) -> bool {
        let list = (self.value().strip_prefix('[')).and_then(|list| list.strip_suffix(']'));
        let below = (self.below.iter()).map(|line| if is_item(line) { item(line) } else { "" });
        let own = list.into_iter().flat_map(|list| list.split(','));
        let items = own.map(str::trim).chain(below);
        // A longer number may be a row.
        let is_small =
            |item: &str| matches!(item.as_bytes(), [b'0'..=b'9'] | [b'1'..=b'9', b'0'..=b'9']);
        let is_pair = || items.clone().map(str::len).eq([1, 1]);
        let has_few_cells = || {
            let cells = items
                .clone()
                .filter(|item| alphabet.cells_in(item).is_some());
            2 * cells.count() < items.clone().count()
        };
        items.clone().all(is_small)
            && (is_pair() || has_few_cells())
            && Role::of_other_list(self.key()).is_none()
            && !has_word(self.key(), "on active lit start initial initially")
    }

    /// Whether its key calls it a board, and its value may be one.
    pub(super) fn is_called_board(&self, alphabet: &Alphabet) -> bool {
        if self.has_keyword {
            return false;
        }
        let has_rows =
            || !self.below.is_empty() || keyed(&self.line).is_some() || self.cells(alphabet) > 2;
        is_board_key(self.key())
            || (names_board(self.key()) || keyed(&self.line).is_some())
                && self.key().starts_with(char::is_lowercase)
                && Role::of(self.key()).is_none()
                && has_rows()
    }

    /// Whether it may be one board, under whatever key.
    pub(super) fn may_be_board(&self, alphabet: &Alphabet) -> bool {
        if self.has_keyword {
            return false;
        }
        let is_key = self.key().starts_with(char::is_lowercase) || is_item(&self.line);
        let has_rows = self
            .below
            .first()
            .is_some_and(|row| !row.text.contains('/'));
        holds_board(&self.line)
            || self.is_called_board(alphabet)
            || is_key && has_rows && self.cells(alphabet) > 1
    }

    /// Whether its line may hold one in any notation, as `id: 2x2:edb7,a` does.
    fn may_hold_puzzle(&self) -> bool {
        let is_odd = || !self.key().starts_with(char::is_lowercase) || names_level(self.key());
        !self.has_keyword && (is_odd() || self.value().contains([':', '/', '[', '{', '(', '=']))
    }

    /// Whether a deeper line may be a part of its value.
    fn may_go_on(&self, line: &Line) -> bool {
        let value = self.value();
        let is_open = opens_block(value) || value.starts_with(['[', '{']);
        let is_wrapped = is_worded(line) && entry(line).is_none();
        (is_open || is_wrapped) && !self.has_keyword
    }
}
