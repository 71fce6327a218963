//! Lines that start with one of our keywords: `name:`, `par:`, or a setting such as `rule:`.

use std::collections::HashSet;

use crate::notation::cells::Dialect;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::{DECLARABLE, goal};
use crate::notation::text::{Line, after_dash, after_keyword, offset_in, trim};
use crate::remedy::Setting;

/// A line's text without the dash of an item in a YAML list.
pub(crate) fn item(line: &Line) -> &str {
    let text = line.trimmed();
    after_dash(text).unwrap_or(text)
}

/// Whether a line has that dash.
pub(crate) fn is_item(line: &Line) -> bool {
    item(line) != line.trimmed()
}

/// The setting that a line gives, with its value.
pub(crate) fn setting(line: &Line) -> Option<(Setting, &str)> {
    // A spreadsheet pads its rows, and quotes a field that has a comma.
    let text = item(line).trim_end_matches([',', ';']);
    let text = match text.strip_prefix('"') {
        Some(quoted) => quoted.trim_start_matches('"').trim_end_matches('"'),
        None => text,
    };
    let value = |setting: Setting| Some((setting, after_keyword(text, setting.key())?));
    let (setting, value) = DECLARABLE.into_iter().find_map(value)?;
    let may_be_drawn = matches!(setting, Setting::Goal | Setting::Stencil | Setting::States);
    Some((
        setting,
        unquoted(trim(without_comment(value, may_be_drawn))),
    ))
}

/// A `#` between spaces starts a comment. Among the rows of a drawing it is a cell.
fn without_comment(value: &str, may_be_drawn: bool) -> &str {
    let comment = match value.rfind('/').filter(|_| may_be_drawn) {
        Some(slash) => comment_after_rows(value, slash + 1),
        None => value.find(" # ").filter(|_| !has_only_cells(value)),
    };
    &value[..comment.unwrap_or(value.len())]
}

/// A `#` after the last row is a comment if no space stands between cells. Among spaced cells it
/// is one only before two letters or more that are no cell of the rows above.
fn comment_after_rows(value: &str, last_row: usize) -> Option<usize> {
    let marks = value[last_row..].match_indices(" # ");
    let mut marks = marks.map(|(at, _)| last_row + at).peekable();
    if !trim(&value[..*marks.peek()?]).contains(' ') {
        return marks.next();
    }
    let cells: HashSet<&str> = words(&value[..last_row]).collect();
    let is_remark =
        |word: &str| word.matches(char::is_alphabetic).count() > 1 && !cells.contains(word);
    let at = marks.find(|&at| words(&value[at..]).nth(1).is_some_and(is_remark))?;
    let is_full = words(&value[last_row..at]).count() == words(value.split('/').next()?).count();
    is_full.then_some(at)
}

/// The cells of spaced rows, without any quotes around them.
fn words(rows: &str) -> impl Iterator<Item = &str> {
    rows.split([' ', ',', '/', '"', '\''])
        .filter(|word| !word.is_empty())
}

/// YAML may have any value in quotes, and must have `"no"` so.
pub(crate) fn unquoted(value: &str) -> &str {
    let within = |quote| {
        let text = value.strip_prefix(quote)?.strip_suffix(quote)?;
        (!text.contains(quote)).then_some(text)
    };
    ['"', '\''].into_iter().find_map(within).unwrap_or(value)
}

/// Whether a line gives a goal that would fit any puzzle, other than the usual one.
pub(crate) fn sets_uniform_goal(line: &Line, dialect: &Dialect) -> bool {
    matches!(setting(line), Some((Setting::Goal, text))
        if goal::uniform(text, dialect).is_some_and(|goal| goal.state() != Some(0)))
}

/// Keeps the lines whose setting none of the `later` ones gives again.
pub(crate) fn drop_replaced(lines: &mut Vec<Line>, later: &[Line]) {
    if lines.is_empty() {
        return;
    }
    let key = |line: &Line| setting(line).map(|(setting, _)| setting);
    for again in later.iter().filter_map(key) {
        lines.retain(|line| key(line) != Some(again));
    }
}

/// Whether each `#` in a value is a cell beyond doubt, and starts no comment: `#.#` or `# . #`.
pub(crate) fn has_only_cells(value: &str) -> bool {
    let words = || Line::words(value);
    let is_row = match words().count() {
        1 => trim(value).len() > 1,
        count => count > 2 && words().all(is_symbol),
    };
    is_row && words().all(|word| word.chars().all(|c| "#.-_".contains(c)))
}

fn is_symbol(word: &str) -> bool {
    word.chars().nth(1).is_none()
}

/// For the value of a goal or the like, as far as it was read. In `. o # @` and `#oo`, the comment
/// after it may be further cells.
pub(crate) fn note_cut(line: &Line, value: &str, notes: &mut Notes) {
    let comment = trim(&line.text[offset_in(&line.text, value) + value.len()..]);
    let Some(rest) = comment.strip_prefix('#') else {
        return;
    };
    let has_signs =
        trim(value).is_empty() || value.contains(|c: char| c.is_ascii_punctuation() && c != ',');
    let goes_on = !rest.starts_with(' ') || Line::words(rest).take(1).all(is_symbol);
    if has_signs && Line::words(value).all(is_symbol) && goes_on {
        let message = "this # started a comment; if it is a cell, use another symbol for it, \
                       or give the value as a flag";
        notes.add(Ambiguity::Comment, || line.place_of(comment), message);
    }
}

pub(crate) fn par(line: &Line) -> Option<usize> {
    let value = after_keyword(item(line), "par")?;
    let value = trim(without_comment(value, false)).trim_end_matches([',', ';']);
    unquoted(value).parse().ok()
}

/// Whether a line is `name:`, `par:` or a setting.
pub(crate) fn has_keyword(line: &Line) -> bool {
    let is = |keyword| after_keyword(item(line), keyword).is_some();
    is("name") || is("par") || setting(line).is_some()
}
