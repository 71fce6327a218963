//! What stands around a board, an edge or an answer never becomes a part of it.

use lightsout::Setting;
use lightsout::notation::{Answer, AnswerReader, Reader, Settings, button};

use super::{assert_noted, assert_refused, assert_unnoted, plain};
use crate::with;

#[test]
fn the_types_and_calls_of_a_program_are_no_boards() {
    for text in [
        "g = new int[2,2] {{1, 1}, {0, 1}};",
        "g = [2][2]int{{1, 1}, {0, 1}}",
        "g = [][]int{{1, 1}, {0, 1}}",
        "(define g '((1 1) (0 1)))",
        "(def g\n [[1 1] ; it's not [0 0]\n  ;; [1 0]\n  [0 1]])",
        "board = [[1, 1], [0, 1]]\ngame = solver.Game(board=board)",
        "g = matrix(GF(2), [[1, 1], [0, 1]])",
        "size: 2\ng = vector(GF(2), [1, 1, 0, 1])",
        "M g = new M(new double[][]\n  {{1, 1}, {0, 1}});",
        "x = 2\ny = 2\ng = [[1, 1], [0, 1]]\n# -1",
        "g = [[Some(1), Some(1)], [Some(0), Some(1)]]",
        "g = {date: '01/01/01', rows: [[1, 1], [0, 1]]}",
    ] {
        assert!(plain(text, &Settings::new()).ends_with("/11/01"), "{text}");
        assert_eq!(Reader::new(text.as_bytes()).count(), 1, "{text}");
    }
    assert_eq!(plain("'{{1,1},{0,1}}'", &Settings::new()), "11/01");
    assert_eq!(plain("List(List(1), List(0))", &Settings::new()), "1/0");
}

#[test]
fn the_row_numbers_of_an_edge_list_are_no_nodes() {
    let text = "   source  target\n0  1  2\n1  2  3\n2  3  1";
    assert_refused(text, with(Setting::From, "edges"), "than the header");
}

#[test]
fn a_literal_is_refused_for_its_real_fault() {
    for (text, mention) in [
        ("[[1, -1], [-1, 1]]", "'-1'"),
        ("{\"version\": 1}", "no board"),
        ("A = A.T", "not computed"),
        ("/*\n110\n100\n*/", "outside the comments"),
        ("{buttons: [[0, 1], [1, 0]], lit: [0]}", "no name"),
        ("{buttons: {a: 'x y'}, lit: ['x']}", "no list"),
    ] {
        assert_refused(text, Settings::new(), mention);
    }
}

#[test]
fn a_board_beside_a_matrix_is_not_the_matrix() {
    let settings = with(Setting::From, "matrix");
    let level = plain("{matrix: [[1, 0], [1, 1]], board: [1, 0]}", &settings);
    assert!(
        level.contains("1 -> 1 2/2 -> 2") && level.ends_with("lit: 1"),
        "{level}"
    );
}

#[test]
fn what_labels_or_counts_rows_is_no_row() {
    let three = with(Setting::States, "3");
    assert_eq!(plain("1. 1 2\n2. 2 0", &three), plain("12/20", &three));
    let hex = with(Setting::Rule, "hex");
    assert_eq!(plain("1\n\n01\n110\n10", &hex), plain("01/110/10", &hex));
    assert_refused("1 0 | 1\n1 1 | 0", with(Setting::From, "matrix"), "bars");
    assert_refused(
        ",p,q\nq,1,0\np,0,1",
        with(Setting::From, "adjacency"),
        "another order",
    );
    assert_refused("YMN\nYNY\nNYY", with(Setting::Lit, "Y"), "1:");
    assert_refused("2\n110\n100\n001\n011\n", Settings::new(), "counts 2");
}

#[test]
fn broken_lines_above_one_board_add_up() {
    for text in [
        "broken: 1,1\nbroken: 2,2\n11\n01",
        "a -> x\nb -> x\nbroken: a\nbroken: b\nlit: x",
    ] {
        let puzzle = Reader::new(text.as_bytes()).into_puzzle().unwrap();
        assert_eq!(puzzle.broken().count(), 2, "{text}");
    }
}

#[test]
fn a_wiring_is_not_answered_without_its_next_line() {
    for tail in ["broken: a", "b -> x", "x"] {
        let text = format!("a -> x\nlit:\n{tail}\n");
        assert_refused(&text, Settings::new(), "only boards may follow");
    }
    assert_refused(
        "a: x, y\nb: y, x\nlit: x",
        Settings::new(),
        "no part of a wiring",
    );
}

#[test]
fn a_header_or_a_style_is_no_edge() {
    let edges = with(Setting::From, "edges");
    let wanted = plain("0 1\n1 2", &edges);
    assert_eq!(plain("u v\n0 1\n1 2", &edges), wanted);
    let graphviz = "graph G {\nnode [shape=box];\n0 -- 1;\n1 -- 2;\n}";
    assert_eq!(plain(graphviz, &Settings::new()), wanted);
    assert_refused("0-1\n1-2", edges, "not a pair");
    let lua = "g = {{1, 1}, {0, 1}} -- 1 is lit";
    assert_eq!(plain(lua, &Settings::new()), "name: g/11/01");
}

#[test]
fn an_answer_may_have_quotes_and_brackets() {
    let wiring = "states: 3\nhit 2 -> x\nb -> y\n";
    let puzzle = Reader::new(wiring.as_bytes()).into_puzzle().unwrap();
    for text in [
        r#""hit 2"×2 b"#,
        r#"["hit 2", "hit 2", "b"]"#,
        "{'presses': ['hit 2', 'hit 2', 'b']}",
    ] {
        let answer = AnswerReader::new(text.as_bytes()).read(&puzzle).unwrap();
        assert_eq!(answer, Answer::Presses(puzzle.presses([0, 0, 1])), "{text}");
    }
}

#[test]
fn an_answer_is_not_taken_for_other_presses() {
    let read = |puzzle: &str, text: &str| {
        let puzzle = Reader::new(puzzle.as_bytes()).into_puzzle().unwrap();
        let answer = AnswerReader::new(text.as_bytes()).read(&puzzle);
        answer.map_err(|error| error.reason().to_owned())
    };
    let (path, dials) = ("0 -- 1 -- 2", "states: 3\n0 -- 1 -- 2");
    for (puzzle, text, mention) in [
        (path, "1 1 1", "how often"),
        (path, "[1, 0, 1]", "how often"),
        (dials, "1 2 1", "how often"),
        (dials, "2 1 1", "how often"),
        ("110/101", "1,2 and 2,3", "neither a grid"),
        ("110/101", "(0,0) (0,2)", "neither a grid"),
        ("110/101/000", "1,1 1,3 2,2 2,3 3,2.", "neither a grid"),
        ("11/10", "[●] ●\n ●  ·", "drawing"),
        ("11/10", " 1  1\n[1][0]", "drawing"),
    ] {
        assert!(read(puzzle, text).unwrap_err().contains(mention), "{text}");
    }
    for (puzzle, text) in [
        (path, "presses: 1 1 1"),
        (path, "0 1"),
        ("11/10", "[]"),
        (dials, "1 1 2"),
        ("11/10", "[1][0]\n[0][0]"),
        ("1/1", "[1]\n[0]"),
        ("11/10", "[1] 1 0\n[1] 0 0"),
        ("11/10", "Level [1]\n10\n00"),
    ] {
        assert!(read(puzzle, text).is_ok(), "{text}");
    }
}

#[test]
fn the_last_hexagon_is_named_as_it_is() {
    let hex = with(Setting::Rule, "hex");
    let puzzle = hex.puzzle("2".parse().unwrap()).unwrap();
    let error = button(&puzzle, "3,3").unwrap_err();
    assert!(error.remedy().contains("to 3,2"), "{error}");
}

#[test]
fn a_json_level_takes_no_setting_from_the_puzzle_before_it() {
    let level = r#"{"name": "a -> b", "board": [[1, 1], [0, 1]]}"#;
    let wanted: lightsout::Level = level.parse().unwrap();
    for before in ["rule: king\n10/01", "states: 3\na -> x\nboard: 1", "a -- b"] {
        let text = format!("{before}\n{level}");
        let last = Reader::new(text.as_bytes()).nth(1).unwrap().unwrap();
        assert_eq!(last.puzzle(), wanted.puzzle(), "{text}");
    }
}

#[test]
fn comments_labels_and_other_code_leave_the_board_alone() {
    for text in [
        "/*\n * old = [[1, 0], [0, 0]];\n */\nb = [[1, 1], [0, 1]];",
        "b = [\n# [0, 0],\n[1, 1],\n[0, 1]]",
        "b = [1 1 % 1\n0 1 % 2\n];",
        "size = (10, 10)\nb = [[1, 1], [0, 1]]\nprint(b[0][1])",
        "[[level]]\nboard = [[1, 1], [0, 1]]",
        "[|[|1; 1|]; [|0; 1|]|]",
        "#\n# Level 1\n#\n\n11\n01",
        "1\n2\n11\n01",
        "2x2\n11\n01",
        "A =\n\n  1  1\n  0  1",
        "A = [ ...\n1, 1; ...\n0, 1];",
        "// b = [[0, 0], [1, 1]]\nconst b = [[1, 1], [0, 1]];",
        "board: list[list[int]] = [[1, 1], [0, 1]]",
        "int[,] g = new int[2, 2] {{1, 1}, {0, 1}};",
        "new int[][] {new int[] {1, 1}, new int[] {0, 1}}",
        "listOf(\nlistOf(1, 1),\nlistOf(0, 1)\n)",
        "A = [1 ...\n 1; ...\n 0 1];",
        "{board: '11;01'}",
        "{board: '[[1,1],[0,1]]'}",
        "np.matrix('1 1; 0 1')",
        r#"["\u25cf\u25cf", "\u25cb\u25cf"]"#,
        "\\pmatrix{1 & 1 \\\\\n0 & 1}",
        " | A | B\n---|---|---\n1 | 1 | 1\n2 | 0 | 1",
        "| X1 | X2 |\n|---|---|\n| 1 | 1 |\n| 0 | 1 |",
        "/* see http://x.org */\n11\n01",
        "/* [[1, 0], [0, 0]] */\n/* 1/2 done\n10/00\n*/\n11\n01",
        "dx = [0, 0, 1, -1]\nb = [%w[11 01]]",
        "⎡1  1⎤\n⎢    ⎥\n⎣0  1⎦",
        "1\u{fe0f}\u{20e3}1\u{fe0f}\u{20e3}\n0\u{fe0f}\u{20e3}1\u{fe0f}\u{20e3}",
        "|---|---|\n| 1 | 1 |\n| 0 | 1 |",
        "0,1\nTrue,True\nFalse,True",
        "(* old = {{1,0},{0,0}}; *)\nb = {{1,1},{0,1}};",
        "%{\nA = [1 0; 0 0];\n%}\nA = [1 1; 0 1];",
        "#if 0\nint a[] = {{1,0},{0,0}};\n#endif\nint b[] = {{1,1},{0,1}};",
        "(* *)\n(. *)",
        "-- b = {{1,0},{0,0}}\nb = {{1,1},{0,1}}",
        "--[[\nb = {{1,0},{0,0}}\n]]\nb = {{1,1},{0,1}}",
        "\"\"\"\n11\n01\n\"\"\"",
        "<!-- [[1,0],[0,0]] -->\n[[1,1],[0,1]]",
        "0) 1 1\n1) 0 1",
        "#=\nb = [0 1; 1 1]\n=#\nb = [1 1; 0 1]",
        ";; [[0,1],[1,1]]\n[[1,1],[0,1]]",
        "#define L1 {{1,1},{0,1}}",
        "[1] 1 1\n[1] 0 1",
        "1. 11\n1. 01",
        ">>> b\n[[1, 1], [0, 1]]",
    ] {
        let levels = crate::read(text, &Settings::new()).expect(text);
        let boards: Vec<String> = levels
            .iter()
            .map(|level| level.board().to_string())
            .collect();
        assert_eq!(boards, ["1101"], "{text:?}");
        assert_eq!(levels[0].puzzle().row_len(0), 2, "{text:?}");
    }
    assert_eq!(plain("1.0 / 0.0", &Settings::new()), "1/0");
    assert_eq!(
        plain("ab\nba\n2x2:edb7,a", &Settings::new())
            .matches("edb7")
            .count(),
        1
    );
    let four = with(Setting::States, "4");
    for text in [
        "|1|2|3|\n|-|-|-|\n|0|1|2|\n|1|2|0|\n|0|0|3|",
        "1 012\n2 120\n3 003",
    ] {
        assert_eq!(plain(text, &four), plain("012/120/003", &four), "{text:?}");
    }
    let edges = with(Setting::From, "edges");
    assert_eq!(plain("1 - 2\n3 - 4", &edges), plain("1 2\n3 4", &edges));
}

#[test]
fn what_would_change_a_board_is_refused() {
    for (text, mention) in [
        ("b = 1 - array([[1, 1], [0, 1]])", "beside a board"),
        ("b = ~[1 1; 0 1]", "beside a board"),
        ("a -> lamp #1, lamp #2\nlit:", "would start a comment"),
        ("Switch #1 -> x\nlit: x", "would start a comment"),
        ("- - 1\n  - 0\n- - 0\n  - q", "4:5"),
        ("l 0 1\n0 1 1\n1 1 0", "'l'"),
        ("graph LR\n a --- b\n b --- c", "no edge"),
        ("row1 = [1,1,0]\nrow2 = [1,0,0]", "a label stands"),
        ("My board: 1 0 1\n0 1 1", "a label stands"),
        ("b = {[1]={1,1},[2]={0,1}}", "an index"),
        (
            "{board: '11/01', states: {on: 1, off: 0}}",
            "no value of this form",
        ),
        ("{board: '11/01', broken: [{a: 1, b: 2}]}", "which number"),
        ("name: One\na -- b\n\nname: Two\na -- c", "second graph"),
        ("graph {\na -- b\n}\ngraph {\na -- c\n}", "second graph"),
        ("\\bf{1} & \\bf{1} & 0 \\\\\n0 & 0 & 1", "not a lamp"),
        ("1 - np.array([[1, 1], [0, 1]])", "beside a board"),
        ("1 & 2 & 0 \\\\\n1 & 1 & 0", "two states"),
        ("(* {{0,1},{1,1}} *) b = {{1,0},{0,0}}", "end of a comment"),
        ("| [x] | [ ] |\n| [ ] | [x] |", "left empty"),
        ("#2x2:edb7,a #2x2:edb7,c", "second game ID"),
        ("[.##.] (3) (1,3) (2) {3,5,4,7}", "buttons in brackets"),
        ("1.\n110\n001", "name:"),
        ("board: 11/10\nbroken:\n  - [1,0]\n  - [0,0]", "no button"),
        ("<level id=\"1\" cells=\"110001011\"/>", "among other text"),
        ("b = np.array([[0,1],[1,1]]) == 0", "beside a board"),
        ("1,0 & 0,0 \\\\\n1,0 & 1,0", "ampersands"),
        ("1,1,\n0,0,1", "1:1"),
        (
            "\\begin{pmatrix}1&1\\\\0&1\\end{pmatrix}^T",
            "beside a board",
        ),
        (
            "$J - \\begin{pmatrix}\n1&1\\\\0&1\\end{pmatrix}$",
            "beside a board",
        ),
        ("Easy: 110/001/100", "a label"),
        ("1,null\n0,1", "'null'"),
        ("- [1, what, 0]\n- [1, 0, 1]", "what"),
        ("[[0x00, 0x00], [0x00, 0x00]]", "0x00"),
        ("110 # top\n100 # bottom", "a comment stands"),
        ("const b = `110\n100\n001`;", "1:1"),
        ("[0b000, 0b000]", "0b000"),
        ("1.\n01011\n11001", "name:"),
        ("/* one\n11\n01", "never closed"),
        ("10/01\n\nwrap: yes", "put it above"),
    ] {
        assert_refused(text, Settings::new(), mention);
    }
    assert_refused(
        "1 -> 2\n2 -> 3",
        with(Setting::From, "edges"),
        "without an arrow",
    );
    assert_refused(
        "110|1\n011|0",
        with(Setting::From, "matrix"),
        "several cells",
    );
}

#[test]
fn the_keys_of_a_level_in_yaml_are_its_own_in_any_order() {
    let one = "{name: 'One', rule: 'knight', par: 4, board: '11/01'}";
    let wanted = crate::read(
        format!("{one}\n{{name: 'Two', rule: 'king', board: '10/01'}}"),
        &Settings::new(),
    )
    .unwrap();
    for text in [
        "- name: One\n  rule: knight\n  par: 4\n  board: 11/01\n- name: Two\n  board: 10/01",
        "- board: [[1, 1], [0, 1]]\n  name: One\n  par: 4\n  rule: knight\n- board: [[1, 0], [0, 1]]\n  name: Two",
        "- name: One\n  rows:\n    - '11'\n    - '01'\n  rule: knight\n  par: 4\n- name: Two\n  layout: |\n    10\n    01",
        "- board: 11/01\n  options:\n    rule: knight\n    par: 4\n  name: One\n- board: 10/01\n  name: Two",
        "- options:\n    rule: knight\n  par: 4\n  name: One\n  board: 11/01\n- name: Two\n  board: 10/01",
        "---\nboard: 11/01\nrule: knight\npar: 4\nname: One\n---\nname: Two\nboard: 10/01",
        "one:\n  name: One\n  rule: knight\n  par: 4\n  rows:\n    - [1, 1]\n    - [0, 1]\ntwo:\n  name: Two\n  grid: 10/01",
        "- rule: knight\n  levels:\n  - board: 11/01\n    name: One\n    par: 4\n- levels:\n  - board: 10/01\n    name: Two",
        "first:\n  board: 11/01\n  rule: knight\n  par: 4\n  name: One\nsecond:\n  name: Two\n  board: 10/01",
        "levels:\n- board:\n  - [1, 1]\n  - [0, 1]\n  name: One\n  par: 4\n  rule: knight\n- name: Two\n  board:\n  - [1, 0]\n  - [0, 1]",
    ] {
        let levels = crate::read(format!("rule: king\n{text}"), &Settings::new()).expect(text);
        assert_eq!(levels, wanted, "{text}");
    }
}

#[test]
fn bare_digits_and_emoji_names_are_cells_where_the_settings_say_so() {
    let size = with(Setting::Size, "2x2");
    assert_eq!(
        plain("[1101, 0110]", &size),
        plain("[\"1101\", \"0110\"]", &size)
    );
    assert_eq!(plain("[[O, X], [X, X]]", &with(Setting::Lit, "O")), "10/00");
    assert_eq!(
        plain("wow\n2,0,2", &with(Setting::Dark, "0")),
        "name: wow/101"
    );
    assert_eq!(
        plain("// one\nOXO", &with(Setting::Lit, "o")),
        "name: // one/101"
    );
    let words = Settings::new().symbols(":bulb:", ":moon:").unwrap();
    assert_eq!(plain(":bulb: :moon:\n:moon: :moon:", &words), "10/00");
}

#[test]
fn each_of_these_is_read_as_its_plain_twin() {
    for (text, twin) in [
        (
            "- - '110'\n  - '001'\n- - [0, 1, 0]\n  - [0, 1, 1]",
            "110/001\n010/011",
        ),
        ("| _1_ | 0 |\n|---|---|\n| 0 | _1_ |", "10/01"),
        ("_1_|_0_", "_1_/_0_"),
        ("110\n001\n//\n010\n011", "110/001\n010/011"),
        (
            "[\n\"110\\n\"\n\"001\\n\",\n\"010\\n\"\n\"011\\n\",\n]",
            "[\"110/001\", \"010/011\"]",
        ),
        ("- [1, 0, 1]\n- [1, null, 0]\n- [0, 1, 1]", "101/1_0/011"),
        ("[1, None, 1]\n[1, 1, 0]", "1_1/110"),
        ("- - 1\n  - null\n- - 0\n  - 1", "1_/01"),
        ("```110\n011```", "110/011"),
        ("```rule: king\n110\n011\n```", "rule: king\n110/011"),
        ("```[[1,1,0],\n[0,1,1]]```", "110/011"),
        ("```a -> x\nlit: x```", "a -> x\nlit: x"),
        ("```cpp\nxx.\n```\n```x.x\n```", "xx.\n\nx.x"),
        (
            "{size: {width: 3, height: 2}, board: [1,1,1,0,0,0]}",
            "111/000",
        ),
        (
            "{broken: [{col: 2, row: 1}], board: '11/01'}",
            "broken: 1,2\n11/01",
        ),
        ("b <- [|0,1,0|1,0,1|];", "010/101"),
        ("states: 3 colours\n012", "states: 3\n012"),
        ("* & . \\\\\n* & *", "10/11"),
        ("{:board [[1 1] [0 1]] :rule \"king\"}", "rule: king\n11/01"),
        (
            "{:rule => :king, :board => [[1, 1], [0, 1]]}",
            "rule: king\n11/01",
        ),
        ("2×2:edb7,a\n// 2x2:edb7,c", "2x2:edb7,a"),
        (
            "```TXT\n11\n01\n```\n```plain text\n10\n01\n```",
            "11/01\n10/01",
        ),
        ("stencil: 010 111 010\n11/01", "stencil: 010/111/010\n11/01"),
        ("{- | 1},\n{1 | 1},", "01/11"),
        ("(* | -)\n(- | -)", "10/00"),
        ("levels[2]='110/001/011';//3", "110/001/011"),
        ("<string>xx-|--x|-xx|</string>\n</array>", "110/001/011"),
        (
            "3 3\n010\n111\n010\n2 4\n0100\n1101",
            "name: 3 3\n010/111/010\nname: 2 4\n0100/1101",
        ),
        ("a;1,0;0,0\nb;1,0;1,0", "10/11"),
        (";1;2\n1;1,0;0,0\n2;1,0;1,0", "10/11"),
        ("| **1** | 0 |\n| __1__ | __1__ |", "10/11"),
        ("\\begin{pmatrix}1&1\\cr 0&1\\end{pmatrix}", "11/01"),
        ("\"10\n01\"\n\"11\n00\"", "10/01\n11/00"),
        (
            "- - - 1\n    - 1\n  - - 0\n    - 1\n- - - 1\n    - 0\n  - - 0\n    - 0",
            "11/01\n10/00",
        ),
        (
            "- - 1\n  - 1\n- - 0\n  - 1\n---\n- - 1\n  - 0\n- - 0\n  - 0",
            "11/01\n10/00",
        ),
        (
            "cells:\n- [1, 1]\n- [0, 1]\nrule: king\n---\ncells:\n- [0, 1]\n- [1, 0]",
            "rule: king\nname: cells:\n11/01\nrule: cross\nname: cells:\n01/10",
        ),
        ("\"2x2:edb7,a\\n\"", "2x2:edb7,a"),
        ("| __1__ | _111_ | __1__ |", "__1__/_111_/__1__"),
        ("2x2:edb7,a # was 2x2:edb7,c", "2x2:edb7,a"),
        (
            "Level 1 - $\\begin{pmatrix}1&1\\\\0&1\\end{pmatrix}$ - easy",
            "11/01",
        ),
        ("- 1, 1\n- 1, 1", "11/11"),
        ("+--+\n|11|\n|01|\n+--+", "11/01"),
        (r#"["11\n01", "10\n00"]"#, r#"["11/01", "10/00"]"#),
        ("P1\n3 2\n1 1 0\n0 1 1", "name: 3 2\n110/011"),
        ("const grid = \"110/100/001\";", "110/100/001"),
        ("## Two\n0000\n0000", "name: Two\n0000/0000"),
        ("|--|\n|-x|", "00/01"),
        ("- a -- b,\n- b -- c,", "a -- b\nb -- c"),
        ("０ １ １\n１ １ ０", "011/110"),
        ("[\"1,0\", \"1,0\"]", "10/10"),
        ("- \"1 1\"\n- \"1 1\"", "11/11"),
        ("`a -> x`\n`b -> x, y`\nlit: x", "a -> x\nb -> x y\nlit: x"),
        ("0--1\n1--2", "0 -- 1\n1 -- 2"),
        (
            "[https://x.org/#2x2:edb7,a](https://x.org/#2x2:edb7,a)",
            "2x2:edb7,a",
        ),
    ] {
        let read = |text| crate::read(text, &Settings::new()).expect(text);
        assert_eq!(read(text), read(twin), "{text:?}");
    }
    let edges = with(Setting::From, "edges");
    assert_eq!(plain("- 1 2\n- 2 3", &edges), plain("1 2 7\n2 3 1", &edges));
    assert_refused("1 2 4\n2 3\n3 4", edges.clone(), "not a pair");
    assert_eq!(plain("e 1 2\ne 2 3", &edges), plain("1 2\n2 3", &edges));
}

#[test]
fn a_goal_is_written_in_the_symbols_of_its_board() {
    let goal = |text| {
        let settings = with(Setting::Lit, "2").set(Setting::Goal, text).unwrap();
        let puzzle = Reader::with_settings(&b"12/21"[..], settings).into_puzzle();
        puzzle.unwrap().goal().clone()
    };
    assert_eq!([goal("1"), goal("2")], [goal("off"), goal("on")]);
}

#[test]
fn settings_beside_a_matrix_apply() {
    let settings = with(Setting::From, "matrix");
    for (text, twin) in [
        (
            "{goal: 'on', matrix: [[1,1],[0,1]], board: [1,0]}",
            "goal: on\n11\n01\n\n10",
        ),
        (
            "{matrix: [[1,1],[0,1]], board: [1,0], goal: [0,1]}",
            "goal: 0 1\n11\n01\n\n10",
        ),
        ("{states: 3, matrix: [[1,2],[0,1]]}", "states: 3\n12\n01"),
    ] {
        let read = |text| crate::read(text, &settings).expect(text).remove(0);
        assert_eq!(read(text).puzzle(), read(twin).puzzle(), "{text}");
        assert_eq!(read(text).board(), read(twin).board(), "{text}");
    }
}

#[test]
fn a_game_id_without_its_size_is_no_name() {
    assert!(crate::read("2x2:edb7,a\nedb7,6\n2x2:edb7,a", &Settings::new()).is_err());
}

#[test]
fn a_board_under_states_that_are_not_understood_is_refused_for_those() {
    for (text, mention) in [
        ("states: 0-2\n012\n120", "not a number of states"),
        ("states: 3\nstates: 0 to 3\n013\n120", "one more state"),
        ("states: many\n[[0,1],[1,0]", "never closed"),
        ("states: many\nstates: 3\n013\n120", "not one of 3"),
        ("states: R / G / B\nRRG\nBGR", "one more state"),
        ("states: N, E, S and W\nNES\nWWN", "one more state"),
        (
            "states: red, green and blue\nred green\nblue red",
            "one more state",
        ),
    ] {
        assert_refused(text, Settings::new(), mention);
    }
}

#[test]
fn a_goal_that_repeats_a_lamp_is_states() {
    let all_on = plain("A -> 1 2\nB -> 2 3\ngoal: 1 2 3\nlit: 3", &Settings::new());
    for text in [
        "A -> 1 2\nB -> 2 3\nboard: 0 0 1\ngoal: 1 1 1",
        r#"{"buttons":{"A":[1,2],"B":[2,3]},"lit":[3],"goal":[1,1,1]}"#,
    ] {
        assert_eq!(plain(text, &Settings::new()), all_on, "{text}");
    }
}

#[test]
fn a_number_that_is_no_lamp_is_named_whole() {
    for (text, mention) in [
        ("0b110\n0b001", "'0b110' is a number"),
        ("b = [0b110, 0b100, 0b001, 0b1]", "'0b110' is a number"),
        ("[0x1f, 0x11, 0x04]", "'0x1f' is a number"),
        ("[17, 27, 4, 0]", "'17' is not a lamp"),
    ] {
        assert_refused(text, Settings::new(), mention);
    }
}

#[test]
fn two_matrices_on_a_line_are_not_one_board() {
    for between in ["", ", \\quad B = ", " \\to "] {
        for end in ["\n", " "] {
            let matrix = ["\\begin{bmatrix}", "1 & 1 \\\\", "0 & 1", "\\end{bmatrix}"].join(end);
            let text = format!("{matrix}{between}{matrix}");
            assert_refused(&text, Settings::new(), "a second matrix");
        }
    }
}

#[test]
fn the_foot_of_a_tall_bracket_ends_a_board() {
    assert_eq!(
        plain("⎡1 1⎤\n⎣0 1⎦\n⎡0 0⎤\n⎢1 0⎥\n⎣1 1⎦", &Settings::new()),
        plain("11/01\n00/10/11", &Settings::new())
    );
}

#[test]
fn a_board_of_one_lamp_in_a_call_is_not_lost() {
    let calls = "print(f([[0,0],[0,1]]))\nprint(f([[1]]))\nprint(f(b))";
    assert_eq!(crate::read(calls, &Settings::new()).unwrap().len(), 2);
}

#[test]
fn colour_codes_are_named_as_the_cause() {
    for text in ["\x1b[32m110\x1b[0m\n001", "a -> x y\nlit: \x1b[1mx\x1b[0m"] {
        assert_refused(text, Settings::new(), "colour codes");
    }
}

#[test]
fn a_wrapped_list_is_refused_as_part_of_a_wiring() {
    let text = "A -> a,\n  b\nB -> b\nlit: a";
    assert_refused(text, Settings::new(), "no part of a wiring");
    let titled = plain("Easy -> hard,\n10/01", &Settings::new());
    assert_eq!(titled, "name: Easy -> hard/10/01");
}

#[test]
fn lamps_give_their_order_to_states_from_anywhere_above_them() {
    let lit = |text: &str, settings: &Settings| {
        let level = crate::read(text, settings).unwrap().remove(0);
        let puzzle = level.puzzle();
        let board = match puzzle.goal() {
            lightsout::Goal::Pattern(goal) => goal,
            _ => level.board(),
        };
        let lit = puzzle.lamps().filter(|&lamp| board.state(lamp) > 0);
        lit.map(|lamp| puzzle.lamp_label(lamp).to_string())
            .collect::<Vec<_>>()
    };
    for wires in ["a -> x z\nb -> y z", "x -- z\nz -- y"] {
        for rest in [
            "board: 0 1 0",
            "board: 010",
            "board: off on off",
            "goal: 0 1 0\nlit: x",
        ] {
            let text = format!("{wires}\nlamps: x y z\n{rest}");
            assert_eq!(lit(&text, &Settings::new()), ["y"], "{text}");
        }
        let later = format!("{wires}\nlamps: x y z\nlit: x\nboard: 0 1 0");
        let error = crate::read(later, &Settings::new()).unwrap_err();
        assert!(error.reason().contains("different orders"), "{error}");
        let text = format!("{wires}\nlamps: x y z\nlit: x");
        assert_eq!(lit(&text, &with(Setting::Goal, "0 1 0")), ["y"], "{text}");
    }
}

#[test]
fn a_board_whose_labels_are_in_another_order_than_its_matrix_is_refused() {
    let matrix = ",B,A,C\nB,0,1,1\nA,1,0,0\nC,1,0,0\n\n";
    for board in ["A,B,C\n1,0,0", "A,1\nB,0\nC,0"] {
        let adjacency = with(Setting::From, "adjacency");
        assert_refused(&format!("{matrix}{board}"), adjacency, "another order");
    }
}

#[test]
fn a_notation_that_is_not_read_is_named_as_the_cause() {
    for (text, mention) in [
        ("<table>\n<tr><td>1</td><td>0</td></tr>\n</table>", "HTML"),
        (
            "SAVEFILE:41:Puzzles\nGAME    :4:Flip\nDESC    :6:edb7,a",
            "saved game",
        ),
        ("10 10\n1010101010\n1010101010", "the board's size"),
    ] {
        assert_refused(text, Settings::new(), mention);
    }
    let error = crate::read(b"\xff\xfe\x00\x001\0\0\0\n\0\0\0", &Settings::new()).unwrap_err();
    assert!(error.reason().contains("UTF-32"), "{error}");
}

#[test]
fn boards_may_be_the_items_of_a_numbered_list() {
    let read = |text| crate::read(text, &Settings::new()).unwrap();
    let clean = read("110/100\n010/111\n#../..#");
    assert_eq!(read("1. 110/100\n2. 010/111\n3. #../..#"), clean);
    assert_eq!(read("9) 110/100\n10) 010/111\n\n11) #../..#"), clean);
}

#[test]
fn a_wiring_is_not_answered_with_a_setting_in_doubt() {
    for rest in ["states: 3", "\ngoal: same\nstates: 3\nc -> p\nboard: 1"] {
        let text = format!("a -> x\nb -> y\nboard: 1 0\n{rest}");
        assert_refused(&text, Settings::new(), "only boards may follow");
    }
}

#[test]
fn the_first_row_of_a_latex_matrix_is_never_its_name() {
    let text = "\\begin{pmatrix}1&1&0\\\\ %1&1&1\\\\\n0&1&1\\\\\n0&0&1\n\\end{pmatrix}";
    assert_refused(text, Settings::new(), "is not a lamp");
}

#[test]
fn the_direction_of_the_states_is_no_state() {
    let text = "states: N E S W clockwise\nN E\nS W";
    let error = "N E S W clockwise"
        .parse::<lightsout::States>()
        .unwrap_err();
    assert!(error.reason().contains("one more state"), "{error}");
    assert!(crate::read(text, &Settings::new()).is_err());
}

#[test]
fn the_entries_of_a_matrix_are_never_taken_for_the_names_of_states() {
    for states in ["1,2,3", "2,1,0"] {
        let text = format!("states: {states}\n1 1\n1 2\n\n2 1");
        assert_refused(&text, with(Setting::From, "matrix"), "may be steps");
    }
}

#[test]
fn a_matrix_takes_a_goal_and_broken_buttons_as_a_wiring_does() {
    let matrix = crate::read(
        "goal: 10\nbroken: 2\n1 1\n0 1\n\n0 1",
        &with(Setting::From, "matrix"),
    );
    let wiring = crate::read(
        "1 -> 1\n2 -> 1 2\ngoal: 1\nbroken: 2\nlit: 2",
        &Settings::new(),
    );
    assert_eq!(matrix.unwrap(), wiring.unwrap());
    let printed = "    1,1 1,2\n1,1  1   1\n1,2  .   1\n\nbroken: 1,2\n0 1";
    let level = crate::read(printed, &with(Setting::From, "matrix")).unwrap();
    assert!(level[0].puzzle().broken().eq([1]));
    let none = crate::read("broken: None\n1 1\n0 1", &with(Setting::From, "matrix")).unwrap();
    assert_eq!(none[0].puzzle().broken().next(), None);
}

#[test]
fn the_rule_of_a_table_is_no_row_where_dashes_are_named_dark() {
    let read = |text| crate::read(text, &with(Setting::Dark, "-")).unwrap();
    for top in [
        "| x | - | x |\n|---|---|---|",
        "| A | B | C |\n|---|---|---|\n| x | - | x |",
    ] {
        let levels = crate::read(format!("{top}\n| - | x | - |"), &with(Setting::Dark, "-"));
        assert_eq!(levels.unwrap(), read("x-x/-x-"), "{top}");
    }
    assert_eq!(read("|---|---|---|"), read("---/---/---"));
    let short = crate::read("| x | - |\n|-|-|\n| - | x |", &Settings::new());
    assert_eq!(short.unwrap(), read("x-/-x"));
    assert_eq!(read("|x|-| \n|-|-| \n|-|x| "), read("x-/--/-x"));
}

#[test]
fn two_graphs_with_their_states_are_not_one() {
    let text = "states: 2\np -- q\nq -- r\n\nstates: 2\na -- b\nb -- c";
    assert_refused(text, Settings::new(), "second graph");
}

#[test]
fn a_goal_that_lists_lamps_leaves_them_their_numbers() {
    let read = |text| crate::read(text, &Settings::new()).unwrap();
    assert_eq!(
        read("p -> b x\nq -> x\nlamps: x b\ngoal: b x\nlit: x"),
        read("p -> b x\nq -> x\ngoal: b x\nlit: x")
    );
}

#[test]
fn the_number_of_the_states_is_none_of_their_names() {
    for text in ["4 N E S W", "3: red, green, blue"] {
        let error = text.parse::<lightsout::States>().unwrap_err();
        assert!(error.reason().contains("one more state"), "{error}");
    }
    for (text, count) in [("3 2 1 0", 4), ("1 A", 2), ("\"2\" J Q", 3), ("9 J Q", 3)] {
        assert_eq!(text.parse::<lightsout::States>().unwrap().count(), count);
    }
    for states in ["\"2\" J Q", "↑ → ↓ ←", "a \"→\" b", "& → ->"] {
        let puzzle = with(Setting::States, states)
            .puzzle("2".parse().unwrap())
            .unwrap();
        let level = lightsout::Level::new(puzzle.clone(), puzzle.all_on());
        let mut text = Vec::new();
        lightsout::render::PackWriter::new(&mut text)
            .write(&level)
            .unwrap();
        assert_eq!(crate::read(text, &Settings::new()).unwrap(), [level]);
    }
}

#[test]
fn an_answer_is_not_checked_against_a_board_of_another_name() {
    let level: lightsout::Level = "name: Café \"1\"\n11/10".parse().unwrap();
    let read = |name: &str| {
        let text = format!(r#"{{"name":{name},"presses":[[1,1]]}}"#);
        AnswerReader::new(text.as_bytes()).read_for(&level)
    };
    let presses = Answer::Presses(level.puzzle().presses([0]));
    assert_eq!(read(r#""Caf\u00e9 \"1\"""#).unwrap(), presses);
    assert_eq!(read("null").unwrap(), presses);
    assert_eq!(read(r#""""#).unwrap(), presses);
    let error = read(r#""Two""#).unwrap_err();
    assert!(error.reason().contains("is for 'Two'"), "{error}");
}

#[test]
fn a_slip_beside_a_board_is_named_as_the_cause() {
    for (text, mention) in [
        ("K=3\n120\n100\n001", "does not set 'states'"),
        ("levels[3]='110100001';//4", "without its row ends"),
        ("x x x >> o o o\nx o x >> o o o", "between two boards"),
        ("110 => 000\n011 => 000", "between two boards"),
        (
            " * const v = [\n *   1, 0,\n *   1, 1,\n * ]",
            "in a comment",
        ),
        ("locked: 1,1\n1100\n0110", "does not set 'broken'"),
        ("[#.#, ..., #.]", "this row has 2"),
        ("{\"a\":[1,...],\"board\":[[1,0],[1]]}", "this row has 1"),
        ("on/off -> a b\nx -> b", "there is no board"),
        ("3x3c#42", "random seed"),
        ("States:\n- N\n- E\nboard:\n- NE\n- EN", "no states stand"),
        ("[[1 0 ... 0 1]\n ...\n [1 0 ... 0 1]]", "left out"),
        (
            "array([[1, 0, ..., 0, 1],\n ...,\n [1, 0, ..., 0, 1]])",
            "left out",
        ),
    ] {
        assert_refused(text, Settings::new(), mention);
    }
}

#[test]
fn a_list_of_pairs_is_cells_unless_it_may_be_rows() {
    let read = |board: &str, text: &str| {
        let puzzle = Reader::new(board.as_bytes()).into_puzzle().unwrap();
        AnswerReader::new(text.as_bytes()).read(&puzzle)
    };
    let dials = "states: 3\n21/12";
    for (board, text, plain) in [
        ("110/001/011", "[[1,2],[2,3],[3,1]]", "1,2 2,3 3,1"),
        ("110/001", "[(1, 1), (2, 3)]", "1,1 2,3"),
        ("11/10", "[[1,1],[2,2]]", "1,1 2,2"),
        ("11/10", "[[1,1],[1,1]]", "11/11"),
        (dials, "[[2,2],[1,1]]", "22/11"),
        (dials, "[[1,0],[2,2]]", "10/22"),
        (dials, "[(1,1)x2]", "20/00"),
        (dials, "presses: [[1,1],[2,2]]", "10/01"),
    ] {
        assert_eq!(
            read(board, text).unwrap(),
            read(board, plain).unwrap(),
            "{text}"
        );
    }
    let error = read(dials, "[[1,1],[2,2]]").unwrap_err();
    assert!(error.reason().contains("may be cells"), "{error}");
}

#[test]
fn parts_in_the_wrong_place_are_named_as_the_cause() {
    let (usual, matrix) = (Settings::new, with(Setting::From, "matrix"));
    assert_refused("a -- b\nb -- c\n2x2:edb7,a", usual(), "no part of a wiring");
    assert_refused("110/011/001 -> 111/111/111", usual(), "its goal");
    assert_refused("b = [1,0]\nA = [[1,1],[0,1]]", matrix, "the matrix first");
}

#[test]
fn a_step_does_not_cross_a_comma_from_its_lamp() {
    let text = |list| format!("states: 3\nA -> {list}\nboard: a=1 b=0");
    for list in ["a, -1 b", "a, -1 'b'"] {
        assert_refused(&text(list), Settings::new(), "follows no lamp");
    }
    let first = |list| Reader::new(text(list).as_bytes()).into_puzzle().unwrap();
    for list in ["a -1, b", "a, -1, b"] {
        assert_eq!(first(list), first("a -1 b"), "{list}");
    }
}

#[test]
fn a_graph_or_a_wiring_in_another_form_is_refused_as_one() {
    for (text, mention) in [
        ("digraph G {\na -> b;\nb -> c;\n}", "directed"),
        ("graph { 1 -- 2; 2 -- 3 }", "edge by edge"),
        ("1 -- ... -- 8", "edge by edge"),
        ("Wish: a b\nx -> a\ny -> b\nlit: a", "no part of a wiring"),
        ("1---2\n2---3", "no edge"),
        ("A -> 1 2; B -> 2 3\nlit: 1", "second arrow"),
    ] {
        assert_refused(text, Settings::new(), mention);
    }
}

#[test]
fn no_transpose_and_no_factor_is_dropped() {
    let matrix = "\\begin{pmatrix} 1 & 1 \\\\ 0 & 1 \\end{pmatrix}";
    for text in [
        "A = [[1 1 0]', [0 0 1]']".into(),
        "A = [[1 1 0]', [0 0 1]', [0 0 0]']".into(),
        format!("-{matrix}"),
        format!("b = 2{matrix}"),
    ] {
        assert_refused(&text, with(Setting::States, "3"), "not understood");
    }
    assert_eq!(plain(format!("- {matrix}"), &Settings::new()), "11/01");
}

#[test]
fn two_lit_symbols_are_the_cause_in_any_container() {
    for text in [
        "XXO/XOO",
        "X,X,O\nX,O,O",
        "[[X,X,O],[X,O,O]]",
        "b = [['X','O'],['O','O']]",
    ] {
        assert_refused(text, Settings::new(), "both usually mean lit");
    }
}

#[test]
fn a_flat_list_is_one_row_of_a_stencil() {
    let puzzle = |text: String| Reader::new(text.as_bytes()).into_puzzle().unwrap();
    for (list, drawing) in [
        ("[1,1,1]", "###"),
        ("[1.0,0.0,1.0]", "#.#"),
        ("[[1.0,0.0,1.0]]", "#.#"),
        ("['#','.','#']", "#/./#"),
        ("[[1],[1],[1]]", "#/#/#"),
        ("[1;1;1]", "#/#/#"),
        ("[0 1 0; 1 1 1; 1 0 0]", ".#./###/#.."),
        ("[[1;0;0];[0;1;0];[0;1;0]]", "#../.#./.#."),
        ("[['010/111/100']]", ".#./###/#.."),
        ("[01.,111,01.]", ".#./###/.#."),
        ("['0' '1' '0'; '1' '1' '1'; '1' '0' '0']", ".#./###/#.."),
        ("[001,010,000]", "..#/.#./..."),
        ("[true,1.00,0.0e+00]", "##."),
    ] {
        assert_eq!(
            puzzle(format!("{{stencil: {list}, board: '110/100/001'}}")),
            puzzle(format!("stencil: {drawing}\n110/100/001")),
        );
    }
}

#[test]
fn what_is_no_board_is_called_what_it_is() {
    for (text, mention) in [
        ("b = [6,4,1]", "list of numbers"),
        ("b = [1;0;1];", "toggle matrix"),
        (
            r"\begin{bmatrix} \color{red}{1} & 0 \\ 0 & 1 \end{bmatrix}",
            "is not a lamp",
        ),
        (r"\begin{pmatrix}1&0\\0&2\end{pmatrix}", "'2' is not a lamp"),
        ("</level>", "XML"),
        (
            "{buttons: {a: ['x']}, lamps: {x: 'red'}, lit: ['x']}",
            "have values",
        ),
        (r#"{"wrap": true}"#, "does not set 'wrap'"),
        ("{board: grid, walls: [[1,0],[0,1]]}", "not a lamp"),
        (
            r#"{"buttons": {"a": ["x", "y"]}, "board": [[1, 0]]}"#,
            "no rows",
        ),
        (r#"{"name": "One", "goal": [[1,0],[0,1]]}"#, "no board"),
        ("blocked: 1,1\n110\n100\n001", "does not set 'broken'"),
        ("A -> a b\nlit: nothing", "or none at all"),
        ("states: -,0,1\n-1 0\n1 -1", "not a state"),
        ("1\t1\t\n\t\t1\n1\t\t", "left empty"),
        ("1\t\t1\t\t0\n1\t\t0", "2 cells"),
        ("states: 012\n0 1 2\n2 1 0", "not a number of states"),
        ("wW\nWw", "mean the same"),
        ("A -> a b\nlit: all a", "by name"),
        (r#""110\n100\n001""#, "spelled out"),
        (r#"b = "1 1 0\n1 0 0\n";"#, "spelled out"),
        ("  A B\n0 0 1\n1 1 1\n  A B\n0 1 1\n1 0 0", "4:5"),
        ("A -> a b\ngoal: every\nlit: a", "'on' or 'off'"),
    ] {
        assert_refused(text, Settings::new(), mention);
    }
}

#[test]
fn a_goal_that_is_a_lamp_is_that_lamp_whatever_its_letter() {
    let twin = plain("p -> a b\nq -> b\ngoal: b\nlit: a", &Settings::new());
    let level = r#"{"buttons": {"p": ["a", "b"], "q": ["b"]}, "lit": ["a"], "goal": "b"}"#;
    assert_eq!(plain(level, &Settings::new()), twin);
    let wiring = "p -> a b\nq -> b\nlit: a";
    assert_eq!(plain(wiring, &with(Setting::Goal, "b")), twin);
    assert_ne!(plain(wiring, &with(Setting::Goal, "on")), twin);
}

#[test]
fn an_error_names_the_form_that_is_not_read() {
    for (text, mention) in [
        (
            "- Lever 0 toggles (0, 1)\n- Lever 1 toggles (1)",
            "wiring in words",
        ),
        ("lever 1 moves left lock", "wiring in words"),
        ("b1 affects s1, s2", "wiring in words"),
        ("Each press toggles a cross.", "reads as a name"),
        ("a11 ^ (a12 ^ a21) = 1\na12 ^ a11 = 0", "equations"),
        ("x1 + x2 = 1\nx2 + x3 = 0", "equations"),
        ("101    000\n111 -> 101\n010    111", "an arrow stands"),
        ("101   000\n111 → 101\n010   111", "an arrow stands"),
        ("graph {\na -- b [dir=forward]\n}", "directed"),
        ("graph {\nedge [dir = \"back\"]\na -- b\n}", "directed"),
    ] {
        assert_refused(text, Settings::new(), mention);
    }
}

#[test]
fn a_title_that_speaks_of_ones_or_of_the_neighbours_alone() {
    for (title, key) in [
        ("Target: all ones", "'goal'"),
        ("solved: all 1s", "'goal'"),
        ("Activate all panels", "'goal'"),
        ("neighbours only, not itself", "'rule'"),
    ] {
        assert_noted(&[(&format!("{title}\n110\n001"), key)]);
    }
    assert_unnoted(&["All ones\n111\n111", "Only neighbours\n110\n001"]);
}
