//! A LaTeX matrix or table: `\begin{pmatrix} 1 & 0 \\ 0 & 1 \end{pmatrix}`, on any number of lines.

use super::{Container, MOST_FIELDS, Row, Split, has};
use crate::error::Result;
use crate::notation::cells::Alphabet;
use crate::notation::text::{Line, Source, trim};

/// What may stand around a matrix or between its rows, and means nothing for the board.
const LAYOUT: [&str; 15] = [
    "\\matrix{",
    "\\pmatrix{",
    "\\bmatrix{",
    "$",
    "\\[",
    "\\]",
    "\\hline",
    "\\toprule",
    "\\midrule",
    "\\bottomrule",
    "\\left(",
    "\\left[",
    "\\right)",
    "\\right]",
    "\\centering",
];

pub(crate) fn split<'a>(text: &'a str, alphabet: &Alphabet) -> Option<Split<'a>> {
    if !has(text, "\\&$", alphabet) && !text.contains('\\') {
        return None;
    }
    let is_marked = text.contains("\\begin{") || text.contains("\\end{");
    let is_layout = text.contains("\\\\") || bare(text).is_empty();
    // With one symbol named, the other may be any of these.
    let is_spaced_or_usual = text.contains(" & ") || !matches!(alphabet, Alphabet::Chosen(_));
    let is_likely = has(text, "&", alphabet) || has(text, "\\$", alphabet) && is_layout;
    if !(is_marked || is_likely && is_spaced_or_usual) {
        return None;
    }
    let end = text.find("\\end{");
    let body = &text[..end.unwrap_or(text.len())];
    let body = match body.rsplit_once("\\begin{") {
        Some((before, rest)) if !before.contains('&') => after_arguments(rest),
        _ => body,
    };
    let rows = body
        .split("\\\\")
        .flat_map(|rows| rows.split("\\cr"))
        .map(bare)
        .filter(|row| !row.is_empty());
    let fields = |row: &'a str| -> Row<'a> { row.split('&').map(bare).take(MOST_FIELDS).collect() };
    Some(Split {
        container: Container::Latex,
        rows: rows.map(fields).take(MOST_FIELDS).collect(),
        is_whole: end.is_some(),
    })
}

/// Passes the `$$` above a matrix. Where symbols are named, it would be taken for a row.
pub(crate) fn skip_opening(source: &mut Source<'_>, alphabet: &Alphabet) -> Result<()> {
    let is_macro = |line: Line| line.text.contains("\\begin{") || line.text.contains("\\left");
    let opens = |source: &mut Source<'_>| {
        source.ahead().is_some_and(|line| line.trimmed() == "$$")
            && source.ahead().is_some_and(is_macro)
    };
    if matches!(alphabet, Alphabet::Chosen(_)) && source.peek(opens) {
        source.next()?;
    }
    Ok(())
}

/// The same under a matrix, with any other layout before it.
pub(crate) fn skip_closing(source: &mut Source<'_>, alphabet: &Alphabet) -> Result<()> {
    let is_layout = |line: Line| !line.is_blank() && bare(&line.text).is_empty();
    while matches!(alphabet, Alphabet::Chosen(_)) && source.peek_line().is_some_and(is_layout) {
        source.next()?;
    }
    Ok(())
}

/// What follows `array}{ccc}`.
pub(crate) fn after_arguments(rest: &str) -> &str {
    let mut rest = rest.split_once('}').map_or(rest, |(_, rest)| rest);
    while let Some((_, after)) = rest
        .strip_prefix(['{', '['])
        .and_then(|rest| rest.split_once(['}', ']']))
    {
        rest = after;
    }
    rest
}

pub(crate) fn bare(mut text: &str) -> &str {
    loop {
        text = trim(text);
        // The extra space after a row: `\\[2pt]`.
        if let Some((length, rest)) = text.strip_prefix('[').and_then(|text| text.split_once(']'))
            && length.ends_with(char::is_alphabetic)
        {
            text = trim(rest);
        }
        let shorter = |layout: &&str| text.strip_prefix(layout).or(text.strip_suffix(layout));
        match LAYOUT.iter().find_map(shorter) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}
