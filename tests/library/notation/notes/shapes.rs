//! A board may have other rows or columns than were read.

use lightsout::notation::{Reader, Settings};
use lightsout::{Setting, Suggestion};

use crate::notation::{assert_noted, assert_unnoted, notes};

#[test]
fn a_board_that_may_have_another_shape() {
    assert_noted(&[
        ("[1,0,1,0,1,0,1,0,1]\n\n101010101", "one line"),
        ("{width: 3, cells: [1,1,0,0,0,1]}", "give the size"),
        ("3x4\n110001110001", "give the size"),
        ("int b[2][3] = {1,1,0,0,0,1};", "give the size"),
        ("states: 3\n0,1,2\n1,2,0\n0,0,1\n2,0,1", "as lamps"),
        ("rule: hex\n1 0\n\n0 1 1\n\n1 0", "blank lines"),
        ("110001011\n010111010", "if each is a board"),
        ("110 100 001", "groups"),
        ("01<br>\n10", "holds a row"),
        ("states: 4\n0,1,2,3\n3,0,0,0", "as lamps"),
        ("1 0, 1 1", "groups"),
        ("1,1,0 1,0,0", "groups"),
        ("Start 1 1 0 (top)\n1 0 0", "holds a row"),
        ("['11 01', '10 00']", "groups"),
        ("{board: '101,011'}", "groups"),
        ("1 1 0   0 1 1\n1 0 0   1 0 1", "groups"),
        ("1 1 0  0 1 1\n1 0 0  1 0 1", "groups"),
        ("1 1 0\t0 1 1\n1 0 0\t1 0 1", "groups"),
        ("110 | 010\n001 | 111", "with | between"),
        ("\"10/01\", \"11/00\"", "one board"),
        ("110/001/\n011/100", "whole board"),
        ("110\n\n100\n\n001\n\n111", "blank lines"),
        ("1/1/0\n0/0/1", "blank lines"),
        ("Level 1\n101\n\n011\n110", "blank lines"),
        ("Level 1\n101\n\n011\n\n110", "blank lines"),
        ("10100\n01100\n\n11000\n00001\n00111", "blank lines"),
        ("top = [1,0,1,1]\nbottom = [0,1,1,0]", "blank lines"),
        ("Input\n1\n\n101\n010", "size 1x1"),
        ("复制110\n100\n001", "holds a row"),
        (
            "states: red blue\ngold gold gold\nred blue red",
            "holds a row",
        ),
        (
            "| $1$ | $1$ | $0$ |\n|-|-|-|\n|1|0|0|\n|0|0|1|",
            "as labels",
        ),
        ("Easy110\n100\n001", "holds a row"),
        ("Level 1***\n*..\n..*", "holds a row"),
        ("ON ON OFF\n1 0 0\n0 0 1", "holds a row"),
        ("|0|1|\n|-|-|\n|1|1|\n|1|0|", "as labels"),
        ("1,0\n,\n1,1\n0,1", "empty row"),
        ("0,1,2\n1,0,1\n0,1,1", "labels"),
        ("states: 3\n|0|1|2|\n|-|-|-|\n|1|0|2|\n|1|1|0|", "as labels"),
        ("states: 3\n2 2\n0 1\n1 2", "board's size"),
        ("size: square\n1100\n0110\n0011\n1001", "folded"),
        (
            "b <- matrix(c(1,1,0,0,1,1), nrow=2, byrow=TRUE)",
            "give the size",
        ),
        ("level,A,B,C\n1,1,1,0\n1,0,1,1", "the header counts"),
        ("A,B,Total\n1,0,1\n0,0,0", "the header counts"),
        ("001\n1 1 0\n0 1 1\n1 0 1", "spaced unlike"),
        ("states: 10\n2 4 10\n4987\n8993", "spaced unlike"),
        ("# #..\n# .#.", "before each row"),
        ("board:\n  - 1 1 1\n  - 1 1 1\n  - 1 1 1", "before each row"),
        ("* 0 0 0\n* 0 0 0", "before each row"),
        ("#   # . #\n#   . # .", "before each row"),
        ("size: 3x2\n101 110", "groups"),
        ("size: square\n110\n011\n101\n111", "not a square"),
        ("rule: hex\n10 011 11", "one row"),
        ("rule: hex\nstates: 4\n2\n 0 1\n3 2 1\n 1 1", "a size"),
        ("10/10\n110\n011", "a name"),
        (",,\n1,1,1\n,,", "empty"),
        (",A,B\n1,01,00\n2,00,01", "the header counts"),
        ("|XX |\n|X X|\n| XX|", "empty cells"),
        ("\t\tx\n\t\tx", "empty cells"),
    ]);
}

#[test]
fn a_line_that_may_be_no_row_of_this_board() {
    assert_noted(&[
        ("b.append([1,0,0,1])\nb.append([0,1,0,1])", "blank lines"),
        ("11\n01\n\x0c10\n01", "read on past"),
        ("\u{feff}11\n01\n\u{feff}10\n01", "read on past"),
        ("11\n01\n\"\"\n10\n01", "read on past"),
        ("states: 3\n012\n___\n221", "hole"),
        ("1 0 1 1   0 0 1 0   1 1 1 0", "groups"),
        ("2 2 2\n11\n00\n10\n00", "read as 4x2"),
        ("{columns: [[1,1],[0,1],[0,0]]}", "read as rows"),
        (
            "states: 4\nlevel,row,A,B,C\n1,1,2,2,0\n1,2,0,2,1",
            "the header counts",
        ),
        (
            "+---+---+\n|###|...|\n+---+---+\n|...|###|",
            "with | between",
        ),
        ("states: 5\n3 3 4\n2 3 2\n2 3 1\n1 1 2", "size"),
        (" X \n X \n X ", "empty cells"),
        ("states: R G B\n```RGB\nGGB\n```", "this fence"),
        ("```text 110\n001\n```", "this fence"),
        ("```1l0\n001\n```", "this fence"),
        ("true flase\nfalse true", "holds a row"),
        ("states: 3\n1. 2,0,0\n2. 1,2,0", "before each row"),
        (
            "|1|1|\n|-|-|\n|0|1|\n|0|0|\n|1|0|\n|-|-|\n|0|1|",
            "read on past",
        ),
        ("rule: hex\n10\n011\n11\n0", "a count"),
        ("##..##\n..##..\n####..", "drawn wider"),
        ("XXX...XXX...\n...XXX......\nXXX......XXX", "drawn wider"),
        ("# #\n# #\n# #", "blanks"),
        ("states: 3\n0 0 1 2\n0 1 1 0\n1 2 0 0\n2 0 0 1", "as lamps"),
        ("11\n01\n\\hline\n10\n01", "read on past"),
        ("11\n01\n/\n10\n01", "read on past"),
        ("110\n011\n\n10/10\n110\n011", "a name"),
        ("[##] [..] [##]\n[..] [##] [..]", "one symbol"),
        (
            "T=2\n1001\n0111\n1100\n0011\n1000\n0001",
            "blank line between",
        ),
        (
            "Columns 1 through 3\n\n1 1 0\n0 0 1\n\nColumns 4 through 5\n\n1 1\n0 1",
            "group of columns",
        ),
        ("Unnamed: 0,A,B,C\n0,1,0,1\n1,0,0,1", "the header counts"),
        ("1,,\n1,1,1\n1,1,1", "as a count"),
        ("**** .*** ..*", "unequal groups"),
        ("11001 11100 1001", "unequal groups"),
        ("[10] [01]\n[00] [11]\n[01] [10]", "below each other"),
        (
            "[\n// 1\n[1,1],\n[0,1],\n\n// 2\n[0,1],\n[1,0],\n]",
            "around each board",
        ),
        ("['10\\n01\\n\\n11\\n00']", "around each board"),
        ("A = [[1;1] [0;1]]", "may be columns"),
        ("110\n001\n100;\n011\n010\n101;", "read on past"),
        ("11,\n01\n10,\n00", "read on past"),
        ("\"110\n001\n100\",\"011\n010\n101\"", "read on past"),
        ("|1|1|\n|0|1|\n|---|---|\n|1|0|\n|0|1|", "read on past"),
        ("[1 0]  [0 1]\n[0 0]  [1 1]", "below each other"),
        ("int b[] = {1,1,0, 0,0,1};", "groups"),
        ("size: 3x2\n[1,1,0,\n0,0,1]", "rows first"),
        ("Board 110\n100\n001", "holds a row"),
    ]);
}

#[test]
fn a_board_that_is_not_of_the_size_beside_it() {
    assert_noted(&[
        ("4 4\n1 0 0 1\n0 1 1 0\n0 1 1 0", "read as 3x4"),
        ("Level 1 (3x3)\n101\n011", "read as 2x3"),
        ("rows = 4\nb = [[1,0,1],[0,1,0]]", "read as 2x3"),
        ("int b[5][5] = {{1,0,1},{0,1,0}};", "read as 2x3"),
        ("{gridSize: 3, grid: [[1,0,1],[0,1,0]]}", "read as 2x3"),
        (
            "{width: 3, height: 2, levels: [[1,0,1,0,1,0],[1,1,1,0,0,0]]}",
            "read as 2x6",
        ),
        ("[[1,0,1,\n1,0,1],\n[1,1,1,\n0,0,1]]", "whatever its lines"),
        ("Input\n2\n101\n011\n110\n001", "blank line between"),
    ]);
}

#[test]
fn a_size_in_words() {
    for title in ["// 2 rows of 3", "2 rows, 3 columns", "# 3 cols and 2 rows"] {
        let flat = notes(&format!("{title}\n[1,1,0,0,0,1]"), &Settings::new());
        let size = Suggestion::Set(Setting::Size, "2x3".into());
        assert_eq!(flat[0].suggestions(), [size], "{title}");
        assert_noted(&[(&format!("{title}\n11\n00\n01"), "read as 3x2")]);
        assert_eq!(notes(&format!("{title}\n110\n001"), &Settings::new()), []);
    }
}

#[test]
fn a_board_whose_width_is_said_to_be_its_height() {
    assert_noted(&[
        (
            "{size: '3x2', width: 3, height: 2, board: [1,1,0,0,0,1]}",
            "3x2",
        ),
        ("{width: 3, height: 2, board: [[1,1],[0,0],[0,1]]}", "3x2"),
        ("width: 3\nheight: 2\nsize: 3x2\n110001", "3x2"),
    ]);
}

#[test]
fn a_count_that_may_be_a_row_where_only_the_first_puzzle_is_read() {
    let notes = |text: &str| {
        let mut reader = Reader::new(text.as_bytes());
        reader.next_puzzle().unwrap();
        reader.take_notes()
    };
    let short = notes("111\n101\n111\n\n100\n011\n");
    assert!(short[0].message().contains("as a count"), "{short:?}");
    assert_eq!(notes(&format!("100\n{}", "101\n111\n\n".repeat(100))), []);
}

#[test]
fn dashes_without_which_a_board_would_be_square() {
    assert_noted(&[
        ("- x - x\n- x x -\n- - - x", "bullet"),
        ("|x|-|x|\n|-|-|-|\n|-|x|-|\n|x|x|-|", "for a rule"),
    ]);
    assert_unnoted(&[
        "- x -\n- x x\n- - -",
        "- x - x\nx x x -\n- - - x",
        "-x-x\n-xx-\n---x",
        "|x|-|x|\n|-|-|-|\n|-|x|-|",
        "| x | - |\n| - | - |\n| - | x |",
        "size: 3x4\n- x - x\n- x x -\n- - - x",
        "states: - x\n- x - x\n- x x -\n- - - x",
    ]);
}

#[test]
fn rows_that_may_be_too_many_or_too_few() {
    assert_noted(&[
        ("1-1-1\n1-1-1\n1-1-1", "dashes between"),
        ("[\n'10', '01', // one\n'11', '01' // two\n]", "one board"),
        (
            "{width: 3, height: 3, board: [[1, 1, 0]]}",
            "size that is stated",
        ),
    ]);
}

#[test]
fn a_header_that_makes_several_boards_of_one() {
    assert_noted(&[
        ("id,board\n1,110100001\n2,111101111", "if each is a board"),
        ("Levels\n110100001\n111101111", "if each is a board"),
        (
            &["One", "Two", "Levels", ""].join("\n110100001\n111101111\n\n"),
            "if each is a board",
        ),
        (
            "puzzles = ['110100001', '111101111', '110100001', '111101111', '110100001']",
            "if each is a board",
        ),
        (
            "Start\t\t\tGoal\t\t\n1\t1\t0\t1\t1\t1\n1\t0\t0\t1\t0\t1",
            "below each other",
        ),
    ]);
    assert_unnoted(&[
        "name: Wide\n110100001\n111101111",
        "Level 1\t\tEasy\n1100\n0110\n0011\n1001",
        "Level 1,,,\n1,1,0,1\n1,0,0,1",
    ]);
}

#[test]
fn dashes_under_a_name_or_between_squares() {
    assert_noted(&[
        ("Easy\n----\n-X--\nXXX-\n-X--\n----", "underline"),
        ("-X-\nXXX\n-X-\n---\nX--\n-X-\n--X", "between boards"),
    ]);
    assert_unnoted(&["Easy\n----\n-X--\nXXX-\n-X--", "---\n-X-\nXXX\n-X-"]);
}

#[test]
fn a_label_without_a_row() {
    assert_noted(&[
        ("3 110\n2 100\n1 001\n  abc", "no cells was skipped"),
        ("1 110\n2 100\n3 001\n4", "no cells was skipped"),
    ]);
}

#[test]
fn hexagons_are_no_square_matrix() {
    assert_unnoted(&[
        "rule: hex\nbuttons = [[1],[1,1]]",
        "rule: hex\ngraph = [[0,0],[0,0,0],[0,0]]",
    ]);
}

#[test]
fn labels_that_are_out_of_order() {
    assert_noted(&[
        (",A,B,C\nr2,1,0,0\nr1,0,1,1\nr3,0,0,0", "in order"),
        (",A,C,B\n1,1,0,0\n2,0,1,1", "in order"),
    ]);
    assert_unnoted(&[
        ",A,B,C\nr2,1,0,0\nr1,0,1,1\nr0,0,0,0",
        ",R,G,B\n1,1,0,0\n2,0,1,1",
    ]);
}

#[test]
fn a_header_that_may_be_a_row_of_unknown_cells() {
    for top in ["2 | 0 | 2", "? | 0 | ?", "◯ | ◯ | ◯"] {
        let table = format!("| {top} |\n|---|---|---|\n| 1 | 1 | 0 |\n| 0 | 1 | 0 |");
        assert_noted(&[(&table, "labels")]);
    }
    assert_unnoted(&["| L | C | R |\n|---|---|---|\n| 1 | 1 | 0 |\n| 0 | 1 | 0 |"]);
}

#[test]
fn a_lone_row_does_not_swallow_the_boards_below_it_in_silence() {
    let packs = [
        "110/100/001\n011\n101/010/101\n111/101/111",
        "110\n100\n001\n101/010/101",
        "#.#/.#./#.#\n...\n###/.../#.#\n##./#../..#",
    ];
    assert_noted(&packs.map(|pack| (pack, "read on past")));
}

#[test]
fn nulls_that_may_be_the_dark_lamps() {
    assert_noted(&[
        ("[[1,1,null],[null,null,1],[null,1,1]]", "write 0"),
        ("[['X','X',None],[None,None,'X'],[None,'X','X']]", "write 0"),
        (
            "{{true,true,nil},{nil,nil,true},{nil,true,true}}",
            "write 0",
        ),
    ]);
    assert_unnoted(&[
        "[[null,1,null],[1,1,1],[null,1,null]]",
        "[[1,0,null],[null,null,1],[null,1,1]]",
        "[[true,null,true],[true,true,true],[true,true,true]]",
    ]);
}

#[test]
fn lines_that_may_be_drawn_around_a_square_or_between_squares() {
    assert_noted(&[
        (" ---\n|XX-|\n|--X|\n|-XX|\n ---", "or a frame"),
        (" - - -\n|X X -|\n|- - X|\n|- X X|\n - - -", "or a frame"),
        ("---\nXX-\n---\n--X\n---\n-XX\n---", "or a frame"),
        ("XX-\n---\n--X\n---\n-XX", "or a frame"),
        ("A B C\n- - -\nX X -\n- - X\n- X X", "an underline"),
        ("##.\n..#\n.##\n###\n.#.\n##.\n#.#", "between the squares"),
    ]);
    assert_unnoted(&[
        "---\nX-X\n---",
        "---\nXX-\n--X\n-XX\n--X",
        "###\n###\n###\n###\n###\n###\n###",
    ]);
}

#[test]
fn squares_that_may_lack_the_blank_line_between_them() {
    let square = "110\n001\n011\n";
    assert_noted(&[
        (&format!("{square}\n{square}{square}"), "several of 3x3"),
        (&format!("{square}{square}\n{square}"), "several of 3x3"),
    ]);
    for tall in [
        "name: Tall\n110\n001\n011\n110\n001\n011",
        "6x3\n110\n001\n011\n110\n001\n011",
        "110/001/011/110/001/011",
        r#"{"board": ["110", "001", "011", "110", "001", "011"]}"#,
    ] {
        assert_unnoted(&[&format!("{square}\n{tall}")]);
    }
    assert_unnoted(&[&square.repeat(2), &format!("{square}\n{square}101")]);
}

#[test]
fn a_flat_board_with_a_slip_or_with_underscores_between_its_rows() {
    assert_noted(&[
        ("110100010010001011000001", "write 25"),
        ("11010001001000101100000101", "write 25"),
        ("110_001_011\n010_110_101", "as a hole"),
    ]);
    assert_unnoted(&["11010001001000101100", "1_1_1\n1_1_0"]);
}

#[test]
fn a_date_above_a_board() {
    assert_noted(&[("01/10/11\n110\n100\n001", "if it is a name")]);
    assert_unnoted(&["01/10/11\n\n110\n100\n001", "01/10/11\n10/01/11"]);
}

#[test]
fn nulls_are_noted_however_many_levels_stand_above_them() {
    let level = |lamp| format!("{{\"board\":[[1,{lamp},null],[null,null,1],[null,1,1]]}}\n");
    let others = level(0).repeat(9);
    assert_noted(&[(&format!("{others}{}{others}", level(1)), "write 0")]);
}

#[test]
fn rows_that_are_staggered() {
    for rows in [
        "1 0 1 0\n 0 1 1 0\n1 1 0 0\n 0 0 1 1",
        "1 0 1\n 0 1 1\n1 1 0",
        "#.#\n .##\n  ##.",
        "  101\n 011\n110",
    ] {
        let flush = Vec::from_iter(rows.lines().map(str::trim)).join("\n");
        let pack = |rows| format!("{rows}\n\n").repeat(40);
        let late = pack(&*flush) + &pack(rows);
        assert_noted(&[(rows, "indents"), (&late, "indents")]);
    }
    assert_unnoted(&[
        "101\n 011\n110",
        "101\n    011\n    110",
        "101\n 011",
        "rule: hex\n 1 0\n0 1 1\n 1 1",
    ]);
}

#[test]
fn rows_in_groups_after_a_name_or_a_key() {
    for rows in [
        "1 1 0 0, 1 0 0 1, 0 1 1 0",
        "1,1,0,0 1,0,0,1 0,1,1,0",
        "1 1 0 0  1 0 0 1  0 1 1 0",
    ] {
        for form in [
            "A = [R];",
            "board: R",
            "board = \"R\"",
            "{\"board\": \"R\"}",
            "- board: [R]",
            "[One]\nboard = R",
        ] {
            assert_noted(&[(&form.replace('R', rows), "these 3 groups")]);
        }
    }
    assert_unnoted(&[
        "array([ True, False,  True, False,  True, False])",
        "A = [1 1 0 0 1 0];",
        "board: 1, 1, 0, 0, 1, 0",
    ]);
}

#[test]
fn short_rows_that_are_each_called_a_level() {
    assert_noted(&[
        (
            "level,board\n1,10110\n2,01100\n3,11101",
            "if each is a board",
        ),
        ("name,board\nA,1011\nB,0110\nC,1110", "if each is a board"),
        ("Levels\n1. 10110\n2. 01100", "if each is a board"),
        (
            "Exercise 3\n(a) 101101\n(b) 011001\n(c) 111010",
            "if each is a board",
        ),
    ]);
    assert_unnoted(&[
        "name: One\n(a) 101101\n(b) 011001",
        "Level 1\n1. 10110\n2. 01100",
        "Levels\n10110\n01100",
    ]);
}

#[test]
fn numbers_that_count_or_give_places() {
    let boxed = |bar: &str| {
        "states: 3\n| 0 | 0 | 1 | 0 |\n| 1 | 0 | 1 | 2 |\n| 2 | 0 | 1 | 2 |".replace('|', bar)
    };
    assert_noted(&[
        (&boxed("║"), "along the edge"),
        (&boxed("┃"), "along the edge"),
        (
            "states: 4\npillar,position\n1,2\n2,2\n3,0",
            "along the edge",
        ),
        (
            "states: 4\nlights = [(0,1),(2,3),(1,1),(3,3)]",
            "not as places",
        ),
    ]);
    assert_unnoted(&[
        "states: 4\n1,2\n2,2\n3,0",
        "states: 4\nLevel 1\n1,2\n2,2\n3,0",
        "lights = [[0,1],[1,0]]",
    ]);
}

#[test]
fn the_size_of_an_earlier_level_that_folds_each_row_of_a_later_one() {
    let pack = |level: &str, rows: &str| format!("size: 2x2\n{}Last\n{rows}", level.repeat(9));
    for level in ["Hall\n11\n01\n\n", "Hall\n1101\n\n", "Hall\n1101\n"] {
        assert_noted(&[(&pack(level, "1100\n0110\n0001\n1011"), "give its own")]);
        assert_unnoted(&[&pack(level, "1100\n0110\n0001")]);
    }
    let squares = "size: square\nHall\n1101\n\nLast\n1100\n0110\n0001\n1011";
    assert_noted(&[(squares, "give its own")]);
}

#[test]
fn a_top_row_of_dots_that_a_phone_has_joined() {
    assert_noted(&[
        ("…\n.X.\nXX.", "three dots"),
        ("….\n.X..\nXX..\n..X.", "three dots"),
        ("Level 3\n……\n.#....\n##....", "three dots"),
    ]);
    assert_unnoted(&["X../.X./..X\n\n…\n\n.X.\nXX.", "…\n110\n100"]);
}

#[test]
fn equal_rows_whose_indents_make_a_shape() {
    assert_noted(&[
        ("  1 0\n1     0\n0     1\n  1 1", "with _ as holes"),
        ("1 1 0\n0 1 1\n    1 0 1\n    1 1 0", "with _ as holes"),
        ("10\n11\n  01\n  11", "with _ as holes"),
    ]);
    assert_unnoted(&[
        "1100\n    0110\n    1011\n    0001",
        "    1100\n0110\n1011\n0001",
        "1 1 0\n 0 1 1\n 1 0 1\n1 1 0",
    ]);
}

#[test]
fn a_column_for_each_cell_of_a_square() {
    let rows = "1,1,0,1,0,0,0,0,1\n0,1,0,0,1,1,1,0,0";
    for header in [
        "a1,a2,a3,b1,b2,b3,c1,c2,c3",
        "r0c0,r0c1,r0c2,r1c0,r1c1,r1c2,r2c0,r2c1,r2c2",
    ] {
        assert_noted(&[(&format!("{header}\n{rows}"), "if each is a board")]);
    }
}

#[test]
fn a_flat_board_beside_its_sides_along_the_axes() {
    for sides in [
        "sizeX: 4, sizeY: 3",
        "gridSize: {x: 4, y: 3}",
        "ny: 3, nx: 4",
        "m: 3, n: 4",
    ] {
        let text = format!("{{{sides}, cells: [1,1,0,0,0,0,1,0,1,0,1,1]}}");
        let size = [Suggestion::Set(Setting::Size, "3x4".into())];
        assert_eq!(notes(&text, &Settings::new())[0].suggestions(), size);
    }
}

#[test]
fn lists_that_are_each_called_a_column() {
    assert_noted(&[
        (
            "b = [\n[1,1,0], // column 1\n[1,0,1], // column 2\n]",
            "read as rows",
        ),
        (
            r#"{"order": "F", "board": [[1,1,0],[1,0,1]]}"#,
            "read as rows",
        ),
    ]);
    assert_unnoted(&["b = [\n[1,1,0], // row 1, col 1\n[1,0,1], // row 2, col 1\n]"]);
}

#[test]
fn rows_between_slashes_are_not_called_folded() {
    let pack = "size: 2x3\n110001\n\nLevel 2\n000/000\n---\n---";
    assert_unnoted(&[pack]);
}

#[test]
fn a_size_in_the_constants_of_a_program() {
    assert_noted(&[
        (
            "#define N 5\nint b[N][N] = {{1,1,0},{1,0,0},{0,0,1}};",
            "read as 3x3",
        ),
        (
            "const int R = 3, C = 2;\nint b[R][C] = {{1,1,0},{1,0,0}};",
            "read as 2x3",
        ),
        ("R = 2\nC = 3\nboard = [1,0,1,0,1,1]", "give the size"),
    ]);
    assert_unnoted(&[
        "#define N 3\nint b[N][N] = {{1,1,0},{1,0,0},{0,0,1}};",
        "const int N = 2 + 1;\nint b[N][N] = {{1,1,0},{1,0,0},{0,0,1}};",
        "//#define N 5\n#define N 3\nint b[N][N] = {{1,1,0},{1,0,0},{0,0,1}};",
        "#ifdef BIG\n#define N 5\n#else\n#define N 3\n#endif\nint b[N][N] = {{1,1,0},{1,0,0},{0,0,1}};",
        "const int N = 6, M = 2;\nint b[6] = {1,0,1,0,1,1};",
    ]);
}

#[test]
fn a_number_above_one_row_may_be_its_length() {
    assert_noted(&[("7\n1 0 1 1 0 0 1", "the size of the one board")]);
    assert!(crate::read("6\n1 0 1 1 0 0 1", &Settings::new()).is_err());
}

#[test]
fn a_dash_after_the_label_of_each_row() {
    assert_noted(&[
        (
            "1 - X X -\n2 - X - -\n3 - - X X",
            "the dash before each row",
        ),
        (
            "A – X X -\nB – X - -\nC – - X X",
            "the dash before each row",
        ),
    ]);
    assert_unnoted(&["1 - X X\n2 - X -\n3 - - X"]);
}

#[test]
fn an_empty_column_under_a_header() {
    assert_noted(&[
        ("A,B,C,D\n1,0,1,\n1,0,0,\n0,0,1,", "fewer columns"),
        ("A\tB\tC\tD\n1\t0\t1\t\n1\t0\t0\t", "fewer columns"),
        (",A,B,C,D\n1,1,0,1,\n2,1,0,0,\n3,0,0,1,", "fewer columns"),
    ]);
    assert_unnoted(&["A,B,C,\n1,0,1,\n1,0,0,"]);
}

#[test]
fn labels_of_rows_that_start_again() {
    assert_noted(&[(
        ",A,B,C\n1,1,1,0\n2,0,0,1\n3,0,1,1\n1,0,1,0\n2,1,1,0\n3,1,0,1",
        "start again",
    )]);
}

#[test]
fn a_comment_between_the_rows_of_a_named_board() {
    assert_noted(&[
        (
            "# Level 7\n1011\n0100\n# not sure about this row\n1110\n0010",
            "between the rows",
        ),
        (
            "name: Hall\n1011\n0100\n(unsure)\n1110\n0010",
            "between the rows",
        ),
        (
            "layout:\n  - [1,1,0]\n  - [1,0,0]\n  # last\n  - [0,0,1]\n  - [0,1,1]",
            "between the rows",
        ),
    ]);
    assert_unnoted(&[
        "# easy one\n101\n010\n# harder one\n111\n001",
        "Hall\n101\n010\n\n# harder one\n111\n001",
        "# Puzzle 1\n101\n010\n# Puzzle 2 (hard)\n111\n001",
        "Level 1\n101\n010\n# solved in five\n\nLevel 2\n111\n001",
        "Level 1\n101\n010\n111\n# Bonus\n111\n001\n101",
    ]);
}
