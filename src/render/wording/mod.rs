//! Puzzles and outcomes in a player's words, for any front end.
//!
//! Every text is one paragraph, with the control characters of users' names escaped. The wording
//! may change between releases.
//!
//! ```
//! use lightsout::{Level, Solver, render::wording};
//!
//! let level: Level = "010/111/010".parse()?;
//! let outcome = Solver::new(level.puzzle()).solve(level.board());
//! assert_eq!(wording::understood(level.puzzle()), "3x3, cross rule, 2 states, goal all off");
//! assert_eq!(wording::sentence(&level, &outcome), "All off in 1 press, proved fewest.");
//! # Ok::<(), lightsout::Error>(())
//! ```

mod working;

pub use self::working::{conclusion, steps};
use crate::error::{abridged, counted};
use crate::puzzle::{Goal, Level, Puzzle, Rule};
use crate::solver::{Closest, Outcome, Solution, Witness};

/// A longer list in a sentence is cut short.
const MOST_NAMED: usize = 24;

/// Whether it is a game of Flip, the only grid whose buttons follow no rule.
pub(super) fn is_flip(puzzle: &Puzzle) -> bool {
    puzzle.size().is_some() && puzzle.rule().is_none()
}

/// Whether its lamps are just lit or dark, with neither further states nor names for them.
pub(super) fn has_plain_lamps(puzzle: &Puzzle) -> bool {
    puzzle.has_two_states() && !puzzle.states().are_named()
}

/// Whether the player sees a lamp in this state as lit. That is any state but 0, except in Flip,
/// where a 1 is a dark square and the aim is to light them all.
pub fn is_lit(puzzle: &Puzzle, state: u8) -> bool {
    (state != 0) != (is_flip(puzzle) && has_plain_lamps(puzzle))
}

/// What the player calls a state: `off` or `on`, in Flip `lit` or `dark`, and otherwise its name.
///
/// # Panics
/// If there is no such state.
pub fn state(puzzle: &Puzzle, state: u8) -> String {
    let name = puzzle.states().name(state);
    match (has_plain_lamps(puzzle), is_flip(puzzle)) {
        (false, _) => abridged(&name),
        (true, true) => lit_or_dark(puzzle, state).into(),
        (true, false) => ["off", "on"][usize::from(state)].into(),
    }
}

fn lit_or_dark(puzzle: &Puzzle, state: u8) -> &'static str {
    if is_lit(puzzle, state) { "lit" } else { "dark" }
}

/// How the puzzle was understood: its size, rule, states and goal.
pub fn understood(puzzle: &Puzzle) -> String {
    let mut parts = shape(puzzle);
    if let broken @ 1.. = puzzle.broken().count() {
        parts.push(counted(broken, "broken button"));
    }
    let states = puzzle.states();
    parts.push(if states.are_named() {
        let names = (0..states.count()).map(|number| state(puzzle, number));
        let names: Vec<String> = names.collect();
        let gap = separator(&names);
        format!(
            "{} states ({})",
            states.count(),
            listed(names.into_iter(), gap)
        )
    } else {
        format!("{} states", states.count())
    });
    parts.push(match (puzzle.goal().state(), puzzle.goal()) {
        (Some(goal), _) => format!("goal all {}", state(puzzle, goal)),
        (None, Goal::Same) => "goal all the same".into(),
        (None, _) => "goal as shown".into(),
    });
    parts.join(", ")
}

/// The size and the rule.
fn shape(puzzle: &Puzzle) -> Vec<String> {
    let Some(size) = puzzle.size() else {
        let buttons = counted(puzzle.button_slots(), "button");
        let lamps = counted(puzzle.lamp_count(), "lamp");
        return vec![format!("{buttons} wired to {lamps}")];
    };
    let mut cells = size.cells();
    let mut outline = size.to_string();
    if puzzle.is_hexagonal() {
        cells = (0..size.rows).map(|row| puzzle.row_len(row)).sum();
        let rows = counted(size.rows, "row");
        outline = format!("{} in {rows}", counted(cells, "hexagon"));
    } else if puzzle.wraps() {
        outline += " torus";
    }
    if let holes @ 1.. = cells - puzzle.lamp_count() {
        outline += &format!(" with {}", counted(holes, "hole"));
    }
    let rule = match puzzle.rule() {
        Some(Rule::Stencil(stencil)) => format!("stencil {}", abridged(&stencil.to_string())),
        Some(rule) => format!("{} rule", rule.name().unwrap_or_default()),
        None => "a game of Flip".into(),
    };
    vec![outline, rule]
}

/// How a board stands: its presses and whether they are fewest, or why it has none.
///
/// # Panics
/// If the outcome is for a puzzle of another size.
pub fn sentence(level: &Level, outcome: &Outcome) -> String {
    match outcome {
        Outcome::Solved(solution) => solved(level, solution),
        Outcome::Unsolvable(witness) if has_plain_lamps(level.puzzle()) => {
            odd_one_out(level.puzzle(), witness)
        }
        Outcome::Unsolvable(witness) => weighted_sum(level, witness),
        Outcome::OverLimit(bound) => format!(
            "Solvable, but not within the limit: it needs at least {}.",
            counted(bound.lower_bound(), "press")
        ),
        Outcome::Undecided(bound) => format!(
            "Solvable, but the search ended before the limit was settled: it needs at least {}.",
            counted(bound.lower_bound(), "press")
        ),
    }
}

/// The first press of a solution, and how many remain.
///
/// # Panics
/// If the solution is for a puzzle of another size.
pub fn advice(level: &Level, solution: &Solution) -> String {
    let Some(button) = solution.presses().iter().next() else {
        return solved(level, solution);
    };
    let button = level.puzzle().button_label(button);
    let rest = counted(solution.count() - 1, "press");
    match (solution.count(), solution.is_proved()) {
        (1, _) => format!("Press {button}. That solves it."),
        (_, true) => format!("Press {button}. That leaves {rest}."),
        (_, false) => format!("Press {button}. That leaves {rest} (unproved: fewer may do)."),
    }
}

/// The [lamps](crate::Solver::suspect_lamps) that may have been miscopied on an unsolvable board.
///
/// # Panics
/// If there is no such lamp.
pub fn suspects(level: &Level, lamps: &[usize]) -> String {
    let names = lamp_names(level.puzzle(), lamps.iter().copied());
    match lamps.len() {
        0 => "No change of a single lamp would make it solvable.".into(),
        1 => format!("Miscopied? Changing one lamp would make it solvable: {names}"),
        _ => format!("Miscopied? Changing any one of these lamps would make it solvable: {names}"),
    }
}

/// How close an unsolvable board can come to its goal.
///
/// # Panics
/// If `closest` is for a puzzle of another size.
pub fn closest(level: &Level, closest: &Closest) -> String {
    let presses = counted(closest.presses().count(), "press");
    let wrong = counted(closest.wrong().len(), "lamp");
    let names = lamp_names(level.puzzle(), closest.wrong().iter().copied());
    let proof = match closest.is_proved() {
        true => "No presses leave fewer.".into(),
        false => format!(
            "Unproved: as few as {} may be possible.",
            closest.lower_bound()
        ),
    };
    format!("Closest: {presses}, leaving {wrong} wrong ({names}). {proof}")
}

/// The state that a solution leaves every lamp in, unless the goal is a pattern.
pub(super) fn final_state(level: &Level, solution: &Solution) -> Option<u8> {
    let puzzle = level.puzzle();
    if *puzzle.goal() != Goal::Same {
        return puzzle.goal().state();
    }
    let after = puzzle.after(level.board(), solution.presses());
    Some(puzzle.lamps().next().map_or(0, |lamp| after.state(lamp)))
}

fn solved(level: &Level, solution: &Solution) -> String {
    let puzzle = level.puzzle();
    let goal = match final_state(level, solution).map(|goal| state(puzzle, goal)) {
        Some(state) if *puzzle.goal() == Goal::Same => format!("All the same ({state})"),
        Some(state) => format!("All {state}"),
        None => "The goal pattern".into(),
    };
    let presses = counted(solution.count(), "press");
    let bound = solution.lower_bound();
    match solution.fewest() {
        _ if solution.count() == 0 => format!("{goal} already: 0 presses."),
        _ if solution.is_proved() => format!("{goal} in {presses}, proved fewest."),
        Some(fewest) => format!("{goal} in {presses}; the fewest is {fewest}."),
        None => format!("{goal} in {presses}; unproved: the fewest may be as low as {bound}."),
    }
}

/// A witness among plain lamps, where weights are 1 and a sum modulo 2 is a matter of odd or even.
fn odd_one_out(puzzle: &Puzzle, witness: &Witness) -> String {
    let lamps = witness.count();
    let wrong = witness.wrong_count();
    let state = match (puzzle.goal().state(), puzzle.goal()) {
        (Some(goal), _) => lit_or_dark(puzzle, 1 - goal).into(),
        (None, Goal::Same) => {
            let one = lit_or_dark(puzzle, 1);
            let zero = lit_or_dark(puzzle, 0);
            format!("{one} and {} {zero}", lamps - wrong)
        }
        (None, _) => "unlike the goal".into(),
    };
    if lamps == 1 {
        return format!("Impossible: no press changes the marked lamp, but it is {state}.");
    }
    let verb = if wrong == 1 { "is" } else { "are" };
    format!(
        "Impossible: every press changes an even number of the {lamps} marked lamps, \
         but {wrong} of them {verb} {state}."
    )
}

/// A witness as a sum that the player can work out.
fn weighted_sum(level: &Level, witness: &Witness) -> String {
    let puzzle = level.puzzle();
    let states = puzzle.states();
    let modulus = u64::from(states.count());
    let term = |lamp| u64::from(witness.weight(lamp)) * u64::from(level.board().state(lamp));
    let sum: u64 = witness.iter().map(term).sum();
    // A witness gives every goal the same remainder.
    let goal = puzzle.first_goal();

    let mut values = String::new();
    if states.are_named() {
        let value = |number| format!("{} as {number}", state(puzzle, number));
        values = format!(" (count {})", listed((0..states.count()).map(value), ", "));
    }
    format!(
        "Impossible: multiply each marked lamp's state{values} by its weight, and add up. \
         Every press changes that sum by a multiple of {modulus}, so its remainder stays. \
         Here the sum is {sum}, with remainder {}, but the goal needs remainder {}.",
        sum % modulus,
        witness.sum(&goal)
    )
}

fn lamp_names(puzzle: &Puzzle, lamps: impl Iterator<Item = usize>) -> String {
    let gap = if puzzle.size().is_some() { " " } else { ", " };
    listed(lamps.map(|lamp| puzzle.lamp_label(lamp).to_string()), gap)
}

/// What stands between the items of a list: a space, and a comma too if some item has a space.
pub(crate) fn separator<'a>(items: impl IntoIterator<Item = &'a String>) -> &'static str {
    let has_space = items.into_iter().any(|item| item.contains(' '));
    if has_space { ", " } else { " " }
}

fn listed(mut items: impl Iterator<Item = String>, gap: &str) -> String {
    let mut named: Vec<String> = items.by_ref().take(MOST_NAMED).collect();
    if let more @ 1.. = items.count() {
        named.push(format!("({more} more)"));
    }
    named.join(gap)
}
