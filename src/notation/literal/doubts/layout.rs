//! How a board is laid out in its literal, where that suggests other rows than its brackets do.
//!
//! ```text
//! ["110 011"]      [[1, 1,       [[1, 1],      [[1; 0] [1; 1]]      ["# #", " # "]
//!                    0, 1], …     [0, 1],
//!
//!                                 [1, 0], …
//! ```

use crate::notation::cells::{Alphabet, Dialect, Draft, groups};
use crate::notation::literal::depth::{Depth, depth, row_break, text_rows};
use crate::notation::literal::tree::{Break, Value};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::vocabulary::Role;
use crate::puzzle::Size;
use crate::remedy::{Setting, Suggestion};

/// For a value whose rows are all in the draft.
pub(crate) fn note(value: Value<'_>, draft: &Draft<'_>, notes: &mut Notes) {
    let dialect = draft.dialect;
    if draft.spelling.seen[0].is_none() && has_blanks(value, draft) {
        let message = "the blanks in these strings were skipped; write 0 or . for a dark lamp";
        notes.add(Ambiguity::Blanks, || value.place(), message);
    }
    let first_row = value.items().next().unwrap_or(value);
    let top = first_row.text();
    let is_holed =
        |row: Value<'_>| row.is_text() && dialect.alphabet.may_have_blank_holes(&top, &row.text());
    if !dialect.is_hexagonal && value.items().any(is_holed) {
        let message = "the blanks in these strings were skipped; write _ for a hole";
        notes.add(Ambiguity::Blanks, || value.place(), message);
    }
    if is_grouped(&top, &dialect.alphabet) && dialect.fold.is_none() {
        let message = "these groups of cells were read as one row; put / between rows";
        notes.add(Ambiguity::FlatBoard, || value.place(), message);
    }
    if dialect.fold.is_none() && group_width(first_row).is_some() {
        let message = "each of these lists was read as one row, whatever its lines or groups; \
                       if it is a board, give its size";
        notes.suggest(
            Ambiguity::FlatBoard,
            || first_row.place(),
            message,
            [Suggestion::Choose(Setting::Size)],
        );
    }
    let size = draft.cells.size;
    if size.rows == 1 && !first_row.is_list() {
        let in_string = || groups::of_single_cells(&top, size.cols);
        if let Some(rows) = (group_width(value).map(|cols| size.cols / cols)).or_else(in_string) {
            let cols = size.cols / rows;
            groups::note(Size { rows, cols }, dialect.fold, || value.place(), notes);
        }
    }
    let has_square_lines = || first_row.is_text() && group_width(value) == Some(size.cols);
    if size.rows > size.cols
        && (has_paragraphs(value) || has_joined_strings(value) || has_square_lines())
    {
        let message = "all these rows were read as one board; put brackets around each board";
        notes.add(Ambiguity::Divider, || value.place(), message);
    }
    if !value.is_list()
        && (value.source().lines().skip(1)).any(|row| row.trim_start().starts_with("; "))
    {
        let message = "a row after ; in this board was read; remove it if it is a comment";
        notes.add(Ambiguity::Comment, || value.place(), message);
    }
    if has_columns(value) {
        let message =
            "these lists were read as rows, though they may be columns; put ; between rows";
        notes.add(Ambiguity::Transposed, || value.place(), message);
    }
}

/// For a list of boards that may be the blocks of one, or a start and its goal.
pub(crate) fn note_boards(list: Value<'_>, dialect: &Dialect, notes: &mut Notes) {
    let is_block =
        |item: Value<'_>| item.gap() == Break::Semicolon || item.text_before().ends_with(']');
    if list.is_arguments() && !dialect.has_vectors {
        let mut boards = list
            .items()
            .filter(|&item| depth(item, true, dialect) == Depth::Board);
        if let (Some(second), None) = (boards.nth(1), boards.next()) {
            Role::Goal.note_solved(|| second.place(), notes);
        }
    } else if list.opens_with('[')
        && list.items().skip(1).any(is_block)
        && list.items().all(|item| row_break(item, true).is_some())
    {
        let message = "each of these blocks was read as a board; for one, write out its rows";
        notes.add(Ambiguity::SideBySide, || list.place(), message);
    }
}

fn gaps(list: Value<'_>) -> impl Iterator<Item = Break> + Clone {
    list.items().skip(1).map(Value::gap)
}

/// Whether blank lines or comments part its rows into groups that could be boards.
fn has_paragraphs(board: Value<'_>) -> bool {
    let height = gaps(board)
        .position(|gap| gap == Break::Paragraph)
        .map_or(0, |at| at + 1);
    let is_string = |text: &str| text.trim().contains("\n\n");
    height > 1 && 2 * height <= board.items().count()
        || is_string(&board.items().next().unwrap_or(board).text())
}

/// As in `["10" "01", "11" "00"]`.
fn has_joined_strings(board: Value<'_>) -> bool {
    let strings = || board.items().skip(1).filter(|row| row.is_text());
    (2..strings().count()).contains(&strings().filter(|row| row.is_joined()).count())
}

/// MATLAB's `[[1; 0] [1; 1]]`, or Julia's `[[1, 0] [1, 1]]`. OCaml has `;` between the rows too.
fn has_columns(board: Value<'_>) -> bool {
    let is_column = |list| gaps(list).min() == Some(Break::Semicolon);
    let have_commas = |list: Value<'_>| {
        list.items()
            .nth(1)
            .is_some_and(|item| item.text_before().ends_with(','))
    };
    let is_beside =
        |list: Value<'_>| list.opens_with('[') && list.line().text[..list.offset()].ends_with("] ");
    gaps(board).max() == Some(Break::None)
        && (board.items().all(is_column)
            || board.items().all(have_commas) && board.items().skip(1).all(is_beside))
}

/// The cells in each group, if line ends, some commas or some spaces make equal groups.
fn group_width(row: Value<'_>) -> Option<usize> {
    // MATLAB's `...` joins two lines.
    let is_start = |cell: Value<'_>| {
        let before = &cell.line().text[..cell.offset()];
        cell.gap().is_line_end() || before.trim_end().ends_with("...")
    };
    let width = |is_start: &dyn Fn(Value<'_>) -> bool| {
        let starts = || row.items().skip(1).map(is_start);
        let width = 1 + starts().position(|is_start| is_start)?;
        let is_even = (1..)
            .zip(starts())
            .all(|(at, is_start)| is_start == (at % width == 0));
        (width > 1 && is_even && row.items().count().is_multiple_of(width)).then_some(width)
    };
    let after = |gap| width(&|cell| cell.line().text[..cell.offset()].ends_with(gap));
    // Two spaces may also pad `True` to the length of `False`.
    let lengths = || row.items().map(|cell| cell.text().len());
    let is_padded = || lengths().min() != lengths().max();
    let mut gaps = [" ", "  ", ", ", ","]
        .into_iter()
        .filter(|&gap| gap != "  " || !is_padded());
    width(&is_start).or_else(|| gaps.find_map(after))
}

/// `110 011`.
fn is_grouped(text: &str, alphabet: &Alphabet) -> bool {
    let mut words = alphabet.words(text);
    let is_one_row = text_rows(text, alphabet).nth(1).is_none();
    is_one_row && words.clone().nth(1).is_some() && words.all(|word| alphabet.is_run(word))
}

/// Whether the strings of a board without dark lamps have blanks that may be some.
fn has_blanks(board: Value<'_>, draft: &Draft<'_>) -> bool {
    let first = board.items().next().map(Value::text);
    let is_uneven = board.items().any(|row| Some(row.text()) != first);
    let has_space = board.items().any(|row| row.text().contains(' '));
    has_space && draft.spelling.seen[1].is_some() && (is_uneven || draft.spelling.is_one_sign())
}
