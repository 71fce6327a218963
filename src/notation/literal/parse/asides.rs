//! The text in a literal that is no value: comments, and the marks that continue a line.
//!
//! ```text
//! [[1, 0],  # top      [1 0 ...      >>> [[1, 0],      [[1, 0]] Output: 2
//!  [0, 1]] /* end */    0 1]         ...  [0, 1]]
//! ```

use super::Parser;
use crate::error::Result;
use crate::notation::blocks::comment;
use crate::notation::blocks::contest::sample::states_answer;
use crate::notation::cells::marks::has_foreign_letters;

/// No later comment is looked at.
const MOST_COMMENTS: usize = 1000;

/// The length of the `...` before a further line, in a statement from Python's console.
pub(super) fn continuation_prompt(statement: &str, line: &str) -> usize {
    let rest = if statement.starts_with("In [") {
        line.trim_start().strip_prefix("...:")
    } else {
        line.strip_prefix("... ")
            .filter(|_| statement.starts_with(">>> "))
    };
    rest.map_or(0, |rest| line.len() - rest.len())
}

impl Parser<'_, '_> {
    /// Passes a comment in the place of a word, and says whether there is one.
    pub(super) fn skip_comment(&mut self) -> Result<bool> {
        let (start, rest) = (self.at, self.rest());
        // Lua's lists are in braces. In Haskell, `--[[` hides only its own line.
        let is_after_table = || self.text.text[..self.at].trim_end().ends_with('}');
        let is_lua = || (self.is_within("{") || is_after_table()) && !self.alphabet.claims('-');
        let is_long = rest.starts_with("/*") || rest.starts_with("--[") && is_lua();
        if let Some((_, close)) = is_long.then(|| comment::marks(rest)).flatten() {
            while !self.rest().contains(&close) {
                self.at = self.text.text.len();
                self.extend(start, "comment")?;
            }
            self.at += self.rest().find(&close).map_or(0, |end| end + close.len());
            self.keep_comment(start);
        } else if self.is_comment(rest) && !rest.starts_with("%w[") || self.is_answer(rest) {
            self.skip_line();
        }
        Ok(self.at > start)
    }

    /// The same for MATLAB's `...`, which joins the next line on, and for Python's `\`, which
    /// changes nothing after a comma or a bracket within a list.
    pub(super) fn skip_continuation(&mut self) -> Result<bool> {
        if self.open.is_empty() {
            return Ok(false);
        }
        let start = self.at;
        let before = &self.text.text[..start];
        let is_in_matrix = || {
            let is_after_number =
                (before.trim_end_matches([' ', ',', ';'])).ends_with(char::is_numeric);
            is_after_number || before.ends_with("[ ")
        };
        match self.rest().trim_end() {
            "..." if is_in_matrix() => {
                self.at = self.text.text.len() + 1;
                self.extend(start, "line")?;
            }
            "\\" if !self.alphabet.claims('\\') && before.trim_end().ends_with([',', '[', ']']) => {
                self.at += 1;
            }
            _ => {}
        }
        Ok(self.at > start)
    }

    /// Passes the rest of the line.
    pub(super) fn skip_line(&mut self) {
        let start = std::mem::replace(&mut self.at, self.text.text.len());
        self.keep_comment(start);
    }

    /// Passes Mathematica's or OCaml's `(* words *)`. Without words it may be a row.
    pub(super) fn skip_starred_comment(&mut self) -> bool {
        let inside = self.rest().strip_prefix("(*");
        let words = inside.and_then(|rest| rest.split(['(', ')']).next()?.strip_suffix('*'));
        let Some(words) = words.filter(|words| {
            has_foreign_letters(words, self.alphabet) && self.alphabet.cells_in(words).is_none()
        }) else {
            return false;
        };
        let start = self.at;
        self.at += words.len() + "(**)".len();
        self.keep_comment(start);
        true
    }

    fn keep_comment(&mut self, start: usize) {
        if self.comments.len() < MOST_COMMENTS {
            self.comments.push(start..self.at);
        }
    }

    /// A sample's `Output: 3` after its last board, where the lines have been run together.
    fn is_answer(&self, rest: &str) -> bool {
        self.open.is_empty()
            && self.text.text[..self.at].ends_with("] ")
            && states_answer(rest)
            && !rest.contains(['[', '{'])
            && !rest.contains("Input")
    }

    /// `#` and `-` may also be cells, so they start a comment only before words, after a row, or
    /// on a line with a list or a string.
    fn is_comment(&self, rest: &str) -> bool {
        let words = ["#", "%", "--"]
            .iter()
            .find_map(|mark| rest.strip_prefix(mark));
        let has_words = |words: &str| {
            let before_next = words
                .split([']', '}', ')', '/', '%'])
                .next()
                .unwrap_or(words);
            let mut first = self.alphabet.words(before_next).take(8);
            first.any(|word| {
                word.contains(char::is_alphanumeric) && self.alphabet.cells_in(word).is_none()
            })
        };
        let is_after_row = || {
            let before = self.text.text[..self.at].trim_end_matches([' ', ',', ';', '\n']);
            before.ends_with([']', '}', ')'])
        };
        let hides_value = |words: &str| {
            words.trim_start().starts_with(['[', '{', '(', '"', '\''])
                && (words.starts_with(' ') || rest.starts_with("--\""))
                && self.text.text[..self.at]
                    .trim_end_matches([' ', '\t'])
                    .ends_with('\n')
        };
        rest.starts_with("//")
            || rest.starts_with("% ") && self.alphabet.cells_in("%").is_none()
            || words.is_some_and(|words| is_after_row() || hides_value(words) || has_words(words))
    }
}
