//! Titles of any form that have been taken for names. Another with the [outline](super::outline) of
//! one would be read in the same way, and any note on it has been given.

use std::collections::HashMap;
use std::mem::take;

use super::Style;
use super::outline::{Blanked, Outline};
use crate::notation::blocks::title::list_value;
use crate::notation::cells::Alphabet;
use crate::notation::cells::marks::has_foreign_letters;
use crate::notation::vocabulary::{at_prompt, is_heading, may_be_noted};

/// With so many, all are forgotten.
const MOST: usize = 1 << 14;

pub(super) struct Precedents {
    /// For each outline, the bytes before the name and after it. No blank for a word is among them.
    margins: HashMap<Vec<u8>, [usize; 2]>,
    outline: Outline,
    /// Whether the last line had a term, and the words of an earlier one.
    repeats_term: bool,
}

/// Whether later titles may be taken on the word of this one. `Start:` says something of the next
/// board, and where a board's second symbol is open, `111` is a row though `112` is none.
pub(super) fn may_recur(title: &str, alphabet: &Alphabet) -> bool {
    let may_be_row = alphabet.unnamed_state().is_some() && !has_foreign_letters(title, alphabet);
    !may_be_row && !is_heading(title) && !title.lines().any(|line| at_prompt(line).is_some())
}

impl Precedents {
    pub(super) fn new(style: &Style, alphabet: &Alphabet) -> Self {
        Self {
            margins: HashMap::new(),
            outline: Outline::new(style, alphabet),
            repeats_term: false,
        }
    }

    /// For the lines that gave this name.
    pub(super) fn add(&mut self, title: &str, name: &str, alphabet: &Alphabet) {
        self.keep(title, name, Blanked::Numbers, alphabet);
        // The words of a list may be rows in other symbols.
        let needs_own_words = title.contains('\n') || list_value(title).is_some();
        if !(needs_own_words || self.outline.has_term && may_be_noted(title, alphabet)) {
            self.keep(title, name, Blanked::WordsAndNumbers, alphabet);
        }
    }

    fn keep(&mut self, title: &str, name: &str, blanked: Blanked, alphabet: &Alphabet) {
        self.outline.trace(title, blanked, alphabet);
        if self.margins.len() == MOST {
            self.margins.clear();
        }
        if let Some(start) = title.rfind(name) {
            let margins = [start, title.len() - start - name.len()];
            self.margins.insert(self.outline.bytes.clone(), margins);
        }
    }

    /// The name in a line, if one with the same words or with others is a precedent.
    #[inline]
    pub(super) fn name_by_form<'a>(
        &mut self,
        line: &'a str,
        alphabet: &Alphabet,
    ) -> Option<&'a str> {
        // In `Level 7 (torus)` the term is likely to come again.
        if take(&mut self.repeats_term)
            && let Some(name) = self.name_by_words(line, alphabet)
        {
            return Some(name);
        }
        let name = self.name(line, Blanked::WordsAndNumbers, alphabet);
        if name.is_some() && !self.outline.has_term {
            return name;
        }
        self.name_by_words(line, alphabet).or_else(|| {
            let name = name.filter(|_| !may_be_noted(line, alphabet))?;
            self.keep(line, name, Blanked::Numbers, alphabet);
            Some(name)
        })
    }

    /// The name in some lines, if such lines with the same words are a precedent.
    #[inline]
    pub(super) fn name_by_words<'a>(
        &mut self,
        title: &'a str,
        alphabet: &Alphabet,
    ) -> Option<&'a str> {
        let name = self.name(title, Blanked::Numbers, alphabet)?;
        self.repeats_term = self.outline.has_term;
        Some(name)
    }

    #[inline]
    fn name<'a>(
        &mut self,
        title: &'a str,
        blanked: Blanked,
        alphabet: &Alphabet,
    ) -> Option<&'a str> {
        self.outline.trace(title, blanked, alphabet);
        let [before, after] = self.margins.get(&self.outline.bytes)?;
        title.get(*before..title.len() - after)
    }
}
