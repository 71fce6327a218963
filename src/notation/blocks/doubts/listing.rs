//! Tables whose labels say that they list something else than a grid's lamps.
//!
//! ```text
//! row,col,lit      places              | Lever | Door 1 | Door 2 |      wires
//! 0,0,1                                |-------|--------|--------|
//! 0,1,0            lit = [(0, 1)]      | A     | 1      | 0      |
//! ```

use crate::error::Place;
use crate::notation::Notation;
use crate::notation::blocks::block::{Block, Content};
use crate::notation::blocks::title::Title;
use crate::notation::blocks::title::plain_name::is_plain_name;
use crate::notation::cells::{Cell, Cells};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::Scope;
use crate::notation::table::{counts, ordinal};
use crate::notation::vocabulary::{
    Axis, is_among, is_by_columns, is_heading, named_matrix, names_level, names_lit_places,
    names_places, names_states, note_by_columns,
};
use crate::puzzle::Size;
use crate::remedy::{Setting, Suggestion};

pub(crate) fn note(title: Option<&Title>, block: &Block, scope: &Scope, notes: &mut Notes) {
    let dialect = &scope.dialect;
    let Some(cells) = block.content.cells() else {
        return;
    };
    let mut names = title.map(Title::text).into_iter().chain(block.key());
    if let Some(kind) = names.find_map(named_matrix) {
        note_matrix(kind, block, cells, scope, notes);
    }
    if dialect.has_vectors {
        return;
    }
    let ([mut header, rows], corner) = match &block.content {
        Content::Table(table) => (
            table
                .labels
                .each_ref()
                .map(|labels| labels.iter().map(String::as_str).collect()),
            &*table.corner,
        ),
        _ => ([Vec::new(), Vec::new()], ""),
    };
    if let Some(title) = title.filter(|_| header.is_empty()) {
        header = title.fields().collect();
        if title.text().matches(',').count() + 1 == cells.size.cols {
            header = title.text().split(',').map(str::trim).collect();
        }
        if is_plain_name(title.text(), &dialect.alphabet) && !names_places(&header) {
            header.clear();
        }
    }
    let key = block.key();
    let has_nodes = header == rows
        && rows
            .first()
            .is_some_and(|row| row.contains(char::is_alphabetic));
    if is_simple_graph(cells) && is_called_graph(block)
        || has_nodes && Axis::of_buttons(corner, &header, &rows).is_none()
    {
        note_matrix(Notation::Adjacency, block, cells, scope, notes);
    }
    let is_called_wires =
        key.is_some_and(|key| is_among(key, "buttons levers effects toggles affects"));
    if is_called_wires && has_diagonal(cells, 1) {
        note_matrix(Notation::Matrix, block, cells, scope, notes);
    }
    let caption = title.map(Title::text).filter(|title| is_heading(title));
    let is_lit_list = (cells.size.cols == 2 || cells.size.rows == 1 && cells.states() > 2)
        && key.into_iter().chain(caption).any(names_lit_places);
    let has_pairs = cells.size.cols == 2
        && key.is_some_and(|key| is_among(key, "lights lamps"))
        && block.location.place().excerpt().1.starts_with("[(");
    let is_transposed = title.is_some_and(|title| is_by_columns(title.text()))
        || is_among(corner, "x\\y col\\row column\\row");
    let heads_columns = cells.size.rows > 1 && header.len().abs_diff(cells.size.cols) <= 1;
    let has_labels = header.len() == cells.len() || rows.len() == cells.len();
    if scope.settings.reads_goal && has_labels && cells.len() > 1 {
        note_unmatched(|| block.location.place(), notes);
    } else if is_transposed || key.is_some_and(|key| is_among(key, "columns cols")) {
        note_by_columns(|| block.location.place(), notes);
    } else if is_lit_list || has_pairs || header.len() == cells.size.cols && names_places(&header) {
        let message = "these numbers were read as lamps, not as places; write the board as rows";
        notes.add(Ambiguity::Listing, || block.location.place(), message);
    } else if header.len() == cells.size.cols && lists_wires(corner, &header, &rows) {
        let message = "this table was read as a grid; \
                       for a wiring, write lines such as 'lever -> torch gate'";
        let matrix = Suggestion::Set(Setting::From, "matrix".into());
        notes.suggest(
            Ambiguity::Listing,
            || block.location.place(),
            message,
            [matrix],
        );
    } else if title.is_some_and(|title| has_merged_headings(title, cells.size)) {
        let message = "the columns under these headings were read as one board; \
                       put boards below each other";
        notes.add(Ambiguity::SideBySide, || block.location.place(), message);
    } else if let Some(message) = miscounted(&header, &rows, cells.size, scope) {
        notes.add(Ambiguity::Numbering, || block.location.place(), message);
    } else if rows.len() > 1 && (count_boards(&rows) > 0 || is_among(corner, "level puzzle stage"))
        || heads_columns && count_boards(&header) > 1
    {
        let message = "this table was read as one grid, whatever its labels; \
                       write each board by itself, and a goal as in 'goal: 010/111/010'";
        notes.add(Ambiguity::Listing, || block.location.place(), message);
    }
}

/// Whether its key says so, or a call around it. It then gets a note if its cells could be a graph's.
pub(crate) fn is_called_graph(block: &Block) -> bool {
    let text = block.location.surroundings();
    (block.key()).is_some_and(|key| is_among(key, "graph connections neighbors neighbours"))
        || text.contains("nx.from_numpy")
        || text.contains("AdjacencyGraph[")
}

/// Whether labels speak of buttons or of dials, or have names on both sides that are not those
/// of places.
fn lists_wires(corner: &str, header: &[&str], rows: &[&str]) -> bool {
    const PLACES: &str = "top upper middle mid centre center bottom lower left right \
                          front back north south west east first second third fourth fifth \
                          one two three four five";
    const DIALS: &str = "facing faces position direction orientation";
    let is_name =
        |label: &&str| label.len() > 2 && label.bytes().skip(1).all(|c| c.is_ascii_lowercase());
    let labels = || header.iter().chain(rows);
    let has_names = rows.len() > 1 && header != rows && labels().all(is_name);
    // One column under `State` may be lamps in a line.
    let are_dials = match header {
        [only] => is_among(only, DIALS),
        [first, _] => is_among(first, DIALS) || names_states(first),
        _ => false,
    };
    Axis::of_buttons(corner, header, rows).is_some()
        || are_dials && rows.len() > 1 && count_boards(header) < 2
        || has_names
            && !labels().any(|label| names_states(label))
            && labels().filter(|label| !is_among(label, PLACES)).count() > 1
}

/// The note for labels that do not count the cells as they were read.
fn miscounted(header: &[&str], rows: &[&str], size: Size, scope: &Scope) -> Option<&'static str> {
    let has_broken = scope.settings.departs(Setting::Broken);
    Some(if has_extra_column(header, size.cols) {
        "more columns were read as lamps than the header counts; \
         remove any that is none, and write each lamp as one digit"
    } else if header.len() > size.cols && size.rows > 1 && size.cols > 1 && counts(header) {
        "fewer columns were read as lamps than the header counts; \
         write 0 for dark lamps, or remove the labels"
    } else if has_broken && (count_otherwise(header) || count_otherwise(rows)) {
        "broken buttons were counted from 1,1 at the top left, whatever these labels; \
         count them so, and remove the labels"
    } else if (2..rows.len()).any(|at| rows[at] == rows[0] && counts(&rows[..at])) {
        "these rows were read as one board, though their labels start again; \
         put a blank line between boards"
    } else if is_shuffled(header) || is_shuffled(rows) {
        "the cells were read as they stand, whatever their labels; put them in order"
    } else if rows.len() > size.rows {
        "a line that has a label and no cells was skipped; remove it, or complete it"
    } else if rows.split_last().is_some_and(|(_, above)| counts(above)) && !counts(rows) {
        "the last row was read as lamps, whatever its label; remove it if it is none"
    } else {
        return None;
    })
}

/// For cells that are called a matrix of this kind.
fn note_matrix(kind: Notation, block: &Block, cells: &Cells, scope: &Scope, notes: &mut Notes) {
    let size = cells.size;
    let message = match scope.settings.notation {
        _ if size.rows != size.cols || size.rows == 1 => return,
        None => "this matrix was read as a grid of lamps; say what it is",
        Some(Notation::Matrix) if kind == Notation::Adjacency && has_diagonal(cells, 0) => {
            "this was read as a toggle matrix, in which no node toggles itself; say what it is"
        }
        Some(_) => return,
    };
    let named = Notation::NAMED.iter().find(|(_, own)| *own == kind);
    let from = named.map(|&(name, _)| Suggestion::Set(Setting::From, name.into()));
    notes.suggest(Ambiguity::Listing, || block.location.place(), message, from);
}

/// Whether the cells are a square, with this state all along its diagonal.
fn has_diagonal(cells: &Cells, state: u8) -> bool {
    let size = cells.size;
    let has_state = |at| cells.get(size.cell(at, at)) == Cell::Lamp(state);
    size.rows == size.cols && cells.hexagon_rows().is_none() && (0..size.rows).all(has_state)
}

/// Whether the cells are symmetric, with none lit on their diagonal.
fn is_simple_graph(cells: &Cells) -> bool {
    has_diagonal(cells, 0) && cells.is_symmetric()
}

/// For labels beside a list of states.
pub(crate) fn note_unmatched(place: impl FnOnce() -> Place, notes: &mut Notes) {
    let message = "the states went to the lamps in turn, whatever their labels; \
                   give each by name, as in 'board: a=1 b=0'";
    notes.add(Ambiguity::LampOrder, place, message);
}

/// How many labels are those of a whole board: `start`, `Level 2`. A title may pass for a header,
/// so the words that are common in titles do not count, and one label alone does not make a header.
fn count_boards(labels: &[&str]) -> usize {
    let is_board = |label: &&&str| {
        names_level(label) || names_states(label) && !is_among(label, "on lit board state")
    };
    labels.iter().filter(is_board).count()
}

/// Whether labels are numbers that count, but not up from 1.
fn count_otherwise(labels: &[&str]) -> bool {
    let numbers: Option<Vec<usize>> = labels.iter().map(|label| label.parse().ok()).collect();
    matches!(numbers.as_deref(), Some(&[first, second, ..]) if first != 1 && first.abs_diff(second) == 1)
}

/// Whether labels count only in another order: `r2 r1 r3`, `A C B`.
fn is_shuffled(labels: &[&str]) -> bool {
    if labels.len() <= 2 || counts(labels) {
        return false;
    }
    let mut sorted = labels.to_vec();
    sorted.sort_by_cached_key(|label| ordinal(label));
    counts(&sorted) && !labels.iter().rev().eq(&sorted)
}

/// `Start,,,Goal,,` above six columns.
fn has_merged_headings(title: &Title, Size { rows, cols }: Size) -> bool {
    let fields = title.line.text.split([',', '\t']).take(cols);
    let mut starts = fields.enumerate().filter(|(_, field)| !field.is_empty());
    let second = starts.nth(1).map(|(column, _)| column);
    cols > rows && second.is_some_and(|width| width > 1 && cols.is_multiple_of(width))
}

/// `level,A,B,C` or `A,B,C,total` above four columns, or just `A,B,C`.
fn has_extra_column(header: &[&str], cols: usize) -> bool {
    let are_letters = |labels: &[&str]| counts(labels) && labels[0].contains(char::is_alphabetic);
    match header {
        [_, after @ ..] if header.len() == cols => {
            let parts = [
                after,
                after.get(1..).unwrap_or_default(),
                &header[..cols - 1],
            ];
            !counts(header) && parts.into_iter().any(are_letters)
        }
        _ => (header.len() + 1 == cols || 2 * header.len() == cols) && are_letters(header),
    }
}
