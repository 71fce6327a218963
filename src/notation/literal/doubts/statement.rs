//! The later lines of a program. None is run, so one that may change a board gets a note.
//!
//! ```text
//! board[1][1] = 1      A = A.T      M = A + eye(3)      toggle(board, 1, 1)
//! ```

use super::operations::{FUNCTIONS, note_filled};
use crate::notation::blocks::contest::sample::is_explanation;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::Line;
use crate::notation::vocabulary::{has_word, is_among, mentioned_setting};

/// Words of the functions that keep a board's cells as they are.
const CONVERSIONS: &str = "array asarray matrix mat sparse tensor list tuple copy deepcopy clone \
                           astype tolist frame int uint bool logical double gf mod \
                           parse split splitlines";

/// For a line after the board that is in this variable, and after these other lines.
pub(crate) fn note_change<'a>(
    line: &Line,
    variable: Option<&str>,
    mut between: impl Iterator<Item = &'a str>,
    notes: &mut Notes,
) {
    let text = line.trimmed();
    let changes = |board| replaces(text, board) || resizes(text, board) || turns(text, board);
    let goes_on = is_chained(text) && moves_cells(text) && between.all(is_chained);
    if goes_on || is_change(text) || is_press(text) || variable.is_some_and(changes) {
        let message = "this line was not applied; write the rows as they are meant";
        notes.add(Ambiguity::Call, || line.start(), message);
    } else if mentioned_setting(text).is_none() {
        note_filled(line, notes);
    }
}

/// Whether a statement puts what some function makes of a variable in its place.
fn replaces(text: &str, variable: &str) -> bool {
    text.split_once('=').is_some_and(|(target, value)| {
        let mut calls = value.rsplit('(').skip(1).peekable();
        let converts = calls.peek().is_some() && calls.all(|call| has_word(call, CONVERSIONS));
        target.split_whitespace().next_back() == Some(variable)
            && mentions(value, variable)
            && value.contains(['(', '['])
            && !value.starts_with('=')
            && !converts
    })
}

/// `.transpose()` or `|> reverse`, for the value of the line above.
fn is_chained(text: &str) -> bool {
    (text.strip_prefix('.'))
        .is_some_and(|call| call.starts_with(char::is_alphabetic) && call.contains('('))
        || text.starts_with("|> ")
}

/// Whether a call moves, drops or compares cells, and does not just convert them.
fn moves_cells(call: &str) -> bool {
    let mut parts = FUNCTIONS.iter().chain(&["==", "1 - ", ".slice(", ".rev()"]);
    parts.any(|part| call.contains(part)) || call.ends_with(".T")
}

/// Whether a statement gives any name to a variable's transpose or inverse: `A = R.T`.
fn turns(text: &str, variable: &str) -> bool {
    const TRANSPOSES: &str = "?.T ?' ?.transpose() transpose(?) np.transpose(?) t(?)";
    text.split_once('=').is_some_and(|(_, rest)| {
        let value = rest
            .split([';', '#', '%'])
            .next()
            .unwrap_or(rest)
            .replace(' ', "");
        inverts(&value, variable)
            || (TRANSPOSES.split(' ')).any(|form| form.replace('?', variable) == value)
    })
}

/// `~board`, `1 - board`, `board ^ 1`.
fn inverts(value: &str, variable: &str) -> bool {
    let value = value.replace(' ', "");
    let sign = (value.strip_suffix(variable)).or(value.strip_prefix(variable));
    matches!(sign, Some("~" | "1-" | "^1"))
}

/// Whether a statement takes a row from a variable: `board.pop()`.
fn resizes(text: &str, variable: &str) -> bool {
    let call = text
        .strip_prefix(variable)
        .and_then(|rest| rest.strip_prefix('.')?.split_once('('));
    call.is_some_and(|(method, _)| is_among(method, "pop pop_back shift splice remove"))
}

/// Whether an expression has a variable's own name. That of `self.board` is `board`.
fn mentions(value: &str, variable: &str) -> bool {
    let ends_name = |c: char| !c.is_alphanumeric() && c != '_';
    let own_name = variable.rsplit(ends_name).next();
    value.split(ends_name).any(|name| Some(name) == own_name)
}

/// Whether a statement presses the button that its last argument numbers.
fn is_press(text: &str) -> bool {
    text.split_once('(').is_some_and(|(start, rest)| {
        let last = rest
            .split(')')
            .next()
            .and_then(|all| all.rsplit(',').next());
        has_word(start, "toggle press pressed click flip tap")
            && text.starts_with(char::is_alphabetic)
            && !is_explanation(start)
            && last.is_some_and(|last| last.trim().parse::<u8>().is_ok())
    })
}

/// Whether a statement assigns to a board or to one of its cells.
pub(crate) fn is_change(text: &str) -> bool {
    let sets_cell = ["] =", "]=", "^=", ".reverse(", "fill_diagonal("]
        .iter()
        .any(|part| text.contains(part));
    let computes = text
        .split_once('=')
        .is_some_and(|(target, value)| computes_board(target, value.trim_end_matches(';')));
    (sets_cell || computes) && !text.contains("==")
}

/// Whether an assignment works on a board, and not on a count or a string. The target of `+=` has
/// its operator.
fn computes_board(target: &str, value: &str) -> bool {
    const OPERATORS: [char; 5] = ['~', '+', '-', '*', '^'];
    let variable = target.trim_end_matches(OPERATORS).trim();
    let is_operand = value.contains(variable) && mentions(value, variable);
    let is_compound = target.ends_with(OPERATORS);
    let is_turn = value.ends_with(".T")
        || value.trim().strip_suffix('\'') == Some(variable)
        || FUNCTIONS.iter().any(|name| value.contains(name));
    let is_board = is_among(variable, "board grid matrix")
        || matches!(variable.as_bytes(), [b'A'..=b'M' | b'b']);
    let is_changed = is_turn
        || inverts(value, variable)
        || is_board && (is_compound || value.contains(OPERATORS));
    let has_identity = ["eye(", "identity(", "identity_matrix(", "IdentityMatrix["]
        .iter()
        .any(|call| value.contains(call))
        || value.split('+').nth(1).is_some() && value.split('+').any(|term| term.trim() == "I");
    has_identity || is_changed && (is_compound || is_operand)
}
