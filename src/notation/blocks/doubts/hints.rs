//! What the titles above a board say of it. A title is only a name, so where one disagrees with the
//! board as it was read, that gets a note.
//!
//! ```text
//! Level 1 (torus)    a setting that is not in force
//! Row 2              a label, above a single row
//! ```

use super::series::is_thin;
use super::{equation, size};
use crate::error::Place;
use crate::notation::blocks::block::{Block, Content};
use crate::notation::blocks::heading::keywords::item;
use crate::notation::blocks::one_liner;
use crate::notation::blocks::title::{Title, without_comment_mark};
use crate::notation::cells::marks::{has_even_rows, may_be_cells};
use crate::notation::cells::{Alphabet, Cells, Dialect, SIZEABLE};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::{Scope, goal};
use crate::notation::table::Table;
use crate::notation::text::Line;
use crate::notation::vocabulary::{
    Role, assigned_setting, demands, has_word, is_among, is_heading, list_in, names_circle,
    names_level, names_row, names_settings, note_conventions, note_group, note_setting, note_unset,
    remarked_setting, repeats_states, reset_setting, says_lit,
};
use crate::notation::{flip, literal};
use crate::puzzle::Size;
use crate::remedy::Setting;

pub(crate) fn note(titles: &[Title], block: &Block, outer: &Scope, notes: &mut Notes) {
    let scope = match &block.content {
        Content::Cells(_, own) => own,
        _ => outer,
    };
    let alphabet = &scope.dialect.alphabet;
    let cells = block.content.cells();
    if let Some(goal) = scope.settings.goal_text() {
        goal::note_symbols(goal, &scope.dialect, || block.location.place(), notes);
    }
    note_lost_board(titles, alphabet, cells.map(Cells::len), notes);
    note_lost_level(titles, block, alphabet, notes);
    let Some(size) = cells.map(|cells| cells.size) else {
        if let Content::Level(level) = &block.content {
            flip::note_goal(&level.puzzle, || block.location.place(), notes);
        }
        return note_lost_id(titles, notes);
    };
    note_remarks(titles.iter(), scope, notes);
    note_wrapped_remark(titles, scope, notes);
    // A key of YAML heads a list too.
    let keys = titles
        .iter()
        .filter_map(|title| title.text().strip_suffix(':'));
    let lists = (keys.filter(|key| key.starts_with(char::is_lowercase)))
        .chain(block.path.as_deref().and_then(list_in));
    for list in lists {
        note_group(list, &scope.settings, || block.location.place(), notes);
    }
    if let Some(title) = titles
        .last()
        .filter(|title| title.text().starts_with("Columns 1 through"))
    {
        let message = "each group of columns was read as a board; write each row on one line";
        notes.add(Ambiguity::Wrapped, || title.line.start(), message);
    }
    if is_thin(size) && block.content.table().is_some() && !scope.dialect.has_vectors {
        note_lost_wiring(titles, notes);
    }
    note_lit(titles, size, &scope.dialect, notes);
    equation::note(titles, scope, notes);
    let title = titles.last().map(Title::text);
    let name = title.map(without_comment_mark).or(block.key());
    if name.is_some_and(|name| is_among(name.trim_end_matches([':', '=', ' ']), "rhs")) {
        equation::note_sign(scope, || block.location.place(), notes);
    }
    // In a program, a variable so named holds what a call makes of its board.
    if let Some(role) = name.and_then(|name| Role::of_lone(name, alphabet.count()))
        && !block.location.is_in_statement()
        && !scope.dialect.has_vectors
    {
        role.note_solved(|| block.location.place(), notes);
    }
    note_lone_goal(titles, block, scope, notes);
    if !scope.dialect.is_hexagonal && !scope.dialect.has_vectors {
        size::note_constants(titles, size, &block.location, notes);
    }
    if size.rows == 1 {
        note_row(titles, &scope.dialect, notes);
        let is_set = scope.settings.has(Setting::Wrap) || scope.settings.departs(Setting::Rule);
        let may_wrap = size.cols > 2 && !is_set && !scope.dialect.has_vectors;
        for text in titles
            .iter()
            .map(Title::text)
            .chain([block.location.surroundings()])
        {
            size::note_unfolded(text, size.cols, || block.location.place(), notes);
            if may_wrap && names_circle(text) {
                note_unset(Setting::Wrap, || block.location.place(), notes);
            }
        }
    } else if !scope.dialect.is_hexagonal && !scope.dialect.has_vectors {
        size::note(titles, size, notes);
    }
}

/// A goal with no board beside it is made by the presses that clear it, but only from all dark.
fn note_lone_goal(titles: &[Title], block: &Block, scope: &Scope, notes: &mut Notes) {
    let is_goal = |text: &str| Role::of(text) == Some(Role::Goal);
    let mut texts = titles.iter().map(Title::text);
    let last = texts.clone().next_back().unwrap_or_default();
    let is_called_goal = block.role == Some(Role::Goal) || is_goal(last);
    let is_lit_start = |text: &str| {
        let is_said = has_word(text, "board grid start initial initially")
            && has_word(text, "on lit")
            && !has_word(text, "no off");
        (is_said || has_word(text, "ones") || text.contains("fill(1)")) && !is_goal(text)
    };
    // `# goal is 2` only repeats the setting.
    let is_remark = || remarked_setting(last, &scope.dialect.alphabet) == Some(Setting::Goal);
    if is_called_goal && scope.settings.departs(Setting::Goal) && !is_remark()
        || (is_called_goal || is_heading(last) && demands(last)) && texts.any(is_lit_start)
    {
        Role::Goal.note_solved(|| block.location.place(), notes);
    }
}

/// Notes a title that is a key or a variable, with a value that was hardly meant to be ignored.
pub(crate) fn note_key(line: &Line, is_among_levels: bool, alphabet: &Alphabet, notes: &mut Notes) {
    let text = item(line);
    if let Some((key, list)) = [": [", " = [", " = {"]
        .iter()
        .filter_map(|sign| text.split_once(sign))
        .min_by_key(|(key, _)| key.len())
        && let Some(role) = Role::of_other_list(key).filter(|_| {
            !key.starts_with('{') && list.contains(|c: char| c.is_numeric() || "\"'".contains(c))
        })
    {
        role.note_ignored(|| line.start(), notes);
    } else if text == "[buttons]"
        || text
            .split_once(':')
            .is_some_and(|(key, places)| is_among(key, "hole holes walls") && places.contains(','))
    {
        Role::Other.note_ignored(|| line.start(), notes);
    } else if text.starts_with("{\"") && is_among_levels
        || assigns_level(line, alphabet)
        || has_rows_after_key(line)
    {
        note_no_board(|| line.start(), notes);
    } else if text.starts_with("lit = [") {
        let message = "this list was ignored; give a state for each lamp";
        notes.add(Ambiguity::IgnoredKey, || line.start(), message);
    } else if ["<<:", "board: *", "grid: *", "*id0"]
        .iter()
        .any(|key| text.starts_with(key))
        || text
            .split_once(": *")
            .is_some_and(|(key, name)| names_settings(key) && !name.contains(['*', ' ']))
    {
        note_reference(|| line.start(), notes);
    }
    if let Some(setting) = assigned_setting(text) {
        note_unset(setting, || line.start(), notes);
    } else if !repeats_states(text, alphabet.count()) {
        note_setting(text, || line.start(), notes);
    }
}

/// For a spreadsheet's empty row directly above the first board.
pub(crate) fn note_empty_row(line: &Line, table: &Table, notes: &mut Notes) {
    if table.may_lack_dark_rows() && table.is_delimited && line.number + 1 == table.place.line() {
        let message = "this empty row was skipped; write 0 for dark lamps";
        notes.add(Ambiguity::EmptyRow, || line.place(0), message);
    }
}

/// `board: RG/GR` or `grid: ["12", "21"]`, under a key in small letters. `Board: 10/20` is a title.
fn has_rows_after_key(line: &Line) -> bool {
    one_liner::keyed(line).is_some_and(|(_, value)| {
        let has_rows = value.contains(['/', '"', '\'']);
        item(line).starts_with(char::is_lowercase)
            && may_be_cells(value, if has_rows { 4 } else { SIZEABLE })
    })
}

/// `level2 = ["RGB", "GGB"]`.
fn assigns_level(line: &Line, alphabet: &Alphabet) -> bool {
    let variable = literal::start(line, alphabet).and_then(|start| start.variable(line));
    variable.is_some_and(|name| names_level(&name)) && line.text.contains('=')
}

/// For the lines after the last board, which has this size.
pub(crate) fn note_last(titles: &[Title], scope: &Scope, size: Option<Size>, notes: &mut Notes) {
    note_lost_board(
        titles,
        &scope.dialect.alphabet,
        size.map(Size::cells),
        notes,
    );
    if let Some(size) = size {
        note_lit(titles, size, &scope.dialect, notes);
    }
    if let Some(Size { rows: 1, cols }) = size.filter(|_| !scope.dialect.has_vectors) {
        for title in titles {
            size::note_unfolded(title.text(), cols, || title.line.start(), notes);
        }
    }
    equation::note(titles, scope, notes);
    note_remarks(
        (titles.iter()).filter(|title| title.is_comment() || title.is_message(&scope.dialect)),
        scope,
        notes,
    );
}

fn note_remarks<'a>(titles: impl Iterator<Item = &'a Title>, scope: &Scope, notes: &mut Notes) {
    for title in titles {
        note_conventions(title.text(), scope, || title.line.start(), notes);
        let setting = remarked_setting(title.text(), &scope.dialect.alphabet);
        let unset = setting.filter(|&setting| !scope.settings.has(setting));
        let reset =
            || reset_setting(title.text()).filter(|&setting| scope.settings.departs(setting));
        if let Some(setting) = unset.or_else(reset) {
            note_unset(setting, || title.line.start(), notes);
        }
    }
}

/// For a comment whose sentence goes on in the next line.
fn note_wrapped_remark(titles: &[Title], scope: &Scope, notes: &mut Notes) {
    for (first, second) in titles.iter().zip(titles.iter().skip(1)) {
        let rest = second.text().trim_start_matches(['#', '/', ' ']);
        if first.is_comment()
            && second.is_comment()
            && first.text().ends_with(char::is_alphanumeric)
            && first.fields().count() > 4
            && rest.starts_with(char::is_lowercase)
            && ![first.text(), rest].concat().contains([':', '='])
            && let Some(setting) =
                remarked_setting(&format!("{} {rest}", first.text()), &scope.dialect.alphabet)
            && !scope.settings.has(setting)
        {
            note_unset(setting, || first.line.start(), notes);
        }
    }
}

/// Notes a title that looks like a board, beside one of so many cells.
fn note_lost_board(titles: &[Title], alphabet: &Alphabet, cells: Option<usize>, notes: &mut Notes) {
    let cells = cells.unwrap_or(usize::MAX);
    if let Some(title) = titles
        .iter()
        .find(|title| title.is_like_board(alphabet, cells))
    {
        let message = "the cells in this line were ignored; \
                       write them as a list of rows, or start a name with 'name:'";
        notes.add(Ambiguity::IgnoredCells, || title.line.start(), message);
    }
}

/// Notes a title that lists lit lamps, beside a matrix and not beside one of its boards.
fn note_lit(titles: &[Title], size: Size, dialect: &Dialect, notes: &mut Notes) {
    let lists_lit = |title: &&Title| says_lit(without_comment_mark(title.text()));
    if dialect.has_vectors
        && !is_thin(size)
        && let Some(title) = titles.iter().find(lists_lit)
    {
        let message = "this line lights no lamp; under the matrix, give a state for each";
        notes.add(Ambiguity::IgnoredKey, || title.line.start(), message);
    }
}

/// A single row under several lines of words, or under an arrow, is more likely a wiring's board.
fn note_lost_wiring(titles: &[Title], notes: &mut Notes) {
    let mut lines = titles
        .iter()
        .filter(|title| !title.is_comment() && title.fields().count() > 1);
    let has_arrow = |title: &Title| {
        ["->", "=>", "⇒", " -- "]
            .iter()
            .any(|sign| title.text().contains(sign))
    };
    if let Some(first) = lines
        .next()
        .filter(|first| has_arrow(first) || lines.next().is_some())
    {
        let message = "these lines were read as names, above a grid of one row or column; \
                       for a wiring, write lines such as 'lever -> torch gate' and then 'board:'";
        notes.add(Ambiguity::Listing, || first.line.start(), message);
    }
}

/// Notes a single row under a title such as `Row 2`.
fn note_row(titles: &[Title], dialect: &Dialect, notes: &mut Notes) {
    if let Some(title) = titles
        .last()
        .filter(|title| !dialect.has_vectors && names_row(title.text()))
    {
        let message = "the row under this line was read as a whole board; \
                       for one board, write its rows alone, or start a name with 'name:'";
        notes.add(Ambiguity::DoubleSpacing, || title.line.start(), message);
    }
}

fn note_lost_id(titles: &[Title], notes: &mut Notes) {
    if let Some(title) = titles
        .iter()
        .find(|title| !title.is_comment() && flip::is_like_id(title.text()))
    {
        let message = "this line was read as a name; if it is a game ID, copy it whole";
        notes.add(Ambiguity::IgnoredCells, || title.line.start(), message);
    }
}

/// For `Level 1: 10110`, which names no board if the next has a name on its own line.
fn note_lost_level(titles: &[Title], block: &Block, alphabet: &Alphabet, notes: &mut Notes) {
    let has_cells = |title: &&Title| {
        one_liner::named(title.text()).is_some_and(|(_, rows)| {
            has_even_rows(rows) || alphabet.cells_in(&rows.replace('/', " ")) > Some(1)
        })
    };
    if block.name.is_some()
        && let Some(title) = titles.iter().find(has_cells)
    {
        note_no_board(|| title.line.start(), notes);
    }
}

/// For what stands among levels like one of them.
pub(crate) fn note_no_board(place: impl FnOnce() -> Place, notes: &mut Notes) {
    let message = "this level was skipped, since no board was found in it; give it a list of rows";
    notes.add(Ambiguity::IgnoredCells, place, message);
}

/// For a level's further table.
pub(crate) fn note_beside_board(place: impl FnOnce() -> Place, notes: &mut Notes) {
    let message = "these cells were ignored, since the level has a board; \
                   for another board, write another level";
    notes.add(Ambiguity::IgnoredKey, place, message);
}

/// For what stands for keys that are written elsewhere.
pub(crate) fn note_reference(place: impl FnOnce() -> Place, notes: &mut Notes) {
    let message = "this reference was not applied; write out what it stands for";
    notes.add(Ambiguity::Setting, place, message);
}
