//! What the words of a title or a key suggest. Such words never change how a text is read, but if
//! they call a board a goal, or name a setting that is not applied, that deserves a note.
//!
//! ```text
//! goalState     The goal is:     Solution 2         a role
//! wrap = true   **Rule:** king   "numColors": 3     a setting
//! ```

use super::notes::{Ambiguity, Notes};
use crate::error::Place;
use crate::puzzle::Rule;
use crate::remedy::{Setting, Suggestion};

/// What a board may be, other than one to solve.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Goal,
    Answer,
    /// Some other table of a game, such as what its buttons reach.
    Layout,
}

const ROLES: [(Role, &str); 3] = [
    (
        Role::Goal,
        "goal target desired end final finish expected want wanted result after to solved win should",
    ),
    (
        Role::Answer,
        "solution solutions answer answers press presses moves clicks hint hints best output",
    ),
    (
        Role::Layout,
        "buttons switches toggles kernel mask holes walls blocked disabled columns \
         dirs directions offsets deltas neighbors neighbours",
    ),
];

/// Words that may stand beside a role without changing it.
const FILLERS: &str = "board state grid pattern configuration position layout matrix cells lights \
                       the my i is be these sample optimal";

/// What people call each setting.
const KEYS: [(Setting, &str); 4] = [
    (
        Setting::Rule,
        "rule rules rul mode pattern variant neighborhood neighbourhood",
    ),
    (
        Setting::Wrap,
        "wrap wraps wrapping wraparound torus toroidal",
    ),
    (Setting::States, "state states colors colours modulus mod"),
    (Setting::Goal, "goal gaol target objective"),
];

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|own| own.eq_ignore_ascii_case(word))
}

fn look_up<T: Copy>(word: &str, lists: &[(T, &str)]) -> Option<T> {
    let found = lists.iter().find(|(_, list)| is_among(word, list));
    found.map(|&(meaning, _)| meaning)
}

/// The runs of letters or of digits in a text. A capital after a small letter starts another.
pub(super) fn words(mut text: &str) -> impl Iterator<Item = &str> {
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
    /// The one that a name has, if it says nothing else.
    pub(super) fn of(name: &str) -> Option<Self> {
        let is_filler = |word: &&str| word.starts_with(char::is_numeric) || is_among(word, FILLERS);
        let mut roles = words(name).filter(|word| !is_filler(word));
        let first = look_up(roles.next()?, &ROLES)?;
        roles
            .all(|word| look_up(word, &ROLES).is_some())
            .then_some(first)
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
    words(text).any(|word| look_up(word, &KEYS).is_some())
}

/// The setting to which a text gives another value than the default.
fn mentioned_setting(text: &str) -> Option<Setting> {
    let is_stated = text.contains([':', '=', ',', '\t', '-']);
    let is_filler = |word: &&str| is_among(word, "around all is");
    let words: Vec<&str> = words(text).filter(|word| !is_filler(word)).collect();
    if let [only] = words[..] {
        return only.eq_ignore_ascii_case("wrap").then_some(Setting::Wrap);
    }
    words.windows(2).find_map(|pair| {
        let setting = look_up(pair[0], &KEYS)?;
        let value = pair[1];
        let is_value = match setting {
            Setting::Rule => {
                value.parse().is_ok_and(|rule: Rule| rule != Rule::Cross)
                    || is_among(value, "moore")
            }
            Setting::Wrap => is_among(value, "yes true on") || is_stated && value == "1",
            Setting::States => is_stated && value.parse().is_ok_and(|count: u8| count > 2),
            _ => is_among(value, "on lit same"),
        };
        is_value.then_some(setting)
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
