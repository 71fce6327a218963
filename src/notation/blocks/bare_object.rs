//! Levels that are [bare objects](crate::notation::literal::bare_object).

use std::sync::Arc;

use super::heading::Heading;
use super::{Blocks, Mode};
use crate::error::Result;
use crate::notation::literal::bare_object::{Columns, Row, section};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::{Line, Source};
use crate::notation::vocabulary::Sides;

impl Blocks {
    /// Says whether this line heads a table of levels, or a section, whose boards it then queues.
    pub(super) fn read_header(
        &mut self,
        line: &Line,
        heading: &mut Heading,
        source: &mut Source<'_>,
    ) -> Result<bool> {
        if self.scope.dialect.has_vectors {
            return Ok(false);
        }
        if let Some(columns) = Columns::of(line, &self.scope, source) {
            self.columns = Some(columns);
            heading.start_table();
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
        let Some(columns) = &self.columns else {
            return Ok(false);
        };
        let row = columns.row(line, heading.has_gap, &self.scope.dialect, source)?;
        let is_taken = matches!(row, Row::Level(_) | Row::Comment);
        match row {
            Row::Level(row) => {
                note_comment(line, &mut source.notes);
                (heading.declared).settle(&mut self.scope, &mut source.notes)?;
                self.queue = Columns::read(row, &self.scope, &mut source.notes)?.into();
                self.mode = Mode::Grids;
            }
            Row::None => self.columns = None,
            Row::Comment | Row::Heading => {}
        }
        Ok(is_taken)
    }

    /// Queues the boards of the section that this line heads, and says whether it heads one.
    fn read_section(
        &mut self,
        line: &Line,
        heading: &mut Heading,
        source: &mut Source<'_>,
    ) -> Result<bool> {
        let dialect = &self.scope.dialect;
        let Some(name) = section::header_beside(&line.text, &dialect.alphabet) else {
            return Ok(false);
        };
        let parse = |source: &mut Source<'_>| {
            let is_typed = |line: &Line| !(dialect.is_interactive && line.is_blank());
            let mut more = || Ok(source.ahead().filter(is_typed));
            section::parse(line, &dialect.alphabet, &mut more)
        };
        let Some((tree, is_closed)) = source.peek(parse)? else {
            return Ok(false);
        };
        let tree = Arc::new(tree);
        let Some(boards) = section::read(&tree, is_closed, &self.scope, &mut source.notes)? else {
            return Ok(false);
        };
        self.queue = boards.into();
        for _ in tree.text().matches('\n') {
            // A size among the settings of a game is compared with the next board.
            let states_size =
                |line: &Line| self.queue.is_empty() && Sides::of(&line.text).are_stated();
            if let Some(line) = source.next()?.filter(states_size) {
                heading.add_remark(&line, &dialect.alphabet, &mut source.notes);
            }
        }
        self.has_skipped_section |= self.queue.is_empty();
        let says_more = section::number(name).is_none() || !line.trimmed().ends_with(']');
        if says_more && !self.queue.is_empty() {
            heading.add_remark(line, &dialect.alphabet, &mut source.notes);
        }
        heading.drop_title();
        self.note_orphan(name, line, &mut source.notes);
        if section::has_heirs(tree.root()) {
            self.outer_section = Some(name.into());
        }
        (self.mode, self.variable) = (Mode::Script, None);
        Ok(true)
    }

    /// For a section that another has parted from the one around it.
    fn note_orphan(&self, name: &str, header: &Line, notes: &mut Notes) {
        if (self.outer_section.as_ref()).is_some_and(|outer| section::within(name, outer).is_some())
        {
            let message = "the settings of the section around this one were not applied; \
                           move it up to that, or give it its own";
            notes.add(Ambiguity::LapsedSetting, || header.start(), message);
        }
    }
}

/// For a row of a table that starts as a comment does. `#2` may be its number, and `#.#` its board.
fn note_comment(row: &Line, notes: &mut Notes) {
    let is_word = |rest: &str| matches!(rest.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..]);
    if row.text.starts_with("//")
        || row.text.strip_prefix(['#', ';']).is_some_and(is_word) && !row.text[1..].contains(';')
    {
        let message = "this row was read as a level; to leave it out, put '# ' before it";
        notes.add(Ambiguity::Comment, || row.start(), message);
    }
}
