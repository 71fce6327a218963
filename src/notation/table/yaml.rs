//! A list of lists as YAML's writers print it, with a line for each cell.
//!
//! ```text
//! - - 1        the rows 10 and 01
//!   - 0
//! - - 0
//!   - 1
//! ```

use super::End;
use super::builder::{Builder, Taken};
use crate::error::Result;
use crate::notation::text::{Line, Source};

/// The cell on a line, and whether it starts a row.
fn cell(line: &Line) -> Option<(&str, bool)> {
    let item = line.trimmed().strip_prefix("- ")?;
    let first = item.strip_prefix("- ");
    Some((first.unwrap_or(item), first.is_some())).filter(|(cell, _)| !cell.contains(' '))
}

/// Whether such a list comes next. As plain rows, its first two lines would differ in length.
pub(super) fn is_next(source: &mut Source<'_>) -> bool {
    let starts_row = |source: &mut Source<'_>| Some(cell(&source.ahead()?)?.1);
    source.peek(|source| starts_row(source) == Some(true) && starts_row(source) == Some(false))
}

pub(super) fn read(table: &mut Builder<'_>, source: &mut Source<'_>) -> Result<End> {
    let mut row: Option<Line> = None;
    loop {
        let line = source.peek_line();
        let next = line.as_ref().and_then(cell);
        if let Some(row) = row.take_if(|_| next.is_none_or(|(_, starts_row)| starts_row))
            && let Taken::Stray(stray) = table.add(&row)?
        {
            return Err(super::refusal(&row, stray, table.draft.dialect));
        }
        let (Some(line), Some((cell, _))) = (&line, next) else {
            return Ok(End::Whole);
        };
        let alphabet = &table.draft.dialect.alphabet;
        if alphabet.cells_in(cell).is_none() {
            return Err(alphabet.refusal(cell, 0, "").at(line.place_of(cell)));
        }
        match &mut row {
            Some(row) => row.text.extend([" ", cell]),
            None => row.insert(line.clone()).text = cell.into(),
        }
        source.next()?;
    }
}
