//! The start of the next level, where nothing else shows that a level has no further keys.
//!
//! ```text
//! - name:        [[level]]⏎        [Level NUMBER]⏎
//! ```

use super::scan::{digits, strip};
use crate::notation::text::range_in;

pub(super) struct Opening {
    start: Box<[u8]>,
    /// If a number follows that, what follows the number.
    end: Option<Box<[u8]>>,
}

impl Opening {
    pub(super) fn fixed(text: &str) -> Self {
        Self {
            start: text.as_bytes().into(),
            end: None,
        }
    }

    /// With any digits in the place of this part of the line.
    pub(super) fn numbered(line: &str, number: &str) -> Self {
        let number = range_in(line, number);
        Self {
            end: Some(line.as_bytes()[number.end..].into()),
            ..Self::fixed(&line[..number.start])
        }
    }

    #[inline]
    pub(super) fn starts(&self, text: &[u8]) -> bool {
        let rest = strip(text, &self.start);
        match &self.end {
            Some(end) => rest.and_then(|rest| strip(digits(rest)?.1, end)).is_some(),
            None => rest.is_some(),
        }
    }
}
