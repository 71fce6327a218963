//! States in a list go to the lamps in the order of their first mention. Nobody expects that where
//! the names have an order of their own.
//!
//! ```text
//! A -> L2 L3      A -> right left      left -> mid
//! B -> L1         B -> middle          mid -> left
//! ```

use std::collections::HashSet;

use super::own_lamps::namesakes;
use crate::error::Place;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::table::{LETTER, ordinal};
use crate::notation::vocabulary::is_among;
use crate::puzzle::Puzzle;

/// Words that count, in their order.
const SERIES: [&str; 8] = [
    "top left middle mid center centre right bottom",
    "first second third fourth fifth sixth",
    "one two three four five six",
    "I II III IV V VI VII VIII",
    "L M C R",
    "TL TR BL BR",
    "NW NE SW SE",
    "R G B",
];

/// The series that a name is of, and its place there.
type Rank = (String, i64);

/// For a list of states.
pub(crate) fn note_order(puzzle: &Puzzle, place: impl FnOnce() -> Place, notes: &mut Notes) {
    // `R G B` are initials, and do not follow the alphabet.
    let by_number = |name: &str| {
        let lamps = puzzle.lamp_count() as i64;
        ordinal(name).filter(|(stem, number)| stem != LETTER || *number < lamps)
    };
    let by_buttons = || {
        let lamps = Vec::from_iter(namesakes(puzzle).into_iter().map(|(_, lamp)| lamp));
        let has_each = HashSet::<_>::from_iter(&lamps).len() == lamps.len();
        (has_each && lamps.len() == puzzle.lamp_count()).then(|| lamps.is_sorted())
    };
    let is_in_order = is_sorted(puzzle, by_number)
        .or_else(|| {
            (SERIES.iter()).find_map(|series| is_sorted(puzzle, |name| rank_in(series, name)))
        })
        .or_else(by_buttons)
        .or_else(|| has_middle_second(puzzle))
        .or_else(|| is_sorted_as_cells(puzzle));
    if is_in_order == Some(false) {
        let message = "a list of states went to the lamps in the order of their first mention; \
                       give another under 'lamps'";
        notes.add(Ambiguity::LampOrder, place, message);
    }
}

/// `None` unless all the lamps have a rank in one series.
fn is_sorted(puzzle: &Puzzle, rank: impl Fn(&str) -> Option<Rank>) -> Option<bool> {
    let of_lamp = |lamp| rank(&puzzle.lamp_label(lamp).to_string());
    let ranks: Vec<Rank> = puzzle.lamps().map(of_lamp).collect::<Option<_>>()?;
    let is_one_series = ranks.iter().all(|(series, _)| *series == ranks[0].0);
    is_one_series.then(|| ranks.is_sorted())
}

/// `None` unless each name has a digit, and all are as long: `1st`, `A1`, `r1c1`. Cells may go by
/// rows or by columns.
fn is_sorted_as_cells(puzzle: &Puzzle) -> Option<bool> {
    let name = |lamp| puzzle.lamp_label(lamp).to_string();
    let names = Vec::from_iter(puzzle.lamps().map(name));
    let is_alike = |name: &String| name.contains(char::is_numeric) && name.len() == names[0].len();
    let backwards = |name: &String| String::from_iter(name.chars().rev());
    (names.iter().all(is_alike)).then(|| names.is_sorted() || names.is_sorted_by_key(backwards))
}

/// `None` unless one of three lamps is called the middle one, whatever the others are called.
fn has_middle_second(puzzle: &Puzzle) -> Option<bool> {
    let is_middle = |lamp| {
        let name = puzzle.lamp_label(lamp).to_string();
        is_among(&name, "middle mid center centre medium")
    };
    let place = (puzzle.lamp_count() == 3).then(|| puzzle.lamps().position(is_middle))??;
    Some(place == 1)
}

fn rank_in(series: &str, name: &str) -> Option<Rank> {
    let mut words = series.split(' ').zip(0..);
    let (_, place) = words.find(|(word, _)| word.eq_ignore_ascii_case(name))?;
    Some((String::new(), place))
}
