//! A value that has the [depth](super::depth) of a row or a board, into [`Cells`].

use super::depth::{Depth, depth, index, row_break, text_depth, text_rows};
use super::doubts::layout;
use super::tree::{Break, Value};
use crate::error::{Error, Result};
use crate::notation::cells::{Cell, Cells, Dialect, Draft, Spelling};
use crate::notation::notes::Notes;

/// Reads a row or a board.
pub(super) fn read(
    value: Value<'_>,
    is_nested: bool,
    dialect: &Dialect,
    notes: &mut Notes,
) -> Result<(Cells, Spelling)> {
    let mut draft = Draft::new(dialect);
    let has_rows = value.is_list()
        && value.items().any(|item| {
            depth(
                item,
                item.is_list() || is_nested && value.items().nth(1).is_some(),
                dialect,
            ) > Depth::Cell
        });
    if has_rows {
        for row in value.items() {
            add_rows(&mut draft, row, None).map_err(|error| ellipsis(value).unwrap_or(error))?;
        }
    } else {
        let is_flat = dialect.folds(value.items().count());
        add_rows(
            &mut draft,
            value,
            row_break(value, is_nested).filter(|_| !is_flat),
        )?;
    }
    if draft.is_empty() {
        return Err(empty().at(value.place()));
    }
    layout::note(value, &draft, notes);
    draft.unfold(notes, || value.place())?;
    draft.finish(notes)
}

/// The error for a board or a row that was printed with `...` in place of its middle.
fn ellipsis(list: Value<'_>) -> Option<Error> {
    let is_gap = |(before, item): &(Value<'_>, Value<'_>)| {
        let is_cell = matches!(&*before.text(), "0" | "1" | "0." | "1." | "True" | "False");
        is_cell && item.is_word() && matches!(&*item.text(), "..." | "…")
    };
    let Some((_, dots)) = list.items().zip(list.items().skip(1)).find(is_gap) else {
        return list.items().find_map(ellipsis);
    };
    let remedy = "print the whole board, as numpy's tolist() does";
    Some(Error::invalid("cells are left out here", remedy).at(dots.place()))
}

fn empty() -> Error {
    Error::invalid(
        "a cell or a row is left empty",
        "write 0 for a dark lamp, or null for a hole",
    )
}

/// Adds a list of cells or a string, as one row or as several.
fn add_rows(draft: &mut Draft<'_>, value: Value<'_>, cut: Option<Break>) -> Result<()> {
    let alphabet = &draft.dialect.alphabet;
    let end_row = |draft: &mut Draft<'_>, value: Value<'_>| {
        draft.end_row().map_err(|error| error.at(value.place()))
    };
    let mut items = value.items();
    match (items.next(), items.next()) {
        (None, _) if !value.is_list() && !value.text().trim().is_empty() => {
            let text = value.text();
            for row in text_rows(&text, alphabet) {
                let is_apart = alphabet.words(row).nth(1).is_some();
                for word in alphabet.words(row) {
                    draft.add(word, is_apart, &|_| value.location())?;
                }
                end_row(draft, value)?;
            }
            return Ok(());
        }
        (None, _) => return Err(empty().at(value.place())),
        (Some(only), None)
            if !only.is_list() && text_depth(&only.text(), draft.dialect) > Depth::Cell =>
        {
            return add_rows(draft, only, None);
        }
        _ => {}
    }
    let mut first = value;
    for item in value.items() {
        if cut.is_some_and(|cut| item.gap() >= cut) {
            end_row(draft, first)?;
            first = item;
        }
        add_cell(draft, item)?;
    }
    end_row(draft, first)
}

fn add_cell(draft: &mut Draft<'_>, value: Value<'_>) -> Result<()> {
    let alphabet = &draft.dialect.alphabet;
    let text = value.text();
    let before = draft.cells.len();
    match index(value, alphabet) {
        _ if value.is_null() => draft.add_null(|| value.location()),
        _ if value.is_list() => {
            return Err(Error::invalid(
                "this list stands where a cell should",
                "write each row as one list",
            )
            .at(value.place()));
        }
        _ if text.trim().is_empty() => return Err(empty().at(value.place())),
        Some(state) => draft.cells.push(Cell::Lamp(state)),
        None => {
            let added = draft.add(text.trim(), true, &|_| value.location());
            if draft.cells.len() > before + 1
                || added.is_err() && alphabet.cells_in(&text) != Some(1)
            {
                return Err(alphabet.refusal(&text, 0, "").at(value.place()));
            }
            added?;
        }
    }
    Ok(())
}
