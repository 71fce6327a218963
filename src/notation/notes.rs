//! Text that is read in one way but may have been meant in another. Each kind of ambiguity gets one
//! note per input.

use crate::error::Place;
use crate::remedy::{Note, Suggestion};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ambiguity {
    /// One row that may be a whole board.
    FlatBoard,
    /// One row that may be a whole stencil.
    FlatStencil,
    /// A board that is not of the size that stands beside it.
    StatedSize,
    /// Boards that may be the rows of one.
    DoubleSpacing,
    /// A board that may be several, one on top of the other.
    Stacked,
    /// A line within a board that may end it.
    Divider,
    /// A top row that may be a title or a size.
    TopRow,
    /// A first column that may be bullets.
    Bullets,
    /// Symbols that may together be one word.
    Word,
    /// Cells that may be drawn several characters wide.
    Stretched,
    /// Rows that may be those of boards beside each other.
    SideBySide,
    /// A board that may go on in the next line.
    Wrapped,
    TwoDarkSymbols,
    /// Lamps that are all alike, though they are not written so.
    TwoLitSymbols,
    /// A symbol that may have its usual meaning, though another is named for that.
    Reversed,
    /// Holes that may be dark lamps.
    Holes,
    /// A board that may be a title, a divider or a list of something else.
    Scrap,
    /// Blanks or empty columns that may be dark lamps.
    Blanks,
    /// A spreadsheet's empty row that may be dark lamps.
    EmptyRow,
    /// Numbers of rows or columns that may be lamps.
    Numbering,
    /// Broken buttons that may be counted from another corner, or from 0.
    Origin,
    /// A board that may be a comment, or a comment that may be a name.
    Comment,
    /// A sentence above a board, which may say how it is played.
    Sentence,
    /// Words after the last board, which may be the name of one that was lost.
    LastWords,
    /// A name that holds a row.
    RowInName,
    /// A board that may be another's goal.
    GoalBoard,
    /// A goal in Flip that may be meant as its player sees it.
    GoalBits,
    /// A board that may be another's presses.
    AnswerBoard,
    /// A board that may be some other table of a game.
    OtherBoard,
    /// A board that may be a table of places, or of wires.
    Listing,
    /// Rows that may be columns.
    Transposed,
    /// A list beside a level's board that may be its goal, or its buttons.
    IgnoredKey,
    /// A function or a statement that may change a board.
    Call,
    /// Cells in a literal or a title that may be one more board.
    IgnoredCells,
    /// A setting whose key or value is not understood.
    Setting,
    /// A setting that may be for the board above it.
    LateSetting,
    /// A setting that may be for more puzzles than it reaches.
    LapsedSetting,
    /// A setting that may be for fewer.
    KeptSetting,
    /// A lamp named `and`, `(stuck)` or `x+y`, or a node that may be a state.
    NoName,
    /// A button named `goal`, or `% old`.
    NoButton,
    /// Buttons that may toggle the lamps of their own names too.
    OwnLamp,
    /// Edges that may lead one way.
    Direction,
    /// Edges that may be those of several graphs.
    SeveralGraphs,
    /// A lamp named `1-3`.
    Range,
    /// Two lamps that may be one.
    Spelling,
    /// A list of lit lamps that may be a list of states.
    RepeatedLamp,
    /// States that may be in the order of the lamps' numbers.
    LampOrder,
    /// States whose names suggest another order.
    StateOrder,
    /// A press that may take a lamp to the state before.
    StepBack,
    /// A column or row of a matrix that may be its board.
    Augmented,
    /// Lamps that may be the words of longer names.
    SplitName,
    /// A lamp that may be several with no spaces between them.
    JoinedLamps,
    /// Lamps that are all lit for want of a board, and may be meant to start dark.
    Solved,
    /// A goal that is a lamp, but also a state.
    LampOrState,
    /// Weights of edges that may be further neighbours.
    Weights,
    /// A lamp whose name looks like a step, or a step that looks like an angle.
    Step,
    /// A lamp's step that may be that of its whole list.
    SharedStep,
    /// A first line that may be an edge, a header, or the numbers of nodes and edges.
    FirstEdge,
    /// A node that may be another with more words after it.
    Remark,
}

#[derive(Clone, Default)]
pub(crate) struct Notes {
    /// A bit for each [`Ambiguity`].
    given: u64,
    waiting: Vec<(Ambiguity, Note)>,
}

impl Notes {
    pub(super) fn has(&self, kind: Ambiguity) -> bool {
        self.given >> kind as u32 & 1 == 1
    }

    /// Whether the input has had none so far.
    pub(super) fn is_empty(&self) -> bool {
        self.given == 0
    }

    pub(super) fn add(&mut self, kind: Ambiguity, place: impl FnOnce() -> Place, message: &str) {
        self.suggest(kind, place, message, None);
    }

    pub(super) fn suggest(
        &mut self,
        kind: Ambiguity,
        place: impl FnOnce() -> Place,
        message: &str,
        suggestions: impl IntoIterator<Item = Suggestion>,
    ) {
        if !self.has(kind) {
            self.given |= 1 << kind as u32;
            let note = Note {
                place: place(),
                message: message.into(),
                suggestions: suggestions.into_iter().collect(),
            };
            self.waiting.push((kind, note));
        }
    }

    #[inline]
    pub(super) fn take(&mut self) -> Vec<Note> {
        if self.waiting.is_empty() {
            return Vec::new();
        }
        self.waiting.drain(..).map(|(_, note)| note).collect()
    }
}
