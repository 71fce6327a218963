//! One module per command: its arguments, and what it does with them.

pub(crate) mod analyze;
pub(crate) mod check;
pub(crate) mod generate;
pub(crate) mod judge;
pub(crate) mod press;
pub(crate) mod solve;
