//! Whether the top row and the first column of a table are labels.
//!
//! Labels [count](super::counting), or are words, and something sets them off from the cells: an
//! empty corner, a border, or another way of writing.
//!
//! ```text
//!  ,A,B     around a corner      1. 110     row numbers      | left | right |     a header
//! 1,1,0                          2. 001                      |------|-------|
//! 2,0,1                                                      | 1    | 0     |
//! ```

use std::collections::BTreeSet;

use super::counting::{counts, counts_rows};
use super::gutter;
use crate::notation::cells::Alphabet;
use crate::notation::table::split::{Container, Split};
use crate::notation::text::{Line, offset_in};
use crate::notation::vocabulary::{is_among, names_level};

/// The filled fields of one line.
pub(crate) struct Fields<'a> {
    pub(crate) container: Container,
    /// How far the first stands from the left, in fields or bytes.
    indent: usize,
    /// The same in bytes, whatever the container.
    offset: usize,
    /// Whether the first alone has a bracket or a bar after it, as in `1) 1 0`.
    pub(crate) is_first_marked: bool,
    pub(crate) has_gutter: bool,
    pub(crate) texts: Vec<&'a str>,
}

impl<'a> Fields<'a> {
    pub(crate) fn of(line: &'a Line, alphabet: &Alphabet) -> Option<Self> {
        if let Some(texts) = gutter::fields(&line.text, alphabet) {
            return Some(Self {
                container: Container::Plain,
                indent: 0,
                offset: 0,
                is_first_marked: true,
                has_gutter: true,
                texts,
            });
        }
        let split = Split::of(&line.text, alphabet);
        let [row] = &split.rows[..] else {
            return None;
        };
        let texts: Vec<&str> = row
            .iter()
            .copied()
            .filter(|field| !field.is_empty())
            .collect();
        let offset = texts.first().map(|first| offset_in(&line.text, first));
        let indent = match split.container {
            Container::Plain => offset?,
            _ => row.iter().take_while(|field| field.is_empty()).count(),
        };
        Some(Self {
            container: split.container,
            indent,
            offset: offset.unwrap_or(0),
            is_first_marked: texts.first().is_some_and(|first| is_marked(line, first)),
            has_gutter: false,
            texts,
        })
    }
}

fn is_marked(line: &Line, first: &str) -> bool {
    let after = line.text[offset_in(&line.text, first) + first.len()..].trim_start_matches(',');
    after.starts_with([')', ']']) && !after[1..].contains([')', ']'])
}

/// Whether labels are single symbols or numbers, and one comes twice: `2 0 2`.
fn are_like_cells(labels: &[&str]) -> bool {
    let is_short = |label: &&str| label.chars().count() == 1 || label.parse::<i8>().is_ok();
    labels.iter().all(is_short) && BTreeSet::from_iter(labels).len() < labels.len()
}

pub(crate) struct Labels<'a> {
    pub(crate) header: Option<&'a [&'a str]>,
    pub(crate) has_column: bool,
    /// The label of that column.
    pub(crate) corner: &'a str,
    /// Whether they are all states, or would be with one state more.
    pub(crate) may_be_lamps: bool,
}

/// The first lines of a table, of which there are at least two.
pub(crate) struct Head<'a> {
    pub(crate) rows: &'a [Fields<'a>],
    /// Whether a border stands under the first.
    pub(crate) is_underlined: bool,
    pub(crate) alphabet: &'a Alphabet,
}

impl<'a> Head<'a> {
    pub(crate) fn labels(&self) -> Option<Labels<'a>> {
        let [top, second] = [&self.rows[0], &self.rows[1]];
        let is_alike = top.container == second.container || second.container == Container::Decimals;
        // Without outer bars, Markdown shows no empty corner.
        let is_indented =
            top.indent > second.indent || self.is_underlined && top.container == Container::Bars;
        // Drawn by hand, the labels of the columns start past the bar after that of a row.
        let is_past_bar = second.container == Container::Bars && top.offset > second.offset + 2;
        if (is_alike && is_indented || (second.has_gutter || is_past_bar) && counts(&top.texts))
            && top.texts.len() + 1 == second.texts.len()
        {
            return self.around_corner();
        }
        if top.texts.is_empty() {
            return self.is_underlined.then_some(Labels {
                header: Some(&[]),
                has_column: false,
                corner: "",
                may_be_lamps: false,
            });
        }
        // `Level 2` is a title, also above two columns.
        let is_title = top.container == Container::Plain && names_level(&top.texts.join(" "));
        let has_header_room = is_alike && !is_title && top.texts.len() == second.texts.len();
        self.row_numbers()
            .or_else(|| self.header().filter(|_| has_header_room))
    }

    fn around_corner(&self) -> Option<Labels<'a>> {
        let top = &self.rows[0];
        let is_header =
            counts(&top.texts) || top.container != Container::Plain && self.are_words(&top.texts);
        let column = self.column(1);
        (is_header && (counts(&column) || self.are_words(&column))).then_some(Labels {
            header: Some(&top.texts),
            has_column: true,
            corner: "",
            may_be_lamps: false,
        })
    }

    /// Labels for the rows alone.
    fn row_numbers(&self) -> Option<Labels<'a>> {
        let column = self.column(0);
        let (first, cells) = self.rows[0].texts.split_first()?;
        let is_set_off = match cells {
            [] => return None,
            [run] if self.alphabet.is_run(run) => true,
            _ if self.rows[0].is_first_marked => true,
            // The number `1.` could pass for a cell.
            [next, ..] if *first == "1." && !next.contains('.') => true,
            _ => self.are_spelled_out(cells) || self.strays(&column).next().is_some(),
        };
        let has_cells = self.strays(cells).next().is_none();
        // Markdown numbers a list of `1.` by itself.
        let is_list = column.len() > 1 && column.iter().all(|label| *label == "1.");
        ((counts_rows(&column) || is_list) && has_cells && is_set_off).then(|| Labels {
            header: None,
            has_column: true,
            corner: "",
            may_be_lamps: self.lack_one_state(&column) && !self.rows[0].is_first_marked,
        })
    }

    /// A top row as long as the others. Its first label may be that of the row numbers.
    fn header(&self) -> Option<Labels<'a>> {
        let top = &self.rows[0].texts[..];
        let column = self.column(1);
        let strays = self.strays(top).count();
        let has_corner = !counts(top) && counts(&top[1..]);
        // Above two more rows of two, `0` and `1` leave a square.
        let is_underlined_run = self.is_underlined && (top.len() > 2 || self.rows.len() == 3);
        let is_header = if counts(top) {
            strays > 0 || is_underlined_run || self.are_spelled_out(&self.rows[1].texts)
        } else {
            has_corner
                && (counts_rows(&column) && self.strays(&top[..1]).count() > 0
                    || is_underlined_run && strays > 0)
                || self.is_underlined && (strays == top.len() || strays > 1 && self.are_words(top))
        };
        let is_only_number = has_corner
            && top.len() > 2
            && is_among(top[0], "row index (index)")
            && matches!(column[..], ["0" | "1"]);
        let heads_rows = has_corner || is_among(top[0], "row");
        let has_column = counts_rows(&column) && (heads_rows || self.strays(&column).count() > 1)
            || is_only_number;
        // After an empty corner, the first label is that of a column of cells.
        let is_in_corner = has_column
            && !(counts(top)
                && self.rows[0].indent > self.rows[1].indent
                && self.rows[0].container == Container::Delimited);
        is_header.then(|| Labels {
            header: Some(&top[usize::from(is_in_corner)..]),
            has_column,
            corner: if is_in_corner { top[0] } else { "" },
            may_be_lamps: if self.is_underlined {
                let is_set = |label: &&str| {
                    label.starts_with('$') && self.alphabet.cell(label.trim_matches('$')).is_some()
                };
                self.alphabet.cells_in(&top.join(" ")).is_some()
                    && (!self.alphabet.is_usual() || top.len() == 2)
                    || top.iter().all(is_set)
                    || are_like_cells(top)
            } else {
                // One letter in the corner of `l 0 1` may be a slip.
                let is_slip = has_corner
                    && strays == 1
                    && top[0].len() == 1
                    && self.strays(&column).count() == 0;
                is_slip || self.lack_one_state(top)
            },
        })
    }

    /// The first fields from this row on, as far as the rows are as long as the second.
    fn column(&self, start: usize) -> Vec<&'a str> {
        let width = self.rows[1].texts.len();
        let alike = self.rows[start..]
            .iter()
            .take_while(|row| row.texts.len() == width);
        alike.filter_map(|row| row.texts.first().copied()).collect()
    }

    /// The texts that are no cells.
    fn strays(&self, texts: &[&'a str]) -> impl Iterator<Item = &'a str> {
        texts
            .iter()
            .copied()
            .filter(|text| self.alphabet.cells_in(text).is_none())
    }

    fn are_words(&self, texts: &[&'a str]) -> bool {
        2 * self.strays(texts).count() > texts.len()
    }

    /// Lamps such as `True` or `1.0` set off labels such as `0` and `1`.
    fn are_spelled_out(&self, texts: &[&str]) -> bool {
        let is_long = |text: &str| text.len() > 2 && text.is_ascii() && text.parse::<u8>().is_err();
        texts
            .iter()
            .all(|text| is_long(text) && self.alphabet.cell(text).is_some())
    }

    /// Whether they count up to just one past the last state.
    fn lack_one_state(&self, texts: &[&'a str]) -> bool {
        let strays: Vec<&str> = self.strays(texts).collect();
        !self.is_underlined && matches!(strays[..], [only] if only.parse::<u8>().is_ok())
    }
}
