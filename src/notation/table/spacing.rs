//! Where the cells stand in their lines. Blanks and empty fields are skipped, so a board whose dark
//! lamps were left empty would shrink. That shows as cells which do not line up.

use super::split::{Container, Split};
use crate::error::{Error, ErrorKind, Place, Result};
use crate::notation::cells::{Alphabet, Draft};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::{Line, offset_in};

#[derive(Default)]
pub(super) struct Spacing {
    /// Which fields of the first delimited row are filled.
    filled: Option<Vec<bool>>,
    /// The indent and the text of the first row.
    first: Option<(usize, String)>,
    /// The first row whose blanks may be holes.
    holed: Option<Place>,
    /// That of each row that has only cells and blanks.
    indents: Vec<usize>,
    /// The characters from each cell to the next.
    step: Option<usize>,
    /// The first row that is out of line, and whether it is so beyond its indent.
    uneven: Option<(Place, bool)>,
    /// The first row with an empty field between others, and the first with room for a lamp
    /// anywhere.
    empty_column: Option<Place>,
    empty_field: Option<Place>,
    /// The first row in a frame.
    framed: Option<String>,
}

fn dark_blanks() -> Error {
    Error::invalid(
        "the blanks in this board may be dark lamps",
        "write . for a dark lamp, or space the cells evenly",
    )
}

pub(super) fn empty_cell() -> Error {
    Error::invalid(
        "a cell is left empty",
        "write 0 for a dark lamp, or _ for a hole",
    )
}

impl Spacing {
    /// For the fields of a row, before they are read.
    pub(super) fn check_fields(
        &mut self,
        line: &Line,
        split: &Split<'_>,
        row: &[&str],
        alphabet: &Alphabet,
    ) -> Result<()> {
        let is_group = |field: &&&str| split.words(field, alphabet).nth(1).is_some();
        if matches!(split.container, Container::Bars | Container::Latex)
            && row.len() > 1
            && let Some(group) = row.iter().find(is_group)
        {
            let signs = if split.container == Container::Bars {
                "bars"
            } else {
                "ampersands"
            };
            let cause = format!("{signs} stand between some cells of this row, but not all");
            let remedy = "write all cells alike, and a matrix's board below it";
            return Err(Error::invalid(cause, remedy).at(line.place_of(group)));
        }
        // An unticked box, `[ ]`, has no words.
        let is_empty = |field: &&&str| match split.container {
            Container::Bars => split.words(field, alphabet).next().is_none(),
            _ => field.is_empty(),
        };
        let empty = row.iter().find(is_empty);
        if !matches!(split.container, Container::Delimited | Container::Decimals) {
            return empty.map_or(Ok(()), |field| Err(empty_cell().at(line.place_of(field))));
        }
        // A spreadsheet may leave whole columns empty.
        let filled: Vec<bool> = row.iter().map(|field| !field.is_empty()).collect();
        let runs = filled.chunk_by(bool::eq).filter(|run| run[0]).count();
        if runs > 1 {
            self.empty_column.get_or_insert_with(|| line.start());
        }
        if empty.is_some() {
            self.empty_field.get_or_insert_with(|| line.start());
        }
        match &self.filled {
            Some(first) if first.len() == filled.len() && *first != filled => {
                let is_here = first.iter().zip(&filled).any(|(first, own)| first > own);
                let above = self.empty_field.clone().filter(|_| !is_here);
                Err(empty_cell().at(above.unwrap_or_else(|| line.start())))
            }
            Some(_) => Ok(()),
            None => {
                self.filled = Some(filled);
                Ok(())
            }
        }
    }

    /// For the words of a row that is alone on its line, once they are read as so many cells.
    pub(super) fn add_row(
        &mut self,
        line: &Line,
        words: &[&str],
        cells: usize,
        alphabet: &Alphabet,
    ) {
        let is_run = cells > words.len();
        let is_between = |blank| line.text.starts_with(blank) && line.text.ends_with(blank);
        let is_padded = line.text.contains("\t\t") || is_between(' ') || is_between('\t');
        if cells == 1 && is_padded || self.is_unlike_in_frame(line) {
            self.empty_field.get_or_insert_with(|| line.start());
        }
        if let (Some((_, first)), None) = (&self.first, &self.holed)
            && alphabet.may_have_blank_holes(first, &line.text)
        {
            self.holed = Some(line.start());
        }
        if line.text.contains(['|', '[', '{', '(', '"', '_', '&']) {
            return;
        }
        let start = |word: &str| offset_in(&line.text, word);
        let indent = start(words[0]);
        // A console aligns `True` and `False` on the right, and YAML quotes only some rows.
        if (is_run || words[0].chars().nth(1).is_none()) && !line.text.contains('\'') {
            self.indents.push(indent);
        }
        if self.uneven.as_ref().is_some_and(|(_, is_clear)| *is_clear) {
            return;
        }
        let gaps = words
            .windows(2)
            .map(|pair| start(pair[1]) - start(pair[0]) - pair[0].len());
        let mut steps = gaps.chain(is_run.then_some(0));
        let is_even = steps.all(|step| *self.step.get_or_insert(step) == step);
        let (first_indent, first) = self
            .first
            .get_or_insert_with(|| (indent, line.text.clone()));
        // Rows that are padded to one length, or hold one cell, are placed by their indent.
        let is_placed = first.len() == line.text.len() || cells == 1;
        if !is_even || indent != *first_indent {
            self.uneven = Some((line.start(), !is_even || is_placed));
        }
    }

    /// The real cause of a row that is not as long as the others.
    pub(super) fn cause_of(&self, error: Error, line: &Line, draft: &Draft<'_>) -> Error {
        let has_empty_cells = draft.spelling.seen[0].is_none()
            && self.empty_field.is_some()
            && line.text.contains("\t\t");
        // An error with a suggestion is that of a triangle or a hexagon.
        let has_dark_blanks = matches!(draft.spelling.seen, [None, Some(lit)] if lit != '1')
            && self.uneven.is_some()
            && error.suggestions().is_empty()
            && !draft.dialect.is_hexagonal;
        match error.kind() {
            ErrorKind::Invalid if has_empty_cells => empty_cell().at(line.start()),
            ErrorKind::Invalid if has_dark_blanks => dark_blanks().at(line.start()),
            _ => error,
        }
    }

    /// Between the two sides of a frame, rows that are all lit look the same.
    fn is_unlike_in_frame(&mut self, line: &Line) -> bool {
        let is_framed = line.text.matches('|').count() == 2 && !line.text.contains('_');
        is_framed
            && *self.framed.get_or_insert_with(|| line.text.clone()) != line.text
            && line.text.contains(' ')
    }

    /// Whether each row is shifted against the last by as much, as hexagons or bricks are. One
    /// stray blank before the second of three rows is no such pattern.
    fn is_staggered(&self) -> bool {
        let mut shifts = (self.indents.windows(2)).map(|pair| pair[0].abs_diff(pair[1]));
        let is_pattern = match self.indents[..] {
            [first, _, last] => first != last || self.step > Some(0),
            _ => self.indents.len() > 3,
        };
        is_pattern
            && shifts
                .next()
                .is_some_and(|first| first > 0 && shifts.all(|own| own == first))
    }

    /// Whether two rows or more are indented by a whole cell against two others, as those of a ring
    /// are. A paste often changes the indent of its first row alone.
    fn is_shaped(&self) -> bool {
        let cell = 1 + self.step.unwrap_or(0).min(1);
        let least = self.indents.iter().min().copied().unwrap_or(0);
        let flush = self.indents.iter().filter(|&&own| own == least);
        let indented = self.indents.iter().filter(|&&own| own >= least + cell);
        flush.count() > 1 && indented.count() > 1
    }

    pub(super) fn is_even(&self) -> bool {
        self.uneven.is_none() && self.empty_field.is_none()
    }

    pub(super) fn finish(self, draft: &Draft<'_>, notes: &mut Notes) -> Result<()> {
        let dialect = draft.dialect;
        let is_indented = !dialect.is_hexagonal
            && !dialect.has_vectors
            && (self.is_staggered() || self.is_shaped());
        let indented = self.uneven.as_ref().filter(|_| is_indented).cloned();
        let uneven = self.empty_column.clone().map(|place| (place, true)).or(self
            .uneven
            .filter(|_| dialect.fold.is_none() || draft.cells.size.rows > 1));
        if let (Some((place, is_clear)), [None, Some(lit)]) = (uneven, draft.spelling.seen)
            && !dialect.is_hexagonal
        {
            if is_clear && lit != '1' {
                return Err(dark_blanks().at(place));
            }
            let message = "the blanks in this board were skipped; write 0 or . for a dark lamp";
            notes.add(Ambiguity::Blanks, || place, message);
        }
        if let Some(place) = self.holed.filter(|_| !dialect.is_hexagonal) {
            let message = "the blanks in this board were skipped; write _ for a hole";
            notes.add(Ambiguity::Blanks, || place, message);
        }
        if let Some((place, _)) = indented {
            let message = "the indents of these rows were skipped; \
                           fill them up with _ as holes, under 'rule: hex' if they are hexagons";
            notes.add(Ambiguity::Blanks, || place, message);
        }
        if let Some(place) = self.empty_column.filter(|_| !dialect.is_hexagonal) {
            let message = "an empty column within this board was skipped; \
                           write 0 for a dark lamp, and put boards below each other";
            notes.add(Ambiguity::Blanks, || place, message);
        }
        if let Some(place) = self
            .empty_field
            .filter(|_| draft.spelling.seen[0].is_none() && draft.spelling.seen[1].is_some())
        {
            let message = "the empty cells of this board were skipped; write 0 for a dark lamp";
            notes.add(Ambiguity::Blanks, || place, message);
        }
        Ok(())
    }
}
