//! A table as its lines come in. Each line is taken whole or not at all, so that one which turns
//! out to be a name leaves no trace.

use std::ops::Range;

use super::doubts::emphasis::Emphasis;
use super::doubts::grouping::Grouping;
use super::margins::{Margins, gutter};
use super::seams::Seams;
use super::spacing::Spacing;
use super::split::{Container, Split};
use super::{End, Table};
use crate::error::{Error, Place, Result};
use crate::limits;
use crate::notation::cells::{Dialect, Draft, is_null, row_past_limit};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::{Line, Location, offset_in, range_in};

/// In bytes. Shorter rows are all compared, since people type them with blanks for dark lamps.
const SHORTEST_CLEAN_ROW: usize = 32;

/// What became of one line.
pub(super) enum Taken {
    Rows { is_whole: bool },
    Stray(Range<usize>),
}

pub(super) struct Builder<'a> {
    pub(super) draft: Draft<'a>,
    pub(super) margins: Margins,
    spacing: Spacing,
    grouping: Grouping,
    emphasis: Emphasis,
    pub(super) seams: Seams,
    labels: Vec<String>,
    place: Option<Place>,
    /// The container of the last row.
    pub(super) container: Option<Container>,
    /// The lines that were rows, and those that were drawn.
    lines: usize,
    pub(super) borders: usize,
}

impl<'a> Builder<'a> {
    pub(super) fn new(dialect: &'a Dialect, margins: Margins) -> Self {
        Self {
            draft: Draft::new(dialect),
            margins,
            spacing: Spacing::default(),
            grouping: Grouping::default(),
            emphasis: Emphasis::default(),
            seams: Seams::default(),
            labels: Vec::new(),
            place: None,
            container: None,
            lines: 0,
            borders: 0,
        }
    }

    /// The fast path for the rows of a large board, after the first.
    pub(super) fn add_clean(&mut self, line: &Line) -> Result<bool> {
        let row = line.trimmed().as_bytes();
        let is_clean = row.len() >= SHORTEST_CLEAN_ROW
            && matches!(
                self.container,
                Some(Container::Plain | Container::Delimited)
            )
            && self.margins.are_empty()
            && self.draft.add_clean(row);
        if is_clean {
            self.draft.end_row().map_err(|error| error.at(line.end()))?;
            self.lines += 1;
            self.seams.add_row(line);
        }
        Ok(is_clean)
    }

    pub(super) fn add(&mut self, line: &Line) -> Result<Taken> {
        // A row that is far too long is refused before its cells are looked at one by one.
        let is_cell = |byte: &u8| byte.is_ascii_alphanumeric() || b"#*.-_".contains(byte);
        let start = line.text.as_bytes().get(..=limits::SIDE);
        if start.is_some_and(|start| start.iter().all(is_cell)) {
            return Err(row_past_limit().at(line.place(limits::SIDE)));
        }
        let cut = || gutter::cut(&line.text, &self.draft.dialect.alphabet);
        let Some((label, row)) = self.margins.has_gutter.then(cut).flatten() else {
            return self.add_text(line, self.margins.unbulleted(line));
        };
        // With blanks for the label, the row's own blanks are seen.
        let plain = line.only(row);
        let taken = self.add_text(&plain, &plain.text)?;
        if let Taken::Rows { .. } = taken {
            self.labels.push(label.into());
        }
        Ok(taken)
    }

    /// Takes all the rows in a part of a line, or else nothing.
    pub(super) fn add_text(&mut self, line: &Line, text: &str) -> Result<Taken> {
        let dialect = self.draft.dialect;
        let mut split = Split::of(text, &dialect.alphabet);
        let mut label = None;
        if let ([row], true) = (
            &mut split.rows[..],
            self.margins.has_labels && !self.margins.has_gutter,
        ) && let Some(first) = row.iter().position(|field| !field.is_empty())
        {
            label = Some(row.remove(first));
        }
        let rows = split.word_rows(&dialect.alphabet);
        // Alone, `1.0` is three cells, and `ON` is two.
        let is_number = |words: &Vec<&str>| matches!(words[..], ["0.0" | "1.0"]);
        let is_column_of_numbers = rows.len() > 1 && rows.iter().all(is_number);
        let is_apart = |words: &[&str]| {
            words.len() > 1
                || split.container != Container::Plain
                || dialect.has_vectors
                || is_column_of_numbers
                || rows.len() == 1 && text.contains(['[', '(', '{', ';'])
        };
        let mut other = self.draft.spelling.other.clone();
        for words in &rows {
            if let Some(stray) =
                find_stray(words, is_apart(words), split.container, dialect, &mut other)
            {
                return Ok(Taken::Stray(range_in(&line.text, stray)));
            }
        }

        let starts_board = self.draft.is_empty();
        if rows.len() > 3 && !dialect.alphabet.claims('/') {
            self.grouping.add_rows(line, text);
        }
        for (row, words) in split.rows.iter().zip(&rows) {
            self.spacing
                .check_fields(line, &split, row, &dialect.alphabet)?;
            let Some(last) = words.last() else { continue };
            self.place
                .get_or_insert_with(|| line.place_of(text.trim_start()));
            let before = self.draft.cells.len();
            for word in words {
                self.draft.add(word, is_apart(words), &|part| {
                    Location::At(line.place_of(part))
                })?;
            }
            self.emphasis.add_row(line, words);
            let cells = self.draft.cells.len() - before;
            if rows.len() == 1 && label.is_none() {
                self.spacing.add_row(line, words, cells, &dialect.alphabet);
            }
            let may_be_board = cells > words.len() && self.margins.header.is_none();
            if rows.len() == 1 && (label.is_none() || may_be_board) {
                self.grouping.add_row(line, text, words, cells);
            }
            let end = || line.place(offset_in(&line.text, last) + last.len());
            self.draft
                .end_row()
                .map_err(|error| self.spacing.cause_of(error.at(end()), line, &self.draft))?;
            self.container = Some(split.container);
        }
        self.labels.extend(label.map(String::from));
        if split.is_whole && text.contains('/') {
            self.seams.add_divider(line);
        }
        if !rows.is_empty() {
            self.lines += 1;
            self.seams.add_row(line);
        } else if self.container != Some(Container::Latex) {
            // LaTeX has such lines between the rows of one board.
            self.seams.add_divider(line);
        }
        let is_flat = self.draft.cells.size.rows == 1 && dialect.folds(self.draft.cells.len());
        let is_whole =
            is_flat || split.is_whole && (starts_board || split.container == Container::Latex);
        Ok(Taken::Rows { is_whole })
    }

    pub(super) fn finish(mut self, end: End, notes: &mut Notes) -> Result<Option<Table>> {
        let Some(place) = self.place else {
            return Ok(None);
        };
        let is_lone = self.lines == 1 && self.borders == 0 && self.margins.are_empty();
        if is_lone && self.container == Some(Container::Decimals) {
            let cause = "the commas here may be decimal points, or may separate cells";
            let remedy = "write / between rows, and each lamp as one symbol";
            return Err(Error::invalid(cause, remedy).at(place));
        }
        let width = self.draft.cells.size.cols;
        let is_even = self.spacing.is_even();
        self.spacing.finish(&self.draft, notes)?;
        self.grouping.finish(&self.draft, notes);
        self.emphasis.finish(&self.draft.spelling, notes);
        self.seams.finish(self.draft.cells.size, notes);
        self.draft.unfold(notes, || place.clone())?;
        // Alone, `1|0|1` is three rows.
        if is_lone && self.container == Some(Container::Bars) && self.draft.dialect.fold.is_none() {
            let is_padded = place.excerpt().1.contains("| ") && !self.draft.dialect.has_vectors;
            if is_padded && width > 1 {
                let message = "each bar was read as the end of a row; for one row, leave them out";
                notes.add(Ambiguity::Transposed, || place.clone(), message);
            }
            self.draft.cells.make_column();
        }
        let (cells, spelling) = self.draft.finish(notes)?;
        Ok(Some(Table {
            cells,
            spelling,
            width,
            place,
            labels: [self.margins.header.unwrap_or_default(), self.labels],
            corner: self.margins.corner,
            end,
            is_even,
            is_delimited: self.container == Some(Container::Delimited),
        }))
    }
}

/// The first part of a row that is no cell.
fn find_stray<'a>(
    words: &[&'a str],
    is_apart: bool,
    container: Container,
    dialect: &Dialect,
    other: &mut Option<String>,
) -> Option<&'a str> {
    let alphabet = &dialect.alphabet;
    let stray = words
        .iter()
        .find_map(|word| alphabet.read(word, is_apart, other, drop).err());
    // Among the single cells of a table, `10` is a number.
    let has_single =
        container != Container::Plain && words.iter().any(|word| alphabet.cell(word).is_some());
    let is_number = |word: &&str| word.parse::<u64>().is_ok() && alphabet.is_run(word);
    // In a spreadsheet, `null` is more likely a value that is missing than a hole.
    let is_missing =
        |word: &str| container != Container::Plain && is_null(word) && !alphabet.has_names();
    stray.or_else(|| {
        words
            .iter()
            .copied()
            .find(|word| has_single && is_number(word) || is_missing(word))
    })
}
