//! A board may be a goal, presses or some other table.

use lightsout::Setting;
use lightsout::notation::Settings;

use crate::notation::{SETS_NOTHING, assert_noted, assert_noted_with, assert_unnoted, notes};
use crate::with;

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
        &text("Easy:", "Hard:"),
        &text("Start:", "Start:"),
        &text("Start", "Cross"),
        &text("Starting out:", "Getting harder:"),
        &text("Current level:", "Next level:"),
    ]);
    assert_noted(&[(
        &text("It looks like this:", "The next looks like this:"),
        SETS_NOTHING,
    )]);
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
fn a_start_and_its_goal_under_letters_in_french_or_side_by_side() {
    assert_noted(&[
        ("S\n101\n010\n\nT\n111\n111", "to reach it"),
        ("s = [[1,0],[0,1]]\nt = [[1,1],[1,1]]", "to reach it"),
        (
            "État initial\n101\n010\n\nÉtat final\n111\n111",
            "to reach it",
        ),
        ("Anfang\n101\n010\n\nEnde\n111\n111", "to reach it"),
        ("110|010\n011|101\n001|111", "with | between"),
    ]);
    assert_unnoted(&[
        "R\n10/01\n\nS\n11/01\n\nT\n11/00",
        "110|010|001\n011|101|001\n001|111|001",
        "110|010\n011|101",
    ]);
}

#[test]
fn what_a_reply_advises_or_a_command_prints_may_be_presses() {
    let after = |title| format!("110\n100\n001\n\n{title}\n010\n011\n100");
    for title in [
        "Try this:",
        "Hit these:",
        "Do this:",
        "Try the following:",
        "Here is how you solve it:",
        "Buttons to push:",
        "Click the ones marked 1:",
        "How to solve:",
        "$ ./a.out < in.txt",
        "julia> solve(b)",
    ] {
        assert_noted(&[(&after(title), "presses")]);
    }
    let session = ">>> b = [[1,1],[1,0]]\n>>> print(solve(b))\n[[1,0],[0,0]]";
    assert_noted(&[(session, "presses")]);
    for title in [
        "Try this one:",
        "Hit the lights",
        "Flip side:",
        "Try the hard board:",
        "How do I solve this:",
        ">> Level 2 (hard)",
        "$ lightsout generate --size 3",
        "$ cat second.txt",
        ">>> print(b)",
    ] {
        assert_unnoted(&[&after(title)]);
    }
}

#[test]
fn what_a_console_prints_or_a_walkthrough_shows_after_the_board() {
    assert_noted(&[
        (">> A = [1 1; 0 1]\n\nA =\n\n 1 1\n 0 1", "leave it out"),
        ("A = [1 1; 0 1];\nx =\n\n 1 0\n 0 1", "leave it out"),
        ("11\n01\n\nStep 1\n10\n01", "leave it out"),
    ]);
    assert_unnoted(&[
        "A =\n\n 1 1\n 0 1\n\nB =\n\n 1 0\n 0 1",
        "int[][] a = {{1,1},{0,1}};\nint[][] b =\n{\n {1,0},\n {0,1}\n};",
        "Step 1\n11\n01\n\nStep 2\n10\n01",
    ]);
}

#[test]
fn places_that_a_game_keeps_from_play() {
    for key in ["fixed", "stuck", "dead", "inactive", "gaps", "removed"] {
        for board in ["board", "grid"] {
            let level = format!(r#"{{"{board}": [[1,1,0],[1,0,0]], "{key}": [[0,2]]}}"#);
            assert_noted(&[(&level, "was ignored")]);
        }
    }
    assert_unnoted(&[r#"{"board":[[1,0],[0,1]],"inactiveColor":[0,0,0]}"#]);
}

#[test]
fn a_second_board_under_what_was_pressed_or_is_to_come() {
    for (first, second, role) in [
        ("", "I pressed these:", "shows presses"),
        ("Départ", "Arrivée", "to reach it"),
        ("", "After pressing (1,1):", "if it is none"),
        ("Level 1", "Walkthrough", "shows presses"),
        ("Source", "Dest", "to reach it"),
        ("Puzzel", "Oplossing", "shows presses"),
    ] {
        assert_noted(&[(&format!("{first}\n110\n001\n\n{second}\n010\n111"), role)]);
    }
    assert_unnoted(&["Dead End\n110\n001\n\nStuck\n010\n111\n\nFinale\n011\n100"]);
}

#[test]
fn a_lone_table_that_is_called_a_wiring() {
    for title in ["Levers", "Wiring:", "Connections"] {
        assert_noted(&[(
            &format!("{title}\nA: 1 1 0\nB: 0 1 1\nC: 0 0 1"),
            "if it is none",
        )]);
    }
}

#[test]
fn a_second_board_that_solves_the_first_under_any_title() {
    let cause = "solves the one before";
    assert_noted(&[
        ("Puzzle\n110\n100\n001\n\nKey\n111\n100\n101", cause),
        ("Q:\n110\n100\n001\n\nA:\n###\n#..\n#.#", cause),
        ("110/100/001\nRatkaisu\n111/100/101", cause),
        (
            "{\"a\": [[1,1,0],[1,0,0],[0,0,1]], \"b\": [[1,1,1],[1,0,0],[1,0,1]]}",
            cause,
        ),
        (
            "1100\n1000\n0001\n0011\n\n1000\n0000\n0000\n0001\n\n",
            cause,
        ),
        ("states: 3\n220/201/011\nNyckel\n100/000/002", cause),
    ]);
    assert_unnoted(&[
        "Puzzle\n110\n100\n001\n\nKey\n111\n100\n100",
        "Level 1\n110\n100\n001\n\nLevel 2\n111\n100\n101",
        "110/100/001\n111/100/101",
        "Level 1: Steps\n110/100/001\nLevel 2: Hook\n111/100/101",
        "levels = [[[1,1,0],[1,0,0],[0,0,1]], [[1,1,1],[1,0,0],[1,0,1]]]",
        "Cross\n010/111/010\nDot\n000/010/000",
        "Dark\n000/000/000\nAgain\n000/000/000",
        "Full\n111/111/111\nChequers\n101/010/101",
        "Corner\n110/100/000\nDot\n100/000/000",
    ]);
}

#[test]
fn a_role_after_the_number_of_a_level() {
    let pair = |first: &str, second: &str| format!("{first}\n110/100/001\n\n{second}\n010/111/010");
    assert_noted(&[
        (&pair("Level 1 start", "Level 1 end"), "to reach it"),
        (&pair("Puzzle 2 Start", "Puzzle 2 Target"), "to reach it"),
        (&pair("Level 1 Start", "Level 1 Finish"), "to reach it"),
        (
            "level1_start = [[1,1],[0,1]]\nlevel1_target = [[0,1],[1,0]]",
            "to reach it",
        ),
    ]);
    assert_unnoted(&[
        &pair("Level 1 Doors", "Level 2 Switches"),
        &pair("Level 1 - start", "Level 2 - end"),
        &pair("Level 1", "Level 2 final boss"),
        &pair("Level 9", "Level 10 final"),
        &pair("Level 1", "Level 2 4 moves"),
    ]);
}

#[test]
fn the_words_after_a_levels_number_drop_no_board() {
    for pack in [
        "[levels]\nlevel1_intro = '110/100/001'\nlevel2_clicks = '010/111/010'",
        "[levels]\nlevel1_intro = '110/100/001'\nlevel2_end = '010/111/010'",
        "[Level 1]\nboard = 110/001\n[Level 2 switches]\nboard = 010/111",
    ] {
        assert_eq!(crate::notation::levels(pack).len(), 2, "{pack}");
    }
}

#[test]
fn a_table_of_dials_or_the_matrix_of_a_graph() {
    let dials = with(Setting::States, "N,E,S,W");
    for table in [
        "| Statue | Facing | Needs |\n|---|---|---|\n| 1 | N | S |\n| 2 | E | S |\n| 3 | W | S |",
        "| Dial | Position |\n|---|---|\n| 1 | N |\n| 2 | E |\n| 3 | W |",
    ] {
        assert_noted_with(&dials, &[(table, "for a wiring")]);
    }
    let graph = "G = nx.from_numpy_array(np.array([[0,1,0],[1,0,1],[0,1,0]]))";
    assert_noted(&[(graph, "this matrix")]);
    assert_unnoted(&["g = np.array([[0,1,0],[1,0,1],[0,1,0]])"]);
}

#[test]
fn a_spoiler_may_hide_the_solution() {
    let hidden = "[spoiler]\n010\n001\n[/spoiler]";
    assert_noted(&[(&format!("110\n001\n\n{hidden}"), "presses")]);
    assert_eq!(crate::notation::boards(hidden), ["010001"]);
}

#[test]
fn an_attempt_under_a_board_without_a_name() {
    let second = |title| format!("110\n001\n\n{title}\n100\n011");
    for title in [
        "What I tried:",
        "Chased down:",
        "Best I got:",
        "EDIT: sorry, a typo",
    ] {
        assert_noted(&[(&second(title), "if it is none")]);
    }
    assert_unnoted(&[
        &second("Harder:"),
        &second("Tried and true:"),
        &second("Second attempt"),
    ]);
}

#[test]
fn a_drawing_of_a_press_a_table_of_levers_or_a_hint() {
    let pack = |title| format!("{title}\n101\n010\n101\n\nLevel 1\n1101\n0010");
    for title in ["Affected cells:", "Flip area:", "Move shape", "Brush:"] {
        assert_noted(&[(&pack(title), "if it is none")]);
    }
    assert_noted(&[
        ("# levers\nA: 1 1 0\nB: 0 1 1", "if it is none"),
        ("# each list is a column\nb = [[1,0,0],[1,0,1]]", "as rows"),
        ("{board: '110/001', hint: 'Turn all lights on'}", "'goal'"),
    ]);
    assert_unnoted(&[
        &pack("Odd shape"),
        "{board: '110/001', hint: 'Turn on all the corners first'}",
        "// b[row][col], not b[col][row]\n110\n001",
        "{board: '110/001', hint: 'The diagonals count too'}",
    ]);
}

#[test]
fn a_later_position_under_a_board_without_a_name() {
    let post =
        |first: &str, title: &str| format!("{first}\n110\n100\n001\n\n{title}\n011\n010\n100");
    for title in [
        "After light chasing:",
        "I end up with:",
        "Stuck here:",
        "Now I have:",
        "Chased down one row:",
        "How I tried:",
    ] {
        assert_noted(&[(&post("", title), "if it is none")]);
        assert_unnoted(&[&post("Level 1", title)]);
    }
    assert_noted(&[
        (&post("", "YES"), "presses"),
        (&post("Current", "Correct"), "goal:"),
    ]);
    for title in ["Level 2:", "Here is another one:", "Board:", "Hall"] {
        assert_unnoted(&[&post("", title)]);
    }
}

#[test]
fn a_final_state_or_a_scratch_array() {
    assert_noted(&[
        ("s0 = [[1,1],[0,1]]\nsf = [[0,1],[0,1]]", "goal:"),
        (
            "b = [[1,1],[0,1]]\nvisited = [[0,0],[0,0]]",
            "if it is none",
        ),
    ]);
    assert_unnoted(&[
        "level1 = [[1,1],[0,1]]\nlevel2 = [[0,0],[0,0]]",
        "[[[1,1],[0,1]], [[0,0],[0,0]]]",
    ]);
}

#[test]
fn a_goal_after_the_label_of_a_figure() {
    let pair = |first, second| format!("{first}\n110\n001\n\n{second}\n100\n011");
    assert_noted(&[
        (&pair("(a) Initial state", "(b) Target state"), "goal:"),
        (&pair("Figure 1: Start", "Figure 2: Goal"), "goal:"),
        (&pair("", "Match this"), "goal:"),
    ]);
    assert_unnoted(&[
        &pair("(a) Corners", "(b) Edges of town"),
        &pair("Figure 1: Easy", "Figure 2: Hard"),
    ]);
}

#[test]
fn an_attempt_under_several_boards() {
    assert_noted(&[("11\n01\n\n10\n01\n\nWhat I tried:\n01\n11", "if it is none")]);
    assert_unnoted(&[
        "11\n01\n\nNow a harder board:\n01\n11",
        "# No 8 neighbours\n11\n01",
    ]);
}

#[test]
fn a_table_of_a_program_above_its_level() {
    let level = "[[1,1,0],[1,0,0],[0,0,1]]";
    for above in [
        "board = [[0,0,0],[0,0,0],[0,0,0]]\nboard =",
        "let grid = [[0,0,0],[0,0,0],[0,0,0]];\nconst level =",
        "CROSS = [[0,1,0],[1,1,1],[0,1,0]]\nlevel =",
        "level = [[0,1,0],[1,1,1],[0,1,0]]\nboard =",
    ] {
        let notes = notes(&format!("{above} {level}"), &Settings::new());
        let lines = Vec::from_iter(notes.iter().map(|note| note.place().line()));
        assert_eq!(lines, [1], "{above}");
    }
    assert_unnoted(&[
        "board = [[0,0],[0,0]]",
        "level = [[1,0],[0,1]]\nnext_level = [[1,0],[0,0]]",
        "level = [[1,0],[0,1]]\nlevel2 = [[1,0],[0,0]]",
        "level1 = [[0,0],[0,0]]\nlevel2 = [[1,0],[0,0]]",
        "{\"grid\": [[0,0],[0,0]]}\n{\"grid\": [[1,0],[0,0]]}",
    ]);
}

#[test]
fn a_board_that_shows_how_a_level_ends_or_its_par() {
    assert_noted(&[
        ("Puzzle 1\n10/01\n\nPuzzle 1 (solved)\n00/00", "to reach it"),
        (
            "Level 1\n10/01\n\nLevel 1 should look like:\n11/11",
            "to reach it",
        ),
        (
            "Level 1\n10/01\n\nLevel 1 - expected result\n11/11",
            "to reach it",
        ),
        ("Level 1\n110/001\n\npar\n10", "leave it out"),
    ]);
    assert_unnoted(&[
        "Level 1\n10/01\n\nLevel 2 (final)\n11/11",
        "Level 1\n10/01\n\nLevel 2 (not solved yet)\n11/11",
        "Level 1\n10/01\n\nLevel 2 (solved in 4)\n11/11",
        "Level 1\n10/01\n\nPar 3\n11/11",
    ]);
}

#[test]
fn what_a_console_prints_after_a_board() {
    let (typed, printed) = (
        "b = np.array([[1, 1], [1, 0]])",
        "array([[0, 1],\n       [1, 1]])",
    );
    for session in [
        format!(">>> {typed}\n>>> solve(b)\n{printed}"),
        format!(">>> {typed}\n>>> b.T\n{printed}"),
        format!("In [1]: {typed}\n\nIn [2]: solve(b)\nOut[2]:\n{printed}"),
        "> b = [[1, 1], [1, 0]]\nundefined\n> chase(b)\n[ [ 0, 0 ], [ 1, 0 ] ]".into(),
    ] {
        assert_noted(&[(&session, "a board to solve")]);
    }
    assert_unnoted(&[
        &format!(">>> one\n{printed}\n>>> other\n{printed}"),
        &format!(">>> {typed}\n>>> import time\n>>> {typed}"),
    ]);
}

#[test]
fn an_operator_of_latex_between_two_boards() {
    let matrix = "\\begin{bmatrix} 1 & 0 \\\\ 0 & 1 \\end{bmatrix}";
    for (operator, mention) in [("oplus", "presses"), ("longmapsto", "to reach it")] {
        assert_noted(&[(&format!("{matrix}\n\\{operator}\n{matrix}"), mention)]);
    }
}

#[test]
fn a_further_table_of_a_numbered_level() {
    let program =
        |name| format!("local level1 = {{{{1,1}},{{0,1}}}}\nlocal {name} = {{{{0,1}},{{1,1}}}}");
    assert_noted(&[
        (&program("level1Hint"), "shows presses"),
        (&program("level1_walls"), "if it is none"),
    ]);
    assert_unnoted(&[&program("level1Hard"), &program("level2_switches")]);
}

#[test]
fn a_line_under_the_heading_of_a_goal() {
    assert_noted(&[
        (
            "Start\n110\n100\n\nGoal\n(a plus sign)\n010\n111",
            "to reach it",
        ),
        (
            "110\n100\n\n# Target:\n# from the wiki\n010\n111",
            "to reach it",
        ),
    ]);
    assert_unnoted(&["## Goal\n# Turn all lights off\n110\n100\n\n010\n111"]);
    assert_unnoted(&["## Goal\n## Level 1\n110\n100\n\n## Level 2\n010\n111"]);
}
