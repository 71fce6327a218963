//! Text that may not be meant as it is read gets one note, and its plain relatives get none.

mod settings;
mod shapes;

use lightsout::Setting;
use lightsout::notation::Settings;

use super::{assert_noted, assert_noted_with, assert_unnoted, assert_unnoted_with, notes};
use crate::with;

#[test]
fn a_symbol_that_may_be_a_dark_lamp() {
    assert_noted(&[
        ("XX_\n_XX", "hole"),
        ("##_\n_##", "hole"),
        ("___\n110\n001", "hole"),
        ("1.0\n101", "both read as dark"),
        ("1 1\n11", "blanks"),
        ("[\"X X\", \" XX\"]", "blanks"),
        ("[\"#  \", \" # \"]", "blanks"),
        ("[[1,,1], [0,,1]]", "commas"),
        (",X,X\n,X,X", "empty cells"),
    ]);
    assert_noted_with(
        &with(Setting::Lit, "##"),
        &[("##..\n..##", "each character")],
    );
    assert_noted_with(
        &with(Setting::Lit, "ON"),
        &[("ONOFF\nOFFON", "each character")],
    );
    assert_noted_with(
        &with(Setting::Lit, "O"),
        &[("Easy\n---\nOoO\nooO", "both cases")],
    );
    assert_eq!(notes("ON OFF\nOFF ON", &with(Setting::Dark, "OFF")), []);
    assert_noted_with(
        &with(Setting::Lit, "10"),
        &[("0,10\n10,0", "each character")],
    );
}

#[test]
fn boards_in_one_symbol_each_that_may_be_opposites() {
    assert_noted(&[
        ("##/##\nOO/OO", "both read as lit"),
        ("goal: OO/OO\nXX/XX", "both read as lit"),
        ("goal: O\nXX/XX", "both read as lit"),
    ]);
    let from_file = Settings::new().goal_from(&b"OO\nOO\n"[..]).unwrap();
    assert_noted_with(&from_file, &[("XX\nXX", "both read as lit")]);
    assert_eq!(notes("oo\noo", &from_file), []);
    assert_unnoted(&[
        "##/##\n11/11",
        "#./##\nOO/OO",
        "goal: x\nXX/XX",
        "goal: on\nXX/XX",
    ]);
}

#[test]
fn a_board_that_may_be_none() {
    assert_noted(&[
        ("01\n10\n\n***\n\n11\n01", "size 1x3"),
        ("1.\n\n11\n01", "size 1x2"),
        ("Level 1\n*******\n\n11\n01", "size 1x7"),
        ("101\n011\n\n110", "size 1x3"),
        ("1\n\nLevel 1\n11\n01", "size 1x1"),
        ("dx = [0,1,0,1]\nb = [[1,1],[0,1]]", "size 1x4"),
        ("// 10/01\n11/01", "comment"),
        ("10/01\nTarget\n11/11", "to reach it"),
        ("10/01\nTarget\n11/11", "a board to solve"),
        ("10/01\nThe goal is:\n11/11", "to reach it"),
        ("a = [[1,0],[0,1]]\nwinState = [[1,1],[1,1]]", "to reach it"),
        ("10/01\nSolution\n11/11", "shows presses"),
        ("10/01\nSample output 1\n11/11", "shows presses"),
        (
            "{grid: [[1,0],[0,1]], solution: [[1,1],[1,1]]}",
            "shows presses",
        ),
        (
            "{grid: [[1,0],[0,1]], mask: [[1,1],[1,1]]}",
            "if it is none",
        ),
        (
            "b = [[1,1],[0,1]]\nfor d in ((0,1),(1,0)):",
            "if it is none",
        ),
        (
            "{grid: [[1,0],[0,1]], history: [[1,1],[1,1]]}",
            "if it is none",
        ),
        (
            "{puzzle: {board: '10/01'}, solution: {board: '11/11'}}",
            "shows presses",
        ),
        ("b <- cbind(c(1,1,0), c(0,0,0))", "not applied"),
        ("10/01\nMake it look like this:\n11/11", "to reach it"),
        ("board: 1 0 1\na -- b\nb -- c", "size 1x3"),
        ("Transpose@{{1,1},{0,1}}", "not applied"),
        (
            "\"\"\"\nb = [[1,0],[0,1]]\n\"\"\"\nb = [[1,1],[0,1]]",
            "triple quotes",
        ),
        ("t(rbind(c(1,1,0),c(0,0,1)))", "not applied"),
        ("goal = [[1,1],[1,1]]\nboard = [[1,0],[0,1]]", "to reach it"),
        (
            "stencil = [[0,1,0],[1,1,1],[0,1,0]]\nlevels = [[[1,0],[0,1]]]",
            "if it is none",
        ),
        ("np.array([[1,1],[0,1]])[::-1]", "not applied"),
        ("Level 1\n110/001\n\nLevel 2\n110011", "size 1x6"),
        (
            "Input\n110\n001\nOutput\nPUZZLE #1\n010\n001",
            "shows presses",
        ),
        ("样例输入\n110\n001\n样例输出\n010\n001", "shows presses"),
        ("Entrada\n110\n001\nSalida\n010\n001", "shows presses"),
        ("assert f([[1,1],[1,0]]) == [[1,0],[0,0]]", "shows presses"),
        (
            "assertEqual(f([[1,1],[1,0]]), [[1,0],[0,0]])",
            "shows presses",
        ),
        (
            "b = [[1,1],[1,0]]\nassert p.get_board() == [[1,0],[0,0]]",
            "shows presses",
        ),
        (">>> f([[1,1],[1,0]])\n[[1,0],[0,0]]", "shows presses"),
        (
            "a = '110/001/011'\nsolution = '100/001/010'",
            "shows presses",
        ),
        (
            "states: 5\n{rows: 3, columns: 3, on: [0,1,3,4]}",
            "not as places",
        ),
        ("np.c_[[1,1],[0,1]]", "not applied"),
        ("101/010\n\n=>\n111/111", "to reach it"),
        ("row,col,lit\n0,0,1\n0,1,0\n1,0,1\n1,1,1", "not as places"),
        ("lit = [(0,1),(1,1),(1,0)]", "not as places"),
        (
            "| Lever | Door 1 | Door 2 |\n|-|-|-|\n| A | 1 | 1 |\n| B | 0 | 1 |",
            "for a wiring",
        ),
        (
            "{switches: [[1,1,0],[0,1,1],[0,0,1]], lights: [1,0,1]}",
            "ignored",
        ),
        ("np.transpose([[1,1],[0,1]])", "not applied"),
    ]);
}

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
fn a_drawn_press_beside_a_board() {
    for title in [
        "Pattern:",
        "Each press flips:",
        "Neighbourhood:",
        "Shape of a press:",
        "Effect:",
    ] {
        let text = format!("Board:\n110\n001\n011\n\n{title}\n101\n010\n101");
        assert_noted(&[(&text, "a board to solve")]);
    }
}

#[test]
fn plain_text_gets_no_note() {
    assert_unnoted(&[
        "Final boss\n10\n01\n\nTarget practice\n11\n01\n\nLevel 3: King\n11\n00",
        "name: Strip\n101\n\n11\n01",
        "name: Wide\n110001011\n010111010",
        "10/01\nrule: king\n11/01",
        "1_1\n111",
        "a -> red\nb -> green\nc -> L1\nlit: red",
        "Level 1 (torus)\nwrap: yes\n10\n01",
        "All on\n1 = on, 0 = off\nNo wrap\n1111\n1111",
        "3 2\n1 0 1\n0 1 1",
        "{width: 640, height: 480, title: 'Torus', grid: [[1,0],[0,1]]}",
        "size: 2x3\n111 111",
        "Level(board=[[1,0],[0,0]], wrap=True)",
        "states: 4\n231\n202\n120",
        "states: N,E,S\nS S\nN E\nE S",
        "states: 3\nA -> x (+2), y (+1)\nB -> y (-1)\nboard: 1 2",
        "# Edges don't wrap\n110\n100\n001",
        "# Rules: no diagonal moves\n110\n100\n001",
        "# Get all lights out\n110\n100\n001",
        "# top 2 rows of 5 are lit\n110\n100\n001",
        "grid = [[1,1],[0,1]]\ns = \"Press any key!\"\nok = not ok",
        "b = Mod[{{1,1,0},{0,0,1}}, 2 ]; LinearSolve[m, b]",
        "{hint: 'Try the diagonal too', board: [[1,0],[0,1]]}",
        "{buttons: {a: ['0', '1'], b: ['0']}, lit: ['0']}",
        "Gift Wrap\n110\n100\n001",
        "Knight Moves\n110\n100\n001",
        "Level 1 [King of the hill]\n110\n100\n001",
        "Level001\n110\n100\n001",
        "La La Land\n110\n100\n001",
        "# Created 01/01/2011\n110\n100\n001",
        "# Pack of 5x5 and 3x3 levels\n110\n100\n001",
        "{status: 3, stats: 5, side: 2, width: 32, board: [[1,0],[0,1]]}",
        "name: A\n1\n\nname: B\n0\n\nname: C\n1",
        "a -> x1 x2 x3\nb -> y1 gate\nlit: x1",
        "hub -- a\nhub -- b\nhub -- c",
        "Lever -> right light\nlit: right",
        "a -> door\nb -> floor\nlit: door",
        "int L[2][3][3] = {{{1,0,0},{0,1,0},{0,0,1}},{{1,1,0},{0,1,0},{0,0,1}}};",
        "# # #\n# # #\n# # #",
        "##..\n##..\n..##\n..##",
        "Level 10\n11\n01",
        "print(minFlips([[0,1],[0,1]]))",
        "assert f([[1,1],[1,0]]) == 3\nassert f([[1,1],[1,1]]) == -1",
        "size: 2\n[1, 0, 1, 1]\n[1, 0, 0, 1]",
        "let b = [[1;1];[0;1]]",
        "char b[3][4] = {\"##.\", \"..#\", \"#..\"};",
        "buttons = []\nb = [[1,1],[0,1]]",
        "10,\n01,\n11,\n00",
        "Dawn\n10\n01\n\nSide effects\n11\n01\n\nPower output\n11\n00",
        "######\n......\n######",
        "Mini-hex\n110\n001",
        "[{version: 1}, {board: [[1,0],[0,1]]}]",
        "BLACK = (0, 0, 0)\nb = [[1,0],[0,1]]\nresult = [solve(b)]",
        "{title: 'f(x) == 0', grid: [[1,0],[0,1]]}\n[[1,1],[0,1]]",
        "###\n#_#\n###",
        "# Goal: light every torch\nA -> a b\ngoal: on\nlit: a",
        "{rule: 'king', // the king rule\nboard: [[1,0],[0,1]]}",
        "assert(solve([[1,0],[0,1]]) == 2);",
        "assert(!solvable([[1,0],[0,1]]));",
        "Empty column\n10\n01",
        "# Each switch toggles every lamp on its line\nA -> a b\nlit: a",
        "# Each press toggles the cell and its row and column neighbours\n10\n01",
        "states: 3\nUp and down -> 1a 2a\nOn/off -> 2a\nboard: 1 0",
        "Wrap-up\n10\n01\n\nFinal level\n11\n01",
        "Final\n10\n01",
        "Level 1\nMoves: 4\n10\n01\n\nLevel 2\n11\n01",
        "goal: all on\n10\n01",
        "{easy: [[1,0],[0,1]], hard: [[1,1,1],[0,1,0]]}",
        "[{grid: [[1,0,1],[0,1,1]], solution: [[0,2],[1,1]], theme: ['#111111', '#000000']}]",
        "{\"buttons\": {\"a\": [\"x\", \"y\"]}, \"lit\": [\"x\"]}",
        "{id: 4, date: '01/01/01', mode: 'classic', wraps: false, board: [[1,0],[0,1]], moves: [[1,1]]}",
        "{grid: [[1,0,1],[0,1,1],[1,1,1]], solution: [1,0,1,0,1,1,1,1,1]}",
        "lamps: x X and\na -> x X and\nlit: x",
        "a -> \"y.\" y\nlit: y",
        "a -- b\nb -- c\nc -- d\nlamps: z",
    ]);
}

#[test]
fn a_goal_file_has_notes_too() {
    for (text, count) in [
        ("10\n01", 0),
        ("0 = on, 1 = off\n1000\n0111", 1),
        ("goal: on\n10\n01", 1),
        ("rule: king\n10\n01", 1),
    ] {
        let settings = Settings::new().goal_from(text.as_bytes()).unwrap();
        assert_eq!(settings.goal_notes().len(), count, "{text}");
    }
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
fn a_header_of_letters_and_an_aim_of_darkness_are_in_no_doubt() {
    let table = "|A|B|C|\n|-|-|-|\n|+|-|+|\n|-|+|-|";
    assert_eq!(notes(table, &with(Setting::Lit, "+")), []);
    assert_unnoted(&["Get all the lit cells to go away\n110\n100\n001"]);
}

#[test]
fn titles_that_make_one_puzzle_of_several_boards() {
    assert_noted(&[
        ("Level 2 (torus): the one that got away\n110\n011", "'wrap'"),
        ("Row 1\n110\nRow 2\n011\nRow 3\n100", "for one board"),
        ("top row:\n110\nbottom row:\n011", "for one board"),
        ("Turn this\n110\n011\ninto this\n010\n101", "to reach it"),
        ("Light up the whole board\n110\n011", "'goal'"),
        ("110\n011\n\nPattern to match\n010\n101", "to reach it"),
        (
            "110\n011\n\nand try to change it to:\n010\n101",
            "to reach it",
        ),
        ("Objective: light everything\n110\n011", "'goal'"),
        ("Make them all 1\n110\n011", "'goal'"),
        ("want: on\n110\n011", "'goal'"),
        ("const W = true;\nconst g = [[W,W,B],[B,W,W]];", "'lit'"),
        ("Diagonals included\n110\n011", "'rule'"),
        ("Moore neighbourhood\n110\n011", "'rule'"),
        ("jammed: 1,1\n110010\n011010", "'broken'"),
    ]);
    assert_unnoted(&[
        "Front row\n110\nBack row\n011",
        "name: Ends\n10001\nname: Middle\n00100",
        "Level 8: The Neighborhood\n110\n011",
        "One\n10\n01\nInto the Grid\n11\n01",
        "Into the dark\n10\n01\n\n11\n01",
    ]);
}

#[test]
fn a_board_that_is_the_second_operand_of_a_sum() {
    for text in [
        "M = I + [0 1 0;1 0 1;0 1 0]",
        "M = mod(eye(3) + [0 1 0;1 0 1;0 1 0], 2)",
        "A = (np.eye(2) + np.array([[0,1],[1,0]])) % 2",
        "A = I + Matrix([[0,1],[1,0]])",
        "b = 1-[1 1 0;0 1 1;1 0 0]",
        "b = 1-np.array([[0,1],[1,0]])",
        "b = mod(1 + [0 1;1 0], 2)",
        "Mod[1 + {{0,1},{1,0}}, 2]",
        "b = P @ np.array([[0,1],[1,0]])",
    ] {
        assert_noted(&[(text, "not applied")]);
    }
    assert_unnoted(&[
        "b <- rbind(c(0,1),c(1,0))",
        "levels += [[0,1],[1,0]]",
        "- [[0,1],[1,0]]",
    ]);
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
fn any_heading_after_the_start_may_be_a_goal() {
    let text = |first, second| format!("{first}\n10\n01\n\n{second}\n11\n01");
    assert_noted(&[
        (&text("", "Make this:"), "to reach it"),
        (&text("Start:", "Doel:"), "to reach it"),
        (
            &text("It looks like this:", "and has to look like this:"),
            "to reach it",
        ),
        (&text("Initial state:", "Make this board:"), "to reach it"),
        (
            &text("Level 1\n11\n00\n\nLevel 2", "Into this"),
            "to reach it",
        ),
        ("cur = [[1,1],[0,1]]\ntgt = [[1,1],[0,0]]", "to reach it"),
    ]);
    assert_unnoted(&[
        &text("", "Level 2:"),
        &text("", "Harder:"),
        &text("It looks like this:", "The next looks like this:"),
        &text("Easy:", "Hard:"),
        &text("Start:", "Start:"),
        &text("Start", "Cross"),
        &text("Starting out:", "Getting harder:"),
        &text("Current level:", "Next level:"),
    ]);
}

#[test]
fn a_call_that_shifts_pads_or_repeats_a_board() {
    for call in ["np.roll", "np.pad", "numpy.tile", "circshift"] {
        assert_noted(&[(&format!("b = {call}([[1,1,0],[0,0,1]], 2)"), "not applied")]);
    }
    assert_unnoted(&["controller.load([[1,1,0],[0,0,1]])"]);
}

#[test]
fn the_terms_of_an_equation() {
    assert_noted(&[
        ("110\n100\n\n+\n\n111\n000", "presses"),
        ("[[1,1],[0,1]]\n=\n[[1,0],[0,1]]", "to reach it"),
        ("110\n100\n\n→\n\n111\n000", "to reach it"),
    ]);
    let matrix = with(Setting::From, "matrix");
    assert_noted_with(
        &matrix,
        &[("A = [[1,1],[0,1]]\nb = [1,0]\nx = [1,0]", "presses")],
    );
    assert_eq!(notes("A = [[1,1],[0,1]]\nx = [1,0]", &matrix), []);
}

#[test]
fn a_declared_heading_is_noted_however_long_its_pack_is() {
    let level = |name| format!("name: {name}\n110\n100\n001\n\n");
    let usual = level("Easy").repeat(300);
    let text = format!("{usual}{}{}{usual}", level("Start:"), level("Make this:"));
    assert_noted(&[(&text, "to reach it")]);
}

#[test]
fn blanks_that_may_be_the_holes_of_a_shape() {
    assert_noted(&[
        ("board = [' #.', '#. ', '. #']", "for a hole"),
        (" #.\n#. \n. #", "for a hole"),
        ("1 1   1\n0   1 1\n1 0   0", "for a hole"),
        ("#.#..  \n ..#.# \n  #..##", "for a hole"),
    ]);
    assert_unnoted(&[
        "110 \n 100  \n001",
        " True False\nFalse  True\n True  True\nFalse False",
        "1   0   1\n0   1   1",
        "true false\nfalse true",
        "rule: hex\n 10 \n011 \n 10 ",
    ]);
}

#[test]
fn the_start_of_play_beside_a_board() {
    let beside = |entry| format!("{{board: [[0,0],[0,0]], {entry}}}");
    for entry in [
        "start: [[1,1],[1,0]]",
        "currentState: [1,1,1,0]",
        "initialLights: [0,1,3]",
        "lit: [[1,2]]",
        "scramble: [3]",
        "start: ['11', '10']",
        "start: '11/10'",
    ] {
        assert_noted(&[(&beside(entry), "if play starts from it")]);
    }
    for entry in [
        "start: [0,0]",
        "state: 'new'",
        "lit: []",
        "on: [255,200,0]",
        "from: 'pack/1'",
        "initial: [[0,0],[0,0]]",
        "startTime: [1,2,3]",
    ] {
        assert_unnoted(&[&beside(entry)]);
    }
}

#[test]
fn a_square_that_may_be_a_graph() {
    assert_noted(&[
        ("graph = [[0,1,0],[1,0,1],[0,1,0]]", "read as a grid"),
        (
            ",Ann,Bob,Cy\nAnn,0,1,0\nBob,1,0,1\nCy,0,1,0",
            "read as a grid",
        ),
        (",a,b,c\na,1,1,0\nb,0,1,1\nc,0,0,1", "read as a grid"),
    ]);
    assert_unnoted(&[
        "graph = [[0,1,0],[0,0,1],[0,1,0]]",
        "graph = [[1,1],[1,1]]",
        ",1,2,3\n1,0,1,0\n2,1,0,1\n3,0,1,0",
    ]);
}

#[test]
fn the_sign_of_a_number_is_no_blank() {
    let plus = with(Setting::Lit, "1");
    assert_eq!(notes("1 1 -1\n1 -1 1\n-1 1 1", &plus), []);
}

#[test]
fn presses_or_a_target_with_no_board_beside_them() {
    assert_noted(&[
        ("Solution:\n110\n100\n001", "shows presses"),
        ("{solution: [[1,0],[0,1]]}", "shows presses"),
        ("b = [[1,0],[0,1]]\nb += [[1,1],[0,1]]", "shows presses"),
        (
            "print_board()\n10\n01\n\nprint_goal()\n11\n01",
            "to reach it",
        ),
        ("states: 3\nTarget:\n120\n100\n001", "to reach it"),
    ]);
    let both = notes(
        "{puzzle: '1101', solution: [[1,1],[0,1]]}",
        &Settings::new(),
    );
    let has = |mention| both.iter().any(|note| note.message().contains(mention));
    assert!(
        both.len() == 2 && has("ignored") && has("shows presses"),
        "{both:?}"
    );
    assert_unnoted(&[
        "Target:\n110\n100\n001",
        "name: Answer\n110\n100\n001",
        "Best\n110\n100\n001",
        "answer = solve([[1,0],[0,1]])",
        "What is the solution of this one?\n110\n100\n001",
        "states: 3\nI need help\n120\n100\n001",
        "s = Solution()\ns.run([[0,0],[0,1]])\ns.run([[1,1],[1,0]])",
    ]);
}

#[test]
fn buttons_that_each_reach_their_own_lamp() {
    assert_noted(&[("buttons = [[1,1,0],[1,1,1],[0,1,1]]", "say what it is")]);
    assert_unnoted(&["buttons = [[1,1,0],[1,0,0],[0,0,1]]"]);
}

#[test]
fn what_goes_in_and_what_comes_out() {
    assert_noted(&[("In:\n110\n100\nOut:\n111\n101", "to reach it")]);
}

#[test]
fn a_title_that_is_a_legend_a_row_or_that_of_a_rule() {
    assert_noted(&[
        ("0 - on, 1 - off\n1100\n0010", "'lit'"),
        ("Legend: - = on\nx-x\n--x", "'lit'"),
        ("O - off\nOO..\n..O.", "'lit'"),
        ("T F T\n1 0 1\n0 1 1", "holds a row"),
        (
            "Move:\n#.#\n.#.\n#.#\n\nBoard:\n##..\n..#.",
            "a board to solve",
        ),
    ]);
    assert_unnoted(&[
        "1 - on, 0 - off\n1100\n0010",
        "# 0 = off - 1 = on\n110\n001",
        "M,T,W,T,F\n1,0,0,1,1\n0,1,0,0,1",
        "3 x 3\n110\n100\n001",
        "Start\n10\n01\n\nMove 1\n11\n01",
        "Level 1 - off we go\n1100\n0010",
    ]);
}

#[test]
fn a_grid_beside_a_board_that_is_only_a_number() {
    assert_noted(&[("{board: 1, grid: [[1,1],[0,1]]}", "as 'board'")]);
}

#[test]
fn a_start_and_its_goal_under_letters_in_french_or_side_by_side() {
    assert_noted(&[
        ("S\n101\n010\n\nT\n111\n111", "to reach it"),
        ("s = [[1,0],[0,1]]\nt = [[1,1],[1,1]]", "to reach it"),
        (
            "État initial\n101\n010\n\nÉtat final\n111\n111",
            "to reach it",
        ),
        ("110|010\n011|101\n001|111", "with | between"),
    ]);
    assert_unnoted(&[
        "R\n10/01\n\nS\n11/01\n\nT\n11/00",
        "110|010|001\n011|101|001\n001|111|001",
        "110|010\n011|101",
    ]);
}

#[test]
fn a_comma_between_named_symbols_may_only_part_them() {
    let list = with(Setting::Dark, "0,2").set(Setting::Lit, "1").unwrap();
    assert_noted_with(&list, &[("1,0,1\n0,1,2", "each comma")]);
    assert_unnoted_with(&list, &["101\n012"]);
    assert_unnoted_with(&with(Setting::Dark, ","), &["#,#\n,##"]);
}

#[test]
fn a_usual_symbol_that_is_reversed_for_want_of_the_named_one() {
    let lit = with(Setting::Lit, "X");
    assert_noted_with(
        &lit,
        &[
            ("111/111", "does not occur"),
            ("goal: 11/11\nXO/OX", "in the goal"),
        ],
    );
    assert_unnoted_with(&lit, &["OOO/OOO", "X1/1X", "goal: 1\nXO/OX"]);
    assert_noted_with(&with(Setting::Dark, "O"), &[("000/000", "does not occur")]);
    assert_unnoted_with(&with(Setting::Lit, "0"), &["111/111"]);
}

#[test]
fn broken_buttons_beside_labels_that_count_otherwise() {
    assert_noted(&[(
        "broken: 1,1\n  0 1 2\n0 1 1 0\n1 0 1 1\n2 1 0 0",
        "from 1,1",
    )]);
    assert_unnoted(&[
        "broken: none\n  0 1 2\n0 1 1 0\n1 0 1 1\n2 1 0 0",
        "broken: 1,1\n  1 2 3\n1 1 1 0\n2 0 1 1\n3 1 0 0",
    ]);
}
