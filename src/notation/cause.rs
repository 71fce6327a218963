//! An error in cells is often only a symptom. The text around its place then shows the cause.
//!
//! ```text
//! **110**      >> 110      110<br>      /* 110 */      [[0] * 4]      a terminal's colours
//! ```

use super::cells::marks::{has_even_rows, has_only_common_cells};
use super::text::RARE_LINE_ENDS;
use super::vocabulary::is_among;
use crate::error::{Error, ErrorKind, printable};
use crate::remedy::{Setting, Suggestion};

/// An error, and its line up to its place and from there on.
struct Symptom<'a> {
    before: &'a str,
    after: &'a str,
    suggestions: &'a [Suggestion],
}

type Test = fn(&Symptom<'_>) -> bool;

/// Each cause with its remedy. The first that shows is given.
const CAUSES: &[(Test, &str, &str)] = &[
    (
        |at| at.line().contains(&*printable("\x1b[")),
        "this line has a terminal's colour codes",
        "save the text without colours",
    ),
    (
        |at| at.is_at_rare_line_end(),
        "this is a word processor's line break",
        "end each row with Enter, or with /",
    ),
    (
        |at| at.is_clash_with("*") && at.before.starts_with(" * "),
        "these rows stand in a comment",
        "remove the * before each line",
    ),
    (
        |at| at.is_clash_with("*") && at.before.starts_with("/* "),
        "these cells stand in a comment",
        "remove the /* and the */",
    ),
    (
        |at| at.is_clash_with("*") && at.is_between("**", "**") || at.is_between("[b]", "[/b]"),
        "this row is in bold",
        "remove the marks around it",
    ),
    (
        |at| at.is_clash_with("*") && at.before.trim_start() == "[*]",
        "these rows are the items of a forum's list",
        "remove the [*] before each",
    ),
    (
        |at| at.is_in_loop() && !at.suggestions.is_empty() || at.is_at_repetition(),
        "this list is not computed",
        "remove it, or write out its rows",
    ),
    (
        |at| at.is_stray() && at.before.ends_with("Array(") && at.after.contains(") ["),
        "this number is a size, not a lamp",
        "keep the list of cells alone; if it is flat, give the board's size",
    ),
    (
        |at| at.is_stray() && at.is_at_sides(),
        "this number is a size, and R fills a matrix by columns",
        "write its rows, as in rbind(c(1, 1), c(0, 1))",
    ),
    (
        |at| at.is_stray() && at.is_at_shape(),
        "this number is a size, and reshape may fill by columns",
        "write the board as a list of rows",
    ),
    (
        |at| at.is_stray() && at.is_at_width(),
        "this number is no lamp, and a flat list is not cut into rows here",
        "write the board as a list of rows",
    ),
    (
        |at| at.is_stray() && at.is_aside_in_latex(),
        "a comment or a \\cline within a table of LaTeX is not read",
        "remove it",
    ),
    (
        |at| at.line().trim_start().starts_with("# - "),
        "an item that is commented out stands within a list",
        "remove it",
    ),
    (
        |at| at.is_stray() && at.is_at_concatenation(),
        "strings that are joined by + are not read",
        "write the rows as a list, such as [\"110\", \"001\"]",
    ),
    (
        |at| at.is_stray() && at.is_in_quote(),
        "these lines are quoted",
        "remove the > before each; if it is a cell, name the symbols",
    ),
    (
        |at| at.is_stray() && at.is_in_html(),
        "the source of a web page is not read",
        "remove its tags and its codes such as &nbsp;, or copy the board from a browser",
    ),
    (
        |at| at.is_stray() && at.is_at_escape(),
        "these cells are escaped for Markdown",
        "remove the \\ before each",
    ),
    (
        |at| at.is_stray() && at.is_in_footer(),
        "this line counts the rows of a query or a table",
        "remove it",
    ),
    (
        |at| at.is_stray() && at.is_in_bare_comment(),
        "a comment of numbers alone was read as a row",
        "remove it, or give it a word",
    ),
    (
        |at| {
            at.line()
                .split_once([' ', '\t', ','])
                .is_some_and(|(number, rows)| is_beside(number, rows))
        },
        "a number stands before these rows",
        "if it is the level's, give it a full stop, as in '7. 110/100/001'",
    ),
    (
        |at| {
            at.line()
                .rsplit_once([' ', '\t', ','])
                .is_some_and(|(rows, number)| is_beside(number, rows))
        },
        "a number stands after these rows",
        "remove it, or write it above them as in 'par: 6'",
    ),
    (
        |at| at.is_stray() && at.is_in_cell_object(),
        "a list with an object for each cell is not read",
        "write the board as a list of rows, such as [[1,0],[0,1]]",
    ),
    (
        |at| at.is_stray() && at.is_at_constants(),
        "constants are not put in the place of their names",
        "remove this line, and name the symbol for lit",
    ),
    (
        |at| at.before.is_empty() && at.after.trim_end() == "buttons:",
        "a wiring in YAML is not read",
        "write a line such as 'lever -> torch gate' for each button, then 'lit: torch'",
    ),
];

/// The error itself, unless such a cause shows.
pub(super) fn real(error: Error) -> Error {
    let place = error.place().filter(|_| error.kind() == ErrorKind::Invalid);
    let blamed = place.and_then(|place| {
        let (before, after) = place.excerpt();
        let symptom = Symptom {
            before,
            after,
            suggestions: error.suggestions(),
        };
        let &(_, cause, remedy) = CAUSES.iter().find(|(shows, ..)| shows(&symptom))?;
        Some(Error::invalid(cause, remedy).at(place.clone()))
    });
    blamed.unwrap_or(error)
}

/// Whether these are a number and rows such as `110/001`. One as wide as they are is another row.
fn is_beside(number: &str, rows: &str) -> bool {
    let are_rows = has_even_rows(rows) && has_only_common_cells(rows);
    let is_other_width = rows
        .find('/')
        .is_some_and(|width| width > 1 && width != number.len());
    are_rows && is_other_width && number.parse::<u32>().is_ok()
}

impl Symptom<'_> {
    fn line(&self) -> String {
        [self.before, self.after.trim_end()].concat()
    }

    /// In `{"x": 0, "y": 1, "on": true}`.
    fn is_in_cell_object(&self) -> bool {
        let line = self.line();
        let has_key = |key: &str| line.contains(&format!("\"{key}\":"));
        has_key("x") && has_key("y") || has_key("row") && has_key("col")
    }

    /// At the sign in `X, O = 1, 0`.
    fn is_at_constants(&self) -> bool {
        self.before.contains(", ") && matches!(self.after.trim_end(), "= 1, 0" | "= 0, 1")
    }

    /// Whether the error is that this symbol and a later one both mean lit.
    fn is_clash_with(&self, symbol: &str) -> bool {
        matches!(self.suggestions, [Suggestion::Set(Setting::Lit, first), _] if first == symbol)
    }

    /// Whether the error is that something is no lamp.
    fn is_stray(&self) -> bool {
        matches!(
            self.suggestions.last(),
            Some(Suggestion::Choose(Setting::States) | Suggestion::Set(Setting::States, _))
        )
    }

    fn is_between(&self, open: &str, close: &str) -> bool {
        self.before.trim_start() == open && self.after.trim_end().ends_with(close)
    }

    fn is_at_rare_line_end(&self) -> bool {
        RARE_LINE_ENDS
            .iter()
            .any(|end| self.after.starts_with(&*printable(&end.to_string())))
    }

    /// In the item of `[… for …]`.
    fn is_in_loop(&self) -> bool {
        let is_code = |c: char| c.is_alphanumeric() || " _[]()*+-^".contains(c);
        self.before.contains('[')
            && !self.before.contains(['"', '\''])
            && (self.after.split_once(" for ")).is_some_and(|(item, _)| item.chars().all(is_code))
    }

    /// At Python's `[0] * 4`, or at the count in Rust's `[0; 4]`.
    fn is_at_repetition(&self) -> bool {
        let Self { before, after, .. } = self;
        let is_repeated = |list: &str| {
            (list.split_once(']')).is_some_and(|(_, rest)| rest.trim_start().starts_with('*'))
        };
        let item = (before.trim_end().strip_suffix(';')).and_then(|list| list.rsplit_once('['));
        let is_count = after
            .split_once(']')
            .is_some_and(|(count, _)| count.parse::<u16>().is_ok());
        before.trim_end().ends_with(']') && before.contains("[[") && after.starts_with('*')
            || after.strip_prefix('[').is_some_and(is_repeated)
            || is_count && item.is_some_and(|(_, item)| is_among(item, "0 1 true false"))
    }

    /// After the cells in R's `matrix(c(1, 0), 2, 1)`.
    fn is_at_sides(&self) -> bool {
        (self.before.rsplit_once("matrix(c(")).is_some_and(|(_, cells)| cells.contains("),"))
            && self.after.starts_with(char::is_numeric)
    }

    /// After the cells in `reshape([1, 0], [2, 1])` or in `reshape([1 0], 2, 1)`.
    fn is_at_shape(&self) -> bool {
        let code = self.before.replace(' ', "");
        code.contains("reshape([")
            && !code.contains("[[")
            && code.trim_end_matches(['[', '(']).ends_with("],")
            && self.after.starts_with(char::is_numeric)
    }

    /// Beside the cells in `Partition[{1, 0}, 2]` or in `matrix(GF(2), 2, [1, 0])`.
    fn is_at_width(&self) -> bool {
        self.before.contains("Partition[{") && self.before.trim_end().ends_with("},")
            || self.before.ends_with("matrix(GF(")
    }

    /// `% 1 & 0 \\` or `\cline{1-2}`.
    fn is_aside_in_latex(&self) -> bool {
        let line = self.line();
        line.trim_start().starts_with("% ") && line.contains('&') || line.contains("\\cline{")
    }

    /// At the `+` of `"110" +` or of `+ "001"`.
    fn is_at_concatenation(&self) -> bool {
        self.after.strip_prefix('+').is_some_and(|rest| {
            let ends_string =
                self.before.ends_with(' ') && self.before.trim_end().ends_with(['"', '\'']);
            ends_string
                || self.before.trim().is_empty() && rest.trim_start().starts_with(['"', '\''])
        })
    }

    /// At the marks of `>> 110` or of a lone `>`. In `> v <` they are dials.
    fn is_in_quote(&self) -> bool {
        let rest = self.after.trim_start_matches(['>', ' ']);
        self.after.starts_with('>')
            && self.before.trim_matches(['>', ' ']).is_empty()
            && !rest.contains(['<', '>', '^', 'v'])
            && (rest.is_empty() || self.after[..self.after.len() - rest.len()].ends_with(' '))
    }

    /// At `<br>` or `<p>`, or within `&nbsp;`.
    fn is_in_html(&self) -> bool {
        let tag = self
            .after
            .strip_prefix('<')
            .and_then(|tag| tag.split([' ', '/', '>']).next());
        let is_within = |code: &str| {
            (0..code.len())
                .any(|at| self.before.ends_with(&code[..at]) && self.after.starts_with(&code[at..]))
        };
        tag.is_some_and(|name| is_among(name, "br p div span li"))
            || ["&nbsp;", "&#x200B;", "&quot;"].into_iter().any(is_within)
    }

    fn is_at_escape(&self) -> bool {
        ["\\*", "\\#", "\\_"]
            .iter()
            .any(|escape| self.after.starts_with(escape))
    }

    /// `# 3 3`, as numpy writes a header.
    fn is_in_bare_comment(&self) -> bool {
        self.before == "# " && self.after.chars().all(|c| c.is_ascii_digit() || c == ' ')
    }

    /// `(3 rows)`, as PostgreSQL prints it under a table, or pandas' `[3 rows x 3 columns]`.
    fn is_in_footer(&self) -> bool {
        let rest = self.after.trim_start_matches(char::is_numeric).trim_end();
        self.before == "(" && rest == " rows)" || self.before == "[" && rest.starts_with(" rows x ")
    }
}
