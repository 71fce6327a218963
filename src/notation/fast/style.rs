//! Which boards the fast paths may repeat: those whose text would be read in the same way whatever
//! the states of its lamps.

use super::Form;
use crate::notation::blocks::{Block, Content, is_thin};
use crate::notation::cells::{Alphabet, Cell, Dialect};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::table::{End, Table};

/// Larger boards spend their time in rows, not between them.
const MOST_CELLS: usize = 1 << 12;

/// How a board was written.
pub(crate) struct Style {
    /// Each byte that is a lamp, with its state. Of two states, dark comes first.
    pub(super) symbols: Vec<(u8, u8)>,
    pub(super) is_literal: bool,
    /// Whether the next board's name ended it, for want of a blank line.
    pub(super) is_tight: bool,
    /// For [`Bulk`](super::Bulk), if it is a bare rectangle of two states.
    pub(crate) form: Option<Form>,
}

impl Style {
    pub(crate) fn of(block: &Block, dialect: &Dialect, notes: &Notes) -> Option<Self> {
        let (cells, style) = match &block.content {
            Content::Table(table) => (&table.cells, Self::of_table(table, dialect, notes)?),
            Content::Cells(cells, scope) if !is_thin(cells.size) && block.path.is_none() => {
                (cells, Self::of_literal(&scope.dialect.alphabet)?)
            }
            _ => return None,
        };
        // Only where boards have names may the next name stand in for the blank line.
        let has_usual_end = !style.is_tight || block.name.is_some();
        (has_usual_end && block.role.is_none() && cells.len() <= MOST_CELLS).then(|| Self {
            form: style.form.filter(|_| block.name.is_none()),
            ..style
        })
    }

    fn of_literal(alphabet: &Alphabet) -> Option<Self> {
        let has_digits = matches!(alphabet, Alphabet::Usual | Alphabet::Numbered(..=10));
        has_digits.then(|| Self {
            symbols: (b'0'..).zip(0..alphabet.count()).collect(),
            is_literal: true,
            is_tight: false,
            form: None,
        })
    }

    fn of_table(table: &Table, dialect: &Dialect, notes: &Notes) -> Option<Self> {
        let alphabet = &dialect.alphabet;
        let size = table.cells.size;
        // Thin boards get their note first, and `---` alone may be a border.
        let is_settled = !is_thin(size)
            || notes.has(Ambiguity::DoubleSpacing) && table.spelling.seen[0] != Some('-');
        // Blanks are skipped in silence only while a board has a dark lamp.
        let is_even = table.is_even || dialect.is_hexagonal;
        if !is_settled || !is_even || !alphabet.has_runs() || matches!(table.end, End::EmptyRow(_))
        {
            return None;
        }
        let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"#*.-@".contains(byte);
        let mut form = None;
        let symbols = if alphabet.count() == 2 {
            let symbols = table.spelling.ascii(alphabet)?;
            form = (!table.cells.is_irregular() && dialect.fold.is_none()).then_some(Form {
                size,
                symbols,
                needs_blank: true,
            });
            Some(symbols)
                .filter(|symbols| symbols.iter().all(is_plain))?
                .into_iter()
                .zip(0..)
                .collect()
        } else {
            let lamp = |byte: u8| match alphabet.symbol(byte.into())? {
                Cell::Lamp(state) => Some((byte, state)),
                Cell::Hole => None,
            };
            (b'0'..=b'z')
                .filter(u8::is_ascii_alphanumeric)
                .filter_map(lamp)
                .collect()
        };
        Some(Self {
            symbols,
            is_literal: false,
            is_tight: matches!(table.end, End::Words(_)),
            form,
        })
    }

    /// Whether these rows hold nothing but lamps, and punctuation that no lamps can give another
    /// meaning. `#` may start a comment, `-1,` is a number, and so are `1,0;` and a bare `[10]`.
    pub(super) fn is_safe(&self, rows: &str) -> bool {
        let is_lamp = |byte: &u8| self.symbols.iter().any(|(symbol, _)| symbol == byte);
        let has_digits = self
            .symbols
            .iter()
            .all(|(symbol, _)| symbol.is_ascii_digit());
        let has_runs = rows
            .as_bytes()
            .windows(2)
            .any(|pair| pair.iter().all(is_lamp));
        let punctuation = match (has_digits, has_runs) {
            (true, true) if self.is_literal && !rows.contains(['"', '\'']) => "",
            (true, _) => " \t\r\n/,;|_[]{}()\"'",
            (false, true) => " \t\r\n/",
            (false, false) => " \t\r\n/,;",
        };
        let is_known = |byte: u8| is_lamp(&byte) || punctuation.contains(char::from(byte));
        let has_decimal_comma = rows
            .as_bytes()
            .windows(3)
            .any(|bytes| is_lamp(&bytes[0]) && bytes[1] == b',' && is_lamp(&bytes[2]))
            && rows.contains([';', '\t', '"', '\'']);
        let mut strings = rows.split(['"', '\'']).skip(1).step_by(2);
        let has_blanks = self.is_literal && strings.any(|string| string.contains(' '));
        let may_go_on = rows.trim_end().lines().count() == 1
            && (rows.contains(" | ") || rows.trim_end().ends_with('/'));
        !has_decimal_comma
            && !has_blanks
            && !may_go_on
            && rows.split("null").flat_map(str::bytes).all(is_known)
    }
}
