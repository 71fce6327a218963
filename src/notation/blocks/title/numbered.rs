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

/// The second title is within so many lines after the first board.
const NEAR: usize = 3;

/// For the first board, which has just been read.
pub(crate) fn check(table: &Table, alphabet: &Alphabet, source: &mut Source<'_>) -> Result<()> {
    let top = table.place.excerpt().1.trim_end();
    let zeros = top
        .strip_suffix('1')
        .filter(|zeros| zeros.starts_with('0') && zeros.trim_matches('0').is_empty());
    let Some(zeros) = zeros.filter(|_| alphabet.symbol('2').is_none()) else {
        return Ok(());
    };
    let next = source.peek(|source| source.at_hand().take(NEAR).find(|line| !line.is_blank()));
    if next.is_some_and(|next| next.trimmed().strip_suffix('2') == Some(zeros)) {
        let cause = format!("this may be a row, but the next board is titled {zeros}2");
        let remedy = format!("put a word before each number, as in 'Level {top}'");
        return Err(Error::invalid(cause, remedy).at(table.place.clone()));
    }
    Ok(())
}
