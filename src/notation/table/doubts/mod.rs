//! The notes on a table that may have been meant otherwise: by its [dashes], the [emphasis] or the
//! [grouping] of its cells, or the [lookalikes] below it. None of them changes a reading.

pub(super) mod dashes;
pub(super) mod emphasis;
pub(super) mod grouping;
pub(super) mod lookalikes;
