//! The *kinds* of level in a pack, and which have followed which.
//!
//! How a level is read may depend on the one above it: on its settings, its size or its end. So a
//! [template](super::template) is tried only under a kind under which the general reader has seen
//! it, its own included.
//!
//! ```text
//! rule: king⏎ ???⏎ ???⏎ ⏎   ⇄   rule: cross⏎ ???⏎ ???⏎ ⏎   →   ??⏎ ??⏎ ⏎
//! ```

use std::ops::Range;

use super::Style;
use super::template::{Shapes, Template};
use super::titles::Titles;
use crate::notation::blocks::{Bearings, Blocks};
use crate::notation::text::Source;
use crate::puzzle::{Board, Level};

/// With so many kinds, all are forgotten.
const MOST: usize = 64;
/// The same for the shapes of one kind.
const MOST_SHAPES: usize = 1 << 10;
/// After so many levels in turn that no template took, it learns only from a few in as many more.
const PATIENCE: u64 = 256;
const FEW: u64 = 8;

#[derive(Default)]
pub(crate) struct Repertoire {
    kinds: Vec<Kind>,
    /// That of the last level, if it was simple enough for a template.
    last: Option<usize>,
    /// That of the level which the general reader took last.
    left_at: Option<usize>,
    /// The numbers of the last levels in turn that the general reader took.
    misses: Range<u64>,
}

struct Kind {
    template: Template,
    /// Those of the general reader after such a level.
    bearings: Bearings,
    /// For each kind that it has stood under, and for no other, its titles there.
    under: Vec<Option<Box<Titles>>>,
    /// Those that the general reader has seen in such levels.
    shapes: Shapes,
    spare: Option<Level>,
}

impl Kind {
    /// Reads such a level, if one is at hand and has stood under this kind before. It goes into the
    /// memory of another, or else into the `spare`.
    #[inline(always)]
    fn read(
        &mut self,
        above: usize,
        may_reshape: bool,
        source: &mut Source<'_>,
        level: Option<&mut Option<Level>>,
    ) -> bool {
        let Some(Some(titles)) = self.under.get_mut(above) else {
            return false;
        };
        let level = level.unwrap_or(&mut self.spare);
        let shapes = may_reshape.then_some(&self.shapes);
        (self.template).read(source, self.bearings.alphabet(), titles, shapes, level)
    }

    /// For such a level, which the general reader has just taken.
    fn go_on_from(&mut self, level: &Level) {
        self.template.go_on_from(level);
        if let Some(holes) = self.template.loose_holes() {
            if self.shapes.len() == MOST_SHAPES {
                self.shapes.clear();
            }
            self.shapes.insert(holes, level.puzzle.clone());
        }
    }
}

impl Repertoire {
    /// The template of the last level.
    #[inline]
    pub(crate) fn last(&self) -> Option<&Template> {
        Some(&self.kinds[self.last?].template)
    }

    /// Lets the general reader go on after the last level. [`learn`](Self::learn) takes what this
    /// gives.
    pub(crate) fn hand_over(&mut self, blocks: &mut Blocks) -> Option<usize> {
        let last = self.last.take()?;
        let Kind {
            template, bearings, ..
        } = &self.kinds[last];
        if self.left_at != Some(last) {
            blocks.take_bearings(bearings);
        }
        if let Some(variable) = &template.variable {
            blocks.rename_variable(variable);
        }
        Some(last)
    }

    /// For the level of this number, which the general reader has taken.
    pub(crate) fn count_miss(&mut self, number: u64) {
        if self.misses.end != number {
            self.misses.start = number;
        }
        self.misses.end = number + 1;
    }

    /// Whether to learn from the last such level, which takes half as long as reading it.
    pub(crate) fn is_learning(&self) -> bool {
        let earlier = self.misses.end - self.misses.start - 1;
        earlier < PATIENCE || earlier % PATIENCE < FEW
    }

    /// From the text that the general reader has just taken for this level, after the kind `above`.
    pub(crate) fn learn(
        &mut self,
        text: &[u8],
        level: &Level,
        style: &Style,
        blocks: &Blocks,
        mut above: Option<usize>,
    ) {
        let alphabet = &blocks.scope.dialect.alphabet;
        let Some((template, title)) = Template::learn(text, level, style, blocks) else {
            return;
        };
        if self.kinds.len() == MOST {
            self.kinds.clear();
            above = None;
        }
        let own = self.kind_of(template, blocks);
        self.kinds[own].go_on_from(level);
        (self.last, self.left_at) = (Some(own), Some(own));
        let Some(above) = above.filter(|&above| self.may_follow(own, above)) else {
            return;
        };
        let is_new_size = self.kinds[above].template.puzzle().size() != level.puzzle.size();
        let Kind {
            template, under, ..
        } = &mut self.kinds[own];
        under.resize_with(MOST, || None);
        let new = || Titles::new(style, alphabet, is_new_size).into();
        let titles = under[above].get_or_insert_with(new);
        if let Some((title, name)) = title.zip(level.name()) {
            titles.add(title, name, alphabet);
            template.expect_titles(style);
        }
    }

    /// That of the level which the general reader has just taken. It may be a new one.
    fn kind_of(&mut self, template: Template, blocks: &Blocks) -> usize {
        let is_it = |kind: &Kind| kind.template.is_like(&template) && blocks.has(&kind.bearings);
        self.kinds.iter().position(is_it).unwrap_or_else(|| {
            self.kinds.push(Kind {
                template,
                bearings: blocks.bearings(),
                under: Vec::new(),
                shapes: Shapes::new(),
                spare: None,
            });
            self.kinds.len() - 1
        })
    }

    fn may_follow(&self, own: usize, above: usize) -> bool {
        own == above || (self.kinds[own].template).may_follow(&self.kinds[above].template)
    }

    /// Reads a level of the last one's kind into the memory of another, and says whether one was at
    /// hand. If not, some level is left there.
    #[inline(always)]
    pub(crate) fn read_alike(
        &mut self,
        source: &mut Source<'_>,
        level: &mut Option<Level>,
    ) -> bool {
        (self.last).is_some_and(|last| self.kinds[last].read(last, true, source, Some(level)))
    }

    /// The next level, if it is of another kind that has followed the last one's.
    #[inline(never)]
    pub(crate) fn read_other(&mut self, source: &mut Source<'_>) -> Option<Level> {
        let last = self.last?;
        let next = (0..self.kinds.len())
            .find(|&next| next != last && self.kinds[next].read(last, true, source, None))?;
        self.last = Some(next);
        self.kinds[next].spare.clone()
    }

    /// Reads up to `most` boards of the last one's kind and puzzle, and says how many.
    #[inline]
    pub(crate) fn read_boards(
        &mut self,
        source: &mut Source<'_>,
        most: u64,
        mut take: impl FnMut(&Board),
    ) -> u64 {
        let Some(last) = self.last else { return 0 };
        let kind = &mut self.kinds[last];
        for count in 0..most {
            match (kind.read(last, false, source, None), &kind.spare) {
                (true, Some(level)) => take(&level.board),
                _ => return count,
            }
        }
        most
    }
}
