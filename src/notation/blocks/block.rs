//! What every notation yields: a board, with its name and its par.

use std::sync::Arc;

use crate::error::Place;
use crate::notation::cells::Cells;
use crate::notation::literal::Tree;
use crate::notation::settings::Scope;
use crate::notation::table::Table;
use crate::notation::text::Location;
use crate::notation::vocabulary::Role;
use crate::puzzle::{Level, Puzzle};

pub(crate) struct Block {
    pub(crate) name: Option<String>,
    /// Where it stands in a literal, which serves if it has no name.
    pub(crate) path: Option<String>,
    /// What its title or its key calls it.
    pub(crate) role: Option<Role>,
    pub(crate) par: Option<usize>,
    /// The key that it stands under, if it is the one board of a level in YAML.
    pub(crate) yaml_key: Option<String>,
    /// In a literal, the dark and the lit one, if they are known and ASCII.
    pub(crate) symbols: Option<[u8; 2]>,
    /// The literal or the bare object whose only board it is.
    pub(crate) tree: Option<Arc<Tree>>,
    pub(crate) content: Content,
    pub(crate) location: Location,
}

pub(crate) enum Content {
    Table(Box<Table>),
    /// From a literal, with the settings beside it.
    Cells(Cells, Arc<Scope>),
    /// A board that came with its wires.
    Level(Level),
    /// A wiring with no board.
    Puzzle(Puzzle),
    /// A graph or a matrix with no board, so that every lamp is lit.
    AllLit(Puzzle),
}

impl Block {
    /// The last key of its path, unless it is an item of a list.
    pub(crate) fn key(&self) -> Option<&str> {
        let path = self.path.as_deref().filter(|path| !path.ends_with(']'))?;
        path.rsplit('.').next()
    }

    /// One with no name or par of its own.
    pub(crate) fn new(content: Content, place: Place) -> Self {
        Self {
            name: None,
            path: None,
            role: None,
            par: None,
            yaml_key: None,
            symbols: None,
            tree: None,
            content,
            location: Location::At(place),
        }
    }
}

impl Content {
    pub(crate) fn into_cells(self) -> Option<Cells> {
        match self {
            Self::Table(table) => Some(table.cells),
            Self::Cells(cells, _) => Some(cells),
            Self::Level(_) | Self::Puzzle(_) | Self::AllLit(_) => None,
        }
    }

    pub(crate) fn table(&self) -> Option<&Table> {
        match self {
            Self::Table(table) => Some(table),
            _ => None,
        }
    }

    pub(crate) fn cells(&self) -> Option<&Cells> {
        match self {
            Self::Table(table) => Some(&table.cells),
            Self::Cells(cells, _) => Some(cells),
            Self::Level(_) | Self::Puzzle(_) | Self::AllLit(_) => None,
        }
    }
}
