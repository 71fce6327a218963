//! A line of words directly under a board. It ends the board if it clearly starts something else.
//! Otherwise it is one more row, with a slip.
//!
//! ```text
//! Level 1                    110
//! 110                        001
//! Level 2    ends it         1l0    is refused
//! ```

use std::ops::Range;

use super::contest::sample;
use super::heading::{Heading, keywords};
use super::reflow;
use super::title::damaged_row::Rows;
use super::title::{Title, is_hash_number, message};
use crate::error::Result;
use crate::notation::cells::Dialect;
use crate::notation::text::{Line, Source};
use crate::notation::vocabulary::names_output;
use crate::notation::{flip, literal, wiring};

/// For the next line, of which this part is no cell. It stays the next.
pub(super) fn check(
    stray: Range<usize>,
    rows: &Rows<'_>,
    heading: &Heading,
    dialect: &Dialect,
    source: &mut Source<'_>,
) -> Result<()> {
    let line = source.next()?.expect("it was put back");
    let title = Title { line, stray };
    if starts_other_notation(&title, dialect)
        || sample::states_count(title.text()) && source.is_at_gap()
        || is_next_title(&title, rows, heading, source)
        || closes_message(&title, rows, dialect, source)
    {
        source.put_back(title.line);
        return Ok(());
    }
    let may_be_name = title.has_word() && !title.is_damaged_row(rows);
    Err(title.refusal(rows.alphabet, source, may_be_name))
}

fn starts_other_notation(title: &Title, dialect: &Dialect) -> bool {
    let line = &title.line;
    keywords::has_keyword(line)
        || title.is_variable() && title.text().ends_with(['"', '\''])
        || reflow::first_row(line, &dialect.alphabet).is_some()
        || names_output(title.text())
        || sample::states_answer(title.text())
        || dialect.has_vectors && (wiring::is_board(line) || line.text.starts_with("b = "))
        || flip::holds_id(&line.text)
        || literal::start(line, &dialect.alphabet).is_some() && line.text.contains(['=', ':'])
}

/// Only where boards have names may the next name stand in for the blank line. A last comment may
/// follow any board.
fn is_next_title(
    title: &Title,
    rows: &Rows<'_>,
    heading: &Heading,
    source: &mut Source<'_>,
) -> bool {
    let is_next_size =
        title.size().is_some() && heading.titles().last().and_then(Title::size).is_some();
    let is_number = |title: &Title| is_hash_number(title.text());
    let is_next_number = is_number(title) && heading.titles().last().is_some_and(is_number);
    (title.has_word()
        || is_next_number
        || is_next_size
        || is_next_side(title, rows, heading, source))
        && !title.is_damaged_row(rows)
        && (heading.declared.is_named() || title.is_comment() && source.is_at_gap())
}

/// `Thanks!`, if nothing but a few lines of words follows.
fn closes_message(
    title: &Title,
    rows: &Rows<'_>,
    dialect: &Dialect,
    source: &mut Source<'_>,
) -> bool {
    title.is_message(dialect)
        && !dialect.is_interactive
        && !title.is_damaged_row(rows)
        && !title.may_hold_row(rows)
        && message::ends_with(|title| title.is_prose(rows.alphabet), source)
}

/// A contest may have the side of each square above it.
fn is_next_side(
    title: &Title,
    rows: &Rows<'_>,
    heading: &Heading,
    source: &mut Source<'_>,
) -> bool {
    let side = |title: &Title| title.text().parse::<usize>().ok();
    let Some(own) =
        side(title).filter(|_| heading.titles().last().and_then(side) == Some(rows.width))
    else {
        return false;
    };
    let is_row = |next: Line| rows.alphabet.cells_in(&next.text) == Some(own);
    own > 0 && source.peek(|source| (0..own).all(|_| source.ahead().is_some_and(is_row)))
}
