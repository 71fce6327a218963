//! Levels that are [bare objects](crate::notation::literal::bare_object).

use super::heading::Heading;
use super::keywords::has_keyword;
use super::{Blocks, Mode, note_no_board};
use crate::error::Result;
use crate::notation::literal::{Columns, bare_object};
use crate::notation::text::{Line, Source};
use crate::notation::vocabulary::has_word;

impl Blocks {
    /// Says whether this line heads a table of levels, or a section whose boards it then queues.
    pub(super) fn read_header(
        &mut self,
        line: &Line,
        heading: &mut Heading,
        source: &mut Source<'_>,
    ) -> Result<bool> {
        if self.scope.dialect.has_vectors {
            return Ok(false);
        }
        if let Some(columns) = Columns::of(line, &self.scope.dialect, source) {
            self.columns = Some(columns);
            heading.drop_title();
            heading.has_gap = false;
            return Ok(true);
        }
        self.read_section(line, heading, source)
    }

    /// Says whether this line is a part of the table that is open, and queues the boards of a row.
    pub(super) fn read_row(
        &mut self,
        line: &Line,
        heading: &mut Heading,
        source: &mut Source<'_>,
    ) -> Result<bool> {
        let Some(columns) = self.columns.clone().filter(|_| !has_keyword(line)) else {
            return Ok(false);
        };
        if columns.is_comment(line, &self.scope.dialect) {
            // With no fields, it is a title.
            return Ok(line.text.contains(columns.delimiter));
        }
        (heading.declared).settle(&mut self.scope, &mut source.notes)?;
        let Some(row) = columns.row(line, heading.has_gap, &self.scope.dialect, source)? else {
            self.columns = None;
            return Ok(false);
        };
        self.queue = bare_object::read(row, &self.scope, &mut source.notes)?.into();

        self.mode = Mode::Grids;
        Ok(true)
    }

    /// Queues the boards of the section that this line heads, and says whether it has any. If not,
    /// its lines are still to be read.
    fn read_section(
        &mut self,
        line: &Line,
        heading: &mut Heading,
        source: &mut Source<'_>,
    ) -> Result<bool> {
        let dialect = &self.scope.dialect;
        let Some(name) = bare_object::header_beside(&line.text, &dialect.alphabet) else {
            return Ok(false);
        };
        let parse = |source: &mut Source<'_>| {
            let is_typed = |line: &Line| !(dialect.is_interactive && line.is_blank());
            let mut more = || Ok(source.ahead().filter(is_typed));
            bare_object::parse_section(line, &dialect.alphabet, &mut more)
        };
        let Some(tree) = source.peek(parse)? else {
            return Ok(false);
        };
        let further_lines = tree.text().matches('\n').count();
        let has_entries = tree.roots().any(|section| section.is_object());
        self.queue = bare_object::read(tree, &self.scope, &mut source.notes)?.into();
        if self.queue.is_empty() {
            if has_entries && is_level(line, name) {
                note_no_board(|| line.start(), &mut source.notes);
            }
            return Ok(false);
        }
        for _ in 0..further_lines {
            source.next()?;
        }
        if bare_object::number(name).is_none() || !line.trimmed().ends_with(']') {
            heading.add_remark(line, &dialect.alphabet, &mut source.notes);
        }
        heading.drop_title();
        (self.mode, self.variable) = (Mode::Script, None);
        Ok(true)
    }
}

/// Whether a header is that of one level among several: `[[level]]`, `[Level 2]`, `[levels.two]`.
fn is_level(header: &Line, name: &str) -> bool {
    has_word(name, bare_object::NOUNS)
        && (header.text.contains("[[") || name.contains(|c: char| c == '.' || c.is_numeric()))
}
