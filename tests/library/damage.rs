//! Damaged input never panics, and whatever is read survives being written and read again.
//!
//! [`exercise`] takes any bytes, so a coverage-guided fuzzer can drive it too: see `notes/architecture.md`.

use std::io::Read;

use lightsout::judge::{Judge, Problem};
use lightsout::notation::{AnswerReader, Reader, Settings};
use lightsout::render::{PackWriter, Picture, Text, printable};
use lightsout::{Goal, Level, Puzzle, Search, Setting, Solver};

/// The first byte chooses the reader, and the rest is its input.
pub(crate) fn exercise(data: &[u8]) {
    let Some((&choice, input)) = data.split_first() else {
        return;
    };
    let with = |setting, value| Settings::new().set(setting, value).unwrap();
    let settings = match choice % 28 {
        0..3 => Settings::new(),
        20 => with(Setting::States, "4"),
        21 => with(Setting::States, "N,E,SW"),
        22 => with(Setting::Rule, "hex"),
        23 => with(Setting::Size, "square"),
        24 => with(Setting::From, "edges"),
        25 => with(Setting::From, "adjacency"),
        26 => with(Setting::From, "matrix"),
        27 => with(Setting::Lit, "ON"),
        3 => Settings::new().interactive(true),
        4 => Settings::new().symbols("O", "").unwrap(),
        5 => Settings::new().symbols("2é", "_-").unwrap(),
        which @ 6..8 => {
            let level: Level = ["10/_1", "a -> x\nb -> x y\nlit: x"][usize::from(which - 6)]
                .parse()
                .unwrap();
            let mut answers = AnswerReader::new(input);
            while answers.read(level.puzzle()).is_ok() {}
            return;
        }
        which => {
            return drop(
                Judge::new(Problem::ALL[usize::from(which - 8)]).run(input, std::io::sink()),
            );
        }
    };
    check_fast_path(input, &settings);
    let mut levels = Vec::new();
    for level in Reader::with_settings(input, settings) {
        match level {
            Ok(level) => levels.push(level),
            Err(error) => {
                assert!(
                    error.place().is_some() && !error.to_string().contains(char::is_control),
                    "{error}"
                )
            }
        }
    }
    let Some(first) = levels.first() else { return };
    let outcome = Solver::new(first.puzzle()).solve_with(first.board(), &Search::new().any(true));
    assert!(
        !Text::new()
            .outcome(first, &outcome)
            .contains(|c: char| c.is_control() && c != '\n')
    );
    Picture::of_outcome(first, &outcome)
        .write_svg(std::io::sink())
        .unwrap();

    let mut written = Vec::new();
    let mut writer = PackWriter::new(&mut written);
    if let Err(error) = levels.iter().try_for_each(|level| writer.write(level)) {
        // A state may be read under a name that only JSON can hold.
        return assert!(error.reason().starts_with("the state "), "{error}");
    }
    let again: Vec<Level> = Reader::new(&written[..]).collect::<Result<_, _>>().unwrap();
    let name = |level: &Level| {
        level
            .name()
            .map(|name| printable(name).replace(|c: char| !c.is_ascii_graphic(), ""))
            .unwrap_or_default()
    };
    assert_eq!(again.len(), levels.len());
    for (level, again) in levels.iter().zip(again) {
        assert_eq!(canonical(again.puzzle()), canonical(level.puzzle()));
        assert_eq!(again.board(), level.board());
        assert_eq!(name(&again), name(level));
    }
}

/// Hands out its bytes one by one, which keeps every fast path from starting.
struct OneByOne<'a>(&'a [u8]);

impl Read for OneByOne<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

/// The line ends after the input give the fast path the room that it needs. Lines that are not at
/// hand are not waited for, which matters to a zero byte and to a key after its board.
fn check_fast_path(input: &[u8], settings: &Settings) {
    let padded = [input, &[b'\n'; 64]].concat();
    let fast: Result<Vec<Level>, _> =
        Reader::with_settings(&padded[..], settings.clone()).collect();
    let text = String::from_utf8_lossy(input).to_lowercase();
    let looks_ahead = ["\0", "goal", "board:", "grid:", ": [["]
        .iter()
        .any(|part| text.contains(part));
    if let (Ok(fast), false) = (fast, looks_ahead) {
        let plain = Reader::with_settings(OneByOne(&padded), settings.clone());
        assert_eq!(plain.map(Result::unwrap).collect::<Vec<_>>(), fast);
    }
}

/// A wiring's goal of all off is written as the board with no lamp lit.
fn canonical(puzzle: &Puzzle) -> Puzzle {
    match puzzle.goal() {
        Goal::Pattern(board) if board.lit().next().is_none() => {
            puzzle.clone().with_goal(Goal::Off).unwrap()
        }
        _ => puzzle.clone(),
    }
}

#[cfg(test)]
mod seeded {
    use proptest::prelude::*;

    use super::exercise;
    use crate::judges::SAMPLES;

    const BOARDS: [&str; 17] = [
        "[[l]]\nname = 'é'\ngrid = \"\"\"\n10\n01\n\"\"\"\n[l.m]\na = [1]\n[2]\nboard=10\n 01 ; an end\n",
        "name,board,par\n\"a, \"\"b\"\"\",\"10\n01\",2\né,11/00,\n\n| Grid | x |\n|-|-|\n| `10<br>01` | 1 |\n",
        "- &id001\n  - 1\n  - 0\n- *id001\n",
        "rule: king\ngoal: 10/01\nbroken: 1,1\npar: 2\n- 10\n- 11\n",
        ",A,B\n1,1,0\n2,0,1\n\n| a | b |\n|---|---|\n| 1 | 0 |\n",
        "\\begin{array}{cc} 1 & 0 \\\\ 0 & 1 \\end{array}\n",
        "s = [{title: 'a', grid: array([1 0; 0 1])}, /* b */ {board: \"10/01\"}];\n",
        "{\"states\":3,\"buttons\":{\"l\":{\"a\":2}},\"board\":{\"a\":1}}\n",
        "states: N E S\nl 1 -> \"a b\" +2 c\ngoal: same\nboard: \"a b\"=E c=S\n",
        "a -- b\nb -- c\n",
        "0 1\n1 0\n\n1 1\n",
        "2\nLevel 1\n[[1,0,1],[0,1,0]]\n\n#._\n.##\n",
        "10\n01\n\n1,0\n0,1\n\n1|0\n",
        "lamps: z\na -> x y\nb -> y\ngoal: y\nname: n\nlit: x\nlit:\n",
        "name: f\n2x2:edb7,a\n",
        "O2\n-O\n",
        "a b\n-1\n10/01\n",
    ];
    const PIECES: [&[u8]; 16] = [
        b"",
        b"9",
        b"\n",
        b"\n\n",
        b"\r",
        b"\xff",
        b"\xc3\xa9",
        b"\x1b",
        b"[",
        b"]",
        b"\"",
        b"->",
        b"1",
        b"_",
        b"name:",
        b",",
    ];

    proptest! {
        #![proptest_config(crate::seeded(6000))]

        #[test]
        fn damaged_samples_are_read_or_refused(choice in 0..28_u8, board in 0..BOARDS.len(), edits: [(usize, usize, bool); 3], count in 0..=3_usize) {
            let is_chosen = |name: &str| (8..20).contains(&choice) && name.parse().ok() == Some(lightsout::judge::Problem::ALL[usize::from(choice - 8)]);
            let mut input = SAMPLES.iter().find(|sample| is_chosen(sample.0)).map_or(BOARDS[board], |sample| sample.1).as_bytes().to_vec();
            for &(at, piece, replaces) in &edits[..count] {
                let at = at % input.len();
                input.splice(at..at + usize::from(replaces), PIECES[piece % PIECES.len()].iter().copied());
            }
            exercise(&[&[choice], &input[..]].concat());
        }
    }
}
