//! Lines that end elsewhere than the reader expects. They are joined or cut, and then read as usual.
//!
//! ```text
//! graph G      graph G {          b = """110      b = """
//! {                               001"""                 110
//!                                                 001"""
//! ```

use super::comment::has_odd_triple_quotes;
use super::title::is_worded;
use super::yaml::entry::marks_mapping;
use crate::error::Result;
use crate::notation::cells::Alphabet;
use crate::notation::text::{Line, Source};
use crate::notation::wiring::opens_graph;

/// Lines after `graph` that are looked at.
const LOOKAHEAD: usize = 4;

/// The line as it should end. What is cut from it comes next.
pub(super) fn reflow(mut line: Line, alphabet: &Alphabet, source: &mut Source<'_>) -> Result<Line> {
    if line.text.contains("graph")
        && opens_graph(&format!("{} {{", line.trimmed()))
        && source.peek(is_brace_next)
    {
        source.next_filled()?;
        line.text += " {";
    } else if marks_mapping(&line) {
        source.put_back(line.only(&line.text["--- ".len()..]));
        line.text.truncate("---".len());
    } else if let Some(start) = first_row(&line, alphabet)
        && source.peek_line().is_some_and(|next| {
            next.trimmed().starts_with(['"', '\'']) || may_be_row(&next.text, alphabet)
        })
    {
        source.put_back(line.only(&line.text[start..]));
        line.text.truncate(start);
    }
    Ok(line)
}

/// Whether a lone brace comes next, and opens no literal. It is for use within a peek.
fn is_brace_next(source: &mut Source<'_>) -> bool {
    let mut lines = std::iter::from_fn(|| source.ahead())
        .take(LOOKAHEAD)
        .filter(|line| !line.is_blank());
    let is_literal = |line: &Line| {
        let start = line.trimmed().split(['-', '=']).next().unwrap_or_default();
        start.starts_with(['{', '[']) || start.contains(':')
    };
    let [brace, first] = [lines.next(), lines.next()];
    brace.is_some_and(|line| line.trimmed() == "{") && first.is_some_and(|line| !is_literal(&line))
}

/// Where a row starts, after the quotes that open a variable's string.
pub(super) fn first_row(line: &Line, alphabet: &Alphabet) -> Option<usize> {
    if !has_odd_triple_quotes(line) {
        return None;
    }
    let value = line.text.split_once('=')?.1.trim_start();
    let row = (value.strip_prefix("\"\"\"")).or_else(|| value.strip_prefix("'''"))?;
    may_be_row(row, alphabet).then_some(line.text.len() - row.len())
}

/// With a slip too, or with closing quotes.
fn may_be_row(text: &str, alphabet: &Alphabet) -> bool {
    let row = text.trim().trim_end_matches(['"', '\'']);
    // Python's `\` only says that the string starts on the next line.
    !matches!(row, "" | "\\") && (!is_worded(&Line::of(row)) || alphabet.cells_in(row).is_some())
}
