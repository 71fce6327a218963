//! A program's loops, conditions and functions. Their brackets make lists too, of which only those
//! count that are boards, or are so but for a slip.
//!
//! ```text
//! for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:      function toggle(r, c) { … }
//! ```

use super::candidate::Candidate;
use super::offsets::Offsets;
use crate::notation::notes::Notes;
use crate::notation::settings::Scope;
use crate::notation::text::{Line, Source};

const KEYWORDS: [&str; 6] = ["for", "while", "if", "elif", "else", "def"];

/// Whether a line starts one.
pub(super) fn opens(line: &Line) -> bool {
    let text = line.trimmed();
    let head = text.strip_suffix('{').map(str::trim_end);
    (text.split_once([' ', '('])).is_some_and(|(first, _)| KEYWORDS.contains(&first))
        || head.is_some_and(|head| head.ends_with(')') || head.ends_with("=>"))
}

/// Drops the lists that are no boards, and says whether it had any.
pub(super) fn sift(lists: &mut Vec<Candidate<'_>>, scope: &Scope, source: &mut Source<'_>) -> bool {
    let before = lists.len();
    lists.retain(|list| match Offsets::of_list(list.value, &scope.dialect) {
        Some(offsets) => {
            offsets.note(scope, source);
            false
        }
        None => list.block(&mut Notes::default()).is_ok() || has_written_rows(list),
    });
    lists.len() < before
}

/// Whether it has even rows, in whatever symbols, or is flat and has a board's worth of them.
fn has_written_rows(list: &Candidate<'_>) -> bool {
    let width = |row: super::Value<'_>| row.leaves().concat().chars().count();
    let mut widths = list.value.items().map(width);
    let first = widths.next();
    let is_even = first > Some(1)
        && list.value.items().nth(1).is_some()
        && widths.all(|width| Some(width) == first);
    let is_written = |leaf: &String| leaf.chars().all(char::is_alphanumeric);
    let leaves = list.value.leaves();
    is_even && leaves.iter().all(is_written)
        || list.site.scope.dialect.alphabet.likeness(&leaves.join(" ")) >= 6
}
