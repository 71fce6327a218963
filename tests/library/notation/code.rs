//! The statements after a program's board that only compute. None is an error, which would come
//! after the answer.

use lightsout::Setting;
use lightsout::notation::Settings;

use super::{assert_noted, assert_noted_with, assert_unnoted, assert_unnoted_with, boards, notes};
use crate::{read, with};

fn after_grid(statement: &str) -> String {
    format!("b = [[1,1,0],[1,0,0],[0,0,1]]\n{statement}")
}

fn after_system(statement: &str) -> String {
    format!("A = [1 1 0; 0 1 1; 0 0 1];\nb = [1; 0; 0];\n{statement}")
}

#[test]
fn a_variable_or_an_argument_is_no_cell() {
    for statement in [
        "n = 3;",
        "x = 0",
        "c = b",
        "f(b, 0, 0)",
        "x = f(b, 1)",
        "steps = bfs(b, 0, 0)  // from the corner",
        "best = min(best, dfs(b, 0, 0))",
        "ArrayPlot[b, Mesh -> True]",
        "x = [0]*9",
        "dp = [0]*(n+1)",
        "odd = [0 for i in range(n) if i]",
        "b = None",
        "seen = [[False]*3 for _ in range(3)]",
    ] {
        let text = after_grid(statement);
        assert_unnoted(&[&text]);
        assert_eq!(boards(&text), ["110100001"], "{statement}");
    }
}

#[test]
fn a_board_that_is_computed_gets_a_note() {
    for statement in [
        "print(solve(1 - b))",
        "solve(~b)",
        "c = 1 - b",
        "Mod[b + 1, 2]",
        "b = [[1-x for x in r] for r in b]",
        "board = [[0]*3]*3",
        "full = [[1]*3]*3",
        "c = [0]*4 + [1] + [0]*4",
        "inv = [[0 if x else 1 for x in r] for r in b]",
        "solve(1 - np.array(b))",
        "b(2,2) = 1;",
        "b(1,:) = 1;",
        "b[1][1]++;",
        "b[2,2] <- 1",
        "b = !b",
        "b = c",
    ] {
        assert_noted(&[(&after_grid(statement), "not applied")]);
    }
    let goal = after_grid("goal = [[1]*3 for _ in range(3)]");
    let notes = notes(&goal, &Settings::new());
    assert!(notes[0].message().contains("'goal'"), "{notes:?}");
}

#[test]
fn rows_beside_the_variable_are_still_read_or_refused() {
    for statement in [
        "b = [[b, w], [w, b]]",
        "c = [[1, 0], [0, 1]]  # as b",
        "c = [1 0; 0 1]; % for Fig. 2 in the paper",
        r#"c = {"b": "10\n01"}"#,
    ] {
        assert_eq!(boards(&after_grid(statement)), ["110100001", "1001"]);
    }
    for statement in [
        "c = [[2, 1], [0, 1]]  # as b",
        "c = 1 0 l",
        "c = X#X/.#./#.#",
        "c = [[a,b],[b,a]]",
        "c = [[0]*3, [0,1,0], [0]*3]",
        "c = [[0]*3]*3; d = [[1,0],[0,1]]",
        "c = [[ON,OFF],[OFF,ON]]; // as b",
    ] {
        let result = read(after_grid(statement), &Settings::new());
        assert!(result.is_err(), "{statement}");
    }
    let call = "A = matrix(GF(2), [[1,1],[0,1]])\nA.solve_right(vector((0,1)))";
    let levels = read(call, &with(Setting::From, "matrix")).unwrap();
    assert_eq!(levels[0].board().to_string(), "01");
}

#[test]
fn a_system_is_solved_in_any_language() {
    let matrix = with(Setting::From, "matrix");
    for statement in [
        "A \\ b",
        "x = mod(inv(A)*b, 2);",
        "A.solve_right(-b)",
        "LinearSolve[A, -b, Modulus -> 2]",
        "R = [A b];",
        "y = A*x;",
    ] {
        assert_unnoted_with(&matrix, &[&after_system(statement)]);
    }
    for (statement, mention) in [
        ("x = A.transpose().solve_right(b)", "swap them"),
        ("LinearSolve[A, -b, Modulus -> 3]", "'states'"),
        ("b = 1 - b;", "not applied"),
        ("A = A';", "not applied"),
    ] {
        assert_noted_with(&matrix, &[(&after_system(statement), mention)]);
    }
    for value in ["1 - s", "t - s", "mod(s + 1, 2)", "xor(s, 1)"] {
        let text = format!("A = [1 1; 0 1];\ns = [1; 0];\nb = {value};");
        assert_noted_with(&matrix, &[(&text, "not applied")]);
    }
}

#[test]
fn a_list_of_places_is_no_board() {
    for places in [
        "[(1,2)]",
        "{(1,2), (2,2)}",
        "[[1,2]]",
        "[[0,2], [2,0], [1,1]]",
    ] {
        assert_noted(&[
            (&after_grid(&format!("broken = {places}")), "'broken'"),
            (&format!("walls = {places}\nb = [[1,0],[0,1]]"), "a hole"),
        ]);
        assert_unnoted(&[&after_grid(&format!("solution = {places}"))]);
    }
    assert_noted(&[(&after_grid("broken = [[1,2],[2,2]]"), "'broken'")]);
    let pack = "Level 1\n110\n100\n\nsolution = [(1,2)]\n\nLevel 2";
    assert!(read(pack, &Settings::new()).is_err());
    for board in ["best = [[1,2],[2,0]]", "level = [(1,2),(2,0)]"] {
        let error = read(after_grid(board), &Settings::new()).expect_err(board);
        assert!(error.reason().contains("two states"), "{error}");
    }
}

#[test]
fn the_order_of_a_field_sets_no_states() {
    let matrix = with(Setting::From, "matrix");
    let above = format!("p = 3;\n{}", after_system(""));
    assert_noted_with(
        &matrix,
        &[(&after_system("q = 3"), "'states'"), (&above, "'states'")],
    );
    assert_unnoted_with(&matrix, &[&after_system("p = 2")]);
}

#[test]
fn a_board_after_a_matrix_may_be_a_transposed_row() {
    let matrix = with(Setting::From, "matrix");
    let system = |board| format!("A = [1 1 0; 0 1 1; 0 0 1];\nb = {board}");
    let plain = read(system("[1; 1; 0]"), &matrix).unwrap();
    for board in ["[1 1 0]'", "[1, 1, 0].';", "np.array([1, 1, 0]).T"] {
        assert_eq!(read(system(board), &matrix).unwrap(), plain);
        assert_unnoted_with(&matrix, &[&system(board)]);
    }
    for text in [system("[1 1 0]' + 1"), "a = [1 1; 0 1]'".into()] {
        assert!(read(&text, &matrix).is_err(), "{text}");
    }
}

#[test]
fn a_loop_or_a_function_is_no_board() {
    let toggle = "function toggle(r, c) {\n  if (r >= 0 && r < 3 && c >= 0 && c < 3) b[r][c] = 1 - b[r][c];\n}";
    let print =
        "int main(void) {\n  for (int j = 0; j < N; j++) printf(\"%d \", b[i][j]);\n  return 0;\n}";
    let cross = "for dr, dc in [(0,0),(1,0),(-1,0),(0,1),(0,-1)]:\n    pass";
    for routine in [toggle, print, cross, &cross.replace(' ', "\u{a0}")] {
        assert_eq!(boards(&after_grid(routine)), ["110100001"]);
        assert_unnoted(&[&after_grid(routine)]);
    }
    assert_noted(&[
        (
            &after_grid("for dr, dc in [(1,1),(1,-1),(-1,1),(-1,-1)]:"),
            "'rule'",
        ),
        (
            &after_grid("    g[r][c] = (g[r][c] + 1) % 3"),
            "not applied",
        ),
    ]);
}

#[test]
fn a_board_within_a_function_is_read_or_refused() {
    let within = |rows| after_grid(&format!("void test() {{\n  check({rows});\n}}"));
    assert_eq!(boards(&within("{{1,0},{0,1}}")), ["110100001", "1001"]);
    let calls = "fun level() {\n  return listOf(Row(1, 0), Row(0, 1))\n}";
    assert_eq!(boards(&after_grid(calls)), ["110100001", "1001"]);
    for rows in [
        "{{true,false},{ture,false}}",
        "{{2,3,2},{3,2},{2,3,3}}",
        "{{1,2},{2,1}}",
        "{{1,1,0},{1,0},{0,0,1}}",
    ] {
        assert!(read(within(rows), &Settings::new()).is_err(), "{rows}");
    }
    let pack =
        "function load() {\n  return [{board: [[1,1],[0,1]]},\n {board: [[1,0,1],[0,1]]}];\n}";
    assert!(read(pack, &Settings::new()).is_err());
    let signs = after_grid("function two() {\n  return ['@-@', '-@-'];\n}");
    assert!(read(signs, &Settings::new()).is_err());
    let play = after_grid("int main() {\n  toggle(game, 1, 1);\n  solve(game);\n}");
    assert_noted(&[(&play, "not applied")]);
}

#[test]
fn a_program_goes_on_after_rows_in_triple_quotes() {
    let text = "board = \"\"\"\n110\n100\n\"\"\"\nprint(solve(board))";
    assert_eq!(boards(text), ["110100"]);
    let pack = "level1 = \"\"\"\n110\n100\n\"\"\"\nlevel2 = \"RGR/GRG\"";
    assert!(read(pack, &Settings::new()).is_err());
    assert_unnoted(&[text]);
}

#[test]
fn a_colour_or_the_moves_for_each_star_are_no_board() {
    for text in [
        "YELLOW = (255, 255, 0)\nb = [[1,1],[0,1]]",
        "WHITE = (255,255,255)\nb = [[1,1],[0,1]]",
        "b = [[1,1],[0,1]]\nDARK_GREY = (100, 100, 100)",
        "{grid: [[1,1],[0,1]], color: [255,200,0]}",
        "{grid: [[1,1],[0,1]], stars: [6,8,10]}",
    ] {
        assert_eq!(boards(text), ["1101"]);
        assert_unnoted(&[text]);
    }
    assert_noted(&[(
        "{cross: [[1,1],[0,1]], star: [1,0,1,0,1,0,1,0,1]}",
        "ignored",
    )]);
    assert_eq!(boards("{RED: [110,100,101], HARD: [111,111,111]}").len(), 2);
    assert!(read(after_grid("LEVEL_RED = [111, 101, 121]"), &Settings::new()).is_err());
    assert_eq!(boards("RED = [110, 100, 101]"), ["110100101"]);
    assert_eq!(boards("red = [110, 100, 101]"), ["110100101"]);
}

#[test]
fn an_array_may_be_declared_within_a_function() {
    let program =
        |body| format!("#include <stdio.h>\nint main() {{\n    {body}\n    return 0;\n}}");
    for body in [
        "int a[2][3] = {{1,1,0},{0,0,1}};",
        "static const bool a[R][C] =\n    {\n{1,1,0},\n{0,0,1}\n};\nsolve(a);",
        "char a[2][4] = {\"110\", \"001\"};",
        "int dx[4] = {0,0,1,-1};\nint a[][3] = {{1,1,0},{0,0,1}};",
    ] {
        assert_eq!(boards(&program(body)), ["110001"], "{body}");
        assert_unnoted(&[&program(body)]);
    }
    assert_noted(&[(
        &program("int a[3][3] = {{1,1},{0,1}};"),
        "size that is stated",
    )]);
    let changed = program("int a[2][2] = {{1,1},{0,1}};\nif (x) a[1][1] = 0;");
    assert!(read(changed, &Settings::new()).is_err());
}

#[test]
fn the_other_branch_of_if_0_is_read() {
    let program = |text: &str| {
        text.replace('A', "int b[2][2] = {{1,1},{0,1}};")
            .replace('B', "int b[2][2] = {{1,0},{0,0}};")
    };
    for text in [
        "#if 0\nA\n#else\nB\n#endif",
        "#if 0\nA\n#else // new\nB\n#endif",
        "#if 0\n# if(X)\nA\n# else\nA\n# endif\n#endif\nB",
        "#if 0\n#ifdef X\nA\n#else\nA\n#endif\n#endif\nB",
    ] {
        assert_eq!(boards(&program(text)), ["1000"], "{text}");
        assert_unnoted(&[&program(text)]);
    }
    for text in [
        "#if 0\nA\n#elif(1)\nB\n#else\nA\n#endif",
        "#if 0 || 1\nB\n#else\nA\n#endif",
    ] {
        assert!(read(program(text), &Settings::new()).is_err(), "{text}");
    }
}

#[test]
fn a_negation_a_flat_argument_or_a_modulus_gets_a_note() {
    let advance = |count| {
        after_grid(&format!(
            "function f(r, c) {{\nb[r][c] = (b[r][c] + 1) % {count};\n}}"
        ))
    };
    assert_noted(&[
        (&after_grid("c = !b"), "not applied"),
        (&after_grid("press(b, (1, 1))"), "not applied"),
        (&after_grid("print(solve(b, [0, 1, 0]))"), "not applied"),
        (&advance(3), "'states'"),
    ]);
    assert_unnoted(&[
        &advance(2),
        &after_grid("if (!b) return;"),
        &after_grid("function next(i) {\nreturn (order[i] + 1) % 4;\n}"),
    ]);
    assert!(
        read(
            "A = [[1,1],[0,1]]\nsolve(A,(0,1))",
            &with(Setting::From, "matrix")
        )
        .is_err()
    );
    assert_unnoted_with(&with(Setting::States, "3"), &[&advance(3)]);
}

#[test]
fn a_function_with_a_board_may_press_it_or_list_other_steps() {
    let program =
        |body| format!("int main() {{\nint b[2][3] = {{{{1,1,0}},{{0,0,1}}}};\n{body}\n}}");
    let diagonal = "int dx[] = {1,1,-1,-1};\nint dy[] = {1,-1,1,-1};";
    assert_noted(&[
        (&program("toggle(b, 1, 1);"), "not applied"),
        (&program("b[1][1] ^= 1;"), "not applied"),
        (&program("b[0][0]++;"), "not applied"),
        (&program("int n = 2; ++b[0][0];"), "not applied"),
        (
            &program("for (int i = 0; i < 2; i++) b[i][i] ^= 1;"),
            "not applied",
        ),
        (&program("solve(1 - b);"), "not applied"),
        (
            &program("#if 0\nint c[2][2] = {{1,0},{0,0}};\n#endif"),
            "not applied",
        ),
        (
            &program("char c[3][3] = {{1,1,0},{0,0,1}};"),
            "size that is stated",
        ),
        (&program(diagonal), "'rule'"),
        (
            &after_grid(&format!("void f() {{\n{diagonal}\n}}")),
            "'rule'",
        ),
    ]);
    assert_unnoted(&[
        &program("int dx[] = {0,0,1,-1}, dy[] = {1,-1,0,0};"),
        &program("#ifdef DEBUG\nprint(b);\n#endif"),
        &program("sum += b[i][j] + 1;"),
    ]);
}
