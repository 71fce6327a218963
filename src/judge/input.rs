//! The pieces that contest inputs are made of: counts, lines of numbers, and boards of a known
//! size.

use std::io::Read;

use crate::error::{Error, Place, Result, abridged, counted};
use crate::gf2::BitVec;
use crate::notation::{Line, Lines, Source, fold, pack_row};
use crate::puzzle::{Board, Size};

pub(super) struct Input<'a> {
    pub(super) source: Box<Source<'a>>,
    count: Option<u64>,
    /// The last line that was read.
    line: Line,
}

impl<'a> Input<'a> {
    pub(super) fn new(input: impl Read + 'a) -> Self {
        Self {
            source: Box::new(Lines::new(input)),
            count: None,
            line: Line::of(""),
        }
    }

    /// The start of the last line that was read.
    pub(super) fn place(&self) -> Place {
        self.line.start()
    }

    /// The next line that is not blank, if there is one.
    pub(super) fn next(&mut self) -> Result<Option<&Line>> {
        let Some(line) = self.source.next_filled()? else {
            return Ok(None);
        };
        self.line = line;
        Ok(Some(&self.line))
    }

    /// The same, left to be read again.
    pub(super) fn peek(&mut self) -> Result<Option<Line>> {
        let line = self.source.next_filled()?;
        if let Some(line) = &line {
            self.source.put_back(line.clone());
        }
        Ok(line)
    }

    /// The next line that is not blank, where `what` should be.
    pub(super) fn line(&mut self, what: &str) -> Result<&Line> {
        if self.next()?.is_some() {
            return Ok(&self.line);
        }
        let error = match self.count {
            Some(count) => {
                let cause =
                    format!("the count is {count}, but the input ends where {what} should be");
                Error::invalid(
                    cause,
                    "check the count on the first line, and that the last case is whole",
                )
            }
            None => Error::invalid(format!("the input ends where {what} should be"), "add it"),
        };
        Err(error.at(self.source.end()))
    }

    /// A line of exactly `N` whole numbers.
    pub(super) fn numbers<const N: usize>(&mut self, what: &str) -> Result<[usize; N]> {
        let line = self.line(what)?;
        let remedy = || format!("write {} here", counted(N, "whole number"));
        let numbers = Line::words(&line.text)
            .take(N + 1)
            .map(|word| number(line, word, what))
            .collect::<Result<Vec<_>>>()?;
        numbers.try_into().map_err(|_| {
            Error::invalid(
                format!("'{}' is not {what}", abridged(line.trimmed())),
                remedy(),
            )
            .at(line.start())
        })
    }

    /// A line of two numbers from 1 to `most`, counted from 0; or `None` for the line `0 0`.
    pub(super) fn pair(&mut self, most: usize) -> Result<Option<(usize, usize)>> {
        match self.numbers("a pair of switches")? {
            [0, 0] => Ok(None),
            [one, other] if one.min(other) >= 1 && one.max(other) <= most => {
                Ok(Some((one - 1, other - 1)))
            }
            [one, other] => Err(Error::invalid(
                format!("{one} {other} is no pair of switches"),
                format!("number them from 1 to {most}"),
            )),
        }
    }

    pub(super) fn count(&mut self) -> Result<u64> {
        let [count] = self.numbers("the count of cases")?;
        Ok(self.expect(count as u64))
    }

    /// Notes a count, for errors about too little or too much input to quote.
    pub(super) fn expect(&mut self, count: u64) -> u64 {
        *self.count.insert(count)
    }

    /// A board in two symbols, dark then lit, whose letters may come in either case.
    pub(super) fn board(&mut self, size: Size, symbols: [u8; 2]) -> Result<Board> {
        let mut lamps = BitVec::default();
        for _ in 0..size.rows {
            let line = self.line("a row")?;
            if line.text.len() != size.cols || !pack_row(line.text.as_bytes(), symbols, &mut lamps)
            {
                read_row(line, size.cols, symbols.map(char::from), &mut lamps)?;
            }
        }
        Ok(Board::from_bits(lamps))
    }

    /// These symbols, in the case that the last line has.
    pub(super) fn as_last_written(&self, symbols: [u8; 2]) -> [u8; 2] {
        let is_upper = self.line.text.bytes().any(|byte| byte.is_ascii_uppercase());
        symbols.map(|symbol| {
            if is_upper {
                symbol.to_ascii_uppercase()
            } else {
                symbol
            }
        })
    }

    /// Checks that nothing is left.
    pub(super) fn end(&mut self) -> Result<()> {
        let Some(line) = self.source.next_filled()? else {
            return Ok(());
        };
        let error = match self.count {
            Some(count) => Error::invalid(
                format!("the count is {count}, but more follows"),
                "correct the count, or remove the rest",
            ),
            None => Error::invalid(
                "the problem's input is complete, but more follows",
                "remove the rest",
            ),
        };
        Err(error.at(line.start()))
    }
}

/// The number in `word`, which is a part of `line`.
pub(super) fn number(line: &Line, word: &str, what: &str) -> Result<usize> {
    word.chars()
        .map(fold)
        .collect::<String>()
        .parse()
        .map_err(|error: std::num::ParseIntError| {
            let is_huge = *error.kind() == std::num::IntErrorKind::PosOverflow;
            let problem = if is_huge {
                "is too large for"
            } else {
                "is no number, so it cannot be"
            };
            Error::invalid(
                format!("'{}' {problem} {what}", abridged(word)),
                format!("write {what} here"),
            )
            .at(line.place_of(word))
        })
}

fn read_row(line: &Line, width: usize, [dark, lit]: [char; 2], lamps: &mut BitVec) -> Result<()> {
    let start = lamps.len();
    let mut excess = None;
    for (offset, c) in line.text.char_indices() {
        match fold(c) {
            ' ' | '\t' => {}
            c if c.eq_ignore_ascii_case(&dark) || c.eq_ignore_ascii_case(&lit) => {
                excess = excess.or((lamps.len() == start + width).then_some(offset));
                lamps.push(c.eq_ignore_ascii_case(&lit));
            }
            _ => {
                let cause = format!("'{}' is not a lamp", abridged(&c.to_string()));
                return Err(
                    Error::invalid(cause, format!("write {dark} or {lit}")).at(line.place(offset))
                );
            }
        }
    }
    if lamps.len() != start + width {
        let cause = format!(
            "this row has {}, not {width}",
            counted(lamps.len() - start, "cell")
        );
        return Err(Error::invalid(
            cause,
            format!("write {width} of {dark} and {lit} on each line"),
        )
        .at(line.place(excess.unwrap_or(line.text.len()))));
    }
    Ok(())
}
