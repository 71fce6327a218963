//! Outcomes, one after the other, in any of four formats.

use std::io::{self, Write};

use super::json::Line;
use super::{Text, wording, write_presses};
use crate::error::{Error, Result};
use crate::puzzle::Level;
use crate::puzzle::working::Working;
use crate::solver::{Closest, Outcome, Solver};

/// The most lamps of a board that someone copies by hand, and so may have miscopied: 32×32.
const MOST_COPIED: usize = 1024;

/// How a [`Report`] writes. All but the first stay as they are between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Drawings and sentences, for people.
    Text,
    /// A line per board: the fewest presses, `LOW..HIGH` if they are unproved, `-1` for no
    /// solution, or `?` if that is undecided. The wrong lamps of a [`Closest`] are counted after
    /// the `-1`.
    Count,
    /// The presses as [`write_presses`] has them, `-1` or `?`, with blank lines between boards. The
    /// presses of a [`Closest`] stand under the `-1`.
    Grid,
    /// An object per line. Later releases may add fields.
    Json,
}

/// Writes the outcomes of a stream of levels. It does no buffering between them.
///
/// ```
/// use lightsout::render::{Format, Report};
/// use lightsout::{Level, Solver};
///
/// let level: Level = "010/111/010".parse()?;
/// let solver = Solver::new(level.puzzle());
/// let outcome = solver.solve(level.board());
/// let mut output = Vec::new();
/// Report::new(&mut output, Format::Grid).write(&level, &solver, &outcome, None)?;
/// assert_eq!(output, b"000\n010\n000\n");
/// # Ok::<(), lightsout::Error>(())
/// ```
#[derive(Debug)]
pub struct Report<W> {
    output: W,
    format: Format,
    text: Text,
    is_hint: bool,
    is_first: bool,
    line: Line,
}

impl<W: Write> Report<W> {
    /// One that shows whole solutions, with the default [`Text`].
    pub fn new(output: W, format: Format) -> Self {
        Self {
            output,
            format,
            text: Text::new(),
            is_hint: false,
            is_first: true,
            line: Line::default(),
        }
    }

    /// Sets how [`Format::Text`] draws.
    #[must_use]
    pub fn text(self, text: Text) -> Self {
        Self { text, ..self }
    }

    /// Shows only the first press of each solution. Counts stay whole.
    #[must_use]
    pub fn hint(self, is_hint: bool) -> Self {
        Self { is_hint, ..self }
    }

    /// One that goes on where another has left off.
    pub(crate) fn continuing(output: W, format: Format) -> Self {
        Self {
            is_first: false,
            ..Self::new(output, format)
        }
    }

    pub(crate) fn output_mut(&mut self) -> &mut W {
        &mut self.output
    }

    /// Writes one outcome, and how close the board can come if that is given.
    ///
    /// # Errors
    /// If the output cannot be written.
    ///
    /// # Panics
    /// If they are not all for the same puzzle.
    #[inline]
    pub fn write(
        &mut self,
        level: &Level,
        solver: &Solver,
        outcome: &Outcome,
        closest: Option<&Closest>,
    ) -> Result<()> {
        let is_first = std::mem::take(&mut self.is_first);
        if !is_first && matches!(self.format, Format::Text | Format::Grid) {
            self.put("\n")?;
        }
        match self.format {
            Format::Text => self.write_text(level, solver, outcome, closest),
            Format::Count => self.write_count(outcome, closest).map_err(Error::writing),
            Format::Grid => self.write_grid(level, outcome, closest),
            Format::Json => {
                let written = self.write_json(level, solver, outcome, closest);
                written.map_err(Error::writing)
            }
        }
    }

    /// Writes the elimination behind the last outcome, as [`Text::working`] draws it.
    ///
    /// # Errors
    /// If the output cannot be written.
    ///
    /// # Panics
    /// If the working is for another puzzle.
    pub fn write_working(&mut self, level: &Level, working: &Working) -> Result<()> {
        self.put("\n")?;
        self.put(&self.text.working(level.puzzle(), working))
    }

    #[inline]
    fn put(&mut self, text: &str) -> Result<()> {
        self.output
            .write_all(text.as_bytes())
            .map_err(Error::writing)
    }

    fn write_text(
        &mut self,
        level: &Level,
        solver: &Solver,
        outcome: &Outcome,
        closest: Option<&Closest>,
    ) -> Result<()> {
        let mut text = match outcome {
            Outcome::Solved(solution) if self.is_hint => self.text.hint(level, solution),
            _ => self.text.outcome(level, outcome),
        };
        if matches!(outcome, Outcome::Unsolvable(_)) && level.puzzle().lamp_count() <= MOST_COPIED {
            let suspects = solver.suspect_lamps(level.board());
            text += &self.text.paragraph(&wording::suspects(level, &suspects));
        }
        if let Some(closest) = closest {
            text.push('\n');
            text += &self.text.closest(level, closest);
        }
        self.put(&text)
    }

    #[inline]
    fn write_count(&mut self, outcome: &Outcome, closest: Option<&Closest>) -> io::Result<()> {
        let Self { output, line, .. } = self;
        match (outcome, closest) {
            (Outcome::Solved(solution), _) => {
                if solution.fewest().is_none() {
                    line.number(solution.lower_bound() as u64).raw("..");
                }
                line.number(solution.count() as u64)
            }
            (Outcome::Undecided(_), _) => line.raw("?"),
            (_, None) => line.raw("-1"),
            (_, Some(closest)) => {
                line.raw("-1 ");
                if !closest.is_proved() {
                    line.number(closest.lower_bound() as u64).raw("..");
                }
                line.number(closest.wrong().len() as u64)
            }
        };
        line.raw("\n").send(output)
    }

    #[inline]
    fn write_grid(
        &mut self,
        level: &Level,
        outcome: &Outcome,
        closest: Option<&Closest>,
    ) -> Result<()> {
        let puzzle = level.puzzle();
        match outcome {
            Outcome::Solved(solution) if self.is_hint => {
                let first = puzzle.presses(solution.presses().iter().next());
                write_presses(&mut self.output, puzzle, &first)?;
            }
            Outcome::Solved(solution) => {
                write_presses(&mut self.output, puzzle, solution.presses())?
            }
            Outcome::Unsolvable(_) | Outcome::OverLimit(_) => self.put("-1\n")?,
            Outcome::Undecided(_) => self.put("?\n")?,
        }
        match closest {
            Some(closest) => write_presses(&mut self.output, puzzle, closest.presses()),
            None => Ok(()),
        }
    }

    #[inline]
    fn write_json(
        &mut self,
        level: &Level,
        solver: &Solver,
        outcome: &Outcome,
        closest: Option<&Closest>,
    ) -> io::Result<()> {
        let Self { output, line, .. } = self;
        line.outcome(output, level, outcome, solver.nullity(), self.is_hint)?;
        if let Some(closest) = closest {
            line.closest(output, level.puzzle(), closest)?;
        }
        line.close(output, level)
    }
}
