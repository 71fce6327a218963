//! A stream of levels, in whichever notation.

use std::io::{Read, Write};

use super::detect::detect;
use super::grid::Grids;
use super::wiring::Wirings;
use super::{Level, Notation, Settings, Source, flip};
use crate::error::{Error, Result};
use crate::puzzle::Puzzle;
use crate::render::Phrases;
use crate::solver::{Search, Solver};

/// Reads levels one at a time, in memory that does not grow with their number. It does its own buffering.
///
/// The iterator ends after an error. An input with no board is an error.
pub struct Reader<'a> {
    source: Source<'a>,
    settings: Settings,
    state: State,
    has_given_any: bool,
    /// The lines for [`count_alike`](Self::count_alike), and the most presses they were made for.
    counts: Option<(usize, Phrases)>,
}

enum State {
    Unopened,
    Grids(Box<Grids>),
    Wirings(Wirings),
    Flips,
    Failed,
}

impl<'a> Reader<'a> {
    /// With the default [`Settings`].
    pub fn new(input: impl Read + 'a) -> Self {
        Self::with_settings(input, Settings::new())
    }

    /// With other settings.
    pub fn with_settings(input: impl Read + 'a, settings: Settings) -> Self {
        Self {
            source: Source::new(input),
            settings,
            state: State::Unopened,
            has_given_any: false,
            counts: None,
        }
    }

    fn open(&mut self) -> Result<()> {
        if let State::Unopened = self.state {
            let (source, settings) = (&mut self.source, &self.settings);
            let notation = settings
                .notation
                .map_or_else(|| detect(source, &settings.symbols, settings.is_interactive), Ok)?;
            self.state = match notation {
                Notation::Grid => State::Grids(Grids::open(source, settings)?.into()),
                Notation::Wiring => State::Wirings(Wirings::open(source, settings)?),
                Notation::Flip => State::Flips,
            };
        }
        Ok(())
    }

    fn read(&mut self) -> Result<Option<Level>> {
        self.open()?;
        let (source, settings) = (&mut self.source, &self.settings);
        let (level, remedy) = match &mut self.state {
            State::Grids(grids) => {
                (grids.next(source, settings)?, "write rows of 1 for lit and 0 for dark, such as 010/111/010")
            }
            State::Wirings(wirings) => (wirings.next(source)?, "add a line such as 'lit: a b'"),
            State::Flips => (flip::next(source, settings)?, "paste a game ID, such as 2x2:edb7,a"),
            State::Unopened | State::Failed => return Ok(None),
        };
        self.has_given_any |= level.is_some();
        if self.has_given_any {
            Ok(level)
        } else {
            Err(Error::invalid("there is no board", remedy).at(source.end()))
        }
    }

    /// The puzzle of the next board. A wiring needs no board for this.
    ///
    /// # Errors
    /// If the input is malformed up to there, or has no puzzle.
    pub fn into_puzzle(mut self) -> Result<Puzzle> {
        self.open()?;
        match self.state {
            State::Wirings(wirings) => Ok(wirings.puzzle),
            _ => Ok(self.required()?.puzzle),
        }
    }

    fn required(&mut self) -> Result<Level> {
        self.read()?
            .ok_or_else(|| Error::invalid("there is no further board", "add one").at(self.source.end()))
    }

    pub(super) fn only(mut self) -> Result<Level> {
        let level = self.required()?;
        match self.read()? {
            Some(_) => Err(Error::invalid("there is more than one board", "keep only one")),
            None => Ok(level),
        }
    }

    /// A short cut for large batches. Takes the small boards that are waiting and are written just like
    /// the last one, and writes a line for each: its fewest presses, or `-1` if it has no solution within
    /// the search's most. Returns the number of `-1` lines.
    ///
    /// It may take none; the iterator goes on after those it took. `solver` is for the last level's puzzle.
    ///
    /// # Errors
    /// If the output cannot be written.
    pub fn count_alike(&mut self, solver: &Solver, search: &Search, mut output: impl Write) -> Result<u64> {
        let State::Grids(grids) = &mut self.state else { return Ok(0) };
        let mut unsolved = 0;
        while search.is_exact() && grids.may_read_alike(solver.puzzle()) {
            let Some(words) = solver.in_words() else { break };
            let boards = grids.read_alike(&mut self.source);
            if boards.is_empty() {
                break;
            }
            let most = search.max_presses.min(64);
            self.counts.take_if(|(made_for, _)| *made_for != most);
            words.count(boards);
            unsolved += boards.iter().filter(|&&count| count > most as u64).count() as u64;
            self.counts
                .get_or_insert_with(|| (most, Phrases::counts(most)))
                .1
                .write(boards, &mut output)
                .map_err(Error::writing)?;
        }
        Ok(unsolved)
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Level>;

    fn next(&mut self) -> Option<Result<Level>> {
        self.read().inspect_err(|_| self.state = State::Failed).transpose()
    }
}

impl std::fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reader").field("settings", &self.settings).finish_non_exhaustive()
    }
}
