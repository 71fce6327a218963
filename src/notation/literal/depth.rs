//! Which values of a literal are cells, rows and boards.
//!
//! ```text
//! a cell      1     "x"     null
//! a row       [1, 0]     "10"
//! a board     [[1, 0], [0, 1]]     ["10", "01"]     "10/01"     [1 0; 0 1]
//! ```

use super::tree::{Break, Value};
use crate::notation::cells::{Alphabet, Dialect};
use crate::notation::flip;
use crate::notation::text::strings_in;

/// Each is a list of the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Depth {
    Cell,
    Row,
    Board,
    /// An object, or a list of boards.
    More,
}

/// A string's rows end at line ends, at `/` or `|`, at `;` after several cells, or with the inner
/// brackets or the strings of a list.
pub(super) fn text_rows<'a>(
    text: &'a str,
    alphabet: &Alphabet,
) -> impl Iterator<Item = &'a str> + Clone {
    let has_groups = text
        .split(';')
        .any(|group| alphabet.cells_in(group) > Some(1));
    let is_list = text.starts_with("[[");
    let has_strings = (text.starts_with("['") || text.starts_with("[\""))
        && strings_in(text).all(|row| alphabet.cells_in(row) > Some(1) && !row.contains(','));
    let rows = text.split(move |c| match alphabet.punctuation(c) {
        '/' | '|' => true,
        ';' => has_groups,
        ']' => is_list,
        ',' => has_strings,
        _ => matches!(c, '\n' | '\r'),
    });
    rows.filter(|row| alphabet.words(row).next().is_some())
}

/// Digits that are no cells count too, so that a board of the wrong states is refused, not ignored.
fn is_cell_like(word: &str, alphabet: &Alphabet) -> bool {
    alphabet.cell(word).is_some() || word.parse::<f64>().is_ok_and(f64::is_finite)
}

pub(super) fn text_depth(text: &str, dialect: &Dialect) -> Depth {
    let alphabet = &dialect.alphabet;
    // `"1,0"` is a row here, and no number.
    if alphabet.cell(text).is_some() && (!text.contains(',') || alphabet.claims(',')) {
        return Depth::Cell;
    }
    let rows = text_rows(text, alphabet);
    let is_cell = |c: &char| c.is_ascii_digit() || alphabet.symbol(*c).is_some();
    let marks = text
        .chars()
        .filter(|&c| !c.is_whitespace() && !"/|,".contains(c));
    let is_mostly_cells =
        4 * marks.clone().filter(is_cell).count() >= 3 * marks.clone().count() && marks.count() > 1;
    let cells: Option<usize> = rows.clone().map(|row| alphabet.cells_in(row)).sum();
    let first = rows.clone().next().map(|row| row.trim().chars().count());
    let is_even = rows
        .clone()
        .all(|row| Some(row.trim().chars().count()) == first);
    match (cells, rows.count()) {
        (Some(_), 2..) => Depth::Board,
        (Some(2..), _) => Depth::Row,
        (None, 2..) if is_mostly_cells && is_even => Depth::Board,
        (None, 1)
            if is_mostly_cells
                && text
                    .parse::<f64>()
                    .is_ok_and(|number| number.fract() == 0.0) =>
        {
            Depth::Row
        }
        _ if flip::holds_id(text) => Depth::Board,
        _ => Depth::Cell,
    }
}

/// In a list that is `nested` in another, a bare `10` is a number, and line ends mean nothing.
pub(super) fn depth(value: Value<'_>, is_nested: bool, dialect: &Dialect) -> Depth {
    let is_cell = is_number(value) && (is_nested || value.text().starts_with(['-', '0']));
    if value.is_null() || is_cell && !dialect.folds(value.text().len()) {
        return Depth::Cell;
    }
    if !value.is_list() {
        return text_depth(&value.text(), dialect);
    }
    let is_single = value.items().nth(1).is_none();
    let mut highest = Depth::Cell;
    for item in value.items() {
        let is_inner = item.is_list() || is_nested && !is_single;
        highest = highest.max(if item.is_key() {
            Depth::More
        } else {
            depth(item, is_inner, dialect)
        });
    }
    match highest {
        Depth::Cell if row_break(value, is_nested).is_some() => Depth::Board,
        Depth::Cell => Depth::Row,
        // `["110"]` is the row `"110"`.
        Depth::Row | Depth::Board if is_single && value.items().all(|item| !item.is_list()) => {
            highest
        }
        Depth::Row => Depth::Board,
        Depth::Board | Depth::More => Depth::More,
    }
}

fn is_number(value: Value<'_>) -> bool {
    let text = value.text();
    let digits = text
        .strip_prefix('-')
        .filter(|digits| digits.len() == 1)
        .unwrap_or(&text);
    let is_decimal = !text.starts_with('0') && digits.bytes().all(|byte| byte.is_ascii_digit());
    value.is_word()
        && (is_decimal
            || (text.starts_with("0x") || text.starts_with("0b"))
                && text[2..].bytes().all(|byte| byte.is_ascii_hexdigit())
                && text.len() > 3)
}

pub(super) fn is_pair_of_numbers(value: Value<'_>) -> bool {
    value.items().all(is_number) && value.items().count() == 2
}

/// What cuts a list of cells into rows, if something stands between some of them but not all.
pub(super) fn row_break(list: Value<'_>, is_nested: bool) -> Option<Break> {
    let least = if is_nested {
        Break::Semicolon
    } else {
        Break::Line
    };
    let cuts = || list.items().skip(1).map(|item| item.gap() >= least);
    (cuts().any(|cut| cut) && !cuts().all(|cut| cut)).then_some(least)
}

/// How many leaves a value has, and how many of them are or may be cells.
pub(super) fn tally(value: Value<'_>, dialect: &Dialect) -> (usize, usize) {
    if value.is_list() {
        let tallies = value.items().map(|item| tally(item, dialect));
        return tallies.fold((0, 0), |(all, good), (more, better)| {
            (all + more, good + better)
        });
    }
    let text = value.text();
    let is_good =
        is_cell_like(&text, &dialect.alphabet) || text_depth(&text, dialect) > Depth::Cell;
    (1, usize::from(is_good))
}

/// Whether rows have one symbol throughout, where only the other state's has been named.
pub(super) fn is_all_unnamed(rows: Value<'_>, dialect: &Dialect) -> bool {
    dialect.alphabet.unnamed_state().is_some() && {
        let cells = rows.leaves();
        let is_first = |cell: &String| *cell == cells[0] && cell.chars().count() == 1;
        cells.len() > 3 && cells.iter().all(is_first)
    }
}

/// The cells of a flat list or a string, if most of them are valid.
pub(super) fn flat_length(value: Value<'_>, dialect: &Dialect) -> Option<usize> {
    let alphabet = &dialect.alphabet;
    if !value.is_list() {
        return alphabet.cells_in(&value.text());
    }
    let cells = |item: Value<'_>| {
        if item.is_null() || index(item, alphabet).is_some() {
            Some(1)
        } else {
            alphabet.cells_in(&item.text())
        }
    };
    let valid = value.items().filter_map(cells);
    let strays = value.items().count() - valid.clone().count();
    (valid.clone().count() > strays).then(|| valid.sum::<usize>() + strays)
}

/// Among named states, a bare number that is no name is a state's number.
pub(super) fn index(value: Value<'_>, alphabet: &Alphabet) -> Option<u8> {
    let Alphabet::Named(names) = alphabet else {
        return None;
    };
    let has_numbers = names.iter().any(|name| name.parse::<i64>().is_ok());
    value
        .text()
        .parse()
        .ok()
        .filter(|&state| value.is_word() && !has_numbers && state < alphabet.count())
}
