//! An error in cells is often only a symptom. The text around its place then shows the cause.
//!
//! ```text
//! **110**      /* 110 */      [[0] * 4]      [[0 for x in row] …      a terminal's colours
//! ```

use super::vocabulary::is_among;
use crate::error::{Error, ErrorKind, printable};
use crate::remedy::{Setting, Suggestion};

/// The error itself, unless such a cause shows.
pub(super) fn real(error: Error) -> Error {
    let place = error.place().filter(|_| error.kind() == ErrorKind::Invalid);
    let blamed = place.and_then(|place| {
        let (cause, remedy) = around(place.excerpt(), error.suggestions())?;
        Some(Error::invalid(cause, remedy).at(place.clone()))
    });
    blamed.unwrap_or(error)
}

/// The cause and the remedy, for an error between these texts that has these suggestions.
fn around(
    (before, after): (&str, &str),
    suggestions: &[Suggestion],
) -> Option<(&'static str, &'static str)> {
    let is_clash = suggestions == ["*", "1"].map(|lit| Suggestion::Set(Setting::Lit, lit.into()));
    let is_between = |open, close| before.trim_start() == open && after.trim_end().ends_with(close);
    Some(if [before, after].concat().contains(&*printable("\x1b[")) {
        (
            "this line has a terminal's colour codes",
            "save the text without colours",
        )
    } else if is_clash && before.starts_with(" * ") {
        (
            "these rows stand in a comment",
            "remove the * before each line",
        )
    } else if is_clash && before.starts_with("/* ") {
        ("these cells stand in a comment", "remove the /* and the */")
    } else if is_clash && is_between("**", "**") || is_between("[b]", "[/b]") {
        ("this row is in bold", "remove the marks around it")
    } else if is_loop(before, after) && !suggestions.is_empty() || is_repetition(before, after) {
        (
            "this list is not computed",
            "remove it, or write out its rows",
        )
    } else {
        return None;
    })
}

/// Whether the place between these is in the item of `[… for …]`.
fn is_loop(before: &str, after: &str) -> bool {
    let is_code = |c: char| c.is_alphanumeric() || " _[]()*+-^".contains(c);
    before.contains('[')
        && !before.contains(['"', '\''])
        && (after.split_once(" for ")).is_some_and(|(item, _)| item.chars().all(is_code))
}

/// Whether the place between these is at Python's `[0] * 4`, or at the count in Rust's `[0; 4]`.
fn is_repetition(before: &str, after: &str) -> bool {
    let is_repeated = |list: &str| {
        (list.split_once(']')).is_some_and(|(_, rest)| rest.trim_start().starts_with('*'))
    };
    let item = (before.trim_end().strip_suffix(';')).and_then(|list| list.rsplit_once('['));
    let is_count = after
        .split_once(']')
        .is_some_and(|(count, _)| count.parse::<u16>().is_ok());
    before.trim_end().ends_with(']') && before.contains("[[") && after.starts_with('*')
        || after.strip_prefix('[').is_some_and(is_repeated)
        || is_count && item.is_some_and(|(_, item)| is_among(item, "0 1 true false"))
}
