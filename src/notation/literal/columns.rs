//! A table with a level in each row: CSV, TSV or Markdown. Its header has the keys of each
//! [bare object](super::bare_object).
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

use super::depth::{Depth, text_depth};
use super::tree::{Break, Kind, Node, Tree};
use crate::error::{Error, Result};
use crate::notation::blocks::title::{has_even_rows, has_foreign_letters, marks, may_be_cells};
use crate::notation::cells::{Dialect, SIZEABLE};
use crate::notation::text::{Line, Source, offset_in, range_in, trim};
use crate::notation::vocabulary::{Role, is_among, names_board};

/// A longer line is no header, in bytes.
const LONGEST_HEADER: usize = 1 << 12;

/// The lines of one row, whose quotes may hold line ends.
const MOST_LINES: usize = 1000;

/// A smaller board is a size or a tally, to judge by the first row alone.
const FEWEST_CELLS: usize = 4;

#[derive(Clone)]
pub(crate) struct Columns {
    header: Arc<Line>,
    keys: Arc<[Range<usize>]>,
    pub(crate) delimiter: char,
    /// The column of the boards.
    board: usize,
    /// Whether one gives the size of each, which may then be flat.
    has_size: bool,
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
    pub(crate) fn of(line: &Line, dialect: &Dialect, source: &mut Source<'_>) -> Option<Self> {
        let text = Some(&line.text).filter(|text| text.len() <= LONGEST_HEADER)?;
        let delimiter = ['|', '\t', ';', ',']
            .into_iter()
            .find(|&c| text.contains(c))?;
        let keys =
            fields(text, delimiter).filter(|keys| keys.iter().any(|key| is_board_key(key)))?;
        let (has_rule, first) = source.peek(|source| {
            let next = source.next_filled().ok()??;
            let has_rule = is_rule(&next);
            let first = if has_rule { source.ahead()? } else { next };
            Some((has_rule, joined(first, delimiter, source)?))
        })?;
        let values = fields(&first.text, delimiter)?;
        // A spreadsheet pads a title and its board with empty fields.
        let filled = |fields: &[&str]| fields.iter().filter(|field| !field.is_empty()).count();
        if values.len() < 2 || filled(&keys).max(filled(&values)) < 2 {
            return None;
        }
        let has_size = keys.iter().any(|key| is_among(key, "size"));
        let boards = (0..keys.len().min(values.len()))
            .filter(|&at| is_board_key(keys[at]) && is_board(values[at], has_size, dialect));
        let board = boards.min_by_key(|&at| !is_among(keys[at], "board"))?;
        if has_rule {
            source.next_filled().ok()?;
        }
        Some(Self {
            header: line.clone().into(),
            keys: keys.iter().map(|key| range_in(text, key)).collect(),
            delimiter,
            board,
            has_size,
        })
    }

    /// The bare object of the row that this line starts. `None` if the table has ended: a line that is
    /// set apart, or has a single field, is a row only if it has a board.
    pub(crate) fn row(
        &self,
        line: &Line,
        is_apart: bool,
        dialect: &Dialect,
        source: &mut Source<'_>,
    ) -> Result<Option<Tree>> {
        let refusal = |cause, remedy: &str| Error::invalid(cause, remedy).at(line.start());
        let row = source.peek(|source| joined(line.clone(), self.delimiter, source));
        let row = row.ok_or_else(|| refusal("a quote in this row is never closed", "close it"))?;
        let values = fields(&row.text, self.delimiter).unwrap_or_default();
        let board = values.get(self.board).copied().unwrap_or_default();
        let may_be_header = || values.iter().any(|value| is_board_key(value));
        if (is_apart || values.len() < 2 || may_be_header())
            && !is_board(board, self.has_size, dialect)
        {
            return Ok(None);
        }
        if values
            .iter()
            .skip(self.keys.len())
            .any(|extra| !extra.is_empty())
        {
            let remedy = format!("put quotes around a field that holds {:?}", self.delimiter);
            return Err(refusal("this row has more fields than the header", &remedy));
        }
        if board.is_empty() {
            let remedy = "write one in its column, as in 110/100/001, or remove the row";
            return Err(refusal("this row has no board", remedy));
        }
        for _ in row.text.matches('\n') {
            source.next()?;
        }
        let nodes = self.nodes(&row, &values);
        let mut tree = Tree::new(row, nodes, Vec::new());
        tree.header = Some((self.header.clone(), self.delimiter as u8));
        Ok(Some(tree))
    }

    /// Whether a line starts with `# ` and a word. It may be a row that is out of use.
    pub(crate) fn is_comment(&self, line: &Line, dialect: &Dialect) -> bool {
        let text = line.text.strip_prefix("# ").unwrap_or_default();
        let first = text.split(self.delimiter).next().unwrap_or_default();
        first.starts_with(char::is_alphanumeric)
            && (self.board > 0
                || !first.contains(' ')
                || has_foreign_letters(first, &dialect.alphabet))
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

/// `Board`, `start cells` or `pattern`, but not `Puzzle 1`.
fn is_board_key(key: &str) -> bool {
    (names_board(key) || is_among(key, "level pattern state data"))
        && key
            .chars()
            .all(|c| c.is_alphabetic() || " _-()".contains(c))
        && Role::of(key).is_none()
}

/// Whether a field has rows, in whatever symbols, or will have once it is folded.
fn is_board(field: &str, has_size: bool, dialect: &Dialect) -> bool {
    let text = field.replace("<br>", "/");
    let is_folded = |cells| dialect.folds(cells) || has_size && cells >= FEWEST_CELLS;
    match text_depth(&text, dialect) {
        Depth::Board => marks(&text).count() >= FEWEST_CELLS,
        _ if has_even_rows(&text) => may_be_cells(&text, SIZEABLE),
        _ => dialect.alphabet.cells_in(&text).is_some_and(is_folded),
    }
}

/// Markdown's `|---|:-:|`.
fn is_rule(line: &Line) -> bool {
    line.text.contains('-') && line.text.chars().all(|c| "|-: +".contains(c))
}

/// A line with those that its quotes hold. It is for use within a peek.
fn joined(mut row: Line, delimiter: char, source: &mut Source<'_>) -> Option<Line> {
    let mut is_open = fields(&row.text, delimiter).is_none();
    for _ in 0..MOST_LINES {
        if !is_open {
            return Some(row);
        }
        let line = source.ahead()?;
        row.text.extend(["\n", &line.text]);
        is_open = !line.text.contains('"') || fields(&row.text, delimiter).is_none();
    }
    None
}

/// Those of a row, without their quotes or Markdown's marks. `None` if a quote is still open.
fn fields(text: &str, delimiter: char) -> Option<Vec<&str>> {
    if delimiter == '|' {
        let row = trim(text).strip_prefix('|').unwrap_or(text);
        let row = trim(row).strip_suffix('|').unwrap_or(row);
        return Some(row.split('|').map(unmarked).collect());
    }
    let mut fields = Vec::new();
    let mut rest = Some(text);
    while let Some(text) = rest {
        let quoted = match text.trim_start_matches(' ').strip_prefix('"') {
            Some(inside) => Some(inside.split_at(closing_quote(inside)?)),
            None => None,
        };
        let skipped = quoted.map_or(0, |(_, after)| offset_in(text, after));
        let end = text[skipped..].find(delimiter).map(|at| skipped + at);
        let whole = trim(&text[..end.unwrap_or(text.len())]);
        let is_whole = |(inside, _): &(&str, &str)| inside.len() + 2 == whole.len();
        fields.push(
            quoted
                .filter(is_whole)
                .map_or(whole, |(inside, _)| trim(inside)),
        );
        rest = end.map(|end| &text[end + 1..]);
    }
    Some(fields)
}

/// The offset of the first quote that is not doubled.
fn closing_quote(text: &str) -> Option<usize> {
    let mut at = text.find('"')?;
    while text[at..].starts_with("\"\"") {
        at += 2 + text[at + 2..].find('"')?;
    }
    Some(at)
}

/// A cell of Markdown that is code or bold. In `**./.**` the stars are lamps.
fn unmarked(cell: &str) -> &str {
    let cell = trim(cell);
    let within = |mark| cell.strip_prefix(mark)?.strip_suffix(mark);
    let bold = within("**").filter(|text| text.contains(char::is_alphanumeric));
    within("`").or(bold).unwrap_or(cell)
}
