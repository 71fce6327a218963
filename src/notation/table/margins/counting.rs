//! Labels that count: `A B C`, `c0 c1 c2`, `1 2 3`, or `8 7 6` as on a chess board.

use crate::notation::text::folded;

/// The stem of a label that is one letter.
pub(crate) const LETTER: &str = "letter";

/// A label's stem and number: `c3` is `("c", 3)`, and `C` is the third letter.
pub(crate) fn ordinal(label: &str) -> Option<(String, i64)> {
    let label = folded(label).to_lowercase();
    let label = label.trim_matches([' ', '*', ':', '.']);
    if let [letter @ b'a'..=b'z'] = label.as_bytes() {
        return Some((LETTER.into(), i64::from(letter - b'a')));
    }
    let stem = label.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = &label[stem.len()..];
    let is_padded = number.len() > 1 && number.starts_with('0') && stem.is_empty();
    let number = number.parse().ok().filter(|_| !is_padded)?;
    Some((stem.trim_end_matches([' ', '_']).into(), number))
}

/// The stem of labels that count up from 0 or 1, or down as on a chess board.
fn stem(labels: &[&str]) -> Option<String> {
    let (stem, first) = ordinal(labels.first()?)?;
    let (_, second) = ordinal(labels.get(1)?)?;
    let step = second - first;
    let is_usual = step == 1 && (first <= 1 || stem == LETTER) || step == -1 && first > 2;
    let is_next = |(index, label): (i64, &&str)| {
        ordinal(label).is_some_and(|(own, number)| {
            own == stem && number == first.saturating_add(step * index)
        })
    };
    (is_usual && (0..).zip(labels).all(is_next)).then_some(stem)
}

pub(crate) fn counts(labels: &[&str]) -> bool {
    stem(labels).is_some()
}

/// `Level 1`, `Level 2` and the like are left out: they would be boards, not rows.
pub(crate) fn counts_rows(labels: &[&str]) -> bool {
    stem(labels).is_some_and(|stem| ["", LETTER, "r", "y", "row", "line"].contains(&&*stem))
}
