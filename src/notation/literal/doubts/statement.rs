//! The later lines of a program. None is run, so one that may change a board gets a note.
//!
//! ```text
//! board[1][1] = 1      A = A.T      M = A + eye(3)      toggle(board, 1, 1)
//! ```

use super::operations::{FUNCTIONS, note_filled};
use crate::error::Place;
use crate::notation::blocks::contest::sample::is_explanation;
use crate::notation::cells::is_null;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::Line;
use crate::notation::vocabulary::{Role, has_word, is_among, mentioned_setting, names_board};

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
    let goes_on = is_chained(text) && moves_cells(text) && between.all(is_chained);
    if goes_on
        || computes_list(text, variable)
        || is_change(text)
        || is_press(text)
        || variable.is_some_and(|board| changes(text, board))
    {
        note_not_applied(|| line.start(), notes);
    } else if mentioned_setting(text).is_none() {
        note_filled(line, notes);
    }
}

/// Whether a statement may change the board in this variable.
pub(crate) fn changes(text: &str, variable: &str) -> bool {
    let tests = [
        replaces,
        resizes,
        turns,
        inverts,
        shifts,
        overwrites,
        steps_cell,
        has_flat_argument,
    ];
    tests.iter().any(|test| test(text, variable))
}

/// `if (hard) b[0][0] ^= 1`, `++b[i][j]`.
fn steps_cell(text: &str, variable: &str) -> bool {
    text.split_once(&format!("{variable}["))
        .is_some_and(|(before, rest)| {
            let after = rest.trim_start_matches(|c: char| c.is_alphanumeric() || "[] ".contains(c));
            let is_stepped = ["^=", "+=", "-=", "|=", "&=", "++", "--"]
                .iter()
                .any(|sign| after.starts_with(sign));
            !before.ends_with(char::is_alphanumeric) && (is_stepped || before.ends_with("++"))
        })
}

pub(crate) fn note_not_applied(place: impl FnOnce() -> Place, notes: &mut Notes) {
    let message = "this line was not applied; write the rows as they are meant";
    notes.add(Ambiguity::Call, place, message);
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

/// Whether a statement gives any name to a variable's transpose: `A = R.T`.
fn turns(text: &str, variable: &str) -> bool {
    const TRANSPOSES: &str = "?.T ?' ?.transpose() transpose(?) np.transpose(?) t(?)";
    text.split_once('=').is_some_and(|(_, rest)| {
        let value = rest
            .split([';', '#', '%'])
            .next()
            .unwrap_or(rest)
            .replace(' ', "");
        (TRANSPOSES.split(' ')).any(|form| form.replace('?', variable) == value)
    })
}

/// Whether a statement has `~board`, `1 - board` or the like, for all of a variable's cells.
fn inverts(text: &str, variable: &str) -> bool {
    // As an argument, `!board` may ask whether there is one.
    let negated = bare_statement(text).split_once("= !");
    negated.is_some_and(|(_, value)| value == variable)
        || has_form(
            text,
            variable,
            "~? 1-? ?^1 1^? xor(?,1) logical_not(?) 1-np.array(?)",
        )
}

/// Whether a whole value or argument has one of these forms, with the variable for `?`.
fn has_form(text: &str, variable: &str, forms: &str) -> bool {
    let code = bare_statement(text).replace(' ', "");
    let is_term = |form: String| {
        code.match_indices(&form).any(|(at, _)| {
            let (before, after) = (&code[..at], &code[at + form.len()..]);
            (before.is_empty() || before.ends_with(['=', '(', '[', ',', '.']))
                && (after.is_empty() || after.starts_with([')', ']', ',', ';', '%']))
        })
    };
    code.contains(variable)
        && (forms.split(' ').map(|form| form.replace('?', variable))).any(is_term)
}

/// Whether a statement advances a variable's cells, or makes the right side of a system of them and
/// another term: `b = t - s`.
fn shifts(text: &str, variable: &str) -> bool {
    let value = text.strip_prefix("b =").or(text.strip_prefix("b="));
    has_form(text, variable, "?+1 1+?")
        || value.is_some_and(|value| {
            let terms = Vec::from_iter(value.split(['+', '-', '^']));
            let is_variable = |term: &str| term.trim_matches([' ', ';']) == variable;
            (terms.windows(2))
                .any(|pair| pair.iter().any(|term| is_variable(term)) && !pair[0].trim().is_empty())
        })
}

/// Whether a statement gives a variable, or one of its cells, a value that does not come from it:
/// `b = c`, `b(2, 2) = 1`, `b[1][1]++`.
fn overwrites(text: &str, variable: &str) -> bool {
    let rest = bare_statement(text).strip_prefix(variable);
    rest.is_some_and(|rest| match rest.trim_start().strip_prefix("= ") {
        Some(value) => {
            !is_null(value)
                && !value.starts_with(variable)
                && !value.contains(['(', '[', '"', '\''])
        }
        None => {
            let is_set = [") = ", "] = ", ")=", "]=", " <- "]
                .iter()
                .any(|sign| rest.contains(sign))
                && !rest.contains("==");
            rest.starts_with(['(', '[']) && (is_set || rest.ends_with("++") || rest.ends_with("--"))
        }
    })
}

/// A statement without the comment after it, and without its `;`. In `x % 3` and in the cells `.#.`
/// there is none.
pub(crate) fn bare_statement(text: &str) -> &str {
    let starts_comment = |&(at, mark): &(usize, &str)| match mark {
        "%" => (text[at + 1..].trim_start_matches(' ')).starts_with(char::is_alphabetic),
        "/" => text[at + 1..].starts_with(['/', '*']),
        _ => at == 0 || text[..at].ends_with([' ', '\t', ';']),
    };
    let comment = text.match_indices(['#', '%', '/']).find(starts_comment);
    text[..comment.map_or(text.len(), |(at, _)| at)].trim_end_matches([' ', '\t', ';'])
}

/// `[0] * 9`, or `[[1 - x for x in row] for row in board]`; but no list that has rows written out.
pub(crate) fn is_computed_list(value: &str) -> bool {
    value.starts_with('[') && {
        let bare = value.replace(' ', "");
        let is_loop = value.contains(" for ") && value.contains(" in ") && !bare.contains("],[");
        is_loop || bare.contains("]*") && !value.contains(',')
    }
}

/// Whether a statement computes a list that may be a board. A blank one is a program's workspace,
/// unless it is called a board. One with a role has that role's note.
fn computes_list(text: &str, variable: Option<&str>) -> bool {
    let sides = bare_statement(text).split_once('=');
    let sides = sides.map(|(target, value)| (target.trim(), value.trim()));
    let Some((target, value)) = sides.filter(|(_, value)| is_computed_list(value)) else {
        return false;
    };
    let item = value.trim_start_matches('[').split([']', ' ']).next();
    let is_blank = item.is_some_and(|item| is_among(item, "0 -1 false none"))
        && !value.replace(' ', "").contains("+[")
        && !value.contains(" else ");
    Some(target) == variable || names_board(target) || !is_blank && Role::of(target).is_none()
}

/// Whether a statement takes a row from a variable: `board.pop()`.
fn resizes(text: &str, variable: &str) -> bool {
    let call = text
        .strip_prefix(variable)
        .and_then(|rest| rest.strip_prefix('.')?.split_once('('));
    call.is_some_and(|(method, _)| is_among(method, "pop pop_back shift splice remove"))
}

/// Whether a call has a variable and then one flat list, which may be a place or a row:
/// `press(board, (1, 1))`.
pub(crate) fn has_flat_argument(text: &str, variable: &str) -> bool {
    let code = bare_statement(text).replace(' ', "");
    code.split_once(&format!("({variable},"))
        .is_some_and(|(call, rest)| {
            let items =
                (rest.strip_prefix(['(', '['])).map(|list| list.trim_end_matches([')', ']']));
            let is_digit = |item: &str| matches!(item.as_bytes(), [b'0'..=b'9']);
            !call.contains('[') && items.is_some_and(|items| items.split(',').all(is_digit))
        })
}

/// Whether an expression has a variable's own name. That of `self.board` is `board`.
pub(crate) fn mentions(value: &str, variable: &str) -> bool {
    let ends_name = |c: char| !c.is_alphanumeric() && c != '_';
    let own_name = variable.rsplit(ends_name).next();
    value.split(ends_name).any(|name| Some(name) == own_name)
}

/// Whether a statement presses the button that its last argument numbers.
pub(crate) fn is_press(text: &str) -> bool {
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
