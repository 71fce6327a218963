//! Choosing the boards among the lists of a literal.
//!
//! Those of the highest confidence are boards. So is all that stands under the same key elsewhere
//! in the pack, so that no damaged one is lost. But a key under which nothing is a board, such as
//! `"solution": [[0, 2], [3, 1]]`, is one of the pack's own.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::doubts::left_out::{Chosen, note_beside_matrix, note_beside_row, note_beside_table};
use super::search::Site;
use super::tree::{Tree, Value};
use super::{rows, wired};
use crate::error::{Result, check_name};
use crate::notation::blocks::{Block, Content, note_other_size};
use crate::notation::flip;
use crate::notation::notes::Notes;
use crate::notation::vocabulary::{Role, names_aside};
use crate::remedy::Setting;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Confidence {
    Unlikely,
    /// A flat list of cells.
    Possible,
    /// A string of rows under some key. It may also be a date, such as `01/01`.
    Likely,
    Certain,
}

pub(super) struct Candidate<'a> {
    pub(super) value: Value<'a>,
    pub(super) site: Site,
    pub(super) confidence: Confidence,
}

/// The boards in document order, with a note if what was left out may be one too.
pub(super) fn choose(
    candidates: &[Candidate<'_>],
    tree: &Arc<Tree>,
    notes: &mut Notes,
) -> Result<Vec<Block>> {
    let keys = board_keys(candidates);
    let (boards, others): (Vec<_>, Vec<_>) = (candidates.iter())
        .filter(|candidate| !candidate.value.is_null())
        .partition(|candidate| keys.contains(&*candidate.site.key));
    let block = |board: &&Candidate<'_>| {
        board
            .block(notes)
            .map_err(|error| error.at(board.value.place()))
    };
    let mut blocks: Vec<Block> = boards.iter().map(block).collect::<Result<_>>()?;
    if let [only] = &mut blocks[..] {
        only.tree = Some(tree.clone());
    }
    if let Some(first) = boards.first()
        && blocks.iter().all(|block| block.content.cells().is_none())
    {
        first.site.scope.note_wired(|| first.value.place(), notes);
    }
    if !others.is_empty() {
        Chosen::of(&boards, &blocks).note_left_out(others.iter().copied(), notes);
        if let [board] = boards[..] {
            note_beside_matrix(board, &others, notes);
            note_beside_row(board, &others, notes);
            if let Some(cells) = blocks[0].content.cells() {
                note_beside_table(board, cells.size, &others, notes);
            }
        }
    }
    Ok(blocks)
}

/// The keys under which boards stand.
fn board_keys<'a>(candidates: &'a [Candidate<'_>]) -> HashSet<&'a str> {
    let best = candidates
        .iter()
        .map(|candidate| candidate.confidence)
        .max();
    let mut by_key: BTreeMap<&str, Vec<&Candidate<'_>>> = BTreeMap::new();
    for candidate in candidates
        .iter()
        .filter(|candidate| Some(candidate.confidence) == best)
    {
        by_key
            .entry(&candidate.site.key)
            .or_default()
            .push(candidate);
    }
    if by_key.len() == 1 {
        return by_key.into_keys().collect();
    }
    let keys: Vec<Key<'_>> = by_key
        .into_iter()
        .map(|(name, under)| Key::of(name, &under))
        .collect();
    let plain = keys.iter().filter(|key| key.role.is_none());
    let widths: HashSet<usize> = plain
        .flat_map(|key| key.widths.iter().flatten().copied())
        .collect();
    let chosen = keys
        .iter()
        .filter(|key| widths.is_empty() || key.has_boards(&widths));
    chosen.map(|key| key.name).collect()
}

/// A key, and what stands under it throughout a pack.
struct Key<'a> {
    name: &'a str,
    role: Option<Role>,
    /// That of each value, if it is a board.
    widths: Vec<Option<usize>>,
}

impl<'a> Key<'a> {
    fn of(name: &'a str, under: &[&Candidate<'_>]) -> Self {
        let width = |candidate: &&Candidate<'_>| {
            let block = candidate.block(&mut Notes::default()).ok()?;
            Some(block.content.cells().map_or(0, |cells| cells.size.cols))
        };
        Self {
            name,
            role: under[0].role(),
            widths: under.iter().map(width).collect(),
        }
    }

    /// Presses and tables must be as wide as the boards under keys that have no role.
    fn has_boards(&self, usual: &HashSet<usize>) -> bool {
        let mut widths = self.widths.iter();
        match self.role {
            _ if self.name == "board" || self.name.ends_with(']') => true,
            Some(Role::Answer | Role::Other) => {
                widths.all(|width| width.is_some_and(|width| usual.contains(&width)))
            }
            _ => widths.any(Option::is_some),
        }
    }
}

impl Candidate<'_> {
    /// Whether a setting is given for it. A wiring has its own among its keys.
    pub(super) fn has(&self, setting: Setting) -> bool {
        self.site.scope.settings.has(setting) || self.value.get(setting.key()).is_some()
    }

    pub(super) fn role(&self) -> Option<Role> {
        // A program has many lists of pairs.
        let is_pair = |item: Value<'_>| item.is_tuple() && item.items().count() == 2;
        let is_pairs = self.value.is_list() && self.value.items().all(is_pair);
        let role = self.site.path.rsplit('.').find_map(Role::of);
        let is_aside = is_pairs || self.site.path.rsplit('.').any(names_aside);
        role.or(self.site.role).or(is_aside.then_some(Role::Other))
    }

    pub(super) fn block(&self, notes: &mut Notes) -> Result<Block> {
        let Self { value, site, .. } = self;
        let text = value.text();
        let mut symbols = None;
        let content = if value.is_object() {
            wired::read(*value, &site.scope, notes)?
        } else if flip::holds_id(&text) {
            Content::Level(flip::parse(&text, &site.scope, &|_| value.place())?)
        } else {
            let dialect = &site.scope.dialect;
            let (mut cells, spelling) = rows::read(*value, site.is_nested, dialect, notes)?;
            symbols = spelling.ascii(&dialect.alphabet);
            if cells.size.rows == 1 && dialect.fold.is_none() && site.is_column(*value) {
                cells.make_column();
            }
            // A flat list beside a size has a note of its own.
            let has_rows = cells.size.rows > 1 || value.items().any(Value::is_list);
            let is_rectangle = has_rows && !dialect.is_hexagonal && !dialect.has_vectors;
            if is_rectangle && site.sides.contradict(cells.size) {
                note_other_size(cells.size, || value.place(), notes);
            }
            Content::Cells(cells, site.scope.clone())
        };
        check_name(&site.path)?;
        Ok(Block {
            name: site.name.clone(),
            path: Some(site.path.clone()).filter(|path| !path.is_empty()),
            role: self.role(),
            par: site.par,
            yaml_key: None,
            symbols,
            tree: None,
            content,
            location: value.location(),
        })
    }
}
