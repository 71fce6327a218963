//! Lamps that do not fit in with the others. Any word may be a lamp's name, so a slip in a list
//! makes a new lamp and no error.
//!
//! ```text
//! y Y      2 2.0      green gren      two spellings of one
//! 1 2 3 through       x y z null      a word among numbers or letters
//! Lamp 1 -> Switch A, Switch B        buttons
//! ```

use std::collections::{HashMap, HashSet};

use crate::error::{Place, abridged};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::vocabulary::{is_among, is_called_button, is_called_lamp};
use crate::puzzle::{Label, Puzzle};

/// Only the first so many words are compared letter by letter.
const MOST_COMPARED: usize = 100;

/// The small letters that tell the names of a series apart: by count, by side or by axis.
const TAGS: &str = "abcdeflrxyz";

/// The words of headings, of missing values and of states, which may come on line after line.
const FILLERS: &str =
    "sample example case test graph level puzzle input output na nan null none 0 1";

/// Words for one place.
const MIDDLES: &str = "mid middle center centre";

/// How far a text vouches for a lamp.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    /// Only buttons or edges name it.
    Wired,
    /// A board or a goal does too.
    Used,
    /// It is on a `lamps:` line, or in quotes.
    Declared,
}

/// What the names of a series have in common.
#[derive(PartialEq, Eq, Hash)]
enum Form<'a> {
    /// The text before a number.
    Numbered(&'a str),
    Letter,
    Word,
    Sign,
}

impl<'a> Form<'a> {
    fn of(name: &'a str) -> Self {
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        match name.as_bytes() {
            _ if stem.len() < name.len() => Self::Numbered(stem),
            [letter] if letter.is_ascii_alphabetic() => Self::Letter,
            _ if name.contains(char::is_alphanumeric) => Self::Word,
            _ => Self::Sign,
        }
    }
}

/// `locate` gives the place of a lamp's name.
pub(crate) fn note(
    puzzle: &Puzzle,
    standing: &dyn Fn(&str) -> Standing,
    locate: &dyn Fn(&str) -> Place,
    notes: &mut Notes,
) {
    let names: Vec<String> = puzzle
        .lamps()
        .map(|lamp| puzzle.lamp_label(lamp).to_string())
        .collect();
    let mut names: Vec<&str> = names.iter().map(String::as_str).collect();
    names.retain(|name| standing(name) < Standing::Declared);
    let is_wired = |name: &&str| standing(name) == Standing::Wired;
    let is_node = |name: &str| puzzle.find_button(Label::Name(name)).is_some();
    if let Some([first, second]) = same_spelling(&names)
        .or_else(|| near_spelling(&names, &is_wired))
        .or_else(|| extended(&names, &is_wired))
        .or_else(|| abbreviated(&names).filter(|[_, letter]| !is_node(letter)))
        .or_else(|| shortened(&names, &is_wired).filter(|[name, _]| !is_node(name)))
    {
        let message = format!(
            "'{}' and '{}' were read as two lamps; \
             spell them alike, or declare both on a lamps: line",
            abridged(first),
            abridged(second)
        );
        notes.add(Ambiguity::Spelling, || locate(second), &message);
    }
    if let Some(name) = names.iter().find(|name| has_step(name, puzzle)) {
        let message = format!(
            "'{}' was read as a lamp of its own; write a step apart from its lamp, as in 'a -1'",
            abridged(name)
        );
        notes.add(Ambiguity::Step, || locate(name), &message);
    }
    if let Some(name) = misplaced_button(&names, puzzle) {
        let message = format!(
            "'{}' was read as a lamp; write each button as in 'switch -> lamp lamp', \
             or declare it on a lamps: line",
            abridged(name)
        );
        notes.add(Ambiguity::Transposed, || locate(name), &message);
    }
    // Those notes say more of such a name than this one.
    let explained = [
        Ambiguity::Range,
        Ambiguity::JoinedLamps,
        Ambiguity::Step,
        Ambiguity::SplitName,
        Ambiguity::Spelling,
        Ambiguity::FirstEdge,
        Ambiguity::Remark,
    ];
    if !explained.into_iter().any(|kind| notes.has(kind))
        && let Some(name) = odd_ones(&names).into_iter().find(is_wired).filter(|name| {
            Form::of(name) == Form::Sign || is_among(name, FILLERS) || !is_hub(puzzle, name)
        })
    {
        note_no_name(name, || locate(name), notes);
    }
    if names.contains(&"0") && !is_node("0") && is_wired(&"0") && is_apart(puzzle, "0") {
        note_no_name("0", || locate("0"), notes);
    }
}

pub(crate) fn note_no_name(name: &str, place: impl FnOnce() -> Place, notes: &mut Notes) {
    let message = format!(
        "'{}' was read as a lamp's name; remove it, or declare it on a lamps: line",
        abridged(name)
    );
    notes.add(Ambiguity::NoName, place, &message);
}

/// One of several lamps that are called buttons, if several buttons are called lamps. The arrows
/// then point the other way, or the edges of a graph join buttons to their lamps.
fn misplaced_button<'a>(names: &[&'a str], puzzle: &Puzzle) -> Option<&'a str> {
    let is_button = |name: &str| is_called_button(name) && !is_called_lamp(name);
    let is_lamp = |name: &str| is_called_lamp(name) && !is_called_button(name);
    let misplaced = Vec::from_iter(names.iter().copied().filter(|name| is_button(name)));
    let is_misplaced = |&button: &usize| is_lamp(&puzzle.button_label(button).to_string());
    (misplaced.len() > 1 && puzzle.buttons().filter(is_misplaced).count() > 1).then(|| misplaced[0])
}

/// `-a` beside `a` or `+a`, or with states `a-1` beside `a`.
fn has_step(name: &str, puzzle: &Puzzle) -> bool {
    let is_lamp = |name: &str| {
        name.contains(char::is_alphabetic) && puzzle.find_lamp(Label::Name(name)).is_some()
    };
    let is_signed = |stem: &str| is_lamp(stem) || is_lamp(&format!("+{stem}"));
    let is_stepped = |(stem, step): (&str, &str)| step.parse::<u8>().is_ok() && is_lamp(stem);
    name.strip_prefix('-').is_some_and(is_signed)
        || name.strip_prefix('+').is_some_and(is_lamp)
        || !puzzle.has_two_states() && name.rsplit_once('-').is_some_and(is_stepped)
}

/// A slip is not made on line after line.
fn is_hub(puzzle: &Puzzle, name: &str) -> bool {
    let lamp = puzzle.find_lamp(Label::Name(name));
    let reaches = |&button: &usize| {
        puzzle
            .toggled_by(button)
            .into_iter()
            .any(|own| Some(own) == lamp)
    };
    puzzle.buttons().filter(reaches).nth(2).is_some()
}

/// Whether a lamp's buttons reach no other, though some button reaches several. So `0` may stand
/// for none.
fn is_apart(puzzle: &Puzzle, name: &str) -> bool {
    let lamp = puzzle.find_lamp(Label::Name(name));
    let lists = puzzle.buttons().map(|button| puzzle.toggled_by(button));
    let long = lists.filter(|list| list.len() > 1);
    long.map(|list| list.into_iter().any(|own| Some(own) == lamp))
        .max()
        == Some(false)
}

/// Two that are the same but for how they are [styled](unstyled).
fn same_spelling<'a>(names: &[&'a str]) -> Option<[&'a str; 2]> {
    let mut firsts = HashMap::new();
    names
        .iter()
        .find_map(|&name| Some([firsts.insert(unstyled(name), name)?, name]))
}

/// A name without case, bold, a full stop, the joints between its words or the zeros of its number.
/// The [`MIDDLES`] are one.
fn unstyled(name: &str) -> String {
    let bold = name
        .strip_prefix("**")
        .and_then(|name| name.strip_suffix("**"));
    let name = bold.unwrap_or(name);
    let name = name.trim_end_matches(".0").trim_end_matches(['.', '!']);
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    // `1_11` is not `11_1`, and `L-1` is not `L1`.
    let has_words = stem.starts_with(char::is_alphabetic)
        && !stem.contains(char::is_numeric)
        && !stem.ends_with('-');
    let is_joint = |c| c == ' ' || has_words && "_-".contains(c);
    let number = name[stem.len()..].parse::<u64>();
    let number = number.map_or_else(|_| name[stem.len()..].into(), |number| number.to_string());
    let stem = if is_among(stem, MIDDLES) { "mid" } else { stem };
    stem.replace(is_joint, "").to_lowercase() + &number
}

/// Two words that are one slip apart. Those of a series end in a tag: `doora`, `doorB`.
fn near_spelling<'a>(names: &[&'a str], is_wired: &dyn Fn(&&str) -> bool) -> Option<[&'a str; 2]> {
    let is_word = |name: &&&str| {
        name.split(' ')
            .all(|word| word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_alphabetic()))
    };
    let words: Vec<&str> = names
        .iter()
        .filter(is_word)
        .take(MOST_COMPARED)
        .copied()
        .collect();
    let is_near = |[one, other]: &[&str; 2]| {
        let is_tag = |word: &str| word.ends_with(|c| TAGS.contains(c));
        let is_series =
            one[..one.len() - 1] == other[..other.len() - 1] && is_tag(one) && is_tag(other);
        let has_capital_tag = one[1..].contains(char::is_uppercase);
        one.len().max(other.len()) > 3
            && one[..1] == other[..1]
            && !is_series
            && !has_capital_tag
            && strsim::osa_distance(one, other) == 1
    };
    let pairs = (0..words.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
    pairs
        .map(|pair| pair.map(|at| words[at]))
        .find(|pair| is_near(pair) && pair.iter().any(is_wired))
}

/// A name, and one that runs on from it: `door 2 and door 3` beside `door 2`, or `redblue` beside
/// `red` and `blue`.
fn extended<'a>(names: &[&'a str], is_wired: &dyn Fn(&&str) -> bool) -> Option<[&'a str; 2]> {
    let known: HashSet<&str> = names.iter().copied().collect();
    let is_long = |part: &&str| part.contains(' ') && known.contains(part);
    let is_word = |part: &str| {
        let is_letter = |c: char| c.is_alphabetic() || !c.is_ascii();
        part.len() > 2 && part.ends_with(is_letter) && known.contains(part)
    };
    names.iter().copied().filter(is_wired).find_map(|name| {
        let mut cuts = name.char_indices().map(|(at, _)| name.split_at(at));
        let part = cuts.find_map(|(before, after)| match after.strip_prefix(' ') {
            Some(after) => [before, after].into_iter().find(is_long),
            None => (is_word(before) && is_word(after)).then_some(before),
        });
        Some([part?, name])
    })
}

/// A name, and its number alone: the list `L1,2` has `2` for `L2`.
fn shortened<'a>(names: &[&'a str], is_wired: &dyn Fn(&&str) -> bool) -> Option<[&'a str; 2]> {
    let known: HashSet<&str> = names.iter().copied().collect();
    names.iter().find_map(|&name| {
        let number = name.trim_start_matches(char::is_alphabetic).trim_start();
        let is_numbered = number != name && number.parse::<u64>().is_ok();
        (is_numbered && known.contains(number) && is_wired(&number)).then_some([name, number])
    })
}

/// A word and its initial, if there are several letters and each is that of a word.
fn abbreviated<'a>(names: &[&'a str]) -> Option<[&'a str; 2]> {
    let (letters, words): (Vec<&str>, Vec<&str>) = (names.iter())
        .filter(|name| matches!(Form::of(name), Form::Letter | Form::Word))
        .partition(|name| Form::of(name) == Form::Letter);
    let with_word = |&letter: &&'a str| {
        let has_it = |word: &&&str| word.get(..1).is_some_and(|first| is_among(first, letter));
        Some([*words.iter().find(has_it)?, letter])
    };
    let pairs: Vec<[&str; 2]> = letters.iter().map(with_word).collect::<Option<_>>()?;
    pairs.first().copied().filter(|_| pairs.len() > 1)
}

/// The signs among other names, the few that break a series, and a number far past the others.
fn odd_ones<'a>(names: &[&'a str]) -> Vec<&'a str> {
    let mut counts: HashMap<Form<'_>, usize> = HashMap::new();
    for name in names {
        *counts.entry(Form::of(name)).or_default() += 1;
    }
    let usual = counts
        .iter()
        .find(|&(_, &count)| count > 2 && 2 * count > names.len());
    let numbers = || names.iter().filter_map(|name| name.parse::<usize>().ok());
    let has_one_outlier = numbers().filter(|&number| number > names.len()).count() == 1;
    let is_odd = |name: &&str| match (usual, Form::of(name)) {
        (Some((Form::Sign, _)), _) => false,
        (_, Form::Sign) => name.chars().all(|c| c < '\u{2300}'),
        (None | Some((Form::Word, _)), _) => false,
        // `lamp 2` among `lamp1` and `lamp3`.
        (Some((Form::Numbered(stem), _)), _) if !stem.is_empty() => name == stem,
        (Some((usual, _)), own) if *usual != own => true,
        _ => {
            has_one_outlier
                && name
                    .parse::<usize>()
                    .is_ok_and(|number| number > 2 * names.len() + 2)
        }
    };
    names.iter().copied().filter(is_odd).collect()
}
