//! What the labels of a table call its rows and its columns.

use super::{has_pair, has_word, is_among, words};
use crate::error::Place;
use crate::notation::Notation;
use crate::notation::notes::{Ambiguity, Notes};

const BUTTONS: &str = "lever switch button btn plate press pressing click pull hit flip move \
                       valve breaker schalter hebel knopf taste botón palanca interruptor \
                       bouton levier 开关 按钮 b s sw";
const LAMPS: &str = "door gate torch lamp light led bulb pillar lampe lámpara 灯 l";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Axis {
    Rows,
    Columns,
}

impl Axis {
    /// Along which the buttons lie, if the labels speak of buttons or of lamps.
    pub(crate) fn of_buttons(
        corner: &str,
        columns: &[impl AsRef<str>],
        rows: &[impl AsRef<str>],
    ) -> Option<Self> {
        // In `button \ lamp`, the first word is for the rows.
        let first = corner.split(['\\', '/']).next().unwrap_or(corner).trim();
        let is_corner = |list| is_noun(first, list);
        if names_buttons(rows) || are_called(columns, LAMPS) || is_corner(BUTTONS) {
            return Some(Self::Rows);
        }
        (names_buttons(columns) || are_called(rows, LAMPS) || is_corner(LAMPS))
            .then_some(Self::Columns)
    }
}

/// Whether a name is that of a button in so many words: `Switch A`, but not `S1`.
pub(crate) fn is_called_button(name: &str) -> bool {
    words(name).any(|word| is_noun(word, BUTTONS))
}

/// The same for a lamp.
pub(crate) fn is_called_lamp(name: &str) -> bool {
    words(name).any(|word| is_noun(word, LAMPS))
}

/// Whether a word is one of these, or its plural.
fn is_noun(word: &str, list: &str) -> bool {
    let singulars = [word.trim_end_matches('s'), word.trim_end_matches("es")];
    word.len() > 1 && singulars.iter().any(|word| is_among(word, list))
}

/// Whether a title says so: `one row per button`, `columns = lamps`, `A[button][lamp]`, `effects`.
pub(crate) fn has_row_per_button(title: &str) -> bool {
    // A slash makes a title of the header `Switch / Light,A,B`.
    let is_corner = title
        .split([',', '\t'])
        .next()
        .and_then(|corner| corner.split_once('/'))
        .is_some_and(|(rows, columns)| {
            is_noun(rows.trim(), BUTTONS) && is_noun(columns.trim(), LAMPS)
        });
    is_corner
        || has_buttons_along(Axis::Rows, title)
        || is_list_of_buttons(title)
        || title.ends_with("^T =")
}

/// Whether a title says that each row, or each column, of a matrix is a button's.
pub(crate) fn has_buttons_along(axis: Axis, title: &str) -> bool {
    let ([own, other], [i, j], subscripts) = match axis {
        Axis::Rows => (["row line", "column col"], ["i", "j"], [BUTTONS, LAMPS]),
        Axis::Columns => (["column col", "row line"], ["j", "i"], [LAMPS, BUTTONS]),
    };
    let noun = |word| {
        [own, other, BUTTONS, LAMPS]
            .into_iter()
            .find(|list| is_noun(word, list))
    };
    let mut nouns: Vec<&str> = words(title).filter_map(noun).collect();
    if nouns.len() == 3 && !has_word(title, "rows columns cols") && lists_for_one(title) {
        nouns.remove(1);
    }
    let is_said = |pair: &[&str]| {
        let has = |list| pair.contains(&list);
        has(own) && has(BUTTONS) || has(other) && has(LAMPS)
    };
    let is_indexed = |list, index| {
        let mut pairs = words(title).zip(words(title).skip(1));
        pairs.any(|(word, next)| is_noun(word, list) && next == index)
    };
    let subscript = title.split(['[', ']']).nth(1).unwrap_or_default();
    nouns.chunks(2).any(is_said)
        || is_indexed(BUTTONS, i) && (is_indexed(LAMPS, j) || is_indexed("toggle affect flip", j))
        || is_indexed(BUTTONS, i) && is_indexed(own, i) && !nouns.contains(&other)
        || title.contains("][")
            && nouns.ends_with(&subscripts)
            && !is_indexed(subscripts[1], subscript)
}

/// `effects`, `button_masks`, `switchMap`: a name for a list that has an item per button.
fn is_list_of_buttons(name: &str) -> bool {
    const LISTS: &str =
        "effects toggles affects moves masks operations ops actions patterns columns cols";
    let own = words(name).filter(|word| !is_among(word, "self this"));
    let is_list = |word| is_among(word, LISTS);
    match Vec::from_iter(own.take(3))[..] {
        [word] => is_list(word) || is_among(word, "buttons"),
        [first, last] => {
            (is_noun(first, BUTTONS) || is_among(first, "move toggle"))
                && (is_list(last) || is_among(last, "map vectors"))
        }
        _ => false,
    }
}

/// `Ainv`, `A^-1 =`, `Inverse:`.
pub(crate) fn names_inverse(name: &str) -> bool {
    let is_raised = name.contains("^-1") || name.contains("^{-1}");
    words(name).count() <= 3 && (is_raised || has_word(name, "inv ainv minv inverse pseudoinverse"))
}

/// `The buttons that toggle a lamp`, `the lamps of one switch`: a row or column is for the second.
fn lists_for_one(title: &str) -> bool {
    let mut rest = words(title).skip_while(|word| !is_among(word, "buttons switches lamps lights"));
    rest.nth(1)
        .is_some_and(|link| is_among(link, "that which of toggled"))
        && rest.any(|word| is_among(word, "button switch lamp light"))
}

/// The kind of matrix that a title or a key names: `adj`, `Toggle matrix`.
pub(crate) fn named_matrix(name: &str) -> Option<Notation> {
    let has = |list| has_word(name, list);
    let is_alone = words(name).all(|word| is_among(word, "adj adjacency mat graph"));
    if has("adj adjacency") && (has("matrix") || is_alone) {
        Some(Notation::Adjacency)
    } else {
        (has("toggle") && has("matrix")).then_some(Notation::Matrix)
    }
}

/// For a toggle matrix whose rows are called buttons.
pub(crate) fn note_transposed(place: impl FnOnce() -> Place, notes: &mut Notes) {
    note_read_as(Axis::Columns, place, notes);
}

/// For a matrix that was read with its buttons along this axis, against its labels.
pub(crate) fn note_read_as(buttons: Axis, place: impl FnOnce() -> Place, notes: &mut Notes) {
    let [rows, columns] = match buttons {
        Axis::Rows => ["buttons", "lamps"],
        Axis::Columns => ["lamps", "buttons"],
    };
    let message = format!(
        "the rows were read as {rows} and the columns as {columns}, whatever their labels; swap them"
    );
    notes.add(Ambiguity::Transposed, place, &message);
}

/// Whether each of several labels speaks of a button.
pub(crate) fn names_buttons(labels: &[impl AsRef<str>]) -> bool {
    are_called(labels, BUTTONS)
}

fn are_called(labels: &[impl AsRef<str>], list: &str) -> bool {
    labels.len() > 1 && labels.iter().all(|label| has_word(label.as_ref(), list))
}

/// Whether a header is `row,col` or `x,y,state`.
pub(crate) fn names_places(header: &[&str]) -> bool {
    match header {
        [first, second] | [first, second, _] => {
            let is_third_axis = header.get(2).is_some_and(|third| is_among(third, "z k"));
            let is_axis = |label| is_among(label, "row r col column c x y i j");
            is_axis(first) && is_axis(second) && !is_third_axis
        }
        _ => false,
    }
}

/// Whether a key or a heading is that of a list of the lit lamps: `coords`, `Lit cells:`.
pub(crate) fn names_lit_places(name: &str) -> bool {
    let is_noun = |word: &&str| is_among(word, "cells lights lamps tiles");
    let mut rest = words(name).filter(|word| !is_noun(word)).peekable();
    rest.peek().is_some()
        && rest.all(|word| is_among(word, "lit on coords coordinates positions points"))
}

/// Whether a name is that of one row of a board: `Row 2:`, `top`.
pub(crate) fn names_row(name: &str) -> bool {
    has_word(name, "row top middle bottom")
        && words(name).all(|word| {
            word.starts_with(char::is_numeric)
                || is_among(word, "row top middle bottom first second third")
        })
}

/// Whether a title says `by columns`, `column-major`, `each list is a column`, or just `Columns:`.
pub(crate) fn is_by_columns(title: &str) -> bool {
    has_pair(title, "by", "column columns")
        || has_pair(title, "column col", "major") && !has_word(title, "row")
        || has_word(title, "each") && has_pair(title, "is", "a") && has_pair(title, "a", "column")
        || title.contains("[col][row]") && !title.contains("[row][col]")
        || is_among(title, "columns: cols:")
}

/// For a board that is said to be so.
pub(crate) fn note_by_columns(place: impl FnOnce() -> Place, notes: &mut Notes) {
    let message =
        "these lists were read as rows, whatever they are called; write the board as rows";
    notes.add(Ambiguity::Transposed, place, message);
}

/// Whether the label of a row or a column says that it holds the lamps' states.
pub(crate) fn names_states(label: &str) -> bool {
    is_among(
        label,
        "start initial board lit on state current now goal target rhs",
    )
}

/// Whether a text starts as the label of a row does.
pub(crate) fn starts_like_row(text: &str) -> bool {
    text.get(..3).is_some_and(|start| is_among(start, "row"))
}
