//! Inputs for testing somebody else's solution to Switches or Inverso.

use std::io::Write;

use super::small::Format;
use super::{inverso, switches};
use crate::error::{Error, Result};
use crate::gf2::word;
use crate::puzzle::Board;
use crate::rng::Rng;
use crate::solver::{Generator, Solver};

/// Each problem has so many classes of answer.
const CLASSES: usize = 10;

/// The boards of each number of presses above six in the exhaustive input for Switches.
const BEYOND: usize = 1000;

/// How to make the cases of a problem.
pub(super) struct Cases {
    format: Format,
    solver: fn() -> Result<Solver>,
    of_class: fn(&Solver, usize, &mut Rng) -> Board,
    exhaustive: fn(&Solver) -> Result<Vec<Board>>,
}

pub(super) static SWITCHES: Cases = Cases {
    format: switches::FORMAT,
    solver: switches::solver,
    of_class: switches_of_class,
    exhaustive: switches_exhaustive,
};

pub(super) static INVERSO: Cases = Cases {
    format: inverso::FORMAT,
    solver: inverso::solver,
    of_class: pressed_at_random,
    exhaustive: inverso_exhaustive,
};

impl Cases {
    /// One case of each class, and then cases of random classes.
    pub(super) fn write_random(&self, count: u64, seed: u64, output: impl Write) -> Result<()> {
        let solver = (self.solver)()?;
        let mut rng = Rng::new(seed);
        let boards = (0..count).map(|case| {
            let class = if case < CLASSES as u64 {
                case as usize
            } else {
                rng.below(CLASSES)
            };
            (self.of_class)(&solver, class, &mut rng)
        });
        self.write(count, boards, output)
    }

    pub(super) fn write_exhaustive(&self, output: impl Write) -> Result<()> {
        let boards = (self.exhaustive)(&(self.solver)()?)?;
        self.write(boards.len() as u64, boards.into_iter(), output)
    }

    fn write(
        &self,
        count: u64,
        boards: impl Iterator<Item = Board>,
        mut output: impl Write,
    ) -> Result<()> {
        writeln!(output, "{count}").map_err(Error::writing)?;
        let mut gap = "";
        for board in boards {
            let rows = self.format.text(board.bits().word_at(0));
            write!(output, "{gap}{rows}").map_err(Error::writing)?;
            gap = if self.format.size.rows > 1 { "\n" } else { "" };
        }
        Ok(())
    }
}

/// The goal after so many different presses. These are the classes of Inverso.
fn pressed_at_random(solver: &Solver, presses: usize, rng: &mut Rng) -> Board {
    let puzzle = solver.puzzle();
    let goal = puzzle.first_goal();
    let buttons = rng.shuffled(puzzle.button_count()).take(presses);
    puzzle.after(&goal, &puzzle.presses(buttons))
}

fn inverso_exhaustive(solver: &Solver) -> Result<Vec<Board>> {
    let puzzle = solver.puzzle();
    let mut choices: Vec<u64> = (0..512).collect();
    choices.sort_by_key(|choice| choice.count_ones());
    let pressed = |choice| puzzle.after(&puzzle.board([]), &puzzle.presses(word::ones(choice)));
    Ok(choices.into_iter().map(pressed).collect())
}

/// The classes are 0 to 6 presses, 7 (which an off-by-one gets wrong), more than 7, and unsolvable.
fn switches_of_class(solver: &Solver, class: usize, rng: &mut Rng) -> Board {
    const HARD: usize = 8;
    const UNSOLVABLE: usize = 9;
    loop {
        let board = match class {
            ..HARD => pressed_at_random(solver, class, rng),
            _ => (solver.puzzle()).board((0..25).filter(|_| rng.below(2) == 1)),
        };
        let its_class = match solver.solve(&board).solution() {
            Some(solution) => solution.count().min(HARD),
            None => UNSOLVABLE,
        };
        if its_class == class {
            return board;
        }
    }
}

fn switches_exhaustive(solver: &Solver) -> Result<Vec<Board>> {
    let mut boards = Vec::new();
    for (presses, all) in solver.histogram()?.into_iter().enumerate() {
        let count = if presses <= switches::MAX_PRESSES {
            all as usize
        } else {
            BEYOND
        };
        let generator = Generator::new(0).presses(presses..=presses).count(count);
        for board in generator.boards(solver)? {
            boards.push(board?);
        }
    }
    // An impossible board tests little unless it looks easy. So these are one lamp away from the
    // 26 boards within a press: a program that chases the lights and never looks at the last row
    // gives some of them a count.
    let puzzle = solver.puzzle();
    for easy in 0..26 {
        for lamp in puzzle.lamps() {
            let mut board = boards[easy].clone();
            puzzle.set_lamp(&mut board, lamp, !boards[easy].is_lit(lamp));
            if !solver.is_solvable(&board) {
                boards.push(board);
            }
        }
    }
    Ok(boards)
}
