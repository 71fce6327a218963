//! Comments as C writes them. What they hold is passed over, even if it is a board.

use crate::error::{Error, Result};
use crate::notation::cells::Alphabet;
use crate::notation::text::{Line, Source};

/// Passes the comment that this line starts, and says whether it starts one. A line of words after
/// `//` is left, to be a name.
pub(super) fn skip(line: &Line, alphabet: &Alphabet, source: &mut Source<'_>) -> Result<bool> {
    let text = line.trimmed();
    if alphabet.claims('/') {
        return Ok(false);
    }
    if let Some(rest) = text.strip_prefix("//") {
        let cells = |row| alphabet.cells_in(row);
        return Ok(rest.split('/').all(|row| cells(row).is_some()));
    }
    // `/*.*/...` is a board.
    if !text.starts_with("/*") || text[2..].contains('/') && !text.contains("://") {
        return Ok(false);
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
