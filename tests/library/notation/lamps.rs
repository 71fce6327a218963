//! A board is read as itself whatever its lamps look like: a ruled line, an ornament, a year or the
//! edges of a graph.

use lightsout::Setting;

use super::notes;
use crate::{read, with};

/// A level, with `N` for its number and `@` for its rows, and what stands between rows and cells.
const FORMS: [[&str; 3]; 12] = [
    ["@\n\n", "\n", ""],
    ["Level N\n@\n", "\n", " "],
    ["@\n", "/", ""],
    ["@\n", "|", ""],
    ["Level N: @\n", "/", ""],
    ["N. @\n", "/", ""],
    ["board: @\n", "/", ""],
    ["const LN = \"@\";\n", "/", ""],
    ["<level>@</level>\n", "/", ""],
    ["- |\n  @\n", "\n  ", ""],
    ["@\n\n", "\n", ","],
    [
        "| A | B | C | D |\n|---|---|---|---|\n| @ |\n\n",
        " |\n| ",
        " | ",
    ],
];

const ORDINARY: &str = "0110/1011/0100/1101";

fn assert_read(boards: &[&str], symbols: &str) {
    let settings = with(Setting::States, &symbols.len().to_string());
    let symbol = |state: u8| &symbols[usize::from(state - b'0')..][..1];
    for [form, row_end, gap] in FORMS {
        let level = |(number, board): (usize, &str)| {
            let row = |row: &str| Vec::from_iter(row.bytes().map(symbol)).join(gap);
            let rows = Vec::from_iter(board.split('/').map(row)).join(row_end);
            form.replace('N', &number.to_string()).replace('@', &rows)
        };
        for order in boards
            .iter()
            .flat_map(|&it| [[it, ORDINARY], [ORDINARY, it]])
        {
            let pack = String::from_iter((1..).zip(order).map(level));
            let levels = read(&pack, &settings).expect(&pack);
            let found = Vec::from_iter(levels.iter().map(|level| level.board().to_string()));
            assert_eq!(found, order.map(|board| board.replace('/', "")), "{pack}");
            assert_eq!(notes(&pack, &settings), [], "{pack}");
        }
    }
}

#[test]
fn plain_patterns_are_boards_in_any_form() {
    let boards = [
        "0000/0000/0000/0000",
        "1111/1111/1111/1111",
        "0000/1111/1111/0000",
        "0111/1111/1111/1100",
        "1001/1011/1001/1111",
    ];
    for symbols in ["01", ".#", "-*", "-X"] {
        assert_read(&boards, symbols);
    }
}

#[test]
fn rows_of_three_states_are_no_years() {
    assert_read(&["2010/2021/2001/2000", "1110/2020/0011/2012"], "012");
}

#[test]
fn ornaments_and_dates_beside_a_board_are_none() {
    for line in [
        "border = \"|--------|\"",
        "season = \"2020/2021\"",
        "Puzzle 1: 01/01/2021",
    ] {
        let text = format!("{line}\nboard = \"120/001/012\"");
        let levels = read(&text, &with(Setting::States, "3")).expect(&text);
        assert_eq!(levels.len(), 1, "{text}");
    }
}

#[test]
fn dashes_after_a_board_of_ones_are_no_board() {
    let levels = read("111/111/111\n---", &with(Setting::States, "2")).unwrap();
    assert_eq!(levels.len(), 1);
}
