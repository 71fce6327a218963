//! Texts that say what their puzzles are: settings, states, wirings, graphs and matrices.

use lightsout::notation::{Reader, Settings};
use lightsout::render::PackWriter;
use lightsout::{ErrorKind, Goal, Level, Rule, Setting, States, Suggestion};

use super::plain;
use crate::read;

fn with(settings: &[(Setting, &str)]) -> Settings {
    let set = |all: Settings, &(setting, value): &(Setting, &str)| all.set(setting, value).unwrap();
    settings.iter().fold(Settings::new(), set)
}

#[test]
fn a_setting_holds_until_given_again_and_yields_to_the_caller() {
    let text =
        "Rule: king\npar: 2\n10/01\n11/00\nrule: knight\n{rule: 'diagonal', board: '10/11'}\n01/11";
    let rules = |settings| -> Vec<_> {
        let levels = read(text, &settings).unwrap();
        assert!(
            levels
                .iter()
                .map(Level::par)
                .eq([Some(2), None, None, None])
        );
        levels
            .iter()
            .map(|level| level.puzzle().rule().unwrap().clone())
            .collect()
    };
    assert_eq!(
        rules(Settings::new()),
        [Rule::King, Rule::King, Rule::Diagonal, Rule::Knight]
    );
    assert_eq!(
        rules(Settings::new().rule(Rule::Cross)),
        vec![Rule::Cross; 4]
    );
}

#[test]
fn packs_of_different_puzzles_can_be_joined() {
    let levels = [
        "stencil: .##\nwrap: yes\nbroken: 1,2\ngoal: 01_/110\npar: 3\nname: a \"b\"\n10_/011",
        "states: ↑ → ↓ ←\nrule: hex\ngoal: ←\n↑ →\n↓ _ ←\n→ →",
        "states: 12\ngoal: same\n11 0\n3 10",
        "Lever 1 -> door 1, door 2\nb -> \"same\"\nbroken: b\nlit: door 1\ngoal: door 2",
        "states: N E S\nl -> a +2 b\ngoal: a=E b=S\nboard: S N",
        "goal: on\n2x2:edb7,a",
        "101",
    ];
    let levels: Vec<Level> = levels
        .iter()
        .map(|text| text.parse().expect(text))
        .collect();
    for is_json in [false, true] {
        let mut text = Vec::new();
        let new = if is_json {
            PackWriter::json
        } else {
            PackWriter::new
        };
        let mut writer = new(&mut text);
        for level in levels.iter().chain(levels.iter().rev()) {
            writer.write(level).unwrap();
        }
        let again = read(&text, &Settings::new()).unwrap();
        assert!(again.iter().eq(levels.iter().chain(levels.iter().rev())));
    }
}

#[test]
fn a_flat_list_is_folded_only_when_asked() {
    for (size, text, wanted) in [
        ("2x3", "110 100", "110/100"),
        ("2x3", "[1,1,0,1,0,0]\n[0,0,0,1,1,1]", "110/100 + 000/111"),
        ("square", "{cells: [1,0,\n0,1]}", "name: cells/10/01"),
        ("2x2", "10\n01", "10/01"),
        ("2x2", "101", "error 1:1: 3 cells do not fold"),
    ] {
        let read = plain(text, &with(&[(Setting::Size, size)]));
        assert!(read.starts_with(wanted), "{text:?}: {read}");
    }
}

#[test]
fn states_are_suggested_and_never_guessed() {
    let error = "012\n120\n301".parse::<Level>().unwrap_err();
    assert_eq!(
        error.suggestions()[0],
        Suggestion::Set(Setting::States, "4".into())
    );
    let settings = with(&[(Setting::States, "off,red,green"), (Setting::Goal, "red")]);
    let level = &read("Off,green\nred,off", &settings).unwrap()[0];
    assert_eq!(level.board().to_string(), "0210");
    assert_eq!(level.puzzle().goal(), &Goal::On);
    let words = with(&[(Setting::Lit, "ON"), (Setting::Dark, "OFF")]);
    assert_eq!(plain("OFF,OFF\nOFF,ON", &words), "00/01");
}

#[test]
fn what_joins_or_explains_states_is_no_state() {
    for list in [
        "red, green and blue",
        "off, dim or bright",
        "R, G & B",
        "off → on",
        "R / G / B",
        "1, 2, ..., 6",
        "1 to 4",
        "N E S W (clockwise)",
        "N E S W (as a clock turns)",
        "3 (0, 1, 2)",
        "off on [default]",
        "off,on,(default)",
        "off on -- default",
    ] {
        let error = list.parse::<States>().expect_err(list);
        assert!(error.to_string().contains("one more state"), "{error}");
    }
    for list in [
        "↑ → ↓ ←",
        "| / -",
        "[N, E, S]",
        "(N, E, S)",
        "AND,OR,XOR",
        "WA, OR, CA",
        "'or' xor nand",
    ] {
        assert!(list.parse::<States>().is_ok(), "{list}");
    }
}

#[test]
fn a_graph_is_the_same_puzzle_however_it_is_written() {
    let wanted: Level = "1 -> 1 2\n2 -> 1 2 3\n3 -> 2 3\nlit: 1 2 3"
        .parse()
        .unwrap();
    for (from, text) in [
        ("wiring", "1 -- 2 -- 3"),
        ("wiring", "graph G {\n1 -- 2 [color=red];\n3 -- 2;\n}"),
        ("edges", "1 2 {}\n2 3 {'weight': 1}"),
        ("edges", "Source,Target\n1,2\n2,3"),
        ("adjacency", "[[0,1,0],[1,0,1],[0,1,0]]"),
        ("matrix", "110\n111\n011\n\n1\n1\n1"),
        (
            "matrix",
            "Toggle matrix\n  1 2 3\n1 1 1 .\n2 1 1 1\n3 . 1 1",
        ),
    ] {
        let levels = read(text, &with(&[(Setting::From, from)])).expect(text);
        assert_eq!(levels, std::slice::from_ref(&wanted), "{text:?}");
    }
}

#[test]
fn an_adjacency_matrix_has_a_row_per_button_and_a_toggle_matrix_a_column() {
    let second_button = |from| {
        let levels = read("11\n01", &with(&[(Setting::From, from)])).unwrap();
        levels[0].puzzle().toggled_by(1)
    };
    assert_eq!(second_button("adjacency"), [1]);
    assert_eq!(second_button("matrix"), [0, 1]);
}

#[test]
fn a_typed_board_with_a_typo_is_dropped_whole() {
    let typed = "110\n1l0\n001\n\n1l0/100/001\n10\n01\n\n";
    let mut reader = Reader::with_settings(typed.as_bytes(), Settings::new().interactive(true));
    for line in [2, 5] {
        let typo = reader.next().unwrap().unwrap_err();
        assert_eq!(typo.place().unwrap().line(), line);
        assert!(reader.resume(&typo));
    }
    assert_eq!(reader.next().unwrap().unwrap().board().to_string(), "1001");
}

#[test]
fn brackets_nest_up_to_the_limit() {
    let nested = |depth| format!("{}[1,0],[0,1]{}", "[".repeat(depth), "]".repeat(depth));
    let most = lightsout::limits::NESTING;
    assert!(nested(most - 1).parse::<Level>().is_ok());
    assert_eq!(
        nested(most).parse::<Level>().unwrap_err().kind(),
        ErrorKind::Limit
    );
}

#[test]
fn a_goal_may_name_all_the_lights() {
    let level = |goal: &str| super::levels(&format!("Goal: {goal}\n110\n001")).remove(0);
    assert_eq!(level("All lights on"), level("on"));
    assert_eq!(level("all lamps off"), level("off"));
}

#[test]
fn a_date_is_no_board() {
    for key in ["date", "createdAt", "releaseDate"] {
        let level = format!("{{\"{key}\": \"10/11/01\", \"level\": \"110/100/001\"}}");
        assert_eq!(super::boards(&level), ["110100001"]);
        super::assert_unnoted(&[&level]);
    }
}
