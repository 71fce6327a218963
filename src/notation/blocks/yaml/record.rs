//! How far a setting reaches in YAML: to the end of the item, the mapping or the document that
//! holds it and its boards.
//!
//! ```text
//! - name: One
//!   wrap: yes
//!   board: [[1, 0], [0, 1]]
//! - name: Two                   does not wrap
//! ```

use super::entry::{
    ends_document, entry, has_dashed_rows, holds_board, indents, is_comment, is_marker,
    marks_mapping, opens_block, opens_options, without_comment,
};
use super::keyed_level::{Extent, KeyedLevel};
use super::mapping::Mapping;
use super::place;
use crate::error::{Place, Result};
use crate::limits;
use crate::notation::blocks::doubts::hints::note_no_board;
use crate::notation::blocks::heading::Heading;
use crate::notation::blocks::heading::keywords::{has_keyword, is_item, item, setting};
use crate::notation::blocks::heading::placement::note_late;
use crate::notation::cells::{Alphabet, Dialect};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::Scope;
use crate::notation::text::{Line, Source};
use crate::notation::vocabulary::Role;

#[derive(Default)]
pub(crate) struct Records {
    /// Each is within the one before, and the first is the document.
    open: Vec<Record>,
    /// That of the last level whose lines were sorted.
    level: Option<Extent>,
    /// The number of the first line that may start another level.
    unseen: u64,
    /// Whether the last mapping [has a tail](Mapping::has_tail).
    expects_tail: bool,
    /// How many boards have been read from the list under the last key, if that is a board's.
    parts: Option<usize>,
}

/// A document, an item of a list, or an indented mapping.
#[derive(Clone)]
pub(crate) struct Record {
    /// That of its keys.
    column: usize,
    /// Whether it is the value of a key that gathers neither settings nor, so far, boards.
    is_aside: bool,
    /// Whether its last key is such a key.
    opens_aside: bool,
    /// Whether it has had a key such as `levels`, so that its `name` is that of a pack.
    has_list: bool,
    /// Whether a board stands under some key within it.
    has_board: bool,
    /// Whether its first key is a setting, as that of a whole file's heading is.
    starts_with_setting: Option<bool>,
    /// Its first setting that no board has followed.
    setting: Option<Place>,
    /// The settings before it.
    outer: Scope,
}

impl Record {
    fn new(column: usize, outer: &Scope) -> Self {
        Self {
            column,
            is_aside: false,
            opens_aside: false,
            has_list: false,
            has_board: false,
            starts_with_setting: None,
            setting: None,
            outer: outer.clone(),
        }
    }

    /// Whether the two would close alike, after a board.
    fn is_like(&self, other: &Self) -> bool {
        let marks = |own: &Self| [own.is_aside, own.opens_aside, own.has_list, own.has_board];
        (self.column, self.starts_with_setting) == (other.column, other.starts_with_setting)
            && marks(self) == marks(other)
            && self.outer.declares_as(&other.outer)
    }

    /// With a board in it, its settings end with it.
    fn close(self, scope: &mut Scope, notes: &mut Notes) {
        let message = if self.has_board {
            let may_be_heading = self.column == 0 && self.starts_with_setting == Some(true);
            let mut outer = self.outer;
            let before = std::mem::replace(&mut outer.under_title, scope.under_title.clone());
            // In Markdown, the settings under a title are items beside that of its board.
            if !outer.declares_as(scope) {
                outer.under_title = before;
            }
            *scope = if may_be_heading {
                outer.after(scope)
            } else {
                outer
            };
            "this setting was not applied; move it above its boards"
        } else if self.is_aside {
            "this setting was applied to the boards below it; \
             move it out from under its key, or remove it"
        } else {
            return;
        };
        if let Some(place) = self.setting {
            notes.add(Ambiguity::LateSetting, || place, message);
        }
    }
}

/// Whether any key has rows below it, as `layout: |` has.
fn opens_rows(line: &Line, alphabet: &Alphabet, source: &mut Source<'_>) -> bool {
    let is_row = |next: Line| alphabet.cells_in(item(&next)) > Some(1);
    entry(line).is_some_and(|(_, value)| opens_block(value))
        && !has_keyword(line)
        && source.peek_line().is_some_and(is_row)
}

/// After a `---`, whether keys come next and no further rows. Where one document closes with its own
/// `---`, that of the next is passed.
fn skip_to_document(alphabet: &Alphabet, source: &mut Source<'_>) -> Result<bool> {
    let (is_twice, next) = source.peek(|source| match source.ahead() {
        Some(line) if is_marker(&line) && !marks_mapping(&line) => (true, source.ahead()),
        next => (false, next),
    });
    let has_keys = next.is_none_or(|next| entry(&next).is_some() || is_comment(&next, alphabet));
    if has_keys && is_twice {
        source.next()?;
    }
    Ok(has_keys)
}

/// For a line within an item or a mapping.
fn note_tab(line: &Line, notes: &mut Notes) {
    if line.text.starts_with('\t') && entry(&Line::of(line.text.trim_start())).is_some() {
        let message = "this tab was not read as an indent, so settings may reach other levels; \
                       indent with spaces";
        notes.add(Ambiguity::KeptSetting, || line.start(), message);
    }
}

/// Whether a key has no value, on its line or below it.
fn is_left_empty(key: &Line, source: &mut Source<'_>) -> bool {
    let is_sibling = |next: Line| indents(&next).0 <= indents(key).1 && entry(&next).is_some();
    entry(key).is_some_and(|(_, value)| matches!(value, "" | "[]" | "~" | "null"))
        && (source.peek(|source| source.next_filled().ok().flatten())).is_some_and(is_sibling)
}

impl Records {
    /// Whether the next board may have other settings than the last, with no line to say so.
    pub(crate) fn is_open(&self, source: &Source<'_>) -> bool {
        let may_end = |record: &Record| record.column > 0 || record.has_board;
        self.open.iter().any(may_end) || self.is_in_level(source.offset())
    }

    fn is_in_level(&self, offset: u64) -> bool {
        (self.level.as_ref()).is_some_and(|level| offset < level.end)
    }

    /// Whether the last line stands under a key such as `position`, and is none of those that a
    /// level has put back to be read.
    fn is_under_other_key(&self, source: &Source<'_>) -> bool {
        self.open.last().is_some_and(|record| record.is_aside)
            && (self.level.as_ref()).is_none_or(|level| source.offset() > level.end)
    }

    /// The key of the board that has just been read, if that was all that was left of its level.
    pub(crate) fn take_key(&mut self, source: &Source<'_>) -> Option<String> {
        let key = self.level.as_mut()?.key.take();
        key.filter(|_| !self.is_in_level(source.offset()))
    }

    /// Whether a line that is no row has all that its level has for a board. A reference has a note
    /// of its own.
    pub(crate) fn lacks_board(&self, line: &Line, source: &Source<'_>) -> bool {
        let Some((level, (key, value))) = self.level.as_ref().zip(entry(line)) else {
            return false;
        };
        level.is_whole
            && source.offset() <= level.end
            && level.key.as_deref() == Some(key)
            && !opens_block(without_comment(value))
            && !value.starts_with(['*', '&'])
    }

    pub(crate) fn open(&self) -> &[Record] {
        &self.open
    }

    pub(crate) fn are_like(&self, open: &[Record]) -> bool {
        self.open.len() == open.len()
            && (self.open.iter().zip(open)).all(|(own, other)| own.is_like(other))
    }

    /// Goes on after a level within these.
    pub(crate) fn reopen(&mut self, open: &[Record]) {
        open.clone_into(&mut self.open);
        self.parts = None;
    }

    /// Sees a line above a board, or its first, and says whether nothing is left to do with it. So
    /// it is with the `---` between two levels, and with the first of a level's keys.
    pub(crate) fn take(
        &mut self,
        line: &Line,
        heading: &mut Heading,
        scope: &mut Scope,
        source: &mut Source<'_>,
    ) -> Result<bool> {
        let alphabet = &scope.dialect.alphabet;
        if is_comment(line, alphabet) {
            return Ok(false);
        }
        let has_level = self.open.first().is_some_and(|document| document.has_board);
        if has_level && line.number == self.unseen && ends_document(line, source) {
            return Ok(true);
        }
        let is_marker = is_marker(line) && !source.peek(|source| has_dashed_rows(source, alphabet));
        let is_between_levels = is_marker
            && has_level
            && !heading.awaits_value()
            && skip_to_document(alphabet, source)?;
        self.enter(line, is_marker, scope, source);
        if is_between_levels {
            return Ok(true);
        }
        if self.is_under_other_key(source)
            && !scope.dialect.has_vectors
            && let Some(lines) = place::skip(line, source)?
        {
            let key = heading.titles().last().and_then(|title| entry(&title.line));
            if let Some(role) = key.and_then(|(key, _)| Role::of_other_list(key)) {
                role.note_ignored(|| line.start(), &mut source.notes);
            }
            for line in lines {
                heading.add_remark(&line, &scope.dialect.alphabet, &mut source.notes);
            }
            return Ok(true);
        }
        let Some(level) = self.level_from(line, &scope.dialect, source)? else {
            return Ok(false);
        };
        if level.has_board {
            self.hold_board();
        }
        self.level = Some(level.take(heading, scope, source)?);
        Ok(true)
    }

    fn enter(&mut self, line: &Line, is_marker: bool, scope: &mut Scope, source: &mut Source<'_>) {
        // An item with rows of its own is a whole board.
        let is_row = is_item(line)
            && entry(line).is_none()
            && !item(line).starts_with("[[")
            && !line.text.contains('/');
        if !is_row {
            self.parts = (holds_board(line) && line.trimmed().ends_with(':')).then_some(0);
        }
        if self.open.len() > 1 {
            note_tab(line, &mut source.notes);
        }
        self.follow(line, is_marker, scope, &mut source.notes);
        if scope.dialect.is_interactive {
            return;
        }
        if holds_board(line) && is_left_empty(line, source) {
            note_no_board(|| line.start(), &mut source.notes);
        }
        if holds_board(line)
            || self.open.len() > 1 && opens_rows(line, &scope.dialect.alphabet, source)
        {
            self.hold_board();
        }
    }

    fn hold_board(&mut self) {
        for record in &mut self.open {
            (record.has_board, record.setting) = (true, None);
        }
    }

    /// The level whose keys start with a line that has been entered. That line is then put back.
    fn level_from(
        &mut self,
        line: &Line,
        dialect: &Dialect,
        source: &mut Source<'_>,
    ) -> Result<Option<KeyedLevel>> {
        // A game of Flip has a colon too.
        let has_key = entry(line).is_some_and(|(key, _)| key.starts_with(char::is_alphabetic));
        if line.number < self.unseen || dialect.is_interactive || !has_key {
            return Ok(None);
        }
        source.put_back(line.clone());
        let mapping =
            source.peek(|source| Mapping::scan(self.expects_tail, &dialect.alphabet, source));
        self.expects_tail = mapping.has_tail;
        if let Some(setting) = &mapping.late {
            note_late(setting, &mut source.notes);
        }
        self.unseen = mapping.seen;
        let has_level_name = mapping.entries.iter().any(|entry| entry.key() == "name")
            && !self.open.last().is_some_and(|record| record.has_list);
        let is_after_levels = !is_item(line)
            && !has_level_name
            && (self.level.as_ref()).is_some_and(|last| last.column > indents(line).1);
        let is_among_levels =
            matches!(&self.open[..], [.., list, item] if list.has_board || !item.is_aside);
        let may_be_level = is_among_levels && is_item(line) && mapping.is_named_record();
        let level = KeyedLevel::of(mapping, is_after_levels, dialect);
        if may_be_level && level.is_none() {
            note_no_board(|| line.start(), &mut source.notes);
        }
        match &level {
            Some(level) => self.unseen = level.next,
            None => drop(source.next()?),
        }
        Ok(level)
    }

    /// Whether a line that has been entered is the value of an inner key, or an item under one.
    pub(crate) fn holds(&self, line: &Line) -> bool {
        let [_, .., record] = &self.open[..] else {
            return false;
        };
        entry(line).is_some() || record.opens_aside && is_item(line)
    }

    /// The settings so far have come into use, for a board. If that [is held](Self::holds), they
    /// end with the items and mappings around it.
    pub(crate) fn see_board(&mut self, is_held: bool) {
        for record in &mut self.open {
            record.setting = None;
            record.has_board |= is_held && record.column > 0;
        }
    }

    /// For a board that has been read. A comment or a blank line ends one, but not a list in YAML.
    pub(crate) fn note_part(&mut self, place: impl FnOnce() -> Place, notes: &mut Notes) {
        self.parts = self.parts.map(|parts| parts + 1);
        if self.parts > Some(1) {
            let message = "this was read as a further board under the same key; \
                           for one board, write its rows with no comment or blank line between";
            notes.add(Ambiguity::DoubleSpacing, place, message);
        }
    }

    /// Closes the records that end before this line, and opens one that starts with it. All end
    /// if it `is_marker`, the `---` between documents.
    fn follow(&mut self, line: &Line, is_marker: bool, scope: &mut Scope, notes: &mut Notes) {
        let (start, column) = indents(line);
        while let Some(record) = self
            .open
            .pop_if(|record| is_marker || start < record.column)
        {
            record.close(scope, notes);
        }
        if self.open.is_empty() {
            self.open.push(Record::new(0, scope));
        }
        let outer = &self.open[self.open.len() - 1];
        if column > outer.column && entry(line).is_some() && self.open.len() < limits::NESTING {
            let is_aside = outer.opens_aside;
            self.open.push(Record {
                is_aside,
                ..Record::new(column, scope)
            });
        }
        if let Some(record) = self
            .open
            .last_mut()
            .filter(|record| record.column == column)
        {
            record.opens_aside =
                entry(line).is_some_and(|(_, value)| value.is_empty()) && !opens_options(line);
            record.has_list |= record.opens_aside;
            if record.starts_with_setting.is_none() && entry(line).is_some() {
                record.starts_with_setting = Some(setting(line).is_some());
            }
            if record.setting.is_none() && setting(line).is_some() {
                record.setting = Some(line.start());
            }
        }
    }
}
