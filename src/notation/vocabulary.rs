//! What the words of a title or a key suggest. Such words never change how a text is read, but if
//! they call a board a goal, or name a setting that is not applied, that deserves a note.
//!
//! ```text
//! goalState     The goal is:     Solution 2         a role
//! wrap = true   **Rule:** king   "numColors": 3     a setting
//! ```

use super::notes::{Ambiguity, Notes};
use crate::error::Place;
use crate::puzzle::{Rule, Size};
use crate::remedy::{Setting, Suggestion};

/// What a board may be, other than one to solve.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Goal,
    Answer,
    /// Some other table of a game, such as what its buttons reach.
    Layout,
}

/// What one word suggests.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sense {
    /// This role, whatever stands beside it.
    Strong(Role),
    /// This role, if the other words are roles or fillers.
    Weak(Role),
    Filler,
    Other,
}

/// Applies `read` to a word in small letters. No word of the vocabulary is long.
#[inline]
fn lowered<T>(word: &str, read: impl FnOnce(&[u8]) -> T) -> T {
    let mut buffer = [0; 16];
    let lower = buffer.get_mut(..word.len()).unwrap_or_default();
    for (lower, byte) in lower.iter_mut().zip(word.bytes()) {
        *lower = byte.to_ascii_lowercase();
    }
    read(lower)
}

fn sense(word: &str) -> Sense {
    lowered(word, |word| match word {
        b"goal" | b"want" => Sense::Strong(Role::Goal),
        b"solution" | b"solutions" | b"sol" => Sense::Strong(Role::Answer),
        b"target" | b"desired" | b"end" | b"final" | b"finish" | b"expected" | b"wanted"
        | b"result" | b"after" | b"to" | b"solved" | b"win" | b"should" | b"objective" => {
            Sense::Weak(Role::Goal)
        }
        b"answer" | b"answers" | b"press" | b"presses" | b"moves" | b"clicks" | b"hint"
        | b"hints" | b"best" | b"output" => Sense::Weak(Role::Answer),
        b"buttons" | b"switches" | b"toggle" | b"toggles" | b"kernel" | b"mask" | b"holes"
        | b"walls" | b"blocked" | b"disabled" | b"locked" | b"broken" | b"columns" | b"dirs"
        | b"directions" | b"offsets" | b"deltas" | b"neighbors" | b"neighbours" | b"edges"
        | b"links" | b"connections" | b"adjacency" | b"matrix" => Sense::Weak(Role::Layout),
        [b'0'..=b'9', ..]
        | b"board"
        | b"state"
        | b"grid"
        | b"pattern"
        | b"configuration"
        | b"position"
        | b"layout"
        | b"cells"
        | b"lights"
        | b"level"
        | b"the"
        | b"my"
        | b"is"
        | b"be"
        | b"these"
        | b"sample"
        | b"optimal" => Sense::Filler,
        _ => Sense::Other,
    })
}

/// The setting that people call by this word.
fn key(word: &str) -> Option<Setting> {
    lowered(word, |word| match word {
        b"rule" | b"rules" | b"rul" | b"mode" | b"pattern" | b"variant" | b"neighbors"
        | b"neighbours" | b"neighborhood" | b"neighbourhood" | b"diagonals" => Some(Setting::Rule),
        b"wrap" | b"wraps" | b"wrapping" | b"wraparound" | b"torus" | b"toroidal" => {
            Some(Setting::Wrap)
        }
        b"state" | b"states" | b"colors" | b"colours" | b"modulus" | b"mod" => {
            Some(Setting::States)
        }
        b"goal" | b"gaol" | b"target" | b"objective" => Some(Setting::Goal),
        b"broken" => Some(Setting::Broken),
        _ => None,
    })
}

/// Whether a word is one of a list that has spaces between its words, in either case.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|own| own.eq_ignore_ascii_case(word))
}

/// The runs of letters or of digits in a text. A capital after a small letter starts another.
fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
        let mut last = text.chars().next()?;
        let ends_word = |c: char| {
            let before = std::mem::replace(&mut last, c);
            !c.is_alphanumeric()
                || before.is_numeric() != c.is_numeric()
                || before.is_lowercase() && c.is_uppercase()
        };
        let word;
        (word, text) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
        Some(word)
    })
}

impl Role {
    /// The one that a name or a key has. `Moves: 4` has none, since it states a value.
    pub(super) fn of(name: &str) -> Option<Self> {
        if name
            .split_once(':')
            .is_some_and(|(_, value)| value.contains(char::is_alphanumeric))
        {
            return None;
        }
        let mut weak = None;
        let mut has_other = false;
        for word in words(name) {
            match sense(word) {
                Sense::Strong(role) => return Some(role),
                Sense::Weak(role) => weak = weak.or(Some(role)),
                Sense::Filler => {}
                Sense::Other => has_other = true,
            }
        }
        weak.filter(|_| !has_other)
    }

    /// For a board that is solved in spite of its name.
    pub(super) fn note_solved(self, place: impl FnOnce() -> Place, notes: &mut Notes) {
        let (kind, remedy) = match self {
            Self::Goal => (
                Ambiguity::GoalBoard,
                "to reach it, write it above the board as in 'goal: 010/111/010'",
            ),
            Self::Answer => (Ambiguity::AnswerBoard, "if it shows presses, leave it out"),
            Self::Layout => (
                Ambiguity::LayoutBoard,
                "if it is none, leave it out or write it as a setting",
            ),
        };
        notes.add(
            kind,
            place,
            &format!("this was read as one more board to solve; {remedy}"),
        );
    }

    /// For a list beside a level's board.
    pub(super) fn note_ignored(self, place: impl FnOnce() -> Place, notes: &mut Notes) {
        let remedy = match self {
            Self::Goal => "to reach it, call its key 'goal'",
            Self::Answer => return,
            Self::Layout => {
                "write a hole as null, and buttons under 'stencil', 'broken' or \"buttons\": {\"a\": [\"x\"]}"
            }
        };
        notes.add(
            Ambiguity::IgnoredKey,
            place,
            &format!("this list was ignored; {remedy}"),
        );
    }
}

/// Whether any word of a text is the key of a setting.
pub(super) fn has_key(text: &str) -> bool {
    words(text).any(|word| key(word).is_some())
}

/// The setting to which a text gives another value than the default.
fn mentioned_setting(text: &str) -> Option<Setting> {
    if !has_key(text) {
        return None;
    }
    let is_stated = text.contains([':', '=', ',', '\t', '-']);
    let is_filler =
        |word: &&str| is_among(word, "around all is lights count buttons edges topology");
    let mut words: Vec<&str> = words(text).filter(|word| !is_filler(word)).collect();
    // In `goalState`, the second word is no key.
    words.dedup_by(|word, before| is_among(word, "state") && key(before).is_some());
    let is_count = |word: &str| word.parse().is_ok_and(|count: u8| count > 2);
    match words[..] {
        [word] if is_among(word, "wrap torus toroidal") => return Some(Setting::Wrap),
        [_, word]
            if is_stated && is_among(word, "wrap torus") && is_among(words[0], "mode type") =>
        {
            return Some(Setting::Wrap);
        }
        [count, word] | [word, count]
            if is_count(count) && is_among(word, "states colors colours mod") =>
        {
            return Some(Setting::States);
        }
        _ => {}
    }
    words.windows(2).find_map(|pair| {
        let setting = key(pair[0])?;
        let value = pair[1];
        let is_yes = is_among(value, "yes true on");
        let is_value = match setting {
            Setting::Rule if is_among(pair[0], "diagonals") => is_yes,
            Setting::Rule => {
                value.parse().is_ok_and(|rule: Rule| rule != Rule::Cross)
                    || is_among(value, "moore")
            }
            Setting::Wrap => is_yes || is_stated && value == "1",
            Setting::States => is_stated && is_count(value),
            Setting::Broken => is_stated && value.parse::<usize>().is_ok(),
            _ => is_among(value, "on lit same"),
        };
        is_value.then_some(setting)
    })
}

/// The size that a text states for so many cells: `3x4`, `[3][4]`, or a width.
pub(super) fn stated_size(text: &str, cells: usize) -> Option<Size> {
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
pub(super) fn note_setting(text: &str, place: impl FnOnce() -> Place, notes: &mut Notes) {
    // The symbols have no key in a file.
    let symbols = [Setting::Lit, Setting::Dark].into_iter().find(|setting| {
        super::text::after_keyword(text, setting.key()).is_some_and(|value| !value.is_empty())
    });
    let Some(setting) = symbols.or_else(|| mentioned_setting(text)) else {
        return;
    };
    let key = setting.key();
    let message = match symbols {
        Some(_) => format!("this does not set '{key}'; start a name with 'name:'"),
        None => format!(
            "this does not set '{key}'; write '{key}:' and its value on a line above the board, or that key beside it"
        ),
    };
    notes.suggest(
        Ambiguity::Setting,
        place,
        &message,
        [Suggestion::Choose(setting)],
    );
}
