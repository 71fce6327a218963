//! Any board, written in any container, is read back as it was and without a note.

use lightsout::notation::{Reader, Settings};
use lightsout::{Level, Setting};
use proptest::prelude::*;

use super::plain;
use crate::{Trickle, read};

type Rows = Vec<Vec<u8>>;

/// Each row with a gap between its cells, in a frame whose `#` is the row's number.
fn lines(rows: &Rows, cell: &str, gap: &str, frame: &str) -> String {
    let line = |(index, row): (usize, &Vec<u8>)| {
        let cells: Vec<String> = row
            .iter()
            .map(|state| cell.replace('@', &state.to_string()))
            .collect();
        frame
            .replace('#', &(index + 1).to_string())
            .replace('@', &cells.join(gap))
    };
    rows.iter().enumerate().map(line).collect()
}

fn containers(rows: &Rows) -> Vec<String> {
    let width = rows[0].len();
    let letters = |gap: &str| ["A", "B", "C", "D", "E", "F"][..width].join(gap);
    let fence = format!("+{}\n", "---+".repeat(width));
    let rule = format!("|{}\n", ":-:|".repeat(width));
    let bars = lines(rows, "@", " | ", "| @ |\n");
    let strings = lines(rows, "@", "", "'@', ");
    vec![
        lines(rows, "@", "", "@\n"),
        lines(rows, "@", " ", "@ / "),
        lines(rows, "@", "", "- @\n"),
        lines(rows, "@", " ", "Row #: @\n"),
        lines(rows, "\"@.0\"", ",", "@\r\n"),
        lines(rows, "@,00", "\t", "@\n"),
        lines(rows, "@.0e+00", " ", "@\n"),
        lines(rows, "@", ", ", "- [@]\n"),
        lines(rows, "@", "\n  - ", "- - @\n"),
        format!("{}\n{}", letters(";"), lines(rows, "@", ";", "@\n")),
        format!(",{}\n{}", letters(","), lines(rows, "@", ",", "#,@\n")),
        format!("  {}\n{}", letters(" "), lines(rows, "@", " ", "# @\n")),
        format!("| {} |\n{rule}{bars}", letters(" | ")),
        format!("{fence}{}", bars.replace('\n', &format!("\n{fence}"))),
        lines(rows, "@", " │ ", "│ @ │\n"),
        format!(
            "\\begin{{bmatrix}}\n{}\\end{{bmatrix}}",
            lines(rows, "@", " & ", "@ \\\\\n")
        ),
        format!("{rows:?}"),
        format!("{rows:#?}"),
        format!("grid = np.array({rows:?}, dtype=int)"),
        format!(
            "const a = [\n{}];",
            lines(rows, "@", ",", "[@], // row #\n")
        ),
        format!("int a[99][99] = {{{}}};", lines(rows, "@", ",", "{@},")),
        format!("A = [{}];", lines(rows, "@", " ", "@; ")),
        format!("[{}]", lines(rows, "@.", " ", " [@]\n")),
        format!("[{strings}]"),
        format!("{{version: 3, stages: [{{start: [0, 1], tags: ['new'], rows: [{strings}]}}]}}"),
    ]
}

/// The containers, and the ways to write a level on one line. `%` is its number.
fn pack_forms(rows: &Rows) -> Vec<String> {
    let mut forms = containers(rows);
    for gap in ["", " ", ",", ", ", "\t", ";"] {
        for frame in ["@\n", "@\r\n", " @,\n", "[@]\n", "\"@\";\n"] {
            forms.push(lines(rows, "@", gap, frame));
        }
        forms.push(lines(rows, "@", gap, "@/") + "\n");
        forms.push(format!("[{}]\n", lines(rows, "@", gap, "[@],")));
        let strings = lines(rows, "@", gap, "\"@\",");
        forms.push(format!(
            "{{\"par\": %, \"board\": [{strings}], \"name\": \"No. %\"}}\n"
        ));
    }
    forms
}

fn boards() -> impl Strategy<Value = (u8, Rows)> {
    (2..=10_u8, 2..6_usize, 2..=6_usize).prop_flat_map(|(states, rows, cols)| {
        let row = prop::collection::vec(0..states, cols);
        (Just(states), prop::collection::vec(row, rows))
    })
}

/// Everything that a reader gives, as text.
fn transcript(input: impl std::io::Read, settings: &Settings) -> Vec<String> {
    let mut reader = Reader::with_settings(input, settings.clone());
    let mut seen = Vec::new();
    while let Some(level) = reader.next() {
        seen.push(format!("{level:?} {:?}", reader.take_notes()));
    }
    seen
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn a_board_is_the_same_in_every_container((states, rows) in boards()) {
        let settings = Settings::new().set(Setting::States, &states.to_string()).unwrap();
        let wanted = lines(&rows, "@", "", "@");
        for text in containers(&rows) {
            let text = format!("name: One\n{text}");
            let mut reader = Reader::with_settings(text.as_bytes(), settings.clone());
            let levels: Vec<Level> = reader.by_ref().map(|level| level.expect(&text)).collect();
            prop_assert_eq!(levels.len(), 1, "{}", text);
            prop_assert_eq!(levels[0].puzzle().row_len(0), rows[0].len(), "{}", text);
            prop_assert_eq!(&levels[0].board().to_string(), &wanted, "{}", text);
            prop_assert_eq!(reader.take_notes(), [], "{}", text);
        }
    }

    #[test]
    fn a_hole_is_the_same_in_every_container((_, rows) in boards(), hole in any::<prop::sample::Index>()) {
        // A 7 stands for the hole, in a board that has a dark lamp.
        let mut rows: Rows = rows.iter().map(|row| row.iter().map(|state| state % 2).collect()).collect();
        rows[0][0] = 0;
        let hole = 1 + hole.index(rows[0].len() - 1);
        rows[1][hole] = 7;
        let wanted: Level = lines(&rows, "@", "", "@/").replace('7', "_").parse().unwrap();
        for text in containers(&rows).iter().filter(|text| !text.contains("7.") && !text.contains("7,00")) {
            let is_list = text.contains(" 7]") || text.contains(" 7,") || text.contains("- 7");
            for hole in if is_list { ["_", "null"] } else { ["_"; 2] } {
                let text = text.replace('7', hole);
                let level: Level = text.parse().expect(&text);
                prop_assert_eq!((level.puzzle(), level.board()), (wanted.puzzle(), wanted.board()), "{}", text);
            }
        }
    }

    /// A byte at a time, no board is ever at hand for the fast path.
    #[test]
    fn the_fast_path_for_packs_changes_nothing(
        (states, rows) in boards(),
        heading in prop::sample::select(&["", "", "Level %\n", "# Hall %: west\n\n", "name: é %\npar: %\r\n"]),
        form in any::<prop::sample::Index>(),
        gap in prop::sample::select(&["", "\n", "\n\n", "\r\n\r\n"]),
        symbols in prop::sample::select(&[["0", "1"], ["0", "1"], [".", "#"], ["○", "●"], ["-", "1"], [".", "1"], ["_", "1"]]),
        damage in prop::collection::vec((any::<usize>(), prop::sample::select(&b"019_ \n/x-,\":"[..])), 8),
    ) {
        let settings = Settings::new().set(Setting::States, &states.to_string()).unwrap();
        let level = |number: usize| {
            // Some boards have every lamp in one state.
            let state = |&state: &u8| [state, (state + 1) % states, state, 0, 1][number % 5];
            let rows: Rows = rows.iter().map(|row| row.iter().map(state).collect()).collect();
            let board = form.get(&pack_forms(&rows)).replace('0', symbols[0]).replace('1', symbols[1]);
            let number = number.to_string();
            format!("{heading}{board}{gap}").replace('%', &number)
        };
        let pack: String = (5..20).map(level).collect();
        for (at, byte) in damage {
            let mut bytes = pack.clone().into_bytes();
            bytes[at % pack.len()] = byte;
            prop_assert_eq!(transcript(&bytes[..], &settings), transcript(Trickle(&bytes, 1), &settings));
        }
    }

    /// Rows in brackets never take it.
    #[test]
    fn the_fast_path_for_long_rows_changes_nothing(
        states in 2..5_u8,
        width in prop::sample::select(&[31, 32, 63, 64, 65, 129]),
        gap in prop::sample::select(&["", " ", ","]),
        cells in prop::collection::vec(0..60_u8, 3 * 129),
    ) {
        let settings = Settings::new().set(Setting::States, &states.to_string()).unwrap();
        let row = |row: &[u8]| row.iter().map(|cell| cell % states).collect();
        let rows: Rows = cells.chunks(width).take(3).map(row).collect();
        let fast = read(lines(&rows, "@", gap, "@\n"), &settings).unwrap();
        prop_assert_eq!(fast, read(lines(&rows, "@", gap, "[@]\n"), &settings).unwrap());
    }
}

#[test]
fn a_line_of_dashes_is_a_row_only_where_dashes_are_dark() {
    for (text, wanted) in [
        ("101\n---\n010", "101 + 010"),
        ("111\n---\n010", "111 + 010"),
        ("x-x\n---\n-x-", "101/000/010"),
        ("---\n---", "000/000"),
        ("Level one\n---------\n\n10\n01", "name: Level one/10/01"),
        ("Level one\n---------\nx-\n-x", "name: Level one/10/01"),
        ("- x\n- -", "01/00"),
    ] {
        assert_eq!(plain(text, &Settings::new()), wanted, "{text:?}");
    }
}

#[test]
fn the_boards_of_a_pack_are_named_by_their_titles_or_their_paths() {
    let pack = "export const stages = [{title: 'One', grid: ['10', '01']}, {grid: '11/00'}];";
    let wanted = "name: One/10/01 + name: stages[1].grid/11/00";
    assert_eq!(plain(pack, &Settings::new()), wanted);
    let level = r#"{"board": [[1, null]], "solution": [[0, 1], [2, 2]]}"#;
    assert_eq!(plain(level, &Settings::new()), "1_");
}

#[test]
fn utf_16_without_a_mark_is_told_however_it_arrives() {
    let text = "一 level\n110\n100\n";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for (bytes, step) in [(&little, 1), (&little, 3), (&big, 1), (&big, 99)] {
        let level = Reader::new(Trickle(bytes, step)).next().unwrap().unwrap();
        assert_eq!(level, text.parse().unwrap());
    }
    assert_eq!(
        plain(b"A\xff wine\n10/01", &Settings::new()),
        "name: Aÿ wine/10/01"
    );
    assert!(plain(b"10/01\n\xff\xfeab cd\n11/00", &Settings::new()).contains("ÿþab cd"));
}

#[test]
fn the_fast_path_leaves_off_where_the_next_lines_matter() {
    for pack in [
        "[0] 0 1\n[0] 1 1\n\n[1] 1 0\n[1] 1 0\n\n",
        "10/01\n11/11\n rule: king\n\n11/01\n",
        "10\n01\n\n11\n11\n\n- rule: king\n",
    ] {
        // The blank lines give it room, and a lone CR keeps it from starting.
        let pack = pack.to_owned() + &"\n".repeat(70);
        let read = |text: &str| transcript(text.as_bytes(), &Settings::new());
        assert_eq!(read(&pack), read(&pack.replace('\n', "\r")), "{pack:?}");
    }
}

/// In any container, it is refused or gets a note.
#[test]
fn a_damaged_cell_is_never_passed_over() {
    let mut silent = Vec::new();
    for (row, col) in [(0, 0), (0, 1), (0, 3), (1, 0), (2, 3)] {
        let mut rows = vec![vec![1, 0, 1, 1], vec![0, 1, 1, 0], vec![1, 0, 0, 1]];
        rows[row][col] = 7;
        for junk in ["l", "?", "2", "NaN", "-1", ""] {
            for text in containers(&rows) {
                let text = text.replace('7', junk);
                let mut reader = Reader::new(text.as_bytes());
                let levels: Result<Vec<Level>, _> = reader.by_ref().collect();
                if levels.is_ok() && reader.take_notes().is_empty() {
                    silent.push(text);
                }
            }
        }
    }
    assert!(silent.is_empty(), "{silent:#?}");
}

/// As tabulate, sqlite3, reStructuredText and pandas' `to_latex` write them.
#[test]
fn a_rule_under_each_column_is_no_row() {
    for (table, states) in [
        (
            "      A    B    C\n--  ---  ---  ---\n 0    1    1    0\n 1    0    0    1",
            2,
        ),
        (
            "      0    1    2\n--  ---  ---  ---\n 0    1    1    0\n 1    0    0    1",
            2,
        ),
        (
            "left  mid  right\n----  ---  -----\n1     1    0\n0     0    1",
            2,
        ),
        ("=  =  =\n1  1  0\n0  0  1\n=  =  =", 2),
        (
            "===  ===  ===\n  A    B    C\n===  ===  ===\n  1    1    0\n  0    0    1\n===  ===  ===",
            2,
        ),
        ("-  -  -\n1  1  0\n0  0  1\n-  -  -", 3),
        (
            "  A    B    C\n---  ---  ---\n  1    1    0\n  0    0    1",
            3,
        ),
        (
            "\\begin{tabular}{lrrr}\n\\toprule\n & 0 & 1 & 2 \\\\\n\\midrule\n0 & 1 & 1 & 0 \\\\\n\
          1 & 0 & 0 & 1 \\\\\n\\bottomrule\n\\end{tabular}",
            3,
        ),
    ] {
        let text = format!("states: {states}\n{table}");
        assert_eq!(
            super::boards(&text),
            super::boards(&format!("states: {states}\n110/001")),
            "{table}"
        );
        super::assert_unnoted(&[&text]);
    }
    assert_eq!(
        plain("x-x  -x-\n---  ---", &Settings::new()),
        "101010/000000"
    );
}

#[test]
fn a_dark_row_under_a_title_is_no_rule() {
    for title in ["# my level", "My first level", "A  B  C"] {
        for (rows, board) in [
            ("-  -  -\nx  -  x\n-  x  -", "000/101/010"),
            ("-  -  -\nx  x  x\nx  x  x", "000/111/111"),
        ] {
            let text = format!("{title}\n{rows}");
            assert_eq!(super::boards(&text), super::boards(board), "{text}");
        }
    }
    for (rows, board) in [
        ("=  =  =\n-  +  -", "111/020"),
        ("==  ==\n-+  --", "1111/0200"),
    ] {
        let text = format!("states: - = +\nA  B  C\n{rows}");
        assert_eq!(
            super::boards(&text),
            super::boards(&format!("states: 3\n{board}")),
            "{text}"
        );
    }
    let wide = "My first level\n--  --  --\nx-  xx  -x";
    assert_eq!(super::boards(wide), super::boards("000000/101101"));
}

#[test]
fn a_table_drawn_by_hand_may_number_both_axes() {
    for table in [
        "  | 1 | 2 | 3\n--+---+---+--\n1 | 1 | 1 | 0\n2 | 0 | 0 | 1",
        "  | 1 | 2 | 3\n1 | 1 | 1 | 0\n2 | 0 | 0 | 1",
        "  | 0 | 1 | 2 |\n--+---+---+---+\n0 | 1 | 1 | 0 |\n1 | 0 | 0 | 1 |",
        "    1   2   3\n  +---+---+---+\n1 | 1 | 1 | 0 |\n  +---+---+---+\n2 | 0 | 0 | 1 |\n  +---+---+---+",
    ] {
        assert_eq!(super::boards(table), super::boards("110/001"), "{table}");
        super::assert_unnoted(&[table]);
    }
    // A row that lacks a cell is no header.
    super::assert_refused(
        "| 0 | 1 |\n| 0 | 1 | 1 |\n| 1 | 0 | 0 |",
        Settings::new(),
        "row",
    );
}

#[test]
fn a_column_called_row_may_count_from_zero() {
    for table in [
        "row & left & mid & right \\\\\n\\midrule\n0 & 1 & 1 & 0 \\\\\n1 & 1 & 0 & 0 \\\\\n2 & 0 & 0 & 1 \\\\",
        "| row | left | mid | right |\n|---|---|---|---|\n| 0 | 1 | 1 | 0 |\n| 1 | 1 | 0 | 0 |\n| 2 | 0 | 0 | 1 |",
    ] {
        assert_eq!(
            super::boards(table),
            super::boards("110/100/001"),
            "{table}"
        );
    }
}
