//! The values of a literal that were not chosen as boards. One that looks like a board gets a note,
//! since a slip may be all that keeps it from being one.
//!
//! ```text
//! {"easy": "110/100/001", "hard": "110/1l0/001", "date": "01/01"}      a note on "hard"
//! ```

use std::collections::HashSet;

use crate::notation::blocks::{Block, may_be_lamps, note_short_row};
use crate::notation::cells::marks::are_in_other_symbols;
use crate::notation::cells::{Cells, SIZEABLE};
use crate::notation::literal::candidate::{Candidate, Confidence};
use crate::notation::literal::search::Site;
use crate::notation::literal::tree::Value;
use crate::notation::matrix::note_all_lit;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::vocabulary::{Role, has_word, names_board, names_colour, names_level};
use crate::puzzle::Size;

/// What the chosen boards are like.
#[derive(Default)]
pub(crate) struct Chosen<'a> {
    /// The paths of the objects that they stand in.
    owners: HashSet<&'a str>,
    shapes: HashSet<Shape>,
    fewest_cells: usize,
    /// Whether their keys all call them something else, such as `switches`.
    have_roles: bool,
}

/// How many lists stand around a value's first leaf, and whether that is a string.
type Shape = (usize, bool);

fn shape(value: Value<'_>) -> Shape {
    let firsts = std::iter::successors(Some(value), |list| list.items().next());
    let (depth, leaf) = firsts.enumerate().last().unwrap_or((0, value));
    (depth, leaf.is_text())
}

impl<'a> Chosen<'a> {
    pub(crate) fn of(boards: &[&'a Candidate<'_>], blocks: &[Block]) -> Self {
        let cells = blocks.iter().filter_map(|block| block.content.cells());
        Self {
            owners: boards.iter().map(|board| board.site.owner()).collect(),
            shapes: boards.iter().map(|board| shape(board.value)).collect(),
            have_roles: boards.iter().all(|board| board.role().is_some()),
            fewest_cells: cells.map(Cells::len).min().unwrap_or(usize::MAX),
        }
    }

    pub(crate) fn note_left_out<'b>(
        &self,
        others: impl IntoIterator<Item = &'b Candidate<'b>>,
        notes: &mut Notes,
    ) {
        if let Some(other) = others.into_iter().find(|other| self.resemble(other)) {
            let message =
                "this was ignored; for a board, write a list of rows in the symbols of the others";
            notes.add(Ambiguity::IgnoredCells, || other.value.place(), message);
        }
    }

    fn resemble(&self, other: &Candidate<'_>) -> bool {
        let Candidate {
            value,
            site,
            confidence,
        } = other;
        let lamps = || {
            site.scope
                .dialect
                .alphabet
                .likeness(&value.leaves().join(" "))
        };
        // Tags and colours such as `#100` pass for rows too.
        let is_row = |row: Value<'_>| row.is_list() || row.text().starts_with(char::is_numeric);
        let is_vector = || shape(*value).0 == 1 && lamps().saturating_pow(2) == self.fewest_cells;
        let has_shape = self.shapes.contains(&shape(*value));
        let has_owner = self.owners.contains(site.owner());
        match (confidence, other.role()) {
            (_, Some(Role::Answer)) => false,
            _ if is_measure(other) => false,
            // `level2` is one, whatever its symbols.
            _ if names_level(site.last_key()) && (value.is_list() || lamps() > 3) => true,
            _ if value.is_list() && are_in_other_symbols(&value.leaves()) => true,
            (Confidence::Certain, _) if value.items().all(is_row) => true,
            // Beside a toggle matrix or a solution, this is the board.
            _ if self.have_roles
                && (names_board(&site.key) && (value.is_list() || lamps() > 3) || is_vector()) =>
            {
                true
            }
            (Confidence::Likely, _) if has_shape || !has_owner => true,
            _ if has_shape => lamps() >= self.fewest_cells.clamp(4, SIZEABLE + 1) - 1,
            _ => !value.is_word() && lamps() >= SIZEABLE,
        }
    }
}

/// `stars: [6, 8, 10]` or `color: [255, 200, 0]`, if those are no cells.
fn is_measure(Candidate { value, site, .. }: &Candidate<'_>) -> bool {
    shape(*value) == (1, false)
        && (has_word(&site.key, "star stars thresholds") || names_colour(&site.key))
        && site
            .scope
            .dialect
            .alphabet
            .cells_in(&value.leaves().join(" "))
            .is_none()
}

/// For the one board of a literal, if that is a matrix. A list beside it may name the lit lamps,
/// unless it has a label for each row or column.
pub(crate) fn note_beside_matrix(
    matrix: &Candidate<'_>,
    others: &[&Candidate<'_>],
    notes: &mut Notes,
) {
    let length = |list: Value<'_>| list.items().count();
    let Some(row) = matrix.value.items().next().filter(|row| row.is_list()) else {
        return;
    };
    let may_be_lit = |other: &&&Candidate<'_>| {
        let is_labels = [length(matrix.value), length(row)].contains(&length(other.value));
        other.value.is_list() && !is_labels && other.role().is_none() && other.site.key != "shape"
    };
    if matrix.site.scope.dialect.has_vectors
        && let Some(list) = others.iter().find(may_be_lit)
    {
        note_all_lit(list.value.place(), notes);
    }
}

/// For the one board of a literal, if that is a flat list. Beside lists under a key such as
/// `levers`, it is more likely the lamps of a wiring than a grid.
pub(crate) fn note_beside_row(row: &Candidate<'_>, others: &[&Candidate<'_>], notes: &mut Notes) {
    let is_other = |key: &str| Role::of_other_list(key) == Some(Role::Other);
    let is_wires = |other: &&&Candidate<'_>| {
        other.value.is_list()
            && other.site.key != "shape"
            && other.site.path.split(['.', '[']).any(is_other)
    };
    if row.confidence == Confidence::Possible
        && let Some(wires) = others.iter().find(is_wires)
    {
        Role::Other.note_ignored(|| wires.value.place(), notes);
    }
}

/// For the one board of a literal, which may be a table beside its lamps.
pub(crate) fn note_beside_table(
    table: &Candidate<'_>,
    size: Size,
    others: &[&Candidate<'_>],
    notes: &mut Notes,
) {
    let Site { key, scope, .. } = &table.site;
    let is_lamps = |row: &&&Candidate<'_>| {
        row.role().is_none()
            && !row.value.is_word()
            && row.site.owner() == table.site.owner()
            && may_be_lamps(&row.value.leaves().join(" "), key, size, &scope.dialect)
    };
    if let Some(row) = others.iter().find(is_lamps) {
        note_short_row(|| row.value.place(), notes);
    }
}

/// For a statement without a board. Lists of small numbers may say what each button reaches.
pub(crate) fn note_wires(candidates: &[Candidate<'_>], notes: &mut Notes) {
    let is_lamp = |item: Value<'_>| item.text().parse().is_ok_and(|lamp: u8| lamp < 100);
    let lists = candidates
        .iter()
        .filter(|list| list.value.items().next().is_some());
    if let Some(second) = lists.clone().nth(1)
        && lists.clone().all(|list| list.value.items().all(is_lamp))
    {
        Role::Other.note_ignored(|| second.value.place(), notes);
    }
}
