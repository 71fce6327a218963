//! A value that YAML leaves without quotes, even between braces. It is read as the string it is.
//!
//! ```text
//! {name: King's Walk (hard), goal: all on, url: https://example.org/1}
//! ```

use super::Parser;
use super::types::PREFIXES;
use crate::error::Result;
use crate::notation::literal::tree::Kind;
use crate::notation::vocabulary::is_among;

impl Parser<'_, '_> {
    /// Takes such a value if it is more than a word, and says whether one starts here.
    pub(super) fn phrase(&mut self) -> Result<bool> {
        let text = &self.text.text;
        let is_object = |&list: &usize| text[self.nodes[list].start as usize..].starts_with('{');
        let is_value = text[..self.at].ends_with(' ')
            && text[..self.at].trim_end_matches(' ').ends_with(':')
            && self.open.last().is_some_and(is_object);
        let Some(phrase) = is_value.then(|| plain_scalar(self.rest())).flatten() else {
            return Ok(false);
        };
        let start = self.at;
        self.at += phrase.len();
        self.push(Kind::Text, start, self.at).map(|()| true)
    }
}

/// The text up to the next comma or closing brace, if it is a phrase and no program's.
fn plain_scalar(text: &str) -> Option<&str> {
    let ends = |&(at, sign): &(usize, &str)| sign != ":" || !text[at..].starts_with("://");
    let end = text
        .match_indices([',', '{', '}', '[', ']', '"', '`', ':'])
        .find(ends);
    let phrase = match end {
        Some((at, "," | "}")) => text[..at].trim_end(),
        Some(_) => return None,
        None => text.trim_end(),
    };
    let is_phrase = phrase.contains([' ', '\'', '’']) || phrase.contains("://");
    (is_phrase && !is_code(phrase)).then_some(phrase)
}

/// `make(3, 3)`, `3 as u8`, `b'110'`, or a value before a comment.
fn is_code(text: &str) -> bool {
    let count = |sign| text.matches(sign).count();
    let has_call = count("(") != count(" (") || count("(") != count(")");
    let has_string = text.ends_with('\'')
        || text
            .split_once('\'')
            .is_some_and(|(prefix, _)| PREFIXES.contains(&prefix));
    let is_typed = text.split_once(' ').is_some_and(|(first, rest)| {
        (first.parse::<u64>().is_ok() || is_among(first, "true false"))
            && rest.contains(char::is_alphabetic)
    });
    let (before_link, link) = text.split_once("://").unwrap_or((text, ""));
    let has_aside = [" '", " #", "\t", "//", "/*", "(*", " --", ";"]
        .iter()
        .any(|sign| before_link.contains(sign));
    has_call || has_string || is_typed || has_aside || link.contains(char::is_whitespace)
}
