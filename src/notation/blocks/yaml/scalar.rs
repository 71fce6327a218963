//! A value that YAML's writers have folded into several lines. It is read as the one line that says
//! the same.
//!
//! ```text
//! name: >-        name: The first hall        board: '110       board: '110/001'
//!   The first
//!   hall                                        001'
//! ```

use super::entry::{LOOKAHEAD, entry, indents, opens_block};
use crate::notation::blocks::heading::keywords::is_item;
use crate::notation::cells::Alphabet;
use crate::notation::text::{Line, Source, offset_in};
use crate::notation::vocabulary::{is_among, names_board};

/// Writers fold no shorter line, unless they mark it.
const FOLDED: usize = 72;

/// The entry with its whole value, whose lines are taken. It is for use within a peek.
pub(super) fn unfolded(line: Line, alphabet: &Alphabet, source: &mut Source<'_>) -> Line {
    let Some((key, value)) = entry(&line).filter(|(_, value)| !value.is_empty()) else {
        return line;
    };
    let column = indents(&line).1;
    let is_rows = names_board(key) || is_among(key, "goal stencil");
    // A board may be indented under its name.
    let is_within = |next: &Line| {
        let is_row = next
            .text
            .split('/')
            .all(|row| alphabet.cells_in(row) > Some(0));
        indents(next).0 > column && (is_rows || !is_row)
    };
    let is_folded =
        is_among(key, "name title") && (opens_block(value) || line.text.len() >= FOLDED);
    let below = match value.chars().next() {
        Some(quote @ ('"' | '\'')) => source
            .peek(|source| up_to_quote(value, quote, is_within, source))
            .unwrap_or_default(),
        _ if is_folded => source.peek(|source| words(is_within, source)),
        _ => return line,
    };
    let has_escapes = is_rows && value.starts_with('"') && value.contains("\\n");
    if below.is_empty() && !has_escapes {
        return line;
    }
    let mut whole = String::from(if opens_block(value) { "" } else { value });
    // A line end stands for a space, unless it is escaped, and a blank line for a line end.
    for next in below {
        source.ahead();
        match next.trimmed() {
            "" if is_rows => whole.push('/'),
            "" => {}
            text if whole.starts_with('"') && whole.ends_with('\\') => {
                whole.pop();
                whole += text
                    .strip_prefix('\\')
                    .filter(|rest| rest.starts_with(' '))
                    .unwrap_or(text);
            }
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
    is_within: impl Fn(&Line) -> bool,
    source: &mut Source<'_>,
) -> Option<Vec<Line>> {
    // Within a string, a quote is doubled or escaped.
    let is_odd = |text: &str| text.replace("\\\"", "").matches(quote).count() % 2 == 1;
    let mut below = Vec::new();
    let mut is_open = is_odd(first);
    while is_open {
        let goes_on = |line: &Line| line.trimmed().is_empty() || is_within(line);
        let next = source
            .ahead()
            .filter(|line| goes_on(line) && below.len() < LOOKAHEAD)?;
        is_open = !is_odd(&next.text);
        below.push(next);
    }
    Some(below)
}

/// The further lines of a name.
fn words(is_within: impl Fn(&Line) -> bool, source: &mut Source<'_>) -> Vec<Line> {
    let goes_on = |next: &Line| {
        let is_other = entry(next).is_some() || is_item(next) || next.trimmed().starts_with('#');
        is_within(next) && !next.is_blank() && !is_other
    };
    let lines = std::iter::from_fn(|| source.ahead()).take(LOOKAHEAD);
    lines.take_while(goes_on).collect()
}
