//! The notes on a wiring that may have been meant otherwise. None of them changes a reading.
//!
//! | What raises the doubt | Where |
//! |---|---|
//! | One word | [odd_names], [strangers] |
//! | One line | [comments], [declared], [order] |
//! | The whole | [review], [own_lamps] |

pub(super) mod comments;
pub(super) mod declared;
pub(super) mod odd_names;
pub(crate) mod order;
pub(crate) mod own_lamps;
pub(crate) mod review;
pub(crate) mod strangers;
