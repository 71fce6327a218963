//! What the comments of a graph say of it, where that is not the graph which was read.
//!
//! ```text
//! # Directed graph      # Nodes: 5      1 A      the nodes' labels,
//! 1 2                   1 2             #        as TGF has them above its edges
//! 2 3                   2 3             1 2
//! ```

use std::cell::LazyCell;
use std::ops::Range;

use crate::notation::Notation;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::Scope;
use crate::notation::text::Line;
use crate::notation::vocabulary::{
    has_word, names_lit_places, names_states, says_directed, says_lit, stated_count,
};
use crate::notation::wiring::doubts::comments::names_puzzle;
use crate::notation::wiring::statement::{comment_of, is_board};
use crate::puzzle::Puzzle;

/// `edges` reaches from the number of the first line with an edge to that of the last.
pub(crate) fn note(
    graph: &Puzzle,
    edges: Range<u64>,
    comments: &[Line],
    lines: &[Line],
    scope: &Scope,
    notes: &mut Notes,
) {
    let has_pairs = scope.settings.notation == Some(Notation::Edges);
    let has_board = LazyCell::new(|| lines.iter().any(is_board));
    let has_lamps = LazyCell::new(|| {
        lines
            .iter()
            .any(|line| line.after_keyword("lamps").is_some())
    });
    let has_line = |number| {
        lines
            .binary_search_by_key(&number, |line| line.number)
            .is_ok()
    };
    let remarks = (comments.iter().chain(lines)).filter_map(|line| Some((line, comment_of(line)?)));
    for (line, text) in remarks {
        let is_isolated =
            has_word(text, "isolated") && !has_word(text, "no not none without") && !*has_lamps;
        if is_isolated
            || stated_count(text, "nodes vertices lamps lights n") > Some(graph.lamp_count())
        {
            let message = "fewer nodes than this were read; list those with no edge under 'lamps:'";
            notes.add(Ambiguity::StatedSize, || line.start(), message);
        }
    }
    for line in comments {
        let text = comment_of(line).unwrap_or_default();
        let (kind, message) = if says_directed(text) {
            let message = "each edge was read in both directions; \
                           for one alone, write a wiring such as 'a -> a b'";
            (Ambiguity::Direction, message)
        } else if says_lit(text) && !*has_board {
            let message = "this comment was skipped, so every lamp is lit; list those under 'lit:'";
            (Ambiguity::IgnoredKey, message)
        } else if names_puzzle(text) && edges.contains(&line.number) {
            let message = "all these edges were read as one graph; give each a file of its own";
            (Ambiguity::SeveralGraphs, message)
        } else if heads_states(text) && edges.contains(&line.number) {
            let message =
                "the lines under this were read as edges too; list lit nodes under 'lit:'";
            (Ambiguity::NoName, message)
        } else if text.is_empty()
            && has_pairs
            && has_line(line.number - 1)
            && has_line(line.number + 1)
        {
            let message = "the lines above this were read as edges too; remove a list of nodes";
            (Ambiguity::FirstEdge, message)
        } else {
            continue;
        };
        notes.add(kind, || line.start(), message);
    }
}

/// `states:`, `lights on`, `initially lit`.
fn heads_states(comment: &str) -> bool {
    names_states(comment.trim_end_matches(['s', ':']))
        || names_lit_places(comment)
        || has_word(comment, "initial initially lit") && !has_word(comment, "edge edges")
}
