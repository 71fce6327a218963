//! YAML in the forms that its writers choose: braces, folds, quotes, indents and markers.

use lightsout::notation::Settings;

use super::{assert_unnoted, boards, levels};
use crate::read;

#[test]
fn a_mapping_in_braces_may_have_apostrophes_and_links() {
    for text in [
        "- {name: King's, rule: king, author: O'Neil, board: [[1,1,0],[0,0,1]]}",
        "- {author: Ann's, rule: king, board: 110/001}",
        "- {url: https://example.org/1, rule: king, board: [[1,1,0],[0,0,1]]}",
        "level1: {rule: king, grid: '110/001'}",
        "level1: {layout: '110/001', name: The\n    first, rule: king}",
        "- {name: l'aube, by: d'Arcy, rule: king, note: Bob's!, board: 110/001}",
        "{\n grid: 110/001,\n rule: king,\n url: https://example.org/?b=101/011;wrap=1\n}",
    ] {
        let [level] = &levels(text)[..] else {
            panic!("{text}")
        };
        assert_eq!(
            level.puzzle(),
            levels("rule: king\n110/001")[0].puzzle(),
            "{text}"
        );
        assert_eq!(level.board().to_string(), "110001", "{text}");
    }
    let two = "levels: [{name: Ann's, board: [[1,0],[0,0]]}, {name: Bob's, board: [[0,1],[1,1]]}]";
    let names = Vec::from_iter(
        levels(two)
            .iter()
            .map(|level| level.name().unwrap().to_owned()),
    );
    assert_eq!(names, ["Ann's", "Bob's"]);
}

#[test]
fn a_value_in_braces_may_be_several_words() {
    let plain = |text: &str| super::plain(text, &Settings::new());
    for (entry, line) in [
        ("name: The King's Walk (2)", "name: The King's Walk (2)"),
        ("name:  B 2", "name: B 2"),
        ("goal: all on", "goal: on"),
        ("name: Dark as night", "name: Dark as night"),
        ("name: 2nd hall", "name: 2nd hall"),
        ("wrap: true\t# later, rule: king\n", "wrap: yes"),
        ("wrap: yes // see https://example.org\n", "wrap: yes"),
        ("states: 3 as u8", "states: 3"),
        ("wrap: true as boolean", "wrap: yes"),
        ("rule: king // as in chess\n", "rule: king"),
    ] {
        let [level, twin] = [
            format!("{{board: 110/001, {entry}}}"),
            format!("{line}\n110/001"),
        ]
        .map(|text| levels(&text).remove(0));
        assert_eq!(level, twin, "{entry}");
    }
    assert_eq!(
        plain("{board: 110 001 011}"),
        plain("{board: '110 001 011'}")
    );
    assert_eq!(
        plain("Level 1 {time: 10}\n110\n001"),
        "name: Level 1 {time: 10}/110/001"
    );
}

#[test]
fn only_some_rows_need_quotes() {
    let text = "grid:\n- .##\n- ..#\n- '#..'\n- .#.";
    assert_eq!(boards(text), ["011001100010"]);
    assert_unnoted(&[text]);
}

/// As `yaml.dump(indent=4)` writes them.
#[test]
fn several_spaces_may_follow_a_dash() {
    for text in [
        "levels:\n-   grid: 110/001\n    rule: king\n-   grid: 010/111\n    name: Two",
        "-   board:\n    -   - 1\n        - 1\n    -   - 0\n        - 1\n    goal:\n    -   - 1\n        - 0\n    -   - 0\n        - 0",
        "-   -   - 1\n        - 1\n    -   - 0\n        - 1",
    ] {
        let narrow = text.replace("-   ", "- ").replace("    ", "  ");
        assert_eq!(levels(text), levels(&narrow), "{text}");
    }
}

#[test]
fn a_long_name_may_be_folded() {
    let pack = |name: &str| {
        let level = format!("- board: 110/001\n  {name}\n  rule: king\n");
        ("- board: 010/111\n  name: Short\n  rule: king\n".repeat(20) + &level).repeat(2)
            + &level.repeat(20)
    };
    let long = "The very ".repeat(8);
    let meant = levels(&pack(&format!("name: {long}first hall")));
    for name in [
        "name: The very\n    first hall",
        "name: >-\n    The very\n    first hall",
        "title: 'The very first\n    hall'",
        "name: \"The very\\\n    \\ first hall\"",
    ] {
        let name = &name.replace("The very", long.trim_end());
        assert_eq!(levels(&pack(name)), meant, "{name}");
        assert_unnoted(&[&pack(name)]);
    }
    for rows in ["  110\n  001", "  110/001"] {
        assert_eq!(
            boards(&format!("name: 'One\n{rows}\n\nboard: 010/111")),
            ["110001", "010111"]
        );
        assert_eq!(
            boards(&format!("- board: 010/111\nname: Two\n{rows}")),
            ["010111", "110001"]
        );
    }
}

#[test]
fn three_dots_may_end_a_document() {
    for level in [
        "board: 110/001\nrule: king",
        "- grid:\n  - '##.'\n  - ..#\n  rule: king",
        "levels:\n- board: [[1,1,0],[0,0,1]]\n  rule: king",
    ] {
        let text = format!("---\n{level}\n...\n\n").repeat(3);
        assert_eq!(levels(&text), levels(&text.replace("...\n", "")), "{text}");
        assert_eq!(boards(&text), ["110001"; 3], "{text}");
        assert_unnoted(&[&text]);
    }
    assert_eq!(boards("board: 110/001\n\n...\n#.#"), ["110001", "000101"]);
}

#[test]
fn quotes_around_some_cells_or_rows_shift_nothing() {
    assert_unnoted(&[
        "grid:\n- '*-*-'\n- --**\n- '*-*-'\n- --*-",
        "cells:\n- - '#'\n  - .\n- - .\n  - .\n- - '#'\n  - .\n- - .\n  - '#'",
        "cells:\n- - .\n  - .\n  - '#'\n  - '#'\n- - '#'\n  - .\n  - '#'\n  - '#'",
    ]);
}

/// As PyYAML and ruamel write a string with line ends.
#[test]
fn a_string_may_have_line_ends() {
    let meant = levels(
        "name: One\nrule: king\ngoal: 010/111\n110/001\n"
            .repeat(30)
            .as_str(),
    );
    for entries in [
        "board: '110\n\n    001\n\n    '\n  goal: '010\n\n    111'",
        "board: \"##.\\n..#\\n\"\n  goal: \".#.\\n###\\n\"",
        "board: 110/001\n  about: 'It''s a first one.\n\n    Note: tricky\n\n    '\n  goal: 010/111",
    ] {
        let text = format!("- {entries}\n  name: One\n  rule: king\n").repeat(30);
        assert_eq!(levels(&text), meant, "{entries}");
        assert_unnoted(&[&text]);
    }
}

#[test]
fn the_name_of_a_pack_may_follow_its_levels() {
    let world = "- levels:\n  - board: 110/001\n  - board: 010/111\n  name: Forest\n";
    for text in [
        world.repeat(2),
        "levels:\n".to_owned()
            + &"- board: 110/001\n- board: 010/111\n".repeat(2)
            + "name: Pack\nversion: 2",
    ] {
        assert_eq!(boards(&text), ["110001", "010111"].repeat(2), "{text}");
        assert!(
            levels(&text)
                .iter()
                .all(|level| level.name() != Some("Forest"))
        );
        assert_unnoted(&[&text]);
    }
    assert_eq!(
        levels("- board: 110/001\nname: Two\n010/111")[1].name(),
        Some("Two")
    );
}

#[test]
fn a_document_may_start_on_the_line_of_its_marker() {
    let text = "board: 110/001\nrule: king\n---\n--- {board: 010/111}\n--- {board: 011/100, wrap: yes}\n---\nboard: 120/001\nstates: 3\n";
    let lines = "{board: 110/001, rule: king}\n{board: 010/111}\n{board: 011/100, wrap: yes}\n{board: 120/001, states: 3}";
    assert_eq!(levels(text), levels(lines));
    assert_eq!(levels(&text.replacen("---\n", "", 1)), levels(lines));
    assert_eq!(boards("board: 110/001\n---\n--- {board: 010/111}").len(), 2);
}

#[test]
fn hexagons_of_dashes_are_no_list() {
    let meant = levels("rule: hex\n001\n01\n111");
    for rows in ["-  -  #\n-  #\n#  #  #", "- - #\n - #\n# # #"] {
        assert_eq!(levels(&format!("rule: hex\n{rows}")), meant, "{rows}");
    }
}

#[test]
fn a_last_name_or_row_is_not_taken_for_the_end_of_a_pack() {
    assert_eq!(boards("board:\n #.#\n .#.\n..."), ["101010000"]);
    for text in [
        "name: One\n  board: 110/001\nname: Two",
        "- board: 110/001\nname: Two",
    ] {
        assert!(read(text, &Settings::new()).is_err(), "{text}");
    }
}

#[test]
fn a_quote_that_is_a_lamp_is_kept() {
    let levels = read(
        "- - \"'\"\n  - .\n- - .\n  - \"'\"",
        &crate::with(lightsout::Setting::Lit, "'"),
    )
    .unwrap();
    assert_eq!(levels[0].board().to_string(), "1001");
}
