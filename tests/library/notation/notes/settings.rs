//! Words and keys may speak of a setting that they do not set.

use lightsout::Setting;
use lightsout::notation::Settings;

use crate::notation::{
    SETS_NOTHING, assert_noted, assert_noted_with, assert_unnoted, assert_unnoted_with, notes,
};
use crate::with;

#[test]
fn a_title_that_speaks_of_a_setting() {
    for (title, setting) in [
        ("wrp: yes", "'wrap'"),
        ("gaol: on", "'goal'"),
        ("stats: 3", "'states'"),
        ("rulle: king", "'rule'"),
        ("name: One  rule: king", "'rule'"),
        ("Level 1 (king)", "'rule'"),
        ("Level 1 [torus]", "'wrap'"),
        ("Easy, 3 colours", "'states'"),
        ("Turn all the lights on:", "'goal'"),
        ("0 = on, 1 = off", "'lit'"),
        ("Legend: 0 on, 1 off", "'lit'"),
        ("Level 1 (all on)", "'goal'"),
        ("end: on", "'goal'"),
        ("Light them all", "'goal'"),
        ("King moves", "'rule'"),
        ("8 neighbours", "'rule'"),
        ("boundary: periodic", "'wrap'"),
        ("Button 1,2 is broken", "'broken'"),
        ("Three colours", "'states'"),
        ("# X is dark", "'lit'"),
        ("Key: # = wall", "'lit'"),
        ("Regel: king", "'rule'"),
        ("X marks the lights that are off", "'lit'"),
        ("Key: 0 on / 1 off", "'lit'"),
        ("white = on", "'lit'"),
        ("const W=1, B=0;", "'lit'"),
    ] {
        assert_noted(&[(&format!("{title}\n1001\n0111"), setting)]);
    }
}

#[test]
fn a_par_or_a_setting_under_the_board_that_it_is_for() {
    assert_noted(&[
        ("a -> x\nlit: x\npar: 2", "move it up"),
        (
            "name: a\n110\n011\ngoal: on\nname: b\n111\n011",
            "move it up",
        ),
        (
            "name: a\nboard: 11/01\ngoal: on\nname: b\nboard: 11/00\ngoal: off",
            "move it up",
        ),
        ("a -> x\nlit: x\npar: 1\n\nlit: x\npar: 2", "move it up"),
        (
            "board: 11/01\nrule: king\nboard: 01/11\nrule: king",
            "move it up",
        ),
    ]);
    assert_unnoted(&[
        "a -> x\npar: 1\nlit: x\npar: 0\nlit:",
        "goal: on\nname: a\n110\n011\ngoal: off\nname: b\n111\n011",
        "rule: cross\nboard: 11/01\nrule: king\nboard: 01/11",
    ]);
}

#[test]
fn a_setting_under_another_key() {
    for (keys, mention) in [
        ("meta: {config: {states: 3}}", "'states'"),
        ("game: {settings: {wrap: true}}", "'wrap'"),
        ("pattern: [[1,0,1],[0,1,0],[1,0,1]]", "'stencil'"),
        ("frozen: [[1,2]]", "'broken'"),
        ("winCondition: 'allOn'", "'goal'"),
        ("toggleSelf: false", "'stencil'"),
        ("legend: {'#': 'wall'}", "'lit'"),
    ] {
        assert_noted(&[(&format!("{{{keys}, board: ['0#', '#0']}}"), mention)]);
    }
    assert_noted(&[("X = no button\nX00\n000\n00X", "'lit'")]);
}

#[test]
fn a_setting_in_a_comment() {
    assert_noted(&[
        ("# Level 3 (diagonals)\n110/001", "'rule'"),
        ("# Make every cell 1\n110/001", "'goal'"),
        ("# goal: on\nA -> a b\nB -> b\nlit: a", "'goal'"),
        (
            "A -> a b\n# Goal: light every torch\nB -> b\nlit: a",
            "'goal'",
        ),
        ("const b = [[1,1],[0,1]]; // 0 = on, 1 = off", "'lit'"),
        ("110\n001\n\n# 0 = on, 1 = off", "'lit'"),
        ("[ // rule: king\n[1,1],\n[0,1]]", "'rule'"),
        ("[ /* wrap = true */\n[1,1],\n[0,1]]", "'wrap'"),
        ("# 0 = on\nA -> a b\nboard: 0 1", "'lit'"),
        ("[\n// torus\n[[1,1],[0,1]],\n[[1,1],[0,0]]]", "'wrap'"),
    ]);
}

#[test]
fn a_setting_in_the_title_or_the_description_of_a_level() {
    let board = "board: [[1,1],[0,1]]";
    for (keys, level) in [
        ("title: 'Turn all the lights on'", board),
        (
            "about: 'Light every lamp'",
            &format!("levels: [{{{board}}}]"),
        ),
        ("task: 'Light every torch'", "buttons: {a: ['x']}, lit: []"),
    ] {
        assert_noted(&[(&format!("{{{keys}, {level}}}"), "'goal'")]);
        let level = level.replace("board:", "goal: 'on', board:");
        let level = level.replace("lit:", "goal: 'on', lit:");
        assert_eq!(notes(&format!("{{{keys}, {level}}}"), &Settings::new()), []);
    }
}

#[test]
fn only_the_opening_of_a_long_comment_is_searched() {
    let (words, wiring) = ("mode é ".repeat(20_000), "A -> a b\nlit: a");
    assert_noted(&[(&format!("# goal: on {words}\n{wiring}"), "'goal'")]);
    let late = format!("# {words} goal: on\n{wiring}");
    assert_eq!(notes(&late, &Settings::new()), []);
}

#[test]
fn a_sentence_about_the_game() {
    assert_noted(&[
        (
            "Each press flips its whole row and column\n110\n001\n100",
            "'rule'",
        ),
        (
            "3x3, king rule, 2 states, goal all off\n110\n011\n001",
            "'rule'",
        ),
        ("Diagonals count too\n110\n001\n100", "'rule'"),
        ("The centre button is broken\n110\n001\n100", "'broken'"),
        ("holes: 2,2\n110\n001\n100", "ignored"),
        ("X = lamp, . = no lamp\nXX.\n..X", "'lit'"),
        ("By columns:\n110\n001\n100", "as rows"),
        (
            "Board:\n110\n001\n100\n\nWinning pattern:\n110\n001\n100",
            "to reach it",
        ),
        ("Turn\n110\n001\n100\n\ninto\n110\n001\n100", "to reach it"),
        (
            "Board:\n110\n001\n100\n\nClick these:\n110\n001\n100",
            "presses",
        ),
        ("b = [\"10\" \"01\",\n\"11\" \"00\"]", "one board"),
        (
            "|   | a | b |\n|---|---|---|\n| r1 | 1 | 0 |\n| r2 | 1 | 1 |\n| r3 | 0 | 0 |\n| r4 | 0 | 0 |\n| parity | 0 | 1 |",
            "last row",
        ),
    ]);
}

#[test]
fn two_states_of_which_the_first_sounds_lit() {
    assert_noted(&[
        ("states: on, off\non off\noff off", "list 'off' first"),
        ("states: 1, 0\nA -> a b\ngoal: 0\nlit: a", "list '0' first"),
    ]);
    assert_unnoted(&[
        "states: off, on\non off\noff off",
        "states: on, off\ngoal: off\non off\noff off",
    ]);
}

#[test]
fn a_legend_in_any_wording() {
    let text = |legend| format!("{legend}\n001\n011\n110");
    for (legend, mention) in [
        ("0 = light on, 1 = light off", "'lit'"),
        ("0=turned on, 1=turned off", "'lit'"),
        ("// 0: light on, 1: light off", "'lit'"),
        ("0 represents a light that is on", "'lit'"),
        ("0 stands for a bulb which is switched on", "'lit'"),
        ("0 = off, 1 = red, 2 = green", "'states'"),
    ] {
        assert_noted(&[(&text(legend), mention)]);
    }
    assert_unnoted(&[
        &text("1 = light on, 0 = light off"),
        &text("Level 1: lights off"),
        &text("Board 1: light off"),
        &text("Light 1 off"),
        &text("Level 0: turned on"),
    ]);
    assert_noted(&[(&text("1 represents a light that is on"), SETS_NOTHING)]);
}

#[test]
fn a_setting_in_the_words_of_a_game_or_of_algebra() {
    for (field, mention) in [
        (r#""circular": true"#, "'wrap'"),
        (r#""tags": ["easy", "torus"]"#, "'wrap'"),
        (r#""finalState": "on""#, "'goal'"),
        (r#""winState": 1"#, "'goal'"),
        (r#""mode": "lights_on""#, "'goal'"),
        (r#""onValue": 0"#, "'lit'"),
        (r#""pattern": "x""#, "'rule'"),
        (r#""adjacency": "8-way""#, "'rule'"),
        (r#""graph": {"0": [1], "1": [0]}"#, "ignored"),
    ] {
        assert_noted(&[(&format!(r#"{{{field}, "board": [[1,1],[0,1]]}}"#), mention)]);
    }
    assert_noted(&[
        ("Over Z_3:\n110\n011", "'states'"),
        ("over F5\n110\n011", "'states'"),
        ("Over 𝔽₃\n110\n011", "'states'"),
        ("states: 4\nmod 3\n110\n011", "'states'"),
        ("Make them all the same colour\n110\n011", "'goal'"),
        ("In Z/3Z\n110\n011", "'states'"),
        (
            "\\begin{pmatrix} 1 & 0 \\\\ 0 & 1 \\end{pmatrix} \\in \\mathbb{Z}_3",
            "'states'",
        ),
        ("Lamps in a circle\n11111", "'wrap'"),
        ("Game mode: entire row/column\n110\n011", "'rule'"),
        ("Solve for all on\n110\n011", "'goal'"),
        ("Cannot press 1,1\n110\n011", "'broken'"),
        ("n=3 m=4\n110110000011", "give the size"),
    ]);
    assert_unnoted(&[
        "over Z_2\n110\n011",
        "Level F3\n110\n011",
        "Ring 2\n110\n011",
        "Level 3: Circular\n110\n011",
        "# By J. F. 12/03/2024, see pack_F_3\n110\n011",
        "states: 3\nLights Out over Z3\n110\n011",
        r#"{"solved": true, "endState": 0, "board": [[1,1],[0,1]]}"#,
    ]);
    for text in [
        "Solve every level on your own\n110\n011",
        "The whole first row and last column are lit\n110\n011",
    ] {
        assert_noted(&[(text, SETS_NOTHING)]);
    }
}

#[test]
fn a_goal_that_is_any_state_but_the_first() {
    assert_noted(&[
        ("states: 3\ntarget: 2\n10\n02", "'goal'"),
        (
            r#"{"board": [[0,1],[2,3]], "states": 4, "target": 3}"#,
            "'goal'",
        ),
        ("states: N E S W\nAll must face S\nNE\nSW", "'goal'"),
        ("All lights must be on\n110\n011", "'goal'"),
        ("Make all 1s\n110\n011", "'goal'"),
    ]);
    assert_unnoted(&[
        "states: 3\ntarget: 0\n10\n02",
        "states: 3\nTarget 2\n10\n02",
        "target: 2\n10\n01",
        "states: N E S W\nAll must face N\nNE\nSW",
    ]);
}

#[test]
fn a_stencil_whose_rows_may_have_been_run_together() {
    assert_noted(&[
        ("stencil: 010111010\nsize: 3\n110100001", "as one row"),
        (
            "stencil: 010\n1 1 1\n0 1 0\n\n110\n100\n001",
            "its own line",
        ),
        ("stencil: 1 0 1 0 1 0 1 0 1\n110/100/001", "as one row"),
        (
            "{stencil: [0,1,0,1,1,1,0,1,0], board: '110/100/001'}",
            "as one row",
        ),
    ]);
    let flag = with(Setting::Stencil, "#########");
    assert_noted_with(&flag, &[("110/100/001", "as one row")]);
    assert_unnoted(&[
        "stencil: ##.##\n110/100/001",
        "stencil: 1111111\n110/100/001",
    ]);
}

#[test]
fn a_sentence_on_what_a_press_reaches() {
    let above = |title| format!("{title}\n110\n100\n001");
    for title in [
        "Only the neighbours flip",
        "Each press toggles all 8 surrounding cells",
        "Level 8 (8 neighbours)",
        "Puzzle (8 neighbours)",
        "A press flips the neighbours, not the cell itself",
        "# A click toggles the adjacent lights but not itself",
        "Each press toggles a cell and its diagonal neighbours",
    ] {
        assert_noted(&[(&above(title), "'rule'")]);
    }
    assert_noted(&[
        ("# Rule: make all lights the same\n110/100/001", "'goal'"),
        ("ring of 6 lights\n101100", "'wrap'"),
        ("{pattern: 'X', board: '110/100/001'}", "'rule'"),
    ]);
    for title in [
        "Only the neighbours know",
        "# A press flips not only the cell but also its neighbours",
        "# A click flips the cell and its neighbours, not just itself",
        "# Only the pressed cell & its neighbours flip",
        "# Only orthogonal neighbours flip",
        "# All boards must be the same size",
        "# All levels should use the same rule",
        "states: 3\n# All boards must have par 2",
        "Level 8: each press flips the adjacent cells",
        "# All rows must be on separate lines",
        "states: 3\n# Every press must add 1",
    ] {
        assert_unnoted(&[&above(title)]);
    }
    for title in [
        "A press flips only the cell and its neighbours",
        "Each press toggles itself and the adjacent cells, but not diagonal ones",
        "Solve all of these, same grid size",
    ] {
        assert_noted(&[(&above(title), SETS_NOTHING)]);
    }
}

#[test]
fn a_dark_state_that_is_not_listed_first() {
    assert_noted(&[
        (
            "states: red green off\nred off\noff green",
            "list 'off' first",
        ),
        (
            "states: true false\ngoal: on\ntrue false",
            "list 'false' first",
        ),
        (
            "states: light dark\ngoal: on\nlight dark",
            "list 'dark' first",
        ),
        ("states: X,.\nX.\n..", "list '.' first"),
    ]);
    assert_unnoted(&[
        "states: red green off\ngoal: off\nred off\noff green",
        "states: red green off\ngoal: red\nred off\noff green",
        "{states: ['lit', 'dark'], goal: 'lit', board: [['lit', 'dark']]}",
        "states: off dim dark\noff dim\ndark dark",
        "states: -1,0,1\n-1 0\n0 1",
    ]);
}

#[test]
fn a_sign_between_states_may_only_join_them() {
    assert_noted(&[
        ("states: 1 - 4\n14\n41", "one more"),
        ("states: up > down\nA -> a b\nboard: up down", "one more"),
    ]);
    assert_unnoted(&[
        "states: X - O\nXO\n-X",
        "states: 0 - +\n0+\n++",
        "states: 0 - +\n0+\n+0",
    ]);
}

#[test]
fn directions_in_the_order_of_speech() {
    assert_noted(&[
        (
            "states: N S E W\nA -> a b\nB -> b\nboard: N E",
            "as it turns",
        ),
        ("states: up,down,left,right\nup left\nup up", "as it turns"),
    ]);
    assert_unnoted(&[
        "states: N E S W\nN E\nS W",
        "states: up down\nup down\nup up",
    ]);
}

#[test]
fn a_title_or_a_key_that_goes_back_to_the_default() {
    assert_noted(&[
        ("wrap: yes\nLevel 2 (no wrap)\n110\n001", "'wrap'"),
        ("states: 3\nLevel 2 (2 states)\n110\n001", "'states'"),
        ("rule: king\nLevel 2 (cross)\n110\n001", "'rule'"),
        (
            "{wrap: true, levels: [{torus: false, board: '110/001'}]}",
            "'wrap'",
        ),
        (
            "{states: 3, levels: [{colors: 2, board: '110/001'}]}",
            "'states'",
        ),
    ]);
    assert_unnoted(&[
        "Level 2 (no wrap)\n110\n001",
        "wrap: no\nLevel 2 (no wrap)\n110\n001",
        "{states: 2, levels: [{colors: 2, board: '110/001'}]}",
        "{wrap: true, levels: [{name: 'Two (flat)', board: '110/001'}]}",
        "{wrap: false, torus: false, board: '110/001'}",
    ]);
}

#[test]
fn a_setting_directly_under_a_fenced_board() {
    let [one, other] = ["```\n110\n011\n```", "```\n100\n011\n```"];
    assert_noted(&[
        (&format!("{one}\nrule: king\n\n{other}"), "move it up"),
        (
            &format!("```\n110\n011\npar: 2\n```\n{other}"),
            "move it up",
        ),
    ]);
    assert_unnoted(&[
        &format!("{one}\n\nrule: king\n{other}"),
        &format!("{one}\nrule: king\n{other}"),
    ]);
}

#[test]
fn states_in_signs_or_initials_that_suggest_another_order() {
    assert_noted(&[
        ("states: ●,○\n●○/●●", "first state"),
        ("states: U,D,L,R\nUD/LR", "as it turns"),
    ]);
}

#[test]
fn a_key_of_some_game_gets_the_same_note_in_every_notation() {
    for (key, value, mention) in [
        ("toggle_self", "false", "'stencil'"),
        ("togglesSelf", "false", "'stencil'"),
        ("all_on", "true", "'goal'"),
        ("winState", "1", "'goal'"),
        ("inverted", "true", "'lit'"),
        ("on_value", "0", "'lit'"),
        ("radius", "2", "'rule'"),
        ("affects", "\"row and column\"", "'rule'"),
        ("maxState", "2", "'states'"),
        ("circular", "true", "'wrap'"),
    ] {
        for text in [
            format!("{{\"{key}\": {value}, \"board\": \"110/100/001\"}}"),
            format!("[[level]]\nboard = \"110/100/001\"\n{key} = {value}"),
            format!("- name: One\n  board: 110/100/001\n  {key}: {value}"),
            format!("{key}: {value}\n110\n100\n001"),
            format!("board = [[1, 1], [0, 1]]\nlet {key} = {value};"),
        ] {
            assert_noted(&[(&text, mention)]);
        }
    }
    assert_unnoted(&["- board: 110/100/001\n  toggle_self: true\n  radius: 1\n  loop: true"]);
}

#[test]
fn a_sentence_on_the_aim_the_symbols_or_a_button_in_a_players_own_words() {
    let above = |title| format!("{title}\n..X\n.XX\nXX.");
    for (title, mention) in [
        ("I have to light the whole board", "'goal'"),
        ("Light up the grid", "'goal'"),
        ("The door opens when all are lit", "'goal'"),
        ("Win when all are 1", "'goal'"),
        ("Make every tile yellow", "'goal'"),
        ("Need them all green", "'goal'"),
        ("All switches need to be up", "'goal'"),
        ("All tiles must match", "'goal'"),
        ("Make every tile yellow in the fewest presses", "'goal'"),
        ("The door opens when all nine are glowing.", "'goal'"),
        ("The left edge is connected to the right", "'wrap'"),
        ("The tile itself isn't inverted", "'rule'"),
        ("The Xs are out.", "'lit'"),
        ("X = light out", "'lit'"),
        ("The Xs are off", "'lit'"),
        ("Dark squares are marked X", "'lit'"),
        ("Off lights are shown as X", "'lit'"),
        ("X means the light is out", "'lit'"),
        ("Dots are the lit ones", "'lit'"),
        ("Button 3,3 does not work", "'broken'"),
        ("The clicked cell itself does not change", "'rule'"),
    ] {
        assert_noted(&[(&above(title), mention)]);
    }
    for title in [
        "I need to get all the lights off",
        "The Xs are lit",
        "All tiles",
        "1: Lights Out",
        "Lights are out in 1",
        "Turn of the tiles",
    ] {
        assert_unnoted(&[&above(title)]);
    }
    for title in [
        "You must clear every tile",
        "How do I solve the whole board?",
        "Dots are the dark ones",
        "Dots are on the left",
        "The lights in row 1 are off",
        "I need help with all of these tiles",
        "Make sure you copy all the tiles",
        "The board itself is not symmetric",
        "Make all the lights disappear",
        "You must press every cell",
    ] {
        assert_noted(&[(&above(title), SETS_NOTHING)]);
    }
}

#[test]
fn a_legend_is_noted_however_many_levels_stand_above_it() {
    let level = |title| format!("{title}\n..X\n.XX\nXX.\n\n");
    let others = level("Level 1").repeat(9);
    assert_noted(&[(
        &format!("{others}{}{others}", level("The Xs are out")),
        "'lit'",
    )]);
}

#[test]
fn levels_that_are_grouped_by_how_they_are_played() {
    assert_noted(&[
        (
            r#"{"king": [["110", "001"]], "cross": [["010", "110"]]}"#,
            "'rule'",
        ),
        (
            r#"{"knight": {"levels": [{"board": "110/001"}]}}"#,
            "'rule'",
        ),
        ("king:\n  - 110/001\n  - 010/110", "'rule'"),
        ("torusLevels = [[[1,1,0],[0,0,1]]]", "'wrap'"),
        ("Flip all to 1\n110/001", "'goal'"),
    ]);
    assert_unnoted(&[
        r#"{"rule": "king", "king": [["110", "001"]]}"#,
        r#"{"diagonal": ["100", "010"], "steps": ["110", "011"]}"#,
        r#"{"king": {"rule": "king", "levels": [{"board": "110/001"}]}}"#,
        r#"{"king": [{"stencil": "111/111/111", "board": "110/001"}]}"#,
        "kings_hall = [[[1,1,0],[0,0,1]]]",
    ]);
}

#[test]
fn what_is_said_below_a_list_in_another_language_or_of_a_graph() {
    assert_noted(&[
        (
            "board = [1,1,0,1,0,0,0,0,1,0,1,1]\nwidth = 3\nheight = 4",
            "give the size",
        ),
        ("Farben: 3\n110\n001", "'states'"),
        ("Vorher\n110\n001\n\nNachher\n011\n000", "to reach it"),
        ("# initial state: 1 0 0\na -- b\nb -- c", "lit"),
        ("# only a is on\na -- b\nb -- c", "lit"),
    ]);
}

#[test]
fn other_words_for_the_reach_of_a_press() {
    for (entry, setting) in [
        ("shape: hex", "'rule'"),
        ("toggle: row", "'rule'"),
        ("range: 2", "'rule'"),
        ("self: false", "'stencil'"),
    ] {
        assert_noted(&[
            (&format!("{entry}\n110\n001"), setting),
            (&format!("{{board: '110/001', {entry}}}"), setting),
        ]);
    }
    for text in [
        "Wraparound\n110\n001",
        "{board: '110/001', isWrapped: true}",
        "name,board,Wrap?\nOne,110/001/010,Y",
    ] {
        assert_noted(&[(text, "'wrap'")]);
    }
}

#[test]
fn settings_as_a_game_or_a_spreadsheet_words_them() {
    let level = |entry: &str| format!("{{{entry}, \"board\": [[1, 0], [0, 1]]}}");
    assert_noted(&[
        ("Toggle: row and column\n110/100/001", "'rule'"),
        ("Locked: B2\n110/100/001", "'broken'"),
        ("Stuck: A1, C3\n110/100/001", "'broken'"),
        ("Colors: red, green, blue\n110/100/001", "'states'"),
        ("name,board,torus\nOne,110/100/001,x", "'wrap'"),
        ("name,board,Diagonals\nOne,110/100/001,x", "'rule'"),
        (&level(r#""colors": ["red", "green", "blue"]"#), "'states'"),
        (&level(r#""neighborhood": "square""#), "'rule'"),
        (&level(r#""maxValue": 2"#), "'states'"),
        (&level(r#""states": 3, "modulus": 5"#), "'states'"),
        (&level(r#""states": ["0", "1"], "colors": 3"#), "'states'"),
        (&level(r#""lights": [0, 1, 3]"#), "if play starts from it"),
        (&level(r#""active": [3]"#), "if play starts from it"),
        (&level(r#""initialOn": [[1, 1]]"#), "if play starts from it"),
        (
            &level(r#""litCells": ["A1", "B2"]"#),
            "if play starts from it",
        ),
        ("With diagonals\n110/100/001", "'rule'"),
    ]);
    assert_unnoted(&[
        "Locked: A door\n110/100/001",
        &level(r#""onStart": [1, 2]"#),
        &level(r#""colors": ["black", "yellow"]"#),
        &level(r##""colors": ["#000", "#ff0", "#333"]"##),
        &level(r#""states": 3, "colors": ["red", "green", "blue"]"#),
        &level(r#""states": 3, "colors": "red, green, blue", "maxValue": 2"#),
        &level(r#""colors": ["king", "torus"]"#),
        &level(r#""wrapX": false, "maxValue": 1"#),
        "MAX_VALUE = 255\nb = [[1, 0], [0, 1]]",
    ]);
    assert_unnoted_with(
        &with(Setting::States, "3"),
        &[&level(r#""colors": ["red", "green", "blue"]"#)],
    );
}

#[test]
fn an_aim_that_names_a_state() {
    let colours = |title: &str| format!("states: red green blue\n{title}\nred green\nblue red");
    let statues = |aim: &str| format!("states: N E S W\n# {aim}\nA -> a b\nB -> b\nboard: N E");
    assert_noted(&[
        ("states: 3\n# goal is 2\n120/001/210", "'goal'"),
        (
            "states: 3\n# the target colour is blue\n120/001/210",
            "'goal'",
        ),
        ("states: 3\n# all the same colour\n120/001/210", "'goal'"),
        ("states: 3\n# all 2\n120/001/210", "'goal'"),
        ("Level 3 (All same colour)\n110/100/001", "'goal'"),
        (&colours("# all blue"), "'goal'"),
        (&colours("# goal is green"), "'goal'"),
        (&statues("All statues must face south"), "'goal'"),
    ]);
    assert_unnoted(&[
        "states: 3\n# goal is 0\n120/001/210",
        "states: 3\n# goal is off\n120/001/210",
        "states: 3\n# all 2\n222/222/222",
        "states: 3\ngoal: 2\n# all 2\n120/001/210",
        "states: 3\ngoal: 2\n# goal is 2\n120/001/210",
        "states: 3\n# move target is 2\n120/001/210",
        "states: 3\n# each press: all neighbours turn from red to blue\n120/001/210",
        "# all levels use the same colour scheme\n110/100/001",
        "# all lights start in the same state\n111/111/111",
        &colours("# goal is black"),
        &colours("# all red"),
        &colours("# goal is red"),
        &statues("All statues must face north"),
    ]);
}

#[test]
fn a_variant_in_two_or_three_words() {
    for (title, setting) in [
        ("Level 3 (Row and column)", "'rule'"),
        ("Level 3 (8-way)", "'rule'"),
        ("Neighbours only", "'rule'"),
        ("# diagonals only", "'rule'"),
        ("No self toggle", "'rule'"),
        ("Tri-state", "'states'"),
        ("Inverted: yes", "'lit'"),
        ("Level 3 (inverted)", "'lit'"),
    ] {
        let levels = "Level 1 (not hard)\n110/100/001\n\nSome other words\n110/100/001\n\n";
        assert_noted(&[
            (&format!("{title}\n110/100/001"), setting),
            (
                &format!("{}{title}\n110/100/001", levels.repeat(9)),
                setting,
            ),
        ]);
    }
    assert_unnoted(&[
        "Level 3 (X pattern)\n101/010/101",
        "Row and column\n111/100/100",
        "Level 8 way out\n110/100/001",
        "Inverted: no\n110/100/001",
        "Level 3 (inverted cross)\n101/000/101",
        "rule: king\nLevel 3 (8-way)\n110/100/001",
    ]);
}

#[test]
fn a_players_own_words_for_a_variant() {
    for (comment, setting) in [
        ("a click flips the whole 3x3 block around it", "'rule'"),
        ("each click flips all surrounding tiles too", "'rule'"),
        ("a press flips its neighbours but not the tile", "'rule'"),
        ("edges connect like in pac-man", "'wrap'"),
        ("can't click the centre", "'broken'"),
        ("Light all torches before they extinguish", "'goal'"),
    ] {
        assert_noted(&[(&format!("# {comment}\n110/100/001"), setting)]);
    }
    assert_noted(&[
        ("{onChar: '.', board: '##./#..'}", "'lit'"),
        ("{loopEdges: true, board: '110/100'}", "'wrap'"),
    ]);
    assert_unnoted(&[
        "# a 3x3 block in the centre\n111/111/111",
        "{onChar: '#', offSymbol: '.', board: '##./#..'}",
    ]);
}

#[test]
fn a_legend_in_words_that_mean_something_else_here() {
    for legend in ["0 = block", "1 = base, 0 = raised", "1 = pressed"] {
        assert_noted(&[(&format!("{legend}\n110\n100\n001"), super::SETS_NOTHING)]);
    }
    assert_unnoted(&[
        "1 = light, 0 = out\n110\n100\n001",
        "1 = yes\n110\n100\n001",
    ]);
}

#[test]
fn the_words_of_a_variant_in_other_remarks() {
    for comment in [
        "hint: don't press the centre",
        "Hint: diagonals only",
        "Hint: adjacent only",
        "toggles the cross within its 3x3 area",
        "9 switches on a 3x3 square grid",
        "a press flips the cell and all surrounding cells (up, down, left, right)",
        "No self control",
        "Tri-color flag",
        "Pac-Man on the edge",
        "extinguish every burning torch to win",
    ] {
        assert_unnoted(&[&format!("# {comment}\n110/100/001")]);
    }
}

#[test]
fn a_goal_under_a_games_own_key() {
    let dials = |entry: &str| format!("{{states: 3, board: '120/001', {entry}}}");
    assert_noted(&[
        (&dials("targetValue: 2"), "'goal'"),
        (&dials("goal_color: 'blue'"), "'goal'"),
        ("states: 3\ntarget value: 2\n120/001", "'goal'"),
        (
            "{size: 3, board: '110100001', target: '111101111'}",
            "call its key 'goal'",
        ),
        (
            "name,size,board,target\nOne,3,110100001,111101111",
            "call its key 'goal'",
        ),
    ]);
    assert_unnoted(&[
        &dials("targetValue: 0"),
        &dials("targetMoves: 2"),
        &dials("targetValue: 2, goal: 2"),
        "{board: '110/001', target: 1000, end: 1000000000, finish: '01.02.2023', result: '20231201'}",
    ]);
}

#[test]
fn the_rule_of_rows_and_columns_in_other_words() {
    for title in [
        "Mode: row and column",
        "Variant: row+column",
        "type: rook",
        "Level 3 (rows and columns)",
        "Level 3 [rook]",
    ] {
        assert_noted(&[(&format!("{title}\n110\n100\n001"), "'rule'")]);
    }
    assert_noted(&[("{mode: 'rowColumn', grid: [[1,1],[1,0]]}", "'rule'")]);
    assert_unnoted(&[
        "# 2 by 3 (rows and columns)\n110\n100",
        "# type: row, column\n110\n100",
        "Type: Rook\n110\n100",
    ]);
}

#[test]
fn a_single_row_that_is_called_a_ring() {
    assert_noted(&[
        ("Circle of 5 torches\n1 1 0 1 0", "'wrap'"),
        ("Ring\n1101000", "'wrap'"),
        ("topology: ring\n1101000", "'wrap'"),
        ("{\n layout: 'ring',\n lights: [1,1,0,1,0]\n}", "'wrap'"),
        ("circle = [1,1,0,1,0]", "'wrap'"),
    ]);
    assert_unnoted(&[
        "Ring\n111\n101\n111",
        "wrap: yes\nRing\n1101000",
        "wrap: no\nRing\n1101000",
        "Ring (no wrap)\n1101000",
        "Circle = lit\n1101000",
        "Elden Ring puzzle\n1101000",
        "Ring\n11",
        "rule: rowcol\nRing\n1101000",
    ]);
}

#[test]
fn a_games_own_keys_for_its_goal_and_its_colours() {
    let level = |entry: &str| format!("{{board: '110/100/001', {entry}}}");
    assert_noted(&[
        (&level("image: ['111', '101', '111']"), "'goal'"),
        (&level("match: '111/101/111'"), "'goal'"),
        (&level("objective: 'lightAll'"), "'goal'"),
        (&level("cycle: ['off', 'red', 'green']"), "'states'"),
        ("Cycle: off, red, green\n110\n100\n001", "'states'"),
    ]);
    assert_unnoted(&[
        &level("image: 'art/01.png'"),
        &level("picture: ['a.png', 'b.png']"),
        &level("objective: 'clear'"),
        &level("cycle: ['off', 'red']"),
    ]);
}

#[test]
fn the_shape_of_a_press_or_a_button_that_takes_none() {
    let level = |entry: &str| format!("{{board: '110/100/001', {entry}}}");
    assert_noted(&[
        (&level("flipShape: 'X'"), "'rule'"),
        (&level("toggle_pattern: 'square'"), "'rule'"),
        ("Can't press: 1,1\n110\n100\n001", "'broken'"),
    ]);
    assert_unnoted(&[&level("flipShape: 'plus'"), &level("shape: 'square'")]);
}

#[test]
fn an_aim_a_piece_or_an_obstacle_in_other_words() {
    let above = |title| format!("{title}\n110\n001\n011");
    for aim in [
        "# You have to activate all the crystals",
        "# open the door by lighting every torch",
        "# The door opens when all three torches burn",
        "I need them ON",
        "Wanted: all ones",
    ] {
        assert_noted(&[(&above(aim), "'goal'")]);
    }
    for obstacle in [
        "Forbidden: 2,2",
        "Do not press 2,2",
        "Wall at 1,2",
        "Missing: 1,2",
    ] {
        assert_noted(&[(&above(obstacle), "'broken'")]);
    }
    assert_noted(&[(&above("Rook moves"), "'rule'")]);
    for name in [
        "# The door opens when all torches are out",
        "I need them off",
        "Wall 3, 4 moves",
        "Forbidden city 1,2",
        "Rook Moves",
        "Hole 9, 3",
        "Do not press twice. Level 1, 3x3",
        "Level 2 High Tower, 3 columns",
    ] {
        assert_unnoted(&[&above(name)]);
    }
}

/// Above a board, each of the first titles gets a note with this mention, and the others none.
fn assert_titles(noted: &[(&str, &str)], unnoted: &[&str]) {
    let pack = |title: &str| format!("{title}\n110\n100\n001");
    for (title, mention) in noted {
        assert_noted(&[(&pack(title), mention)]);
    }
    for title in unnoted {
        assert_unnoted(&[&pack(title)]);
    }
}

#[test]
fn the_name_of_the_game_denies_nothing() {
    assert_titles(
        &[
            ("Lights Out on a torus", "'wrap'"),
            ("Toroidal Lights Out", "'wrap'"),
            ("Mini Lights Out (wraps)", "'wrap'"),
            ("Lights Out (3 colours)", "'states'"),
            ("# 3-state lights out", "'states'"),
            ("# Lights Out: turn them all on", "'goal'"),
            ("Level 0 - king", "'rule'"),
            ("Dark Tower (torus)", "'wrap'"),
        ],
        &[
            "Lights Out",
            "Lights Out Classic",
            "Turn All Lights Out",
            "# get all the lights out",
            "Lights Out (no wrap)",
            "# Lights Out without wrapping",
            "# Lights Out: turn them all off",
            "# leave out the wrapping",
            "Level 0",
            "# wrap (torus): false",
        ],
    );
}

#[test]
fn broken_buttons_in_words() {
    assert_titles(
        &[
            ("Broken button: row 1, col 2", "'broken'"),
            ("Stuck switch: top middle", "'broken'"),
            ("Dead: 1,2", "'broken'"),
            ("# Unclickable cells: the corners", "'broken'"),
        ],
        &[
            "Broken buttons: none",
            "Broken buttons: 0",
            "Dead End",
            "Fixed: typo",
            "Stuck: level 5",
        ],
    );
}

#[test]
fn short_remarks_on_the_game() {
    assert_titles(
        &[
            ("# zeros are lit", "'lit'"),
            ("# the Xs are off", "'lit'"),
            ("# . = gap", "'lit'"),
            ("# edges are connected", "'wrap'"),
            ("# king", "'rule'"),
            ("King's move", "'rule'"),
            ("Exercise 2: Show that all lamps can be lit.", "'goal'"),
            ("Task: reach the all-ones matrix", "'goal'"),
        ],
        &[
            "# zeros are off",
            "# are lit",
            "# King",
            "The King's Hall",
            "Mind the gap",
            "# reach zero from all ones",
        ],
    );
}

#[test]
fn a_rule_as_a_tag_or_a_column() {
    assert_noted(&[
        (
            r#"{"tags": ["king"], "board": [[1,1,0],[1,0,0]]}"#,
            "'rule'",
        ),
        ("name,board,king\nOne,110/100/001,yes", "'rule'"),
        ("Level 1: 110/100/001 # king", "'rule'"),
    ]);
    assert_unnoted(&["name,board,king\nOne,110/100/001,no"]);
}

#[test]
fn a_denial_of_something_else() {
    assert_titles(
        &[
            ("# Turn the lights off on a torus", "'wrap'"),
            ("# Turn off all lights using knight moves", "'rule'"),
            ("Torus No. 3", "'wrap'"),
            ("Puzzle No. 2: knight moves", "'rule'"),
            ("# No solution on a torus?", "'wrap'"),
            ("# Not sure how to solve this torus", "'wrap'"),
            (
                "# Turn all the lights on without pressing a button twice",
                "'goal'",
            ),
        ],
        &[
            "# turn off the wrapping",
            "# Turn the lights off, wrapping is off",
            "# lights off without wrapping",
            "# no 3 colours here",
            "# not a torus",
            "# no wrap-around (torus)",
            "No diagonals (king)",
            "# Lights Out with wrap disabled",
            "# Turn all the lights off on this board",
        ],
    );
}

#[test]
fn the_words_of_an_exercise() {
    assert_titles(
        &[
            ("Exercise 2: Only lit lamps may be pressed.", "set nothing"),
            (
                "Exercise 1. Transform the first board into the second.",
                "'goal'",
            ),
            ("# first grid is the start, second is the target", "'goal'"),
        ],
        &[
            "Problem 3. Turn all the lights off.",
            "Exercise 2: Corners",
            "Level 7: The room with no doors",
        ],
    );
}

#[test]
fn a_remark_that_goes_on_in_the_next_comment() {
    assert_titles(
        &[
            (
                "# Pressing a cell flips its whole row\n# and column.",
                "'rule'",
            ),
            ("// Each cell has one of three\n// states.", "'states'"),
        ],
        &["# Pack three\n# States of mind", "# level: 3\n# colours: 2"],
    );
}

#[test]
fn all_on_among_other_words() {
    assert_titles(
        &[
            ("3. All On", "'goal'"),
            ("All On (easy)", "'goal'"),
            ("Homework 4: Lights On (10 points)", "'goal'"),
            ("All on in 3 moves", "'goal'"),
            ("Lights On - Level 4 (hard)", "'goal'"),
            ("# Lights On level pack", "'goal'"),
            ("The All-Ones Problem", "'goal'"),
        ],
        &[
            "Level 3: Hold On",
            "# 2 lights on",
            "Hall (3 lights on)",
            "# X: light on",
            "# 1 - light on\n# 0 - light off",
            "# 1 -> lit lamps",
            "4. Light Up",
            "Warm-up lights",
            "# Start: some lights on",
        ],
    );
}

#[test]
fn legends_with_arrows_and_brackets() {
    assert_titles(
        &[
            ("# 0 -> on\n# 1 -> off", "'lit'"),
            ("Key: 1 - dark; 0 - light", "'lit'"),
            ("# on (0), off (1)", "'lit'"),
            ("# Legend\n#   0  on\n#   1  off", "'lit'"),
        ],
        &[
            "# 1 -> on\n# 0 -> off",
            "# on (1), off (0)",
            "Key: 0 - dark; 1 - light",
            "#   1  on\n#   0  off",
        ],
    );
}

#[test]
fn variants_by_their_names() {
    assert_titles(
        &[
            ("Row-Column Lights Out", "'rule'"),
            ("Rook Lights Out", "'rule'"),
            ("# Knight Lights Out", "'rule'"),
            ("Ternary Lights Out", "'states'"),
            ("# edges loop around", "'wrap'"),
            ("# Lights Out on a Klein bottle", "'wrap'"),
        ],
        &[
            "Classic Lights Out",
            "Mini Lights Out",
            "Level 4: Klein Bottle",
        ],
    );
}

#[test]
fn a_description_under_meta_or_in_a_hint() {
    let level = |keys| format!(r#"{{{keys}, "board": [[1,1,0],[0,0,1]]}}"#);
    assert_noted(&[
        (
            &level(r#""meta": {"description": "The edges wrap around."}"#),
            "'wrap'",
        ),
        (&level(r#""hint": "The edges wrap around.""#), "'wrap'"),
    ]);
    assert_unnoted(&[
        &level(r#""meta": {"author": "Ann Lee"}"#),
        &level(r#""hint": "Wrap your head around it""#),
    ]);
}

#[test]
fn words_that_only_sound_like_a_remark() {
    assert_titles(
        &[],
        &[
            "# Puzzle 4\n# colors are yellow and black",
            "# All cells can be lit or unlit",
            "# First press the corner, second press turns it into a cross",
            "# a press turns 1 -> off and 0 -> on",
            "Dark (1)",
            "Exercise 1: Find the minimum number of presses.",
        ],
    );
    assert_unnoted(&[
        "levels = [\n[[1,0],[1,0]], // left column\n[[0,1],[0,1]], // right column\n]",
    ]);
}

#[test]
fn remarks_in_a_block_comment() {
    assert_titles(
        &[
            ("/*\n * Edges wrap around\n */", "'wrap'"),
            ("/** Lights Out on a torus\n */", "'wrap'"),
            ("/*\nGoal: all on\n*/", "'goal'"),
            ("/*\n * 0 = on, 1 = off\n */", "'lit'"),
            ("<!--\nEach lamp has 3 states -->", "'states'"),
        ],
        &[
            "/*\n * Level pack\n * 1 = on, 0 = off\n */",
            "/*\nint wrap = 1;\nold = [[1, 0]]\n*/",
            "/*\nLevel 1\n111\n000\n*/",
        ],
    );
}

#[test]
fn instructions_in_a_list_or_in_several_languages() {
    let level = |keys| format!(r#"{{{keys}, "board": [[1,1,0],[0,0,1]]}}"#);
    assert_noted(&[
        (
            &level(r#""instructions": ["Turn all the lights on"]"#),
            "'goal'",
        ),
        (
            &level(r#""description": {"en": "The edges wrap around."}"#),
            "'wrap'",
        ),
        (
            "rules:\n  - Edges wrap around\nboard: 110/100/001",
            "'wrap'",
        ),
    ]);
    assert_unnoted(&[&level(r#""rules": ["Turn all the lights off"]"#)]);
}

#[test]
fn further_words_for_a_rule_or_an_aim() {
    assert_titles(
        &[
            ("# A press flips the 8 cells around it", "'rule'"),
            ("# every surrounding tile flips", "'rule'"),
            ("# includes diagonals", "'rule'"),
            ("Lights Out with Diagonals", "'rule'"),
            ("Knight's Lights Out", "'rule'"),
            ("# Don't forget: the edges wrap", "'wrap'"),
            ("# opposite edges are adjacent", "'wrap'"),
            ("# modulus 3", "'states'"),
            ("# solved when every cell is 1", "'goal'"),
            ("diagonal_neighbors: true", "'rule'"),
        ],
        &[
            "# 8 lights around the rim",
            "# edges don't wrap",
            "# solved when every cell is 0",
            "diagonal_neighbors: false",
        ],
    );
}

#[test]
fn a_licence_a_tag_or_an_old_level_is_no_remark() {
    let licence = format!(
        "/*\n{} */",
        " * you must make all the lights on it known\n".repeat(20)
    );
    assert_titles(
        &[("/*\nThe edges wrap around; good luck\n*/", "'wrap'")],
        &[
            &licence,
            "/*\nLevel 1 (torus)\n111\n*/",
            "/**\n * @param wrap whether the edges wrap\n */",
        ],
    );
}
