//! Titles between two equal lines of `#` or `*`, or of `#` and a rule such as `-----`. Such a
//! line could be a row too, so a board of another width must follow.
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

/// With fewer dashes, a line may well be a board of one row.
const FEWEST_DASHES: usize = 6;

/// Passes the banners, if this line is the first, and says so. The titles then come next, as
/// those of a [section](crate::notation::blocks::heading::section).
pub(crate) fn skip(
    top: &Line,
    is_under_title: bool,
    dialect: &Dialect,
    source: &mut Source<'_>,
) -> Result<bool> {
    let banner = top.trimmed();
    // Under a title, a line of `#` is its board.
    let is_all = |mark| banner.trim_start_matches(mark).is_empty();
    let is_solid = banner.len() > 2 && (is_all('#') || is_all('*')) && !is_under_title;
    let may_be_banner = (is_solid || is_dashed(banner))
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

/// `#------`, `# ------ #`.
fn is_dashed(line: &str) -> bool {
    let dashes = line.trim_matches(['#', ' ']);
    line.starts_with('#')
        && dashes.len() >= FEWEST_DASHES
        && dashes.bytes().all(|byte| byte == b'-')
}

fn titles(banner: &str, dialect: &Dialect, source: &mut Source<'_>) -> Option<Vec<Line>> {
    let alphabet = &dialect.alphabet;
    let mark = banner.chars().next()?;
    let title = |line: &Line| {
        let mut words = line.trimmed().strip_prefix(mark)?.trim_start_matches(mark);
        if banner.ends_with(mark) {
            words = words.trim_end_matches(mark);
        }
        (words.starts_with(' ') && is_worded(line) && alphabet.cells_in(words).is_none())
            .then(|| line.with_text(format!("## {}", words.trim())))
    };
    let mut lines = std::iter::from_fn(|| source.ahead()).take(MOST_LINES);
    let inside = lines.by_ref().take_while(|line| line.trimmed() != banner);
    let titles: Vec<Line> = inside.map(|line| title(&line)).collect::<Option<_>>()?;
    // Further titles may follow a rule of dashes. After a line of `#`, they make it a level.
    let is_more =
        |line: &Line| is_dashed(banner) && (title(line).is_some() || is_dashed(line.trimmed()));
    let next = lines.find(|line| !line.is_blank() && !is_more(line))?;
    let may_be_alike =
        alphabet.cells_in(&next.text) == alphabet.cells_in(banner) || title(&next).is_some();
    (!titles.is_empty() && !may_be_alike).then_some(titles)
}
