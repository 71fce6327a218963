//! Settings after a board. They hold for the boards below them, and that is not what one means who
//! writes them directly under a board, or at the end.
//!
//! ```text
//! 110                            110
//! 001                            001
//! rule: king    gets a note
//!                                rule: king    is refused
//! 011
//! ```

use super::keywords::{is_item, par, setting};
use crate::error::Result;
use crate::notation::blocks::doubts::aim::is_lighting;
use crate::notation::blocks::leftover::without_board;
use crate::notation::blocks::title::{Title, message, undecorated, without_comment_mark};
use crate::notation::cells::only_char;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::Scope;
use crate::notation::text::{Line, Source};
use crate::notation::vocabulary::{mentioned_setting, names_level, remarked_setting, unset};
use crate::remedy::Setting;

/// Lines after a board that are looked at.
const LOOKAHEAD: usize = 100;

/// Looks at the settings that are at hand after a board, before it is answered without them. It
/// `was_bare` if no setting and no par stood above it, and `is_closed` if a separator ended it.
pub(crate) fn check_after_board(
    was_bare: bool,
    is_closed: bool,
    source: &mut Source<'_>,
) -> Result<()> {
    let is_mid_paragraph = source.is_mid_paragraph() || source.is_after_fence();
    let Some(settings) = source.peek(SettingLines::ahead) else {
        return Ok(());
    };
    let Some(next) = &settings.next else {
        return Err(without_board(&settings.first));
    };
    let is_attached = is_mid_paragraph && !settings.has_gap_before;
    // In `board:`, `rule:`, `board:`, `rule:`, each setting is meant for the board above it.
    let alternates = was_bare
        && !(is_item(&settings.first) && next.text.starts_with(' '))
        && ["board", "name"]
            .iter()
            .any(|key| next.after_keyword(key).is_some());
    if is_attached
        && (settings.has_gap_after || !is_closed && (starts_level(&next.text) || alternates))
    {
        note_late(&settings.first, &mut source.notes);
    }
    Ok(())
}

/// The same for a last line that says `all on`, `0 = on` or `# target: 01/11/10`, under the first
/// board. A whole sentence there is skipped, with a note.
pub(crate) fn check_last_words(scope: &Scope, source: &mut Source<'_>) -> Result<()> {
    let dialect = &scope.dialect;
    let spoken_of = |title: &Title| {
        let text = title.text();
        let is_aim = text.starts_with(char::is_lowercase)
            && is_lighting(text.trim_start_matches("goal is "));
        let is_legend = || {
            text.split_once(" = ")
                .is_some_and(|(symbol, _)| only_char(symbol).is_some())
                && remarked_setting(text, &dialect.alphabet) == Some(Setting::Lit)
        };
        let setting = if is_aim {
            Setting::Goal
        } else if is_legend() {
            Setting::Lit
        } else if title.is_comment() && title.holds_a_board(&dialect.alphabet) {
            mentioned_setting(without_comment_mark(text))?
        } else {
            return None;
        };
        (!title.is_message(dialect) && !scope.settings.has(setting)).then_some(setting)
    };
    let next = source.peek(|source| {
        let line = source
            .at_hand()
            .take(LOOKAHEAD)
            .find(|line| !line.is_blank())?;
        let title = Title::of(line);
        let setting = spoken_of(&title)?;
        message::ends_with(|_| false, source).then(|| unset(setting).at(title.line.start()))
    });
    next.map_or(Ok(()), Err)
}

pub(crate) fn note_late(setting: &Line, notes: &mut Notes) {
    let message = "this line is for the boards below it; for the one above, move it up";
    notes.add(Ambiguity::LateSetting, || setting.start(), message);
}

/// A title such as `Level 2`, `## Hall` or `[hall]`, or a line drawn above one.
fn starts_level(text: &str) -> bool {
    let title = undecorated(text);
    let is_capitalised =
        title.starts_with(char::is_uppercase) && title.contains(char::is_lowercase);
    let is_section =
        text.starts_with('[') && title.len() > 2 && title.chars().all(char::is_alphabetic);
    // A plain comment may stand between a setting and its rows.
    let is_comment = text.starts_with("# ") || text.starts_with("//");
    let is_key = title.contains([':', '[']) || text.ends_with(':');
    let is_name = is_capitalised && !is_comment && !is_key;
    is_name || is_section || names_level(title) || text.starts_with("----")
}

/// Lines of settings and pars, in turn.
struct SettingLines {
    first: Line,
    /// The line after them, unless the input ends.
    next: Option<Line>,
    /// A gap is a blank line.
    has_gap_before: bool,
    has_gap_after: bool,
}

impl SettingLines {
    /// Those that come next and are at hand.
    fn ahead(source: &mut Source<'_>) -> Option<Self> {
        let mut first = None;
        let mut has_gap = false;
        let is_after_fence = source.is_after_fence();
        for _ in 0..LOOKAHEAD {
            if first.is_none() && !source.is_ready() {
                break;
            }
            match source.ahead() {
                // Between two fenced boards, a setting touches both.
                Some(line) if is_after_fence && first.is_some() && line.is_fence() => {}
                Some(line) if line.is_blank() => has_gap |= !line.is_inserted,
                Some(line) if setting(&line).is_some() || par(&line).is_some() => {
                    first.get_or_insert((line, has_gap));
                    has_gap = false;
                }
                next => {
                    let (first, has_gap_before) = first?;
                    return Some(Self {
                        first,
                        next,
                        has_gap_before,
                        has_gap_after: has_gap,
                    });
                }
            }
        }
        None
    }
}
