//! What keys, headers and titles call a board, a level or a pack.
//!
//! ```text
//! board      startCells      Level 2      puzzles:
//! ```

use super::{has_word, is_among, words};

/// The keys whose value is a level's board, whatever stands beside them. The first that it has is.
pub(crate) const OWN_KEYS: [&str; 2] = ["board", "grid"];

/// Keys that say no more than that their value is a board.
pub(crate) const BOARD_KEYS: &str =
    "board grid cells lights lamps tiles rows layout pattern data state start";

/// What people call a list of boards.
pub(super) const LISTS: &str = "levels puzzles boards stages inputs maps presets games";

/// What the header of a section calls a level.
pub(crate) const LEVELS: &str = "level levels puzzle puzzles stage stages";

/// Whether it is one of [`OWN_KEYS`], in either case.
pub(crate) fn is_own_key(key: &str) -> bool {
    OWN_KEYS.iter().any(|own| own.eq_ignore_ascii_case(key))
}

/// Whether a key says that its list is a board: `grid`, `startCells`.
pub(crate) fn names_board(key: &str) -> bool {
    has_word(
        key,
        "board grid cells lights puzzle map layout rows tiles start initial lamps",
    )
}

/// Whether a title, a key or a header is that of a list of boards.
pub(crate) fn names_levels(name: &str) -> bool {
    is_among(name.trim_end_matches(':'), LISTS)
        || name
            .rsplit_once([',', '\t'])
            .is_some_and(|(_, last)| is_among(last, "board"))
}

/// `Pack 1` and `Lights Out levels`, but not `Pack 1, level 3`.
pub(crate) fn names_pack(title: &str) -> bool {
    has_word(title, LISTS) || has_word(title, "pack") && !has_word(title, "level")
}

/// Whether a label or a key is that of one board among several: `Level 2`, `stage_3`.
pub(crate) fn names_level(name: &str) -> bool {
    let mut words = words(name);
    words
        .next()
        .is_some_and(|noun| is_among(noun, "level puzzle board stage"))
        && words
            .next()
            .is_some_and(|number| number.starts_with(char::is_numeric))
        && words.next().is_none()
}

/// Whether a key calls its value a date, which may pass for rows: `10/10/10`.
pub(crate) fn names_date(key: &str) -> bool {
    has_word(key, "date created updated modified published released")
}

/// Whether an entry is a number of the kind that each level of a pack has its own of.
pub(crate) fn is_counter(key: &str, value: &str) -> bool {
    let keys = "index number level seed moves presses steps difficulty stars score";
    is_among(key, keys) && value.parse::<u32>().is_ok()
}
