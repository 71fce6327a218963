//! A line that starts no other notation: the first row of a table, or else a title.

use super::detect::detect;
use super::doubts::hints::{self, note_no_board};
use super::heading::Heading;
use super::one_liner::{Form, OneLiner, STARTS};
use super::title::damaged_row::Rows;
use super::title::{self, Title};
use super::yaml::entry::entry;
use super::{Block, Blocks, Content, Mode, ending};
use crate::error::Result;
use crate::notation::table::{self, Context, End, Found, Table};
use crate::notation::text::{Line, Source};
use crate::notation::vocabulary::{Role, names_level};
use crate::notation::{Notation, literal, wiring};

impl Blocks {
    /// Reads the table that this line starts or holds. If it has none, it is a title.
    pub(super) fn read_rows(
        &mut self,
        line: Line,
        heading: &mut Heading,
        source: &mut Source<'_>,
    ) -> Result<Option<Block>> {
        let dialect = &self.scope.dialect;
        if let Some(value) = OneLiner::of(&line, dialect) {
            let table = table::read_part(&line, value.rows, dialect, &mut source.notes)?;
            if let Some(comment) = value.comment(&line) {
                heading.add_remark(&line.only(comment), &dialect.alphabet, &mut source.notes);
            }
            // Under the same key, smaller rows were taken for a date.
            let has_key =
                |title: &&Title| entry(&title.line).is_some_and(|(key, _)| key == value.key);
            if let Some(title) = heading
                .titles()
                .iter()
                .find(has_key)
                .filter(|_| STARTS.contains(&value.key))
            {
                note_no_board(|| title.line.start(), &mut source.notes);
            }
            let mut block = self.table(table.into(), heading, source)?;
            match value.form {
                Form::Keyed | Form::Vector => {}
                Form::Named => block.name = line.name(value.key)?,
                Form::Statement => self.mode = Mode::Script,
            }
            block.role = Role::of(value.key);
            return Ok(Some(block));
        }
        // As a row, `#1` would have two symbols for lit.
        if dialect.alphabet.is_usual() && title::is_hash_number(line.trimmed()) {
            let start = line.text.find('#').unwrap_or(0);
            let stray = start + 1..start + 2;
            return self
                .title(Title { line, stray }, heading, source)
                .map(|()| None);
        }
        if title::numbered::heads_rows(&line, self.has_serials, dialect, source) {
            self.has_serials = true;
            return (heading.declared.set_name(&line, title::name_in(&line))).map(|()| None);
        }
        source.put_back(line);
        let context = Context::new(
            heading.declared.is_named(),
            self.last.as_ref().map(|last| last.size),
            self.last.as_ref().and_then(|last| last.dark),
            heading.titles().last().and_then(Title::size),
            self.has_serials,
        );
        match table::read(source, dialect, context)? {
            Found::Table(table) => return self.table(table, heading, source).map(Some),
            Found::Words(line, stray) => self.title(Title { line, stray }, heading, source)?,
            Found::Nothing => {}
        }
        Ok(None)
    }

    /// Above a `lit:` line, words that make no name are buttons with some other arrow. Above a game
    /// ID they are no rows.
    fn title(
        &mut self,
        title: Title,
        heading: &mut Heading,
        source: &mut Source<'_>,
    ) -> Result<()> {
        let dialect = &self.scope.dialect;
        let line = title.line.clone();
        self.note_title(&line, heading, source);
        let Err(error) = heading.add_title(title, &dialect.alphabet, source) else {
            return Ok(());
        };
        let is_open = matches!(self.mode, Mode::Open)
            && self.scope.settings.notation.is_none()
            && !dialect.is_interactive;
        match is_open.then(|| source.peek(|source| detect(source, dialect))) {
            Some(Notation::Wiring) => {
                let first = heading.titles().iter().find(|title| !title.is_comment());
                Err(wiring::no_statement(
                    first.map_or(&line, |title| &title.line),
                ))
            }
            Some(Notation::Flip) if line.text.starts_with(char::is_alphabetic) => {
                self.mode = Mode::GameIds;
                Ok(())
            }
            _ => Err(error),
        }
    }

    /// Notes a line that is passed over, if it may have been meant to do more.
    pub(super) fn note_title(&self, line: &Line, heading: &Heading, source: &mut Source<'_>) {
        if matches!(self.mode, Mode::Script) {
            let between = heading.titles().iter().map(Title::text);
            literal::note_change(line, self.variable.as_deref(), between, &mut source.notes);
        }
        if self.records.lacks_board(line, source) {
            note_no_board(|| line.start(), &mut source.notes);
        }
        hints::note_key(
            line,
            self.last.is_some(),
            &self.scope.dialect.alphabet,
            &mut source.notes,
        );
    }

    /// Checks a table against the lines around it.
    fn table(
        &mut self,
        table: Box<Table>,
        heading: &Heading,
        source: &mut Source<'_>,
    ) -> Result<Block> {
        let size = table.cells.size;
        let rows = Rows {
            alphabet: &self.scope.dialect.alphabet,
            spelling: &table.spelling,
            width: table.width,
            indent: table.place.column() - 1,
        };
        let is_serial = |next: Line| title::numbered::serial(next.trimmed()).is_some();
        if let End::Words(stray) = &table.end
            && !(self.has_serials && source.peek_line().is_some_and(is_serial))
        {
            ending::check(stray.clone(), &rows, heading, &self.scope.dialect, source)?;
        }
        if self.last.is_none() {
            title::numbered::check(&table, &self.scope.dialect.alphabet, source)?;
        }
        let is_new_size = self.last.as_ref().is_none_or(|last| last.size != size);
        heading.compare(&rows, is_new_size, source)?;
        if let (Some(line), None) = (&heading.empty_row, &self.last) {
            hints::note_empty_row(line, &table, &mut source.notes);
        }
        self.is_scope_taken = true;
        let is_of_program = |title: &Title| title.is_variable() && !title.fields().any(names_level);
        // Rows take their closing quotes with them.
        let is_assigned = std::mem::take(&mut self.is_in_quotes)
            && heading.titles().last().is_some_and(is_of_program);
        self.mode = if is_assigned {
            Mode::Script
        } else {
            Mode::Grids
        };
        let place = table.place.clone();
        Ok(Block::new(Content::Table(table), place))
    }
}
