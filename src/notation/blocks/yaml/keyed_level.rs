//! A level in YAML. Its keys stand in any order, so they are sorted into what a heading has and
//! the board, whose lines come next. As in JSON, other keys are ignored.
//!
//! ```text
//! - board: 110/001       read last
//!   wrap: yes            declared
//!   title: One           its name
//!   author: Ann          a remark
//!   solution: 010/000    left out
//! ```

use super::entry::{indents, is_board_key, opens_options};
use super::mapping::{Entry, Mapping};
use crate::error::Result;
use crate::notation::blocks::doubts::hints::note_beside_board;
use crate::notation::blocks::heading::Heading;
use crate::notation::blocks::heading::keywords::{is_item, item, unquoted};
use crate::notation::blocks::one_liner::{STARTS, keyed};
use crate::notation::cells::Dialect;
use crate::notation::cells::marks::has_even_rows;
use crate::notation::flip;
use crate::notation::notes::Notes;
use crate::notation::settings::Scope;
use crate::notation::text::{Line, Source};
use crate::notation::vocabulary::{
    Role, has_term, is_among, names_board, names_level, names_levels,
};

/// The keys that name a level. The first that it has does.
pub(crate) const NAMES: [&str; 5] = ["name", "title", "id", "level", "label"];

/// Those of them under which a number counts the levels.
pub(crate) const COUNTERS: [&str; 3] = ["id", "level", "label"];

/// A list of fewer cells is a size or a place.
const FEWEST_CELLS: usize = 4;

pub(super) struct KeyedLevel {
    entries: Vec<Entry>,
    /// Whether the lines of its last entry are all there.
    is_whole: bool,
    /// Whether further boards of its mapping were cut off.
    is_first_of_many: bool,
    pub(crate) has_board: bool,
    /// The number of the first line that may start another level.
    pub(crate) next: u64,
}

/// Where the lines of a level's boards end.
pub(crate) struct Extent {
    /// The offset of the input after the level.
    pub(crate) end: u64,
    /// That of its keys.
    pub(crate) column: usize,
    /// Whether it clearly ends there.
    pub(crate) is_whole: bool,
    /// That of its board, if nothing else of it is left to read.
    pub(crate) key: Option<String>,
}

/// What becomes of an entry.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    Declared,
    /// It is read as any other lines are.
    Read,
    /// Its words may deserve a note.
    Remark,
    /// It has cells, but is no board.
    LeftOut,
}

impl KeyedLevel {
    /// `None` without a board, unless the mapping `is_after_levels` and has only remarks on them,
    /// such as `version: 2`. If it does not clearly end, the level ends with its board.
    pub(super) fn of(mapping: Mapping, is_after_levels: bool, dialect: &Dialect) -> Option<Self> {
        let Mapping {
            mut entries,
            is_whole,
            seen,
            ..
        } = mapping;
        let is_board = |at: &usize| entries[*at].may_be_board(&dialect.alphabet);
        let boards = Vec::from_iter((0..entries.len()).filter(is_board));
        let keyed = boards.iter().find(|&&at| is_board_key(entries[at].key()));
        let is_first_of_many = !is_whole && keyed.is_none() && boards.len() > 1;
        if !is_whole {
            entries.truncate(1 + keyed.or(boards.first())?);
        }
        let last = entries.last()?;
        let last = last.below.last().unwrap_or(&last.line).number;
        let level = Self {
            entries,
            is_whole,
            is_first_of_many,
            has_board: !boards.is_empty(),
            // Each of many would look through all the others.
            next: (last + 1).max(if is_first_of_many { seen } else { 0 }),
        };
        let are_remarks = || level.uses(dialect).iter().all(|&its| its == Use::Remark);
        (level.has_board || is_after_levels && are_remarks()).then_some(level)
    }

    fn uses(&self, dialect: &Dialect) -> Vec<Use> {
        let alphabet = &dialect.alphabet;
        let mut boards = (self.entries.iter()).filter(|entry| entry.is_called_board(alphabet));
        let has_board = boards.clone().next().is_some();
        // In `grid: 5x5` or `board: classic`, the board itself stands under another key.
        let is_sure =
            boards.any(|entry| is_board_key(entry.key()) && entry.cells(alphabet) >= FEWEST_CELLS);
        let has_other = (self.entries.iter())
            .any(|entry| entry.is_called_board(alphabet) && !STARTS.contains(&entry.key()));
        let use_of = |entry: &Entry| {
            let (key, cells) = (entry.key(), entry.cells(alphabet));
            let role = Role::of(key);
            let has_rows = entry.may_be_board(alphabet) || cells >= FEWEST_CELLS;
            let has_lamps = cells > 0 && (role.is_some() || names_board(key));
            let has_presses = || {
                let value = entry.value();
                cells > 0
                    || value.contains(char::is_numeric) && !value.contains(char::is_alphabetic)
            };
            // As a list it would be one more board, but a string is one only under a board's key.
            let is_drawn_goal =
                role == Some(Role::Goal) && has_even_rows(entry.value()) && has_rows;
            // Writers that sort the keys put the name of a pack after its levels.
            if key == "name" && !self.has_board {
                Use::Remark
            } else if entry.has_keyword {
                Use::Declared
            } else if has_board && entry.is_place() {
                Use::Remark
            } else if dialect.has_vectors || is_own_matter(entry) {
                Use::Read
            } else if has_board && !has_lamps && entry.is_numbers(alphabet) {
                Use::Remark
            } else if has_board && (role == Some(Role::Answer) && has_presses() || is_drawn_goal)
                || is_sure && (has_rows || has_lamps)
                || has_other && STARTS.contains(&key) && keyed(&entry.line).is_some()
            {
                Use::LeftOut
            } else if has_rows || !is_sure && has_lamps || !has_board && !entry.below.is_empty() {
                Use::Read
            } else {
                Use::Remark
            }
        };
        self.entries.iter().map(use_of).collect()
    }

    /// Takes its lines, which come next, and puts back those that are still to be read.
    pub(crate) fn take(
        self,
        heading: &mut Heading,
        scope: &mut Scope,
        source: &mut Source<'_>,
    ) -> Result<Extent> {
        let end = self.entries.last().map_or(0, |last| last.end);
        while source.offset() < end && source.next()?.is_some() {}
        let column = indents(&self.entries[0].line).1;
        let uses = self.uses(&scope.dialect);
        let mut boards = (self.entries.iter().zip(&uses)).filter(|(_, its)| **its == Use::Read);
        let only = boards.next().filter(|_| boards.next().is_none());
        let key = only.map(|(board, _)| board.key().to_owned());
        let key = key.filter(|key| !self.is_first_of_many && Role::of(key).is_none());
        let name = self.name().filter(|_| key.is_some());
        let name = name
            .map(|(line, text)| line.name(text).map(|name| (line.number, name)))
            .transpose()?;
        let mut unread = Vec::new();
        for (entry, its) in self.entries.into_iter().zip(uses) {
            for comment in entry.above.iter().filter(|line| !line.is_blank()) {
                match its {
                    // It is a title.
                    Use::Read if name.is_none() => unread.push(comment.clone()),
                    _ => heading.add_remark(comment, &scope.dialect.alphabet, &mut source.notes),
                }
            }
            match its {
                Use::Declared => heading.declared.add(entry.line, scope, &mut source.notes)?,
                Use::Read => {
                    unread.extend([without_dash(entry.line)].into_iter().chain(entry.below));
                    unread.extend(self.is_whole.then(|| source.gap()));
                }
                Use::Remark if is_only_name(&entry) => {}
                Use::Remark
                    if opens_options(&entry.line) && !entry.below.first().is_some_and(is_item) => {}
                Use::Remark => {
                    for line in [&entry.line].into_iter().chain(&entry.below) {
                        heading.add_remark(line, &scope.dialect.alphabet, &mut source.notes);
                    }
                }
                Use::LeftOut => note_left_out(&entry, &mut source.notes),
            }
        }
        if let Some((line, name)) = name {
            heading.declared.fix_name(line, name);
        }
        for line in unread.into_iter().rev() {
            source.put_back(line);
        }
        Ok(Extent {
            end,
            column,
            is_whole: self.is_whole,
            key,
        })
    }

    /// A number keeps its key: `id: 7`.
    fn name(&self) -> Option<(&Line, &str)> {
        let is_one_line = |entry: &&Entry| entry.below.is_empty() && !entry.value().is_empty();
        let find = |key| (self.entries.iter().filter(is_one_line)).find(|own| own.key() == key);
        let entry = NAMES.into_iter().find_map(find)?;
        let text = match is_number(entry) {
            true => item(&entry.line),
            false => unquoted(entry.value()),
        };
        Some((&entry.line, text))
    }
}

/// Whether it is not for a level to ignore: its board, a title, other levels, a part of a wiring, a
/// typed variable of Python's, or a game of Flip.
fn is_own_matter(entry: &Entry) -> bool {
    let key = entry.key();
    is_board_key(key)
        || !key.starts_with(char::is_lowercase)
        || names_level(key)
        || names_levels(key) && entry.value().parse::<u64>().is_err()
        || is_among(key, "lit lamps")
        || entry.value().contains("] = ")
        || flip::holds_id(&entry.line.text)
}

/// That of a level, under another key than its name's.
fn is_number(entry: &Entry) -> bool {
    COUNTERS.contains(&entry.key()) && entry.value().parse::<u64>().is_ok()
}

/// Whether it is a name or a number, with no word that may speak of a setting.
fn is_only_name(entry: &Entry) -> bool {
    NAMES.contains(&entry.key()) && entry.below.is_empty() && !has_term(entry.value())
}

/// The item has been entered already.
fn without_dash(line: Line) -> Line {
    line.only(&line.text[indents(&line).1..])
}

fn note_left_out(entry: &Entry, notes: &mut Notes) {
    let place = || entry.line.start();
    match Role::of(entry.key()) {
        Some(role) => role.note_ignored(place, notes),
        None => note_beside_board(place, notes),
    }
}
