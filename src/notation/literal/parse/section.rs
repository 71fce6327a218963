//! A section of TOML or INI: a header, and the lines `key = value` up to the next one.
//!
//! ```text
//! [[level]]                    [Level 1]
//! board = [[1, 0], [0, 1]]     board = 10        a bare value goes on in indented lines
//! rule = "king"                        01
//! [level.meta]                 ; a comment
//! author = "Ann"               rule = king
//! ```

use super::super::level::is_label;
use super::super::start::has_cells;
use super::super::tree::{Kind, Tree};
use super::{More, Parser};
use crate::error::{ErrorKind, Result};
use crate::notation::blocks::entry::without_comment;
use crate::notation::blocks::title::has_foreign_letters;
use crate::notation::cells::Alphabet;
use crate::notation::text::{Line, offset_in, trim};

/// What stands between the brackets of `[name]` or `[[name]]`, if a text starts with such a line.
pub(crate) fn header(text: &str) -> Option<&str> {
    let line = trim(text.lines().next()?);
    let (name, rest) = match line.strip_prefix("[[") {
        Some(rest) => rest.split_once("]]")?,
        None => line.strip_prefix('[')?.split_once(']')?,
    };
    let name = trim(name);
    let is_numbered = name.starts_with(char::is_numeric)
        && !line.starts_with("[[")
        && (name.contains(char::is_alphabetic) || !name.contains([' ', ',', ';', '/']));
    let is_name = (name.starts_with(char::is_alphabetic) || is_numbered) && !name.contains('[');
    (is_name && is_aside(rest)).then_some(name)
}

/// The same, unless it is cells. `[1]` may be a header, but `[x o x]` is none.
pub(crate) fn header_beside<'a>(text: &'a str, alphabet: &Alphabet) -> Option<&'a str> {
    let is_cells = |name: &str| alphabet.cells_in(&name.replace('/', " ")).is_some();
    header(text).filter(|name| name.parse::<u32>().is_ok() || !is_cells(name))
}

/// Whether a text is empty, or a comment.
fn is_aside(text: &str) -> bool {
    let text = trim(text);
    text.is_empty() || text.starts_with(['#', ';'])
}

/// The key of an entry, and all that follows its `=`.
fn entry(text: &str) -> Option<(&str, &str)> {
    let (key, value) = text.split_once('=')?;
    let key = trim(key).trim_matches(['"', '\'']);
    let is_key = key.starts_with(char::is_alphanumeric)
        && (key.chars()).all(|c| c.is_alphanumeric() || "_-. ".contains(c));
    is_key.then(|| (key, value.trim_start()))
}

/// A bare value, without the words after a `#` or a `;`.
fn bare(value: &str) -> &str {
    let is_comment = |(_, rest): &(&str, &str)| has_foreign_letters(rest, &Alphabet::Usual);
    let cut = value.rsplit_once(" ;").filter(is_comment);
    trim(without_comment(cut.map_or(value, |(value, _)| value)))
}

/// The section under this header, with those within it. `None` if some line is no part of one.
pub(crate) fn parse(
    header: &Line,
    alphabet: &Alphabet,
    more: &mut More<'_>,
) -> Result<Option<Tree>> {
    let mut parser = Parser::new(header, 0, alphabet, more);
    match parser.sections() {
        Ok(true) => Ok(Some(Tree::new(parser.text, parser.nodes, parser.comments))),
        Err(error) if error.kind() != ErrorKind::Invalid => Err(error),
        _ => Ok(None),
    }
}

/// Like [`Parser::step`], each of these says whether it found what it is for.
impl Parser<'_, '_> {
    fn sections(&mut self) -> Result<bool> {
        self.open_as(Kind::Bare)?;
        while let Some(line) = (self.more)()? {
            let name = header_beside(&line.text, self.alphabet);
            let own = name.map(|name| self.close_up_to(name)).transpose()?;
            if line.is_fence() || own == Some(None) {
                break;
            }
            self.at = self.text.text.len() + 1;
            self.append(&line)?;
            let is_taken = match name.zip(own.flatten()) {
                Some((_, key)) => self.subsection(&line, key)?,
                None => self.entry()? || self.continuation() || self.aside(),
            };
            if !is_taken {
                return Ok(false);
            }
        }
        while !self.open.is_empty() {
            self.close()?;
        }
        Ok(true)
    }

    /// Closes the sections that one of this name is not within. If any is left, gives the name
    /// without that one's.
    fn close_up_to<'n>(&mut self, name: &'n str) -> Result<Option<&'n str>> {
        while let Some(&outer) = self.open.last() {
            let outer = header(&self.text.text[self.nodes[outer].start as usize..]);
            if let Some(own) = outer.and_then(|outer| name.strip_prefix(outer)?.strip_prefix('.')) {
                return Ok(Some(own));
            }
            self.close()?;
        }
        Ok(None)
    }

    fn subsection(&mut self, line: &Line, key: &str) -> Result<bool> {
        self.key(self.at + offset_in(&line.text, key), key.len())?;
        self.open_as(Kind::Bare).map(|()| true)
    }

    fn key(&mut self, start: usize, length: usize) -> Result<()> {
        self.push(Kind::Word, start, start + length)?;
        self.nodes.last_mut().expect("it was pushed").is_key = true;
        Ok(())
    }

    fn entry(&mut self) -> Result<bool> {
        let Some((key, value)) = entry(self.rest()) else {
            return Ok(false);
        };
        let (start, length) = (offset_in(&self.text.text, key), key.len());
        let at = offset_in(&self.text.text, value);
        let (is_literal, end) = (
            value.starts_with(['[', '{', '"', '\'']),
            at + bare(value).len(),
        );
        // What a program makes of some rows is left to the reader of statements.
        let is_call = value.contains(['(', '[', '{']) && has_cells(value, self.alphabet);
        let is_field = !is_literal && (!is_call || is_label(key));
        self.key(start, length)?;
        if is_field {
            self.push(Kind::Field, at, end)?;
            self.at = end;
        } else if is_literal {
            self.at = at;
            self.literal()?;
        }
        Ok((is_field || is_literal) && self.aside())
    }

    fn literal(&mut self) -> Result<()> {
        let (start, depth) = (self.at, self.open.len());
        self.step()?;
        while self.open.len() > depth {
            if !self.step()? {
                self.extend(start, "bracket")?;
            }
        }
        Ok(())
    }

    /// An indented line directly under a bare value. Under a name or a par, it would be a row.
    fn continuation(&mut self) -> bool {
        let text = &self.text.text;
        let [.., key, value] = &mut self.nodes[..] else {
            return false;
        };
        let line = &text[self.at..];
        let is_comment = is_aside(line) && self.alphabet.cells_in(line) <= Some(0);
        let goes_on = value.kind == Kind::Field
            && line.starts_with([' ', '\t'])
            && !is_comment
            && trim(&text[value.end as usize..self.at]).is_empty()
            && !is_label(&text[key.start as usize..key.end as usize]);
        if goes_on {
            value.end = text.trim_end().len() as u32;
        }
        goes_on
    }

    /// The rest of the line, if it is empty or a comment. `#.#` is a row.
    fn aside(&mut self) -> bool {
        let rest = self.rest();
        let is_line = self.text.text[..self.at].ends_with('\n');
        let is_row = is_line && trim(rest).len() > 1 && self.alphabet.cells_in(rest) > Some(0);
        let is_aside = is_aside(rest) && (!is_row || is_banner(rest));
        if is_aside && !trim(rest).is_empty() {
            self.skip_line();
        }
        is_aside
    }
}

/// `########` or `# -------`, between the parts of a file.
fn is_banner(text: &str) -> bool {
    let line = trim(text).trim_start_matches(['#', ';', ' ']);
    trim(text).len() > 9 && line.chars().all(|c| line.starts_with(c))
}
