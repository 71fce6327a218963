//! Where something stands, before any message needs its line and column.

use std::sync::Arc;

use super::Line;
use crate::error::Place;

/// A place that is found when asked, since within a long literal that takes time.
#[derive(Clone)]
pub(crate) enum Location {
    At(Place),
    Within(Arc<Line>, usize),
}

impl Location {
    /// The text of a literal from a little before this place on, as far as a small board and the
    /// keys after it reach.
    pub(crate) fn surroundings(&self) -> &str {
        let Self::Within(line, offset) = self else {
            return "";
        };
        let is_boundary = |&at: &usize| line.text.is_char_boundary(at);
        let start = (offset.saturating_sub(400)..).find(is_boundary);
        let end = (0..=line.text.len().min(offset + 1000)).rfind(is_boundary);
        &line.text[start.unwrap_or(0)..end.unwrap_or(0)]
    }

    pub(crate) fn is_in_statement(&self) -> bool {
        match self {
            Self::Within(line, _) => line.text.starts_with(char::is_alphabetic),
            Self::At(_) => false,
        }
    }

    /// Whether an `=` stands before it in its literal, as for the value of a variable.
    pub(crate) fn is_assigned(&self) -> bool {
        matches!(self, Self::Within(line, at) if line.text[..*at].contains('='))
    }

    pub(crate) fn place(&self) -> Place {
        match self {
            Self::At(place) => place.clone(),
            Self::Within(text, offset) => text.place(*offset),
        }
    }
}
