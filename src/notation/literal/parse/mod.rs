//! One grammar for the literals of many languages: brackets of any kind, around words, strings and
//! keys. Commas are spaces, bars are semicolons, and the names of types and functions are dropped.
//!
//! ```text
//! np.array([[1, 0], [0, 1]])      {{1, 0}, {0, 1}}      [1 0; 0 1]      {board: ['10', '01'],}
//! ```

mod asides;
mod phrase;
pub(super) mod section;
mod types;

use std::ops::Range;

use self::asides::continuation_prompt;
use self::types::is_index;
use super::start::defined;
use super::tree::{Break, Kind, Node, Tree};
use crate::error::{Error, Result};
use crate::limits;
use crate::notation::cells::{Alphabet, not_computed};
use crate::notation::text::{Line, is_one_of};

/// Gives the next line of the input, if there is one.
pub(super) type More<'a> = dyn FnMut() -> Result<Option<Line>> + 'a;

struct Parser<'a, 'b> {
    text: Line,
    at: usize,
    more: &'a mut More<'b>,
    alphabet: &'a Alphabet,
    nodes: Vec<Node>,
    comments: Vec<Range<usize>>,
    /// The lists that are open.
    open: Vec<usize>,
    /// What has come since the last value.
    gap: Break,
}

/// Parses from this offset on, up to the end of the line on which the last bracket closes.
pub(super) fn parse(
    line: &Line,
    start: usize,
    alphabet: &Alphabet,
    more: &mut More<'_>,
) -> Result<Tree> {
    let mut parser = Parser::new(line, start, alphabet, more);
    loop {
        while parser.step()? {}
        let Some(&list) = parser.open.last() else {
            return Ok(Tree::new(parser.text, parser.nodes, parser.comments));
        };
        let start = parser.nodes[list].start as usize;
        parser.extend(start, "bracket")?;
    }
}

impl<'a, 'b> Parser<'a, 'b> {
    fn new(line: &Line, start: usize, alphabet: &'a Alphabet, more: &'a mut More<'b>) -> Self {
        Self {
            text: line.clone(),
            at: start,
            more,
            alphabet,
            nodes: Vec::new(),
            comments: Vec::new(),
            open: Vec::new(),
            gap: Break::None,
        }
    }

    fn rest(&self) -> &str {
        &self.text.text[self.at..]
    }

    fn error(&self, cause: &str, remedy: &str) -> Error {
        Error::invalid(cause, remedy).at(self.text.place(self.at))
    }

    /// Appends a line, since what starts at this offset is still open.
    fn extend(&mut self, start: usize, what: &str) -> Result<()> {
        let Some(line) = (self.more)()? else {
            let cause = format!("this {what} is never closed");
            return Err(Error::invalid(cause, "close it").at(self.text.place(start)));
        };
        self.append(&line)
    }

    fn append(&mut self, line: &Line) -> Result<()> {
        if self.text.text.len() + line.text.len() > limits::HELD_BYTES {
            return Err(past_limit(limits::HELD_BYTES, "bytes").at(line.start()));
        }
        self.text.text.push('\n');
        // Blanks keep the columns of the rest.
        let prompt = continuation_prompt(&self.text.text, &line.text);
        self.text.text.extend(std::iter::repeat_n(' ', prompt));
        self.text.text.push_str(&line.text[prompt..]);
        Ok(())
    }

    /// Takes one token, and says whether there was one.
    fn step(&mut self) -> Result<bool> {
        let Some(c) = self.rest().chars().next() else {
            return Ok(false);
        };
        let mark = if c == '\n' {
            c
        } else {
            self.alphabet.punctuation(c)
        };
        match mark {
            ' ' | '\t' | ',' => {}
            '\n' if self.gap == Break::None => self.gap = Break::Line,
            '\n' => self.gap = self.gap.max(Break::Paragraph),
            ';' if self.is_lisp() => {
                self.skip_line();
                return Ok(true);
            }
            ';' | '|' => self.gap = Break::Semicolon,
            '[' if self.text.text[..self.at].ends_with(": ") && self.skip_annotation()
                || self.skip_dimensions(|rest| rest.starts_with(char::is_alphabetic))
                || self.rest().starts_with("[]")
                    && self.skip_dimensions(|rest| rest.trim_start().starts_with('{')) =>
            {
                return Ok(true);
            }
            '[' if !self.open.is_empty() && is_index(self.rest()) => {
                return Err(self.error(
                    "an index is not understood here",
                    "list the items in their order, without it",
                ));
            }
            '(' if self.skip_starred_comment() => return Ok(true),
            '[' | '{' | '(' => self.open()?,
            ']' | '}' | ')' => self.close()?,
            ':' if self.is_before_keyword() => {
                self.at += 1;
                self.word()?;
                self.mark_key();
                return Ok(true);
            }
            ':' | '=' => self.mark_key(),
            '>' if self.text.text[..self.at].ends_with('=') => {}
            // MATLAB transposes a list so.
            '\'' if !self.open.is_empty() && self.text.text[..self.at].ends_with(']') => {
                return Err(not_computed("'").at(self.text.place(self.at)));
            }
            '\'' if self.is_lisp() => {}
            '"' | '\'' if !self.open.is_empty() => return self.string(c).map(|()| true),
            _ if self.skip_comment()? || self.skip_continuation()? || self.phrase()? => {
                return Ok(true);
            }
            _ => return self.word().map(|()| true),
        }
        self.at += c.len_utf8();
        Ok(true)
    }

    fn push(&mut self, kind: Kind, start: usize, end: usize) -> Result<()> {
        if self.nodes.len() == limits::LITERAL_VALUES {
            return Err(past_limit(limits::LITERAL_VALUES, "values").at(self.text.place(self.at)));
        }
        self.nodes.push(Node {
            kind,
            is_key: false,
            gap: std::mem::replace(&mut self.gap, Break::None),
            start: start as u32,
            end: end as u32,
        });
        Ok(())
    }

    /// The last node, if it is a word or a string in the list that is open.
    fn last_leaf(&mut self) -> Option<&mut Node> {
        let text = &self.text.text[..self.at];
        let is_last = |node: &&mut Node| {
            let after = &text[node.end as usize..];
            after.trim_start_matches(['"', '\'', ' ', '\t']).is_empty()
        };
        self.nodes
            .last_mut()
            .filter(|node| matches!(node.kind, Kind::Word | Kind::Text))
            .filter(is_last)
    }

    /// In a definition of Lisp's, `;` starts a comment and `'` quotes a list.
    fn is_lisp(&self) -> bool {
        let definition = |&list: &usize| &self.text.text[self.nodes[list].start as usize..];
        self.open
            .first()
            .map(definition)
            .and_then(defined)
            .is_some()
    }

    /// Clojure's and Ruby's `{:rule`, unless it is a key's value.
    fn is_before_keyword(&self) -> bool {
        self.rest().starts_with(':')
            && self.rest()[1..].starts_with(char::is_alphabetic)
            && self.is_within("{:")
            && self.nodes.last().is_some_and(|last| !last.is_key)
    }

    /// Whether the innermost open list starts so.
    fn is_within(&self, opening: &str) -> bool {
        let text = |&list: &usize| &self.text.text[self.nodes[list].start as usize..];
        (self.open.last()).is_some_and(|list| text(list).starts_with(opening))
    }

    fn mark_key(&mut self) {
        if let Some(key) = self.last_leaf() {
            key.is_key = true;
        }
    }

    fn open(&mut self) -> Result<()> {
        let kind = self.drop_type();
        self.open_as(kind)
    }

    fn open_as(&mut self, kind: Kind) -> Result<()> {
        if self.open.len() == limits::NESTING {
            let cause = format!("brackets are past the limit of {} deep", limits::NESTING);
            return Err(
                Error::limit(cause, "write a board as [[0,1],[1,0]]").at(self.text.place(self.at))
            );
        }
        self.open.push(self.nodes.len());
        self.push(kind, self.at, 0)
    }

    fn close(&mut self) -> Result<()> {
        let Some(list) = self.open.pop() else {
            return Err(self.error(
                "this bracket closes nothing",
                "remove it, or open one before",
            ));
        };
        self.nodes[list].end = self.nodes.len() as u32;
        self.gap = Break::None;
        Ok(())
    }

    fn string(&mut self, quote: char) -> Result<()> {
        self.drop_prefix();
        let opening = self.at;
        let triple = String::from_iter([quote; 3]);
        let (open, close) = match quote {
            _ if self.rest().starts_with(&triple) => (triple.len(), triple),
            '“' => (3, '”'.into()),
            '‘' => (3, '’'.into()),
            _ => (quote.len_utf8(), quote.into()),
        };
        let may_span_lines = quote == '`' || close.chars().count() == 3;
        self.at += open;
        let start = self.at;
        while !self.rest().starts_with(&close) {
            let mut chars = self.rest().chars();
            match chars.next() {
                Some('\\') => self.at += 1 + chars.next().map_or(0, char::len_utf8),
                Some(c) => self.at += c.len_utf8(),
                None if may_span_lines => self.extend(opening, "string")?,
                None => {
                    self.at = opening;
                    return Err(self.error(
                        "this string is not closed on its line",
                        "close it there, with / between any rows",
                    ));
                }
            }
        }
        // C and Python join strings that have no comma between them, such as lines of a board.
        let before = self.text.text[..opening].trim_end();
        match self.nodes.last_mut() {
            Some(line)
                if line.kind == Kind::Text
                    && before.ends_with("\\n\"")
                    && line.end as usize + 1 == before.len() =>
            {
                line.end = self.at as u32
            }
            _ => self.push(Kind::Text, start, self.at)?,
        }
        self.at += close.len();
        Ok(())
    }

    fn word(&mut self) -> Result<()> {
        let start = self.at;
        let rest = self.rest();
        if rest.starts_with("->") {
            self.mark_key();
            self.at += 2;
            return Ok(());
        }
        let ends = |&(at, c): &(usize, char)| {
            at > 0
                && (is_one_of(self.alphabet.punctuation(c), " \t,;|:=[]{}()\"'")
                    || rest[at..].starts_with("//")
                    || rest[at..].starts_with("->"))
        };
        self.at += rest
            .char_indices()
            .find(ends)
            .map_or(rest.len(), |(at, _)| at);
        self.close_generic(start);
        self.push(Kind::Word, start, self.at)?;
        if self.is_at_declared_array(start) {
            self.mark_key();
            self.skip_dimensions(|_| true);
        } else if !self.skip_dimensions(|rest| rest.trim_start().starts_with(['{', ')']))
            && self.rest().starts_with("[]")
        {
            self.skip_dimensions(|rest| rest.trim().is_empty());
        }
        Ok(())
    }
}

fn past_limit(most: usize, unit: &str) -> Error {
    let cause = format!("this literal is past the limit of {most} {unit}");
    Error::limit(
        cause,
        "write one level per line, or a large board as plain rows",
    )
}
