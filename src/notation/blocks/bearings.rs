//! What the reading of a level depends on, of all that the levels above it have said. The fast path
//! keeps this for each kind of level, so that the general reader can go on after any of them.

use super::doubts::series::Previous;
use super::yaml::record::Record;
use super::{Blocks, Mode};
use crate::notation::cells::Alphabet;
use crate::notation::literal::bare_object::Columns;
use crate::notation::settings::Scope;

pub(crate) struct Bearings {
    scope: Scope,
    /// Those of YAML that are open, whose ends may take settings back.
    records: Vec<Record>,
    columns: Option<Columns>,
    is_scope_taken: bool,
    is_in_quotes: bool,
    // The rest follows from the text of the last level.
    last: Option<Previous>,
    is_script: bool,
    variable: Option<String>,
    was_bare: bool,
}

impl Bearings {
    pub(crate) fn alphabet(&self) -> &Alphabet {
        &self.scope.dialect.alphabet
    }
}

impl Blocks {
    /// Those after a grid that ends a level in YAML, or that leaves it
    /// [between levels](Self::is_between_levels).
    pub(crate) fn bearings(&self) -> Bearings {
        // Each field is named, so that none is forgotten.
        let Self {
            scope,
            mode,
            queue: _,
            last,
            variable,
            records,
            columns,
            is_scope_taken,
            is_in_quotes,
            was_bare,
            is_pack: _,
            has_serials: _,
            has_skipped_comment: _,
            has_skipped_section: _,
            outer_section: _,
        } = self;
        Bearings {
            scope: scope.clone(),
            records: records.open().into(),
            columns: columns.clone(),
            is_scope_taken: *is_scope_taken,
            is_in_quotes: *is_in_quotes,
            last: last.clone(),
            is_script: matches!(mode, Mode::Script),
            variable: variable.clone(),
            was_bare: *was_bare,
        }
    }

    /// Whether these would be its bearings, if their level is written like its last.
    pub(crate) fn has(&self, bearings: &Bearings) -> bool {
        self.is_scope_taken == bearings.is_scope_taken
            && self.is_in_quotes == bearings.is_in_quotes
            && self.columns == bearings.columns
            && self.scope.declares_as(&bearings.scope)
            && self.records.are_like(&bearings.records)
    }

    /// The one that holds the last literal with a board.
    pub(crate) fn variable(&self) -> Option<&str> {
        self.variable.as_deref()
    }

    /// For a level that differs from its bearings in that alone.
    pub(crate) fn rename_variable(&mut self, variable: &str) {
        self.variable = Some(variable.into());
    }

    /// Goes on as if it had read a level with these bearings last.
    pub(crate) fn take_bearings(&mut self, bearings: &Bearings) {
        self.scope.clone_from(&bearings.scope);
        self.records.reopen(&bearings.records);
        self.columns.clone_from(&bearings.columns);
        self.is_scope_taken = bearings.is_scope_taken;
        self.is_in_quotes = bearings.is_in_quotes;
        self.last.clone_from(&bearings.last);
        self.mode = if bearings.is_script {
            Mode::Script
        } else {
            Mode::Grids
        };
        self.variable.clone_from(&bearings.variable);
        self.was_bare = bearings.was_bare;
    }
}
