//! The blanks of a level in YAML, and the line that must follow it.
//!
//! ```text
//! - id: 7⏎ ␣␣name: One⏎ ␣␣board: 10/01⏎       - id: ID⏎ ␣␣name: NAME⏎ ␣␣board: ??/??⏎     - id:
//! level7:⏎ ␣␣board: 10/01⏎                    levelNUMBER:⏎ ␣␣board: ??/??⏎               levelNUMBER:⏎
//! ```

use super::blanks::{Blank, Blanks};
use super::opening::Opening;
use super::scan::is_number;
use super::titles::is_quiet_name;
use crate::notation::blocks::yaml::entry::{entry, indents, opens_block, starts_record};
use crate::notation::blocks::yaml::keyed_level::{COUNTERS, NAMES};
use crate::notation::cells::Alphabet;
use crate::notation::text::{Line, offset_in, range_in};
use crate::notation::vocabulary::{has_term, is_own_key};
use crate::puzzle::Level;

/// One with the key of its mapping, and its value on that line.
struct Entry<'a> {
    line: &'a str,
    key: &'a str,
    value: &'a str,
}

/// The start of a level's text, up to its first key. The same again ends it, whatever comes then.
pub(super) fn opening(text: &str) -> Option<Opening> {
    Some(match outer_key(text) {
        Some((line, number)) => Opening::numbered(line, number),
        None => Opening::fixed(&text[..=text.find(':')?]),
    })
}

/// The line of a key such as `level7:` that a text starts with, and the number in it.
fn outer_key(text: &str) -> Option<(&str, &str)> {
    let line = text.split_inclusive('\n').next()?;
    let key = line.trim().strip_suffix(':')?;
    let (noun, number) = key.split_at(key.find(char::is_numeric)?);
    let is_plain = is_quiet_name(key, &Alphabet::Usual) && entry(&Line::of(line)).is_some();
    (is_plain && is_number(number) && !has_term(noun)).then_some((line, number))
}

/// For a level whose board stands under this key. Its other lines are fixed.
pub(super) fn blanks(text: &str, level: &Level, key: &str) -> Option<Blanks> {
    let outer = outer_key(text);
    let entries = entries(&text[outer.map_or(0, |(line, _)| line.len())..])?;
    let board = entries.iter().position(|entry| entry.key == key)?;
    let is_on_its_line = !opens_block(entries[board].value);
    let [top, first] = [text.lines().next()?, entries[0].line].map(Line::of);
    let is_within = indents(&first).0 > indents(&top).1 && !starts_record(&first);
    if outer.is_some() && !is_within {
        return None;
    }
    let is_record = outer.is_some() || starts_record(&top);
    // With no item or document around it, a level ends with its board.
    let is_last = board + 1 == entries.len();
    let is_set_apart = entries[0].key == "name"
        || is_on_its_line && (board == 0 || NAMES.contains(&entries[0].key));
    let has_gap = text.trim_end().lines().any(str::is_empty);
    if has_gap || !(is_record || is_last && is_set_apart) {
        return None;
    }
    let start = match is_on_its_line {
        true => offset_in(text, entries[board].value),
        false => {
            let end = range_in(text, entries[board].line).end;
            end + 1 + text[end..].find('\n')?
        }
    };
    let end = (entries.get(board + 1)).map_or(text.len(), |next| offset_in(text, next.line));
    let mut blanks = vec![(start..text[..end].trim_end().len().max(start), Blank::Rows)];
    let find = |key| entries.iter().find(|entry| entry.key == key);
    let named = NAMES.into_iter().find_map(find).map(|entry| entry.key);
    if let Some((line, number)) = outer {
        let blank = match named.is_none() && level.name() == Some(line.trim()) {
            true => Blank::numbered(line.trim(), number),
            false => Blank::Id,
        };
        blanks.push((range_in(text, number), blank));
    }
    for entry in &entries {
        let presses = || {
            let value = entry.value.trim_matches(['"', '\'']);
            let blank = Blank::of_presses(entry.key, value).filter(|_| is_own_key(key))?;
            Some((value, blank))
        };
        let blank = (entry.blank(named == Some(entry.key), level)).or_else(presses);
        blanks.extend(blank.map(|(part, blank)| (range_in(text, part), blank)));
    }
    blanks.sort_by_key(|(range, _)| range.start);
    Some(blanks)
}

/// `None` unless the text is one mapping, with no key twice.
fn entries(text: &str) -> Option<Vec<Entry<'_>>> {
    let mut lines = text.lines().peekable();
    lines.next_if_eq(&"---");
    let (_, column) = indents(&Line::of(lines.peek()?));
    let mut entries: Vec<Entry<'_>> = Vec::new();
    for line in lines {
        let own = Line::of(line);
        let within = |part: &str| &line[range_in(&own.text, part)];
        let is_first = entries.is_empty();
        match entry(&own).filter(|_| indents(&own).1 == column) {
            _ if !is_first && starts_record(&own) => return None,
            Some((key, _))
                if entries
                    .iter()
                    .any(|above| above.key.eq_ignore_ascii_case(key)) =>
            {
                return None;
            }
            Some((key, value)) => entries.push(Entry {
                line,
                key: within(key),
                value: within(value),
            }),
            None if indents(&own).1 <= column && !line.is_empty() => return None,
            None => {}
        }
    }
    // A deeper key may be a setting, a name or a par too.
    (text.lines().filter(|line| line.contains(':')).count() == entries.len()).then_some(entries)
}

impl<'a> Entry<'a> {
    /// The part of it that may differ from level to level.
    fn blank(&self, is_name: bool, level: &Level) -> Option<(&'a str, Blank)> {
        let Self { line, key, value } = *self;
        let is_number = is_number(value);
        if key == "par" {
            return is_number.then_some((value, Blank::Par));
        }
        if is_number && COUNTERS.contains(&key) {
            let name = &line[offset_in(line, key)..];
            return match is_name {
                true => {
                    (level.name() == Some(name)).then_some((value, Blank::numbered(name, value)))
                }
                false => Some((value, Blank::Id)),
            };
        }
        let name = value.trim_matches(['"', '\'']);
        let blank = Blank::Scalar {
            end: value.bytes().next().filter(|_| name != value),
            is_title: key != "name",
        };
        (is_name && level.name() == Some(name)).then_some((name, blank))
    }
}
