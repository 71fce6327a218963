//! The entries of a matrix, from any container, and the wiring that they stand for.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::error::{Error, Place, Result};
use crate::notation::Notation;
use crate::notation::blocks::{Blocks, Content};
use crate::notation::cells::{Cell, Cells};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::Source;
use crate::notation::vocabulary::{
    Axis, has_buttons_along, has_row_per_button, names_inverse, note_read_as, says_undirected,
};
use crate::puzzle::{States, Wiring, check_wiring};

/// Entries, with the labels of their columns and of their rows if they have any.
pub(super) struct Entries {
    pub(super) cells: Cells,
    pub(super) labels: [Vec<String>; 2],
    /// Whether its labels or its title say that its rows are the buttons.
    pub(super) is_transposed: bool,
    pub(super) place: Place,
}

pub(super) fn no_matrix() -> Error {
    Error::invalid("there is no matrix", "write rows of 0 and 1")
}

pub(super) fn read_block(blocks: &mut Blocks, source: &mut Source<'_>) -> Result<Entries> {
    let block = blocks
        .next(source)?
        .ok_or_else(|| no_matrix().at(source.end()))?;
    let place = block.location.place();
    let (cells, labels, corner) = match block.content {
        Content::Table(table) => (table.cells, table.labels, table.corner),
        Content::Cells(cells, scope) => {
            let is_adjacency = scope.settings.notation == Some(Notation::Adjacency);
            if is_adjacency && cells.len() == 1 && block.path.is_some() {
                let message = "this list alone was read as the matrix; \
                               for lists of neighbours, write edges such as 'a -- b'";
                (source.notes).add(Ambiguity::Listing, || place.clone(), message);
            }
            blocks.scope = Arc::unwrap_or_clone(scope);
            (cells, Default::default(), block.path.unwrap_or_default())
        }
        _ => return Err(no_matrix().at(place)),
    };
    if blocks
        .scope
        .settings
        .states
        .as_ref()
        .is_some_and(are_renumbered)
    {
        let cause = "the entries of this matrix may be steps, or the states of those names";
        let remedy = "number the states from 0, or write a wiring such as 'a -> x y +2'";
        return Err(Error::invalid(cause, remedy).at(place));
    }
    let reads_as =
        |digit, state| blocks.scope.dialect.alphabet.symbol(digit) == Some(Cell::Lamp(state));
    if reads_as('0', 1)
        || reads_as('1', 0) && blocks.scope.dialect.alphabet.unnamed_state().is_some()
    {
        let cause = "these symbols for lit and dark would swap the 0s and 1s of the matrix too";
        let remedy = "leave them out, and give the goal as 'on' if the lamps are to end as 1";
        return Err(Error::invalid(cause, remedy).at(place));
    }
    let mut names = block.name.iter().chain([&corner]);
    if names.clone().any(|name| names_inverse(name)) {
        let message =
            "this was read as the toggle matrix, not as its inverse; give the matrix itself";
        source
            .notes
            .add(Ambiguity::Listing, || place.clone(), message);
    }
    if blocks.scope.settings.notation == Some(Notation::Adjacency) && !cells.is_symmetric() {
        let axis =
            Axis::of_buttons(&corner, &labels[0], &labels[1]).filter(|_| labels[0] != labels[1]);
        note_asymmetry(axis, names.clone(), &place, &mut source.notes);
    }
    let is_transposed = has_rows_of_buttons(&corner, &labels)
        || names.any(|name| has_row_per_button(name))
            && !(cells.is_symmetric() && labels[0] == labels[1]);
    Ok(Entries {
        cells,
        labels,
        is_transposed,
        place,
    })
}

/// For an adjacency matrix that is not symmetric, with the axis that its labels call buttons.
fn note_asymmetry<'a>(
    axis: Option<Axis>,
    mut names: impl Iterator<Item = &'a String> + Clone,
    place: &Place,
    notes: &mut Notes,
) {
    if axis == Some(Axis::Columns)
        || names
            .clone()
            .any(|name| has_buttons_along(Axis::Columns, name))
    {
        note_read_as(Axis::Rows, || place.clone(), notes);
    } else if names.any(|name| says_undirected(name)) {
        let message = "each entry was read as leading from its row to its column only; \
                       for an undirected graph, write both halves of the matrix";
        notes.add(Ambiguity::Direction, || place.clone(), message);
    }
}

/// Whether some state is named by another number than its own, as in `1,2,3`.
fn are_renumbered(states: &States) -> bool {
    (0..states.count()).any(|state| {
        states
            .name(state)
            .parse()
            .is_ok_and(|name: u8| name != state)
    })
}

pub(super) fn has_rows_of_buttons(corner: &str, [columns, rows]: &[Vec<String>; 2]) -> bool {
    Axis::of_buttons(corner, columns, rows) == Some(Axis::Rows)
}

impl Entries {
    pub(super) fn wiring(&self, is_adjacency: bool) -> Result<Wiring> {
        let size = self.cells.size;
        if size.rows == 0 || self.cells.is_irregular() {
            return Err(Error::invalid(
                "this matrix lacks entries",
                "write a number for each, with 0 for none",
            ));
        }
        if is_adjacency && size.rows != size.cols {
            let cause = format!("an adjacency matrix is square, but this one is {size}");
            return Err(Error::invalid(
                cause,
                "give each node a row and a column, and a blank line before any board",
            ));
        }
        check_wiring(size.cols, size.rows)?;
        let names = |labels: &[String], count: usize| -> Vec<String> {
            if labels.len() == count {
                labels.to_vec()
            } else {
                (1..=count).map(|number| number.to_string()).collect()
            }
        };
        let [columns, rows] = &self.labels;
        if is_adjacency
            && columns != rows
            && BTreeSet::from_iter(columns) == BTreeSet::from_iter(rows)
        {
            return Err(Error::invalid(
                "the rows are in another order than the columns",
                "put both in the same order",
            ));
        }
        let buttons = names(
            if is_adjacency && columns.is_empty() {
                rows
            } else {
                columns
            },
            size.cols,
        );
        let lamps = if is_adjacency {
            buttons.clone()
        } else {
            names(rows, size.rows)
        };
        let mut wiring = Wiring::new();
        for (number, name) in lamps.iter().enumerate() {
            if wiring.lamp(name)? != number {
                return Err(Error::invalid(
                    "two lamps have the same label",
                    "give each its own",
                ));
            }
        }
        for (button, name) in buttons.iter().enumerate() {
            wiring.button(name, [""; 0])?;
            for lamp in 0..size.rows {
                let (row, col) = if is_adjacency {
                    (button, lamp)
                } else {
                    (lamp, button)
                };
                match self.cells.get(size.cell(row, col)) {
                    Cell::Lamp(step @ 1..) => wiring.set_step(button, lamp, step.into()),
                    _ if is_adjacency && lamp == button => wiring.set_step(button, lamp, 1),
                    _ => {}
                }
            }
        }
        Ok(wiring)
    }
}
