//! Timing the way from a file of boards to their answers, against only reading that file.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use lightsout::batch::Counter;
use lightsout::notation::{Reader, Settings};
use lightsout::render::{Format, Report};
use lightsout::{Search, SolverCache};

use crate::{Result, baselines, row, timed};

const RUNS: usize = 9;

pub(crate) fn seconds_to_read(path: &Path) -> Result<f64> {
    Ok(timed(RUNS, || baselines::count_lines(path))?.0)
}

/// Verifies the work's output once. Then times it without keeping the output, and prints its row.
pub(crate) fn measure(
    title: &str,
    path: &Path,
    work: impl Fn(File, &mut dyn Write) -> Result,
    is_right: impl Fn(&[u8]) -> bool,
) -> Result {
    let mut output = Vec::new();
    work(File::open(path)?, &mut output)?;
    assert!(is_right(&output), "{title}: the answers are wrong");
    let (seconds, ()) = timed(RUNS, || work(File::open(path)?, &mut io::sink()))?;
    row(title, seconds, seconds_to_read(path)?);
    Ok(())
}

/// An output that the report and the counter take turns at.
struct Shared<'a, W>(&'a RefCell<W>);

impl<W: Write> Write for Shared<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.borrow_mut().flush()
    }
}

/// What `lightsout solve` does with a file.
pub(crate) fn solve(
    settings: Settings,
    search: Search,
    format: Format,
) -> impl Fn(File, &mut dyn Write) -> Result {
    move |file, output| {
        let output = RefCell::new(BufWriter::new(output));
        let mut reader = Reader::with_settings(file, settings.clone());
        let mut solvers = SolverCache::new();
        let mut report = Report::new(Shared(&output), format);
        let mut counter = Counter::new(&search).format(format);
        let mut last = None;
        while let ((), Some(level)) = (reader.next_into(&mut last)?, &last) {
            let solver = solvers.get(level.puzzle());
            let outcome = solver.solve_with(level.board(), &search);
            report.write(level, solver, &outcome, None)?;
            counter.count_alike(&mut reader, solver, Shared(&output))?;
        }
        Ok(Shared(&output).flush()?)
    }
}
