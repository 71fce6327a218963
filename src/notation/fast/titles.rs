//! Names that are lines of their own. One is taken here if it has a [precedent](super::precedents),
//! or is a [plain name](is_plain_name) that gets no note.

use super::Style;
use super::name::{LONGEST, up_to};
use super::precedents::Precedents;
use super::scan::{digits, strip};
use crate::notation::blocks::title::plain_name::{is_plain_name, split_size};
use crate::notation::blocks::title::without_comment_mark;
use crate::notation::cells::{Alphabet, NAN};
use crate::notation::vocabulary::{has_term, may_be_noted, starts_like_row};

pub(super) struct Titles {
    precedents: Precedents,
    /// What stands before and after the number of a plain name.
    around: Option<[Vec<u8>; 2]>,
    /// Under a board of another size, even `Board 101` may get a note.
    needs_precedent: bool,
}

/// A name, and the text after its title.
type Found<'a> = Option<(&'a str, &'a [u8])>;

/// Whether a line is a name above any rows, and gets no note.
pub(super) fn is_quiet_name(line: &str, alphabet: &Alphabet) -> bool {
    is_plain_name(line, alphabet)
        && split_size(line).1.is_none()
        && !starts_like_row(line)
        && !line.contains(NAN)
        && !(has_term(line) && may_be_noted(line, alphabet))
}

impl Titles {
    pub(super) fn new(style: &Style, alphabet: &Alphabet, is_new_size: bool) -> Self {
        Self {
            precedents: Precedents::new(style, alphabet),
            around: None,
            needs_precedent: is_new_size,
        }
    }

    /// The title at the start of a text, if the general reader would have nothing new to say of it.
    #[inline]
    pub(super) fn read<'a>(&mut self, text: &'a [u8], alphabet: &Alphabet) -> Found<'a> {
        if let Some(found) = self.renumbered(text) {
            return Some(found);
        }
        let (line, rest) = up_to(text, b"")?;
        let name = self.precedents.name_by_form(line, alphabet);
        Some((name.or_else(|| self.plain(line, alphabet))?, rest))
    }

    /// The same for a heading of so many lines, whose words must have a precedent.
    #[inline]
    pub(super) fn read_lines<'a>(
        &mut self,
        text: &'a [u8],
        lines: usize,
        alphabet: &Alphabet,
    ) -> Found<'a> {
        let start = &text[..text.len().min(LONGEST * lines)];
        let end = memchr::memchr_iter(b'\n', start).nth(lines - 1)?;
        let (title, rest) = text.split_at(end - usize::from(text[..end].ends_with(b"\r")));
        let title = str::from_utf8(title).ok()?;
        Some((self.precedents.name_by_words(title, alphabet)?, rest))
    }

    /// For a title that the general reader takes for this name.
    pub(super) fn add(&mut self, title: &str, name: &str, alphabet: &Alphabet) {
        self.precedents.add(title, name, alphabet);
        let is_digit = |c: char| c.is_ascii_digit();
        // With another number, a term may say more, as `2 colours` and `3 colours` do.
        if let Some((before, after)) = title.rfind(is_digit).map(|last| title.split_at(last + 1))
            && !self.needs_precedent
            && !name.starts_with(is_digit)
            && !has_term(title)
            && is_quiet_name(title, alphabet)
        {
            self.around = Some([before.trim_end_matches(is_digit).into(), after.into()]);
        }
    }

    /// A known plain name with another number. That is twice as quick as its outline.
    #[inline]
    fn renumbered<'a>(&self, text: &'a [u8]) -> Found<'a> {
        let [before, after] = self.around.as_ref()?;
        let (_, rest) = digits(strip(text, before)?)?;
        let rest = strip(rest, after).filter(|rest| matches!(rest, [b'\r' | b'\n', ..]))?;
        let line = str::from_utf8(&text[..text.len() - rest.len()]).ok()?;
        Some((without_comment_mark(line), rest))
    }

    #[inline(never)]
    fn plain<'a>(&mut self, line: &'a str, alphabet: &Alphabet) -> Option<&'a str> {
        let is_quiet = !self.needs_precedent && is_quiet_name(line, alphabet);
        let name = is_quiet.then(|| without_comment_mark(line))?;
        self.add(line, name, alphabet);
        Some(name)
    }
}
