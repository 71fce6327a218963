//! The lines of a graph, each into the nodes of a path.
//!
//! ```text
//! a -- b -- c [color=red];      Graphviz          source,target      a header
//! a b {'weight': 1}             networkx          a,b
//! ```

use crate::error::{Error, Result};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::{Line, offset_in, trim};
use crate::notation::vocabulary::{has_word, is_among};
use crate::notation::wiring::names::{Name, is_comma, masked, names, split, unbracketed};
use crate::notation::wiring::statement::{
    Statement, is_digraph, no_statement, opens_graph, unbulleted,
};
use std::collections::HashSet;

/// What programs call the two ends of an edge.
const HEADERS: [[&str; 2]; 6] = [
    ["source", "destination"],
    ["src", "dest"],
    ["source", "target"],
    ["from", "to"],
    ["src", "dst"],
    ["node1", "node2"],
];

/// What they call its third field, if that is no node.
const WEIGHTS: &str = "weight weights w cost length value distance dist capacity count time";

/// The nodes of `a -- b -- c`. What Graphviz has around its edges has none.
pub(crate) fn path<'a>(line: &Line, text: &'a str) -> Result<Vec<Name<'a>>> {
    let text = unbulleted(text).trim_end_matches([';', ',']);
    let mask = masked(text);
    let attributes = mask.split_once('[').filter(|_| mask.ends_with(']'));
    let path = attributes.map_or(&*mask, |(path, _)| path);
    let is_style = attributes.is_some() && ["graph", "node", "edge"].contains(&trim(path));
    let has_arrow = mask[path.len()..].match_indices("dir").any(|(at, key)| {
        let value = text[path.len() + at + key.len()..].trim_start_matches([' ', '=', '"']);
        value.starts_with("forward") || value.starts_with("back")
    });
    if has_arrow || opens_graph(text) && is_digraph(text) {
        let remedy = "write 'a -- b' for an edge, or one line such as 'a -> a b c' for each button";
        return Err(Error::invalid("a directed graph is not read", remedy).at(line.start()));
    }
    if opens_graph(text) || text == "}" || is_style {
        return Ok(Vec::new());
    }
    let side = |part: &str| Name::of(&text[offset_in(path, part)..][..part.len()]);
    let nodes: Vec<Name<'_>> = path.split("--").map(side).collect();
    let is_node = |node: &Name<'_>| {
        node.is_quoted
            || !node.text.is_empty()
                && !node.text.starts_with(['-', '>'])
                && !node.text.contains(|c| is_comma(c) || "{}:".contains(c))
                && !node.text.contains(" (")
                && !node.text.ends_with('.')
    };
    if nodes.len() < 2 || !nodes.iter().all(is_node) {
        return Err(no_statement(line));
    }
    Ok(nodes)
}

/// The nodes of `a b`, `a,b`, `a - b`, `a b {'weight': 1}` or `a b 0.5`; or of `a`, which has no
/// edge.
pub(crate) fn pair<'a>(line: &Line, text: &'a str) -> Result<Vec<Name<'a>>> {
    let text = unbulleted(text);
    let mask = masked(text);
    if mask.contains("--") {
        return path(line, text);
    }
    // Matrix Market and KONECT start their comments so.
    if text.starts_with('%') {
        return Ok(Vec::new());
    }
    let mut nodes = fields(line, &text[..mask.find('{').unwrap_or(text.len())])?;
    // DIMACS starts each edge with an `e`.
    if matches!(&nodes[..], [mark, node, _] if mark.is("e") && node.text.parse::<u64>().is_ok()) {
        nodes.remove(0);
    }
    if matches!(&nodes[..], [_, dash, _] if ["-", "–", "—"].iter().any(|own| dash.is(own))) {
        nodes.remove(1);
    }
    if matches!(&nodes[..], [_, _, weight] if weight.text.parse::<f64>().is_ok()) {
        nodes.pop();
    }
    let is_fragment = |node: &Name<'_>| {
        let is_open = node.text.contains(['[', '(']) != node.text.contains([']', ')']);
        !node.is_quoted && (is_open || node.text.ends_with(':') || node.text.starts_with('*'))
    };
    // `a:b,c` lists the neighbours of a node.
    let has_colon = |node: &Name<'_>| !node.is_quoted && node.text.contains(':');
    let is_list = nodes.first().is_some_and(has_colon) && !nodes.get(1).is_some_and(has_colon);
    // An empty first field is the corner above a column of row numbers.
    if !matches!(nodes.len(), 1 | 2)
        || is_list
        || nodes.iter().any(is_fragment)
        || text.starts_with(is_comma)
    {
        return Err(no_pair(line));
    }
    Ok(nodes)
}

/// A third number is a weight only if every edge has one. Otherwise it may be a further neighbour.
pub(crate) fn check_weights(lines: &[Line], header: Option<u64>, notes: &mut Notes) -> Result<()> {
    let rows = lines.iter().filter_map(|line| match Statement::of(line) {
        Statement::Other(text)
            if header != Some(line.number) && !text.contains(['{', '%', '-', '–', '—']) =>
        {
            Some((line, fields(line, unbulleted(text)).ok()?))
        }
        _ => None,
    });
    let Some((weighted, _)) = rows.clone().find(|(_, row)| row.len() == 3) else {
        return Ok(());
    };
    let rows: Vec<Vec<Name<'_>>> = rows.map(|(_, row)| row).collect();
    if rows.iter().skip(1).any(|row| row.len() == 2) {
        return Err(no_pair(weighted));
    }
    let triples: Vec<[&str; 3]> = rows
        .iter()
        .filter_map(|row| {
            Some(
                <&[_; 3]>::try_from(&row[..])
                    .ok()?
                    .each_ref()
                    .map(|name| &*name.text),
            )
        })
        .collect();
    let labels = lines.iter().find(|line| header == Some(line.number));
    let label_count = labels.map(|labels| Line::words(&labels.text).count());
    if label_count.is_some_and(|count| count < 3) && are_numbered(&triples) {
        let remedy = "remove a column of row numbers, or add 'weight' to the header";
        return Err(
            Error::invalid("this line has more fields than the header", remedy)
                .at(weighted.start()),
        );
    }
    let has_zero = triples.iter().any(|[.., weight]| weight.parse() == Ok(0.0));
    let is_headed = labels.is_some_and(|labels| has_word(&labels.text, WEIGHTS));
    if has_zero || !is_headed && may_be_nodes(&triples) {
        let message = "the third number of each line was ignored as a weight; \
                       write one edge per line and nothing else";
        notes.add(Ambiguity::Weights, || weighted.start(), message);
    }
    Ok(())
}

/// Whether the first fields count the lines, from 0 or from 1.
fn are_numbered(triples: &[[&str; 3]]) -> bool {
    let count_from = |first: usize| {
        (first..)
            .zip(triples)
            .all(|(number, [own, ..])| own.parse() == Ok(number))
    };
    count_from(0) || count_from(1)
}

/// Whether the third fields may number nodes, as in a list of neighbours, in numbered lines or in
/// `1 to 2`. Weights are all 1, or higher than any node's number.
fn may_be_nodes(triples: &[[&str; 3]]) -> bool {
    let number = |text: &str| text.parse::<usize>().ok();
    let distinct = triples.iter().flatten().collect::<HashSet<_>>().len();
    let ends = triples.iter().flat_map(|triple| &triple[..2]);
    let highest = ends
        .filter_map(|end| number(end))
        .fold(distinct, usize::max);
    let may_be_node = |&[one, other, third]: &[&str; 3]| match [one, other, third].map(number) {
        [Some(_), Some(_), Some(third)] => third <= highest,
        // In `e 1 2`, the letter is the mark of DIMACS.
        [Some(_), None, Some(_)] | [None, Some(_), Some(_)] => one != "e",
        _ => false,
    };
    triples.iter().all(may_be_node)
        && triples
            .iter()
            .any(|&[_, other, third]| third != "1" || number(other).is_none())
}

fn fields<'a>(line: &Line, text: &'a str) -> Result<Vec<Name<'a>>> {
    match split(unbracketed(text), |c| is_comma(c) || c == '\t') {
        fields if fields.len() > 1 => Ok(fields.into_iter().map(Name::of).collect()),
        _ => names(line, text),
    }
}

/// Whether these edges are enough for so many nodes, and number them all from 0 or from 1.
fn is_graph_of(edges: &[Vec<usize>], nodes: usize) -> bool {
    let named: HashSet<usize> = edges.iter().flatten().copied().collect();
    edges.len() > 2 && named.len() == nodes && named.iter().all(|&node| node <= nodes)
}

pub(crate) fn no_pair(line: &Line) -> Error {
    let remedy = "write one edge per line and nothing else, such as 'a b' or 'a,b'";
    let cause = match Line::words(&line.text).next() {
        Some(node) if node.contains(':') => {
            "this line is not a pair of nodes, but may list neighbours"
        }
        Some(node) if node.contains('-') && node == line.trimmed() => {
            "this line is not a pair of nodes, since a name may hold a dash"
        }
        _ => "this line is not a pair of nodes",
    };
    Error::invalid(cause, remedy).at(line.start())
}

/// The number of the line that is a header above pairs: the usual words, or any above numbers.
pub(crate) fn header(lines: &[Line], notes: &mut Notes) -> Option<u64> {
    let mut edges = lines.iter().filter_map(|line| match Statement::of(line) {
        Statement::Other(text) if !text.starts_with('%') => Some((line, text)),
        _ => None,
    });
    let (first, text) = edges.next()?;
    if text.starts_with(is_comma) || text.contains("--") {
        return None;
    }
    let labels = fields(first, text).ok()?;
    let ends: Vec<String> = labels
        .iter()
        .take(2)
        .map(|label| label.text.to_ascii_lowercase())
        .collect();
    // Above `node2 node3`, the line `node1 node2` is one more edge.
    let is_edge = || {
        let mut names = edges.clone().flat_map(|(_, text)| Line::words(text));
        is_numbered_node(&ends[0]) && !has_word(text, WEIGHTS) && names.any(is_numbered_node)
    };
    if HEADERS.iter().any(|usual| ends == usual) && !is_edge() {
        return Some(first.number);
    }
    let numbers = |text| -> Option<Vec<usize>> {
        Line::words(text)
            .take(2)
            .map(|word| word.parse().ok())
            .collect()
    };
    let rest: Vec<Vec<usize>> = edges
        .map(|(_, text)| numbers(text))
        .collect::<Option<_>>()?;
    let highest = *rest.iter().flatten().max()?;
    if labels.len() <= 2
        && labels
            .iter()
            .all(|label| label.text.parse::<usize>().is_err())
    {
        let message = "this line was read as a header; if it is an edge, move it down";
        notes.add(Ambiguity::FirstEdge, || first.start(), message);
        return Some(first.number);
    }
    // Contests start a graph with its numbers of nodes and of edges, which look like an edge.
    // Queries or further cases may follow the edges.
    let is_size = match numbers(text)?[..] {
        [nodes, edges] if edges == rest.len() => highest <= nodes && nodes > 2,
        [nodes, edges] => rest
            .get(..edges)
            .is_some_and(|first| is_graph_of(first, nodes)),
        _ => true,
    };
    if is_size {
        let message = "these numbers were read as nodes; if they are the graph's size, remove them";
        notes.add(Ambiguity::FirstEdge, || first.start(), message);
    }
    None
}

fn is_numbered_node(name: &str) -> bool {
    let parts = name.split_at_checked("node".len());
    parts.is_some_and(|(stem, rest)| is_among(stem, "node") && rest.starts_with(char::is_numeric))
}
