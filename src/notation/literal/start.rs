//! Whether a line starts a literal, and what stands before that.
//!
//! ```text
//! int grid[2][2] = {      a literal, after a variable          [1, 0, 1]         a row
//! solve([[1, 0],          a literal, in a call                 Level 1 (hard)    a title
//! ```

use crate::notation::blocks::title::plain_name::is_plain_name;
use crate::notation::cells::Alphabet;
use crate::notation::cells::marks::has_foreign_letters;
use crate::notation::text::{Line, strings_in, trim};
use crate::notation::vocabulary::{Role, names_board};

/// Where a literal starts in its line.
#[derive(Clone, Copy)]
pub(crate) struct Start {
    pub(super) offset: usize,
    /// Whether a program's words stand before it, as in `grid = `.
    pub(crate) is_statement: bool,
}

impl Start {
    /// The one that takes the literal.
    pub(crate) fn variable(self, line: &Line) -> Option<String> {
        variable(&line.text[..self.offset])
    }
}

/// Whether a line starts a literal. A single row in brackets is left to the plain rows, since the
/// next line may be another.
pub(crate) fn start(line: &Line, alphabet: &Alphabet) -> Option<Start> {
    let text = &line.text;
    memchr::memchr3(b'[', b'{', b'(', text.as_bytes())?;
    let is_open = |c| matches!(alphabet.punctuation(c), '[' | '{' | '(');
    let first = text.find(is_open)?;
    let before = trim(&text[..first]);
    let is_comment = ["#", "//", "%"].iter().any(|mark| before.starts_with(mark))
        && !before.starts_with("#define ");
    if is_comment
        || before.is_empty() && is_section(trim(text), alphabet)
        || text.contains("\\begin")
        || text.contains("\\end")
        || before.ends_with('\\')
    {
        return None;
    }
    // A type may have brackets of its own: `int grid[2][2] = {`.
    let label = || text.find("]:").map(|at| at + 1);
    let assignment = text.find('=').or_else(label).filter(|&at| {
        let left = &text[..at];
        let compares_board = text[at..].starts_with("==") && has_cells(left, alphabet);
        !before.is_empty()
            && !compares_board
            && text[at..].contains(is_open)
            && brackets(left, alphabet).0 == 0
            && !left
                .split("&'static")
                .any(|part| part.contains(['"', '\'']))
    });
    let is_inverted = ["1 - ", "1-", "~"]
        .iter()
        .any(|sign| before.starts_with(sign))
        && is_call(&text[..first]);
    let offset = assignment.map_or(if is_inverted { 0 } else { first }, |at| at + 1);
    let (open, deepest) = brackets(&text[offset..], alphabet);
    let is_statement = !matches!(before, "" | "-");
    let is_literal = if !is_statement {
        open > 0 || deepest > 1 || holds_rows(&text[offset..], alphabet)
    } else if assignment.is_some() {
        true
    } else if open > 0 {
        deepest > 1
            || is_level(&text[first..])
            || line.trimmed().ends_with(['[', '{', ','])
            || first + 1 == text.len() && is_call(&text[..first])
    } else if open == 0 {
        // `print(solve(b))` is no board of one lamp.
        let is_one_lamp = ["([[0]]", "([[1]]"]
            .iter()
            .any(|board| text.contains(board));
        is_one_lamp
            || has_cells(&text[offset..], alphabet)
                && (deepest > 1 || is_level(&text[first..]) || is_call(&text[..first]))
    } else {
        deepest > 1
    };
    is_literal.then_some(Start {
        offset,
        is_statement,
    })
}

/// TOML's `[[level]]`, `[Level 10]` or `[Level 9, 10 moves]`. Where the user names symbols, a bare
/// word may be a row.
fn is_section(text: &str, alphabet: &Alphabet) -> bool {
    let inside = text.trim_matches(['[', ']']);
    if inside.contains(char::is_numeric) {
        let is_phrase = |part: &str| {
            has_foreign_letters(part, alphabet)
                && alphabet.cells_in(part).is_none()
                && part.chars().all(|c| c.is_alphanumeric() || c == ' ')
        };
        let has_phrases =
            inside.starts_with(char::is_uppercase) && inside.split(", ").all(is_phrase);
        return (is_plain_name(inside, alphabet) || has_phrases) && brackets(text, alphabet).0 == 0;
    }
    inside.len() > 1
        && inside.chars().all(char::is_alphabetic)
        && alphabet.cells_in(inside).is_none()
        && !matches!(alphabet, Alphabet::Chosen(_))
}

/// `{grid: '110/001'}`, but not `{time: 10}`.
fn is_level(text: &str) -> bool {
    let mut entries = text
        .split(['{', ','])
        .filter_map(|entry| entry.split_once(": "));
    text.starts_with('{') && entries.any(|(key, rows)| names_board(trim(key)) && rows.contains('/'))
}

/// Whether the text before a bracket is a function or a key, and no row's label as `Row 1:` is.
fn is_call(before: &str) -> bool {
    let label = trim(before).trim_end_matches([':', ' ']);
    (before.ends_with(char::is_alphabetic) || trim(before).ends_with([':', '-']))
        && !label.ends_with(|c: char| c.is_ascii_digit())
}

/// How many brackets a text leaves open, and the most that are open at once.
fn brackets(text: &str, alphabet: &Alphabet) -> (isize, isize) {
    let mut open = 0;
    let mut deepest = 0;
    for c in text.chars() {
        match alphabet.punctuation(c) {
            '[' | '{' | '(' => open += 1,
            ']' | '}' | ')' => open -= 1,
            _ => {}
        }
        deepest = deepest.max(open);
    }
    (open, deepest)
}

/// Whether a pair of brackets holds more than a row: `[1 0; 0 1]`, `["10", "01"]`, `{board: 1}`.
fn holds_rows(text: &str, alphabet: &Alphabet) -> bool {
    let inside = text
        .split(|c| matches!(alphabet.punctuation(c), ']' | '}' | ')'))
        .next()
        .unwrap_or(text);
    let has = |mark| inside.chars().any(|c| alphabet.punctuation(c) == mark);
    let has_groups = has(';')
        && inside
            .split(';')
            .any(|group| alphabet.words(group).nth(1).is_some());
    let has_runs = alphabet.words(inside).nth(1).is_some()
        && alphabet.words(inside).any(|word| alphabet.is_run(word));
    let has_long_strings = strings_in(inside).any(|string| {
        string.contains(['|', '\\'])
            || string.len() > 1 && string.trim().len() == 1
            || alphabet.cells_in(string) > Some(1)
    });
    has(':') || has('/') || inside.contains(";;") || has_groups || has_runs || has_long_strings
}

/// Whether a text has several cells, and so is more likely a board than words.
pub(super) fn has_cells(text: &str, alphabet: &Alphabet) -> bool {
    let words = alphabet.words(text).flat_map(|word| word.split('/'));
    words
        .filter_map(|word| alphabet.cells_in(word))
        .sum::<usize>()
        > 1
}

/// The name before `=` or `:`, without its type. A bold label counts if it says what its board is.
fn variable(before: &str) -> Option<String> {
    let bold = (trim(before).strip_suffix(":**")).and_then(|text| text.split_once("**"));
    if let Some((_, label)) = bold.filter(|(_, label)| Role::of(label).is_some()) {
        return Some(label.into());
    }
    let left = trim(before)
        .strip_suffix(['=', ':'])?
        .split([':', '['])
        .next()?;
    let name = left
        .split_whitespace()
        .next_back()
        .filter(|_| !before.split(": ").next().unwrap_or(before).contains("] "));
    let name = name.or_else(|| {
        before
            .trim_end_matches(['=', ' '])
            .rsplit(' ')
            .next()?
            .split('[')
            .next()
    })?;
    (!name.contains('(')).then(|| name.into())
}

/// The text from the variable on, if it starts with a definition of Lisp's.
pub(super) fn defined(text: &str) -> Option<&str> {
    const FORMS: &str = "def defonce defn define defvar defparameter defconst defconstant \
                         defcustom defun setq";
    let rest = text.strip_prefix('(')?;
    FORMS
        .split(' ')
        .find_map(|form| rest.strip_prefix(form)?.strip_prefix(' '))
}
