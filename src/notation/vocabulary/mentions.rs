//! Settings that a text mentions, but not in the form that sets them.
//!
//! ```text
//! wrap = true      **Rule:** king      "numColors": 3      3 states      wrp: yes
//! ```

use std::sync::LazyLock;

use super::game_keys::implied_setting;
use super::keys::LISTS;
use super::{
    Glossary, has_pair, has_word, is_among, names_lit_places, names_start, opening, words,
};
use crate::error::{Error, Place};
use crate::notation::cells::marks::has_only_common_cells;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::{DECLARABLE, Settings};
use crate::notation::text::{after_keyword, offset_in};
use crate::puzzle::Rule;
use crate::remedy::{Setting, Suggestion};

/// What people call each setting.
pub(super) static KEYS: LazyLock<Glossary<Setting>> = LazyLock::new(|| {
    Glossary::new(&[
        (
            Setting::Rule,
            "rule rules ruleset mode type pattern variant moves press adjacency diagonal diagonals \
             neighbors neighbours neighborhood neighbourhood connectivity",
        ),
        (
            Setting::Wrap,
            "wrap wraps wrapped wrapping wraparound torus toroidal periodic cyclic",
        ),
        (
            Setting::States,
            "state states color colors colour colours mod pmod bmod modulo modulus k gf \
             farben estados colores couleurs",
        ),
        (Setting::Goal, "goal target objective aim win want desired"),
        (Setting::Stencil, "stencil"),
        (
            Setting::Broken,
            "broken blocked locked disabled stuck jammed",
        ),
    ])
});

/// What games have for their states.
pub(super) const COLOURS: &str = "red green blue yellow purple orange white black grey gray off";

/// What Sage calls the numbers modulo its argument.
pub(crate) const RINGS: [&str; 5] = ["GF", "FiniteField", "Zmod", "Integers", "IntegerModRing"];

fn is_key(word: &str) -> bool {
    KEYS.get(word).is_some()
}

/// `YELLOW`, `bgColor`, `LIGHT_GREY`.
pub(crate) fn names_colour(key: &str) -> bool {
    has_word(key, COLOURS) || has_word(key, "color colour rgb bg background")
}

/// Whether a key gathers settings under it.
pub(crate) fn names_settings(key: &str) -> bool {
    is_among(key, "settings options config defaults rules meta")
}

/// Whether a comment or a key says that a button toggles its own lamp.
pub(crate) fn says_itself(text: &str) -> bool {
    let text = opening(text);
    has_word(text, "self itself themselves own") && !has_word(text, "no not never doesn don")
}

/// Whether a comment says that the edges of a graph lead one way.
pub(crate) fn says_directed(text: &str) -> bool {
    has_word(text, "directed digraph") && !has_word(text, "no not non un")
}

/// Whether it says that they lead both ways, or that only half of them are written.
pub(crate) fn says_undirected(text: &str) -> bool {
    (has_word(text, "undirected symmetric") || has_pair(text, "upper lower", "triangle half"))
        && !has_word(text, "no not non")
}

/// Whether a comment lists some lamps as lit: `initially on: 1, 3`, `a and c are lit`.
pub(crate) fn says_lit(text: &str) -> bool {
    let is_key = text.split_once(':').is_some_and(|(key, lamps)| {
        let is_start = names_start(key) && lamps.contains(char::is_numeric);
        let is_cells = is_among(key, "state lights")
            && lamps.contains(['0', '.'])
            && has_only_common_cells(lamps.trim_matches([' ', '"']));
        (names_lit_places(key) || has_word(key, "initially lit") || is_start)
            && lamps.contains(char::is_alphanumeric)
            || is_cells
    });
    let is_state = has_pair(text, "initial start starting", "state")
        && text.ends_with(['0', '1'])
        && text.contains('0')
        || text.starts_with("b = ") && text.contains('0');
    let is_only =
        (has_word(text, "only") || text.contains(char::is_numeric) || words(text).count() == 3)
            && [" is on", " is lit", " are on"]
                .iter()
                .any(|end| text.ends_with(end));
    (is_key || is_state || is_only || text.ends_with(" are lit")) && !has_word(text, "all every")
}

pub(super) fn is_count(word: &str) -> bool {
    word.len() < 3 && word.parse().is_ok_and(|count: u8| count > 2)
}

/// The setting to which a text gives another value than the default.
pub(crate) fn mentioned_setting(text: &str) -> Option<Setting> {
    let text = opening(text);
    // `states: usize = 3`.
    if let Some((declaration, value)) = text.split_once('=')
        && let Some((variable, _)) = declaration.split_once(':')
        && words(variable).any(is_key)
        && let Some(setting) = by_synonym(&format!("{variable} ={value}"))
    {
        return Some(setting);
    }
    if names_residues(text) || lists_colours(text) {
        return Some(Setting::States);
    }
    let has_key = words(text).any(is_key);
    has_key
        .then(|| by_synonym(text))
        .flatten()
        .or_else(|| by_misspelling(text))
}

/// Whether a text gives as many states as there are, as `mod 3` does under `states: 3`.
pub(crate) fn repeats_states(text: &str, count: u8) -> bool {
    let mut numbers = words(opening(text)).filter(|word| is_count(word));
    count > 2
        && mentioned_setting(text) == Some(Setting::States)
        && numbers.all(|number| number.parse() == Ok(count))
}

/// `Cycle: off, red, green`.
fn lists_colours(text: &str) -> bool {
    text.split_once([':', '=']).is_some_and(|(key, colours)| {
        is_among(key.trim(), "cycle")
            && words(colours).nth(2).is_some()
            && words(colours).all(|word| is_among(word, COLOURS))
    })
}

/// `over Z3`, `Z/3Z`, `\mathbb{F}_3`, `𝔽₃`, `F = Zmod(3)`.
fn names_residues(text: &str) -> bool {
    let is_made = |ring: &&str| {
        let order = text
            .split_once(ring)
            .and_then(|(_, rest)| rest.strip_prefix('(')?.split_once(')'));
        order.is_some_and(|(order, _)| is_count(order))
    };
    if text.ends_with(')') && RINGS.iter().any(is_made) {
        return true;
    }
    text.match_indices(['Z', 'F', 'ℤ', '𝔽']).any(|(at, ring)| {
        let (before, after) = (&text[..at], &text[at + ring.len()..]);
        let order = after.trim_start_matches(['}', '_', '/', '{']);
        let is_marked = order.len() < after.len() || before.ends_with("ver ");
        let digits = order.split(|c: char| !c.is_ascii_digit()).next();
        // Macaulay2 and Sage call the integers `ZZ`.
        let before = before.strip_suffix('Z').unwrap_or(before);
        !before.ends_with(|c: char| c.is_alphanumeric() || c == '_')
            && (is_marked && digits.is_some_and(is_count)
                || after.starts_with(|c| matches!(c, '₃'..='₉')))
    })
}

/// The number that may be a modulus at the end of `inv(A) @ b % 3` or of `gflineq(A, b, 3)`.
pub(crate) fn last_count(text: &str) -> Option<u8> {
    let (before, last) = text
        .trim_end_matches([')', ';', ' '])
        .rsplit_once(['%', ','])?;
    let follows_term = before.trim_end().ends_with([']', ')', 'b']);
    last.trim()
        .parse()
        .ok()
        .filter(|_| follows_term && is_count(last.trim()))
}

/// The setting that a key of an object mentions. Its value alone mentions nothing.
pub(crate) fn keyed_setting(key: &str, value: &str) -> Option<Setting> {
    let text = format!("{key}: {value}");
    // Swift writes `.torus`.
    let bare = value.strip_prefix('.').filter(|name| !name.is_empty());
    implied_setting(key, bare.unwrap_or(value)).or_else(|| {
        if words(key).any(is_key) {
            mentioned_setting(&text)
        } else {
            by_misspelling(&text).filter(|_| key != "stats")
        }
    })
}

/// The same for a line of YAML or of a program, where no key of ours mentions it:
/// `toggle_self: false`, `ON_VALUE = 0`.
pub(crate) fn assigned_setting(line: &str) -> Option<Setting> {
    let (key, value) = opening(line).split_once([':', '='])?;
    let key = key.trim().rsplit(' ').next()?;
    let is_variable = key.contains('_') || key.starts_with(char::is_lowercase);
    let value = value.trim_matches([' ', ';', ',', '"', '\'']);
    is_variable.then(|| implied_setting(key, value))?
}

/// The setting of a key that groups levels by how they are played: `king`, `torusLevels`.
fn grouping_setting(key: &str) -> Option<Setting> {
    let mut rest = words(key).filter(|word| !is_among(word, LISTS));
    let word = rest.next().filter(|_| rest.next().is_none())?;
    let wraps = KEYS.get(word).filter(|&setting| setting == Setting::Wrap);
    wraps.or(is_other_rule(word).then_some(Setting::Rule))
}

/// The path of the last list in a path: `king.levels` in `king.levels[2].grid`.
pub(crate) fn list_in(path: &str) -> Option<&str> {
    Some(path.rsplit_once('[')?.0)
}

/// For a board in a list such as `king` or `king.levels`, if it has no such setting.
pub(crate) fn note_group(
    list: &str,
    settings: &Settings,
    place: impl FnOnce() -> Place,
    notes: &mut Notes,
) {
    if let Some(setting) = list
        .split('.')
        .filter_map(grouping_setting)
        .find(|&setting| !settings.has(setting))
    {
        note_unset(setting, place, notes);
    }
}

/// The setting whose key is one slip away from a word. `status` and `stages` are words of their
/// own.
fn misspelt_key(word: &str) -> Option<Setting> {
    let word = Some(word)
        .filter(|word| (3..=8).contains(&word.len()) && !is_among(word, "status stages"))?
        .to_ascii_lowercase();
    let is_near = |&setting: &Setting| {
        let [own, key] = [word.as_bytes(), setting.key().as_bytes()];
        // One slip leaves the first letter or the last, which is far quicker to see.
        let may_be_near = own.first() == key.first() || own.last() == key.last();
        setting != Setting::Size && may_be_near && strsim::osa_distance(&word, setting.key()) == 1
    };
    DECLARABLE.into_iter().find(is_near)
}

/// `wrp: yes`: one slip in a key, and a value that fits it.
fn by_misspelling(text: &str) -> Option<Setting> {
    let (key, value) = text.split_once([':', '='])?;
    let setting = misspelt_key(key.trim())?;
    let is_drawn = matches!(setting, Setting::Goal | Setting::Stencil) && is_drawing(value);
    let fits = |value| is_value(setting, setting.key(), value, text);
    (is_drawn || words(value).next().is_some_and(fits)).then_some(setting)
}

/// The setting that a text puts back to its default, as `wrap = false` and `Level 2 (no wrap)` do.
pub(crate) fn reset_setting(text: &str) -> Option<Setting> {
    let remark = text
        .strip_suffix(')')
        .and_then(|text| text.rsplit_once('('));
    match remark.map(|(_, remark)| remark) {
        Some("no wrap" | "no wrapping" | "flat") => return Some(Setting::Wrap),
        Some("2 states" | "2 colors" | "2 colours") => return Some(Setting::States),
        Some("cross") => return Some(Setting::Rule),
        Some("all off") => return Some(Setting::Goal),
        _ => {}
    }
    let (key, value) = text.rsplit_once([':', '='])?;
    let key = words(key).last()?;
    let setting = KEYS.get(key).or_else(|| misspelt_key(key))?;
    let defaults = match setting {
        Setting::Rule => "cross false",
        Setting::States => "2",
        Setting::Wrap => "no false off 0",
        _ => "off none",
    };
    words(value)
        .last()
        .is_some_and(|word| is_among(word, defaults))
        .then_some(setting)
}

fn is_drawing(value: &str) -> bool {
    value.contains('/') && !value.contains(char::is_alphabetic) || value.contains("[[")
}

/// `goal = ones(2, 2)`: what a program computes for a goal.
fn is_computed_goal(text: &str) -> bool {
    text.split_once('=').is_some_and(|(variable, value)| {
        let is_goal = has_word(variable, "goal target");
        is_goal && value.contains(['(', '[']) && has_word(value, "ones 1 true")
    })
}

fn by_synonym(text: &str) -> Option<Setting> {
    if is_computed_goal(text) {
        return Some(Setting::Goal);
    }
    let is_filler = |word: &&str| {
        is_among(
            word,
            "around all is turn the lights count buttons edges topology val value name set",
        )
    };
    if let Some((key, _)) = text
        .split_once(['=', ':'])
        .filter(|(_, value)| is_drawing(value))
        && let Some(setting @ (Setting::Goal | Setting::Stencil)) =
            KEYS.get(key.trim_matches([' ', '{', '"']))
    {
        return Some(setting);
    }
    let mut words: Vec<&str> = words(text).filter(|word| !is_filler(word)).collect();
    // In `goalState` or `Wrap mode`, the second word is no key.
    let suffixes = "state type mode cells tiles bool int string";
    words.dedup_by(|word, before| {
        is_among(word, suffixes) && is_key(before)
            || is_among(word, "id") && is_among(before, "rule")
    });
    match words[..] {
        [word] | ["mode" | "type", word] if is_among(word, "wrap wraparound torus toroidal") => {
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
    // A spreadsheet's column is ticked with an x.
    let is_yes = is_among(value, "yes y true on enabled") || text.ends_with(&format!("{key}: x"));
    match setting {
        Setting::Rule if is_among(key, "diagonal diagonals") => is_yes,
        Setting::Rule if value == "8" => {
            is_among(key, "neighbors neighbours connectivity adjacency")
        }
        Setting::Rule => {
            is_other_rule(value)
                || is_among(value, "moore")
                || has_sign
                    && is_among(key, "mode variant type")
                    && describes_rowcol(&text[offset_in(text, value)..])
                || has_sign
                    && is_among(key, "neighborhood neighbourhood")
                    && is_among(value, "square box")
                || has_sign
                    && is_among(key, "pattern")
                    && (text.ends_with(" x") || text.ends_with(" X"))
        }
        Setting::Wrap => is_yes || has_sign && value == "1" || text.ends_with(": torus"),
        Setting::States if is_among(key, "color colour") => {
            is_count(value) && text.contains("Count")
        }
        // `K5` is a graph.
        Setting::States if is_among(key, "k") => {
            let gap = text.get(offset_in(text, key) + 1..offset_in(text, value));
            is_count(value)
                && gap.is_some_and(|gap| gap.contains([':', '=', ',', '\t']) || gap.contains("<-"))
        }
        // `Colors: red, green, blue`.
        Setting::States if is_among(key, "colors colours") && !is_count(value) => {
            has_sign && text.matches(", ").count() > 1 && is_among(value, COLOURS)
        }
        Setting::States => {
            is_count(value)
                && (has_sign || is_among(key, "states colors colours mod pmod bmod modulo modulus"))
        }
        Setting::Stencil => text.contains('/'),
        Setting::Broken => {
            let is_square = || {
                matches!(
                    text.as_bytes()[offset_in(text, value)..],
                    [b'A'..=b'I', b'1'..=b'9'] | [b'A'..=b'I', b'1'..=b'9', b' ' | b',', ..]
                )
            };
            has_sign && (text.contains(',') && value.parse::<usize>().is_ok() || is_square())
        }
        _ => {
            is_among(value, "on lit same true")
                || is_among(key, "goal target")
                    && has_sign
                    && value == "1"
                    && words(text).last() == Some("1")
        }
    }
}

/// Notes a setting in a text that is taken for a name, or is ignored.
pub(crate) fn note_setting(text: &str, place: impl FnOnce() -> Place, notes: &mut Notes) {
    let symbols = [Setting::Lit, Setting::Dark]
        .into_iter()
        .find(|setting| after_keyword(text, setting.key()).is_some_and(|value| !value.is_empty()));
    if let Some(setting) = symbols.or_else(|| mentioned_setting(text)) {
        note_unset(setting, place, notes);
    }
}

/// What is wrong with a text that only speaks of this setting.
pub(crate) fn unset(setting: Setting) -> Error {
    let key = setting.key();
    let remedy = match setting {
        // The symbols have no key in a file.
        Setting::Lit | Setting::Dark => {
            "name the symbols, or write 1 for lit, 0 for dark and _ for a hole".into()
        }
        _ => {
            format!("write '{key}:' and its value on a line above the board, or that key beside it")
        }
    };
    Error::invalid(format!("this does not set '{key}'"), remedy)
}

/// The same as a note, where the board can be read without it.
pub(crate) fn note_unset(setting: Setting, place: impl FnOnce() -> Place, notes: &mut Notes) {
    let error = unset(setting);
    let message = format!("{}; {}", error.reason(), error.remedy());
    notes.suggest(
        Ambiguity::Setting,
        place,
        &message,
        [Suggestion::Choose(setting)],
    );
}

/// `rook`, `rowColumn`, `rows and columns`; but not the order `row, column`.
pub(super) fn describes_rowcol(text: &str) -> bool {
    match Vec::from_iter(words(text).filter(|word| !is_among(word, "and")))[..] {
        [piece] => piece == "rook",
        [row, column] => {
            is_among(row, "row rows")
                && is_among(column, "col cols column columns")
                && !text.trim_end_matches(',').contains(',')
        }
        _ => false,
    }
}

/// Whether a word names a rule that is not the default.
pub(crate) fn is_other_rule(word: &str) -> bool {
    word.parse().is_ok_and(|rule: Rule| rule != Rule::Cross)
}
