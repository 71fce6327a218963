//! Sentences above a board. One may state a rule or an aim in any words and any language, so each
//! gets a note, unless it only asks how to turn the lamps off.
//!
//! ```text
//! Can only press lit buttons       Wie schalte ich alle an?       are sentences
//! The Hall of the Mountain King    7. The room with no doors      are names
//! ```

use crate::notation::blocks::title::Title;
use crate::notation::notes::{Ambiguity, Notes};
use crate::notation::text::folded;
use crate::notation::vocabulary::is_among;

/// No other rule or aim than the usual can be said in these words alone.
const ASKING: &str = "\
    aim all am an any anybody anyone away been below board can can't cannot cells clear could do \
    does every everyone everything fewest find following for from game get go goal got grid guys \
    have hello help here here's hey hi how i'm i've ideas is it it's lamps level lights like \
    looks make me moves my need of off on one out past please possible presses puzzle solution \
    solvable solve solving somebody someone stuck switch tell thanks the there this to try trying \
    turn turned what what's with you";

/// So many words in small letters are a sentence, and one fewer with a full stop or the like.
const FEWEST_WORDS: usize = 4;

/// In a program, only a line that starts with a capital can be a sentence.
pub(crate) fn note(titles: &[Title], is_program: bool, notes: &mut Notes) {
    let is_code = |text: &str| is_program && text.starts_with(|c: char| c.is_ascii_lowercase());
    let may_tell = |title: &&Title| {
        let text = folded(title.text());
        !title.is_comment() && !is_code(&text) && is_sentence(&text) && !only_asks(&text)
    };
    // Any other note may be about the same words, and knows more.
    if notes.is_empty()
        && let Some(title) = titles.iter().find(may_tell)
    {
        let message = "these words set nothing; if they say how the game is played, \
                       write that as a line such as 'rule: king' or 'goal: on', \
                       and if not, start them with '# ' or 'name:'";
        notes.add(Ambiguity::Sentence, || title.line.start(), message);
    }
}

fn is_sentence(text: &str) -> bool {
    let has_stop = text.ends_with(['.', '?', '!', '。']);
    let words: usize = text.split(' ').map(small_words).sum();
    words + usize::from(has_stop) >= FEWEST_WORDS
        && !text.contains(['=', '{', '\t'])
        && !is_labelled(text)
}

/// How many words without a capital stand in a run between spaces. Chinese and Japanese have no
/// spaces, and about two signs to a word.
fn small_words(run: &str) -> usize {
    let letters = run.chars().filter(|c| c.is_alphabetic());
    let signs = letters.clone().filter(|c| ('぀'..='鿿').contains(c)).count();
    let is_small = !run.contains(char::is_uppercase) && letters.count() > 1;
    (signs / 2).max(is_small.into())
}

/// `Level 7: …`, `Nivel 7 - …`, `7. …`.
fn is_labelled(text: &str) -> bool {
    let label = [": ", ". ", ") ", " - "]
        .iter()
        .filter_map(|sign| Some(text.split_once(sign)?.0))
        .min_by_key(|label| label.len());
    label.is_some_and(|label| {
        let is_key = text[label.len()..].starts_with(':');
        label.split(' ').count() <= 2 && (is_key || label.ends_with(char::is_numeric))
    })
}

fn only_asks(text: &str) -> bool {
    let words = text.split(|c: char| !c.is_alphabetic() && c != '\'');
    let words = Vec::from_iter(words.filter(|word| word.chars().nth(1).is_some()));
    // Only one who is stuck is `on` something other than a lamp.
    let is_of_lamps =
        |pair: &[&str]| is_among(pair[1], "on") && !is_among(pair[0], "stuck help am i'm");
    words.iter().all(|word| is_among(word, ASKING)) && !words.windows(2).any(is_of_lamps)
}
