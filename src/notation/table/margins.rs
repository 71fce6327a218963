//! What stands beside a board's cells: a header above them, and numbers or bullets before them.
//!
//! Labels count up (`A B C`, `c0 c1 c2`, `1 2 3`), or are words over a Markdown border or beside an
//! empty corner. A rectangle of nothing but cells never has any.
//!
//! ```text
//!  ,A,B,C        1. 110        - 110
//! 1,1,1,0        2. 100        - 100
//! 2,1,0,0        3. 001        - 001
//! ```

use super::borders::drawn;
use super::split::{Container, Split};
use crate::notation::cells::{Alphabet, Dialect};
use crate::notation::notes::Ambiguity;
use crate::notation::text::{Line, Source, fold, folded, is_gap, offset_in};
use crate::remedy::{Setting, Suggestion};

/// Rows that are looked at, unless their numbers go on. Bullets show within a few.
const LOOKAHEAD: usize = 6;
/// In bytes. A longer line is not split twice.
const LONGEST_LABELLED: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Margins {
    /// The labels of the columns, if the first line is a header.
    pub(super) header: Option<Vec<String>>,
    /// Whether the first field of each row is a label.
    pub(super) has_labels: bool,
    bullet: Option<char>,
}

/// The filled fields of one line.
struct Fields<'a> {
    container: Container,
    /// How far the first stands from the left, in fields or bytes.
    indent: usize,
    texts: Vec<&'a str>,
}

impl<'a> Fields<'a> {
    fn of(line: &'a Line, alphabet: &Alphabet) -> Option<Self> {
        let split = Split::of(&line.text, alphabet);
        let [row] = &split.rows[..] else {
            return None;
        };
        let texts: Vec<&str> = row
            .iter()
            .copied()
            .filter(|field| !field.is_empty())
            .collect();
        let indent = match split.container {
            Container::Plain => offset_in(&line.text, texts.first()?),
            _ => row.iter().take_while(|field| field.is_empty()).count(),
        };
        Some(Self {
            container: split.container,
            indent,
            texts,
        })
    }
}

impl Margins {
    /// Those of the table that starts with the next line.
    pub(super) fn find(source: &mut Source<'_>, dialect: &Dialect) -> Self {
        let alphabet = &dialect.alphabet;
        let (lines, is_underlined) = source.peek(|source| first_lines(source, dialect));
        if let Some(bullet) = bullet(&lines, alphabet) {
            return Self {
                bullet: Some(bullet),
                ..Self::default()
            };
        }
        let rows: Vec<Fields<'_>> = lines
            .iter()
            .map_while(|line| Fields::of(line, alphabet))
            .collect();
        let [top, second, ..] = &rows[..] else {
            return Self::default();
        };
        let (margins, strays) =
            Self::of(top, second, &rows, is_underlined, alphabet).unwrap_or_default();
        // Counting up to just one past the last state, the labels could as well be lamps.
        let is_ambiguous =
            !is_underlined && matches!(strays[..], [only] if only.parse::<u8>().is_ok());
        let has_runs = second
            .texts
            .last()
            .is_some_and(|last| alphabet.is_run(last));
        if dialect.is_hexagonal || is_ambiguous && top.container == Container::Plain && !has_runs {
            return Self::default();
        }
        if is_ambiguous && !has_runs {
            let states = (usize::from(alphabet.count()) + 1).to_string();
            source.notes.suggest(
                Ambiguity::Numbering,
                || lines[0].start(),
                "the numbers along the edge of this table were read as labels; \
                 if they are lamps, give the number of states",
                [Suggestion::Set(Setting::States, states)],
            );
        }
        margins
    }

    /// With the labels that are no cells, unless something else shows that they are labels.
    fn of<'a>(
        top: &Fields<'a>,
        second: &Fields<'a>,
        rows: &[Fields<'a>],
        is_underlined: bool,
        alphabet: &Alphabet,
    ) -> Option<(Self, Vec<&'a str>)> {
        let strays = |texts: &[&'a str]| -> Vec<&'a str> {
            texts
                .iter()
                .copied()
                .filter(|text| alphabet.cells_in(text).is_none())
                .collect()
        };
        let are_words = |texts: &[&'a str]| 2 * strays(texts).len() > texts.len();
        let column = |rows: &[Fields<'a>]| -> Vec<&'a str> {
            let alike = rows
                .iter()
                .take_while(|row| row.texts.len() == second.texts.len());
            alike.filter_map(|row| row.texts.first().copied()).collect()
        };
        let new = |header: Option<&[&str]>, has_labels| Self {
            header: header.map(|texts| texts.iter().map(|&text| text.into()).collect()),
            has_labels,
            bullet: None,
        };
        let is_table = top.container != Container::Plain;
        let is_alike = top.container == second.container || second.container == Container::Decimals;
        let labels = column(&rows[1..]);
        let has_same_width = is_alike && top.texts.len() == second.texts.len();

        if is_alike && top.texts.len() + 1 == second.texts.len() && top.indent > second.indent {
            let is_header = counts(&top.texts).is_some() || is_table && are_words(&top.texts);
            let are_labels = counts(&labels).is_some() || are_words(&labels);
            return (is_header && are_labels).then(|| (new(Some(&top.texts), true), Vec::new()));
        }
        if top.texts.is_empty() {
            return is_underlined.then(|| (new(Some(&[]), false), Vec::new()));
        }
        let all_labels = column(rows);
        // In `1. 120`, the number could pass for a cell.
        let is_list = matches!(top.texts[..], ["1.", next, ..] if !next.contains('.'));
        let is_before_runs = matches!(top.texts[..], [_, row] if alphabet.is_run(row));
        // Lamps such as `True` or `1.0` set off labels such as `0` and `1`.
        let are_spelled_out = |texts: &[&str]| {
            let is_long = |text: &&str| {
                text.len() > 2 && text.parse::<u8>().is_err() && alphabet.cell(text).is_some()
            };
            texts.iter().all(is_long)
        };
        let has_row = top.texts.len() > 1 && strays(&top.texts[1..]).is_empty();
        if counts_rows(&all_labels)
            && has_row
            && (is_list
                || is_before_runs
                || are_spelled_out(&top.texts[1..])
                || !strays(&all_labels).is_empty())
        {
            return Some((new(None, true), strays(&all_labels)));
        }
        let foreign = strays(&top.texts);
        let has_corner = counts(&top.texts).is_none() && counts(&top.texts[1..]).is_some();
        let is_header = counts(&top.texts).is_some()
            && (!foreign.is_empty() || are_spelled_out(&second.texts))
            || has_corner && counts_rows(&labels) && !strays(&top.texts[..1]).is_empty()
            || is_underlined
                && top.texts.len() > 2
                && (counts(&top.texts).is_some() || has_corner && !foreign.is_empty())
            || is_underlined
                && (foreign.len() == top.texts.len() || foreign.len() > 1 && are_words(&top.texts));
        let has_labels = counts_rows(&labels) && (has_corner || strays(&labels).len() > 1);
        let header = &top.texts[usize::from(has_labels)..];
        (has_same_width && is_header).then(|| (new(Some(header), has_labels), foreign))
    }

    /// The line without its bullet.
    pub(super) fn unbulleted<'a>(&self, line: &'a Line) -> &'a str {
        match split_bullet(line) {
            Some((bullet, rest)) if self.bullet == Some(bullet) => rest,
            _ => &line.text,
        }
    }

    pub(super) fn are_empty(&self) -> bool {
        self.header.is_none() && !self.has_labels && self.bullet.is_none()
    }
}

/// The first lines of a table without its borders, and whether one stands under the first line.
fn first_lines(source: &mut Source<'_>, dialect: &Dialect) -> (Vec<Line>, bool) {
    let alphabet = &dialect.alphabet;
    let mut lines: Vec<Line> = Vec::new();
    let mut is_underlined = false;
    let mut most = LOOKAHEAD;
    while let Some(line) = source.ahead() {
        if line.is_blank() || line.text.len() > LONGEST_LABELLED {
            break;
        }
        if drawn(&line.text, alphabet).is_some() && !lines.is_empty() {
            is_underlined |= lines.len() == 1 && !line.text.contains('+');
            continue;
        }
        // A whole board on one line, or a row of one word, has no margin and is not waited on.
        let fields = Fields::of(&line, alphabet);
        let is_last = fields.as_ref().is_none_or(|fields| fields.texts.len() == 1)
            || dialect.fold.is_some()
                && alphabet
                    .cells_in(&line.text)
                    .is_some_and(|cells| dialect.folds(cells));
        // Row numbers show only when they pass the last state.
        let number = fields.and_then(|fields| fields.texts.first()?.parse::<usize>().ok());
        if number.is_some_and(|number| {
            number.abs_diff(lines.len()) <= 1 && number <= alphabet.count().into()
        }) {
            most = most.max(lines.len() + 2);
        }
        lines.push(line);
        if is_last || lines.len() == most {
            break;
        }
    }
    (lines, is_underlined)
}

fn split_bullet(line: &Line) -> Option<(char, &str)> {
    // R prints this before each vector.
    if let Some(rest) = line
        .trimmed()
        .strip_prefix("[1] ")
        .filter(|rest| !rest.contains('['))
    {
        return Some(('[', rest));
    }
    let mut chars = line.trimmed().chars();
    let bullet = chars.next().map(fold).filter(|&c| "-*+•>".contains(c))?;
    let rest = chars.as_str();
    rest.starts_with(|c| fold(c) == ' ')
        .then(|| (bullet, rest.trim_start_matches(is_gap)))
}

/// The bullet before every line, if some line shows that it is no cell.
fn bullet(lines: &[Line], alphabet: &Alphabet) -> Option<char> {
    let (bullet, _) = split_bullet(lines.first()?)?;
    let is_row = |line: &&Line| {
        line.text
            .split(['/', '|'])
            .all(|row| alphabet.cells_in(row).is_some())
    };
    let mut is_shown = bullet == '['
        || alphabet.symbol(bullet).is_none() && alphabet.cells_in(&bullet.to_string()).is_none();
    for line in lines
        .iter()
        .take(1)
        .chain(lines[1..].iter().take_while(is_row))
    {
        let (_, rest) = split_bullet(line).filter(|&(own, _)| own == bullet)?;
        // A cell would be spaced like the others, and spelled like those of its state.
        let is_rival = |word: &str| {
            alphabet.is_usual()
                && alphabet.cell(word) == alphabet.symbol(bullet)
                && folded(word) != bullet.to_string()
        };
        let mut words = rest
            .split(|c| is_gap(c) || matches!(c, '/' | '|'))
            .filter(|word| !word.is_empty());
        is_shown |= words
            .any(|word| alphabet.cells_in(word) != Some(1) || word.contains('[') || is_rival(word));
    }
    is_shown.then_some(bullet)
}

/// A label's stem and number: `c3` is `("c", 3)`, and `C` is the third letter.
fn ordinal(label: &str) -> Option<(String, i64)> {
    let label = folded(label).to_lowercase();
    let label = label.trim_matches([' ', '*', ':', '.']);
    if let [letter @ b'a'..=b'z'] = label.as_bytes() {
        return Some(("letter".into(), i64::from(letter - b'a')));
    }
    let stem = label.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = &label[stem.len()..];
    let is_padded = number.len() > 1 && number.starts_with('0') && stem.is_empty();
    let number = number.parse().ok().filter(|_| !is_padded)?;
    Some((stem.trim_end_matches([' ', '_']).into(), number))
}

/// The stem of labels that count up from 0 or 1, or down as on a chess board.
fn counts(labels: &[&str]) -> Option<String> {
    let (stem, first) = ordinal(labels.first()?)?;
    let (_, second) = ordinal(labels.get(1)?)?;
    let step = second - first;
    let is_usual = step == 1 && (first <= 1 || stem == "letter") || step == -1 && first > 2;
    let is_next = |(index, label): (i64, &&str)| {
        ordinal(label).is_some_and(|(own, number)| {
            own == stem && number == first.saturating_add(step * index)
        })
    };
    (is_usual && (0..).zip(labels).all(is_next)).then_some(stem)
}

/// `Level 1`, `Level 2` and the like are left out: they would be boards, not rows.
fn counts_rows(labels: &[&str]) -> bool {
    counts(labels).is_some_and(|stem| ["", "letter", "r", "y", "row", "line"].contains(&&*stem))
}
