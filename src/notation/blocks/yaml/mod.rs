//! Levels in YAML. Their lines are put in the order of a heading and a board, and are then read as
//! any others are.
//!
//! Each line is an [entry], once its [scalar] is unfolded, and the entries at one indent are a
//! [mapping]. One that has a board is a [keyed level](keyed_level). A [record] is the item or the
//! document with which its settings end.

pub(crate) mod entry;
pub(crate) mod keyed_level;
mod mapping;
mod place;
pub(super) mod record;
mod scalar;
