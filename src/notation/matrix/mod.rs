//! A puzzle as a matrix, with its boards after it as rows or columns.
//!
//! ```text
//! toggle matrix      adjacency matrix      the same puzzle
//! 1 1 0              0 1 0                 1 -> 1 2
//! 1 1 1              1 0 1                 2 -> 1 2 3
//! 0 1 1              0 1 0                 3 -> 2 3
//! ```

mod entries;
mod printed;

use self::entries::{no_matrix, read_block};
use self::printed::read_printed;
use super::blocks::{Block, Blocks, Content, is_thin};
use super::cells::Cells;
use super::notes::{Ambiguity, Notes};
use super::table::counts;
use super::text::{Line, Location, Source};
use super::vocabulary::{names_states, note_transposed};
use super::{Notation, wiring};
use crate::error::{Error, Place, Result};
use crate::puzzle::{Board, Level, Puzzle};

pub(super) struct Matrix {
    /// With its states, but neither goal nor broken buttons.
    puzzle: Puzzle,
    place: Place,
    has_given_board: bool,
    /// Whether its shape or its labels suggest that it holds its board.
    may_be_augmented: bool,
    /// The labels of its columns, if a board with them would show it to be transposed.
    column_names: Option<Vec<String>>,
}

impl Matrix {
    pub(super) fn read(blocks: &mut Blocks, source: &mut Source<'_>) -> Result<Self> {
        let printed = read_printed(source, &blocks.scope)?;
        let is_printed = printed.is_some();
        let entries = match printed {
            Some(entries) => entries,
            None => read_block(blocks, source)?,
        };
        let is_adjacency = blocks.scope.settings.notation == Some(Notation::Adjacency);
        let [columns, rows] = &entries.labels;
        if !is_adjacency && entries.is_transposed {
            note_transposed(|| entries.place.clone(), &mut source.notes);
        }
        (blocks.scope).note_wired(|| entries.place.clone(), &mut source.notes);
        let is_oblong = entries.cells.size.rows != entries.cells.size.cols;
        let may_be_augmented = is_oblong && !is_printed
            || [columns, rows]
                .into_iter()
                .any(|labels| labels_board(labels));
        let has_own_names =
            columns != rows && columns.iter().any(|label| label.parse::<u64>().is_err());
        let may_be_transposed = has_own_names && !is_adjacency && !entries.cells.is_symmetric();
        let column_names = may_be_transposed.then(|| columns.clone());
        let puzzle = entries
            .wiring(is_adjacency)
            .and_then(|wiring| blocks.scope.wired(wiring.build()));
        Ok(Self {
            puzzle: puzzle.map_err(|error| error.at(entries.place.clone()))?,
            place: entries.place,
            has_given_board: false,
            may_be_augmented: may_be_augmented && !is_adjacency,
            column_names,
        })
    }

    /// With no board at all, every lamp is lit.
    pub(super) fn next(
        &mut self,
        blocks: &mut Blocks,
        source: &mut Source<'_>,
    ) -> Result<Option<Block>> {
        let is_first = !std::mem::replace(&mut self.has_given_board, true);
        let mut scope = None;
        let unnamed = |board, place| (None, None, board, Location::At(place));
        let line = source.peek(|source| source.next_filled().ok().flatten());
        let statement = is_first.then(|| source.peek(next_statement)).flatten();
        let (name, par, board, location) = match line {
            Some(line) if wiring::is_board(&line) => {
                source.next_filled()?;
                unnamed(
                    Some(wiring::board(
                        &line,
                        &self.puzzle,
                        &blocks.scope.dialect,
                        &mut source.notes,
                    )?),
                    line.start(),
                )
            }
            _ => match blocks.next(source)? {
                Some(block) => {
                    let cells = block.content.cells().ok_or_else(no_matrix);
                    let board = cells.and_then(|cells| self.board(cells));
                    let board = self.check_labels(&block, &mut source.notes).and(board);
                    let board = board.map_err(|error| error.at(block.location.place()))?;
                    if let Content::Cells(_, own) = block.content {
                        scope = Some(own);
                    }
                    (
                        block.name.or(block.path),
                        block.par,
                        Some(board),
                        block.location,
                    )
                }
                None if is_first => {
                    self.note_augmented(&mut source.notes);
                    if let Some(place) = statement {
                        note_all_lit(place, &mut source.notes);
                    }
                    unnamed(None, self.place.clone())
                }
                None => return Ok(None),
            },
        };
        let scope = scope.as_deref().unwrap_or(&blocks.scope);
        let puzzle = scope.complete(self.puzzle.clone());
        let puzzle = puzzle.map_err(|error| error.at(location.place()))?;
        if board.as_ref().is_some_and(|board| !puzzle.fits(board)) {
            let error = Error::invalid(
                "this board has other states than its matrix",
                "give the states above the matrix",
            );
            return Err(error.at(location.place()));
        }
        let content = match board {
            Some(board) => Content::Level(Level::new(puzzle, board)),
            None => Content::AllLit(puzzle),
        };
        Ok(Some(Block {
            yaml_key: None,
            symbols: None,
            tree: None,
            name,
            par,
            path: None,
            role: None,
            content,
            location,
        }))
    }

    fn board(&self, cells: &Cells) -> Result<Board> {
        let is_vector = self.puzzle.lamp_count().min(self.puzzle.button_slots()) == 1;
        if is_vector && !is_thin(cells.size) {
            let cause = "a single row or column stands before this matrix";
            return Err(Error::invalid(
                cause,
                "put the matrix first, and its boards below it",
            ));
        }
        cells.as_vector(&self.puzzle)
    }

    /// A board's states go to the lamps in turn, whatever its labels say.
    fn check_labels(&self, board: &Block, notes: &mut Notes) -> Result<()> {
        let lamp = |label: &String| wiring::find_lamp(&self.puzzle, label);
        let is_shuffled = |labels: &Vec<String>| {
            let lamps: Option<Vec<usize>> = labels.iter().map(lamp).collect();
            lamps.is_some_and(|lamps| !lamps.is_sorted())
        };
        // A header with no corner and no rule is read as a title.
        let header: Vec<String> = Line::words(board.name.as_deref().unwrap_or_default())
            .map(String::from)
            .collect();
        let header = Some(&header).filter(|header| header.len() == self.puzzle.lamp_count());
        let margins = (board.content.table().into_iter()).flat_map(|table| &table.labels);
        let mut labels = margins.chain(header);
        if labels.clone().any(is_shuffled) {
            let cause = "the labels of this board are in another order than the lamps";
            return Err(Error::invalid(cause, "put them in the order of the matrix"));
        }
        if labels.any(|labels| self.column_names.as_ref() == Some(labels)) {
            let message = "this board is labelled as the matrix's columns, which were read as \
                           buttons; transpose the matrix with its labels, \
                           or label the board as its rows";
            notes.add(Ambiguity::Transposed, || board.location.place(), message);
        }
        Ok(())
    }

    /// For a matrix without a board.
    fn note_augmented(&self, notes: &mut Notes) {
        if self.may_be_augmented {
            let message = "this was all read as the matrix, and every lamp as lit; if a \
                           column or row is the board, write that below it after a blank line";
            notes.add(Ambiguity::Augmented, || self.place.clone(), message);
        }
    }
}

/// Whether a label is that of a board: `start`, or the `b` of `s1 s2 b`.
fn labels_board(labels: &[String]) -> bool {
    let labels: Vec<&str> = labels.iter().map(String::as_str).collect();
    let ends_count = |(&last, before): (&&str, _)| last == "b" && counts(before);
    labels.iter().any(|label| names_states(label)) || labels.split_last().is_some_and(ends_count)
}

/// The first line at hand that assigns something, if it comes soon.
fn next_statement(source: &mut Source<'_>) -> Option<Place> {
    const MOST_LINES: usize = 20;
    let assigns = |line: &Line| line.text.contains('=') && !line.text.starts_with(['#', '%', '/']);
    source
        .at_hand()
        .take(MOST_LINES)
        .find(assigns)
        .map(|line| line.start())
}

/// For what follows a matrix and may have been meant as its board, such as `b = zeros(3, 1)`.
pub(super) fn note_all_lit(place: Place, notes: &mut Notes) {
    let message = "this was not read as a board, so every lamp is lit; \
                   for a board, list a state for each lamp";
    notes.add(Ambiguity::IgnoredKey, || place, message);
}
