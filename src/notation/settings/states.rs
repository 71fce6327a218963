//! The states as people list them. A word too many would change the modulus, so what only joins or
//! explains their names is refused.
//!
//! ```text
//! 3      N,E,S,W      off red green      but not:  red and green      1 to 4      2 N S
//! ```

use std::str::FromStr;

use super::Scope;
use crate::error::{Error, Place, Result, abridged};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::{Line, folded, offset_in, trim};
use crate::notation::vocabulary::is_among;
use crate::notation::wiring::{self, Name};
use crate::puzzle::{Goal, Puzzle, States};

/// What says how the states go on.
const SEQUELS: &str = "etc etc. .. ... … clockwise anticlockwise counterclockwise cyclic";
/// Between commas, these are states: `AND, OR, XOR`.
const JOINING_WORDS: &str = "and or to then through und et";
/// Among other signs, these are states: `↑ → ↓ ←`.
const JOINING_SIGNS: &str = "& / // | -- – — -> --> => → ⇒";

/// A number of states, or their names between commas or spaces.
impl FromStr for States {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some(remark) = remark(trim(text)) {
            return Err(one_more(remark));
        }
        let line = Line::of(text);
        let names = wiring::names(&line, &line.text)?;
        match &names[..] {
            [] => Err(Error::invalid(
                "no states stand on this line",
                "write their number or all their names on it, as in 'states: N E S W'",
            )),
            [count] | [count, _]
                if names.len() == 1 || is_among(&names[1].text, "states colors colours") =>
            {
                // `012` is three names with nothing between them.
                let is_run = count.text.len() > 2 && count.text.starts_with('0');
                let count = folded(&count.text).parse().ok().filter(|_| !is_run);
                Self::new(count.ok_or_else(|| {
                    Error::invalid(
                        format!("'{}' is not a number of states", abridged(trim(text))),
                        "write a number, or names such as N,E,S,W",
                    )
                })?)
            }
            _ => {
                check(&names, &line.text)?;
                Self::named(names.iter().map(|name| &name.text))
            }
        }
    }
}

/// Whether a list of states can hold this one's name without quotes.
pub(crate) fn is_bare_state(states: &States, state: u8) -> bool {
    let name = states.name(state);
    let names = || (0..states.count()).map(|state| states.name(state));
    let is_stray = is_among(&name, SEQUELS)
        || is_among(&name, JOINING_WORDS)
        || is_among(&name, JOINING_SIGNS) && names().any(|name| is_word(&name))
        || name == "#"
        || name.starts_with(['(', '['])
        || state == 0 && is_count_of(&name, names().skip(1));
    !is_stray
}

fn is_word(name: &str) -> bool {
    name.contains(char::is_alphanumeric)
}

/// As the first of `4 N E S W` is. Among numbers, it is one of them.
fn is_count_of(first: &str, mut rest: impl ExactSizeIterator<Item: AsRef<str>>) -> bool {
    first.trim_end_matches(':').parse() == Ok(rest.len())
        && rest.len() > 1
        && rest.all(|name| name.as_ref().parse::<i64>().is_err())
}

/// For states that were hardly meant as they are listed.
pub(crate) fn note_states(
    puzzle: &Puzzle,
    scope: &Scope,
    place: impl Fn() -> Place,
    notes: &mut Notes,
) {
    note_joining_sign(puzzle.states(), &place, notes);
    note_reversed(puzzle, scope, &place, notes);
    note_opposites(puzzle.states(), &place, notes);
}

/// For `on, off` or `red, green, off`. The first state is the goal unless another is named, and is
/// what a wiring calls dark.
fn note_reversed(puzzle: &Puzzle, scope: &Scope, place: impl FnOnce() -> Place, notes: &mut Notes) {
    let states = puzzle.states();
    let matters = || match (puzzle.has_two_states(), puzzle.goal()) {
        (true, _) if puzzle.size().is_none() => true,
        (true, Goal::On) | (_, Goal::Off) => !scope.names_goal(),
        _ => false,
    };
    if let Some(dark @ 1..) = dark_state(states)
        && matters()
    {
        let message = format!(
            "'{}' is the first state, so it counts as dark and is the usual goal; list '{}' first",
            abridged(&states.name(0)),
            states.name(dark)
        );
        notes.add(Ambiguity::StateOrder, place, &message);
    }
}

/// For `N S E W`. A press goes on to the next state in the list, but a dial turns by a quarter.
fn note_opposites(states: &States, place: impl FnOnce() -> Place, notes: &mut Notes) {
    const OPPOSITES: [&str; 16] = [
        "U D",
        "L R",
        "^ v",
        "< >",
        "top bottom",
        "front back",
        "N S",
        "north south",
        "up down",
        "left right",
        "↑ ↓",
        "← →",
        "⬆ ⬇",
        "⬅ ➡",
        "▲ ▼",
        "◀ ▶",
    ];
    let are_first = |pair| (0..2).all(|state| is_among(trim(&states.name(state)), pair));
    if states.count() == 4 && states.are_named() && OPPOSITES.into_iter().any(are_first) {
        let message = "a press goes through these states as they are listed; \
                       for a dial, list them as it turns, as in N,E,S,W";
        notes.add(Ambiguity::StateOrder, place, message);
    }
}

/// For `1 - 4` or `up > down`. Between letters, as in `X - O`, such a sign is a symbol like them.
fn note_joining_sign(states: &States, place: impl FnOnce() -> Place, notes: &mut Notes) {
    let is_word_or_number = |state| {
        let name = states.name(state);
        is_word(&name) && (name.chars().count() > 1 || name.contains(char::is_numeric))
    };
    let joins = |state: u8| {
        is_among(&states.name(state), "- > <-> ↔")
            && is_word_or_number(state - 1)
            && is_word_or_number(state + 1)
    };
    if states.are_named() && (1..states.count() - 1).any(joins) {
        let message = "a sign between two states was read as one more; \
                       list every state and nothing else, as in N,E,S,W";
        notes.add(Ambiguity::StateOrder, place, message);
    }
}

/// The first state whose name sounds dark. Some names do so only after a lit one, or as the last of
/// three or more.
fn dark_state(states: &States) -> Option<u8> {
    const BLANKS: &str = ". 0 none empty black ⬛ ⚫";
    if !states.are_named() {
        return None;
    }
    let is_called = |state, list| is_among(&states.name(state), list);
    let is_pair = states.count() == 2
        && is_called(0, "on lit true yes T 1 # * X ● ■ 💡")
        && is_called(1, "false no F 0 . ○ □ ⚫");
    let last = states.count() - 1;
    let ends_blank = last > 1 && is_called(last, BLANKS) && !is_called(0, BLANKS);
    (0..states.count())
        .find(|&state| is_called(state, "off dark unlit"))
        .or((is_pair || ends_blank).then_some(last))
}

/// What stands in brackets after the states.
fn remark(list: &str) -> Option<&str> {
    let opens = |pair: &[u8]| matches!(pair, [b' ' | b'\t' | b',', b'(' | b'[']);
    let remark = &list[wiring::masked(list).as_bytes().windows(2).position(opens)? + 1..];
    remark.contains(char::is_alphanumeric).then_some(remark)
}

fn check(names: &[Name<'_>], list: &str) -> Result<()> {
    let is_spaced_from = |name: &Name<'_>, next: &Name<'_>| {
        !list[offset_in(list, name.source)..offset_in(list, next.source)].contains([',', ';'])
    };
    let joining = names.windows(3).filter_map(|three| {
        let (before, name, after) = (&three[0], &three[1], &three[2]);
        let is_sign =
            is_among(&name.text, JOINING_SIGNS) && is_word(&before.text) && is_word(&after.text);
        let joins = is_sign || is_among(&name.text, JOINING_WORDS);
        (joins && (is_spaced_from(before, name) || is_spaced_from(name, after))).then_some(name)
    });
    let sequels = names.iter().filter(|name| is_among(&name.text, SEQUELS));
    let count = names
        .split_first()
        .filter(|(first, rest)| is_count_of(&first.text, rest.iter().map(|name| &name.text)))
        .map(|(first, _)| first);
    // In `red, light blue`, commas part the states.
    let has_commas = names
        .windows(2)
        .any(|two| !is_spaced_from(&two[0], &two[1]));
    let is_one_name = |two: &&[Name<'_>]| {
        has_commas && is_spaced_from(&two[0], &two[1]) && two.iter().all(|name| is_word(&name.text))
    };
    let second_words = names.windows(2).filter(is_one_name).map(|two| &two[1]);
    let mut strays = count
        .into_iter()
        .chain(sequels)
        .chain(joining)
        .chain(second_words);
    let stray = strays.find(|name| !name.is_quoted);
    stray.map_or(Ok(()), |name| Err(one_more(&name.text)))
}

fn one_more(text: &str) -> Error {
    Error::invalid(
        format!("'{}' would be one more state", abridged(text)),
        "list every state and nothing else, as in N,E,S,W, with such a name in quotes",
    )
}
