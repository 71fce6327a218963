//! Which [sections](super::super::parse::section) are levels, and what their headers say of them.
//! A file of settings has many a key with the word `board` or `grid` in it.
//!
//! ```text
//! [ui]                  no level        [Level 7]          one, named so
//! board = "wood.png"                    cells = 110/001
//! grid_size = 10
//! ```

use std::collections::HashSet;
use std::sync::Arc;

use crate::error::Result;
use crate::notation::blocks::title::{has_even_rows, may_be_cells};
use crate::notation::blocks::{Block, note_no_board};
use crate::notation::cells::{Alphabet, SIZEABLE};
use crate::notation::literal::candidate::{self, Candidate, Confidence};
use crate::notation::literal::depth::{Depth, depth, flat_length};
use crate::notation::literal::level::is_setting;
use crate::notation::literal::parse::section::header;
pub(crate) use crate::notation::literal::parse::section::{header_beside, parse, within};
use crate::notation::literal::{Tree, Value, ignored};
use crate::notation::notes::Notes;
use crate::notation::settings::Scope;
use crate::notation::vocabulary::{
    LEVELS, Role, has_word, is_among, names_board, names_level, names_settings, starts_like_row,
};

/// Keys that say no more than that their value is a board.
const BOARD_KEYS: &str = "board grid cells rows layout pattern data";

/// Its boards. `None` if its lines are to be read one by one, as they are above a board of their
/// own unless it `is_closed`.
pub(crate) fn read(
    tree: &Arc<Tree>,
    is_closed: bool,
    scope: &Scope,
    notes: &mut Notes,
) -> Result<Option<Vec<Block>>> {
    let section = tree.root();
    let mut own = notes.clone();
    let candidates = super::search(tree, scope, &mut own)?.candidates;
    let boards = Vec::from_iter(candidates.iter().filter(|own| is_board(own)));
    let is_title = boards.is_empty() && !(is_closed && section.is_object());
    if is_title || boards.iter().copied().any(is_several) || has_several(section) {
        return Ok(None);
    }
    if boards.is_empty() {
        note_skipped(section, scope, notes);
        return Ok(Some(Vec::new()));
    }
    *notes = own;
    ignored::note_comments(tree, &candidates, notes);
    candidate::choose(&candidates, tree, notes).map(Some)
}

/// For one without a board, whose entries may be settings, or a board with a slip.
fn note_skipped(section: Value<'_>, scope: &Scope, notes: &mut Notes) {
    note_boardless(section, notes);
    if let Some(role) = header_of(section).and_then(Role::of) {
        role.note_ignored(|| section.place(), notes);
    }
    ignored::note_settings(section, false, notes);
    for (key, value) in section.keyed() {
        let may_be_board = may_be_board(&key.text(), value, &scope.dialect.alphabet);
        match Role::of(&key.text()) {
            _ if value.is_bare() => note_skipped(value, scope, notes),
            Some(role) if value.is_list() || may_be_board => {
                role.note_ignored(|| value.place(), notes)
            }
            None if may_be_board => note_no_board(|| section.place(), notes),
            _ => {}
        }
    }
}

/// Whether a value has many cells, or a few under the key of a board or of a row.
fn may_be_board(key: &str, value: Value<'_>, alphabet: &Alphabet) -> bool {
    let leaves = value.leaves();
    let text = leaves.concat();
    let is_called = is_among(key, BOARD_KEYS) || starts_like_row(key) || names_level(key);
    let has_symbols = !text.contains(char::is_lowercase) && may_be_cells(&text, 3);
    let is_even = leaves.iter().all(|leaf| leaf.len() == leaves[0].len());
    let is_long = is_even && alphabet.likeness(&text) >= SIZEABLE
        || has_even_rows(&text) && may_be_cells(&text, SIZEABLE);
    !is_colour(&text)
        && (is_long || is_called && (has_symbols || alphabet.cells_in(&text) > Some(2)))
}

/// `#ffcc00`, or `#000000ff`.
fn is_colour(text: &str) -> bool {
    let digits = text.strip_prefix('#').unwrap_or_default();
    matches!(digits.len(), 6 | 8) && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Under a key that does not call it one, a list must have symbols or no fault, and a string must be
/// long and without a fault.
fn is_board(candidate: &Candidate<'_>) -> bool {
    let Candidate {
        value,
        site,
        confidence,
    } = candidate;
    let dialect = &site.scope.dialect;
    let text = value.text();
    let is_called = names_board(&site.key) && site.role != Some(Role::Layout);
    let is_flat_board =
        |cells: usize| dialect.folds(cells) || is_called && cells > SIZEABLE && !is_colour(&text);
    match depth(*value, false, dialect) {
        Depth::More => value.is_object(),
        Depth::Board if !is_called => {
            let is_clear = *confidence == Confidence::Certain && value.is_list()
                || text.chars().count() > SIZEABLE;
            let has_only_symbols =
                || value.is_list() && value.leaves().iter().all(|leaf| leaf.len() == 1);
            is_clear && (has_only_symbols() || candidate.block(&mut Notes::default()).is_ok())
        }
        Depth::Board => *confidence > Confidence::Unlikely,
        Depth::Row if value.is_list() && site.key == "board" => true,
        // In whatever symbols.
        _ if has_even_rows(&text) => is_called && may_be_cells(&text, SIZEABLE),
        _ => flat_length(*value, dialect).is_some_and(is_flat_board),
    }
}

/// Whether a string has a board on each line, or a blank line between boards.
fn is_several(board: &Candidate<'_>) -> bool {
    let text = board.value.text();
    let is_no_row =
        |line: &str| line.trim().is_empty() || line.trim_matches([' ', '\t', '/']).contains('/');
    text.trim().contains('\n') && text.trim().lines().any(is_no_row)
}

/// Whether the key of a board comes twice in it, or again in a section within it.
fn has_several(section: Value<'_>) -> bool {
    let mut seen = HashSet::new();
    let is_repeat = |(key, value): (Value<'_>, Value<'_>)| {
        !value.is_bare() && names_board(&key.text()) && !seen.insert(key.text().into_owned())
    };
    let is_level = |value: Value<'_>| {
        value.is_bare() && value.get("board").is_some_and(|board| !board.is_bare())
    };
    section.keyed().any(is_repeat) || is_level(section) && super::unclaimed(section).any(is_level)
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

/// Whether it gives settings to the sections within it.
pub(crate) fn has_heirs(section: Value<'_>) -> bool {
    section.keyed().any(|(key, _)| is_setting(&key.text())) && section.items().any(Value::is_bare)
}

/// What stands between the brackets above an object, if it is a section.
pub(crate) fn header_of(object: Value<'_>) -> Option<&str> {
    (object.is_bare() && !object.is_in_table()).then(|| header(object.text_on()))?
}

/// That of `[Level 1]`. Each `[[level]]` is just one more.
pub(crate) fn name(object: Value<'_>) -> Option<&str> {
    header_of(object).filter(|_| !object.text_on().trim_start().starts_with("[["))
}

/// That of a header which says nothing else: `Level 7`, `levels.7`, `7`.
pub(crate) fn number(header: &str) -> Option<&str> {
    let noun = header.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_plain = noun.is_empty() || is_among(noun.trim_end_matches([' ', '.', '_', '-']), LEVELS);
    Some(&header[noun.len()..]).filter(|number| is_plain && (1..10).contains(&number.len()))
}

/// Under a key such as `palette`, a section's only table is less likely a level than its neighbours.
pub(crate) fn role(object: Value<'_>, board: Value<'_>) -> Option<Role> {
    header_of(object)?;
    let (key, _) = object.keyed().find(|&(_, value)| value == board)?;
    (!names_board(&key.text())).then_some(Role::Layout)
}
