//! Where a wiring's lines may stand. All that describes its puzzle comes above its first board, and
//! a name or a par above its own.
//!
//! ```text
//! a -> x            a -> x                     a -> x
//! lit: x            lit: x                     lit: x
//! goal: x    fine   b -> x    is refused       par: 1    gets a note
//! ```

use super::statement::{self, Statement, is_board, is_json};
use crate::error::{Error, Result};
use crate::limits;
use crate::notation::blocks::heading::keywords;
use crate::notation::blocks::note_late;
use crate::notation::blocks::title::message;
use crate::notation::cells::Dialect;
use crate::notation::text::{Line, Source};
use crate::notation::vocabulary::opening;

/// No later line of comment is searched for what it may have been meant to say.
const MOST_COMMENTS: usize = 1000;

pub(super) fn misplaced(line: &Line) -> Error {
    let remedy =
        "move what describes its puzzle above that board, and start another wiring with 'states:'";
    Error::invalid("only boards may follow a wiring's first board", remedy).at(line.start())
}

pub(super) fn is_board_next(source: &mut Source<'_>) -> bool {
    let mut lines = std::iter::from_fn(|| statement::next(source).ok().flatten());
    lines
        .find(|line| !keywords::has_keyword(line))
        .is_none_or(|line| is_board(&line))
}

fn is_message_next(dialect: &Dialect, source: &mut Source<'_>) -> bool {
    let line = statement::next(source).ok().flatten();
    line.is_some_and(|line| message::closes(&line, dialect, source))
}

/// Takes the lines up to the first board, and a goal after that if it is the only one.
pub(super) fn gather(
    lines: &mut Vec<Line>,
    comments: &mut Vec<Line>,
    source: &mut Source<'_>,
    dialect: &Dialect,
) -> Result<()> {
    let mut bytes = 0;
    let mut keep = |mut comment: Line| {
        if comments.len() < MOST_COMMENTS {
            comment.text = opening(&comment.text).into();
            comments.push(comment);
        }
    };
    while let Some(line) = statement::next_after(source, &mut keep)? {
        if is_json(&line) && !lines.is_empty() {
            source.put_back(line);
            return Ok(());
        }
        bytes += line.text.len() + size_of::<Line>();
        if bytes > limits::HELD_BYTES {
            let cause = format!(
                "this wiring is past the limit of {} bytes",
                limits::HELD_BYTES
            );
            return Err(Error::limit(cause, "use shorter names, or a game ID").at(line.start()));
        }
        let is_last = is_board(&line);
        lines.push(line);
        if is_last {
            break;
        }
    }
    if dialect.is_interactive {
        return Ok(());
    }
    let Some(line) = source.peek(statement::next_at_hand) else {
        // With no further board, the last comments are about this one.
        source.peek(|source| source.at_hand().take(MOST_COMMENTS).for_each(keep));
        return Ok(());
    };
    match Statement::of(&line) {
        _ if is_json(&line) => {}
        Statement::Goal(_) => {
            statement::next(source)?;
            let after = source.peek(|source| statement::next(source).ok().flatten());
            // Apart from this board and directly above the next wiring, it may be for either.
            let is_apart = lines
                .last()
                .is_some_and(|board| board.number + 1 < line.number);
            let starts_wiring = |next: &Line| {
                matches!(Statement::of(next), Statement::States(_))
                    && !(is_apart && next.number == line.number + 1)
            };
            if after.is_some_and(|next| !starts_wiring(&next)) {
                return Err(misplaced(&line));
            }
            lines.push(line);
        }
        Statement::Other(_) if source.peek(|source| is_message_next(dialect, source)) => {}
        // The first board must not be answered without this line.
        Statement::States(_) if source.peek(is_board_next) => return Err(misplaced(&line)),
        Statement::Lamps(_)
        | Statement::Broken(_)
        | Statement::Button(..)
        | Statement::Other(_) => {
            return Err(misplaced(&line));
        }
        _ => {}
    }
    Ok(())
}

/// Notes a par directly under this board, if that ends its paragraph.
pub(super) fn note_late_par(board: &Line, source: &mut Source<'_>) {
    let par = source.peek(|source| {
        let par = source.at_hand().next()?;
        let is_attached =
            matches!(Statement::of(&par), Statement::Par(_)) && par.number == board.number + 1;
        (is_attached && source.ahead().is_none_or(|next| next.is_blank())).then_some(par)
    });
    if let Some(par) = par {
        note_late(&par, &mut source.notes);
    }
}
