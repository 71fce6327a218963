//! The lines that say what each button does, into a [`Wiring`].
//!
//! ```text
//! left -> a b +2 c -1      a signed word is the step of the lamp before it
//! ```

use super::doubts::odd_names::OddNames;
use super::doubts::review::note_degrees;
use super::names::{
    self, Name, Spaces, Spellings, is_comma, is_space, repeated_word, split, unbracketed,
};
use super::statement::split_at_arrow;
use crate::error::{Error, Place, Result, abridged};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::{Line, offset_in, trim};
use crate::notation::vocabulary::is_among;
use crate::puzzle::{Puzzle, Wiring};

pub(super) struct Buttons {
    wiring: Wiring,
    spaces: Spaces,
    /// The number of states, if it was given. Without it, `+2` is a lamp's name.
    states: Option<u8>,
    pub(super) odd_names: OddNames,
    spellings: Spellings,
    has_arrows: bool,
    /// Whether a list's only step is a `+1` at its end, and the first list with another step there.
    has_idle_step: bool,
    last_step: Option<Place>,
}

impl Buttons {
    pub(super) fn new(spaces: Spaces, states: Option<u8>) -> Self {
        Self {
            wiring: Wiring::new(),
            spaces,
            states,
            odd_names: OddNames::default(),
            spellings: Spellings::default(),
            has_arrows: false,
            has_idle_step: false,
            last_step: None,
        }
    }

    pub(super) fn lamp(&mut self, line: &Line, name: &Name<'_>) -> Result<usize> {
        let here = || line.place_of(name.source);
        if !name.is_quoted && split_at_arrow(&name.text).is_some() {
            return Err(second_arrow().at(here()));
        }
        let name = self.spellings.first(&name.text);
        self.wiring.lamp(&name).map_err(|error| error.at(here()))
    }

    pub(super) fn add(
        &mut self,
        line: &Line,
        button: &str,
        lamps: &str,
        notes: &mut Notes,
    ) -> Result<()> {
        if button.ends_with(['<', '-']) && trim(button).len() > 1 {
            let remedy = "write 'button -> lamps', with a line for each button";
            return Err(Error::invalid("this arrow is not ->", remedy));
        }
        let name = Name::of(button);
        let is_keyword = ["", "-", "-1", "?"].iter().any(|keyword| name.is(keyword));
        if is_keyword || !name.is_quoted && name.text.contains(is_comma) {
            let cause = format!("'{}' cannot be a button's name", abridged(&name.text));
            return Err(Error::invalid(
                cause,
                "write one name before the arrow, in quotes if need be",
            ));
        }
        if let Some((before, _)) = split_at_arrow(lamps) {
            return Err(second_arrow().at(line.place_of(&lamps[before.len()..])));
        }
        note_button(line, &name, trim(lamps), notes);
        self.has_arrows = true;
        let name = self.spellings.first(&name.text).into_owned();
        let mut steps: Vec<(usize, Option<i64>)> = Vec::new();
        let mut listed = Vec::new();
        for name in names::list(line, lamps, self.spaces)? {
            let is_declared = self.odd_names.is_declared(&name.text);
            match (
                name.step()
                    .filter(|_| self.states.is_some() && !is_declared),
                steps.last_mut(),
            ) {
                (Some(step), Some((_, last @ None))) if !leads_item(line, &name) => {
                    note_degrees(
                        step,
                        self.states.unwrap_or(2),
                        || line.place_of(name.source),
                        notes,
                    );
                    *last = Some(step);
                }
                (Some(_), _) => {
                    let error = Error::invalid(
                        "this step follows no lamp",
                        "write it after its lamp, as in 'a +2'",
                    );
                    return Err(error.at(line.place_of(name.source)));
                }
                (None, _) => {
                    steps.push((self.lamp(line, &name)?, None));
                    listed.push(name);
                }
            }
        }
        if self.states > Some(2) && steps.iter().all(|(_, step)| step.is_none()) {
            note_own_step(line, &Name::of(button), notes);
        }
        if self.states > Some(2) {
            self.check_last_step(line, &steps, notes);
        }
        self.odd_names.check_list(line, &listed, self.states, notes);
        self.check_spaces(line, lamps, notes)?;
        let button = self.wiring.button(&name, [""; 0])?;
        for (lamp, step) in steps {
            self.wiring.set_step(button, lamp, step.unwrap_or(1));
        }
        Ok(())
    }

    /// In `a b +1` the step says nothing, unless it is for the whole list. So may `a b -1` be, then.
    fn check_last_step(&mut self, line: &Line, steps: &[(usize, Option<i64>)], notes: &mut Notes) {
        match steps {
            [(_, None), between @ .., (_, Some(last))]
                if between.iter().all(|(_, step)| step.is_none()) =>
            {
                self.has_idle_step |= *last == 1;
                if *last != 1 {
                    self.last_step.get_or_insert_with(|| line.start());
                }
            }
            _ => return,
        }
        if let Some(place) = self.last_step.as_ref().filter(|_| self.has_idle_step) {
            let message = "this step was read as that of the last lamp alone; write one after each";
            notes.add(Ambiguity::SharedStep, || place.clone(), message);
        }
    }

    /// Notes a list whose words may be parts of longer names.
    fn check_spaces<'a>(&self, line: &Line, list: &'a str, notes: &mut Notes) -> Result<()> {
        if self.spaces == Spaces::AreInNames {
            return Ok(());
        }
        let is_name = |word: &&str| Name::of(unbracketed(word)).step().is_none();
        let is_unknown =
            |word: &&str| !Name::of(word).is_quoted && !self.odd_names.is_declared(word);
        let words =
            |item| -> Vec<&str> { split(item, is_space).into_iter().filter(is_name).collect() };
        let items = split(list, |c| is_comma(c) || c == '\t');
        let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        let may_be_name = |item: &&'a str| match words(item)[..] {
            [word, number]
                if is_number(number) && word.len() > 2 && word.chars().all(char::is_alphabetic) =>
            {
                is_unknown(&word)
            }
            ref words => items.len() > 1 && words.len() > 1 && words.iter().any(is_unknown),
        };
        let repeated = repeated_word(list);
        if let (Some(word), Some(3..)) = (repeated, self.states) {
            let cause = format!("'{}' is listed twice", abridged(word));
            let remedy =
                "write its step after it, as in 'a +2', and a name that has spaces in quotes";
            return Err(Error::invalid(cause, remedy).at(line.place_of(word)));
        }
        if let Some(part) = repeated
            .filter(is_unknown)
            .or_else(|| items.iter().copied().find(may_be_name))
        {
            note_split_name(|| line.place_of(part), notes);
        }
        Ok(())
    }

    /// Whether it has a line with an arrow.
    pub(super) fn has_arrows(&self) -> bool {
        self.has_arrows
    }

    /// Adds a button that toggles these lamps.
    pub(super) fn add_toggle(
        &mut self,
        name: &str,
        lamps: impl IntoIterator<Item = usize>,
    ) -> Result<()> {
        let name = self.spellings.first(name);
        let button = self.wiring.button(&name, [""; 0])?;
        for lamp in lamps {
            self.wiring.set_step(button, lamp, 1);
        }
        Ok(())
    }

    pub(super) fn build(self) -> Puzzle {
        self.wiring.build()
    }
}

pub(super) fn note_split_name(place: impl FnOnce() -> Place, notes: &mut Notes) {
    let message = "each word of this list was read as a lamp of its own; \
                   put a name that has spaces in quotes";
    notes.add(Ambiguity::SplitName, place, message);
}

fn second_arrow() -> Error {
    Error::invalid(
        "this is a second arrow",
        "give each button a line of its own",
    )
}

/// Whether a comma stands before a word and none after it, as with the step in `a, -1 b`.
fn leads_item(line: &Line, word: &Name<'_>) -> bool {
    let (before, rest) = line.text.split_at(offset_in(&line.text, word.source));
    let after = rest[word.source.len()..].trim_start();
    before.trim_end().ends_with(is_comma)
        && after.starts_with(|c| !is_comma(c) && !"#)]}".contains(c))
}

/// `Switch -> Lights` or `lever -> torches`.
fn is_header(button: &str, lamps: &str) -> bool {
    let is_plural =
        lamps.starts_with(char::is_uppercase) && lamps.ends_with('s') && !lamps.contains(' ');
    is_among(button, "switch switches button buttons lever levers press")
        && (is_plural || is_among(lamps, "doors torches gates bulbs effect effects"))
        || [button, lamps] == ["Input", "Output"]
}

/// Notes a line with an arrow that may be a comment, a header, or a keyword's.
fn note_button(line: &Line, name: &Name<'_>, lamps: &str, notes: &mut Notes) {
    let is_comment = ["% ", "-- ", "; ", "~~"]
        .iter()
        .any(|mark| name.text.starts_with(mark));
    let is_keyword = is_among(
        &name.text,
        "lit board goal target need want win initial lamps broken states solution answer",
    );
    if !name.is_quoted && (is_comment || is_keyword || is_header(&name.text, lamps)) {
        let message = "this line was read as a button; write a keyword with a colon, \
                       start a comment with #, or put this name in quotes";
        notes.add(Ambiguity::NoButton, || line.start(), message);
    } else if !name.is_quoted && says_more(&name.text) {
        let message = "all before this arrow was read as one button's name; \
                       give each a line, list any under 'broken:', or put the name in quotes";
        notes.add(Ambiguity::NoButton, || line.start(), message);
    }
}

/// `A +2` or `A (-1)`, before a list that has no steps.
fn note_own_step(line: &Line, button: &Name<'_>, notes: &mut Notes) {
    let last = button
        .text
        .rsplit([' ', '(', '['])
        .next()
        .unwrap_or_default();
    let step = Name::of(last.trim_end_matches([')', ']'])).step();
    if !button.is_quoted && step.is_some_and(|step| step != 1) {
        let message = "this step was read as part of the button's name; \
                       write it after each lamp, as in 'a +2', or put the name in quotes";
        notes.add(Ambiguity::Step, || line.start(), message);
    }
}

/// `A and B`, `A + B`, `A twice` or `A (broken)`.
fn says_more(name: &str) -> bool {
    let is_label = |part: &str| trim(part).len() == 1 || part.ends_with(char::is_numeric);
    let mut halves = [" and ", " or ", " then ", "&", "/", "+"]
        .into_iter()
        .filter_map(|sign| name.split_once(sign));
    // In `A +1`, the second half is a step.
    let has_step = name.trim_end_matches(char::is_numeric).ends_with('+');
    !has_step && halves.any(|(one, other)| is_label(one) && is_label(other))
        || name.ends_with(" twice")
        || name.split(['(', '[']).skip(1).any(|remark| {
            is_among(
                remark.trim_end_matches([')', ']', ' ']),
                "broken stuck jammed locked disabled missing reverse counterclockwise ccw",
            )
        })
}
