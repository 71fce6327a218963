//! A section of TOML or INI: a header, and the lines `key = value` up to the next one.
//!
//! ```text
//! [[level]]                    [Level 1]
//! board = [[1, 0], [0, 1]]     board = 10        a bare value goes on in indented lines
//! rule = "king"                        01
//! [level.meta]                 ; a comment
//! author = "Ann"               rule = king
//! ```

use std::ops::Range;

use super::{More, Parser};
use crate::error::{ErrorKind, Result};
use crate::notation::blocks::heading::keywords::has_keyword;
use crate::notation::blocks::yaml::entry::{is_remarked_row, without_comment};
use crate::notation::cells::Alphabet;
use crate::notation::cells::marks::has_foreign_letters;
use crate::notation::literal::level::is_label;
use crate::notation::literal::start::has_cells;
use crate::notation::literal::tree::{Kind, Tree};
use crate::notation::text::{Line, is_gap, offset_in, range_in, trim};
use crate::notation::vocabulary::{Role, is_among, is_counter, names_board};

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
    let is_name =
        (name.starts_with(char::is_alphabetic) || is_numbered) && !name.contains(['[', '=']);
    (is_name && is_aside(rest)).then_some(name)
}

/// The same, unless it is cells. `[1-1]` and `[B]` may be headers, but `[x o x]` is none.
pub(crate) fn header_beside<'a>(text: &'a str, alphabet: &Alphabet) -> Option<&'a str> {
    let is_cells = |name: &str| alphabet.cells_in(&name.replace('/', " ")).is_some();
    let is_one_word = |name: &str| !name.contains([' ', ',', ';', '/']) && !text.contains("[[");
    header(text).filter(|name| is_one_word(name) || !is_cells(name))
}

/// The rest of a section's name after that of one around it. `Level 1.1` is not within `Level 1`.
pub(crate) fn within<'a>(name: &'a str, outer: &str) -> Option<&'a str> {
    let own = name.strip_prefix(outer)?.strip_prefix('.')?;
    Some(own)
        .filter(|own| !(outer.ends_with(char::is_numeric) && own.starts_with(char::is_numeric)))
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
    is_key.then(|| (key, value.trim_start_matches(is_gap)))
}

/// A bare value, without the words after a `#` or a `;`.
fn bare(value: &str) -> &str {
    let is_comment = |(_, rest): &(&str, &str)| has_foreign_letters(rest, &Alphabet::Usual);
    let cut = value.rsplit_once(" ;").filter(is_comment);
    trim(without_comment(cut.map_or(value, |(value, _)| value)))
}

/// The section under this header, with those within it, and whether a header or the end of the input
/// closes it. So may words, or any other line after a blank one. `None` at a line that fits neither.
pub(crate) fn parse(
    header: &Line,
    alphabet: &Alphabet,
    more: &mut More<'_>,
) -> Result<Option<(Tree, bool)>> {
    let mut parser = Parser::new(header, 0, alphabet, more);
    let is_closed = match parser.sections() {
        Ok(Fit::Misfit) => return Ok(None),
        Err(error) if error.kind() == ErrorKind::Invalid => return Ok(None),
        fit => fit? == Fit::Closing,
    };
    while !parser.open.is_empty() {
        parser.close()?;
    }
    let tree = Tree::new(parser.text, parser.nodes, parser.comments);
    Ok(Some((tree, is_closed)))
}

/// What a line is to a section.
#[derive(PartialEq)]
enum Fit {
    Part,
    Closing,
    /// It starts something else.
    Other,
    Misfit,
}

/// Several words, of which some is no row.
fn is_prose(text: &str, alphabet: &Alphabet) -> bool {
    trim(text).contains(' ')
        && has_foreign_letters(text, alphabet)
        && alphabet.cells_in(text).is_none()
}

impl Parser<'_, '_> {
    /// Takes lines up to the first that is no part.
    fn sections(&mut self) -> Result<Fit> {
        self.open_as(Kind::Bare)?;
        while let Some(line) = (self.more)()? {
            match self.take(&line)? {
                Fit::Part => {}
                end => return Ok(end),
            }
        }
        Ok(Fit::Closing)
    }

    fn take(&mut self, line: &Line) -> Result<Fit> {
        let name = header_beside(&line.text, self.alphabet);
        let key = match name.map(|name| self.close_up_to(name)).transpose()? {
            Some(None) => return Ok(Fit::Closing),
            _ if line.is_fence() => return Ok(Fit::Other),
            key => key.flatten(),
        };
        let end = self.text.text.len();
        let above = self.text.text.rsplit('\n').next().unwrap_or_default();
        if is_remarked_row(above, &line.text, self.alphabet) {
            return Ok(Fit::Misfit);
        }
        let is_apart = trim(above).is_empty();
        self.at = end + 1;
        self.append(line)?;
        if let Some(key) = key {
            self.key(self.at + offset_in(&line.text, key), key.len())?;
            self.open_as(Kind::Bare)?;
        } else if let Some((key, value)) = entry(&line.text) {
            self.key(self.at + offset_in(&line.text, key), key.len())?;
            self.at += offset_in(&line.text, value);
            if !(self.value(key)? && self.aside()) {
                return Ok(Fit::Misfit);
            }
        } else if !self.continuation() && !self.aside() {
            self.text.text.truncate(end);
            let is_other = is_apart || is_prose(&line.text, self.alphabet) && !has_keyword(line);
            return Ok(if is_other { Fit::Other } else { Fit::Misfit });
        }
        Ok(Fit::Part)
    }

    /// Closes the sections that one of this name is not within. If any is left, gives the name
    /// without that one's.
    fn close_up_to<'n>(&mut self, name: &'n str) -> Result<Option<&'n str>> {
        while let Some(&outer) = self.open.last() {
            let outer = header(&self.text.text[self.nodes[outer].start as usize..]);
            if let Some(own) = outer.and_then(|outer| within(name, outer)) {
                return Ok(Some(own));
            }
            self.close()?;
        }
        Ok(None)
    }

    fn key(&mut self, start: usize, length: usize) -> Result<()> {
        self.push(Kind::Word, start, start + length)?;
        self.nodes.last_mut().expect("it was pushed").is_key = true;
        Ok(())
    }

    /// Says whether it is one of TOML or INI. What a program makes of some rows is left to the
    /// reader of statements.
    fn value(&mut self, key: &str) -> Result<bool> {
        let value = self.rest();
        if value.starts_with(['[', '{', '"', '\'']) {
            return self.literal().map(|()| true);
        }
        // Godot writes a place as `Vector2(0, 1)`.
        let is_tuple = value.starts_with(char::is_uppercase)
            && !value.contains(['[', '"'])
            && value.matches(',').count() < 4
            && !names_board(key);
        let is_call = value.ends_with(['(', '[', '{'])
            || value.contains(['(', '[', '{']) && has_cells(value, self.alphabet) && !is_tuple;
        let Range { start, end } = range_in(&self.text.text, bare(value));
        self.push(Kind::Field, start, end)?;
        self.at = end;
        Ok(!is_call || is_label(key))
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

    /// Says whether the line is indented under a bare value, and of its kind: rows under rows, or
    /// words under words.
    fn continuation(&mut self) -> bool {
        let (text, alphabet) = (&self.text.text, self.alphabet);
        let [.., key, value] = &mut self.nodes[..] else {
            return false;
        };
        let line = &text[self.at..];
        let is_comment = is_aside(line) && alphabet.cells_in(line) <= Some(0);
        if value.kind != Kind::Field || !line.starts_with([' ', '\t']) || is_comment {
            return false;
        }
        let key = &text[key.start as usize..key.end as usize];
        let above = &text[value.start as usize..value.end as usize];
        let holds_rows = names_board(key)
            || Role::of(key).is_some() && !is_counter(key, above)
            || is_among(key, "pattern data");
        let is_alike = match holds_rows {
            true => !is_prose(line, alphabet),
            false => {
                above.is_empty()
                    || above.contains(['\n', '/'])
                    || alphabet.cells_in(&line.replace('/', " ")).is_none()
            }
        };
        // Comments may stand above its first line, unless they may be rows with a slip.
        let between = &text[value.end as usize..self.at];
        let is_comment = |line: &str| {
            trim(line).is_empty() || trim(line).starts_with(';') || line.starts_with("# ")
        };
        let is_next = trim(between).is_empty();
        let is_first = above.is_empty() && between.lines().all(is_comment);
        let goes_on = is_alike && !is_label(key) && (is_next || is_first);
        if goes_on {
            if !is_next {
                value.start = self.at as u32;
            }
            value.end = range_in(text, trim(line)).end as u32;
        }
        goes_on
    }

    /// The rest of the line, if it is empty or a comment. `#.#` is a row, and so is a second `###`.
    fn aside(&mut self) -> bool {
        let (before, rest) = self.text.text.split_at(self.at);
        let above = before
            .strip_suffix('\n')
            .and_then(|lines| lines.rsplit('\n').next());
        let is_row = above.is_some_and(|above| {
            let is_banner = is_banner(rest) && trim(above) != trim(rest);
            trim(rest).len() > 1 && self.alphabet.cells_in(rest) > Some(0) && !is_banner
        });
        let is_aside = is_aside(rest) && !is_row;
        if is_aside && !trim(rest).is_empty() {
            self.skip_line();
        }
        is_aside
    }
}

/// `#####` or `# ---`, between the parts of a file.
fn is_banner(text: &str) -> bool {
    let line = trim(text).strip_prefix("# ").unwrap_or(trim(text));
    line.len() > 2 && line.chars().all(|c| line.starts_with(c))
}
