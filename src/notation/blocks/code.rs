//! The statements after a program's board that only compute. They are passed as titles are, though
//! their letters and digits could be taken for cells.
//!
//! ```text
//! print(solve(1 - b))      x = A.solve_right(-b)      n = 3      seen = [[0] * 3] * 3
//! ```

use super::title::Title;
use crate::notation::cells::{Alphabet, Dialect};
use crate::notation::literal::{bare_statement, has_flat_argument, is_computed_list, mentions};
use crate::notation::text::Line;

/// Whether a line is such a statement, after a board in this variable. One with a string, an object
/// or a second statement is left to the literals.
pub(super) fn only_computes(line: &Line, variable: Option<&str>, dialect: &Dialect) -> bool {
    let alphabet = &dialect.alphabet;
    let is_plain = |value: &&str| {
        !value.contains(['"', '{', ';'])
            && value.matches('\'').count() < 2
            && value.matches(['(', '[']).count() == value.matches([')', ']']).count()
    };
    let Some(value) = expression(bare_statement(line.trimmed())).filter(is_plain) else {
        return false;
    };
    match variable.filter(|variable| mentions(value, variable)) {
        _ if is_computed_list(value) => true,
        // Beside a matrix, that list is its board.
        Some(variable) if !dialect.has_vectors && has_flat_argument(value, variable) => true,
        Some(_) => !value.starts_with("[[") && !has_list_of_cells(value, variable, alphabet),
        None if sets_any_cell(value) => !has_list_of_cells(value, None, alphabet),
        None => is_arithmetic(value) && alphabet.cells_in(value).is_none_or(|cells| cells == 1),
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

/// `b[r][c] = …`, with letters for its row and its column.
fn sets_any_cell(text: &str) -> bool {
    let index = text.split_once(['[', '=']).map(|(_, rest)| rest.as_bytes());
    text.contains('=')
        && matches!(
            index,
            Some([b'a'..=b'z', b']', b'[', b'a'..=b'z', b']', ..])
        )
}

/// `3`, `t - s`, `A'`: single letters and digits with operators between them.
fn is_arithmetic(value: &str) -> bool {
    let mut operands = value.split(['+', '-', '*', '\'']).map(str::trim);
    operands.all(|operand| operand.chars().nth(1).is_none())
}

/// An index of the variable is no such list, nor are arguments among which it stands.
fn has_list_of_cells(value: &str, variable: Option<&str>, alphabet: &Alphabet) -> bool {
    let is_cell = |word| alphabet.is_cells_or_number(word);
    value.match_indices(['(', '[']).any(|(at, bracket)| {
        let inside = value[at + 1..]
            .split(['(', '[', ')', ']'])
            .next()
            .unwrap_or_default();
        let is_arguments = bracket == "(" && variable.is_some_and(|name| mentions(inside, name));
        let is_index = Some(&value[..at]) == variable;
        let is_long =
            alphabet.words(inside).nth(1).is_some() || alphabet.cells_in(inside) > Some(2);
        is_long && !is_arguments && !is_index && alphabet.words(inside).all(is_cell)
    })
}
