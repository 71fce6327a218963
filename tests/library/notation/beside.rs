//! What stands around the rows may make them other boards than they seem.

use lightsout::Setting;
use lightsout::notation::{Reader, Settings};

use super::{assert_noted, assert_noted_with, assert_unnoted, assert_unnoted_with, boards};
use crate::{read, with};

#[test]
fn a_dark_board_of_dashes_is_no_underline_between_two_titles() {
    let text = "Level 2\n---\n---\nLevel 3\nX-X\n-XX";
    assert_eq!(boards(text), ["000000", "101011"]);
}

#[test]
fn a_border_under_only_some_rows_may_end_a_board() {
    for border in ["-----", "=====", "─────", "+---+---+"] {
        let text = format!("| 1 | 0 |\n| 0 | 0 |\n{border}\n| 0 | 1 |\n| 1 | 1 |");
        assert_noted(&[(&text, "read on past")]);
    }
    assert_unnoted(&["| 1 | 0 |\n+---+---+\n| 0 | 0 |\n+---+---+\n| 0 | 1 |\n+---+---+"]);
}

#[test]
fn an_empty_top_row_may_be_dark_lamps() {
    for text in [
        ",,\nx,x,x\nx,x,x",
        "A,B,C\n,,\n1,1,1\n1,1,1",
        "\t\t\n1\t1\t1\n1\t1\t1",
    ] {
        assert_noted(&[(text, "empty row")]);
    }
    assert_unnoted(&[",,\n1,0,1\n1,1,1", ",\n1,1\n1,1", "\t\n111\n111"]);
    assert_unnoted_with(&with(Setting::States, "3"), &[",,\n0,1,2\n2,0,1"]);
}

#[test]
fn a_count_that_may_be_a_row_is_refused_before_any_board() {
    for text in ["11\n01\n10\n\n10\n01", "110\n011\n100\n\n101\n011"] {
        let error = Reader::new(text.as_bytes()).next().unwrap().unwrap_err();
        assert!(error.reason().contains("the input has 2"), "{error}");
    }
    assert_eq!(
        boards(&format!("10\n{}", "01\n10\n\n".repeat(10))).len(),
        10
    );
}

#[test]
fn a_program_may_shape_its_list_otherwise() {
    assert_noted(&[
        ("b = [1,1,0, ...\n 0,0,1]", "groups"),
        ("b = not [[1,1],[0,1]]", "not applied"),
        ("Grid().transpose([[1,1,0],[0,0,1]])", "not applied"),
    ]);
    let by_columns = "array(c(1,0,1,0,0,1), dim=c(2,3))";
    assert_noted_with(&with(Setting::Size, "2x3"), &[(by_columns, "not applied")]);
}

#[test]
fn a_contest_sample_is_read_in_silence() {
    for text in [
        "assert Solution().minFlips([[0,0],[0,1]]) == 3",
        "new Solution().minFlips(new int[][]{{0,0},{0,1}});",
        "Input: mat = [[0,0],[0,1]]\nOutput: 3\nExplanation: We may start with a flip (1, 0).",
    ] {
        assert_eq!(boards(text), ["0001"]);
        assert_unnoted(&[text]);
    }
}

#[test]
fn words_that_say_more_than_a_name() {
    let wired = |button| format!("A -> a b\nB -> b c\n{button} -> a c\nlit: a c");
    for button in ["A + B", "A+B", "A then B", "A twice"] {
        assert_noted(&[(&wired(button), "one button's name")]);
    }
    assert_noted(&[
        ("1 -> 1~2\n2 -> 2~3\n3 -> 3\nlit: 3", "range"),
        ("Columns:\n101\n100", "read as rows"),
        ("x\\y 0 1 2\n0 1 0 1\n1 1 0 0\n2 0 1 0", "read as rows"),
        ("Level 1, king\n101\n100", "'rule'"),
        ("[Level 1, king]\n101\n100", "'rule'"),
        (
            "Level 1\n##-\n-##\n#--\n---\nLevel 2\n#-\n-#",
            "line of dashes",
        ),
        (
            "b = [[1,0],[0,1]]\nAfter that I pressed (1, 1)",
            "not applied",
        ),
        ("Final state: on\n101\n100", "'goal'"),
        ("Level 2, with diagonals\n101\n100", "'rule'"),
        ("over ZZ/3\n101\n100", "'states'"),
    ]);
}

#[test]
fn an_error_names_what_stands_beside_the_rows() {
    for (text, cause) in [
        ("2x3:110/001", "a size stands before"),
        ("110 // top\n001", "a comment stands beside"),
        ("110\n0 0 1 # middle\n100", "a comment stands beside"),
        ("id,board,par\n1,110001,3", "no board with rows"),
    ] {
        let error = read(text, &Settings::new()).unwrap_err();
        assert!(error.reason().contains(cause), "{error}");
    }
}

#[test]
fn a_setting_after_a_separator_is_in_its_place() {
    let under = |border| format!("10\n01\n{border}\nrule: king\nLevel 2\n10\n01");
    assert_unnoted(&[&under("---"), "[Level 1000000]\n10\n01"]);
    assert_noted(&[(&under("+---+"), "boards below")]);
}

#[test]
fn dashes_beside_a_table_are_rows_only_within_it() {
    let markdown = "| A | B | C |\n|---|---|---|\n| - | - | - |\n| X | - | X |";
    assert_eq!(boards(markdown), ["000101"]);
    let boxed = "Level 1\n---\n+---+---+---+\n| 1 | 1 | 1 |\n| 1 | 1 | 1 |\n+---+---+---+";
    assert_eq!(boards(boxed), ["111111"]);
}

#[test]
fn an_underlined_title_is_no_header() {
    for below in ["par: 3\n001\n011", "rule: king\n001\n011", "0 1\n1 1"] {
        for underline in ["=======", "-------"] {
            let text = format!("Level 2\n{underline}\n{below}");
            let levels = read(&text, &Settings::new()).expect(&text);
            assert_eq!(levels[0].name(), Some("Level 2"), "{text}");
        }
    }
}

#[test]
fn notes_stay_on_their_side_of_a_sign() {
    assert_noted(&[
        ("10\n01\n---\nrule: king\n\n10\n01", "boards below"),
        (
            "b = [[1,0],[0,1]]\nfor i in rows: toggle (b, i, 1)",
            "not applied",
        ),
    ]);
    assert_unnoted(&["\t\t\n111\n111", "```python,ignore\n1,1,1\n1,1,1"]);
}

#[test]
fn an_underline_may_pass_for_the_unnamed_symbol() {
    for underline in ["---", "==="] {
        let text = format!("One\n{underline}\nXO/OX\n\nTwo\n{underline}\nXXX\nXXX\nXXX");
        for named in [Setting::Lit, Setting::Dark] {
            assert_noted_with(&with(named, "X"), &[(&text, "remove an underline")]);
        }
    }
    let levels = read("Level 1\n~~~~~~~\n10\n01", &Settings::new()).unwrap();
    assert_eq!(levels[0].name(), Some("Level 1"));
}

#[test]
fn what_is_stuck_to_an_edge_or_a_list_may_be_no_part_of_a_name() {
    let path = |form: &str| {
        let edge = |one, other| form.replace('X', one).replace('Y', other);
        edge("a", "b") + "\n" + &edge("b", "c")
    };
    for form in ["(X -- Y)", "**X -- Y**", "X -- Y(5)", "X -- Y<br>"] {
        assert_noted(&[(&path(form), "a node of its own")]);
    }
    for form in ["<X,Y>", "（X,Y）", "X Y:1", "•X Y"] {
        assert_noted_with(
            &with(Setting::From, "edges"),
            &[(&path(form), "a node of its own")],
        );
    }
    assert_noted(&[
        ("p -> `a b`\nq -> `c a b`\nlit: a", "'b`'"),
        ("x -> **a, b**\ny -> **b, c**\nlit: **a, c**", "'b**'"),
        (
            "A -> flips: red green\nB -> flips: green\nlit: red",
            "'flips:'",
        ),
    ]);
    assert_unnoted(&[
        &path("X$ -- Y$"),
        "a-1 -- b\na-1 -- c",
        "node_0 -- node_1\nnode_0 -- node_2",
        "L_1 -- R_1\nL_1 -- R_2",
        "Great Hall -- East Hall\nGreat Hall -- Attic",
        "x -> A$ B$\nlit: A$",
    ]);
}

#[test]
fn a_rule_beside_the_number_of_a_level() {
    for rest in [
        " – king",
        " | king",
        "; king",
        ",king",
        " king",
        ", king, par 4",
    ] {
        assert_noted(&[(&format!("Level 3{rest}\n110\n011"), "'rule'")]);
    }
    assert_noted(&[("# run with --lit 0\n110\n011", "'lit'")]);
    assert_unnoted(&[
        "Checkmate, king\n110\n011",
        "Level 3, King\n110\n011",
        "Level 1\n#-#/-#-/##-/---",
    ]);
}

#[test]
fn a_backslash_after_a_comma_continues_a_list() {
    assert_eq!(
        boards("b = [[1, 0],\\\n     [1, 1], \\ \n     [0, 1]]"),
        ["101101"]
    );
}

#[test]
fn an_item_of_a_list_may_be_a_whole_board() {
    for text in [
        "1. 110\n   011\n2. 101\n   000",
        "9) ■■□\n   □■■\n\n10) ■□■\n    □□□",
        "1. 1 1 0\n   0 1 1\n2. 1 0 1\n   0 0 0",
        "- XX.\n  .XX\n- X.X\n  ...",
    ] {
        assert_eq!(boards(text), ["110011", "101000"], "{text}");
        assert_unnoted(&[text]);
    }
    let pack = ["1) 110\n   011\n", "0) 101\n   000\n"].concat().repeat(20);
    assert_eq!(boards(&pack), ["110011", "101000"].repeat(20));
    for text in ["- 1 1\n  1 0", "* **\n  **", "1. 110\n011"] {
        assert!(read(text, &Settings::new()).is_err(), "{text}");
    }
}

#[test]
fn the_buttons_may_call_the_declared_lamps_otherwise() {
    let buttons = "A -> 1 2\nB -> 2 3\nC -> 3\nlit: 1";
    for lamps in ["red green blue", "0 1 2", "1 0 1"] {
        assert_noted(&[(&format!("lamps: {lamps}\n{buttons}"), "one more lamp")]);
    }
    let level = r#"{"lamps":["a","b","c"],"buttons":{"A":[0,1],"B":[1,2]},"lit":["a"]}"#;
    assert_noted(&[(level, "one more lamp")]);
    assert_unnoted(&[
        &format!("lamps: 4\n{buttons} 4"),
        &format!("lamps: 3 2 1\n{buttons}"),
    ]);
}

#[test]
fn a_line_of_a_wiring_may_mean_something_else() {
    assert_noted(&[
        ("0 -- 1\n1 -- 2\ngoal: 0", "names of the lamps"),
        ("A -> a b\nwin -> a\nlit: b", "as a button"),
        ("~~A~~ -> a b\nB -> a b\nlit: b", "as a button"),
    ]);
}

#[test]
fn a_list_of_rows_may_be_called_something_else() {
    assert_noted(&[
        (
            "levers = [[1,1,0],[0,1,1],[0,0,1]]\nlights = [1,0,1]",
            "matrix",
        ),
        (r#"{"toggles": [[1,1,0,0],[0,1,1,0]]}"#, "if it is none"),
        (r#"{"clicks": [[0,1],[1,0]]}"#, "shows presses"),
        ("Rule\n101\n010\n101\n\nBoard\n110\n011", "if it is none"),
        (
            "levels = [[1,0,1,1,0,0,1,0,1,1,0,0],[0,1,0,0,1,1,1,0,1,1,0,0]]",
            "each is a board",
        ),
        ("X   X\nX   X\nX   X", "blanks"),
    ]);
}

#[test]
fn an_ordinary_name_or_spacing_gets_no_note() {
    assert_unnoted(&[
        "Level 1\n110\n011\n\nRule 30\n111\n101",
        "switches = [[1,1,1],[1,1,1],[1,1,1]]",
        "#   #   #\n#   #   #",
        "name: One\n11\n\nname: Two\n10\n\nname: Three\n01",
        r#"puzzles = ["110/011"]"#,
    ]);
}

#[test]
fn pairs_may_be_the_places_of_the_lit_lamps() {
    for text in [
        "Lit cells:\n(0,1)\n(1,0)\n(1,1)",
        "lights_on = [(0,0),(0,1),(1,1)]",
    ] {
        assert_noted(&[(text, "not as places")]);
    }
    assert_unnoted(&["Lights on\n11\n11", "lights = [[1,0],[0,1]]"]);
}

#[test]
fn dark_lamps_may_be_left_empty_or_be_dashes() {
    assert_noted(&[
        ("\t1\t\n\t1\t\n\t1\t", "empty cells"),
        ("#...#\n.#.#.\n-----\n.#.#.\n#...#", "write dots"),
    ]);
}

#[test]
fn a_backslash_hides_no_operator() {
    assert!(read("b = [[1,0],[0,1]] \\\n  + extra", &Settings::new()).is_err());
}

#[test]
fn a_numbered_line_is_a_row_only_if_the_others_hang_under_it() {
    assert_eq!(boards("2. Box\n   110\n   011"), ["110011"]);
    assert_eq!(boards("3. III\n110\n011"), ["110011"]);
    let error = read("1. 110\n   011\n2. 1l1\n   010", &Settings::new()).unwrap_err();
    assert!(error.reason().starts_with("'l'"), "{error}");
}

#[test]
fn the_variable_of_a_string_may_look_like_cells() {
    let text = "b1 = '''\n101\n010\n'''\nb2 = '''\n111\n010\n'''";
    assert_eq!(boards(text), ["101010", "111010"]);
}

#[test]
fn the_empty_lines_of_a_comment_are_no_column() {
    assert_eq!(
        boards("# Example 1:\n# \n# \n# See below\n#.\n.#"),
        ["1001"]
    );
    assert_eq!(boards("# Column\n#\n#\n\n"), ["11"]);
}

#[test]
fn rows_may_be_a_list_of_boards_a_stencil_or_have_bullets() {
    assert_noted(&[
        ("Input\n2\n110001011\n010111010", "each is a board"),
        (
            &format!("T=5\n{}", "110001011\n".repeat(5)),
            "each is a board",
        ),
        ("Inputs:\n110001011\n010111010", "each is a board"),
        ("Brush\n010\n111\n010\n\nBoard\n110\n001", "if it is none"),
        ("●\t●●○\n●\t○○●\n●\t○●●", "before each row"),
    ]);
}

#[test]
fn a_second_board_that_is_needed() {
    for title in ["Needed", "Must look like"] {
        assert_noted(&[(&format!("110\n001\n\n{title}\n111\n111"), "'goal: ")]);
    }
}

#[test]
fn a_comment_mark_of_two_signs_before_each_row() {
    for text in [
        "## #.#\n## .#.\n## ##.",
        "## # . #\n## . # .",
        "-- X-X\n-- XX-",
    ] {
        assert_noted(&[(text, "before each row")]);
    }
    assert_unnoted(&["## #.#\n#. .#."]);
}

#[test]
fn a_middle_lamp_that_is_not_mentioned_second() {
    let wiring = |[one, two, three]: [&str; 3]| {
        format!("A -> {one} {two}\nB -> {three} {one}\nboard: 1 0 0")
    };
    for lamps in [["center", "east", "west"], ["small", "large", "medium"]] {
        assert_noted(&[(&wiring(lamps), "first mention")]);
    }
    let by_button = "east -> east mid\nwest -> west\nmid -> mid\nboard: 1 0 0";
    assert_noted(&[(by_button, "first mention")]);
    assert_unnoted(&[
        &wiring(["front", "mid", "back"]),
        &wiring(["top_center", "middle_center", "bottom_center"]),
    ]);
}

#[test]
fn a_short_row_with_a_state_for_each_column_of_a_table() {
    let table = "[[1,1,0],[1,1,1],[0,1,1]]";
    for text in [
        format!("cubes = [2,1,3]\nhits = {table}"),
        format!("switches = {table}\ndoors = [1,0,1]"),
        format!("{{\"cubes\": [2,1,3], \"hits\": {table}}}"),
        "cubes = \"2130\"\nhits = [\"1100\", \"1110\", \"0111\"]".into(),
    ] {
        assert_noted_with(&with(Setting::States, "4"), &[(&text, "for a wiring")]);
    }
    assert_unnoted(&[
        &format!("color = [1,0,0]\ngrid = {table}"),
        &format!("{{\"stars\": [1,1,0], \"grid\": {table}}}"),
        &format!("N = 100\nBLACK = (0,0,0)\nb = {table}\nprint(solve(b, limit=100))"),
        &format!("{{\"stars\": [1,1,0], \"level\": {table}}}"),
        &format!("{{\"score\": 100, \"data\": {table}}}"),
        &format!("id = \"001\"\nb = {table}"),
        &format!("cursor = [1,0]\nb = {table}"),
    ]);
}

#[test]
fn the_rows_of_a_later_square_may_each_be_folded() {
    let pack = "size: square\n110001100\n\n1100\n0111\n1000\n0011\n";
    assert_noted(&[(pack, "folded into a board")]);
}

#[test]
fn a_goal_above_a_separator_is_that_of_the_wiring_below() {
    let level = |text: String| read(&text, &Settings::new()).expect(&text);
    for wiring in ["p -> a b\nq -> b\nlit: a", "a -- b -- c\nlit: a"] {
        let plain = level(format!("goal: on\n{wiring}"));
        for above in ["goal: on\n---", "---\ngoal: on\n---", "goal: on\n===\n"] {
            assert_eq!(level(format!("{above}\n{wiring}")), plain, "{above}");
        }
    }
}

#[test]
fn a_wiring_may_replace_a_setting_above_a_separator() {
    let level = |text: String| read(&text, &Settings::new()).expect(&text);
    let wiring = "1 -> a\n2 -> b\n3 -> a b\nlit: a";
    for (above, own) in [
        ("broken: 1,2", "broken: none"),
        ("broken: 1,2", "broken: 3"),
        ("goal: 010/111", "goal: on"),
        ("goal: off\n---\ngoal: same", "goal: on"),
    ] {
        let plain = level(format!("{own}\n{wiring}"));
        assert_eq!(level(format!("{above}\n---\n{own}\n{wiring}")), plain);
    }
    let late = level(format!("goal: off\n---\n{wiring}\ngoal: on"));
    assert_eq!(late, level(format!("goal: on\n{wiring}")));
}

#[test]
fn broken_buttons_on_both_sides_of_a_title() {
    assert_noted(&[("broken: 1,1\nLevel 1\nbroken: 2,2\n110\n100", "replaced")]);
    assert_unnoted(&[
        "broken: 1,1\nLevel 1\nbroken: none\n110\n100",
        "broken: 1,1\nLevel 1\nbroken: 1,1 2,2\n110\n100",
    ]);
}

#[test]
fn a_goal_or_an_answer_under_everyday_words() {
    let under = |heading| format!("101\n001\n110\n\n{heading}\n111\n101\n111");
    for heading in [
        "Has to be",
        "Must match",
        "Trying to get",
        "It has to look like this",
    ] {
        assert_noted(&[(&under(heading), "to reach it")]);
    }
    for heading in ["Tap here:", "Beispielausgabe", "PUZZLE #1", "Case #1:"] {
        assert_noted(&[(&under(heading), "presses")]);
    }
    assert_unnoted(&[
        &under("Case #2:"),
        &under("Puzzle #1"),
        &format!("Case #0:\n{}", under("Case #1:")),
    ]);
}

#[test]
fn a_title_between_two_banners_is_a_name() {
    for title in ["# Level 1", "#  Level 1  #", "# By Ann\n## Level 1"] {
        for rows in ["110\n100\n001", "\n##.\n#..\n..#"] {
            let text = format!("#######\n{title}\n#######\n{rows}\n\n").repeat(3);
            let level = "name: Level 1/110/100/001";
            assert_eq!(
                super::plain(&text, &Settings::new()),
                [level; 3].join(" + ")
            );
            assert_unnoted(&[&text]);
        }
    }
}

#[test]
fn rows_of_lit_lamps_around_a_comment_are_no_banners() {
    assert_eq!(boards("###\n# . #\n###"), ["111101111"]);
    let pack = "# Level 1\n####\n# Level 2\n####\n# Level 3\n#.##";
    assert_eq!(boards(pack), ["1111", "1111", "1011"]);
    let flat = "####\n# Level 2\n####\n#./.#";
    assert_eq!(read(flat, &with(Setting::Size, "2")).unwrap().len(), 3);
    assert!(read("###\n# top row\n###\n#.#", &Settings::new()).is_err());
}

#[test]
fn a_setting_under_a_banner_looks_like_that_of_its_level() {
    let level = |title| format!("#####\n# {title}\n#####\n");
    let text = format!(
        "{}rule: king\n110\n001\n\n{}010\n111",
        level("Hall"),
        level("Tower")
    );
    assert_noted(&[(&text, "holds here too")]);
}

#[test]
fn the_usual_headers_of_a_file_are_comments() {
    for header in [
        "#-----------\n# Lights Out\n#-----------",
        "# ==========\n# Lights Out\n# ==========\n\n# Level 1",
        "#----------#\n# Pack one #\n#----------#",
        "#!/usr/bin/env lightsout\n#\n# Level pack\n#",
    ] {
        let text = format!("{header}\n110\n001");
        assert_eq!(boards(&text), ["110001"], "{header}");
        super::assert_unnoted(&[&text]);
    }
    for text in [
        "# Level 1\n#\n.#.\n###",
        "# Level 1\n#\n#0\n00",
        "# ----\n# Pack\n# ----\n\n# ----\n# Level 1\n# ----\n\n110\n001",
        "##########\n# Level 2\n##########\n# Level 3\n#.#.......",
    ] {
        assert!(read(text, &Settings::new()).is_err(), "{text}");
    }
    let program = "#-------\n# Imports\n#-------\nimport sys\n\n#-------\n# Data\n#-------\nb = [[1,1],[0,1]]";
    assert_eq!(boards(program), ["1101"]);
    let two = "# ------\n# Pack\n# ------\n\n# ------\n# Level 1\n# ------\n\n11\n01";
    assert_eq!(boards(two), ["1101"]);
    assert_eq!(
        boards("# ======\n# old = [[1,1],[0,0]]\n# ======\n11\n01"),
        ["1101"]
    );
    super::assert_noted(&[("#------\n# off = #\n#------\n##.\n#..", "'lit'")]);
    assert_eq!(boards("#----\n#----"), ["1000010000"]);
}

#[test]
fn a_banner_may_be_of_stars() {
    let pack = "***********\n* Level 1 *\n***********\n110\n001\n\n".repeat(3);
    assert_eq!(boards(&pack), ["110001"; 3]);
    assert_eq!(boards("***\n* . *\n***"), ["111101111"]);
}
