//! The objects within a level's other keys. They are ignored, but may hold what was meant for it.
//!
//! ```text
//! "params": {"rule": "king"}                        a setting
//! "properties": [{"name": "wrap", "value": true}]   one as a map editor writes it
//! "tiles": [{"row": 2, "col": 2, "locked": true}]   a broken button
//! "victory": {"pattern": [[1, 0], [0, 1]]}          a goal
//! "bonus": [{"board": [[1, 0], [0, 1]]}]            another level
//! ```

use super::ignored::{drawn_setting, note_pair};
use crate::notation::blocks::note_beside_board;
use crate::notation::literal::depth::{Depth, depth};
use crate::notation::literal::level::{is_setting, is_wiring, stated_role};
use crate::notation::literal::tree::Value;
use crate::notation::notes::Notes;
use crate::notation::settings::Scope;
use crate::notation::vocabulary::{
    Role, is_among, is_own_key, keyed_setting, names_aim, names_aside, names_obstacles, note_unset,
};
use crate::remedy::Setting;

/// In bytes. A key is read again for each item under it, and a longer one is no word.
const LONGEST_KEY: usize = 100;

/// For a level with this board, which the search does not look into.
pub(crate) fn note(level: Value<'_>, board: Value<'_>, scope: &Scope, notes: &mut Notes) {
    let is_read = |key: &str| is_setting(key) || is_among(key, "buttons") && is_wiring(level);
    for (key, value) in level.keyed() {
        if value != board && holds_more(value) && !is_read(&key.text()) {
            visit_entry(&key.text(), value, scope, notes);
        }
    }
}

/// Whether a value is an object, or a list of something else than numbers.
fn holds_more(value: Value<'_>) -> bool {
    value.is_list() && value.items().any(|item| !item.is_word() || item.is_key())
}

fn visit_entry(key: &str, value: Value<'_>, scope: &Scope, notes: &mut Notes) {
    if key.len() <= LONGEST_KEY && !names_aside(key) && Role::of(key) != Some(Role::Answer) {
        visit(key, value, scope, notes);
    }
}

/// For a list or an object, with the last key above it.
fn visit(key: &str, value: Value<'_>, scope: &Scope, notes: &mut Notes) {
    if value.is_object() {
        note_record(value, scope, notes);
        note_settings(value, scope, notes);
        note_table(key, value, scope, notes);
    } else {
        note_pair(value, notes);
    }
    for (own, item) in value.entries().filter(|&(_, item)| holds_more(item)) {
        match own {
            Some(own) => visit_entry(&own.text(), item, scope, notes),
            None => visit(key, item, scope, notes),
        }
    }
}

/// Only our own keys count here, since others may mean anything so far from the board.
fn note_settings(object: Value<'_>, scope: &Scope, notes: &mut Notes) {
    for (key, value) in object.keyed().filter(|(key, _)| is_setting(&key.text())) {
        let setting =
            keyed_setting(&key.text(), &value.text()).or_else(|| drawn_setting(key, value));
        if let Some(setting) = setting.filter(|&setting| !scope.settings.has(setting)) {
            note_unset(setting, || key.place(), notes);
        }
    }
}

fn note_table(key: &str, object: Value<'_>, scope: &Scope, notes: &mut Notes) {
    let is_table = |value| depth(value, false, &scope.dialect) == Depth::Board;
    let Some((own, table)) = object.keyed().find(|&(_, value)| is_table(value)) else {
        return;
    };
    match stated_role(object, key).or(names_aim(key).then_some(Role::Goal)) {
        Some(Role::Goal) if scope.settings.has(Setting::Goal) => {}
        Some(role) => role.note_ignored(|| table.place(), notes),
        None if is_own_key(&own.text()) => note_beside_board(|| table.place(), notes),
        None => {}
    }
}

/// For an object without a board that stands for one setting, or for one cell.
pub(crate) fn note_record(object: Value<'_>, scope: &Scope, notes: &mut Notes) {
    let under = |keys| {
        let is_it = |key: Value<'_>| is_among(key.text().trim_start_matches('_'), keys);
        object
            .keyed()
            .find_map(|(key, value)| is_it(key).then_some(value))
    };
    let property = || {
        keyed_setting(
            &under("name key identifier")?.text(),
            &under("value")?.text(),
        )
    };
    let has_place = |rows, cols| {
        let is_small = |keys| under(keys).is_some_and(|number| number.source().len() == 1);
        is_small(rows) && is_small(cols)
    };
    let is_locked = |(key, value): (Value<'_>, Value<'_>)| {
        is_among(value.source(), "true")
            && (names_obstacles(&key.text()) || is_among(&key.text(), "broken"))
    };
    let is_wall =
        || under("type kind").is_some_and(|kind| is_among(kind.source(), "wall hole blocked"));
    // With `x` and `y`, what is locked may be the level itself, on a map of them all.
    let is_barred_cell = || {
        has_place("row r", "col column c") && object.keyed().any(is_locked)
            || has_place("row r y", "col column c x") && is_wall()
    };
    let setting = property().or_else(|| is_barred_cell().then_some(Setting::Broken));
    if let Some(setting) = setting.filter(|&setting| !scope.settings.has(setting)) {
        note_unset(setting, || object.place(), notes);
    }
}
