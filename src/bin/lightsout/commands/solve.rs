//! `lightsout solve`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use clap::{Args, ValueEnum};
use lightsout::algebra::Working;
use lightsout::batch::Counter;
use lightsout::notation::Settings;
use lightsout::render::{Format, Picture, Report};
use lightsout::{Closest, Level, Outcome, Search, Size, Solver, SolverCache};

use crate::console::Console;
use crate::failure::{Failure, Result};
use crate::input::{Levels, PuzzleOptions};
use crate::options::SearchOptions;
use crate::pictures::{PictureOptions, Pictures};
use crate::{Status, interrupt};

/// Find the fewest presses for each board, or show why it is impossible
#[derive(Args)]
#[command(after_help = "\
Examples:
  echo 110/100/001 | lightsout solve
  echo 231/233/222 | lightsout solve --states 4 --rule rowcol
  lightsout solve --all-on 5 --picture answer.svg
  lightsout solve levels.txt --rule king --format count

Ctrl-C ends a search and keeps its best answer. A second one kills the program.")]
pub(crate) struct Solve {
    /// Boards as rows, tables or JSON; a wiring or a graph; or game IDs of Flip
    #[arg(default_value = "-", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Solve the fully lit board of this size, ROWSxCOLS or one number, instead of reading one
    #[arg(long, value_name = "SIZE", conflicts_with_all = ["files", "size"])]
    all_on: Option<Size>,
    /// Take any solution instead of searching for the shortest
    #[arg(long)]
    any: bool,
    /// List every solution, shortest first
    #[arg(long, conflicts_with_all = ["any", "hint"])]
    all: bool,
    /// Show only the first press, and how many remain
    #[arg(long)]
    hint: bool,
    /// For an impossible board, add the presses that leave the fewest lamps wrong (two states)
    #[arg(long)]
    closest: bool,
    /// Add the elimination with the board as its last column, down to the presses or to 0 = 1
    #[arg(long, conflicts_with = "hint")]
    steps: bool,
    /// A drawing, a number per board, the presses per cell, or JSON Lines
    #[arg(long, default_value = "text")]
    format: FormatName,
    #[command(flatten)]
    picture: PictureOptions,
    /// Leave the answer out of the picture
    #[arg(long, requires = "picture")]
    board_only: bool,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum FormatName {
    Text,
    Count,
    Grid,
    Json,
}

impl From<FormatName> for Format {
    fn from(name: FormatName) -> Self {
        match name {
            FormatName::Text => Self::Text,
            FormatName::Count => Self::Count,
            FormatName::Grid => Self::Grid,
            FormatName::Json => Self::Json,
        }
    }
}

/// Shared with the handler of Ctrl-C, which may have to end the program.
type SharedPictures = Arc<Mutex<Pictures>>;

fn lock(pictures: &SharedPictures) -> MutexGuard<'_, Pictures> {
    pictures.lock().expect("nobody panicked while saving")
}

impl Solve {
    pub(crate) fn run(self, console: &Console) -> Result<Status> {
        if self.steps && self.format != FormatName::Text {
            return Err(Failure::new(
                "--steps is shown only as text",
                "leave out --format, or use analyze --steps --format json",
            ));
        }
        let inputs = self.files.iter().chain(&self.puzzle.goal_file);
        let pictures = self.picture.open(inputs)?.map(Mutex::new).map(Arc::new);
        let report = Report::new(console.output(), self.format.into());
        let mut run = Run {
            command: &self,
            console,
            search: self.search.search().any(self.any),
            report: report.text(console.text()).hint(self.hint),
            pictures: pictures.clone(),
            status: Status::Done,
        };
        // The picture of a board is due like its answer, however the run ends.
        let finish = move || pictures.as_ref().map_or(Ok(()), |all| lock(all).finish());
        interrupt::catch(finish.clone());
        let answered = run.answer_all();
        finish()?;
        match answered {
            // Ctrl-C breaks off the input, which is no fault of the input.
            Err(failure) if !(interrupt::has_come() && failure.is_of_input()) => Err(failure),
            _ if interrupt::has_come() => Ok(Status::CutShort),
            _ => Ok(run.status),
        }
    }

    /// The short cut for small boards, if nothing is wanted of them but their answers.
    fn counter(&self, search: &Search) -> Option<Counter> {
        let wants_more = self.all || self.hint || self.closest || self.picture.is_wanted();
        (!wants_more).then(|| Counter::new(search).format(self.format.into()))
    }

    fn picture(&self, level: &Level, outcome: &Outcome, closest: Option<&Closest>) -> Picture {
        match (outcome, closest) {
            _ if self.board_only => Picture::of_level(level),
            (_, Some(closest)) => Picture::of_closest(level, closest),
            (Outcome::Solved(solution), _) if self.hint => Picture::of_hint(level, solution),
            _ => Picture::of_outcome(level, outcome),
        }
    }
}

/// What lasts from one board to the next.
struct Run<'a, W> {
    command: &'a Solve,
    console: &'a Console,
    search: Search,
    report: Report<W>,
    pictures: Option<SharedPictures>,
    status: Status,
}

impl<W: Write> Run<'_, W> {
    fn answer_all(&mut self) -> Result<()> {
        let command = self.command;
        let settings = command.puzzle.settings(self.console)?;
        let mut solvers = SolverCache::new();
        if let Some(size) = command.all_on {
            let puzzle = settings.puzzle(size)?;
            return self.answer(&Level::new(puzzle.clone(), puzzle.all_on()), &mut solvers);
        }
        for path in command.files.iter().take_while(|_| !interrupt::has_come()) {
            self.answer_file(path, &settings, &mut solvers)?;
        }
        Ok(())
    }

    fn answer_file(
        &mut self,
        path: &Path,
        settings: &Settings,
        solvers: &mut SolverCache,
    ) -> Result<()> {
        let mut levels = Levels::open(self.console, path, settings)?;
        let mut counter = self.command.counter(&self.search);
        while let Some(level) = levels.next()? {
            // Ctrl-C ends a whole pipeline, so a board that comes after it may be cut off.
            if interrupt::has_come() {
                break;
            }
            self.answer(level, solvers)?;
            if interrupt::has_come() {
                break;
            }
            if let Some(counter) = &mut counter {
                let solver = solvers.get(level.puzzle());
                let tally =
                    counter.count_alike(&mut levels.reader, solver, self.console.output())?;
                if tally.unsolved() > 0 {
                    self.status = self.status.max(Status::Negative);
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn answer(&mut self, level: &Level, solvers: &mut SolverCache) -> Result<()> {
        let command = self.command;
        if command.closest && level.puzzle().states().count() > 2 {
            let cause = "--closest has a meaning only for lamps of two states";
            return Err(Failure::new(cause, "leave it out"));
        }
        let working = command
            .steps
            .then(|| Working::of_level(level))
            .transpose()?;
        let solver = solvers.get(level.puzzle());
        if !(command.all && self.list_solutions(level, solver)?) {
            let outcome = (command.search).solve(self.console, solver, level.board(), &self.search);
            self.show(level, solver, &outcome)?;
        }
        if let Some(working) = working {
            self.report.write_working(level, &working)?;
        }
        Ok(())
    }

    /// Writes every solution, and says whether there was any.
    fn list_solutions(&mut self, level: &Level, solver: &Solver) -> Result<bool> {
        let solutions = solver.solutions(level.board(), &self.search)?;
        let mut outcomes = solutions.map(Outcome::Solved);
        let Some(first) = outcomes.next() else {
            return Ok(false);
        };
        self.show(level, solver, &first)?;
        for outcome in outcomes.take_while(|_| !interrupt::has_come()) {
            self.report.write(level, solver, &outcome, None)?;
        }
        Ok(true)
    }

    /// Writes a board's first or only outcome, with all that goes with it.
    #[inline]
    fn show(&mut self, level: &Level, solver: &Solver, outcome: &Outcome) -> Result<()> {
        let command = self.command;
        let mut closest = None;
        if command.closest && matches!(outcome, Outcome::Unsolvable(_)) {
            let watch = command.search.watch(self.console);
            closest = Some(solver.closest_watched(level.board(), &self.search, watch)?);
        }
        self.status = self.status.max(match outcome {
            Outcome::Solved(solution) if !solution.was_cut_short() => Status::Done,
            Outcome::Unsolvable(_) | Outcome::OverLimit(_) => Status::Negative,
            _ => Status::CutShort,
        });
        self.report
            .write(level, solver, outcome, closest.as_ref())?;
        if let Some(pictures) = &self.pictures {
            let picture = command.picture(level, outcome, closest.as_ref());
            lock(pictures).add(self.console, picture)?;
        }
        Ok(())
    }
}
