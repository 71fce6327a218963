//! The lines above a wiring's first board, into its puzzle: first how its lists are split, then its
//! lamps and buttons, and last the goal and the broken buttons, which name those.

use std::collections::HashSet;

use super::board::{self, BoardReader};
use super::buttons::Buttons;
use super::graph::edge_list::EdgeList;
use super::graph::{Graph, edges};
use super::names::{self, Name, Spaces, find_button, is_comma, masked, repeated_word};
use super::statement::{Statement, opens_graph};
use crate::error::{Error, Result};
use crate::notation::notes::Notes;
use crate::notation::settings::Scope;
use crate::notation::settings::goal::GivenGoal;
use crate::notation::text::Line;
use crate::notation::{Notation, button};
use crate::puzzle::{Puzzle, States};
use crate::remedy::{Setting, Suggestion};

/// Commas alone split the lists if spaces would repeat a word in one, or would split a node's name.
pub(super) fn spaces(lines: &[Line], scope: &Scope) -> Spaces {
    let has_long_names = |line: &Line| match Statement::of(line) {
        Statement::Goal(_) if scope.dialect.alphabet.count() > 2 => false,
        Statement::Button(_, list)
        | Statement::Lamps(list)
        | Statement::Lit(list)
        | Statement::Goal(list) => {
            masked(list).contains(is_comma)
                && !list.contains('=')
                && repeated_word(list).is_some_and(|word| {
                    names::split(list, is_comma).iter().any(|item| {
                        *item != word && names::split(item, names::is_space).contains(&word)
                    })
                })
        }
        Statement::Other(edge) => {
            let edge = masked(edge);
            let edge = edge.split(['[', '{']).next().unwrap_or_default();
            let ends = if edge.contains("--") {
                edge.split("--").collect()
            } else {
                names::split(edge, |c| is_comma(c) || c == '\t')
            };
            ends.len() > 1 && ends.iter().any(|end| end.trim().contains(' '))
        }
        _ => false,
    };
    if lines.iter().any(has_long_names) {
        Spaces::AreInNames
    } else {
        Spaces::Separate
    }
}

pub(super) fn read_buttons<'a>(
    lines: &'a [Line],
    spaces: Spaces,
    scope: &Scope,
    notes: &mut Notes,
) -> Result<(Buttons, Graph<'a>)> {
    let settings = &scope.settings;
    let has_pairs = settings.notation == Some(Notation::Edges);
    let mut buttons = Buttons::new(spaces, settings.states.as_ref().map(States::count));
    let mut graph = Graph::default();
    let mut list = has_pairs.then(|| EdgeList::among(lines)).flatten();
    let mut header = None;
    if has_pairs && list.is_none() {
        header = edges::header(lines, notes);
        edges::check_weights(lines, header, notes)?;
    }
    let mut declared = Vec::new();
    for line in lines {
        if let Statement::Lamps(list) = Statement::of(line) {
            let names = names::list(line, list, spaces)?;
            buttons.odd_names.declare(&names);
            declared.extend(names.into_iter().map(|name| (line, name)));
        }
    }
    if has_states_for(declared.len(), lines, scope) {
        for (line, name) in &declared {
            buttons.lamp(line, name)?;
        }
    }
    let mut is_past_heading = false;
    for line in lines {
        let mut lamps = Vec::new();
        match Statement::of(line) {
            Statement::Lamps(list) => lamps = names::list(line, list, spaces)?,
            Statement::Lit(list) if settings.reads_goal => lamps = names::list(line, list, spaces)?,
            Statement::Board(text) if settings.reads_goal => {
                lamps.extend(
                    board::assignments(text)
                        .into_iter()
                        .flatten()
                        .map(|[lamp, _]| lamp),
                );
            }
            Statement::Button(..) if has_pairs => {
                let error = Error::invalid(
                    "an edge is written without an arrow",
                    "write a pair such as 'a b', or a wiring with a 'lit:' line",
                );
                return Err(error
                    .suggest(Suggestion::Unset(Setting::From))
                    .at(line.start()));
            }
            Statement::Button(name, list) => buttons
                .add(line, name, list, notes)
                .map_err(|error| error.at(line.start()))?,
            Statement::Name(_) | Statement::States(_) if !graph.is_empty() => {
                is_past_heading = true
            }
            Statement::Other(_) if is_past_heading => return Err(second_graph(line)),
            Statement::Other(text) if opens_graph(text) && !graph.is_empty() => {
                return Err(second_graph(line));
            }
            Statement::Other(_) if header == Some(line.number) => {}
            Statement::Other(text) if has_pairs => {
                let pairs = match &mut list {
                    Some(list) => list.pairs(line, text)?,
                    None => vec![edges::pair(line, text)?],
                };
                for pair in pairs {
                    graph.add(line, pair, &mut buttons)?;
                }
            }
            Statement::Other(text) => graph.add(line, edges::path(line, text)?, &mut buttons)?,
            _ => {}
        }
        for lamp in &lamps {
            buttons.lamp(line, lamp)?;
        }
    }
    if let Some((list, last)) = list.zip(lines.last()) {
        list.check_closed(last)?;
    }
    // Where there are only edges, a declared lamp is a node that has none.
    if !graph.is_empty() && !buttons.has_arrows() {
        for (line, name) in declared {
            graph.add(line, vec![name], &mut buttons)?;
        }
    }
    Ok((buttons, graph))
}

/// Whether the first board or a goal has a state for each of so many lamps, in order. `lamps:` then
/// gives that order wherever it stands. Otherwise lamps keep the numbers of their first mention,
/// on which seeds depend.
fn has_states_for(lamps: usize, lines: &[Line], scope: &Scope) -> bool {
    let given = scope.settings.goal_text().map(Statement::Goal);
    let mut statements = lines.iter().map(Statement::of).chain(given);
    statements.any(|statement| {
        statement.states_in_order(&scope.dialect.alphabet) == Some(lamps)
            && !matches!(statement, Statement::Goal(list) if lists_lamps(list, lines))
    })
}

/// Whether a goal such as `b x` names lamps, each once, though it could be states.
fn lists_lamps(goal: &str, lines: &[Line]) -> bool {
    let lists = lines.iter().filter_map(|line| match Statement::of(line) {
        Statement::Button(_, list) | Statement::Lamps(list) => Some(list),
        _ => None,
    });
    let mut lamps: HashSet<&str> = lists.flat_map(Line::words).collect();
    Line::words(goal).all(|word| lamps.remove(word))
}

fn second_graph(line: &Line) -> Error {
    Error::invalid(
        "this starts a second graph",
        "give each graph a file of its own",
    )
    .at(line.start())
}

/// The scope with this wiring's goal and broken buttons. They are its alone, and none is taken over
/// from a puzzle before it.
pub(super) fn own_scope(
    puzzle: &Puzzle,
    lines: &[Line],
    spaces: Spaces,
    scope: &Scope,
    notes: &mut Notes,
) -> Result<Scope> {
    let mut goal = None;
    let mut broken: Option<Vec<String>> = None;
    for line in lines {
        match Statement::of(line) {
            Statement::Goal(_) if goal.is_some() => {
                return Err(
                    Error::invalid("this is a second goal: line", "keep only one").at(line.start()),
                );
            }
            Statement::Goal(text) => {
                let boards = BoardReader::new(line, puzzle, &scope.dialect);
                goal = Some(GivenGoal::Goal(boards.goal(text, spaces, notes)?));
            }
            Statement::Broken(text) => broken
                .get_or_insert_default()
                .extend(broken_buttons(line, text, puzzle)?),
            _ => {}
        }
    }
    scope.of_wiring(goal, broken)
}

fn broken_buttons(line: &Line, text: &str, puzzle: &Puzzle) -> Result<Vec<String>> {
    let exists = |name: &Name<'_>| find_button(puzzle, &name.text).is_some();
    let mut list = names::list(line, text, Spaces::AreInNames).unwrap_or_default();
    if list.is_empty() || !list.iter().all(exists) {
        list = names::names(line, text)?;
    }
    if matches!(&list[..], [name] if name.is("none")) {
        return Ok(Vec::new());
    }
    for name in &list {
        button(puzzle, &name.text).map_err(|error| error.at(line.place_of(name.source)))?;
    }
    Ok(list.into_iter().map(|name| name.text.into()).collect())
}
