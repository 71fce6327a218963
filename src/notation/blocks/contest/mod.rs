//! What a contest has around its boards: a [count] above them, and the answers of a [sample] below.

pub(super) mod count;
pub(crate) mod sample;
