//! Telling a title from a damaged row of the board below it.
//!
//! Taking a row for a name would silently solve another board, while taking a name for a row only
//! asks for `name:`. Above rows such as `01010`:
//!
//! ```text
//! Level 1   Hello   P001      names
//! 1l010     IOIOI   10?       rows with a typo: as wide as the others or mostly cells, and no word
//! 10101 oops                  a row with a remark
//! Board 10101                 a name, with a note
//! ```

use super::plain_name::is_plain_name;
use super::{Title, is_hash_number, name_in};
use crate::notation::cells::marks::{has_foreign_letters, is_separator, marks};
use crate::notation::cells::{Alphabet, NAN, Spelling};
use crate::notation::table::after_item;
use crate::notation::table::margins::gutter;
use crate::notation::text::{DELIMITERS, Line, fold, folded};
use crate::notation::vocabulary::{is_among, starts_like_row};
use crate::puzzle::Size;

/// The rows that a title is compared with.
pub(crate) struct Rows<'a> {
    pub(crate) alphabet: &'a Alphabet,
    pub(crate) spelling: &'a Spelling,
    pub(crate) width: usize,
    /// The characters before the first.
    pub(crate) indent: usize,
}

impl Rows<'_> {
    fn admit(&self, word: &str) -> bool {
        self.spelling.admits(word, self.alphabet)
    }

    fn admit_char(&self, c: char) -> bool {
        self.admit(c.encode_utf8(&mut [0; 4]))
    }

    /// The [`marks`] of a text, and any separator that is a cell here, as `>` may be.
    fn marks<'a>(&'a self, text: &'a str) -> impl Iterator<Item = char> + Clone + 'a {
        let is_mark = |&c: &char| !is_separator(c) || self.alphabet.symbol(c).is_some();
        text.chars().map(fold).filter(is_mark)
    }

    /// Whether the first of these words make up a row.
    fn start<'a>(&self, words: impl Iterator<Item = &'a str>) -> bool {
        let cells = |word: &str| {
            if self.admit(word) {
                return Some(1);
            }
            let is_run = word.chars().all(|c| self.admit_char(c));
            is_run.then(|| word.chars().count())
        };
        let mut sum = 0;
        words.map_while(cells).any(|cells| {
            sum += cells;
            sum == self.width
        })
    }
}

impl Title {
    /// With or without what may be its bullet or its label.
    pub(crate) fn is_damaged_row(&self, rows: &Rows<'_>) -> bool {
        let is_bullet =
            |word: &str| matches!(word, "-" | "*" | "+" | "•" | ">" | "[1]" | "1." | "1)");
        let after_bullet = self
            .text()
            .split_once(' ')
            .filter(|&(first, _)| is_bullet(first));
        let after_label = self
            .text()
            .split_once(':')
            .filter(|&(label, _)| starts_like_row(label));
        let rest = after_bullet
            .or(after_label)
            .or_else(|| gutter::cut(self.text(), rows.alphabet))
            .map(|(_, rest)| rest)
            .or_else(|| after_item(&self.line, rows.indent))
            .unwrap_or(self.text());
        let bare = Self::of(Line::of(&folded(rest).replace(NAN, "?")));
        self.is_like_row(rows) || bare.line.text != self.text() && bare.is_like_row(rows)
    }

    /// Whether it is a row of which a phone has joined three dots into one sign.
    pub(crate) fn is_joined_row(&self, rows: &Rows<'_>) -> bool {
        self.text().contains('…') && {
            let row = self.text().replace('…', "...");
            row.chars().count() == rows.width && row.chars().all(|c| rows.admit_char(c))
        }
    }

    fn is_like_row(&self, rows: &Rows<'_>) -> bool {
        let tests = [
            Self::has_the_symbols_of,
            Self::has_the_fields_of,
            Self::is_annotated_row,
            Self::is_latex_row,
        ];
        let is_name = rows.alphabet.has_runs() && is_plain_name(&self.line.text, rows.alphabet);
        let is_size = self.text().contains(['x', '×'])
            && self.text().parse().is_ok_and(|size: Size| {
                size.rows.min(size.cols) > 1 && [size.rows, size.cols].contains(&rows.width)
            });
        !is_name
            && !is_size
            && !self.is_variable()
            && !self.text().contains("<<: *")
            && !is_hash_number(self.text())
            && tests.iter().any(|test| test(self, rows))
    }

    /// Character by character: `1l010`, `@.@@.`, `10?`.
    fn has_the_symbols_of(&self, rows: &Rows<'_>) -> bool {
        let all = rows.marks(self.text()).count();
        let own = rows
            .marks(self.text())
            .filter(|&c| rows.admit_char(c))
            .count();
        let is_words = self.is_words(rows.alphabet);
        if all == rows.width {
            return !is_words || own + 1 >= all && own > 0;
        }
        let has_one_more = own == rows.width && all == own + 1;
        2 * own > all && (!is_words || has_one_more) && !self.is_code()
    }

    /// Field by field: `1,NaN,0`.
    fn has_the_fields_of(&self, rows: &Rows<'_>) -> bool {
        let all = self.fields().count();
        let own = self.fields().filter(|field| rows.admit(field)).count();
        let delimits = |c| c == '|' || DELIMITERS.contains(&c);
        let is_delimited = name_in(&self.line).contains(delimits);
        let is_as_wide = all.abs_diff(rows.width) <= 1 || is_delimited && all > rows.width;
        // `Level 1` is a name above rows of two, unless the cells are words themselves.
        let is_word = |field: &str| !rows.admit(field) && field.chars().nth(1).is_some();
        let has_word_cells = rows.alphabet.has_names() && !rows.alphabet.has_runs();
        // So is `Level 1, easy` above rows of three, since its `1` is no field by itself.
        let mut delimited = self.text().split(delimits);
        let is_cell = |field: &str| rows.admit(field.trim_matches(|c| is_separator(fold(c))));
        let has_cell = is_delimited && delimited.any(is_cell);
        let may_be_name = !has_cell && !has_word_cells && self.fields().any(is_word);
        2 * own > all && is_as_wide || all == rows.width && own > 0 && !may_be_name
    }

    /// A whole row, with words after it or a label before it: `101 oops`, `Input: 101`.
    fn is_annotated_row(&self, rows: &Rows<'_>) -> bool {
        let is_row = |text: &str| {
            rows.marks(text).count() == rows.width && rows.marks(text).all(|c| rows.admit_char(c))
        };
        let has_label = self
            .text()
            .rsplit_once([':', '='])
            .is_some_and(|(_, rest)| is_row(rest));
        let mut start = rows.marks(self.text()).take(rows.width);
        let has_remark = start.clone().count() == rows.width
            && start.clone().all(|c| rows.admit_char(c))
            && start.any(|c| c != '#');
        rows.width > 2 && (has_label || has_remark)
    }

    /// With macros or slips among its cells: `\bf{1} & \bf{1} & 0`.
    fn is_latex_row(&self, rows: &Rows<'_>) -> bool {
        let has_cell = |field: &str| {
            field
                .split([' ', '{', '}', '\\'])
                .any(|word| rows.admit(word))
        };
        let mut fields = self.text().split('&');
        self.text().contains('\\')
            && (fields.clone().count() == rows.width
                || self.text().contains("\\begin{") && self.text().contains('&'))
            && rows.width > 1
            && fields.any(has_cell)
    }

    /// Whether some of its words are a row: `ON ON OFF`, `Board 101`, but `Level 101` too.
    pub(crate) fn may_hold_row(&self, rows: &Rows<'_>) -> bool {
        // The `#` of a comment is no lamp.
        let fields: Vec<&str> = self.fields().skip(usize::from(self.is_comment())).collect();
        let starts_row = |first: usize| rows.start(fields[first..].iter().copied());
        let is_state = |field: &&str| is_among(field, "on off yes no true false lit dark na");
        let has_slip = fields.iter().any(|field| is_among(field, "true false"));
        let others = fields.iter().filter(|field| !is_state(field)).count();
        // One word throughout, or two letters as in `T F T`.
        let is_letter = |field: &&str| matches!(field.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z']);
        let second = fields.iter().find(|field| **field != fields[0]);
        let is_of_two = |field| is_letter(field) && [fields.first(), second].contains(&Some(field));
        let are_alike = rows.width > 2 && (second.is_none() || fields.iter().all(is_of_two));
        let is_spelled_out =
            fields.len() == rows.width && (are_alike || others <= usize::from(has_slip));
        let is_numbered = rows.width == 2 && is_plain_name(self.text(), rows.alphabet);
        let is_as_wide = [rows.width, rows.width + 1].contains(&self.text().len());
        let may_be_slip = is_hash_number(self.text())
            && is_as_wide
            && rows.alphabet.cells_in(self.text()).is_some();
        rows.width > 1 && (is_spelled_out || !is_numbered && (0..fields.len()).any(starts_row))
            || rows.width > 2 && (may_be_slip || self.ends_in_row(rows))
    }

    /// As wide as a row, with at most one character that is no cell.
    pub(crate) fn is_nearly_row(&self, rows: &Rows<'_>) -> bool {
        let strays = rows.marks(self.text()).filter(|&c| !rows.admit_char(c));
        rows.width > 2 && rows.marks(self.text()).count() == rows.width && strays.count() <= 1
    }

    /// Where a line end was lost: `Easy110`, `Level 1#.#`.
    fn ends_in_row(&self, rows: &Rows<'_>) -> bool {
        let is_cell = |c: char| !c.is_alphabetic() && rows.admit_char(c);
        let name = self.text().trim_end_matches(is_cell);
        let is_numbered = is_among(name, "level lvl stage puzzle case test board map 关卡 關卡");
        self.text()[name.len()..].chars().count() == rows.width
            && (name.ends_with(char::is_alphabetic)
                || !self.text().ends_with(char::is_numeric) && name.ends_with(char::is_numeric))
            && name.chars().filter(|c| c.is_alphabetic()).count() > 1 + usize::from(name.is_ascii())
            && !is_numbered
    }

    fn is_words(&self, alphabet: &Alphabet) -> bool {
        let mut start = marks(name_in(&self.line));
        let is_capitalised = start.next().is_some_and(char::is_uppercase)
            && start.next().is_some_and(char::is_lowercase);
        is_capitalised || has_foreign_letters(self.text(), alphabet)
    }
}
