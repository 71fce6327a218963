//! Files as common libraries write them, and as people then edit them.

use lightsout::Setting;
use lightsout::notation::Settings;

use super::{assert_noted, assert_noted_with, assert_unnoted, notes, plain};
use crate::{read, with};

#[test]
fn a_yaml_board_that_a_comment_or_a_blank_line_parts() {
    for row in ["[1, 1, 0]", "'110'"] {
        for gap in ["  # middle row", "# middle row", ""] {
            let text = format!("board:\n  - {row}\n  - {row}\n{gap}\n  - {row}\n  - {row}");
            assert_noted(&[(&text, "same key")]);
        }
    }
    assert_unnoted(&[
        "- board:\n  - 110\n  - 001\n\n# the next\n- board:\n  - 110\n  - 001",
        "grid:\n  - [[1,0],[0,1]]\n  - [[1,1],[0,1]]",
        "board:\n110\n001\n\n110\n001",
    ]);
}

#[test]
fn the_end_of_a_yaml_document_under_dots() {
    assert_noted(&[("---\nboard: |\n  .#.\n  .##\n  ..#\n...", "YAML")]);
    assert_unnoted(&[
        ".#.\n.##\n...",
        "  .#.\n  .##\n  ...",
        "b = \"\"\"#.#\n...\n#.#\n\"\"\"",
    ]);
}

#[test]
fn a_value_that_is_wrapped_into_several_strings() {
    assert_noted(&[
        (
            "{'board': '110\\n'\n          '011\\n',\n 'rule': 'king'}",
            "joined",
        ),
        ("{'board': '110/011', 'broken': '1,2 '\n '2,2'}", "joined"),
    ]);
    assert_unnoted(&["{'board': '110/011', 'author': 'A. '\n 'Nother'}"]);
}

#[test]
fn a_list_of_several_lines_beside_a_board() {
    for list in [
        "buttons = {\n  \"x\": [\"red\"],\n  \"y\": [\"green\"],\n}",
        "broken = [\n  \"1,2\",\n]",
        "[buttons]\nx = [\"red\"]",
    ] {
        let notes = notes(&format!("board = [1, 1, 1, 0]\n{list}"), &Settings::new());
        assert!(
            notes.iter().any(|note| note.message().contains("ignored")),
            "{list}"
        );
    }
}

#[test]
fn a_dictionary_of_neighbours_is_no_matrix() {
    let text = "{0: [1, 2], 1: [0], 2: [0]}";
    assert_noted_with(&with(Setting::From, "adjacency"), &[(text, "neighbours")]);
}

#[test]
fn labels_that_count_in_a_box_or_beside_a_matrix() {
    let states = with(Setting::States, "3");
    let boxed = "+---+---+---+\n| 0 | 1 | 2 |\n|---+---+---|\n\
                 | 1 | 0 | 2 |\n| 2 | 2 | 0 |\n| 1 | 1 | 0 |\n+---+---+---+";
    assert_noted_with(&states, &[(boxed, "labels")]);
    assert_noted_with(
        &states,
        &[("Level 1\n0,1,2\n1,2,0\n2,2,1\n0,1,1", "labels")],
    );
    let matrix = states.set(Setting::From, "matrix").unwrap();
    assert_noted_with(&matrix, &[("0,0,0,2\n1,0,1,1\n2,1,0,2\n\n2,0,0", "labels")]);
}

#[test]
fn a_board_of_the_unnamed_symbol_alone_is_kept() {
    let meant = ["00/00", "10/01"].map(|rows| rows.parse::<lightsout::Level>().unwrap());
    for form in ["{\"data\":?}\n", "array(?, dtype='<U1')\n\n"] {
        let rows = ["[['N','N'],\n['N','N']]", "[['Y','N'],\n['N','Y']]"];
        let text = rows.map(|rows| form.replace('?', rows)).concat();
        for text in [text.replace(",\n", ","), text] {
            let levels = read(&text, &with(Setting::Lit, "Y")).unwrap();
            assert!(
                levels
                    .iter()
                    .map(lightsout::Level::board)
                    .eq(meant.iter().map(lightsout::Level::board)),
                "{text}"
            );
        }
    }
}

#[test]
fn a_table_of_one_row() {
    assert_noted(&[("| 1 | 0 | 1 |", "each bar"), ("1 | 0", "each bar")]);
    assert_unnoted(&["1|0|1", "| 1 |"]);
}

#[test]
fn a_board_on_one_line_of_ini_or_before_a_comment() {
    for text in [
        "[Level 1]\nboard=110/001/011",
        "[Level 1]\ngrid = 110/001/011",
        "Level 1: 110/001/011  # par 4",
    ] {
        let levels = read(text, &Settings::new()).expect(text);
        assert_eq!(levels[0].board().to_string(), "110001011");
    }
}

#[test]
fn the_rows_of_a_yaml_list_may_be_tuples_or_aliases() {
    let [row, last] = ["\n  - 1\n  - 1\n  - 0\n", "- - 0\n  - 0\n  - 1\n"];
    for rows in [
        format!("- &id001{row}- *id001\n{last}"),
        format!("- &id001 !!python/tuple{row}- *id001\n{last}"),
        format!("- !!python/tuple{row}- !!python/tuple{row}{last}"),
    ] {
        for key in ["", "board:\n", "board: !!python/tuple\n"] {
            let text = format!("{key}{rows}");
            assert!(
                plain(&text, &Settings::new()).ends_with("110/110/001"),
                "{text}"
            );
            assert_unnoted(&[&text]);
        }
    }
    let text = plain(format!("{last}- *id001"), &Settings::new());
    assert!(text.contains("no row of its own board"), "{text}");
    let pack = "- &id001\n  board: 10/01\n- *id001\n- board: 11/00";
    assert_noted(&[(pack, "reference")]);
}

#[test]
fn rows_under_prompts_or_keys_of_their_own() {
    let rows = |text: &str| String::from_iter(["1", "2", "3"].map(|row| text.replace('N', row)));
    for text in [
        "Enter row N:\n1 1 0\n",
        "Line N:\n110\n",
        "rN:\n- 1\n- 1\n- 0\n",
    ] {
        assert_noted(&[(&rows(text), "groups of rows")]);
    }
    assert_unnoted(&[&rows("Level N:\n110\n"), &rows("Hall N\n110\n\n")]);
}

#[test]
fn a_second_heading_after_that_of_an_only_board() {
    let text = |first, second| format!("{first}\n110\n100\n\n{second}\n010\n011");
    for (first, second) in [("Board:", "Match:"), ("Puzzle:", "Picture on the wall:")] {
        assert_noted(&[(&text(first, second), "to reach it")]);
    }
    for (first, second) in [
        ("Board:", "Board:"),
        ("Puzzle:", "Another:"),
        ("Easy:", "Hard:"),
    ] {
        assert_unnoted(&[&text(first, second)]);
    }
}

#[test]
fn a_flat_board_beside_a_pair_of_sides() {
    let text = |size, board| format!(r#"{{"size": {size}, "board": {board}}}"#);
    assert_noted(&[(&text("[3, 2]", "[1, 1, 0, 1, 0, 0]"), "rows and then")]);
    assert_unnoted(&[
        &text("\"3x2\"", "[1, 1, 0, 1, 0, 0]"),
        &text("[2, 2]", "[1, 1, 0, 1]"),
        &text("[2, 3]", "\"110|100\", \"start\": [0, 0]"),
        &text("[2, 3]", "[[1, 1, 0], [1, 0, 0]]"),
    ]);
}

#[test]
fn the_tags_of_a_forum_are_fences() {
    for [open, close] in [
        ["[code]", "[/code]"],
        ["[CODE]", "[/CODE]"],
        ["[code=text]", "[/code]"],
        ["<pre>", "</pre>"],
    ] {
        let text = format!("{open}\n110\n001\n{close}\n{open}\n10\n01\n{close}");
        assert_eq!(plain(&text, &Settings::new()), "110/001 + 10/01");
    }
}

#[test]
fn a_table_of_one_numbered_row() {
    for table in [
        "┌─────────┬───┬───┬───┐\n│ (index) │ 0 │ 1 │ 2 │\n├─────────┼───┼───┼───┤\n\
         │ 0       │ 1 │ 0 │ 1 │\n└─────────┴───┴───┴───┘",
        "| row | A | B | C |\n|---|---|---|---|\n| 1 | 1 | 0 | 1 |",
    ] {
        assert_eq!(super::levels(table), super::levels("101"));
    }
}

#[test]
fn a_first_label_among_other_words_heads_a_lamp() {
    let fingers = "| index | middle | ring |\n|---|---|---|\n| 1 | 0 | 1 |";
    assert_eq!(super::levels(fingers), super::levels("101"));
    super::assert_noted(&[("| row | col |\n|---|---|\n| 1 | 1 |", "places")]);
}
