//! Boards in a row that may not be meant as they stand. What is left of a title, a divider or a
//! wrapped line is nearly always *thin*: one row, or one column.
//!
//! ```text
//! 1.        a thin board, beside          110       thin boards in turn,
//!           one that is not                         which may be the rows
//! 110                                     100       of one
//! 001
//!                                         001
//! ```
//!
//! A board may also be called the goal or the solution of the one beside it.

use super::{flat, shape};
use crate::error::Place;
use crate::notation::blocks::block::{Block, Content};
use crate::notation::blocks::title::{Title, undecorated};
use crate::notation::cells::{Cell, Cells, Spelling, note_both_lit};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::Scope;
use crate::notation::table::{End, Table};
use crate::notation::text::Location;
use crate::notation::vocabulary::{
    Role, Sides, advises, at_prompt, demands, has_word, heads_attempt, heads_level, is_among,
    is_command, is_heading, names_board, names_end_of_level, names_level, names_start,
    role_within_level,
};
use crate::puzzle::{Level, Size};

/// What is remembered of the last grid.
#[derive(Clone)]
pub(crate) struct Previous {
    pub(crate) size: Size,
    pub(crate) dark: Option<char>,
    /// The symbol of all its lamps, if they are lit and that is no digit.
    pub(crate) only_lit: Option<char>,
    /// The spreadsheet's empty row that ended it.
    empty_row: Option<Place>,
    pub(crate) has_separator: bool,
    location: Location,
    role: Option<Role>,
    caption: Caption,
    key: Option<Key>,
    /// How many boards up to this one are thin, with nothing to say that they are boards.
    scraps: usize,
    /// How many are thin and of one size, each under a heading such as `Enter row 2:`.
    strips: usize,
    is_named: bool,
    /// Whether it is a program's first, and [all dark](is_scratch).
    is_blank_start: bool,
    /// Whether some title of it is a [remark](is_remark), and whether that is its only one.
    has_remark: bool,
    is_under_remark: bool,
    /// Whether words stand directly under it.
    ends_at_words: bool,
    /// Whether it is a [stack](is_stack), and only the lack of a blank line says that it is one board.
    may_be_several: bool,
    /// Whether it is in a literal, under a key, a variable or a call.
    has_path: bool,
}

/// What a grid is called, as far as that says something of the next.
#[derive(Clone, Copy, PartialEq)]
enum Caption {
    /// `Start:` or the like.
    Start,
    /// Just `Board:` or the like, as an only board is.
    Plain,
    /// `S`, as in a contest that makes `T` of it, or `x0`, which ends as `xf`.
    Source,
    /// The first grid has no name, as the one in a message.
    Unnamed,
    Other,
}

impl Caption {
    fn of(block: &Block, is_first: bool) -> Self {
        match heading(block) {
            Some(heading) if names_start(heading) => Self::Start,
            Some(heading) if is_among(heading, "board: grid: puzzle: lights:") => Self::Plain,
            _ if !is_first => Self::Other,
            _ if is_called(block, "S s0 x0") => Self::Source,
            _ if is_called(block, "current initial before") => Self::Start,
            _ if block.name.is_none() => Self::Unnamed,
            _ => Self::Other,
        }
    }
}

/// What a key or a variable calls its grid.
#[derive(Clone, Copy, PartialEq)]
enum Key {
    Board,
    Level,
    /// `level2`, `next_level`.
    Further,
    Other,
}

impl Key {
    fn of(key: &str) -> Self {
        match key {
            _ if names_board(key) => Self::Board,
            _ if is_among(key, "level") => Self::Level,
            _ if names_level(key) || has_word(key, "level") => Self::Further,
            _ => Self::Other,
        }
    }

    /// Beside a `grid` or a `level`, a `mask` is no second level.
    fn yields_to(self, other: Self) -> bool {
        self != other && other == Self::Board || (self, other) == (Self::Other, Self::Level)
    }
}

fn heading(block: &Block) -> Option<&str> {
    block.name.as_deref().filter(|name| is_heading(name))
}

/// That of a grid which is called a part of some level: `Level 1 end`, `level1Hint`.
fn role_as_part(block: &Block, titles: &[Title]) -> Option<Role> {
    let is_end = (titles.last().map(Title::text).or(block.key())).is_some_and(names_end_of_level);
    is_end
        .then_some(Role::Goal)
        .or_else(|| role_within_level(block.key()?))
}

/// `visited = [[0, 0], [0, 0]]`.
fn is_scratch(block: &Block) -> bool {
    let is_dark = |cells: &Cells| cells.iter().all(|cell| cell == Cell::Lamp(0));
    block
        .key()
        .is_some_and(|key| !key.contains(char::is_numeric))
        && block.content.cells().is_some_and(is_dark)
}

fn is_called(block: &Block, letter: &str) -> bool {
    (block.name.as_deref().or(block.key())).is_some_and(|name| is_among(name, letter))
}

impl Previous {
    /// Compares a grid with the one before it. `None` if the block is no grid.
    pub(crate) fn compared(
        block: &Block,
        titles: &[Title],
        before: Option<Self>,
        scope: &Scope,
        notes: &mut Notes,
    ) -> Option<Self> {
        let (size, table, own) = match &block.content {
            Content::Table(table) => (table.cells.size, Some(table), scope),
            Content::Cells(cells, own) => (cells.size, None, &**own),
            Content::Level(Level { puzzle, .. })
            | Content::Puzzle(puzzle)
            | Content::AllLit(puzzle) => {
                let may_be_its_board =
                    |size: Size| is_thin(size) && size.cells() == puzzle.lamp_count();
                if let Some(before) =
                    before.filter(|before| before.scraps > 0 || may_be_its_board(before.size))
                {
                    before.note_scrap(notes);
                }
                return None;
            }
        };
        let dialect = &own.dialect;
        let is_named = block.name.is_some();
        // A line of one symbol may underline a name.
        let is_drawn = table.is_some_and(|table| table.spelling.is_one_sign());
        let is_scrap = is_thin(size) && (!is_named || is_drawn || size.cells() == 1);
        let caption = Caption::of(block, before.is_none() || dialect.has_vectors);
        let implied = before.as_ref().and_then(|before| {
            let is_printed = before.is_printed_after(block, titles);
            (before.role_of_next(block, size, caption)).or(is_printed.then_some(Role::Other))
        });
        let mut this = Self {
            size,
            dark: table.and_then(|table| match table.spelling.seen {
                [None, Some('1')] => Some('0'),
                [dark, _] => dark,
            }),
            only_lit: table.and_then(|table| table.spelling.only_lit()),
            empty_row: table.and_then(|table| match &table.end {
                End::EmptyRow(place) => Some(place.clone()),
                _ => None,
            }),
            has_separator: table.is_some_and(|table| matches!(table.end, End::Separator)),
            location: block.location.clone(),
            role: (block.role.or(implied)).or_else(|| role_as_part(block, titles)),
            caption,
            key: block.key().map(Key::of),
            scraps: usize::from(is_scrap),
            strips: usize::from(is_thin(size) && titles.last().is_some_and(may_head_row)),
            is_named,
            is_blank_start: before.is_none()
                && block.location.is_in_statement()
                && is_scratch(block),
            is_under_remark: matches!(titles, [only] if is_remark(only)),
            has_remark: titles.iter().any(is_remark),
            ends_at_words: table.is_some_and(|table| matches!(table.end, End::Words(_))),
            may_be_several: is_stack(size)
                && block.content.table().is_some_and(Table::is_bare)
                && dialect.fold.is_none()
                && (titles.last()).map_or(!is_named, |title| !Sides::of(title.text()).are_stated()),
            has_path: block.path.is_some() || block.location.is_in_statement(),
        };
        if dialect.has_vectors {
            note_beside_matrix(block, size, before.as_ref(), notes);
            return Some(this);
        }
        if before.is_none() {
            flat::note(block, titles, dialect, notes);
            shape::note(block, notes);
        } else {
            flat::note(block, &[], dialect, notes);
        }
        shape::note_stencil(block, own, notes);
        if let Some(place) = &this.empty_row
            && before.is_none()
            && table.is_some_and(|table| table.may_lack_dark_rows())
        {
            let message = "this empty row was read as the end of a board; write 0 for dark lamps";
            notes.add(Ambiguity::EmptyRow, || place.clone(), message);
        }
        if let Some(table) = table.filter(|_| dialect.alphabet.is_usual()) {
            this.note_symbols(&table.spelling, before.as_ref(), scope, notes);
        }
        if let Some(mut before) = before {
            if before.is_blank_start && this.role.is_none() {
                before.role.get_or_insert(Role::Other);
            }
            this.compare(before, dialect.is_hexagonal, notes);
        }
        Some(this)
    }

    /// What the next grid is, to judge by what the two are called.
    fn role_of_next(&self, next: &Block, size: Size, caption: Caption) -> Option<Role> {
        let name = next.name.as_deref().unwrap_or_default();
        // A console prints what has been typed once more, and then what is made of it.
        let is_printed = self.has_path
            && name.ends_with(" =")
            && next.content.table().is_some_and(Table::is_bare);
        let is_step = !self.is_named && is_among(&name.replace([' ', ':'], ""), "step1 move1");
        if self.size == size && (advises(name) || is_printed || is_step) || is_command(name) {
            return Some(Role::Answer);
        }
        // Whatever its words, a heading after `Start:` introduces something else than a level.
        let is_goal = |heading| match (self.caption, caption) {
            _ if demands(heading) => true,
            (Caption::Start, own) => own != Caption::Start,
            (Caption::Plain, Caption::Other) => !heads_level(heading),
            _ => false,
        };
        let is_outcome = self.caption == Caption::Start && is_among(name, "correct reference");
        if self.size == size && (heading(next).is_some_and(is_goal) || is_outcome)
            || self.is_source_of(next)
        {
            return Some(Role::Goal);
        }
        let is_aside = !self.is_named && heads_attempt(name)
            || self.caption == Caption::Unnamed && is_scratch(next);
        if self.size == size && is_aside {
            return Some(Role::Other);
        }
        // A contest numbers its answers, and not its cases.
        let is_first =
            |name: &str| matches!(name.trim_end_matches(':'), "Case #1" | "PUZZLE #1" | "YES");
        let is_answer =
            next.content.table().is_some() && next.name.as_deref().is_some_and(is_first);
        (is_answer && !self.is_named).then_some(Role::Answer)
    }

    /// Whether a console prints the next grid, once this one has been typed in.
    fn is_printed_after(&self, next: &Block, titles: &[Title]) -> bool {
        titles.iter().any(|title| at_prompt(title.text()).is_some())
            && self.location.is_assigned()
            && !next.location.is_assigned()
    }

    fn is_source_of(&self, next: &Block) -> bool {
        self.caption == Caption::Source && is_called(next, "T sf xf")
    }

    /// For `XXX` beside `OOO`. A goal of `O` is doubtful beside any other lit symbol.
    fn note_symbols(
        &self,
        spelling: &Spelling,
        before: Option<&Self>,
        scope: &Scope,
        notes: &mut Notes,
    ) {
        let goal = (scope.settings.goal.as_ref()).and_then(|goal| goal.only_lit(&scope.dialect));
        let lit = spelling.seen[1].map(|lit| lit.to_ascii_uppercase());
        let pairs = [
            self.only_lit.zip(before.and_then(|before| before.only_lit)),
            self.only_lit.zip(goal),
            lit.zip(goal.filter(|&goal| goal == 'O')),
        ];
        if let Some(pair) = pairs
            .into_iter()
            .flatten()
            .find(|(own, other)| own != other)
        {
            note_both_lit(pair.into(), || self.location.place(), notes);
        }
    }

    fn compare(&mut self, before: Self, is_hexagonal: bool, notes: &mut Notes) {
        let is_as_wide = before.size.cols == self.size.cols;
        if is_as_wide
            && before.size.rows != self.size.rows
            && !self.is_named
            && let Some(place) = &before.empty_row
        {
            let message = "this empty row was read as the end of a board; \
                           write 0 for dark lamps, or delete the row";
            return notes.add(Ambiguity::EmptyRow, || place.clone(), message);
        }
        for (one, other) in [(&before, &*self), (self, &before)] {
            let is_unlike = !is_thin(other.size) || one.size.cells() == 1 && other.size.cells() > 1;
            let is_unfolded = one.size.rows == 1 && one.size.cols == other.size.cells();
            let is_aside = one
                .key
                .zip(other.key)
                .is_some_and(|(own, its)| own.yields_to(its));
            let role = one.role.or(is_aside.then_some(Role::Other));
            if let Some(role) = role.filter(|_| role != other.role) {
                role.note_solved(|| one.location.place(), notes);
            } else if is_unlike && (one.scraps > 0 || is_unfolded) {
                one.note_scrap(notes);
            }
        }
        for (one, other) in [(&before, &*self), (self, &before)] {
            let is_its_square = [other.size.rows, other.size.cols] == [one.size.cols; 2];
            if one.may_be_several && is_its_square && !is_hexagonal {
                let message = format!(
                    "these rows were read as one board of size {}; \
                     if they are several of {}, put a blank line between them, \
                     and if not, give it a name with 'name:'",
                    one.size, other.size
                );
                notes.add(Ambiguity::Stacked, || one.location.place(), &message);
            }
        }
        if (before.size == self.size || is_hexagonal) && self.scraps > 0 {
            self.scraps += before.scraps.max(usize::from(self.size.cols == 1));
        }
        if before.size == self.size && self.strips > 0 {
            self.strips += before.strips;
        }
        // Two single rows are common enough, but two single columns are not.
        let is_double_spaced = self.scraps > 1 + usize::from(self.size.rows == 1 && !self.has_path)
            && !(self.is_named && self.size.cells() == 1)
            || self.strips > 2;
        if is_as_wide && self.may_follow_dark_row(&before) {
            let message = "the line above this was read as the end of a board; \
                           for a dark row write dots, and between boards a blank line";
            notes.add(Ambiguity::Divider, || self.location.place(), message);
        } else if is_as_wide && self.may_follow_remark(&before) {
            let message = "the comment above this was read as the title of another board; \
                           move it out from between the rows, or put a blank line above it";
            notes.add(Ambiguity::DoubleSpacing, || self.location.place(), message);
        } else if is_double_spaced || is_as_wide && self.may_go_on(&before) {
            let message = "each of these groups of rows was read as a board; \
                           for one board, write them as rows with no blank lines between";
            notes.add(Ambiguity::DoubleSpacing, || self.location.place(), message);
        }
    }

    fn note_scrap(&self, notes: &mut Notes) {
        let message = format!(
            "this was read as a board of its own, of size {}; \
             remove it if it is none, or give it a name with 'name:'",
            self.size
        );
        notes.add(Ambiguity::Scrap, || self.location.place(), &message);
    }

    /// Whether the separator above it may be a row of dashes, in a square of dots.
    fn may_follow_dark_row(&self, before: &Self) -> bool {
        let is_square = before.size.rows + 1 + self.size.rows == self.size.cols;
        let are_halves = is_square && !is_thin(self.size) && !is_thin(before.size);
        are_halves && before.has_separator && before.dark == Some('.') && !self.is_named
    }

    /// Whether its title may be a remark between the rows of one board.
    fn may_follow_remark(&self, before: &Self) -> bool {
        let is_flat = |size: Size| size.rows < size.cols;
        before.ends_at_words && self.is_under_remark && !before.has_remark && is_flat(before.size)
    }

    /// Whether it may be the rest of a board as wide as it, after a stray blank line.
    fn may_go_on(&self, before: &Self) -> bool {
        let [above, own] = [before.size.rows, self.size.rows];
        let is_square = above + own == self.size.cols && (above != own || before.is_named);
        let is_noted_as_scrap = before.scraps > 0 || self.scraps > 0 && above > 1;
        !self.is_named && !self.has_path && !is_noted_as_scrap && (is_square || above == 1)
    }
}

/// For a matrix, or for one of its boards.
fn note_beside_matrix(block: &Block, size: Size, before: Option<&Previous>, notes: &mut Notes) {
    if !is_thin(size) {
        return shape::note_labels(block, notes);
    }
    // That is the unknown of `Ax = b`, once the board has been given.
    let follows_board = before.is_some_and(|before| is_thin(before.size));
    let is_unknown = follows_board && block.key().is_some_and(|key| is_among(key, "x"));
    let is_target = before.is_some_and(|before| before.is_source_of(block));
    let implied = is_unknown
        .then_some(Role::Answer)
        .or(is_target.then_some(Role::Goal));
    if let Some(role @ (Role::Goal | Role::Answer)) = block.role.or(implied) {
        role.note_solved(|| block.location.place(), notes);
    }
}

/// Whether a board is two or three squares, one on top of the other.
fn is_stack(Size { rows, cols }: Size) -> bool {
    cols > 2 && [2 * cols, 3 * cols].contains(&rows)
}

/// `# not sure` or `(unsure)`, but not `# Level 2` or `## Hall`.
fn is_remark(title: &Title) -> bool {
    let text = title.text();
    let is_level = undecorated(text)
        .split([':', '(', '-'])
        .next()
        .is_some_and(names_level);
    (title.is_comment() && !text.starts_with("##") || text.starts_with('(')) && !is_level
}

/// A prompt or a key, unless it calls what follows a level.
fn may_head_row(title: &Title) -> bool {
    let text = title.text();
    text.ends_with(':')
        && !has_word(
            text,
            "level puzzle board grid stage case test example input easy medium hard",
        )
        || has_word(text, "row line") && has_word(text, "enter input")
}

pub(crate) fn is_thin(size: Size) -> bool {
    size.rows == 1 || size.cols == 1
}
