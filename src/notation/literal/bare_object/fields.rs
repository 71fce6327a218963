//! The fields of a row of CSV, TSV or Markdown. Each stays a slice of its line, and may hold any text.
//!
//! ```text
//! "The ""big"" one, at last",10/01        | **One** | `10<br>01` |
//! ```

use std::borrow::Cow;

use crate::notation::text::{Line, Source, offset_in, trim};

/// The lines of one row, whose quotes may hold line ends.
const MOST_LINES: usize = 1000;

/// How the rows of one table are written.
#[derive(Clone, Copy)]
pub(super) struct Syntax {
    pub(super) delimiter: char,
    /// Whether a bar stands before the first field too.
    has_edge: bool,
}

impl Syntax {
    pub(super) fn of(header: &str) -> Option<Self> {
        Some(Self {
            delimiter: ['|', '\t', ';', ',']
                .into_iter()
                .find(|&c| header.contains(c))?,
            has_edge: trim(header).starts_with('|'),
        })
    }

    /// A line with those that its quotes hold. It is for use within a peek.
    pub(super) fn joined(self, mut row: Line, source: &mut Source<'_>) -> Option<Line> {
        let mut is_open = self.fields(&row.text).is_none();
        for _ in 0..MOST_LINES {
            if !is_open {
                return Some(row);
            }
            let line = source.ahead()?;
            row.text.extend(["\n", &line.text]);
            is_open = !line.text.contains('"') || self.fields(&row.text).is_none();
        }
        None
    }

    /// Without their quotes or Markdown's marks. `None` if a quote is still open.
    pub(super) fn fields(self, row: &str) -> Option<Vec<&str>> {
        if self.delimiter == '|' {
            let inside = trim(row).strip_prefix('|').filter(|_| self.has_edge);
            let fields = inside.unwrap_or(trim(row)).split_terminator('|');
            return Some(fields.map(unmarked).collect());
        }
        let mut fields = Vec::new();
        let mut rest = Some(row);
        while let Some(text) = rest {
            let quoted = match text.trim_start_matches(' ').strip_prefix('"') {
                Some(inside) => Some(inside.split_at(closing_quote(inside)?)),
                None => None,
            };
            let skipped =
                quoted.map_or_else(|| list_length(text), |(_, after)| offset_in(text, after));
            let end = text[skipped..].find(self.delimiter).map(|at| skipped + at);
            let whole = trim(&text[..end.unwrap_or(text.len())]);
            let quoted = quoted.filter(|(inside, _)| inside.len() + 2 == whole.len());
            fields.push(quoted.map_or(whole, |(inside, _)| trim(inside)));
            rest = end.map(|end| &text[end + 1..]);
        }
        Some(fields)
    }
}

/// The text that a field stands for.
pub(crate) fn unescaped(field: &str) -> Cow<'_, str> {
    match field.contains(['"', '<']) {
        true => {
            let ends = ["<br>", "<br/>", "<br />"].into_iter();
            ends.fold(field.replace("\"\"", "\""), |text, end| {
                text.replace(end, "\n")
            })
            .into()
        }
        false => field.into(),
    }
}

/// That of the list of rows that a field starts with, which people write without quotes.
fn list_length(text: &str) -> usize {
    let is_list = text.trim_start_matches(' ').starts_with("[[");
    is_list.then(|| text.find("]]")).flatten().unwrap_or(0)
}

/// The offset of the first quote that is not doubled.
fn closing_quote(text: &str) -> Option<usize> {
    let mut at = text.find('"')?;
    while text[at..].starts_with("\"\"") {
        at += 2 + text[at + 2..].find('"')?;
    }
    Some(at)
}

/// A cell of Markdown that is code or bold. In `**./.**` the stars are lamps.
fn unmarked(cell: &str) -> &str {
    let cell = trim(cell);
    let within = |mark| cell.strip_prefix(mark)?.strip_suffix(mark);
    let bold = within("**").filter(|text| unescaped(text).contains(char::is_alphanumeric));
    within("`").or(bold).unwrap_or(cell)
}
