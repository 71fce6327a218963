//! A setting holds until it is given again. Under a section's title, it looks like that one's own.
//!
//! ```text
//! [Level 1]
//! rule: king
//! 110/001
//!
//! [Level 2]        has that rule too, with a note
//! 010/111
//! ```

use super::Heading;
use super::keywords::is_item;
use crate::notation::blocks::title::Title;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::Scope;
use crate::remedy::Setting;

/// The settings that stand under the title of the last board's section.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Section {
    settings: Vec<Setting>,
}

/// That of INI, a heading of Markdown below the document's own, or an item of its list.
fn is_title(title: &Title) -> bool {
    let text = title.text();
    let is_bracketed = text.starts_with('[') && text.ends_with(']');
    let is_bulleted = is_item(&title.line) && !text.contains(':');
    title.has_word() && (is_bracketed || is_bulleted || text.starts_with("##"))
}

impl Section {
    /// That of the next board, which has this heading and these settings.
    pub(crate) fn next(&self, heading: &Heading, scope: &Scope, notes: &mut Notes) -> Self {
        let Some(title) = heading.titles().iter().rfind(|title| is_title(title)) else {
            return Self::default();
        };
        let given = &heading.declared.given;
        let is_kept = |&&setting: &&Setting| {
            scope.settings.departs(setting)
                && !scope.is_given(setting)
                && given.iter().all(|&(own, _)| own != setting)
        };
        if let Some(setting) = self.settings.iter().find(is_kept) {
            let message = format!(
                "the '{}' of the section above holds here too; give this one its own, \
                 or move that line above the first title",
                setting.key()
            );
            notes.add(Ambiguity::KeptSetting, || title.line.start(), &message);
        }
        let own = given.iter().filter(|&&(_, line)| line > title.line.number);
        Self {
            settings: own.map(|&(setting, _)| setting).collect(),
        }
    }
}
