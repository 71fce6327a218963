//! Lists of names, as people and programs write them.
//!
//! ```text
//! a b, c       "red lamp" 'bell'       [a, b]       door 1, door 2
//! ```
//!
//! The last is split at commas alone, since splitting it at spaces would repeat `door`.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result};
use crate::notation::text::{Line, is_gap, offset_in, trim};
use crate::puzzle::{Label, Puzzle};

/// A name in a list.
#[derive(Clone, Debug)]
pub(crate) struct Name<'a> {
    /// Without quotes and escapes.
    pub(crate) text: Cow<'a, str>,
    /// As it stands in its line.
    pub(crate) source: &'a str,
    /// A name in quotes is never a keyword or a step.
    pub(crate) is_quoted: bool,
}

impl<'a> Name<'a> {
    pub(super) fn of(source: &'a str) -> Self {
        let source = trim(source);
        match quoted_length(source) {
            Some(length) if length == source.len() => Self {
                text: unquoted(source),
                source,
                is_quoted: true,
            },
            _ => Self {
                text: source.into(),
                source,
                is_quoted: false,
            },
        }
    }

    /// Whether it is this word, in either case and not in quotes.
    pub(super) fn is(&self, keyword: &str) -> bool {
        !self.is_quoted && self.text.eq_ignore_ascii_case(keyword)
    }

    /// The value of `+2` or `-1`.
    pub(super) fn step(&self) -> Option<i64> {
        let signed = self.text.starts_with(['+', '-', '−', '–']) && !self.is_quoted;
        signed.then(|| self.text.replace(['−', '–'], "-").parse().ok())?
    }
}

/// What separates the names of a list, besides commas and semicolons.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Spaces {
    Separate,
    AreInNames,
}

pub(super) fn is_comma(c: char) -> bool {
    matches!(c, ',' | ';' | '，' | '、')
}

/// Joiners and variation selectors are parts of words.
pub(super) fn is_space(c: char) -> bool {
    is_gap(c) && !matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe0e}' | '\u{fe0f}')
}

/// The bytes of the quoted name that a text starts with. An apostrophe within a word ends none.
fn quoted_length(text: &str) -> Option<usize> {
    let mut chars = text.char_indices();
    let close = match chars.next()?.1 {
        quote @ ('"' | '\'') => quote,
        '“' => '”',
        '‘' => '’',
        _ => return None,
    };
    while let Some((at, c)) = chars
        .next()
        .filter(|&(at, _)| at <= 4 * crate::limits::NAME_BYTES)
    {
        let end = at + c.len_utf8();
        if c == '\\' {
            chars.next();
        } else if c == close && !text[end..].starts_with(char::is_alphanumeric) {
            return Some(end);
        }
    }
    None
}

/// The quoted name that a text starts with, and the rest of the text.
pub(crate) fn split_quoted(text: &str) -> Option<(Cow<'_, str>, &str)> {
    let (quoted, rest) = text.split_at(quoted_length(text)?);
    Some((unquoted(quoted), rest))
}

fn unquoted(quoted: &str) -> Cow<'_, str> {
    let mut chars = quoted.chars();
    let quote = chars.next();
    chars.next_back();
    if !quoted.contains('\\') {
        return chars.as_str().into();
    }
    let mut name = String::new();
    while let Some(c) = chars.next() {
        let escaped = chars
            .clone()
            .next()
            .filter(|&next| c == '\\' && (next == '\\' || Some(next) == quote));
        name.push(escaped.and_then(|_| chars.next()).unwrap_or(c));
    }
    name.into()
}

/// The text with each quoted name blotted out, so that offsets stay and only punctuation is left.
pub(crate) fn masked(text: &str) -> Cow<'_, str> {
    if !text.contains(['"', '\'', '“', '‘']) {
        return text.into();
    }
    let mut mask = String::with_capacity(text.len());
    while let Some(c) = text[mask.len()..].chars().next() {
        let starts_word = mask.is_empty()
            || mask.ends_with(|c| is_gap(c) || is_comma(c) || "[({:=→".contains(c))
            || mask.ends_with("->");
        match starts_word
            .then(|| quoted_length(&text[mask.len()..]))
            .flatten()
        {
            Some(length) => mask.extend(std::iter::repeat_n('q', length)),
            None => mask.push(c),
        }
    }
    mask.into()
}

/// The parts of a text between separators that are not in quotes.
pub(super) fn split(text: &str, separates: impl Fn(char) -> bool) -> Vec<&str> {
    let mask = masked(text);
    let own = |part: &str| trim(&text[offset_in(&mask, part)..][..part.len()]);
    mask.split(separates)
        .map(own)
        .filter(|part| !part.is_empty())
        .collect()
}

/// What stands within a pair of brackets, if that is the whole text and holds no others.
pub(crate) fn unbracketed(text: &str) -> &str {
    let text = trim(text);
    let is_bracket = |c| "[](){}".contains(c);
    let mut pairs = [('[', ']'), ('(', ')'), ('{', '}')].into_iter();
    let inner = pairs.find_map(|(open, close)| {
        text.trim_end_matches(is_comma)
            .strip_prefix(open)?
            .strip_suffix(close)
    });
    inner
        .filter(|inner| !masked(inner).contains(is_bracket))
        .unwrap_or(text)
}

/// The names in `text`, which is a part of `line`, between spaces, commas and semicolons.
pub(crate) fn names<'a>(line: &Line, text: &'a str) -> Result<Vec<Name<'a>>> {
    list(line, text, Spaces::Separate)
}

/// The names between spaces, which may have commas.
pub(crate) fn spaced_names(text: &str) -> impl Iterator<Item = Name<'_>> {
    split(text, is_space).into_iter().map(Name::of)
}

pub(super) fn list<'a>(line: &Line, text: &'a str, spaces: Spaces) -> Result<Vec<Name<'a>>> {
    let mut names = Vec::new();
    for item in split(unbracketed(text), is_comma) {
        let words = split(item, is_space);
        let is_step = |word: &&&str| Name::of(word).step().is_some();
        match words.last().filter(is_step) {
            _ if spaces == Spaces::Separate
                || words.iter().any(|word| Name::of(word).is_quoted) =>
            {
                names.extend(words.into_iter().map(|word| {
                    Name::of(if word.len() > 2 {
                        unbracketed(word)
                    } else {
                        word
                    })
                }));
            }
            Some(step) if words.len() > 1 => {
                names.push(Name::of(&item[..offset_in(item, step)]));
                names.push(Name::of(step));
            }
            _ => names.push(Name::of(item)),
        }
    }
    // Cells such as `(1,2)` or `1,2 1,3` would fall apart at their commas.
    let is_fragment = |name: &&Name<'_>| {
        let text = &name.text;
        let is_open = text.starts_with(['[', '(', '{', '"'])
            && !text[1..].contains([']', ')', '}', '"'])
            && text.len() > 1;
        let is_numbers = text.contains(' ')
            && text
                .bytes()
                .all(|byte| byte.is_ascii_digit() || byte == b' ');
        !name.is_quoted && (is_open || is_numbers)
    };
    match names.iter().find(is_fragment) {
        Some(name) => Err(Error::invalid(
            "this is a part of a name, or of a list that is never closed",
            "put a name that has commas or brackets in quotes, such as \"1,2\"",
        )
        .at(line.place_of(name.source))),
        None => Ok(names),
    }
}

/// The first word that a list has twice when it is split at spaces.
pub(super) fn repeated_word(text: &str) -> Option<&str> {
    let mut seen = HashSet::new();
    let words = split(unbracketed(text), |c| is_comma(c) || is_space(c));
    words
        .into_iter()
        .find(|word| Name::of(word).step().is_none() && !seen.insert(*word))
}

/// Names are compared in Unicode's composed form.
fn composed(name: &str) -> Cow<'_, str> {
    if name.is_ascii() {
        name.into()
    } else {
        name.nfc().collect()
    }
}

/// The first spelling of each name that is not ASCII, by its composed form.
#[derive(Default)]
pub(crate) struct Spellings(HashMap<String, String>);

impl Spellings {
    pub(crate) fn first<'a>(&mut self, name: &'a str) -> Cow<'a, str> {
        if name.is_ascii() {
            return name.into();
        }
        let first = self.0.entry(composed(name).into());
        first.or_insert_with(|| name.into()).clone().into()
    }
}

fn find_composed<'a>(
    name: &str,
    count: usize,
    label: impl Fn(usize) -> Label<'a>,
) -> Option<usize> {
    let name = composed(name);
    (0..count).find(|&number| matches!(label(number), Label::Name(own) if composed(own) == name))
}

pub(crate) fn find_lamp(puzzle: &Puzzle, name: &str) -> Option<usize> {
    let exact = puzzle.find_lamp(Label::Name(name));
    let count = if name.is_ascii() {
        0
    } else {
        puzzle.lamp_slots()
    };
    exact.or_else(|| find_composed(name, count, |lamp| puzzle.lamp_label(lamp)))
}

pub(crate) fn find_button(puzzle: &Puzzle, name: &str) -> Option<usize> {
    let exact = puzzle.find_button(Label::Name(name));
    let count = if name.is_ascii() {
        0
    } else {
        puzzle.button_slots()
    };
    exact.or_else(|| find_composed(name, count, |button| puzzle.button_label(button)))
}
