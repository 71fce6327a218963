//! Titles that say in passing how their board is played.
//!
//! ```text
//! Level 1 (torus)      3x3, 3 colours      Turn all the lights on
//! ```

use std::sync::LazyLock;

use super::denial::denies;
use super::mentions::{COLOURS, KEYS, describes_rowcol, is_count, is_other_rule};
use super::{Glossary, has_pair_among, has_term, has_word, is_among, legend, opening, words};
use crate::notation::cells::{Alphabet, Cell};
use crate::remedy::Setting;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sense {
    /// What a player does to all the lamps.
    Verb,
    /// What people call one of two states.
    State(u8),
    Hole,
}

pub(super) static SENSES: LazyLock<Glossary<Sense>> = LazyLock::new(|| {
    Glossary::new(&[
        (
            Sense::Verb,
            "light turn make switch get set goal aim objective win end final finish target solve \
             solved activate must should need needs fill flip lighting activating want wanted",
        ),
        (Sense::State(0), "off dark unlit"),
        (Sense::State(1), "on lit glowing"),
        (Sense::Hole, "hole wall gap missing blocked"),
    ])
});

/// What a press does, and to which cells.
const PRESSING: &str = "flip flips toggle toggles inverts switches changes";
pub(super) const NEIGHBOURS: &str =
    "neighbors neighbours neighboring neighbouring adjacent surrounding";

/// What else people call a broken button.
pub(super) const UNUSABLE: &str = "forbidden dead fixed unclickable";

const LAMPS: &str = "lights lamp lamps bulb bulbs tile tiles cell cells square squares switches \
                     levers torch torches panels";

/// What an aim says of lamps that go dark, besides `off` and the like.
const DARKNESS: &str = "away rid clear cleared extinguish extinguished disappear vanish unlit zero \
                        zeros zeroes solve solved";

/// The setting that a title speaks of, unless it speaks of the default.
pub(crate) fn remarked_setting(text: &str, alphabet: &Alphabet) -> Option<Setting> {
    let text = opening(text);
    if !text.contains(['(', '[', '=', ':', '-']) && !has_term(text) {
        return None;
    }
    if bars_cell(text) || lists_broken(text) {
        return Some(Setting::Broken);
    }
    if let Some(setting) = legend::setting(text, alphabet) {
        return Some(setting);
    }
    if text.contains("--lit 0") || text.contains("--dark 1") {
        return Some(Setting::Lit).filter(|_| alphabet.is_usual());
    }
    clauses(text).find_map(|text| {
        let words = words(text).collect();
        Remark { text, words }.setting(alphabet)
    })
}

/// A text, and the parts of it that a denial in another does not reach: `king rule, goal all off`,
/// `Lights Out: turn them all on`.
fn clauses(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split_inclusive(", ").filter(|_| text.contains(", "));
    let subtitle = ["Lights Out: ", "Lights Out - "]
        .iter()
        .find_map(|name| Some(text.split_once(name)?.1));
    std::iter::once(text).chain(parts).chain(subtitle)
}

/// `Broken button: top left`.
fn lists_broken(text: &str) -> bool {
    text.split_once(':').is_some_and(|(key, cells)| {
        let is_key = matches!(Vec::from_iter(words(key))[..], [kind, noun]
            if (KEYS.get(kind) == Some(Setting::Broken) || is_among(kind, UNUSABLE))
                && is_among(noun, "button buttons switch switches cell cells tile tiles"));
        is_key
            && words(cells)
                .next()
                .is_some_and(|word| !is_among(word, "no none false null"))
            && cells.trim() != "0"
    })
}

/// `Wall at 1,2`, `Forbidden: 2,2`, `Do not press 2,2`.
fn bars_cell(text: &str) -> bool {
    let is_obstacle = |word| SENSES.get(word) == Some(Sense::Hole) || is_among(word, UNUSABLE);
    let said = Vec::from_iter(words(text).filter(|word| !is_among(word, "cell cells")));
    let digits = said.iter().rev().take_while(|word| word.len() == 1).count();
    let is_barred = match said[..said.len() - digits] {
        [noun] => is_obstacle(noun) && text.contains(':'),
        [noun, "at"] => is_obstacle(noun),
        [.., "not" | "t" | "never" | "Never", verb] => is_among(verb, "press click tap touch"),
        _ => false,
    };
    is_barred && has_cell(text)
}

fn has_cell(text: &str) -> bool {
    let is_cell = |cell: &[u8]| matches!(cell, [b'0'..=b'9', b',', b'0'..=b'9']);
    text.replace(' ', "").as_bytes().windows(3).any(is_cell)
}

struct Remark<'a> {
    text: &'a str,
    words: Vec<&'a str>,
}

impl Remark<'_> {
    fn setting(&self, alphabet: &Alphabet) -> Option<Setting> {
        if self.is_name() {
            return None;
        }
        if self.spares_own_cell() || self.names_other_reach() {
            return Some(Setting::Rule);
        }
        if self.says_out_of_order() {
            return Some(Setting::Broken);
        }
        if denies(&self.words) {
            return None;
        }
        let says_wrap = self.has_key(Setting::Wrap) && !self.has_any("up")
            || self.has_any("edge edges")
                && self.has_any("connected joined adjacent")
                && self.has_any("right opposite")
            || matches!(
                self.words[..],
                [.., "edges" | "Edges", "are", "connected" | "joined"]
            )
            || self.has_any("edges")
                && (self.has_any("pac pacman") || self.has_pair("loop", "around"))
            || self.has_pair("klein", "bottle") && !self.text.contains("Bottle")
            || self.has_any("lamps lights bulbs")
                && self.has_any("in of")
                && self.has_any("circle ring");
        let says_goal = !self.has_any("off out dark")
            && (self.says_all_on() || self.says_other_goal(alphabet) || self.has_aim_for_lamps());
        let found = [
            (self.says_rule(), Setting::Rule),
            (says_wrap, Setting::Wrap),
            (self.says_states(), Setting::States),
            (says_goal, Setting::Goal),
            (self.says_broken(), Setting::Broken),
            (self.says_inverted() && alphabet.is_usual(), Setting::Lit),
        ];
        found
            .into_iter()
            .find_map(|(is_said, setting)| is_said.then_some(setting))
    }

    fn has(&self, sense: Sense) -> bool {
        self.words
            .iter()
            .any(|word| SENSES.get(word) == Some(sense))
    }

    fn has_key(&self, setting: Setting) -> bool {
        self.words
            .iter()
            .any(|word| KEYS.get(word) == Some(setting))
    }

    fn has_any(&self, list: &str) -> bool {
        self.words.iter().any(|word| is_among(word, list))
    }

    fn has_pair(&self, first: &str, second: &str) -> bool {
        has_pair_among(self.words.iter().copied(), first, second)
    }

    /// `Gift Wrap`, `Knight Moves`; but not `Toroidal Lights Out`.
    fn is_name(&self) -> bool {
        let is_capitalised = |word: &str| {
            word.starts_with(char::is_uppercase) && word.chars().all(char::is_alphabetic)
        };
        self.text.split(' ').all(is_capitalised) && !self.text.contains("Lights Out")
    }

    /// The words in brackets, where those hold just one or two.
    fn bracketed(&self) -> impl Iterator<Item = &str> {
        let insides = self
            .text
            .split(['(', '['])
            .skip(1)
            .filter_map(|inside| inside.split([')', ']']).next());
        insides
            .filter(|inside| words(inside).count() <= 2)
            .flat_map(words)
    }

    fn says_rule(&self) -> bool {
        // `King` is a name, but `king` is how the rule is written.
        let is_rule = |word: &str| is_other_rule(word) && word.starts_with(char::is_lowercase);
        let last = self.text.rsplit_once(": ").or(self.text.rsplit_once(" - "));
        // Beside a level's number, any sign may set it off.
        let mut fields = self
            .text
            .split([',', ';', ':', '|', '/', '\t', '–', '—', ']'])
            .flat_map(|field| field.split(" - "));
        let has_field =
            self.text.contains(char::is_numeric) && fields.any(|field| is_rule(field.trim()));
        let after_label = match &self.words[..] {
            [noun, number, rest @ ..]
                if is_among(noun, "level puzzle")
                    && self.text.starts_with(&format!("{noun} {number}")) =>
            {
                rest
            }
            words => words,
        };
        self.bracketed()
            .any(|word| is_other_rule(word) || is_among(word, "diagonals"))
            || last.is_some_and(|(_, last)| is_rule(last))
            || has_field
            || self.names_variant()
            || self.text.strip_prefix("# ").is_some_and(is_rule)
            || matches!(self.words[..], [.., piece, "s", "move" | "moves"] if is_other_rule(piece))
            || after_label.len() < self.words.len()
                && matches!(after_label, [word] if is_rule(word))
            || self.has_key(Setting::Rule) && self.words.iter().copied().any(is_other_rule)
            || after_label.iter().any(|word| is_among(word, "8 eight"))
                && (self.has_any(NEIGHBOURS)
                    || self.has_pair(LAMPS, "around") && self.has_any(PRESSING))
            || self.has_any("moore") && self.has_key(Setting::Rule)
            || (self.has_any("flips toggles entire whole") || self.text.starts_with("Toggle: "))
                && self.has_any("row")
                && self.has_any("column")
                && !self.has_any("neighbors neighbours adjacent lit")
            || self.has_any("diagonal diagonals diagonally")
                && self.has_any("count too also include includes including included")
            || matches!(
                self.words[..],
                [.., "with" | "With", "diagonals" | "Diagonals"]
            )
            || self.has_any(PRESSING)
                && self.has_pair("all every", "surrounding")
                && !self.has_any("up left orthogonal orthogonally four 4")
            || self.has_any("flips toggles inverts")
                && self.has_pair("3", "block square area")
                && !self.has_any("cross plus")
            || self.has_any(PRESSING)
                && self.has_any(NEIGHBOURS)
                && self.has_any("diagonal diagonally knight")
    }

    /// `Knight Lights Out`, `Row-Column Lights Out`.
    fn names_variant(&self) -> bool {
        self.text
            .split_once(" Lights Out")
            .is_some_and(|(kind, _)| {
                let kind = kind
                    .trim_start_matches(['#', ' '])
                    .trim_end_matches("'s")
                    .to_ascii_lowercase();
                is_other_rule(&kind) || describes_rowcol(&kind)
            })
    }

    /// A remark that is no more than this: `8-way`, `Neighbours only`, `no self toggle`. Without
    /// its brackets, `(Row and column)` is a name.
    fn names_other_reach(&self) -> bool {
        let remark = (self.text.rsplit_once(['(', '[', ':'])).map_or(self.text, |(_, last)| last);
        match Vec::from_iter(words(remark))[..] {
            ["8" | "eight", noun] => is_among(noun, "way connected directions"),
            [cells, "only"] if !self.has_any("hint tip") => {
                is_among(cells, NEIGHBOURS) || is_among(cells, "diagonal diagonals")
            }
            [piece, "moves"] => is_among(piece, "rook bishop"),
            ["no" | "No", "self"] | ["no" | "No", "self", "toggle" | "flip"] => true,
            [_, "and", _] | ["rook"] => {
                remark.ends_with([')', ']'])
                    && describes_rowcol(remark)
                    && !self.has_any("size by x")
            }
            _ => false,
        }
    }

    /// `Inverted: yes`, `Level 3 (inverted)`.
    fn says_inverted(&self) -> bool {
        self.has_pair("inverted", "yes true")
            || matches!(
                Vec::from_iter(self.bracketed())[..],
                ["inverted" | "Inverted"]
            )
    }

    /// `Only the neighbours flip`, `A press toggles the adjacent cells, but not itself`.
    fn spares_own_cell(&self) -> bool {
        let after = |list| {
            let rest = self
                .words
                .iter()
                .skip_while(move |word| !is_among(word, list));
            rest.skip(1)
                .find(|word| !is_among(word, "the its cell light lamp button"))
        };
        let is_only = after("only").is_some_and(|word| is_among(word, NEIGHBOURS))
            && !self.has_any("and itself also plus");
        let is_denied = after("not except").is_some_and(|word| is_among(word, "itself"))
            || matches!(
                self.words[..],
                [.., "but", "not", "the", "tile" | "cell" | "light"]
            );
        let denies_itself = |four: &[&str]| {
            matches!(four, [_, "itself", _, "not" | "t"])
                && is_among(four[0], "cell tile square button light lamp")
        };
        let is_unchanged = self.words.windows(4).any(denies_itself) && !self.has_any("lit");
        is_only && self.has_any(PRESSING) || is_denied && self.has_any(NEIGHBOURS) || is_unchanged
    }

    fn says_states(&self) -> bool {
        self.words.windows(2).any(|pair| {
            let is_number = is_count(pair[0]) || is_among(pair[0], "three four five six");
            // `k` and `GF` stand before their number, and `4K` is something else.
            is_number && !is_among(pair[1], "k gf") && KEYS.get(pair[1]) == Some(Setting::States)
                || is_among(pair[0], "ternary") && is_among(pair[1], "lights")
                || is_among(pair[0], "tri") && is_among(pair[1], "state")
                || pair[0] == "GF" && is_count(pair[1])
        })
    }

    /// `All on` alone is a name, and so is `Light it up`.
    fn says_all_on(&self) -> bool {
        // At the start, or before its object, `light` is a verb.
        let is_lighting = self.has_pair(
            "light lighting activate activating",
            "all every everything them up",
        );
        let is_preposition = self.has_pair("on", "its their your my separate");
        let is_on = self.has(Sense::State(1)) && !is_preposition
            || self
                .words
                .first()
                .is_some_and(|word| is_among(word, "light activate"))
            || is_lighting
            || matches!(
                self.words[..],
                [
                    ..,
                    "cell" | "cells" | "lights" | "to" | "all" | "everything",
                    "1" | "ones"
                ] | [.., "all", "1", "s"]
                    | [.., "when", "every" | "all", _, "is" | "are", "1"]
            );
        let is_aim = self.has(Sense::Verb)
            || self.has_any("can") && self.has_pair("be", "lit") && !self.has_any("or")
            || self.bracketed().any(|word| is_among(word, "all"));
        let is_all = self.has_any("all every everything whole")
            || matches!(self.words[..], [.., "them", _])
            || matches!(self.words[..], [_, _] | [_, "state", _]) && self.text.contains(':');
        is_on && is_aim && is_all && !self.has_any("away")
            || self.has_any("reach") && self.has_pair("all", "ones") && !self.has_any("from")
    }

    /// An aim for all the lamps may be in any words: `Make every tile yellow`. So each counts, but
    /// for the few ways to say that they go dark.
    fn has_aim_for_lamps(&self) -> bool {
        let follows = |first, second| self.has_pair(first, second);
        let is_for_all = self.has_any("all every") && self.has_any(LAMPS)
            || follows("all", "are to")
            || follows("when until", "all")
            || follows("them", "all")
            || follows("whole entire", "board grid");
        let is_aim = self.has_any("make turn get must should goal aim objective win")
            || follows("need needs", "to them all every")
            || follows("light", "the up")
            || self.has_any("when until") && self.has(Sense::State(1));
        let is_filled = follows("light fill", "up the") && self.has_any("board grid");
        let is_of_play = follows("press click", "all every") || follows("make", "sure");
        let is_opened =
            self.has_any("door gate") && self.has_any("opens") && follows("when once", "all");
        (is_for_all && is_aim || is_filled || is_opened) && !is_of_play && !self.has_any(DARKNESS)
    }

    /// `Make them all the same`; with more states, `All must face S`, `target: 2`, `goal is blue`.
    fn says_other_goal(&self, alphabet: &Alphabet) -> bool {
        let is_state = (self.words.last()).is_some_and(|last| names_other_state(last, alphabet));
        let is_for_all = self.has(Sense::Verb) && self.has_any("all every");
        let is_reached = match self.words[..] {
            [.., verb, _] => !is_among(verb, "add by level of par") && !self.has_any("from"),
            _ => false,
        };
        let is_form = self.has_any("size length width") || self.text.contains("same rule");
        let is_same = self.has_any("same") && !is_form;
        let is_said = match self.words[..] {
            [key, "is", _]
            | ["the" | "The", key, "is", _]
            | [.., key, "state" | "color" | "colour", "is", _] => is_among(key, "goal target aim"),
            _ => false,
        };
        let is_key = is_said
            || (self.text.split_once([':', '=']))
                .is_some_and(|(key, state)| names_goal_state(key) && words(state).count() == 1);
        let is_all_same = match self.words[..] {
            [.., all, "the", "same", what] | [.., all, "same", what] => {
                is_among(all, "all") && is_among(what, "color colour state direction")
            }
            _ => false,
        };
        let is_second = self.has_pair("first", "board grid")
            && self.has_any("second")
            && self.has_any("into target goal");
        is_second
            || is_for_all && (is_state && is_reached || is_same)
            || is_state && is_key
            || is_all_same
    }

    /// `Button 3,3 does not work`, `Can't click the centre`.
    fn says_out_of_order(&self) -> bool {
        self.has_any("button buttons") && self.has_pair("not t", "work working")
            || ["can't", "Can't", "cannot"]
                .iter()
                .any(|verb| self.text.contains(verb))
                && self.has_any("click press")
                && self.has_any("centre center middle")
    }

    fn says_broken(&self) -> bool {
        let is_sentence =
            self.has_any("button buttons switch lever cell") && self.has_any("is are");
        self.has_key(Setting::Broken) && (is_sentence || has_cell(self.text))
            || (self.has_any("cannot") || self.has_pair("can", "t"))
                && self.has_any("press pressed click")
                && has_cell(self.text)
    }
}

/// Whether a text may say that lamps in one row stand in a circle. It may also be their symbol, as
/// in `circle = lit`, or a game's name.
pub(crate) fn names_circle(text: &str) -> bool {
    has_word(text, "ring circle circular") && !has_word(text, "no not on off lit dark elden")
}

/// `target`, `goalColor`, `win_value`: a key for the state that all lamps are to end in.
pub(crate) fn names_goal_state(key: &str) -> bool {
    let mut words = words(key);
    match [words.next(), words.next(), words.next()] {
        [Some(aim), None, _] => is_among(aim, "target"),
        [Some(aim), Some(noun), None] => {
            is_among(aim, "target goal win") && is_among(noun, "value state color colour direction")
        }
        _ => false,
    }
}

/// Whether a word may be one of three states or more, but not the first: `2`, `south` for `S`, or a
/// colour where the states are numbers.
fn names_other_state(word: &str, alphabet: &Alphabet) -> bool {
    let is_described = is_among(word, COLOURS) && !is_among(word, "off")
        || is_among(word, "north east south west");
    let initial = || alphabet.cell(&word.get(..1)?.to_ascii_uppercase());
    let state = alphabet.cell(word).or_else(|| is_described.then(initial)?);
    alphabet.count() > 2
        && match state {
            Some(state) => matches!(state, Cell::Lamp(1..)),
            None => is_described && !alphabet.has_names(),
        }
}
