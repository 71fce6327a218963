//! The statements after a program's board that only compute. They are passed as titles are, though
//! their letters and digits could be taken for cells.
//!
//! ```text
//! print(solve(1 - b))      x = A.solve_right(-b)      n = 3      seen = [[0] * 3] * 3
//! ```

use super::title::Title;
use crate::notation::cells::Alphabet;
use crate::notation::literal::{is_computed_list, mentions};
use crate::notation::text::{Line, strings_in};

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

/// Whether a line is such a statement, after a board in this variable.
pub(super) fn is_code(line: &Line, variable: Option<&str>, alphabet: &Alphabet) -> bool {
    let text = line.trimmed().trim_end_matches(';');
    let Some(value) = expression(text) else {
        return false;
    };
    if value.matches(OPENING).count() != value.matches(CLOSING).count() {
        return false;
    }
    let variable = variable.filter(|variable| mentions(value, variable));
    let is_simple = || {
        let is_operand = |operand: &str| operand.chars().count() < 2;
        !value.contains(OPENING)
            && !value.contains(['"', '/'])
            && (value.split(['+', '-', '*', '\'']).map(str::trim)).all(is_operand)
            && alphabet.cells_in(value) < Some(2)
    };
    match variable {
        _ if is_computed_list(value) => true,
        Some(variable) => !has_rows(value, variable, alphabet),
        None => is_simple(),
    }
}

/// As a title, with its first sign for what makes it no row.
pub(super) fn title(line: Line) -> Title {
    let sign = line.text.find(['=', '(', '[', '\\']).unwrap_or(0);
    let stray = sign..sign + 1;
    Title { line, stray }
}

/// The value of an assignment, or all of a call or of MATLAB's `A \ b`.
fn expression(text: &str) -> Option<&str> {
    let is_name = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.');
    let rest = text.trim_start_matches(is_name);
    if !text.starts_with(char::is_alphabetic) {
        return None;
    }
    let is_call = rest.starts_with(['(', '[']) || rest.trim_start().starts_with('\\');
    let value = rest.trim_start().strip_prefix('=').map(str::trim);
    (value.or(is_call.then_some(text))).filter(|value| !value.is_empty())
}

/// Whether an expression has a string of cells or a list of them, beside its variable. The
/// arguments of a call are no list, nor is a single pair in round brackets.
fn has_rows(value: &str, variable: &str, alphabet: &Alphabet) -> bool {
    let is_cells = |text: &str| {
        let is_cell = |word: &str| alphabet.cells_in(word).is_some() || word.parse::<f64>().is_ok();
        alphabet.words(text).all(is_cell)
            && (alphabet.words(text).nth(1).is_some() || alphabet.cells_in(text) > Some(2))
    };
    let innermost = value.match_indices(OPENING).filter_map(|(at, bracket)| {
        let (inside, _) = value[at + 1..].split_once(CLOSING)?;
        let is_round = bracket == "(";
        let is_arguments = is_round && mentions(inside, variable);
        (!inside.contains(OPENING) && !is_arguments && is_cells(inside))
            .then(|| is_round && alphabet.words(inside).count() == 2)
    });
    !matches!(Vec::from_iter(innermost)[..], [] | [true])
        || strings_in(value).any(|string| is_cells(&string.replace(['/', '|'], " ")))
}
