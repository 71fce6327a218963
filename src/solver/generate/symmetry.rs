//! The rotations and mirrors that a puzzle has.
//!
//! Squares can be turned and mirrored in 8 ways, and hexagons in 12. One of these is a *symmetry*
//! of a puzzle if it takes lamps to lamps, each button's effect to that of the button's image, and
//! the goal to itself. A board and its image are then solved alike.
//!
//! ```text
//! 000     _00     _00
//! 000     000     000
//! 000     000     00_     Under the cross rule, these shapes have 8, 2 and 4 symmetries.
//! ```

use std::collections::HashMap;

use crate::modular::Residues;
use crate::puzzle::{Board, Goal, Puzzle, Size, Wires};

/// The centre of a cell, along two axes. Among hexagons, those are 60° apart.
type Point = (isize, isize);

/// The cell that each cell goes to. Holes stay where they are.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Symmetry(Vec<usize>);

impl Symmetry {
    /// All that the puzzle has, but for the one that moves nothing.
    pub(super) fn all(puzzle: &Puzzle) -> Vec<Self> {
        let Some(size) = puzzle.size() else {
            return Vec::new();
        };
        let (turns, turn): (_, fn(Point) -> Point) = if puzzle.is_hexagonal() {
            (6, |(x, y)| (-y, x + y))
        } else {
            (4, |(x, y)| (-y, x))
        };
        let mut points: Vec<Point> = puzzle
            .lamps()
            .map(|lamp| centre(puzzle, size, lamp))
            .collect();
        let lamp_at: HashMap<Point, usize> = cornered(&points).zip(puzzle.lamps()).collect();
        let identity = Self((0..size.cells()).collect());
        let mut found = Vec::new();
        for _ in 0..turns {
            points = points.into_iter().map(turn).collect();
            let mirrored: Vec<Point> = points.iter().map(|&(x, y)| (y, x)).collect();
            for moved in [&points, &mirrored] {
                if let Some(candidate) = identity.moved_to(puzzle, moved, &lamp_at)
                    && candidate != identity
                    && !found.contains(&candidate)
                    && keeps(puzzle, |cell| candidate.0[cell])
                {
                    found.push(candidate);
                }
            }
        }
        found
    }

    /// With each lamp sent to its point, if there is a lamp at every one of them.
    fn moved_to(
        &self,
        puzzle: &Puzzle,
        points: &[Point],
        lamp_at: &HashMap<Point, usize>,
    ) -> Option<Self> {
        let mut moved = self.clone();
        for (lamp, point) in puzzle.lamps().zip(cornered(points)) {
            moved.0[lamp] = *lamp_at.get(&point)?;
        }
        Some(moved)
    }

    /// The cycles that it moves the lamps in. It keeps a board that has one state on each.
    pub(super) fn cycles(&self, puzzle: &Puzzle) -> usize {
        let is_first_of_cycle = |&lamp: &usize| {
            std::iter::successors(Some(self.0[lamp]), |&next| Some(self.0[next]))
                .take_while(|&next| next != lamp)
                .all(|next| next > lamp)
        };
        puzzle.lamps().filter(is_first_of_cycle).count()
    }

    pub(super) fn image(&self, board: &Board) -> Board {
        let mut states = Residues::zeros(board.residues().modulus(), self.0.len());
        for lamp in board.lit() {
            states.set(self.0[lamp], board.state(lamp));
        }
        Board::new(states)
    }
}

fn centre(puzzle: &Puzzle, size: Size, cell: usize) -> Point {
    let (row, place) = size.position(cell);
    // A row of hexagons starts half its length left of the middle, and the slanting axis moves
    // half a cell to the right with each row.
    let half_cells = if puzzle.is_hexagonal() {
        puzzle.row_len(row) + row
    } else {
        0
    };
    (place as isize - (half_cells / 2) as isize, row as isize)
}

/// The points, shifted until they touch both axes. That undoes any shift that a turn brought.
fn cornered(points: &[Point]) -> impl Iterator<Item = Point> + '_ {
    let left = points.iter().map(|&(x, _)| x).min().unwrap_or(0);
    let top = points.iter().map(|&(_, y)| y).min().unwrap_or(0);
    points.iter().map(move |&(x, y)| (x - left, y - top))
}

/// Whether moving each cell to its `image` leaves the puzzle as it was.
fn keeps(puzzle: &Puzzle, image: impl Fn(usize) -> usize) -> bool {
    let keeps_cell = |cell: usize| {
        let mut effect = puzzle.effect(cell);
        for (lamp, _) in &mut effect {
            *lamp = image(*lamp);
        }
        effect.sort_unstable();
        puzzle.is_hole(cell) == puzzle.is_hole(image(cell))
            && puzzle.works(cell) == puzzle.works(image(cell))
            && effect == puzzle.effect(image(cell))
    };
    keeps_goal(puzzle, &image) && (0..puzzle.lamp_slots()).all(keeps_cell)
}

fn keeps_goal(puzzle: &Puzzle, image: impl Fn(usize) -> usize) -> bool {
    match puzzle.goal() {
        Goal::Pattern(goal) => goal.is_kept_by(image),
        _ => true,
    }
}

/// Whether the puzzle is its own mirror image, left to right.
pub(super) fn has_mirror(puzzle: &Puzzle) -> bool {
    let image = |cell| puzzle.opposite(cell);
    // These may have too many buttons to look at each.
    let is_plain = puzzle.plain_cross().is_some()
        || puzzle.is_whole() && *puzzle.wires() == Wires::RowAndColumn;
    match puzzle.size() {
        None => false,
        Some(_) if is_plain => keeps_goal(puzzle, image),
        Some(_) => keeps(puzzle, image),
    }
}

/// Makes the right half of a grid's values mirror the left.
pub(super) fn copy_left_to_right(puzzle: &Puzzle, values: &mut Residues) {
    for cell in 0..values.len() {
        values.set(cell, values.get(puzzle.opposite(cell).min(cell)));
    }
}
