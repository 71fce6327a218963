//! The notes on a board that has been read, and may have been meant otherwise. None of them changes
//! a reading.
//!
//! | What raises the doubt | Where |
//! |---|---|
//! | Its own cells | [flat], [shape] |
//! | Its labels | [listing] |
//! | The lines beside it | [hints], [size], [sentence], [aim], [lamps], [equation] |
//! | The board before it | [series] |

pub(super) mod aim;
pub(super) mod equation;
mod flat;
pub(super) mod hints;
pub(super) mod lamps;
pub(super) mod listing;
pub(super) mod sentence;
pub(super) mod series;
mod shape;
pub(super) mod size;
