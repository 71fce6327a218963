//! Boards in nested literals: JSON, JavaScript, Python, numpy, MATLAB, Mathematica and the like.
//!
//! A literal runs from its first bracket to the end of the line on which that closes. It is
//! [parsed](parse) into a [tree], which is [searched](search) for boards. So is a [bare_object]: a
//! section of TOML or INI, or a row of a table of levels.
//!
//! ```text
//! const stages = [{title: 'One', grid: [[1, 0], [0, 1]]}];      one board, named One
//! ```

pub(super) mod bare_object;
mod candidate;
mod constants;
mod depth;
mod doubts;
mod level;
mod offsets;
mod parse;
mod routine;
mod rows;
mod search;
mod start;
mod tree;
mod wired;

use std::sync::Arc;

use self::doubts::left_out::Chosen;
pub(super) use self::doubts::statement::{
    bare_statement, has_flat_argument, is_change, is_computed_list, mentions, note_change,
};
use self::doubts::{comments, left_out, operations, results};
pub(super) use self::level::name_of;
use self::offsets::Offsets;
use self::search::{Search, Site};
pub(super) use self::start::start;
use self::start::{Start, defined, has_cells};
pub(super) use self::tree::{Tree, Value};
use super::blocks::Block;
use super::cells::{Alphabet, Cells, Dialect};
use super::notes::Notes;
use super::settings::Scope;
use super::text::{Line, Source};
use super::vocabulary::{Role, Sides};
use crate::error::{Error, ErrorKind, Result};
use crate::remedy::{Setting, Suggestion};

/// The boards of the literal that this line starts. `None` if it is no literal after all, but a
/// line of words with brackets in it.
pub(super) fn read(
    line: &Line,
    start: Start,
    is_named: bool,
    scope: &Scope,
    source: &mut Source<'_>,
) -> Result<Option<Vec<Block>>> {
    let alphabet = &scope.dialect.alphabet;
    let mut lines = 1;
    let mut more = || {
        lines += 1;
        source.next()
    };
    let tree = match parse::parse(line, start.offset, alphabet, &mut more) {
        Err(error)
            if lines == 1
                && error.kind() == ErrorKind::Invalid
                && !has_cells(&line.text[start.offset..], alphabet) =>
        {
            return Ok(None);
        }
        tree => Arc::new(tree?),
    };
    let variable = start.variable(line);
    if (variable.as_ref()).is_some_and(|name| skip_constant(&tree, name, line, scope, source)) {
        return Ok(Some(Vec::new()));
    }
    let scope = Arc::new(scope.clone());
    let mut search = Search::default();
    // Lisp has its variable within the brackets.
    let defined = defined(&line.text).and_then(|rest| rest.split(' ').next());
    // A title names the board, but its variable still says what it is.
    let role = variable.as_deref().or(defined).and_then(Role::of);
    let other_role = variable.as_deref().and_then(Role::of_other_list);
    let mut path = variable.filter(|_| !is_named);
    // A string in C has room for its end.
    let declaration = Some(&line.text[..start.offset]).filter(|text| !text.contains("char "));
    let sides = declaration.map(Sides::of).unwrap_or_default();
    for root in tree.roots() {
        if root.is_key() {
            path = Some(root.text().into());
        } else if root.unwrapped().is_list() || root.unwrapped().is_text() {
            let site = Site {
                sides,
                role,
                ..Site::root(scope.clone(), path.take().unwrap_or_default())
            };
            search.visit(root.unwrapped(), site, &mut source.notes)?;
        }
    }
    if routine::opens(line) {
        routine::note(&tree, &search.candidates, &scope, source);
        if search.has_board_from(0) && routine::skip(&mut search.candidates, &scope, source) {
            return Ok(Some(Vec::new()));
        }
    }
    if search.has_board_from(0) {
        operations::check(&tree, &search.candidates, &scope.dialect, &mut source.notes)?;
        let mut blocks = candidate::choose(&search.candidates, &tree, &mut source.notes)?;
        results::mark(&mut blocks, &tree, source);
        comments::note(&tree, &search.candidates, &mut source.notes);
        return Ok(Some(blocks));
    }
    match lines {
        1 => Ok(None),
        _ if start.is_statement => {
            Chosen::default().note_left_out(&search.candidates, &mut source.notes);
            if let (Some(role), [_, ..]) = (other_role, &search.candidates[..]) {
                role.note_ignored(|| line.start(), &mut source.notes);
            }
            left_out::note_wires(&search.candidates, &mut source.notes);
            Ok(Some(Vec::new()))
        }
        _ => Err(no_board().at(line.start())),
    }
}

/// Says whether a statement gives its variable something that is no board: offsets, places or a
/// colour.
fn skip_constant(
    tree: &Tree,
    variable: &str,
    line: &Line,
    scope: &Scope,
    source: &mut Source<'_>,
) -> bool {
    let alphabet = &scope.dialect.alphabet;
    if let Some(offsets) = Offsets::of(tree, variable, &scope.dialect) {
        offsets.note(scope, source);
    } else if let Some(role) = constants::role_of_places(tree, variable, alphabet) {
        role.note_ignored(|| line.start(), &mut source.notes);
    } else {
        return constants::is_rgb(tree, variable, alphabet);
    }
    true
}

/// The literal that is this line, with as many further lines as it takes.
pub(super) fn parse_next(line: &Line, source: &mut Source<'_>) -> Result<Tree> {
    parse::parse(line, 0, &Alphabet::Usual, &mut || source.next())
}

/// The cells of a line that is one literal of one board.
pub(super) fn only_board(
    line: &Line,
    dialect: &Dialect,
    notes: &mut Notes,
) -> Result<Option<Cells>> {
    let Some(start) = start(line, &dialect.alphabet).filter(|start| !start.is_statement) else {
        return Ok(None);
    };
    let tree = parse::parse(line, start.offset, &dialect.alphabet, &mut || Ok(None))?;
    match tree.roots().collect::<Vec<_>>()[..] {
        [root] => Ok(Some(rows::read(root, false, dialect, notes)?.0)),
        _ => Ok(None),
    }
}

pub(super) fn no_board() -> Error {
    let remedy = "write a board as a list of rows, such as [[1,0],[0,1]], or name its symbols";
    Error::invalid("there is no board within these brackets", remedy)
        .suggest(Suggestion::Choose(Setting::Lit))
        .suggest(Suggestion::Choose(Setting::States))
}
