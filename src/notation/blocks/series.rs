//! Boards in a row that may be meant as one: cut apart by an empty row, or by a blank line after
//! every row, or written as a board and its goal.

use super::heading::Heading;
use crate::error::Place;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::table::{End, Table};
use crate::notation::vocabulary::Role;
use crate::puzzle::Size;

/// What is remembered of the last table.
pub(crate) struct Previous {
    pub(crate) size: Size,
    pub(crate) dark: Option<char>,
    lit: Option<char>,
    /// The spreadsheet's empty row that ended it.
    empty_row: Option<Place>,
    /// How many unnamed boards of one such row have come in turn.
    lone_rows: usize,
}

impl Previous {
    /// Compares a table with the one before it.
    pub(crate) fn new(
        table: &Table,
        heading: &Heading,
        before: Option<Self>,
        notes: &mut Notes,
    ) -> Self {
        let size = table.cells.size;
        let is_lone = size.rows == 1 && !heading.is_named() && matches!(table.end, End::Gap);
        let lit_before = before.as_ref().and_then(|before| before.lit);
        if is_lone
            && table.spelling.seen == [None, Some('*')]
            && lit_before.is_some_and(|lit| lit != '*')
        {
            let message =
                "these stars were read as a board; to separate boards, a blank line is enough";
            notes.add(Ambiguity::Divider, || table.place.clone(), message);
        }
        let mut lone_rows = usize::from(is_lone);
        if let Some(before) =
            before.filter(|before| before.size.cols == size.cols && !heading.is_named())
        {
            if let Some(place) = before.empty_row.filter(|_| before.size.rows != size.rows) {
                let message = "this empty row was read as the end of a board; \
                               write 0 for dark lamps, or delete the row";
                notes.add(Ambiguity::EmptyRow, || place, message);
            }
            lone_rows += if is_lone { before.lone_rows } else { 0 };
        }
        if lone_rows > 2 {
            let message = "each of these rows was read as a board; \
                           for one board, remove the blank lines between them";
            notes.add(Ambiguity::DoubleSpacing, || table.place.clone(), message);
        }
        if let Some(title) = heading.title()
            && let Some(role) = Role::of(&title.text)
        {
            role.note_solved(|| title.start(), notes);
        }
        let empty_row = match &table.end {
            End::EmptyRow(place) => Some(place.clone()),
            _ => None,
        };
        Self {
            size,
            dark: table.spelling.seen[0],
            lit: table.spelling.seen[1],
            empty_row,
            lone_rows,
        }
    }
}
