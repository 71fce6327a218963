//! Titles that are numbers with zeros in front. The first passes for a row, so the second must stop
//! its board from being answered.
//!
//! ```text
//! 001      002
//! 110      010
//! ```

use crate::error::{Error, Result};
use crate::notation::cells::Alphabet;
use crate::notation::table::Table;
use crate::notation::text::Source;

/// The titles up to `002` are within so many lines after the first board.
const NEAR: usize = 40;

/// For the first board, which has just been read. They may count from `000` or from `001`.
pub(crate) fn check(table: &Table, alphabet: &Alphabet, source: &mut Source<'_>) -> Result<()> {
    let top = table.place.excerpt().1.trim_end();
    let zeros = top
        .strip_suffix(['0', '1'])
        .filter(|zeros| zeros.starts_with('0') && zeros.trim_matches('0').is_empty());
    let Some(zeros) = zeros.filter(|_| alphabet.symbol('2').is_none()) else {
        return Ok(());
    };
    let rest: &[char] = if top.ends_with('0') {
        &['1', '2']
    } else {
        &['2']
    };
    let counts_on = source.peek(|source| {
        let mut is_after_gap = true;
        let mut tops = source.at_hand().take(NEAR).filter(|line| {
            std::mem::replace(&mut is_after_gap, line.is_blank()) && !line.is_blank()
        });
        rest.iter().all(|&last| {
            tops.next()
                .is_some_and(|top| top.trimmed().strip_suffix(last) == Some(zeros))
        })
    });
    if counts_on {
        let cause = format!("this may be a row, but a later board is titled {zeros}2");
        let remedy = format!("put a word before each number, as in 'Level {top}'");
        return Err(Error::invalid(cause, remedy).at(table.place.clone()));
    }
    Ok(())
}
