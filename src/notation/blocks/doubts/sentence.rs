//! Sentences above a board. One may state a rule or an aim in words that no glossary has, so each
//! gets a note, unless it only asks how to turn the lamps off. So do short [aims](super::aim)
//! and legends.
//!
//! ```text
//! Can only press lit buttons       Wie schalte ich alle an?       are sentences
//! The Hall of the Mountain King    7. The room with no doors      are names
//! ```

use super::aim::{plain_words, speaks_of_all};
use crate::notation::blocks::title::Title;
use crate::notation::cells::{Alphabet, only_char};
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::settings::Scope;
use crate::notation::text::folded;
use crate::notation::vocabulary::{has_known_word, has_word, is_among};
use crate::remedy::Setting;

/// The words of a plain call for help, or of the usual aim.
const ASKING: &str = "\
    aim all am an any anybody anyone away been below board can can't cannot cells clear could do \
    does every everyone everything fewest find following for from game get go goal got grid guys \
    have hello help here here's hey hi how i'm i've ideas in is it it's lamps level lights like \
    looks make me minimum moves my need not number of off on one or out please possible presses \
    puzzle solution solvable solve solving somebody someone stuck switch tell thanks the there \
    this to try trying turn turned what what's with you";

const TASKS: &str = "exercise question task homework problem";

/// So many words in small letters are a sentence, and one fewer with a full stop or the like.
const FEWEST_WORDS: usize = 4;

/// Above a program, only the first line can be one, and it starts with a capital.
pub(crate) fn note(titles: &[Title], is_program: bool, scope: &Scope, notes: &mut Notes) {
    let is_program = is_program || titles.iter().any(Title::is_variable);
    let mut titles = titles.iter().take(if is_program { 1 } else { usize::MAX });
    let may_tell = |title: &&Title| {
        let text = folded(title.text());
        match is_program {
            true => !text.starts_with(char::is_lowercase) && is_said(&text, scope),
            false => is_said(&text, scope) || is_legend(&text, &scope.dialect.alphabet),
        }
    };
    // Any other note may be about the same words, and knows more.
    if notes.is_empty()
        && let Some(title) = titles.find(may_tell)
    {
        let message = "these words set nothing; if they say how the game is played, \
                       give a setting such as 'rule: king' or 'goal: on', or the lit symbol, \
                       and if not, start them with '# ' or 'name:'";
        notes.add(Ambiguity::Sentence, || title.line.start(), message);
    }
}

/// A line that starts with a sign is a comment or code.
fn is_said(text: &str, scope: &Scope) -> bool {
    let is_aim = || speaks_of_all(text) && !scope.settings.has(Setting::Goal);
    text.starts_with(|c: char| c.is_alphanumeric() || "¿¡".contains(c))
        && !text.contains("(\"")
        && (is_sentence(text) && !only_asks(text) || is_aim())
}

fn is_sentence(text: &str) -> bool {
    let has_stop = text.ends_with(['.', '?', '!', '。']);
    let words: usize = text.split(' ').map(small_words).sum();
    words + usize::from(has_stop) >= FEWEST_WORDS
        && !text.contains(['=', '{', '\t'])
        && !is_labelled(text)
}

/// `0 = an, 1 = aus`: a symbol of the board, and a word for it that is not known.
fn is_legend(text: &str, alphabet: &Alphabet) -> bool {
    let (symbol, meaning) = text.split_once('=').unwrap_or_default();
    let is_symbol = only_char(symbol.trim())
        .is_some_and(|symbol| !symbol.is_lowercase() && alphabet.symbol(symbol).is_some());
    is_symbol
        && meaning.trim().starts_with(char::is_alphabetic)
        && !has_known_word(text)
        && alphabet.is_usual()
        && !text.contains(['(', '['])
}

/// How many words without a capital stand in a run between spaces. Chinese and Japanese have no
/// spaces, and about two signs to a word.
fn small_words(run: &str) -> usize {
    let letters = run.chars().filter(|c| c.is_alphabetic());
    let signs = letters.clone().filter(|c| ('぀'..='鿿').contains(c)).count();
    let is_small = !run.contains(char::is_uppercase) && letters.count() > 1;
    (signs / 2).max(is_small.into())
}

/// `Level 7: …`, `Nivel 7 - …`, `7. …`. After `Exercise 7.` comes no name.
fn is_labelled(text: &str) -> bool {
    let label = [": ", ". ", ") ", " - ", " ("]
        .iter()
        .filter_map(|sign| Some(text.split_once(sign)?.0))
        .min_by_key(|label| label.len());
    label.is_some_and(|label| {
        let is_key = text[label.len()..].starts_with(':');
        label.split(' ').count() <= 2
            && !has_word(label, TASKS)
            && (is_key || label.ends_with(char::is_numeric))
    })
}

fn only_asks(text: &str) -> bool {
    let words = plain_words(text);
    // Only one who is stuck is `on` something other than a lamp.
    let is_of_lamps =
        |pair: &[&str]| is_among(pair[1], "on") && !is_among(pair[0], "stuck help am i'm");
    words
        .iter()
        .all(|word| is_among(word, ASKING) || is_among(word, TASKS))
        && !words.windows(2).any(is_of_lamps)
}
