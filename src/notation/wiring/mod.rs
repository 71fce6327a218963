//! Wirings: named buttons and lamps, and then a line for each board.
//!
//! ```text
//! left  -> a b
//! right -> b c
//! goal: c
//! lit: a b
//! ```
//!
//! The lines up to the first board are read together, since one of them may change how the others
//! are split. Further boards are read one by one.

mod board;
mod buttons;
mod definition;
pub(super) mod doubts;
mod graph;
mod names;
mod placement;
mod statement;

pub(super) use self::board::{BoardReader, note_repeated, repeated};
pub(super) use self::doubts::odd_names::{is_no_name, is_range};
pub(super) use self::names::{
    Name, Spellings, find_button, find_lamp, masked, names, spaced_names, split_quoted, unbracketed,
};
pub(super) use self::statement::{
    is_board, is_edge, is_json, is_statement, no_statement, note_numbered_name, opens_graph,
};

pub(crate) use self::doubts::declared::note_left_out;
pub(crate) use self::statement::{is_button_name, is_lamp_name};

use self::definition::{own_scope, read_buttons, spaces};
use self::doubts::declared::Declared;
use self::doubts::{comments, review};
use self::graph::legend;
use self::names::Spaces;
use self::placement::{gather, is_board_next, misplaced, note_late_par};
use self::statement::Statement;
use super::blocks::heading::keywords::drop_replaced;
use super::blocks::title::message;
use super::blocks::{Block, Content};
use super::cells::Dialect;
use super::notes::Notes;
use super::settings::{Scope, goal};
use super::text::{Line, Source};
use crate::error::{Error, Result};
use crate::puzzle::{Board, Goal, Level, Puzzle};
use crate::remedy::Setting;

/// A wiring whose boards are still to be read.
pub(super) struct WiringReader {
    puzzle: Puzzle,
    spaces: Spaces,
    /// Whether `lamps:` has all the lamps, but came too late to give their order.
    has_two_orders: bool,
    /// The lines up to the first board that are about that board.
    first: std::vec::IntoIter<Line>,
    /// What stands in for a first board, if there is none.
    default: Option<Content>,
}

impl WiringReader {
    /// `lines` came before the first that showed this to be a wiring. The `outer` settings stood
    /// above a separator, and hold unless it has its own.
    pub(super) fn open(
        mut lines: Vec<Line>,
        mut outer: Vec<Line>,
        source: &mut Source<'_>,
        scope: &mut Scope,
    ) -> Result<Self> {
        lines.iter().try_for_each(statement::check_comment)?;
        let mut comments = Vec::new();
        gather(&mut lines, &mut comments, source, &scope.dialect)?;
        drop_replaced(&mut outer, &lines);
        lines.splice(..0, outer);
        let start = lines.first().map_or_else(|| source.end(), Line::start);
        for line in &lines {
            if let Statement::States(text) = Statement::of(line) {
                let declared = scope.declare(|settings| settings.change(Setting::States, text));
                declared.map_err(|error| {
                    Error::invalid(error.reason(), error.remedy()).at(line.start())
                })?;
            }
        }
        let spaces = spaces(&lines, scope);
        let (mut buttons, graph) = read_buttons(&lines, spaces, scope, &mut source.notes)?;
        let is_graph = !graph.is_empty();
        let edges = graph.span.clone();
        let puzzle = graph
            .finish(&mut buttons, &mut source.notes)
            .and_then(|()| scope.wired(buttons.build()));
        let puzzle = puzzle.map_err(|error| error.at(start.clone()))?;
        let scope = own_scope(&puzzle, &lines, spaces, scope, &mut source.notes);
        let scope = scope.map_err(|error| error.at(start.clone()))?;
        scope.note_lapsed(|| start.clone(), &mut source.notes);
        let puzzle = scope.complete(puzzle).map_err(|error| error.at(start))?;

        let declared = Declared::of(&puzzle, &lines, spaces);
        let has_two_orders =
            declared.lamps.len() == puzzle.lamp_count() && !declared.lamps.is_sorted();
        review::note(
            &puzzle,
            &lines,
            declared.lamps.len(),
            spaces,
            &scope,
            &mut source.notes,
        );
        declared.note(&puzzle, &mut source.notes);
        comments::note(&puzzle, &comments, &lines, &scope, &mut source.notes);
        if is_graph {
            legend::note(&puzzle, edges, &comments, &lines, &scope, &mut source.notes);
        }
        lines.retain(|line| {
            let statement = Statement::of(line);
            statement.is_board() || matches!(statement, Statement::Name(_) | Statement::Par(_))
        });
        let default = if is_graph {
            Content::AllLit(puzzle.clone())
        } else {
            Content::Puzzle(puzzle.clone())
        };
        Ok(Self {
            puzzle,
            spaces,
            has_two_orders,
            first: lines.into_iter(),
            default: Some(default),
        })
    }

    /// `None` at the end of the input, or before the settings of another puzzle.
    pub(super) fn next(
        &mut self,
        source: &mut Source<'_>,
        dialect: &Dialect,
    ) -> Result<Option<Block>> {
        let mut name: Option<String> = None;
        let mut par = None;
        let mut above = None;
        while let Some(line) = self.first.next().map_or_else(
            || statement::next_after(source, |comment| above = Some(comment)),
            |line| Ok(Some(line)),
        )? {
            match Statement::of(&line) {
                Statement::Name(text) => name = line.name(text)?,
                Statement::Par(number) => par = Some(number),
                board @ Statement::Board(_)
                    if self.has_two_orders
                        && board.states_in_order(&dialect.alphabet).is_some() =>
                {
                    let cause = "'lamps:' and the buttons name the lamps in different orders";
                    let remedy = "move 'lamps:' above the buttons";
                    return Err(Error::invalid(cause, remedy).at(line.start()));
                }
                Statement::Lit(_) | Statement::Board(_) => {
                    if self.default.take().is_none() {
                        comments::note_goal(
                            name.as_deref(),
                            above.as_ref(),
                            &line,
                            &mut source.notes,
                        );
                    }
                    self.note_repeat(&line, &mut source.notes);
                    note_late_par(&line, source);
                    let boards = BoardReader::new(&line, &self.puzzle, dialect);
                    let board = boards.read(self.spaces, &mut source.notes)?;
                    let level = Level::new(self.puzzle.clone(), board);
                    let block = Block::new(Content::Level(level), line.start());
                    return Ok(Some(Block { name, par, ..block }));
                }
                Statement::Other(_) if is_json(&line) => {
                    source.put_back(line);
                    break;
                }
                Statement::Other(_) if name.is_none() && message::skip(&line, dialect, source)? => {
                    break;
                }
                Statement::States(_) if !source.peek(is_board_next) => {
                    source.put_back(line);
                    break;
                }
                _ => return Err(misplaced(&line)),
            }
        }
        let block = self
            .default
            .take()
            .map(|content| Block::new(content, source.end()));
        Ok(block.map(|block| Block { name, par, ..block }))
    }

    /// `lit: 1 0 0` names a lamp twice, and was meant as their states.
    fn note_repeat(&self, line: &Line, notes: &mut Notes) {
        if let Statement::Lit(list) = Statement::of(line)
            && let Ok(names) = names::list(line, list, self.spaces)
            && let Some(lamp) = repeated(&names)
        {
            note_repeated(|| line.place_of(lamp.source), notes);
        }
    }
}

/// The board of a `lit:` or `board:` line.
pub(super) fn board(
    line: &Line,
    puzzle: &Puzzle,
    dialect: &Dialect,
    notes: &mut Notes,
) -> Result<Board> {
    BoardReader::new(line, puzzle, dialect).read(Spaces::Separate, notes)
}

/// The goal that a whole line gives.
pub(super) fn goal(line: &Line, puzzle: &Puzzle, dialect: &Dialect) -> Result<Goal> {
    BoardReader::new(line, puzzle, dialect).goal(
        &line.text,
        Spaces::Separate,
        &mut Notes::default(),
    )
}

/// The error for a wiring that is to be solved without a board.
pub(super) fn no_board(puzzle: &Puzzle, dialect: &Dialect) -> Error {
    let is_grid = |button| {
        let name = puzzle.button_label(button).to_string();
        name.contains('/') && goal::is_board(&name, dialect)
    };
    if puzzle.buttons().next().is_some_and(is_grid) {
        let remedy = "for a board and its goal, write 'goal: 11/11' above the board";
        return Error::invalid("a line with an arrow was read as a button", remedy);
    }
    Error::invalid("there is no board", "add a line such as 'lit: a b'")
}
