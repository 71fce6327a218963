//! Lines in forms that are not read. Their errors name the form, not some stray character.
//!
//! ```text
//! a --- b      [.#.] (0) (1,2)      <tr><td>1</td>      Row 1: 110      K=3
//! ```

use super::Title;
use crate::error::Error;
use crate::notation::blocks::heading::keywords::{item, unquoted};
use crate::notation::cells::marks::has_foreign_letters;
use crate::notation::cells::{Alphabet, SIZEABLE};
use crate::notation::literal::{is_change, no_board};
use crate::notation::text::{DELIMITERS, Line, strings_in};
use crate::notation::vocabulary::{
    is_among, is_called_button, is_own_key, mentioned_setting, unset,
};
use crate::puzzle::Size;
use crate::remedy::{Setting, Suggestion};

/// The error for a line that was hardly meant as a name or as a plain row.
pub(crate) fn refusal(title: &Title, alphabet: &Alphabet) -> Option<Error> {
    let text = title.text();
    let is_two_rows = has_arrow_between_rows(text, alphabet);
    if let Some(error) =
        (other_language(text).filter(|_| !is_two_rows)).or_else(|| table_of_boards(title))
    {
        return Some(error);
    }
    let is_labelled_row = || {
        let row = text.rsplit_once([':', '=']);
        let is_flat_board = |(_, word)| alphabet.cells_in(word) > Some(SIZEABLE);
        title.has_word()
            && (row.is_some_and(|(_, row)| alphabet.cells_in(&row.replace('/', " ")) > Some(2))
                || !text.contains('/') && text.rsplit_once(' ').is_some_and(is_flat_board))
    };
    let is_object = text.starts_with('{') && text.contains(':');
    let is_level = is_object && text.contains("[[");
    let (cause, remedy) = if is_sized_board(text, alphabet) {
        (
            "a size stands before these rows",
            "remove it, since the rows show it; if this is a name, start it with 'name:'",
        )
    } else if is_remarked_row(text, alphabet) {
        (
            "a comment stands beside this row",
            "move it above the board; if all this is a name, start it with 'name:'",
        )
    } else if is_two_rows {
        (
            "an arrow stands between two boards",
            "keep the first, and write the other above it as in 'goal: 010/111/010'",
        )
    } else if has_escaped_rows(text, alphabet) {
        (
            "the line ends between these rows are spelled out",
            "write / in the place of each \\n, or put the string in brackets",
        )
    } else if text.starts_with("SAVEFILE:") {
        (
            "a saved game is not read",
            "load it in Flip, and copy its ID from Game, Specific",
        )
    } else if ["= \"\"\"", "= '''"]
        .iter()
        .any(|quotes| text.contains(quotes) && !text.ends_with(quotes))
    {
        (
            "a row stands on the line that opens this string",
            "start the rows on the next line",
        )
    } else if let Some(setting) = mentioned_setting(text).filter(|_| !is_level) {
        return Some(unset(setting));
    } else if is_object {
        return Some(no_board());
    } else if text.contains("\\begin{") && text.contains("\\end{") && text.contains('&') {
        let entry = &title.line.text[title.stray.clone()];
        return Some(
            alphabet
                .refusal(entry, 0, "")
                .at(title.line.place_of(entry)),
        );
    } else if let Some(side) = flat_side(text, alphabet) {
        let error = Error::invalid(
            "this string holds a board without its row ends",
            "give its size",
        );
        return Some(error.suggest(Suggestion::Set(Setting::Size, format!("{side}x{side}"))));
    } else if is_labelled_row() && has_quoted_key(&title.line) {
        (
            "a key in quotes is read only between braces",
            "remove its quotes, or put { and } around the level",
        )
    } else if is_labelled_row() {
        (
            "a label stands before this row",
            "write the rows alone or in one list; if this is a name, start it with 'name:'",
        )
    } else if is_numbers(text) {
        let remedy = "write a board as in [[1,0],[0,1]], or say that a toggle matrix comes first";
        let error = Error::invalid("this is a list of numbers, not of rows", remedy);
        return Some(error.suggest(Suggestion::Set(Setting::From, "matrix".into())));
    } else if is_change(text) {
        (
            "this statement is not computed",
            "remove it, and write the rows as they are meant",
        )
    } else {
        return None;
    };
    Some(Error::invalid(cause, remedy))
}

/// The error for a line of a graph, a wiring or a document in some other language.
fn other_language(text: &str) -> Option<Error> {
    let is_between_names = |sign| {
        text.split_once(sign).is_some_and(|(left, right)| {
            left.ends_with(char::is_alphanumeric) && right.starts_with(char::is_alphanumeric)
        })
    };
    let is_other_edge = [" --- ", " => ", " <-> "].into_iter().any(is_between_names)
        || is_between_names("---") && text.split("---").all(|node| node.parse::<u8>().is_ok());
    let (cause, remedy) = if is_other_edge {
        (
            "this is no edge and no button",
            "write an edge as 'a -- b', and a button as 'lever -> torch gate'",
        )
    } else if text.contains("-- ...") || text.starts_with("graph") && is_between_names(" -- ") {
        (
            "this graph is not written edge by edge",
            "give each edge a line of its own, such as 'a -- b'",
        )
    } else if text.starts_with('[') && text.contains("] (") && text.contains(") (") {
        (
            "buttons in brackets are not understood",
            "write each as in 'a -> 1 3' above 'lit: 1 2', or use the judge aoc2025-10",
        )
    } else if tells_of_button(text) {
        (
            "a wiring in words is not read",
            "write each button as in 'lever -> torch gate', and then 'lit: torch'",
        )
    } else if is_equation(text) {
        (
            "equations are not read",
            "write each unknown as a button, as in 'x -> a b', with the equations that it is in",
        )
    } else if ["<table", "<tbody", "<tr>", "<tr "]
        .iter()
        .any(|tag| text.starts_with(tag))
    {
        (
            "the source of an HTML table is not read",
            "open it in a browser, and copy the table from there",
        )
    } else if text.starts_with("- &id0") || text.starts_with("- *id0") {
        (
            "an alias of YAML is not read here",
            "write out what it stands for",
        )
    } else if text.starts_with("</") {
        return Some(xml());
    } else {
        return None;
    };
    Some(Error::invalid(cause, remedy))
}

pub(crate) fn xml() -> Error {
    Error::invalid(
        "XML is not read",
        "remove the tags, and write any setting as in 'wrap: yes'",
    )
}

/// `Lever 1 toggles the left door`, `b1 affects s2`; but not `Each press toggles a cross`.
fn tells_of_button(text: &str) -> bool {
    const VERBS: &str = "toggles flips moves turns rotates affects controls changes opens inverts";
    let words = Vec::from_iter(text.split(' ').take(4));
    match words
        .iter()
        .position(|word| is_among(word, VERBS))
        .map(|verb| &words[..verb])
    {
        Some([.., noun, label]) if is_called_button(noun) => !is_called_button(label),
        Some([.., code]) => {
            code.starts_with(char::is_alphabetic) && code.ends_with(char::is_numeric)
        }
        _ => false,
    }
}

/// `x1 + x2 = 1`, `a ^ (b ^ c) = 0`.
fn is_equation(text: &str) -> bool {
    let is_term = |term: &str| {
        let term = term.trim_matches([' ', '(', ')']);
        term.starts_with(char::is_alphabetic) && term.chars().all(char::is_alphanumeric)
    };
    text.split_once('=').is_some_and(|(sum, value)| {
        let mut terms = sum.split(['+', '^', '⊕']);
        value.trim_start().starts_with(char::is_numeric)
            && terms.clone().nth(1).is_some()
            && terms.all(is_term)
    })
}

/// The error for a header such as `id,board,par` that heads no table of levels.
pub(crate) fn table_of_boards(title: &Title) -> Option<Error> {
    let is_board = |label: &str| is_own_key(label.trim_matches([' ', '"']));
    let text = title.text();
    let is_row = |label: &str| is_among(&label.replace([' ', '_', '"'], ""), "row1 row2");
    if text.split(DELIMITERS).filter(|label| is_row(label)).count() == 2 {
        let remedy = "join them in a column 'board', as in 110/100/001";
        return Some(Error::invalid(
            "the rows of these boards stand in columns of their own",
            remedy,
        ));
    }
    (text.contains(DELIMITERS) && text.split(DELIMITERS).any(is_board)).then(|| {
        Error::invalid(
            "the first row under this header has no board with rows",
            "write each board in one field, as in 110/100/001, or give their size",
        )
        .suggest(Suggestion::Choose(Setting::Size))
    })
}

/// `2x3:110/001`.
fn is_sized_board(text: &str, alphabet: &Alphabet) -> bool {
    text.split_once([':', ' ']).is_some_and(|(size, rows)| {
        let cells = alphabet.cells_in(&rows.replace(['/', '|'], " "));
        size.contains('x')
            && size
                .parse()
                .is_ok_and(|size: Size| cells == Some(size.cells()))
    })
}

/// `b = "110\n001"`.
fn has_escaped_rows(text: &str, alphabet: &Alphabet) -> bool {
    let mut rows = strings_in(text)
        .next()
        .unwrap_or(text)
        .split_terminator("\\n");
    rows.clone().nth(1).is_some() && rows.all(|row| alphabet.cells_in(row) > Some(1))
}

/// The side of the square in `levels[3] = '110100001';`.
fn flat_side(text: &str, alphabet: &Alphabet) -> Option<usize> {
    let cells = alphabet.cells_in(strings_in(text.split_once('=')?.1).next()?)?;
    Some(cells.isqrt()).filter(|&side| side > 2 && side * side == cells)
}

/// `110 => 001`.
fn has_arrow_between_rows(text: &str, alphabet: &Alphabet) -> bool {
    [">>", "=>", "==>", "⇒", "->", "-->", "→"]
        .into_iter()
        .any(|arrow| {
            text.split_once(arrow).is_some_and(|(left, right)| {
                let cells = alphabet.cells_in(left);
                cells > Some(2) && cells == alphabet.cells_in(right)
            })
        })
}

/// `110 // top`.
fn is_remarked_row(text: &str, alphabet: &Alphabet) -> bool {
    [" // ", " # ", " <- ", " -> "].into_iter().any(|mark| {
        text.split_once(mark).is_some_and(|(row, remark)| {
            alphabet.cells_in(&row.replace('/', " ")) > Some(2)
                && has_foreign_letters(remark, alphabet)
        })
    })
}

/// `b = [1, 0, 1]`, or rows as bit masks: `b = [6, 4, 1]`.
fn is_numbers(text: &str) -> bool {
    let list = text
        .split_once('=')
        .filter(|(variable, _)| variable.trim().len() == 1)
        .map(|(_, list)| list.trim_matches([' ', ';']));
    list.and_then(|list| list.strip_prefix('[')?.strip_suffix(']'))
        .is_some_and(|items| {
            items
                .chars()
                .all(|c| c.is_ascii_digit() || " ,;".contains(c))
        })
}

/// `- "board": "110/001"`.
fn has_quoted_key(line: &Line) -> bool {
    (item(line).split_once(": ")).is_some_and(|(key, _)| unquoted(key) != key)
}
