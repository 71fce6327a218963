//! UTF-16 turned into UTF-8, with all other bytes passed through.
//!
//! The encoding is decided once, from the first line. UTF-16 without a mark shows by its zero
//! bytes, which no other text has: a line end is `0a 00` or `00 0a`.

use std::io::{self, Chain, Cursor, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::error::Error;
use crate::limits;

/// Bytes in which the first line end is looked for: enough for the longest name.
const HEAD: usize = 4 * limits::NAME_BYTES;

/// Decodes the bytes that were read to tell the encoding, and then the rest.
type Decoder<R> = DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>;

pub(crate) enum Decoded<R> {
    /// It is `None` if the first read failed or found nothing.
    Unopened(Option<R>),
    Plain(R),
    Wide(Box<Decoder<R>>),
}

/// The error for a file that people may well take for a board, but that cannot be read as text.
pub(crate) fn foreign_file(head: &[u8]) -> Option<Error> {
    let picture = (
        "a picture",
        "pictures are not read: type its lamps as rows of 1 and 0, such as 110/100/001",
    );
    let (kind, remedy) = match head {
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', _, b'a', ..]
        | [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..]
        | [
            b'R',
            b'I',
            b'F',
            b'F',
            _,
            _,
            _,
            _,
            b'W',
            b'E',
            b'B',
            b'P',
            ..,
        ]
        | [0, 0, 0, _, b'f', b't', b'y', b'p', ..]
        | [b'<', b's', b'v', b'g', b' ', ..] => picture,
        _ if head.starts_with(b"<?xml") && memchr::memmem::find(head, b"<svg").is_some() => picture,
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            let cause = "this text is in UTF-32, which is not read";
            return Some(Error::invalid(cause, "save it as UTF-8"));
        }
        _ if head.starts_with(b"%PDF-") => ("a PDF file", "copy the board out of it as text"),
        _ if head.starts_with(b"PK\x03\x04") || head.starts_with(b"\xd0\xcf\x11\xe0") => (
            "a workbook, a document or an archive",
            "save the board as CSV or plain text",
        ),
        _ => return None,
    };
    Some(Error::invalid(format!("this is {kind}, not text"), remedy))
}

/// The UTF-16 that a mark or a line end proves.
fn certain_encoding(head: &[u8]) -> Option<&'static Encoding> {
    let units = head.as_chunks().0;
    units.iter().enumerate().find_map(|unit| match unit {
        (0, [0xff, 0xfe]) | (_, [b'\n' | b'\r', 0]) => Some(UTF_16LE),
        (0, [0xfe, 0xff]) | (_, [0, b'\n' | b'\r']) => Some(UTF_16BE),
        _ => None,
    })
}

/// The UTF-16 in which most characters of one long or last line would be Latin or full-width.
fn likely_encoding(head: &[u8]) -> Option<&'static Encoding> {
    let units = head.as_chunks::<2>().0;
    let is_usual = |low: u8, high: u8| matches!((low, high), (1.., 0) | (1..=0x5e, 0xff));
    let mostly = |low: usize| {
        let usual = units
            .iter()
            .filter(|unit| is_usual(unit[low], unit[1 - low]));
        2 * usual.count() > units.len()
    };
    if mostly(0) {
        return Some(UTF_16LE);
    }
    mostly(1).then_some(UTF_16BE)
}

/// `ff 0a` may also be a full-width `*`, so more is read after an `ff`.
fn is_narrow_line(head: &[u8]) -> bool {
    let is_narrow = |byte: &u8| !matches!(byte, 0 | 0xff);
    head.len() > 1 && head.iter().all(is_narrow) && memchr::memchr2(b'\n', b'\r', head).is_some()
}

impl<R: Read> Read for Decoded<R> {
    /// The first buffer has room for [`HEAD`] bytes.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut input = match self {
            Self::Plain(input) => return input.read(buffer),
            Self::Wide(input) => return input.read(buffer),
            Self::Unopened(input) => input.take().ok_or(io::ErrorKind::UnexpectedEof)?,
        };
        let mut length = 0;
        let is_enough = |head: &[u8]| {
            head.len() >= HEAD || is_narrow_line(head) || certain_encoding(head).is_some()
        };
        while !is_enough(&buffer[..length]) {
            match input.read(&mut buffer[length..]) {
                Ok(0) if length == 0 => return Ok(0),
                Ok(0) => break,
                Ok(count) => length += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        let head = &buffer[..length.min(HEAD)];
        let encoding = certain_encoding(head)
            .or_else(|| likely_encoding(head))
            .filter(|_| foreign_file(head).is_none());
        let Some(encoding) = encoding else {
            *self = Self::Plain(input);
            return Ok(length);
        };
        let input = Cursor::new(buffer[..length].to_vec()).chain(input);
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding))
            .build(input);
        *self = Self::Wide(decoder.into());
        self.read(buffer)
    }
}
