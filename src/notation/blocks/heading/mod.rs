//! The lines above a board: its [declarations], and its titles. The last title
//! is its name, unless a `name:` comes after it.

pub(super) mod declarations;
pub(crate) mod keywords;
pub(super) mod long_setting;
pub(super) mod placement;
pub(super) mod section;

use self::declarations::{Declarations, MOST_LINES, too_many};
use super::block::Block;
use super::contest::sample;
use super::doubts::{hints, listing};
use super::title::damaged_row::Rows;
use super::title::{Title, foreign, name_in, undecorated};
use crate::error::{Error, Result};
use crate::notation::cells::Alphabet;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::{Scope, own_wires};
use crate::notation::text::{DELIMITERS, Line, Source};
use crate::notation::vocabulary::{Role, has_word, is_among, names_level};
use crate::notation::wiring;
use crate::remedy::{Setting, Suggestion};

#[derive(Default)]
pub(crate) struct Heading {
    pub(crate) declared: Declarations,
    titles: Vec<Title>,
    /// The other keys of its level in YAML, and comments that are no titles.
    remarks: Vec<Title>,
    /// The words on the last code fence, which should only name a language.
    fence: Option<Title>,
    /// The last blank line, if it is a spreadsheet's empty row.
    pub(super) empty_row: Option<Line>,
    /// Whether it has a blank line.
    pub(super) has_gap: bool,
    /// Whether it starts with the answers of a sample, which were skipped.
    pub(super) has_answers: bool,
}

impl Heading {
    pub(super) fn is_empty(&self) -> bool {
        self.titles.is_empty() && self.declared.last.is_none()
    }

    /// Whether it ends with a key, such as `board:`.
    pub(super) fn awaits_value(&self) -> bool {
        (self.titles.last()).is_some_and(|title| title.text().ends_with(':'))
    }

    pub(crate) fn ends_in_comment(&self) -> bool {
        self.titles.last().is_some_and(Title::is_comment)
    }

    pub(crate) fn add_blank(&mut self, line: Line) {
        self.has_gap = true;
        self.empty_row = (line.text.contains(DELIMITERS) && !line.is_fence()).then(|| line.clone());
        self.fence = line.text.contains('`').then_some(Title::of(line));
    }

    /// Gives its name and its par to a board that has none of its own.
    pub(crate) fn label(&mut self, block: &mut Block, scope: &Scope, notes: &mut Notes) {
        hints::note(&self.titles, block, scope, notes);
        if !self.remarks.is_empty() {
            hints::note(&self.remarks, block, scope, notes);
        }
        listing::note(self.titles.last(), block, scope, notes);
        // With no title of their own, rows after a sample's answers are a part of those.
        let is_answer = block.content.table().is_some()
            && self.declared.last.is_none()
            && self.after_answers().is_some_and(<[_]>::is_empty);
        let role = || self.role().or(is_answer.then_some(Role::Answer));
        block.role = block.role.or_else(role);
        if block.name.is_none() && block.path.is_none() {
            block.name = (self.declared.name.as_mut()).and_then(|(_, name)| name.take());
        }
        block.par = block.par.or(self.declared.par);
    }

    /// What its name calls the board, or a title such as `Output` above that.
    fn role(&self) -> Option<Role> {
        let is_short = |title: &&Title| title.fields().count() <= 4;
        let mut above = self
            .titles
            .iter()
            .filter(is_short)
            .map(|title| Role::of(title.text()));
        let own = Role::of(&self.title()?.text);
        // `Goal` may have a line under it on the board, but not on the usual aim or the author.
        let is_goal = |[title, last]: &[Title; 2]| {
            is_among(undecorated(title.text()), "goal target")
                && !names_level(undecorated(last.text()))
                && !has_word(last.text(), "off out by")
        };
        let goal = self
            .titles
            .last_chunk()
            .is_some_and(is_goal)
            .then_some(Role::Goal);
        own.or(goal).or_else(|| {
            above
                .any(|role| role == Some(Role::Answer))
                .then_some(Role::Answer)
        })
    }

    /// See [`sample::after_answers`].
    pub(super) fn after_answers(&self) -> Option<&[Title]> {
        sample::after_answers(&self.titles, self.has_answers)
    }

    pub(crate) fn titles(&self) -> &[Title] {
        &self.titles
    }

    /// The real cause of an error in the board below, if that asks for states: they are not set, or
    /// the board is a table of levels.
    pub(crate) fn cause_of(&mut self, error: Error) -> Error {
        let is_of_states = |suggestion: &Suggestion| {
            matches!(
                suggestion,
                Suggestion::Set(Setting::States, _) | Suggestion::Choose(Setting::States)
            )
        };
        if !error.suggestions().iter().any(is_of_states) {
            return error;
        }
        let header = || {
            let title = self.titles.last()?;
            Some(foreign::table_of_boards(title)?.at(title.line.start()))
        };
        self.declared
            .lost_states
            .take()
            .or_else(header)
            .unwrap_or(error)
    }

    pub(crate) fn add_title(
        &mut self,
        title: Title,
        alphabet: &Alphabet,
        source: &mut Source<'_>,
    ) -> Result<()> {
        if let Some(above) = self
            .titles
            .last()
            .filter(|above| title.forms_a_board_with(above))
        {
            source.put_back(title.line);
            return Err(above.refusal(alphabet, source, false));
        }
        if title.holds_a_board(alphabet) {
            return Err(title.refusal(alphabet, source, title.has_word()));
        }
        self.add_words(title)
    }

    /// Takes a title that is known to be no row.
    pub(super) fn add_words(&mut self, title: Title) -> Result<()> {
        if self.titles.len() == MOST_LINES {
            return Err(too_many(&title.line));
        }
        // A key such as `board:` does not replace the level's `name:`, nor does an underline a title.
        let is_key = title.text().ends_with(':')
            || title.line.text.starts_with(' ') && title.text().contains(": ");
        let is_underline =
            title.text().len() > 2 && title.text().bytes().all(|c| b"~^".contains(&c));
        if !(self.declared.is_named() && (is_underline || is_key && self.title().is_none())) {
            self.declared.set_name(&title.line, name_in(&title.line))?;
        }
        self.titles.push(title);
        Ok(())
    }

    /// Takes a line that is neither a name nor a row, but may deserve a note.
    pub(super) fn add_remark(&mut self, line: &Line, alphabet: &Alphabet, notes: &mut Notes) {
        hints::note_key(line, false, alphabet, notes);
        if self.remarks.len() < MOST_LINES {
            self.remarks.push(Title::of(line.clone()));
        }
    }

    /// Refuses a title that is a damaged row, and notes one that may hold a row.
    pub(crate) fn compare(
        &self,
        rows: &Rows<'_>,
        is_new_size: bool,
        source: &mut Source<'_>,
    ) -> Result<()> {
        if let Some(title) = self.titles.iter().find(|title| title.is_damaged_row(rows)) {
            return Err(title.refusal(rows.alphabet, source, true));
        }
        if let Some(fence) = self
            .fence
            .as_ref()
            .filter(|fence| fence.may_hold_row(rows) || fence.is_nearly_row(rows))
        {
            let message = "the text after this fence was skipped; start the board on the next line";
            source
                .notes
                .add(Ambiguity::RowInName, || fence.line.start(), message);
        }
        if let Some(title) = self
            .titles
            .last()
            // The digits of YAML's `&id001` are no row.
            .filter(|title| {
                is_new_size && title.may_hold_row(rows) && !title.text().contains(": &id")
            })
        {
            let message = "this line was read as a name, though it holds a row; \
                           give the row a line of its own, or start the name with 'name:'";
            source
                .notes
                .add(Ambiguity::RowInName, || title.line.start(), message);
        }
        if let Some(title) = (self.titles.last())
            .filter(|title| is_new_size && !self.has_gap && title.is_joined_row(rows))
        {
            let message =
                "this line was read as a name; if it is a row, write three dots for each …";
            (source.notes).add(Ambiguity::RowInName, || title.line.start(), message);
        }
        Ok(())
    }

    /// The title that gave the name, if one did.
    fn title(&self) -> Option<&Line> {
        let (number, _) = self.declared.name.as_ref()?;
        self.titles
            .last()
            .map(|title| &title.line)
            .filter(|line| line.number == *number)
    }

    /// Among wirings and game IDs, a comment is no name.
    pub(crate) fn drop_comment(&mut self) {
        if (self.title()).is_some_and(|line| line.trimmed().starts_with('#')) {
            self.declared.name = None;
        }
    }

    /// For the header of a table of levels. Its first row does not stand apart from it.
    pub(super) fn start_table(&mut self) {
        self.drop_title();
        self.has_gap = false;
    }

    /// Takes back the name that a title has given. Above bare objects, it is that of them all.
    pub(super) fn drop_title(&mut self) {
        if self.title().is_some() {
            self.declared.name = None;
        }
    }

    /// The lines that belong to the wiring under them. Nothing else may stand above one.
    pub(crate) fn for_wiring(&mut self, notes: &mut Notes) -> Result<Vec<Line>> {
        if let Some((setting, place)) = self.declared.grid_setting.take() {
            return Err(own_wires(setting).at(place));
        }
        if let Some(title) = self
            .titles
            .iter()
            .find(|title| !title.line.trimmed().starts_with('#'))
        {
            return Err(wiring::no_statement(&title.line));
        }
        for title in &self.titles {
            wiring::note_numbered_name(&title.line, notes);
        }
        self.drop_comment();
        Ok(std::mem::take(&mut self.declared.waiting))
    }
}
