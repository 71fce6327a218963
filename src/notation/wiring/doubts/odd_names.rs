//! Words in a list that were hardly meant as lamps, whatever the [other lamps](super::strangers)
//! are called. They get a note, unless they are in quotes or `lamps:` declares them.
//!
//! ```text
//! a -> x and y      a -> toggles x      a -> red lamp      a -> 1-3
//! ```

use std::collections::HashSet;

use super::strangers::note_no_name;
use crate::error::abridged;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::{Line, offset_in};
use crate::notation::vocabulary::is_among;
use crate::notation::wiring::names::{Name, is_comma};
use crate::remedy::{Setting, Suggestion};

/// Words that people put among names.
const NO_NAMES: &str = "and und & && + plus or / | - -- ? then to only the self itself same \
                        no not except none nothing unknown n/a all everything others rest \
                        toggles flips switches changes opens rotates turns affects also both just \
                        inverts swaps with xor too etc through null lamps lights broken stuck \
                        on off open closed twice";

#[derive(Default)]
pub(crate) struct OddNames {
    declared: HashSet<String>,
    /// The names that have been checked in a list. A large wiring mentions each many times.
    checked: HashSet<String>,
    /// The pairs such as `red lamp`, in lists that have nothing else.
    nouns: usize,
}

impl OddNames {
    /// Takes the names of a `lamps:` line, wherever it stands.
    pub(crate) fn declare(&mut self, names: &[Name<'_>]) {
        self.declared
            .extend(names.iter().map(|name| name.text.to_string()));
    }

    pub(crate) fn is_declared(&self, name: &str) -> bool {
        self.declared.contains(name)
    }

    pub(crate) fn is_meant(&self, name: &Name<'_>) -> bool {
        name.is_quoted || self.is_declared(&name.text)
    }

    /// For the names after an arrow, without their steps.
    pub(crate) fn check_list(
        &mut self,
        line: &Line,
        names: &[Name<'_>],
        states: Option<u8>,
        notes: &mut Notes,
    ) {
        let is_phrase = |words: &[Name<'_>]| match words {
            [first, second] if !has_comma_after(line, first) => {
                is_noun(second)
                    || is_noun(first) && second.text.len() == 1
                    || is_height(first) && is_among(&second.text, "left right")
            }
            _ => false,
        };
        if names.chunks(2).all(is_phrase) {
            self.nouns += names.len() / 2;
        }
        // Other languages have short words for `and`, before the last of longer names.
        if let [.., before, word, last] = names
            && is_among(&word.text, "y e et en og och i и і ve")
            && [before, last]
                .iter()
                .all(|name| name.text.chars().count() > 2)
            && !self.is_meant(word)
        {
            note_no_name(&word.text, || line.place_of(word.source), notes);
        }
        for name in names {
            let depends_on_place = is_noun(name) || is_height(name) || is_remark(line, name);
            if !depends_on_place && self.checked.contains(&*name.text) || self.is_meant(name) {
                continue;
            }
            self.checked.insert(name.text.to_string());
            self.check(line, name, states, notes);
        }
    }

    fn check(&self, line: &Line, name: &Name<'_>, states: Option<u8>, notes: &mut Notes) {
        let here = || line.place_of(name.source);
        let said = |remedy| {
            format!(
                "'{}' was read as a lamp's name; {remedy}",
                abridged(&name.text)
            )
        };
        if is_no_name(&name.text) || is_remark(line, name) || ends_group(line, name) {
            note_no_name(&name.text, here, notes);
        } else if self.nouns > 1 && (is_noun(name) || is_height(name)) {
            notes.add(
                Ambiguity::SplitName,
                here,
                &said("put a name that has spaces in quotes"),
            );
        } else if name.text.rsplit(' ').next().is_some_and(is_range) || is_range(&name.text) {
            notes.add(
                Ambiguity::Range,
                here,
                &said("list a range's lamps one by one, or declare it on a lamps: line"),
            );
        } else if name.step().is_some() {
            let message = said("for a step, give the number of states");
            notes.suggest(
                Ambiguity::Step,
                here,
                &message,
                [Suggestion::Choose(Setting::States)],
            );
        } else if states > Some(2) && self.has_step(&name.text) {
            notes.add(
                Ambiguity::Step,
                here,
                &said("write a step apart from its lamp, as in 'a +2'"),
            );
        }
    }

    /// `a+2`, `a(+2)`, `-a` or `a++`; or `2a` and `a(2)`, unless they follow `1a` and `a(1)`.
    fn has_step(&self, name: &str) -> bool {
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let is_multiple = |c| ('2'..='9').contains(&c);
        let has_factor = name.starts_with(is_multiple) && name.contains(char::is_alphabetic)
            || name
                .strip_suffix(')')
                .and_then(|name| name.rsplit_once('('))
                .is_some_and(|(_, factor)| factor.len() == 1 && factor.starts_with(is_multiple));
        let has_sign = name.starts_with(['+', '-']) || name.ends_with(['+', '-', '²', '³']);
        stem.len() < name.len() && stem.ends_with(['+', '*', '×', '^', ':', '='])
            || name.ends_with(')') && (name.contains("(+") || name.contains("(-"))
            || has_sign && name.contains(char::is_alphanumeric)
            || has_factor && !self.checked.contains(&name.replacen(is_multiple, "1", 1))
    }
}

/// `all`, `both doors`, `x+y` or `!x`.
pub(crate) fn is_no_name(name: &str) -> bool {
    is_among(name, NO_NAMES)
        || (name.split_once(' ')).is_some_and(|(first, _)| is_among(first, "and all both"))
        || is_sum(name)
        || is_marked(name)
        || is_unbalanced(name)
}

fn is_noun(name: &Name<'_>) -> bool {
    !name.is_quoted && is_among(&name.text, "lamp light bulb door room")
}

fn has_comma_after(line: &Line, name: &Name<'_>) -> bool {
    let end = offset_in(&line.text, name.source) + name.source.len();
    line.text[end..].starts_with(is_comma)
}

/// The first word of `top left`.
fn is_height(name: &Name<'_>) -> bool {
    !name.is_quoted && is_among(&name.text, "top bottom upper lower")
}

/// A word in brackets of its own, within a list that has no others: `x y (stuck)`.
fn is_remark(line: &Line, name: &Name<'_>) -> bool {
    let before = &line.text[..offset_in(&line.text, name.source)];
    let after = &line.text[before.len() + name.source.len()..];
    if !before.ends_with(" (") || !after.starts_with(')') || after.contains('(') {
        return false;
    }
    let list = before
        .rsplit(['>', '→'])
        .next()
        .unwrap_or(before)
        .trim_start();
    list.len() > 1 && list.matches('(').count() == 1
}

/// `!red`, `red?`, `flips:`, `red=on`, or one with Markdown's break after it.
fn is_marked(name: &str) -> bool {
    name.starts_with(['!', '~', '¬'])
        || name.ends_with(['?', ':', '↑', '↓', '✓', '\\'])
        || name.contains("<br")
        || name
            .split_once('=')
            .is_some_and(|(_, state)| is_among(state, "on off"))
}

/// What is left of `[L[0], L[1]]`.
fn is_unbalanced(name: &str) -> bool {
    name.matches(['[', '{']).count() != name.matches([']', '}']).count()
}

/// The last word of a list such as `<a b>`, whose marks are no brackets here.
fn ends_group(line: &Line, name: &Name<'_>) -> bool {
    let before = &line.text[..offset_in(&line.text, name.source)];
    "<$`*（⟨«【"
        .chars()
        .zip(">$`*）⟩»】".chars())
        .any(|(open, close)| {
            let opens = |word: &str| word.starts_with(open) && !word.ends_with(close);
            name.text.ends_with(close)
                && !name.text.starts_with(open)
                && Line::words(before).any(opens)
        })
}

/// `x+y` or `x/y`.
fn is_sum(name: &str) -> bool {
    let parts = name.split_once(['+', '/', '&', '|']);
    parts.is_some_and(|(one, other)| {
        let are_numbers = one.starts_with(char::is_numeric) && other.starts_with(char::is_numeric);
        are_numbers || !one.is_empty() && other.starts_with(char::is_alphabetic)
    })
}

/// `1..3`, `L1-L3` or `A-C`. Lamps may also be called `1-1` and `1-2`, and then get one note.
pub(crate) fn is_range(name: &str) -> bool {
    let Some((low, high)) = name
        .split_once("..")
        .or_else(|| name.split_once(['-', '–', '~', '～', '〜']))
    else {
        return false;
    };
    let stem = |end: &'_ str| {
        end.trim_end_matches(|c: char| c.is_ascii_digit())
            .to_owned()
    };
    let are_numbered = stem(low) == stem(high) && stem(low) != low;
    let are_letters = [low, high]
        .iter()
        .all(|end| end.len() == 1 && stem(end) == *end);
    (are_numbered || are_letters) && (low.len(), low) < (high.len(), high)
}
