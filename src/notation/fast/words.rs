//! Rows whose lamps are the words `true` and `false`, so that their text has no fixed length.

use super::scan::strip;
use crate::gf2::BitVec;

/// Dark and lit, as JSON, Python and spreadsheets write them.
const SPELLINGS: [[&str; 2]; 3] = [["false", "true"], ["False", "True"], ["FALSE", "TRUE"]];

#[derive(PartialEq)]
pub(super) struct Words {
    spelling: [&'static str; 2],
    /// The text before each lamp, and after the last.
    gaps: Vec<Box<[u8]>>,
}

impl Words {
    /// With it comes the text in digits.
    pub(super) fn learn(text: &str) -> Option<(Self, String)> {
        let is_used = |words: &[&str; 2]| words.iter().any(|word| text.contains(word));
        let spelling = SPELLINGS.into_iter().find(is_used)?;
        let [dark, lit] = spelling;
        let digits = text.replace(dark, "0").replace(lit, "1");
        let gaps: Vec<Box<[u8]>> =
            Vec::from_iter(digits.split(['0', '1']).map(|gap| gap.as_bytes().into()));
        let are_apart = gaps[1..gaps.len() - 1].iter().all(|gap| !gap.is_empty());
        let is_plain = !text.contains(['0', '1', '_']) && are_apart;
        is_plain.then_some((Self { spelling, gaps }, digits))
    }

    /// Reads these lamps from the start of a text, and gives the rest of it.
    #[inline(never)]
    pub(super) fn read<'a>(
        &self,
        mut text: &'a [u8],
        lamps: impl Iterator<Item = usize>,
        board: &mut BitVec,
    ) -> Option<&'a [u8]> {
        // A word is told by its first four letters. No branch depends on which it is.
        let [dark, lit] = self
            .spelling
            .map(|word| *word.as_bytes().first_chunk::<4>().expect("it is as long"));
        let last = self.spelling[0].as_bytes()[4];
        let mut are_words = true;
        for (lamp, gap) in lamps.zip(&self.gaps) {
            text = strip(text, gap)?;
            let (&start, rest) = text.split_first_chunk::<4>()?;
            let is_lit = start == lit;
            are_words &= is_lit | (start == dark) & (*rest.first()? == last);
            board.set(lamp, is_lit);
            text = &rest[usize::from(!is_lit)..];
        }
        strip(text, self.gaps.last()?).filter(|_| are_words)
    }
}
