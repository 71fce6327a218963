//! The name of a level, where the general reader would take it just as it stands. Each function
//! gives it with the text after it.

use crate::limits;
use crate::notation::text::{is_gap, trim};
use crate::notation::vocabulary::{Role, has_term, setting_in_name};

/// In bytes. A character that is spelled out takes at most six times the room.
pub(super) const LONGEST: usize = limits::NAME_BYTES / 6;

/// The text before the first byte that is one of these or a control character.
#[inline]
pub(super) fn up_to<'a>(text: &'a [u8], ends: &[u8]) -> Option<(&'a str, &'a [u8])> {
    let is_end = |byte: &u8| *byte < b' ' || ends.contains(byte);
    let (name, rest) = text.split_at(text.iter().take(LONGEST).position(is_end)?);
    Some((
        str::from_utf8(name).ok().filter(|name| !name.is_empty())?,
        rest,
    ))
}

/// After `name: `.
#[inline]
pub(super) fn declared(text: &[u8]) -> Option<(&str, &[u8])> {
    // With a colon, it may be a heading or hold a setting.
    let is_plain = |name: &str| {
        trim(name).len() == name.len() && !name.ends_with(':') && setting_in_name(name).is_none()
    };
    up_to(text, b"`").filter(|&(name, _)| is_plain(name) && Role::of_declared(name).is_none())
}

/// In a field or after a key, and after its opening quote if it has one. Spaces after it are no
/// part of it.
#[inline]
pub(super) fn scalar(text: &[u8], end: Option<u8>, is_title: bool) -> Option<(&str, &[u8])> {
    let is_plain = |name: &str| {
        name.starts_with(char::is_alphabetic)
            && !name.ends_with(|c: char| c.is_whitespace() || is_gap(c))
            && !name.contains("''")
            && Role::of_declared(name).is_none()
            && !(is_title && has_term(name))
    };
    let ends = [
        b'`',
        b':',
        b'#',
        b'/',
        b'\\',
        b'"',
        b'<',
        end.unwrap_or(b'"'),
    ];
    let name = up_to(text, &ends)?.0.trim_end_matches(' ');
    is_plain(name).then(|| (name, &text[name.len()..]))
}

/// In a string of JSON.
#[inline]
pub(super) fn quoted(text: &[u8]) -> Option<(&str, &[u8])> {
    up_to(text, b"\"\\").filter(|&(name, _)| Role::of_declared(name).is_none())
}
