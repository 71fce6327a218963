//! Where boards with no blank line between them meet: at a line without cells or with a whole
//! board, at a closing quote, or where the punctuation changes. Only a board's first and last line
//! may have their own.
//!
//! ```text
//! 110           "110          110           110,
//! 001           001"          001;          001
//! \hline        "011          011           011,
//! 011           010"          010;          010
//! ```

use crate::error::Place;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::Line;
use crate::puzzle::Size;

/// The punctuation of no later line is looked at.
const MOST_LINES: usize = 64;

const QUOTES: [char; 3] = ['"', '\'', '`'];

#[derive(Default)]
pub(super) struct Seams {
    /// The lines with cells so far.
    lines: usize,
    /// The punctuation of the second.
    usual: String,
    /// The first line that has another, and the first that divides. Each is with the number of
    /// lines of cells up to it.
    unlike: Option<(usize, Place)>,
    divider: Option<(usize, Place)>,
    has_open_quotes: bool,
    is_closed: bool,
}

impl Seams {
    pub(super) fn add_row(&mut self, line: &Line) {
        self.lines += 1;
        let code = || line.text.split(" //").next().unwrap_or_default();
        let has_odd_quotes = || line.text.matches(QUOTES).count() % 2 == 1;
        // YAML puts only some rows in quotes, such as those that start with `#`.
        let signs = if line.trimmed().starts_with("- ") {
            ",;/"
        } else {
            ",;/\"'"
        };
        let punctuation = || code().chars().filter(|&c| signs.contains(c));
        match self.lines {
            1 => self.has_open_quotes = line.trimmed().starts_with(QUOTES) && has_odd_quotes(),
            2 => self.usual = punctuation().collect(),
            3..MOST_LINES if self.unlike.is_none() && !punctuation().eq(self.usual.chars()) => {
                self.unlike = Some((self.lines, line.start()));
            }
            _ => {}
        }
        let closes_quotes = self.has_open_quotes
            && self.lines > 1
            && line.trimmed().trim_end_matches(',').ends_with(QUOTES)
            && has_odd_quotes();
        self.is_closed = closes_quotes || line.trimmed().starts_with('⎣');
    }

    pub(super) fn add_divider(&mut self, line: &Line) {
        if self.lines > 0 {
            self.divider
                .get_or_insert_with(|| (self.lines, line.start()));
        }
    }

    /// A spreadsheet puts quotes around a field of several lines, so they end a board. So does the
    /// foot of a tall bracket.
    pub(super) fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub(super) fn finish(self, size: Size, notes: &mut Notes) {
        // Boards below each other are taller than they are wide.
        let unlike = self.unlike.filter(|_| size.rows > size.cols);
        let mut seams = self.divider.into_iter().chain(unlike);
        if let Some((_, place)) = seams.find(|(lines, _)| *lines < self.lines) {
            let message = "the board was read on past this line; put a blank line between boards";
            notes.add(Ambiguity::Divider, || place, message);
        }
    }
}
