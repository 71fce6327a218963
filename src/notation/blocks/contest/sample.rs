//! What a contest's sample has around its boards.
//!
//! ```text
//! Sample Input       Sample Output      Input: mat = [[0,0],[0,1]]
//! 1                  3                  Output: 3
//! 110                -1
//! ```

use crate::error::Result;
use crate::notation::blocks::title::{Title, is_worded};
use crate::notation::cells::{Alphabet, Cell, Dialect};
use crate::notation::text::{Line, Source};
use crate::notation::vocabulary::{has_word, is_among, names_output};
use crate::puzzle::Size;

/// Lines under `Output` that are looked at.
const MOST_LINES: usize = 1000;

/// The `1` above a row of three cells or more, if `Sample Input` stands above it or that row has
/// another symbol for lit. Two cells may be a size.
pub(crate) fn is_one_case(
    line: &Line,
    titles: &[Title],
    dialect: &Dialect,
    source: &mut Source<'_>,
) -> bool {
    let says_input =
        |title: &Title| has_word(title.text(), "input") || title.text().contains("输入");
    let is_other_lit = |c| c != '1' && dialect.alphabet.symbol(c) == Some(Cell::Lamp(1));
    let is_case = |row: Line| {
        dialect.alphabet.cells_in(&row.text) > Some(2)
            && (titles.last().is_some_and(says_input) || row.text.contains(is_other_lit))
    };
    line.trimmed() == "1" && !dialect.is_hexagonal && source.peek_line().is_some_and(is_case)
}

/// A count of presses, or what a contest prints for none. A longer number may be a row.
fn is_answer(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b'0'..=b'9'] | [b'1'..=b'9', b'0'..=b'9'] | b"-1"
    ) || word.eq_ignore_ascii_case("impossible")
}

/// Whether a text starts as `Output: 3` or `**Output 1:** 3 (the centre)` does.
pub(crate) fn states_answer(text: &str) -> bool {
    let Some((label, value)) = text.split_once([':', '：']) else {
        return false;
    };
    let mut words = Line::words(value.trim_start_matches('*'));
    let is_remark = |word: &str| {
        word.trim_start_matches('(')
            .starts_with(char::is_alphabetic)
    };
    names_output(label)
        && (words.next()).is_some_and(|word| is_answer(word.trim_matches('`')))
        && words.next().is_none_or(is_remark)
}

/// Whether a text is just `Answer: 6`, or a game's `Moves: 0`. Other moves may head a level.
pub(crate) fn states_count(text: &str) -> bool {
    text.split_once(": ").is_some_and(|(label, count)| {
        let is_label = is_among(label, "answer") || label.eq_ignore_ascii_case("expected output");
        is_label && is_answer(count) || is_among(label, "moves") && count == "0"
    })
}

/// The first line of a sample's words on its answer.
pub(crate) fn is_explanation(text: &str) -> bool {
    let label = text.split(':').next().unwrap_or(text);
    is_among(
        label.trim_matches(['*', '#', ' ']),
        "explanation note hint source",
    )
}

/// If a heading `has_answers` or starts with one, its titles after them and their explanation.
pub(crate) fn after_answers(titles: &[Title], has_answers: bool) -> Option<&[Title]> {
    let rest = match titles {
        [first, rest @ ..] if states_answer(first.text()) => rest,
        _ => has_answers.then_some(titles)?,
    };
    let Some(label) = rest.first().filter(|first| is_explanation(first.text())) else {
        return Some(rest);
    };
    // It is one paragraph, which may stand apart from a label of one word.
    let start = usize::from(label.fields().count() == 1 && rest.len() > 1);
    let goes_on = |above: &Title, title: &Title| {
        let is_numbered = title.fields().count() == 2 && title.text().contains(char::is_numeric);
        above.line.number + 1 == title.line.number && !is_numbered
    };
    let paragraph = rest[start..].chunk_by(goes_on).next();
    Some(&rest[start + paragraph.map_or(0, <[_]>::len)..])
}

/// Whether some answers may as well be a board: rows of two, or a board of the last size.
fn may_be_board(answers: &[Line], last: Size, alphabet: &Alphabet) -> bool {
    let have_width = |width| {
        let is_row =
            |line: &Line| line.trimmed() != "-1" && alphabet.cells_in(&line.text) == Some(width);
        answers.iter().all(is_row)
    };
    answers.len() > 1 && have_width(2) || answers.len() == last.rows && have_width(last.cols)
}

/// Passes the answers under a line such as `Sample Output`, after a grid of this size, and says
/// whether it has any.
pub(crate) fn skip_answers(
    line: &Line,
    last: Size,
    dialect: &Dialect,
    source: &mut Source<'_>,
) -> Result<bool> {
    let has_other_rows = dialect.is_hexagonal || dialect.has_vectors;
    if has_other_rows || dialect.is_interactive || !names_output(line.trimmed()) {
        return Ok(false);
    }
    let answers = source.peek(|source| answers_ahead(source, &dialect.alphabet));
    let Some(end) = answers
        .last()
        .filter(|_| !may_be_board(&answers, last, &dialect.alphabet))
    else {
        return Ok(false);
    };
    while source.next()?.is_some_and(|line| line.number < end.number) {}
    Ok(true)
}

/// `1 3`, as a contest lists them under their count.
fn is_press(line: &Line) -> bool {
    let is_place = |word: &str| word.parse::<u8>().is_ok();
    (line.trimmed().split_once(' ')).is_some_and(|(row, col)| is_place(row) && is_place(col))
}

/// `4 5 8 9`, which is no row.
fn is_list_of_buttons(line: &Line, alphabet: &Alphabet) -> bool {
    let mut words = line.text.split_whitespace();
    words.clone().count() > 2
        && words.all(|word| word != "0" && is_answer(word))
        && alphabet.cells_in(&line.text).is_none()
}

/// A judge's page may have a button `Copy` above them.
fn answers_ahead(source: &mut Source<'_>, alphabet: &Alphabet) -> Vec<Line> {
    let lines = std::iter::from_fn(|| source.ahead()).take(MOST_LINES);
    let mut answers = Vec::new();
    for line in lines.skip_while(|line| line.is_blank() || line.trimmed() == "Copy") {
        if is_answer(line.trimmed())
            || is_list_of_buttons(&line, alphabet)
            || is_press(&line) && !answers.is_empty()
        {
            answers.push(line);
        } else if line.is_blank() || is_worded(&line) {
            break;
        } else {
            // Above a row, a number is its size or another row.
            return Vec::new();
        }
    }
    // Presses are as many as their count. Other pairs may be a size.
    let presses = answers.iter().filter(|line| is_press(line)).count();
    if presses > 0 && answers[0].trimmed().parse() != Ok(presses) {
        answers.clear();
    }
    answers
}
