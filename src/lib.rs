//! Solves Lights Out and other toggle puzzles, with two states or more, in the fewest presses, or
//! shows why a board is impossible, by linear algebra.
//!
//! ```
//! use lightsout::{Level, Outcome, Solver};
//!
//! let level: Level = "110/100/001".parse()?;
//! match Solver::new(level.puzzle()).solve(level.board()) {
//!     Outcome::Solved(solution) => assert_eq!(solution.count(), 6),
//!     _ => unreachable!("every 3x3 board is solvable"),
//! }
//! # Ok::<(), lightsout::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Describe a puzzle | [`Grid`] or [`Wiring`], which build a [`Puzzle`]; or read one with [`notation`] |
//! | Give its lamps more states | [`States`], [`Puzzle::with_states`] |
//! | Play it | [`Puzzle::board`], [`Puzzle::press`], [`Puzzle::is_solved`] |
//! | Solve its boards | One [`Solver`] per puzzle, which gives an [`Outcome`] per board; [`Search`] has the options |
//! | Help with an impossible board | [`Witness`], [`Solver::suspect_lamps`], [`Solver::closest`] |
//! | Answer millions of small boards | [`batch`] |
//! | Make levels | [`Generator`] |
//! | Check a pack, or someone's answers | [`check`] |
//! | Show an answer, or write it as JSON | [`render`] |
//! | Study it | [`Solver::nullity`], [`Solver::quiet_patterns`], [`Solver::histogram`], [`algebra`] |
//! | Answer a contest problem | [`judge`] |
//!
//! Lamps, buttons, rows and columns count from 0. Only text, read or written, counts cells from 1.
//!
//! What a user typed fails with an [`Error`], a programmer's mistake is a documented panic, and the
//! mathematics is an [`Outcome`]. The library reads no clock and opens no file.
//!
//! # Features
//!
//! All are on by default. With `default-features = false`, the library stands without them.
//!
//! - `threads`: long searches and large eliminations run in the current [rayon](https://docs.rs/rayon) pool.
//! - `png`: pictures as PNG, besides SVG.
//! - `cli`: the `lightsout` program.

// Each layer uses only those above it.
pub mod limits;

mod error;
mod parallel;
mod remedy;
mod rng;

mod gf2;

mod modular;

mod coset;

mod puzzle;

mod solver;

pub mod notation;
pub mod render;

pub mod batch;
pub mod check;
pub mod judge;

pub use coset::{Progress, TieBreak};
pub use error::{Error, ErrorKind, Place, Result};
pub use modular::Count;
pub use puzzle::{
    Board, Goal, Grid, Label, Level, Presses, Puzzle, Rule, Size, States, Stencil, Wiring,
};
pub use remedy::{Note, Setting, Suggestion};
pub use solver::{
    Boards, Bound, ChaseEntry, Closest, Difficulty, Generator, Outcome, Search, Solution,
    Solutions, Solver, SolverCache, Witness,
};

/// The mathematics in the open: toggle matrices and textbook elimination, on [`nalgebra`]'s types.
///
/// Products, `transpose`, `kronecker` and `Display` work over [`Gf2`](algebra::Gf2). nalgebra's
/// `rank`, `lu` and `try_inverse` need real numbers, so use [`Elimination`](algebra::Elimination)
/// for those.
pub mod algebra {
    pub use nalgebra;

    pub use crate::gf2::{Elimination, Gf2, RowOperation};
    pub use crate::modular::{Step, Tableau};
    pub use crate::puzzle::matrix::{
        board_vector, cross_matrix, inverso_matrix, line_matrix, press_vector, puzzle,
        toggle_matrix,
    };
    pub use crate::puzzle::working::{Column, Conclusion, Working};
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeDoctests;
