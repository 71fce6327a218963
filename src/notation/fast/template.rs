//! The fast path for packs: levels that are written just like an earlier one.
//!
//! The general reader has shown what that level's text means. With blanks for its name, its par
//! and its lamps, that text is matched against the input's buffer, which is not even cut into
//! lines. Its holes may stand as in any level that was otherwise written like it.
//! At any other byte this path takes nothing, and the general reader goes on.
//!
//! ```text
//! Level 7⏎ 1,0⏎ 0,0⏎ ⏎                     TITLE⏎ ?,?⏎ ?,?⏎ ⏎
//! {"par": 2, "board": ["10", "00"]}⏎       {"par": PAR, "board": ["??", "??"]}⏎
//! ```

use std::collections::HashMap;

use super::blanks::{self, Blank};
use super::opening::Opening;
use super::precedents::may_recur;
use super::rows::RowPattern;
use super::scan::{after_blank_lines, digits, presses, strip, token};
use super::style::Ending;
use super::titles::Titles;
use super::{Form, Style};
use super::{keys, name};
use crate::notation::blocks::{Blocks, is_thin};
use crate::notation::cells::{Alphabet, are_many_holes};
use crate::notation::settings::DECLARABLE;
use crate::notation::text::Source;
use crate::puzzle::{Level, Puzzle};

/// In bytes. A longer text is not worth a template.
const LONGEST: usize = 1 << 14;

/// Puzzles that differ only in their loose holes, by those holes.
pub(super) type Shapes = HashMap<u64, Puzzle>;

pub(crate) struct Template {
    /// The level that it was learned from, with the puzzle of the last one.
    level: Level,
    /// Each blank, after the text that stands before it.
    parts: Vec<(Box<[u8]>, Blank)>,
    /// The text after the last blank.
    end: Box<[u8]>,
    ending: Ending,
    opening: Option<Opening>,
    /// Whether its borders, or titles that need a precedent, are told from rows by a board's
    /// symbols, its one row from an underline, or its holes from dark lamps. One with all lamps
    /// alike does not show both.
    needs_both_symbols: bool,
    /// Whether it has `_` or `null`. Many of those may be dark lamps, even beside `1`.
    has_holes: bool,
    /// The last level's name, if that is its variable, which the lines after it may speak of.
    pub(super) variable: Option<String>,
    rows: RowPattern,
    lines: usize,
    pub(crate) form: Option<Form>,
}

impl Template {
    /// From the text that the general reader took for this level. With it comes its title.
    pub(super) fn learn<'a>(
        text: &'a [u8],
        level: &Level,
        style: &Style,
        blocks: &Blocks,
    ) -> Option<(Self, Option<&'a str>)> {
        let alphabet = &blocks.scope.dialect.alphabet;
        if text.len() > LONGEST || !text.ends_with(b"\n") {
            return None;
        }
        let text = str::from_utf8(after_blank_lines(text).0).ok()?;
        let is_border = |line: &str| style.is_border(line, alphabet);
        let has_borders = style.yaml_key.is_none() && text.lines().any(is_border);
        let is_thin = is_thin(level.puzzle.size()?);
        // A single row above a border may be the header of the next.
        if has_borders && is_thin {
            return None;
        }
        let has_holes = !level.puzzle.is_whole();
        // Beside a lit symbol other than `1` alone, any `_` may be the dark one.
        let needs_both_symbols = has_borders
            || (style.yaml_key.is_some() || style.is_literal || text.contains(": "))
                && !style.has_digits()
            || has_holes && text.contains('_') && !style.symbols.contains(&(b'1', 1))
            || is_thin && level.name.is_some();
        if (needs_both_symbols || has_holes && has_many_holes(level)) && is_uniform(level) {
            return None;
        }
        let blanks = if let Some(key) = &style.yaml_key {
            keys::blanks(text, level, key)?
        } else if let Some(object) = &style.object {
            object.blanks(text, level, blocks.variable())?
        } else {
            blanks::in_lines(text, level, is_border)?
        };
        let mut parts = Vec::new();
        let mut rows = None;
        let mut title = None;
        let mut start = 0;
        for (range, blank) in blanks {
            parts.push((text.get(start..range.start)?.as_bytes().into(), blank));
            start = range.end;
            match blank {
                Blank::Rows => {
                    rows = RowPattern::learn(&text[range], style, &level.puzzle, alphabet)
                }
                Blank::Title | Blank::Titles(_) if may_recur(&text[range.clone()], alphabet) => {
                    title = Some(&text[range]);
                }
                Blank::Title | Blank::Titles(_) => return None,
                _ => {}
            }
        }
        let template = Self {
            rows: rows?,
            level: level.clone(),
            variable: (level.name.clone()).filter(|name| blocks.variable() == Some(name)),
            parts,
            end: text.as_bytes()[start..].into(),
            ending: style.ending,
            opening: match &style.yaml_key {
                Some(_) => keys::opening(text),
                None => (style.object.as_ref()).and_then(|object| object.opening(text)),
            },
            needs_both_symbols,
            has_holes,
            lines: text.matches('\n').count(),
            form: style.form,
        };
        Some((template, title))
    }

    #[inline]
    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.level.puzzle
    }

    /// For one whose titles will be taken on the word of their precedents.
    pub(super) fn expect_titles(&mut self, style: &Style) {
        self.needs_both_symbols |= !style.has_digits();
    }

    /// Whether they are written alike, but for their loose holes. Under the same settings, their
    /// puzzles then differ in nothing else.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let have_holes = self.rows.has_loose_holes && other.rows.has_loose_holes;
        self.rows.has_text_of(&other.rows)
            && self.ending == other.ending
            && (&self.parts, &self.end) == (&other.parts, &other.end)
            && self.puzzle().size() == other.puzzle().size()
            && (have_holes || self.puzzle().is_written_like(other.puzzle()))
    }

    /// Takes the puzzle and any variable of a level that is written like its own.
    #[inline(always)]
    pub(super) fn go_on_from(&mut self, level: &Level) {
        if !level.puzzle.is_shared_with(self.puzzle()) {
            self.level.puzzle = level.puzzle.clone();
        }
        if self.variable.is_some() {
            self.variable.clone_from(&level.name);
        }
    }

    /// Those of its puzzle, a bit for each.
    #[inline]
    pub(super) fn loose_holes(&self) -> Option<u64> {
        (self.rows.has_loose_holes).then(|| self.puzzle().holes().word_at(0))
    }

    /// Whether what is said of such a level under such another is the same for any lamps. A thin
    /// board may get a note by its symbols, and so may `XXX` under `OOO`.
    pub(super) fn may_follow(&self, above: &Self) -> bool {
        let is_wide = |template: &Self| template.puzzle().size().is_some_and(|size| !is_thin(size));
        is_wide(self) && is_wide(above) && self.rows.has_symbols_of(&above.rows)
    }

    /// Reads the next level into the memory of another, and says whether it was at hand and
    /// fits. If not, some level is left there. It has the last one's holes, or one of the `shapes`.
    #[inline(always)]
    pub(super) fn read(
        &mut self,
        source: &mut Source<'_>,
        alphabet: &Alphabet,
        titles: &mut Titles,
        shapes: Option<&Shapes>,
        level: &mut Option<Level>,
    ) -> bool {
        let level = match level {
            Some(level) if level.puzzle.is_shared_with(&self.level.puzzle) => level,
            other => other.insert(self.level.clone()),
        };
        loop {
            let (text, blank_lines) = after_blank_lines(source.buffered());
            if let Some(rest) = self.fill(text, alphabet, titles, shapes, level) {
                self.go_on_from(level);
                source.skip(
                    source.buffered().len() - rest.len(),
                    blank_lines + self.lines,
                );
                return true;
            }
            if !source.top_up() {
                return false;
            }
        }
    }

    pub(crate) fn has_name(&self) -> bool {
        self.level.name.is_some()
    }

    /// Fills the blanks from the start of a text, and gives the rest of it.
    #[inline(always)]
    fn fill<'a>(
        &self,
        mut text: &'a [u8],
        alphabet: &Alphabet,
        titles: &mut Titles,
        shapes: Option<&Shapes>,
        level: &mut Level,
    ) -> Option<&'a [u8]> {
        let mut name = self.level.name.as_deref();
        level.par = self.level.par;
        for (before, blank) in &self.parts {
            let start = text;
            text = strip(text, before)?;
            let mut named = |(found, rest)| {
                name = Some(found);
                rest
            };
            text = match blank {
                Blank::Title => named(titles.read(text, alphabet)?),
                Blank::Titles(lines) => named(titles.read_lines(text, *lines, alphabet)?),
                Blank::Declared => named(name::declared(text)?),
                Blank::Quoted => named(name::quoted(text)?),
                Blank::Scalar { end, is_title } => named(name::scalar(text, *end, *is_title)?),
                Blank::Par => {
                    let (digits, rest) = digits(text)?;
                    let values = digits.iter().map(|digit| usize::from(digit - b'0'));
                    level.par = values.reduce(|par, value| 10 * par + value);
                    rest
                }
                Blank::Numbered([noun, end]) => {
                    let (number, rest) = digits(text)?;
                    let name = start.get(before.len() - noun..before.len() + number.len() + end)?;
                    named((str::from_utf8(name).ok()?, rest))
                }
                Blank::Id => digits(text)?.1,
                Blank::Token => token(text)?,
                Blank::Presses { is_list } => presses(text, *is_list)?,
                Blank::Rows => {
                    let (holes, rest) = self.rows.read(text, &mut level.board)?;
                    if self.loose_holes().is_some_and(|own| own != holes) {
                        level.puzzle = shapes?.get(&holes)?.clone();
                    }
                    rest
                }
            };
        }
        text = strip(text, &self.end)?;
        let is_in_doubt = self.needs_both_symbols || self.has_holes && has_many_holes(level);
        if is_in_doubt && is_uniform(level) {
            return None;
        }
        match (name, &mut level.name) {
            (Some(name), Some(own)) => name.clone_into(own),
            (name, own) => *own = name.map(String::from),
        }
        self.ends_before(text, alphabet, titles).then_some(text)
    }

    /// Whether the general reader would end a level before this text, and have nothing to say.
    #[inline(always)]
    fn ends_before(&self, text: &[u8], alphabet: &Alphabet, titles: &mut Titles) -> bool {
        if let Some(opening) = &self.opening {
            return opening.starts(after_blank_lines(text).0);
        }
        let (_, blank) = &self.parts[0];
        if self.ending == Ending::Name {
            let title = match blank {
                _ if text.starts_with(b"name: ") => return true,
                Blank::Titles(lines) => titles.read_lines(text, *lines, alphabet),
                _ => titles.read(text, alphabet),
            };
            return title.is_some_and(|(_, rest)| after_blank_lines(rest).1 > 0);
        }
        let is_par_late = self.level.par.is_none() || self.has_name();
        let (next, gap) = after_blank_lines(text);
        if !starts_setting(next, is_par_late) {
            return true;
        }
        // After a blank line or a separator, the settings of the next level are in their place.
        let is_apart = gap > 0 || after_blank_lines(&self.end).1 > 1;
        (is_apart || self.ending == Ending::Separator) && has_level(next, is_apart)
    }
}

/// Whether something follows the settings that a text starts with. Unless they `may_stand_apart`,
/// it must be on the next line.
fn has_level(mut text: &[u8], may_stand_apart: bool) -> bool {
    while starts_setting(text, true) {
        let Some(end) = memchr::memchr(b'\n', text) else {
            return false;
        };
        text = &text[end + 1..];
        if may_stand_apart {
            text = after_blank_lines(text).0;
        }
    }
    // A spreadsheet's empty row and a code fence are blank lines.
    (text.first()).is_some_and(|byte| *byte > b' ' && !b",;`~".contains(byte))
}

fn has_many_holes(level: &Level) -> bool {
    let cells = level.puzzle.lamp_slots();
    are_many_holes(cells - level.puzzle.lamp_count(), cells)
}

fn is_uniform(level: &Level) -> bool {
    let puzzle = &level.puzzle;
    puzzle.has_two_states() && [0, puzzle.lamp_count()].contains(&level.board.bits().weight())
}

/// Whether a text may start with a setting, which could have been meant for the board above it.
#[inline(always)]
fn starts_setting(text: &[u8], counts_par: bool) -> bool {
    if matches!(text, [b'0'..=b'9' | b'[' | b'{', ..]) {
        return false;
    }
    let mut line = text.iter().take(16).take_while(|&&byte| byte != b'\n');
    let Some(colon) = line.position(|&byte| byte == b':') else {
        return false;
    };
    let key = text[..colon].trim_ascii_end();
    let is_key = |own: &str| {
        key.len() >= own.len() && key[key.len() - own.len()..].eq_ignore_ascii_case(own.as_bytes())
    };
    DECLARABLE.iter().any(|setting| is_key(setting.key())) || counts_par && is_key("par")
}
