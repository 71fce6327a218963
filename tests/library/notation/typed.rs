//! Boards as people type them: what is read, and what is refused instead of misread.

use lightsout::Level;
use lightsout::notation::{Notation, Reader, Settings};
use lightsout::render::BoardWriter;

use super::plain;
use crate::read;

fn assert_reads(cases: &[(&str, &str)], settings: &Settings) {
    for (text, wanted) in cases {
        assert_eq!(plain(text, settings), *wanted, "{text:?}");
    }
}

#[test]
fn every_way_to_write_a_grid_gives_the_same_board() {
    for text in [
        "110\n001\n",
        "##.\n..#",
        "**-\r\n--*\r\n",
        "xX.\r..x\r",
        "bbw\nwwb",
        "●●○\n○○●",
        "■■·\n□□■",
        "１１０\n００１",
        "1 1 0\n0 0 1",
        "1,1,0\n0,0,1",
        "1;1;0;;\n0;0;1;;\n;;;;",
        ",,1,1,0\n,,0,0,1",
        "1\t1\t0\n0\t0\t1",
        "\"1\",\"1\",\"0\"\n\"0\",\"0\",\"1\"",
        "110/001",
        "110|001|",
        "|110|\n|001|",
        "| 1 | 1 | 0 |\n|---|---|---|\n| 0 | 0 | 1 |",
        "[1][1][0]\n[0][0][1]",
        "[1,1,0]\n[0,0,1]",
        "[[1,1,0],[0,0,1]]",
        "{{1,1,0},{0,0,1}};",
        "[\n [\n  1,\n  1,\n  0\n ],\n [\n  0,\n  0,\n  1\n ]\n]",
        "[\"110\", \"001\"]",
        "[[true, true, false], [false, false, true]]",
        "TRUE,TRUE,FALSE\nFALSE,FALSE,TRUE",
        "[[1. 1. 0.]\n [0. 0. 1.]]",
        "1.0,1.0,0.0\n0.0,0.0,1.0",
        "\u{feff}  1\u{a0}1\u{200b}0 \n\t001\n\n\n",
        "```text\n110\n001\n```",
        "1\n110\n001",
        "1\n\n110\n001",
        "1,,\n1,1,0\n0,0,1",
    ] {
        assert_eq!(plain(text, &Settings::new()), "110/001", "{text:?}");
    }
}

#[test]
fn boards_names_and_counts_are_told_apart() {
    assert_reads(
        &[
            ("1_1\n010\n\n11\n", "1_1/010 + 11"),
            (
                "10/01\n11/00\n[[1],[0]]\n1|0|1",
                "10/01 + 11/00 + 1/0 + 1/0/1",
            ),
            ("Level 10\n10\n01", "name: Level 10/10/01"),
            (
                "My pack\n\n# 第一关 <easy>\n10\n01\nNext one\n11\n11",
                "name: 第一关 <easy>/10/01 + name: Next one/11/11",
            ),
            ("Easy -> hard\n101\n010", "name: Easy -> hard/101/010"),
            ("5x5: easy,,\n101\n010", "name: 5x5: easy/101/010"),
            ("Book\n1011\n0100", "name: Book/1011/0100"),
            ("name: Box\n101\n010", "name: Box/101/010"),
            (
                "name: like 2x2:edb7,a\n10\n01",
                "name: like 2x2:edb7,a/10/01",
            ),
            ("10\n01", "10/01"),
            (
                "a -> x # as in 2x2:edb7,a\nlit: x",
                "lamps: x/a -> x/lit: x",
            ),
            ("1.0\n0.1", "100/001"),
            ("a -> x# note\nlit: x", "lamps: x/a -> x/lit: x"),
            ("10\n01\n\n11\n00", "10/01 + 11/00"),
            ("101\n\n11\n11", "101 + 11/11"),
            ("2\n1\n0\n\n0\n1", "1/0 + 0/1"),
        ],
        &Settings::new(),
    );
    let ten = format!("10\n{}", "01\n11\n\n".repeat(10));
    assert_eq!(read(&ten, &Settings::new()).unwrap().len(), 10);
    assert!(plain(&ten, &Settings::new().interactive(true)).starts_with("10/01/11 + 01/11"));
    assert_eq!(
        plain(b"Caf\xe9 noir\n#\xb7\n\xb7#", &Settings::new()),
        "name: Café noir/10/01"
    );
}

/// A board of some width in each of several styles: the symbols, and what stands before, between and after cells.
fn styled_boards() -> impl Iterator<Item = (Vec<Vec<&'static str>>, [&'static str; 3])> {
    let symbols = [
        ["0", "1"],
        [".", "#"],
        [".", "O"],
        ["w", "b"],
        ["-", "x"],
        ["○", "●"],
        ["false", "true"],
    ];
    let styles = [
        ["", "", ""],
        ["", " ", ""],
        ["", ",", ""],
        ["", "\t", ""],
        ["[", ", ", "]"],
        ["| ", " | ", " |"],
    ];
    let pairs = symbols
        .into_iter()
        .flat_map(move |symbols| styles.map(|style| (symbols, style)));
    pairs
        .filter(|(symbols, style)| symbols[0] != "false" || !style[1].is_empty())
        .flat_map(|(symbols, style)| {
            (2..8).map(move |width| {
                (
                    (0..3)
                        .map(|row| (0..width).map(|col| symbols[(row + col) % 3 % 2]).collect())
                        .collect(),
                    style,
                )
            })
        })
}

fn written(rows: &[Vec<&str>], [before, between, after]: [&str; 3]) -> String {
    rows.iter()
        .map(|row| format!("{before}{}{after}\n", row.join(between)))
        .collect()
}

#[test]
fn a_typo_in_any_cell_of_any_style_is_not_passed_over() {
    for (rows, style) in styled_boards() {
        let typos = if style[1].contains([',', '\t', '|']) {
            &["§", "q", "2", "NaN", "#N/A"][..]
        } else {
            &["§", "q", "2"]
        };
        for (row, col) in (0..3).flat_map(|row| (0..rows[0].len()).map(move |col| (row, col))) {
            for (typo, name) in typos
                .iter()
                .flat_map(|typo| [(typo, ""), (typo, "Level one\n")])
            {
                let mut damaged = rows.clone();
                damaged[row][col] = typo;
                let text = name.to_owned() + &written(&damaged, style);
                let mut reader = Reader::new(text.as_bytes());
                let is_refused = reader.next().unwrap().is_err();
                // A 2 after 0 and 1 may number the rows or the columns.
                assert!(
                    is_refused || *typo == "2" && !reader.take_notes().is_empty(),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn ordinary_names_are_names_above_any_style() {
    let names = "Level 1|Level 101|Level 10/10|Puzzle #1|Case 1:|Moon|Door|Book|No. 1|Bomb|Bobby|Lv10|Lv001|5x5: face, 8 moves|### Level 1|Lit: corners|3x3:face|Hello|第一关|Two boxes|easy";
    for ((rows, style), name) in
        styled_boards().flat_map(|board| names.split('|').map(move |name| (board.clone(), name)))
    {
        let (text, size) = (
            format!("{name}\n{}", written(&rows, style)),
            format!("3x{}", rows[0].len()),
        );
        let level = text
            .parse::<Level>()
            .unwrap_or_else(|error| panic!("{text}{error}"));
        assert!(
            level.name().is_some() && level.puzzle().size().unwrap().to_string() == size,
            "{text}"
        );
    }
}

#[test]
fn a_game_id_may_be_pasted_with_what_surrounds_it() {
    for text in [
        "2x2:edb7,a",
        "Game ID: 2x2:edb7, a # mine",
        "\"2x2c:EDB7,A\",,",
        "https://example.org/flip.html#2x2:edb7%2Ca",
        "flip.html#2x2%3Aedb7%2Ca",
    ] {
        assert_eq!(
            plain(text, &Settings::new().notation(Notation::Flip)),
            "2x2:edb7,a",
            "{text}"
        );
    }
    assert_eq!(
        plain("Level 1\nGame ID: 2x2: edb7,a", &Settings::new()),
        "name: Level 1/2x2:edb7,a"
    );
}

#[test]
fn a_long_game_id_reads_as_it_would_digit_by_digit() {
    for cells in [1_usize, 7, 8, 9, 63, 64, 65] {
        let digit =
            |at: usize| char::from(b"0123456789abcdefABCDEF"[(at * at / 3 + at + cells) % 22]);
        let hex = |bits: usize| (0..bits.div_ceil(4)).map(digit).collect::<String>();
        let is_set = |bit: usize| digit(bit / 4).to_digit(16).unwrap() >> (3 - bit % 4) & 1 == 1;
        let level: Level = format!("{cells}x1:{},{}", hex(cells * cells), hex(cells))
            .parse()
            .unwrap();
        assert!(
            level
                .board()
                .lit()
                .eq((0..cells).filter(|&lamp| is_set(lamp)))
        );
        for button in 0..cells {
            let wanted: Vec<usize> = (0..cells)
                .filter(|lamp| is_set(button * cells + lamp))
                .collect();
            assert_eq!(level.puzzle().toggled_by(button), wanted, "{cells} cells");
        }
    }
}

#[test]
fn one_named_symbol_is_enough() {
    assert_reads(
        &[
            ("Tic tac\nOXo\nxXO", "name: Tic tac/101/001"),
            ("O@\n@@", "10/00"),
        ],
        &Settings::new().symbols("O", "").unwrap(),
    );
    for (lit, dark) in [("1", ""), ("", "-1")] {
        assert_reads(
            &[("-1 1\n1 -1", "01/10")],
            &Settings::new().symbols(lit, dark).unwrap(),
        );
    }
    assert_reads(
        &[("02\n20", "01/10")],
        &Settings::new().symbols("", "0").unwrap(),
    );
    assert_reads(
        &[("oO\nOO", "01/11")],
        &Settings::new().symbols("O", "o").unwrap(),
    );
    assert!(plain("OX\nY O", &Settings::new().symbols("O", "").unwrap()).starts_with("error 2:1"));
    assert!(plain("Oo\noO", &Settings::new().symbols("O", "").unwrap()).contains("mean the same"));
    assert!(
        Settings::new().symbols("ab", "b").is_err() && Settings::new().symbols("#", " ").is_err()
    );
}

#[test]
fn what_could_be_misread_is_refused_with_its_place_and_remedy() {
    let mut wrong = Vec::new();
    for (text, place, mention) in [
        ("XO\nOX", "1:2", "both usually"),
        ("oOo\nOoO", "1:2", "mean the same"),
        ("#.#\n.#\n", "2:3", "_"),
        ("012\n210", "1:3", "two states"),
        ("120\n010\n001", "1:2", "two states"),
        ("1 -1 1\n1 1 -1", "1:3", "'-1'"),
        ("0§100\n01010", "1:2", "§"),
        ("1ll01\n01010", "1:2", "name:"),
        ("bwbwq\nwbwbw", "1:5", "'q'"),
        ("@@@\n...", "1:1", "'@'"),
        ("00100 oops\n01010", "1:7", "'oops'"),
        ("011\nhello\n010", "2:1", "'h'"),
        ("101\nhello\n010", "1:1", "name line"),
        ("First\n101\n1l1\n010", "3:2", "'l'"),
        ("1,,1\n,1,1", "2:1", "empty"),
        ("Box\n###\n#.#", "1:2", "name:"),
        ("1,0,1,0,NaN\n0,1,0,1,0", "1:9", "'NaN'"),
        ("TRUE,#N/A,TRUE\nTRUE,FALSE,TRUE", "1:7", "'N'"),
        ("Level 1\n1,1,1\n0,NaN,0\n1,0,1", "3:3", "'NaN'"),
        ("xx.xc\n#....", "1:5", "'c'"),
        ("IOIOI\n10101", "1:1", "'I'"),
        ("1l0\n01010", "1:2", "'l'"),
        ("Input: 1 0 1\n0 1 0", "1:1", "a label"),
        ("# . # top row\n. # .", "1:7", "'top'"),
        ("YNY\nNYN\n\n101\n010", "1:1", "symbols"),
        ("11\n01\n\n1 2\n2 1\n\n10101", "4:3", "two states"),
        ("Try 110/100/001\n11\n10", "1:1", "'Try'"),
        ("| X |   | X |\n|   | X | X |", "1:6", "empty"),
        ("# #\n## \n ##", "2:1", "blanks"),
        ("X,,X\nX,,X", "1:1", "blanks"),
        ("11\u{2028}01", "1:3", "line break"),
        ("a -> t#1 t#2\nlit: t#1", "1:7", "comment"),
        ("a -> x // note\nlit: x", "1:8", "#"),
        ("a->//x\nlit:", "1:4", "#"),
        ("a -> C# D\nb -> D\nlit: C#", "3:7", "comment"),
        ("|X| |\n| |X|", "1:4", "empty"),
        ("1,\n,1", "2:1", "empty"),
        ("XX \n XX", "2:2", "blanks"),
        ("X\n X", "2:2", "blanks"),
        ("a<->b\nlit: b", "1:1", "arrow"),
        ("2x2:eqb7,a", "1:6", "hex"),
        ("[x][ ][x]", "1:6", "empty"),
        ("[[1,0],[0,1]", "1:1", "never closed"),
        ("3\n11\n11", "1:1", "counts 3 boards"),
        ("1\n11\n11\n\n00\n00", "5:1", "name: 1"),
        ("Just words", "1:1", "no board"),
        ("", "1:1", "no board"),
        ("10\n0\0", "2:2", "binary"),
        ("a -> x\nb -> y\nlit: z", "3:6", "lamps:"),
        ("a -> x\na -> y\nlit: x", "2:1", "two buttons"),
        ("a -> x\nlit: x\nb -> x", "3:1", "above"),
        ("a -> x\nb -> x", "3:1", "lit:"),
        ("2x2:edb,a", "1:5", "needs 4"),
        ("2x2:edb7g,a", "1:9", "hex"),
        ("5x5c#1234567", "1:5", "seed"),
        ("99999x99999:ff,f", "1:1", "limit"),
        ("1,10,0\n0,1,11", "1:3", "'10'"),
        ("[[1,1,0],[1,0,0]].T", "1:18", "beside a board"),
        ("[{g: ['10', '01']}, {g: ['YN', 'NY']}]", "1:27", "'YN'"),
        (
            "{\"rule\": \"kign\", \"board\": [[1]]}",
            "1:11",
            "not a rule",
        ),
        ("110/100/001\ngoal: on", "2:1", "no board follows"),
        ("rule: king\na -> x\nlit: x", "1:1", "leave out the rule"),
        ("a -> (1,1) (1,2)\nlit:", "1:6", "quotes"),
        ("a -> x\nlit: x\ngoal: x\nlit:", "3:1", "only boards"),
        ("states: 3\na -> x y\nboard: x=1", "3:1", "'y' is left out"),
        ("states: 3\n012\n130", "3:2", "3 states"),
        ("<svg xmlns=''/>", "1:1", "a picture"),
    ] {
        let error = plain(text, &Settings::new());
        if !error.starts_with(&format!("error {place}:")) || !error.contains(mention) {
            wrong.push(format!("{text:?}: {error}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn wirings_and_game_ids_keep_their_direction() {
    let wiring = "#####\n# gate\nlamps: spare\nb -> y, x # first\na→x\nGoal: y\nname: One\nlit: x spare\nlit:";
    assert_eq!(
        plain(wiring, &Settings::new()),
        "lamps: spare y x/b -> y x/a -> x/goal: y/name: One/lit: spare x/lit:"
    );
    let level: Level = "3x1:e48,6".parse().unwrap();
    let (puzzle, mut board) = (level.puzzle(), level.board().clone());
    puzzle.press(&mut board, 1);
    assert_eq!(
        (puzzle.size().unwrap().to_string(), board.lit().collect()),
        ("1x3".into(), vec![1])
    );
    assert!(plain("a -> x\nlit: x", &Settings::new().wrap(true)).contains("wrap"));
    assert!(
        plain("a -> x\nlit: x", &Settings::new().notation(Notation::Grid)).starts_with("error")
    );
}

#[test]
fn what_could_not_be_read_back_is_not_written() {
    let level = |button: &str, lamp: &str| {
        let mut wiring = lightsout::Wiring::new();
        wiring.button(button, [lamp]).unwrap();
        let puzzle = wiring.build();
        Level::new(puzzle.clone(), puzzle.all_on())
    };
    let mut writer = BoardWriter::new(std::io::sink());
    assert!(
        writer
            .write(&level("a", "x").with_name("n".repeat(2000)))
            .is_err()
    );
    writer.write(&level("a", "x")).unwrap();
    assert!(
        writer.write(&level("b", "x")).is_err() && writer.write(&"01".parse().unwrap()).is_err()
    );
}

#[test]
fn a_row_past_the_limit_is_refused() {
    let error = plain("0".repeat(lightsout::limits::SIDE + 9), &Settings::new());
    assert!(
        error.starts_with("error 1:16777217: this row is past the limit"),
        "{error}"
    );
}

#[test]
fn a_goal_is_matched_by_shape_or_by_name() {
    let goal = |text: &str| Settings::new().goal_from(text.as_bytes()).unwrap();
    assert!(plain("a -> x y\nlit:", &goal("lit: y")).contains("goal: y"));
    assert!(plain("a -> x y\nlit:", &goal("lit: z")).contains("'z'"));
    assert!(plain("110/001", &goal("11/00/01")).contains("3x2"));
    assert!(plain("1_/01", &goal("11/01")).contains("holes"));
}

#[test]
fn a_word_processors_dash_is_the_sign_of_a_step() {
    let wiring = "states: 3\nA -> a +1 b -1\nB -> b\nboard: a=1 b=0";
    assert_eq!(
        super::levels(&wiring.replace("-1", "–1")),
        super::levels(wiring)
    );
}
