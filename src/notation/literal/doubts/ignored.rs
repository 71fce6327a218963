//! Other keys than ours are ignored. Those that were hardly meant to be get a note.
//!
//! ```text
//! "torus": true      "options": {"rule": "king"}      "target": [[1, 0]]      "holes": [[1, 1]]
//! ```

use std::cell::LazyCell;
use std::collections::HashSet;

use crate::error::Place;
use crate::notation::blocks::{note_reference, note_unmatched};
use crate::notation::cells::SIZEABLE;
use crate::notation::cells::marks::has_only_common_cells;
use crate::notation::literal::candidate::{Candidate, Confidence};
use crate::notation::literal::depth::{Depth, depth};
use crate::notation::literal::level::{is_label, is_setting, is_wiring};
use crate::notation::literal::tree::Value;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::{DECLARABLE, Scope};
use crate::notation::vocabulary::{
    Role, conventions_matter, has_word, is_among, is_by_columns, is_other_rule, is_own_key,
    keyed_setting, mentioned_setting, names_board, names_goal_state, names_level, names_obstacles,
    names_settings, names_start, note_by_columns, note_conventions, note_unset, reset_setting,
    setting_in_comment,
};
use crate::remedy::Setting;

/// For the keys of an object that set nothing. Those of our settings do if it `has_board`.
pub(crate) fn note_settings(object: Value<'_>, has_board: bool, notes: &mut Notes) {
    note_keys(object, has_board, notes);
    note_groups(object, has_board, notes);
    if has_board {
        note_repeats(object, notes);
        note_variables(object, notes);
        note_split_value(object, notes);
    }
}

/// Games write `"size": [4, 3]` with the width first as often as not. Rows would show which it is.
fn note_side_order(object: Value<'_>, boards: &[Candidate<'_>], notes: &mut Notes) {
    let is_folded = |board: &Candidate<'_>| {
        let scope = &board.site.scope;
        board.confidence == Confidence::Certain
            && depth(board.value, false, &scope.dialect) == Depth::Row
            && !scope.is_given(Setting::Size)
    };
    if let Some(size) = object
        .get("size")
        .filter(|size| size.is_list() && !size.is_object())
        && matches!(&size.leaves()[..], [rows, cols] if rows != cols)
        && boards.iter().any(is_folded)
    {
        let message = "these numbers were read as the rows and then the columns; \
                       write them in that order, as in \"3x4\"";
        notes.add(Ambiguity::Transposed, || size.place(), message);
    }
}

/// JavaScript's `{...defaults, board}` and `{wrap, board}` take settings from elsewhere.
fn note_variables(object: Value<'_>, notes: &mut Notes) {
    let is_variable = |(key, item): &(Option<Value<'_>>, Value<'_>)| {
        let name = item.text();
        let is_spread = name.starts_with("...") && name.contains(char::is_alphabetic);
        let is_shorthand = key.is_none() && is_setting(&name) && !is_among(&name, "size");
        item.is_word() && (is_spread || is_shorthand)
    };
    if let Some((_, variable)) = object.entries().find(is_variable) {
        note_reference(|| variable.place(), notes);
    }
}

/// Python's `pprint` wraps a long value into several strings.
fn note_split_value(object: Value<'_>, notes: &mut Notes) {
    let mut is_read = false;
    for (key, value) in object.entries() {
        match key {
            Some(key) => is_read = is_setting(&key.text()) || names_board(&key.text()),
            None if is_read && value.is_joined() => {
                let message = "this string was not joined to the one before it; write them as one";
                return notes.add(Ambiguity::Wrapped, || value.place(), message);
            }
            None => {}
        }
    }
}

/// For the `lamps` of an object around these boards. A wiring takes only its own.
pub(crate) fn note_lamps(object: Value<'_>, boards: &[Candidate<'_>], notes: &mut Notes) {
    let lacks_them =
        |board: &Candidate<'_>| board.value.is_object() && board.value.get("lamps").is_none();
    if let Some(lamps) = object.get("lamps").filter(|lamps| lamps.is_list())
        && boards.iter().any(lacks_them)
    {
        let message = "this list was ignored; give it within each wiring";
        notes.add(Ambiguity::IgnoredKey, || lamps.place(), message);
    }
}

/// For `"locked": [4]` beside a `grid`. A list that may be a board gets its note when they are
/// chosen.
pub(crate) fn note_places(object: Value<'_>, lists: &[Candidate<'_>], notes: &mut Notes) {
    if !object.keyed().any(|(key, _)| names_board(&key.text())) {
        return;
    }
    let board_keys: LazyCell<HashSet<&str>, _> = LazyCell::new(|| {
        let boards = lists
            .iter()
            .filter(|list| list.confidence == Confidence::Certain);
        boards.map(|board| &*board.site.key).collect()
    });
    for (key, value) in object.keyed() {
        if names_obstacles(&key.text()) && !board_keys.contains(&*key.text()) {
            note_list(key, value, notes);
        }
    }
}

/// Most readers of JSON take the last of two equal keys.
fn note_repeats(object: Value<'_>, notes: &mut Notes) {
    let is_read =
        |key: &Value<'_>| is_setting(&key.text()) || is_among(&key.text(), "lit lamps buttons par");
    let mut keys = object.keyed().map(|(key, _)| key).filter(is_read);
    let mut seen = HashSet::new();
    if let Some(key) = keys.find(|key| !seen.insert(key.text().to_ascii_lowercase())) {
        let message = "this key comes twice, and only the first was read; keep one";
        notes.add(Ambiguity::IgnoredKey, || key.place(), message);
    }
    if let Some(rule) = object.get("rule")
        && object.get("stencil").is_some()
        && is_other_rule(&rule.text())
    {
        let message = "the stencil beside this rule was read in its place; keep one";
        notes.add(Ambiguity::IgnoredKey, || rule.place(), message);
    }
}

/// For a list such as `["rule", "king"]` or `["--rule", "king"]`.
pub(crate) fn note_pair(list: Value<'_>, notes: &mut Notes) {
    let mut items = list.items();
    if let (Some(key), Some(value), None) = (items.next(), items.next(), items.next())
        && key.is_text()
        && let name = key.source().trim_start_matches('-')
        && is_setting(name)
        && let Some(setting) = keyed_setting(name, &value.text())
    {
        note_unset(setting, || key.place(), notes);
    }
}

/// For the header of a table of levels, such as `["name", "board", "wrap"]`.
pub(crate) fn note_header(list: Value<'_>, notes: &mut Notes) {
    let mut keys = list.items().take_while(|item| item.is_text());
    if keys.clone().any(|key| is_own_key(key.source()))
        && let Some(key) = keys.find(|key| is_setting(key.source()))
    {
        let message = "this column was not applied; write each level as an object, or all as CSV";
        notes.add(Ambiguity::Setting, || key.place(), message);
    }
}

/// For the objects that gather settings. In these a game's own keys count too, and in
/// [others](super::nested) only ours.
fn note_groups(object: Value<'_>, is_deep: bool, notes: &mut Notes) {
    for (key, value) in object.keyed() {
        if names_settings(&key.text()) || is_among(&key.text(), "legend symbols key") {
            note_options(value, notes);
        }
        if is_deep && value.is_object() {
            note_groups(value, is_deep, notes);
        }
    }
}

/// The setting to which a key gives rows or cells. A goal such as `[3, 4]` is a place.
pub(crate) fn drawn_setting(key: Value<'_>, value: Value<'_>) -> Option<Setting> {
    let is_row = |row: Value<'_>| row.is_list() || row.is_text();
    let is_drawn = !value.is_call() && !value.is_object() && value.items().any(is_row)
        || value.text().contains('/');
    let settings = [Setting::Goal, Setting::Broken, Setting::Stencil];
    (settings.into_iter()).find(|setting| is_drawn && is_among(&key.text(), setting.key()))
}

fn note_keys(object: Value<'_>, has_board: bool, notes: &mut Notes) {
    let is_wiring = LazyCell::new(|| is_wiring(object));
    let wraps = || has_board && object.get("wrap").is_some_and(|wrap| wrap.text() == "true");
    for (key, value) in object.keyed() {
        // A list of one is as good as its item, and a list of tags as any of them.
        let is_tag = |item: &Value<'_>| {
            value.items().nth(1).is_none()
                || item.is_text() && is_among(&key.text(), "flags tags modifiers options rules")
        };
        let mut texts = value.items().take_while(is_tag).chain([value]);
        let setting = texts.find_map(|text| keyed_setting(&key.text(), &text.text()));
        let setting = setting.or_else(|| drawn_setting(key, value));
        let is_applied =
            || has_board && is_setting(&key.text()) || is_among(&key.text(), "lit") && *is_wiring;
        let is_repeat = |setting| match setting {
            Setting::Wrap => value.is_text() && wraps(),
            Setting::States => has_board && agrees_with_states(object, key, value),
            _ => false,
        };
        if let Some(setting) = setting.filter(|&setting| !is_applied() && !is_repeat(setting)) {
            note_unset(setting, || key.place(), notes);
        }
    }
}

/// Whether a palette, a count or a `maxValue` says no more than the `states` beside it.
fn agrees_with_states(object: Value<'_>, key: Value<'_>, value: Value<'_>) -> bool {
    let count = |value: Value<'_>| {
        let names = || value.leaves().join(",").split(',').count();
        value.text().parse().unwrap_or_else(|_| names())
    };
    let stated = count(value) + usize::from(key.text().starts_with("max"));
    object.get("states").map(count) == Some(stated)
}

fn note_options(options: Value<'_>, notes: &mut Notes) {
    note_keys(options, false, notes);
    for (key, value) in options.keyed() {
        note_list(key, value, notes);
        // A legend may have the symbol for its key.
        if keyed_setting(&value.text(), &key.text()) == Some(Setting::Lit) {
            note_unset(Setting::Lit, || key.place(), notes);
        }
        if is_among(&key.text(), "stencil") {
            Role::Other.note_ignored(|| key.place(), notes);
        }
    }
}

/// Beside a level's board.
pub(crate) fn note_lists(level: Value<'_>, board: Option<Value<'_>>, notes: &mut Notes) {
    let is_boards = |key: Value<'_>| is_among(&key.text(), "board boards levels puzzles stages");
    let mut boards = level.keyed().filter(|&(key, value)| {
        key.text() == "board"
            || is_boards(key) && value.is_list()
            || key.text().starts_with("board") && value.items().any(Value::is_list)
            || names_level(&key.text()) && value.is_list()
            || value.get("board").is_some() && !is_setting(&key.text())
    });
    if let Some((key, _)) = boards.nth(1) {
        let message =
            "only the first 'board' of this object was read; give each level an object of its own";
        notes.add(Ambiguity::IgnoredCells, || key.place(), message);
    }
    let is_wiring = is_wiring(level);
    let labels = level
        .get("lights")
        .or_else(|| level.get("lamps").filter(|_| !is_wiring));
    if let Some((labels, board)) = labels.zip(board)
        && labels != board
        && let states @ 2.. = board.items().count()
        && labels.items().filter(|label| label.is_text()).count() == states
    {
        note_unmatched(|| labels.place(), notes);
    }
    // `"board": 1` numbers a level whose cells stand under `grid`.
    let is_numbered = board.is_some_and(|board| !has_cells(board) && !board.is_text());
    let cells = LazyCell::new(|| board.map(Value::leaves));
    for (key, value) in level.keyed().filter(|&(_, value)| Some(value) != board) {
        if !(is_setting(&key.text()) || is_among(&key.text(), "buttons") && is_wiring) {
            note_list(key, value, notes);
        }
        let is_grid = is_numbered && key.text() == "grid" && has_cells(value);
        if (is_start(key, value) || is_grid) && !is_wiring && *cells != Some(value.leaves()) {
            let message =
                "this list was ignored; if play starts from it, write its rows as 'board'";
            notes.add(Ambiguity::IgnoredKey, || value.place(), message);
        }
    }
}

/// `"initialState": [[1, 0], [0, 0]]` or `"lit": [3]`, but not a cursor's `"start": [0, 0]`.
fn is_start(key: Value<'_>, value: Value<'_>) -> bool {
    let key = key.text();
    !value.is_object()
        && ((names_start(&key) || is_among(&key, "state")) && has_cells(value)
            || (is_among(&key, "lit lights active scramble") || names_lit_start(&key))
                && has_places(value)
            || is_among(&key, "on") && value.items().any(Value::is_list))
}

/// `initialOn`, `startLit`, `litCells`.
fn names_lit_start(key: &str) -> bool {
    // `onStart` is an event.
    let is_lit = key.ends_with("On") || key.ends_with("_on") || has_word(key, "lit");
    is_lit
        && !has_word(key, "color colour")
        && has_word(key, "initial initially start starting cells tiles lights")
}

fn has_cells(value: Value<'_>) -> bool {
    let text = value.text();
    let is_row = |item: Value<'_>| item.is_list() || item.is_text();
    value.items().nth(2).is_some()
        || value.items().any(is_row)
        || text.contains('/') && has_only_common_cells(&text)
}

/// Its items are numbers, pairs, or squares such as `A1`.
fn has_places(value: Value<'_>) -> bool {
    let is_place = |first: &String| {
        let row = first.strip_prefix(char::is_alphabetic).unwrap_or(first);
        row.parse::<u8>().is_ok()
    };
    value.is_list() && value.leaves().first().is_some_and(is_place)
}

fn note_list(key: Value<'_>, value: Value<'_>, notes: &mut Notes) {
    let text = value.text();
    let is_written_in = |symbols: &str| text.chars().all(|c| symbols.contains(c));
    let is_flat =
        value.is_text() && text.len() >= SIZEABLE && (is_written_in("01") || is_written_in("#."));
    let is_list = value.items().next().is_some() || text.contains('/') || is_flat;
    // A picture may also be a file's name.
    let picture = || {
        let is_picture = is_among(&key.text(), "image picture reference match clue");
        (is_picture && has_cells(value) && has_only_common_cells(&value.leaves().concat()))
            .then_some(Role::Goal)
    };
    if is_list && let Some(role) = Role::of_other_list(&key.text()).or_else(picture) {
        role.note_ignored(|| value.place(), notes);
    }
}

/// For an item that is no board, such as the second of `Level("One", Rule.KING, rows)`.
pub(crate) fn note_argument(value: Value<'_>, scope: &Scope, notes: &mut Notes) {
    let text = value.text();
    let rule = text
        .rsplit(['.', ':'])
        .next()
        .filter(|name| value.is_word() || !name.contains(char::is_uppercase));
    if rule.is_some_and(is_other_rule) && !scope.settings.has(Setting::Rule) {
        note_unset(Setting::Rule, || value.place(), notes);
    } else if let Some(setting) = variant_setting(value).filter(|&own| !scope.settings.has(own)) {
        note_unset(setting, || value.place(), notes);
    }
}

/// That of an enumeration's value, such as `Topology.TORUS` or `Goal::AllOn`.
fn variant_setting(value: Value<'_>) -> Option<Setting> {
    let name = Some(value.source())
        .filter(|name| value.is_word() && name.starts_with(char::is_uppercase))?;
    let (kind, variant) = name.rsplit_once(['.', ':'])?;
    keyed_setting(kind, variant)
}

/// For what an object says of these boards of its own, as in its title or its description.
pub(crate) fn note_beside(object: Value<'_>, boards: &[Candidate<'_>], notes: &mut Notes) {
    let scope = &boards[0].site.scope;
    note_side_order(object, boards, notes);
    note_resets(object, boards, notes);
    let counted = scope_with_broken(boards);
    if conventions_matter(counted) {
        for (key, value) in object.keyed().filter(|(key, _)| !is_label(&key.text())) {
            let text = format!("{}: {}", key.text(), value.text());
            note_conventions(&text, counted, || key.place(), notes);
        }
    }
    if let Some((key, _)) = object
        .keyed()
        .find(|&(key, value)| orders_by_columns(key, value))
    {
        note_by_columns(|| key.place(), notes);
    }
    let is_target = |(key, value): &(Value<'_>, Value<'_>)| {
        !value.is_list() && !is_setting(&key.text()) && names_goal_state(&key.text())
    };
    for (_, target) in object.keyed().filter(is_target) {
        let text = format!("target: {}", target.text());
        note_remark(&text, || target.place(), scope, boards, notes);
    }
    let palette = ["colors", "colours", "cycle"]
        .iter()
        .find_map(|key| object.get(key));
    if let Some(palette) = palette.filter(|palette| palette.is_list() && !palette.is_object()) {
        let text = format!("colors: {}", palette.leaves().join(", "));
        if mentioned_setting(&text) == Some(Setting::States) {
            note_remark(&text, || palette.place(), scope, boards, notes);
        }
    }
    for (key, value) in object.keyed().flat_map(prose) {
        // A hint may well speak of diagonals, or of a step on the way.
        let is_of_game = || match setting_in_comment(&value.text(), &scope.dialect.alphabet) {
            Some(Setting::Goal) => !has_word(
                &value.text(),
                "first then corner corners row column edge edges",
            ),
            Some(Setting::Wrap) => has_word(&value.text(), "edges torus"),
            _ => false,
        };
        let is_no_remark = is_setting(&key.text())
            || is_among(&key.text(), "name")
            || is_among(&key.text(), "hint tip") && !is_of_game();
        if !is_no_remark && may_speak(&value.text()) {
            note_remark(&value.text(), || value.place(), scope, boards, notes);
        }
    }
}

/// Whether a string has several words, or options such as `wrap=true`. A link or a hash has none.
fn may_speak(text: &str) -> bool {
    text.contains(' ')
        || text.starts_with('{')
        || text.split_once('=').is_some_and(|(key, _)| is_setting(key))
}

/// The string of an entry, or those in a list of instructions or under `meta`, each with its key.
fn prose<'a>((key, value): (Value<'a>, Value<'a>)) -> impl Iterator<Item = (Value<'a>, Value<'a>)> {
    let keys = "meta metadata info about description instructions rules notes help";
    let is_gathered = value.is_list() && is_among(&key.text(), keys);
    let inner = is_gathered.then(|| value.entries()).into_iter().flatten();
    (inner.map(move |(own, item)| (own.unwrap_or(key), item)))
        .chain([(key, value)])
        .filter(|(_, value)| value.is_text())
}

/// `"order": "column-major"`, numpy's `"order": "F"`, `"columnMajor": true`.
fn orders_by_columns(key: Value<'_>, value: Value<'_>) -> bool {
    match value.is_text() {
        true => {
            has_word(&key.text(), "order layout storage")
                && (is_by_columns(&value.text()) || value.text() == "F")
        }
        false => is_among(value.source(), "true") && is_by_columns(&key.text()),
    }
}

/// That of the first board with broken buttons, or else of the first of all.
pub(super) fn scope_with_broken<'a>(boards: &'a [Candidate<'_>]) -> &'a Scope {
    let has_broken = |board: &&Candidate<'_>| board.site.scope.settings.departs(Setting::Broken);
    &boards
        .iter()
        .find(has_broken)
        .unwrap_or(&boards[0])
        .site
        .scope
}

/// `"torus": false`, where a setting from further out says otherwise.
fn note_resets(object: Value<'_>, boards: &[Candidate<'_>], notes: &mut Notes) {
    let settings = &boards[0].site.scope.settings;
    let is_inherited =
        |setting: Setting| settings.departs(setting) && object.get(setting.key()).is_none();
    for setting in DECLARABLE
        .into_iter()
        .filter(|&setting| is_inherited(setting))
    {
        let resets = |(key, value): &(Value<'_>, Value<'_>)| {
            let text = format!("{}: {}", key.text(), value.text());
            !is_label(&key.text()) && reset_setting(&text) == Some(setting)
        };
        if let Some((key, _)) = object.keyed().find(resets) {
            note_unset(setting, || key.place(), notes);
        }
    }
}

/// For a text that speaks of a setting which is not in force, and which none of these boards has.
pub(crate) fn note_remark(
    text: &str,
    place: impl FnOnce() -> Place,
    scope: &Scope,
    boards: &[Candidate<'_>],
    notes: &mut Notes,
) {
    if !notes.has(Ambiguity::Setting)
        && let Some(setting) = setting_in_comment(text, &scope.dialect.alphabet)
        && !scope.settings.has(setting)
        && !boards.iter().any(|board| board.has(setting))
    {
        note_unset(setting, place, notes);
    }
}
