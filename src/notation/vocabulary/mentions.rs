//! Settings that a text mentions, but not in the form that sets them.
//!
//! ```text
//! wrap = true      **Rule:** king      "numColors": 3      3 states      int cells[3][4]
//! ```

use std::sync::LazyLock;

use super::{Glossary, is_among, words};
use crate::error::Place;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::after_keyword;
use crate::puzzle::{Rule, Size};
use crate::remedy::{Setting, Suggestion};

/// What people call each setting.
static KEYS: LazyLock<Glossary<Setting>> = LazyLock::new(|| {
    Glossary::new(&[
        (
            Setting::Rule,
            "rule rules rul ruel ruleset mode type pattern variant moves adjacency diagonal diagonals \
             neighbors neighbours neighborhood neighbourhood",
        ),
        (
            Setting::Wrap,
            "wrap warp wraps wrapping wraparound torus toroidal periodic cyclic",
        ),
        (
            Setting::States,
            "state states color colors colour colours mod modulo modulus",
        ),
        (Setting::Goal, "goal gaol target objective aim win"),
        (Setting::Stencil, "stencil"),
        (Setting::Broken, "broken locked"),
    ])
});

/// Whether any word of a text is the key of a setting.
pub(crate) fn has_key(text: &str) -> bool {
    words(text).any(|word| KEYS.get(word).is_some())
}

fn is_count(word: &str) -> bool {
    word.len() < 3 && word.parse().is_ok_and(|count: u8| count > 2)
}

/// The setting to which a text gives another value than the default.
fn mentioned_setting(text: &str) -> Option<Setting> {
    let is_filler = |word: &&str| {
        is_among(
            word,
            "around all is turn the lights count buttons edges topology",
        )
    };
    let is_drawn = |(_, value): &(&str, &str)| {
        value.contains('/') && !value.contains(char::is_alphabetic) || value.contains("[[")
    };
    if let Some((key, _)) = text.split_once(['=', ':']).filter(is_drawn)
        && let Some(setting @ (Setting::Goal | Setting::Stencil)) =
            KEYS.get(key.trim_matches([' ', '{', '"']))
    {
        return Some(setting);
    }
    let mut words: Vec<&str> = words(text).filter(|word| !is_filler(word)).collect();
    // In `goalState`, the second word is no key.
    words.dedup_by(|word, before| is_among(word, "state") && KEYS.get(before).is_some());
    match words[..] {
        [word] | ["mode" | "type", word] if is_among(word, "wrap torus toroidal") => {
            Some(Setting::Wrap)
        }
        [count, word] if is_count(count) && is_among(word, "states colors colours") => {
            Some(Setting::States)
        }
        _ => words.windows(2).find_map(|pair| {
            KEYS.get(pair[0])
                .filter(|&setting| is_value(setting, pair[0], pair[1], text))
        }),
    }
}

/// Whether the word after a key is a value of its setting. `State 3` may be a title, so a number
/// needs a sign such as `=` in the text, or a key that leaves no doubt.
fn is_value(setting: Setting, key: &str, value: &str, text: &str) -> bool {
    let has_sign = text.contains([':', '=', ',', '\t', '-']);
    let is_yes = is_among(value, "yes true on enabled");
    match setting {
        Setting::Rule if is_among(key, "diagonal diagonals") => is_yes,
        Setting::Rule if value == "8" => is_among(key, "neighbors neighbours"),
        Setting::Rule => {
            value.parse().is_ok_and(|rule: Rule| rule != Rule::Cross) || is_among(value, "moore")
        }
        Setting::Wrap => is_yes || has_sign && value == "1",
        Setting::States if is_among(key, "color colour") => {
            is_count(value) && text.contains("Count")
        }
        Setting::States => {
            is_count(value) && (has_sign || is_among(key, "states colors colours mod modulo"))
        }
        Setting::Stencil => text.contains('/'),
        Setting::Broken => has_sign && text.contains(',') && value.parse::<usize>().is_ok(),
        _ => {
            is_among(value, "on lit same true")
                || is_among(key, "goal target") && has_sign && text.ends_with(" 1")
        }
    }
}

/// The size that a text states for so many cells: `3x4`, `[3][4]`, or a width.
pub(crate) fn stated_size(text: &str, cells: usize) -> Option<Size> {
    let words: Vec<&str> = words(text).filter(|word| !is_among(word, "x by")).collect();
    words.windows(2).find_map(|pair| {
        let cols = pair[1]
            .parse()
            .ok()
            .filter(|cols| (2..cells).contains(cols))?;
        let rows = cells / cols;
        let is_stated = pair[0].parse() == Ok(rows) || is_among(pair[0], "w width cols columns");
        (is_stated && rows * cols == cells).then_some(Size { rows, cols })
    })
}

/// Notes a setting in a text that is taken for a name, or is ignored.
pub(crate) fn note_setting(text: &str, place: impl FnOnce() -> Place, notes: &mut Notes) {
    // The symbols have no key in a file.
    let symbols = [Setting::Lit, Setting::Dark]
        .into_iter()
        .find(|setting| after_keyword(text, setting.key()).is_some_and(|value| !value.is_empty()));
    let Some(setting) = symbols.or_else(|| has_key(text).then(|| mentioned_setting(text))?) else {
        return;
    };
    let key = setting.key();
    let message = match symbols {
        Some(_) => format!("this does not set '{key}'; start a name with 'name:'"),
        None => format!(
            "this does not set '{key}'; \
             write '{key}:' and its value on a line above the board, or that key beside it"
        ),
    };
    notes.suggest(
        Ambiguity::Setting,
        place,
        &message,
        [Suggestion::Choose(setting)],
    );
}
