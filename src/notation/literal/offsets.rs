//! The steps from a cell to its neighbours, as a program lists them beside its board. They are
//! skipped, with a note unless they make the cross that is played by default.
//!
//! ```text
//! dirs = [(0, 1), (1, 0), (0, -1), (-1, 0)]      int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
//! ```

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::parse::parse;
use super::start::start;
use super::tree::{Tree, Value};
use crate::notation::cells::Dialect;
use crate::notation::settings::Scope;
use crate::notation::text::{Line, Location, Source};
use crate::notation::vocabulary::{has_word, is_among, note_unset, setting_in_comment};
use crate::remedy::Setting;

/// What programs call them. Under another name, such a list may be a board of signs.
const NAMES: &str = "d dx dy dr dc di dj dxy dir dirs direction directions delta deltas \
                     offset offsets moves neighbors neighbours";
/// From those of a cross without its centre to those of a king with it.
const COUNTS: RangeInclusive<usize> = 4..=9;
/// As far as a knight's.
const STEPS: RangeInclusive<i8> = -2..=2;

/// A step along one axis, or along each of two.
type Offset = Vec<i8>;

/// The lists of a statement that gives offsets to its variables, and says nothing else.
pub(super) struct Offsets {
    lists: Vec<Vec<Offset>>,
    /// Whether a comment has a press spare its own cell, as in `# not itself`.
    spares_centre: bool,
    location: Location,
}

impl Offsets {
    pub(super) fn of(tree: &Tree, variable: &str, dialect: &Dialect) -> Option<Self> {
        let alphabet = &dialect.alphabet;
        if !has_word(variable, NAMES) || dialect.has_vectors || alphabet.cell("-1").is_some() {
            return None;
        }
        let roots = tree.roots().map(Value::unwrapped);
        let lists = roots
            .clone()
            .filter_map(|root| Some((root, offsets(root)?)));
        let lists = Vec::from_iter(lists);
        let signs = |text: &str| text.matches('=').count();
        let assignments = signs(&tree.text.text) - tree.comments().map(signs).sum::<usize>();
        let is_all = lists.last()?.0.offset() == roots.last()?.offset()
            && assignments <= lists.len()
            && (tree.comments()).all(|comment| setting_in_comment(comment, alphabet).is_none());
        is_all.then(|| Self {
            location: lists[0].0.location(),
            lists: lists.into_iter().map(|(_, list)| list).collect(),
            spares_centre: tree.comments().any(spares_centre),
        })
    }

    /// Those of a loop, which have no name.
    pub(super) fn of_list(list: Value<'_>, dialect: &Dialect) -> Option<Self> {
        let pairs = offsets(list).filter(|offsets| offsets[0].len() == 2)?;
        dialect.alphabet.cell("-1").is_none().then(|| Self {
            lists: vec![pairs],
            spares_centre: false,
            location: list.location(),
        })
    }

    /// Those of a function that has a variable for each axis, among these.
    pub(super) fn of_axes<'a>(
        variables: impl Iterator<Item = (&'a str, Value<'a>)>,
        dialect: &Dialect,
    ) -> Option<Self> {
        let mut axes = variables.filter_map(|(name, list)| {
            let steps = has_word(name, NAMES).then(|| offsets(list))??;
            (steps[0].len() == 1).then_some((list, steps))
        });
        let ((first, xs), (_, ys)) = axes.next().zip(axes.next())?;
        dialect.alphabet.cell("-1").is_none().then(|| Self {
            lists: vec![xs, ys],
            spares_centre: false,
            location: first.location(),
        })
    }

    fn is_one_axis(&self) -> bool {
        matches!(&self.lists[..], [list] if list[0].len() == 1)
    }

    /// Takes the next line, if it has the steps along one axis.
    fn next_axis(dialect: &Dialect, source: &mut Source<'_>) -> Option<Self> {
        let line = source.peek_line()?;
        let start = start(&line, &dialect.alphabet)?;
        let tree = parse(&line, start.offset, &dialect.alphabet, &mut || Ok(None)).ok()?;
        let axis = Self::of(&tree, &start.variable(&line)?, dialect).filter(Self::is_one_axis)?;
        source.next().ok().map(|_| axis)
    }

    /// The steps along one axis go with those of the next list, in this line or under it.
    pub(super) fn note(mut self, scope: &Scope, source: &mut Source<'_>) {
        if self.is_one_axis()
            && !scope.dialect.is_interactive
            && let Some(next) = Self::next_axis(&scope.dialect, source)
        {
            self.lists.extend(next.lists);
            self.spares_centre |= next.spares_centre;
        }
        let make_cross = match &self.lists[..] {
            [xs, ys] if xs[0].len() + ys[0].len() == 2 => {
                let pairs = xs.iter().zip(ys).map(|(x, y)| vec![x[0], y[0]]);
                is_cross(&Vec::from_iter(pairs.collect::<BTreeSet<_>>()))
            }
            lists => lists.iter().all(|list| is_cross(list)),
        };
        if !scope.settings.has(Setting::Rule) && (self.spares_centre || !make_cross) {
            note_unset(Setting::Rule, || self.location.place(), &mut source.notes);
        }
    }
}

fn spares_centre(comment: &str) -> bool {
    let words = Vec::from_iter(Line::words(comment));
    let denies = |pair: &[&str]| {
        is_among(pair[0], "no not without except") && has_word(pair[1], "self itself")
    };
    words.windows(2).any(denies)
}

/// Each has its opposite in the list, and no pair comes twice.
fn offsets(list: Value<'_>) -> Option<Vec<Offset>> {
    let step = |text: &String| text.parse().ok().filter(|step| STEPS.contains(step));
    let offset = |item: Value<'_>| item.leaves().iter().map(step).collect::<Option<Offset>>();
    let items = list.items().take(COUNTS.end() + 1);
    let written: Vec<Offset> = items.map(offset).collect::<Option<_>>()?;
    let mut offsets = written.clone();
    offsets.sort();
    let opposite = |offset: &Offset| Offset::from_iter(offset.iter().map(|step| -step));
    let have_axes = |axes| offsets.iter().all(|offset| offset.len() == axes);
    let fits = COUNTS.contains(&offsets.len())
        && offsets.first() != offsets.last()
        && offsets.iter().rev().map(opposite).eq(offsets.clone())
        && (have_axes(1) || have_axes(2) && offsets.is_sorted_by(|one, next| one < next));
    fits.then_some(written)
}

/// Whether they go one step each way along each axis, and nowhere else.
fn is_cross(offsets: &[Offset]) -> bool {
    let length = |offset: &Offset| offset.iter().map(|step| step.abs()).sum::<i8>();
    let moves = offsets.iter().map(length).filter(|&length| length > 0);
    moves.eq(vec![1; 2 * offsets[0].len()])
}
