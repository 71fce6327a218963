//! Titles too short for a [sentence](super::sentence) that may still ask for every lamp lit, or
//! in some other state.
//!
//! ```text
//! All on      Mode: lights on      Alle einschalten      目标：全亮
//! ```

use crate::notation::blocks::title::{Title, without_comment_mark};
use crate::notation::cells::{Alphabet, Cell, Cells};
use crate::notation::notes::Notes;
use crate::notation::settings::Scope;
use crate::notation::vocabulary::{has_unspaced, has_word, is_among, note_unset};
use crate::remedy::Setting;

/// Words for `all`, which an aim can hardly do without, with spaces between words and without.
const ALL: &str = "alle alles todas todos toutes tous tout tutte tutti tudo все всё wszystkie 모두";
const UNSPACED_ALL: &str = "全 所有 すべて 都";

/// What those languages say of lamps that go dark, and of lamps that light up.
const OFF: &str = "aus ausschalten éteindre apagar apagadas spente выключить";
const UNSPACED_LIT: &str = "亮 点灯";

/// The words of the other aim, when it is said in few.
const LIGHTING: &str = "\
    aim all cells every everything game goal in lamp lamps level light lights lit mode moves on \
    pack puzzle switch target the them tiles to turn up variant version";

/// For `All on` and `All blue`. Above a board that is so already, such words describe it.
pub(crate) fn note(titles: &[Title], cells: &Cells, scope: &Scope, notes: &mut Notes) {
    let aim = |title: &Title| state_for_all(title.text(), &scope.dialect.alphabet);
    if let Some((title, aim)) = titles.iter().find_map(|title| Some((title, aim(title)?)))
        && !scope.dialect.has_vectors
        && !scope.settings.has(Setting::Goal)
        && cells
            .iter()
            .any(|cell| matches!(cell, Cell::Lamp(state) if state != aim))
    {
        note_unset(Setting::Goal, || title.line.start(), notes);
    }
}

/// The state that a title gives every lamp, unless that is the first.
fn state_for_all(text: &str, alphabet: &Alphabet) -> Option<u8> {
    let named = without_comment_mark(text)
        .split_once(' ')
        .filter(|(all, _)| is_among(all, "all") && alphabet.count() > 2);
    match named.and_then(|(_, state)| alphabet.cell(state)) {
        Some(Cell::Lamp(state @ 1..)) => Some(state),
        _ => (is_lighting(text) || has_lighting_part(text)).then_some(1),
    }
}

/// `3. All On`, `Lights On - Level 4 (hard)`, `The All-Ones Problem`.
fn has_lighting_part(text: &str) -> bool {
    let numbered = text
        .split_once([':', '.'])
        .filter(|(label, _)| label.ends_with(char::is_numeric));
    let name = numbered
        .map_or(text, |(_, name)| name)
        .trim_start_matches("\\section{");
    let part = name
        .split(['(', '}'])
        .flat_map(|part| part.split(" - "))
        .next()
        .unwrap_or(name);
    has_word(part, "all lights") && is_lighting(part.trim())
        || text.to_ascii_lowercase().contains("all-ones problem")
}

/// `All on`, `# all lit`, `Mode: lights on`; but not `1 = light on`, `2 lights on` or `Lit lamps:`.
pub(crate) fn is_lighting(text: &str) -> bool {
    let words = plain_words(text);
    let has = |list| words.iter().any(|word| is_among(word, list));
    let is_label = text.contains('=')
        || text.ends_with(':')
        || without_comment_mark(text).chars().nth(1) == Some(':')
        || without_comment_mark(text).starts_with(char::is_numeric);
    has("on lit up")
        && has("all every everything lights lamps light")
        && words.iter().all(|word| is_among(word, LIGHTING))
        && !is_label
}

/// `Ziel: alle an`, `Alle einschalten`, `目标：全亮`, `Task: all on`. `Tutti Frutti` is a name.
pub(super) fn speaks_of_all(text: &str) -> bool {
    let is_phrase = match plain_words(text)[..] {
        [] | [_] => false,
        [_, verb] => verb.starts_with(char::is_lowercase) && !is_among(verb, OFF),
        _ => true,
    };
    let text = text.to_lowercase();
    let words = plain_words(&text);
    let has = |list| words.iter().any(|word| is_among(word, list));
    let is_english = has("all every") && matches!(words[..], [_, _, .., "on"]);
    let is_unspaced = has_unspaced(&text, UNSPACED_ALL)
        && (text.contains(':') || has_unspaced(&text, UNSPACED_LIT));
    (is_phrase && has(ALL)) || is_english || is_unspaced
}

/// Those of two letters or more.
pub(super) fn plain_words(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| !c.is_alphabetic() && c != '\'');
    words.filter(|word| word.chars().nth(1).is_some()).collect()
}
