//! What the words of a title or a key suggest. They help to choose which of an object's [keys] hold
//! boards. If they give a board another [role](Role) or [size](sizes), or speak of a setting that
//! is not applied, by its [key](mentions) or a [game's](game_keys), [in passing](remarks) or in
//! a [legend], that deserves a note. So do other [conventions] than ours.

mod conventions;
mod denial;
mod game_keys;
mod glossary;
mod keys;
mod labels;
mod legend;
mod mentions;
mod remarks;
mod role;
mod sizes;

pub(super) use self::conventions::{
    conventions_matter, note_conventions, note_step, note_width_first,
};
pub(super) use self::glossary::Glossary;
pub(super) use self::keys::{
    BOARD_KEYS, LEVELS, OWN_KEYS, is_counter, is_own_key, names_board, names_date, names_level,
    names_levels, names_pack,
};
pub(super) use self::labels::{
    Axis, has_buttons_along, has_row_per_button, is_by_columns, is_called_button, is_called_lamp,
    named_matrix, names_buttons, names_inverse, names_lit_places, names_places, names_row,
    names_states, note_by_columns, note_read_as, note_transposed, starts_like_row,
};
pub(super) use self::legend::has_known_word;
pub(super) use self::mentions::{
    RINGS, assigned_setting, is_other_rule, keyed_setting, last_count, list_in, mentioned_setting,
    names_colour, names_settings, note_group, note_setting, note_unset, repeats_states,
    reset_setting, says_directed, says_itself, says_lit, says_undirected, unset,
};
pub(super) use self::remarks::{names_circle, names_goal_state, remarked_setting};
pub(crate) use self::role::Role;
pub(super) use self::role::{
    advises, at_prompt, demands, heads_attempt, heads_level, is_command, is_heading, names_aim,
    names_aside, names_end_of_level, names_obstacles, names_output, names_start, role_within_level,
};
pub(super) use self::sizes::{
    HEIGHTS, LONGEST_SIDE, Sides, WIDTHS, folded_size, size_in_letters, stated_count,
};

use std::sync::LazyLock;

use super::cells::Alphabet;
use super::text::offset_in;
use crate::limits::NAME_BYTES;
use crate::puzzle::Rule;
use crate::remedy::Setting;

/// What a word may speak of. One of a later topic may speak of the earlier ones too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Topic {
    /// What a board is.
    Role,
    /// How it is laid out.
    Layout,
    Setting,
}

static TERMS: LazyLock<Glossary<Topic>> = LazyLock::new(|| {
    let of_layouts = "col cols columns rows wide adj adjacency matrix".split(' ');
    let of_remarks = "row rows column rook diagonally flat over circle circular ring cycle \
                      cannot yes enabled same itself work working out connected joined \
                      way directions self inverted block square area pac pacman klein ternary \
                      centre center middle around opens reach tap touch click zmod finite integers";
    let of_settings = (mentions::KEYS.words(|_| true))
        .chain(remarks::SENSES.words(|_| true))
        .chain(Rule::NAMED.iter().map(|&(name, _)| name))
        .chain(remarks::NEIGHBOURS.split(' '))
        .chain(remarks::UNUSABLE.split(' '))
        .chain(conventions::TERMS.iter().flat_map(|list| list.split(' ')))
        .chain(of_remarks.split(' '));
    let terms = (role::terms().map(|word| (word, Topic::Role)))
        .chain(of_layouts.map(|word| (word, Topic::Layout)))
        .chain(of_settings.map(|word| (word, Topic::Setting)));
    Glossary::of(terms)
});

/// Whether a word of Latin letters may speak of a setting or of a role.
#[inline]
pub(super) fn is_term(word: &str) -> bool {
    TERMS.get(word).is_some()
}

/// Whether a text has a word that may speak of a setting or of a role. Most titles have none.
pub(super) fn has_term(text: &str) -> bool {
    words(text).any(is_term) || role::unspaced(text).is_some()
}

/// Whether the general reader may have a note on a title that [has a term](has_term).
pub(super) fn may_be_noted(title: &str, alphabet: &Alphabet) -> bool {
    let topic = words(title).filter_map(|word| TERMS.get(word)).max();
    let has_layout = || {
        names_places(&Vec::from_iter(words(title).take(2)))
            || is_by_columns(title)
            || named_matrix(title).is_some()
            || Sides::of(title).are_stated()
    };
    let has_setting = || {
        setting_in_comment(title, alphabet).is_some()
            || !title.starts_with(char::is_alphanumeric)
                && remarked_setting(title, alphabet).is_some()
            || reset_setting(title).is_some()
            || names_circle(title)
    };
    Role::of(title).is_some()
        || names_levels(title)
        || names_end_of_level(title)
        || topic.is_some() && conventions::are_stated(title, alphabet)
        || topic >= Some(Topic::Layout) && has_layout()
        || topic >= Some(Topic::Setting) && has_setting()
}

/// The setting that a comment speaks of, in any way.
pub(super) fn setting_in_comment(comment: &str, alphabet: &Alphabet) -> Option<Setting> {
    let text = comment.trim_start_matches(['#', '/', '%', '*']).trim();
    mentioned_setting(text).or_else(|| remarked_setting(text, alphabet))
}

/// The setting after a declared name, as in `One, rule: king`, with the text from its key on.
pub(super) fn setting_in_name(name: &str) -> Option<(Setting, &str)> {
    let (before, _) = name.split_once(':')?;
    let (_, key) = before.trim().rsplit_once([' ', '\t', ','])?;
    let rest = &name[offset_in(name, key)..];
    Some((mentioned_setting(rest)?, rest))
}

/// Whether a word is one of a list that has spaces between its words, in either case.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    let mut words = list.as_bytes().split(|&byte| byte == b' ');
    words.any(|own| own.eq_ignore_ascii_case(word.as_bytes()))
}

/// Whether a text has a word of such a list.
pub(super) fn has_word(text: &str, list: &str) -> bool {
    words(text).any(|word| is_among(word, list))
}

/// Whether a word of one such list stands directly before one of another.
fn has_pair(text: &str, first: &str, second: &str) -> bool {
    has_pair_among(words(text), first, second)
}

/// The same for a text that has been split already.
fn has_pair_among<'a>(mut words: impl Iterator<Item = &'a str>, first: &str, second: &str) -> bool {
    let mut is_after_first = false;
    words.any(|word| {
        std::mem::replace(&mut is_after_first, is_among(word, first)) && is_among(word, second)
    })
}

/// Whether a text has a word of such a list, in scripts that have no spaces between words.
pub(super) fn has_unspaced(text: &str, list: &str) -> bool {
    !text.is_ascii() && list.split(' ').any(|word| text.contains(word))
}

/// As much of a text as a name may be long. The rest is not searched for settings.
pub(super) fn opening(text: &str) -> &str {
    if text.len() <= NAME_BYTES {
        return text;
    }
    let end = (0..=NAME_BYTES).rfind(|&at| text.is_char_boundary(at));
    &text[..end.unwrap_or(0)]
}

/// The runs of letters or of digits in a text. A capital after a small letter starts another.
fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
        let mut last = text.chars().next()?;
        let is_number = last.is_ascii_digit();
        let ends_word = |c: char| {
            let is_hump =
                std::mem::replace(&mut last, c).is_ascii_lowercase() && c.is_ascii_uppercase();
            is_hump || c.is_ascii_digit() != is_number || !c.is_alphanumeric()
        };
        let word;
        (word, text) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
        Some(word)
    })
}
