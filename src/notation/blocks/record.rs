//! A level in YAML, whose keys may stand in any order, and whose settings are its own.
//!
//! ```text
//! - name: One
//!   board: [[1, 0], [0, 1]]
//!   wrap: yes                   is taken as if it stood above the board
//! - name: Two                   does not wrap
//! ```

use super::keywords::has_keyword;
use crate::notation::settings::Scope;
use crate::notation::text::{Line, Source};

/// Lines of a record after its board's key that are looked at.
const LOOKAHEAD: usize = 1000;

#[derive(Default)]
pub(super) struct Records {
    /// The column of the keys of the record that is open, and the settings before it.
    outer: Option<(usize, Scope)>,
    has_board: bool,
    /// The numbers of the lines that have been taken early.
    taken: Vec<u64>,
    /// The number of the last line that was looked at ahead. None is looked at twice.
    seen: u64,
}

/// The columns of a line's text, with its item's dash and without.
fn indents(line: &Line) -> (usize, usize) {
    let text = line.text.trim_start_matches(' ');
    let start = line.text.len() - text.len();
    (start, start + if text.starts_with("- ") { 2 } else { 0 })
}

/// The key and the value of `key: value`.
fn entry(line: &Line) -> Option<(&str, &str)> {
    let (key, value) = line.text[indents(line).1..].split_once(':')?;
    let is_key = key.chars().all(|c| c.is_alphanumeric() || c == '_');
    is_key.then(|| (key, value.trim()))
}

fn is_board_key(key: &str) -> bool {
    ["board", "grid"].contains(&key)
}

fn holds_board(line: &Line) -> bool {
    let is_board = |(key, value): (&str, &str)| is_board_key(key) || value.starts_with("[[");
    entry(line).is_some_and(is_board) && !has_keyword(line)
}

impl Records {
    /// Whether the next board may have other settings than the last, with no line to say so.
    pub(super) fn is_open(&self) -> bool {
        self.outer.is_some() || !self.taken.is_empty()
    }

    pub(super) fn is_taken(&self, line: &Line) -> bool {
        self.taken.contains(&line.number)
    }

    /// Sees a line above a board, or its first. If that has the board's key, gives the settings,
    /// the name and the par that come later in its record.
    pub(super) fn enter(
        &mut self,
        line: &Line,
        scope: &mut Scope,
        source: &mut Source<'_>,
    ) -> Vec<Line> {
        let (start, column) = indents(line);
        let is_over = |&mut (own, _): &mut (usize, Scope)| start < own;
        if let Some((_, outer)) = self.outer.take_if(is_over)
            && std::mem::take(&mut self.has_board)
        {
            *scope = outer;
        }
        let is_deeper = column > self.outer.as_ref().map_or(0, |&(own, _)| own);
        if is_deeper && !self.has_board && entry(line).is_some() {
            self.outer = Some((column, scope.clone()));
        }
        self.taken.retain(|&number| number > line.number);
        if !holds_board(line) || scope.dialect.is_interactive {
            return Vec::new();
        }
        self.has_board = self.outer.is_some();
        if line.number < self.seen {
            return Vec::new();
        }
        let later = source
            .peek(|source| later_keywords(column, &mut self.seen, source))
            .unwrap_or_default();
        self.taken.extend(later.iter().map(|line| line.number));
        later
    }
}

/// `None` unless the record clearly ends, since settings may also be for a board below them.
fn later_keywords(column: usize, seen: &mut u64, source: &mut Source<'_>) -> Option<Vec<Line>> {
    let mut lines = Vec::new();
    let mut has_gap = false;
    for _ in 0..LOOKAHEAD {
        // A program that writes one level and waits for its answer is not waited for.
        if column == 0 && lines.is_empty() && !source.is_ready() {
            return None;
        }
        let Some(line) = source.ahead() else {
            return Some(lines);
        };
        *seen = line.number;
        let (start, own) = indents(&line);
        if line.is_blank() {
            has_gap = true;
        } else if start < column || line.trimmed() == "---" {
            return Some(lines);
        } else if own > column || line.trimmed().starts_with([']', '#']) {
            // It is a part of a value, or a comment.
        } else if has_gap || entry(&line).is_none_or(|(key, _)| is_board_key(key)) {
            return None;
        } else if has_keyword(&line) {
            lines.push(line);
        }
    }
    None
}
