//! Lines that are drawn, not written: the frame of a table, an underline, a separator.
//!
//! A line of `-` or `=` is one of them, unless that is the board's own symbol. Which it is shows in
//! the rows around it.
//!
//! ```text
//! 101              x-x
//! ---  a border    ---  a row
//! 010              -x-
//! ```

use super::Context;
use super::split::{Split, has};
use crate::notation::cells::{Alphabet, Cell, Draft};
use crate::notation::text::{Line, Source, fold};

pub(super) const STROKES: &str = "-=─━═";

/// LaTeX's rule under a header.
const MIDRULE: &str = "\\midrule";

/// Lines that are searched for the board's dark symbol. A board with more lit rows is rare.
const LOOKAHEAD: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Border {
    /// `-----`, `=====`, or `===  ===` where that is no row.
    Straight,
    /// `+---+`, `|:-:|` or `├───┤`.
    Frame,
}

/// The border that a line looks like, whatever stands around it.
pub(super) fn drawn(text: &str, alphabet: &Alphabet) -> Option<Border> {
    // Markdown's rule is one even where `-` is named as a symbol.
    let is_rule =
        text.starts_with('|') && text.contains("---") && text.chars().all(|c| "|-: ".contains(c));
    if is_rule && !alphabet.claims('|') && text.matches('|').count() > 2 {
        return Some(Border::Frame);
    }
    let is_box = |c: char| matches!(c, '\u{2500}'..='\u{257f}');
    let mut strokes = 0;
    let mut joints = 0;
    for c in text.chars().map(|c| alphabet.punctuation(c)) {
        match c {
            _ if STROKES.contains(c) => strokes += 1,
            '+' | '|' | ':' => joints += 1,
            _ if is_box(c) => joints += 1,
            ' ' | '\t' => {}
            _ => return None,
        }
    }
    let is_spaced = text.trim().contains([' ', '\t']);
    match (strokes, joints) {
        (3.., 0) if !is_spaced => Some(Border::Straight),
        _ if is_column_rule(text) && alphabet.cells_in(text).is_none() => Some(Border::Straight),
        (1.., 1..) if !text.contains("++") => Some(Border::Frame),
        _ => None,
    }
}

/// `--  ---  ---`: strokes for each column, with a wide gap between them.
fn is_column_rule(text: &str) -> bool {
    let is_rule = |stroke| text.chars().all(|c| c == stroke || c == ' ');
    text.trim().contains("  ") && (is_rule('-') || is_rule('='))
}

/// Whether a line under a known header is its rule. Single strokes may be a row.
pub(super) fn is_header_rule(line: &Line, alphabet: &Alphabet) -> bool {
    let text = line.trimmed();
    let has_strokes =
        text.contains("--") || text.contains("==") && is_column_rule(text) && !alphabet.claims('=');
    text == MIDRULE
        || drawn(&line.text, alphabet) == Some(Border::Frame)
        || has_strokes && text.len() > 2 && text.chars().all(|c| "-= ".contains(c))
}

/// Whether the line just taken from the source shows the one above to be a header, though it is not
/// [drawn]. Strokes that make as many cells as the next line are a row, under a title.
pub(super) fn underlines(
    top: &Line,
    line: &Line,
    alphabet: &Alphabet,
    source: &mut Source<'_>,
) -> bool {
    let cells = |line: &Line| alphabet.cells_in(&line.text);
    line.trimmed() == MIDRULE
        || is_column_rule(&line.text)
            && is_header_rule(line, alphabet)
            && cells(top).is_none()
            && (source.peek_line()).is_some_and(|next| cells(&next) != cells(line))
}

pub(crate) fn is_drawn(text: &str, alphabet: &Alphabet) -> bool {
    drawn(text, alphabet).is_some()
}

/// `+---+`, which is never a row, and makes no header of the row above it.
pub(crate) fn is_box_edge(text: &str, alphabet: &Alphabet) -> bool {
    text.contains('+') && is_drawn(text, alphabet)
}

/// Whether a line is only the two sides of a matrix, as SymPy prints them between rows.
pub(super) fn is_spacer(line: &Line) -> bool {
    let inside = line
        .trimmed()
        .strip_prefix(['[', '⎢'])
        .and_then(|text| text.strip_suffix([']', '⎥']));
    inside.is_some_and(|inside| inside.len() > 3 && inside.trim().is_empty())
}

/// A border as the row that it would be.
#[derive(Clone, Copy)]
struct Strokes {
    symbol: char,
    state: usize,
    width: usize,
}

/// What the lines after some strokes show.
#[derive(Default)]
struct Below {
    /// The first symbol for the state that they would be.
    symbol: Option<char>,
    /// The cells in the first row.
    width: Option<usize>,
}

/// The border that this line is, which has just been taken from the source.
pub(super) fn find(
    line: &Line,
    draft: &Draft<'_>,
    context: &Context,
    source: &mut Source<'_>,
) -> Option<Border> {
    let alphabet = &draft.dialect.alphabet;
    let border = drawn(&line.text, alphabet)?;
    let Some(strokes) = as_row(line, border, context, alphabet) else {
        // `+-+` is a frame only beside bars. Elsewhere it may be a row in symbols of its own.
        let is_short =
            line.text.is_ascii() && line.text.contains('+') && !line.text.contains("---");
        let has_bars = context.has_bars
            || is_short
                && source
                    .peek_line()
                    .is_some_and(|next| has(&next.text, "|", alphabet));
        let closes_frame = !draft.is_empty() && alphabet.is_usual() && line.text.contains("--");
        return (!is_short || has_bars || closes_frame).then_some(border);
    };
    let Strokes {
        symbol,
        state,
        width,
    } = strokes;
    let is_above_bars = |source: &mut Source<'_>| {
        let is_board = |next: &Line| {
            (next.text.contains('-') || context.last_dark == Some('-'))
                && Split::of(&next.text, alphabet).rows.len() > 1
        };
        let is_row = |next: Line| {
            next.text.contains('|') && !is_drawn(&next.text, alphabet) && !is_board(&next)
        };
        line.text.contains("--|--") && source.peek_line().is_some_and(is_row)
    };
    if border == Border::Frame && !context.has_bars {
        return is_above_bars(source).then_some(border);
    }
    let is_above_box = |source: &mut Source<'_>| {
        let next = source.peek_line();
        next.is_some_and(|next| next.text.contains("+--") && is_box_edge(&next.text, alphabet))
    };
    if draft.is_empty() && border == Border::Straight && is_above_box(source)
        || symbol != '-' && !has_width_of_rows(strokes, draft, context, source)
    {
        return Some(border);
    }
    let fits = draft.is_empty() || draft.cells.size.cols == width || draft.dialect.is_hexagonal;
    let is_unlike = context.is_padded && !line.trimmed().contains(' ');
    let is_row = match draft.spelling.seen[state] {
        _ if context.has_bars && (!fits || is_unlike) => false,
        Some(seen) => seen == symbol,
        None if source.peek(|source| is_whole_board_next(source, context, alphabet)) => false,
        None => {
            let below = source.peek(|source| below(source, state, alphabet));
            let is_as_wide =
                below.width.is_none_or(|below| below == width) || draft.dialect.is_hexagonal;
            match below.symbol {
                Some(seen) if seen == symbol => {
                    is_as_wide || !(context.is_named && draft.is_empty())
                }
                Some(_) => false,
                None if draft.is_empty() && below.width.is_none() => {
                    is_board(draft, context, strokes, source)
                }
                None => fits && is_as_wide,
            }
        }
    };
    (!is_row).then_some(border)
}

/// Whether a board on one line comes next, after any further strokes. If it is the first and has
/// dashes, they separate nothing and may be its top row.
fn is_whole_board_next(source: &mut Source<'_>, context: &Context, alphabet: &Alphabet) -> bool {
    next_written(source, alphabet).is_some_and(|line| {
        Split::of(&line.text, alphabet).rows.len() > 1
            && (context.last_size.is_some() || !line.text.contains('-'))
    })
}

/// For use within a peek.
fn next_written(source: &mut Source<'_>, alphabet: &Alphabet) -> Option<Line> {
    let mut lines = std::iter::from_fn(|| source.ahead()).take(LOOKAHEAD);
    lines.find(|line| drawn(&line.text, alphabet).is_none())
}

/// Other strokes than dashes are seldom lamps, so they must be just as wide as the rows of their
/// board, or of the last one if that has them too.
fn has_width_of_rows(
    strokes: Strokes,
    draft: &Draft<'_>,
    context: &Context,
    source: &mut Source<'_>,
) -> bool {
    let alphabet = &draft.dialect.alphabet;
    let next_row = || {
        let line = source.peek(|source| next_written(source, alphabet))?;
        alphabet
            .cells_in(&line.text.replace('|', " "))
            .filter(|&cells| cells > 0)
    };
    let last = context
        .last_size
        .filter(|_| context.last_dark == Some(strokes.symbol));
    let width = (Some(draft.cells.size.cols).filter(|_| !draft.is_empty()))
        .or_else(next_row)
        .or(last.map(|size| size.cols));
    width.is_some_and(|width| width == strokes.width || draft.dialect.is_hexagonal)
}

/// Whether a line of strokes that stands alone is a board of one row.
fn is_board(
    draft: &Draft<'_>,
    context: &Context,
    Strokes { symbol, state, .. }: Strokes,
    source: &mut Source<'_>,
) -> bool {
    if draft.dialect.is_interactive {
        return true;
    }
    let next = source.peek(|source| {
        let line = source.next_filled().ok().flatten()?;
        source.put_back(line);
        Some(below(source, state, &draft.dialect.alphabet))
    });
    match next {
        Some(next) if context.is_named && next.width.is_some() => false,
        Some(next) => context.last_dark.or(next.symbol) == Some(symbol),
        None => context.is_named || context.last_dark.is_none_or(|dark| dark == symbol),
    }
}

/// `None` unless its strokes are all one symbol, and that may be a lamp.
fn as_row(line: &Line, border: Border, context: &Context, alphabet: &Alphabet) -> Option<Strokes> {
    let strokes = line.text.chars().map(fold).filter(|&c| !"| \t".contains(c));
    let symbol = strokes.clone().next()?;
    let is_alike = strokes.clone().all(|c| c == symbol);
    let mut cell = None;
    alphabet
        .read(&symbol.to_string(), false, &mut None, |mark| {
            cell = Some(mark.cell)
        })
        .ok()?;
    match cell {
        Some(Cell::Lamp(state))
            if is_alike && (symbol == '-' || border == Border::Straight || context.has_bars) =>
        {
            Some(Strokes {
                symbol,
                state: state.into(),
                width: strokes.count(),
            })
        }
        _ => None,
    }
}

/// Reads up to the end of the board.
fn below(source: &mut Source<'_>, state: usize, alphabet: &Alphabet) -> Below {
    let mut below = Below::default();
    let mut other = None;
    for line in std::iter::from_fn(|| source.ahead()).take(LOOKAHEAD) {
        if is_box_edge(&line.text, alphabet) {
            continue;
        }
        let split = Split::of(&line.text, alphabet);
        let mut width = 0;
        let mut symbol = None;
        let fields = split.rows.first().into_iter().flatten();
        let is_row = fields
            .flat_map(|field| split.words(field, alphabet))
            .all(|word| {
                let read = alphabet.read(word, word != line.trimmed(), &mut other, |mark| {
                    width += 1;
                    if mark.cell == Cell::Lamp(state as u8) {
                        symbol.get_or_insert(mark.symbol);
                    }
                });
                read.is_ok()
            });
        if line.is_blank() || !is_row {
            break;
        }
        below.width.get_or_insert(width);
        if symbol.is_some() && drawn(&line.text, alphabet).is_none() {
            below.symbol = symbol;
            break;
        }
    }
    below
}
