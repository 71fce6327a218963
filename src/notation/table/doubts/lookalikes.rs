//! Lines that are each a whole board, but together look like one block of text.
//!
//! ```text
//! 110 | 010     two boards of two rows, or two side by side
//! 001 | 111
//!
//! 110/001/      two boards, or one that was wrapped
//! 011/100
//! ```

use crate::notation::cells::{Dialect, Fold};
use crate::notation::notes::Ambiguity;
use crate::notation::table::Context;
use crate::notation::table::borders::{drawn, is_drawn};
use crate::notation::text::{Line, Source, fold};
use crate::puzzle::Size;
use crate::remedy::{Setting, Suggestion};

/// No larger square is looked for.
const LONGEST_SIDE: usize = 100;

/// For a line that was a whole board, of this size as it was written.
pub(crate) fn note(
    line: &Line,
    size: Size,
    dialect: &Dialect,
    context: &Context,
    source: &mut Source<'_>,
) {
    let last_size = context.last_size;
    if dialect.is_interactive || !source.is_ready() {
        return;
    }
    let width = size.cols;
    let is_first = last_size.is_none();
    let has_bar =
        |line: &Line| line.text.contains(" | ") || line.trimmed().starts_with(|c| fold(c) == '|');
    let next_row = |source: &mut Source<'_>| {
        let mut lines = std::iter::from_fn(|| source.ahead()).take(2);
        lines.find(|next| drawn(&next.text, &dialect.alphabet).is_none())
    };
    // As many lines as each part has cells make squares: three such as `110|010`.
    let has_parts = |line: &Line| line.text.contains('|');
    let parted_below = |source: &mut Source<'_>| {
        let lines = std::iter::from_fn(|| source.ahead()).take(width.min(LONGEST_SIDE));
        lines.take_while(has_parts).count()
    };
    if has_bar(line) && source.peek(next_row).is_some_and(|next| has_bar(&next))
        || is_first
            && size.rows < width
            && has_parts(line)
            && source.peek(parted_below) + 1 == width
    {
        let message = "each of these lines was read as a board, with | between its rows; \
                       put boards below each other, each lamp as one symbol, or write / between \
                       rows";
        source
            .notes
            .add(Ambiguity::SideBySide, || line.start(), message);
    }
    let has_groups = |line: &Line| {
        let mut after = line.text.split([']', ')', '⎤', '⎥', '⎦']).skip(1);
        after.any(|rest| rest.trim_start().starts_with(['[', '(', '⎡', '⎢', '⎣']))
            || line.text.contains("\" \"")
    };
    if is_first
        && dialect.fold.is_none()
        && (size.rows != width || width < 3)
        && has_groups(line)
        && source.peek(next_row).is_some_and(|next| has_groups(&next))
    {
        let message = "each of these lines was read as a board, with brackets or quotes around its \
                       rows; put boards below each other, each lamp as one symbol, \
                       or write / between rows";
        source
            .notes
            .add(Ambiguity::SideBySide, || line.start(), message);
    }
    let is_open = |line: &Line| line.trimmed().ends_with('/');
    if is_open(line)
        && source
            .peek_line()
            .is_some_and(|next| next.text.contains('/') && !is_open(&next))
    {
        let message = "this line was read as a whole board; \
                       write all of a board on one line, or a row on each";
        source
            .notes
            .add(Ambiguity::Wrapped, || line.start(), message);
    }
    let is_date = matches!(
        line.trimmed().as_bytes(),
        [b'0' | b'1', _, b'/', _, _] | [b'0' | b'1', _, b'/', _, _, b'/', _, _]
    );
    let is_row = |next: Line| {
        let alphabet = &dialect.alphabet;
        alphabet.cells_in(&next.text) > Some(1) && !is_drawn(next.trimmed(), alphabet)
    };
    if is_date && last_size != Some(size) && source.peek_line().is_some_and(is_row) {
        let message = "this line was read as a board; if it is a name, start it with 'name:'";
        source
            .notes
            .add(Ambiguity::TopRow, || line.start(), message);
    }
    let rows_below = |source: &mut Source<'_>| {
        let lines = std::iter::from_fn(|| source.ahead()).take(width);
        lines
            .take_while(|next| dialect.alphabet.cells_in(&next.text) == Some(width))
            .count()
    };
    // The size may have been meant for an earlier level alone.
    let is_later_level = dialect.fold.is_some() && last_size.is_some() && context.is_named;
    let may_be_rows = is_later_level
        || dialect.fold == Some(Fold::Square) && last_size.is_none_or(|last| last.cells() != width);
    let is_folded = size.cells() == width;
    if may_be_rows && is_folded && width <= LONGEST_SIDE && source.peek(rows_below) + 1 == width {
        let message = "each of these lines was folded into a board; \
                       for one board, leave out the size, or give its own";
        source.notes.suggest(
            Ambiguity::FlatBoard,
            || line.start(),
            message,
            [Suggestion::Unset(Setting::Size)],
        );
    }
}
