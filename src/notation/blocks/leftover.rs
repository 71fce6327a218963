//! The lines after the last board. Comments may stand there, and the rest of a program, of a
//! sample or of a message. Anything else was meant as a board, or for one.

use super::code;
use super::contest::sample;
use super::doubts::equation;
use super::heading::Heading;
use super::title::{Title, foreign, is_hash_number, message};
use crate::error::{Error, Result};
use crate::notation::cells::Dialect;
use crate::notation::cells::marks::has_even_rows;
use crate::notation::text::{Line, Source};
use crate::remedy::{Setting, Suggestion};

pub(crate) const NAME_ALONE: &str = "this line reads as a name, but no board follows";

/// What the lines after the last board may be the rest of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rest<'a> {
    /// With the variable of its last board.
    Script(Option<&'a str>),
    Message,
    /// There a line of words is the name of a level that was lost.
    Pack,
}

/// Checks a heading that no board follows.
pub(super) fn check(
    heading: &Heading,
    rest: Rest<'_>,
    dialect: &Dialect,
    source: &mut Source<'_>,
) -> Result<()> {
    let alphabet = &dialect.alphabet;
    let is_code = |title: &Title, variable| {
        title.has_word()
            || code::only_computes(&title.line, variable, dialect)
            || dialect.has_vectors && equation::is_solution(title.text())
    };
    let is_harmless = |title: &&Title| {
        title.is_comment()
            || sample::states_count(title.text())
            || matches!(rest, Rest::Script(variable) if is_code(title, variable))
    };
    let titles = heading.after_answers().unwrap_or(heading.titles());
    let title = titles.iter().find(|title| !is_harmless(title));
    // Under a setting, such a title is more likely a board in other symbols.
    let is_last = |line: &&Line| title.is_none_or(|title| title.line.number < line.number);
    if let Some(line) = heading.declared.last.as_ref().filter(is_last) {
        return Err(without_board(line));
    }
    let is_misread = |title: &Title| {
        title.starts_with_cells(alphabet)
            || has_even_rows(title.text())
            || foreign::refusal(title, alphabet).is_some()
    };
    let is_prose = |title: &Title| {
        title.is_prose(alphabet) && !is_misread(title) && !title.is_like_board(alphabet, usize::MAX)
    };
    match title {
        Some(title) if is_misread(title) => Err(title.refusal(alphabet, source, false)),
        Some(title)
            if title.text().starts_with('<')
                && titles.iter().any(|last| last.text().starts_with("</")) =>
        {
            Err(foreign::xml().at(title.line.start()))
        }
        Some(title)
            if rest == Rest::Message
                && title.is_message(dialect)
                && titles.iter().all(is_prose) =>
        {
            if let Some(line) = &heading.declared.last {
                return Err(without_board(line));
            }
            message::note_skipped(&title.line, &mut source.notes);
            Ok(())
        }
        Some(title) if title.has_word() && title.is_like_board(alphabet, usize::MAX) => {
            let remedy = "write its rows alone, or as a list such as [[1,0],[0,1]]";
            Err(
                Error::invalid("the cells in this line stand among other text", remedy)
                    .at(title.line.start()),
            )
        }
        Some(title)
            if (title.has_word() || is_hash_number(title.text()))
                && !title.line.trimmed().starts_with(['[', '{']) =>
        {
            let remedy = "put a board under it, or if it is a row, name its symbols";
            Err(Error::invalid(NAME_ALONE, remedy)
                .suggest(Suggestion::Choose(Setting::Lit))
                .suggest(Suggestion::Choose(Setting::States))
                .at(title.line.start()))
        }
        Some(title) => Err(title.refusal(alphabet, source, false)),
        None => Ok(()),
    }
}

pub(crate) fn without_board(line: &Line) -> Error {
    Error::invalid(
        "no board follows this line",
        "put it above the board that it is for",
    )
    .at(line.start())
}
