//! A list of lists as YAML's writers print it, with a line for each item.
//!
//! ```text
//! - - 1        the rows 10 and 01        - - '10'       the boards 10/01 and 11/00
//!   - 0                                    - '01'
//! - - 0                                  - - [1, 1]
//!   - 1                                    - [0, 0]
//! ```

use super::builder::{Builder, Taken};
use crate::error::Result;
use crate::notation::text::{Line, Source};

/// The item on a line, and whether it starts an inner list.
fn item(line: &Line) -> Option<(&str, bool)> {
    let outer = line.trimmed().strip_prefix("- ")?;
    let first = outer.strip_prefix("- ");
    let item = first.unwrap_or(outer);
    let is_one = !item.contains(' ') || item.starts_with(['[', '"', '\'']);
    is_one.then_some((item, first.is_some()))
}

/// Whether such a list comes next. As plain rows, its first two lines would differ in length.
pub(super) fn is_next(source: &mut Source<'_>) -> bool {
    let starts_list = |source: &mut Source<'_>| Some(item(&source.ahead()?)?.1);
    source.peek(|source| starts_list(source) == Some(true) && starts_list(source) == Some(false))
}

/// Reads one board: an inner list if its items are rows, and otherwise them all.
pub(super) fn read(table: &mut Builder<'_>, source: &mut Source<'_>) -> Result<()> {
    let dialect = table.draft.dialect;
    while let Some(list) = next_list(source)? {
        let mut row = list[0].clone();
        row.text.clear();
        for line in &list {
            let text = item(line).map_or("", |(item, _)| item);
            if dialect.alphabet.cells_in(text) == Some(1)
                && (!row.text.is_empty() || line.number == row.number)
            {
                row.text.extend([text, " "]);
            } else if !row.text.is_empty() {
                return Err(dialect
                    .alphabet
                    .refusal(text, 0, "")
                    .at(line.place_of(text)));
            } else if let Taken::Stray(stray) = table.add_text(line, text)? {
                return Err(super::refusal(line, stray, dialect));
            }
        }
        if row.text.is_empty() {
            break;
        }
        if let Taken::Stray(stray) = table.add(&row)? {
            return Err(super::refusal(&row, stray, dialect));
        }
    }
    Ok(())
}

/// The lines of the inner list that comes next, if one does.
fn next_list(source: &mut Source<'_>) -> Result<Option<Vec<Line>>> {
    let mut lines = Vec::new();
    while let Some(line) = source.peek_line()
        && item(&line).is_some_and(|(_, starts_list)| starts_list == lines.is_empty())
    {
        lines.extend(source.next()?);
    }
    Ok(Some(lines).filter(|lines| !lines.is_empty()))
}
