//! A program is not run. What it goes on to do with its board is skipped, with a note if that
//! changes the puzzle.

use lightsout::Setting;
use lightsout::notation::Settings;

use super::{assert_noted, assert_noted_with, assert_unnoted, assert_unnoted_with, boards, notes};
use crate::{read, with};

fn after_board(statement: &str) -> String {
    format!("board = [[1,1,0],[1,0,0],[0,0,1]]\n{statement}")
}

#[test]
fn a_press_after_the_board_is_noted() {
    for press in [
        "toggle(board, 1, 1)",
        "game.press(0,2);",
        "click(2, 2)  # the corner",
        "board = pressed(board, 1, 2)",
    ] {
        assert_noted(&[(&after_board(press), "not applied")]);
    }
}

#[test]
fn other_calls_are_not() {
    for call in [
        "print(solve(board, 3, 3))",
        "presses = solve(board, 3, 3)",
        "for row in range(0, 3):",
        "row = randint(0, 2)",
        "draw(board, 3, 3)",
        "minFlips(board, 3, 3)",
        "#toggle(1, 2)",
        "toggle(board, row, col)",
    ] {
        assert_unnoted(&[&after_board(call)]);
    }
}

#[test]
fn the_sign_of_a_system_matters_with_more_than_two_states() {
    let matrix = with(Setting::From, "matrix");
    for call in [
        r"x = A\b",
        "A.solve_right(b)",
        "x = inv(A) * b",
        "linsolve(A, rhs)",
    ] {
        let program = format!("A = [[1,1],[0,1]]\nb = [1,1]\n{call}");
        assert_unnoted_with(&matrix, &[&program]);
        assert_noted_with(&matrix, &[(&format!("states: 3\n{program}"), "Ax = -b")]);
    }
}

#[test]
fn a_numbered_level_in_other_symbols_is_not_lost() {
    for rows in [r#"["RGB","GGB"]"#, "[0x1F,0x11]"] {
        assert_noted(&[
            (&format!("level1=[[1,1],[0,1]]\nlevel2={rows}"), "skipped"),
            (
                &format!("{{board: '11/01', board2: {rows}}}"),
                "only the first",
            ),
            (
                &format!("{{level1: [[1,1],[0,1]], level2: {rows}}}"),
                "ignored",
            ),
        ]);
    }
}

#[test]
fn a_system_of_another_side_or_modulus_is_noted() {
    let matrix = with(Setting::From, "matrix");
    for (call, mention) in [
        ("A.solve_left(b)", "swap them"),
        ("x = np.linalg.solve(A.T, b)", "swap them"),
        ("x = b @ inv(A)", "swap them"),
        ("x = b/A", "swap them"),
        ("assert x @ A == b", "swap them"),
        ("x = (inverse @ b) % 3", "'states'"),
        ("x = gflineq(A, b, 3);", "'states'"),
    ] {
        let program = format!("A = [[1,1],[0,1]]\nb = [1,1]\n{call}");
        assert_noted_with(&matrix, &[(&program, mention)]);
    }
    assert_noted_with(&matrix, &[("A = Modular([[1,1],[0,1]], 6)", "'states'")]);
    assert_unnoted_with(
        &matrix,
        &[
            "A = [[1,1],[0,1]]\nb = [1,1]\nx = (inverse @ b) % 2",
            "A = [[1,1],[0,1]]\nb = [1,1]\nx = x.reshape(3, 3)",
            "A = [[1,1],[0,1]]\nb = [1,1]\nA.T.solve_left(b)",
            "A = [[1,1],[0,1]]\nb = [1,1]\nprint(round(det(A), 3))",
            "A = [1 1; 0 1]; % 3",
            "A = [[1,1],[0,1]]\nb = [1,1]\nassert len(b) == len(A)",
            "A = [[1,1],[0,1]]\nb = [1,1]\nx = solve(A, b.T)",
            "states: 3\nSolve Ax + b = 0\n1 1\n0 1\n\n1 1",
            "states: 3\nA = [[1,1],[0,1]]\nb = [1,1]\nA.solve_right(-b)",
            "states: 3\nA = Modular([[1,1],[0,1]], 3)",
        ],
    );
}

#[test]
fn a_function_that_changes_its_board_is_noted_in_any_syntax() {
    for call in [
        "transpose B",
        "b = map reverse B",
        "(define b (transpose 'B))",
        "b = repmat(B, 2, 2)",
        "b = complement(B)",
        "b = np.where(B, 0, 1)",
    ] {
        assert_noted(&[(&call.replace('B', "[[1,1,0],[0,0,1]]"), "not applied")]);
    }
}

#[test]
fn a_definition_of_lisp_names_its_board() {
    let program = "(define board '((1 0 0) (0 1 1)))\n(define goal '((1 1 1) (0 1 0)))";
    assert_noted(&[(program, "to reach it")]);
    for form in ["defonce", "defconst", "defconstant"] {
        let program = format!("({form} board [[1 0] [0 1]])\n({form} goal [[1 1] [0 1]])");
        assert_noted(&[(&program, "to reach it")]);
    }
}

#[test]
fn any_function_that_replaces_the_board_is_noted_unless_it_converts_it() {
    for statement in [
        "board = add_border(board)",
        "board = board[1:]",
        "let board = np.array(pad(board));",
        "board = board.shifted();",
    ] {
        assert_noted(&[(&after_board(statement), "not applied")]);
    }
    for statement in [
        "board = np.array(board)",
        "board = board.astype(int)",
        "text = show(text)",
    ] {
        assert_unnoted(&[&after_board(statement)]);
    }
}

#[test]
fn two_boards_may_be_blocks_or_a_start_and_its_goal() {
    assert_noted(&[
        ("A = [[1 0; 0 1] [1 1; 0 0]]", "blocks"),
        ("A = [[1 0; 0 1]; [1 1; 0 0]]", "blocks"),
        ("solve([[1,0],[0,1]], [[1,1],[1,1]])", "to reach it"),
        ("solve(2, '10/01', '11/11')", "to reach it"),
    ]);
    assert_unnoted(&[
        "A = {[1 0; 0 1] [1 1; 0 0]}",
        "A = [[1 0; 0 1], # one\n [1 1; 0 0]]",
        "boards.push([[1,0],[0,1]], [[1,1],[1,1]])",
        "all = listOf([[1,0],[0,1]], [[1,1],[1,1]])",
    ]);
}

#[test]
fn sides_and_comments_within_a_literal_are_no_cells() {
    let board = |text| {
        crate::read(text, &Settings::new()).unwrap()[0]
            .board()
            .clone()
    };
    for text in [
        "matrix(GF(2), 2, 3, [[1,0,1],[0,1,1]])",
        "{{1,0,1}, (* top *)\n{0,1,1} (*last row*)}",
        "((* . *), (. * *))",
    ] {
        assert_eq!(board(text), board("101/011"), "{text}");
    }
    assert_noted(&[
        ("M = Matrix(3, 3, [1,0,1,0,1,0,1,1,0])", "size"),
        ("matrix(GF(2),3,3,[1,0,1,0,1,0,1,1,0])", "size"),
    ]);
}

#[test]
fn a_repeated_key_and_a_setting_as_a_pair_are_noted() {
    assert_noted(&[
        ("{rule: 'king', board: '10/01', rule: 'cross'}", "twice"),
        (
            "{buttons: {a: ['x', 'y']}, lit: ['x'], lit: ['y']}",
            "twice",
        ),
        ("[['rule', 'king'], ['board', [[1,0],[0,1]]]]", "'rule'"),
    ]);
}

#[test]
fn what_only_resembles_a_comment_or_a_square_matrix_is_refused() {
    for text in [
        "((* . *), (* l *), (. * *))",
        "A = matrix(GF(2), 2, [1,0,1,0,1,1])",
        "matrix(GF(2), 3, 2, [1,0,1,0,1,1])",
    ] {
        assert!(crate::read(text, &Settings::new()).is_err(), "{text}");
    }
}

#[test]
fn a_comment_that_calls_a_literal_the_goal() {
    let [start, goal] = ["[[1,1],[1,0]]", "[[1,1],[0,1]]"];
    assert_noted(&[
        (
            &format!("a = {start} # start\nb = {goal} # goal"),
            "to reach it",
        ),
        (
            &format!("p = [\n// Start\n{start},\n// Target:\n{goal}\n];"),
            "to reach it",
        ),
        (
            &format!("{start} # puzzle\n{goal} # solution"),
            "if it shows presses",
        ),
    ]);
    assert_unnoted(&[
        &format!("a = {start} # no solution"),
        &format!("solve({start}) # get the solution"),
        &format!("{{board: {start},\ngoal: {goal} // goal\n}}"),
    ]);
}

#[test]
fn a_modulus_is_noted_even_where_it_is_the_side() {
    let rows = "[[1,1,0],[0,1,1],[1,0,1]]";
    let matrix = with(Setting::From, "matrix");
    for text in [
        "A = np.array(@) % 3",
        "np.mod(@, 3)",
        "Modular(@, 3)",
        "matrix(IntegerModRing(3), @)",
        "matrix(FiniteField(3), @)",
    ] {
        assert_noted_with(&matrix, &[(&text.replace('@', rows), "'states'")]);
    }
    assert_unnoted_with(&matrix, &[&format!("model.solve({rows}, 3)")]);
}

#[test]
fn the_prompts_of_a_console_are_no_rows() {
    for text in [
        ">>> b = [[1,1,0],\n...      [0,0,1]]",
        "In [1]: b = [[1,1,0],\n   ...:\n   ...:      [0,0,1]]",
    ] {
        assert_eq!(boards(text), ["110001"], "{text}");
        assert_unnoted(&[text]);
    }
    assert_eq!(
        boards(">>> b = parse(\"\"\"\n...\n.#.\n\"\"\")"),
        ["000010"]
    );
}

#[test]
fn a_row_that_is_taken_away() {
    assert_noted(&[(&after_board("board.pop()"), "not applied")]);
    assert_unnoted(&[&after_board("queue.pop()")]);
}

#[test]
fn lists_that_are_said_to_be_columns() {
    assert_noted(&[("// column-major\n[[1,1,0],[0,0,1]]", "read as rows")]);
    assert_unnoted(&["// row-major\n[[1,1,0],[0,0,1]]"]);
}

#[test]
fn the_steps_to_the_neighbours_are_no_board() {
    for (offsets, is_cross) in [
        ("dirs = [(0,0),(1,0),(-1,0),(0,1),(0,-1)]", true),
        ("int d[4][2] = {{0,1},{1,0},{-1,0},{0,-1}};", true),
        ("dx = [0,0,0,1,-1]\ndy = [0,1,-1,0,0]", true),
        ("int dx[4] = {0,0,1,-1}, dy[4] = {1,-1,0,0};", true),
        ("D = [\n  (1, 1), (1, -1),\n  (-1, 1), (-1, -1),\n]", false),
        ("dx, dy = [0,0,1,-1], [1,-1,0,0]  # n=4", true),
        ("int dx[] = {-1,-1,-1,0,0,1,1,1};", false),
        ("dx = [0,0,1,-1]\ndy = [0,0,1,-1]", false),
        (
            "dx = [0,0,1,-1]\ndy = [1,-1,0,0]\ndr = [1,-1,0,0]\ndc = [0,0,1,-1]",
            true,
        ),
        (
            "d = [(1,0),(-1,0),(0,1),(0,-1)]  # and itself, no more",
            true,
        ),
        ("dx, dy = [0,1,0,-1], [0,-1,0,1]", false),
        ("dirs = [(1,0),(-1,0),(0,1),(0,-1)]  # not itself", false),
    ] {
        for text in [
            format!("{offsets}\n{}", after_board("")),
            after_board(offsets),
        ] {
            assert_eq!(boards(&text), ["110100001"], "{text}");
            let notes = notes(&text, &Settings::new());
            assert_eq!(notes.len(), usize::from(!is_cross), "{text}: {notes:?}");
            assert_unnoted_with(&with(Setting::Rule, "king"), &[&text]);
        }
    }
    for other in [
        "d = [[1,-1],[-1,1]]",
        "d = [[1,0],[0,1],[-1,0],[1,1]]",
        "b = [0,0,0,1,0,-1,0,0,0]",
    ] {
        assert!(read(after_board(other), &Settings::new()).is_err());
    }
    assert_eq!(boards("d = [0,0,0,0]"), ["0000"]);
}

#[test]
fn nothing_else_is_skipped_with_the_steps() {
    for (rest, mention) in [
        (", MOD = 3;", "'states'"),
        ("; wrap = true", "'wrap'"),
        ("  # torus, mod 3", "'states'"),
        ("; board[0][0] = 0", "not applied"),
    ] {
        assert_noted(&[(&after_board(&format!("dx = [0,0,1,-1]{rest}")), mention)]);
    }
    let second = after_board("dx = [0,0,1,-1]; b = \"111/101/111\"");
    assert!(read(second, &Settings::new()).is_err());
    for other in ["dir = [-1,0,1,0,-1]", "dRows = [-1,0,1,0]"] {
        assert_eq!(boards(&after_board(other)), ["110100001"]);
    }
}

#[test]
fn a_goal_under_a_start_that_is_lit_but_not_written_out() {
    let rows = "[[1,1,1],[1,0,1],[0,1,1]]";
    for above in [
        "board = np.ones((3,3), dtype=int)\ngoal = ",
        "const board = Array(9).fill(1);\nconst target = ",
        "Start: all on\nTarget:\n",
        "All lights start on.\nMake this:\n",
        "goal: on\nTarget pattern\n",
    ] {
        assert_noted(&[(&format!("{above}{rows}"), "to reach it")]);
    }
    for above in [
        "start = zeros(3,3)\ntarget = ",
        "board = Array(9).fill(0);\ntarget = ",
        "Start: no lights on\nTarget:\n",
        "goal: on\nMake this all on:\n",
    ] {
        assert_unnoted(&[&format!("{above}{rows}")]);
    }
}

#[test]
fn the_keys_of_another_object_are_not_spread() {
    assert_noted(&[("l2 = {...l1, board: [[1,1],[1,0]]};", "reference")]);
    assert_unnoted(&["l2 = {hint: '...wait', board: [[1,1],[1,0]]};"]);
}

#[test]
fn a_loop_or_a_comment_is_the_cause_of_its_symbols() {
    for (text, cause) in [
        ("board = [[0]*3 for _ in range(3)]".into(), "not computed"),
        (
            "dx = [0, 0, 1, -1]\nboard = [[1]*3 for _ in range(3)]".to_string(),
            "not computed",
        ),
        ("board = [[1,2],[0,1]] # 2 for green".into(), "not a lamp"),
        ("/* 1010 */\n/* 0110 */".into(), "in a comment"),
    ] {
        let error = read(&text, &Settings::new()).expect_err(&text);
        assert!(error.reason().contains(cause), "{error}");
    }
}

#[test]
fn the_settings_after_the_board_in_a_call() {
    for (argument, mention) in [
        ("wrap=True", "'wrap'"),
        ("torus: true", "'wrap'"),
        ("name='A', rule='king'", "'rule'"),
        ("states=3", "'states'"),
        ("goal=[[1,0,0],[0,0,0]]", "'goal'"),
        ("broken=[(1,1)]", "'broken'"),
    ] {
        let call = format!("Level([[1,1,0],[1,0,0]], {argument})");
        for text in [format!("levels = [{call}]"), format!("{{'board': {call}}}")] {
            assert_noted(&[(&text, mention)]);
        }
    }
    assert_unnoted(&["levels = [Level([[1,1],[1,0]], wrap=False, dtype=int)]"]);
    assert_unnoted_with(
        &with(Setting::Wrap, "yes"),
        &["levels = [Level([[1,1],[1,0]], wrap=True)]"],
    );
}

#[test]
fn a_list_of_goals_beside_a_list_of_boards() {
    for key in ["goals", "targets"] {
        let pack = format!(r#"{{"boards": [["110", "100"]], "{key}": [["111", "100"]]}}"#);
        assert_noted(&[(&pack, "to reach it")]);
    }
}

#[test]
fn rows_or_cells_among_the_options_of_a_call() {
    for key in ["goal", "stencil", "broken"] {
        let call = format!("solve([[1,1],[1,0]], {{{key}: [[1,1],[1,1]]}})");
        assert_noted(&[(&call, key)]);
    }
}

#[test]
fn a_goal_after_a_bold_label() {
    let text = "**Goal:** [[0,1],[1,1]]\n\n**Board:** [[1,1],[1,0]]";
    let list = "- **Target state:** [[0,1],[1,1]]\n- **Board:** [[1,1],[1,0]]";
    assert_noted(&[(text, "to reach it"), (list, "to reach it")]);
}

#[test]
fn a_string_may_have_the_prefix_of_its_type() {
    for text in [
        "[b'110', b'001']",
        "rows = [r\"##.\", r\"..#\"]",
        "{u'board': [u'110', u'001']}",
        "let rows = [\n    b\"110\",\n    b\"001\",\n];",
    ] {
        assert_eq!(super::boards(text), ["110001"], "{text}");
    }
}

#[test]
fn a_negative_zero_a_lifetime_and_a_long_comment() {
    for text in [
        "[[ 1.  1. -0.]\n [-0. -0.  1.]]",
        "const A: &'static [[u8; 3]] = &[[1,1,0],[0,0,1]];",
        "--[==[\n{{1,1},{0,0}}\n]==]\nb = {{1,1,0},{0,0,1}}",
    ] {
        assert_eq!(super::boards(text), ["110001"], "{text}");
    }
}

#[test]
fn a_variable_keeps_its_name_before_a_type_with_brackets() {
    for (kind, rows) in [
        ("[[u8; 2]; 2]", "[[1,0],[0,1]]"),
        ("&'static [&'static str]", r#"&["110", "001"]"#),
    ] {
        let text = format!("const GOAL: {kind} = {rows};\nconst BOARD: {kind} = {rows};");
        assert_eq!(super::levels(&text)[1].name(), Some("BOARD"));
        super::assert_noted(&[(&text, "to reach it")]);
    }
}

#[test]
fn a_long_comment_of_lua_may_have_any_level() {
    for level in ["", "=", "===", "======"] {
        let text =
            format!("--[{level}[\nold = {{{{1,1}},{{1,1}}}}\n]{level}]\nb = {{{{1,0}},{{0,1}}}}");
        let inner = format!("b = {{\n--[{level}[\n{{1,1}},\n]{level}]\n{{1,0}},{{0,1}}}}");
        let after =
            format!("b = {{{{1,0}},{{0,1}}}} --[{level}[ old:\nb = {{{{1,1}},{{1,1}}}}\n]{level}]");
        for text in [text, inner, after] {
            assert_eq!(super::boards(&text), super::boards("10/01"), "{text}");
        }
    }
}

#[test]
fn a_comment_of_haskell_ends_with_its_line() {
    let text = "levels =\n  [ [[1,1],[0,1]] --[[1,0],\n  , [[1,1],[1,1]]\n  , [[1,0],[0,0]]\n  ]";
    assert_eq!(super::boards(text), ["1101", "1111", "1000"]);
}

#[test]
fn a_square_matrix_of_sage_needs_one_side() {
    let square = crate::with(lightsout::Setting::Size, "square");
    let levels = crate::read("B = matrix(GF(2), 3, [1,1,0,1,0,0,0,1,1])", &square).unwrap();
    assert_eq!(levels[0].board().to_string(), "110100011");
    // As one row, four cells would get no note.
    assert!(
        crate::read(
            "B = matrix(2, [1,1,0,1])",
            &lightsout::notation::Settings::new()
        )
        .is_err()
    );
}

#[test]
fn a_list_of_arrays_in_csharp() {
    for program in [
        "var levels = new List<bool[,]> {\n  new bool[,] {{true, true}, {true, false}}\n};",
        "var levels = new List<int[][]> { new int[][] {new[] {1, 1}, new[] {1, 0}} };",
        "var rows = new List<int[]> { new[] {1, 1}, new[] {1, 0} };",
        "var rows = new List<string>() { \"11\", \"10\" };",
        "var rows = new List<int[]>() { new[] {1, 1}, new[] {1, 0} };",
    ] {
        assert_eq!(super::boards(program), ["1110"], "{program}");
    }
}

#[test]
fn types_and_comments_of_swift_csharp_and_lua() {
    for program in [
        "struct Level {\n  let board: [[Int]] = [[1, 1], [1, 0]]\n}",
        "var rows = new int[][] { new[] {1, 1}, new[] {1, 0} };",
        "var levels = new Dictionary<int, string[]> {\n  { 7, new[] {\"11\", \"10\"} }\n};",
        "#if false\nvar old = new[,] {{0, 0}, {0, 1}};\n#endif\nvar rows = new[,] {{1, 1}, {1, 0}};",
        "local board = {\n  \"##\",\n  --\"..\",\n  \"#.\"\n}",
    ] {
        assert_eq!(super::boards(program), ["1110"], "{program}");
        super::assert_unnoted(&[program]);
    }
}
