//! The settings that are in force at some point of a text: the caller's, and then the text's own.

use super::goal::GivenGoal;
use crate::error::{Error, Place, Result};
use crate::notation::Settings;
use crate::notation::cells::{Cells, Dialect};
use crate::notation::notes::{Ambiguity, Notes};
use crate::puzzle::{Board, Level, Puzzle, Rule};
use crate::remedy::{Setting, Suggestion};

/// The settings that a text may give.
pub(crate) const DECLARABLE: [Setting; 7] = [
    Setting::States,
    Setting::Rule,
    Setting::Stencil,
    Setting::Wrap,
    Setting::Size,
    Setting::Goal,
    Setting::Broken,
];

#[derive(Clone)]
pub(crate) struct Scope {
    given: Settings,
    declared: Settings,
    /// Those that the text gave further up, and that do not reach this far.
    lapsed: Vec<Setting>,
    /// Those that stood under the last level's title, and so look like that level's own.
    pub(crate) under_title: Vec<Setting>,
    /// Both together.
    pub(crate) settings: Settings,
    pub(crate) dialect: Dialect,
}

impl Scope {
    pub(crate) fn new(given: Settings) -> Result<Self> {
        Ok(Self {
            dialect: given.dialect()?,
            settings: given.clone(),
            declared: Settings::new(),
            lapsed: Vec::new(),
            under_title: Vec::new(),
            given,
        })
    }

    /// With the caller's settings alone.
    pub(crate) fn without_text(&self) -> Result<Self> {
        Ok(Self::new(self.given.clone())?.after(self))
    }

    /// Where the settings of another scope end, though they may have been meant to go on.
    pub(crate) fn after(mut self, ended: &Self) -> Self {
        let has_ended =
            |&setting: &Setting| ended.declared.departs(setting) || ended.lapsed.contains(&setting);
        for setting in DECLARABLE.into_iter().filter(has_ended) {
            self.lapse(setting);
        }
        self
    }

    pub(crate) fn lapse(&mut self, setting: Setting) {
        if !self.lapsed.contains(&setting) {
            self.lapsed.push(setting);
        }
    }

    /// That of a wiring. A goal or broken buttons from above would name other lamps and buttons.
    pub(crate) fn of_wiring(
        &self,
        goal: Option<GivenGoal>,
        broken: Option<Vec<String>>,
    ) -> Result<Self> {
        let mut own = self.clone();
        own.lapsed
            .retain(|setting| matches!(setting, Setting::Goal | Setting::States));
        if self.declared.departs(Setting::Goal) {
            own.lapse(Setting::Goal);
        }
        own.declare(|settings| {
            (settings.goal, settings.broken) = (goal, broken);
            Ok(())
        })?;
        Ok(own)
    }

    /// For a puzzle that lacks a setting of those above it, and does not say so.
    pub(crate) fn note_lapsed(&self, place: impl FnOnce() -> Place, notes: &mut Notes) {
        if let Some(setting) = self.lapsed.iter().find(|&&own| !self.settings.has(own)) {
            let key = setting.key();
            let message =
                format!("the '{key}' further up was not applied here; give this puzzle its own");
            notes.add(Ambiguity::LapsedSetting, place, &message);
        }
    }

    /// Changes what the text has said. After an error, nothing has changed.
    pub(crate) fn declare(
        &mut self,
        change: impl FnOnce(&mut Settings) -> Result<()>,
    ) -> Result<()> {
        let mut declared = self.declared.clone();
        change(&mut declared)?;
        let settings = self.given.or(&declared);
        self.dialect = settings.dialect()?;
        self.settings = settings;
        self.declared = declared;
        Ok(())
    }

    /// Whether the text has said the same up to both.
    pub(crate) fn declares_as(&self, other: &Self) -> bool {
        let have_reached_alike =
            (&self.lapsed, &self.under_title) == (&other.lapsed, &other.under_title);
        let [own, other] = [&self.declared, &other.declared];
        have_reached_alike
            && (&own.rule, own.wrap, own.fold) == (&other.rule, other.wrap, other.fold)
            && (&own.states, &own.broken) == (&other.states, &other.broken)
            && own.goal_text() == other.goal_text()
    }

    /// Whether the caller gives a setting, so that the text has no say in it.
    pub(crate) fn is_given(&self, setting: Setting) -> bool {
        self.given.has(setting) || setting == Setting::Size && self.given.fold.is_some()
    }

    /// That of the text, unless the caller gives one.
    pub(crate) fn declared_goal(&self) -> Option<&GivenGoal> {
        (self.declared.goal.as_ref()).filter(|_| !self.is_given(Setting::Goal))
    }

    /// Whether the goal is given by the name of a state.
    pub(super) fn names_goal(&self) -> bool {
        let is_state = |text: &str| self.dialect.alphabet.cell(text.trim()).is_some();
        self.settings.goal_text().is_some_and(is_state)
    }

    pub(crate) fn grid(&self, cells: Cells) -> Result<Level> {
        let rule = self.settings.rule.as_ref().unwrap_or(&Rule::Cross);
        let puzzle = cells.puzzle(rule, self.settings.wrap == Some(true))?;
        let puzzle = self.complete(self.settings.with_states(puzzle)?)?;
        Ok(Level {
            name: None,
            par: None,
            puzzle,
            board: Board::new(cells.into_residues()),
        })
    }

    /// Gives its states to a puzzle that came with its own wires. The text's rule is for its grids.
    pub(crate) fn wired(&self, puzzle: Puzzle) -> Result<Puzzle> {
        let setting = match (&self.given.rule, self.given.wrap) {
            _ if self.given.reads_goal => None,
            (Some(Rule::Stencil(_)), _) => Some(Setting::Stencil),
            (Some(_), _) => Some(Setting::Rule),
            (None, wrap) => (wrap == Some(true)).then_some(Setting::Wrap),
        };
        match setting {
            Some(setting) => Err(own_wires(setting).suggest(Suggestion::Unset(setting))),
            None => self.settings.with_states(puzzle),
        }
    }

    /// For a puzzle with its own wires, under a rule that may have been meant for it.
    pub(crate) fn note_wired(&self, place: impl FnOnce() -> Place, notes: &mut Notes) {
        let mut settings = [Setting::Rule, Setting::Wrap].into_iter();
        if let Some(setting) = settings.find(|&setting| self.declared.departs(setting)) {
            let message = format!(
                "the '{}' was not applied, since this puzzle says itself what each button \
                 toggles; give it only for grids",
                setting.key()
            );
            notes.add(Ambiguity::LapsedSetting, place, &message);
        }
    }

    pub(crate) fn complete(&self, puzzle: Puzzle) -> Result<Puzzle> {
        self.settings.complete(puzzle, &self.dialect)
    }
}

/// The error for a setting that only grids have.
pub(crate) fn own_wires(setting: Setting) -> Error {
    Error::invalid(
        "this puzzle says itself what each button toggles",
        format!("leave out the {}", setting.key()),
    )
}
