//! A board whose own cells suggest that it was meant in another shape.
//!
//! ```text
//! 2 2      a size on top      ##..##      cells two characters wide      # #      blanks that
//! 0 1                         ..##..                                     # #      make a square
//! 1 2                         ####..                                     # #
//! ```

use crate::notation::blocks::block::Block;
use crate::notation::cells::{Cell, Cells};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::Scope;
use crate::notation::table::Table;
use crate::notation::text::fold;
use crate::notation::vocabulary::is_among;
use crate::puzzle::{Rule, Size};

const LABELS_AS_LAMPS: &str =
    "the numbers along the edge of this table were read as lamps; remove any labels";

/// The boards of a pack are written alike, so this is asked of the first alone.
pub(crate) fn note(block: &Block, notes: &mut Notes) {
    let place = || block.location.place();
    let Some(table) = block.content.table() else {
        return;
    };
    if is_stretched(table) {
        let message = "each character was read as a lamp; if they are drawn wider, write each once";
        notes.add(Ambiguity::Stretched, place, message);
    }
    if may_have_blank_lamps(table) {
        let message = "the blanks in this board were skipped; write . for a dark lamp";
        notes.add(Ambiguity::Blanks, place, message);
    }
    if block
        .name
        .as_deref()
        .is_some_and(|name| is_called_several(name, table.cells.size))
    {
        let message = "these rows were read as one board; \
                       if they are several, put a blank line between them";
        notes.add(Ambiguity::Stacked, place, message);
    }
    let message = match table.cells.hexagon_rows() {
        Some(_) if block.name.is_some() => None,
        Some(widths) => of_hexagons(widths, table.place.excerpt().1),
        None => numbers(table, block.name.as_deref()),
    };
    if let Some(message) = message {
        notes.add(Ambiguity::Numbering, place, message);
    }
}

/// Whether squares on top of each other stand under `Two boards` or `Start and goal`.
fn is_called_several(name: &str, Size { rows, cols }: Size) -> bool {
    let is_said = match Vec::from_iter(name.trim_end_matches(':').split(' '))[..] {
        [list] => is_among(list, "levels boards puzzles"),
        [count, list] => {
            is_among(count, "two three four 2 3 4") && is_among(list, "levels boards puzzles")
        }
        [start, "and", goal] => is_among(start, "start") && is_among(goal, "goal target"),
        _ => false,
    };
    is_said && cols > 2 && rows > cols && rows.is_multiple_of(cols)
}

/// Whether a wide board in signs comes in twos or threes, too many of them for chance.
fn is_stretched(table: &Table) -> bool {
    let cells = &table.cells;
    let Size { rows, cols } = cells.size;
    let comes_in = |width: usize| {
        let is_repeat = |at: usize| cells.get(at) == cells.get(at - at % width);
        cols.is_multiple_of(width) && (0..cells.len()).all(is_repeat)
    };
    let has_signs = matches!(table.spelling.seen, [Some(_), Some(lit)] if lit != '1');
    // Stripes and single spots are drawn so anyway.
    let is_change = |&at: &usize| at % cols > 0 && cells.get(at) != cells.get(at - 1);
    let is_busy = || (0..cells.len()).filter(is_change).nth(2).is_some();
    has_signs
        && 2 * cols > 3 * rows
        && !cells.is_irregular()
        && (comes_in(2) || comes_in(3))
        && is_busy()
}

/// Whether a board of one sign has two columns far apart, or would be a square if its blanks were
/// lamps too.
fn may_have_blank_lamps(table: &Table) -> bool {
    let (_, first_row) = table.place.excerpt();
    let first_row = first_row.trim_end();
    table.spelling.is_one_sign()
        && table.spelling.seen[0].is_none()
        && (first_row.contains(' ') && first_row.chars().count() == table.cells.size.rows
            || first_row.contains("   ") && !first_row.contains('|') && table.cells.size.cols == 2)
}

/// With enough states, a contest's `2 2` passes for a row, and so do labels that count.
fn numbers(table: &Table, name: Option<&str>) -> Option<&'static str> {
    let cells = &table.cells;
    let Size { rows, cols } = cells.size;
    let (_, first_row) = table.place.excerpt();
    if cells.is_irregular() {
        return None;
    }
    let [b'0'..=b'9', b' ' | b',' | b'\t' | b';', ..] = first_row
        .trim_start_matches(|c| matches!(fold(c), '|' | ' '))
        .as_bytes()
    else {
        return None;
    };
    let is_size = first_row.contains(' ')
        && first_row.starts_with(char::is_numeric)
        && rows > 2
        && (cols == 2 || (rows, cols) == (4, 3))
        && is_number(cells, 0, rows - 1)
        && is_number(cells, 1, cols);
    if is_size && name.is_none() {
        return Some("this line was read as a row; if it is the board's size, remove it");
    }
    // Under `pillar,position`, even three numbers count.
    let is_list = name.is_some_and(|name| name.contains([',', '\t']) && !name.contains(", "))
        && (rows, cols) == (3, 2)
        && (0..3).all(|row| is_number(cells, 2 * row, row + 1));
    (is_list || has_labels(cells)).then_some(LABELS_AS_LAMPS)
}

/// For a matrix. A square one has no room for labels.
pub(crate) fn note_labels(block: &Block, notes: &mut Notes) {
    let is_labelled = |table: &Table| {
        table.cells.size.rows != table.cells.size.cols
            && !table.cells.is_irregular()
            && has_labels(&table.cells)
    };
    if block.content.table().is_some_and(is_labelled) {
        notes.add(
            Ambiguity::Numbering,
            || block.location.place(),
            LABELS_AS_LAMPS,
        );
    }
}

/// Whether the cells along an edge count, for longer than chance would have them.
fn has_labels(cells: &Cells) -> bool {
    let Size { rows, cols } = cells.size;
    let counts = |edge: &mut dyn Iterator<Item = usize>| {
        let edge = Vec::from_iter(edge);
        let counts_from = |first| {
            (first..)
                .zip(&edge)
                .all(|(number, &at)| is_number(cells, at, number))
        };
        edge.len() > 2 && (counts_from(0) || counts_from(1))
    };
    let column = |col| (0..rows).map(move |row| row * cols + col);
    // One column too many for a square may also count down, or stand on the right.
    let counts_either_way = |col| counts(&mut column(col)) || counts(&mut column(col).rev());
    (cols > 3 || rows == cols + 1) && counts(&mut (0..cols))
        || (rows > 3 || cols == rows + 1) && counts(&mut column(0))
        || rows > 3 && cols == rows + 1 && [0, cols - 1].into_iter().any(counts_either_way)
        || counts(&mut (1..cols)) && counts(&mut column(0).skip(1))
}

/// For rows of so many hexagons each.
fn of_hexagons(widths: &[usize], first_row: &str) -> Option<&'static str> {
    let after_number = first_row
        .strip_prefix("1. ")
        .or(first_row.strip_prefix("1) "));
    let has_waist = widths
        .windows(3)
        .any(|three| three[1] < three[0].min(three[2]));
    let is_hexagon = (1..widths.len()).any(|side| 3 * side * (side + 1) + 1 == widths.iter().sum());
    Some(match *widths {
        // The tip of a triangle or of a diamond is one cell too.
        [1, .., other] | [other, .., 1] if other != 1 && other != widths.len() => {
            "a line of one number was read as a row; remove a count or a size"
        }
        [1, 2, .., 2, 1] if has_waist && is_hexagon => {
            "the hexagons in each line were read as touching; \
             if they stand in columns, write each column as a row"
        }
        _ if after_number.is_some_and(|cells| !cells.contains('.')) => {
            "the numbers before these rows were read as lamps; remove any labels"
        }
        _ => return None,
    })
}

fn is_number(cells: &Cells, index: usize, number: usize) -> bool {
    matches!(cells.get(index), Cell::Lamp(state) if usize::from(state) == number)
}

/// Whether a stencil may be a square whose rows were run together: it is one long row, with gaps or
/// with a square number of cells.
fn may_be_flat(offsets: &[(isize, isize)]) -> bool {
    let reach = offsets.iter().map(|(_, right)| right.unsigned_abs()).max();
    let cells = offsets.len();
    offsets.iter().all(|&(down, _)| down == 0)
        && reach
            .is_some_and(|reach| reach > 2 && (cells <= 2 * reach || cells.isqrt().pow(2) == cells))
}

pub(crate) fn note_stencil(block: &Block, scope: &Scope, notes: &mut Notes) {
    if let Some(Rule::Stencil(stencil)) = &scope.settings.rule
        && may_be_flat(stencil.offsets())
    {
        let message = "the stencil of this board was read as one row; \
                       for several, write / between them";
        notes.add(Ambiguity::FlatStencil, || block.location.place(), message);
    }
}
