//! A value that YAML's writers have folded into several lines. It is read as the one line that says
//! the same.
//!
//! ```text
//! name: The first      name: The first hall        board: '110       board: '110/001'
//!   hall
//!                                                    001'
//! ```

use super::entry::{LOOKAHEAD, entry, indents, opens_block};
use crate::notation::blocks::heading::keywords::is_item;
use crate::notation::cells::Alphabet;
use crate::notation::text::{Line, Source, offset_in};
use crate::notation::vocabulary::{is_among, names_board};

/// The entry with its whole value, whose lines are taken. It is for use within a peek.
pub(super) fn unfolded(line: Line, alphabet: &Alphabet, source: &mut Source<'_>) -> Line {
    let Some((key, value)) = entry(&line).filter(|(_, value)| !value.is_empty()) else {
        return line;
    };
    let column = indents(&line).1;
    let is_rows = names_board(key) || is_among(key, "goal stencil");
    let below = source.peek(|source| match value.chars().next() {
        Some(quote @ ('"' | '\'')) => up_to_quote(value, quote, column, source).unwrap_or_default(),
        _ if is_among(key, "name title") => words(opens_block(value), column, alphabet, source),
        _ => Vec::new(),
    });
    let has_escapes = is_rows && value.starts_with('"') && value.contains("\\n");
    if below.is_empty() && !has_escapes {
        return line;
    }
    let mut whole = String::from(if opens_block(value) { "" } else { value });
    // A line end stands for a space, and a blank line for a line end.
    for next in below {
        source.ahead();
        match next.trimmed() {
            "" if is_rows => whole.push('/'),
            "" => {}
            text if whole.is_empty() || whole.ends_with('/') => whole += text,
            text => whole.extend([" ", text]),
        }
    }
    if has_escapes {
        whole = whole.replace("\\n", "/");
    }
    line.with_text([&line.text[..offset_in(&line.text, value)], &whole].concat())
}

/// The further lines of a string that its first leaves open, if they close it.
fn up_to_quote(
    first: &str,
    quote: char,
    column: usize,
    source: &mut Source<'_>,
) -> Option<Vec<Line>> {
    // Within a string, a quote is doubled or escaped.
    let is_odd = |text: &str| text.replace("\\\"", "").matches(quote).count() % 2 == 1;
    let mut below = Vec::new();
    let mut is_open = is_odd(first);
    while is_open {
        let is_within = |line: &Line| line.trimmed().is_empty() || indents(line).0 > column;
        let next = source
            .ahead()
            .filter(|line| is_within(line) && below.len() < LOOKAHEAD)?;
        is_open = !is_odd(&next.text);
        below.push(next);
    }
    Some(below)
}

/// The further lines of a name. Unless it `is_block`, cells are a board that is indented under it.
fn words(is_block: bool, column: usize, alphabet: &Alphabet, source: &mut Source<'_>) -> Vec<Line> {
    let goes_on = |next: &Line| {
        indents(next).0 > column
            && !next.is_blank()
            && entry(next).is_none()
            && !is_item(next)
            && !next.trimmed().starts_with('#')
            && (is_block || alphabet.cells_in(&next.text).is_none())
    };
    source
        .at_hand()
        .take(LOOKAHEAD)
        .take_while(goes_on)
        .collect()
}
