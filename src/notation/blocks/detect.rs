//! Telling a wiring from a name such as `Easy -> hard`, and a comment such as `####` from a row.
//! The lines after them decide.

use super::contest::sample;
use super::heading::{Heading, keywords};
use super::{Blocks, Mode};
use crate::error::Result;
use crate::notation::cells::Dialect;
use crate::notation::text::{Line, Source};
use crate::notation::wiring::{is_edge, is_json, is_statement, opens_graph};
use crate::notation::{Notation, flip};

/// If so many lines or bytes say nothing certain, the rest is not waited for.
const MOST_LINES: usize = 1000;
const MOST_BYTES: usize = 1 << 20;

impl Blocks {
    /// That of this line, which is given back.
    pub(super) fn notation(
        &mut self,
        line: Line,
        heading: &Heading,
        source: &mut Source<'_>,
    ) -> Result<(Notation, Line)> {
        let dialect = &self.scope.dialect;
        // That of a sample may have arrows.
        let is_explanation =
            || heading.after_answers().is_some() && sample::is_explanation(&line.text);
        let notation = match self.scope.settings.notation {
            Some(Notation::Matrix | Notation::Adjacency) => Notation::Grid,
            Some(notation) => notation,
            None if is_statement(&line) && !is_explanation()
                || is_edge(&line, &dialect.alphabet)
                || matches!(self.mode, Mode::Open) && line.trimmed().starts_with('#') =>
            {
                source.put_back(line);
                let notation = source.peek(|source| detect(source, dialect));
                if notation == Notation::Grid && matches!(self.mode, Mode::Open) {
                    self.mode = Mode::Grids;
                }
                return Ok((notation, source.next()?.expect("it was put back")));
            }
            None if matches!(self.mode, Mode::GameIds) && !heading.declared.is_for_grids() => {
                Notation::Flip
            }
            None if flip::holds_id(&line.text) => Notation::Flip,
            None => Notation::Grid,
        };
        if notation == Notation::Grid
            && self.scope.settings.notation.is_some()
            && flip::holds_id(&line.text)
            && !is_json(&line)
        {
            return Err(flip::among_grids().at(line.start()));
        }
        Ok((notation, line))
    }
}

/// The notation from the next line on. It is for use within a peek.
pub(super) fn detect(source: &mut Source<'_>, dialect: &Dialect) -> Notation {
    let is_row = |line: &Line| {
        let rows = line.text.split(['/', '|']);
        rows.map(|row| dialect.alphabet.cells_in(row))
            .sum::<Option<usize>>()
            > Some(0)
    };
    let mut bytes = 0;
    let mut statements = 0;
    let mut edges = 0;
    let mut has_row = false;
    // A lamp may be called `b` or `1`, and a wiring's list may be wrapped before it.
    let mut is_list_open = false;
    for line in std::iter::from_fn(|| source.ahead()).take(MOST_LINES) {
        if line.is_blank() {
            if has_row && dialect.is_interactive {
                break;
            }
        } else if line.after_keyword("goal").is_some() && !has_row {
            statements += usize::from(statements > 0);
        } else if keywords::has_keyword(&line) {
            // A name may hold anything, and may stand in any notation.
        } else if is_statement(&line) {
            // One such line may be the name of a grid.
            statements += 1;
            has_row = false;
        } else if flip::holds_id(&line.text) {
            // One edge may be its name, but several are a graph.
            if edges > 1 {
                break;
            }
            return Notation::Flip;
        } else if opens_graph(&line.text) {
            return Notation::Wiring;
        } else if is_edge(&line, &dialect.alphabet) {
            edges += 1;
            has_row = false;
        } else if is_row(&line) && !(is_list_open && line.text.starts_with([' ', '\t'])) {
            let is_whole_board = dialect.is_interactive && line.text.contains(['/', '|']);
            if !line.trimmed().starts_with('#') || is_whole_board {
                return Notation::Grid;
            }
            has_row = true;
        }
        is_list_open = statements > 0 && line.trimmed().ends_with(',');
        bytes += line.text.len();
        if statements + edges.min(1) > 1 || bytes > MOST_BYTES {
            break;
        }
    }
    if (statements + edges > 0) && !has_row {
        Notation::Wiring
    } else {
        Notation::Grid
    }
}
