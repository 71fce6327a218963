//! Comments between boards that could pass for rows. One that is a line of words is a title.
//!
//! ```text
//! /*                     #                   // 110      read as rows, with a note
//! old = [[1, 0]];        # Level 1           // 001
//! */                     #
//! ```

use super::heading::Heading;
use super::title::is_worded;
use crate::error::{Error, Result};
use crate::notation::cells::{Alphabet, Dialect};
use crate::notation::notes::Ambiguity;
use crate::notation::text::{Line, Source};

/// How C, Mathematica, MATLAB, Julia, Haskell and HTML open and close a comment.
const BLOCKS: [[&str; 2]; 8] = [
    ["/*", "*/"],
    ["#if 0", "#endif"],
    ["#if false", "#endif"],
    ["(*", "*)"],
    ["%{", "%}"],
    ["#=", "=#"],
    ["{- ", "-}"],
    ["<!--", "-->"],
];

/// Lines of a bare `#` that may stand in turn within a comment.
const MOST_MARKS: usize = 4;

/// In lines. A longer block comment is more likely a licence.
const LONGEST_REMARK: usize = 12;

/// Passes the comment that this line starts, and says whether it starts one. The words of a block
/// comment become remarks of the heading.
pub(super) fn skip(
    line: &Line,
    heading: &mut Heading,
    dialect: &Dialect,
    source: &mut Source<'_>,
) -> Result<bool> {
    let alphabet = &dialect.alphabet;
    let text = line.trimmed();
    if text == "#" {
        return Ok(is_bare_mark(
            line,
            heading.ends_in_comment(),
            dialect,
            source,
        ));
    }
    let has_mark = ["//", "# ", "-- ", "; ", ";; ", "' ", "! ", "REM "]
        .iter()
        .any(|mark| text.starts_with(mark))
        || text.starts_with('%') && !text.starts_with("%{");
    if text.starts_with(";; [[")
        || text.starts_with("; [[")
        || has_mark
            && text.split_once('=').is_some_and(|(_, value)| {
                value.contains("[[")
                    || value.contains("{{")
                    || value.contains(';') && value.contains('[')
            })
    {
        return Ok(true);
    }
    let cells = |text: &str| {
        text.split(['/', '|'])
            .map(|row| alphabet.cells_in(row))
            .sum::<Option<usize>>()
    };
    if text.starts_with("//") && !alphabet.claims('/') && cells(text) > Some(0) {
        let message = "this comment was read as a board; remove it if it is none";
        source
            .notes
            .add(Ambiguity::Comment, || line.start(), message);
    }
    let Some((open, close)) =
        marks(text).filter(|(open, _)| !open.contains(|c| alphabet.claims(c)))
    else {
        return Ok(false);
    };
    // `/*.*/...` is a board, `(* . *)` a row, and `%{board: …}` a map in Elixir.
    let rest = &text[open.len()..];
    let is_cells =
        rest.contains(['/', ')', '}']) && !rest.contains(['[', '{']) && cells(text).is_some();
    if is_cells || ["%{", "#="].contains(&open) && !rest.is_empty() {
        return Ok(false);
    }
    if let Some((inside, after)) = rest.split_once(&close) {
        if inside.contains("{{") && !after.is_empty() && open == "(*" {
            return Err(text_after_comment().at(line.place_of(after)));
        }
        return Ok(text.ends_with(&close) && rest.contains(['[', '{']));
    }
    if open.starts_with("#if ") {
        return skip_branch(line, source).map(|()| true);
    }
    for remark in remarks(&skip_block(line, &close, source)?, alphabet) {
        heading.add_remark(&remark, alphabet, &mut source.notes);
    }
    Ok(true)
}

/// Whether a line that is just `#` belongs to a comment.
fn is_bare_mark(
    line: &Line,
    is_under_comment: bool,
    dialect: &Dialect,
    source: &mut Source<'_>,
) -> bool {
    let alphabet = &dialect.alphabet;
    let is_words =
        |next: &Line| next.trimmed().starts_with("# ") && alphabet.cells_in(&next.text).is_none();
    let after_marks = |source: &mut Source<'_>| {
        let mut lines = std::iter::from_fn(|| source.ahead()).take(MOST_MARKS);
        lines.find(|next| !is_under_comment || next.trimmed() != "#")
    };
    source.peek(after_marks).is_some_and(|next| {
        // Where `1` is lit it is no lamp, but for the tip of a triangle.
        let is_row = alphabet.cells_in(&next.text) > Some(1)
            && next.text.contains('1')
            && !alphabet.claims('#')
            && !dialect.is_hexagonal;
        is_words(&next)
            || is_under_comment && (next.is_blank() || is_row) && next.number == line.number + 1
    })
}

/// Those that open and close the block comment at the start of a text. Lua's are `--[[` and `]]`,
/// with any number of `=` between the brackets.
pub(crate) fn marks(text: &str) -> Option<(&str, String)> {
    if let Some(rest) = text.strip_prefix("--[") {
        let (level, _) = rest
            .split_once('[')
            .filter(|(level, _)| level.bytes().all(|c| c == b'='))?;
        return Some((&text[.."--[[".len() + level.len()], format!("]{level}]")));
    }
    let [open, close] = BLOCKS
        .into_iter()
        .find(|[open, _]| text.starts_with(open))?;
    Some((open, close.into()))
}

fn text_after_comment() -> Error {
    Error::invalid("text follows the end of a comment", "start a line with it")
}

/// Gives its first lines, one more than a [remark](remarks) may have.
fn skip_block(first: &Line, close: &str, source: &mut Source<'_>) -> Result<Vec<Line>> {
    let mut lines = vec![first.clone()];
    while let Some(line) = source.next()? {
        let rest = line.trimmed().split_once(close).map(|(_, rest)| rest);
        if let Some(rest) = rest.filter(|rest| !rest.is_empty()) {
            return Err(text_after_comment().at(line.place_of(rest)));
        }
        let is_last = rest.is_some();
        if lines.len() <= LONGEST_REMARK {
            lines.push(line);
        }
        if is_last {
            return Ok(lines);
        }
    }
    Err(never_closed(first, close))
}

/// The words in the lines of a block comment, unless it is long or holds an old level. Old code and
/// the tags of documentation are left out.
fn remarks(lines: &[Line], alphabet: &Alphabet) -> Vec<Line> {
    let inside = |line: &Line| {
        let words = line
            .trimmed()
            .trim_start_matches(|c| " \t/*(%{#=<!-".contains(c));
        line.only(
            words
                .trim_end_matches("*)")
                .trim_end_matches(|c| " \t/*%}>-".contains(c)),
        )
    };
    // Stars or dashes in turn are an ornament.
    let is_row = |line: &Line| {
        alphabet.cells_in(line.trimmed().trim_start_matches("* ")) > Some(1)
            && !line.text.contains("**")
            && !line.text.contains("--")
    };
    if lines.len() > LONGEST_REMARK || lines.iter().any(is_row) {
        return Vec::new();
    }
    let is_prose = |line: &Line| {
        is_worded(line)
            && !line.text.contains(['[', '{', '/', '@'])
            && !line.trimmed().ends_with(';')
    };
    lines.iter().map(inside).filter(is_prose).collect()
}

/// Up to its own `#else` or `#endif`.
fn skip_branch(first: &Line, source: &mut Source<'_>) -> Result<()> {
    let not_computed = |line: &Line| {
        Error::invalid("this condition is not computed", "keep one branch").at(line.start())
    };
    if first.text.contains("||") {
        return Err(not_computed(first));
    }
    let mut depth = 0;
    while let Some(line) = source.next()? {
        let rest = line.trimmed().strip_prefix('#').unwrap_or_default();
        match rest.trim_start().split(|c: char| !c.is_alphabetic()).next() {
            Some("else" | "endif") if depth == 0 => return Ok(()),
            Some("elif" | "elifdef" | "elifndef") if depth == 0 => return Err(not_computed(&line)),
            Some("if" | "ifdef" | "ifndef") => depth += 1,
            Some("endif") => depth -= 1,
            _ => {}
        }
    }
    Err(never_closed(first, "#endif"))
}

fn never_closed(first: &Line, close: &str) -> Error {
    Error::invalid(
        "this comment is never closed",
        format!("close it with {close}"),
    )
    .at(first.start())
}

/// Whether a line opens or closes Python's triple quotes, which may make a comment.
pub(super) fn has_odd_triple_quotes(line: &Line) -> bool {
    let has_quote = memchr::memchr2(b'"', b'\'', line.text.as_bytes()).is_some();
    has_quote && (line.text.matches("\"\"\"").count() + line.text.matches("'''").count()) % 2 == 1
}

/// `# -1`, as a program has after a call. Above rows it would be their title.
pub(super) fn is_result(line: &Line, alphabet: &Alphabet, source: &mut Source<'_>) -> bool {
    let number = line.trimmed().strip_prefix("# ");
    number.is_some_and(|number| number.parse::<i8>().is_ok())
        && source
            .peek_line()
            .is_none_or(|next| alphabet.cells_in(&next.text) <= Some(0))
}
