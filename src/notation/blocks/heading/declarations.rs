//! What the lines with [keywords](super::keywords) in a heading say of the board below them.
//!
//! ```text
//! rule: king        holds until it is given again
//! par: 4            for the next board only
//! rule: kign        a name, with a note
//! ```

use super::keywords::{drop_replaced, is_item, item, note_cut, par, setting};
use crate::error::{Error, Place, Result};
use crate::notation::blocks::title::name_in;
use crate::notation::cells::Alphabet;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::{Scope, goal, values};
use crate::notation::text::{Line, after_keyword};
use crate::notation::vocabulary::{note_conventions, note_unset, setting_in_name};
use crate::remedy::Setting;

/// Lines of words, or settings, that may stand above one board.
pub(crate) const MOST_LINES: usize = 1000;

#[derive(Default)]
pub(crate) struct Declarations {
    /// With the number of its line, which stays when a board has taken the name.
    pub(crate) name: Option<(u64, Option<String>)>,
    /// Whether no later line replaces it.
    is_name_fixed: bool,
    pub(crate) par: Option<usize>,
    /// `goal:` and `broken:`, which can be understood only with the states and the notation.
    pub(crate) waiting: Vec<Line>,
    /// Those in force for a grid. Under a separator, a wiring may still come.
    pub(crate) settled: Vec<Line>,
    /// Each setting, with the number of its last line.
    pub(crate) given: Vec<(Setting, u64)>,
    /// A setting that only grids have.
    pub(crate) grid_setting: Option<(Setting, Place)>,
    /// The last line that is nothing without a board.
    pub(crate) last: Option<Line>,
    /// Whether it has a setting or a par.
    has_values: bool,
    /// Why its `states:` line was not understood.
    pub(crate) lost_states: Option<Error>,
}

impl Declarations {
    pub(crate) fn is_named(&self) -> bool {
        matches!(self.name, Some((_, Some(_))))
    }

    pub(crate) fn has_values(&self) -> bool {
        self.has_values
    }

    pub(crate) fn is_for_grids(&self) -> bool {
        self.grid_setting.is_some()
    }

    /// Takes a line that can only be a name.
    pub(crate) fn add_name(&mut self, line: &Line) -> Result<()> {
        self.last = Some(line.clone());
        self.set_name(line, &line.text)
    }

    /// Takes a name that no later line replaces.
    pub(crate) fn fix_name(&mut self, line: u64, name: Option<String>) {
        (self.name, self.is_name_fixed) = (Some((line, name)), true);
    }

    pub(crate) fn set_name(&mut self, line: &Line, text: &str) -> Result<()> {
        if !self.is_name_fixed
            && self
                .name
                .as_ref()
                .is_none_or(|&(number, _)| number < line.number)
        {
            self.name = Some((line.number, line.name(text)?));
        }
        Ok(())
    }

    /// Takes a line that [has a keyword](super::keywords::has_keyword).
    pub(crate) fn add(&mut self, line: Line, scope: &mut Scope, notes: &mut Notes) -> Result<()> {
        let name = after_keyword(item(&line), "name");
        self.has_values |= name.is_none();
        if let Some(text) = name {
            if let Some((setting, rest)) = setting_in_name(text) {
                note_unset(setting, || line.place_of(rest), notes);
            }
            self.set_name(&line, text)?;
        } else if let Some(par) = par(&line) {
            self.par = Some(par);
        } else if let Some((setting, value)) = setting(&line) {
            self.add_setting(&line, setting, value, scope, notes)?;
        } else {
            self.add_misfit(&line, &values::not_a_par(), notes)?;
        }
        self.last = Some(line);
        Ok(())
    }

    fn add_setting(
        &mut self,
        line: &Line,
        setting: Setting,
        value: &str,
        scope: &mut Scope,
        notes: &mut Notes,
    ) -> Result<()> {
        self.given.retain(|&(own, _)| own != setting);
        self.given.push((setting, line.number));
        if let Setting::Goal | Setting::Stencil | Setting::States = setting {
            note_cut(line, value, notes);
        }
        if let Setting::Goal | Setting::Broken = setting {
            if self.waiting.len() == MOST_LINES {
                return Err(too_many(line));
            }
            self.waiting.push(line.clone());
            return Ok(());
        }
        match scope.declare(|settings| settings.change(setting, value)) {
            Ok(()) => {
                note_conventions(&line.text, scope, || line.start(), notes);
                match setting {
                    Setting::States => self.lost_states = None,
                    _ => self.grid_setting = Some((setting, line.start())),
                }
            }
            Err(error) if !error.suggestions().is_empty() => return Err(error.at(line.start())),
            Err(error) => {
                self.add_misfit(line, &error, notes)?;
                if setting == Setting::States {
                    let error = Error::invalid(error.reason(), error.remedy());
                    self.lost_states = Some(error.at(line.start()));
                }
            }
        }
        Ok(())
    }

    /// A setting whose value is not understood is a name.
    fn add_misfit(&mut self, line: &Line, error: &Error, notes: &mut Notes) -> Result<()> {
        let message = format!(
            "this line was read as a name, since {}; {}, or start it with 'name:'",
            error.reason(),
            error.remedy()
        );
        notes.add(Ambiguity::Setting, || line.start(), &message);
        self.set_name(line, name_in(line))
    }

    /// Before a YAML record opens, whose end would take back what is declared within it. A value
    /// that needs that record's states, or a wiring, goes on waiting and is for that one alone.
    pub(crate) fn settle_above_record(
        &mut self,
        scope: &mut Scope,
        notes: &mut Notes,
    ) -> Result<()> {
        if self.waiting.iter().any(is_item) {
            return Ok(());
        }
        let must_wait = |&(setting, value): &(Setting, &str)| match setting {
            Setting::Goal => !goal::is_for_grids(value, &scope.dialect),
            _ => values::cells(value).is_err(),
        };
        match self.waiting.iter().filter_map(setting).find(must_wait) {
            // A sentence will turn out to be a name.
            Some((_, value)) if value.contains(' ') && !value.contains('/') => {}
            Some((setting, _)) => scope.lapse(setting),
            None => self.settle(scope, notes)?,
        }
        Ok(())
    }

    /// Declares the goal and the broken buttons of a grid.
    pub(crate) fn settle(&mut self, scope: &mut Scope, notes: &mut Notes) -> Result<()> {
        let mut broken = Vec::new();
        // The buttons of a matrix have names. Those of a printed one may be places.
        let has_names = scope.dialect.has_vectors;
        self.note_replaced(notes);
        drop_replaced(&mut self.settled, &self.waiting);
        for line in std::mem::take(&mut self.waiting) {
            let dialect = &scope.dialect;
            if setting(&line) == Some((Setting::Broken, "")) {
                let message = "no button was broken by this line; \
                               list the buttons on it, as in 'broken: 1,1 2,3', or write 'none'";
                notes.add(Ambiguity::Setting, || line.start(), message);
            }
            let declared = match setting(&line) {
                Some((Setting::Goal, "")) => {
                    let message =
                        "a goal on the lines below was not applied; write it on this line";
                    notes.add(Ambiguity::Setting, || line.start(), message);
                    self.set_name(&line, name_in(&line))
                }
                Some((Setting::Goal, text)) if !goal::is_for_grids(text, dialect) => {
                    Err(goal::unknown(text))
                }
                Some((Setting::Goal, text)) => {
                    scope.declare(|settings| settings.change(Setting::Goal, text))
                }
                other => scope.declare(|settings| {
                    let list = other.map_or("", |(_, text)| text);
                    if list.eq_ignore_ascii_case("none") {
                        broken.clear();
                    }
                    broken.extend(match values::cells(list) {
                        Ok(none) if none.is_empty() => none,
                        _ if has_names && !list.contains(',') => {
                            Line::words(list).map(String::from).collect()
                        }
                        cells => cells?,
                    });
                    settings.broken = Some(broken.clone());
                    Ok(())
                }),
            };
            match declared {
                Ok(()) => {
                    note_conventions(&line.text, scope, || line.start(), notes);
                    self.settled.push(line);
                }
                Err(error) => self.add_misfit(&line, &error, notes)?,
            }
        }
        Ok(())
    }

    /// Lists of broken buttons add up, but not across a title.
    fn note_replaced(&self, notes: &mut Notes) {
        fn list(line: &Line) -> Option<&str> {
            let (setting, list) = setting(line)?;
            (setting == Setting::Broken && list.contains(char::is_numeric)).then_some(list)
        }
        let mut lists = self
            .waiting
            .iter()
            .filter_map(|line| Some((line, list(line)?)));
        if let Some((line, own)) = lists.next()
            && self
                .settled
                .iter()
                .filter_map(list)
                .any(|above| !own.contains(above))
        {
            let message = "these buttons replaced those above; to break both, list them together";
            notes.add(Ambiguity::Setting, || line.start(), message);
        }
    }

    /// Notes a line that may be the rest of the stencil or the broken buttons directly above it, and
    /// refuses one that can only be.
    pub(crate) fn check_continuation(
        &self,
        line: &Line,
        alphabet: &Alphabet,
        notes: &mut Notes,
    ) -> Result<()> {
        let Some(above) = self
            .last
            .as_ref()
            .filter(|above| above.number + 1 == line.number)
        else {
            return Ok(());
        };
        let indent = |line: &Line| line.text.len() - line.text.trim_start_matches([' ', '-']).len();
        let may_go_on = match setting(above) {
            Some((Setting::Stencil, row)) => alphabet
                .cells_in(row)
                .is_some_and(|cells| cells > 1 && Some(cells) == alphabet.cells_in(&line.text)),
            Some((Setting::Broken, ""))
                if is_item(line)
                    && values::cells(item(line)).is_ok_and(|cells| cells.len() == 1) =>
            {
                let remedy = "write them as in 'broken: 1,1 2,3'";
                return Err(Error::invalid(
                    "the buttons of this setting must stand on its own line",
                    remedy,
                )
                .at(above.start()));
            }
            Some((Setting::Broken, _)) => {
                indent(line) > indent(above) && values::cells(item(line)).is_ok()
            }
            _ => false,
        };
        if may_go_on {
            let message = "only its own line was read for this setting; \
                           write all of it there, with / between rows";
            notes.add(Ambiguity::Setting, || above.start(), message);
        }
        Ok(())
    }
}

pub(crate) fn too_many(line: &Line) -> Error {
    let cause = format!("the text above a board is past the limit of {MOST_LINES} lines");
    Error::limit(cause, "remove what is no puzzle").at(line.start())
}
