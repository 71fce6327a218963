//! The comments in a literal, which may say more of its boards than was read.
//!
//! ```text
//! // goal      // 0-indexed      // one row per button      [1, 1, 0, 1], // Level 1
//! ```

use std::cell::LazyCell;

use super::ignored::{note_remark, scope_with_broken};
use crate::notation::Notation;
use crate::notation::literal::candidate::Candidate;
use crate::notation::literal::tree::Tree;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::vocabulary::{
    Role, has_row_per_button, has_word, names_buttons, names_level, note_by_columns,
    note_conventions, note_transposed,
};
use crate::remedy::{Setting, Suggestion};

/// For the comments around these boards. They may also call the rows of a toggle matrix buttons.
pub(crate) fn note(tree: &Tree, boards: &[Candidate<'_>], notes: &mut Notes) {
    let comments: Vec<&str> = tree.comments().collect();
    let scope = &boards[0].site.scope;
    let is_matrix = scope.settings.notation == Some(Notation::Matrix);
    if is_matrix
        && let Some(comment) = (comments.first().filter(|_| names_buttons(&comments)))
            .or_else(|| comments.iter().find(|text| has_row_per_button(text)))
    {
        note_transposed(|| tree.text.place_of(comment), notes);
    }
    note_named_rows(&comments, boards, notes);
    let names_column =
        |comment: &&str| has_word(comment, "column col") && !has_word(comment, "row");
    if boards.len() == 1
        && comments.len() > 1
        && comments.iter().all(names_column)
        && !scope.dialect.has_vectors
    {
        note_by_columns(|| tree.text.place_of(comments[0]), notes);
    }
    // Beside keys, a comment may speak of one that is no board.
    let colons = |text: &str| text.matches(':').count();
    let has_keys =
        LazyCell::new(|| colons(&tree.text.text) > comments.iter().copied().map(colons).sum());
    let counted = scope_with_broken(boards);
    for &comment in &comments {
        if let Some(role) = Role::of_comment(comment).filter(|_| !*has_keys) {
            role.note_solved(|| tree.text.place_of(comment), notes);
        }
        note_conventions(comment, counted, || tree.text.place_of(comment), notes);
        note_remark(
            comment,
            || tree.text.place_of(comment),
            scope,
            boards,
            notes,
        );
    }
}

/// For an only board with a comment such as `// Level 2` for each of its rows.
fn note_named_rows(comments: &[&str], boards: &[Candidate<'_>], notes: &mut Notes) {
    let levels = comments.iter().filter(|text| names_level(text)).count();
    if let [board] = boards
        && levels > 1
        && levels == board.value.items().count()
        && board.site.scope.dialect.fold.is_none()
    {
        let message = "these lists were read as the rows of one board, whatever their comments; \
                       if each is a level, give its size";
        let size = Suggestion::Choose(Setting::Size);
        notes.suggest(
            Ambiguity::FlatBoard,
            || board.value.place(),
            message,
            [size],
        );
    }
}
