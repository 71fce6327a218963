//! What a test expects a program to return. It looks like a board, and is read as one, but is more
//! likely its presses.
//!
//! ```text
//! assert solve(BOARD) == RESULT      assertEqual(solve(BOARD), RESULT)      >>> solve(BOARD)
//!                                                                           RESULT
//! ```

use crate::notation::blocks::Block;
use crate::notation::literal::tree::{Tree, Value};
use crate::notation::text::{Line, Location, Source};
use crate::notation::vocabulary::Role;

fn before_lists(text: &str) -> &str {
    text.split(['[', '{']).next().unwrap_or_default()
}

pub(crate) fn is_test(text: &str) -> bool {
    ["assert", "Assert", "expect("]
        .iter()
        .any(|word| before_lists(text).contains(word))
}

/// The offset of what the value of a whole call is compared with.
pub(crate) fn start(tree: &Tree) -> Option<usize> {
    let is_compared = |&at: &usize| {
        let call = tree.text.text[..at].trim_end().strip_suffix("==");
        call.is_some_and(|call| call.trim_end().ends_with(')'))
    };
    tree.roots().map(Value::offset).find(is_compared)
}

/// Gives that role to the boards of this literal that have it, and notes one that a prompt prints.
pub(crate) fn mark(blocks: &mut [Block], tree: &Tree, source: &mut Source<'_>) {
    let text = &tree.text.text;
    let is_test = is_test(text);
    let first_result = start(tree).or_else(|| is_test.then(|| text.find("), "))?);
    for (index, block) in blocks.iter_mut().enumerate() {
        let is_from = |first| matches!(block.location, Location::Within(_, at) if at >= first);
        if is_test && index > 0 || first_result.is_some_and(is_from) {
            block.role = Some(Role::Answer);
        }
    }
    let start = before_lists(text);
    let is_printed =
        start.trim_start().starts_with(">>> ") && start.contains('(') && !start.contains('=');
    if is_printed && source.is_ready() {
        let is_list = |next: &Line| {
            next.trimmed().starts_with(['[', '(']) || next.trimmed().starts_with("array(")
        };
        if let Some(result) = source.peek_line().filter(is_list) {
            Role::Answer.note_solved(|| result.start(), &mut source.notes);
        }
    }
}
