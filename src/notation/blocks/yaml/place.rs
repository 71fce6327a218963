//! The numbers of a place, a size or a colour under some key. Their own keys could pass for cells,
//! or for the labels of rows.
//!
//! ```text
//! cursor:      tint:
//!   x: 1         r: 255
//!   y: 0         g: 100
//!                b: 0
//! ```

use super::entry::{entry, indents, without_comment};
use crate::error::Result;
use crate::notation::blocks::heading::keywords::unquoted;
use crate::notation::text::{Line, Source};

/// Those that stand together, in the order of the alphabet.
const KEYS: [&str; 7] = [
    "x y", "x y z", "h w", "h w x y", "col row", "b g r", "a b g r",
];
const LONGEST_KEY: usize = 3;
/// Those after the first that are looked at, blank ones too.
const MOST_LINES: usize = 8;

/// A row may have zeros in front, but a number has none.
fn is_number(value: &str) -> bool {
    value.parse::<f32>().is_ok() && !matches!(value.as_bytes(), [b'0', b'0'..=b'9', ..])
}

/// Whether these lines are such numbers, and nothing else.
pub(super) fn are_coordinates(lines: &[Line]) -> bool {
    let key = |line| {
        let (key, value) = entry(line)?;
        is_number(unquoted(without_comment(value))).then(|| key.to_ascii_lowercase())
    };
    let keys: Option<Vec<String>> = (lines.iter().filter(|line| !line.is_blank()))
        .map(key)
        .collect();
    keys.is_some_and(|mut keys| {
        keys.sort_unstable();
        KEYS.contains(&&*keys.join(" "))
    })
}

/// Passes such lines if this is the first of them, and gives them all.
pub(super) fn skip(first: &Line, source: &mut Source<'_>) -> Result<Option<Vec<Line>>> {
    let may_be_one = |line: &Line| {
        indents(line) == indents(first)
            && entry(line).is_some_and(|(key, _)| key.len() <= LONGEST_KEY)
    };
    if !may_be_one(first) {
        return Ok(None);
    }
    let mut lines = vec![first.clone()];
    source.peek(|source| {
        let next = std::iter::from_fn(|| source.ahead()).take(MOST_LINES);
        lines.extend(next.filter(|line| !line.is_blank()).take_while(may_be_one));
    });
    if !are_coordinates(&lines) {
        return Ok(None);
    }
    let last = lines[lines.len() - 1].number;
    while source.next()?.is_some_and(|line| line.number < last) {}
    Ok(Some(lines))
}
