//! Symbols that people choose or decorate never change the board in silence.

use lightsout::Setting;
use lightsout::notation::Settings;

use super::{assert_noted, assert_noted_with, assert_unnoted_with};
use crate::{read, with};

fn assert_reads_as(text: &str, settings: &Settings, plain: &str) {
    let plain = read(plain, &Settings::new()).expect(plain);
    assert_eq!(read(text, settings).expect(text), plain, "{text}");
    assert_unnoted_with(settings, &[text]);
}

#[test]
fn a_row_of_the_other_symbol_is_no_border() {
    let lit = with(Setting::Lit, "O");
    for stroke in ["-", "=", "─", "━", "═"] {
        for plain in ["000\n010\n000", "101\n000\n101", "111\n000\n110"] {
            assert_reads_as(&plain.replace('1', "O").replace('0', stroke), &lit, plain);
        }
    }
    assert_reads_as("===\n=.=", &with(Setting::Dark, "."), "111\n101");
    assert_reads_as("O=O\n=O=\n\nOOO\n===", &lit, "101\n010\n\n111\n000");
    assert_reads_as("| O | = |\n| = | = |\n| O | O |", &lit, "10/00/11");
    assert_reads_as("OOO\nOOO\n===", &lit, "111\n111\n000");
    for divider in [
        "\n\n==========\n\n",
        "\n==========\n",
        "\n\n=====\n=====\n\n",
    ] {
        assert_reads_as(
            &["O=O\n=O=", "OO=\n=OO"].join(divider),
            &lit,
            "101\n010\n\n110\n011",
        );
    }
    assert_reads_as("===\nO.O\n===\n.O.", &lit, "101\n\n010");
}

#[test]
fn the_letters_of_a_word_as_cells() {
    for (setting, word, board) in [
        (Setting::Lit, "green", "G,G,R\nR,R,G"),
        (Setting::Lit, "closed", "C C O\nO O C"),
        (Setting::Lit, "CLOSED", "c c o\no o c"),
        (Setting::Dark, "grey", "Y Y G\nG G Y"),
        (Setting::Dark, "off", "O O .\n. . O"),
    ] {
        assert_noted_with(&with(setting, word), &[(board, "each character")]);
    }
    let green = with(Setting::Lit, "green");
    assert_reads_as("green,-\n-,Green", &green, "10/01");
    assert_reads_as("X O .\n. . X", &with(Setting::Lit, "xo"), "110/001");
}

#[test]
fn a_symbol_that_is_named_in_another_form() {
    assert_reads_as("1.0,0.0\n0.0,0.0", &with(Setting::Lit, "1.0"), "10/00");
    assert_noted_with(&with(Setting::Lit, "⚫"), &[("●●/●●", "does not occur")]);
    assert_noted_with(&with(Setting::Lit, "●"), &[("11/11", "does not occur")]);
    assert_reads_as("●●/●●", &with(Setting::Lit, "○"), "00/00");
}

#[test]
fn marks_that_alone_tell_the_lamps_apart() {
    let boards = [
        "(o) (o) o\no o (o)",
        "[0] [0]  0\n 0   0  [0]",
        "| **O** | O |\n|---|---|\n| O | **O** |",
    ];
    assert_noted(&boards.map(|board| (board, "marks around")));
    assert_reads_as("[1] [0] 1\n0 1 [1]", &Settings::new(), "101/011");
    assert_reads_as("(1) (1)\n(1) (1)", &Settings::new(), "11/11");
}

#[test]
fn the_length_that_a_browser_prints_before_a_row_is_no_lamp() {
    for rows in [
        "(3) [1, 0, 1]\n(3) [0, 1, 1]",
        "(3)\u{a0}[1, 0, 1]\n(3)\u{a0}[0, 1, 1]",
        "0: (3) [1, 0, 1]\n1: (3) [0, 1, 1]",
        "0: Array(3) [ 1, 0, 1 ]\n1: Array(3) [ 0, 1, 1 ]",
    ] {
        assert_reads_as(rows, &Settings::new(), "101/011");
        assert_reads_as(rows, &with(Setting::States, "4"), "states: 4\n101/011");
    }
}

#[test]
fn a_goal_of_o_beside_another_lit_symbol() {
    let boards = ["X.X/.X.", "101/010", "a -> p q\nb -> q\nboard: X X"];
    let goal = with(Setting::Goal, "O");
    assert_noted_with(&goal, &boards.map(|board| (board, "both read as lit")));
    assert_unnoted_with(&goal, &["o.o/.o.", "000/000"]);
}

#[test]
fn rows_with_a_stray_symbol_and_tables_of_levels_are_not_called_names() {
    for (text, settings, cause) in [
        ("XO./OXO", with(Setting::Lit, "X"), "'.' is neither"),
        (
            "board,name\n101010,One",
            Settings::new(),
            "no board with rows",
        ),
        (
            "name; board; par\nOne; 101010; 3",
            Settings::new(),
            "no board with rows",
        ),
    ] {
        let error = read(text, &settings).unwrap_err();
        assert!(error.reason().contains(cause), "{error}");
    }
}

#[test]
fn a_slip_in_a_top_row_of_arrows_makes_no_name() {
    let arrows = with(Setting::States, "^,>,v,<");
    for top in ["^.>", "^ . >", "^6<", "^>u"] {
        assert!(read(format!("{top}\n<v^\nvv>"), &arrows).is_err(), "{top}");
    }
    assert!(read("Dials\n<v^\nvv>", &arrows).is_ok());
}

#[test]
fn labels_that_are_states_on_any_edge() {
    assert_noted(&[
        (
            "states: 1,2,3,4\n4 1 2 2 4\n3 1 2 2 1\n2 2 2 1 1\n1 3 1 1 2",
            "labels",
        ),
        (
            "states: 5\n1 1 0 0 1\n0 0 1 0 2\n1 0 0 0 3\n0 0 0 0 4",
            "labels",
        ),
        ("states: 4\nrule: hex\n1. 12\n2. 311\n3. 12", "labels"),
    ]);
}

#[test]
fn hexagons_that_stand_in_columns() {
    let hex = with(Setting::Rule, "hex");
    assert_noted_with(&hex, &[("  1\n1   0\n  1\n0   1\n  0", "each column")]);
    assert_unnoted_with(
        &hex,
        &[
            "1\n10\n011\n01\n0",
            "101\n01\n110",
            "1\n10\n101\n01\n110\n11\n0",
            "1. 0.\n0. 1. 1.\n1. 0.",
        ],
    );
}

#[test]
fn true_before_false_in_initials() {
    assert_noted(&[("states: T,F\nT F\nF F", "first state")]);
}

#[test]
fn signs_labels_and_words_for_all_lamps() {
    for (text, twin) in [
        ("states: 0,+,-\n+0\n-0", "states: 0,+,-\n+ 0\n- 0"),
        ("3 . X .\n2 X X .\n1 . . .\n  a b c", "010/110/000"),
        ("  1 2 3\nA 0 1 0\nB 1 1 0\n  1 2 3", "010/110"),
        ("A -> a b\nlit: all\nlit: none", "A -> a b\nlit: a b\nlit:"),
        ("A -> a b\ngoal: all\nlit: a", "A -> a b\ngoal: a b\nlit: a"),
        ("A -> all b\nlit: all", "A -> all b\nboard: 1 0"),
    ] {
        let read = |text| read(text, &Settings::new()).expect(text);
        assert_eq!(read(text), read(twin), "{text:?}");
    }
}

#[test]
fn small_rings_beside_large_ones() {
    for settings in [Settings::new(), with(Setting::Lit, "O")] {
        assert_noted_with(&settings, &[(".oOo.\noOOOo\n.oOo.", "read alike")]);
    }
    assert_reads_as("xX.\n..x", &Settings::new(), "110/001");
}

#[test]
fn the_dollars_around_a_matrix_are_no_row() {
    let lit = with(Setting::Lit, "x");
    let matrix = "$$\n\\begin{array}{cc}\nx & o \\\\\no & o \\\\\n\\end{array}\n$$\n";
    assert_reads_as(matrix, &lit, "10/00");
    assert_reads_as(&format!("{matrix}\n{matrix}"), &lit, "10/00\n10/00");
    assert_reads_as(&matrix.repeat(2), &lit, "10/00\n10/00");
    assert_reads_as(&matrix.replace("o & o \\\\\n", ""), &lit, "10");
    assert_eq!(read("x$\n$x\n\n$$", &lit).unwrap().len(), 2);
    assert_reads_as("$$\nx$\n\n$x\n$$", &lit, "00/10\n01/00");
}

#[test]
fn a_lit_board_among_dashes_or_in_a_symbol_like_the_named_one() {
    assert_noted(&[
        ("O-O-O\nO-O-O\nO-O-O", "between these cells"),
        ("1 - 1\n1 - 1", "between these cells"),
    ]);
    assert_noted_with(
        &with(Setting::Lit, "x"),
        &[
            ("---\nxxx\nxxx\nxxx\n---", "line of dashes"),
            ("×××\n×××", "does not occur"),
        ],
    );
}

#[test]
fn dashes_and_dots_that_a_phone_has_joined() {
    let lit = with(Setting::Lit, "X");
    assert_noted(&[("X—X\n—XX\nXX—", "one lamp"), ("X—X-", "one lamp")]);
    assert_noted_with(&lit, &[("X…X\n…XX\nXX…", "one lamp")]);
    for text in ["X—X\n-XX-\nX—X", "-XX-\nX—X", r#"["X—X", "-XX-"]"#] {
        let error = read(text, &Settings::new()).unwrap_err();
        assert!(error.remedy().contains("one cell"), "{error}");
    }
    assert_reads_as("X—X\n—XX", &with(Setting::Dark, "—"), "101\n011");
    assert_reads_as("X — X\n— X X", &Settings::new(), "101\n011");
}

#[test]
fn an_emoji_with_a_skin_tone_may_be_one_lamp() {
    let settings = with(Setting::Lit, "👍🏽");
    assert_noted_with(&settings, &[("👍🏽👍🏽❌\n❌👍🏽👍🏽", "a lamp of its own")]);
    assert_reads_as("👍🏽 👍🏽 ❌\n❌ ❌ 👍🏽", &settings, "110/001");
}

#[test]
fn a_state_of_two_words_needs_quotes() {
    for list in ["red, green, light blue", "low,very high", "N E S W // dial"] {
        let error = list.parse::<lightsout::States>().expect_err(list);
        assert!(error.reason().contains("one more state"), "{list}: {error}");
    }
    let states: lightsout::States = "red, green, \"light blue\"".parse().unwrap();
    assert_eq!(states.count(), 3);
    assert!("none,cw,ccw".parse::<lightsout::States>().is_ok());
}
