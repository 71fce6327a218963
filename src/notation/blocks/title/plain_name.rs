//! Lines that are names above any rows, so that they need not be compared with those.
//!
//! ```text
//! The long hall      Level 3-2      level_7      Case #7: Amber's tower (hard)      Lv7 (5x5)
//! 7. A long hall     07 - Hall
//! ```

use super::without_comment_mark;
use crate::notation::cells::Alphabet;
use crate::notation::cells::marks::{has_foreign_letters, marks};

/// Words, perhaps after a dash or `a`, and at most one [tag](is_tag); then perhaps words or a size in
/// brackets. Other digits in the tag would not change the answer, unless it is the
/// [number before the words](without_number).
pub(crate) fn is_plain_name(text: &str, alphabet: &Alphabet) -> bool {
    let numbered = without_comment_mark(text);
    let unnumbered = without_number(numbered, alphabet);
    let (name, _) = split_size(unnumbered);
    let is_word = |word: &str| is_spelled(word) && alphabet.cell(word).is_none();
    let (main, remark) = in_brackets(name).unzip();
    let mut words = main.unwrap_or(name).split(' ').peekable();
    let mut tags = usize::from(unnumbered.len() < numbered.len());
    while let Some(word) = words.next() {
        let is_link = word == "-" || matches!(word, "A" | "a") && alphabet.cell(word).is_none();
        if is_link && words.peek().is_some_and(|next| is_word(next)) {
            continue;
        }
        if is_tag(word) {
            tags += 1;
        } else if !is_word(word) {
            return false;
        }
    }
    // Where any letter may be a lamp, `XO_CX` is a row with a hole and a typo.
    let may_be_row = alphabet.unnamed_state().is_some() && name.contains(['_', '-', '!', '?']);
    let is_remark = |word| is_word(word) && alphabet.cells_in(word).is_none();
    tags <= 1
        && !may_be_row
        && remark.is_none_or(|remark| remark.split(' ').all(is_remark))
        && name.starts_with(char::is_alphabetic)
        && has_foreign_letters(main.unwrap_or(name), alphabet)
        && !starts_like_cells(name, alphabet)
}

/// Without the number of `7. Hall` or `7) Hall`. So too for `7 - Hall`, `7: Hall` and `07 Hall`,
/// unless the number could be a row.
fn without_number<'a>(name: &'a str, alphabet: &Alphabet) -> &'a str {
    let (number, rest) = name.split_at(name.bytes().take_while(u8::is_ascii_digit).count());
    if !is_number(number) {
        return name;
    }
    let after = |marks: &[&str]| marks.iter().find_map(|mark| rest.strip_prefix(mark));
    let is_no_row = || number.chars().any(|digit| alphabet.symbol(digit).is_none());
    after(&[". ", ") "])
        .or_else(|| {
            after(&[" - ", ": ", " "]).filter(|_| is_no_row() && alphabet.unnamed_state().is_none())
        })
        .filter(|words| words.starts_with(char::is_uppercase))
        .unwrap_or(name)
}

/// As a row with a remark does.
fn starts_like_cells(name: &str, alphabet: &Alphabet) -> bool {
    let may_be_cell = |c: char| c.is_ascii_digit() || alphabet.symbol(c).is_some();
    marks(name).take(3).all(may_be_cell)
}

/// A name, and the `5x5` or `(5x5)` that it ends in.
pub(crate) fn split_size(name: &str) -> (&str, Option<&str>) {
    let is_size = |(_, last): &(&str, &str)| {
        let sides = last.split_once('x');
        sides.is_some_and(|(rows, cols)| is_number(rows) && is_number(cols))
    };
    let parts = in_brackets(name).or_else(|| name.rsplit_once(' '));
    match parts.filter(is_size) {
        Some((before, size)) => (before, Some(size)),
        None => (name, None),
    }
}

/// What stands before the brackets at its end, and in them.
fn in_brackets(name: &str) -> Option<(&str, &str)> {
    name.strip_suffix(')')?.rsplit_once(" (")
}

/// `hall`, `Amber's`, `one-way` or `Help!`.
fn is_spelled(word: &str) -> bool {
    let word = word.strip_suffix(['!', '?', '.']).unwrap_or(word);
    let is_joint = |c| matches!(c, '\'' | '’' | '-' | '_');
    word.chars()
        .take_while(|c| c.is_alphabetic())
        .nth(1)
        .is_some()
        && word.chars().all(|c| c.is_alphabetic() || is_joint(c))
        && !word.ends_with(is_joint)
        && !word.contains("--")
}

/// `7`, `#7:`, `Lv7`, `level_7`, `3-2` or `A`.
fn is_tag(word: &str) -> bool {
    let rest = word.trim_start_matches(char::is_alphabetic);
    // After one letter, a dash or an underscore is more likely a cell.
    let has_stem = word[..word.len() - rest.len()].chars().nth(1).is_some();
    let number = rest
        .strip_prefix(|c| c == '#' || has_stem && matches!(c, '-' | '_'))
        .unwrap_or(rest);
    let number = number.strip_suffix([':', '.']).unwrap_or(number);
    rest.is_empty() && word.chars().count() == 1 || number.splitn(2, ['-', '.', '_']).all(is_number)
}

fn is_number(text: &str) -> bool {
    (1..=9).contains(&text.len()) && text.bytes().all(|c| c.is_ascii_digit())
}
