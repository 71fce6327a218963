//! Levels that are [records](crate::notation::literal::record).

use super::heading::Heading;
use super::{Blocks, Mode, note_no_board};
use crate::error::Result;
use crate::notation::literal::record;
use crate::notation::text::{Line, Source};
use crate::notation::vocabulary::has_word;

impl Blocks {
    /// Queues the boards of the section that this line heads, and says whether it has any. If not,
    /// its lines are still to be read.
    pub(super) fn read_section(
        &mut self,
        line: &Line,
        heading: &mut Heading,
        source: &mut Source<'_>,
    ) -> Result<bool> {
        let dialect = &self.scope.dialect;
        let Some(name) =
            record::header_beside(&line.text, &dialect.alphabet).filter(|_| !dialect.has_vectors)
        else {
            return Ok(false);
        };
        let parse = |source: &mut Source<'_>| {
            let is_typed = |line: &Line| !(dialect.is_interactive && line.is_blank());
            let mut more = || Ok(source.ahead().filter(is_typed));
            record::parse_section(line, &dialect.alphabet, &mut more)
        };
        let Some(tree) = source.peek(parse)? else {
            return Ok(false);
        };
        let further_lines = tree.line_count() - 1;
        let has_entries = tree.roots().any(|section| section.is_object());
        self.queue = record::read(tree, &self.scope, &mut source.notes)?.into();
        if self.queue.is_empty() {
            if has_entries && is_level(line, name) {
                note_no_board(|| line.start(), &mut source.notes);
            }
            return Ok(false);
        }
        for _ in 0..further_lines {
            source.next()?;
        }
        heading.add_remark(line, &dialect.alphabet, &mut source.notes);
        heading.drop_title(|text| text.contains('=') || record::header(text).is_some());
        (self.mode, self.variable) = (Mode::Script, None);
        Ok(true)
    }
}

/// Whether a header is that of one level among several: `[[level]]`, `[Level 2]`, `[levels.two]`.
fn is_level(header: &Line, name: &str) -> bool {
    has_word(
        name,
        "level levels puzzle puzzles stage stages board boards",
    ) && (header.text.contains("[[") || name.contains(|c: char| c == '.' || c.is_numeric()))
}
