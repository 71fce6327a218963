//! What a line is in YAML.
//!
//! ```text
//! - name: One        an entry, which starts an item
//!   board: |         an entry whose value stands below it
//! ---                a marker, between documents
//! ```

use crate::error::Result;
use crate::notation::blocks::heading::keywords::{has_keyword, is_item};
use crate::notation::blocks::title::is_worded;
use crate::notation::cells::Alphabet;
use crate::notation::cells::marks::has_foreign_letters;
use crate::notation::text::{Line, Source, after_dash};
use crate::notation::vocabulary::{
    OWN_KEYS, is_among, is_own_key, names_board, names_level, names_settings,
};

/// Lines of a record that are looked at ahead.
pub(crate) const LOOKAHEAD: usize = 1000;

/// The columns of a line's text, with its item's dash and without.
pub(crate) fn indents(line: &Line) -> (usize, usize) {
    let text = line.text.trim_start_matches(' ');
    let start = line.text.len() - text.len();
    (
        start,
        line.text.len() - after_dash(text).unwrap_or(text).len(),
    )
}

/// The key and the value of `key: value`. A comment, an anchor or a tag alone is no value.
pub(crate) fn entry(line: &Line) -> Option<(&str, &str)> {
    let (key, value) = line.text[indents(line).1..].split_once(':')?;
    let is_key = key.chars().all(|c| c.is_alphanumeric() || c == '_');
    // Callers take the value's offset in the line, so even an empty one is a part of that.
    let value = value.trim();
    let end = if is_key && is_only_mark(key, value) {
        0
    } else {
        value.len()
    };
    is_key.then(|| (key, &value[..end]))
}

/// `# presses`, `&id001` or `!!seq`. Where the key may have cells or a name, a comment needs words.
fn is_only_mark(key: &str, value: &str) -> bool {
    let may_start_value = || {
        names_board(key)
            || names_level(key)
            || is_among(key, "goal stencil states name title id label")
    };
    let is_comment = |text: &str| {
        text.strip_prefix("# ")
            .is_some_and(|rest| starts_with_words(rest) || !may_start_value())
    };
    let (first, rest) = value.split_once(' ').unwrap_or((value, ""));
    let is_anchor = first.strip_prefix('&').is_some_and(|name| {
        name.starts_with(char::is_alphabetic)
            && name
                .chars()
                .all(|c| c.is_alphanumeric() || "_-".contains(c))
    });
    let is_mark = is_anchor || matches!(first, "!!seq" | "!!map");
    is_comment(value) || is_mark && (rest.is_empty() || is_comment(rest.trim_start()))
}

fn starts_with_words(comment: &str) -> bool {
    let mut words = comment.split(' ').take(2);
    comment.starts_with(char::is_alphanumeric)
        && words.any(|word| has_foreign_letters(word, &Alphabet::Usual))
}

/// Whether a value only says that the real one stands below it.
pub(crate) fn opens_block(value: &str) -> bool {
    matches!(
        value,
        "" | "|" | "|-" | "|+" | ">" | ">-" | "!!python/tuple"
    )
}

/// A value or an item without the comment after it. That has words, unless a quote or a bracket
/// ends the value, since a `#` may also be a cell.
pub(crate) fn without_comment(text: &str) -> &str {
    let is_comment = |&(at, _): &(usize, &str)| {
        let (value, comment) = (text[..at].trim_end(), &text[at..]);
        match value.chars().next() {
            Some(quote @ ('"' | '\'')) => value.len() > 1 && value.ends_with(quote),
            Some('[') => value.ends_with(']'),
            _ => comment.strip_prefix(" # ").is_some_and(starts_with_words),
        }
    };
    let comment = text.match_indices(" #").find(is_comment);
    comment.map_or(text, |(at, _)| text[..at].trim_end())
}

/// An item whose dash has a line of its own, as its first key with the dash before it. Any other
/// line stays as it is.
pub(crate) fn joined_item(line: Line, source: &mut Source<'_>) -> Result<Line> {
    let dash = indents(&line).0;
    // A key of one letter may be a cell: `x: 1`.
    let is_first_key = |next: &Line| {
        let (start, own) = indents(next);
        start == own
            && start >= dash + "- ".len()
            && entry(next).is_some_and(|(key, _)| key.len() > 1)
    };
    let is_bare =
        line.trimmed() == "-" && source.peek_line().is_some_and(|next| is_first_key(&next));
    if !is_bare {
        return Ok(line);
    }
    let mut key = source.next()?.expect("it has been seen");
    key.text.replace_range(dash..=dash, "-");
    Ok(key)
}

/// The `---` between documents, perhaps with a comment, a tag or an anchor.
pub(crate) fn is_marker(line: &Line) -> bool {
    let is_aside = |rest: &str| {
        let is_comment = rest.starts_with('#') && Alphabet::Usual.cells_in(rest).is_none();
        let is_mark = rest.starts_with(['!', '&']) && rest.contains(char::is_alphabetic);
        is_comment || is_mark && !rest.contains([' ', '[', '{'])
    };
    let rest = line.text.strip_prefix("--- ").map(str::trim_start);
    line.text == "---" || rest.is_some_and(is_aside) || marks_mapping(line)
}

/// `--- {board: 110/001}`.
pub(crate) fn marks_mapping(line: &Line) -> bool {
    line.text.starts_with("--- {") && line.text.contains(": ")
}

/// Whether a line that has just been taken is the `...` after a document, and no row.
pub(crate) fn ends_document(line: &Line, source: &mut Source<'_>) -> bool {
    line.text == "..."
        && source
            .peek(|source| source.next_filled().ok().flatten())
            .is_none_or(|next| is_marker(&next))
}

/// YAML lets a comment stand in any column.
pub(crate) fn is_comment(line: &Line, alphabet: &Alphabet) -> bool {
    line.trimmed().starts_with('#') && is_worded(line) && alphabet.cells_in(&line.text).is_none()
}

/// Whether a line that starts with `#` is no comment, but a row like the one above it, with a
/// remark: `##.  # bottom`.
pub(crate) fn is_remarked_row(above: &str, line: &str, alphabet: &Alphabet) -> bool {
    let (indent, rest) = line.split_at(line.len() - line.trim_start().len());
    let Some(width) = alphabet.cells_in(above).filter(|&width| width > 2) else {
        return false;
    };
    let length = above.trim().len();
    let is_cut = |after: &str| after.starts_with(' ') && after.trim_start().starts_with(['#', ';']);
    !indent.is_empty()
        && above
            .strip_prefix(indent)
            .is_some_and(|row| !row.starts_with(' '))
        && (rest.split_at_checked(length))
            .is_some_and(|(row, after)| alphabet.cells_in(row) == Some(width) && is_cut(after))
}

/// Whether a line starts a document, or a list's item with keys. What stands above it is not that
/// record's own.
pub(crate) fn starts_record(line: &Line) -> bool {
    is_marker(line) || is_item(line) && entry(line).is_some()
}

pub(crate) fn is_board_key(key: &str) -> bool {
    OWN_KEYS.contains(&key)
}

pub(crate) fn holds_board(line: &Line) -> bool {
    // At the margin, `Board:` is a title.
    let is_key = |key: &str| is_board_key(key) || is_own_key(key) && line.text.starts_with("  ");
    let is_board = |(key, value): (&str, &str)| is_key(key) || value.starts_with("[[");
    entry(line).is_some_and(is_board) && !has_keyword(line)
}

pub(crate) fn opens_options(line: &Line) -> bool {
    entry(line).is_some_and(|(key, value)| value.is_empty() && names_settings(key))
}

/// Whether the next lines are rows of three with `-` for dark, so that a `---` above them is their
/// top row and ends no document. It is for use within a peek.
pub(crate) fn has_dashed_rows(source: &mut Source<'_>, alphabet: &Alphabet) -> bool {
    let lines = std::iter::from_fn(|| source.ahead()).take(LOOKAHEAD);
    let mut rows = lines.take_while(|line| alphabet.cells_in(&line.text) == Some(3));
    let first_dark = rows.find(|row| row.text != "---" && row.text.contains(['0', '.', '-']));
    first_dark.is_some_and(|row| row.text.contains('-'))
}

/// Passes the item with a board that a `#` before each line has made a comment, and says whether
/// this line starts one.
pub(crate) fn skip_old_item(line: &Line, source: &mut Source<'_>) -> bool {
    let uncommented = |line: &Line| Some(Line::of(line.text.trim_start().strip_prefix('#')?));
    let Some(first) = uncommented(line).filter(|first| is_item(first) && starts_record(first))
    else {
        return false;
    };
    let lines: Vec<Line> = source.peek(|source| {
        let lines = std::iter::from_fn(|| uncommented(&source.ahead()?)).take(LOOKAHEAD);
        (lines.take_while(|line| indents(line).0 > indents(&first).0)).collect()
    });
    let has_board = |line: &Line| entry(line).is_some_and(|(key, _)| names_board(key));
    let is_level = lines.iter().chain([&first]).any(has_board);
    is_level && lines.iter().all(|_| source.next().is_ok())
}
