//! Settings after a board. They hold for the boards below them, and that is not what one means who
//! writes them directly under a board, or at the end.
//!
//! ```text
//! 110                            110
//! 001                            001
//! rule: king    gets a note
//!                                rule: king    is refused
//! 011
//! ```

use super::heading::without_board;
use super::keywords::{par, setting};
use super::record::Records;
use crate::error::Result;
use crate::notation::notes::Ambiguity;
use crate::notation::text::{Line, Source};

/// Lines after a board that are looked at.
const LOOKAHEAD: usize = 100;

/// Looks at the settings that are at hand after a board, before it is answered without them.
pub(super) fn check_after_board(records: &Records, source: &mut Source<'_>) -> Result<()> {
    let is_mid_paragraph = source.is_mid_paragraph();
    let (settings, next) = source.peek(|source| settings_and_next(records, source));
    let Some((first, is_attached)) = settings else {
        return Ok(());
    };
    let Some((next, is_apart)) = next else {
        return Err(without_board(&first));
    };
    let is_title = next.text.starts_with(char::is_uppercase)
        && next.text.contains(char::is_lowercase)
        && !next.text.contains([':', '[']);
    if is_mid_paragraph && is_attached && (is_apart || is_title || next.text.starts_with("----")) {
        let message = "this line is for the boards below it; for the one above, move it up";
        source
            .notes
            .add(Ambiguity::LateSetting, || first.start(), message);
    }
    Ok(())
}

type Flagged = Option<(Line, bool)>;

/// The first setting, with whether no blank line is before it. Then the first line that is no
/// setting, with whether a blank line is before it.
fn settings_and_next(records: &Records, source: &mut Source<'_>) -> (Flagged, Flagged) {
    let mut first = None;
    let mut has_gap = false;
    for _ in 0..LOOKAHEAD {
        if first.is_none() && !source.is_ready() {
            break;
        }
        match source.ahead() {
            None => return (first, None),
            Some(line) if line.is_blank() => has_gap = true,
            Some(line) if records.is_taken(&line) => {}
            Some(line) if setting(&line).is_some() || par(&line).is_some() => {
                first.get_or_insert((line, !has_gap));
                has_gap = false;
            }
            Some(line) => return (first, Some((line, has_gap))),
        }
    }
    (None, None)
}
