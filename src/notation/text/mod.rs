//! The first stage: bytes into lines. It hides encodings and line ends, and knows no notation.

mod encoding;
mod fence;
mod line;
mod location;
mod source;

pub(crate) use self::encoding::Decoded;
pub(crate) use self::line::{
    DELIMITERS, Line, RARE_LINE_ENDS, after_dash, after_dashes, after_keyword, fold, folded,
    is_gap, is_one_of, lower, offset_in, range_in, strings_in, trim,
};
pub(crate) use self::location::Location;
pub(crate) use self::source::{Lines, Source};
