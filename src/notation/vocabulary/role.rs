//! Boards that are called something else than one to solve.
//!
//! ```text
//! goalState      The goal is:      Solution 2      mask
//! ```

use std::sync::LazyLock;

use super::keys::{LISTS, names_level};
use super::{Glossary, has_pair, has_unspaced, has_word, is_among, words};
use crate::error::Place;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::offset_in;

/// What a board may be, other than one to solve.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Goal,
    Answer,
    /// Any other table, such as what the buttons of a game reach, or what a console prints.
    Other,
}

/// What one word suggests.
#[derive(Clone, Copy)]
enum Sense {
    /// This role, whatever stands beside it.
    Strong(Role),
    /// This role, if the other words are roles or fillers.
    Weak(Role),
    Filler,
}

/// What games call the cells that have no lamp or no button.
const OBSTACLES: &str = "holes walls obstacles missing blocked disabled locked frozen";
/// The same, in words that may also be a level's title.
const IDLE: &str =
    "fixed stuck jammed dead inactive unclickable forbidden gaps voids removed excluded";

/// What contests call the answers to their samples, in scripts with spaces and without.
const OUTPUTS: &str = "output stdout ans ausgabe beispielausgabe uitvoer voorbeelduitvoer \
                       salida saída saida sortie uscita wyjście çıktı keluaran \
                       вывод Вывод выходные Выходные";
const UNSPACED_OUTPUTS: &str = "输出 輸出 出力 출력";

/// What LaTeX has between a board and what becomes of it.
const ARROWS: &str = "to mapsto longmapsto rightarrow longrightarrow implies sim equiv";

static SENSES: LazyLock<Glossary<Sense>> = LazyLock::new(|| {
    Glossary::new(&[
        (
            Sense::Strong(Role::Goal),
            "goal want need ziel doel objetivo objectif obiettivo цель Цель",
        ),
        (
            Sense::Strong(Role::Answer),
            "solution solutions sol soln answer spoiler walkthrough lösung solución soluzione solução oplossing rozwiązanie \
             ответ Ответ решение Решение",
        ),
        (
            Sense::Weak(Role::Goal),
            "goals target targets desired end final finish expected wanted result after to solved win \
             winning should objective dst dest destination become becomes look required aim reach needs must \
             tgt soll ende zielzustand endzustand nachher après después depois arrivée Надо",
        ),
        (
            Sense::Weak(Role::Answer),
            "answers press presses pressed tap taps tapped moves click clicks clicked hint hints best",
        ),
        (Sense::Weak(Role::Answer), OUTPUTS),
        (
            Sense::Weak(Role::Other),
            "buttons switches levers mapping effect effects affects toggle toggles kernel stencil mask \
             broken columns dirs directions offsets deltas neighbors neighbours neighborhood \
             neighbourhood edges links connections wiring adjacency matrix",
        ),
        (Sense::Weak(Role::Other), OBSTACLES),
        (
            Sense::Filler,
            "board state grid pattern configuration condition position layout cells lights each \
             i the my is be these sample optimal it make like this into turn random copy for input get and try change match \
             has have trying here flips shape of a txt standard example de ejemplo exemplo exemple данные \
             État état etat estado grille tablero tabuleiro",
        ),
    ])
});

/// The role that a text names, in scripts that have no spaces between words.
pub(super) fn unspaced(text: &str) -> Option<Role> {
    let has = |list| has_unspaced(text, list);
    let answer = (has("答案 答え 解答 정답") || has(UNSPACED_OUTPUTS)).then_some(Role::Answer);
    answer.or(has("目标 目標 목표").then_some(Role::Goal))
}

/// Whether a title is `Sample Output` or the like.
pub(crate) fn names_output(title: &str) -> bool {
    let is_said =
        has_word(title, OUTPUTS) || has_word(title, "out") || has_unspaced(title, UNSPACED_OUTPUTS);
    is_said && Role::of(title) == Some(Role::Answer)
}

/// The words that may give a role.
pub(super) fn terms() -> impl Iterator<Item = &'static str> {
    SENSES
        .words(|sense| !matches!(sense, Sense::Filler))
        .chain([
            "into", "needed", "out", "brush", "stamp", "affected", "shape", "match", "par", "oplus",
        ])
        .chain(ARROWS.split(' '))
        .chain(LISTS.split(' '))
}

/// A title without the label of a figure: `(b) `, `Figure 2: `.
fn caption(title: &str) -> &str {
    let labelled = match title.as_bytes() {
        [b'(', b'a'..=b'z', b')', b' ', ..] | [b'a'..=b'z', b')', b' ', ..] => {
            title.split_once(' ')
        }
        _ if title.starts_with("Fig") => title
            .split_once(": ")
            .filter(|(label, _)| has_word(label, "fig figure")),
        _ => None,
    };
    labelled.map_or(title, |(_, caption)| caption)
}

impl Role {
    /// The one that a name or a key has. `Moves: 4` has none, since it states a value.
    pub(crate) fn of(name: &str) -> Option<Self> {
        let name = caption(name);
        if name
            .split_once(':')
            .is_some_and(|(_, value)| value.contains(char::is_alphanumeric))
        {
            return None;
        }
        // A contest's code is wrapped in `class Solution`, and run by `Solution()`.
        if name.starts_with("class ") || name.contains("Solution()") {
            return None;
        }
        // Worked examples write `board + presses = result`.
        let sign = name.trim().trim_end_matches(':').trim_end_matches(" this");
        if is_among(sign, "into needed = => ==> → ⟶ ⇒ ↓ ⬇")
            || (sign.strip_prefix('\\')).is_some_and(|name| is_among(name, ARROWS))
            || name.starts_with("Match this")
        {
            return Some(Self::Goal);
        }
        let is_file = (name.contains(".out") || name.contains(".ans"))
            && (words(name).last()).is_some_and(|last| is_among(last, "out ans"));
        if is_among(sign, "+ ⊕ \\oplus") || is_among(name.trim(), "out") || is_file {
            return Some(Self::Answer);
        }
        // These head the drawing of a press. As keys, or with a number, they are a level's.
        let is_reach = name
            .trim_end_matches(':')
            .split_once(' ')
            .is_some_and(|(verb, noun)| {
                is_among(noun, "area shape") && is_among(verb, "flip toggle press move")
                    || is_among(verb, "affected") && is_among(noun, "cells area")
            });
        if is_reach
            || is_among(
                name.trim(),
                "par pattern: move: rule brush brush: stamp stamp:",
            )
        {
            return Some(Self::Other);
        }
        // `After move 1` is a later position of the board above.
        if name.starts_with("After ") && has_word(name, "press pressing click clicking move step") {
            return Some(Self::Other);
        }
        let mut weak = None;
        let mut has_other = false;
        for word in words(name) {
            match SENSES.get(word) {
                Some(Sense::Strong(role)) => return Some(role),
                Some(Sense::Weak(role)) => weak = weak.or(Some(role)),
                Some(Sense::Filler) => {}
                None => has_other |= !word.starts_with(char::is_numeric),
            }
        }
        weak.filter(|_| !has_other).or_else(|| unspaced(name))
    }

    /// That of a name which leaves no doubt, even with no other board beside it. With two states a
    /// target has none, since the presses that clear it also make it.
    pub(crate) fn of_lone(name: &str, states: u8) -> Option<Self> {
        let is_it = |list| is_among(name.trim_end_matches(':'), list);
        let goal = (states > 2 && is_it("goal target")).then_some(Self::Goal);
        goal.or(is_it("solution answer presses clicks").then_some(Self::Answer))
            .or(is_it("toggles effects affects levers wiring connections").then_some(Self::Other))
    }

    /// That of a declared name, which may be any text but these few words.
    #[inline]
    pub(crate) fn of_declared(name: &str) -> Option<Self> {
        let is_it = |word: &str| word.eq_ignore_ascii_case(name);
        let answer = is_it("solution").then_some(Self::Answer);
        answer.or(is_it("goal").then_some(Self::Goal))
    }

    /// That of the name of a layer in a map.
    pub(crate) fn of_layer(name: &str) -> Option<Self> {
        let goal = is_among(name, "target").then_some(Self::Goal);
        let other = is_among(name, OBSTACLES).then_some(Self::Other);
        Self::of_declared(name).or(goal).or(other)
    }

    /// That of a comment which is only a label, such as `// goal` or `# target state`.
    pub(crate) fn of_comment(comment: &str) -> Option<Self> {
        let is_label =
            words(comment).count() <= 2 && words(comment).all(|word| SENSES.get(word).is_some());
        Self::of(comment).filter(|_| is_label && has_word(comment, "goal target solution"))
    }

    /// The role of the key of a list that is known to be no board.
    pub(crate) fn of_other_list(key: &str) -> Option<Self> {
        let is_other = is_among(key, "pattern graph") || is_idle(key);
        is_other.then_some(Self::Other).or_else(|| Self::of(key))
    }

    /// For a board that is solved in spite of its name.
    pub(crate) fn note_solved(self, place: impl FnOnce() -> Place, notes: &mut Notes) {
        let (kind, remedy) = match self {
            Self::Goal => (
                Ambiguity::GoalBoard,
                "to reach it, write it above the board as in 'goal: 010/111/010'",
            ),
            Self::Answer => (Ambiguity::AnswerBoard, "if it shows presses, leave it out"),
            Self::Other => (
                Ambiguity::OtherBoard,
                "if it is none, leave it out or write it as a setting",
            ),
        };
        notes.add(
            kind,
            place,
            &format!("this was read as a board to solve; {remedy}"),
        );
    }

    /// For a list beside a level's board.
    pub(crate) fn note_ignored(self, place: impl FnOnce() -> Place, notes: &mut Notes) {
        let remedy = match self {
            Self::Goal => "to reach it, call its key 'goal'",
            Self::Answer => return,
            Self::Other => {
                "write a hole as _ or null, and buttons under 'stencil', 'broken' or \"buttons\": \
                 {\"a\": [\"x\"]}"
            }
        };
        notes.add(
            Ambiguity::IgnoredKey,
            place,
            &format!("this list was ignored; {remedy}"),
        );
    }
}

/// The `Level 1` that a longer name starts with, and the rest from its next word on.
fn after_level(name: &str) -> Option<(&str, &str)> {
    let parts = name.split_at(offset_in(name, words(name).nth(2)?));
    names_level(parts.0).then_some(parts)
}

/// `Level 1 end`, `level1Target` or `Puzzle 1 (solved)`, but not `Level 9 - End`. A level may be
/// called so too, so this gives no [`Role`], by which boards are chosen.
pub(crate) fn names_end_of_level(name: &str) -> bool {
    after_level(name).is_some_and(|(label, rest)| {
        let is_last_word = is_among(rest.trim_end_matches(':'), "end target finish")
            && label
                .trim_end_matches([' ', '_'])
                .ends_with(char::is_numeric);
        let is_outcome = has_word(rest, "solved should expected desired result")
            && Role::of(rest) == Some(Role::Goal);
        is_last_word || is_outcome
    })
}

/// That of a variable such as `level1Hint` or `stage2_walls`. A level may be called
/// `level2_switches`.
pub(crate) fn role_within_level(variable: &str) -> Option<Role> {
    let (_, rest) = after_level(variable)?;
    let is_table = is_among(rest, "hint hints mask") || is_among(rest, OBSTACLES);
    Role::of(rest).filter(|_| is_table)
}

/// Whether a key says how a level is won: `objectives`, `winConditions`.
pub(crate) fn names_aim(key: &str) -> bool {
    has_word(key, "goal goals target objective objectives victory win")
}

/// Whether a key holds tables of a saved game or of its looks: `undoStack`, `thumbnail`.
pub(crate) fn names_aside(key: &str) -> bool {
    has_word(key, "history undo redo thumbnail icon preview palette") && !has_word(key, LISTS)
        || is_among(
            key.split('[').next().unwrap_or(key),
            "colors colours template progress unlocked",
        )
}

pub(crate) fn names_obstacles(key: &str) -> bool {
    has_word(key, OBSTACLES) || is_idle(key)
}

/// `fixed` or `deadCells`, but not `inactiveColor`.
fn is_idle(key: &str) -> bool {
    let is_of_cells = |word| is_among(word, IDLE) || is_among(word, "cells buttons tiles lights");
    key.starts_with(char::is_lowercase) && has_word(key, IDLE) && words(key).all(is_of_cells)
}

/// `Make this:`, but not `Level 2:`.
pub(crate) fn is_heading(name: &str) -> bool {
    name.ends_with(':') && !name.contains(char::is_numeric)
}

/// Whether a heading says that play begins with its board, and nothing else.
pub(crate) fn names_start(heading: &str) -> bool {
    let is_filler = |word: &&str| matches!(SENSES.get(word), Some(Sense::Filler));
    let mut rest = words(heading).filter(|word| !is_filler(word));
    let is_start = |word| is_among(word, "start starting initial current given from before in");
    rest.next().is_some_and(is_start) && rest.next().is_none()
}

/// `Make this:`, `It has to look like this:`.
pub(crate) fn demands(heading: &str) -> bool {
    let has = |list| has_word(heading, list);
    has("this") && has("make look become") && !has("solve")
}

/// `Try this:`, `Buttons to push:`, `Click the ones marked 1:`.
pub(crate) fn advises(heading: &str) -> bool {
    let has = |list| has_word(heading, list);
    let is_press = has("hit push flip click tap press toggle try do")
        && has("this these that the to here")
        || has("how") && has("solve solved");
    let is_question = heading.starts_with("How do") || heading.starts_with("How can");
    heading.ends_with(':')
        && is_press
        && !is_question
        && !has("one level puzzle board after another")
}

/// `Here is another one:`.
pub(crate) fn heads_level(heading: &str) -> bool {
    has_word(heading, "another next second other one level puzzle")
}

/// `What I tried:`, `After chasing:`, `Stuck here:`, `EDIT: a typo`.
pub(crate) fn heads_attempt(title: &str) -> bool {
    let is_attempt = has_word(title, "chased") || has_pair(title, "i my", "tried attempt got get");
    let is_later = has_word(title, "i now after stuck")
        && !has_word(title, "how solve harder easier")
        && !heads_level(title);
    is_heading(title) && (is_attempt || is_later)
        || (title.split_once(':')).is_some_and(|(key, _)| is_among(key, "edit"))
}

/// Commands and functions that show or make a board.
const SHOWING: &str = "cat type head tail more less echo print println pprint disp display show \
                       array matrix generate";

/// The prompt that a title starts with, and the command after it.
pub(crate) fn at_prompt(title: &str) -> Option<(&str, &str)> {
    let numbered = title
        .split_once("]: ")
        .filter(|_| title.starts_with("In ["));
    // Before words, `>` quotes a mail.
    let is_call = |command: &str| command.ends_with(')') && !command.contains(" (");
    numbered.or(title.split_once(' ').filter(|&(prompt, command)| {
        is_among(prompt, "$ >>> >> julia> sage:") || prompt == ">" && is_call(command)
    }))
}

/// Whether a title is a command at a prompt that makes something, and does not just show it:
/// `>>> solve(board)` or `$ ./a.out`, but not `>>> print(board)` or `$ cat in.txt`.
pub(crate) fn is_command(title: &str) -> bool {
    let Some((prompt, command)) = at_prompt(title) else {
        return false;
    };
    let is_shown = |word| is_among(word, SHOWING);
    if prompt == "$" {
        return !words(command).take(2).any(is_shown);
    }
    let mut calls = command.split('(').rev().skip(1);
    !command.contains('=')
        && calls.any(|call| !call.ends_with(' ') && !words(call).last().is_some_and(is_shown))
}
