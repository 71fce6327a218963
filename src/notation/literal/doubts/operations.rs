//! What a program does to a literal. Nothing is computed here, so the board may not be the one that
//! the program ends up with.
//!
//! ```text
//! 1 - array([[1, 0]])      [1 0; 0 1]'      refused
//! transpose([[1, 0]])      I + [0 1; 1 0]   read as it stands, with a note
//! ```

use super::ignored::drawn_setting;
use super::results::{self, is_test};
use crate::error::Result;
use crate::notation::cells::{Dialect, not_computed};
use crate::notation::literal::candidate::Candidate;
use crate::notation::literal::depth::{Depth, depth};
use crate::notation::literal::tree::{Tree, Value};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::DECLARABLE;
use crate::notation::text::Line;
use crate::notation::vocabulary::{
    RINGS, has_word, is_among, keyed_setting, last_count, note_setting, note_unset,
};
use crate::remedy::Setting;

/// Parts of the names of functions that move or change cells. R's `matrix(c(…))` fills columns.
pub(crate) const FUNCTIONS: [&str; 34] = [
    "transpose",
    "flip",
    "rot",
    "replace",
    "cbind",
    "hcat",
    "column",
    "revers",
    "invert",
    "complement",
    "negate",
    "mirror",
    ".where(",
    "xor(",
    "_not",
    "repmat(",
    "vertcat(",
    "horzcat(",
    "vstack(",
    "hstack(",
    "diag(",
    "diagonalmatrix[",
    "zip",
    "matrix(c",
    "array(c(",
    "structure(c",
    ".c_[",
    ".roll(",
    ".pad(",
    ".tile(",
    ".repeat(",
    ".delete(",
    "kron(",
    "circshift(",
];

/// In bytes. The calls around a board stand within so many of its start.
const LONGEST_CALLS: usize = 200;

/// Refuses an operator, and notes what else may have been meant to change the board.
pub(crate) fn check(
    tree: &Tree,
    boards: &[Candidate<'_>],
    dialect: &Dialect,
    notes: &mut Notes,
) -> Result<()> {
    let after = || operator_after(tree).filter(|&sign| !turns_vector(sign, boards, dialect));
    if let Some(operator) = operator_before(tree).or_else(after) {
        return Err(not_computed(&operator.text()).at(operator.place()));
    }
    let within = tree.roots().find_map(operator_within);
    let within = within.filter(|&operator| !judges_result(operator));
    let infix = || boards.iter().find_map(|board| operator_of(board.value));
    if let Some(at) = within.map(Value::offset).or_else(infix) {
        let message = "this operation was not applied; write the rows as they are meant";
        notes.add(Ambiguity::Call, || tree.text.place(at), message);
    }
    note_doubled_separator(&tree.text, notes);
    if !tree.roots().any(|root| root.unwrapped().is_object()) {
        note_arguments(&tree.text, notes);
    }
    tree.roots()
        .for_each(|root| note_keywords(root, &boards[0], notes));
    note_call(&tree.text, notes);
    note_filled(&tree.text, notes);
    if dialect.alphabet.count() == 2 {
        note_ring(&tree.text, notes);
    }
    if let Some(matrix) = boards.first().filter(|_| dialect.has_vectors) {
        note_modulus(matrix.value, dialect.alphabet.count(), notes);
    }
    Ok(())
}

/// JavaScript's `[1,,1]`, and Julia's `[1; 0;; 0; 1]`.
fn note_doubled_separator(literal: &Line, notes: &mut Notes) {
    let find = |pair| {
        let mut places = literal.text.match_indices(pair).map(|(at, _)| at);
        places.find(|at| {
            literal.text[at + 2..]
                .trim_start_matches(' ')
                .starts_with(char::is_numeric)
        })
    };
    if let Some(at) = find(",,") {
        let message = "the empty place between these commas was skipped; write 0 for a dark lamp";
        notes.add(Ambiguity::Blanks, || literal.place(at), message);
    } else if let Some(at) = find(";;") {
        let message = "these semicolons did not start a column; write the board as rows";
        notes.add(Ambiguity::Transposed, || literal.place(at), message);
    }
}

/// Statements before the board on its line are dropped, and so are arguments and comments after it,
/// such as `wrap=True`.
fn note_arguments(literal: &Line, notes: &mut Notes) {
    let start = literal
        .text
        .split(['[', '{'])
        .next()
        .and_then(|start| start.rsplit_once(';'));
    if let Some((statements, _)) = start.filter(|(statements, _)| statements.len() < LONGEST_CALLS)
    {
        note_setting(statements, || literal.start(), notes);
    }
    let rest = literal.text.rsplit(']').next();
    if let Some(rest) = rest.filter(|rest| rest.len() < LONGEST_CALLS && !rest.contains('}')) {
        note_setting(rest, || literal.place_of(rest), notes);
    }
}

/// A call such as `Level(rows, wrap=True)` is taken for its rows alone, at any depth.
fn note_keywords(value: Value<'_>, board: &Candidate<'_>, notes: &mut Notes) {
    if value.is_call() && value.unwrapped().offset() != value.offset() {
        for (key, own) in value.keyed() {
            let said = || keyed_setting(&key.text(), &own.text());
            if let Some(setting) = drawn_setting(key, own).or_else(said)
                && !board.site.scope.is_given(setting)
            {
                note_unset(setting, || key.place(), notes);
            }
        }
    }
    if let Some(setting) = method_setting(value).filter(|&own| !board.site.scope.is_given(own)) {
        note_unset(setting, || value.place(), notes);
    }
    if value.is_list() {
        value
            .children()
            .for_each(|child| note_keywords(child, board, notes));
    }
}

/// That of a builder's `.wrap(true)` or `.withGoal(rows)`.
fn method_setting(call: Value<'_>) -> Option<Setting> {
    let method = Some(call)
        .filter(|call| call.is_list() && call.opens_with('('))?
        .function();
    let setting = DECLARABLE
        .into_iter()
        .find(|setting| has_word(method, setting.key()))?;
    let argument = call.items().next()?;
    let is_method = call.text_before().trim_end_matches(method).ends_with('.');
    let is_said = argument.is_list() && setting == Setting::Goal
        || keyed_setting(method, &argument.text()).is_some();
    (is_method && is_said).then_some(setting)
}

/// Sage's `GF(3)` and `Zmod(4)`, and Mathematica's `Mod[…, 3]`.
fn note_ring(literal: &Line, notes: &mut Notes) {
    let ring = RINGS
        .iter()
        .find_map(|name| literal.text.split_once(&format!("{name}(")));
    let modulus = || {
        literal
            .text
            .split_once("Mod[{")?
            .1
            .split(']')
            .next()?
            .rsplit_once(',')
    };
    let order = ring.or_else(modulus).map(|(_, order)| order.trim());
    if let Some(order) = order.filter(|&order| order != "2" && !order.starts_with("2)")) {
        note_unset(Setting::States, || literal.place_of(order), notes);
    }
}

/// `Modular([[1, 1], [0, 1]], 6)`. A last argument may also be the matrix's side.
fn note_modulus(matrix: Value<'_>, states: u8, notes: &mut Notes) {
    let literal = matrix.line();
    let says_modulus =
        || literal.text.contains('%') || has_word(&literal.text, "mod modulo modular");
    let may_be_side = |count| usize::from(count) == matrix.items().count() && !says_modulus();
    let is_other = |count| count != states && !may_be_side(count);
    if last_count(&literal.text).is_some_and(is_other) {
        note_unset(Setting::States, || literal.start(), notes);
    }
}

fn note_call(literal: &Line, notes: &mut Notes) {
    let line = &literal.text;
    let opening = line.find(['(', '[']).unwrap_or(0);
    let value = line[line[..opening]
        .rfind(['=', ':', '-'])
        .map_or(0, |at| at + 1)..]
        .trim_start();
    let is_call = |&c: &char| c.is_ascii_alphanumeric() || " ._()[@'".contains(c);
    let calls: String = value
        .chars()
        .take(LONGEST_CALLS)
        .take_while(is_call)
        .collect();
    let calls = calls[..calls.rfind(['(', '[', '@']).map_or(0, |at| at + 1)].to_ascii_lowercase();
    // `minFlips` solves a board.
    let calls = calls.replace("flips", "");
    let changes_board = FUNCTIONS.iter().any(|name| calls.contains(name))
        || value.starts_with("t(")
        || ["// Transpose", "[::-1]", "[1:]"]
            .iter()
            .any(|end| line.trim_end().ends_with(end));
    // Haskell and Lisp write no brackets around an argument. Other words with spaces are prose.
    let is_code = !calls.contains(' ')
        || ["transpose ", "map reverse ", "(reverse "]
            .iter()
            .any(|call| calls.contains(call))
            && !value.starts_with("Transpose ");
    let is_negated = value.starts_with("not [");
    if is_negated || (changes_board && is_code && !value.contains("byrow")) {
        let message = "this call was not applied; write the rows as they are meant";
        notes.add(Ambiguity::Call, || literal.place_of(value), message);
    }
}

/// `[[1] * 5] * 5` and `ones(3)`.
pub(crate) fn note_filled(line: &Line, notes: &mut Notes) {
    if let Some(at) = ["[1]*", "[1] *", "ones("]
        .iter()
        .find_map(|part| line.text.find(part))
    {
        let message = "this was not computed; for a board, write its rows";
        notes.add(Ambiguity::Call, || line.place(at), message);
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

/// The offset of the operator whose second operand these rows are, bare or in calls:
/// `I + array([[0, 1], [1, 0]])`.
fn operator_of(rows: Value<'_>) -> Option<usize> {
    let mut before = rows.line().text[..rows.offset()].trim_end_matches(' ');
    while let Some(call) = before.strip_suffix('(') {
        let name = call.trim_end_matches(|c: char| c.is_alphanumeric() || "._".contains(c));
        before = name.trim_end_matches(' ');
    }
    let operand = before.strip_suffix(['+', '-', '*', '^', '@'])?;
    let is_operand = |c: char| c.is_alphanumeric() || c == ')';
    (rows.is_list() && operand.trim_end_matches([' ', '.']).ends_with(is_operand))
        .then_some(operand.len())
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
    // What a test compares a result with changes no board.
    let compared = results::start(tree)
        .filter(|_| is_test(line))
        .unwrap_or(usize::MAX);
    let before = tree.roots().take_while(|value| value.offset() < compared);
    // The first brackets of `Solution().solve(…)` hold no board.
    let is_receiver = |list: &Value<'_>| list.children().next().is_none() && line.contains("().");
    let mut after = before
        .skip_while(|value| !value.is_list() || is_receiver(value))
        .skip(1);
    after.find(is_operator)
}

/// Whether this sign ends a statement such as `b = [1 0 1]'`. After a matrix, a row and a column are
/// the same board.
fn turns_vector(sign: Value<'_>, boards: &[Candidate<'_>], dialect: &Dialect) -> bool {
    let text = &sign.line().text;
    dialect.has_vectors
        && dialect.fold.is_none()
        && text.starts_with(char::is_lowercase)
        && is_among(
            text[sign.offset()..].trim_end_matches([';', ' ']),
            "' .' .T",
        )
        && matches!(boards, [only] if depth(only.value, false, dialect) == Depth::Row)
}

/// One beside rows that are an argument or an item. Those may be any table, so it only gets a note.
fn operator_within(list: Value<'_>) -> Option<Value<'_>> {
    let has_rows = |value: Value<'_>| {
        let first = value.children().next();
        first.is_some_and(|first| first.is_list() || first.is_text())
    };
    let is_prefix = |word: Value<'_>, rows: Value<'_>| {
        let (sign, after) = (word.text(), &list.line().text[word.offset()..rows.offset()]);
        (sign == "-" || sign.starts_with(['~', '!'])) && !after.contains([',', '\n'])
    };
    let is_postfix = |word: Value<'_>| {
        let (sign, before) = (word.text(), word.text_before());
        let is_turn = sign == ".T" || FUNCTIONS.iter().any(|name| sign.contains(name));
        before.ends_with("==")
            || before.ends_with([')', ']'])
                && (is_turn || sign.starts_with(['^', '+', '<', '>', '!']))
    };
    let mut pairs = list.children().zip(list.children().skip(1));
    let own = pairs.find_map(|(left, right)| {
        let before = left.is_word() && has_rows(right) && is_prefix(left, right);
        let after = right.is_word() && has_rows(left) && is_postfix(right);
        before.then_some(left).or(after.then_some(right))
    });
    own.or_else(|| {
        list.children()
            .filter(|&item| has_rows(item) || item.is_object())
            .find_map(operator_within)
    })
}

/// As in `assert(!solvable(…))` and `assert(solve(…) == 2)`, but not beside numpy's `array(…)`.
fn judges_result(operator: Value<'_>) -> bool {
    let line = &operator.line().text;
    let is_comparison = operator.text_before().ends_with("==");
    is_test(line) && !line.contains("array(") && (is_comparison || operator.text().starts_with('!'))
}
