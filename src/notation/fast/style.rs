//! Which boards the fast paths may repeat: those whose text would be read in the same way whatever
//! the states of its lamps.

use super::object::Object;
use super::{Form, Symbols};
use crate::notation::blocks::{Block, Content, is_called_graph, is_thin};
use crate::notation::cells::{Alphabet, Cell, Dialect};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::table::{End, Table, is_box_edge, is_drawn};
use crate::notation::text::strings_in;

/// Larger boards spend their time in rows, not between them.
const MOST_CELLS: usize = 1 << 12;

/// What ended a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    /// The next board's name, for want of a blank line.
    Name,
    Separator,
    Other,
}

/// How a board was written.
pub(crate) struct Style {
    /// Each byte that is a lamp, with its state. Of two states, dark comes first.
    pub(super) symbols: Vec<(u8, u8)>,
    /// The bytes that stand before each, if the symbols are not ASCII. `○` and `●` share two.
    lead: Vec<u8>,
    pub(super) is_literal: bool,
    pub(super) object: Option<Object>,
    /// The key that holds it in YAML.
    pub(super) yaml_key: Option<String>,
    pub(super) ending: Ending,
    /// For [`Bulk`](super::Bulk), if it is a bare rectangle of two states, or of digits.
    pub(crate) form: Option<Form>,
}

impl Style {
    pub(crate) fn of(block: &Block, dialect: &Dialect, notes: &Notes) -> Option<Self> {
        let (cells, style) = match &block.content {
            Content::Table(table) => (&table.cells, Self::of_table(table, dialect, notes)?),
            Content::Cells(cells, scope) if !is_thin(cells.size) => {
                (cells, Self::of_literal(block, &scope.dialect.alphabet)?)
            }
            _ => return None,
        };
        // Only where boards have names may the next name stand in for the blank line.
        let has_usual_end = match block.yaml_key {
            Some(_) => style.ending != Ending::Separator && !is_thin(cells.size),
            None => style.ending != Ending::Name || block.name.is_some(),
        };
        (has_usual_end && block.role.is_none() && cells.len() <= MOST_CELLS).then(|| Self {
            form: style
                .form
                .filter(|_| block.name.is_none() && block.yaml_key.is_none()),
            yaml_key: block.yaml_key.clone(),
            ..style
        })
    }

    /// One that is called a graph may get a note by its lamps. So may others, but those have a role.
    fn of_literal(block: &Block, alphabet: &Alphabet) -> Option<Self> {
        let is_sign = |byte: &u8| is_plain(byte) && !byte.is_ascii_digit();
        let signs = (block.symbols).filter(|both| alphabet.is_usual() && both.iter().all(is_sign));
        let has_digits = matches!(alphabet, Alphabet::Usual | Alphabet::Numbered(..=10));
        (has_digits && !is_called_graph(block)).then(|| Self {
            symbols: match signs {
                Some(signs) => signs.into_iter().zip(0..).collect(),
                None => (b'0'..).zip(0..alphabet.count()).collect(),
            },
            lead: Vec::new(),
            is_literal: true,
            object: Object::of(block),
            yaml_key: None,
            ending: Ending::Other,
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
        let mut lead = Vec::new();
        let symbols: Vec<(u8, u8)> = if let Some((shared, last)) = shapes(table, alphabet) {
            lead = shared;
            last.into_iter().zip(0..).collect()
        } else if alphabet.count() == 2 {
            (table.spelling.ascii(alphabet))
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
        let stamped = match (alphabet, &symbols[..]) {
            (_, &[(dark, _), (lit, _)]) if alphabet.count() == 2 => {
                Some(Symbols::Pair([dark, lit]))
            }
            (&Alphabet::Numbered(count @ ..=10), _) => Some(Symbols::Digits(count)),
            _ => None,
        };
        let is_bare = lead.is_empty() && !table.cells.is_irregular() && dialect.fold.is_none();
        let form = stamped.filter(|_| is_bare).map(|symbols| Form {
            size,
            symbols,
            needs_blank: true,
        });
        Some(Self {
            symbols,
            lead,
            is_literal: false,
            object: None,
            yaml_key: None,
            ending: match table.end {
                End::Words(_) => Ending::Name,
                End::Separator => Ending::Separator,
                _ => Ending::Other,
            },
            form,
        })
    }

    pub(super) fn is_border(&self, line: &str, alphabet: &Alphabet) -> bool {
        is_drawn(line.trim_end(), alphabet) && !line.bytes().any(|byte| self.is_lamp(byte))
    }

    /// Whether these rows would be cut into the same cells, and get no note, with any other states.
    pub(super) fn is_safe(&self, text: &str, alphabet: &Alphabet) -> bool {
        // Any other border between the rows may make a header of the first.
        let is_frame =
            |line: &&str| is_box_edge(line.trim_end(), alphabet) && self.is_border(line, alphabet);
        let rows: String = (text.split_inclusive('\n'))
            .filter(|line| !is_frame(line))
            .map(|line| self.without_item(line))
            .collect();
        let is_string = self.object.as_ref().is_some_and(Object::has_string);
        let rows = &if is_string {
            format!("\"{rows}\"")
        } else {
            rows
        };
        self.has_plain_punctuation(rows)
            && !self.may_have_decimals(rows)
            && !self.has_blanks_in_strings(rows)
            && !self.may_have_bullets(rows)
            && !may_go_on(rows)
            && !may_have_index(rows)
    }

    /// In YAML, a line without the dashes before its item, and without quotes around signs.
    fn without_item(&self, line: &str) -> String {
        let item = line.trim_start_matches(' ').trim_start_matches("- ");
        // In `- 1 1`, the dash may be a lamp.
        let is_one = !item.trim_end().contains(' ') || item.starts_with('[');
        let has_signs = !(self.symbols.iter()).any(|(symbol, _)| symbol.is_ascii_digit());
        match self.yaml_key.is_some() && is_one && !self.is_literal {
            true if has_signs => item.replace(['"', '\''], ""),
            true => item.into(),
            false => line.into(),
        }
    }

    pub(super) fn is_lamp(&self, byte: u8) -> bool {
        self.symbols.iter().any(|&(symbol, _)| symbol == byte)
    }

    pub(super) fn has_digits(&self) -> bool {
        (self.symbols.iter()).all(|(symbol, _)| symbol.is_ascii_digit())
    }

    /// Among brackets `#` may start a comment, `-1,` is a number, and so is a bare `10` in a list.
    fn has_plain_punctuation(&self, rows: &str) -> bool {
        let mut pairs = rows.as_bytes().windows(2);
        let has_runs = pairs.any(|pair| self.is_lamp(pair[0]) && self.is_lamp(pair[1]));
        let punctuation = match (self.has_digits(), has_runs) {
            (true, true) if self.is_literal && !rows.contains(['"', '\'']) => return false,
            (true, _) => " \t\r\n/,;|_[]{}()\"'",
            (false, _) if self.is_literal => return has_runs && self.has_only_strings(rows),
            (false, true) => " \t\r\n/",
            (false, false) => " \t\r\n/,;",
        };
        let mut bytes = rows.split("null").flat_map(str::bytes);
        bytes.all(|byte| {
            self.is_lamp(byte)
                || self.lead.contains(&byte)
                || punctuation.contains(char::from(byte))
        })
    }

    /// Whether each lamp stands in a string, with nothing but other lamps and row ends.
    fn has_only_strings(&self, rows: &str) -> bool {
        let is_plain = |(index, part): (usize, &str)| match index % 2 {
            0 => part.chars().all(|c| " \r\n,[]".contains(c)),
            _ => part
                .bytes()
                .all(|byte| self.is_lamp(byte) || b"/\r\n".contains(&byte)),
        };
        rows.split(['"', '\'']).enumerate().all(is_plain)
    }

    /// `1,1;0,1` is two rows, but `1,0;0,0` is two numbers.
    fn may_have_decimals(&self, rows: &str) -> bool {
        let is_number =
            |text: &[u8]| self.is_lamp(text[0]) && text[1] == b',' && self.is_lamp(text[2]);
        rows.contains([';', '\t', '"', '\'']) && rows.as_bytes().windows(3).any(is_number)
    }

    /// `- 1 1` gets a note if every row is like it.
    fn may_have_bullets(&self, rows: &str) -> bool {
        let has = |symbols: &[u8]| symbols.iter().any(|&symbol| self.is_lamp(symbol));
        has(b"#*-") && has(b"01") && rows.contains([' ', '\t', ','])
    }

    /// They get a note on a board without dark lamps.
    fn has_blanks_in_strings(&self, rows: &str) -> bool {
        self.is_literal && strings_in(rows).any(|string| string.contains(' '))
    }
}

fn is_plain(symbol: &u8) -> bool {
    symbol.is_ascii_alphanumeric() || b"#*.-@".contains(symbol)
}

/// The bytes that a dark and a lit shape share, and the last one of each.
fn shapes(table: &Table, alphabet: &Alphabet) -> Option<(Vec<u8>, [u8; 2])> {
    let bytes = |state: u8| {
        let is_own = |&c: &char| c.len_utf8() > 2 && alphabet.symbol(c) == Some(Cell::Lamp(state));
        let mut bytes = table.spelling.seen[usize::from(state)]
            .filter(is_own)?
            .to_string()
            .into_bytes();
        Some((bytes.pop()?, bytes))
    };
    let (dark, lead) = bytes(0)?;
    let (lit, other) = bytes(1)?;
    (lead == other && !lead.contains(&dark) && !lead.contains(&lit)).then_some((lead, [dark, lit]))
}

/// `10 | 01` and `10/01/` get a note, depending on the next line.
fn may_go_on(rows: &str) -> bool {
    let line = rows.trim_end();
    !line.contains('\n')
        && (line.contains(" | ") || line.trim_start().starts_with('|') || line.ends_with('/'))
}

/// In `[0] 1 1` the first is a lamp, but `[1]` is how R starts a line.
fn may_have_index(rows: &str) -> bool {
    matches!(rows.trim_start().as_bytes(), [b'[', _, b']', b' ', ..])
}
