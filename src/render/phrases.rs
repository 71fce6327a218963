//! Writing millions of short answers without a branch: copy a fixed 16 bytes, then step by the true length.

use std::io::{self, Write};

use crate::solver::WordSolver;

/// Answers per write.
const CHUNK: usize = 1024;
/// Room for the longest answer. The last byte of an entry is its length.
const ENTRY: usize = 16;
const ENTRIES: usize = 512;

/// A numbered set of lines.
#[derive(Debug)]
pub(crate) struct Phrases {
    entries: Box<[[u8; ENTRY]; ENTRIES]>,
    scratch: Box<[u8; (CHUNK + 1) * ENTRY]>,
}

impl Phrases {
    /// At most 512, each of at most 14 bytes without its line end.
    pub(crate) fn new(lines: impl Iterator<Item = String>) -> Self {
        let mut entries = Box::new([[0; ENTRY]; ENTRIES]);
        for (entry, line) in entries.iter_mut().zip(lines) {
            entry[..line.len()].copy_from_slice(line.as_bytes());
            (entry[line.len()], entry[ENTRY - 1]) = (b'\n', line.len() as u8 + 1);
        }
        Self { entries, scratch: Box::new([0; (CHUNK + 1) * ENTRY]) }
    }

    /// For what a [`WordSolver`] counts: the number, or `-1` above `most`.
    pub(crate) fn counts(most: usize) -> Self {
        let is_solved = |count: u64| count < WordSolver::UNSOLVABLE && count <= most as u64;
        Self::new(
            (0..=WordSolver::UNSOLVABLE)
                .map(|count| if is_solved(count) { count.to_string() } else { "-1".into() }),
        )
    }

    pub(crate) fn write(&mut self, numbers: &[u64], output: &mut impl Write) -> io::Result<()> {
        let (entries, scratch) = (&*self.entries, &mut *self.scratch);
        for numbers in numbers.chunks(CHUNK) {
            let mut length = 0;
            for &number in numbers {
                // The remainders change nothing, but they show the compiler that no check is needed.
                let entry = &entries[number as usize % ENTRIES];
                scratch[length % (CHUNK * ENTRY)..][..ENTRY].copy_from_slice(entry);
                length += usize::from(entry[ENTRY - 1]);
            }
            output.write_all(&scratch[..length])?;
        }
        Ok(())
    }
}
