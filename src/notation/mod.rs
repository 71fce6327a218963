//! Reading puzzles as people type and paste them.
//!
//! A board may come as plain rows, a table or a nested literal; a puzzle also as a wiring, a graph,
//! a matrix or a game ID of Simon Tatham's Flip. What could be read in two ways is an error that
//! suggests the setting which settles it, or is read in one way with a [`Note`](crate::Note).
//!
//! ```
//! use lightsout::notation::Reader;
//!
//! let pack = "Easy\n010\n111\n010\n\nrule: king\nHard\n[[1, 0], [0, 1]]\n";
//! let levels = Reader::new(pack.as_bytes()).collect::<Result<Vec<_>, _>>()?;
//! assert_eq!(levels[1].name(), Some("Hard"));
//! # Ok::<(), lightsout::Error>(())
//! ```

// Each stage has a folder. Start at `blocks`, which decides what every line is.
//
//   bytes → lines → a heading and a container → cell texts → states → Level
//       text     blocks                  table, literal   cells   settings
//
// `wiring`, `matrix` and `flip` read the puzzles that bring their own wires, and `answers` reads
// presses. `progress` drives them all for `reader`, and takes the short cuts of `fast` where it
// can. What is read in one of two ways gets one of the `notes`, often by the `vocabulary`. Most of
// those are in the `doubts` of their stage, or in `sequel`, which a first reading can leave out. An
// error leaves by way of `cause`.

mod answers;
mod blocks;
mod cause;
mod cells;
mod fast;
mod flip;
mod literal;
mod matrix;
mod notes;
mod progress;
mod reader;
mod sequel;
mod settings;
mod table;
mod text;
mod vocabulary;
mod wiring;

pub use answers::{Answer, AnswerReader};
pub(crate) use fast::{Bulk, Form, Symbols, pack_row};
pub use reader::Reader;
pub(crate) use settings::is_bare_state;
pub use settings::values::button;
pub use settings::{Notation, Settings};
pub(crate) use text::{Line, Lines, Source, fold};
pub(crate) use wiring::{is_button_name, is_lamp_name};
