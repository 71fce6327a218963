//! A program may mean more than its rows.

use lightsout::Setting;
use lightsout::notation::Settings;

use crate::notation::{assert_noted, assert_noted_with, assert_unnoted, notes};
use crate::with;

#[test]
fn what_is_ignored_but_was_hardly_meant_to_be() {
    assert_noted(&[
        (
            "{board: [[1,0],[0,1]], targetGrid: [[1,1],[1,1]]}",
            "'goal'",
        ),
        (
            "{board: [[1,0],[0,1]], target: [[1,1],[1,1]]}",
            "was ignored",
        ),
        ("state: 3\n10\n01", "'states'"),
        ("rules: king\n10\n01", "'rule'"),
        ("{board: [[1,0],[0,1]], holes: [[1,1]]}", "or null"),
        (
            "{board: [[1,0],[0,1]], levels: [[[1,1],[1,1]]]}",
            "first 'board'",
        ),
        ("[{grid: [[1,0],[0,1]]}, {cells: '010/111/010'}]", "ignored"),
        ("hard = \"110001011\"\n10/01", "ignored"),
        ("{board: [[1,0],[0,1]], torus: true}", "'wrap'"),
        ("{options: {rule: 'king'}, grid: [[1,0],[0,1]]}", "'rule'"),
        ("rule = \"king\"\nboard = [[1,0],[0,1]]", "'rule'"),
        ("**Rule:** king\n10\n01", "'rule'"),
        ("numColors = 3\n10\n01", "'states'"),
        ("Objective: all on\n10\n01", "'goal'"),
        ("lit: 0\n110\n100\n001", "'lit'"),
        ("3 states\n10\n01", "'states'"),
        ("g = Game(array([[1,0],[0,1]]), wrap=True)", "'wrap'"),
        ("holes: [[0, 2]]\nboard: [[1,0],[0,1]]", "or null"),
        ("{easy: [[1,0],[0,1]], hard: [[1,2],[0,1]]}", "ignored"),
        ("10\n01\npar: 2\nLevel 2\n11\n01", "move it up"),
        ("goal=111/010\n000\n010", "'goal'"),
        ("stencil=.#./.##/...\n10\n01", "'stencil'"),
        ("name: One, rule: king\n10\n01", "'rule'"),
        ("goal:\n  on\n110\n100", "not applied"),
        ("{\"goal\": [[1,1],[1,1]]}\n[[1,0],[0,1]]", "'goal'"),
        ("board = [[0,0,0],[0,0,0]]\nboard[1][1] = 1", "not applied"),
        ("Level 1: 110/100\n\n001\n111", "ignored"),
        (
            "{matrix: [[1,1,0],[0,1,1],[0,0,1]], state: [1,0,1]}",
            "ignored",
        ),
        ("{easy: '101/100/110', hard: '021/010/211'}", "ignored"),
        ("[{board: [[0,1],[0,0]]}, {borad: '101/100'}]", "ignored"),
        ("2x2 edb7,a\n2x2:edb7,c", "a game ID"),
        ("{on: 0, off: 1, board: [[1,0],[0,1]]}", "'lit'"),
        ("{topology: 'toroidal', board: [[1,0],[0,1]]}", "'wrap'"),
        ("stencil: 010\n111\n010", "own line"),
        ("b = [[1,1],[0,1]]\ngoal = np.ones((2,2))", "'goal'"),
        ("solve([[1,1],[0,1]], {states: 3})", "'states'"),
        ("- <<: *hard\n  board: 11/01", "not applied"),
        ("- <<: *d\n  board: 110/100/001", "not applied"),
        ("edb7,a\n2x2:edb7,c", "a game ID"),
        ("wrap: yes\n101\n011\n\nwrap = false\n110\n011", "'wrap'"),
        (
            "levels:\n- board: 110/001\nrule: king\n---\nlevels:\n- board: 101/011",
            "not applied",
        ),
        ("ui:\n  wrap: true\nboard: 110/001", "under its key"),
        ("broken: 1,1,\n  2,2\n101\n011", "own line"),
        ("stencil: #.#\n         .#.\n         #.#\n#..", "own line"),
        (
            "{board: [[1,0],[0,1]], board2: [[1,1],[0,1]]}",
            "first 'board'",
        ),
        (
            "- board: [[1,0],[0,1]]\n- board: *a\n- board: [[1,1],[0,1]]",
            "reference",
        ),
    ]);
}

#[test]
fn what_a_program_says_beside_its_boards() {
    assert_noted(&[
        ("{easy: [[1,1],[0,1]], hard: '001 101 111'}", "ignored"),
        ("{easy: [[1,1],[0,1]], hard: '001101111'}", "ignored"),
        ("states = 3; A = [1 0; 0 1];", "'states'"),
        (
            "const STATES: usize = 3;\nlet b = [[1,0],[0,1]];",
            "'states'",
        ),
        ("grid = [[1,1],[0,1]]\ngrid = grid.T", "not applied"),
        ("{a: [[1,0],[0,1]], b: [[1]*3]*3}", "not computed"),
        ("A = [1 0; 0 1];\nB = ones(3);", "not computed"),
        ("{puzzle: '1101', mask: [[1,1],[0,1]]}", "ignored"),
        (
            "[{board: [[1,0],[0,1]]}, {size: 3, lit: [0, 4]}]",
            "no board",
        ),
        (
            "[{board: [[1,0],[0,1]]}, {name: 2, board: null}]",
            "no board",
        ),
        (
            "{\"board\":\"10/01\"}\n{\"size\":3,\"lit\":[4]}\n{\"board\":\"11/01\"}",
            "no board",
        ),
        (
            "- name: One\n  board:\n- name: Two\n  board: 11/01",
            "no board",
        ),
        ("broken = [{row=1,col=2}]\nboard = [[1,0],[0,1]]", "ignored"),
        ("solve([[1,1],[1,0]], target_val=1)", "'goal'"),
        ("{ruleName: 'king', board: [[1,0],[0,1]]}", "'rule'"),
        (
            "{legend: {'.': 'on', '#': 'off'}, grid: ['#.', '.#']}",
            "'lit'",
        ),
        ("{legend: {'.': 'on'}, board: ['#.', '.#']}", "'lit'"),
        ("{inverted: true, board: [[1,0],[0,1]]}", "'lit'"),
        (
            "b = [1,0,1,1]\nMAP = {\n1: [1, 3],\n2: [2, 4],\n}",
            "ignored",
        ),
        (
            "b = [[1,0],[1,1]]\nrandom_mapping = {P(x=2): ['R']}",
            "ignored",
        ),
        (
            "{board: [1,0,1,1], effects: {A: [0,2], B: [1,3]}}",
            "ignored",
        ),
        ("{board: [1,0,1,1], levers: [{toggles: [0,2]}]}", "ignored"),
        ("Level('One', Rule.KING, ['110', '001'])", "'rule'"),
        ("['king', ['110', '001']]", "'rule'"),
        ("rows = '1100/0011'\nrows += '0111/1110'", "ignored"),
        ("b = '110/001/011'\nb = b.replace('1', 'x')", "not applied"),
        ("b = flipV([[1,1],[1,0]])", "not applied"),
        ("rule: kign\n10/01", "not a rule"),
        ("10\n01\nrule: king\n\n11\n01", "move it up"),
    ]);
}

#[test]
fn what_a_program_means_by_more_than_its_rows() {
    assert_noted(&[
        ("grid = [[1,1],[0,1]]\ngrid = 1 - grid", "not applied"),
        ("grid = [[1,1],[0,1]]\ngrid = ~grid", "not applied"),
        ("[1; 1; 0;; 0; 0; 1]", "start a column"),
        ("Mod[{{1,1,0},{0,0,1}}, 3]", "'states'"),
        (
            "{easy: [[1,1],[0,1]], hard: [0,1,0,1,1,1,0,1,0]}",
            "ignored",
        ),
        ("Broken:\n10\n00\n\nBoard:\n11\n10", "no button was broken"),
    ]);
    assert_eq!(notes("Mod[{{1,1,0},{0,0,1}}, 2]", &Settings::new()), []);
}

#[test]
fn an_operation_on_an_argument_or_an_item() {
    assert_noted(&[
        (
            "assert solve(np.array([[1,1],[1,0]]) == 0) == 3",
            "not applied",
        ),
        ("solve(np.array([[1,1],[1,0]]).T)", "not applied"),
        ("solve(~np.array([[1,1],[1,0]]))", "not applied"),
        ("b = [array([[1,1],[1,0]]) ^ 1]", "not applied"),
        ("{a: 1 - np.array([[1,1],[1,0]])}", "not applied"),
    ]);
}

#[test]
fn a_small_or_plain_level_in_a_variable_is_not_lost() {
    assert_noted(&[
        ("level1 = \"110/001/100\"\nlevel2 = \"11/01\"", "ignored"),
        (
            "<level>11/01</level>\n<level>110/001/100</level>",
            "ignored",
        ),
    ]);
    let lit = with(Setting::Lit, "O");
    assert_noted_with(
        &lit,
        &[("one = \"#OO/OOO/#O#\"\ntwo = \"###/###/###\"", "name both")],
    );
}

#[test]
fn a_statement_between_a_matrix_and_its_board() {
    let matrix = with(Setting::From, "matrix");
    let text = |line| format!("A = [0 1 0; 1 0 1; 0 1 0];\n{line}\nb = [1; 0; 0]");
    for line in [
        "A = A + eye(3);",
        "M = A + np.eye(3)",
        "A = A';",
        "M = I + A",
        "A += other",
        "self.board = self.board.T",
        "$board = transpose($board);",
    ] {
        assert_noted_with(&matrix, &[(&text(line), "not applied")]);
    }
    for line in [
        "A = np.array(A)",
        "A = A % 2",
        "level = 'Level 2'",
        "title = 'The Eye'",
        "count = count + 1",
        "t = time.time() - t",
    ] {
        assert_eq!(notes(&text(line), &matrix), [], "{line}");
    }
}

#[test]
fn a_call_that_shifts_pads_or_repeats_a_board() {
    for call in ["np.roll", "np.pad", "numpy.tile", "circshift"] {
        assert_noted(&[(&format!("b = {call}([[1,1,0],[0,0,1]], 2)"), "not applied")]);
    }
    assert_unnoted(&["controller.load([[1,1,0],[0,0,1]])"]);
}

#[test]
fn a_change_under_another_name_or_on_the_next_line() {
    let program = |rest: &str| format!("raw = [[1,1,0],[0,0,1]]\n{rest}");
    for rest in [
        "board = raw.T",
        "board = 1 - raw",
        "board=raw.T  # by columns",
        "  .iter().rev().collect();",
        "board = np.transpose(raw)",
        "  .slice(0, 1);",
        "  .clone()\n  .transpose();",
        "|> List.transpose",
    ] {
        assert_noted(&[(&program(rest), "not applied")]);
    }
    assert_unnoted(&[
        &program("board = raw"),
        &program("total = 1 - rawScore"),
        &program("  .to_vec();"),
        &program("  .map(row => [...row].map(Number));"),
        &program("fetch(url)\n  .then(reverse);"),
    ]);
    assert_noted(&[("a = [[1,1],[0,1]]\nboard = np.transpose(a)", "not applied")]);
    let system = |rest: &str| format!("R = [1 1 0; 0 1 1; 0 0 1];\n{rest}");
    assert_noted_with(
        &crate::with(lightsout::Setting::From, "matrix"),
        &[
            (&system("A = R';\nb = [1; 0; 0];"), "not applied"),
            (
                &system("b = [1; 0; 0];\nA.transpose().solve_right(b)"),
                "swap them",
            ),
            (
                &system("b = [1; 0; 0];\nLinearSolve[Transpose[A], b]"),
                "swap them",
            ),
        ],
    );
}

#[test]
fn rows_that_their_comments_call_levels() {
    let list = |noun: &str| format!("a = [\n[1,1,0,1], // {noun} 1\n[1,0,0,0], // {noun} 2\n];");
    assert_noted(&[(&list("Level"), "rows of one board")]);
    assert_unnoted(&[&list("row"), &format!("size: 2x2\n{}", list("Level"))]);
}

#[test]
fn constants_that_have_zero_for_lit() {
    let under = |line| format!("{line}\nint b[2][3] = {{{{1,1,0}},{{1,0,0}}}};");
    for line in [
        "#define ON 0",
        "ON, OFF = 0, 1",
        "ON, OFF = 1, 2",
        "enum State { On, Off };",
    ] {
        assert_noted(&[(&under(line), "'lit'")]);
    }
    for line in [
        "#define ON 1",
        "ON, OFF = 1, 0",
        "enum { OFF, ON };",
        "enum { NONE, ON, OFF };",
    ] {
        assert_eq!(notes(&under(line), &Settings::new()), [], "{line}");
    }
}

#[test]
fn a_setting_in_a_builder_or_an_enumeration() {
    let rows = "new int[][]{{1,1,0},{0,0,1}}";
    let built = |call| format!("var all = List.of(Level.builder().board({rows}).{call}.build());");
    let made = |value| format!("var one = new Level({rows}, {value});");
    assert_noted(&[
        (&built("wrap(true)"), "'wrap'"),
        (&built("withStates(3)"), "'states'"),
        (&made("Topology.TORUS"), "'wrap'"),
        (&made("Goal.ALL_ON"), "'goal'"),
        (&made("Neighborhood.MOORE"), "'rule'"),
        (
            "let one = Level(board: [[1, 1], [0, 1]], topology: .torus)",
            "'wrap'",
        ),
    ]);
    assert_unnoted(&[
        &built("wrap(false)"),
        &made("Difficulty.HARD"),
        &made("Goal.ALL_OFF"),
    ]);
}
