//! A wiring whose lines are each in order, but that as a whole was hardly meant as it is read.
//!
//! ```text
//! A -> AB       two lamps,        A -> 2 3          states in the order 2, 3, 1,
//! B -> ABC      not three         B -> 1 2          and a goal of lamp 1 alone
//!                                 board: 1 0 0
//!                                 goal: 1
//! ```

use std::collections::{HashMap, HashSet};

use super::order::note_order;
use super::own_lamps::note_neighbours;
use super::strangers::{self, Standing};
use crate::error::Place;
use crate::notation::cells::{Dialect, note_both_lit};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::{Scope, goal};
use crate::notation::text::{Line, trim};
use crate::notation::vocabulary::is_among;
use crate::notation::wiring::buttons::note_split_name;
use crate::notation::wiring::names::{
    self, Name, Spaces, find_lamp, is_comma, is_space, masked, split,
};
use crate::notation::wiring::statement::Statement;
use crate::puzzle::Puzzle;

/// For the lines up to the first board, which declare so many lamps.
pub(crate) fn note(
    puzzle: &Puzzle,
    lines: &[Line],
    declared: usize,
    spaces: Spaces,
    scope: &Scope,
    notes: &mut Notes,
) {
    let dialect = &scope.dialect;
    let statements = || lines.iter().map(|line| (line, Statement::of(line)));
    if declared == 0 {
        note_joined_lamps(lines, notes);
        if let Some((line, _)) = statements().find(|(_, own)| matches!(own, Statement::Button(..)))
        {
            note_neighbours(puzzle, || line.start(), notes);
        }
    }
    // A goal from the caller has no line of its own.
    let given = (lines.first()).zip(scope.settings.goal_text().map(Statement::Goal));
    let is_in_order = |&(_, statement): &(&Line, Statement<'_>)| {
        statement.states_in_order(&dialect.alphabet) == Some(puzzle.lamp_count())
    };
    if declared < puzzle.lamp_count()
        && let Some((line, _)) = statements().chain(given).find(is_in_order)
    {
        note_order(puzzle, || line.start(), notes);
    }
    if declared == 0 && spaces == Spaces::Separate {
        note_long_names(lines, notes);
    }
    if let Some((line, _)) = statements().find(|(_, own)| matches!(own, Statement::Lit(_))) {
        note_lit_state(puzzle, || line.start(), notes);
    }
    note_strangers(puzzle, lines, spaces, notes);
    note_goal(puzzle, statements().chain(given), dialect, notes);
}

/// For a list of lit lamps under `states: open closed`. They are given the second state.
pub(crate) fn note_lit_state(puzzle: &Puzzle, place: impl FnOnce() -> Place, notes: &mut Notes) {
    let first = puzzle.states().name(0);
    if puzzle.has_two_states() && is_among(&first, "open opened up raised active high") {
        let message = format!(
            "lit lamps were given the second state, not '{first}'; \
             give each lamp its state under 'board'"
        );
        notes.add(Ambiguity::StateOrder, place, &message);
    }
}

/// Beside a `board:` of two states, a goal is likely to be states too. So is `0` anywhere.
fn note_goal<'a>(
    puzzle: &Puzzle,
    statements: impl Iterator<Item = (&'a Line, Statement<'a>)>,
    dialect: &Dialect,
    notes: &mut Notes,
) {
    let (mut board, mut goal) = (None, None);
    for (line, statement) in statements.filter(|_| puzzle.has_two_states()) {
        match statement {
            Statement::Board(text) => board = Some(text),
            Statement::Goal(text) => goal = Some((line, trim(text))),
            _ => {}
        }
    }
    let Some((line, goal)) = goal.filter(|&(_, goal)| board.is_some() || goal == "0") else {
        return;
    };
    let is_lamps =
        !goal.is_empty() && Line::words(goal).all(|word| find_lamp(puzzle, word).is_some());
    let is_states = goal::uniform(goal, dialect).is_some()
        || puzzle.lamp_count() == 2
            && Line::words(goal).collect::<HashSet<_>>() == ["0", "1"].into();
    if is_lamps && is_states && !goal.starts_with(char::is_alphabetic) {
        let message = "this goal was read as the names of the lamps to light; \
                       write 'on' or 'off' for all, states as in a=1 b=0, or names in quotes";
        notes.add(Ambiguity::LampOrState, || line.start(), message);
    } else if let Some(board) = board
        && let [Some(own), Some(other)] = [goal, board].map(|text| goal::only_lit(text, dialect))
        && own != other
        && dialect.alphabet.is_usual()
        && !is_lamps
    {
        note_both_lit([own, other], || line.start(), notes);
    }
}

fn note_strangers(puzzle: &Puzzle, lines: &[Line], spaces: Spaces, notes: &mut Notes) {
    let mut standings = HashMap::new();
    let mut least = Standing::Wired;
    for line in lines {
        let (list, standing) = match Statement::of(line) {
            Statement::Lamps(list) => (list, Standing::Declared),
            Statement::Lit(list) | Statement::Goal(list) => (list, Standing::Used),
            Statement::Button(_, list) | Statement::Other(list) if masked(list) != list => {
                (list, Standing::Wired)
            }
            // It has a state for every lamp.
            Statement::Board(_) => {
                least = Standing::Used;
                continue;
            }
            _ => continue,
        };
        for name in names::list(line, list, spaces).unwrap_or_default() {
            let standing = if name.is_quoted {
                Standing::Declared
            } else {
                standing
            };
            let own = standings.entry(name.text).or_insert(standing);
            *own = standing.max(*own);
        }
    }
    let locate = |name: &str| {
        let in_line = |line: &Line| {
            let is_apart = |&(at, _): &(usize, &str)| {
                !line.text[..at].ends_with(char::is_alphanumeric)
                    && !line.text[at + name.len()..].starts_with(char::is_alphanumeric)
            };
            Some(line.place(line.text.match_indices(name).find(is_apart)?.0))
        };
        lines
            .iter()
            .find_map(in_line)
            .unwrap_or_else(|| lines[0].start())
    };
    let standing = |name: &str| standings.get(name).map_or(least, |&own| least.max(own));
    strangers::note(puzzle, &standing, &locate, notes);
}

/// For `+90` among four states: a step past the last state, of which a round makes whole turns.
pub(crate) fn note_degrees(
    step: i64,
    states: u8,
    place: impl FnOnce() -> Place,
    notes: &mut Notes,
) {
    let states = i64::from(states);
    if step.unsigned_abs() > states.unsigned_abs() && (step % 360 * states) % 360 == 0 {
        let message = "this step was read as a number of states, not of degrees; \
                       write +1 for the next state";
        notes.add(Ambiguity::Step, place, message);
    }
}

/// In `lit: top left, top right`, the commas show names that the buttons' lists have split.
fn note_long_names(lines: &[Line], notes: &mut Notes) {
    for line in lines {
        let Statement::Lit(list) = Statement::of(line) else {
            continue;
        };
        let items = split(list, is_comma);
        let is_long = |item: &&str| split(item, is_space).len() > 1;
        if items.len() > 1 && items.iter().all(is_long) {
            return note_split_name(|| line.place_of(items[0]), notes);
        }
    }
}

fn note_joined_lamps(lines: &[Line], notes: &mut Notes) {
    let lists = lines.iter().filter_map(|line| match Statement::of(line) {
        Statement::Button(_, list) => Some((line, trim(list))),
        _ => None,
    });
    let is_one = |list: &str| {
        split(list, |c| is_comma(c) || is_space(c)).len() == 1 && !Name::of(list).is_quoted
    };
    if lists.clone().all(|(_, list)| is_one(list))
        && are_joined(&lists.clone().map(|(_, list)| list).collect())
        && let Some((line, list)) = lists
            .clone()
            .find(|(_, list)| list.chars().nth(1).is_some())
    {
        note_joined(|| line.place_of(list), notes);
    }
}

/// Whether the only lamps of all the buttons share letters, which are then probably the lamps.
pub(crate) fn are_joined(names: &HashSet<&str>) -> bool {
    let signs: HashSet<char> = names.iter().flat_map(|name| name.chars()).collect();
    // `RG` and `GB`, or a drawing such as `XX.`.
    let are_few = signs.len() <= names.len().max(2) && !signs.iter().any(char::is_ascii_digit);
    let is_run = |name: &&str| {
        name.chars().is_sorted_by(|one, next| one < next) || name.chars().all(|c| "01".contains(c))
    };
    let own_signs = |name: &&str| name.chars().collect::<HashSet<char>>().len();
    (are_few || names.iter().all(is_run))
        && names.iter().map(own_signs).sum::<usize>() > signs.len()
}

pub(crate) fn note_joined(place: impl FnOnce() -> Place, notes: &mut Notes) {
    let message = "this was read as the name of one lamp; \
                   list each lamp by its own name, or declare it under 'lamps'";
    notes.add(Ambiguity::JoinedLamps, place, message);
}
