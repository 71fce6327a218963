//! Legends, which say what the symbols of a board mean.
//!
//! ```text
//! 0 = on, 1 = off      X marks a wall      0 = off, 1 = red, 2 = green
//! ```

use super::remarks::{SENSES, Sense};
use super::{has_word, is_among, words};
use crate::notation::cells::{Alphabet, Cell, is_null};
use crate::remedy::Setting;

/// Words that say no more than `=` does.
const VERBS: &str = "is means marks represents denotes indicates for";
const FILLERS: &str =
    "a an the light lights lamp bulb cell it that which are turned switched stands";
/// After these a digit is no symbol: `Level 1: lights off`.
const NUMBERED: &str = "level puzzle stage case round test example board part day world row column";

/// The setting that would give the symbols the meaning that a text gives them.
pub(super) fn setting(text: &str, alphabet: &Alphabet) -> Option<Setting> {
    if let Some(value @ ("0" | "1")) = lit_constant(text).filter(|_| alphabet.is_usual()) {
        return (value == "0").then_some(Setting::Lit);
    }
    let clauses = || text.split([',', ';']);
    let explains = |digit| {
        clauses().any(|clause| {
            let symbol = clause.rsplit_once(['=', ':']).map(|(symbol, _)| symbol);
            symbol.and_then(|symbol| symbol.split_whitespace().last()) == Some(digit)
        })
    };
    if clauses().any(|clause| contradicts(clause, alphabet) || explains_otherwise(clause, alphabet))
    {
        Some(Setting::Lit)
    } else {
        (alphabet.count() == 2 && ["0", "1", "2"].into_iter().all(explains))
            .then_some(Setting::States)
    }
}

/// The number that a program gives its constant for lit: `#define ON 0`, `ON, OFF = 0, 1`,
/// `enum { ON, OFF }`.
fn lit_constant(text: &str) -> Option<&str> {
    let is_lit = |name| is_among(name, "on lit");
    let is_dark = |name| is_among(name, "off dark unlit");
    let variants = text
        .strip_prefix("enum ")
        .and_then(|rest| rest.split_once('{'));
    match Vec::from_iter(words(variants.map_or(text, |(_, variants)| variants)))[..] {
        ["define", on, value] if is_lit(on) => Some(value),
        [on, off] if variants.is_some() && is_lit(on) && is_dark(off) => Some("0"),
        [on, off, value, other] | [off, on, other, value]
            if is_lit(on) && is_dark(off) && text.contains('=') =>
        {
            matches!([value, other], ["0", "1"] | ["1", "0"]).then_some(value)
        }
        _ => None,
    }
}

/// Whether `0 = on`, `O - off`, `X is off` or `off: 1` gives a symbol another meaning than it has.
fn contradicts(clause: &str, alphabet: &Alphabet) -> bool {
    // Beside another sign, or at the start, a dash is a symbol.
    let has_sign = clause.contains(['=', ':']) || has_word(clause, VERBS);
    let signed = if has_sign {
        clause.replace(['=', ':'], " is ")
    } else {
        let arrow = [" -> ", " → ", " => "].into_iter().find(|arrow| {
            clause
                .split_once(arrow)
                .is_some_and(|(symbol, _)| symbol.len() < 5)
        });
        clause.trim().replacen(arrow.unwrap_or(" - "), " is ", 1)
    };
    let spaced = ["no lamp", "no light", "no button", "no cell"]
        .iter()
        .fold(signed, |text, nothing| text.replace(nothing, "hole"));
    let mut words: Vec<&str> = spaced
        .split(|c| " \t()'\"`".contains(c))
        .filter(|word| !word.is_empty())
        .map(|word| if is_among(word, VERBS) { "is" } else { word })
        .collect();
    let mut is_after_noun = false;
    words.retain(|word| {
        let is_its_number = is_after_noun && word.starts_with(char::is_numeric);
        is_after_noun = is_among(word, NUMBERED) || is_among(word, "light lamp");
        !is_its_number
    });
    words.retain(|word| !is_among(word, FILLERS));
    words.dedup_by(|word, before| [*word, *before] == ["is"; 2]);
    let differs = |symbol, word| differs(symbol, word, clause, alphabet);
    // In a list such as `0 on, 1 off`, a clause ends with its word.
    let is_listed = match words[..] {
        [.., "is", symbol, word] | [.., "is", symbol, "-", word] => differs(symbol, word),
        [first, second] | ["#", first @ ("0" | "1" | "on" | "off"), second] => {
            differs(first, second)
                || is_among(first, "on off") && clause.ends_with(')') && differs(second, first)
        }
        _ => false,
    };
    let is_said = words.windows(3).any(|three| {
        three[1] == "is" && (differs(three[0], three[2]) || differs(three[2], three[0]))
    });
    words.retain(|word| !is_among(word, "is / | and"));
    let is_paired = words
        .last_chunk()
        .is_some_and(|&[first, one, second, other]| differs(first, one) && differs(second, other));
    is_listed || is_said || is_paired
}

/// The same for a sentence in any order, if it has just one symbol and one state: `The Xs are off`,
/// `Unlit tiles are marked with X`.
fn explains_otherwise(clause: &str, alphabet: &Alphabet) -> bool {
    let is_legend = has_word(
        clause,
        "are means mean marked shown drawn written represent",
    ) && !has_word(clause, "not no all when until turned must should if")
        && !has_word(clause, NUMBERED);
    if !is_legend || !alphabet.is_usual() {
        return false;
    }
    let bare = |word| str::trim_matches(word, |c| "()'\"`:!".contains(c));
    // `# zeros are lit` is a comment, and `# are lit` has a symbol.
    let comment = clause.strip_prefix("# ").filter(|rest| {
        rest.split_whitespace()
            .any(|word| symbol_named(bare(word), alphabet).is_some())
    });
    let words = Vec::from_iter(comment.unwrap_or(clause).split_whitespace().map(bare));
    let (mut symbols, mut states) = (Vec::new(), Vec::new());
    for (at, word) in words.iter().enumerate() {
        // Before a noun, a digit counts and `on` says where: `1 light is on the edge`.
        let next = words.get(at + 1).copied().unwrap_or_default();
        if !is_among(next, "light lamp cell tile and of") {
            symbols.extend(symbol_named(word, alphabet));
        }
        if let Some(Sense::State(state)) = sense(word)
            && !is_among(next, "the a my each this in of")
        {
            states.push(Cell::Lamp(state));
        }
    }
    matches!((&symbols[..], &states[..]), ([symbol], [state]) if symbol != state)
}

/// The cell that `X`, `Xs` or `dots` stands for.
fn symbol_named(word: &str, alphabet: &Alphabet) -> Option<Cell> {
    let symbol = match word.to_ascii_lowercase().as_str() {
        "dots" => ".",
        "zeros" | "zeroes" => "0",
        _ => word.trim_end_matches("'s").trim_end_matches('s'),
    };
    (alphabet.cell(symbol)).filter(|_| symbol.chars().count() == 1 && symbol != "-")
}

/// Whether a text has a word that legends and aims are known to use: `off`, `wall`, `light`.
pub(crate) fn has_known_word(text: &str) -> bool {
    words(text).any(|word| SENSES.get(word).is_some() || is_among(word, "out yes enabled"))
}

/// With a capital, `Out` is the name of the game.
fn sense(word: &str) -> Option<Sense> {
    match word.trim_end_matches('.') {
        "out" => Some(Sense::State(0)),
        word => SENSES.get(word),
    }
}

/// Whether a word of a clause names another cell than a symbol is.
fn differs(symbol: &str, word: &str, clause: &str, alphabet: &Alphabet) -> bool {
    let is_constant =
        symbol == "_" || symbol.starts_with(char::is_uppercase) && !clause.contains('(');
    let meant = match sense(word) {
        Some(Sense::State(state)) if alphabet.count() == 2 => Cell::Lamp(state),
        Some(Sense::Hole) => Cell::Hole,
        // A program may give a symbol its value: `W = 1`.
        None if is_constant && alphabet.count() == 2 && is_among(word, "0 1 true false") => {
            Cell::Lamp(is_among(word, "1 true").into())
        }
        None if is_constant && is_null(word.trim_end_matches(';')) => Cell::Hole,
        _ => return false,
    };
    let symbol = if is_among(symbol, "white black") {
        &symbol[..1]
    } else {
        symbol
    };
    // Where one symbol is named, any other is a lamp.
    let is_other =
        || meant == Cell::Hole && symbol.len() == 1 && alphabet.unnamed_state().is_some();
    alphabet
        .cell(symbol)
        .map_or_else(is_other, |cell| cell != meant)
}
