//! The keys that games have of their own, where we have a setting.
//!
//! ```text
//! "onValue": 0      "topology": "torus"      "winState": 1      toggle_self: false
//! ```

use super::mentions::{KEYS, is_count, is_other_rule};
use super::{has_pair, has_word, is_among};
use crate::remedy::Setting;

/// Of a key and its value.
type Test = fn(&str, &str) -> bool;

const TESTS: [(Test, Setting); 6] = [
    (gives_other_legend, Setting::Lit),
    (wraps, Setting::Wrap),
    (is_won_when_lit, Setting::Goal),
    (has_other_reach, Setting::Rule),
    (counts_states, Setting::States),
    (spares_centre, Setting::Stencil),
];

/// The setting to which such an entry gives another value than the default.
pub(super) fn implied_setting(key: &str, value: &str) -> Option<Setting> {
    (TESTS.iter()).find_map(|&(test, setting)| test(key, value).then_some(setting))
}

fn is_yes(value: &str) -> bool {
    is_among(value, "1 true")
}

fn gives_other_legend(key: &str, value: &str) -> bool {
    is_other_symbol(key, value) || !key.starts_with(char::is_numeric) && is_other_symbol(value, key)
}

fn is_other_symbol(state: &str, symbol: &str) -> bool {
    let state = state.to_ascii_lowercase();
    let nouns = ["value", "char", "symbol", "_"];
    let state = (nouns.iter()).fold(&*state, |state, noun| state.trim_end_matches(noun));
    matches!(
        (state, symbol),
        ("on" | "lit", "0" | "w" | "." | "-")
            | ("off" | "dark", "1" | "b" | "#" | "O" | "X")
            | ("wall" | "hole", "#" | "X" | "." | "-")
            | ("invert" | "inverted", "true" | "True")
    )
}

fn wraps(key: &str, value: &str) -> bool {
    let kinds = "topology flags tags modifiers rules options variant shape kind geometry surface";
    let is_torus = KEYS.get(value) == Some(Setting::Wrap) || is_among(value, "cylinder");
    let is_of_edges = || has_word(key, "edge edges border borders boundary boundaries");
    is_torus && (is_among(key, kinds) || is_of_edges())
        || is_among(value, "loop looped connected") && is_of_edges()
        || is_yes(value) && is_among(key, "circular pacman")
        || is_yes(value) && has_word(key, "loop connected joined") && is_of_edges()
        || is_among(key, "bounded") && is_among(value, "false")
}

fn is_won_when_lit(key: &str, value: &str) -> bool {
    let is_state = has_word(key, "state value");
    let is_end = has_word(key, "win victory")
        || is_among(key, "final")
        || is_state && has_word(key, "final end solved");
    is_end && (has_word(value, "on lit") || is_state && is_yes(value))
        || is_among(key, "mode") && has_word(value, "all lights") && has_word(value, "on")
        || is_among(key, "objective aim") && is_among(value, "lightAll light_all light-all fill")
        || is_among(key, "allOn all_on") && is_yes(value)
}

fn has_other_reach(key: &str, value: &str) -> bool {
    let is_of_press = |nouns| has_pair(key, "toggle flip press", nouns);
    (is_other_rule(key) || is_among(key, "diag moore eightWay eight_way"))
        && is_among(value, "true yes")
        || is_among(value, "8-way 8way eight-way")
        || is_among(value, "2 3")
            && (is_among(key, "radius reach range") || is_of_press("radius reach range"))
        || has_word(key, "diagonal diagonals")
            && has_word(key, "allow include neighbors neighbours")
            && is_yes(value)
        || is_among(key, "affects toggle toggles flip flips")
            && has_word(value, "row column rowcol diagonal diagonals")
        || is_among(key, "shape geometry tags flags modifiers") && is_other_rule(value)
        || is_among(value, "x square box 3x3 line") && is_of_press("shape pattern mode type")
}

fn counts_states(key: &str, value: &str) -> bool {
    is_among(key, "maxState max_state maxValue max_value")
        && value.parse().is_ok_and(|most: u8| (2..10).contains(&most))
        || is_count(value)
            && (is_among(key, "phases radix")
                || has_pair(key, "cycle", "length")
                || has_pair(key, "num", "values phases")
                || has_pair(key, "brightness", "levels"))
}

fn spares_centre(key: &str, value: &str) -> bool {
    let verbs = "toggle toggles flip flips include includes affect affects";
    is_among(value, "false")
        && (key == "self" || has_word(key, "self center centre") && has_word(key, verbs))
}
