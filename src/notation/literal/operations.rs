//! What a program does to a literal. Nothing is computed here, so the board may not be the one that
//! the program ends up with.
//!
//! ```text
//! 1 - array([[1, 0]])      [1 0; 0 1]'      refused
//! transpose([[1, 0]])                       read as it stands, with a note
//! ```

use super::tree::{Tree, Value};
use crate::error::{Error, Result, abridged};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::Line;
use crate::notation::vocabulary::note_setting;

/// Parts of the names of functions that move or change cells. R's `matrix(c(…))` fills columns.
const FUNCTIONS: [&str; 9] = [
    "transpose",
    "flip",
    "rot",
    "cbind",
    "revers",
    "invert",
    "_not",
    "zip",
    "matrix(c",
];

/// In bytes. The calls around a board stand within so many of its start.
const LONGEST_CALLS: usize = 200;

pub(super) fn check(tree: &Tree, notes: &mut Notes) -> Result<()> {
    if let Some(operator) = operator_before(tree).or_else(|| operator_after(tree)) {
        let cause = format!(
            "'{}' beside a board is not understood",
            abridged(&operator.text())
        );
        let remedy = "remove it, and write the board as it is meant";
        return Err(Error::invalid(cause, remedy).at(operator.place()));
    }
    let line = &tree.text.text;
    let opening = line.find(['(', '[']).unwrap_or(0);
    let text = &line[line[..opening].rfind(['=', ':']).map_or(0, |at| at + 1)..];
    let is_before_value = |&(at, _): &(usize, &str)| line[at + 2..].starts_with(char::is_numeric);
    if let Some((at, _)) = line.match_indices(",,").find(is_before_value) {
        let message = "the empty place between these commas was skipped; write 0 for a dark lamp";
        notes.add(Ambiguity::Blanks, || tree.text.place(at), message);
    }
    // Arguments and comments after the board, such as `wrap=True`, are dropped.
    let arguments = line
        .rsplit(']')
        .next()
        .filter(|rest| rest.len() < LONGEST_CALLS && !rest.contains('}'));
    let has_keys = tree.roots().any(|root| root.unwrapped().is_object());
    if let Some(arguments) = arguments.filter(|_| !has_keys) {
        note_setting(arguments, || tree.text.place_of(arguments), notes);
    }
    let is_call = |c: char| c.is_ascii_alphanumeric() || " ._([".contains(c);
    let calls: String = text
        .chars()
        .take(LONGEST_CALLS)
        .take_while(|&c| is_call(c))
        .collect();
    let calls = calls[..calls.rfind(['(', '[']).unwrap_or(0)].to_ascii_lowercase();
    let called = calls.trim_start();
    if !called.contains(' ')
        && FUNCTIONS.iter().any(|name| called.contains(name))
        && !text.contains("byrow")
    {
        let message = "this call was not applied; write the rows as they are meant";
        notes.add(
            Ambiguity::Call,
            || tree.text.place_of(text.trim_start()),
            message,
        );
    }
    Ok(())
}

/// For a later line of the program, such as `board[1][1] = 1`.
pub(crate) fn note_change(line: &Line, notes: &mut Notes) {
    if ["] =", "]=", "] ^=", ".reverse("]
        .iter()
        .any(|part| line.text.contains(part))
        && !line.text.contains("==")
    {
        let message = "this line was not applied; write the rows as they are meant";
        notes.add(Ambiguity::Call, || line.start(), message);
    }
}

fn operator_before(tree: &Tree) -> Option<Value<'_>> {
    let mut before = tree.roots().take_while(|value| !value.is_list());
    let is_operator =
        |value: &Value<'_>| value.is_word() && value.text().starts_with(['~', '!', '-', '^']);
    before
        .find(is_operator)
        .filter(|_| tree.roots().any(Value::is_list))
}

/// Such as `.T`, or MATLAB's `'`.
fn operator_after(tree: &Tree) -> Option<Value<'_>> {
    let line = tree.text.trimmed();
    let is_quoted = line.starts_with(['"', '\'', '`']);
    let is_operator = |value: &Value<'_>| {
        let text = value.text();
        let ends_sentence = text == "." || is_quoted && text == line[..1];
        let is_word = value.is_key() || text.starts_with(char::is_alphabetic);
        !(value.is_list() || is_word || ends_sentence)
    };
    let mut after = tree.roots().skip_while(|value| !value.is_list()).skip(1);
    after.find(is_operator)
}
