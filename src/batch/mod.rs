//! Answering millions of small boards, at nearly the speed of reading them.
//!
//! Read and solve a level as usual, and then let a [`Counter`] take the ones that are written like
//! it.
//!
//! ```
//! use std::io::Write;
//!
//! use lightsout::{Search, SolverCache, batch::Counter, notation::Reader};
//!
//! let input = "010\n111\n010\n\n".repeat(1000);
//! let mut reader = Reader::new(input.as_bytes());
//! let mut output = Vec::new();
//! let mut counter = Counter::new(&Search::new());
//! let mut solvers = SolverCache::new();
//! while let Some(level) = reader.next().transpose()? {
//!     let solver = solvers.get(level.puzzle());
//!     match solver.solve(level.board()).solution() {
//!         Some(solution) => writeln!(output, "{}", solution.count())?,
//!         None => writeln!(output, "-1")?,
//!     }
//!     counter.count_alike(&mut reader, solver, &mut output)?;
//! }
//! assert_eq!(output, b"1\n".repeat(1000));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod presses;

use std::io::{Read, Write};

use crate::error::{Error, Result};
use crate::notation::Reader;
use crate::puzzle::Goal;
use crate::render::{Format, LineTable};
use crate::solver::{Search, SmallSolver, Solver};

/// A short cut past reading and solving levels one by one, for puzzles of at most 64 cells. With
/// more than two states, it writes only counts.
#[derive(Debug)]
pub struct Counter {
    search: Search,
    format: Format,
    /// The line for each count.
    lines: LineTable<4>,
}

/// What a [`Counter`] took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    boards: u64,
    unsolved: u64,
}

impl Tally {
    /// How many boards.
    pub fn boards(&self) -> u64 {
        self.boards
    }

    /// How many of them have no solution within the most presses.
    pub fn unsolved(&self) -> u64 {
        self.unsolved
    }
}

impl Counter {
    /// One whose counts agree with this search.
    pub fn new(search: &Search) -> Self {
        let most = SmallSolver::highest_within(search.max_presses);
        let line = |count: u64| match count <= most {
            true => count.to_string(),
            false => "-1".into(),
        };
        let lines = (0..=SmallSolver::UNSOLVABLE).map(line);
        Self {
            search: search.clone(),
            format: Format::Count,
            lines: LineTable::new(lines),
        }
    }

    /// Writes in this format instead of counts, just as a [`Report`](crate::render::Report) would
    /// go on after the last level. It takes no boards for [`Format::Text`].
    #[must_use]
    pub fn format(self, format: Format) -> Self {
        Self { format, ..self }
    }

    /// Takes the small boards that are waiting in the reader and are written just like its last
    /// level, and writes their answers. As a count, that is a line with the fewest presses, or `-1`
    /// if there is no solution within the search's most.
    ///
    /// It may take none, as when `solver` is not for the last level's puzzle. The reader goes on
    /// after those it took.
    ///
    /// # Errors
    /// If the output cannot be written.
    pub fn count_alike(
        &mut self,
        reader: &mut Reader<impl Read>,
        solver: &Solver,
        output: impl Write,
    ) -> Result<Tally> {
        let puzzle = solver.puzzle();
        // JSON has each level's name, and the state that it ends in.
        let is_json = self.format == Format::Json;
        let needs_levels = self.format == Format::Text || is_json && *puzzle.goal() == Goal::Same;
        // A search that takes any solution may not find the fewest.
        if needs_levels || !self.search.is_exact() || !reader.may_read_batch(puzzle, is_json) {
            return Ok(Tally::default());
        }
        match solver.small() {
            Some(small) => self.answer_words(reader, solver, small, output),
            None => self.count_bytes(reader, solver, output),
        }
    }

    /// Boards of two states come as machine words, and are weighed side by side.
    fn answer_words(
        &mut self,
        reader: &mut Reader<impl Read>,
        solver: &Solver,
        small: &SmallSolver,
        mut output: impl Write,
    ) -> Result<Tally> {
        let mut tally = Tally::default();
        let most = SmallSolver::highest_within(self.search.max_presses);
        let mut writer = None;
        while let boards @ [_, ..] = reader.read_words() {
            tally.boards += boards.len() as u64;
            if self.format == Format::Count {
                small.count(boards);
                tally.unsolved += boards.iter().filter(|&&count| count > most).count() as u64;
                self.lines
                    .write(boards, &mut output)
                    .map_err(Error::writing)?;
            } else {
                let new = || presses::Writer::new(solver, &self.search, self.format);
                tally.unsolved +=
                    writer
                        .get_or_insert_with(new)
                        .write(small, boards, &mut output)?;
            }
        }
        Ok(tally)
    }

    /// Boards of more states come with a byte for each cell.
    fn count_bytes(
        &self,
        reader: &mut Reader<impl Read>,
        solver: &Solver,
        mut output: impl Write,
    ) -> Result<Tally> {
        let mut tally = Tally::default();
        let (Format::Count, Some(small)) = (self.format, solver.small_bytes()) else {
            return Ok(tally);
        };
        let mut lines = Vec::new();
        let mut digits = itoa::Buffer::new();
        while let boards @ [_, ..] = reader.read_bytes() {
            small.count(solver, boards, |count| {
                let count = count.filter(|&count| count <= self.search.max_presses);
                tally.boards += 1;
                tally.unsolved += u64::from(count.is_none());
                lines.extend(count.map_or("-1", |count| digits.format(count)).bytes());
                lines.push(b'\n');
            });
            output.write_all(&lines).map_err(Error::writing)?;
            lines.clear();
        }
        Ok(tally)
    }
}
