//! The fast paths for packs of boards that are written alike. Each takes only text that the general
//! reader would read in the same way, and raises no error: at anything else it leaves off.
//!
//! A [stamp] takes small bare boards by the dozen, each as a machine word or as bytes. A [template]
//! takes one level at a time: its [blanks] are the [name] or [title](titles), the par, and the
//! [rows] in any container and any number of states. They are found in its lines, in the [keys] of
//! YAML, or in an [object]. The [style] of a board says whether either may be tried, and the
//! [repertoire] which templates.

mod blanks;
mod id;
mod keys;
mod lead;
mod name;
mod object;
mod opening;
mod outline;
mod precedents;
mod repertoire;
mod rows;
mod scan;
mod stamp;
mod style;
mod template;
mod titles;
mod words;

pub(crate) use self::repertoire::Repertoire;
pub(crate) use self::scan::pack_row;
pub(crate) use self::stamp::{Bulk, Form, Symbols};
pub(crate) use self::style::Style;
