//! CSV and TSV: one row, with a tab, a semicolon or a comma between fields, and perhaps quotes
//! around them. Each field stays a slice of its line, so that an error can point at it.

use super::{Container, MOST_FIELDS, Row, Split, has};
use crate::notation::cells::Alphabet;
use crate::notation::text::{offset_in, trim};

pub(crate) fn split<'a>(text: &'a str, alphabet: &Alphabet) -> Option<Split<'a>> {
    if !has(text, "\t;,", alphabet) || has(text, "/|:[]{}()", alphabet) {
        return None;
    }
    // Of the three, a tab is the least likely to stand within a field, and a comma the most.
    let (delimiter, row) = ['\t', ';', ',']
        .into_iter()
        .map(|delimiter| (delimiter, fields(text, delimiter, alphabet)))
        .find(|(_, row)| filled(row).nth(1).is_some())
        .or_else(|| Some((',', fields(text, ',', alphabet))).filter(|(_, row)| row.len() > 1))?;

    let has_label = filled(&row)
        .next()
        .is_some_and(|first| !first.contains(',') && alphabet.cells_in(first) <= Some(1));
    let numbers = || filled(&row).skip(has_label.into());
    if numbers().nth(1).is_some() && numbers().all(is_decimal) {
        return Some(Split::new(Container::Decimals, vec![row]));
    }
    // Semicolons between groups of cells, or quotes around them, make rows: `1 0; 0 1`.
    let is_row = |field: &str| {
        let is_quoted = text[..offset_in(text, field)].ends_with(['"', '\'']);
        (delimiter == ';' || is_quoted) && alphabet.cells_in(field).is_some_and(|cells| cells > 1)
    };
    if filled(&row).all(is_row) {
        let rows = filled(&row).map(|field| alphabet.words(field).collect());
        return Some(Split::new(Container::Plain, rows.collect()));
    }
    Some(Split::new(Container::Delimited, vec![row]))
}

fn filled<'a>(row: &[&'a str]) -> impl Iterator<Item = &'a str> {
    row.iter().copied().filter(|field| !field.is_empty())
}

fn fields<'a>(text: &'a str, delimiter: char, alphabet: &Alphabet) -> Row<'a> {
    let mut is_quoted = false;
    let separates = |c| {
        is_quoted ^= alphabet.punctuation(c) == '"';
        !is_quoted && alphabet.punctuation(c) == delimiter
    };
    let is_quote = |c| matches!(alphabet.punctuation(c), '"' | '\'');
    let unquoted = |field| trim(trim(field).trim_matches(is_quote));
    text.split(separates)
        .map(unquoted)
        .take(MOST_FIELDS)
        .collect()
}

/// `1,0` or `0,00`.
fn is_decimal(field: &str) -> bool {
    field.split_once(',').is_some_and(|(whole, fraction)| {
        whole.parse::<u8>().is_ok()
            && !fraction.is_empty()
            && fraction.bytes().all(|digit| digit == b'0')
    })
}
