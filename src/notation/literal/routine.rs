//! A program's loops, conditions and functions. Their brackets make lists too. One that writes out
//! no list of cells is skipped whole.
//!
//! ```text
//! for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:      function toggle(r, c) { … }
//! ```

use std::collections::HashSet;

use super::candidate::{Candidate, Confidence};
use super::doubts::statement::{bare_statement, changes, is_press, note_not_applied};
use super::offsets::Offsets;
use super::tree::{Tree, Value};
use crate::notation::notes::Notes;
use crate::notation::settings::Scope;
use crate::notation::text::{Line, Source, is_gap};
use crate::notation::vocabulary::{names_board, names_level, note_unset};
use crate::remedy::Setting;

const KEYWORDS: [&str; 6] = ["for", "while", "if", "elif", "else", "def"];

/// Whether a line starts one.
pub(super) fn opens(line: &Line) -> bool {
    let text = line.trimmed();
    let head = text.strip_suffix('{').map(str::trim_end);
    (text.split_once(|c| is_gap(c) || c == '(')).is_some_and(|(first, _)| KEYWORDS.contains(&first))
        || head.is_some_and(|head| head.ends_with(')') || head.ends_with("=>"))
}

/// Drops the lists that are the steps to a cell's neighbours, and says whether all the rest are mere
/// code.
pub(super) fn skip(lists: &mut Vec<Candidate<'_>>, scope: &Scope, source: &mut Source<'_>) -> bool {
    lists.retain(|list| {
        let offsets = Offsets::of_list(list.value, &scope.dialect);
        offsets.map(|offsets| offsets.note(scope, source)).is_none()
    });
    !lists.iter().any(may_be_board)
}

/// For what it does to a board, whether or not it has one of its own.
pub(super) fn note(tree: &Tree, lists: &[Candidate<'_>], scope: &Scope, source: &mut Source<'_>) {
    note_statements(&tree.text, lists, &mut source.notes);
    note_other_states(
        &tree.text,
        scope.dialect.alphabet.count(),
        &mut source.notes,
    );
    let named = lists.iter().map(|list| (list.site.last_key(), list.value));
    if let Some(offsets) = Offsets::of_axes(named, &scope.dialect) {
        offsets.note(scope, source);
    }
}

/// Whether it is called one, is mostly cells, or has rows in whatever symbols.
fn may_be_board(Candidate { value, site, .. }: &Candidate<'_>) -> bool {
    let is_cells = |leaf: &&String| site.scope.dialect.alphabet.is_cells_or_number(leaf);
    let leaves = value.leaves();
    names_board(site.last_key())
        || names_level(site.last_key())
        || value.is_text()
        || 2 * leaves.iter().filter(is_cells).count() > leaves.len()
        || has_rows(*value)
}

/// Whether a list, or one within it, is several strings or several lists.
fn has_rows(list: Value<'_>) -> bool {
    let is_row = |item: Value<'_>| {
        item.is_text() || item.is_list() && !item.is_call() && item.items().nth(1).is_some()
    };
    list.items().nth(1).is_some() && list.items().all(is_row) || list.items().any(has_rows)
}

/// For a press, a statement that changes one of its own boards, or C's `#if` among several.
fn note_statements(routine: &Line, lists: &[Candidate<'_>], notes: &mut Notes) {
    let boards = lists
        .iter()
        .filter(|list| list.confidence == Confidence::Certain);
    let variables: HashSet<&str> = boards.clone().map(|list| list.site.last_key()).collect();
    let has_several = boards.count() > 1;
    let changes_board = |statement: &str| {
        let mut names = statement.split(|c: char| !c.is_alphanumeric() && c != '_');
        let variable = names.find(|name| !name.is_empty() && variables.contains(name));
        // One that writes out a board gives the variable its first value.
        let has_rows =
            statement.ends_with('=') || statement.contains('{') || statement.contains("[[");
        !has_rows && variable.is_some_and(|variable| changes(statement, variable))
    };
    let is_lost = |line: &&str| {
        is_press(line)
            || has_several && line.starts_with("#if")
            || bare_statement(line)
                .split(';')
                .map(str::trim)
                .any(changes_board)
    };
    if let Some(line) = routine.text.lines().map(str::trim).find(is_lost) {
        note_not_applied(|| routine.place_of(line), notes);
    }
}

/// `(b[r][c] + 1) % 3`.
fn note_other_states(routine: &Line, states: u8, notes: &mut Notes) {
    let count = |line: &str| {
        let code = line.contains("][").then(|| line.replace(' ', ""))?;
        let (_, rest) = code.split_once("]+1)%")?;
        rest.split(|c: char| !c.is_ascii_digit())
            .next()?
            .parse::<u8>()
            .ok()
    };
    let mut lines = routine.text.lines().map(str::trim);
    if let Some(line) = lines.find(|line| count(line).is_some_and(|count| count != states)) {
        note_unset(Setting::States, || routine.place_of(line), notes);
    }
}
