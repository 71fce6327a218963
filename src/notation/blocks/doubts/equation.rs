//! The system that is written or solved beside a matrix. The presses x that clear a board b solve
//! `Ax = -b`, modulo the number of states, so another system gets a note.
//!
//! ```text
//! x = A\b      another sign      xA = b      another side      x = inv(A) @ b % 3      another modulus
//! ```

use crate::error::Place;
use crate::notation::blocks::title::Title;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::Scope;
use crate::notation::vocabulary::{Axis, last_count, note_transposed, note_unset};
use crate::remedy::Setting;

pub(crate) fn note(titles: &[Title], scope: &Scope, notes: &mut Notes) {
    if !scope.dialect.has_vectors {
        return;
    }
    let states = scope.dialect.alphabet.count();
    for title in titles {
        let (text, place) = (title.text(), || title.line.start());
        let buttons = buttons(text);
        if buttons == Some(Axis::Rows) || writes(text, "xA=b") {
            note_transposed(place, notes);
        } else if writes(text, "Ax=b") || buttons.is_some() && !text.contains(['-', '−']) {
            note_sign(scope, place, notes);
        }
        let modulus = last_count(text).filter(|_| terms(text).contains('b'));
        if modulus
            .or(field_order(text))
            .is_some_and(|count| count != states)
        {
            note_unset(Setting::States, place, notes);
        }
    }
}

/// For a board that is called the right side of its system.
pub(crate) fn note_sign(scope: &Scope, place: impl FnOnce() -> Place, notes: &mut Notes) {
    let dialect = &scope.dialect;
    let has_target = (scope.settings.goal.as_ref()).is_some_and(|goal| goal.is_board(dialect));
    if dialect.has_vectors && dialect.alphabet.count() > 2 && !has_target {
        let message = "b was read as the board to clear, which solves Ax = -b; \
                       to reach b, write it as 'goal:' above a board of zeros";
        notes.add(Ambiguity::GoalBoard, place, message);
    }
}

/// The order of the field in `p = 3` or `q = 3`.
fn field_order(text: &str) -> Option<u8> {
    let (name, value) = text.split_once('=')?;
    let value = value.trim_matches([' ', ';']).parse().ok()?;
    (matches!(name.trim(), "p" | "q") && value > 2).then_some(value)
}

/// Whether a line only solves the system, and so changes neither matrix nor board.
pub(crate) fn is_solution(text: &str) -> bool {
    solution(text).is_some() && buttons(text).is_some()
}

/// What a line assigns to the unknown.
fn solution(text: &str) -> Option<&str> {
    text.strip_prefix("x =").or(text.strip_prefix("x="))
}

/// Whether a text writes an equation, with or without spaces and signs of multiplication.
fn writes(text: &str, equation: &str) -> bool {
    let bare = text.replace([' ', '*', '@'], "").replace("==", "=");
    bare.contains(equation) && terms(text).contains(&equation.replace('=', ""))
}

/// Where the matrix has its buttons, if this text solves a system. The order of its terms shows
/// that, and each transposition changes it.
fn buttons(text: &str) -> Option<Axis> {
    let value = solution(text)
        .or((text.contains("olve") || text.contains("SolutionMat")).then_some(text))?;
    let is_turned = [
        "A.T",
        "M.T",
        "A'",
        "A.transpose()",
        "Transpose[A]",
        "solve_left",
        "SolutionMat",
    ]
    .iter()
    .fold(false, |is_turned, turn| is_turned ^ value.contains(turn));
    let has_rows = match &*terms(value) {
        "Ab" => is_turned,
        "bA" if value.contains(['@', '*', '/']) => !is_turned,
        _ => return None,
    };
    Some(if has_rows { Axis::Rows } else { Axis::Columns })
}

/// The matrix, the unknown and the board in the order of their mention, by their usual letters.
fn terms(text: &str) -> String {
    let term = |word| match word {
        "A" | "M" | "Ainv" => "A",
        "b" | "rhs" => "b",
        "x" | "Ax" | "xA" => word,
        _ => "",
    };
    text.split(|c: char| !c.is_alphanumeric())
        .map(term)
        .collect()
}
