//! `lamps:` lines that do not say what they were meant to. They add lamps to those of the buttons,
//! so a slip in either makes one more.
//!
//! ```text
//! lamps: 1 to 3      lamps: 3      lamps: red green blue
//!                                  a -> green blu
//! ```

use std::collections::HashSet;

use super::odd_names::is_range;
use crate::error::{Place, abridged};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::Line;
use crate::notation::vocabulary::is_among;
use crate::notation::wiring::names::{self, Name, Spaces, find_lamp};
use crate::notation::wiring::statement::Statement;
use crate::puzzle::Puzzle;

/// The `lamps:` lines of a wiring.
pub(crate) struct Declared<'a> {
    lists: Vec<(&'a Line, Vec<Name<'a>>)>,
    /// Those that they name, in turn.
    pub(crate) lamps: Vec<usize>,
}

impl<'a> Declared<'a> {
    pub(crate) fn of(puzzle: &Puzzle, lines: &'a [Line], spaces: Spaces) -> Self {
        let list = |line: &'a Line| match Statement::of(line) {
            Statement::Lamps(list) => Some((line, names::list(line, list, spaces).ok()?)),
            _ => None,
        };
        let lists: Vec<_> = lines.iter().filter_map(list).collect();
        let names = lists.iter().flat_map(|(_, names)| names);
        let lamps = names.filter_map(|name| find_lamp(puzzle, &name.text));
        let mut seen = HashSet::new();
        let lamps = lamps.filter(|&lamp| seen.insert(lamp)).collect();
        Self { lists, lamps }
    }

    pub(crate) fn note(&self, puzzle: &Puzzle, notes: &mut Notes) {
        let Some((first, _)) = self.lists.first() else {
            return;
        };
        let is_wired = wired(puzzle);
        let is_spare =
            |name: &Name<'_>| find_lamp(puzzle, &name.text).is_some_and(|lamp| !is_wired[lamp]);
        let mut odd = (self.lists.iter())
            .flat_map(|(line, list)| shorthands(list, puzzle).map(move |name| (*line, name)));
        if let Some((line, name)) = odd.find(|(_, name)| is_spare(name)) {
            let message = "this was read as the name of one more lamp; \
                       list the lamps one by one, or put it in quotes";
            notes.add(Ambiguity::NoName, || line.place_of(name.source), message);
        } else if !notes.has(Ambiguity::Spelling) {
            let listed = self.lists.iter().map(|(_, names)| names.len()).sum();
            note_left_out(puzzle, &self.lamps, listed, || first.start(), notes);
        }
    }
}

/// The words that may join, span or count the lamps.
fn shorthands<'a, 'b>(list: &'a [Name<'b>], puzzle: &Puzzle) -> impl Iterator<Item = &'a Name<'b>> {
    let others = puzzle.lamp_count().saturating_sub(list.len());
    let counts = move |name: &Name<'_>| match list {
        [_] => name
            .text
            .parse()
            .is_ok_and(|count: usize| count == others || count > others + 1),
        [first, _] => name.text == first.text && name.text.parse() == Ok(others),
        _ => false,
    };
    list.iter().filter(move |name| {
        let spans = is_among(&name.text, "and & to through - .. ... …") || is_range(&name.text);
        !name.is_quoted && (spans || counts(name))
    })
}

/// For each lamp, whether some button reaches it, other than that of a node with no edge.
fn wired(puzzle: &Puzzle) -> Vec<bool> {
    let mut is_wired = vec![false; puzzle.lamp_count()];
    for button in puzzle.buttons() {
        let lamps = puzzle.toggled_by(button);
        let is_lone_node =
            matches!(lamps[..], [lamp] if puzzle.lamp_label(lamp) == puzzle.button_label(button));
        for lamp in lamps {
            is_wired[lamp] |= !is_lone_node;
        }
    }
    is_wired
}

/// For lamps that are declared by so many names. A list that was meant to have them all has nearly
/// all that are wired, or as many others: the buttons then call them otherwise.
pub(crate) fn note_left_out(
    puzzle: &Puzzle,
    declared: &[usize],
    listed: usize,
    place: impl FnOnce() -> Place,
    notes: &mut Notes,
) {
    let others = puzzle.lamp_count() - declared.len();
    if others == 0 {
        return;
    }
    let is_wired = wired(puzzle);
    let wired = declared.iter().filter(|&&lamp| is_wired[lamp]).count();
    let all_wired = wired + others;
    let seems_whole = 3 * others <= wired || all_wired > 2 && listed >= all_wired;
    let declared: HashSet<&usize> = declared.iter().collect();
    if let Some(lamp) = (0..is_wired.len()).find(|lamp| seems_whole && !declared.contains(lamp)) {
        let name = abridged(&puzzle.lamp_label(lamp).to_string());
        let message = format!(
            "'{name}' is not in this list, and was read as one more lamp; correct it, or add it"
        );
        notes.add(Ambiguity::Spelling, place, &message);
    }
}
