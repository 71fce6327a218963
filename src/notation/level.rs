//! A board together with its puzzle.

use std::str::FromStr;

use super::{Line, Reader};
use crate::error::{Error, Result, abridged, printable};
use crate::limits;
use crate::puzzle::{Board, Puzzle};

/// A board, its puzzle and perhaps a name. It parses from any notation, if the text holds just one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(super) name: Option<String>,
    pub(super) puzzle: Puzzle,
    pub(super) board: Board,
}

impl Level {
    /// One without a name.
    pub fn new(puzzle: Puzzle, board: Board) -> Self {
        Self { name: None, puzzle, board }
    }

    /// The same name and puzzle with another board.
    #[must_use]
    pub fn with_board(self, board: Board) -> Self {
        Self { board, ..self }
    }

    /// Its name, as the user wrote it.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Its puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its board.
    pub fn board(&self) -> &Board {
        &self.board
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Reader::new(text.as_bytes()).only()
    }
}

/// The name in `text`, which is a part of `line`. An empty one is none.
pub(super) fn name(line: &Line, text: &str) -> Result<Option<String>> {
    let name = text.trim_matches(super::symbols::is_gap);
    if name.len() > limits::NAME_BYTES || printable(name).len() > limits::NAME_BYTES {
        let cause = format!(
            "'{}' is no row, and as a name it is past the limit of {} bytes",
            abridged(name),
            limits::NAME_BYTES
        );
        return Err(Error::limit(cause, "shorten it, or name your symbols with --lit and --dark")
            .at(line.place_of(name)));
    }
    Ok((!name.is_empty()).then(|| name.to_owned()))
}
