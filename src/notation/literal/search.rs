//! Finding the boards in a literal, which may be somebody's whole pack.
//!
//! An object's `board` is its board. Otherwise every list of rows is one. A flat list may be
//! anything, so it counts only if it can be folded, or if the literal has no other boards. And what
//! stands where boards stand in the rest of the pack is read too, so that no damaged one is lost.

use std::collections::HashSet;
use std::sync::Arc;

use super::rows::{self, Depth};
use super::tree::{Break, Value};
use super::{ignored, level};
use crate::error::{Result, check_name};
use crate::notation::blocks::{Block, Content};
use crate::notation::cells::Fold;
use crate::notation::flip;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::Scope;
use crate::notation::vocabulary::Role;

/// A shorter flat list is more likely a size or a position than a board.
const SHORTEST_FLAT: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Confidence {
    Unlikely,
    /// A flat list of cells.
    Possible,
    /// A string of rows under some key. It may also be a date, such as `01/01`.
    Likely,
    Certain,
}

/// Where a value stands.
#[derive(Clone)]
pub(super) struct Site {
    pub(super) scope: Arc<Scope>,
    /// Such as `stages[3].grid`.
    pub(super) path: String,
    /// The last key, with `[]` for each list since. It is the same for all the boards of a pack.
    role: String,
    /// What the object around it says.
    name: Option<String>,
    par: Option<usize>,
    is_nested: bool,
}

struct Candidate<'a> {
    value: Value<'a>,
    site: Site,
    confidence: Confidence,
}

#[derive(Default)]
pub(super) struct Search<'a> {
    candidates: Vec<Candidate<'a>>,
}

impl Site {
    pub(super) fn root(scope: Arc<Scope>, path: String) -> Self {
        Self {
            scope,
            path,
            role: String::new(),
            name: None,
            par: None,
            is_nested: false,
        }
    }

    /// Whether a list stands by itself, with each of its cells on a line of its own.
    fn is_column(&self, list: Value<'_>) -> bool {
        let mut gaps = list.items().skip(1).map(Value::gap).peekable();
        self.role.is_empty()
            && self.path.is_empty()
            && gaps.peek().is_some()
            && gaps.all(|gap| gap == Break::Line)
    }

    /// Whether it is the value of a key, and not an item or a whole literal.
    fn has_key(&self) -> bool {
        self.role.ends_with(|c| c != ']')
    }

    /// The path of the object that it stands in.
    fn owner(&self) -> &str {
        self.path.rsplit_once('.').map_or("", |(owner, _)| owner)
    }

    fn item(&self, index: usize) -> Self {
        Self {
            role: format!("{}[]", self.role),
            is_nested: true,
            ..Self::root(self.scope.clone(), format!("{}[{index}]", self.path))
        }
    }

    fn member(&self, key: &str) -> Self {
        let dot = if self.path.is_empty() { "" } else { "." };
        Self {
            path: format!("{}{dot}{key}", self.path),
            role: key.into(),
            is_nested: false,
            ..self.clone()
        }
    }
}

impl<'a> Search<'a> {
    pub(super) fn visit(&mut self, value: Value<'a>, site: Site, notes: &mut Notes) -> Result<()> {
        if value.is_object() {
            return self.visit_object(value, &site, notes);
        }
        let dialect = &site.scope.dialect;
        let flat = |value| rows::flat_length(value, dialect);
        let folds = |value| flat(value).is_some_and(|cells| dialect.folds(cells));
        let confidence = match rows::depth(value, site.is_nested, dialect) {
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
            Depth::Board if !site.path.is_empty() && rows::is_pair_of_numbers(value) => {
                Confidence::Unlikely
            }
            Depth::Board => match rows::tally(value, dialect) {
                (all, good) if good > 0 || all > 0 && site.role.is_empty() => Confidence::Certain,
                _ => Confidence::Unlikely,
            },
            Depth::Row if folds(value) => Confidence::Certain,
            Depth::Row
                if flat(value).is_some() && (dialect.has_vectors || site.is_column(value)) =>
            {
                Confidence::Certain
            }
            Depth::Row if flat(value) >= Some(SHORTEST_FLAT) => Confidence::Possible,
            _ if value.is_list() || site.has_key() => Confidence::Unlikely,
            _ => return Ok(()),
        };
        self.candidates.push(Candidate {
            value,
            site,
            confidence,
        });
        Ok(())
    }

    fn visit_items(&mut self, list: Value<'a>, site: &Site, notes: &mut Notes) -> Result<()> {
        for (index, item) in list.items().enumerate() {
            self.visit(item, site.item(index), notes)?;
        }
        Ok(())
    }

    fn visit_object(&mut self, object: Value<'a>, outer: &Site, notes: &mut Notes) -> Result<()> {
        // Beside a matrix, `board` is one list among others.
        let board = object
            .get("board")
            .filter(|board| !board.is_object() && !outer.scope.dialect.has_vectors);
        let is_level = board.is_some() || level::is_wiring(object);
        let site = Site {
            scope: level::scope(object, &outer.scope, notes)?,
            name: level::name(object)?,
            par: level::par(object)
                .or_else(|error| if is_level { Err(error) } else { Ok(None) })?,
            ..outer.clone()
        };
        ignored::note_settings(object, notes);
        if is_level {
            let value = if level::is_wiring(object) {
                object
            } else {
                board.unwrap_or(object)
            };
            if value.is_object() || rows::depth(value, false, &site.scope.dialect) < Depth::More {
                ignored::note_lists(object, notes);
                // A level of our own form has no name unless it says so.
                let site = Site {
                    path: String::new(),
                    ..site.member("board")
                };
                self.candidates.push(Candidate {
                    value,
                    site,
                    confidence: Confidence::Certain,
                });
                return Ok(());
            }
        }
        for (index, (key, value)) in object.entries().enumerate() {
            let Some(key) = key.map(Value::text) else {
                self.visit(value, site.item(index), notes)?;
                continue;
            };
            let is_label = !value.is_list()
                && (level::is_label(&key) && !(key == "id" && flip::holds_id(&value.text())));
            if !is_label && !level::is_setting(&key) {
                self.visit(value, site.member(&key), notes)?;
            }
        }
        Ok(())
    }

    pub(super) fn has_boards(&self) -> bool {
        self.candidates
            .iter()
            .any(|candidate| candidate.confidence > Confidence::Unlikely)
    }

    pub(super) fn into_blocks(self, notes: &mut Notes) -> Result<Vec<Block>> {
        let best = self
            .candidates
            .iter()
            .map(|candidate| candidate.confidence)
            .max();
        let is_best = |candidate: &&Candidate<'_>| Some(candidate.confidence) == best;
        let roles: HashSet<&str> = self
            .candidates
            .iter()
            .filter(is_best)
            .map(|candidate| &*candidate.site.role)
            .collect();
        let is_board = |candidate: &&Candidate<'_>| {
            roles.contains(&*candidate.site.role) && !candidate.value.is_null()
        };
        let boards = self.candidates.iter().filter(is_board);
        let owners: HashSet<&str> = boards.clone().map(|board| board.site.owner()).collect();
        // A flat list beside a board is more likely its answer than another board.
        let may_be_board = |other: &&Candidate<'_>| match other.confidence {
            Confidence::Possible => {
                (!owners.contains(other.site.owner()) || Role::of(&other.site.role).is_some())
                    && other.is_sizeable()
            }
            Confidence::Likely => other.is_sizeable(),
            _ => false,
        };
        let mut others = self
            .candidates
            .iter()
            .filter(|other| !is_board(other))
            .filter(may_be_board);
        if let Some(other) = others.find(|other| Role::of(&other.site.role) != Some(Role::Answer)) {
            let message = "these cells were ignored; for a board, write them as a list of rows";
            notes.add(Ambiguity::IgnoredCells, || other.value.place(), message);
        }
        boards
            .map(|candidate| {
                candidate
                    .block(notes)
                    .map_err(|error| error.at(candidate.value.place()))
            })
            .collect()
    }
}

/// Four rows of four are one square, not four.
fn is_square(list: Value<'_>, site: &Site) -> bool {
    let dialect = &site.scope.dialect;
    let width = list
        .items()
        .next()
        .and_then(|row| rows::flat_length(row, dialect));
    dialect.fold == Some(Fold::Square) && width == Some(list.items().count())
}

impl Candidate<'_> {
    /// Whether it has the cells for a board of 3×3 or more, which a date or a colour has not.
    fn is_sizeable(&self) -> bool {
        let text = self.value.text();
        let cells = text
            .split('/')
            .filter_map(|row| self.site.scope.dialect.alphabet.cells_in(row));
        cells.sum::<usize>() + self.value.items().count() >= 9
    }

    fn block(&self, notes: &mut Notes) -> Result<Block> {
        let Self { value, site, .. } = self;
        let text = value.text();
        let content = if value.is_object() {
            level::wiring(*value, &site.scope)?
        } else if flip::holds_id(&text) {
            Content::Level(flip::parse(&text, &site.scope, &|_| value.place())?)
        } else {
            let dialect = &site.scope.dialect;
            let mut cells = rows::read(*value, site.is_nested, dialect, notes)?;
            if cells.size.rows == 1 && dialect.fold.is_none() && site.is_column(*value) {
                cells.make_column();
            }
            Content::Cells(cells, site.scope.clone())
        };
        // A program has many lists of pairs.
        let is_pair = |item: Value<'_>| item.is_tuple() && item.items().count() == 2;
        let is_pairs = value.is_list() && value.items().all(is_pair);
        let role = site
            .path
            .rsplit('.')
            .find_map(Role::of)
            .or(is_pairs.then_some(Role::Layout));
        check_name(&site.path)?;
        Ok(Block {
            name: site.name.clone(),
            path: Some(site.path.clone()).filter(|path| !path.is_empty()),
            role,
            par: site.par,
            content,
            location: value.location(),
        })
    }
}
