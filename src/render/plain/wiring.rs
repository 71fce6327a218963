//! Puzzles that list what each button does: wirings, and the game IDs of Flip.

use std::borrow::Cow;
use std::io::{self, Write};

use super::{names, write_list};
use crate::gf2::BitVec;
use crate::puzzle::{Board, Goal, Label, Puzzle, Size, Wires};
use crate::render::wording::has_plain_lamps;

/// The `lamps:` line, and then a line for each button, broken or not.
pub(super) fn write_buttons(output: &mut impl Write, puzzle: &Puzzle) -> io::Result<()> {
    let name = |lamp| names::lamp(puzzle, lamp);
    write_list(output, "lamps:", puzzle.lamps().map(name))?;
    let mended = puzzle.mended();
    for button in mended.buttons() {
        let with_step = |(lamp, step)| match signed(puzzle, step) {
            1 => name(lamp),
            step => format!("{} {}", name(lamp), step_word(puzzle, step)).into(),
        };
        let head = format!("{} ->", names::button(puzzle, button));
        write_list(
            output,
            &head,
            mended.effect(button).into_iter().map(with_step),
        )?;
    }
    Ok(())
}

/// A step with its sign. If a lamp has that for a name, whole turns are added until none has.
fn step_word(puzzle: &Puzzle, step: i16) -> String {
    (i64::from(step)..)
        .step_by(puzzle.states().count().into())
        .map(|step| format!("{step:+}"))
        .find(|word| puzzle.find_lamp(Label::Name(word)).is_none())
        .expect("there are more steps than lamps")
}

/// A step as the shorter way round: with four states, 3 is −1.
pub(super) fn signed(puzzle: &Puzzle, step: u8) -> i16 {
    let count = puzzle.states().count();
    i16::from(step) - if step > count / 2 { count.into() } else { 0 }
}

/// The `goal:` line.
pub(super) fn write_goal(output: &mut impl Write, puzzle: &Puzzle) -> io::Result<()> {
    let goal = match puzzle.goal() {
        Goal::Same => return writeln!(output, "goal: same"),
        _ => puzzle.first_goal(),
    };
    match puzzle.goal().state() {
        Some(state) if !has_plain_lamps(puzzle) => {
            writeln!(output, "goal: {}", puzzle.states().name(state))
        }
        _ => {
            let lamps = lamps_of(puzzle, &goal).map(|name| names::unlike(&["same"], name));
            write_list(output, "goal:", lamps)
        }
    }
}

/// A `lit:` or `board:` line.
pub(super) fn write_board(
    output: &mut impl Write,
    puzzle: &Puzzle,
    board: &Board,
) -> io::Result<()> {
    let keyword = if has_plain_lamps(puzzle) {
        "lit:"
    } else {
        "board:"
    };
    write_list(output, keyword, lamps_of(puzzle, board))
}

/// The lit lamps, or else every lamp with its state, as in `a=N`.
fn lamps_of<'a>(puzzle: &'a Puzzle, board: &'a Board) -> impl Iterator<Item = Cow<'a, str>> {
    puzzle.lamps().filter_map(|lamp| {
        let name = || names::lamp(puzzle, lamp);
        if has_plain_lamps(puzzle) {
            return board.is_lit(lamp).then(name);
        }
        Some(format!("{}={}", name(), puzzle.states().name(board.state(lamp))).into())
    })
}

/// The size and the effects of a grid whose buttons are wired one by one, as Flip's are.
pub(super) fn wired_grid(puzzle: &Puzzle) -> Option<(Size, &[BitVec])> {
    match (puzzle.size(), puzzle.wires()) {
        (Some(size), Wires::Listed(effects)) => Some((size, effects)),
        _ => None,
    }
}

/// `WxH:MATRIX,GRID`, for a board of two states.
pub(super) fn game_id(size: Size, effects: &[BitVec], board: &Board) -> String {
    let cells = size.cells();
    let mut matrix = BitVec::zeros(cells * cells);
    for (button, effect) in effects.iter().enumerate() {
        matrix.add_range(button * cells, effect, 0..cells);
    }
    let Size { rows, cols } = size;
    format!("{cols}x{rows}:{},{}", hex(&matrix), hex(board.bits()))
}

/// Four bits to a digit, the first most significant.
fn hex(bits: &BitVec) -> String {
    (0..bits.len())
        .step_by(4)
        .map(|at| char::from(b"084c2a6e195d3b7f"[bits.word_at(at) as usize % 16]))
        .collect()
}
