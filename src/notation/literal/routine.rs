//! A program's loops, conditions and functions. Their brackets make lists too. One that writes out
//! no list of cells is skipped whole.
//!
//! ```text
//! for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:      function toggle(r, c) { … }
//! ```

use super::candidate::Candidate;
use super::doubts::statement::{is_press, note_not_applied};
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
    note_press(&tree.text, &mut source.notes);
    note_modulus(&tree.text, scope, &mut source.notes);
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

fn note_press(routine: &Line, notes: &mut Notes) {
    if let Some(press) = routine
        .text
        .lines()
        .map(str::trim)
        .find(|line| is_press(line))
    {
        note_not_applied(|| routine.place_of(press), notes);
    }
}

/// `(b[r][c] + 1) % 3`.
fn note_modulus(routine: &Line, scope: &Scope, notes: &mut Notes) {
    let count = ["] + 1) % ", "]+1)%"].iter().find_map(|step| {
        let (_, rest) = routine.text.split_once(step)?;
        rest.split(|c: char| !c.is_ascii_digit()).next()
    });
    let is_other = |count: &&str| {
        count
            .parse()
            .is_ok_and(|count: u8| count != scope.dialect.alphabet.count())
    };
    if let Some(count) = count.filter(is_other) {
        note_unset(Setting::States, || routine.place_of(count), notes);
    }
}
