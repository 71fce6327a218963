//! Choosing the boards among the lists of a literal.
//!
//! Those of the highest confidence are boards. So is all that stands under the same key elsewhere
//! in the pack, so that no damaged one is lost. But a key under which nothing is a board, such as
//! `"solution": [[0, 2], [3, 1]]`, is one of the pack's own.

use std::collections::{BTreeMap, HashSet};

use super::search::Site;
use super::tree::Value;
use super::{level, rows};
use crate::error::{Result, check_name};
use crate::notation::blocks::{Block, Content};
use crate::notation::flip;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::vocabulary::Role;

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
pub(super) fn choose(candidates: &[Candidate<'_>], notes: &mut Notes) -> Result<Vec<Block>> {
    let keys = board_keys(candidates);
    let (boards, others): (Vec<_>, Vec<_>) = (candidates.iter())
        .filter(|candidate| !candidate.value.is_null())
        .partition(|candidate| keys.contains(&*candidate.site.key));
    let owners: HashSet<&str> = boards.iter().map(|board| board.site.owner()).collect();
    let may_be_board = |other: &&Candidate<'_>| match (other.confidence, other.role()) {
        (Confidence::Unlikely, _) | (_, Some(Role::Answer)) => false,
        // Tags and colours such as `#100` pass for rows.
        (Confidence::Certain, _) => other
            .value
            .items()
            .all(|row| row.is_list() || row.text().starts_with(|c: char| c.is_ascii_digit())),
        // A flat list beside a board is more likely its answer than another board.
        (Confidence::Possible, None) if owners.contains(other.site.owner()) => false,
        _ => other.is_sizeable(),
    };
    if let Some(other) = others.into_iter().find(may_be_board) {
        let message =
            "this was ignored; for a board, write a list of rows in the symbols of the others";
        notes.add(Ambiguity::IgnoredCells, || other.value.place(), message);
    }
    let block = |board: &Candidate<'_>| {
        board
            .block(notes)
            .map_err(|error| error.at(board.value.place()))
    };
    boards.into_iter().map(block).collect()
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
    let width = |candidate: &&Candidate<'_>| {
        let block = candidate.block(&mut Notes::default()).ok()?;
        Some(block.content.cells().map_or(0, |cells| cells.size.cols))
    };
    let plain = by_key
        .values()
        .flatten()
        .filter(|candidate| candidate.role().is_none());
    let widths: HashSet<usize> = plain.filter_map(width).collect();
    let has_boards = |under: &[&Candidate<'_>]| match under[0].role() {
        _ if widths.is_empty()
            || under[0].site.key == "board"
            || under[0].site.key.ends_with(']') =>
        {
            true
        }
        Some(Role::Answer | Role::Layout) => under
            .iter()
            .all(|one| width(one).is_some_and(|own| widths.contains(&own))),
        _ => under.iter().any(|one| width(one).is_some()),
    };
    by_key.retain(|_, under| has_boards(under));
    by_key.into_keys().collect()
}

impl Candidate<'_> {
    fn role(&self) -> Option<Role> {
        // A program has many lists of pairs.
        let is_pair = |item: Value<'_>| item.is_tuple() && item.items().count() == 2;
        let is_pairs = self.value.is_list() && self.value.items().all(is_pair);
        let role = self.site.path.rsplit('.').find_map(Role::of);
        role.or(self.site.role).or(is_pairs.then_some(Role::Layout))
    }

    /// Whether it has the cells for a board of 3×3 or more, which a date or a colour has not.
    fn is_sizeable(&self) -> bool {
        let text = self.value.text();
        let alphabet = &self.site.scope.dialect.alphabet;
        let cells = text.split('/').filter_map(|row| alphabet.cells_in(row));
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
        check_name(&site.path)?;
        Ok(Block {
            name: site.name.clone(),
            path: Some(site.path.clone()).filter(|path| !path.is_empty()),
            role: self.role(),
            par: site.par,
            content,
            location: value.location(),
        })
    }
}
