//! Rows as the items of a list. A bullet may also be a cell, so the rows must show that it is none.
//!
//! ```text
//! - 110     bullets          - 1 1     cells, spaced and spelled like the others
//! - 001                      - - 1
//!
//! 1. 110    a whole board as one item
//!    001
//! ```

use crate::notation::cells::Alphabet;
use crate::notation::text::{Line, fold, folded, is_gap, offset_in, trim};

/// Stands for a bullet that is a number. That is never a cell.
const NUMBER: char = '№';

/// A line's bullet, if it may have one, and the rest of it.
pub(crate) fn split(line: &Line) -> Option<(char, &str)> {
    // R prints this before each vector.
    if let Some(rest) = line
        .trimmed()
        .strip_prefix("[1] ")
        .filter(|rest| !rest.contains('['))
    {
        return Some((NUMBER, rest));
    }
    if let Some(rest) = after_number(line.trimmed()).or_else(|| after_length(line.trimmed())) {
        return Some((NUMBER, rest));
    }
    let mut chars = line.trimmed().chars();
    let bullet = chars.next().map(fold).filter(|&c| "-*+•>".contains(c))?;
    let rest = chars.as_str();
    (rest.starts_with(|c| fold(c) == ' ') && !rest.starts_with(" &"))
        .then(|| (bullet, rest.trim_start_matches(is_gap)))
}

/// The board in `1. 110/001`. With its number, the first row would be longer than the others.
fn after_number(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let board = rest.strip_prefix(['.', ')', ':'])?.strip_prefix(' ')?;
    let mut widths = board.split('/').map(|row| row.chars().count());
    let are_alike = widths.next() == widths.next();
    (rest.len() < text.len() && are_alike && !board.contains(' ')).then_some(board)
}

/// The list in `(3) [1, 0, 1]` or `0: Array(3) [1, 0, 1]`, as a browser's console prints it.
fn after_length(text: &str) -> Option<&str> {
    let (before, list) = text.split_at(text.find('[')?);
    let (index, length) = trim(before).strip_suffix(')')?.split_once('(')?;
    let index = trim(index.trim_end_matches("Array")).trim_end_matches(':');
    let is_length = length.parse() == Ok(list.split(',').count()) && list.contains(',');
    (is_length && index.bytes().all(|byte| byte.is_ascii_digit())).then_some(list)
}

/// The bullet before every line, if some line shows that it is no cell.
pub(crate) fn find(lines: &[Line], alphabet: &Alphabet) -> Option<char> {
    let (bullet, _) = split(lines.first()?)?;
    let is_row = |line: &&Line| {
        line.text
            .split(['/', '|'])
            .all(|row| alphabet.cells_in(row).is_some())
    };
    let mut is_shown = bullet == NUMBER
        || alphabet.symbol(bullet).is_none() && alphabet.cells_in(&bullet.to_string()).is_none();
    for line in lines
        .iter()
        .take(1)
        .chain(lines[1..].iter().take_while(is_row))
    {
        let (_, rest) = split(line).filter(|&(own, _)| own == bullet)?;
        // A cell would be spaced like the others, and spelled like those of its state.
        let is_rival = |word: &str| {
            alphabet.is_usual()
                && alphabet.cell(word) == alphabet.symbol(bullet)
                && folded(word) != bullet.to_string()
        };
        let mut words = rest
            .split(|c| is_gap(c) || matches!(c, '/' | '|'))
            .filter(|word| !word.is_empty());
        let first_row = rest.split(['/', '|']).next().unwrap_or(rest);
        is_shown |= first_row
            .trim_end_matches([',', ';', ' '])
            .contains([',', ';'])
            || words.any(|word| {
                alphabet.cells_in(word) != Some(1)
                    || word.contains(['[', '"', '\''])
                    || is_rival(word)
            });
    }
    is_shown.then_some(bullet)
}

fn column(line: &Line, part: &str) -> usize {
    line.text[..offset_in(&line.text, part)].chars().count()
}

/// The row after the number or the bullet of a list's item, if that stands left of a column.
pub(crate) fn after_item(line: &Line, indent: usize) -> Option<&str> {
    let (mark, row) = line.trimmed().split_once(' ')?;
    let number = mark.strip_suffix(['.', ')']);
    let is_number = number.is_some_and(|number| number.parse::<u32>().is_ok());
    // In `- 1 1` and `* **`, the first may be a lamp beside a blank hole.
    let is_bullet =
        matches!(mark, "-" | "*" | "•") && !trim(row).contains(' ') && !row.contains(mark);
    ((is_number || is_bullet) && column(line, mark) < indent).then(|| row.trim_start())
}

/// The column of the rows, if a line starts an item that is a whole board: the next row stands
/// right under its first, and is as long.
pub(crate) fn hanging_indent(line: &Line, next: &Line, alphabet: &Alphabet) -> Option<usize> {
    let indent = column(next, next.trimmed());
    let row = after_item(line, indent).filter(|row| column(line, row) == indent)?;
    // `2. Box` is a title, though its letters are cells.
    let is_word = matches!(row.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..]) && !row.contains(' ');
    let cells = alphabet.cells_in(row).filter(|_| !is_word);
    (cells > Some(1) && cells == alphabet.cells_in(&next.text)).then_some(indent)
}
