//! The names of types and functions before a list or a string, and their own brackets. They are
//! dropped.
//!
//! ```text
//! array(      vec![      new int[3][3] {      [][]int{      %w[      &[      b'
//! ```

use super::Parser;
use crate::notation::literal::tree::{Kind, Node};

/// What may stand before the quote of a string, to give its type.
pub(super) const PREFIXES: [&str; 7] = ["b", "r", "u", "f", "br", "rb", "L"];

impl Parser<'_, '_> {
    /// Drops the name before the bracket that opens here, and says what kind of list that starts.
    pub(super) fn drop_type(&mut self) -> Kind {
        let mut kind = Kind::List;
        let mut next = self.at;
        while let Some(&Node {
            kind: Kind::Word,
            is_key: false,
            start,
            end,
            gap,
        }) = self.nodes.last()
        {
            let word = &self.text.text[start as usize..end as usize];
            let between = &self.text.text[end as usize..next];
            let is_type = ["&", "%w"].contains(&word)
                || word.starts_with(char::is_alphabetic) && self.alphabet.cells_in(word).is_none();
            // Only a type with `[]` may have its list on the next line.
            let is_adjacent = between[dimensions(between)..]
                .chars()
                .all(|c| c == ' ' || c.is_whitespace() && between.starts_with("[]"));
            if !is_type || kind == Kind::Call && word != "new" || !is_adjacent {
                break;
            }
            self.nodes.pop();
            next = start as usize;
            self.gap = gap;
            kind = Kind::Call;
        }
        kind
    }

    /// Drops the letters that say what type of string opens here, as in Python's `b'110'`.
    pub(super) fn drop_prefix(&mut self) {
        let is_prefix = |node: &mut Node| {
            let word = || &self.text.text[node.start as usize..self.at];
            node.kind == Kind::Word && node.end as usize == self.at && PREFIXES.contains(&word())
        };
        if let Some(prefix) = self.nodes.pop_if(is_prefix) {
            self.gap = prefix.gap;
        }
    }

    /// Whether the word from this offset up to here is the variable in C's `int b[3][3] = {`.
    pub(super) fn is_at_declared_array(&self, start: usize) -> bool {
        let (sides, rest) = self.rest().split_at(dimensions(self.rest()));
        let is_list = |value: &str| value.trim_start().starts_with('{') || value.trim().is_empty();
        !sides.is_empty()
            && (self.text.text[..start].strip_suffix(' '))
                .is_some_and(|kind| kind.ends_with(|c: char| c.is_ascii_alphanumeric()))
            && rest.trim_start().strip_prefix('=').is_some_and(is_list)
    }

    /// Passes the end of C#'s `List<int[,]>()`, if the word from this offset up to here starts it.
    pub(super) fn close_generic(&mut self, start: usize) {
        // In `Dictionary<int, string[]>`, a comma has ended the word before.
        let first = (self.nodes.last()).filter(|node| {
            node.kind == Kind::Word && self.text.text[node.end as usize..start].trim() == ","
        });
        let opens = |word: &str| word.starts_with(char::is_uppercase) && word.contains('<');
        let is_generic = opens(&self.text.text[start..self.at])
            || first.is_some_and(|node| opens(&self.text.text[node.start as usize..start]));
        if !is_generic {
            return;
        }
        if self.skip_dimensions(|rest| rest.starts_with('>')) {
            self.at += self.rest().bytes().take_while(|&byte| byte == b'>').count();
        }
        if (self.rest().strip_prefix("()")).is_some_and(|rest| rest.trim_start().starts_with('{')) {
            self.at += "()".len();
        }
    }

    /// Passes Swift's type in `let board: [[Int]] = `, and says whether one is next.
    pub(super) fn skip_annotation(&mut self) -> bool {
        let name = self.rest().trim_start_matches('[');
        let rest = ["Int", "Bool", "String"]
            .iter()
            .find_map(|own| name.strip_prefix(own));
        let value = rest.and_then(|rest| rest.trim_start_matches([']', '?']).strip_prefix(" ="));
        let length = value.map_or(0, |value| self.rest().len() - value.len());
        self.at += length;
        length > 0
    }

    /// Passes the brackets of a type, as in `int[3][3] {` or `[][]int{`, or of an index, if the
    /// text after them passes the test.
    pub(super) fn skip_dimensions(&mut self, follows: fn(&str) -> bool) -> bool {
        let length = dimensions(self.rest());
        let is_type = length > 0 && follows(&self.rest()[length..]);
        if is_type {
            self.at += length;
        }
        is_type
    }
}

/// Lua's `[1] =`.
pub(super) fn is_index(text: &str) -> bool {
    let rest = text[dimensions(text)..].trim_start_matches(' ');
    rest.starts_with('=') && !rest.starts_with("==") && text[1..].starts_with(char::is_numeric)
}

/// The bytes of the brackets such as `[3][]` that a text starts with.
fn dimensions(text: &str) -> usize {
    /// Few arrays have more, and a row such as `[1][0][1]…` is not scanned again at every cell.
    const MOST: usize = 4;
    let mut rest = text;
    for _ in 0..MOST {
        let inside = rest.strip_prefix('[');
        let size = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | ',' | ' ');
        match inside.and_then(|inside| inside.trim_start_matches(size).strip_prefix(']')) {
            Some(after) => rest = after,
            None => break,
        }
    }
    text.len() - rest.len()
}
