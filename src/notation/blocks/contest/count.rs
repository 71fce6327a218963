//! The count that a contest file has on its first line, and telling it from a row.
//!
//! `10` may be either. The boards after it decide, since a contest's are all alike and unnamed.
//!
//! ```text
//! 10                         10
//! 01    a row: both          01    a count: without it, both
//!       boards are 2x2       11    boards are 2x2
//! 11
//! 00                         11
//!                            00
//! ```

use crate::error::{Error, Result, counted};
use crate::notation::cells::Dialect;
use crate::notation::literal;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::table::{self, Context, End, Found};
use crate::notation::text::{DELIMITERS, Line, Location, Source, folded};
use crate::puzzle::Size;

pub(crate) struct BoardCount {
    value: u64,
    line: Line,
    may_be_row: bool,
}

/// What follows, as far as a count cares.
#[derive(Clone, Copy)]
enum Next {
    End,
    Named,
    Literal,
    /// With whether a row of digits could stand on top of it.
    Board(Size, bool),
    Damaged,
}

impl Next {
    fn read(source: &mut Source<'_>, dialect: &Dialect) -> Self {
        let Ok(Some(line)) = source.next_filled() else {
            return Self::End;
        };
        if literal::start(&line, &dialect.alphabet).is_some() {
            return Self::Literal;
        }
        let is_bare = !line.text.contains(['[', '{', '(', '|']);
        source.put_back(line);
        match table::read(source, dialect, Context::default()) {
            Ok(Found::Table(table)) => {
                let has_digits = !dialect.alphabet.is_usual()
                    || table.spelling.seen[1].is_none_or(|lit| lit == '1');
                Self::Board(
                    table.cells.size,
                    is_bare && has_digits && !matches!(table.end, End::Whole),
                )
            }
            Ok(Found::Words(line, _)) if line.text.contains(char::is_alphabetic) => Self::Named,
            _ => Self::Damaged,
        }
    }
}

impl BoardCount {
    /// Takes the first line if it is a count.
    pub(crate) fn take(source: &mut Source<'_>, dialect: &Dialect) -> Result<Option<Self>> {
        // A blank line may be a code fence, with text that the heading has to see.
        let mut above = None;
        let line = loop {
            match source.next()? {
                Some(line) if line.is_blank() => above = Some(line),
                Some(line) => break line,
                None => return Ok(None),
            }
        };
        match Self::parse(&line, dialect) {
            Some(count) if source.peek(|source| count.is_count(source, dialect)) => {
                count.note_padding(source);
                Ok(Some(count))
            }
            _ => {
                source.put_back(line);
                if let Some(above) = above {
                    source.put_back(above);
                }
                Ok(None)
            }
        }
    }

    fn parse(line: &Line, dialect: &Dialect) -> Option<Self> {
        let text = line
            .trimmed()
            .trim_end_matches([',', ';'])
            .trim_matches('"');
        let digits = folded(text.get(..text.len().min(64))?);
        let value = digits
            .parse()
            .ok()
            .filter(|_| !digits.starts_with(['0', '+']))?;
        let cells = dialect.alphabet.cells_in(&digits);
        let is_board = cells.is_some_and(|cells| dialect.folds(cells));
        (!is_board).then(|| Self {
            value,
            line: line.clone(),
            may_be_row: cells.is_some(),
        })
    }

    fn is_count(&self, source: &mut Source<'_>, dialect: &Dialect) -> bool {
        match source.peek_line() {
            // The top row of a triangle is one cell.
            Some(below) if !below.is_blank() && self.may_be_row && dialect.is_hexagonal => false,
            Some(below) if !below.is_blank() => self.counts_attached(&below, source, dialect),
            Some(_) if !self.may_be_row => true,
            Some(_) if !dialect.is_interactive => self.counts_apart(source, dialect),
            _ => false,
        }
    }

    /// Apart from its boards, it is a count only if they look like a contest's.
    fn counts_apart(&self, source: &mut Source<'_>, dialect: &Dialect) -> bool {
        match Next::read(source, dialect) {
            Next::Literal => true,
            Next::Board(first, _) if first.rows > 1 => match Next::read(source, dialect) {
                Next::End => self.value == 1,
                Next::Board(second, _) => self.value > 1 && second == first,
                Next::Damaged | Next::Literal => first.rows == first.cols,
                Next::Named => false,
            },
            _ => false,
        }
    }

    /// Directly above rows as wide as it is, it is a row if that makes two boards alike.
    fn counts_attached(&self, below: &Line, source: &mut Source<'_>, dialect: &Dialect) -> bool {
        let is_padded =
            self.line.text.ends_with(DELIMITERS) && !self.line.text.starts_with(DELIMITERS);
        if self.value == 1 && is_padded && below.text.starts_with(DELIMITERS) {
            // This is a spreadsheet whose dark lamps are empty, which reading it as a row brings
            // out.
            return false;
        }
        let digits = self.value.ilog10() as usize + 1;
        // A size may stand under it.
        let is_number =
            digits > 1 && below.trimmed().len() == digits && below.trimmed().parse::<u64>().is_ok();
        if !is_number && dialect.alphabet.cells_in(&below.text) != Some(digits) {
            return true;
        }
        let first = match Next::read(source, dialect) {
            Next::Board(first, true) if first.cols == digits => first,
            Next::Damaged => return !is_number && !self.may_be_row,
            _ => return true,
        };
        if dialect.is_interactive {
            return !self.may_be_row;
        }
        match Next::read(source, dialect) {
            Next::End => false,
            Next::Named => !self.may_be_row,
            // A stray blank line leaves two such boards, and the number counts more.
            Next::Board(second, _) if self.may_be_row && first.rows == 1 => {
                second.rows == 1 && !matches!(Next::read(source, dialect), Next::End)
            }
            // A pack may go on with another size, and has far fewer boards than its top row says.
            Next::Board(second, _) if self.may_be_row && second.cols != first.cols => {
                let is_near = |boards| 2 * boards > self.value;
                second.rows == first.rows && self.early_end(2, source, dialect).is_none_or(is_near)
            }
            Next::Board(second, _) if self.may_be_row => second.rows == first.rows,
            Next::Board(second, _) => second.rows != first.rows + 1,
            Next::Damaged | Next::Literal => first.rows == first.cols,
        }
    }

    /// A spreadsheet writes `1,,` for a count, and also for a row whose dark lamps are empty.
    fn note_padding(&self, source: &mut Source<'_>) {
        let has_no_dark = |below: Line| below.text.chars().all(|c| "1,;\t".contains(c));
        if self.value == 1
            && self.line.text.ends_with(DELIMITERS)
            && source.peek_line().is_some_and(has_no_dark)
        {
            let message = "this line was read as a count; if it is a row, write 0 for a dark lamp";
            source
                .notes
                .add(Ambiguity::Blanks, || self.line.start(), message);
        }
    }

    /// After the first board, of this width: if the count could be its top row and the input ends
    /// too soon, how many boards there are.
    pub(crate) fn shortfall(
        &self,
        width: usize,
        source: &mut Source<'_>,
        dialect: &Dialect,
    ) -> Option<u64> {
        let may_be_top = self.may_be_row && self.value.to_string().len() == width;
        may_be_top.then(|| source.peek(|source| self.early_end(1, source, dialect)))?
    }

    /// After so many boards, how many there are in all if the input ends too soon. It is for use
    /// within a peek.
    fn early_end(&self, read: u64, source: &mut Source<'_>, dialect: &Dialect) -> Option<u64> {
        /// With so many boards after it, a count is believed.
        const MOST_BOARDS: u64 = 100;
        for boards in read..self.value.min(MOST_BOARDS) {
            match Next::read(source, dialect) {
                Next::End => return Some(boards),
                Next::Board(..) => {}
                Next::Named | Next::Literal | Next::Damaged => break,
            }
        }
        None
    }

    /// For a caller that reads no further than the first board, and so needs no right count.
    pub(crate) fn note_shortfall(&self, notes: &mut Notes) {
        let message = "this line was read as a count of boards, though fewer follow; \
                       if it is a row, put a name line above it";
        notes.add(Ambiguity::TopRow, || self.line.start(), message);
    }

    /// How many boards are still due, after so many.
    pub(crate) fn remaining(&self, boards: u64) -> u64 {
        self.value - boards
    }

    /// Checks that a further board may come after so many.
    pub(crate) fn check_further(&self, boards: u64, next: &Location) -> Result<()> {
        if boards < self.value {
            return Ok(());
        }
        Err(self.mismatch("more follow").at(next.place()))
    }

    /// Checks that the input may end after so many boards, of which the last has this size. Above
    /// a single square or row, the number may be its side.
    pub(crate) fn check_end(
        &self,
        boards: u64,
        size: Option<Size>,
        notes: &mut Notes,
    ) -> Result<()> {
        if boards == self.value {
            return Ok(());
        }
        let is_side =
            |size: Size| size.cols as u64 == self.value && [1, size.cols].contains(&size.rows);
        if boards == 1 && size.is_some_and(is_side) {
            let message = "this number was read as the size of the one board below; \
                           if it counts boards, add the others";
            notes.add(Ambiguity::StatedSize, || self.line.start(), message);
            return Ok(());
        }
        Err(self
            .mismatch(&format!("the input has {boards}"))
            .at(self.line.start()))
    }

    fn mismatch(&self, found: &str) -> Error {
        let cause = format!(
            "line {} counts {}, but {found}",
            self.line.number,
            counted(self.value, "board")
        );
        let mut remedy = format!(
            "put a blank line between boards, or correct the count; \
             remove it if it is a size, or write 'name: {}' if it is a name",
            self.value
        );
        if self.may_be_row {
            remedy +=
                "; if it is a row, put a name line above it, and fill any shorter rows with _";
        }
        Error::invalid(cause, remedy)
    }
}
