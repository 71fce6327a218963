//! Buttons that may toggle a lamp of their own, which their lists leave out.
//!
//! ```text
//! Pillar 1 -> 2          a player lists only
//! Pillar 2 -> 1 3        the other pillars that turn
//! Pillar 3 -> 2
//! ```

use std::collections::HashSet;

use crate::error::Place;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::wiring::names::find_lamp;
use crate::puzzle::Puzzle;

/// Each button with the lamp of its name. Without such a pair, that of one of its words, or of its
/// number. A capital matters in a name of one letter.
pub(super) fn pairs(puzzle: &Puzzle) -> Vec<(usize, usize)> {
    let by_name = |button| Some((button, puzzle.find_lamp(puzzle.button_label(button))?));
    let named_by = |word: &str| {
        let number = word.trim_start_matches(char::is_alphabetic);
        let small = (word.len() > 1).then(|| word.to_lowercase());
        let mut names = [word, number].into_iter().chain(small.as_deref());
        names.find_map(|name| find_lamp(puzzle, name))
    };
    let by_word = |button| {
        let name = puzzle.button_label(button).to_string();
        Some((button, name.rsplit([' ', '_']).find_map(named_by)?))
    };
    match Vec::from_iter(puzzle.buttons().filter_map(by_name)) {
        none if none.is_empty() => puzzle.buttons().filter_map(by_word).collect(),
        pairs => pairs,
    }
}

/// For a text that says that each button toggles itself, if none does.
pub(crate) fn note_own_lamps(puzzle: &Puzzle, place: impl FnOnce() -> Place, notes: &mut Notes) {
    let lists_own = |(button, lamp)| puzzle.toggled_by(button).contains(&lamp);
    if pairs(puzzle).into_iter().map(lists_own).max() == Some(false) {
        let message = "each button was read as toggling only the lamps that it lists; \
                       add its own to its list, or declare the lamps under 'lamps'";
        notes.add(Ambiguity::OwnLamp, place, message);
    }
}

/// For buttons that are named as the lamps are, and may list only their neighbours.
pub(crate) fn note_neighbours(puzzle: &Puzzle, place: impl FnOnce() -> Place, notes: &mut Notes) {
    /// A larger wiring was written by a program.
    const MOST_LAMPS: usize = 100;
    let lamps = puzzle.lamp_count();
    // One button's lamp may be missing, since no other lists it.
    let has_few_others = puzzle.buttons().count() <= lamps + 1;
    let own_lamps = || HashSet::<_>::from_iter(pairs(puzzle).into_iter().map(|(_, lamp)| lamp));
    // With their own lamps, buttons that list all the others would be alike.
    let leaves_some = |button| puzzle.toggled_by(button).len() + 1 < lamps;
    if (3..=MOST_LAMPS).contains(&lamps)
        && has_few_others
        && own_lamps().len() == lamps
        && puzzle.buttons().any(leaves_some)
    {
        note_own_lamps(puzzle, place, notes);
    }
}
