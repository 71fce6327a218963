//! A list of lists as YAML's writers print it, with a line for each item.
//!
//! ```text
//! - - 1        the rows 10 and 01        - - '10'       the boards 10/01 and 11/00
//!   - 0                                    - '01'
//! - - 0                                  - - [1, 1]
//!   - 1                                    - [0, 0]
//! ```
//!
//! A tag or an anchor, such as `- !!python/tuple` or `- &id001`, starts an inner list on a line of
//! its own. `- *id001` is that list again.

use std::collections::HashMap;

use super::builder::{Builder, Taken};
use super::spacing::empty_cell;
use crate::error::{Error, Result};
use crate::notation::blocks::heading::keywords::unquoted;
use crate::notation::cells::Alphabet;
use crate::notation::cells::marks::has_foreign_letters;
use crate::notation::text::{Line, Source, after_dash, after_dashes, offset_in};

/// The item on a line, and how many lists it starts: a row, and with that a board.
fn item(line: &Line) -> Option<(&str, usize)> {
    // Some writers leave `None` out.
    if line.trimmed() == "-" && line.text.starts_with(' ') {
        return Some((&line.trimmed()[1..], 0));
    }
    if properties(line).is_some() {
        return Some(("", 1));
    }
    let (dashes, item) = after_dashes(line.trimmed());
    let starts = dashes.checked_sub(1)?;
    let is_one = !item.contains(' ') || item.starts_with(['[', '"', '\'']);
    (is_one && starts <= 2).then_some((item, starts))
}

/// The anchor and the tag, or the alias, that are all of an item.
fn properties(line: &Line) -> Option<&str> {
    let is_property = |word: &str| {
        let name = word.strip_prefix(['&', '*']).unwrap_or_default();
        word.starts_with("!!")
            || has_foreign_letters(name, &Alphabet::Usual)
                && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    after_dash(line.trimmed()).filter(|text| text.split(' ').all(is_property))
}

/// Whether such a list comes next. As plain rows, its first two lines would differ in length, and
/// unlike those of hexagons they have their last cells in one column.
pub(super) fn is_next(source: &mut Source<'_>) -> bool {
    source.peek(|source| {
        let mut lines = std::iter::from_fn(|| source.ahead())
            .take(3)
            .skip_while(is_document_start);
        let mut next = || {
            let line = lines.next()?;
            let (item, starts) = item(&line)?;
            let column = (!item.is_empty()).then(|| offset_in(&line.text, item));
            Some((starts, column))
        };
        let Some((1.., column)) = next() else {
            return false;
        };
        let Some((0, below)) = next() else {
            return false;
        };
        column
            .zip(below)
            .is_none_or(|(column, below)| column == below)
    })
}

/// Whether a line that has just been taken is `- |`, with a board's rows indented below it.
pub(super) fn opens_text(line: &Line, source: &mut Source<'_>) -> bool {
    let indent = |line: &Line| offset_in(&line.text, line.trimmed());
    matches!(line.trimmed(), "- |" | "- |-" | "- |+")
        && (source.peek_line()).is_some_and(|next| !next.is_blank() && indent(&next) > indent(line))
}

fn is_document_start(line: &Line) -> bool {
    line.text == "---"
}

/// Reads one board: an inner list if its items are rows, and otherwise them all.
pub(super) fn read(table: &mut Builder<'_>, source: &mut Source<'_>) -> Result<()> {
    let dialect = table.draft.dialect;
    if source
        .peek_line()
        .is_some_and(|line| is_document_start(&line))
    {
        source.next()?;
    }
    let mut anchors = HashMap::new();
    while let Some(list) = next_list(source, table.draft.is_empty())? {
        let list = resolved(list, &mut anchors)?;
        let mut row = list[0].clone();
        row.text.clear();
        for line in &list {
            let text = item(line).map_or("", |(item, _)| item);
            if line.trimmed() == "-" {
                return Err(empty_cell().at(line.start()));
            }
            if dialect.alphabet.cells_in(text) == Some(1)
                && (!row.text.is_empty() || line.number == row.number)
            {
                row.text.extend([unquoted(text), " "]);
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

/// The items of an inner list, which may have an anchor or be an alias.
fn resolved(mut list: Vec<Line>, anchors: &mut HashMap<String, Vec<Line>>) -> Result<Vec<Line>> {
    if properties(&list[0]).is_none() {
        return Ok(list);
    }
    let opening = list.remove(0);
    let first = properties(&opening).and_then(|text| text.split(' ').next());
    match first.map(|word| word.split_at(1)) {
        Some(("&", name)) => drop(anchors.insert(name.into(), list.clone())),
        Some(("*", name)) if list.is_empty() => {
            list = anchors.get(name).cloned().unwrap_or_default()
        }
        _ => {}
    }
    let unknown = || {
        let error = Error::invalid(
            "this stands for no row of its own board",
            "write out its cells",
        );
        error.at(opening.start())
    };
    Some(list)
        .filter(|list| !list.is_empty())
        .ok_or_else(unknown)
}

/// The lines of the inner list that comes next, if one does and it is of this board.
fn next_list(source: &mut Source<'_>, is_first: bool) -> Result<Option<Vec<Line>>> {
    let mut lines = Vec::new();
    while let Some(line) = source.peek_line()
        && item(&line)
            .is_some_and(|(_, starts)| (starts > 0) == lines.is_empty() && (is_first || starts < 2))
    {
        lines.extend(source.next()?);
    }
    Ok(Some(lines).filter(|lines| !lines.is_empty()))
}
