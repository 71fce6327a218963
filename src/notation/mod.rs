//! Reading puzzles as people type them: grids, wirings and game IDs of Simon Tatham's Flip.
//!
//! The notation is detected, as are the encoding and the line ends. What could be read in two ways is an
//! error that names the setting which settles it, by its command-line flag.
//!
//! ```
//! use lightsout::notation::Reader;
//!
//! let pack = "Easy\n010\n111\n010\n\nHard\n#.#/.#./#.#\n";
//! let levels = Reader::new(pack.as_bytes()).collect::<Result<Vec<_>, _>>()?;
//! assert_eq!(levels[1].name(), Some("Hard"));
//! # Ok::<(), lightsout::Error>(())
//! ```

mod answers;
mod bulk;
mod detect;
mod encoding;
mod flip;
mod grid;
mod name;
mod reader;
mod settings;
mod source;
mod symbols;
mod values;
mod wiring;

pub use answers::{Answer, AnswerReader};
pub(crate) use bulk::{Bulk, Form, pack_row};
pub use detect::Notation;
pub use reader::Reader;
pub use settings::Settings;
pub(crate) use source::{Line, Lines, Source};
pub(crate) use symbols::fold;
pub use values::button;
pub(crate) use wiring::{is_button_name, is_lamp_name};
