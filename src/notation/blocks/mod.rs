//! A text as a series of blocks, each a heading and a board. This is where the notation of each
//! line is decided.
//!
//! ```text
//! 2              a count of the boards
//! rule: king     a heading: a setting,
//! Level 1                   and a title
//! 110            a board, which its container reads
//! 001
//! ```

mod bare_object;
mod bearings;
mod block;
mod code;
pub(super) mod comment;
pub(super) mod contest;
mod detect;
mod doubts;
mod ending;
pub(super) mod heading;
pub(super) mod leftover;
mod one_liner;
mod reflow;
mod rows;
pub(super) mod title;
pub(super) mod yaml;

pub(super) use self::bearings::Bearings;
pub(super) use self::block::{Block, Content};
pub(super) use self::contest::count::BoardCount;
pub(super) use self::doubts::aim::is_lighting;
pub(super) use self::doubts::hints::{note_beside_board, note_no_board, note_reference};
pub(super) use self::doubts::lamps::{may_be_lamps, note_short_row};
pub(super) use self::doubts::listing::{is_called_graph, note_unmatched};
pub(super) use self::doubts::series::is_thin;
pub(super) use self::doubts::size::note_other_size;
pub(super) use self::heading::placement::note_late;

use std::collections::VecDeque;

use self::contest::sample;
use self::doubts::series::Previous;
use self::doubts::{aim, hints, lamps, sentence};
use self::heading::{Heading, keywords, long_setting, placement, section};
use self::leftover::Rest;
use self::yaml::entry;
use self::yaml::record::Records;
use super::literal::bare_object::Columns;
use super::notes::{Ambiguity, Notes};
use super::settings::Scope;
use super::text::{Line, Source};
use super::vocabulary::{Role, names_level};
use super::wiring::{self, WiringReader};
use super::{Notation, flip, literal};
use crate::error::Result;
use crate::puzzle::Size;
use crate::remedy::Setting;

enum Mode {
    /// No board has shown the notation yet.
    Open,
    Grids,
    /// Grids in a program, whose other lines mean nothing.
    Script,
    GameIds,
    Wiring(Box<WiringReader>),
}

pub(super) struct Blocks {
    pub(super) scope: Scope,
    mode: Mode,
    /// The further boards of a literal.
    queue: VecDeque<Block>,
    last: Option<Previous>,
    /// The one that holds the last literal with a board.
    variable: Option<String>,
    records: Records,
    /// Those of the table of levels that is open.
    columns: Option<Columns>,
    /// The header of the last section of TOML that gave settings to others.
    outer_section: Option<String>,
    /// Whether rows or a wiring have followed the last setting. It is then none of a JSON level's.
    is_scope_taken: bool,
    /// Whether triple quotes are open.
    is_in_quotes: bool,
    /// Whether no setting and no par stood above the last board.
    was_bare: bool,
    /// Whether a board has been called `Level 1`, or a later one anything. Until then, a title may
    /// be a part of a message.
    is_pack: bool,
    /// Whether a title has been a number such as `1)`.
    has_serials: bool,
    pub(super) has_skipped_comment: bool,
    pub(super) has_skipped_section: bool,
}

impl Blocks {
    pub(super) fn new(scope: Scope) -> Self {
        Self {
            scope,
            mode: Mode::Open,
            queue: VecDeque::new(),
            last: None,
            variable: None,
            records: Records::default(),
            columns: None,
            outer_section: None,
            is_scope_taken: false,
            is_in_quotes: false,
            was_bare: false,
            is_pack: false,
            has_serials: false,
            has_skipped_comment: false,
            has_skipped_section: false,
        }
    }

    pub(super) fn has_more_in_literal(&self) -> bool {
        !self.queue.is_empty()
    }

    /// Whether the titles of the next board need no search for [sentences](sentence), if they are
    /// written like those of this one.
    pub(super) fn is_past_message(&self, block: &Block) -> bool {
        self.is_pack || block.name.is_none()
    }

    /// See [`Previous::only_lit`].
    pub(super) fn only_lit(&self) -> Option<char> {
        self.last.as_ref()?.only_lit
    }

    pub(super) fn next(&mut self, source: &mut Source<'_>) -> Result<Option<Block>> {
        if let Mode::Wiring(wiring) = &mut self.mode {
            match wiring.next(source, &self.scope.dialect)? {
                None => self.mode = Mode::Open,
                block => return Ok(block),
            }
        }
        let mut heading = Heading::default();
        let block = self.next_under(&mut heading, source);
        let Some(mut block) = block.map_err(|error| heading.cause_of(error))? else {
            return Ok(None);
        };
        block.role = (block.role).or_else(|| Role::of_declared(block.name.as_deref()?));
        let is_first = self.last.is_none();
        self.was_bare = !heading.declared.has_values();
        section::enter(&block, &heading, &mut self.scope, &mut source.notes);
        self.last = Previous::compared(
            &block,
            heading.titles(),
            self.last.take(),
            &self.scope,
            &mut source.notes,
        );
        if let Some(cells) = block.content.cells().filter(|_| !self.is_pack) {
            let is_program = matches!(self.mode, Mode::Script);
            aim::note(heading.titles(), cells, &self.scope, &mut source.notes);
            sentence::note(heading.titles(), is_program, &self.scope, &mut source.notes);
        }
        self.is_pack |= (block.name.as_deref()).is_some_and(|name| !is_first || names_level(name));
        Ok(Some(block))
    }

    fn next_under(
        &mut self,
        heading: &mut Heading,
        source: &mut Source<'_>,
    ) -> Result<Option<Block>> {
        while self.queue.is_empty() {
            let Some(line) = source.next()? else {
                let size = self.last.as_ref().map(|last| last.size);
                hints::note_last(heading.titles(), &self.scope, size, &mut source.notes);
                self.note_beside_table(heading, size, &mut source.notes);
                let rest = match self.mode {
                    Mode::Script => Rest::Script(self.variable.as_deref()),
                    _ if size.is_some() && !self.is_pack => Rest::Message,
                    _ => Rest::Pack,
                };
                leftover::check(heading, rest, &self.scope.dialect, source)?;
                return Ok(None);
            };
            if line.is_blank() {
                heading.add_blank(line);
                continue;
            }
            if self.read_row(&line, heading, source)? {
                match self.queue.pop_front() {
                    Some(block) => return Ok(Some(self.labelled(block, heading, source))),
                    None => continue,
                }
            }
            if entry::skip_old_item(&line, source) {
                self.has_skipped_comment = true;
                continue;
            }
            let line = entry::joined_item(line, source)?;
            let line = reflow::reflow(line, &self.scope.dialect.alphabet, source)?;
            self.is_in_quotes ^= comment::has_odd_triple_quotes(&line);
            if entry::starts_record(&line) {
                (heading.declared).settle_above_record(&mut self.scope, &mut source.notes)?;
            }
            if self.records.take(&line, heading, &mut self.scope, source)? {
                continue;
            }
            let is_held = self.records.holds(&line);
            if let Some(mut block) = self.read(line, heading, source)? {
                self.records.see_board(is_held);
                block.yaml_key = (self.records.take_key(source)).filter(|_| self.queue.is_empty());
                (self.records).note_part(|| block.location.place(), &mut source.notes);
                return Ok(Some(self.labelled(block, heading, source)));
            }
        }
        Ok(self.queue.pop_front())
    }

    fn labelled(&self, mut block: Block, heading: &mut Heading, source: &mut Source<'_>) -> Block {
        heading.label(&mut block, &self.scope, &mut source.notes);
        let size = block.content.cells().map(|cells| cells.size);
        self.note_beside_table(heading, size, &mut source.notes);
        block
    }

    /// For the lines beside a program's last board, which has this size.
    fn note_beside_table(&self, heading: &Heading, size: Option<Size>, notes: &mut Notes) {
        if let (Mode::Script, Some(variable), Some(size)) = (&self.mode, &self.variable, size)
            && let Some(row) = lamps::among(heading.titles(), variable, size, &self.scope.dialect)
        {
            note_short_row(|| row.line.start(), notes);
        }
    }

    /// Adds a line to the heading, or reads the board that it starts.
    fn read(
        &mut self,
        line: Line,
        heading: &mut Heading,
        source: &mut Source<'_>,
    ) -> Result<Option<Block>> {
        if keywords::has_keyword(&line) && !opens_literal(&line) {
            self.is_scope_taken &= keywords::setting(&line).is_none();
            let line = long_setting::joined(line, false, &self.scope.dialect.alphabet, source);
            heading
                .declared
                .add(line, &mut self.scope, &mut source.notes)?;
            return Ok(None);
        }
        heading.declared.check_continuation(
            &line,
            &self.scope.dialect.alphabet,
            &mut source.notes,
        )?;
        if self.skip_aside(&line, heading, source)? {
            return Ok(None);
        }
        if self.is_code(&line) {
            (heading.declared).settle(&mut self.scope, &mut source.notes)?;
            self.note_title(&line, heading, source);
            let title = code::title(line);
            return heading.add_words(title).map(|()| None);
        }
        let (notation, line) = self.notation(line, heading, source)?;
        if let Notation::Wiring | Notation::Edges = notation {
            source.put_back(line);
            return self.open_wiring(heading, source);
        }
        heading
            .declared
            .settle(&mut self.scope, &mut source.notes)?;
        if notation == Notation::Grid && self.read_header(&line, heading, source)? {
            return Ok(self.queue.pop_front());
        }
        // A link may stand in brackets.
        let is_link = notation == Notation::Flip
            && flip::holds_id(&line.text)
            && !line.text.contains(['"', '\''])
            && line.text.contains("//");
        if !is_link && self.read_literal(&line, heading, source)? {
            return Ok(self.queue.pop_front());
        }
        if notation == Notation::Flip {
            let is_after_id =
                matches!(self.mode, Mode::GameIds) && heading.is_empty() && !self.is_pack;
            if is_after_id && title::message::skip(&line, &self.scope.dialect, source)? {
                return Ok(None);
            }
            self.mode = Mode::GameIds;
            if heading.declared.is_for_grids() {
                self.scope.note_wired(|| line.start(), &mut source.notes);
            }
            return flip::read(&line, heading, &self.scope);
        }
        self.read_rows(line, heading, source)
    }

    fn is_code(&self, line: &Line) -> bool {
        matches!(self.mode, Mode::Script)
            && self.last.is_some()
            && code::only_computes(line, self.variable.as_deref(), &self.scope.dialect)
    }

    /// Passes the comment, or the part of a sample, that this line starts, and says whether it
    /// starts one.
    fn skip_aside(
        &mut self,
        line: &Line,
        heading: &mut Heading,
        source: &mut Source<'_>,
    ) -> Result<bool> {
        let dialect = &self.scope.dialect;
        let alphabet = &dialect.alphabet;
        if matches!(self.mode, Mode::Script) && comment::is_result(line, alphabet, source)
            || comment::skip(line, heading, dialect, source)?
        {
            self.has_skipped_comment = true;
            return Ok(true);
        }
        if title::banner::skip(line, !heading.titles().is_empty(), dialect, source)? {
            return Ok(true);
        }
        if let Some(last) = &self.last
            && heading.is_empty()
            && sample::skip_answers(line, last.size, dialect, source)?
        {
            heading.has_answers = true;
            return Ok(true);
        }
        Ok(sample::is_one_case(line, heading.titles(), dialect, source))
    }

    fn open_wiring(
        &mut self,
        heading: &mut Heading,
        source: &mut Source<'_>,
    ) -> Result<Option<Block>> {
        let lines = heading.for_wiring(&mut source.notes)?;
        let outer = std::mem::take(&mut heading.declared.settled);
        let sets_goal = |line| keywords::sets_uniform_goal(line, &self.scope.dialect);
        let has_goal_on_top = lines.iter().chain(&outer).any(sets_goal);
        let mut wiring = WiringReader::open(lines, outer, source, &mut self.scope)?;
        if has_goal_on_top {
            self.scope.lapse(Setting::Goal);
        }
        let block = wiring.next(source, &self.scope.dialect)?;
        self.mode = Mode::Wiring(wiring.into());
        self.is_scope_taken = true;
        Ok(block)
    }

    /// Queues the boards of the literal that this line starts, and says whether it starts one.
    fn read_literal(
        &mut self,
        line: &Line,
        heading: &Heading,
        source: &mut Source<'_>,
    ) -> Result<bool> {
        let Some(start) = literal::start(line, &self.scope.dialect.alphabet) else {
            return Ok(false);
        };
        let own = (self.is_scope_taken && wiring::is_json(line))
            .then(|| self.scope.without_text())
            .transpose()?;
        let scope = own.as_ref().unwrap_or(&self.scope);
        let Some(blocks) = literal::read(line, start, heading.declared.is_named(), scope, source)?
        else {
            return Ok(false);
        };
        // A statement without a board makes no program of a pack.
        let is_aside = blocks.is_empty() && self.is_pack && matches!(self.mode, Mode::Grids);
        self.mode = if start.is_statement && !is_aside {
            Mode::Script
        } else {
            Mode::Grids
        };
        if self.is_in_quotes
            && start.is_statement
            && !blocks.is_empty()
            && !comment::has_odd_triple_quotes(line)
        {
            let message = "this board between triple quotes was read; remove it if it is a comment";
            source
                .notes
                .add(Ambiguity::Comment, || line.start(), message);
        }
        if !blocks.is_empty() {
            self.variable = start.variable(line);
        }
        self.queue = blocks.into();
        Ok(true)
    }

    /// Checks the settings after a board, before it is answered without them.
    pub(super) fn check_after_board(&self, is_first: bool, source: &mut Source<'_>) -> Result<()> {
        let is_over = !matches!(self.mode, Mode::Wiring(_)) && self.queue.is_empty();
        // In a table of levels, the name in a row may start as a setting does.
        if is_over && self.columns.is_none() && !self.scope.settings.is_interactive {
            let is_closed = self.last.as_ref().is_some_and(|last| last.has_separator);
            placement::check_after_board(self.was_bare, is_closed, source)?;
            if is_first && !self.is_pack && matches!(self.mode, Mode::Grids) {
                placement::check_last_words(&self.scope, source)?;
            }
        }
        Ok(())
    }

    /// Whether the next board is sure to have the settings of the last, if no line says otherwise.
    pub(super) fn is_between_levels(&self, source: &Source<'_>) -> bool {
        self.queue.is_empty() && !self.records.is_open(source)
    }
}

/// A list of boards may be called anything, `states` too.
fn opens_literal(line: &Line) -> bool {
    line.after_keyword("name").is_none() && line.trimmed().ends_with(['[', '{'])
}
