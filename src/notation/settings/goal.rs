//! A goal as it was given, and what it means for a puzzle. One goal may serve boards of several
//! shapes and states, so it is kept as it came and matched with each.

use crate::error::{Error, Place, Result, abridged};
use crate::modular::Residues;
use crate::notation::cells::marks::marks;
use crate::notation::cells::{Cell, Cells, Dialect};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::{Line, trim};
use crate::notation::{literal, table, wiring};
use crate::puzzle::{Board, Goal, Level, Puzzle};

#[derive(Clone, Debug)]
pub(crate) enum GivenGoal {
    Goal(Goal),
    /// `same`, a state, or a board on one line.
    Text(String),
    Cells(Cells),
    /// The board of a goal file, with the symbol of all its lamps if they are lit.
    Level(Level, Option<char>),
}

impl GivenGoal {
    /// See [`only_lit`].
    pub(crate) fn only_lit(&self, dialect: &Dialect) -> Option<char> {
        match self {
            Self::Text(text) => only_lit(text, dialect),
            Self::Level(_, symbol) => *symbol,
            Self::Goal(_) | Self::Cells(_) => None,
        }
    }

    /// Whether it gives each lamp a state of its own.
    pub(crate) fn is_board(&self, dialect: &Dialect) -> bool {
        match self {
            Self::Goal(goal) => matches!(goal, Goal::Pattern(_)),
            Self::Text(text) => uniform(text, dialect).is_none(),
            Self::Cells(_) | Self::Level(..) => true,
        }
    }

    pub(crate) fn resolve(&self, puzzle: &Puzzle, dialect: &Dialect) -> Result<Goal> {
        // A place within a goal would be taken for one in the file.
        let unplaced = |error: Error| {
            Error::invalid(format!("in the goal, {}", error.reason()), error.remedy())
        };
        let board = match self {
            Self::Goal(goal) => return Ok(goal.clone()),
            Self::Text(text) => match uniform(text, dialect) {
                Some(goal) if !names_lamp(text, puzzle) => return Ok(goal),
                _ if puzzle.size().is_none() => {
                    return wiring::goal(&Line::of(text), puzzle, dialect).map_err(unplaced);
                }
                _ if text.contains(['/', '['])
                    || dialect.alphabet.cells_in(text) > Some(1)
                    || is_board(text, dialect) =>
                {
                    // The hex rule of a file is not that of a game ID in it.
                    let dialect = Dialect {
                        is_hexagonal: puzzle.is_hexagonal(),
                        ..dialect.clone()
                    };
                    of_cells(
                        cells(text, &dialect, &mut Notes::default()).map_err(unplaced)?,
                        puzzle,
                    )?
                }
                _ => return Err(unknown(text)),
            },
            Self::Cells(cells) => of_cells(cells.clone(), puzzle)?,
            Self::Level(level, _) => of_level(level, puzzle)?,
        };
        Ok(Goal::Pattern(board))
    }
}

/// The one symbol of a text such as `OO/OO`, as a capital, if that is lit and no digit.
pub(crate) fn only_lit(text: &str, dialect: &Dialect) -> Option<char> {
    let mut symbols = marks(text).map(|c| c.to_ascii_uppercase());
    let first = symbols.next().filter(|first| !first.is_ascii_digit())?;
    let is_lit = dialect.alphabet.symbol(first) == Some(Cell::Lamp(1));
    (is_lit && symbols.all(|other| other == first)).then_some(first)
}

/// A letter such as `b` is a lit cell, unless a wiring has a lamp of that name.
fn names_lamp(text: &str, puzzle: &Puzzle) -> bool {
    matches!(trim(text).as_bytes(), [letter] if letter.is_ascii_alphabetic())
        && puzzle.size().is_none()
        && puzzle.has_two_states()
        && wiring::find_lamp(puzzle, trim(text)).is_some()
}

pub(crate) fn unknown(text: &str) -> Error {
    if trim(text).eq_ignore_ascii_case("on") {
        let cause = "'on' is not a goal for lamps of more than two states";
        return Error::invalid(cause, "give the state that all are to end in");
    }
    Error::invalid(
        format!("'{}' is not a goal", abridged(trim(text))),
        "write 'off', 'on', one state, 'same', or a board on one line, such as 010/111/010 \
         or, for one row, 0 1 1",
    )
}

/// The goal that `same` or one state stands for.
pub(crate) fn uniform(text: &str, dialect: &Dialect) -> Option<Goal> {
    let text = trim(text);
    let all = ["all lights ", "all lamps ", "all "];
    let after = |all: &&str| {
        let (start, rest) = text.split_at_checked(all.len())?;
        start.eq_ignore_ascii_case(all).then_some(rest)
    };
    let text = all.iter().find_map(after).unwrap_or(text);
    let has_two_states = dialect.alphabet.count() == 2;
    match (&*text.to_ascii_lowercase(), dialect.alphabet.cell(text)) {
        ("same" | "same direction" | "same color" | "same colour", _) => Some(Goal::Same),
        ("off", _) if !dialect.alphabet.has_names() => Some(Goal::Off),
        ("on", _) if !dialect.alphabet.has_names() && has_two_states => Some(Goal::On),
        (_, Some(Cell::Lamp(state))) => Some(Goal::State(state)),
        ("off", _) => Some(Goal::Off),
        // Beside `--lit 2`, a `1` is the board's other symbol.
        ("0" | "1", _) if ('0'..='9').any(|digit| dialect.alphabet.claims(digit)) => {
            dialect.alphabet.unnamed_state().map(Goal::State)
        }
        ("on" | "1", _) if has_two_states => Some(Goal::On),
        ("0", _) if has_two_states => Some(Goal::Off),
        _ => None,
    }
}

/// Whether a text is a board beyond doubt, and not some number such as `10`.
pub(crate) fn is_board(text: &str, dialect: &Dialect) -> bool {
    let is_divided =
        text.contains('/') || dialect.has_vectors || dialect.alphabet.words(text).nth(1).is_some();
    cells(text, dialect, &mut Notes::default()).is_ok_and(|cells| is_divided || cells.size.rows > 1)
}

/// Whether a text is a goal that needs no names of lamps.
pub(crate) fn is_for_grids(text: &str, dialect: &Dialect) -> bool {
    uniform(text, dialect).is_some() || is_board(text, dialect)
}

/// A goal gets the notes that a board would on its symbols. In `1--/-0-`, `-` may mean any state.
pub(crate) fn note_symbols(
    text: &str,
    dialect: &Dialect,
    place: impl FnOnce() -> Place,
    notes: &mut Notes,
) {
    let alphabet = &dialect.alphabet;
    let mut darks = marks(text).filter(|&c| alphabet.symbol(c) == Some(Cell::Lamp(0)));
    let has_two_darks = darks
        .next()
        .is_some_and(|first| darks.any(|other| other != first));
    let is_reversed = |state| marks(text).any(|c| alphabet.reverses(c, state));
    let may_be_reversed =
        alphabet.unnamed_state().is_some_and(is_reversed) && uniform(text, dialect).is_none();
    let mut own = Notes::default();
    if !(has_two_darks || may_be_reversed) || cells(text, dialect, &mut own).is_err() {
        return;
    }
    if own.has(Ambiguity::TwoDarkSymbols) {
        let message = "two symbols in the goal of this board were both read as dark; \
                       write each lamp as lit or as dark, in one symbol for each";
        notes.add(Ambiguity::TwoDarkSymbols, place, message);
    } else if own.has(Ambiguity::Reversed) {
        let message = "the symbol that is named does not occur in the goal of this board, \
                       so its own was read as the other state; write 'on' or 'off'";
        notes.add(Ambiguity::Reversed, place, message);
    }
}

fn cells(text: &str, dialect: &Dialect, notes: &mut Notes) -> Result<Cells> {
    let line = Line::of(text);
    match literal::only_board(&line, dialect, notes)? {
        Some(cells) => Ok(cells),
        None => Ok(table::read_part(&line, &line.text, dialect, notes)?.cells),
    }
}

fn misfit(cause: String) -> Error {
    Error::invalid(cause, "write the goal in the same shape as the board")
}

fn other_shape(goal: &str, puzzle: &Puzzle) -> Error {
    let shape = puzzle
        .size()
        .map_or("a wiring".into(), |size| size.to_string());
    misfit(format!("the goal is {goal}, but this board is {shape}"))
}

fn of_cells(cells: Cells, puzzle: &Puzzle) -> Result<Board> {
    if puzzle.size().is_none() {
        return cells.as_vector(puzzle);
    }
    if !cells.has_rows_of(puzzle) || cells.states() != puzzle.states().count() {
        return Err(other_shape(&cells.size.to_string(), puzzle));
    }
    check_holes(&cells.puzzle(&crate::Rule::Cross, false)?, puzzle)?;
    Ok(Board::new(cells.into_residues()))
}

fn check_holes(goal: &Puzzle, puzzle: &Puzzle) -> Result<()> {
    match goal.holes().ones().find(|&cell| !puzzle.is_hole(cell)) {
        Some(hole) => Err(misfit(format!(
            "the goal has a hole at {}, where this board has a lamp",
            puzzle.lamp_label(hole)
        ))),
        None => Ok(()),
    }
}

/// Lamps are matched by their place, or by their names. So are states.
fn of_level(goal: &Level, puzzle: &Puzzle) -> Result<Board> {
    let lamp_here = |lamp: usize| match goal.puzzle.size() {
        Some(_) => Ok(lamp),
        None => {
            let name = goal.puzzle.lamp_label(lamp).to_string();
            let cause = || {
                format!(
                    "the goal lights '{}', which is no lamp here",
                    abridged(&name)
                )
            };
            wiring::find_lamp(puzzle, &name).ok_or_else(|| misfit(cause()))
        }
    };
    match (goal.puzzle.size(), puzzle.size()) {
        (Some(size), Some(own)) if size == own => check_holes(&goal.puzzle, puzzle)?,
        (Some(size), None)
            if size.rows.min(size.cols) == 1 && size.cells() == puzzle.lamp_count() => {}
        (Some(size), _) => return Err(other_shape(&size.to_string(), puzzle)),
        (None, Some(_)) => return Err(other_shape("a wiring", puzzle)),
        (None, None)
            if puzzle.has_two_states() || goal.puzzle.lamp_count() == puzzle.lamp_count() => {}
        (None, None) => {
            return Err(misfit(
                "the goal does not give a state to every lamp".into(),
            ));
        }
    }
    let states = goal.puzzle.states();
    if goal.puzzle.size().is_some() && states == puzzle.states() {
        return Ok(goal.board.clone());
    }
    let mut board = Residues::zeros(puzzle.modulus(), puzzle.lamp_slots());
    for lamp in goal.puzzle.lamps() {
        let state = goal.board.state(lamp);
        let name = states.name(state);
        let is_alike = states.count() == puzzle.states().count() && !states.are_named();
        let cause = || {
            format!(
                "the goal has the state '{}', which these lamps lack",
                abridged(&name)
            )
        };
        let state = puzzle.states().find(&name).or(is_alike.then_some(state));
        match state.ok_or_else(|| misfit(cause()))? {
            0 => {}
            state => board.set(lamp_here(lamp)?, state),
        }
    }
    Ok(Board::new(board))
}
