//! Comments between boards that could pass for rows. One that is a line of words is a title.
//!
//! ```text
//! /*                     #                   // 110      read as rows, with a note
//! old = [[1, 0]];        # Level 1           // 001
//! */                     #
//! ```

use crate::error::{Error, Result};
use crate::notation::cells::Alphabet;
use crate::notation::notes::Ambiguity;
use crate::notation::text::{Line, Source};

/// Passes the comment that this line starts, and says whether it starts one.
pub(super) fn skip(
    line: &Line,
    is_under_comment: bool,
    alphabet: &Alphabet,
    source: &mut Source<'_>,
) -> Result<bool> {
    let text = line.trimmed();
    if text == "#" {
        let is_words = |next: &Line| {
            next.trimmed().starts_with("# ") && alphabet.cells_in(&next.text).is_none()
        };
        let next = source.peek_line();
        return Ok(next.is_some_and(|next| is_words(&next) || is_under_comment && next.is_blank()));
    }
    let has_mark = ["//", "# ", "%"].iter().any(|mark| text.starts_with(mark));
    if has_mark
        && text.split_once('=').is_some_and(|(_, value)| {
            value.contains("[[")
                || value.contains("{{")
                || value.contains(';') && value.contains('[')
        })
    {
        return Ok(true);
    }
    if alphabet.claims('/') {
        return Ok(false);
    }
    let cells = |text: &str| {
        text.split('/')
            .map(|row| alphabet.cells_in(row))
            .sum::<Option<usize>>()
    };
    if text.starts_with("//") && cells(text) > Some(0) {
        let message = "this comment was read as a board; remove it if it is none";
        source
            .notes
            .add(Ambiguity::Comment, || line.start(), message);
    }
    // `/*.*/...` is a board.
    let is_board = |rest: &str| rest.contains('/') && !rest.contains('[') && cells(text).is_some();
    if text.strip_prefix("/*").is_none_or(is_board) {
        return Ok(false);
    }
    if text[2..].contains("*/") {
        return Ok(text.ends_with("*/") && text.contains('['));
    }
    while let Some(next) = source.next()? {
        match next.trimmed().split_once("*/") {
            Some((_, "")) => return Ok(true),
            Some((_, rest)) => {
                let error =
                    Error::invalid("text follows the end of a comment", "start a line with it");
                return Err(error.at(next.place_of(rest)));
            }
            None => {}
        }
    }
    Err(Error::invalid("this comment is never closed", "close it with */").at(line.start()))
}
