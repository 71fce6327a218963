//! What stands beside a board's cells: [labels] above and before them, or
//! [bullets]. The first lines of a table decide.

pub(super) mod bullets;
pub(super) mod counting;
pub(crate) mod gutter;
pub(super) mod labels;
pub(super) mod numbered;

use self::counting::counts;
use self::labels::{Fields, Head};
use self::numbered::has_number;
use super::borders::{Border, drawn, underlines};
use super::split::Container;
use crate::notation::blocks::heading::keywords::has_keyword;
use crate::notation::cells::{Alphabet, Dialect};
use crate::notation::notes::Ambiguity;
use crate::notation::text::{Line, Source};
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
    /// Whether that label is what stands before a [bar](gutter).
    pub(super) has_gutter: bool,
    pub(super) corner: String,
    bullet: Option<char>,
    /// The column of the rows, if the whole table is one item of a list.
    indent: Option<usize>,
}

impl Margins {
    /// Those of the table that starts with the next line.
    pub(super) fn find(source: &mut Source<'_>, dialect: &Dialect) -> Self {
        let alphabet = &dialect.alphabet;
        let (lines, is_underlined) = source.peek(|source| first_lines(source, dialect));
        if (lines.first()).is_some_and(|first| has_number(first, dialect, &mut source.notes)) {
            return Self {
                has_labels: true,
                ..Self::default()
            };
        }
        if let [first, second, ..] = &lines[..]
            && !dialect.is_hexagonal
            && let indent @ Some(_) = bullets::hanging_indent(first, second, alphabet)
        {
            return Self {
                indent,
                ..Self::default()
            };
        }
        if let Some(bullet) = bullets::find(&lines, alphabet) {
            return Self {
                bullet: Some(bullet),
                ..Self::default()
            };
        }
        let rows: Vec<Fields<'_>> = lines
            .iter()
            .map_while(|line| Fields::of(line, alphabet))
            .collect();
        let head = Head {
            rows: &rows,
            is_underlined,
            alphabet,
        };
        let has_room = rows.len() > 1 && !dialect.is_hexagonal;
        let Some(labels) = has_room.then(|| head.labels()).flatten() else {
            return Self::default();
        };
        // Beside cells that touch, a number that stands apart is no lamp.
        let has_runs = rows[1]
            .texts
            .last()
            .is_some_and(|last| alphabet.is_run(last));
        if labels.may_be_lamps && !has_runs {
            if rows[0].container == Container::Plain && !is_underlined {
                return Self::default();
            }
            let states = (usize::from(alphabet.count()) + 1).to_string();
            source.notes.suggest(
                Ambiguity::Numbering,
                || lines[0].start(),
                "the symbols along the edge of this table were read as labels; \
                 if they are lamps, give the number of states, with no line under them",
                (!is_underlined).then_some(Suggestion::Set(Setting::States, states)),
            );
        }
        Self {
            header: labels
                .header
                .map(|texts| texts.iter().map(|&text| text.into()).collect()),
            has_labels: labels.has_column,
            has_gutter: labels.has_column && rows[1].has_gutter,
            corner: labels.corner.into(),
            ..Self::default()
        }
    }

    /// The line without its bullet.
    pub(super) fn unbulleted<'a>(&self, line: &'a Line) -> &'a str {
        match bullets::split(line) {
            Some((bullet, rest)) if self.bullet == Some(bullet) => rest,
            _ => &line.text,
        }
    }

    /// If tables are the items of a list and this line starts one, its row with blanks for the mark.
    pub(super) fn first_of_item(&self, line: &Line) -> Option<String> {
        let row = bullets::after_item(line, self.indent?)?;
        Some(" ".repeat(self.indent?) + row)
    }

    /// Whether a line under labelled rows labels so many columns, as on a chess board. A short row
    /// would not be indented.
    pub(super) fn is_footer(&self, line: &Line, cols: usize, alphabet: &Alphabet) -> bool {
        self.has_labels
            && line.text.starts_with([' ', '\t', ','])
            && Fields::of(line, alphabet).is_some_and(|Fields { texts, .. }| {
                let has_letters = texts.iter().any(|text| text.contains(char::is_alphabetic));
                texts.len() == cols && (cols > 2 || has_letters) && counts(&texts)
            })
    }

    pub(super) fn are_empty(&self) -> bool {
        self.header.is_none() && !self.has_labels && self.bullet.is_none() && self.indent.is_none()
    }
}

/// The first lines of a table without its borders, and whether one stands under the first line.
fn first_lines(source: &mut Source<'_>, dialect: &Dialect) -> (Vec<Line>, bool) {
    let alphabet = &dialect.alphabet;
    let mut lines: Vec<Line> = Vec::new();
    let mut is_underlined = false;
    let mut was_drawn = false;
    let mut most = LOOKAHEAD;
    while let Some(line) = source.ahead() {
        // Buttons that count, as `A` and `B` do, are no labels of rows.
        let is_button = !lines.is_empty() && line.text.contains(" -> ") && alphabet.is_usual();
        if line.is_blank() || is_button || line.text.len() > LONGEST_LABELLED {
            break;
        }
        // Under its rule, a Markdown table may have a row that is all dark.
        let is_dark_row = is_underlined && line.text.contains("| - |");
        let is_rule = matches!(&lines[..], [top] if underlines(top, &line, alphabet, source));
        let border = (drawn(&line.text, alphabet).filter(|_| !is_dark_row))
            .or(is_rule.then_some(Border::Straight));
        // Dashes under a border are no second underline, but may be a board.
        let is_second = std::mem::replace(&mut was_drawn, border.is_some());
        if is_second && border == Some(Border::Straight) || !lines.is_empty() && has_keyword(&line)
        {
            break;
        }
        if border.is_some() && !lines.is_empty() {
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
