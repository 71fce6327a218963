//! Which board a setting is for. It holds for the boards below it, and that is not what one means
//! who writes it under a board, or in an item of a YAML list.
//!
//! ```text
//! 110                            - name: One
//! 001                              wrap: yes        for this item only
//! rule: king    gets a note        board: [[1, 0]]
//!                                - name: Two
//! ```

use super::heading::{setting, without_board};
use crate::error::Result;
use crate::notation::notes::Ambiguity;
use crate::notation::settings::Scope;
use crate::notation::text::{Line, Source};

/// Lines after a board that are looked at.
const LOOKAHEAD: usize = 100;

/// Whether a line is `- key: value`.
fn starts_item(line: &Line) -> bool {
    let key = line
        .trimmed()
        .strip_prefix("- ")
        .and_then(|rest| rest.split_once(':'));
    key.is_some_and(|(key, _)| key.chars().all(|c| c.is_alphabetic() || c == '_'))
}

/// The items of a YAML list, each of which has its own settings.
#[derive(Default)]
pub(super) struct Items {
    /// The settings before the first.
    outer: Option<Scope>,
    has_board: bool,
}

impl Items {
    /// Sees a line that is no part of a board, before its setting is declared.
    pub(super) fn enter(&mut self, line: &Line, scope: &mut Scope) {
        if !starts_item(line) {
            // Whatever is not indented stands outside the list.
            if !line.text.starts_with([' ', '#']) {
                self.outer = None;
            }
            return;
        }
        match (&self.outer, std::mem::take(&mut self.has_board)) {
            (Some(outer), true) => *scope = outer.clone(),
            (Some(_), false) => {}
            (None, _) => self.outer = Some(scope.clone()),
        }
    }

    pub(super) fn add_board(&mut self) {
        self.has_board = true;
    }

    pub(super) fn is_open(&self) -> bool {
        self.outer.is_some()
    }
}

/// Looks at the settings after a board, before it is answered without them. It refuses those that
/// no board of theirs can follow.
pub(super) fn check_after_board(source: &mut Source<'_>) -> Result<()> {
    let is_attached = source.is_mid_paragraph();
    let Some((first, after)) = source.peek(|source| following_settings(source, is_attached)) else {
        return Ok(());
    };
    match after {
        After::Nothing => return Err(without_board(&first)),
        After::Gap => {
            let message = "this setting is for the boards below it; for the one above, move it up";
            source
                .notes
                .add(Ambiguity::LateSetting, || first.start(), message);
        }
        After::More => {}
    }
    Ok(())
}

enum After {
    /// The end of the input, or of their item.
    Nothing,
    /// A blank line, though there was none before them.
    Gap,
    More,
}

/// The first of the settings that are at hand, and what comes after them.
fn following_settings(source: &mut Source<'_>, mut is_attached: bool) -> Option<(Line, After)> {
    let mut first = None;
    let mut after = After::More;
    for _ in 0..LOOKAHEAD {
        if first.is_none() && !source.is_ready() {
            break;
        }
        let Some(line) = source.ahead() else {
            return Some((first?, After::Nothing));
        };
        // Such as `name: One`, in the board's item.
        let is_label = line.text.starts_with(' ')
            && line.text.contains(": ")
            && !line.text.contains(['[', '/']);
        if line.is_blank() {
            is_attached &= first.is_some();
            after = if is_attached { After::Gap } else { After::More };
        } else if starts_item(&line) {
            let is_last = first
                .as_ref()
                .is_some_and(|first: &Line| first.text.starts_with(' '));
            return Some((first?, if is_last { After::Nothing } else { after }));
        } else if setting(&line).is_some() {
            first.get_or_insert(line);
        } else if !is_label {
            break;
        }
    }
    Some((first?, after))
}
