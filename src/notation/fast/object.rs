//! The blanks of a level that is one object: a line of JSON, a section, or a row of a table. The
//! general reader's tree shows where its values stand.
//!
//! ```text
//! {"id": 7, "board": "10/01", "solution": [[1, 1]]}      {"id": ID, "board": "??/??", "solution": PRESSES}
//! [Level 7]⏎ board=10/01⏎ par=2⏎                         [Level NUMBER]⏎ board=??/??⏎ par=PAR⏎
//! ```

use std::sync::Arc;

use super::blanks::{Blank, Blanks};
use super::opening::Opening;
use super::scan::is_number;
use crate::notation::blocks::Block;
use crate::notation::literal::bare_object::section;
use crate::notation::literal::{Tree, Value, name_of};
use crate::notation::text::{Location, offset_in, range_in};
use crate::notation::vocabulary::{is_among, is_counter};
use crate::puzzle::Level;

pub(super) struct Object {
    tree: Arc<Tree>,
    /// The offset of its board.
    board: usize,
    /// Whether no other value could be a board, whatever it holds.
    ignores_others: bool,
}

impl Object {
    pub(super) fn of(block: &Block) -> Option<Self> {
        let (Some(tree), &Location::Within(_, board)) = (&block.tree, &block.location) else {
            return None;
        };
        let object = Self {
            tree: tree.clone(),
            board,
            ignores_others: block.path.is_none(),
        };
        let root = tree.root();
        (root.is_bare() || root.text_on() == tree.text() && tree.text().starts_with("{\""))
            .then_some(object)
    }

    /// A section ends only at the next header.
    pub(super) fn opening(&self, text: &str) -> Option<Opening> {
        let name = section::header_of(self.tree.root())?;
        let header = self.tree.text().lines().next()?;
        let end = line_end(text);
        let line = format!("{header}{end}");
        Some(
            match self.number(name).map(|number| range_in(header, number)) {
                Some(number) => Opening::numbered(&line[..number.start], &line[number.end..]),
                None => Opening::fixed(&line),
            },
        )
    }

    /// That in the header of a section such as `[Level 7]`.
    fn number<'a>(&self, header: &'a str) -> Option<&'a str> {
        section::name(self.tree.root()).and(section::number(header))
    }

    /// In the text that ends with it. Its other values are fixed.
    pub(super) fn blanks(&self, text: &str, level: &Level) -> Option<Blanks> {
        let root = self.tree.root();
        let (name, par) = (name_of(root), root.get("par"));
        let mut parts = Vec::new();
        if let Some(header) = section::header_of(root)
            && let Some(number) = self.number(header)
        {
            let noun = offset_in(header, number);
            let is_name = name.is_none() && level.name() == Some(header);
            parts.push((
                number,
                if is_name {
                    Blank::Numbered(noun)
                } else {
                    Blank::Id
                },
            ));
        }
        for (key, value) in root.keyed() {
            parts.extend(if value.offset() == self.board {
                Some((source(value)?, Blank::Rows))
            } else if Some(value) == name {
                self.name(&key.text(), value, level)
            } else if Some(value) == par {
                is_number(value.source()).then_some((value.source(), Blank::Par))
            } else {
                self.other(&key.text(), value)
            });
        }
        self.placed(parts, text)
    }

    fn name<'a>(&self, key: &str, name: Value<'a>, level: &Level) -> Option<(&'a str, Blank)> {
        let before = &self.tree.text()[..name.offset()];
        let quote = before
            .bytes()
            .next_back()
            .filter(|byte| b"\"'".contains(byte));
        let is_title = !is_among(key, "name");
        let blank = match quote {
            Some(b'"') if !is_title && !self.tree.root().is_in_table() => Blank::Quoted,
            _ => Blank::Scalar {
                end: quote.or(Some(self.tree.delimiter().unwrap_or(b';'))),
                is_title,
            },
        };
        (name.is_text() && level.name() == Some(name.source())).then_some((name.source(), blank))
    }

    /// A value that means nothing to the general reader, and differs from level to level.
    fn other<'a>(&self, key: &str, value: Value<'a>) -> Option<(&'a str, Blank)> {
        let text = source(value)?;
        if is_among(key, "id") || self.ignores_others && is_counter(key, text) {
            return is_number(text).then_some((text, Blank::Id));
        }
        // In CSV, the commas of a longer list would end its field.
        let may_be_cut = text.starts_with('[')
            && self.tree.delimiter() == Some(b',')
            && !self.tree.text()[..value.offset()].ends_with('"');
        let blank = Blank::of_presses(key, text).filter(|_| self.ignores_others && !may_be_cut)?;
        Some((text, blank))
    }

    /// The places of parts of the tree's text in that of the input, whose lines may end in CRLF.
    fn placed(&self, parts: Vec<(&str, Blank)>, text: &str) -> Option<Blanks> {
        let own = self.tree.text();
        let end = line_end(text);
        let start = (text.strip_suffix(&(own.replace('\n', end) + end))?).len();
        let place = |at: usize| start + at + (end.len() - 1) * own[..at].matches('\n').count();
        let blank = |(part, blank)| {
            let range = range_in(own, part);
            (place(range.start)..place(range.end), blank)
        };
        let mut blanks = Blanks::from_iter(parts.into_iter().map(blank));
        blanks.sort_by_key(|(range, _)| range.start);
        Some(blanks)
    }
}

fn line_end(text: &str) -> &str {
    if text.ends_with("\r\n") { "\r\n" } else { "\n" }
}

/// A list with its square brackets, or a string without its quotes.
fn source(value: Value<'_>) -> Option<&str> {
    if !value.is_list() {
        return Some(value.source());
    }
    let text = Some(value.text_on()).filter(|text| text.starts_with('['))?;
    let mut depth = 0;
    let end = text.find(|c| {
        depth += isize::from(c == '[') - isize::from(c == ']');
        depth == 0
    })?;
    Some(&text[..=end])
}
