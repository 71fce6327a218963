//! The notes on a literal that may have been meant otherwise.
//!
//! | What raises the doubt | Where |
//! |---|---|
//! | A board | [layout], [results] |
//! | What is not read | [ignored] keys and the objects [nested] in them, [comments], lists that are [left_out] |
//! | What a program does | [operations], a later [statement] |

pub(super) mod comments;
pub(super) mod ignored;
pub(super) mod layout;
pub(super) mod left_out;
pub(super) mod nested;
pub(super) mod operations;
pub(super) mod results;
pub(super) mod statement;
