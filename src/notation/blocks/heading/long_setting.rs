//! A setting whose value stands below its key, as YAML's writers put any list. It is read as the
//! line that says the same.
//!
//! ```text
//! goal: |         goal: 010/111         broken:         broken: 1 1 2 3
//!   010                                 - [1, 1]
//!   111                                 - - 2
//!                                         - 3
//! ```

use super::keywords::{is_item, setting};
use crate::notation::blocks::yaml::entry::{
    entry, indents, is_comment, opens_block, without_comment,
};
use crate::notation::cells::Alphabet;
use crate::notation::text::{Line, Source, after_dashes, strings_in};
use crate::remedy::Setting;

/// In bytes of memory. A longer list is more likely a pack, and is not held.
const LONGEST: usize = 1 << 20;

/// The setting with its whole value, whose lines are taken. Unless it `is_beside_board`, lines
/// that are only indented are no value, but a board under a title.
pub(crate) fn joined(
    line: Line,
    is_beside_board: bool,
    alphabet: &Alphabet,
    source: &mut Source<'_>,
) -> Line {
    let (Some((setting, _)), Some((key, own))) = (setting(&line), entry(&line)) else {
        return line;
    };
    let own = without_comment(own);
    let column = indents(&line).1;
    let value = match setting {
        _ if key != setting.key() => None,
        Setting::Stencil if own.starts_with('[') => listed_rows(own),
        Setting::Goal | Setting::Stencil | Setting::Broken | Setting::States
            if opens_block(own) =>
        {
            let is_list = own.is_empty() && source.peek_line().is_some_and(|next| is_item(&next));
            let below = Below { column, is_list };
            let may_be_value = is_list || !own.is_empty() || is_beside_board;
            may_be_value
                .then(|| below.take(setting, alphabet, source))
                .flatten()
        }
        _ => None,
    };
    match value {
        Some(value) => line.with_text(format!("{}{key}: {value}", &line.text[..column])),
        None => line,
    }
}

/// The lines below a key: a list's items, or rows of text.
struct Below {
    /// That of the key.
    column: usize,
    is_list: bool,
}

impl Below {
    /// Takes its lines, unless they are no such value.
    fn take(
        &self,
        setting: Setting,
        alphabet: &Alphabet,
        source: &mut Source<'_>,
    ) -> Option<String> {
        let lines = source.peek(|source| self.lines(alphabet, source));
        let (outermost, _) = indents(lines.first()?);
        let mut value = String::new();
        for line in &lines {
            let is_rows = matches!(setting, Setting::Goal | Setting::Stencil);
            let text = self.text(line);
            // In the joined line, a comment would hide the items after it.
            let text = text
                .split_once(" # ")
                .filter(|_| !is_rows)
                .map_or(text, |(item, _)| item.trim_end());
            let (start, _) = indents(line);
            // A list of boards may be called `states` too.
            let is_board = || {
                text.contains(['/', '['])
                    || parts(text).any(|name| alphabet.cells_in(name) > Some(1))
            };
            if is_padded(text)
                || !self.is_list && start != outermost
                || setting == Setting::States && is_board()
            {
                return None;
            }
            // The further items of an inner list stand deeper.
            value += if is_rows && start <= outermost {
                "/"
            } else {
                " "
            };
            value += &if setting == Setting::States {
                text.into()
            } else {
                spaced(text)
            };
        }
        let last = lines.last()?.number;
        while source.next().ok().flatten()?.number < last {}
        Some(value[1..].into())
    }

    /// Those that come next, without the comments and blank lines between items. It is for use within
    /// a peek.
    fn lines(&self, alphabet: &Alphabet, source: &mut Source<'_>) -> Vec<Line> {
        let mut lines = Vec::new();
        let (mut bytes, mut has_gap) = (0, false);
        while bytes < LONGEST
            && let Some(line) = source.ahead()
        {
            bytes += size_of::<Line>() + line.text.len();
            let (start, own) = indents(&line);
            if self.is_list && (line.trimmed().is_empty() || is_comment(&line, alphabet)) {
                has_gap = true;
                continue;
            }
            // After a gap, an item in the first column may as well be a board.
            let is_apart = std::mem::take(&mut has_gap) && start == 0;
            if own <= self.column
                || is_apart
                || entry(&line).is_some()
                || self.is_list && !is_item(&line)
            {
                return lines;
            }
            lines.push(line);
        }
        if bytes < LONGEST { lines } else { Vec::new() }
    }

    /// A line without the dashes of its items.
    fn text<'a>(&self, line: &'a Line) -> &'a str {
        match self.is_list {
            true => without_comment(after_dashes(line.trimmed()).1),
            false => line.trimmed(),
        }
    }
}

/// `[[0, 1], [1, 1]]` or `['01', '11']`, with `/` between its rows.
fn listed_rows(list: &str) -> Option<String> {
    let items = list.strip_prefix('[')?.strip_suffix(']')?;
    let has_runs = parts(items).any(|part| part.chars().count() > 1);
    let is_end = |c| c == ']' || c == ',' && has_runs && !items.contains('[');
    let rows = items
        .split(is_end)
        .map(spaced)
        .filter(|row| !row.is_empty());
    (!is_padded(items)).then(|| Vec::from_iter(rows).join("/"))
}

/// Whether a string has blanks that may be cells.
fn is_padded(text: &str) -> bool {
    strings_in(text).any(|string| string.trim() != string || string.contains("  "))
}

/// What stands between brackets, quotes and commas.
fn parts(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(['[', ']', '"', '\'', ',', ' ']);
    parts.filter(|part| !part.is_empty())
}

fn spaced(text: &str) -> String {
    Vec::from_iter(parts(text)).join(" ")
}
