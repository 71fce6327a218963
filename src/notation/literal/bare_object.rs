//! A *bare object* has no brackets: a [section](super::parse::section) of TOML or INI, or a
//! row under some [columns](super::columns). It is read as the same level in JSON is, but since the
//! keys are other people's, its board may stand under any of them.

use std::sync::Arc;

use super::candidate::{self, Confidence};
use super::depth::{Depth, depth, flat_length};
use super::ignored;
use super::level::{is_label, is_setting};
use super::parse::section::header;
pub(crate) use super::parse::section::{header_beside, parse as parse_section};
use super::search::{Search, Site};
use super::tree::{Tree, Value};
use crate::error::Result;
use crate::notation::blocks::{Block, note_beside_board};
use crate::notation::cells::{Dialect, SIZEABLE};
use crate::notation::notes::Notes;
use crate::notation::settings::Scope;
use crate::notation::vocabulary::{Role, is_among, names_board};

/// What a header calls a level.
pub(crate) const NOUNS: &str = "level levels puzzle puzzles stage stages";

/// Its boards. With none, it gets no notes.
pub(crate) fn read(tree: Tree, scope: &Scope, notes: &mut Notes) -> Result<Vec<Block>> {
    let tree = Arc::new(tree);
    let object = tree.roots().next().expect("it is an object");
    let path = section(object).unwrap_or_default();
    let site = Site {
        key: path.into(),
        ..Site::root(Arc::new(scope.clone()), path.into())
    };
    let before = notes.clone();
    let mut search = Search::default();
    search.visit(object, site, notes)?;
    // A flat list may be one row, as under `row1`.
    if !search.candidates.iter().any(|candidate| {
        let least = match names_board(&candidate.site.key) {
            true => Confidence::Possible,
            false => Confidence::Likely,
        };
        candidate.confidence >= least
    }) {
        *notes = before;
        return Ok(Vec::new());
    }
    ignored::note_comments(&tree, &search.candidates, notes);
    candidate::choose(&search.candidates, &tree, notes)
}

/// What the header of a bare object calls it, if it is a section.
pub(crate) fn section(object: Value<'_>) -> Option<&str> {
    header(object.text_on()).filter(|_| object.is_bare() && !object.is_in_table())
}

/// That of `[Level 1]`. Each `[[level]]` is just one more.
pub(crate) fn name(object: Value<'_>) -> Option<&str> {
    section(object).filter(|_| !object.text_on().trim_start().starts_with("[["))
}

/// That of a header which says nothing else: `Level 7`, `levels.7`, `7`.
pub(crate) fn number(header: &str) -> Option<&str> {
    let noun = header.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_plain = noun.is_empty() || is_among(noun.trim_end_matches([' ', '.', '_', '-']), NOUNS);
    Some(&header[noun.len()..]).filter(|number| is_plain && (1..10).contains(&number.len()))
}

/// Whether an entry is a number of the kind that each level of a pack has its own of.
pub(crate) fn is_count(key: &str, value: &str) -> bool {
    let keys = "index number level seed moves presses steps difficulty stars score";
    is_among(key, keys) && value.parse::<u32>().is_ok()
}

/// The values of a bare object whose keys call them nothing else than a board.
fn unclaimed(object: Value<'_>) -> impl Iterator<Item = Value<'_>> {
    let is_free = |key: &str, value: &str| {
        !(is_setting(key) || is_label(key) || is_count(key, value)) && Role::of(key).is_none()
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
        _ => (["board", "grid"].into_iter())
            .find_map(|key| object.get(key).filter(|own| tables.contains(own))),
    }
}

/// Under a key such as `palette`, a section's only table is less likely a level than its neighbours.
pub(super) fn role(object: Value<'_>, board: Value<'_>) -> Option<Role> {
    let (key, _) = object.keyed().find(|&(_, value)| value == board)?;
    (section(object).is_some() && !names_board(&key.text())).then_some(Role::Layout)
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
