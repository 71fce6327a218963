//! How far a setting reaches. Each is crossed with each place and each kind of puzzle.

use lightsout::notation::Settings;
use lightsout::{Level, Setting};

use super::{assert_noted, assert_noted_with, assert_unnoted};
use crate::{read, with};

const SETTINGS: [&str; 5] = [
    "rule: king",
    "wrap: yes",
    "states: 3",
    "goal: on",
    "broken: 1,1",
];

const WIRING: &str = "a -> x y\nb -> y\nlit: x";
const JSON_WIRING: &str = r#"{"buttons":{"a":["x","y"],"b":["y"]},"lit":["x"]}"#;

fn last(text: &str) -> Level {
    read(text, &Settings::new()).expect(text).pop().unwrap()
}

#[test]
fn a_setting_above_all_records_holds_for_each() {
    for setting in SETTINGS {
        let meant = last(&format!("{setting}\n110/100/001"));
        for records in [
            "- name: A\n  board: 111/000/000\n- board: 110/100/001",
            "- board: 111/000/000\n  goal: same\n- board: 110/100/001",
            "---\nboard: 111/000/000\n---\nboard: 110/100/001",
        ] {
            let text = format!("{setting}\n{records}");
            assert_eq!(last(&text).puzzle(), meant.puzzle(), "{text}");
            assert_unnoted(&[&text]);
        }
    }
}

#[test]
fn a_setting_that_does_not_reach_a_later_grid() {
    for setting in SETTINGS {
        for levels in [
            "111/000/000\n\n{\"board\":\"110/100/001\"}",
            "111/000/000\n\n[{\"board\":\"110/100/001\"}]",
            "board: 111/000/000\n---\nboard: 110/100/001",
            "board: 111/000/000\n---\n110/100/001",
        ] {
            let text = format!("{setting}\n{levels}");
            assert_eq!(last(&text), last("110/100/001"), "{text}");
            assert_noted(&[(&text, "further up")]);
        }
    }
    assert_unnoted(&[
        "rule: king\n11/00\n\n{\"rule\":\"cross\",\"board\":\"10/01\"}",
        "goal: Off\n11/00\n\n{\"board\":\"10/01\"}",
        "rule: cross\n11/00\n\n{\"board\":\"10/01\"}",
        "name: A\nrule: king\nboard: 11/00\n---\nname: B\nboard: 10/01",
        "rule: king\nboard: 11/00\n---\nboard: 10/01\nrule: cross",
    ]);
}

#[test]
fn a_goal_that_does_not_reach_a_later_wiring() {
    for first in ["11/00", WIRING] {
        for later in [&format!("states: 2\n{WIRING}"), JSON_WIRING] {
            assert_noted(&[(&format!("goal: on\n{first}\n\n{later}"), "further up")]);
            assert_unnoted(&[&format!("goal: off\n{first}\n\n{later}")]);
        }
    }
    assert_unnoted(&[
        &format!("goal: on\n11/00\n\ngoal: off\n{WIRING}"),
        &format!("rule: king\nbroken: 1,1\n11/00\n\n{WIRING}\n{JSON_WIRING}"),
        &format!("{WIRING}\ngoal: on\n\nstates: 2\n{WIRING}"),
    ]);
}

#[test]
fn a_rule_above_a_puzzle_with_its_own_wires() {
    for setting in ["rule: king", "stencil: 010/111/000", "wrap: yes"] {
        for puzzle in [JSON_WIRING, "2x2:edb7,a", "[\"2x2:edb7,a\"]"] {
            assert_noted(&[(&format!("{setting}\n{puzzle}"), "for grids")]);
        }
        for notation in ["matrix", "adjacency"] {
            let text = format!("{setting}\n011\n101\n110");
            assert_noted_with(&with(Setting::From, notation), &[(&text, "for grids")]);
        }
    }
    let pack = |levels: &str| format!(r#"{{"wrap":true,"levels":[{levels}]}}"#);
    assert_noted(&[(&pack(JSON_WIRING), "for grids")]);
    assert_unnoted(&[
        &pack(&format!(r#"{JSON_WIRING},{{"board":"11/00"}}"#)),
        "wrap: no\n2x2:edb7,a",
        "wrap: yes\n11/00\n\n2x2:edb7,a",
    ]);
}

#[test]
fn a_setting_ends_with_its_item_however_the_boards_are_written() {
    for setting in SETTINGS {
        for levels in [
            "levels:\n    - 101/110",
            "levels:\n  - \"101/110\"",
            "levels:\n    - {board: 101/110}",
            "levels:\n    - {\"board\": [[1,0,1],[1,1,0]]}",
            "boards: [\"101/110\", \"101/110\"]",
            "board: 101/110\n# par: 2\n  par: 3",
        ] {
            for [first, second] in [["- name: A", "- name: B"], ["easy:", "hard:"]] {
                let text = format!("{first}\n  {setting}\n  {levels}\n{second}\n  {levels}");
                assert_eq!(last(&text).puzzle(), last("101/110").puzzle(), "{text}");
            }
        }
    }
}

#[test]
fn a_comment_in_the_first_column_ends_no_item() {
    for keys in [
        "board: 110/001\n# par: 2\n  rule: king",
        "rule: king\n# par: 2\n  board: 110/001",
    ] {
        let text = format!("- name: A\n  {keys}\n- name: B\n  board: 110/001");
        let levels = read(&text, &Settings::new()).unwrap();
        assert_eq!(levels[0].puzzle(), last("rule: king\n110/001").puzzle());
        assert_eq!(levels[1].puzzle(), last("110/001").puzzle());
    }
}

#[test]
fn a_setting_ends_with_its_document() {
    for setting in SETTINGS {
        for levels in [
            "board: 110/001",
            "levels:\n- board: 110/001",
            "levels:\n  - board: 110/001",
        ] {
            for marker in ["---", "--- # the next"] {
                let text = format!("name: A\n{setting}\n{levels}\n{marker}\n{levels}");
                assert_eq!(last(&text).puzzle(), last("110/001").puzzle(), "{text}");
            }
        }
    }
}

#[test]
fn a_value_may_be_quoted_or_have_a_comment() {
    for (key, value) in [
        ("wrap", "yes"),
        ("size", "2x2"),
        ("broken", "1,2"),
        ("goal", "on"),
        ("goal", "10/11"),
        ("goal", "# . / # #"),
        ("goal", "false # / # false"),
        ("stencil", "1/1/1"),
        ("states", "0,1,2"),
        ("par", "9"),
    ] {
        let above_board = |value: &str| format!("{key}: {value}\n10/01");
        for form in ["\"?\"", "'?'", "?  # as before", "\"?\" # as before"] {
            let text = above_board(&form.replace('?', value));
            assert_eq!(last(&text), last(&above_board(value)), "{text}");
            assert_unnoted(&[&text]);
        }
    }
}

#[test]
fn no_broken_button_replaces_those_above() {
    assert_eq!(last("broken: 1,1\n\nbroken: none\n10/01"), last("10/01"));
}

#[test]
fn a_rule_beside_a_stencil() {
    let level = r#"{"rule":"king","stencil":"111","board":"10/01"}"#;
    assert_noted(&[(level, "keep one")]);
}

#[test]
fn what_is_given_elsewhere_in_a_literal() {
    let pack = |level: &str| format!(r#"{{"lamps":["y","x"],"levels":[{level}]}}"#);
    assert_noted(&[
        (&pack(JSON_WIRING), "each wiring"),
        ("{wrap, board: [[1,1],[0,1]]}", "reference"),
    ]);
    assert_unnoted(&[
        &pack(&JSON_WIRING.replace(r#""lit""#, r#""lamps":["y","x"],"lit""#)),
        "{id, size, board: [[1,1],[0,1]]}",
    ]);
}

#[test]
fn a_goal_of_on_that_reaches_more_states() {
    let error = read("goal: on\n10/01\n\nstates: 3\n12/01", &Settings::new()).unwrap_err();
    assert!(error.reason().contains("more than two states"), "{error}");
}

#[test]
fn a_value_above_an_item_may_need_what_follows() {
    for (text, plain) in [
        (
            "goal: 2\n- states: 3\n  board: 120/011",
            "states: 3\ngoal: 2\n120/011",
        ),
        (
            "- goal: 2\n- states: 3\n\n120/011",
            "states: 3\ngoal: 2\n120/011",
        ),
        (
            "- broken: 1,1\n- broken: 2,2\n\n11/01",
            "broken: 1,1 2,2\n11/01",
        ),
        (
            "goal: x y\n- name: A\na -> x y\nlit: x",
            "a -> x y\ngoal: x y\nlit: x",
        ),
    ] {
        assert_eq!(last(text).puzzle(), last(plain).puzzle(), "{text}");
    }
    assert_noted(&[("Goal: turn off all lights\n---\n110/001", "as a name")]);
    let item = "- states: 3\n  board: 120/011\n";
    for goal in ["2", "2 2 2 / 2 2 2"] {
        assert_noted(&[(&format!("goal: {goal}\n{item}{item}"), "further up")]);
    }
}

#[test]
fn plain_rows_are_neither_comments_nor_values() {
    assert_eq!(
        last("- rule: king\n  board: 110/001\n\n#ww\nw#w"),
        last("100/010")
    );
    let bulleted = "Level 1\n  rule: king\n  - 110\n  - 001\n\nLevel 2\n  - 110\n  - 001";
    assert_eq!(
        last(bulleted).puzzle(),
        last("rule: king\n110/001").puzzle()
    );
}

#[test]
fn a_hash_before_a_word_may_be_a_cell() {
    let meant = last("goal: 101/010\n110/001");
    assert_eq!(last("goal: # false # / false # false\n110/001"), meant);
    assert_eq!(last("goal: 101/010 # 3 lamps lit\n110/001"), meant);
    let triangle = |goal| format!("states: o,#\nrule: hex\ngoal: {goal}\no/o#/oo#");
    assert_eq!(
        last(&triangle("o / o # / o # o")),
        last(&triangle("o/o#/o#o"))
    );
    assert_eq!(last("wrap: no # yes/no\ngoal: 101/010\n110/001"), meant);
}

#[test]
fn a_setting_under_one_title_that_holds_in_the_next() {
    for setting in SETTINGS {
        for title in [
            "[Level N]",
            "## Level N",
            "- Level N",
            "Level N",
            "# Level N",
            "Hall N",
            "name: N",
        ] {
            let level = |number, own| title.replace('N', number) + own + "\nboard: 110/001/011\n\n";
            let own = format!("\n{setting}");
            assert_noted(&[(&(level("1", &own) + &level("2", "")), "level above")]);
            assert_unnoted(&[
                &(level("1", &own) + &level("2", &own)),
                &format!("{setting}\n{}{}", level("1", ""), level("2", "")),
            ]);
        }
    }
}

#[test]
fn a_setting_that_is_no_titled_levels_own_holds_in_silence() {
    assert_unnoted(&[
        "My pack\nrule: king\n\nLevel 1\n110/001\n\nLevel 2\n010/111",
        "Level 1\nrule: king\n110/001\n\n010/111",
        "Stage 1\nrule: king\n\nname: Easy\n10/01\n\nname: Hard\n11/01",
        "Lights Out levels\nrule: king\n\n10/01\n\nSecond\n11/01",
        "Level 1\nrule: king\n110/001\n\nLevel 2\nrule: cross\n010/111\n\nLevel 3\n010/111",
        "rule: king\nlevels:\n- name: A\n  rule: rowcol\n  board: 110/001\n- name: B\n  board: 010/111",
    ]);
}

#[test]
fn the_note_on_a_goal_of_one_row_shows_how_to_write_it() {
    super::assert_noted(&[("goal: 011\n001", "for one row, 0 1 1")]);
    super::assert_unnoted(&["goal: 0 1 1\n001"]);
}

#[test]
fn a_setting_in_a_bullet_of_the_level_above_gets_a_note() {
    super::assert_noted(&[(
        "## One\n- rule: king\n- board: 110/001\n\n## Two\n- board: 010/110",
        "of the level above",
    )]);
}

#[test]
fn a_setting_between_a_board_and_any_title_gets_a_note() {
    for title in [
        "## Hall",
        "Level 2:",
        "[level2]",
        "**Hall**",
        "2. Twist",
        "// Level 2",
        "=== Hall ===",
    ] {
        let pack = format!("Level 1\n110\n001\nrule: king\n{title}\n010\n111");
        super::assert_noted(&[(&pack, "for the boards below")]);
    }
}

#[test]
fn a_line_between_a_setting_and_its_rows_hides_no_title() {
    for line in ["Board:", "Author: Ann", "# tricky"] {
        let pack = format!("Level 1\nrule: king\n{line}\n110\n001\n\nLevel 2\n{line}\n010\n111");
        super::assert_noted(&[(&pack, "of the level above")]);
    }
}
