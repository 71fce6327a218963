//! Game IDs of Simon Tatham's Flip: `WxH:MATRIX,GRID`, with the bits in hex, most significant
//! first.
//!
//! An ID may come within a link or after a label, so it is looked for all along the start of a
//! line.
//!
//! ```text
//! 2x2:edb7,a      flip:2:edb7,a      https://example.org/flip.html#2x2%3aedb7%2ca
//! ```

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::blocks::heading::Heading;
use super::blocks::{Block, Content};
use super::notes::{Ambiguity, Notes};
use super::settings::Scope;
use super::text::{Line, trim};
use crate::error::{Error, Place, Result, abridged};
use crate::gf2::BitVec;
use crate::puzzle::{Board, Goal, Level, Puzzle, Size, check_wiring};
use crate::remedy::{Setting, Suggestion};

const REMEDY: &str =
    "copy the whole game ID from Flip's Game > Specific menu; it looks like 2x2:edb7,a";

/// Bytes within which an ID starts. Links are rarely longer.
const LONGEST_LABEL: usize = 2048;

/// A size, and what follows it from its `:` or `#` on.
struct Id<'a> {
    width: &'a str,
    /// `3:` stands for `3x3:`.
    height: Option<&'a str>,
    /// Whether a letter says what kind of matrix it has.
    has_kind: bool,
    rest: &'a str,
}

fn split_digits(text: &str) -> Option<(&str, &str)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    (digits > 0).then(|| text.split_at(digits))
}

impl<'a> Id<'a> {
    /// Every size in the text that a `:` or `#` follows.
    fn candidates(text: &'a str) -> impl Iterator<Item = Self> {
        let bytes = &text.as_bytes()[..text.len().min(LONGEST_LABEL)];
        let starts_word = |&at: &usize| {
            bytes[at].is_ascii_digit() && (at == 0 || !bytes[at - 1].is_ascii_alphanumeric())
        };
        (0..bytes.len()).filter(starts_word).filter_map(|start| {
            let (width, rest) = split_digits(&text[start..])?;
            let (height, rest) = match rest.strip_prefix(['x', 'X', '×']).and_then(split_digits) {
                Some((height, rest)) => (Some(height), rest),
                None => (None, rest),
            };
            let has_kind = rest.starts_with(['c', 'r']);
            let rest = &rest[usize::from(has_kind)..];
            rest.starts_with([':', '#']).then_some(Self {
                width,
                height,
                has_kind,
                rest,
            })
        })
    }

    /// True of a random seed (`5x5c#12345678`) too, which deserves its own error, but not of a name
    /// such as `5x5: easy` or of a numbered row such as `2: 1010,1`.
    fn is_likely(&self) -> bool {
        let text = self.rest[1..].trim_start();
        let is_attached = text.len() + 1 == self.rest.len();
        let word = &text[..text
            .bytes()
            .take(32)
            .take_while(u8::is_ascii_alphanumeric)
            .count()];
        let hex_digits = word.bytes().filter(u8::is_ascii_hexdigit).count();
        let has_comma = text[word.len()..].starts_with(',');
        let side = |digits: &str| {
            digits
                .parse::<usize>()
                .map_or(usize::MAX, |side| side.min(99))
        };
        let cells = side(self.width).saturating_mul(side(self.height.unwrap_or(self.width)));
        if self.height.is_none() {
            let has_letter = word.contains(|c: char| c.is_ascii_alphabetic());
            let is_whole = has_comma && word.len() == cells.saturating_mul(cells).div_ceil(4);
            let is_seed = self.rest.starts_with('#') && hex_digits > 11;
            return is_attached
                && hex_digits == word.len()
                && (is_whole && (cells > 1 || word == "8")
                    || has_letter && hex_digits > 11
                    || is_seed);
        }
        // Only the IDs of the smallest games are as short as a word.
        let is_short_id = has_comma
            && hex_digits > 0
            && hex_digits + 1 >= word.len()
            && (cells <= 5 || is_attached);
        let is_short_seed = self.has_kind && self.rest.starts_with('#') && hex_digits > 0;
        is_short_id
            || is_short_seed
            || word.bytes().take(8).filter(u8::is_ascii_hexdigit).count() >= 7
    }
}

fn decoded(text: &str) -> Cow<'_, str> {
    match memchr::memchr(b'%', text.as_bytes()) {
        Some(_) => percent_decode_str(text).decode_utf8_lossy(),
        None => text.into(),
    }
}

/// A `#` directly before an ID is that of a link.
fn is_comment(text: &str) -> bool {
    let text = trim(text);
    text.starts_with("// ")
        || text
            .strip_prefix('#')
            .is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
}

pub(super) fn holds_id(text: &str) -> bool {
    let start = &text.as_bytes()[..text.len().min(LONGEST_LABEL)];
    memchr::memchr3(b':', b'#', b'%', start).is_some()
        && !is_comment(text)
        && Id::candidates(&decoded(text)).any(|id| id.is_likely())
}

fn is_hex_run(run: &str) -> bool {
    run.len() > 3 && run.contains(char::is_numeric)
}

/// `edb7,a`.
fn lacks_size(text: &str) -> bool {
    let is_hex = text.chars().all(|c| c == ',' || c.is_ascii_hexdigit());
    is_hex
        && text
            .split_once(',')
            .is_some_and(|(matrix, _)| is_hex_run(matrix))
}

/// Whether a name has a size and then hex digits, as an ID with a slip has, or only the digits.
pub(super) fn is_like_id(text: &str) -> bool {
    let is_size = |size: &[u8]| matches!(size, [b'0'..=b'9', b'x', b'0'..=b'9']);
    let has_digits = |at: usize| {
        text[at + 3..]
            .split(|c: char| !c.is_ascii_hexdigit())
            .any(is_hex_run)
    };
    lacks_size(text)
        || text
            .as_bytes()
            .windows(3)
            .position(is_size)
            .is_some_and(has_digits)
}

pub(super) fn among_grids() -> Error {
    Error::invalid("this is a game ID among grids", "give it a file of its own")
        .suggest(Suggestion::Unset(Setting::From))
}

/// A goal goes by the bits of an ID, which are the opposite of what its player sees.
pub(super) fn note_goal(puzzle: &Puzzle, place: impl FnOnce() -> Place, notes: &mut Notes) {
    let has_one = match puzzle.goal() {
        Goal::Pattern(board) => board.lit().next().is_some(),
        goal => goal.state() == Some(1),
    };
    if puzzle.size().is_some() && has_one {
        let message = "the goal was read as this ID's bits, so 'on' and 1 are dark squares; \
                       to light them all, leave the goal out";
        notes.add(Ambiguity::GoalBits, place, message);
    }
}

/// Reads a line among game IDs: one of them, a name or a comment.
pub(super) fn read(line: &Line, heading: &mut Heading, scope: &Scope) -> Result<Option<Block>> {
    let text = line.trimmed();
    if !holds_id(text) {
        if text.starts_with('#') || is_comment(text) {
            return Ok(None);
        }
        let is_words =
            text.starts_with(char::is_alphabetic) && Line::words(text).all(|word| word.len() < 24);
        if is_words && !lacks_size(text) && Id::candidates(text).all(|id| id.height.is_none()) {
            heading.declared.add_name(line)?;
            return Ok(None);
        }
    }
    heading.drop_comment();
    let level = parse(text, scope, &|part| line.place_of(part));
    let level = level.map_err(|error| error.at(line.start()))?;
    Ok(Some(Block::new(Content::Level(level), line.start())))
}

/// `locate` gives the place of a part of the text.
pub(super) fn parse(text: &str, scope: &Scope, locate: &dyn Fn(&str) -> Place) -> Result<Level> {
    let plain = decoded(text);
    let locate = |part: &str| {
        locate(if let Cow::Borrowed(_) = plain {
            part
        } else {
            text
        })
    };
    let id = Id::candidates(&plain)
        .find(Id::is_likely)
        .or_else(|| Id::candidates(&plain).next())
        .ok_or_else(|| Error::invalid("this is not a game ID", REMEDY))?;
    let Some((matrix, lamps)) = id
        .rest
        .strip_prefix(':')
        .and_then(|rest| rest.split_once(','))
    else {
        let cause = if id.rest.starts_with('#') {
            "this is a random seed, not a game ID"
        } else {
            "a game ID has a matrix, a comma and a grid"
        };
        return Err(Error::invalid(cause, REMEDY).at(locate(id.rest)));
    };
    if scope.dialect.alphabet.count() > 2 {
        let error = Error::invalid(
            "the squares of Flip have two states",
            "leave out the states",
        );
        return Err(error.suggest(Suggestion::Unset(Setting::States)));
    }
    let (lamps, rest) = lamps.split_once(['#', ']']).unwrap_or((lamps, ""));
    let second = |rest| {
        Error::invalid("this is a second game ID", "give each a line of its own").at(locate(rest))
    };
    if let Some((_, next)) = lamps.trim().split_once([' ', '\t', ',', ';'])
        && holds_id(next)
    {
        return Err(second(next));
    }
    // A comment may hold anything, and a link in Markdown may show its own address.
    if holds_id(rest)
        && !rest.starts_with(' ')
        && !rest.contains(&id.rest[..matrix.len() + 2 + lamps.trim_end().len()])
    {
        return Err(second(rest));
    }
    let lamps = lamps
        .trim()
        .trim_end_matches(|c| "\"',;.)]>`| ".contains(c))
        .trim_end_matches("\\n");
    let size: Size = format!("{}x{}", id.height.unwrap_or(id.width), id.width).parse()?;
    let cells = size.cells();
    check_wiring(cells, cells)?;
    if let Some((grid, words)) = lamps.split_once([' ', '\t'])
        && grid.len() == cells.div_ceil(4)
    {
        let remedy = "put # before them, or write them on the line above as its name";
        return Err(Error::invalid("words follow this game ID", remedy).at(locate(words)));
    }
    let matrix = bits(matrix.trim(), cells * cells, "matrix", &locate)?;
    let effects = (0..cells).map(|button| matrix.slice(button * cells..(button + 1) * cells));
    let puzzle = scope.wired(Puzzle::wired_grid(size, effects.collect())?)?;
    let board = Board::from_bits(bits(lamps, cells, "grid", &locate)?);
    Ok(Level::new(scope.complete(puzzle)?, board))
}

fn bits(hex: &str, count: usize, what: &str, locate: &dyn Fn(&str) -> Place) -> Result<BitVec> {
    // With no early exit, this test runs in vector lanes.
    let is_hex = hex
        .bytes()
        .fold(true, |all, byte| all & byte.is_ascii_hexdigit());
    if !is_hex && let Some(stray) = hex.matches(|c: char| !c.is_ascii_hexdigit()).next() {
        return Err(
            Error::invalid(format!("'{}' is not a hex digit", abridged(stray)), REMEDY)
                .at(locate(stray)),
        );
    }
    if hex.len() != count.div_ceil(4) {
        let cause = format!(
            "the {what} has {} hex digits, but this size needs {}",
            hex.len(),
            count.div_ceil(4)
        );
        return Err(Error::invalid(cause, REMEDY).at(locate(hex)));
    }
    let (whole, rest) = hex.as_bytes().as_chunks();
    let mut last = [b'0'; 16];
    last[..rest.len()].copy_from_slice(rest);
    let mut words = whole.iter().chain([&last]).map(|digits| word(*digits));
    Ok(BitVec::from_words(count, || words.next().unwrap_or(0)))
}

/// The 64 bits of 16 hex digits, all at once: the bytes become values, and then close ranks.
fn word(digits: [u8; 16]) -> u64 {
    let half = |digits: u64| {
        // The low four bits of a letter are its value less nine.
        let values = (digits & 0x0f0f_0f0f_0f0f_0f0f) + 9 * (digits >> 6 & 0x0101_0101_0101_0101);
        let pairs = (values | values >> 4) & 0x00ff_00ff_00ff_00ff;
        let fours = (pairs | pairs >> 8) & 0x0000_ffff_0000_ffff;
        (fours | fours >> 16) & 0xffff_ffff
    };
    let digits = u128::from_be_bytes(digits);
    (half((digits >> 64) as u64) << 32 | half(digits as u64)).reverse_bits()
}
