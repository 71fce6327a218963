//! The comments of a wiring that may have been meant as more.
//!
//! ```text
//! # Goal: light every torch      a setting          a -> b    # and itself      a further lamp
//! board: 1 0    # red green      the lamps' order   b -> a    # broken          a setting
//! ```

use super::own_lamps::note_own_lamps;
use crate::notation::blocks::is_lighting;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::Scope;
use crate::notation::text::Line;
use crate::notation::vocabulary::{
    Role, has_word, is_among, note_step, note_unset, says_itself, setting_in_comment,
};
use crate::notation::wiring::names::find_lamp;
use crate::notation::wiring::statement::{Statement, comment_of, is_button};
use crate::puzzle::Puzzle;
use crate::remedy::Setting;

/// For the comments among and after the lines that describe this puzzle.
pub(crate) fn note(
    puzzle: &Puzzle,
    comments: &[Line],
    lines: &[Line],
    scope: &Scope,
    notes: &mut Notes,
) {
    let alphabet = &scope.dialect.alphabet;
    let all = || {
        let both = comments.iter().chain(lines);
        both.filter_map(|line| Some((line, comment_of(line)?)))
    };
    let is_unset = |&setting: &Setting| {
        !matches!(setting, Setting::Rule | Setting::Stencil | Setting::Wrap)
            && !scope.settings.has(setting)
    };
    // Beside a board, or above a graph with none, `all on` describes the start.
    let first = lines.iter().find(|line| is_button(line));
    let is_above = |line: &Line| first.is_some_and(|first| line.number < first.number);
    for (line, comment) in all() {
        let is_broken = is_among(comment, "broken stuck locked disabled") && is_button(line);
        let is_aim = is_above(line)
            && (is_lighting(comment) && has_word(comment, "all lights") && !comment.contains(':')
                || comment.to_ascii_lowercase().starts_with("open all "));
        let setting = setting_in_comment(comment, alphabet)
            .or(is_broken.then_some(Setting::Broken))
            .or(is_aim.then_some(Setting::Goal));
        if let Some(setting) = setting.filter(is_unset) {
            note_unset(setting, || line.place_of(comment), notes);
        }
    }
    if let Some((line, comment)) = all().find(|(_, comment)| says_itself(comment)) {
        note_own_lamps(puzzle, || line.place_of(comment), notes);
    }
    // A list that has steps of its own is only explained by a comment.
    let has_steps = |button| puzzle.effect(button).iter().any(|&(_, step)| step > 1);
    if !puzzle.has_two_states() && all().next().is_some() && !puzzle.buttons().any(has_steps) {
        for (line, comment) in all() {
            note_step(comment, alphabet, || line.place_of(comment), notes);
        }
    }
    note_second_name(comments, lines, notes);
    let is_in_order = |line| Statement::of(line).states_in_order(alphabet).is_some();
    let mut others = all().filter(|(line, _)| !is_button(line));
    if lines.iter().any(is_in_order)
        && let Some((line, comment)) = others.find(|(_, comment)| is_other_order(comment, puzzle))
    {
        let message = "the states did not go to the lamps in the order of this comment; \
                       give that under 'lamps:'";
        notes.add(Ambiguity::LampOrder, || line.place_of(comment), message);
    }
}

/// For a board after the first, with its name and the comment above it.
pub(crate) fn note_goal(name: Option<&str>, above: Option<&Line>, board: &Line, notes: &mut Notes) {
    let comments = above.into_iter().chain([board]).filter_map(comment_of);
    if comments
        .chain(name)
        .any(|text| has_word(text, "goal target") && Role::of(text) == Some(Role::Goal))
    {
        let message = "this was read as a board to solve; \
                       to reach it, write it as 'goal:' above the first board";
        notes.add(Ambiguity::GoalBoard, || board.start(), message);
    }
}

/// Whether a comment is a list of all the lamps, but not in their order. It may have a label.
fn is_other_order(comment: &str, puzzle: &Puzzle) -> bool {
    let list = comment.rsplit(':').next().unwrap_or(comment);
    let words = Line::words(list).map(|word| word.trim_matches(['(', ')', '.']));
    if words.clone().count() != puzzle.lamp_count() {
        return false;
    }
    let lamps: Option<Vec<usize>> = words.map(|word| find_lamp(puzzle, word)).collect();
    lamps.is_some_and(|lamps| !lamps.is_sorted())
}

/// `Graph 2`, `graph B`, `Level 2`.
pub(crate) fn names_puzzle(comment: &str) -> bool {
    let parts = comment.split_once(' ');
    parts.is_some_and(|(noun, label)| {
        is_among(noun, "graph level puzzle case example test stage") && label.len() < 3
    })
}

/// A name among the buttons may start another puzzle, and so may a comment such as `# Puzzle 2`.
fn note_second_name(comments: &[Line], lines: &[Line], notes: &mut Notes) {
    let mut buttons = lines.iter().filter(|line| is_button(line));
    let Some((first, last)) = buttons.next().zip(buttons.next_back()) else {
        return;
    };
    let names = (lines.iter()).filter(|line| matches!(Statement::of(line), Statement::Name(_)));
    let titles = (comments.iter()).filter(|line| comment_of(line).is_some_and(names_puzzle));
    let is_among_buttons = |line: &&Line| (first.number..last.number).contains(&line.number);
    if let Some(name) = names.chain(titles).find(is_among_buttons) {
        let message = "the buttons above and below this name were read as one puzzle; \
                       give each puzzle a board";
        notes.add(Ambiguity::SeveralGraphs, || name.start(), message);
    }
}
