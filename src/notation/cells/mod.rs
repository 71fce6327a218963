//! A board before it has a puzzle: rows of states and holes. Every container ends here.
//!
//! The [alphabet] says what each word of text means, and a [draft] gathers the words of one board
//! into [`Cells`].
//!
//! ```text
//! "#"  "."  "_"      →      lit, dark, a hole
//! ```

mod alphabet;
mod doubts;
mod draft;
mod fold;
pub(super) mod groups;
mod likeness;
pub(super) mod marks;
mod shape;
mod spelling;
mod stray;

pub(super) use self::alphabet::{Alphabet, Cell, NAN, NULLS, is_null, only_char, takes_other};
pub(super) use self::doubts::are_many_holes;
pub(super) use self::draft::{Dialect, Draft};
pub(super) use self::fold::Fold;
pub(super) use self::likeness::SIZEABLE;
pub(super) use self::spelling::{Spelling, note_both_lit};
pub(super) use self::stray::{is_bit_mask, not_computed};

use crate::error::{Error, Result, counted};
use crate::gf2::BitVec;
use crate::limits;
use crate::modular::{Modulus, Residues};
use crate::puzzle::{Board, Puzzle, Rule, Size};
use crate::remedy::{Setting, Suggestion};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Cells {
    /// The rows that are complete, and the longest of them.
    pub(super) size: Size,
    /// The length of each row, if they are hexagons.
    lengths: Option<Vec<usize>>,
    /// The cells in the rows that are complete.
    ended: usize,
    modulus: Modulus,
    /// The states, row after row: in bits if there are two, and otherwise in bytes.
    bits: BitVec,
    bytes: Vec<u8>,
    /// It ends at the last hole.
    holes: BitVec,
}

impl Cells {
    pub(super) fn new(states: u8, is_hexagonal: bool) -> Self {
        Self {
            size: Size { rows: 0, cols: 0 },
            lengths: is_hexagonal.then(Vec::new),
            ended: 0,
            modulus: Modulus::new(states),
            bits: BitVec::default(),
            bytes: Vec::new(),
            holes: BitVec::default(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.bits.len() + self.bytes.len()
    }

    pub(super) fn states(&self) -> u8 {
        self.modulus.get()
    }

    /// Whether it has holes, or is no rectangle.
    pub(super) fn is_irregular(&self) -> bool {
        self.holes.len() > 0 || self.lengths.is_some()
    }

    /// The length of each row, if they are hexagons.
    pub(super) fn hexagon_rows(&self) -> Option<&[usize]> {
        self.lengths.as_deref()
    }

    pub(super) fn hole_count(&self) -> usize {
        self.holes.weight()
    }

    pub(super) fn get(&self, index: usize) -> Cell {
        match self.modulus {
            _ if index < self.holes.len() && self.holes.get(index) => Cell::Hole,
            Modulus::TWO => Cell::Lamp(self.bits.get(index).into()),
            _ => Cell::Lamp(self.bytes[index]),
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.len()).map(|index| self.get(index))
    }

    #[inline]
    pub(super) fn push(&mut self, cell: Cell) {
        let state = match cell {
            Cell::Lamp(state) => state,
            Cell::Hole => {
                self.holes.resize(self.len());
                self.holes.push(true);
                0
            }
        };
        match self.modulus {
            Modulus::TWO => self.bits.push(state == 1),
            _ => self.bytes.push(state),
        }
    }

    /// Appends a text if it has only this dark and this lit symbol, and says whether it had.
    pub(super) fn push_clean(&mut self, text: &[u8], symbols: [u8; 2]) -> bool {
        self.modulus == Modulus::TWO && super::pack_row(text, symbols, &mut self.bits)
    }

    /// The same for the digits of more than two states.
    pub(super) fn push_digits(&mut self, text: &[u8]) -> bool {
        let states = text.iter().map(|digit| digit.wrapping_sub(b'0'));
        let is_clean = states.clone().max() < Some(self.modulus.get());
        if is_clean {
            self.bytes.extend(states);
        }
        is_clean
    }

    /// Makes the cells since the last row a row, if there are any.
    pub(super) fn end_row(&mut self) -> Result<()> {
        let width = self.len() - self.ended;
        if width == 0 {
            return Ok(());
        }
        if width > limits::SIDE {
            return Err(row_past_limit());
        }
        match &mut self.lengths {
            Some(lengths) => lengths.push(width),
            None if self.size.rows > 0 && width != self.size.cols => return Err(self.ragged(width)),
            None => {}
        }
        self.ended = self.len();
        self.size.rows += 1;
        self.size.cols = self.size.cols.max(width);
        if self.bytes.len() as u64 > limits::STATES_WIRING_AREA {
            let most = limits::STATES_WIRING_AREA;
            let cause = format!("this is past the limit of {most} cells of several states");
            return Err(Error::limit(cause, "use a smaller board"));
        }
        self.size.check().map(drop)
    }

    fn ragged(&self, width: usize) -> Error {
        let cause = format!(
            "this row has {}, but the first has {}",
            counted(width, "cell"),
            self.size.cols
        );
        let remedy = "write _ where there is no lamp, and a blank line between boards";
        if self.size.rows == 1 && width > 2 && self.may_state(width) {
            return Error::invalid(cause, "if the first line is the board's size, remove it");
        }
        let error = if self.ended <= 2 && width > self.ended {
            Error::invalid(
                cause,
                format!("{remedy}; if the first is a number, remove it or start it with 'name:'"),
            )
        } else {
            Error::invalid(cause, remedy)
        };
        if self.size.rows == 1 && width == self.size.cols + 1 {
            return error.suggest(Suggestion::Set(Setting::Rule, "hex".into()));
        }
        error
    }

    /// Whether the first row may be two numbers, of which this is one: `3 3`, `10 10`.
    fn may_state(&self, number: usize) -> bool {
        let digit = |cell| match cell {
            Cell::Lamp(state) => state.to_string(),
            Cell::Hole => "_".into(),
        };
        let row: String = self.iter().take(self.ended.min(8)).map(digit).collect();
        let number = number.to_string();
        self.ended == 2 * number.len() && (row.starts_with(&number) || row.ends_with(&number))
    }

    /// Stands a single row on end.
    pub(super) fn make_column(&mut self) {
        if self.lengths.is_none() {
            std::mem::swap(&mut self.size.rows, &mut self.size.cols);
        }
    }

    /// The puzzle of two states on these cells.
    pub(super) fn puzzle(&self, rule: &Rule, wrap: bool) -> Result<Puzzle> {
        let mut holes = self.holes.clone();
        if let Some(lengths) = &self.lengths {
            let whole = Puzzle::on_hexagons(lengths, wrap, BitVec::default())?;
            let places = whole.lamps().zip(self.iter());
            let places = places.filter(|&(_, cell)| cell == Cell::Hole);
            holes = BitVec::from_ones(self.size.cells(), places.map(|(place, _)| place));
            if holes.is_zero() {
                return Ok(whole);
            }
            return Puzzle::on_hexagons(lengths, wrap, holes);
        }
        if holes.len() > 0 {
            holes.resize(self.len());
        }
        Puzzle::on_grid(self.size, rule, wrap, holes)
    }

    /// The states in reading order, with 0 for a hole. Rows of hexagons are filled up with holes.
    pub(super) fn into_residues(self) -> Residues {
        let Some(lengths) = &self.lengths else {
            return match self.modulus {
                Modulus::TWO => self.bits.into(),
                modulus => Residues::from_values(modulus, self.bytes),
            };
        };
        let mut states = Residues::zeros(self.modulus, self.size.cells());
        let rows = lengths.iter().enumerate();
        let places = rows.flat_map(|(row, &length)| self.size.row(row).take(length));
        for (place, cell) in places.zip(self.iter()) {
            if let Cell::Lamp(state) = cell {
                states.set(place, state);
            }
        }
        states
    }

    /// Whether its rows are as long as the puzzle's.
    pub(super) fn has_rows_of(&self, puzzle: &Puzzle) -> bool {
        let mut lengths = self.lengths.iter().flatten().enumerate();
        puzzle.size() == Some(self.size)
            && lengths.all(|(row, &length)| puzzle.row_len(row) == length)
    }

    /// A single row or column, as a state for each lamp of a wiring.
    pub(super) fn as_vector(&self, puzzle: &Puzzle) -> Result<Board> {
        let lamps = puzzle.lamp_count();
        if self.size.rows.min(self.size.cols) > 1 || self.len() != lamps || self.is_irregular() {
            let lamps = counted(lamps, "lamp");
            let cause = format!("this board is {}, but the puzzle has {lamps}", self.size);
            let remedy = "write one row or one column with a state for each lamp, below any matrix";
            return Err(Error::invalid(cause, remedy));
        }
        Ok(Board::new(self.clone().into_residues()))
    }
}

pub(super) fn row_past_limit() -> Error {
    let cause = format!("this row is past the limit of {} cells", limits::SIDE);
    Error::limit(cause, "put each row on a line of its own")
}
