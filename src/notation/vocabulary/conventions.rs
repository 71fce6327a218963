//! Conventions that no setting changes, and that a text may state otherwise.
//!
//! ```text
//! # 0-indexed        "indexBase": 0       places count from 1,1 at the top left, row first
//! "step": -1         counterclockwise     a press takes a lamp to its next state
//! # width x height                        a size has its rows first
//! # wraps horizontally only               both pairs of edges wrap
//! ```

use super::{has_pair, has_word, is_among, opening, words};
use crate::error::Place;
use crate::notation::cells::{Alphabet, Cell, Fold};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::Scope;
use crate::remedy::Setting;

/// The words that may state one.
pub(super) const TERMS: [&str; 7] = [
    COUNTING,
    LOWERING,
    STEPS,
    COUNTERCLOCKWISE,
    "clockwise",
    WIDTH,
    ONE_WAY,
];

const COUNTING: &str = "index indexed indexes indexing indices base based origin coords \
                        coordinates counted numbered";
const LOWERING: &str = "subtract subtracts decrement decrements decreases lowers";
const STEPS: &str = "step delta increment direction";
const COUNTERCLOCKWISE: &str = "counterclockwise anticlockwise ccw";
const WIDTH: &str = "width cols columns";
const ONE_WAY: &str = "horizontal horizontally vertical vertically cylinder";

const DENIALS: &str = "no not false";

/// Whether a text may get a note, under some settings.
pub(super) fn are_stated(text: &str, alphabet: &Alphabet) -> bool {
    counts_otherwise(text)
        || steps_back(text, alphabet)
        || has_width_first(text)
        || wraps_one_way(text)
}

/// Whether any text can get a note. Under the usual settings none does.
pub(crate) fn conventions_matter(scope: &Scope) -> bool {
    has_broken(scope)
        || scope.dialect.alphabet.count() > 2
        || is_oblong(scope)
        || scope.settings.departs(Setting::Wrap)
}

fn is_oblong(scope: &Scope) -> bool {
    matches!(scope.dialect.fold, Some(Fold::To(size)) if size.rows != size.cols)
}

/// In the text. A flag's buttons are not counted as a file says.
fn has_broken(scope: &Scope) -> bool {
    scope.settings.departs(Setting::Broken) && !scope.is_given(Setting::Broken)
}

/// For a title, a comment, or a key with its value.
pub(crate) fn note_conventions(
    text: &str,
    scope: &Scope,
    place: impl Fn() -> Place,
    notes: &mut Notes,
) {
    let text = opening(text);
    if has_broken(scope) && counts_otherwise(text) {
        let message = "broken buttons were counted from 1,1 at the top left, row first, \
                       whatever this says; count them so, and remove it";
        notes.add(Ambiguity::Origin, &place, message);
    }
    if is_oblong(scope) {
        note_width_first(text, &place, notes);
    }
    if scope.settings.departs(Setting::Wrap) && wraps_one_way(text) {
        let message = "both pairs of edges were joined, whatever this says; \
                       for only one, write the puzzle as a wiring";
        notes.add(Ambiguity::Setting, &place, message);
    }
    note_step(text, &scope.dialect.alphabet, place, notes);
}

/// For what is said of a size.
pub(crate) fn note_width_first(text: &str, place: impl FnOnce() -> Place, notes: &mut Notes) {
    if has_width_first(text) || text.eq_ignore_ascii_case("WxH") {
        let message = "the size was read as the rows and then the columns, whatever this says; \
                       write it in that order, and remove this";
        notes.add(Ambiguity::Transposed, place, message);
    }
}

/// As [`note_conventions`] where buttons have names, and so are not counted.
pub(crate) fn note_step(
    text: &str,
    alphabet: &Alphabet,
    place: impl FnOnce() -> Place,
    notes: &mut Notes,
) {
    if steps_back(opening(text), alphabet) {
        let message = "a press was taken to turn a lamp to its next state, whatever this says; \
                       list the states in the order that it goes through them, as in \
                       0,2,1 or N,W,S,E";
        notes.add(Ambiguity::StepBack, place, message);
    }
}

/// `zero-based`, `indices start at 0`, `(x, y)`, `origin: bottom left`.
fn counts_otherwise(text: &str) -> bool {
    let is_of_places = (has_word(text, COUNTING) || has_word(text, "rows"))
        && !has_word(text, "level levels moves time");
    let is_from_zero = has_pair(text, "0 zero", "indexed indexing based")
        && !has_pair(text, "based", "on")
        || is_of_places && has_pair(text, "base origin indexing at from", "0 zero");
    let is_bare = |word: &str| {
        is_among(word, "broken col column row order") || word.starts_with(char::is_numeric)
    };
    let is_column_first = has_pair(text, "col column", "row")
        && !has_pair(text, "row", "col column")
        && (is_of_places || words(text).all(is_bare))
        || has_pair(text, "x", "y") && (is_of_places || has_word(text, "broken"));
    let is_upwards = is_of_places && has_pair(text, "bottom", "left") && !has_word(text, "top");
    let is_from_one = has_pair(text, "1 one", "indexed based");
    (is_from_zero && !is_from_one || is_column_first || is_upwards) && !has_word(text, DENIALS)
}

/// `width x height`, `cols by rows`.
fn has_width_first(text: &str) -> bool {
    let rest = words(text).skip_while(|word| !is_among(word, WIDTH));
    let mut after = rest.skip(1).filter(|word| !is_among(word, "x by"));
    after
        .next()
        .is_some_and(|word| is_among(word, "height rows"))
}

/// `wraps horizontally only`, `(cylinder)`.
fn wraps_one_way(text: &str) -> bool {
    let ways = words(text).filter(|word| is_among(word, ONE_WAY)).count();
    let is_said = has_word(text, "wrap wraps wrapping") && has_word(text, "only cylinder");
    ways == 1 && (is_said || text.contains("(cylinder)")) && !has_word(text, DENIALS)
}

/// With two states, back is the same as on.
fn steps_back(text: &str, alphabet: &Alphabet) -> bool {
    let step = |from: &str, to: &str| match [from, to].map(|name| alphabet.cell(name)) {
        [Some(Cell::Lamp(from)), Some(Cell::Lamp(to))] => {
            Some((i16::from(to) - i16::from(from)).rem_euclid(alphabet.count().into()))
        }
        _ => None,
    };
    let is_lowered = || {
        let is_set = text.rsplit_once([':', '=']).is_some_and(|(key, value)| {
            let is_key = |list| is_among(key.trim_matches(['#', '/', ' ']), list);
            match value.trim_matches([' ', ',', ';']) {
                "-1" => is_key(STEPS),
                "true" => is_key(LOWERING),
                _ => false,
            }
        });
        let is_said = has_word(text, LOWERING)
            && has_word(text, "press presses pressing click clicks clicking tap")
            && !has_word(text, "score points stars moves counter");
        (is_set || is_said) && step("1", "2") == Some(1)
    };
    let is_turned_left = || {
        let quarters = [("N", "E"), ("north", "east"), ("up", "right"), ("U", "R")];
        (has_word(text, COUNTERCLOCKWISE) || has_pair(text, "counter anti", "clockwise"))
            && quarters.iter().any(|(from, to)| step(from, to) == Some(1))
    };
    alphabet.count() > 2 && (is_lowered() || is_turned_left()) && !has_word(text, DENIALS)
}
