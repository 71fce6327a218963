//! A wiring in a literal.
//!
//! ```text
//! {"buttons": {"left": ["a", "b"], "right": {"b": 2}}, "states": 3, "board": {"a": 1, "b": 0}}
//! ```

use std::collections::HashSet;

use super::depth;
use super::tree::Value;
use crate::error::{Error, Result, counted};
use crate::notation::blocks::Content;
use crate::notation::notes::Notes;
use crate::notation::settings::Scope;
use crate::notation::settings::goal::GivenGoal;
use crate::notation::text::Line;
use crate::notation::vocabulary::{names_levels, says_itself};
use crate::notation::wiring::doubts::strangers::{self, Standing};
use crate::notation::wiring::doubts::{order, own_lamps, review};
use crate::notation::wiring::{
    BoardReader, Name, Spellings, find_lamp, is_no_name, is_range, note_left_out, note_repeated,
    repeated,
};
use crate::puzzle::{Board, Goal, Label, Level, Puzzle, Wiring};

/// The level of an object that [is a wiring](super::level::is_wiring).
pub(super) fn read(object: Value<'_>, scope: &Scope, notes: &mut Notes) -> Result<Content> {
    check_levels(object)?;
    let puzzle = scope.wired(wires(object)?.build())?;
    check_lamp_count(object, &puzzle)?;
    let boards = BoardReader::within(object.line(), &puzzle, &scope.dialect);
    let lit = |list: Value<'_>| match list.items().find(|item| item.is_list()) {
        Some(inner) => Err(no_name(inner)),
        None => boards.lit(&names(list)),
    };
    let declared = object.get("lamps").map_or(0, |lamps| lamps.items().count());
    let mut board_in = |list: Value<'_>| {
        let has_order = !list.is_object() && list.leaves().windows(2).any(|two| two[0] != two[1]);
        if has_order && declared < puzzle.lamp_count() {
            order::note_order(&puzzle, || list.place(), notes);
        }
        states(list, &boards, notes)
    };
    let goal = match object.get("goal") {
        Some(goal) if !goal.is_list() => Some(GivenGoal::Text(goal.text().into())),
        Some(goal) => {
            let board = if !goal.is_object() && boards.lists_lit(&names(goal)) {
                lit(goal)
            } else {
                board_in(goal)
            };
            Some(GivenGoal::Goal(Goal::Pattern(
                board.map_err(|error| error.at(goal.place()))?,
            )))
        }
        None => None,
    };
    let board = match (object.get("lit"), object.get("board")) {
        (Some(list), None) if list.is_list() && !list.is_object() => Some(lit(list)?),
        (None, Some(board)) if board.is_list() => Some(board_in(board)?),
        (None, None) => None,
        _ => {
            return Err(Error::invalid(
                "this wiring's board is not clear",
                "give one list, as \"lit\" or as \"board\"",
            ));
        }
    };
    if let Some(list) = object.get("lit") {
        review::note_lit_state(&puzzle, || list.place(), notes);
    }
    note_lamps(object, &puzzle, notes);
    // A board further out is the goal of the grids.
    let outer = (scope.declared_goal()).filter(|goal| !goal.is_board(&scope.dialect));
    let broken = object.get("broken").map(Value::leaves);
    let scope = scope.of_wiring(goal.or_else(|| outer.cloned()), broken)?;
    scope.note_lapsed(|| object.place(), notes);
    let puzzle = scope.complete(puzzle)?;
    Ok(match board {
        Some(board) => Content::Level(Level::new(puzzle, board)),
        None => Content::Puzzle(puzzle),
    })
}

/// Its levels would have no buttons.
fn check_levels(object: Value<'_>) -> Result<()> {
    let has_levels = |(key, list): &(Value<'_>, Value<'_>)| {
        let has_board =
            |level: Value<'_>| level.get("board").is_some() || level.items().any(Value::is_list);
        names_levels(&key.text()) && list.items().any(has_board)
    };
    let Some((key, _)) = object.keyed().find(has_levels) else {
        return Ok(());
    };
    let remedy = r#"give each level its own "buttons""#;
    Err(Error::invalid("the levels within a wiring are not read", remedy).at(key.place()))
}

/// For `"lamps": 4`. A lamp that no button reaches would be lost.
fn check_lamp_count(object: Value<'_>, puzzle: &Puzzle) -> Result<()> {
    let wired = puzzle.lamp_count();
    let is_other = |count: &Value<'_>| {
        !count.is_list()
            && count
                .text()
                .parse()
                .is_ok_and(|count: usize| count != wired)
    };
    let Some(count) = object.get("lamps").filter(is_other) else {
        return Ok(());
    };
    let cause = format!(
        "the buttons reach {}, not this many",
        counted(wired, "lamp")
    );
    Err(Error::invalid(cause, r#"list all their names, as in ["a","b"]"#).at(count.place()))
}

fn names(list: Value<'_>) -> Vec<Name<'_>> {
    list.items().map(Value::name).collect()
}

fn no_name(list: Value<'_>) -> Error {
    Error::invalid("this list is no lamp's name", "write a string").at(list.place())
}

fn wires(object: Value<'_>) -> Result<Wiring> {
    let mut wiring = Wiring::new();
    let mut spellings = Spellings::default();
    let mut lamp = |wiring: &mut Wiring, name: Value<'_>| {
        if name.is_list() {
            return Err(no_name(name));
        }
        wiring
            .lamp(&spellings.first(&name.text()))
            .map_err(|error| error.at(name.place()))
    };
    if let Some(lamps) = object.get("lamps").filter(|lamps| lamps.is_object()) {
        let remedy = r#"list their names as in ["a","b"], and give their states as "board""#;
        return Err(Error::invalid("these lamps have values", remedy).at(lamps.place()));
    }
    for name in object.get("lamps").into_iter().flat_map(Value::items) {
        lamp(&mut wiring, name)?;
    }
    for (name, lamps) in object.get("buttons").into_iter().flat_map(Value::entries) {
        let name = name.ok_or_else(|| {
            Error::invalid(
                "this button has no name as its key",
                r#"write buttons as in {"left":["a","b"]}"#,
            )
            .at(lamps.place())
        })?;
        let button = wiring
            .button(&name.text(), [""; 0])
            .map_err(|error| error.at(name.place()))?;
        if !lamps.is_list() {
            let remedy = r#"write the lamps that this button reaches as in ["a","b"]"#;
            return Err(Error::invalid("this is no list", remedy).at(lamps.place()));
        }
        let mut listed = HashSet::new();
        for entry in lamps.entries() {
            let (name, step) = match entry {
                (Some(name), step) => {
                    let error =
                        || Error::invalid("a step is a whole number", "write one such as 2 or -1");
                    (
                        name,
                        step.text().parse().map_err(|_| error().at(step.place()))?,
                    )
                }
                (None, name) => (name, 1),
            };
            let lamp = lamp(&mut wiring, name)?;
            if !listed.insert(lamp) {
                let remedy = "list the names of the lamps that this button reaches, each once";
                return Err(Error::invalid("this lamp is listed twice", remedy).at(name.place()));
            }
            wiring.set_step(button, lamp, step);
        }
    }
    Ok(wiring)
}

/// A state for each lamp, by name or in order.
fn states(value: Value<'_>, boards: &BoardReader<'_>, notes: &mut Notes) -> Result<Board> {
    let alphabet = &boards.dialect.alphabet;
    let state = |value| match depth::index(value, alphabet) {
        Some(state) => Name {
            text: boards.puzzle.states().name(state),
            ..Value::name(value)
        },
        None => value.name(),
    };
    if value.is_object() {
        let pairs = value
            .entries()
            .map(|(lamp, own)| [lamp.unwrap_or(own).name(), state(own)]);
        return boards.assigned(&pairs.collect::<Vec<_>>(), notes);
    }
    if let Some(row) = value.items().find(|item| item.is_list()) {
        let remedy = "write one flat list, with a state for each lamp";
        return Err(Error::invalid("the lamps of a wiring have no rows", remedy).at(row.place()));
    }
    boards.in_order(&value.items().map(state).collect::<Vec<_>>(), notes)
}

/// The notes that the same wiring would get as text.
fn note_lamps(object: Value<'_>, puzzle: &Puzzle, notes: &mut Notes) {
    if let Some(lit) = object
        .get("lit")
        .filter(|&lit| repeated(&names(lit)).is_some())
    {
        note_repeated(|| lit.place(), notes);
    }
    let is_said = |(key, value): &(Value<'_>, Value<'_>)| {
        says_itself(&key.text()) && value.text().eq_ignore_ascii_case("true")
    };
    if let Some((key, _)) = object.keyed().find(is_said) {
        own_lamps::note_own_lamps(puzzle, || key.place(), notes);
    }
    let lists = object.get("buttons").into_iter().flat_map(Value::items);
    for (_, value) in lists.clone().flat_map(Value::keyed) {
        if let Ok(step) = value.text().parse() {
            review::note_degrees(step, puzzle.states().count(), || value.place(), notes);
        }
    }
    if let Some(lamps) = object.get("lamps").filter(|lamps| lamps.is_list()) {
        let declared = lamps
            .items()
            .filter_map(|name| find_lamp(puzzle, &name.text()));
        let declared = Vec::from_iter(declared.collect::<HashSet<_>>());
        return note_left_out(
            puzzle,
            &declared,
            lamps.items().count(),
            || lamps.place(),
            notes,
        );
    }
    own_lamps::note_neighbours(puzzle, || object.place(), notes);
    note_names(lists, puzzle, notes);
    let board = object.get("board");
    let used: HashSet<String> = ["lit", "goal"]
        .into_iter()
        .filter_map(|key| object.get(key))
        .flat_map(Value::leaves)
        .collect();
    let standing = |name: &str| {
        if board.is_some() || used.contains(name) {
            Standing::Used
        } else {
            Standing::Wired
        }
    };
    let locate = |name: &str| {
        let mut lamps = object
            .get("buttons")
            .into_iter()
            .flat_map(Value::items)
            .flat_map(Value::items);
        lamps
            .find(|lamp| lamp.text() == name)
            .unwrap_or(object)
            .place()
    };
    strangers::note(puzzle, &standing, &locate, notes);
}

/// For the lists of the buttons. A string may hold anything, but hardly other lamps or `all`.
fn note_names<'a>(
    lists: impl Iterator<Item = Value<'a>> + Clone,
    puzzle: &Puzzle,
    notes: &mut Notes,
) {
    let lists = lists.filter(|list| list.is_list() && !list.is_object());
    let are_single = lists.clone().all(|list| list.items().nth(1).is_none());
    let are_joined = are_single && {
        let names: Vec<Name<'_>> = lists.clone().flat_map(names).collect();
        review::are_joined(&names.iter().map(|name| &*name.text).collect())
    };
    let is_lamp = |word: &str| puzzle.find_lamp(Label::Name(word)).is_some();
    let is_list = |name: &str| {
        let has_comma = name.contains(", ") && !name.starts_with(['(', '[']);
        Line::words(name).nth(1).is_some()
            && (Line::words(name).all(is_lamp) || are_single && has_comma)
    };
    let spans = |name: &str| is_range(name) && name.split(['-', '.']).any(is_lamp);
    for lamp in lists.flat_map(Value::items).filter(|lamp| lamp.is_text()) {
        let name = lamp.text();
        if is_list(&name) || spans(&name) || are_joined && name.is_ascii() && name.len() > 1 {
            return review::note_joined(|| lamp.place(), notes);
        } else if is_no_name(&name) && !name.contains(char::is_uppercase) {
            return strangers::note_no_name(&name, || lamp.place(), notes);
        }
    }
}
