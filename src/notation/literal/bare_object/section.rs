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

use super::skipped;
use crate::error::Result;
use crate::notation::blocks::Block;
use crate::notation::cells::SIZEABLE;
use crate::notation::cells::marks::{has_even_rows, may_be_cells};
use crate::notation::literal::candidate::{self, Candidate, Confidence};
use crate::notation::literal::depth::{Depth, depth, flat_length};
use crate::notation::literal::doubts::comments;
use crate::notation::literal::level::is_setting;
use crate::notation::literal::parse::section::header;
pub(crate) use crate::notation::literal::parse::section::{header_beside, parse, within};
use crate::notation::literal::{Tree, Value};
use crate::notation::notes::Notes;
use crate::notation::settings::Scope;
use crate::notation::vocabulary::{BOARD_KEYS, LEVELS, Role, is_among, names_board};

/// Its boards. `None` if its lines are to be read one by one, as they are above a board of their
/// own unless it `is_closed`.
pub(crate) fn read(
    tree: &Arc<Tree>,
    is_closed: bool,
    scope: &Scope,
    notes: &mut Notes,
) -> Result<Option<Vec<Block>>> {
    let section = tree.root();
    if !section.is_object() {
        return Ok(None);
    }
    let mut own = notes.clone();
    let candidates = super::search(tree, scope, &mut own)?.candidates;
    let boards = Vec::from_iter(candidates.iter().filter(|own| is_board(own)));
    let is_title = boards.is_empty() && !is_closed;
    if is_title || boards.iter().copied().any(is_several) || has_several(section) {
        return Ok(None);
    }
    if boards.is_empty() {
        skipped::note(tree, scope, notes);
        return Ok(Some(Vec::new()));
    }
    *notes = own;
    comments::note(tree, &candidates, notes);
    candidate::choose(&candidates, tree, notes).map(Some)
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
    let is_called = names_board(&site.key) && site.role != Some(Role::Other);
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
        Depth::Row if value.is_list() && is_among(&site.key, BOARD_KEYS) => {
            *confidence > Confidence::Unlikely
        }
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
    (!names_board(&key.text())).then_some(Role::Other)
}

/// `#ffcc00`, or `#000000ff`.
pub(super) fn is_colour(text: &str) -> bool {
    let digits = text.strip_prefix('#').unwrap_or_default();
    matches!(digits.len(), 6 | 8) && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
}
