//! Plain rows: cells that touch or stand apart, perhaps in quotes or brackets.
//!
//! A row ends with its line, at `/` or `|`, or with the quotes or brackets around several cells.
//!
//! ```text
//! 1 1 0      110/001      "110" "001"      [1,1,0], [0,0,1]      [1][1][0]
//! ```

use super::{Container, MOST_FIELDS, Row, Split};
use crate::notation::cells::Alphabet;
use crate::notation::text::is_one_of;

pub(crate) fn split<'a>(text: &'a str, alphabet: &Alphabet) -> Split<'a> {
    let mut rows = Vec::new();
    let mut row = Row::new();
    // A label such as `Row 1:` is one field.
    let colon = text
        .char_indices()
        .find(|&(_, c)| alphabet.punctuation(c) == ':');
    let mut start = colon.map_or(0, |(at, c)| at + c.len_utf8());
    row.extend(colon.map(|_| text[..start].trim_start()));
    // The fields of the row before the open quote or bracket.
    let mut opened: Option<usize> = None;
    let mut is_quoted = false;

    let first = start;
    for (at, c) in text[first..]
        .char_indices()
        .chain([(text.len() - first, '/')])
    {
        let at = first + at;
        let mark = if at == text.len() {
            c
        } else {
            alphabet.punctuation(c)
        };
        if !is_one_of(mark, " \t,;/|\"'[]{}()") {
            continue;
        }
        if start < at && row.len() < MOST_FIELDS {
            row.push(&text[start..at]);
        }
        start = at + c.len_utf8();
        is_quoted ^= matches!(mark, '"' | '\'');
        let ends_row = match mark {
            '/' | '|' => true,
            '[' | '{' | '(' => {
                opened = Some(row.len());
                false
            }
            '"' | '\'' => {
                !is_quoted
                    && row
                        .last()
                        .is_some_and(|last| ends_quoted_row(text, at, last, alphabet))
            }
            ']' | '}' | ')' => match opened.take().and_then(|before| row.get(before..)) {
                Some([]) => {
                    row.push(&text[at..at]);
                    false
                }
                Some([only]) => alphabet.is_run(only),
                inside => inside.is_some(),
            },
            // What follows a row in brackets may be a comment.
            _ if row.is_empty() && !rows.is_empty() && is_comment(&text[start..], alphabet) => {
                break;
            }
            _ => false,
        };
        if ends_row && !row.is_empty() && rows.len() < MOST_FIELDS {
            rows.push(std::mem::take(&mut row));
            opened = opened.map(|_| usize::MAX);
        }
    }
    Split::new(Container::Plain, rows)
}

/// Whether the quote at this offset closes several cells, of which `last` is the last field.
fn ends_quoted_row(text: &str, at: usize, last: &str, alphabet: &Alphabet) -> bool {
    let quoted = text[..at]
        .rsplit(|c| matches!(alphabet.punctuation(c), '"' | '\''))
        .next();
    alphabet.is_run(last) || quoted.is_some_and(|quoted| alphabet.words(quoted).nth(1).is_some())
}

fn is_comment(rest: &str, alphabet: &Alphabet) -> bool {
    let words = rest.strip_prefix("// ").or(rest.strip_prefix("# "));
    words.is_some_and(|words| {
        let start = words.split(['/', '|', '[']).next().unwrap_or(words);
        alphabet.cells_in(start).is_none()
    })
}
