//! The boards of a wiring, and its goal.
//!
//! ```text
//! lit: a c               the lamps that are lit
//! board: a=S b=N c=W     a state for every lamp, by name
//! board: S N W           or in the lamps' order
//! ```

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

use super::names::{self, Name, Spaces, find_lamp, is_comma, is_space, masked, split, unbracketed};
use super::statement::Statement;
use crate::error::{Error, Place, Result, abridged, counted};
use crate::notation::cells::{Alphabet, Cell, Dialect, Draft, takes_other};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::goal;
use crate::notation::text::{Line, Location, is_gap, offset_in, trim};
use crate::notation::vocabulary::is_among;
use crate::puzzle::{Board, Goal, Puzzle};

/// Reads boards of one puzzle from parts of one line.
pub(crate) struct BoardReader<'a> {
    line: &'a Line,
    /// The same, if it is a literal.
    literal: Option<&'a Arc<Line>>,
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) dialect: &'a Dialect,
}

/// The lamps and states of `a=S b=N`, if the text has that form.
pub(super) fn assignments(text: &str) -> Option<Vec<[Name<'_>; 2]>> {
    let text = unbracketed(text);
    let signs = masked(text).matches('=').count();
    // Commas alone split `door 1=S, door 2=N`.
    let by_commas = split(text, |c| is_comma(c) || c == '=');
    let by_spaces = split(text, |c| is_comma(c) || c == '=' || is_space(c));
    let words = [by_spaces, by_commas]
        .into_iter()
        .find(|words| signs > 0 && words.len() == 2 * signs)?;
    Some(
        words
            .as_chunks()
            .0
            .iter()
            .map(|pair| pair.map(Name::of))
            .collect(),
    )
}

/// The first name that a list has twice. It is then more likely states than lit lamps.
pub(crate) fn repeated<'a, 'b>(names: &'a [Name<'b>]) -> Option<&'a Name<'b>> {
    let mut seen = HashSet::new();
    names.iter().find(|name| !seen.insert(&name.text))
}

pub(crate) fn note_repeated(place: impl FnOnce() -> Place, notes: &mut Notes) {
    let message = "this lamp is listed twice, and was lit once; \
                   for states in the lamps' order, write 'board:'";
    notes.add(Ambiguity::RepeatedLamp, place, message);
}

impl<'a> BoardReader<'a> {
    pub(crate) fn new(line: &'a Line, puzzle: &'a Puzzle, dialect: &'a Dialect) -> Self {
        Self {
            line,
            literal: None,
            puzzle,
            dialect,
        }
    }

    pub(crate) fn within(literal: &'a Arc<Line>, puzzle: &'a Puzzle, dialect: &'a Dialect) -> Self {
        Self {
            literal: Some(literal),
            ..Self::new(literal, puzzle, dialect)
        }
    }

    fn locate(&self, word: &Name<'_>) -> Location {
        let offset = offset_in(&self.line.text, word.source);
        match self.literal {
            Some(literal) => Location::Within(literal.clone(), offset),
            None => Location::At(self.line.place(offset)),
        }
    }

    /// The board of a `lit:` or `board:` line.
    pub(super) fn read(&self, spaces: Spaces, notes: &mut Notes) -> Result<Board> {
        let board = match Statement::of(self.line) {
            Statement::Lit(text) => self.lit(&names::list(self.line, text, spaces)?),
            Statement::Board(text) => self.states(text, notes),
            _ => unreachable!("the line is a board"),
        };
        board.map_err(|error| error.at(self.line.start()))
    }

    /// One state, the lit lamps, or a state for each.
    pub(super) fn goal(&self, text: &str, spaces: Spaces, notes: &mut Notes) -> Result<Goal> {
        let names = names::list(self.line, text, spaces);
        let are_lamps = self.puzzle.has_two_states()
            && (names.as_ref()).is_ok_and(|names| names.iter().all(|name| self.is_lamp(name)));
        let whole = match names.as_deref() {
            Ok([only]) if is_among(&only.text, "on off same") => only.clone(),
            _ => Name::of(text),
        };
        if let Some(goal) = goal::uniform(&whole.text, self.dialect)
            && (!are_lamps || self.dialect.alphabet.has_names())
        {
            return Ok(goal);
        }
        let board = match names {
            Ok(names) if (are_lamps || !text.contains('=')) && self.lists_lit(&names) => {
                self.lit(&names)
            }
            _ => self.states(text, notes),
        };
        board
            .map(Goal::Pattern)
            .map_err(|error| error.at(self.line.place_of(trim(text))))
    }

    /// With two states a goal lists the lit lamps, unless it can be states and is no list of lamps.
    pub(crate) fn lists_lit(&self, names: &[Name<'_>]) -> bool {
        let is_lamp = |name: &Name<'_>| self.is_lamp(name);
        // `1 0` may be states beside a lamp named 1, but `b x` beside a lamp named b has a slip.
        let is_lettered = |name: &Name<'_>| self.is_lettered_lamp(name);
        let are_lamps = repeated(names).is_none()
            && (names.iter().all(is_lamp) || names.iter().any(is_lettered));
        names.is_empty()
            || self.puzzle.has_two_states() && (are_lamps || !self.may_be_states(names))
    }

    /// Any one symbol may be the state that has none named, so it counts only beside a known one.
    fn may_be_states(&self, names: &[Name<'_>]) -> bool {
        let alphabet = &self.dialect.alphabet;
        let cells = self.cells(names);
        let is_known = |cell: &Name<'_>| {
            alphabet.cell(&cell.text).is_some() || self.state_of_word(&cell.text).is_some()
        };
        // `X3` and `B1` are names of lamps.
        let is_other = |cell: &Name<'_>| {
            let has = |kind: fn(char) -> bool| cell.source.contains(kind);
            alphabet.cells_in(&cell.text) == Some(1)
                && !(has(char::is_alphabetic) && has(char::is_numeric))
        };
        let is_named = |cell: &Name<'_>| alphabet.cell(&cell.text).is_some() && !self.is_lamp(cell);
        let has_named = cells.iter().any(is_named);
        cells.len() == self.puzzle.lamp_count()
            && cells
                .iter()
                .all(|cell| is_known(cell) || has_named && is_other(cell))
    }

    fn is_lamp(&self, name: &Name<'_>) -> bool {
        find_lamp(self.puzzle, &name.text).is_some()
    }

    fn is_lettered_lamp(&self, name: &Name<'_>) -> bool {
        self.is_lamp(name) && name.text.contains(char::is_alphabetic)
    }

    fn is_keyword(&self, name: &Name<'_>, keyword: &str) -> bool {
        name.text == keyword && !name.is_quoted && !self.is_lamp(name)
    }

    fn lamp(&self, name: &Name<'_>) -> Result<usize> {
        find_lamp(self.puzzle, &name.text).ok_or_else(|| {
            let cause = format!("no button toggles a lamp named '{}'", abridged(&name.text));
            let remedy = if is_among(&name.text, "all every everything none nothing") {
                "list the lit lamps by name, or none at all; a goal may also be 'on' or 'off'"
            } else if is_among(&name.text, "0 1") || name.text.contains('=') {
                "list the lit lamps by name, or give each lamp's state, as in 'board: 1 0 1'"
            } else {
                "check the spelling, or declare it on a lamps: line"
            };
            Error::invalid(cause, remedy).at(self.line.place_of(name.source))
        })
    }

    pub(crate) fn lit(&self, names: &[Name<'_>]) -> Result<Board> {
        match names {
            [word] if self.is_keyword(word, "none") => return Ok(self.puzzle.board([])),
            [word] if self.is_keyword(word, "all") && self.puzzle.has_two_states() => {
                return Ok(self.puzzle.all_on());
            }
            _ => {}
        }
        if !self.puzzle.has_two_states() && !names.is_empty() {
            let cause = format!(
                "lamps of {} states are not just lit or dark",
                self.puzzle.states().count()
            );
            return Err(Error::invalid(
                cause,
                "give each its state, as in 'board: a=1 b=2'",
            ));
        }
        let mut board = self.puzzle.board([]);
        for name in names {
            self.puzzle.set_lamp(&mut board, self.lamp(name)?, true);
        }
        Ok(board)
    }

    fn states(&self, text: &str, notes: &mut Notes) -> Result<Board> {
        if let Some(pairs) = assignments(text) {
            return self.assigned(&pairs, notes);
        }
        let names = names::names(self.line, text)?;
        let board = self.in_order(&self.cells(&names), notes);
        let is_no_state = |name: &Name<'_>| self.dialect.alphabet.cell(&name.text).is_none();
        let lists_lamps = || {
            names.iter().any(is_no_state) && names.iter().all(|name| self.is_lettered_lamp(name))
        };
        if board.is_err() && self.puzzle.has_two_states() && lists_lamps() {
            return Err(Error::invalid(
                "these are lamps, not their states",
                "list the lit lamps after 'lit:', or give each lamp's state after its name and =",
            ));
        }
        board
    }

    /// The words, with a run such as `101` split into its symbols.
    fn cells<'b>(&self, words: &[Name<'b>]) -> Vec<Name<'b>> {
        let mut cells = Vec::new();
        for word in words {
            if self.dialect.alphabet.is_run(&word.text) && self.state_of_word(&word.text).is_none()
            {
                let symbols = word.text.chars().filter(|&c| !is_gap(c));
                cells.extend(symbols.map(|symbol| Name {
                    text: Cow::Owned(symbol.into()),
                    ..word.clone()
                }));
            } else {
                cells.push(word.clone());
            }
        }
        cells
    }

    pub(crate) fn in_order(&self, words: &[Name<'_>], notes: &mut Notes) -> Result<Board> {
        let states = self.state_of_each(words, notes)?;
        if states.len() != self.puzzle.lamp_count() {
            let cause = format!(
                "this gives {} for {}",
                counted(states.len(), "state"),
                counted(self.puzzle.lamp_count(), "lamp")
            );
            return Err(Error::invalid(
                cause,
                "give each lamp one, in their order or as in a=1 b=0",
            ));
        }
        self.puzzle.board_of(&states)
    }

    pub(crate) fn assigned(&self, pairs: &[[Name<'_>; 2]], notes: &mut Notes) -> Result<Board> {
        let mut states = vec![None; self.puzzle.lamp_count()];
        for [lamp, state] in pairs {
            if states[self.lamp(lamp)?].replace(state.clone()).is_some() {
                let cause = format!("'{}' is given a second state", abridged(&lamp.text));
                return Err(
                    Error::invalid(cause, "keep only one").at(self.line.place_of(lamp.source))
                );
            }
        }
        if let Some(lamp) = states.iter().position(Option::is_none) {
            let name = abridged(&self.puzzle.lamp_label(lamp).to_string());
            return Err(Error::invalid(
                format!("the lamp '{name}' is left out"),
                "give every lamp a state",
            ));
        }
        self.in_order(&states.into_iter().flatten().collect::<Vec<_>>(), notes)
    }

    /// The symbols of one board are compared as those of a grid are.
    fn state_of_each(&self, words: &[Name<'_>], notes: &mut Notes) -> Result<Vec<u8>> {
        let mut draft = Draft::new(self.dialect);
        // It is refused whole, not by its first letter.
        let is_other_word = |word: &str| {
            word.chars().all(char::is_alphabetic) && self.dialect.alphabet.cells_in(word).is_none()
        };
        for word in words {
            let before = draft.cells.len();
            match self.state_of_word(&word.text) {
                Some(state)
                    if Some(state) != self.dialect.alphabet.unnamed_state()
                        || takes_other(&mut draft.spelling.other, &state.to_string()) =>
                {
                    draft.cells.push(Cell::Lamp(state))
                }
                Some(_) => {}
                None if is_other_word(&word.text) => {}
                None => draft.add(&word.text, true, &|_| self.locate(word))?,
            }
            if draft.cells.len() != before + 1 || draft.cells.hole_count() > 0 {
                let error = self.dialect.alphabet.refusal(&word.text, 0, "");
                return Err(error.at(self.line.place_of(word.source)));
            }
        }
        let (cells, _) = draft.finish(notes)?;
        let state = |cell| match cell {
            Cell::Lamp(state) => Some(state),
            Cell::Hole => None,
        };
        Ok(cells.iter().filter_map(state).collect())
    }

    /// The state of a word such as `on`, which is no cell of a grid.
    fn state_of_word(&self, word: &str) -> Option<u8> {
        match &self.dialect.alphabet {
            alphabet if alphabet.cell(word).is_some() => None,
            Alphabet::Usual | Alphabet::Chosen(_) => goal::uniform(word, self.dialect)?.state(),
            _ => self.puzzle.states().find(word),
        }
    }
}
