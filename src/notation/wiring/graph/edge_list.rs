//! The edges of a graph as a program lists them. There is one list, or one graph that calls add to.
//!
//! ```text
//! edges = [(0, 1), (1, 2),        G.add_edge(0, 1)
//!          (2, 3)]                G.add_edges_from([(1, 2), (2, 3)])
//! ```

use crate::error::{Error, Result};
use crate::notation::text::{Line, offset_in, trim};
use crate::notation::vocabulary::is_among;
use crate::notation::wiring::names::{Name, is_comma, masked, split};
use crate::notation::wiring::statement::Statement;

const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

#[derive(Clone, Copy, Default)]
pub(crate) struct EdgeList<'a> {
    /// The variable that has taken edges. A bare list has an empty one.
    graph: Option<&'a str>,
    /// The brackets that are open, and those that stand around a pair.
    depth: usize,
    pair_depth: usize,
}

impl<'a> EdgeList<'a> {
    /// One for these lines, if their edges start as a program's do. All must then be in it.
    pub(crate) fn among(lines: &'a [Line]) -> Option<Self> {
        let first = lines.iter().find_map(|line| match Statement::of(line) {
            Statement::Other(text) => Some(text),
            _ => None,
        })?;
        (is_preamble(first) || Self::default().take(first).is_some()).then(Self::default)
    }

    fn is_open(self) -> bool {
        self.depth > 0
    }

    pub(crate) fn pairs(&mut self, line: &Line, text: &'a str) -> Result<Vec<Vec<Name<'a>>>> {
        if self.graph.is_none() && is_preamble(text) {
            return Ok(Vec::new());
        }
        let remedy = "keep one list of pairs, and list nodes under 'lamps:' or 'lit:'";
        let error = || Error::invalid("this line is no part of the list of edges", remedy);
        self.take(text).ok_or_else(|| error().at(line.start()))
    }

    /// For the last line above the boards.
    pub(crate) fn check_closed(self, last: &Line) -> Result<()> {
        if !self.is_open() {
            return Ok(());
        }
        Err(
            Error::invalid("the list of edges is not closed", "close its brackets")
                .at(last.start()),
        )
    }

    /// The pairs of a line that starts the list or goes on with it.
    fn take(&mut self, line: &'a str) -> Option<Vec<Vec<Name<'a>>>> {
        let (mut list, text) = match self.is_open() {
            true => (*self, line),
            false => self.start(trim(line))?,
        };
        let mask = masked(text);
        let mut pairs = Vec::new();
        for part in mask.split_inclusive(|c| OPENING.contains(&c) || CLOSING.contains(&c)) {
            let inside = part.trim_end_matches(OPENING).trim_end_matches(CLOSING);
            if list.depth == list.pair_depth {
                let ends = split(&text[offset_in(&mask, part)..][..inside.len()], is_comma);
                let is_plain = part.ends_with(CLOSING) && !inside.contains([':', '=', '+', '*']);
                (is_plain && ends.len() == 2).then_some(())?;
                pairs.push(ends.into_iter().map(Name::of).collect());
            } else if inside.contains(|c| !" \t,;".contains(c)) {
                return None;
            }
            if part.ends_with(OPENING) {
                list.depth += 1;
            } else if part.ends_with(CLOSING) {
                list.depth = list.depth.checked_sub(1)?;
            }
            // Nothing but a semicolon follows the list.
            let rest = &mask[offset_in(&mask, part) + part.len()..];
            (list.is_open() || matches!(trim(rest), "" | ";")).then_some(())?;
        }
        (list.depth < list.pair_depth).then_some(())?;
        *self = list;
        Some(pairs)
    }

    /// The list that a line starts, and its text from the first bracket on.
    fn start(self, line: &'a str) -> Option<(Self, &'a str)> {
        let (label, text) = line.split_at(line.find(OPENING)?);
        let (graph, call) = label.rsplit_once(['.', ' ']).unwrap_or(("", label));
        let variable = label.trim_end().strip_suffix('=').map(trim);
        let adds = call.starts_with("add_")
            && !graph.contains(' ')
            && self.graph.is_none_or(|own| own == graph);
        // A call and a list each put one bracket around a pair, and so do its own.
        let pair_depth = match call {
            _ if label.starts_with('%') => return None,
            "add_edge" if adds => 1,
            "add_edges_from" if adds => 3,
            _ if self.graph.is_some() => return None,
            "EdgeView" | "Graph" if !label.contains([',', ';']) => 3,
            _ if variable.is_some_and(names_edges)
                || label.is_empty() && !text.starts_with('(') =>
            {
                2
            }
            _ => return None,
        };
        let list = Self {
            graph: Some(graph),
            depth: 0,
            pair_depth,
        };
        Some((list, text))
    }
}

/// `edges` or `const edges`, with no other statement before it.
fn names_edges(variable: &str) -> bool {
    let (keyword, name) = variable.split_once(' ').unwrap_or(("let", variable));
    is_among(keyword, "let const var val auto") && is_among(name, "edges edge_list edgelist e")
}

/// `import networkx as nx`, `G = nx.Graph()`.
fn is_preamble(text: &str) -> bool {
    let call = text.split_once('=').map(|(_, call)| trim(call));
    matches!(trim(text), "import networkx" | "import networkx as nx")
        || call.is_some_and(|call| is_among(call, "Graph() nx.Graph() networkx.Graph()"))
}
