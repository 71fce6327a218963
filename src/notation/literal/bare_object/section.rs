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
use crate::notation::blocks::{Block, note_no_board};
use crate::notation::cells::SIZEABLE;
use crate::notation::literal::candidate::{self, Candidate, Confidence};
use crate::notation::literal::depth::{Depth, depth, flat_length};
use crate::notation::literal::level::is_setting;
use crate::notation::literal::parse::section::header;
pub(crate) use crate::notation::literal::parse::section::{header_beside, parse, within};
use crate::notation::literal::{Tree, Value, ignored};
use crate::notation::notes::Notes;
use crate::notation::settings::Scope;
use crate::notation::vocabulary::{LEVELS, Role, has_word, is_among, names_board, names_settings};

/// Its boards. With none, its lines are left to be read one by one, and its only note is that it
/// has none, if it `is_closed`.
pub(crate) fn read(
    tree: &Arc<Tree>,
    is_closed: bool,
    scope: &Scope,
    notes: &mut Notes,
) -> Result<Vec<Block>> {
    let mut own = notes.clone();
    let candidates = super::search(tree, scope, &mut own)?.candidates;
    let boards = Vec::from_iter(candidates.iter().filter(|own| is_board(own)));
    if boards.is_empty() && is_closed {
        note_boardless(tree.root(), notes);
    }
    if boards.is_empty() || boards.into_iter().any(is_several) || repeats_key(tree.root()) {
        return Ok(Vec::new());
    }
    *notes = own;
    ignored::note_comments(tree, &candidates, notes);
    candidate::choose(&candidates, tree, notes)
}

/// A list of rows is one under any key. A string must be long, or be called one and have rows.
fn is_board(candidate: &Candidate<'_>) -> bool {
    let Candidate {
        value,
        site,
        confidence,
    } = candidate;
    let dialect = &site.scope.dialect;
    let text = value.text();
    let is_called = names_board(&site.key) && site.role != Some(Role::Layout);
    let is_flat_board = |cells: usize| {
        // `#000000ff` is a colour.
        dialect.folds(cells) || is_called && cells > SIZEABLE && !text.starts_with("#0")
    };
    match depth(*value, false, dialect) {
        Depth::More => value.is_object(),
        Depth::Board if value.is_list() => *confidence == Confidence::Certain,
        Depth::Board => is_called || text.chars().count() > SIZEABLE,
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

/// Whether the key of a board comes twice, as in a list of levels with no headers.
fn repeats_key(section: Value<'_>) -> bool {
    let mut seen = HashSet::new();
    (section.keyed()).any(|(key, value)| {
        !value.is_bare() && names_board(&key.text()) && !seen.insert(key.text())
    })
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
