//! Text that may not be meant as it is read gets one note, and its plain relatives get none.

mod conventions;
mod nested;
mod programs;
mod roles;
mod settings;
mod shapes;

use lightsout::Setting;
use lightsout::notation::Settings;

use super::{
    SETS_NOTHING, assert_noted, assert_noted_with, assert_unnoted, assert_unnoted_with, notes,
};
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
fn a_header_of_letters_is_in_no_doubt_and_an_aim_of_darkness_is_no_goal() {
    let table = "|A|B|C|\n|-|-|-|\n|+|-|+|\n|-|+|-|";
    assert_eq!(notes(table, &with(Setting::Lit, "+")), []);
    assert_noted(&[(
        "Get all the lit cells to go away\n110\n100\n001",
        SETS_NOTHING,
    )]);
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
fn the_sign_of_a_number_is_no_blank() {
    let plus = with(Setting::Lit, "1");
    assert_eq!(notes("1 1 -1\n1 -1 1\n-1 1 1", &plus), []);
}

#[test]
fn a_grid_beside_a_board_that_is_only_a_number() {
    assert_noted(&[("{board: 1, grid: [[1,1],[0,1]]}", "as 'board'")]);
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

#[test]
fn holes_that_draw_no_shape_may_be_dark_lamps() {
    assert_noted(&[
        ("11_/1__/__1", "hole"),
        ("1 1 _ 1 _\n1 _ _ 1 1\n1 1 1 1 1", "hole"),
        ("#_###\n###_#\n_####\n##_##\n###_#", "hole"),
    ]);
    let after_others = "11_/10_/__1\n".repeat(5) + "11_/11_/__1\n".repeat(3).as_str();
    assert_noted(&[(&after_others, "hole")]);
    assert_unnoted(&[
        "_1_/111/_1_",
        "11_/111/_11",
        "__1__/_111_/11111",
        "11_/111/111",
        "1111/1111/11__/11__",
        "11_/10_/__1",
    ]);
}
