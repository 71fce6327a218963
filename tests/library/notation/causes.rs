//! An error names its cause, and not the first character that was no lamp.

use lightsout::Setting;
use lightsout::notation::Settings;

use crate::{read, with};

fn assert_causes_with(settings: &Settings, cases: &[(&str, &str)]) {
    for (text, cause) in cases {
        let error = read(text, settings).expect_err(text);
        assert!(error.reason().contains(cause), "{text:?}: {error}");
    }
}

fn assert_causes(cases: &[(&str, &str)]) {
    assert_causes_with(&Settings::new(), cases);
}

#[test]
fn the_marks_of_a_mail_a_forum_or_a_web_page() {
    assert_causes(&[
        (">> 110\n>> 001", "quoted"),
        ("> > 110\n> > 001", "quoted"),
        ("> 110\n> 001\n>\n> 011\n> 100", "quoted"),
        ("> [[1,1,0],\n>  [1,0,0]]", "quoted"),
        ("**XX.**\n**..X**", "bold"),
        ("[*]110\n[*]001", "forum's list"),
        ("110<br>\n001<br>", "web page"),
        ("<p>110</p>\n<p>001</p>", "web page"),
        ("110\n001\n&#x200B;\n011\n100", "web page"),
        ("\\#\\#.\n..\\#", "escaped"),
    ]);
}

#[test]
fn the_marks_of_an_editor_or_a_program() {
    assert_causes(&[
        ("110\u{2028}001", "line break"),
        ("110\u{b}001", "line break"),
        (
            "String b = \"110\" +\n  \"100\" +\n  \"001\";",
            "joined by +",
        ),
        ("\"011\"\n+ \"001\"", "joined by +"),
        (
            " a | b | c\n---+---+---\n 1 | 1 | 0\n 1 | 0 | 0\n(2 rows)",
            "query",
        ),
    ]);
}

#[test]
fn such_marks_may_also_be_cells() {
    assert_causes(&[
        ("> v <\n^ > v", "not a lamp"),
        (">>.\n.>>", "not a lamp"),
        ("\\..\n.\\.", "not a lamp"),
        (r#"{"name":"&quot;","board":[[1,2],[0,1]]}"#, "not a lamp"),
        ("[\"++-\", \"-+-\"]", "not a lamp"),
        ("\\/\\\n//\\", "not a lamp"),
    ]);
}

#[test]
fn a_line_with_too_much_or_with_no_board() {
    assert_causes(&[
        ("2x2:edb7,a 2x2:edb7,3", "second game ID"),
        ("2x2:edb7,a, 2x2:edb7,3", "second game ID"),
        ("110\n001\n\n#10", "no board follows"),
    ]);
    let lists = ["1: 2 3\n2: 1\n3: 1", "a:b,c\nb:a"].map(|text| (text, "neighbours"));
    assert_causes_with(&with(Setting::From, "edges"), &lists);
}

#[test]
fn the_first_button_without_an_arrow_is_blamed() {
    let error = read("# Gate\nA: 1 2\nB: 2 3\nlit: 1 3", &Settings::new()).unwrap_err();
    assert_eq!(error.place().unwrap().line(), 2, "{error}");
}

#[test]
fn an_item_of_yaml_that_is_left_empty() {
    assert_causes(&[
        (
            "states: 3\nboard:\n- - 1\n  - 2\n  - \n- - 0\n  - 1\n  - 1",
            "left empty",
        ),
        ("- - 1\n  -\n  - 0\n- - 0\n  - 1\n  - 1", "left empty"),
    ]);
}

#[test]
fn what_other_writers_do_otherwise() {
    assert_causes(&[
        ("# 3 3\n1 1 0\n0 1 1\n1 0 0", "comment of numbers"),
        (
            "- \"name\": \"One\"\n  \"board\": \"110/100/001\"",
            "key in quotes",
        ),
        ("'board': '110/100/001'", "key in quotes"),
        (
            "buttons:\n  left: [a, b]\n  right: [b, c]\nlit: [a, c]",
            "wiring in YAML",
        ),
        ("- {name: A, board: '110\n\n    001'}", "on its line"),
    ]);
    assert_causes_with(
        &with(Setting::From, "edges"),
        &[("1-2\n2-3", "may hold a dash")],
    );
}

#[test]
fn a_size_in_a_program() {
    assert_causes(&[
        ("Uint8Array(9) [1, 1, 0, 1, 0, 0, 0, 0, 1]", "is a size"),
        ("b = matrix(c(1,1,0,1,0,0,0,0,1), 3, 3);", "by columns"),
        ("b = rbind(c(1,1,0), 2)", "is not a lamp"),
        ("b = rbind(c(1,1,0), c(1,3,0))", "is not a lamp"),
    ]);
}

#[test]
fn a_wirings_board_under_the_other_key() {
    let wiring = |board: &str| format!("A -> a b\nB -> b c\n{board}");
    assert_causes(&[
        (&wiring("board: a c"), "lamps, not their states"),
        (&wiring("board: c"), "lamps, not their states"),
        (&wiring("board: b b"), "2 states for 3 lamps"),
        (&wiring("board: 1 q 0"), "is not a lamp"),
    ]);
    let error = read(wiring("lit: a=1 b=0 c=1"), &Settings::new()).unwrap_err();
    assert!(error.remedy().contains("board:"), "{error}");
}

#[test]
fn words_after_a_board_or_in_the_place_of_a_state() {
    assert_causes(&[
        ("110/100/001  # easy", "a comment stands beside"),
        ("1. 2x2:edb7,a (easy)", "words follow this game ID"),
        ("Stuck on 2x2:edb7,a can anyone help?", "words follow"),
        ("A -> a b\nB -> b\nboard: a=up b=down", "'up' is not"),
    ]);
}

#[test]
fn numbers_that_are_titles_or_sides() {
    let pack = "001\n110\n011\n\n002\n100\n010";
    let first = lightsout::notation::Reader::new(pack.as_bytes()).next();
    assert!(first.unwrap().unwrap_err().reason().contains("titled 002"));
    assert_eq!(read(pack, &with(Setting::States, "3")).unwrap().len(), 2);
    let fortran = "b = reshape([1,0,0,1,0,1,0,1,1], [3,3])";
    assert_causes_with(&with(Setting::Size, "3"), &[(fortran, "is a size")]);
    assert_causes(&[
        ("np.reshape([[1,0],[2,1]], 4)", "'2' is not a lamp"),
        ("11\n01\n\n[2 rows x 2 columns]", "counts the rows"),
    ]);
}

#[test]
fn an_aim_under_a_board_comes_before_its_answer() {
    let first = |last: &str| {
        let text = format!("110\n001\n\n{last}");
        lightsout::notation::Reader::new(text.as_bytes())
            .next()
            .unwrap()
    };
    for aim in ["all on", "all lights on\n\n", "goal is all on"] {
        assert!(first(aim).unwrap_err().reason().contains("'goal'"), "{aim}");
    }
    assert!(first("all on\n111\n111").is_ok());
    assert!(first("all the lights on.").is_ok());
    super::assert_unnoted(&["# X is a light on\nXX.\n..X"]);
}

#[test]
fn titles_that_count_from_zero() {
    let pack = "000\n110\n011\n\n001\n100\n010\n\n";
    super::assert_refused(
        &format!("{pack}002\n111\n010"),
        Settings::new(),
        "titled 002",
    );
    let ruled = format!("{pack}002\n111\n010").replace("\n\n", "\n---\n");
    super::assert_refused(&ruled, Settings::new(), "titled 002");
    assert_eq!(super::boards(&format!("{pack}010\n111\n010")).len(), 3);
}

#[test]
fn numbers_beside_rows_and_other_ways_to_list_cells() {
    assert_causes(&[
        ("1\t110/100/001\n2\t110/101/001", "number stands before"),
        ("7 110/100/001", "number stands before"),
        ("110/100/001 6", "number stands after"),
        ("110/100 001", "this row has 6 cells"),
        ("1 1\n/ 1", "this row has 1 cell"),
        ("110/100/001,1", "number stands after"),
        ("1 1 0/1 0 0/0 2 1", "'2' is not a lamp"),
        (
            r#"[{"x":0,"y":0,"on":1},{"x":1,"y":0,"on":0}]"#,
            "object for each cell",
        ),
        ("X, O = 1, 0\nboard = [[X,O],[O,O]]", "constants"),
    ]);
}

#[test]
fn a_legend_under_a_board_comes_before_its_answer() {
    for text in ["○●○\n●●○\n\n○ = on", "110\n001\n\n0 = on\n"] {
        super::assert_refused(text, Settings::new(), "'lit'");
    }
}

#[test]
fn titles_with_a_dash_or_a_full_stop() {
    for pack in [
        "1-1\n110\n011\n\n1-2\n100\n010",
        "1.1\n110\n011\n\n1.2\n100\n010",
        "1.\n11\n01\n\n2.\n10\n01",
    ] {
        super::assert_refused(pack, Settings::new(), "may be a row");
    }
}

#[test]
fn a_number_that_shapes_a_flat_list() {
    assert_causes(&[
        ("B = reshape([1 1 0 1 0 1 0 0 1], 3, 3)", "is a size"),
        ("B = np.reshape([1,1,0,1,0,0,0,1,1], (3, 3))", "is a size"),
        ("B = Partition[{1,1,0,0,1,1}, 3]", "not cut into rows"),
        ("B = matrix(GF(2), 2, [1,1,0,0,1,1])", "not cut into rows"),
    ]);
}

#[test]
fn an_aside_within_a_table_of_latex() {
    assert_causes(&[
        (
            "\\begin{bmatrix}\n1&1\\\\\n% 1&0\\\\\n0&1\n\\end{bmatrix}",
            "a comment",
        ),
        (
            "\\begin{tabular}{cc}\n1&1\\\\ \\cline{1-1}\n0&1\n\\end{tabular}",
            "cline",
        ),
    ]);
}

#[test]
fn a_table_of_levels_with_a_column_for_each_row() {
    assert_causes(&[(
        "name,row1,row2,row3\nOne,110,100,001\nTwo,010,111,010",
        "columns of their own",
    )]);
}

#[test]
fn a_goal_in_a_last_comment_stops_the_answer() {
    let text = "110\n100\n001\n# target: 010/110/100";
    super::assert_refused(text, Settings::new(), "does not set 'goal'");
}

#[test]
fn a_comment_among_the_rows_of_yaml() {
    assert_causes(&[
        (
            "board:\n  - [1, 1, 0]\n  # - [1, 1, 1]\n  - [1, 0, 0]",
            "commented out",
        ),
        (
            "- board: |\n    .##\n    #.#\n    ##.  # bottom row",
            "a comment stands beside",
        ),
    ]);
}
