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

/// A button, and the lamp that it is named after.
type Namesakes = (usize, usize);

/// Those of one name or, in a wiring that has none, those that share a word.
pub(super) fn namesakes(puzzle: &Puzzle) -> Vec<Namesakes> {
    match by_name(puzzle) {
        none if none.is_empty() => by_word(puzzle),
        namesakes => namesakes,
    }
}

fn by_name(puzzle: &Puzzle) -> Vec<Namesakes> {
    let with_lamp = |button| Some((button, puzzle.find_lamp(puzzle.button_label(button))?));
    puzzle.buttons().filter_map(with_lamp).collect()
}

/// `Red torch` and `red`, `lever2` and `2`. A capital matters in a name of one letter.
fn by_word(puzzle: &Puzzle) -> Vec<Namesakes> {
    let named_by = |word: &str| {
        let number = word.trim_start_matches(char::is_alphabetic);
        let small = word.chars().nth(1).map(|_| word.to_lowercase());
        let mut names = [word, number].into_iter().chain(small.as_deref());
        names.find_map(|name| find_lamp(puzzle, name))
    };
    let with_lamp = |button| {
        let name = puzzle.button_label(button).to_string();
        Some((
            button,
            name.rsplit([' ', '_', '.', ')', '[', ']'])
                .find_map(named_by)?,
        ))
    };
    puzzle.buttons().filter_map(with_lamp).collect()
}

/// Whether each lists those that list it, as neighbours do. Switches and lamps that are numbered
/// apart hardly will.
fn are_mutual(puzzle: &Puzzle, namesakes: &[Namesakes]) -> bool {
    let lists = |button, lamp| puzzle.toggled_by(button).contains(&lamp);
    namesakes.iter().all(|&(button, lamp)| {
        (namesakes.iter()).all(|&(other, its)| lists(button, its) == lists(other, lamp))
    })
}

/// For a text that says that each button toggles itself, if none does.
pub(crate) fn note_own_lamps(puzzle: &Puzzle, place: impl FnOnce() -> Place, notes: &mut Notes) {
    let lists_own = |(button, lamp)| puzzle.toggled_by(button).contains(&lamp);
    if namesakes(puzzle).into_iter().map(lists_own).max() == Some(false) {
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
    let own_lamps = || HashSet::<_>::from_iter(namesakes(puzzle).into_iter().map(|(_, lamp)| lamp));
    // With their own lamps, buttons that list all the others would be alike.
    let leaves_some = |button| puzzle.toggled_by(button).len() + 1 < lamps;
    if (3..=MOST_LAMPS).contains(&lamps)
        && has_few_others
        && own_lamps().len() == lamps
        && puzzle.buttons().any(leaves_some)
        && (!by_name(puzzle).is_empty() || are_mutual(puzzle, &by_word(puzzle)))
    {
        note_own_lamps(puzzle, place, notes);
    }
}
