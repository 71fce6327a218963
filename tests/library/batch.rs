//! The short cut for batches writes what solving each level would.

use std::io::Read;

use lightsout::batch::Counter;
use lightsout::notation::{Reader, Settings};
use lightsout::render::{Format, Report};
use lightsout::{Goal, Rule, Search, SolverCache, States};

use crate::Trickle;

/// What `solve` writes, and how many boards took the short cut.
fn answers(
    input: impl Read,
    settings: &Settings,
    search: &Search,
    format: Format,
) -> (String, u64) {
    let mut solvers = SolverCache::new();
    let mut output = Vec::new();
    let mut reader = Reader::with_settings(input, settings.clone());
    let mut counter = Counter::new(search).format(format);
    let mut taken = 0;
    while let Some(level) = reader.next() {
        let Ok(level) = level.map_err(|error| output.extend(error.to_string().bytes())) else {
            break;
        };
        if format == Format::Grid && !output.is_empty() {
            output.push(b'\n');
        }
        let solver = solvers.get(level.puzzle());
        let outcome = solver.solve_with(level.board(), search);
        Report::new(&mut output, format)
            .write(&level, solver, &outcome, None)
            .unwrap();
        taken += counter
            .count_alike(&mut reader, solver, &mut output)
            .unwrap()
            .boards();
    }
    (String::from_utf8(output).unwrap(), taken)
}

fn counts(input: impl Read) -> String {
    let settings = Settings::new().goal(Goal::Same);
    answers(
        input,
        &settings,
        &Search::new().max_presses(5),
        Format::Count,
    )
    .0
}

#[test]
fn every_format_is_the_same_with_the_short_cut() {
    // Under the cross rule, one in four of these boards can be solved.
    let board = |number: u32| format!("{:03b}\n{:03b}\n\n", number % 8, number / 8 % 8);
    let bare: String = (0..200).map(board).collect();
    let named: String = (0..200)
        .map(|number| format!("Level {number}\n{}", board(number)))
        .collect();
    let holed = bare.replace("\n\n", "\n1_0\n\n");
    for settings in [
        Settings::new(),
        Settings::new().rule(Rule::King).goal(Goal::On),
        Settings::new().goal(Goal::Same),
    ] {
        for search in [Search::new(), Search::new().max_presses(2)] {
            for format in [Format::Count, Format::Grid, Format::Json] {
                for pack in [&bare, &named, &holed] {
                    let (fast, taken) = answers(pack.as_bytes(), &settings, &search, format);
                    let plain = answers(Trickle(pack.as_bytes(), 1), &settings, &search, format);
                    assert_eq!((&fast, 0), (&plain.0, plain.1));
                    let needs_levels = fast.contains("\"name\"") || fast.contains("\"goal\"");
                    assert_eq!(taken > 150, !needs_levels, "{format:?} took {taken}");
                }
            }
        }
    }
}

#[test]
fn counts_of_more_states_are_the_same_with_the_short_cut() {
    // With 35 states, some counts pass 255.
    for states in [3, 4, 35] {
        let symbol = |number: u32| char::from_digit(number % states, 36).unwrap();
        let names = Vec::from_iter((0..states).map(|state| symbol(state).to_string()));
        let cell = |at: u32| {
            let end = match at % 15 {
                14 => "\n\n",
                4 | 9 => "\n",
                _ => " ",
            };
            format!(
                "{}{end}",
                symbol(at.wrapping_mul(at).wrapping_mul(2_654_435_761) >> 9)
            )
        };
        let pack = String::from_iter((0..15 * 300).map(cell));
        let settings = Settings::new().states(States::named(names).unwrap());
        for settings in [settings.clone(), settings.goal(Goal::Same)] {
            for search in [Search::new(), Search::new().max_presses(12)] {
                let counts =
                    |input: &mut dyn Read| answers(input, &settings, &search, Format::Count);
                let (fast, taken) = counts(&mut pack.as_bytes());
                assert_eq!((fast, 0), counts(&mut Trickle(pack.as_bytes(), 1)));
                assert!(taken > 250, "{states} states: took {taken}");
            }
        }
    }
}

#[test]
fn bare_digits_are_counted_as_each_level_would_be() {
    // With their blank line, boards take 7 to 65 bytes.
    for (states, rows, cols) in [
        (3_u8, 2, 2),
        (3, 5, 5),
        (4, 3, 3),
        (4, 7, 8),
        (5, 8, 7),
        (10, 3, 4),
    ] {
        let settings = Settings::new().states(States::new(states.into()).unwrap());
        let counts =
            |input: &mut dyn Read| answers(input, &settings, &Search::new(), Format::Count);
        let cell = |at: u32| {
            let digit = (at.wrapping_mul(at).wrapping_mul(2_654_435_761) >> 9) % u32::from(states);
            let ends =
                [cols, rows * cols].map(|length| "\n".repeat(at.is_multiple_of(length).into()));
            format!("{digit}{}", ends.concat())
        };
        let pack = String::from_iter((1..=60 * rows * cols).map(cell));
        let spaced = String::from_iter(pack.chars().flat_map(|c| [c, ' '])).replace("\n ", "\n");
        for pack in [
            format!("50\n\n{pack}"),
            pack.replace('\n', "\r\n"),
            spaced,
            pack,
        ] {
            assert!(counts(&mut pack.as_bytes()).1 > 40, "{pack}");
            for at in (0..pack.len()).step_by(pack.len() / 40) {
                let mut damaged = pack.clone().into_bytes();
                damaged[at] = [b'0' + states, b'/', b'_', b' ', b'\n', b'2'][at % 6];
                let plain = counts(&mut Trickle(&damaged, 1));
                assert_eq!((counts(&mut &damaged[..]).0, 0), plain);
            }
        }
    }
}

#[test]
fn a_board_with_other_holes_gets_its_own_count() {
    let runs = ["_1\n11\n\n".repeat(20), "11\n_0\n\n".repeat(20)];
    let pack = runs.concat().repeat(5);
    let counts =
        |input: &mut dyn Read| answers(input, &Settings::new(), &Search::new(), Format::Count);
    let (fast, taken) = counts(&mut pack.as_bytes());
    assert_eq!((fast, 0), counts(&mut Trickle(pack.as_bytes(), 1)));
    assert!(taken > 100, "took {taken}");
}

/// The buffer is filled again several times, in the middle of a level.
#[test]
fn a_long_pack_is_the_same_however_it_arrives() {
    let level = |number: u32| {
        format!(
            "Level {number}\n{:03b}\n{:03b}\n",
            number % 8,
            number / 8 % 8
        )
    };
    let pack = (0..20_000).map(level).collect::<String>() + "1l0\n";
    let grids = |step| {
        answers(
            Trickle(pack.as_bytes(), step),
            &Settings::new(),
            &Search::new(),
            Format::Grid,
        )
        .0
    };
    assert!(grids(usize::MAX).contains("60001:2"));
    assert_eq!(grids(usize::MAX), grids(50));
}

#[test]
fn the_short_cut_for_batches_changes_nothing() {
    let boards: String = (0..24_u32)
        .map(|board| {
            format!(
                "{:03b}\n{:03b}\n{:03b}\n\n",
                board % 8,
                board * 5 % 7,
                board / 3
            )
        })
        .collect();
    let spaced = boards.replace('0', "- ").replace('1', "1 ");
    for input in [
        format!("24\n{boards}"),
        format!("20\n{boards}"),
        boards.replace('\n', "\r\n").replace('1', "#"),
        spaced,
    ] {
        for at in 0..input.len() {
            let mut damaged = input.clone().into_bytes();
            damaged[at] = b"_ \n1x/0"[at % 7];
            assert_eq!(counts(&damaged[..]), counts(Trickle(&damaged, 1)));
            assert_eq!(
                counts(damaged[..at].chain(&damaged[at..])),
                counts(&damaged[..])
            );
        }
    }
}
