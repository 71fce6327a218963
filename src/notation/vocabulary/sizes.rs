//! Sizes that a text states beside a board.
//!
//! ```text
//! 3x4      int cells[3][4]      width = 4      3 rows of 4
//! ```

use super::{is_among, opening, words};
use crate::notation::text::offset_in;
use crate::puzzle::Size;

/// A larger number beside a board is more likely pixels than cells.
pub(crate) const LONGEST_SIDE: usize = 15;

/// What people call the two sides.
pub(crate) const HEIGHTS: &str = "rows height nrow h";
pub(crate) const WIDTHS: &str = "cols columns width ncol w";

/// Of a title, or of a declaration.
const MOST_WORDS: usize = 64;

/// One side of a board or both.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sides {
    lengths: [Option<usize>; 2],
    /// Whether the height is known to be the first. `3x4` is written in either order.
    is_ordered: bool,
}

fn side(word: &str) -> Option<usize> {
    word.parse()
        .ok()
        .filter(|side| (2..=LONGEST_SIDE).contains(side))
}

/// The side that these lines give to a name, as `N = 5;` or `#define N 5` does, if just one does.
fn constant<'a>(lines: impl Iterator<Item = &'a str>, name: &str) -> Option<usize> {
    let value = |line| {
        let code = opening(line)
            .split("//")
            .next()
            .filter(|code| !code.starts_with("# "))?;
        let mut terms = code
            .split([' ', '\t', '=', ';', ','])
            .filter(|term| !term.is_empty());
        terms.find(|&term| term == name && !name.starts_with(char::is_numeric))?;
        let value = side(terms.next()?);
        Some(value.filter(|_| {
            !terms
                .next()
                .is_some_and(|next| next.starts_with(['+', '-', '*', '/']))
        }))
    };
    let mut values = lines.filter_map(value);
    values.next().filter(|_| values.next().is_none())?
}

/// How many of something a text counts, as in `Nodes: 5` or `5 nodes`.
pub(crate) fn stated_count(text: &str, nouns: &str) -> Option<usize> {
    let noun = words(text)
        .take(MOST_WORDS)
        .find(|word| is_among(word, nouns))?;
    let (before, rest) = text.split_at(offset_in(text, noun));
    let number = match rest[noun.len()..].trim_start().strip_prefix([':', '=']) {
        Some(value) => words(value).next()?,
        // In `Edges: 9 Nodes`, the number is another's.
        None => {
            let (start, number) = before
                .trim_end()
                .rsplit_once([' ', '('])
                .unwrap_or(("", before.trim_end()));
            Some(number).filter(|_| !start.to_ascii_lowercase().ends_with("edges:"))?
        }
    };
    number.parse().ok()
}

impl Sides {
    /// Takes what a key and its value say, if anything.
    pub(crate) fn state(&mut self, key: &str, value: &str) {
        let Some(side) = side(value) else { return };
        let mut words = words(key).filter(|word| !is_among(word, "grid board num count"));
        match (words.next(), words.next()) {
            (Some(word), None) if is_among(word, HEIGHTS) => self.lengths[0] = Some(side),
            (Some(word), None) if is_among(word, WIDTHS) => self.lengths[1] = Some(side),
            (Some(word), None) if is_among(word, "size") => self.lengths = [Some(side); 2],
            _ => return,
        }
        self.is_ordered = true;
    }

    /// Those of `4 4`, `Level 1 (3x4)`, `int b[3][4] =`, `rows = 3` or `3 rows of 4`.
    pub(crate) fn of(text: &str) -> Self {
        if let Some(sides) = Self::spelled_out(text) {
            return sides;
        }
        let words: Vec<&str> = words(text).take(MOST_WORDS).collect();
        let is_product = |three: &&[&str]| is_among(three[1], "x by");
        let is_pair = |two: &&[&str]| {
            let [first, second] = [two[0], two[1]];
            text == format!("{first} {second}")
                || ["×", "]["]
                    .iter()
                    .any(|sign| text.contains(&format!("{first}{sign}{second}")))
        };
        // A title with several sizes is that of a whole pack.
        let is_one = words.windows(3).filter(is_product).count() == 1;
        let products = words.windows(3).filter(is_product).filter(|_| is_one);
        let pairs = words
            .windows(2)
            .filter(|two| side(two[0]).is_some())
            .filter(is_pair);
        let both = products
            .chain(pairs.rev())
            .find_map(|ends| Some([Some(side(ends.first()?)?), Some(side(ends.last()?)?)]));
        let mut sides = Self {
            lengths: both.unwrap_or_default(),
            is_ordered: false,
        };
        if let Some((key, value)) = text.split_once([':', '=']) {
            sides.state(key, value.trim_matches([' ', ';', ',']));
        }
        sides
    }

    /// Those of `int b[N][M] = …`, under lines such as `#define N 3` and `const int M = 4;`.
    pub(crate) fn by_constants<'a>(
        statement: &str,
        lines: impl Iterator<Item = &'a str> + Clone,
    ) -> Option<Self> {
        let (declaration, _) = statement.split_once('=')?;
        let (before, cols) = declaration
            .trim_end()
            .strip_suffix(']')?
            .rsplit_once("][")?;
        let (_, rows) = before.rsplit_once('[')?;
        let value = |name| constant(lines.clone(), name);
        // A string has room for its end.
        (!declaration.contains("char ")).then(|| Self {
            lengths: [rows, cols].map(value),
            is_ordered: true,
        })
    }

    /// `3 rows, 4 columns`, `3 rows of 4` or `4 wide, 3 tall`.
    fn spelled_out(text: &str) -> Option<Self> {
        let is_wide = stated_count(text, "wide").is_some();
        let rows = stated_count(text, if is_wide { "tall high" } else { "rows" })?;
        let each = || {
            let mut rest = words(text.split_once("rows of ")?.1);
            let cols = rest.next()?.parse().ok();
            cols.filter(|_| {
                rest.next()
                    .is_none_or(|word| is_among(word, "cells lights lamps each"))
            })
        };
        let lengths = [rows, stated_count(text, "columns cols wide").or_else(each)?];
        Some(Self {
            lengths: lengths.map(Some),
            is_ordered: true,
        })
    }

    pub(crate) fn are_stated(self) -> bool {
        self.lengths != [None; 2]
    }

    pub(crate) fn contradict(self, size: Size) -> bool {
        let fit = |own: [usize; 2]| {
            let mut both = self.lengths.into_iter().zip(own);
            both.all(|(stated, own)| stated.is_none_or(|stated| stated == own))
        };
        !fit([size.rows, size.cols]) && (self.is_ordered || !fit([size.cols, size.rows]))
    }
}

/// The size that a text states for so many cells in one line.
pub(crate) fn folded_size(text: &str, cells: usize) -> Option<Size> {
    if let Some([Some(rows), Some(cols)]) = Sides::spelled_out(text).map(|sides| sides.lengths)
        && rows.checked_mul(cols) == Some(cells)
    {
        return Some(Size { rows, cols }).filter(|_| rows > 1);
    }
    // C needs only the width of an array.
    if let Some((_, rest)) = text.split_once("[][")
        && let Some(cols) = words(rest).next().and_then(side)
        && cells > cols
        && cells.is_multiple_of(cols)
    {
        return Some(Size {
            rows: cells / cols,
            cols,
        });
    }
    if let Some(size) = along_axes(text).filter(|size| size.cells() == cells) {
        return Some(size);
    }
    // In `n=3 m=4`, the sides are neighbours too.
    let words: Vec<&str> = words(text)
        .filter(|word| !is_among(word, "x by m n"))
        .collect();
    words.windows(2).find_map(|pair| {
        let side = pair[1]
            .parse()
            .ok()
            .filter(|side| (2..cells).contains(side))?;
        let is_height = is_among(pair[0], HEIGHTS);
        let rows = if is_height { side } else { cells / side };
        let cols = if is_height { cells / side } else { side };
        let is_stated = is_height || pair[0].parse() == Ok(rows) || is_among(pair[0], WIDTHS);
        (is_stated && rows * cols == cells).then_some(Size { rows, cols })
    })
}

/// The size that `R = 3` and `C = 4` state for so many cells, in one line or in two.
pub(crate) fn size_in_letters<'a>(
    lines: impl Iterator<Item = &'a str> + Clone,
    cells: usize,
) -> Option<Size> {
    let value = |name| constant(lines.clone(), name);
    let pairs = [["R", "C"], ["r", "c"], ["N", "M"], ["n", "m"]];
    let size = |[rows, cols]: [&'static str; 2]| {
        Some(Size {
            rows: value(rows)?,
            cols: value(cols)?,
        })
    };
    pairs
        .into_iter()
        .filter_map(size)
        .find(|size| size.cells() == cells)
}

/// `sizeX: 4, sizeY: 3`, `nx = 4, ny = 3`.
fn along_axes(text: &str) -> Option<Size> {
    let along = |axis| {
        let rest = words(text).skip_while(|word| !is_among(word, axis));
        side(rest.skip(1).find(|word| !is_among(word, "size"))?)
    };
    Some(Size {
        rows: along("y ny")?,
        cols: along("x nx")?,
    })
}
