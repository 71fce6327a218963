//! Titles that are only a number, and could pass for a row. Marks such as those of `1)` and `# 1`
//! tell it from the rows below. `001`, `1-1` and `1.` have none, so the later titles must stop the
//! first board from being answered.
//!
//! ```text
//! 001      002
//! 110      010
//! ```

use crate::error::{Error, Result};
use crate::notation::cells::{Alphabet, Dialect};
use crate::notation::table::Table;
use crate::notation::text::{Line, Source};

/// The titles up to `002` are within so many lines after the first board.
const NEAR: usize = 40;

/// The number in `1)`, `(1)`, `[1]` or `# 1`. But `# 0` is a row.
pub(crate) fn serial(text: &str) -> Option<&str> {
    let marks = [("(", ")"), ("[", "]"), ("", ")"), ("# ", "")];
    let number =
        (marks.iter()).find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close))?;
    let value = number
        .parse::<u32>()
        .ok()
        .filter(|_| !number.starts_with('+'))?;
    (value > 0 || !text.starts_with('#')).then_some(number)
}

/// Whether a line is such a title of the rows directly below it, which lack its marks. They must be
/// wider than its number, unless the input `has_serials` already.
pub(crate) fn heads_rows(
    line: &Line,
    has_serials: bool,
    dialect: &Dialect,
    source: &mut Source<'_>,
) -> bool {
    let alphabet = &dialect.alphabet;
    let Some(number) = serial(line.trimmed()) else {
        return false;
    };
    let too_few = if has_serials { 1 } else { number.len() };
    let is_wide_row = |next: Line| {
        let first = next.text.split('/').next().unwrap_or_default();
        !first.contains([')', ']']) && alphabet.cells_in(&first.replace('|', " ")) > Some(too_few)
    };
    !dialect.is_hexagonal
        && !dialect.is_interactive
        && !line
            .text
            .contains(|c| "#()[]".contains(c) && alphabet.claims(c))
        && source.peek_line().is_some_and(is_wide_row)
}

/// For the first board, which has just been read.
pub(crate) fn check(table: &Table, alphabet: &Alphabet, source: &mut Source<'_>) -> Result<()> {
    let top = table.place.excerpt().1.trim_end();
    let Some(titles) = later_titles(top).filter(|_| alphabet.symbol('2').is_none()) else {
        return Ok(());
    };
    if source.peek(|source| are_next_tops(&titles, source)) {
        let cause = format!(
            "this may be a row, but a later board is titled {}",
            titles[titles.len() - 1]
        );
        let remedy = format!("put a word before each number, as in 'Level {top}'");
        return Err(Error::invalid(cause, remedy).at(table.place.clone()));
    }
    Ok(())
}

/// Those that would follow such a title, up to the first that can be no row.
fn later_titles(first: &str) -> Option<Vec<String>> {
    let number = first.trim_end_matches('.');
    let stop = &first[number.len()..];
    let stem = number.strip_suffix(['0', '1'])?;
    let is_title = match stem {
        "" => !stop.is_empty(),
        stem => ["1-", "1."].contains(&stem) || stem.trim_matches('0').is_empty(),
    };
    let next = if number.ends_with('0') { 1 } else { 2 };
    is_title.then(|| {
        (next..=2)
            .map(|last| format!("{stem}{last}{stop}"))
            .collect()
    })
}

/// Whether the next boards start with these lines. It is for use within a peek.
fn are_next_tops(titles: &[String], source: &mut Source<'_>) -> bool {
    let is_gap = |line: &Line| line.is_blank() || line.trimmed() == "---";
    let mut lines = source.at_hand().take(NEAR);
    titles.iter().enumerate().all(|(board, title)| {
        let is_at_board = board == 0 || lines.any(|line| is_gap(&line));
        is_at_board
            && lines
                .find(|line| !is_gap(line))
                .is_some_and(|top| top.trimmed() == title)
    })
}
