//! A whole board after the name of its level, or as the value of a key, of a variable or of a tag.
//!
//! ```text
//! board: 10/01      levels[2] = '110/001/011'; // third      <string>xx-|--x|-xx</string>
//! ```

use super::heading::keywords::{item, unquoted};
use super::yaml::entry::{entry, is_board_key, without_comment};
use crate::notation::cells::marks::{has_even_rows, is_date, may_be_cells};
use crate::notation::cells::{Dialect, SIZEABLE};
use crate::notation::settings::goal;
use crate::notation::text::{Line, after_keyword, offset_in, trim};
use crate::notation::vocabulary::{mentioned_setting, names_board, names_level};

/// Keys whose value may be rows, but also a count: `level: 10/10`, `lights: on/off`.
const COUNTS: [&str; 7] = ["cells", "level", "lights", "map", "puzzle", "rows", "tiles"];

/// Keys whose value may also be a date, in quotes too.
pub(super) const STARTS: [&str; 2] = ["start", "initial"];

pub(super) struct OneLiner<'a> {
    pub(super) key: &'a str,
    pub(super) rows: &'a str,
    pub(super) form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// After `board:` or `grid:`.
    Keyed,
    /// After `b =`, under a matrix.
    Vector,
    /// After the name of its level.
    Named,
    /// A line of a program or of a document.
    Statement,
}

impl<'a> OneLiner<'a> {
    /// Unless its key calls it a board, it must have rows, and too many cells to be a date.
    pub(super) fn of(line: &'a Line, dialect: &Dialect) -> Option<Self> {
        let text = line.trimmed();
        let in_form = |form| move |(key, rows)| Self { key, rows, form };
        let found = keyed(line)
            .map(in_form(Form::Keyed))
            .or_else(|| vector(text, dialect).map(in_form(Form::Vector)))
            .or_else(|| named(text).map(in_form(Form::Named)))
            .or_else(|| (assigned(text).or_else(|| tagged(text))).map(in_form(Form::Statement)))?;
        (found.is_board(dialect) && mentioned_setting(text).is_none()).then_some(found)
    }

    /// The one after its rows, if they are no string.
    pub(super) fn comment(&self, line: &'a Line) -> Option<&'a str> {
        let rest = trim(&line.text[offset_in(&line.text, self.rows) + self.rows.len()..]);
        rest.starts_with('#').then_some(rest)
    }

    fn is_board(&self, dialect: &Dialect) -> bool {
        let Self { key, rows, form } = *self;
        let folds = |cells| dialect.folds(cells);
        let has_rows =
            rows.contains(['/', '|']) || dialect.alphabet.cells_in(rows).is_some_and(folds);
        let is_large =
            has_rows && self.has_only_cells(dialect) || dialect.alphabet.likeness(rows) >= SIZEABLE;
        match form {
            Form::Vector => true,
            // In whatever symbols.
            Form::Keyed if has_even_rows(rows) && is_sizeable(rows) => true,
            Form::Named if rows.contains(' ') && !goal::is_board(rows, dialect) => false,
            Form::Keyed | Form::Statement if names_board(key) => {
                is_large || goal::is_board(rows, dialect)
            }
            _ => is_large && has_rows,
        }
    }

    /// Whether it has even rows of enough cells, even if those look like years or an ornament. Only
    /// under the name of a level or a board may they lack a `/`, as `line = "----|----"` does.
    fn has_only_cells(&self, dialect: &Dialect) -> bool {
        let Self { key, rows, .. } = *self;
        let alphabet = &dialect.alphabet;
        let width = |row: &str| match row.chars().all(|c| alphabet.symbol(c).is_some()) {
            true => Some(row.chars().count()),
            false => alphabet.cells_in(row),
        };
        let Some(widths): Option<Vec<usize>> = rows.split(['/', '|']).map(width).collect() else {
            return false;
        };
        (dialect.is_hexagonal || widths.iter().all(|&width| width == widths[0]))
            && widths.iter().sum::<usize>() >= SIZEABLE
            && (rows.contains('/') && !is_tally(rows) || names_level(key) || names_board(key))
    }
}

/// `0042/1000` counts the levels.
fn is_tally(text: &str) -> bool {
    let is_count = |number: &str| number.len() <= 4 && number.parse::<u16>().is_ok();
    text.split_once('/')
        .is_some_and(|(own, all)| is_count(own) && is_count(all))
}

/// The two parts of `board: 10/01`, or of YAML's `layout: 10/01`.
pub(super) fn keyed(line: &Line) -> Option<(&str, &str)> {
    let value = |key| Some((key, trim(after_keyword(item(line), key)?)));
    match value("board").or_else(|| value("grid")) {
        Some((key, value)) => Some((key, without_comment(value))),
        None => under_other_key(line),
    }
}

fn under_other_key(line: &Line) -> Option<(&str, &str)> {
    let is_known = |key| key == "layout" || COUNTS.contains(&key) || STARTS.contains(&key);
    let (key, value) = entry(line).filter(|&(key, _)| is_known(key))?;
    let rows = without_comment(value);
    let is_marked = rows.starts_with(['"', '\'']) || !rows.contains(char::is_numeric);
    let is_no_count = match key {
        "layout" => true,
        _ if STARTS.contains(&key) => {
            has_even_rows(unquoted(rows)) && may_be_cells(rows, 6) && !is_date(unquoted(rows))
        }
        _ => is_sizeable(rows) || is_marked && has_even_rows(rows),
    };
    (is_no_count && rows.contains('/') && may_be_cells(rows, 4)).then_some((key, rows))
}

/// Whether rows have too many cells for a date or a tally.
fn is_sizeable(rows: &str) -> bool {
    may_be_cells(rows, SIZEABLE) && !is_tally(rows)
}

/// The two parts of `Level 2: 10/01`.
pub(super) fn named(text: &str) -> Option<(&str, &str)> {
    let is_level = |name: &str| name.starts_with(char::is_alphabetic) && names_level(name);
    let (name, rows) = text.split_once(": ").filter(|(name, _)| is_level(name))?;
    Some((name, without_comment(rows)))
}

/// `b = 1 0 1`, under a matrix.
fn vector<'a>(text: &'a str, dialect: &Dialect) -> Option<(&'a str, &'a str)> {
    let (key, cells) = text.split_once(" = ").filter(|_| dialect.has_vectors)?;
    (key == "b" && dialect.alphabet.cells_in(cells) > Some(1)).then_some((key, cells))
}

fn assigned(text: &str) -> Option<(&str, &str)> {
    let (variable, value) = text.split_once('=')?;
    // INI has no quotes.
    let (key, rows) = (variable.trim_end(), trim(value));
    if is_board_key(key)
        && has_even_rows(rows)
        && is_sizeable(rows)
        && !rows.contains(['"', '\'', ';'])
    {
        return Some((key, rows));
    }
    let (string, rest) = value
        .trim_start()
        .strip_prefix(['"', '\''])?
        .split_once(['"', '\''])?;
    let rest = rest.trim_start_matches([';', ',', ' ', '\t']);
    let is_variable =
        variable.starts_with(char::is_alphabetic) && !variable.ends_with(['+', '!', '.', '<', '>']);
    let is_whole = rest.is_empty() || rest.starts_with("//") || rest.starts_with('#');
    (is_whole && is_variable).then_some((variable.trim_end(), string))
}

fn tagged(text: &str) -> Option<(&str, &str)> {
    let (tag, rest) = text.strip_prefix('<')?.split_once('>')?;
    let tag = tag.split(' ').next()?;
    let rows = rest
        .strip_suffix('>')?
        .strip_suffix(tag)?
        .strip_suffix("</")?;
    // A flat one may be a row of a larger board.
    rows.contains(['/', '|']).then_some((tag, rows))
}
