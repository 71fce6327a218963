//! Titles too short for a [sentence](super::sentence) that may still ask for every lamp lit.
//!
//! ```text
//! All on      Mode: lights on      Alle einschalten      目标：全亮
//! ```

use crate::notation::blocks::title::{Title, without_comment_mark};
use crate::notation::cells::{Cell, Cells};
use crate::notation::notes::Notes;
use crate::notation::settings::Scope;
use crate::notation::vocabulary::{has_unspaced, is_among, note_unset};
use crate::remedy::Setting;

/// Words for `all`, which an aim can hardly do without, with spaces between words and without.
const ALL: &str = "alle alles todas todos toutes tous tout tutte tutti tudo все всё wszystkie 모두";
const UNSPACED_ALL: &str = "全 所有 すべて 都";

/// What those languages say of lamps that go dark, and of lamps that light up.
const OFF: &str = "aus ausschalten éteindre apagar apagadas spente выключить";
const UNSPACED_LIT: &str = "亮 点灯";

/// The words of the other aim, when it is said in few.
const LIGHTING: &str = "\
    aim all cells every everything game goal lamp lamps level light lights lit mode on puzzle \
    switch target the them tiles to turn up variant version";

/// For `All on`. Above a board that is all lit, such words describe it.
pub(crate) fn note(titles: &[Title], cells: &Cells, scope: &Scope, notes: &mut Notes) {
    if let Some(title) = titles.iter().find(|title| is_lighting(title.text()))
        && !scope.dialect.has_vectors
        && !scope.settings.has(Setting::Goal)
        && cells
            .iter()
            .any(|cell| matches!(cell, Cell::Lamp(state) if state != 1))
    {
        note_unset(Setting::Goal, || title.line.start(), notes);
    }
}

/// `All on`, `# all lit`, `Mode: lights on`; but not `1 = light on`, `2 lights on` or `Lit lamps:`.
fn is_lighting(text: &str) -> bool {
    let words = plain_words(text);
    let has = |list| words.iter().any(|word| is_among(word, list));
    let is_label = text.contains('=')
        || text.ends_with(':')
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
