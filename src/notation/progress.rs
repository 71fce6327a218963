//! How far a [`Reader`](super::Reader) has come: it makes each block a level, checks the count, and
//! takes the fast paths where it can. None of this depends on the type of the input.

use super::blocks::{Block, Blocks, BoardCount, Content};
use super::fast::{Bulk, Form, Repertoire, Style};
use super::matrix::Matrix;
use super::notes::{Ambiguity, Notes};
use super::settings::{Scope, note_states};
use super::text::Source;
use super::{Notation, Settings, sequel, wiring};
use crate::error::{Error, Place, Result};
use crate::puzzle::{Board, Goal, Level, Puzzle, Size};

/// Boards that a template gives at a time: so few that a stamp soon takes over again, where one can.
const BATCH: u64 = 64;

/// After a change of kind or of holes, so many levels must be alike before a batch is worth trying.
const RUN: u64 = 4;

pub(super) struct Progress {
    pub(super) blocks: Blocks,
    matrix: Option<Matrix>,
    count: Option<BoardCount>,
    boards: u64,
    /// The first level, until the second has shown whether it is its [sequel].
    first: Option<Level>,
    /// That of the last level.
    pub(super) puzzle: Option<Puzzle>,
    repertoire: Repertoire,
    /// That of the last level, if it is bare.
    form: Option<Form>,
    bulk: Bulk,
    words: Vec<u64>,
    bytes: Vec<u8>,
    /// The number of boards from which batches are tried.
    steady_from: u64,
}

impl Progress {
    pub(super) fn open(source: &mut Source<'_>, settings: &Settings) -> Result<Self> {
        let mut blocks = Blocks::new(Scope::new(settings.clone())?);
        let mut count = None;
        let mut matrix = None;
        match settings.notation {
            None | Some(Notation::Grid) => count = BoardCount::take(source, &blocks.scope.dialect)?,
            Some(Notation::Matrix | Notation::Adjacency) => {
                matrix = Some(Matrix::read(&mut blocks, source)?)
            }
            Some(_) => {}
        }
        Ok(Self {
            blocks,
            matrix,
            count,
            boards: 0,
            first: None,
            puzzle: None,
            repertoire: Repertoire::default(),
            form: None,
            bulk: Bulk::default(),
            words: Vec::new(),
            bytes: Vec::new(),
            steady_from: 0,
        })
    }

    /// How many boards the count still allows.
    #[inline]
    fn remaining(&self) -> u64 {
        self.count
            .as_ref()
            .map_or(u64::MAX, |count| count.remaining(self.boards))
    }

    /// Says whether the next level is written like an earlier one, and has been read.
    #[inline(always)]
    pub(super) fn next_from_template(
        &mut self,
        source: &mut Source<'_>,
        level: &mut Option<Level>,
    ) -> bool {
        let is_read = self.remaining() > 0
            && (self.repertoire.read_alike(source, level) || self.read_other_kind(source, level));
        let Some(Level { puzzle, .. }) = level.as_ref().filter(|_| is_read) else {
            return false;
        };
        if !(self.puzzle.as_ref()).is_some_and(|last| last.is_shared_with(puzzle)) {
            self.puzzle = Some(puzzle.clone());
            self.steady_from = self.boards + RUN;
        }
        self.boards += 1;
        true
    }

    fn read_other_kind(&mut self, source: &mut Source<'_>, level: &mut Option<Level>) -> bool {
        *level = self.repertoire.read_other(source);
        if let Some(template) = self.repertoire.last().filter(|_| level.is_some()) {
            self.form = template.form;
            self.steady_from = self.boards + RUN;
        }
        level.is_some()
    }

    /// Whether a batch may be at hand, and its boards would be of this puzzle.
    #[inline]
    pub(super) fn may_read_batch(&self, puzzle: &Puzzle, needs_names: bool) -> bool {
        let template = self.repertoire.last();
        let has_template = template.is_some_and(|last| !(needs_names && last.has_name()));
        self.boards >= self.steady_from
            && (self.form.is_some() || has_template)
            && self.puzzle.as_ref() == Some(puzzle)
    }

    /// Some boards that are written like the last, each as a word.
    pub(super) fn read_words(&mut self, source: &mut Source<'_>) -> &mut [u64] {
        let most = self.remaining();
        let mut boards = match self.form {
            Some(form) => self.bulk.read_words(source, form, most),
            None => &mut [],
        };
        if boards.is_empty() {
            self.words.clear();
            let push = |board: &Board| self.words.push(board.bits().word_at(0));
            self.repertoire.read_boards(source, most.min(BATCH), push);
            boards = &mut self.words;
        }
        self.boards += boards.len() as u64;
        boards
    }

    /// Some boards of more states that are written like the last, with a byte for each cell.
    pub(super) fn read_bytes(&mut self, source: &mut Source<'_>) -> &[u8] {
        let most = self.remaining();
        self.bytes.clear();
        let mut boards = (self.form).map_or(0, |form| {
            self.bulk.read_bytes(source, form, most, &mut self.bytes)
        });
        if boards == 0 {
            let push = |board: &Board| self.bytes.extend(board.residues().bytes().values());
            boards = self.repertoire.read_boards(source, most.min(BATCH), push);
        }
        self.boards += boards;
        &self.bytes
    }

    /// The next level, by the general reader. Unless it `needs_board`, a wiring may lack one.
    pub(super) fn next(
        &mut self,
        source: &mut Source<'_>,
        needs_board: bool,
    ) -> Result<Option<Level>> {
        let above = self.repertoire.hand_over(&mut self.blocks);
        self.form = None;
        let start = source.offset();
        let Some(block) = self.next_block(source)? else {
            return Ok(None);
        };
        let may_repeat = self.matrix.is_none()
            && self.blocks.is_past_message(&block)
            && (block.yaml_key.is_some() || self.blocks.is_between_levels(source));
        let style = may_repeat
            .then(|| Style::of(&block, &self.blocks.scope.dialect, &source.notes))
            .flatten();
        let location = self.first.is_some().then(|| block.location.clone());
        let level = self.level(block, needs_board, &mut source.notes)?;
        if let Some((first, location)) = self.first.take().zip(location) {
            sequel::note(&first, &level, || location.place(), &mut source.notes);
        }
        self.first = (self.boards == 0 && sequel::may_have_one(&level)).then(|| level.clone());
        self.check_after_board(source, needs_board)?;
        self.repertoire.count_miss(self.boards);
        if let Some(style) = style {
            if let Some(text) = source
                .unread_and_look_back(start)
                .filter(|_| self.repertoire.is_learning())
            {
                (self.repertoire).learn(text, &level, &style, &self.blocks, above);
            }
            self.form = style.form.filter(|_| self.first.is_none());
        }
        self.boards += 1;
        Ok(Some(level))
    }

    fn next_block(&mut self, source: &mut Source<'_>) -> Result<Option<Block>> {
        let block = match &mut self.matrix {
            Some(matrix) => matrix.next(&mut self.blocks, source)?,
            None => self.blocks.next(source)?,
        };
        match (&self.count, &block) {
            (Some(count), Some(block)) => count.check_further(self.boards, &block.location)?,
            (Some(count), None) => {
                count.check_end(self.boards, self.last_size(), &mut source.notes)?
            }
            (None, None) if self.boards == 0 => return Err(self.no_board().at(source.end())),
            (None, _) => {}
        }
        Ok(block)
    }

    fn level(&mut self, block: Block, needs_board: bool, notes: &mut Notes) -> Result<Level> {
        let mut own = None;
        let is_grid = block.content.cells().is_some();
        let level = match block.content {
            Content::Table(table) => self.blocks.scope.grid(table.cells),
            Content::Cells(cells, scope) => own.insert(scope).grid(cells),
            Content::Level(level) => Ok(level),
            Content::Puzzle(puzzle) if needs_board => {
                Err(wiring::no_board(&puzzle, &self.blocks.scope.dialect))
            }
            Content::Puzzle(puzzle) => Ok(Level::new(puzzle.clone(), puzzle.board([]))),
            Content::AllLit(puzzle) => {
                if needs_board {
                    note_solved(&puzzle, || block.location.place(), notes);
                }
                Ok(Level::new(puzzle.clone(), puzzle.all_on()))
            }
        };
        let Level { puzzle, board, .. } =
            level.map_err(|error| error.at(block.location.place()))?;
        let scope = own.as_deref().unwrap_or(&self.blocks.scope);
        note_states(&puzzle, scope, || block.location.place(), notes);
        if is_grid {
            scope.note_lapsed(|| block.location.place(), notes);
        }
        // Equal puzzles are shared, so that callers can tell them by a pointer.
        let last = self
            .puzzle
            .take()
            .filter(|last| last.is_written_like(&puzzle));
        let puzzle = self.puzzle.insert(last.unwrap_or(puzzle)).clone();
        Ok(Level {
            name: block.name.or(block.path),
            par: block.par,
            puzzle,
            board,
        })
    }

    /// Finds the errors after a board that would change its answer.
    fn check_after_board(&self, source: &mut Source<'_>, needs_board: bool) -> Result<()> {
        let is_first = self.boards == 0 && !self.blocks.has_more_in_literal();
        self.blocks.check_after_board(is_first, source)?;
        let Some(count) = self.count.as_ref().filter(|_| is_first) else {
            return Ok(());
        };
        let size = self.last_size();
        // With no second board, the first may be several that lack their blank lines.
        if source.is_exhausted() {
            return count.check_end(1, size, &mut source.notes);
        }
        let dialect = &self.blocks.scope.dialect;
        match size.and_then(|size| count.shortfall(size.cols, source, dialect)) {
            Some(boards) if needs_board => return count.check_end(boards, size, &mut source.notes),
            Some(_) => count.note_shortfall(&mut source.notes),
            None => {}
        }
        Ok(())
    }

    fn last_size(&self) -> Option<Size> {
        self.puzzle.as_ref()?.size()
    }

    fn no_board(&self) -> Error {
        let remedy = match self.blocks.scope.settings.notation {
            Some(Notation::Wiring) => {
                "write lines such as 'lever -> torch gate', then 'lit: torch'"
            }
            Some(Notation::Flip) => "paste a game ID, such as 2x2:edb7,a",
            Some(Notation::Edges) => "write a pair of nodes on each line",
            _ => "write rows of 1 for lit and 0 for dark, such as 010/111/010",
        };
        if self.blocks.has_skipped_section {
            let remedy = "give it one key, as in board = 010/111/010";
            return Error::invalid("no section has a board", remedy);
        }
        if self.blocks.has_skipped_comment {
            let remedy = format!("take it out of its comment, or {remedy}");
            return Error::invalid("there is no board outside the comments", remedy);
        }
        Error::invalid("there is no board", remedy)
    }
}

/// For a puzzle whose lamps are all lit for want of a board.
fn note_solved(puzzle: &Puzzle, place: impl FnOnce() -> Place, notes: &mut Notes) {
    let is_solved = match puzzle.goal() {
        Goal::Pattern(goal) => *goal == puzzle.all_on(),
        goal => matches!(goal, Goal::On | Goal::Same),
    };
    if is_solved {
        let message = "with no board, every lamp is lit, and that is the goal already; \
                       give a board, or leave out the goal";
        notes.add(Ambiguity::Solved, place, message);
    }
}
