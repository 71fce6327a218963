//! A parsed literal. Its nodes lie in one list in document order and point into its text, so that a
//! large board costs twelve bytes a cell.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::bare_object::fields;
use super::doubts::results::is_test;
use crate::error::Place;
use crate::notation::cells::is_null;
use crate::notation::text::{Line, Location};
use crate::notation::vocabulary::{RINGS, has_word};
use crate::notation::wiring::Name;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    /// In quotes.
    Text,
    /// In brackets. With keys, it is an object.
    List,
    /// A list after the name of a type or a function.
    Call,
    /// A [bare object](super::bare_object).
    Bare,
    /// A value of a bare object that is neither a list nor a string of TOML's.
    Field,
    /// A key that stands in the header of a table.
    Column,
}

/// What stands before a value, of the things that may end a row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Break {
    None,
    Line,
    /// A blank line, or one with only a comment.
    Paragraph,
    Semicolon,
}

impl Break {
    pub(super) fn is_line_end(self) -> bool {
        matches!(self, Self::Line | Self::Paragraph)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) kind: Kind,
    pub(super) is_key: bool,
    pub(super) gap: Break,
    /// An offset in the text.
    pub(super) start: u32,
    /// Another, or for a list the number of the first node that is not in it.
    pub(super) end: u32,
}

/// That of the table in which a tree is a row. It has the text of the keys.
pub(super) struct Header {
    pub(super) line: Arc<Line>,
    pub(super) delimiter: char,
}

pub(crate) struct Tree {
    pub(super) text: Arc<Line>,
    pub(super) header: Option<Header>,
    nodes: Vec<Node>,
    /// Where its first line comments stand.
    comments: Vec<Range<usize>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    tree: &'a Tree,
    index: usize,
}

impl Tree {
    pub(super) fn new(text: Line, nodes: Vec<Node>, comments: Vec<Range<usize>>) -> Self {
        Self {
            text: text.into(),
            header: None,
            nodes,
            comments,
        }
    }

    pub(super) fn comments(&self) -> impl Iterator<Item = &str> {
        self.comments
            .iter()
            .map(|range| &self.text.text[range.clone()])
    }

    pub(crate) fn text(&self) -> &str {
        &self.text.text
    }

    pub(crate) fn delimiter(&self) -> Option<u8> {
        self.header.as_ref().map(|header| header.delimiter as u8)
    }

    /// The first value of one that has some.
    pub(crate) fn root(&self) -> Value<'_> {
        Value {
            tree: self,
            index: 0,
        }
    }

    /// The values that are in no list.
    pub(crate) fn roots(&self) -> impl Iterator<Item = Value<'_>> + Clone {
        self.siblings(0, self.nodes.len())
    }

    /// The values around this offset, each within the one before.
    pub(crate) fn around<'a>(&'a self, offset: usize) -> impl Iterator<Item = Value<'a>> {
        let nearest = move |values: &mut dyn Iterator<Item = Value<'a>>| {
            let before = values.filter(|value| !value.is_key() && value.offset() <= offset);
            before.max_by_key(|value| value.offset())
        };
        std::iter::successors(nearest(&mut self.roots()), move |value| {
            nearest(&mut value.children())
        })
    }

    fn siblings(&self, first: usize, end: usize) -> impl Iterator<Item = Value<'_>> + Clone {
        let within = move |index: usize| (index < end).then_some(Value { tree: self, index });
        std::iter::successors(within(first), move |value| within(value.next()))
    }
}

/// Two values of one tree are equal if they stand in the same place.
impl PartialEq for Value<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Value<'a> {
    fn node(self) -> Node {
        self.tree.nodes[self.index]
    }

    fn next(self) -> usize {
        if self.is_list() {
            self.node().end as usize
        } else {
            self.index + 1
        }
    }

    pub(crate) fn is_list(self) -> bool {
        matches!(self.node().kind, Kind::List | Kind::Call | Kind::Bare)
    }

    pub(crate) fn is_bare(self) -> bool {
        self.node().kind == Kind::Bare
    }

    /// Whether it is in a row of a table.
    pub(crate) fn is_in_table(self) -> bool {
        self.tree.header.is_some()
    }

    pub(super) fn is_call(self) -> bool {
        self.node().kind == Kind::Call
    }

    pub(super) fn is_word(self) -> bool {
        self.node().kind == Kind::Word
    }

    pub(crate) fn is_text(self) -> bool {
        matches!(self.node().kind, Kind::Text | Kind::Field)
    }

    /// Whether it is a string after another with no comma between, which C and Python join.
    pub(super) fn is_joined(self) -> bool {
        let before = self.line().text[..self.offset()].trim_end_matches(['"', '\'']);
        self.is_text() && before.trim_end().ends_with(['"', '\''])
    }

    pub(super) fn is_key(self) -> bool {
        self.node().is_key
    }

    pub(super) fn gap(self) -> Break {
        self.node().gap
    }

    /// What a list holds, as it was written.
    pub(super) fn children(self) -> impl Iterator<Item = Self> + Clone {
        self.tree.siblings(self.index + 1, self.next())
    }

    pub(crate) fn is_object(self) -> bool {
        self.children().any(Self::is_key)
    }

    /// The one argument of a call such as `array([1, 0], dtype=int)` or `np.int64(1)`, or else the
    /// value itself.
    #[inline]
    pub(super) fn unwrapped(self) -> Self {
        if self.is_list() && self.opens_with('(') {
            self.argument()
        } else {
            self
        }
    }

    /// The same for a list in round brackets.
    fn argument(self) -> Self {
        if let Some(entries) = self.entries_after_sides() {
            return entries;
        }
        let mut children = self.children().skip_while(|first| first.is_ring());
        match (self.node().kind, children.next()) {
            (Kind::Call, Some(first))
                if !first.is_key()
                    && children.next().is_none_or(Self::is_key)
                    && (first.is_list() || !self.makes_list()) =>
            {
                first.unwrapped()
            }
            _ => self,
        }
    }

    /// The name before a call's bracket.
    pub(super) fn function(self) -> &'a str {
        let before = &self.line().text[..self.offset()];
        &before[before.trim_end_matches(char::is_alphabetic).len()..]
    }

    /// Sage's `GF(2)`, as a first argument.
    fn is_ring(self) -> bool {
        self.is_call() && RINGS.contains(&self.function())
    }

    /// The list in `matrix(3, 3, […])` or `matrix(3, […])`, if it has rows or makes a square.
    fn entries_after_sides(self) -> Option<Self> {
        let is_matrix = self.function().eq_ignore_ascii_case("matrix");
        let mut arguments =
            is_matrix.then(|| self.children().skip_while(|first| first.is_ring()))?;
        let side = |argument: Self| argument.source().parse::<usize>().ok();
        let rows = side(arguments.next()?)?;
        let next = arguments.next()?;
        let (list, is_square) = match side(next) {
            Some(cols) => (arguments.next()?, rows == cols),
            None => (
                next,
                rows > 2 && rows.checked_mul(rows) == Some(next.children().count()),
            ),
        };
        let list = Some(list).filter(|list| list.is_list() && arguments.next().is_none())?;
        (is_square || list.children().any(Self::is_list)).then_some(list)
    }

    /// Whether a call makes a list even of one cell, as `List(1)` and `intArrayOf(1)` do.
    fn makes_list(self) -> bool {
        let function = self.function().to_ascii_lowercase();
        function == "c"
            || ["list", "array", "vec", "seq"]
                .iter()
                .any(|part| function.contains(part))
    }

    pub(super) fn is_tuple(self) -> bool {
        self.node().kind == Kind::List && self.opens_with('(')
    }

    /// Whether it holds those of a function, other than a test or one that makes a list of them.
    pub(super) fn is_arguments(self) -> bool {
        let gathers = |function| has_word(function, "of push add append pack") || is_test(function);
        self.opens_with('(')
            && !self.makes_list()
            && !self.function().is_empty()
            && !gathers(self.function())
    }

    pub(super) fn opens_with(self, bracket: char) -> bool {
        self.text_on().starts_with(bracket)
    }

    /// The text of its literal from it on.
    pub(crate) fn text_on(self) -> &'a str {
        &self.line().text[self.offset()..]
    }

    /// What a list holds.
    pub(crate) fn items(self) -> impl Iterator<Item = Self> + Clone {
        self.children().map(Self::unwrapped)
    }

    /// The words and strings in it, at any depth.
    pub(super) fn leaves(self) -> Vec<String> {
        if !self.is_list() {
            return vec![self.text().into()];
        }
        let values = self.items().filter(|item| !item.is_key());
        values.flat_map(Self::leaves).collect()
    }

    /// What an object holds, each with its key if it has one.
    pub(super) fn entries(self) -> impl Iterator<Item = (Option<Self>, Self)> {
        let mut items = self.items();
        std::iter::from_fn(move || {
            let mut key = None;
            loop {
                match items.next()? {
                    item if item.is_key() => key = Some(item),
                    item => return Some((key, item)),
                }
            }
        })
    }

    /// Those of its entries that have a key.
    pub(crate) fn keyed(self) -> impl Iterator<Item = (Self, Self)> {
        self.entries()
            .filter_map(|(key, value)| Some((key?, value)))
    }

    /// The value of this key, in either case.
    pub(crate) fn get(self, key: &str) -> Option<Self> {
        let is_it = |own: Self| own.source().eq_ignore_ascii_case(key);
        let found = self.entries().find(|(own, _)| own.is_some_and(is_it));
        found
            .map(|(_, value)| value)
            .filter(|value| !value.is_null())
    }

    pub(super) fn is_null(self) -> bool {
        self.is_word() && is_null(self.source())
            || self.node().kind == Kind::Field && self.source().is_empty()
    }

    /// A word or a string as it was written. A list has none.
    pub(crate) fn source(self) -> &'a str {
        let Node { start, end, .. } = self.node();
        &self.line().text[start as usize..if self.is_list() { start } else { end } as usize]
    }

    /// A word, or a string without its escapes.
    pub(crate) fn text(self) -> Cow<'a, str> {
        match self.source() {
            text if self.node().kind == Kind::Text && text.contains('\\') => unescaped(text).into(),
            text if self.is_in_table() => fields::unescaped(text),
            text => text.into(),
        }
    }

    pub(super) fn name(self) -> Name<'a> {
        Name {
            text: self.text(),
            source: self.source(),
            is_quoted: true,
        }
    }

    pub(super) fn line(self) -> &'a Arc<Line> {
        match &self.tree.header {
            Some(header) if self.node().kind == Kind::Column => &header.line,
            _ => &self.tree.text,
        }
    }

    pub(super) fn place(self) -> Place {
        self.location().place()
    }

    /// The text of its literal up to it, without the last spaces.
    pub(super) fn text_before(self) -> &'a str {
        self.line().text[..self.offset()].trim_end()
    }

    pub(crate) fn offset(self) -> usize {
        self.node().start as usize
    }

    pub(super) fn location(self) -> Location {
        Location::Within(self.line().clone(), self.offset())
    }
}

/// JSON's escapes, which most languages share. Any other keeps its backslash.
fn unescaped(text: &str) -> String {
    let mut units = Vec::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('\\') {
        units.extend(before.encode_utf16());
        let code = after
            .get(1..5)
            .and_then(|digits| u16::from_str_radix(digits, 16).ok());
        let (unit, length) = match (after.bytes().next(), code) {
            (Some(b'u'), Some(unit)) => (unit, 5),
            (Some(b'n'), _) => (0x0a, 1),
            (Some(b'r'), _) => (0x0d, 1),
            (Some(b't'), _) => (0x09, 1),
            (Some(b'b'), _) => (0x08, 1),
            (Some(b'f'), _) => (0x0c, 1),
            (Some(own @ (b'"' | b'\'' | b'\\' | b'/')), _) => (own.into(), 1),
            _ => (b'\\'.into(), 0),
        };
        units.push(unit);
        rest = &after[length..];
    }
    units.extend(rest.encode_utf16());
    String::from_utf16_lossy(&units)
}
