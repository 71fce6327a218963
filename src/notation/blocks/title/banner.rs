//! Titles between two equal lines of `#`, or of `#` and a rule such as `-----`. Such a line could
//! be a row too, so a board of another width must follow.
//!
//! ```text
//! ###########
//! # Level 1 #
//! ###########
//! 110
//! ```

use super::is_worded;
use crate::error::Result;
use crate::notation::cells::Dialect;

use crate::notation::text::{Line, Source};

/// Those after the first banner that are looked at.
const MOST_LINES: usize = 20;

/// Passes the banners, if this line is the first, and says so. The titles then come next, as
/// those of a [section](crate::notation::blocks::heading::section).
pub(crate) fn skip(top: &Line, dialect: &Dialect, source: &mut Source<'_>) -> Result<bool> {
    let banner = top.trimmed();
    let strokes = banner
        .strip_prefix('#')
        .unwrap_or_default()
        .trim_start()
        .trim_end_matches(" #");
    let is_drawn_with =
        |sign| strokes.len() > 3 && strokes.trim_end_matches('#').trim_matches(sign).is_empty();
    let is_rule = banner.len() > 2 && banner.bytes().all(|byte| byte == b'#')
        || ['-', '='].into_iter().any(is_drawn_with);
    let may_be_banner = is_rule
        && dialect.alphabet.is_usual()
        && !dialect.is_hexagonal
        && !dialect.folds(banner.len());
    let look = |source: &mut Source<'_>| titles(banner, dialect, source);
    let Some(titles) = may_be_banner.then(|| source.peek(look)).flatten() else {
        return Ok(false);
    };
    for _ in 0..=titles.len() {
        source.next()?;
    }
    for title in titles.into_iter().rev() {
        source.put_back(title);
    }
    Ok(true)
}

fn titles(banner: &str, dialect: &Dialect, source: &mut Source<'_>) -> Option<Vec<Line>> {
    let alphabet = &dialect.alphabet;
    let title = |line: Line| {
        let words = line.trimmed().strip_prefix('#')?.trim_matches('#');
        (words.starts_with(' ') && is_worded(&line) && alphabet.cells_in(words).is_none())
            .then(|| line.with_text(format!("## {}", words.trim())))
    };
    let mut lines = std::iter::from_fn(|| source.ahead()).take(MOST_LINES);
    let inside = lines.by_ref().take_while(|line| line.trimmed() != banner);
    let titles: Vec<Line> = inside.map(title).collect::<Option<_>>()?;
    // Between the titles of a pack, a line of `#` alone may be a board.
    let may_be_level = banner.trim_matches('#').is_empty();
    let next =
        lines.find(|line| !line.is_blank() && (may_be_level || title(line.clone()).is_none()))?;
    let may_be_alike = next.trimmed() == banner
        || alphabet
            .cells_in(&next.text)
            .is_some_and(|cells| Some(cells) == alphabet.cells_in(banner))
        || title(next).is_some();
    (!titles.is_empty() && !may_be_alike).then_some(titles)
}
