//! A pack may hold other things than levels, and lose none of its levels in silence.

use super::{assert_noted, assert_noted_with, assert_unnoted, assert_unnoted_with};

const B: &str = "[[1,1,0],[1,0,0]]";
const C: &str = "[[0,1,0],[1,1,1]]";

fn boards(text: &str) -> Vec<String> {
    let levels = crate::read(text, &lightsout::notation::Settings::new()).expect(text);
    Vec::from_iter(levels.iter().map(|level| level.board().to_string()))
}

#[test]
fn a_level_that_is_named_as_the_goal_or_the_solution() {
    let forms: [fn(&str) -> String; 3] = [
        |name| format!("{{\"name\":\"{name}\",\"board\":{B}}}\n"),
        |name| format!("name: {name}\n110\n100\n\n"),
        |name| format!("- name: {name}\n  board: {C}\n"),
    ];
    for level in forms {
        let pack = |name| level("Start").repeat(3) + &level(name) + &level("Hall").repeat(9);
        assert_noted(&[
            (&pack("Goal"), "to reach it"),
            (&pack("solution"), "presses"),
        ]);
        assert_unnoted(&[&pack("Target"), &pack("Own goal")]);
    }
}

#[test]
fn a_level_that_is_made_elsewhere() {
    assert_noted(&[
        (&format!("levels = [{B}, LEVEL_2, {C}]"), "skipped"),
        (
            &format!("const pack = {{levels: [{B}, allOn(5)]}};"),
            "skipped",
        ),
        (&format!("LEVELS = ({B}, last)"), "skipped"),
    ]);
    assert_unnoted(&[
        &format!("levels = [[{B}, EASY], [{C}, HARD]]"),
        &format!("levels = [null, {B}, {C}]"),
        &format!("levels = [{B}, NULL]"),
        &format!("level = [{B}, EASY]"),
        &format!("level = Level({B}, EASY)"),
    ]);
}

#[test]
fn boards_in_pairs_may_be_starts_and_goals() {
    assert_noted(&[(&format!("tests = [({B}, {C}), ({C}, {B})]"), "to reach it")]);
    assert_unnoted(&[
        &format!("levels = ({B}, {C})"),
        &format!("tests = [({B}, 3), ({C}, 4)]"),
        &format!("worlds = [[{B}, {C}], [{C}, {B}]]"),
    ]);
}

#[test]
fn a_setting_in_the_keys_of_another_game() {
    let level = |keys| format!(r#"{{"board": {B}, {keys}}}"#);
    assert_noted(&[
        (&level(r#""variant": "torus""#), "'wrap'"),
        (&level(r#""topology": "cylinder""#), "'wrap'"),
        (&format!("f({B}, {{wrap: true}})"), "'wrap'"),
        (&level(r#""hex": true"#), "'rule'"),
        (&level(r#""legend": {"0": "on", "1": "off"}"#), "'lit'"),
    ]);
    assert_unnoted(&[
        &level(r#""name": "torus", "shape": "square", "hex": false"#),
        &level(r#""variant": "torus", "wrap": true"#),
        &level(r#""legend": {"0": "off", "1": "on"}"#),
    ]);
}

#[test]
fn a_table_with_a_level_in_each_row() {
    let table = |corner| format!("{corner},c1,c2,c3,c4\n1,1,0,0,1\n2,0,1,1,0");
    assert_noted(&[(&table("level"), "each board by itself")]);
    assert_unnoted(&[&table("row")]);
}

#[test]
fn a_level_in_other_symbols_is_no_name_in_silence() {
    let pack = |title| format!("Level 1\n110/100\n\nLevel 2\n{title}\n\nLevel 3\n010/111");
    assert_noted(&[(&pack("RGR/GRG/RGR"), "were ignored")]);
    assert_unnoted(&[&pack("red/tan/sky")]);
}

#[test]
fn two_wirings_under_their_comments() {
    let pack = |title| format!("# Puzzle 1\nA -> a b\nB -> b\n\n# {title}\nC -> a\nlit: b");
    assert_noted(&[(&pack("Puzzle 2"), "one puzzle")]);
    assert_unnoted(&[&pack("Upper floor")]);
}

#[test]
fn a_board_may_follow_the_name_of_its_level() {
    let read = |text: &str| crate::read(text, &lightsout::notation::Settings::new());
    let pack = (1..30)
        .map(|n| format!("Level {n}: 101/010/111\n"))
        .collect::<String>();
    let levels = read(&pack).unwrap();
    assert_eq!(levels.len(), 29);
    for (number, level) in (1..).zip(&levels) {
        assert_eq!(level.name(), Some(&*format!("Level {number}")));
        assert_eq!(level.board().to_string(), "101010111");
    }
    assert_unnoted(&[&pack]);
    let slip = read("Level 1: 010/121/010").unwrap_err().to_string();
    assert!(slip.contains("'2'"), "{slip}");
    for lost in ["11/01", "RGR/GRG/RGR"] {
        for next in [": 110/100/000", "\n110\n011"] {
            assert_noted(&[(&format!("Level 1: {lost}\nLevel 2{next}"), "were ignored")]);
        }
    }
    let dated = read("Level 2: 11/01\n110\n001").unwrap();
    assert_eq!(dated[0].name(), Some("Level 2: 11/01"));
}

#[test]
fn a_constant_that_is_a_hole() {
    assert_noted(&[("X = None\nboard = [[X,0,X],[0,0,0]]", "'lit'")]);
}

#[test]
fn what_lights_or_changes_a_matrix_beside_it() {
    let adjacency = crate::with(lightsout::Setting::From, "adjacency");
    let path = "0 1 0\n1 0 1\n0 1 0";
    assert_noted_with(
        &adjacency,
        &[
            (&format!("Start: 1 3\n{path}"), "lights no lamp"),
            (&format!("Lights on: A, C\n{path}"), "lights no lamp"),
            (&format!("{path}\n\n# lit: 1 3"), "lights no lamp"),
            ("A = [[0,1],[1,0]]\nnp.fill_diagonal(A, 1)", "not applied"),
        ],
    );
    assert_unnoted_with(
        &adjacency,
        &[
            &format!("{path}\n\nStart:\n1 0 1"),
            &format!("{path}\n\n# 1 and 3 are lit\n1 0 1"),
        ],
    );
}

#[test]
fn a_matrix_that_is_called_a_list_of_buttons() {
    let matrix = crate::with(lightsout::Setting::From, "matrix");
    let table = ",LED1,LED2\nSW1,1,1\nSW2,0,1";
    for name in [
        "button_masks",
        "buttonEffects",
        "switchMap",
        "ops",
        "self.moves",
        "toggle_masks",
    ] {
        let text = |last| format!("{name} = [[1,1],[{last},1]]\nstate = [1,0]");
        assert_noted_with(&matrix, &[(&text(0), "swap them"), (table, "swap them")]);
        assert_unnoted_with(&matrix, &[&text(1)]);
    }
    assert_noted(&[(table, "for a wiring")]);
}

#[test]
fn lit_nodes_under_a_comment_among_edges() {
    let edges = crate::with(lightsout::Setting::From, "edges");
    let text = |comment| format!("1 2\n2 3\n3 4\n# {comment}\n1 4");
    for comment in ["initially on", "lights on", "Lit nodes:"] {
        assert_noted_with(&edges, &[(&text(comment), "edges too")]);
    }
    assert_unnoted_with(&edges, &[&text("start of the ring")]);
}

#[test]
fn lamps_that_are_named_by_their_initials() {
    for [a, b, c] in [["L", "M", "R"], ["TL", "TR", "BL"], ["R", "G", "B"]] {
        let text = |second, third| format!("s1 -> {a} {second}\ns2 -> {third}\nboard: 1 1 0");
        assert_noted(&[(&text(c, b), "first mention")]);
        assert_unnoted(&[&text(b, c)]);
    }
}

#[test]
fn lists_beside_a_board_that_are_no_boards() {
    assert_noted(&[(&format!(r#"{{"board": {B}, "on": [[0,1]]}}"#), "ignored")]);
    assert_noted_with(
        &crate::with(lightsout::Setting::From, "matrix"),
        &[("A = [[1,1],[1,0]]\nB = [1,1]\nX = [1,0]", "presses")],
    );
}

#[test]
fn a_row_on_the_line_that_opens_its_string() {
    let text = "I1 = \"\"\"110\n100\n001\"\"\"\nboard = '''#..\n           .#.\n           ..#'''";
    assert_eq!(boards(text), ["110100001", "100010001"]);
    assert_unnoted(&[text]);
    assert_eq!(boards("note = '''10\nlevels'''\n110\n011"), ["110011"]);
    assert_eq!(boards("graph 1\n{\n\"board\": [[1,0],[0,1]]\n}"), ["1001"]);
    assert_eq!(boards("b = '''bwb\nwwb'''"), ["101001"]);
    assert_eq!(boards("b = '''1\n0\n1'''"), ["101"]);
    assert_eq!(boards("b = '''110/011\n'''"), ["110011"]);
    assert_eq!(boards("graph 1\n{\n{1,0},\n{0,1}\n}"), ["1001"]);
    let slip = "b = '''120\n001\n111'''";
    assert!(crate::read(slip, &lightsout::notation::Settings::new()).is_err());
}

#[test]
fn a_level_may_be_numbered_after_a_hash() {
    let pack = String::from_iter((1..=120).map(|n| format!("#{n}\n110\n001\n\n")));
    assert_eq!(boards(&pack), ["110001"; 120]);
    assert_unnoted(&[&pack]);
    assert_eq!(boards("#00\n0#0"), ["100010"]);
    assert_noted(&[("#10\n0#0", "holds a row"), ("#110\n011", "holds a row")]);
}

#[test]
fn a_bare_vector_under_a_matrix() {
    let matrix = crate::with(lightsout::Setting::From, "matrix");
    for gap in ["\n", "\n\n"] {
        let levels = crate::read(format!("1 1 0\n1 1 1\n0 1 1{gap}b = 1 0 0"), &matrix).unwrap();
        assert_eq!(levels[0].board().to_string(), "100");
    }
}

#[test]
fn a_table_with_names_on_both_sides() {
    let table = |header| format!(",{header}\nTop,1,1,0\nMiddle,0,1,1\nBottom,0,0,1");
    assert_noted(&[(&table("Red,Green,Blue"), "for a wiring")]);
    assert_unnoted(&[
        &table("Left,Centre,Right"),
        &table("A,B,C"),
        &table("ColA,ColB,ColC"),
    ]);
}

#[test]
fn a_separator_is_no_row_of_a_board_on_one_line() {
    let pack = "110/001\n---\n111/000\n---\n---\n111/111\n---\n###/#--";
    assert_eq!(boards(pack), ["110001", "111000", "111111", "111100"]);
    assert_eq!(boards("---\n#-#|-#-"), ["000101010"]);
    assert_unnoted(&[pack]);
}

#[test]
fn a_dark_top_row_ends_no_document() {
    let pack = "rule: king\nboard: #-#/-#-\n\n---\n#-#\n-##";
    let levels = crate::read(pack, &lightsout::notation::Settings::new()).unwrap();
    assert_eq!(levels[1].board().to_string(), "000101011");
    assert_eq!(levels[1].puzzle().rule(), Some(&lightsout::Rule::King));
    let pack = "board: 110/011\nrule: king\n---\n111\n010";
    let levels = crate::read(pack, &lightsout::notation::Settings::new()).unwrap();
    assert_eq!(levels[0].puzzle().rule(), Some(&lightsout::Rule::King));
}

#[test]
fn an_inverse_is_no_toggle_matrix() {
    let matrix = crate::with(lightsout::Setting::From, "matrix");
    for text in ["Ainv = [[1,1],[1,0]]\nb = [1,0]", "A^-1 =\n1 1\n1 0\n\n1 0"] {
        assert_noted_with(&matrix, &[(text, "inverse")]);
    }
}

#[test]
fn an_array_of_c_with_only_its_width() {
    assert_noted(&[("int b[][3] = {1,0,1,0,1,0};", "give the size")]);
}

#[test]
fn a_bar_may_part_the_labels_from_the_rows() {
    for text in [
        "1 | 1 1 0\n2 | 1 0 0\n3 | 0 0 1",
        "3|# # .|\n2|# . .|\n1|. . #|",
        "A | 110\nB | 100\nC | 001",
        "    A B C\n1 | 1 1 0\n2 | 1 0 0\n3 | 0 0 1",
        "  | 0 1 2\n--+------\n0 | O O .\n1 | O . .\n2 | . . O",
        "    0  1  2\n    -------\n0 | O  O  .\n1 | O  .  .\n2 | .  .  O",
        "3 | 1 1 0\n2 | 1 0 0\n1 | 0 0 1\n    a b c",
        "Level 1\n  +-------+\n1 | 1 1 0 |\n2 | 1 0 0 |\n3 | 0 0 1 |\n  +-------+",
    ] {
        assert_eq!(boards(text), ["110100001"], "{text}");
        assert_unnoted(&[text]);
    }
    let tall = String::from_iter((1..=12).map(|row| format!("{row:2} | 10\n")));
    assert_eq!(boards(&tall), ["10".repeat(12)]);
    assert_noted(&[("1 |  ##\n2 | ##", "blanks")]);
    for text in [
        "1 | 1 0\n1 | 0 1\n0 | 1 1",
        "1 | 1 0 1",
        "1 | #   #\n2 | # #\n3 |   # #",
        "A | 1l1\nB | 101\nC | 011",
        "1 | 1 0\n2 | 0 1\n3 | l 1",
    ] {
        assert!(
            crate::read(text, &lightsout::notation::Settings::new()).is_err(),
            "{text}"
        );
    }
}

#[test]
fn flat_levels_under_the_title_of_their_pack() {
    let pack = |title| format!("{title}\n110001011\n010111010");
    for title in [
        "# one level per line",
        "Easy",
        "Pack 1",
        "Lights Out levels",
    ] {
        assert_noted(&[(&pack(title), "if each is a board")]);
    }
    for title in [
        "Level 1: Wide",
        "Pack 1, level 3",
        "2 9",
        "Board:",
        "Pack 1\nname: Easy",
    ] {
        assert_unnoted(&[&pack(title)]);
    }
}

#[test]
fn flat_levels_beside_their_numbers() {
    assert_noted(&[
        ("1,1100,0010,0111\n2,0101,1000,1110", "3 groups"),
        ("110 001 011 10\n010 100 111 11", "unequal groups"),
        ("110001011 0\n010111010 1", "unequal groups"),
    ]);
    assert_unnoted(&["1. 110001011010\n2. 010111010011"]);
}

#[test]
fn a_size_folds_the_cells_after_a_number() {
    let folded = crate::with(lightsout::Setting::Size, "3");
    for mark in [". ", ") ", ": ", ",", "\t", " "] {
        let pack = String::from_iter((0..12).map(|number| format!("{number}{mark}110001011\n")));
        let levels = crate::read(&pack, &folded).expect(&pack);
        let found = Vec::from_iter(levels.iter().map(|level| level.board().to_string()));
        assert_eq!(found, ["110001011"; 12]);
        match mark.len() {
            1 => assert_noted_with(&folded, &[(&pack, "was skipped")]),
            _ => assert_unnoted_with(&folded, &[&pack]),
        }
    }
    assert_eq!(
        crate::read("1,110,001,011\n2,010,111,010", &folded)
            .unwrap()
            .len(),
        2
    );
    assert_noted_with(&folded, &[("1. .1. ..1 111", "was skipped")]);
    assert_unnoted_with(&folded, &["1. .1...1111"]);
    for lamps in ["120 110 001 011", "11. .1. ..1 111", "000000000,010111010"] {
        assert!(crate::read(lamps, &folded).is_err(), "{lamps}");
    }
}

#[test]
fn locked_cells_beside_a_grid() {
    let level = |keys| format!(r#"{{"grid": {B}, {keys}}}"#);
    assert_noted(&[
        (&level(r#""locked": [{"row": 1, "col": 1}]"#), "'broken'"),
        (&level(r#""walls": [4]"#), "'broken'"),
        (&level(r#""obstacles": ["B2"]"#), "'broken'"),
        (&level(r#""allOn": true"#), "'goal'"),
    ]);
    assert_unnoted(&[
        &level(r#""locked": true, "walls": [], "allOn": false"#),
        &format!(r#"{{"locked": [2, 3], "levels": [{B}, {C}]}}"#),
    ]);
}

#[test]
fn a_matrix_that_is_said_to_lead_another_way() {
    let [adjacency, matrix] =
        ["adjacency", "matrix"].map(|kind| crate::with(lightsout::Setting::From, kind));
    let chain = |title| format!("{title}\n0 1 0\n0 0 1\n0 0 0\n\n1 0 0");
    let by_columns = [
        "# columns are the buttons",
        "# A[i][j] = 1 if button j toggles lamp i",
    ];
    let by_rows = [
        "# one line per lever",
        "# A[i][j] = 1 if pressing i toggles j",
    ];
    for (own, other) in by_columns.into_iter().zip(by_rows) {
        assert_noted_with(&adjacency, &[(&chain(own), "swap them")]);
        assert_unnoted_with(&adjacency, &[&chain(other)]);
        assert_noted_with(&matrix, &[(&chain(other), "swap them")]);
        assert_unnoted_with(&matrix, &[&chain(own)]);
    }
    let labelled = ",lever1,lever2\nlamp1,0,1\nlamp2,0,0";
    assert_noted_with(
        &adjacency,
        &[
            (labelled, "swap them"),
            (&chain("# undirected"), "both halves"),
        ],
    );
    assert_unnoted_with(
        &adjacency,
        &["# undirected\n0 1\n1 0", ",sw1,sw2\nsw1,0,1\nsw2,0,0"],
    );
    let system = |states| format!("states: {states}\nA = [[1,1],[0,1]]\nrhs = [1,0]");
    assert_noted_with(&matrix, &[(&system(3), "Ax = -b")]);
    assert_unnoted_with(&matrix, &[&system(2)]);
}

#[test]
fn a_pack_that_is_one_board_under_its_title() {
    let stack = |title| format!("{title}\n110\n001\n011\n100\n101\n010");
    let flat = |name| {
        format!("W, H = 4, 3\n{name} = [[1,1,0,1,0,0,1,0,0,1,1,1],[0,1,1,0,1,0,0,0,1,0,1,1]]")
    };
    assert_noted(&[
        (&stack("Two boards"), "if they are several"),
        (&stack("Start and goal"), "if they are several"),
        (&flat("maps"), "if each is a board"),
    ]);
    assert_unnoted(&[
        &stack("Tall boards"),
        &stack("Easy Puzzles 1"),
        &flat("board"),
    ]);
}
