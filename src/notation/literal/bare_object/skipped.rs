//! A section without a board is skipped. It gets a note if it may be a level with a slip, or speaks
//! of a setting.
//!
//! ```text
//! [Hall]            [game]                    [window]              no note
//! r1 = 110          # The edges wrap around   size = [800, 600]
//! r2 = 100
//! ```

use super::section::{header_of, is_colour, name};
use crate::notation::blocks::note_no_board;
use crate::notation::cells::marks::{has_even_rows, may_be_cells};
use crate::notation::cells::{Alphabet, SIZEABLE};
use crate::notation::flip;
use crate::notation::literal::doubts::ignored::{note_remark, note_settings};
use crate::notation::literal::{Tree, Value};
use crate::notation::notes::Notes;
use crate::notation::settings::Scope;
use crate::notation::vocabulary::{
    BOARD_KEYS, LEVELS, Role, has_word, is_among, names_level, names_settings, starts_like_row,
};

/// Fewer cells are a number.
const SHORTEST_ROW: usize = 3;

pub(super) fn note(tree: &Tree, scope: &Scope, notes: &mut Notes) {
    note_section(tree.root(), scope, notes);
    for comment in tree.comments() {
        let text = comment.trim_start_matches([' ', '\t', ';']);
        note_remark(text, || tree.text.place_of(comment), scope, &[], notes);
    }
}

fn note_section(section: Value<'_>, scope: &Scope, notes: &mut Notes) {
    let alphabet = &scope.dialect.alphabet;
    let header = header_of(section).unwrap_or_default();
    note_boardless(section, notes);
    note_remark(header, || section.place(), scope, &[], notes);
    if let Some(role) = Role::of(header) {
        role.note_ignored(|| section.place(), notes);
    }
    if has_row_per_key(section, alphabet) {
        note_no_board(|| section.place(), notes);
    }
    note_settings(section, false, notes);
    for (key, value) in section.keyed() {
        let may_be_board = !value.is_bare() && may_be_board(&key.text(), value, alphabet);
        match Role::of(&key.text()) {
            _ if value.is_bare() => note_section(value, scope, notes),
            Some(role) if value.is_list() || may_be_board => {
                role.note_ignored(|| value.place(), notes)
            }
            None if may_be_board => note_no_board(|| section.place(), notes),
            _ if value.text().contains(' ') => {
                note_remark(&value.text(), || value.place(), scope, &[], notes)
            }
            _ => {}
        }
    }
}

/// For a section without a board, if it is one of many: `[[level]]`, `[Level 2]`, `[levels.two]`.
pub(crate) fn note_boardless(section: Value<'_>, notes: &mut Notes) {
    let Some(header) = header_of(section).filter(|_| section.is_object()) else {
        return;
    };
    let (outer, own) = header.rsplit_once('.').unwrap_or(("", header));
    let is_level = match name(section) {
        None => has_word(own, LEVELS),
        Some(_) if own.contains(char::is_numeric) => has_word(header, LEVELS),
        Some(_) => is_among(outer, "levels puzzles stages") && !names_settings(own),
    };
    if is_level {
        note_no_board(|| section.place(), notes);
    }
}

/// Whether three values or more are rows of one width.
fn has_row_per_key(section: Value<'_>, alphabet: &Alphabet) -> bool {
    let width = |(_, value): (Value<'_>, Value<'_>)| alphabet.cells_in(&value.leaves().join(" "));
    let widths = Vec::from_iter(section.keyed().map(width));
    (widths.chunk_by(PartialEq::eq)).any(|rows| rows.len() > 2 && rows[0] >= Some(SHORTEST_ROW))
}

/// Whether a value has many cells, or a few under the key of a board or of a row.
fn may_be_board(key: &str, value: Value<'_>, alphabet: &Alphabet) -> bool {
    let text = value.leaves().concat();
    let is_called = is_among(key, BOARD_KEYS) || starts_like_row(key) || names_level(key);
    let is_row = alphabet.cells_in(&text) >= Some(SHORTEST_ROW)
        || !text.contains(char::is_lowercase) && may_be_cells(&text, SHORTEST_ROW);
    let has_rows = has_even_rows(&text) || value.items().nth(1).is_some_and(Value::is_text);
    let is_long = alphabet.cells_in(&text) >= Some(SIZEABLE)
        || has_rows && may_be_cells(&text, SIZEABLE)
        || value.items().all(|item| !item.is_list()) && alphabet.likeness(&text) >= SIZEABLE;
    !is_colour(&text) && (is_long || is_called && is_row) || flip::is_like_id(&text)
}
