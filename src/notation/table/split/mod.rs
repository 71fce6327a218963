//! One line into rows of fields, by whichever container it is written in.

pub(super) mod bars;
pub(super) mod delimited;
pub(super) mod latex;
pub(super) mod plain;

use crate::notation::cells::Alphabet;
use crate::notation::text::is_one_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Container {
    Plain,
    /// CSV or TSV.
    Delimited,
    /// The same with commas for decimal points.
    Decimals,
    /// Markdown, or boxes.
    Bars,
    Latex,
}

/// A field is a slice of its line, without space or quotes around it. It may be empty.
pub(super) type Row<'a> = Vec<&'a str>;

pub(super) struct Split<'a> {
    pub(super) container: Container,
    pub(super) rows: Vec<Row<'a>>,
    /// Whether no further row of this board can follow, if the line starts it.
    pub(super) is_whole: bool,
}

/// Fields past this many are not kept, since their row will be refused.
pub(super) const MOST_FIELDS: usize = crate::limits::SIDE + 2;

impl<'a> Split<'a> {
    pub(super) fn of(text: &'a str, alphabet: &Alphabet) -> Self {
        latex::split(text, alphabet)
            .or_else(|| bars::split(text, alphabet))
            .or_else(|| delimited::split(text, alphabet))
            .unwrap_or_else(|| plain::split(text, alphabet))
    }

    pub(super) fn new(container: Container, rows: Vec<Row<'a>>) -> Self {
        Self {
            container,
            is_whole: rows.len() > 1,
            rows,
        }
    }

    /// The words of each row.
    pub(super) fn word_rows(&self, alphabet: &Alphabet) -> Vec<Vec<&'a str>> {
        let words = |row: &Row<'a>| {
            row.iter()
                .flat_map(|field| self.words(field, alphabet))
                .collect()
        };
        self.rows.iter().map(words).collect()
    }

    /// The words of one of its fields.
    pub(super) fn words(
        &self,
        field: &'a str,
        alphabet: &Alphabet,
    ) -> impl Iterator<Item = &'a str> {
        match self.container {
            Container::Decimals => {
                either::Left(Some(field).filter(|field| !field.is_empty()).into_iter())
            }
            _ => either::Right(alphabet.words(field)),
        }
    }
}

/// Whether the text has one of these characters, other than as a lamp.
#[inline(always)]
pub(super) fn has(text: &str, marks: &str, alphabet: &Alphabet) -> bool {
    text.chars()
        .any(|c| is_one_of(alphabet.punctuation(c), marks))
}
