//! The keys beside a board: its name, its par and its settings.
//!
//! ```text
//! {"name": "One", "rule": "king", "par": 4, "board": [[1, null], [0, 1]]}
//! ```

use std::sync::Arc;

use super::bare_object::section;
use super::tree::{Break, Value};
use super::{depth, rows};
use crate::error::{Error, Result, check_name};
use crate::notation::Settings;
use crate::notation::cells::{Alphabet, Cell};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::goal::{self, GivenGoal};
use crate::notation::settings::{DECLARABLE, Scope, values};
use crate::notation::vocabulary::{HEIGHTS, Role, Sides, WIDTHS, has_word, is_among};
use crate::puzzle::{Goal, States};
use crate::remedy::Setting;

pub(super) fn is_label(key: &str) -> bool {
    is_among(key, "name title id par")
}

pub(super) fn is_setting(key: &str) -> bool {
    DECLARABLE
        .iter()
        .any(|setting| is_among(key, setting.key()))
}

/// The value that names an object.
pub(crate) fn name_of(object: Value<'_>) -> Option<Value<'_>> {
    let value = object.get("name").or_else(|| object.get("title"));
    value.filter(|value| !value.text().is_empty())
}

/// A level with no name of its own has that of its section.
pub(super) fn name(object: Value<'_>, is_level: bool) -> Result<Option<String>> {
    let own = name_of(object).map(|value| (value.text(), value));
    let of_section = || Some((section::name(object).filter(|_| is_level)?.into(), object));
    let Some((name, value)) = own.or_else(of_section) else {
        return Ok(None);
    };
    check_name(&name).map_err(|error| error.at(value.place()))?;
    Ok(Some(name.into()))
}

/// What an object under this key calls its own table: `"type": "goal"`, or the name of a map
/// editor's layer.
pub(super) fn stated_role(object: Value<'_>, key: &str) -> Option<Role> {
    let mut kinds = object
        .keyed()
        .filter(|(key, _)| is_among(&key.text(), "type kind role"));
    let name = || object.get("name").filter(|_| has_word(key, "layers"));
    (kinds.find_map(|(_, kind)| Role::of_declared(&kind.text())))
        .or_else(|| Role::of_layer(&name()?.text()))
}

/// One that is no number is an error only in a level of our own form.
pub(super) fn par(object: Value<'_>, is_level: bool, notes: &mut Notes) -> Result<Option<usize>> {
    let Some(value) = object.get("par") else {
        return Ok(None);
    };
    let par = whole(&value.text()).parse().ok();
    if par.is_none() && is_level {
        if !object.is_bare() {
            return Err(values::not_a_par().at(value.place()));
        }
        note_misfit(&values::not_a_par(), value, notes);
    }
    Ok(par)
}

fn note_misfit(error: &Error, value: Value<'_>, notes: &mut Notes) {
    let message = format!(
        "this was ignored, since {}; {}",
        error.reason(),
        error.remedy()
    );
    notes.add(Ambiguity::Setting, || value.place(), &message);
}

/// Those that its keys state, or else the keys further out.
pub(super) fn sides(object: Value<'_>, mut sides: Sides) -> Sides {
    for (key, value) in object.keyed().filter(|(key, _)| !is_setting(&key.text())) {
        sides.state(&key.text(), &value.text());
    }
    sides
}

/// Those of a key such as C's `b[3][4] =`.
pub(super) fn declared_sides(key: Value<'_>, value: Value<'_>) -> Option<Sides> {
    let rest = Some(&key.text_on()[key.source().len()..]).filter(|rest| rest.starts_with('['))?;
    // A string has room for its end.
    (!value.items().any(Value::is_text)).then(|| Sides::of(rest.split('=').next().unwrap_or(rest)))
}

pub(super) fn is_wiring(object: Value<'_>) -> bool {
    object.get("buttons").is_some_and(|buttons| {
        let is_empty = buttons.is_list() && buttons.items().next().is_none();
        buttons.is_object() && buttons.entries().all(|(_, lamps)| lamps.is_list())
            || is_empty && object.get("lamps").is_some()
            || object.get("lit").is_some()
    })
}

/// The scope within an object. In somebody else's pack, a key such as `goal` may mean anything, so
/// a value that is not understood is an error only in a level of our own form.
pub(super) fn scope(
    object: Value<'_>,
    outer: &Arc<Scope>,
    notes: &mut Notes,
) -> Result<Arc<Scope>> {
    let mut scope = outer.clone();
    let is_wiring = is_wiring(object);
    let is_own_form = is_wiring || object.get("board").is_some() && !object.is_bare();
    for setting in DECLARABLE {
        let Some(value) = object.get(setting.key()) else {
            continue;
        };
        if is_wiring && setting != Setting::States {
            continue;
        }
        let before = scope.clone();
        match Arc::make_mut(&mut scope)
            .declare(|settings| declare(settings, setting, value, &before, notes))
        {
            Ok(()) => {}
            Err(error) if setting != Setting::Size && is_own_form => {
                return Err(error.at(value.place()));
            }
            Err(error) => note_misfit(&error, value, notes),
        }
    }
    Ok(scope)
}

/// The values under a key of each of two lists, with a sign between them.
fn pair(object: Value<'_>, keys: [&str; 2], sign: &str) -> Result<String> {
    let value = |keys: &str| keys.split(' ').find_map(|key| object.get(key));
    match keys.map(value) {
        [Some(first), Some(second)] => Ok([first.text(), second.text()].join(sign)),
        _ => Err(Error::invalid(
            "these keys do not say which number is the row",
            "write a list of two numbers, rows first",
        )),
    }
}

/// A stencil's rows as its flag takes them. A list or a string is a row, and a number is a cell.
fn drawing(list: Value<'_>) -> String {
    let is_row_end = |item: Value<'_>| item.gap() == Break::Semicolon;
    let is_cell = |item: Value<'_>| !item.is_list() && symbols(item).len() == 1;
    let has_cells = list.items().all(is_cell)
        && (list.items().all(Value::is_word) || list.items().any(is_row_end));
    let mut drawing = String::new();
    for item in list.items() {
        if !drawing.is_empty() && (!has_cells || is_row_end(item)) {
            drawing.push('/');
        }
        drawing += &symbols(item);
    }
    drawing
}

/// Those of a stencil's row or cell. `1.0` and `true` are one cell, but `001` is three.
fn symbols(value: Value<'_>) -> String {
    if value.is_list() {
        return value.items().map(symbols).collect();
    }
    let text = value.text();
    let is_spelt_out = text
        .chars()
        .nth(1)
        .is_some_and(|second| !second.is_numeric());
    match Alphabet::Usual.cell(&text) {
        Some(Cell::Lamp(state)) if value.is_word() && is_spelt_out => state.to_string(),
        _ => text.into(),
    }
}

fn not_plain(setting: Setting) -> Error {
    let cause = format!("'{}' takes no value of this form", setting.key());
    Error::invalid(cause, "write it as a string, as its flag takes it")
}

fn declare(
    settings: &mut Settings,
    setting: Setting,
    value: Value<'_>,
    scope: &Scope,
    notes: &mut Notes,
) -> Result<()> {
    let dialect = &scope.dialect;
    let text = value.text();
    let text = whole(&text);
    match setting {
        Setting::Broken if value.items().any(Value::is_object) => {
            let cell = |cell| pair(cell, ["row", "col column"], ",");
            settings.broken = Some(value.items().map(cell).collect::<Result<_>>()?);
        }
        Setting::Size if value.is_object() => {
            settings.change(setting, &pair(value, [HEIGHTS, WIDTHS], "x")?)?;
        }
        Setting::Broken | Setting::States | Setting::Stencil if value.is_object() => {
            return Err(not_plain(setting));
        }
        Setting::Rule | Setting::Wrap if value.is_list() => return Err(not_plain(setting)),
        Setting::Broken => settings.broken = Some(values::cells(&value.leaves().join(" "))?),
        Setting::States if value.is_list() => {
            settings.states = Some(States::named(value.leaves())?)
        }
        Setting::Size if value.is_list() => settings.change(setting, &value.leaves().join("x"))?,
        Setting::Stencil if value.is_list() => settings.change(setting, &drawing(value))?,
        Setting::Stencil => settings.change(
            setting,
            &Vec::from_iter(text.trim().lines().map(str::trim)).join("/"),
        )?,
        Setting::Goal if value.is_list() => {
            let value = value
                .get("board")
                .or_else(|| value.get("grid"))
                .unwrap_or(value);
            settings.goal = Some(GivenGoal::Cells(
                rows::read(value, false, dialect, notes)?.0,
            ))
        }
        Setting::Goal => match depth::index(value, &dialect.alphabet) {
            Some(state) => settings.goal = Some(GivenGoal::Goal(Goal::State(state))),
            None if goal::is_for_grids(text, dialect) => settings.change(setting, text)?,
            None => return Err(goal::unknown(text)),
        },
        _ => settings.change(setting, text)?,
    }
    Ok(())
}

/// pandas writes 3 as `3.0` in a column that has gaps.
fn whole(text: &str) -> &str {
    let number = text
        .strip_suffix(".0")
        .filter(|number| number.parse::<u64>().is_ok());
    number.unwrap_or(text)
}
