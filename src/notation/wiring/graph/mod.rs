//! A graph as a wiring: each node is a lamp, and a button for itself and its neighbours.
//!
//! ```text
//! a path         pairs          the same puzzle
//! a -- b -- c    a b            a -> a b
//!                b,c            b -> a b c
//!                               c -> b c
//! ```

pub(super) mod edge_list;
pub(super) mod edges;
pub(super) mod legend;

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

use self::edges::no_pair;
use super::buttons::Buttons;
use super::doubts::odd_names::OddNames;
use super::names::Name;
use super::statement::Statement;
use crate::error::{Result, abridged};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::table::ordinal;
use crate::notation::text::{Line, trim};
use crate::notation::vocabulary::is_among;

#[derive(Default)]
pub(super) struct Graph<'a> {
    /// By the number of their lamp.
    nodes: BTreeMap<usize, Node<'a>>,
    has_edge: bool,
    /// The lamps of the first line and of the last, and how many lines there are.
    ends: [Vec<usize>; 2],
    lines: usize,
    /// The lamps that start a line.
    heads: BTreeSet<usize>,
    /// Those that stand later in one.
    tails: BTreeSet<usize>,
    /// The numbers of the first line and of the last.
    pub(super) span: Range<u64>,
    /// Whether a blank line or a comment has come between two.
    has_gap: bool,
    /// The first line after such a gap that repeats an edge.
    repeat: Option<&'a Line>,
    /// The lines since the last gap, if each has a node from before and then `0` or `1`.
    states: Option<Vec<&'a Line>>,
}

struct Node<'a> {
    /// Where it is first named.
    line: &'a Line,
    name: Name<'a>,
    /// Itself and its neighbours.
    toggles: BTreeSet<usize>,
}

impl Node<'_> {
    /// Whether it may be the end of one edge and the start of the next: `a--b b--c`.
    fn joins_edges(&self) -> bool {
        let mut parts = self.line.text.split("--").map(trim);
        has_twins(&self.name.text)
            && parts.next().is_some_and(|first| !has_twins(first))
            && parts.nth(1).is_some()
    }

    fn note_long_name(&self, notes: &mut Notes) {
        let message = format!(
            "'{}' was read as a node of its own; \
             write one edge per line, and a long name in quotes",
            abridged(&self.name.text)
        );
        notes.add(
            Ambiguity::Remark,
            || self.line.place_of(self.name.source),
            &message,
        );
    }
}

impl<'a> Graph<'a> {
    pub(super) fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    /// Adds these nodes, with an edge from each to the next.
    pub(super) fn add(
        &mut self,
        line: &'a Line,
        path: Vec<Name<'a>>,
        buttons: &mut Buttons,
    ) -> Result<()> {
        let known = self.nodes.len();
        let has_state = matches!(&path[..], [_, state] if state.is("0") || state.is("1"))
            && !line.text.contains("--");
        let mut lamps = Vec::new();
        for name in path {
            let lamp = buttons.lamp(line, &name)?;
            let toggles = BTreeSet::from([lamp]);
            self.nodes.entry(lamp).or_insert(Node {
                line,
                name,
                toggles,
            });
            lamps.push(lamp);
        }
        if !lamps.is_empty() && !matches!(Statement::of(line), Statement::Lamps(_)) {
            self.ends[self.lines.min(1)].clone_from(&lamps);
            if self.lines > 0 && line.number > self.span.end + 1 {
                self.has_gap = true;
                self.states = Some(Vec::new());
            }
            match &mut self.states {
                Some(lines) if has_state && lamps[0] < known => lines.push(line),
                states => *states = None,
            }
            if self.lines == 0 {
                self.span.start = line.number;
            }
            self.span.end = line.number;
            self.lines += 1;
            self.heads.insert(lamps[0]);
            self.tails.extend(&lamps[1..]);
        }
        for edge in lamps.windows(2) {
            self.has_edge = true;
            if self.has_gap && edge[0] != edge[1] && self.nodes[&edge[0]].toggles.contains(&edge[1])
            {
                self.repeat.get_or_insert(line);
            }
            for end in edge {
                let node = self.nodes.get_mut(end).expect("it was just added");
                node.toggles.extend(edge);
            }
        }
        Ok(())
    }

    /// Makes each node a button. Lines such as `0-1` would all be single nodes, and are refused.
    pub(super) fn finish(self, buttons: &mut Buttons, notes: &mut Notes) -> Result<()> {
        if !self.has_edge
            && let Some(node) = self
                .nodes
                .values()
                .find(|node| node.name.text.contains(['-', '–', '—', ':', '|']))
        {
            return Err(no_pair(node.line));
        }
        if let Some(node) = self
            .nodes
            .values()
            .next()
            .filter(|_| !self.has_edge && self.lines > 1)
        {
            let message =
                "each line was read as a node with no edge; put a space between two nodes";
            notes.add(Ambiguity::Remark, || node.line.start(), message);
        }
        if let Some(line) = self.repeat {
            let message = "this edge comes twice, and all were read as one graph; \
                           give each graph a file of its own";
            notes.add(Ambiguity::SeveralGraphs, || line.start(), message);
        }
        self.note_row(notes);
        self.note_states(&buttons.odd_names, notes);
        self.note_neighbours(notes);
        self.note_remark(notes);
        self.note_decoration(&buttons.odd_names, notes);
        self.note_output(&buttons.odd_names, notes);
        self.note_island(notes);
        for node in self.nodes.into_values() {
            buttons.add_toggle(&node.name.text, node.toggles)?;
        }
        Ok(())
    }

    /// Whether any two edges meet.
    fn has_path(&self) -> bool {
        self.nodes.values().any(|node| node.toggles.len() > 2)
    }

    /// A header, a size or an end mark makes nodes that no other line has.
    fn note_island(&self, notes: &mut Notes) {
        let has_path = self.has_path();
        for line in self.ends.iter().filter(|_| has_path && self.lines > 2) {
            let is_within = |lamp: &usize| line.contains(lamp);
            if line.len() <= 2
                && line
                    .iter()
                    .all(|lamp| self.nodes[lamp].toggles.iter().all(is_within))
            {
                let message = "this line was read as part of the graph, though no edge joins it; \
                               remove a header or an end mark, and put an edge among the others";
                notes.add(
                    Ambiguity::FirstEdge,
                    || self.nodes[&line[0]].line.start(),
                    message,
                );
            }
        }
    }

    /// The heading of a sample's answers makes nodes too.
    fn note_output(&self, names: &OddNames, notes: &mut Notes) {
        let is_heading = |node: &&Node<'_>| {
            let is_its_word = |lamp| {
                is_among(
                    &self.nodes[lamp].name.text,
                    "sample example expected output",
                )
            };
            is_among(&node.name.text, "output")
                && !names.is_meant(&node.name)
                && node.toggles.iter().all(is_its_word)
        };
        if let Some(Node { line, .. }) = self.nodes.values().find(is_heading) {
            let message = "this line was read as part of the graph; \
                           remove the headings and the answers of a sample";
            notes.add(Ambiguity::FirstEdge, || line.start(), message);
        }
    }

    /// A path that goes to and fro between two nodes: `1 -- 0 -- 1`.
    fn note_row(&self, notes: &mut Notes) {
        if self.nodes.len() <= 2 && self.ends[0].len() > 2 {
            let message = "these were read as the edges of a graph, and each symbol as one node; \
                           for a row of lamps, leave out the dashes";
            let first = &self.nodes[&self.ends[0][0]];
            notes.add(Ambiguity::Listing, || first.line.start(), message);
        }
    }

    /// Lines such as `a on` and `2 0` look like edges.
    fn note_states(&self, names: &OddNames, notes: &mut Notes) {
        if let Some([first, _, ..]) = self.states.as_deref() {
            let message = "these lines were read as edges too; list lit nodes under 'lit:'";
            notes.add(Ambiguity::NoName, || first.start(), message);
        }
        let is_state = |node: &&Node<'_>| {
            !names.is_meant(&node.name) && is_among(&node.name.text, "on off lit true false")
        };
        if let Some(Node { line, name, .. }) = self.nodes.values().find(is_state) {
            let message =
                "this was read as a node; list lit nodes under 'lit:', or put it in quotes";
            notes.add(Ambiguity::NoName, || line.place_of(name.source), message);
        }
    }

    /// In `a bc` or `1,"2,3"`, one name may list neighbours. That shows if each node has one line,
    /// and the names that have none are made of those that do.
    fn note_neighbours(&self, notes: &mut Notes) {
        if self.heads.len() != self.lines {
            return;
        }
        let (heads, rest): (Vec<_>, Vec<_>) =
            (self.nodes.iter()).partition(|(lamp, _)| self.heads.contains(lamp));
        let heads: HashSet<&str> = heads.iter().map(|(_, node)| &*node.name.text).collect();
        let is_list = |name: &Name<'_>| {
            let is_head = |part: &str| heads.contains(part);
            // After ten numbered nodes, `10` is the next.
            let may_be_run = !name.is_quoted
                && heads.len() < 10
                && name.text.chars().is_sorted_by(|one, next| one < next);
            name.text.split([',', ';']).map(trim).all(is_head)
                || may_be_run && name.text.split_inclusive(|_| true).all(is_head)
        };
        if let Some((_, node)) = rest.first()
            && rest.iter().all(|(_, node)| is_list(&node.name))
        {
            node.note_long_name(notes);
        }
    }

    /// In `a -- b c` or `b-c`, one name probably holds others. That shows if those are nodes too,
    /// if it [joins edges](Node::joins_edges), or if no two edges meet.
    fn note_remark(&self, notes: &mut Notes) {
        let names: HashSet<&str> = self.nodes.values().map(|node| &*node.name.text).collect();
        let has_path = self.has_path();
        for node @ Node { name, .. } in self.nodes.values() {
            let is_node = |word: &str| {
                names.contains(word) || word.ends_with('.') || word.len() == 1 && !has_path
            };
            let has_node = node.joins_edges()
                || name.text.contains([' ', '-']) && name.text.split([' ', '-']).any(is_node);
            let is_number = name.text.parse::<i64>().is_ok();
            if !name.is_quoted && !is_number && (has_node || name.text.contains('-') && !has_path) {
                return node.note_long_name(notes);
            }
        }
    }

    /// What is stuck to one end of each edge makes two nodes of one, so that none is at both ends:
    /// `(a -- b)`, `a b:1`, `1.a b`.
    fn note_decoration(&self, odd_names: &OddNames, notes: &mut Notes) {
        if self.lines < 2 || !self.heads.is_disjoint(&self.tails) {
            return;
        }
        let name = |lamp: &usize| &*self.nodes[lamp].name.text;
        let words = |lamp| name(lamp).split(is_mark).filter(|word| !word.is_empty());
        for (end, other) in [(&self.heads, &self.tails), (&self.tails, &self.heads)] {
            let Some(lamp) = end.first() else { continue };
            let own = marks(name(lamp));
            let is_marked_so = |lamp| marks(name(lamp)) == own;
            let other_words: HashSet<&str> = other.iter().flat_map(words).collect();
            if name(lamp).contains(is_mark)
                && !odd_names.is_meant(&self.nodes[lamp].name)
                && end.iter().all(is_marked_so)
                && !other.iter().any(is_marked_so)
                && end
                    .iter()
                    .flat_map(words)
                    .any(|word| other_words.contains(word))
            {
                return self.nodes[lamp].note_long_name(notes);
            }
        }
    }
}

/// Whether a name is two of one series: `b b`, `n2 n3`.
fn has_twins(name: &str) -> bool {
    let stem = |word| ordinal(word).map(|(stem, _)| stem);
    (name.split_once(char::is_whitespace)).is_some_and(|(one, other)| {
        one == trim(other) || stem(one).is_some() && stem(one) == stem(trim(other))
    })
}

/// A space or a prime is an ordinary part of a name.
fn is_mark(c: char) -> bool {
    !c.is_alphanumeric() && !" '".contains(c)
}

/// The marks of a name, with a `None` for each word between them.
fn marks(name: &str) -> Vec<Option<char>> {
    let mut marks: Vec<_> = name.chars().map(|c| is_mark(c).then_some(c)).collect();
    marks.dedup();
    marks
}
