//! A *bare object* has no brackets: a [section] of TOML or INI, or a
//! row under some [columns]. It is read as the same level in JSON is, but since the
//! keys are other people's, its board may stand under any of them.

mod columns;
pub(super) mod fields;
pub(crate) mod section;
pub(super) mod skipped;

use std::sync::Arc;

pub(crate) use self::columns::{Columns, Row};
use super::depth::{Depth, depth, flat_length};
use super::level::{is_label, is_setting};
use super::search::{Search, Site};
use super::tree::{Tree, Value};
use crate::error::Result;
use crate::notation::blocks::note_beside_board;
use crate::notation::cells::{Dialect, SIZEABLE};
use crate::notation::notes::Notes;
use crate::notation::settings::Scope;
use crate::notation::vocabulary::{OWN_KEYS, Role, is_counter};

/// The candidates in the one that a tree is.
fn search<'a>(tree: &'a Tree, scope: &Scope, notes: &mut Notes) -> Result<Search<'a>> {
    let path = section::header_of(tree.root()).unwrap_or_default();
    let site = Site {
        key: path.into(),
        ..Site::root(Arc::new(scope.clone()), path.into())
    };
    let mut search = Search::default();
    search.visit(tree.root(), site, notes).map(|()| search)
}

/// The values of a bare object whose keys call them nothing else than a board.
fn unclaimed(object: Value<'_>) -> impl Iterator<Item = Value<'_>> {
    let is_free = |key: &str, value: &str| {
        !(is_setting(key) || is_label(key) || is_counter(key, value)) && Role::of(key).is_none()
    };
    let entries = object.is_bare().then(|| object.keyed());
    (entries.into_iter().flatten())
        .filter_map(move |(key, value)| is_free(&key.text(), &value.text()).then_some(value))
}

/// Whether a value has rows, or will have once it is folded.
fn is_table(value: Value<'_>, dialect: &Dialect) -> bool {
    match depth(value, false, dialect) {
        Depth::Row => flat_length(value, dialect).is_some_and(|cells| dialect.folds(cells)),
        depth => depth == Depth::Board,
    }
}

fn holds_table(value: Value<'_>, dialect: &Dialect) -> bool {
    is_table(value, dialect) || value.items().any(|item| holds_table(item, dialect))
}

/// That of a row is in its column. That of a section is its `board`, its `grid`, or else its only
/// table; one that holds further levels has none.
pub(super) fn board<'a>(object: Value<'a>, dialect: &Dialect) -> Option<Value<'a>> {
    if object.is_in_table() {
        return object.keyed().map(|(_, board)| board).next();
    }
    let tables = Vec::from_iter(unclaimed(object).filter(|&value| holds_table(value, dialect)));
    match tables[..] {
        _ if !tables.iter().all(|&table| is_table(table, dialect)) => None,
        [only] => Some(only),
        _ => OWN_KEYS
            .into_iter()
            .find_map(|key| object.get(key).filter(|own| tables.contains(own))),
    }
}

/// For the tables beside a bare object's board.
pub(super) fn note_others(
    object: Value<'_>,
    board: Value<'_>,
    dialect: &Dialect,
    notes: &mut Notes,
) {
    let lamps = |table: Value<'_>| dialect.alphabet.likeness(&table.leaves().join(" "));
    let mut others =
        unclaimed(object).filter(|&other| other != board && holds_table(other, dialect));
    if let Some(other) = others.find(|&table| table.is_list() || lamps(table) >= SIZEABLE) {
        note_beside_board(|| other.place(), notes);
    }
}
