//! A line of text with its number, and the characters that count as alike in every notation.

use std::ops::Range;

use super::fence::is_fence;
use crate::error::{Place, Result, check_name};

/// What stands between the fields of a spreadsheet.
pub(crate) const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// Word and some editors on phones make these of Shift and Enter. They are not spaces: ignoring them
/// would join two rows.
pub(crate) const RARE_LINE_ENDS: [char; 4] = ['\u{b}', '\u{85}', '\u{2028}', '\u{2029}'];

/// Space of any kind, including the invisible characters that come along with text from the web or
/// from DOS.
#[inline]
pub(crate) fn is_gap(c: char) -> bool {
    c.is_whitespace() && !RARE_LINE_ENDS.contains(&c)
        || matches!(
            c,
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' | '\u{1a}'
        )
}

/// As `set.contains(c)` for a few ASCII characters, but without a call for each cell.
#[inline(always)]
pub(crate) fn is_one_of(c: char, set: &str) -> bool {
    set.bytes().any(|byte| char::from(byte) == c)
}

pub(crate) fn trim(text: &str) -> &str {
    text.trim_matches(is_gap)
}

/// The item after a list's dash. YAML may have several spaces there.
pub(crate) fn after_dash(text: &str) -> Option<&str> {
    Some(text.strip_prefix("- ")?.trim_start_matches(' '))
}

/// How many such dashes a text starts with, and the item after them all.
pub(crate) fn after_dashes(mut text: &str) -> (usize, &str) {
    let mut dashes = 0;
    while let Some(rest) = after_dash(text) {
        (dashes, text) = (dashes + 1, rest);
    }
    (dashes, text)
}

/// What stands between quotes of either kind.
pub(crate) fn strings_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(['"', '\'']).skip(1).step_by(2)
}

/// The ASCII character that this one is a typographic form of, or else itself.
#[inline]
pub(crate) fn fold(c: char) -> char {
    match c {
        ' '..='~' => c,
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '\u{2010}'..='\u{2015}' | '−' => '-',
        // The frame of a keycap, around its digit.
        '\u{20e3}' => ' ',
        '│' | '┃' | '║' | '┆' | '┊' => '|',
        '⎡' | '⎢' | '⎣' => '[',
        '⎤' | '⎥' | '⎦' => ']',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        _ if is_gap(c) && c != '\t' => ' ',
        _ => c,
    }
}

pub(crate) fn folded(text: &str) -> String {
    text.chars().map(fold).collect()
}

pub(crate) fn lower(c: char) -> char {
    if c.is_ascii() {
        c.to_ascii_lowercase()
    } else {
        c.to_lowercase().next().unwrap_or(c)
    }
}

/// Where `part`, which is a slice of `text`, starts in it.
pub(crate) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr().wrapping_sub(text.as_ptr().addr())
}

pub(crate) fn range_in(text: &str, part: &str) -> Range<usize> {
    let start = offset_in(text, part);
    start..start + part.len()
}

/// One line without its end, or several that were joined by `\n`.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pub(crate) number: u64,
    pub(crate) text: String,
    /// The bytes of the input before it.
    pub(super) offset: u64,
    /// Whether it had a byte-order mark, as the first line of each of several joined files may.
    pub(super) had_mark: bool,
    /// Whether it is a [gap](super::Lines::gap), which the input does not have.
    pub(crate) is_inserted: bool,
}

impl Line {
    /// A text that comes from no file.
    pub(crate) fn of(text: &str) -> Self {
        Self {
            number: 1,
            text: text.into(),
            offset: 0,
            had_mark: false,
            is_inserted: false,
        }
    }

    pub(crate) fn place(&self, offset: usize) -> Place {
        let (before, after) = self.text.split_at(offset);
        let start = before.rfind('\n').map_or(0, |end| end + 1);
        let end = offset + after.find('\n').unwrap_or(after.len());
        let number = self.number + before.matches('\n').count() as u64;
        Place::new(number, &self.text[start..end], offset - start)
    }

    /// The place of `part`, which is a slice of this line's text.
    pub(crate) fn place_of(&self, part: &str) -> Place {
        self.place(offset_in(&self.text, part))
    }

    pub(crate) fn start(&self) -> Place {
        self.place_of(self.trimmed())
    }

    pub(crate) fn end(&self) -> Place {
        self.place(self.text.len())
    }

    pub(crate) fn trimmed(&self) -> &str {
        trim(&self.text)
    }

    /// The line with only this part of its text, in the same columns.
    pub(crate) fn only(&self, part: &str) -> Self {
        let before = &self.text[..offset_in(&self.text, part)];
        self.with_text(" ".repeat(before.chars().count()) + part)
    }

    /// Another text in its place.
    pub(crate) fn with_text(&self, text: String) -> Self {
        Self { text, ..*self }
    }

    /// The words between spaces, commas and semicolons.
    pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
        text.split(|c| is_gap(c) || matches!(c, ',' | ';' | '，'))
            .filter(|word| !word.is_empty())
    }

    /// Also true of a spreadsheet's empty row and of a Markdown code fence.
    pub(crate) fn is_blank(&self) -> bool {
        let is_empty = |c| is_gap(c) || matches!(c, ',' | ';');
        self.text.chars().all(is_empty) || self.is_fence()
    }

    pub(crate) fn is_fence(&self) -> bool {
        is_fence(&self.text)
    }

    /// Whether it starts a page, or a file that was joined to another.
    pub(crate) fn starts_afresh(&self) -> bool {
        self.had_mark || self.text.starts_with('\x0c')
    }

    /// What follows `keyword:`, in either case, if the line starts with that.
    pub(crate) fn after_keyword(&self, keyword: &str) -> Option<&str> {
        after_keyword(self.trimmed(), keyword)
    }

    /// The name of a level in `text`, which is a part of this line. An empty one is none.
    pub(crate) fn name(&self, text: &str) -> Result<Option<String>> {
        let name = trim(text);
        check_name(name).map_err(|error| error.at(self.place_of(name)))?;
        Ok((!name.is_empty()).then(|| name.to_owned()))
    }
}

pub(crate) fn after_keyword<'a>(text: &'a str, keyword: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(keyword.len())?;
    if !head.eq_ignore_ascii_case(keyword) {
        return None;
    }
    rest.trim_start_matches(is_gap).strip_prefix([':', '：'])
}
