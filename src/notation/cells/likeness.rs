//! Whether text that is passed over looks like a board: a name, an ignored key, a line of a
//! program.
//!
//! A slip can make a level anything to the grammar around it, but it leaves most of its cells in
//! line. So this knows no grammar, and only counts them.
//!
//! ```text
//! hard ["110", "1l0", "001"]      8 cells in a stretch
//! Box of 10 ----------            none: other words, other spellings, an ornament
//! ```

use std::collections::BTreeMap;

use super::alphabet::{Alphabet, Cell};
use crate::notation::text::{fold, is_one_of};

/// The cells that a slip leaves of a board of 3×3. Dates, colours and sizes have fewer.
pub(crate) const SIZEABLE: usize = 8;

/// A state with its symbol, or `None` for what is no lamp.
type Lamp = Option<(u8, char)>;

impl Alphabet {
    /// The most lamps in one stretch of words that are cells but for a slip.
    pub(crate) fn likeness(&self, text: &str) -> usize {
        let text = text.replace("\\n", " ");
        let separates = |c| is_one_of(self.punctuation(c), " \t\n,;/|:=[]{}()\"'");
        let mut most = 0;
        let mut stretch = Vec::new();
        for word in text.split(separates).filter(|word| !word.is_empty()) {
            let lamps = self.lamps_in(word);
            if spelled_alike(&lamps) + 1 >= lamps.len() && !is_colour(word) && !is_year(word) {
                stretch.extend(lamps);
            } else {
                most = most.max(board_lamps(&std::mem::take(&mut stretch)));
            }
        }
        most.max(board_lamps(&stretch))
    }

    fn lamps_in(&self, word: &str) -> Vec<Lamp> {
        let lamp = |cell, symbol| match cell {
            Some(Cell::Lamp(state)) => Some(Some((state, symbol))),
            Some(Cell::Hole) => None,
            None => Some(None),
        };
        let mut lamps = Vec::new();
        let read = self.read(word, true, &mut None, |mark| {
            lamps.extend(lamp(Some(mark.cell), mark.symbol));
        });
        if read.is_ok() {
            return lamps;
        }
        let symbols = word.chars().map(fold);
        symbols.filter_map(|c| lamp(self.symbol(c), c)).collect()
    }
}

fn is_year(word: &str) -> bool {
    word.len() == 4 && word.starts_with("20")
}

/// `#000` or `#111111`.
pub(super) fn is_colour(word: &str) -> bool {
    let digits = word.strip_prefix('#').unwrap_or_default();
    matches!(digits.len(), 3 | 6 | 8) && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
}

/// How many have the commonest symbol of their state.
fn spelled_alike(lamps: &[Lamp]) -> usize {
    let mut counts = BTreeMap::new();
    let mut commonest = BTreeMap::new();
    for &(state, symbol) in lamps.iter().flatten() {
        let count = counts.entry((state, symbol)).or_insert(0);
        *count += 1;
        let most = commonest.entry(state).or_insert(0);
        *most = (*count).max(*most);
    }
    commonest.values().sum()
}

/// None if a quarter are slips, or if they are an ornament such as `#------#`.
fn board_lamps(stretch: &[Lamp]) -> usize {
    let lamps = spelled_alike(stretch);
    let is_sign = |lamp: &Lamp| lamp.is_some_and(|(_, symbol)| symbol.is_ascii_punctuation());
    let is_ornament = stretch.iter().all(is_sign) && stretch.chunk_by(Lamp::eq).count() <= 3;
    if is_ornament || 4 * lamps < 3 * stretch.len() {
        0
    } else {
        lamps
    }
}
