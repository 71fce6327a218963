//! Where the name, the id, the par and the rows of a level are in its text.

use std::ops::Range;

use super::lead::Lead;
use super::scan::presses;
use crate::notation::blocks::heading::keywords::{has_keyword, setting};
use crate::notation::text::{DELIMITERS, Line, offset_in, range_in};
use crate::notation::vocabulary::is_among;
use crate::puzzle::Level;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Blank {
    /// A name that is a line of its own.
    Title,
    /// So many such lines, of which the last is the name. Their words need a precedent.
    Titles(usize),
    /// One after `name: `.
    Declared,
    /// One in JSON or TOML.
    Quoted,
    /// One in YAML or a field, or a title. That stands under another key than `name`.
    Scalar {
        /// Its quote, or what else would end it.
        end: Option<u8>,
        is_title: bool,
    },
    Par,
    /// The number in a name such as `Level 7` or `level7:`, which has so many bytes on each side.
    Numbered([usize; 2]),
    /// A number that is ignored: that of a list's item, or one under a key such as `id`.
    Id,
    /// A string under `id`, such as `550e8400-e29b`.
    Token,
    /// The numbers of a solution, which is ignored.
    Presses {
        is_list: bool,
    },
    Rows,
}

impl Blank {
    /// For this part of a name.
    pub(super) fn numbered(name: &str, number: &str) -> Self {
        let Range { start, end } = range_in(name, number);
        Self::Numbered([start, name.len() - end])
    }

    /// For the value of a key such as `solution`, which means nothing beside a `board`.
    pub(super) fn of_presses(key: &str, value: &str) -> Option<Self> {
        let is_list = value.starts_with('[');
        let is_presses = is_among(key, "solution answer presses moves")
            && presses(value.as_bytes(), is_list) == Some(&[]);
        is_presses.then_some(Self::Presses { is_list })
    }
}

pub(super) type Blanks = Vec<(Range<usize>, Blank)>;

/// Lines for the name and one for the par, if the level has them, and then the rows. Borders, fences
/// and settings may stand around each.
pub(super) fn in_lines(
    text: &str,
    level: &Level,
    is_border: impl Fn(&str) -> bool,
) -> Option<Blanks> {
    let is_fence = |line: &str| line == "```" || line == "```text";
    let is_fixed = |line: &str| {
        line.is_empty() || is_fence(line) || is_border(line) || setting(&Line::of(line)).is_some()
    };
    let mut blanks = Blanks::new();
    let mut lines = text.lines().filter(|line| !is_fixed(line));
    let last = lines.next_back()?;
    let lead = Lead::split(last, level);
    if let Some(name) = level.name()
        && !matches!(lead, Some((Lead::Name { .. }, _)))
    {
        let start = offset_in(text, lines.clone().next()?);
        let title = lines.find(|line| line.contains(name))?;
        let end = range_in(text, title).end;
        // As many words as there are columns may be a header: over a border, or between commas.
        let mut below = text[end..].lines().skip(1);
        let is_delimited = |line: &str| line.contains(DELIMITERS);
        let may_be_header = is_delimited(title) && below.clone().any(is_delimited)
            || below.next().is_some_and(&is_border) && below.any(|row| row.contains(' '));
        blanks.push(of_name(text, start..end, may_be_header)?);
    }
    if level.par.is_some() {
        let par = lines.next()?.strip_prefix("par: ")?;
        blanks.push((range_in(text, par), Blank::Par));
    }
    let start = match (lines.next(), lead) {
        (None, Some((lead, rows))) => {
            blanks.extend(match lead {
                Lead::Bullet => None,
                Lead::Item { number } => Some((range_in(text, number), Blank::Id)),
                Lead::Name { noun, number } => {
                    Some((range_in(text, number), Blank::Numbered([noun.len() + 1, 0])))
                }
            });
            rows
        }
        (first, _) => first.unwrap_or(last),
    };
    blanks.push((
        offset_in(text, start)..range_in(text, last).end,
        Blank::Rows,
    ));
    Some(blanks)
}

/// For the lines up to the one with the name.
fn of_name(text: &str, lines: Range<usize>, may_be_header: bool) -> Option<(Range<usize>, Blank)> {
    let heading = &text[lines.clone()];
    let count = heading.lines().count();
    if let Some(name) = heading.strip_prefix("name: ").filter(|_| count == 1) {
        return Some((range_in(text, name), Blank::Declared));
    }
    let has_keywords = heading.lines().any(|line| has_keyword(&Line::of(line)));
    let blank = if count == 1 && !may_be_header {
        Blank::Title
    } else {
        Blank::Titles(count)
    };
    (!has_keywords).then_some((lines, blank))
}
