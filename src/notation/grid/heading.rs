//! Is a line with a stray symbol a name, or a row with a typo?
//!
//! Taking a row for a name would silently solve another board, while taking a name for a row only asks
//! for `name:`. So a line that is anything like the rows next to it is a damaged row.

use super::draft::Draft;
use crate::error::{Error, abridged};
use crate::notation::symbols::{Symbols, Token, lower};
use crate::notation::{Line, fold};

pub(super) struct Heading {
    pub(super) line: Line,
    /// The offset of its first stray symbol.
    pub(super) stray: usize,
}

/// The name without a comment's mark or a spreadsheet's padding and quotes.
pub(super) fn title(line: &Line) -> &str {
    let text = line.trimmed().trim_end_matches([',', ';']);
    let text = text
        .strip_prefix('"')
        .and_then(|text| text.strip_suffix('"'))
        .filter(|text| !text.contains('"'))
        .unwrap_or(text);
    text.trim_start_matches('#').strip_prefix(' ').unwrap_or(text)
}

impl Heading {
    /// What would be its cells, if it were a row.
    fn marks(&self) -> impl Iterator<Item = char> + Clone + '_ {
        self.line.text.chars().map(fold).filter(|&c| !" \t,;[]{}()\"'/|".contains(c))
    }

    fn has_run(&self, length: usize, of: impl Fn(char) -> bool) -> bool {
        self.line.text.split(|c| !of(fold(c))).any(|run| run.chars().nth(length - 1).is_some())
    }

    pub(super) fn is_words(&self) -> bool {
        self.has_run(2, char::is_alphabetic)
    }

    /// Whether it is a damaged row or board, whatever stands next to it.
    pub(super) fn is_mostly_cells(&self, symbols: &Symbols) -> bool {
        let (mut cells, mut strays, mut bars, mut in_a_row, mut nested) = (0, 0, 0, 0, false);
        for (_, token) in symbols.tokens(&self.line.text, &mut None) {
            cells += usize::from(token.is_cell());
            strays += usize::from(matches!(token, Token::Stray(_)));
            bars += usize::from(token == Token::Bar);
            nested |= in_a_row >= 2 && token.is_cell();
            in_a_row = if token == Token::Open { in_a_row + 1 } else { 0 };
        }
        let is_one_line_board = bars > 0 || self.line.text.contains(']');
        cells >= 3 * strays && (!self.is_words() || is_one_line_board && cells > 6) || nested && cells >= 4
    }

    pub(super) fn resembles_row(&self, board: &Draft<'_>) -> bool {
        let (marks, width) = (self.marks(), board.width());
        let (total, own) = (marks.clone().count(), marks.clone().filter(|&c| board.could_have(c)).count());
        let mut foreign = marks.clone().filter(|&c| !board.could_have(c)).map(lower);
        let (has_letters, first) = (foreign.clone().any(char::is_alphabetic), foreign.next());
        let has_word = self.has_run(3, |c| c.is_alphabetic() && !board.could_have(c))
            || self.has_run(5, char::is_alphabetic) && 2 * own < total;

        let with_typos = !has_word && 2 * own >= total && total.abs_diff(width) <= total - own;
        let with_one_new_symbol = total == width && foreign.all(|c| Some(c) == first);
        let with_a_remark = marks.take_while(|&c| board.could_have(c)).count() >= width.max(3)
            && !self.line.trimmed().starts_with("# ");
        let of_signs = !has_letters && (total.abs_diff(width) <= 1 || 2 * own > total);
        with_typos || with_one_new_symbol || with_a_remark || of_signs
    }

    pub(super) fn as_damaged_row(&self, board: &Draft<'_>) -> Error {
        let rest = &self.line.text[self.stray..];
        let stray = rest.chars().next().map_or(' ', fold);
        let (cause, remedy) = if rest.starts_with("-1") {
            ("-1 is not a lamp: lamps have two states".into(), "write 1 for lit and 0 for dark")
        } else if stray.is_ascii_digit() && board.symbols().are_default() {
            (
                format!("'{stray}' is not a lamp: lamps have two states"),
                "write 1 for lit and 0 for dark, or name your symbols with --lit",
            )
        } else if board.symbols().are_default() {
            (
                format!("'{}' is not a lamp", abridged(&stray.to_string())),
                "write 1 or # for lit, 0 or . for dark, or name your symbols with --lit",
            )
        } else {
            (
                format!("'{}' is neither lit nor dark", abridged(&stray.to_string())),
                "list every symbol with --lit and --dark",
            )
        };
        let or_name = if self.is_words() || !board.has_row_before(&self.line) {
            "; to make this line a name, start it with 'name:'"
        } else {
            ""
        };
        Error::invalid(cause, format!("{remedy}{or_name}")).at(self.line.place(self.stray))
    }
}
