//! A number before a board on one line, which the size folds.
//!
//! ```text
//! 7. 110001011     is skipped      7,110,001,011     is skipped, with a note
//! ```

use super::labels::Fields;
use crate::notation::cells::{Dialect, SIZEABLE};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::Line;

/// More may be a board themselves.
const MOST_DIGITS: usize = 7;

/// Whether this line starts with such a number. One as wide as a group after it is a row.
pub(crate) fn has_number(line: &Line, dialect: &Dialect, notes: &mut Notes) -> bool {
    let alphabet = &dialect.alphabet;
    let fields = dialect.fold.and_then(|_| Fields::of(line, alphabet));
    let Some(([label, runs @ ..], is_bracketed)) =
        (fields.as_ref()).map(|fields| (&fields.texts[..], fields.is_first_marked))
    else {
        return false;
    };
    let digits = label.strip_suffix(['.', ':']).unwrap_or(label);
    // Among groups with dots, `11.` may be a row.
    let has_dotted_groups = runs.len() > 1 && runs.iter().any(|run| run.contains('.'));
    let is_marked = is_bracketed || digits != *label && !has_dotted_groups;
    let cells_of = |run: &&str| alphabet.cells_in(run).filter(|_| alphabet.is_run(run));
    let cells: Option<usize> = runs.iter().map(cells_of).sum();
    let is_number = digits.len() <= MOST_DIGITS
        && digits.parse::<u32>().is_ok()
        && (is_marked || runs.iter().all(|run| run.len() != label.len()))
        && cells.is_some_and(|cells| cells >= SIZEABLE && dialect.folds(cells));
    if is_number && !is_marked {
        let message = "the number before this board was skipped; \
                       if it is no lamps, write it as in '7. 110001011'";
        notes.add(Ambiguity::Numbering, || line.start(), message);
    }
    is_number
}
