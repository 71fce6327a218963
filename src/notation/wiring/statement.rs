//! What kind of line of a wiring a line is.

use super::names::{Name, is_comma, is_space, masked, split, unbracketed};
use crate::error::{Error, Result};
use crate::notation::Answer;
use crate::notation::blocks::heading::keywords;
use crate::notation::blocks::yaml::entry::entry;
use crate::notation::cells::{Alphabet, SIZEABLE};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::{Line, Source, after_keyword, is_gap, trim};
use crate::notation::vocabulary::names_board;
use crate::remedy::{Setting, Suggestion};

/// A line without its comment. The texts are parts of it.
#[derive(Clone, Copy)]
pub(super) enum Statement<'a> {
    Name(&'a str),
    Par(usize),
    States(&'a str),
    Lamps(&'a str),
    Goal(&'a str),
    Broken(&'a str),
    Lit(&'a str),
    Board(&'a str),
    /// `button -> lamps`.
    Button(&'a str, &'a str),
    /// Anything else: an edge, or a mistake.
    Other(&'a str),
}

impl<'a> Statement<'a> {
    pub(super) fn of(line: &'a Line) -> Self {
        if let Some(name) = line.after_keyword("name") {
            return Self::Name(name);
        }
        if is_json(line) {
            return Self::Other(line.trimmed());
        }
        // A chat shows a line between backticks as code.
        let code = line
            .trimmed()
            .strip_prefix('`')
            .and_then(|text| text.strip_suffix('`'));
        let text = uncommented(
            code.filter(|code| !code.contains('`'))
                .unwrap_or(line.trimmed()),
        );
        let after = |keyword| after_keyword(text, keyword);
        let par = after("par").and_then(|par| trim(par).parse().ok());
        None.or(par.map(Self::Par))
            .or_else(|| after("states").map(Self::States))
            .or_else(|| after("lamps").map(Self::Lamps))
            .or_else(|| after("goal").map(Self::Goal))
            .or_else(|| after("broken").map(Self::Broken))
            .or_else(|| after("lit").map(Self::Lit))
            .or_else(|| after("board").map(Self::Board))
            .or_else(|| split_at_arrow(text).map(|(button, lamps)| Self::Button(button, lamps)))
            .unwrap_or(Self::Other(text))
    }

    /// How many states it gives in the lamps' order, if it is such a board or goal.
    pub(super) fn states_in_order(self, alphabet: &Alphabet) -> Option<usize> {
        match self {
            Self::Board(text) if !text.contains('=') => alphabet
                .cells_in(text)
                .or_else(|| Some(Line::words(text).count())),
            Self::Goal(text) => alphabet.cells_in(text).filter(|&states| states > 1),
            _ => None,
        }
    }

    pub(super) fn is_board(self) -> bool {
        matches!(self, Self::Lit(_) | Self::Board(_))
    }
}

fn uncommented(text: &str) -> &str {
    let is_drawn = |keyword| after_keyword(text, keyword).is_some_and(keywords::has_only_cells);
    if !text.contains('#') || ["goal", "board"].into_iter().any(is_drawn) {
        return text;
    }
    &text[..masked(text).find('#').unwrap_or(text.len())]
}

/// The words of a line's comment, if it has one.
pub(super) fn comment_of(line: &Line) -> Option<&str> {
    let text = line.trimmed();
    let comment = text[uncommented(text).len()..].strip_prefix('#')?;
    line.after_keyword("name").is_none().then(|| trim(comment))
}

pub(super) fn split_at_arrow(text: &str) -> Option<(&str, &str)> {
    if !text.contains('>') && !text.contains('→') {
        return None;
    }
    let mask = masked(text);
    let (at, arrow) = ["->", "→"]
        .into_iter()
        .find_map(|arrow| Some((mask.find(arrow)?, arrow)))?;
    Some((&text[..at], &text[at + arrow.len()..]))
}

/// Whether a line would make a text a wiring.
pub(crate) fn is_statement(line: &Line) -> bool {
    match Statement::of(line) {
        Statement::Lamps(_) | Statement::Lit(_) => true,
        // Python gives a variable its type so: `board: list[int] = [1, 0]`.
        Statement::Board(states) => states.split_once('=').is_some_and(|(_, value)| {
            !trim(value).starts_with(['[', '(']) && !value.contains("([")
        }),
        Statement::Button(button, lamps) => {
            // An arrow may also be a state, or may stand in a literal.
            let is_arrow = |c| matches!(c, '←'..='↙');
            let is_row = !line.text.contains("->")
                && button
                    .chars()
                    .chain(lamps.chars())
                    .all(|c| is_arrow(c) || !c.is_alphanumeric() && c.is_ascii());
            let button = masked(button);
            let is_open = button.matches(['[', '{']).count() > button.matches([']', '}']).count();
            let is_literal = is_open && (button.starts_with(['[', '{']) || button.contains('='));
            !is_row && !is_literal
        }
        _ => false,
    }
}

/// Whether a line starts a level in JSON, whose strings may hold anything.
pub(crate) fn is_json(line: &Line) -> bool {
    line.trimmed().trim_start_matches('[').starts_with("{\"")
}

/// Whether a line is `a -- b`, and not a row such as `x--x`.
pub(crate) fn is_edge(line: &Line, alphabet: &Alphabet) -> bool {
    let text = match Statement::of(line) {
        Statement::Other(text) if !is_json(line) => unbulleted(text),
        _ => return false,
    };
    let is_node = |side: &str| {
        side.contains(char::is_alphanumeric)
            && !trim(side).starts_with('-')
            && !trim(side).ends_with('-')
    };
    let is_rows = |text: &str| text.split('/').all(|row| alphabet.cells_in(row).is_some());
    let is_board =
        |word: &str| word.chars().count() >= SIZEABLE && word.contains("--") && is_rows(word);
    // Unlike `1--1`, the row `0--1` would have two symbols for dark.
    let has_keyed_rows =
        || entry(line).is_some_and(|(key, rows)| names_board(key) && rows.contains(['/', '[']));
    let may_be_row = || {
        text != "0--1" && is_rows(text)
            || text.split([' ', '<', '>']).any(is_board)
            || has_keyed_rows()
    };
    text.contains("--")
        && !text.contains('|')
        // In Lua and Haskell, `--` starts a comment.
        && !masked(text).split("--").next().is_some_and(|code| code.contains(['=', '{']))
        && text.split("--").all(is_node)
        && (text.contains(" -- ") || !may_be_row())
        || opens_graph(text)
}

/// Edges may be the items of a list.
pub(super) fn unbulleted(text: &str) -> &str {
    let text = trim(text);
    let item = text.strip_prefix("- ").or_else(|| text.strip_prefix("* "));
    item.filter(|item| !item.starts_with('-')).unwrap_or(text)
}

/// The first line of a graph in Graphviz's language.
pub(crate) fn opens_graph(text: &str) -> bool {
    (text.trim_start_matches("strict ").starts_with("graph") || is_digraph(text))
        && trim(text).ends_with('{')
        && !text.contains(['=', ':'])
}

pub(super) fn is_digraph(text: &str) -> bool {
    text.trim_start_matches("strict ").split([' ', '{']).next() == Some("digraph")
}

pub(super) fn is_button(line: &Line) -> bool {
    matches!(Statement::of(line), Statement::Button(..))
}

pub(crate) fn is_board(line: &Line) -> bool {
    Statement::of(line).is_board()
}

/// Whether a list of lamps can hold this name without quotes.
pub(crate) fn is_lamp_name(name: &str) -> bool {
    split(name, |c| is_comma(c) || is_space(c)) == [name]
        && unbracketed(name) == name
        && !name.starts_with(['"', '\'', '“', '‘', '[', '(', '{'])
        && !name.contains(['#', '='])
        && !name.contains("//")
        && masked(name) == name
        && split_at_arrow(name).is_none()
        && Name::of(name).step().is_none()
}

/// Whether this name can also start a line, of a wiring or of an answer.
pub(crate) fn is_button_name(name: &str) -> bool {
    let line = Line::of(name);
    is_lamp_name(name)
        && !line.is_blank()
        && matches!(Statement::of(&line), Statement::Other(_))
        && !keywords::has_keyword(&line)
        && !name.ends_with(['<', '-'])
        && Answer::without_presses(&line).is_none()
}

pub(crate) fn no_statement(line: &Line) -> Error {
    if let Err(cut_short) = check_comment(line) {
        return cut_short;
    }
    let remedy = "write 'button -> lamps', 'a -- b', 'lamps:', 'goal:', 'lit:' or 'board:', \
                  or start a comment with #";
    Error::invalid("this line is no part of a wiring", remedy)
        .suggest(Suggestion::Set(Setting::From, "grid".into()))
        .at(line.start())
}

/// The next line that is neither blank nor a comment.
pub(super) fn next(source: &mut Source<'_>) -> Result<Option<Line>> {
    next_after(source, drop)
}

/// The same, and the comments before it.
pub(super) fn next_after(
    source: &mut Source<'_>,
    mut comment: impl FnMut(Line),
) -> Result<Option<Line>> {
    while let Some(line) = source.next_filled()? {
        note_numbered_name(&line, &mut source.notes);
        if !line.trimmed().starts_with('#') {
            check_comment(&line)?;
            if line.text.contains('#')
                && let Statement::Goal(value) | Statement::States(value) = Statement::of(&line)
            {
                keywords::note_cut(&line, value, &mut source.notes);
            }
            return Ok(Some(line));
        }
        comment(line);
    }
    Ok(None)
}

/// The same within a peek, if it can be had without waiting.
pub(super) fn next_at_hand(source: &mut Source<'_>) -> Option<Line> {
    source
        .at_hand()
        .find(|line| !line.is_blank() && !line.trimmed().starts_with('#'))
}

/// Whether the `#` between these two looks like part of a name: `torch#1`, `C# F#`, `-> #1`,
/// `lamp #1, lamp #2`.
fn cuts_a_name(kept: &str, comment: &str) -> bool {
    let Some(rest) = comment.strip_prefix('#') else {
        return false;
    };
    if kept.ends_with(is_gap) {
        let is_numbered = |rest: &str| rest.trim_start().starts_with(|c: char| c.is_ascii_digit());
        let goes_on =
            rest.split('#').skip(1).any(is_numbered) || rest.contains("->") && !kept.contains("->");
        return is_numbered(rest)
            && (goes_on
                || !rest.starts_with(' ') && kept.trim_end().ends_with([':', '>', '→', ',']));
    }
    !rest.starts_with(is_gap) || rest.contains('#')
}

/// `a -> lamp #1` and `#1 -> x` may have comments, or numbered names.
pub(crate) fn note_numbered_name(line: &Line, notes: &mut Notes) {
    let comment = &line.trimmed()[uncommented(line.trimmed()).len()..];
    let is_number = comment.strip_prefix('#').is_some_and(|number| {
        number
            .split(" ->")
            .next()
            .is_some_and(|number| number.parse::<u32>().is_ok())
            && (number.contains("->") || comment != line.trimmed())
    });
    if is_number && line.after_keyword("name").is_none() {
        let message = "this was read as a comment; put a name that has # in quotes";
        notes.add(Ambiguity::Comment, || line.place_of(comment), message);
    }
}

/// Refuses a `#` that would cut a name short, and a comment in another language's style.
pub(super) fn check_comment(line: &Line) -> Result<()> {
    let (kept, comment) = line.trimmed().split_at(uncommented(line.trimmed()).len());
    if line.after_keyword("name").is_some() || is_json(line) {
        return Ok(());
    }
    if cuts_a_name(kept, comment) {
        let remedy = "put a name that has # in quotes, or spaces around it for a comment";
        return Err(
            Error::invalid("this # would start a comment", remedy).at(line.place_of(comment))
        );
    }
    match masked(kept).find("//") {
        Some(at) => Err(Error::invalid(
            "// does not start a comment here",
            "start a comment with #",
        )
        .at(line.place_of(&kept[at..]))),
        None => Ok(()),
    }
}
