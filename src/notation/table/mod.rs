//! Boards that are written line by line: plain rows, CSV, Markdown, boxes and LaTeX.
//!
//! Each container only cuts a line into fields. What is drawn around them ([`borders`]), what
//! labels them ([`margins`]) and what they mean ([`Draft`](super::cells::Draft)) is the same for
//! all.
//!
//! ```text
//! | A | B |      a header
//! |---|---|      a border
//! | 1 | 0 |      the fields "1" and "0"
//! ```

mod borders;
mod builder;
mod doubts;
mod formula;
pub(super) mod margins;
mod seams;
mod spacing;
mod split;
mod yaml;

pub(super) use self::borders::{is_box_edge, is_drawn};
pub(super) use self::margins::bullets::after_item;
pub(super) use self::margins::counting::{LETTER, counts, ordinal};

use std::ops::Range;

use self::borders::Border;
use self::builder::{Builder, Taken};
use self::doubts::{dashes, lookalikes};
use self::margins::Margins;
use self::split::{Container, latex};
use super::blocks::title::numbered::serial;
use super::cells::{Cells, Dialect, Spelling};
use super::notes::{Ambiguity, Notes};
use super::text::{DELIMITERS, Line, Source};
use crate::error::{Error, Place, Result};
use crate::puzzle::Size;

/// What stands before a table, as far as it tells a border from a row.
#[derive(Clone, Copy, Default)]
pub(super) struct Context {
    is_named: bool,
    /// That of the board before.
    last_size: Option<Size>,
    /// The dark symbol of the board before.
    last_dark: Option<char>,
    /// The size that stands above it, as in a contest's input.
    stated_size: Option<Size>,
    /// Whether titles are numbers such as `1)`, of which the next ends it.
    has_serials: bool,
    /// Whether the line before is a row between bars.
    has_bars: bool,
    /// Whether it has spaces beside them.
    is_padded: bool,
}

impl Context {
    pub(super) fn new(
        is_named: bool,
        last_size: Option<Size>,
        last_dark: Option<char>,
        stated_size: Option<Size>,
        has_serials: bool,
    ) -> Self {
        Self {
            is_named,
            last_size,
            last_dark,
            stated_size,
            has_serials,
            ..Self::default()
        }
    }

    /// Whether this line is the `0 0` with which a contest ends its input, under the stated rows.
    fn is_end_of_cases(&self, line: &Line, table: &Builder<'_>, source: &mut Source<'_>) -> bool {
        let size = table.draft.cells.size;
        // `3 2` counts down, and so has been taken for a header.
        let is_headed = |header: &Vec<String>| *header == ["3", "2"] && size.rows == 3;
        line.trimmed() == "0 0"
            && (self.stated_size == Some(size)
                || table.margins.header.as_ref().is_some_and(is_headed))
            && source.peek(|source| matches!(source.next_filled(), Ok(None)))
    }
}

pub(super) struct Table {
    pub(super) cells: Cells,
    pub(super) spelling: Spelling,
    /// The cells in its first row as that was written, before any folding.
    pub(super) width: usize,
    /// The start of its first row.
    pub(super) place: Place,
    /// The labels of its columns and of its rows, if it has any.
    pub(super) labels: [Vec<String>; 2],
    /// What stands above the labels of its rows.
    pub(super) corner: String,
    pub(super) end: End,
    /// Whether its cells line up.
    pub(super) is_even: bool,
    /// Whether it is CSV or TSV.
    pub(super) is_delimited: bool,
}

impl Table {
    /// Whether its rows have lines of their own, with no brackets to show where it ends.
    pub(super) fn is_bare(&self) -> bool {
        let (before, row) = self.place.excerpt();
        !matches!(self.end, End::Whole)
            && ![before, row].iter().any(|text| text.contains(['[', '{']))
    }

    /// Whether it is wide and all lit, as is one whose dark rows a spreadsheet has left empty.
    pub(super) fn may_lack_dark_rows(&self) -> bool {
        let size = self.cells.size;
        matches!(self.spelling.seen, [None, Some(_)]) && size.rows < size.cols
    }
}

/// How a table ends.
pub(super) enum End {
    /// With a blank line, a frame or the input.
    Gap,
    /// With a line of dashes or the like.
    Separator,
    /// With a line of nothing but commas or tabs.
    EmptyRow(Place),
    /// By itself, as `10/01` does.
    Whole,
    /// Before a line that is no row, and is still to be read. This part of it is no cell.
    Words(Range<usize>),
}

/// What the next line starts.
pub(super) enum Found {
    Table(Box<Table>),
    /// Nothing: it was a border or the like.
    Nothing,
    /// It is no row, since this part of it is no cell.
    Words(Line, Range<usize>),
}

/// Reads no further than the line that ends the table. The next line is not blank.
pub(super) fn read(
    source: &mut Source<'_>,
    dialect: &Dialect,
    mut context: Context,
) -> Result<Found> {
    if yaml::is_next(source) {
        let mut table = Builder::new(dialect, Margins::default());
        yaml::read(&mut table, source)?;
        return found(table, End::Whole, &context, source);
    }
    latex::skip_opening(source, &dialect.alphabet)?;
    let mut table = Builder::new(dialect, Margins::find(source, dialect));
    if table.margins.header.is_some() {
        skip_header(source, dialect)?;
    }
    let mut was_border = false;
    let mut was_indented = false;
    let end = loop {
        let Some(mut line) = source.next()? else {
            break End::Gap;
        };
        let rows = table.draft.cells.size.rows;
        if rows > 0 && line.starts_afresh() && !line.is_blank() {
            table.seams.add_divider(&line);
        }
        if rows > 0 && context.has_serials && serial(line.trimmed()).is_some() {
            let title = 0..line.text.len();
            source.put_back(line);
            break End::Words(title);
        }
        match table.margins.first_of_item(&line) {
            Some(row) if rows == 0 => line.text = row,
            Some(_) => {
                source.put_back(line);
                break End::Whole;
            }
            None => {}
        }
        let is_under_indent = std::mem::replace(&mut was_indented, line.text.starts_with("  "));
        if line.text == "..." && is_under_indent && rows > 1 && !dialect.is_hexagonal {
            let message = "this line was read as a row; remove it if it ends a YAML document";
            (source.notes).add(Ambiguity::Divider, || line.start(), message);
        }
        if table.add_clean(&line)? || !table.draft.is_empty() && borders::is_spacer(&line) {
            continue;
        }
        if line.is_blank() || line.trimmed() == "//" && !dialect.alphabet.claims('/') {
            let is_row = line.text.contains(DELIMITERS);
            break if is_row {
                End::EmptyRow(line.start())
            } else {
                End::Gap
            };
        }
        if (table.margins).is_footer(&line, table.draft.cells.size.cols, &dialect.alphabet)
            && source.is_at_gap()
            || yaml::opens_text(&line, source)
            || context.is_end_of_cases(&line, &table, source)
        {
            break End::Gap;
        }
        context.has_bars = table.container == Some(Container::Bars);
        if let Some(border) = borders::find(&line, &table.draft, &context, source) {
            // Within a table a border runs between two rows, and is about as long as they are.
            let is_short = border == Border::Straight
                && line.trimmed().len() + 1 < 2 * table.draft.cells.size.cols;
            if table.draft.is_empty() || was_border || is_short || !context.has_bars {
                break match border {
                    Border::Straight => End::Separator,
                    Border::Frame => End::Gap,
                };
            }
            // Markdown has one rule, and a grid has one under each row.
            if table.borders + 1 < rows {
                table.seams.add_divider(&line);
            }
            was_border = true;
            table.borders += 1;
            continue;
        }
        was_border = false;
        context.is_padded = line.trimmed().contains("| ");
        let text = table.margins.unbulleted(&line);
        formula::check(&line, text, &dialect.alphabet, &mut source.notes)?;
        match table.add(&line)? {
            Taken::Rows { .. } if table.seams.is_closed() => break End::Whole,
            Taken::Rows { is_whole: true } => {
                lookalikes::note(&line, table.draft.cells.size, dialect, &context, source);
                break End::Whole;
            }
            Taken::Rows { .. } if table.draft.is_empty() => break End::Gap,
            Taken::Rows { .. } => {}
            Taken::Stray(stray) if table.draft.is_empty() && table.margins.header.is_none() => {
                return Ok(Found::Words(line, stray));
            }
            Taken::Stray(stray) if table.draft.is_empty() => {
                return Err(refusal(&line, stray, dialect));
            }
            Taken::Stray(stray) => {
                source.put_back(line);
                break End::Words(stray);
            }
        }
    };
    found(table, end, &context, source)
}

fn found(
    table: Builder<'_>,
    end: End,
    context: &Context,
    source: &mut Source<'_>,
) -> Result<Found> {
    let dialect = table.draft.dialect;
    if matches!(end, End::Whole) && table.container == Some(Container::Latex) {
        latex::skip_closing(source, &dialect.alphabet)?;
    }
    let Some(table) = table.finish(end, &mut source.notes)? else {
        return Ok(Found::Nothing);
    };
    if dialect.fold.is_none() && context.last_size != Some(table.cells.size) {
        dashes::note(
            &table,
            context.is_named,
            &dialect.alphabet,
            &mut source.notes,
        );
    }
    Ok(Found::Table(table.into()))
}

/// Reads `text`, which is a part of `line`, as a whole board.
pub(super) fn read_part(
    line: &Line,
    text: &str,
    dialect: &Dialect,
    notes: &mut Notes,
) -> Result<Table> {
    let mut table = Builder::new(dialect, Margins::default());
    for row in text.split('\n') {
        if let Taken::Stray(stray) = table.add_text(line, row)? {
            return Err(refusal(line, stray, dialect));
        }
    }
    let empty = || Error::invalid("there is no board here", "write one, such as 110/100/001");
    table
        .finish(End::Whole, notes)?
        .ok_or_else(|| empty().at(line.place_of(text)))
}

fn refusal(line: &Line, stray: Range<usize>, dialect: &Dialect) -> Error {
    let error = dialect.alphabet.refusal(&line.text[stray.clone()], 0, "");
    error.at(line.place(stray.start))
}

/// Passes the next line, and any border under it.
fn skip_header(source: &mut Source<'_>, dialect: &Dialect) -> Result<()> {
    source.next()?;
    let is_rule = |line: Line| borders::is_header_rule(&line, &dialect.alphabet);
    if source.peek_line().is_some_and(is_rule) {
        source.next()?;
    }
    Ok(())
}
