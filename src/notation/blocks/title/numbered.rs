//! Titles that are numbers with zeros in front, or such as `1-1` and `1.`. The first passes for a
//! row, so the later ones must stop its board from being answered.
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
    let number = top.trim_end_matches('.');
    let stop = &top[number.len()..];
    let is_stem = |stem: &&str| match *stem {
        "" => !stop.is_empty(),
        stem => ["1-", "1."].contains(&stem) || stem.trim_matches('0').is_empty(),
    };
    let stem = number.strip_suffix(['0', '1']).filter(is_stem);
    let Some(stem) = stem.filter(|_| alphabet.symbol('2').is_none()) else {
        return Ok(());
    };
    let title = |last: u8| format!("{stem}{last}{stop}");
    let mut rest = 1 + u8::from(number.ends_with('1'))..=2;
    let counts_on = source.peek(|source| {
        let mut is_after_gap = true;
        let mut tops = source.at_hand().take(NEAR).filter(|line| {
            std::mem::replace(&mut is_after_gap, line.is_blank()) && !line.is_blank()
        });
        rest.all(|last| tops.next().is_some_and(|top| top.trimmed() == title(last)))
    });
    if counts_on {
        let cause = format!(
            "this may be a row, but a later board is titled {}",
            title(2)
        );
        let remedy = format!("put a word before each number, as in 'Level {top}'");
        return Err(Error::invalid(cause, remedy).at(table.place.clone()));
    }
    Ok(())
}
