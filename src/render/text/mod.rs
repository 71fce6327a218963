//! Drawings for a terminal, clear without colour.
//!
//! A level opens with a line that says how it was understood. Under it a grid is drawn as panels
//! side by side, and a wiring as a list per panel. The [`wording`] of the outcome closes it.

mod grid;
mod sheet;
mod table;
mod working;

use unicode_width::UnicodeWidthStr;

use self::grid::Spacing;
use self::sheet::{Sheet, Style};
pub(super) use self::table::{Table, entry};
use super::drawing::{Drawing, Face, Hue, Mark};
use super::wording;
use crate::error::printable;
use crate::modular::Residues;
use crate::puzzle::{Level, Presses, Puzzle};
use crate::solver::{Closest, Outcome, Solution};

/// A longer list of names is cut short, and one of cells is left out.
const MOST_LISTED: usize = 200;
/// The columns between two panels.
const GAP: usize = 4;
/// The columns of a panel, at least, which leaves room for any title.
const NARROWEST: usize = 14;

/// A piece of a list or of a sentence, which is kept on one line.
type Item = (String, Style);

/// Draws answers for people. The wording and the layout may change between releases.
#[derive(Clone, Debug)]
#[must_use]
pub struct Text {
    has_colour: bool,
    pub(super) width: usize,
}

impl Default for Text {
    fn default() -> Self {
        Self {
            has_colour: false,
            width: 120,
        }
    }
}

impl Text {
    /// Without colour, for 120 columns.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds ANSI colours.
    pub fn colour(self, has_colour: bool) -> Self {
        Self { has_colour, ..self }
    }

    /// Sets the columns to fit in. A board too large for them is not drawn.
    pub fn width(self, width: usize) -> Self {
        Self { width, ..self }
    }

    /// The board alone, under its name and how it was understood.
    pub fn level(&self, level: &Level) -> String {
        self.heading(level) + &self.panels(&Drawing::of_level(level))
    }

    /// The board beside its presses or witness, and a sentence that says how it stands.
    ///
    /// # Panics
    /// If the outcome is for a puzzle of another size.
    pub fn outcome(&self, level: &Level, outcome: &Outcome) -> String {
        let mut text = self.heading(level);
        text += &self.panels(&Drawing::of_outcome(level, outcome));
        text += &self.paragraph(&wording::sentence(level, outcome));
        if let Some(solution) = outcome.solution() {
            text += &self.cells_to_press(level.puzzle(), solution.presses());
        }
        text
    }

    /// The board with only the first press of a solution, and how many remain.
    ///
    /// # Panics
    /// If the solution is for a puzzle of another size.
    pub fn hint(&self, level: &Level, solution: &Solution) -> String {
        self.heading(level)
            + &self.panels(&Drawing::of_hint(level, solution))
            + &self.paragraph(&wording::advice(level, solution))
    }

    /// The presses that bring an unsolvable board closest to its goal, and what they leave. It is
    /// meant to follow the board's [`outcome`](Self::outcome).
    ///
    /// # Panics
    /// If `closest` is for a puzzle of another size.
    pub fn closest(&self, level: &Level, closest: &Closest) -> String {
        let mut text = String::new();
        if self.can_draw(level.puzzle()) {
            text += &self.panels(&Drawing::of_closest(level, closest));
        }
        text + &self.paragraph(&wording::closest(level, closest))
            + &self.cells_to_press(level.puzzle(), closest.presses())
    }

    /// Sets of presses side by side, such as quiet patterns.
    ///
    /// # Panics
    /// If they are for a puzzle of another size.
    pub fn patterns(&self, puzzle: &Puzzle, patterns: &[Presses]) -> String {
        self.panels(&Drawing::of_patterns(puzzle, patterns))
    }

    /// Whether boards of this puzzle are small enough to be drawn.
    pub fn can_draw(&self, puzzle: &Puzzle) -> bool {
        match puzzle.size() {
            Some(_) => Spacing::within(puzzle, self.width).is_some(),
            None => puzzle.lamp_slots().max(puzzle.button_slots()) <= MOST_LISTED,
        }
    }

    fn heading(&self, level: &Level) -> String {
        let understood = wording::understood(level.puzzle());
        let name = level
            .name()
            .map(|name| name.strip_suffix(':').unwrap_or(name));
        let name = name.map(|name| format!("{}:", printable(name)));
        let name = name.map(|name| (name, Style::BOLD));
        let words = words(&understood, Style::PLAIN);
        self.wrapped("", name.into_iter().chain(words)) + "\n"
    }

    fn panels(&self, panels: &[Drawing<'_>]) -> String {
        let Some(puzzle) = panels.first().map(|drawing| drawing.puzzle) else {
            return String::new();
        };
        let Some(size) = puzzle.size() else {
            return panels.iter().map(|panel| self.wiring(panel)).collect();
        };
        let Some(spacing) = Spacing::within(puzzle, self.width) else {
            let excuse = format!(
                "({size} is too large to draw here. The grid format and pictures show it.)"
            );
            return self.paragraph(&excuse);
        };
        let width = spacing.width().max(NARROWEST) + GAP;
        let mut text = String::new();
        for abreast in panels.chunks((self.width.saturating_add(GAP) / width).max(1)) {
            let mut sheet = Sheet::default();
            for (place, drawing) in abreast.iter().enumerate() {
                spacing.draw(&mut sheet, place * width, drawing);
            }
            text += &sheet.to_text(self.has_colour);
            text.push('\n');
        }
        let keys = spacing.keys().join(" ");
        if !keys.is_empty() {
            text += &self.wrapped("", words(&keys, Style::FAINT));
        }
        text
    }

    /// A panel of a wiring: its presses, or else its marked lamps, or else all its lamps.
    fn wiring(&self, drawing: &Drawing<'_>) -> String {
        let puzzle = drawing.puzzle;
        let head = format!("{:8}", format!("{}:", drawing.title));
        let lamp = |lamp: usize| {
            let name = puzzle.lamp_label(lamp);
            match drawing.lamp(lamp) {
                Face::State(state) => {
                    let text = match drawing.amount(Mark::Witness, lamp) {
                        0 => format!("{name}={}", wording::state(puzzle, state)),
                        weight => format!("{name}×{weight}"),
                    };
                    (text, Style::of_hue(Hue::of(puzzle, state)))
                }
                Face::Lit => (format!("●{name}"), Style::LIT),
                _ => (format!("○{name}"), Style::PLAIN),
            }
        };
        match &drawing.marks {
            Some((Mark::Press, times)) => self.list(&head, presses(puzzle, times)),
            Some((_, weights)) => self.list(&head, weights.support().map(lamp)),
            None => self.list(&head, puzzle.lamps().map(lamp)),
        }
    }

    /// The presses of a grid as a list, unless there are too many to follow.
    fn cells_to_press(&self, puzzle: &Puzzle, pressed: &Presses) -> String {
        let buttons = pressed.buttons().take(MOST_LISTED + 1).count();
        if puzzle.size().is_none() || !(1..=MOST_LISTED).contains(&buttons) {
            return String::new();
        }
        let head = if puzzle.is_hexagonal() {
            "Press (row,place):"
        } else {
            "Press (row,col):"
        };
        self.list(head, presses(puzzle, pressed.residues()))
    }

    /// Sentences, on as many lines as they need.
    pub(super) fn paragraph(&self, text: &str) -> String {
        self.wrapped("", words(text, Style::PLAIN))
    }

    fn list(&self, head: &str, mut items: impl Iterator<Item = Item>) -> String {
        let mut listed: Vec<Item> = items.by_ref().take(MOST_LISTED).collect();
        if listed.is_empty() {
            listed.push(("(none)".into(), Style::PLAIN));
        } else if items.next().is_some() {
            listed.push(("…".into(), Style::PLAIN));
        }
        let comma = wording::separator(listed.iter().map(|(item, _)| item)).trim_end();
        for (item, _) in listed.iter_mut().rev().skip(1) {
            item.push_str(comma);
        }
        self.wrapped(head, listed.into_iter())
    }

    /// Items after a head, on as many lines as they need.
    fn wrapped(&self, head: &str, items: impl Iterator<Item = Item>) -> String {
        let mut text = String::from(Style::BOLD.paint(head, self.has_colour));
        let mut column = head.len();
        for (item, style) in items {
            if column > head.len() && column + 1 + item.width() > self.width {
                text.push('\n');
                text += &" ".repeat(head.len());
                column = head.len();
            }
            if column > 0 {
                text.push(' ');
                column += 1;
            }
            text += &style.paint(&item, self.has_colour);
            column += item.width();
        }
        text + "\n"
    }
}

fn words(text: &str, style: Style) -> impl Iterator<Item = Item> {
    text.split(' ').map(move |word| (word.into(), style))
}

/// Each pressed button once, as `2,3` or, for several presses, `2,3×2`.
fn presses(puzzle: &Puzzle, times: &Residues) -> impl Iterator<Item = Item> {
    times.support().map(|button| {
        let label = puzzle.button_label(button);
        match times.get(button) {
            1 => (label.to_string(), Style::PLAIN),
            times => (format!("{label}×{times}"), Style::PLAIN),
        }
    })
}
