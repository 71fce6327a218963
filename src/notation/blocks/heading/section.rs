//! A setting holds until it is given again. Under a level's title, it looks like that one's own.
//!
//! ```text
//! Level 1
//! rule: king
//! 110/001
//!
//! Level 2        has that rule too, with a note
//! 010/111
//! ```

use super::Heading;
use super::keywords::is_item;
use crate::notation::blocks::Block;
use crate::notation::blocks::title::{Title, undecorated};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::Scope;
use crate::notation::vocabulary::{names_level, names_pack};
use crate::remedy::Setting;

/// That of INI, a heading of Markdown below the document's own, or an item of its list.
/// A description may stand under it, and be taken for the name.
fn opens_section(title: &Title) -> bool {
    let text = title.text();
    let is_bracketed = text.starts_with('[') && text.ends_with(']');
    let is_bulleted = is_item(&title.line) && !text.contains(':');
    title.has_word() && (is_bracketed || is_bulleted || text.starts_with("##"))
}

/// The number of the line that a level has for its title.
fn title_line(heading: &Heading) -> Option<u64> {
    let mut titles = heading.titles().iter();
    // `Board:` or a comment may follow it, and be taken for the name.
    let is_level =
        |title: &&Title| names_level(undecorated(title.text())) && heading.title().is_some();
    let title =
        (titles.clone().rfind(|title| opens_section(title))).or_else(|| titles.rfind(is_level));
    (title.map(|title| title.line.number)).or_else(|| Some(heading.declared.name.as_ref()?.0))
}

/// For the next board, which has this heading.
pub(crate) fn enter(block: &Block, heading: &Heading, scope: &mut Scope, notes: &mut Notes) {
    let above = std::mem::take(&mut scope.under_title);
    let Some(title) = title_line(heading).filter(|_| block.content.cells().is_some()) else {
        return;
    };
    let given = &heading.declared.given;
    let is_kept = |&setting: &Setting| {
        scope.settings.departs(setting)
            && !scope.is_given(setting)
            && given.iter().all(|&(own, _)| own != setting)
    };
    if let Some(setting) = above.into_iter().find(is_kept) {
        let message = format!(
            "the '{}' of the level above holds here too; give this one its own, \
             or move that line above the first title",
            setting.key()
        );
        notes.add(Ambiguity::KeptSetting, || block.location.place(), &message);
    }
    let is_own = |line| line > title && !block.name.as_deref().is_some_and(names_pack);
    let own = given.iter().filter(|&&(_, line)| is_own(line));
    scope.under_title = own.map(|&(setting, _)| setting).collect();
}
