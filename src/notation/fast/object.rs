//! The blanks of a level that is one object or one statement: a line of JSON, a section, a row of a
//! table, or a program's variable. The general reader's tree shows where its values stand.
//!
//! ```text
//! {"id": 7, "board": "10/01", "solution": [[1, 1]]}      {"id": ID, "board": "??/??", "solution": PRESSES}
//! [Level 7]⏎ board=10/01⏎ par=2⏎                         [Level NUMBER]⏎ board=??/??⏎ par=PAR⏎
//! level7 = [[1, 0], [0, 1]]                              levelNUMBER = [[?, ?], [?, ?]]
//! ```

use std::sync::Arc;

use super::blanks::{Blank, Blanks};
use super::opening::Opening;
use super::scan::{is_number, token};
use crate::notation::blocks::Block;
use crate::notation::literal::bare_object::section;
use crate::notation::literal::{Tree, Value, name_of};
use crate::notation::text::{Location, range_in};
use crate::notation::vocabulary::{has_term, is_among, is_counter};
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
        (root.is_bare() || root.is_object() || block.location.is_in_statement()).then_some(object)
    }

    fn board(&self) -> Option<Value<'_>> {
        self.tree.around(self.board).last()
    }

    /// Whether its rows stand in one string.
    pub(super) fn has_string(&self) -> bool {
        self.board().is_some_and(|board| !board.is_list())
    }

    /// A section ends only at the next header.
    pub(super) fn opening(&self, text: &str) -> Option<Opening> {
        let name = section::header_of(self.tree.root())?;
        let header = self.tree.text().lines().next()?;
        let end = line_end(text);
        let line = format!("{header}{end}");
        Some(
            match self.number(name).map(|number| range_in(header, number)) {
                Some(number) => Opening::numbered(&line, &line[number]),
                None => Opening::fixed(&line),
            },
        )
    }

    /// That in the header of a section such as `[Level 7]`.
    fn number<'a>(&self, header: &'a str) -> Option<&'a str> {
        section::name(self.tree.root()).and(section::number(header))
    }

    /// In the text that ends with it. Its other values are fixed.
    pub(super) fn blanks(
        &self,
        text: &str,
        level: &Level,
        variable: Option<&str>,
    ) -> Option<Blanks> {
        let board = self.board()?;
        let mut parts = vec![(source(board)?, Blank::Rows)];
        parts.extend(self.in_header(level));
        parts.extend(variable.and_then(|variable| self.in_declaration(variable, level)));
        for object in self.tree.around(self.board) {
            let is_own = object.keyed().any(|(_, value)| value == board);
            let [name, par] =
                [name_of(object), object.get("par")].map(|its| its.filter(|_| is_own));
            for (key, value) in object.keyed().filter(|&(_, value)| value != board) {
                parts.extend(if Some(value) == name {
                    self.name(&key.text(), value, level)
                } else if Some(value) == par {
                    is_number(value.source()).then_some((value.source(), Blank::Par))
                } else {
                    self.other(&key.text(), value, is_own)
                });
            }
        }
        self.placed(parts, text)
    }

    fn in_header(&self, level: &Level) -> Option<(&str, Blank)> {
        let root = self.tree.root();
        let header = section::header_of(root)?;
        let number = self.number(header)?;
        Some(
            match name_of(root).is_none() && level.name() == Some(header) {
                true => (number, Blank::numbered(header, number)),
                false => (number, Blank::Id),
            },
        )
    }

    /// The number in `level7 =` or in `levels[7] =`. Beside another it may be a side, and beside a
    /// term a count of states.
    fn in_declaration(&self, variable: &str, level: &Level) -> Option<(&str, Blank)> {
        let (declaration, _) = self.tree.text()[..self.board].split_once('=')?;
        let (name, rest) = declaration[declaration.rfind(variable)?..].split_at(variable.len());
        let Some(number) = name.find(char::is_numeric).map(|at| &name[at..]) else {
            let index = rest.trim().strip_prefix('[')?.strip_suffix(']')?;
            return is_number(index).then_some((index, Blank::Id));
        };
        let has_keys = self.tree.around(self.board).any(Value::is_object);
        (level.name() == Some(name) && !has_keys && is_number(number) && !has_term(name))
            .then_some((number, Blank::numbered(name, number)))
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
    fn other<'a>(&self, key: &str, value: Value<'a>, is_own: bool) -> Option<(&'a str, Blank)> {
        let text = source(value)?;
        let is_ignored = self.ignores_others && is_own;
        if is_among(key, "id") && value.is_text() && !self.tree.root().is_bare() {
            return (token(text.as_bytes()) == Some(&[])).then_some((text, Blank::Token));
        }
        if is_among(key, "id") || is_ignored && is_counter(key, text) {
            return is_number(text).then_some((text, Blank::Id));
        }
        // In CSV, the commas of a longer list would end its field.
        let may_be_cut = text.starts_with('[')
            && self.tree.delimiter() == Some(b',')
            && !self.tree.text()[..value.offset()].ends_with('"');
        let blank = Blank::of_presses(key, text).filter(|_| is_ignored && !may_be_cut)?;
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

/// A list with its brackets, or a string without its quotes.
fn source(value: Value<'_>) -> Option<&str> {
    if !value.is_list() {
        return Some(value.source());
    }
    let text = Some(value.text_on()).filter(|text| text.starts_with(['[', '{', '(']))?;
    let mut depth = 0;
    let end = text.find(|c| {
        depth += isize::from("[{(".contains(c)) - isize::from("]})".contains(c));
        depth == 0
    })?;
    Some(&text[..=end])
}
