//! Finding the boards in a literal, which may be somebody's whole pack.
//!
//! An object's `board` is its board. Otherwise every list and string is a [candidate](Candidate),
//! with more or less confidence.

use std::sync::Arc;

use super::candidate::{Candidate, Confidence};
use super::depth::{self, Depth, depth};
use super::doubts::{ignored, layout, nested};
use super::tree::{Break, Value};
use super::{bare_object, level};
use crate::error::{Error, Result};
use crate::limits;
use crate::notation::blocks::note_no_board;
use crate::notation::cells::Fold;
use crate::notation::cells::marks::is_date;
use crate::notation::flip;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::Scope;
use crate::notation::vocabulary::{
    Role, Sides, is_among, is_own_key, list_in, names_board, names_date, names_levels, note_group,
};

/// A shorter flat list is more likely a size or a position than a board.
const SHORTEST_FLAT: usize = 4;

/// Where a value stands.
#[derive(Clone)]
pub(super) struct Site {
    pub(super) scope: Arc<Scope>,
    /// Such as `stages[3].grid`.
    pub(super) path: String,
    /// The last key, with `[]` for each list since. It is the same for all the boards of a pack.
    pub(super) key: String,
    /// What the key of a level calls it. The keys above another board are in its path.
    pub(super) role: Option<Role>,
    /// What the object around it says.
    pub(super) name: Option<String>,
    pub(super) par: Option<usize>,
    pub(super) sides: Sides,
    pub(super) is_nested: bool,
}

#[derive(Default)]
pub(super) struct Search<'a> {
    pub(super) candidates: Vec<Candidate<'a>>,
}

impl Site {
    pub(super) fn root(scope: Arc<Scope>, path: String) -> Self {
        Self {
            scope,
            path,
            key: String::new(),
            role: None,
            name: None,
            par: None,
            sides: Sides::default(),
            is_nested: false,
        }
    }

    /// Whether a list stands by itself, with each of its cells on a line of its own.
    pub(super) fn is_column(&self, list: Value<'_>) -> bool {
        let mut gaps = list.items().skip(1).map(Value::gap).peekable();
        self.key.is_empty()
            && self.path.is_empty()
            && gaps.peek().is_some()
            && gaps.all(Break::is_line_end)
    }

    /// Whether it is the value of a key, and not an item or a whole literal.
    fn has_key(&self) -> bool {
        self.key.ends_with(|c| c != ']')
    }

    /// The last part of its path: its key or its variable.
    pub(super) fn last_key(&self) -> &str {
        self.path.rsplit('.').next().unwrap_or_default()
    }

    /// The path of the object that it stands in.
    pub(super) fn owner(&self) -> &str {
        self.path.rsplit_once('.').map_or("", |(owner, _)| owner)
    }

    fn item(&self, index: usize) -> Self {
        Self {
            key: format!("{}[]", self.key),
            is_nested: true,
            sides: self.sides,
            role: self.role,
            ..Self::root(self.scope.clone(), format!("{}[{index}]", self.path))
        }
    }

    fn member(&self, key: &str) -> Self {
        let dot = if self.path.is_empty() { "" } else { "." };
        Self {
            path: cut_short(format!("{}{dot}{key}", self.path)),
            key: cut_short(key.into()),
            is_nested: false,
            ..self.clone()
        }
    }
}

/// A path is copied for each value under it. Past the limit of a name, its end does not matter.
fn cut_short(mut path: String) -> String {
    let end = path.char_indices().nth(limits::NAME_BYTES + 1);
    path.truncate(end.map_or(path.len(), |(at, _)| at));
    path
}

impl<'a> Search<'a> {
    pub(super) fn visit(&mut self, value: Value<'a>, site: Site, notes: &mut Notes) -> Result<()> {
        if value.is_object() {
            return self.visit_object(value, &site, notes);
        }
        ignored::note_pair(value, notes);
        ignored::note_header(value, notes);
        let dialect = &site.scope.dialect;
        let flat = |value| depth::flat_length(value, dialect);
        let folds = |value| flat(value).is_some_and(|cells| dialect.folds(cells));
        let confidence = match depth(value, site.is_nested, dialect) {
            Depth::More => return self.visit_items(value, &site, notes),
            Depth::Board if value.items().any(|item| flip::holds_id(&item.text())) => {
                return self.visit_items(value, &site, notes);
            }
            Depth::Board
                if value.items().nth(1).is_some()
                    && value.items().all(folds)
                    && !is_square(value, &site) =>
            {
                return self.visit_items(value, &site, notes);
            }
            Depth::Board if !value.is_list() && site.has_key() => Confidence::Likely,
            // Such as `size = (10, 10)`.
            Depth::Board if !site.path.is_empty() && depth::is_pair_of_numbers(value) => {
                Confidence::Unlikely
            }
            Depth::Board => match depth::tally(value, dialect) {
                (all, good) if good > 0 || all > 0 && site.key.is_empty() => Confidence::Certain,
                _ if depth::is_all_unnamed(value, dialect) => Confidence::Certain,
                _ => Confidence::Unlikely,
            },
            Depth::Row if folds(value) => Confidence::Certain,
            Depth::Row
                if flat(value).is_some() && (dialect.has_vectors || site.is_column(value)) =>
            {
                Confidence::Certain
            }
            // Such as `turns = [-1, 0, 1, 0, -1]`.
            Depth::Row
                if flat(value) < Some(9)
                    && value.items().any(|item| item.text() == "-1")
                    && !site.path.is_empty()
                    && dialect.alphabet.cell("-1").is_none() =>
            {
                Confidence::Unlikely
            }
            Depth::Row if flat(value) >= Some(SHORTEST_FLAT) => Confidence::Possible,
            // In `["# ", " #"]` the blanks may be cells too.
            Depth::Row
                if flat(value).is_some() && value.items().all(|row| row.text().contains(' ')) =>
            {
                Confidence::Possible
            }
            _ if value.is_list() || site.has_key() => Confidence::Unlikely,
            // Among the boards of a list, this is one with a slip.
            _ if value.is_text() && dialect.alphabet.likeness(&value.text()) >= SHORTEST_FLAT => {
                Confidence::Unlikely
            }
            _ => {
                ignored::note_argument(value, &site.scope, notes);
                return Ok(());
            }
        };
        self.candidates.push(Candidate {
            value,
            site,
            confidence,
        });
        Ok(())
    }

    fn visit_items(&mut self, list: Value<'a>, site: &Site, notes: &mut Notes) -> Result<()> {
        let alphabet = &site.scope.dialect.alphabet;
        let mut loose = list.items().filter(|item| {
            item.is_word() && !item.is_null() && alphabet.cell(&item.text()).is_some()
        });
        if let Some(first) = loose.next().filter(|_| loose.count() + 1 >= SHORTEST_FLAT) {
            let message = "these cells among boards were ignored; put brackets around a board";
            notes.add(Ambiguity::IgnoredCells, || first.place(), message);
        }
        layout::note_boards(list, &site.scope.dialect, notes);
        // Elsewhere, a board may stand beside its difficulty.
        let is_pack = !site.is_nested && names_levels(site.last_key());
        let mut has_level = false;
        let mut boardless = None;
        for (index, written) in list.children().enumerate() {
            let item = written.unwrapped();
            let first = self.candidates.len();
            let mut own = site.item(index);
            if index == 1 && site.is_nested && is_pair_of_lists(list) {
                own.role = Some(Role::Goal);
            }
            self.visit(item, own, notes)?;
            if self.has_board_from(first) {
                has_level |= item.is_object() || is_pack;
            } else if item.is_object() && may_be_level(item) || is_pack && is_reference(written) {
                boardless.get_or_insert(item);
            }
        }
        if let Some(item) = boardless.filter(|_| has_level) {
            note_no_board(|| item.place(), notes);
        }
        Ok(())
    }

    /// Whether some candidate from this one on may be a board.
    pub(super) fn has_board_from(&self, first: usize) -> bool {
        let mut candidates = self.candidates[first..].iter();
        candidates.any(|candidate| candidate.confidence > Confidence::Unlikely)
    }

    fn visit_object(&mut self, object: Value<'a>, outer: &Site, notes: &mut Notes) -> Result<()> {
        if let Some(lit) = object
            .get("lit")
            .or_else(|| object.get("on"))
            .filter(|_| outer.scope.dialect.has_vectors)
        {
            let remedy = "give a state for each lamp, as in \"board\": [1, 0, 1]";
            return Err(Error::invalid("a matrix has no list of lit lamps", remedy).at(lit.place()));
        }
        // Beside a matrix, `board` is one list among others. In `Game(board=board)` it is a variable.
        let is_variable = |board: Value<'_>| {
            object.is_call()
                && board.is_word()
                && is_own_key(&board.text())
                && object.entries().count() == 1
        };
        let board = object.get("board").filter(|&board| {
            !board.is_object() && !is_variable(board) && !outer.scope.dialect.has_vectors
        });
        let scope = level::scope(object, &outer.scope, notes)?;
        let board = bare_object::board(object, &scope.dialect).or(board);
        let is_level = board.is_some() || level::is_wiring(object);
        let stated_role = level::stated_role(object, &outer.key);
        let site = Site {
            scope,
            name: level::name(object, is_level)?,
            par: level::par(object, is_level, notes)?,
            sides: level::sides(object, outer.sides),
            role: stated_role.or(outer.role),
            ..outer.clone()
        };
        let first = self.candidates.len();
        if is_level {
            let value = if level::is_wiring(object) {
                object
            } else {
                board.unwrap_or(object)
            };
            if value.is_object() || depth(value, false, &site.scope.dialect) < Depth::More {
                ignored::note_settings(object, true, notes);
                ignored::note_lists(object, board.or_else(|| object.get("board")), notes);
                nested::note(object, value, &site.scope, notes);
                let role = Role::of(&site.key)
                    .or_else(|| bare_object::section::role(object, value))
                    .or(stated_role);
                bare_object::note_others(object, value, &site.scope.dialect, notes);
                if let Some(list) = list_in(&site.path) {
                    note_group(list, &site.scope.settings, || object.place(), notes);
                }
                // A level of our own form has no name unless it says so.
                let site = Site {
                    path: String::new(),
                    role,
                    ..site.member("board")
                };
                self.candidates.push(Candidate {
                    value,
                    site,
                    confidence: Confidence::Certain,
                });
                ignored::note_beside(object, &self.candidates[first..], notes);
                return Ok(());
            }
        }
        for (index, (key, value)) in object.entries().enumerate() {
            let Some((sides, key)) = key.map(|key| (level::declared_sides(key, value), key.text()))
            else {
                self.visit(value, site.item(index), notes)?;
                continue;
            };
            let is_label = !value.is_list()
                && (level::is_label(&key) && !(key == "id" && flip::holds_id(&value.text()))
                    || is_date(&value.text()) && names_date(&key));
            if !is_label && !level::is_setting(&key) {
                let mut own = site.member(&key);
                own.sides = sides.unwrap_or(own.sides);
                self.visit(value, own, notes)?;
            }
        }
        let has_board = self.has_board_from(first);
        ignored::note_settings(object, has_board, notes);
        if has_board {
            ignored::note_lamps(object, &self.candidates[first..], notes);
            ignored::note_places(object, &self.candidates[first..], notes);
            ignored::note_beside(object, &self.candidates[first..], notes);
        } else {
            bare_object::skipped::note_boardless(object, notes);
            nested::note_record(object, &site.scope, notes);
        }
        Ok(())
    }
}

/// Four rows of four are one square, not four.
fn is_square(list: Value<'_>, site: &Site) -> bool {
    let dialect = &site.scope.dialect;
    let width = list
        .items()
        .next()
        .and_then(|row| depth::flat_length(row, dialect));
    dialect.fold == Some(Fold::Square) && width == Some(list.items().count())
}

/// A pack's list may also hold something such as `{"version": 1}`.
fn may_be_level(object: Value<'_>) -> bool {
    let is_telling = |(key, value): (Value<'_>, Value<'_>)| {
        value.is_list()
            || level::is_label(&key.text())
            || level::is_setting(&key.text())
            || names_board(&key.text())
    };
    object.keyed().any(is_telling)
}

/// What stands for a level that is made elsewhere: `LEVEL_2`, `allOn(5)`, `*more`.
fn is_reference(item: Value<'_>) -> bool {
    let name = item.text();
    let is_name = (name.trim_start_matches(['.', '*'])).starts_with(char::is_alphabetic)
        && !is_among(&name, "true false undefined null nullptr none nil");
    item.is_word() && is_name || item.is_call()
}

/// A test's `(board, goal)`.
fn is_pair_of_lists(list: Value<'_>) -> bool {
    list.is_tuple() && list.items().count() == 2 && list.items().all(Value::is_list)
}
