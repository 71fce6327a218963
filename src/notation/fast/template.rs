//! The fast path for packs: levels that are written just like the last one.
//!
//! The general reader has shown what the last level's text means. With blanks for its name, its par
//! and its lamps, that text is matched against the input's buffer, which is not even cut into
//! lines. At any other byte this path takes nothing, and the general reader goes on.
//!
//! ```text
//! Level 7⏎ 1,0⏎ 0,0⏎ ⏎                     TITLE⏎ ?,?⏎ ?,?⏎ ⏎
//! {"par": 2, "board": ["10", "00"]}⏎       {"par": PAR, "board": ["??", "??"]}⏎
//! ```

use std::ops::Range;

use super::Style;
use super::name::{self, Titles, digits, strip};
use super::rows::Rows;
use crate::notation::cells::Alphabet;
use crate::notation::text::{Source, offset_in};
use crate::puzzle::Level;

/// In bytes. A longer text is not worth a template.
const LONGEST: usize = 1 << 14;

/// Boards per batch: so few that a [stamp](super::stamp) soon takes over again, where one can.
const BATCH: u64 = 64;

pub(crate) struct Template {
    /// The level that it was learned from.
    level: Level,
    /// Each blank, after the text that stands before it.
    parts: Vec<(Box<[u8]>, Blank)>,
    rows: Rows,
    lines: usize,
    titles: Titles,
    words: Vec<u64>,
}

#[derive(Clone, Copy)]
enum Blank {
    /// A name that is a line of its own.
    Title,
    /// One after `name: `.
    Declared,
    /// One in JSON.
    Quoted,
    Par,
    Rows,
    /// Nothing.
    End,
    /// Nothing, but words may follow only as the next level's name.
    BeforeNoSetting,
    /// Nothing, but that name must follow.
    BeforeName,
}

type Blanks = Vec<(Range<usize>, Blank)>;

impl Template {
    /// From the text that the general reader took for this level.
    pub(crate) fn learn(
        text: &[u8],
        level: &Level,
        style: &Style,
        alphabet: &Alphabet,
    ) -> Option<Self> {
        if text.len() > LONGEST || !text.ends_with(b"\n") {
            return None;
        }
        let text = str::from_utf8(after_blank_lines(text).0).ok()?;
        let mut blanks = if text.starts_with("{\"") {
            blanks_in_json(text, level)?
        } else {
            blanks_in_lines(text, level, alphabet)?
        };
        let end = match text.lines().next_back()? {
            "" => Blank::End,
            _ if style.is_tight => Blank::BeforeName,
            _ => Blank::BeforeNoSetting,
        };
        blanks.push((text.len()..text.len(), end));

        let mut parts = Vec::new();
        let mut rows = None;
        let mut start = 0;
        for (range, blank) in blanks {
            parts.push((text.get(start..range.start)?.as_bytes().into(), blank));
            start = range.end;
            if let Blank::Rows = blank {
                rows = Rows::learn(&text[range], style, &level.puzzle);
            }
        }
        Some(Self {
            rows: rows?,
            level: level.clone(),
            parts,
            lines: text.matches('\n').count(),
            titles: Titles::default(),
            words: Vec::new(),
        })
    }

    /// Reads the next level into the memory of another, and says whether it was at hand and written
    /// like the last. If not, some level is left there.
    #[inline(always)]
    pub(crate) fn read(
        &mut self,
        source: &mut Source<'_>,
        alphabet: &Alphabet,
        level: &mut Option<Level>,
    ) -> bool {
        let level = match level {
            Some(level) if level.puzzle.is_shared_with(&self.level.puzzle) => level,
            other => other.insert(self.level.clone()),
        };
        loop {
            let (text, blank_lines) = after_blank_lines(source.buffered());
            if let Some(rest) = self.fill(text, alphabet, level) {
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

    /// Up to `most` boards of two states and at most 64 cells, each as a word.
    pub(crate) fn read_words(
        &mut self,
        source: &mut Source<'_>,
        alphabet: &Alphabet,
        most: u64,
    ) -> &mut [u64] {
        self.words.clear();
        let mut level = None;
        for _ in 0..most.min(BATCH) {
            match (self.read(source, alphabet, &mut level), &level) {
                (true, Some(level)) => self.words.push(level.board.bits().word_at(0)),
                _ => break,
            }
        }
        &mut self.words
    }

    /// Fills the blanks from the start of a text, and gives the rest of it.
    #[inline(always)]
    fn fill<'a>(
        &mut self,
        mut text: &'a [u8],
        alphabet: &Alphabet,
        level: &mut Level,
    ) -> Option<&'a [u8]> {
        let mut name = self.level.name.as_deref();
        level.par = self.level.par;
        for (before, blank) in &self.parts {
            text = strip(text, before)?;
            let mut named = |(found, rest)| {
                name = Some(found);
                rest
            };
            text = match blank {
                Blank::Title => named(self.titles.read(text, alphabet)?),
                Blank::Declared => named(name::declared(text)?),
                Blank::Quoted => named(name::quoted(text)?),
                Blank::Par => {
                    let (digits, rest) = digits(text)?;
                    let values = digits.iter().map(|digit| usize::from(digit - b'0'));
                    level.par = values.reduce(|par, value| 10 * par + value);
                    rest
                }
                Blank::Rows => self.rows.read(text, &mut level.board)?,
                Blank::End => text,
                Blank::BeforeNoSetting if !text.first()?.is_ascii_alphabetic() => text,
                _ if text.starts_with(b"name: ") => text,
                Blank::BeforeNoSetting | Blank::BeforeName => {
                    let (_, rest) = self.titles.read(text, alphabet)?;
                    (after_blank_lines(rest).1 > 0).then_some(text)?
                }
            };
        }
        match (name, &mut level.name) {
            (Some(name), Some(own)) => name.clone_into(own),
            (name, own) => *own = name.map(String::from),
        }
        Some(text)
    }
}

/// The text after the line ends that it starts with, and their number.
#[inline]
fn after_blank_lines(mut text: &[u8]) -> (&[u8], usize) {
    let mut lines = 0;
    while let [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] = text {
        text = rest;
        lines += 1;
    }
    (text, lines)
}

fn range_in(text: &str, part: &str) -> Range<usize> {
    let start = offset_in(text, part);
    start..start + part.len()
}

/// A line for the name and one for the par, if the level has them, and then the rows.
fn blanks_in_lines(text: &str, level: &Level, alphabet: &Alphabet) -> Option<Blanks> {
    let mut blanks = Blanks::new();
    let mut lines = text.lines();
    if level.name.is_some() {
        let line = lines.next()?;
        blanks.push(match line.strip_prefix("name: ") {
            Some(name) => (range_in(text, name), Blank::Declared),
            None => {
                Titles::default().read(text.as_bytes(), alphabet)?;
                (range_in(text, line), Blank::Title)
            }
        });
    }
    if level.par.is_some() {
        let par = lines.next()?.strip_prefix("par: ")?;
        blanks.push((range_in(text, par), Blank::Par));
    }
    blanks.push((offset_in(text, lines.next()?)..text.len(), Blank::Rows));
    Some(blanks)
}

/// The values of `name`, `par` and `board`, in one object with no others in it.
fn blanks_in_json(text: &str, level: &Level) -> Option<Blanks> {
    if text.matches('{').count() > 1 || text.contains('\\') {
        return None;
    }
    let value = |key: &str| {
        let mut after = text.split(key).skip(1);
        Some(after.next()?.trim_start_matches(' ')).filter(|_| after.next().is_none())
    };
    let board = value("\"board\":").filter(|board| board.starts_with('['))?;
    let mut depth = 0;
    let end = board.find(|c| {
        depth += isize::from(c == '[') - isize::from(c == ']');
        depth == 0
    })?;
    let mut blanks = vec![(range_in(text, &board[..=end]), Blank::Rows)];
    if let Some(name) = value("\"name\":") {
        let (name, _) = name.strip_prefix('"')?.split_once('"')?;
        (level.name() == Some(name)).then_some(())?;
        blanks.push((range_in(text, name), Blank::Quoted));
    }
    if let Some(par) = value("\"par\":") {
        let par = &par[..digits(par.as_bytes())?.0.len()];
        (level.par == par.parse().ok()).then_some(())?;
        blanks.push((range_in(text, par), Blank::Par));
    }
    blanks.sort_by_key(|(range, _)| range.start);
    Some(blanks)
}
