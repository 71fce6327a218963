//! A table with a level in each row: CSV, TSV or Markdown. Its header has the keys of each
//! [bare object](super).
//!
//! ```text
//! name,board,par         | Name | Board         | Rule |
//! One,110/001,3          |------|---------------|------|
//! "Two, at last","10     | One  | `110/100/001` | king |
//! 01",2
//! ```

use std::iter::once;
use std::ops::Range;
use std::sync::Arc;

use super::fields::{Syntax, unescaped};
use crate::error::{Error, Result};
use crate::notation::blocks::Block;
use crate::notation::blocks::heading::keywords::has_keyword;
use crate::notation::cells::marks::{has_even_rows, has_foreign_letters, marks, may_be_cells};
use crate::notation::cells::{Dialect, SIZEABLE};
use crate::notation::literal::candidate;
use crate::notation::literal::depth::{Depth, text_depth};
use crate::notation::literal::doubts::ignored::note_remark;
use crate::notation::literal::tree::{Break, Header, Kind, Node, Tree};
use crate::notation::notes::Notes;
use crate::notation::settings::Scope;
use crate::notation::text::{Line, Source, range_in};
use crate::notation::vocabulary::{OWN_KEYS, Role, is_among, names_board, note_width_first};

/// A longer line is no header, in bytes.
const LONGEST_HEADER: usize = 1 << 12;

/// Between a header and its first row.
const MOST_COMMENTS: usize = 100;

/// A smaller board is a size or a tally, to judge by the first row alone.
const FEWEST_CELLS: usize = 4;

#[derive(Clone)]
pub(crate) struct Columns {
    header: Arc<Line>,
    keys: Arc<[Range<usize>]>,
    syntax: Syntax,
    /// The column of the boards.
    board: usize,
    /// Whether one gives the size of each, which may then be flat.
    has_size: bool,
}

/// What a line is to a table.
pub(crate) enum Row {
    Level(Tree),
    /// One that `# ` has put out of use.
    Comment,
    /// A title or a setting, after which the table may go on.
    Heading,
    /// The table has ended before it.
    None,
}

impl PartialEq for Columns {
    fn eq(&self, other: &Self) -> bool {
        // A note on a key has the place of its header.
        Arc::ptr_eq(&self.header, &other.header)
    }
}

impl Columns {
    /// Those that this line heads, if one is called a board and the first row has one there. Passes
    /// Markdown's rule under it.
    pub(crate) fn of(line: &Line, scope: &Scope, source: &mut Source<'_>) -> Option<Self> {
        let dialect = &scope.dialect;
        let text = Some(&line.text).filter(|text| text.len() <= LONGEST_HEADER)?;
        let syntax = Syntax::of(text)?;
        let keys = Vec::from_iter(syntax.fields(text)?.into_iter().map(without_remark));
        keys.iter().find(|key| heads_boards(key))?;
        let (has_rule, first) = source.peek(|source| {
            let next = source.next_filled().ok()??;
            let has_rule = is_rule(&next);
            let is_comment = |line: &Line| {
                line.text.starts_with("# ") && has_foreign_letters(&line.text, &dialect.alphabet)
            };
            let lines = once(next).chain(std::iter::from_fn(|| source.ahead()));
            let first = lines
                .skip(has_rule.into())
                .take(MOST_COMMENTS)
                .find(|line| !is_comment(line))?;
            Some((has_rule, syntax.joined(first, source)?))
        })?;
        let values = syntax.fields(&first.text)?;
        // A spreadsheet pads a title and its board with empty fields.
        let filled = |fields: &[&str]| fields.iter().filter(|field| !field.is_empty()).count();
        if values.len() < 2 || filled(&keys).max(filled(&values)) < 2 {
            return None;
        }
        let size = keys.iter().find(|key| is_among(key, "size"));
        let has_size = size.is_some();
        let boards = (0..keys.len().min(values.len()))
            .filter(|&at| heads_boards(keys[at]) && is_board(values[at], has_size, dialect))
            // `10/11` is how far a player has come.
            .filter(|&at| !is_among(keys[at], "level") || values[at].len() > SIZEABLE);
        let board = boards.min_by_key(|&at| {
            let may_be_places = is_table(values[at]) && !has_lamps(&unescaped(values[at]), dialect);
            (OWN_KEYS.map(|key| !is_among(keys[at], key)), may_be_places)
        })?;
        let remark_on = |key| {
            Some(
                text[range_in(text, key).end..]
                    .strip_prefix(" (")?
                    .split_once(')')?
                    .0,
            )
        };
        if let Some(remark) = remark_on(keys[board]) {
            note_remark(
                remark,
                || line.place_of(remark),
                scope,
                &[],
                &mut source.notes,
            );
        }
        if let Some(remark) = size.copied().and_then(remark_on) {
            note_width_first(remark, || line.place_of(remark), &mut source.notes);
        }
        if has_rule {
            source.next_filled().ok()?;
        }
        Some(Self {
            header: line.clone().into(),
            keys: keys.iter().map(|key| range_in(text, key)).collect(),
            syntax,
            board,
            has_size,
        })
    }

    /// Takes the further lines of a row. A line that `is_apart` from the last is one only if it has a
    /// board.
    pub(crate) fn row(
        &self,
        line: &Line,
        is_apart: bool,
        dialect: &Dialect,
        source: &mut Source<'_>,
    ) -> Result<Row> {
        let row = source.peek(|source| self.syntax.joined(line.clone(), source));
        let values = row.as_ref().and_then(|row| self.syntax.fields(&row.text));
        let values = values.unwrap_or_default();
        let is_single = !line.text.contains(self.syntax.delimiter);
        if line.text.starts_with("# ") && self.is_comment(&values, dialect) && !is_single {
            return Ok(Row::Comment);
        }
        if !self.has_board(&values, dialect) {
            if has_keyword(line) || is_single && has_foreign_letters(&line.text, &dialect.alphabet)
            {
                return Ok(Row::Heading);
            }
            if is_apart || is_single || values.iter().any(|value| heads_boards(value)) {
                return Ok(Row::None);
            }
        }
        let row = self
            .checked(row.as_ref(), &values, dialect)
            .map_err(|error| error.at(line.start()))?;
        for _ in row.text.matches('\n') {
            source.next()?;
        }
        let mut tree = Tree::new(row.clone(), self.nodes(row, &values), Vec::new());
        tree.header = Some(Header {
            line: self.header.clone(),
            delimiter: self.syntax.delimiter,
        });
        Ok(Row::Level(tree))
    }

    /// The level in a row.
    pub(crate) fn read(row: Tree, scope: &Scope, notes: &mut Notes) -> Result<Vec<Block>> {
        let row = Arc::new(row);
        candidate::choose(&super::search(&row, scope, notes)?.candidates, &row, notes)
    }

    fn has_board(&self, values: &[&str], dialect: &Dialect) -> bool {
        (values.get(self.board)).is_some_and(|value| is_board(value, self.has_size, dialect))
    }

    /// Whether a row starts with `# ` and a word or a number.
    fn is_comment(&self, values: &[&str], dialect: &Dialect) -> bool {
        let first = values.first().and_then(|first| first.strip_prefix("# "));
        let is_lamp = |rest: &str| {
            self.board == 0 && rest.contains(' ') && !has_foreign_letters(rest, &dialect.alphabet)
        };
        first.is_some_and(|rest| rest.starts_with(char::is_alphanumeric) && !is_lamp(rest))
    }

    /// A row with these fields, if it is whole. A stray quote may have swallowed further rows.
    fn checked<'a>(
        &self,
        row: Option<&'a Line>,
        values: &[&str],
        dialect: &Dialect,
    ) -> Result<&'a Line> {
        let is_row = |line: &str| {
            let fields = Vec::from_iter(line.split(self.syntax.delimiter));
            self.has_board(&fields, dialect)
        };
        let holds_rows = |field: &&str| field.contains('\n') && field.lines().any(is_row);
        let Some(row) = row.filter(|_| !values.iter().any(holds_rows)) else {
            return Err(Error::invalid(
                "a quote in this row is not closed before the next",
                "close it",
            ));
        };
        if (values.iter().skip(self.keys.len())).any(|extra| !extra.is_empty()) {
            let remedy = format!(
                "put quotes around a field that holds {:?}",
                self.syntax.delimiter
            );
            return Err(Error::invalid(
                "this row has more fields than the header",
                remedy,
            ));
        }
        if values.get(self.board).is_none_or(|board| board.is_empty()) {
            let remedy = "write one in its column, as in 110/100/001, or remove the row";
            return Err(Error::invalid("this row has no board", remedy));
        }
        Ok(row)
    }

    /// The board comes first, and an empty field has no entry.
    fn nodes(&self, row: &Line, values: &[&str]) -> Vec<Node> {
        let node = |kind, Range { start, end }| Node {
            kind,
            is_key: kind == Kind::Column,
            gap: Break::None,
            start: start as u32,
            end: end as u32,
        };
        let others = (0..self.keys.len().min(values.len())).filter(|&at| at != self.board);
        let mut nodes = vec![node(Kind::Bare, 0..0)];
        for at in once(self.board).chain(others.filter(|&at| !values[at].is_empty())) {
            nodes.push(node(Kind::Column, self.keys[at].clone()));
            nodes.push(node(Kind::Field, range_in(&row.text, values[at])));
        }
        nodes[0].end = nodes.len() as u32;
        nodes
    }
}

/// `Rule (if any)` is `Rule`, but `Board (goal)` is no `Board`.
fn without_remark(key: &str) -> &str {
    let cut = key.strip_suffix(')').and_then(|key| key.split_once(" ("));
    cut.filter(|(_, remark)| Role::of(remark).is_none())
        .map_or(key, |(key, _)| key)
}

/// `Board`, `start cells` or `pattern`, but not `Puzzle 1`.
fn heads_boards(key: &str) -> bool {
    // Any line with a comma is asked, and few of their fields are only words.
    let is_worded = key
        .chars()
        .all(|c| c.is_alphabetic() || " _-()".contains(c));
    is_worded
        && (names_board(key) || is_among(key, "level pattern state data"))
        && Role::of(key).is_none()
}

/// Whether a field has rows, in whatever symbols, or will have once it is folded.
fn is_board(field: &str, has_size: bool, dialect: &Dialect) -> bool {
    let text = unescaped(field);
    let is_folded = |cells| dialect.folds(cells) || has_size && cells >= FEWEST_CELLS;
    // The states of a table may stand in another column.
    if has_lamps(&text, dialect) || is_table(&text) {
        marks(&text).count() >= FEWEST_CELLS
    } else if has_even_rows(&text) {
        may_be_cells(&text, FEWEST_CELLS)
    } else {
        dialect.alphabet.cells_in(&text).is_some_and(is_folded)
    }
}

/// Whether the text of a field has rows in the symbols that are in force.
fn has_lamps(text: &str, dialect: &Dialect) -> bool {
    text_depth(text, dialect) == Depth::Board
}

/// `[[0, 2], [1, 2]]`.
fn is_table(field: &str) -> bool {
    field.starts_with("[[") && field.ends_with("]]")
}

/// Markdown's `|---|:-:|`.
fn is_rule(line: &Line) -> bool {
    line.text.contains('-') && line.text.chars().all(|c| "|-: +".contains(c))
}
