//! Problems whose every case is one small board, and whose every answer is one of a few lines.
//!
//! Such a board fits in a machine word, with a bit for each lamp in reading order. Thousands are
//! read at once, and each word is then replaced by the number of its answer.

use super::input::Input;
use crate::error::Result;
use crate::notation::{Bulk, Form, Symbols};
use crate::puzzle::Size;

pub(super) struct SmallProblem {
    pub(super) format: Format,
    /// Every line that can be an answer.
    pub(super) answers: Vec<String>,
    pub(super) solve: Box<Solve>,
}

/// Replaces each board by the number of its answer.
type Solve = dyn Fn(&mut [u64]);

/// How a board is written.
#[derive(Clone, Copy)]
pub(super) struct Format {
    pub(super) size: Size,
    /// For dark, and for lit.
    pub(super) symbols: [u8; 2],
}

impl Format {
    /// A board's rows, each with its line end.
    pub(super) fn text(self, board: u64) -> String {
        let mut text = String::with_capacity(self.size.cells() + self.size.rows);
        for row in 0..self.size.rows {
            let symbol = |lamp| char::from(self.symbols[(board >> lamp & 1) as usize]);
            text.extend(self.size.row(row).map(symbol));
            text.push('\n');
        }
        text
    }
}

/// The boards of an input that starts with their count.
pub(super) struct Batches<'i, 'a> {
    input: &'i mut Input<'a>,
    format: Format,
    left: u64,
    bulk: Bulk,
    single: [u64; 1],
}

impl<'i, 'a> Batches<'i, 'a> {
    pub(super) fn new(input: &'i mut Input<'a>, format: Format) -> Result<Self> {
        Ok(Self {
            left: input.count()?,
            input,
            format,
            bulk: Bulk::default(),
            single: [0],
        })
    }

    /// As many boards as are waiting and are written in the usual way, or else just one.
    pub(super) fn next(&mut self) -> Result<Option<&mut [u64]>> {
        if self.left == 0 {
            return Ok(None);
        }
        let Format { size, symbols } = self.format;
        let form = Form {
            size,
            symbols: Symbols::Pair(self.input.as_last_written(symbols)),
            needs_blank: false,
        };
        let mut boards = self
            .bulk
            .read_words(&mut self.input.source, form, self.left);
        if boards.is_empty() {
            self.single = [self.input.board(size, symbols)?.bits().word_at(0)];
            boards = &mut self.single;
        }
        self.left -= boards.len() as u64;
        Ok(Some(boards))
    }
}
