//! Where a mapping ends, and whether that is clear.

use std::collections::HashSet;

use super::{Entry, Mapping};
use crate::notation::blocks::heading::keywords::{has_keyword, is_item, setting};
use crate::notation::blocks::heading::long_setting;
use crate::notation::blocks::yaml::entry::{
    LOOKAHEAD, ends_document, entry, has_dashed_rows, holds_board, indents, is_board_key,
    is_comment, is_marker, is_remarked_row, opens_options, skip_old_item, starts_record,
};
use crate::notation::blocks::yaml::scalar::unfolded;
use crate::notation::cells::Alphabet;
use crate::notation::text::{Line, Source};
use crate::notation::vocabulary::{names_board, names_level};

/// A mapping while its lines are taken.
#[derive(Default)]
struct Scan {
    mapping: Mapping,
    /// That of its keys.
    column: usize,
    is_item: bool,
    /// Its keys, but for those of settings, which may come again.
    keys: HashSet<String>,
    /// The comments and blank lines since the last entry.
    between: Vec<Line>,
    /// Whether deeper entries are those of a key such as `settings:`, and count as its own.
    is_in_options: bool,
    has_board: bool,
    has_later_entry: bool,
    later_setting: Option<Line>,
    /// Whether a comment follows its board, and may be the next level's title.
    has_later_comment: bool,
    /// Whether the lines so far may be a whole puzzle.
    may_be_complete: bool,
    /// Whether the level before [has a tail](Mapping::has_tail).
    expects_tail: bool,
}

/// What a line is to a mapping.
enum Fit {
    Part,
    /// It shows that the mapping has ended.
    End,
    /// There is none at hand, and the mapping may end here.
    Pause,
    /// It starts another level, but the last keys may be that one's.
    Next,
    Misfit,
}

impl Mapping {
    /// The one that starts with the next line, which is an entry. It is for use within a peek.
    pub(crate) fn scan(expects_tail: bool, alphabet: &Alphabet, source: &mut Source<'_>) -> Self {
        let Some(first) = source.ahead() else {
            return Self::default();
        };
        let mut scan = Scan {
            column: indents(&first).1,
            is_item: is_item(&first),
            expects_tail,
            ..Scan::default()
        };
        scan.add_entry(first, alphabet, source);
        let end = (0..LOOKAHEAD).find_map(|_| match scan.take(alphabet, source) {
            Fit::Part => None,
            end => Some(end),
        });
        let is_whole = matches!(end, Some(Fit::End | Fit::Pause));
        Mapping {
            is_whole,
            late: scan
                .later_setting
                .filter(|_| matches!(end, Some(Fit::Next)) && !scan.has_later_comment),
            has_tail: scan.has_later_entry && matches!(end, Some(Fit::End)),
            ..scan.mapping
        }
    }
}

impl Scan {
    fn last(&self) -> &Entry {
        &self.mapping.entries[self.mapping.entries.len() - 1]
    }

    /// Whether it has keys after its board that can be for no other. A setting would hold for the
    /// next board too.
    fn has_own_tail(&self) -> bool {
        self.has_later_entry && self.later_setting.is_none() && !self.has_later_comment
    }

    /// A program that writes one level and waits for its answer is not waited for.
    fn must_wait(&self) -> bool {
        let is_open = self.is_item || self.column > 0;
        is_open || self.expects_tail || self.later_setting.is_some() || !self.may_be_complete
    }

    fn take(&mut self, alphabet: &Alphabet, source: &mut Source<'_>) -> Fit {
        if !self.must_wait() && !source.is_ready() {
            return if self.has_own_tail() {
                Fit::Pause
            } else {
                Fit::Misfit
            };
        }
        let Some(line) = source.ahead() else {
            return Fit::End;
        };
        self.mapping.seen = line.number;
        self.mapping.is_before_record = starts_record(&line);
        let (start, own) = indents(&line);
        let awaits_value = self.last().value().is_empty() && self.last().below.is_empty();
        let is_bare_comment = line.trimmed() == "#" && start <= self.column && !awaits_value;
        // Under rows of three, `...` may be the last and lack its indent.
        let is_row = |above: &Line| !is_item(above) && alphabet.cells_in(&above.text) == Some(3);
        let may_be_row = || self.last().below.last().is_some_and(is_row);
        if skip_old_item(&line, source) {
            Fit::Part
        } else if line.is_blank()
            || is_bare_comment
            || is_comment(&line, alphabet) && !self.has_row(&line, alphabet)
        {
            self.between.push(line);
            Fit::Part
        } else if start < self.column
            || !awaits_value && !may_be_row() && ends_document(&line, source)
        {
            Fit::End
        } else if is_marker(&line) {
            let key = self.last().key();
            let is_remark =
                key.starts_with(char::is_lowercase) && !names_board(key) && !names_level(key);
            let is_row = awaits_value && self.between.is_empty() && (!is_remark || !self.has_board);
            match is_row || has_dashed_rows(source, alphabet) {
                true => Fit::Misfit,
                false => Fit::End,
            }
        } else if own > self.column && !(self.is_in_options && entry(&line).is_some())
            || line.trimmed().starts_with([']', '}'])
        {
            self.take_below(line, alphabet, source.offset())
        } else {
            self.take_entry(line, alphabet, source)
        }
    }

    /// Whether a comment is rather one more row of the last value.
    fn has_row(&self, line: &Line, alphabet: &Alphabet) -> bool {
        let last = self.last().below.last();
        last.is_some_and(|above| is_remarked_row(&above.text, &line.text, alphabet))
    }

    fn take_below(&mut self, line: Line, alphabet: &Alphabet, end: u64) -> Fit {
        let last = self.last();
        // Levels within it are mappings of their own.
        let may_nest = is_board_key(last.key()) || self.has_board && !holds_board(&line);
        let is_nested = entry(&line).is_some() && last.value().is_empty();
        if !last.may_go_on(&line) || is_nested && !may_nest {
            return Fit::Misfit;
        }
        if let Some(last) = self.mapping.entries.last_mut() {
            last.below.extend(self.between.drain(..).chain([line]));
            last.end = end;
            self.may_be_complete = true;
            // Its first lines tell.
            self.has_board |= last.below.len() < 3 && last.may_be_board(alphabet);
        }
        Fit::Part
    }

    fn take_entry(&mut self, line: Line, alphabet: &Alphabet, source: &mut Source<'_>) -> Fit {
        let key = entry(&line).map(|(key, _)| one_key(key));
        let is_repeated = key.is_some_and(|key| self.keys.contains(key));
        let has_gap = self.between.iter().any(Line::is_blank);
        if has_gap && !self.is_item {
            return if is_repeated && self.has_own_tail() {
                Fit::End
            } else {
                Fit::Next
            };
        }
        if key.is_some() && !is_repeated {
            self.add_entry(line, alphabet, source);
            return Fit::Part;
        }
        let starts_with_setting = setting(&self.mapping.entries[0].line).is_some();
        if is_repeated && !starts_with_setting {
            Fit::Next
        } else {
            Fit::Misfit
        }
    }

    fn add_entry(&mut self, line: Line, alphabet: &Alphabet, source: &mut Source<'_>) {
        let is_setting = setting(&line).is_some();
        self.has_later_entry |= self.has_board;
        self.has_later_comment |= self.has_board && !self.between.iter().all(Line::is_blank);
        if self.has_board && is_setting {
            self.later_setting.get_or_insert_with(|| line.clone());
        }
        self.is_in_options = indents(&line).1 > self.column || opens_options(&line);
        let entry = Entry {
            above: std::mem::take(&mut self.between),
            has_keyword: has_keyword(&line),
            line: long_setting::joined(unfolded(line, alphabet, source), true, alphabet, source),
            below: Vec::new(),
            end: source.offset(),
        };
        self.keys
            .extend((!is_setting).then(|| one_key(entry.key()).into()));
        self.has_board |= entry.may_be_board(alphabet);
        self.may_be_complete |= self.has_board || entry.may_hold_puzzle();
        self.mapping.entries.push(entry);
    }
}

/// A `grid` after a `board` is the next level's.
fn one_key(key: &str) -> &str {
    if is_board_key(key) { "board" } else { key }
}
