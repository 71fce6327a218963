//! Words that deny what a title speaks of, and the same words where they do not.
//!
//! ```text
//! no wrap          wrapping off          wrap = 0       deny it
//! Torus No. 3      turn the lights off   Level 0        do not
//! ```

use super::{LEVELS, is_among};

/// The words that may deny.
const DENIALS: &str = "no not non don doesn never without disabled false off out 0";

/// What a player turns off.
const SWITCHED: &str = "lights lamps light lamp bulbs tiles cells all them everything every";

/// What a player may be without.
const CLUES: &str = "idea clue luck solution solutions answer";

/// Whether one of these words denies a setting among them.
pub(super) fn denies(words: &[&str]) -> bool {
    let mut denials = words
        .iter()
        .enumerate()
        .filter(|(_, word)| is_among(word, DENIALS));
    denials.any(|(at, word)| {
        let before = words[..at].last().copied().unwrap_or_default();
        let mut rest = words[at + 1..].iter().filter(|word| !is_among(word, "the"));
        let after = rest.next().copied().unwrap_or_default();
        match word.to_ascii_lowercase().as_str() {
            "no" => {
                !(*word == "No" && at > 0 && after.starts_with(char::is_numeric)
                    || is_among(after, CLUES))
            }
            "not" => !is_among(after, "sure solvable"),
            "without" => !is_among(after, "pressing clicking tapping touching"),
            "disabled" => is_among(before, "wrap wrapping around"),
            "off" | "out" => !is_among(before, SWITCHED) && !is_among(after, SWITCHED),
            "0" => !is_among(before, LEVELS),
            "don" => rest.next() != Some(&"forget"),
            _ => true,
        }
    })
}
