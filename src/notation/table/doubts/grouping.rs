//! How the cells of a row are grouped into words, where that suggests other rows than were read.
//!
//! ```text
//! 110 100 001     rows on one line      001       a title      # #..     comment marks
//! 1 1 0   0 1 1   two boards            1 1 0                  # .#.
//!                                       0 1 1
//! ```

use crate::error::Place;
use crate::notation::cells::{Draft, SIZEABLE, groups};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::{Line, offset_in};
use crate::puzzle::Size;

#[derive(Default)]
pub(crate) struct Grouping {
    /// The start of the first row, and the words in each of the first three.
    top: Option<Place>,
    word_counts: Vec<usize>,
    /// Whether some row has no sign or number before it, as `# ..#` and `1. 0,1` have.
    has_unmarked_row: bool,
    /// The first row in equal groups of cells, and the size that they would make.
    groups: Option<(Place, Size)>,
    /// Whether the first row has several runs of cells, or one as long as a board beside others.
    has_runs: bool,
    /// A line that separates its rows in two ways.
    several_boards: Option<Place>,
}

/// The room between the first two of these words. A tab is wider than a space.
fn gap_width(line: &Line, words: &[&str]) -> usize {
    let start = |word| offset_in(&line.text, word);
    let gap = &line.text[start(words[0]) + words[0].len()..start(words[1])];
    gap.len() + usize::from(gap.ends_with('\t'))
}

/// Two, if the gap in the middle is the widest.
fn halves(line: &Line, words: &[&str], cells: usize) -> Option<usize> {
    let half = words.len() / 2;
    if half <= 2
        || cells != 2 * half
        || cells != words.len()
        || line.text.contains(['|', '[', '{', '(', '"', '_', '&'])
    {
        return None;
    }
    let middle = gap_width(line, &words[half - 1..]);
    let narrower = words
        .windows(2)
        .filter(|pair| gap_width(line, pair) < middle);
    (narrower.count() + 2 == cells).then_some(2)
}

impl Grouping {
    /// For the text of a row that is alone on its line, once its words are read as so many cells.
    pub(crate) fn add_row(&mut self, line: &Line, text: &str, words: &[&str], cells: usize) {
        let is_first = self.top.is_none();
        self.top.get_or_insert_with(|| line.start());
        if is_first && cells > words.len() {
            let runs = words.iter().filter(|word| word.chars().nth(1).is_some());
            let is_long = |word: &&str| word.chars().count() > SIZEABLE;
            self.has_runs = runs.count() > 1 || words.len() > 1 && words.iter().any(is_long);
        }
        if self.word_counts.len() < 3 {
            self.word_counts.push(words.len());
        }
        self.has_unmarked_row |= !match words {
            ["#" | "*" | "-" | "●" | "○" | "■" | "o", _] => cells > 3,
            ["##" | "**" | "--", ..] => cells > 4 && words[1..].iter().all(|word| word.len() != 2),
            ["#" | "*" | "-", rest @ ..] if rest.len() > 1 => {
                let is_digit = |word: &&str| matches!(*word, "0" | "1");
                rest.iter().all(is_digit) || gap_width(line, words) > gap_width(line, rest)
            }
            [number, rest @ ..] => {
                number.len() == 2
                    && number.starts_with(char::is_numeric)
                    && number.ends_with('.')
                    && cells == words.len()
                    && cells > 2
                    && !rest.iter().any(|word| word.contains('.'))
            }
            [] => false,
        };
        // The selector after an emoji counts as a gap.
        if self.groups.is_none() && !line.text.contains('\u{fe0f}') {
            let count = groups::of_runs(words, cells)
                .or_else(|| is_first.then(|| groups::of_single_cells(text, cells))?)
                .or_else(|| halves(line, words, cells));
            let size = |rows| Size {
                rows,
                cols: cells / rows,
            };
            self.groups = count.map(|count| (line.start(), size(count)));
        }
    }

    /// For a line that has several rows. In `"10/01", "11/00"` they are those of two boards.
    pub(crate) fn add_rows(&mut self, line: &Line, text: &str) {
        let parts = text
            .split("//")
            .flat_map(|part| part.split(['|', '"', '\'']));
        let has_rows = |part: &&str| {
            part.split('/')
                .filter(|row| row.contains(|c| !" \t,;".contains(c)))
                .count()
                > 1
        };
        if parts.filter(has_rows).count() > 1 {
            self.several_boards = Some(line.start());
        }
    }

    pub(crate) fn finish(self, draft: &Draft<'_>, notes: &mut Notes) {
        let dialect = draft.dialect;
        let is_top_unlike = match self.word_counts[..] {
            [top, second, third] => top != second && second == third,
            _ => false,
        };
        let has_digits = draft.spelling.seen[1].is_none_or(|lit| lit == '1');
        // Among signs, the gaps in several rows are more likely holes.
        let may_be_rows = (draft.cells.size.rows == 1 || has_digits && !is_top_unlike)
            && dialect.fold.is_none()
            && !dialect.has_vectors;
        if let Some(place) = self.top.filter(|_| !dialect.is_hexagonal) {
            if may_be_rows && self.has_runs && self.groups.is_none() {
                let message = "the unequal groups of cells in this line were read as one row; \
                               put / between rows, and remove what is no lamp";
                notes.add(Ambiguity::FlatBoard, || place, message);
            } else if is_top_unlike && has_digits {
                let message = "this line was read as a row, though it is spaced unlike the others; \
                               remove a title or a size";
                notes.add(Ambiguity::TopRow, || place, message);
            } else if !self.has_unmarked_row {
                let message =
                    "what stands before each row was read as a lamp; remove it if it is none";
                notes.add(Ambiguity::Bullets, || place, message);
            }
        }
        if let Some(place) = self.several_boards {
            let message = "this line was read as one board; give each board a line of its own";
            notes.add(Ambiguity::SideBySide, || place, message);
        }
        let may_fold = dialect.fold.is_none() || draft.cells.size.rows == 1;
        if let Some((place, size)) = self.groups.filter(|_| may_fold) {
            groups::note(size, dialect.fold, || place, notes);
        }
    }
}
