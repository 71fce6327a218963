//! The name of a level, in any notation.

use super::Line;
use crate::error::{Error, Result, abridged, printable};
use crate::limits;

/// The name in `text`, which is a part of `line`. An empty one is none.
pub(super) fn read(line: &Line, text: &str) -> Result<Option<String>> {
    let name = text.trim_matches(super::symbols::is_gap);
    if name.len() > limits::NAME_BYTES || printable(name).len() > limits::NAME_BYTES {
        let cause = format!(
            "'{}' is no row, and as a name it is past the limit of {} bytes",
            abridged(name),
            limits::NAME_BYTES
        );
        return Err(Error::limit(cause, "shorten it, or name your symbols with --lit and --dark")
            .at(line.place_of(name)));
    }
    Ok((!name.is_empty()).then(|| name.to_owned()))
}
