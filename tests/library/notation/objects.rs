//! A section of TOML or INI, and a row of a table of levels, are read as the same level in JSON is.

use lightsout::Level;
use lightsout::notation::{Reader, Settings};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use serde_json::json;

use super::{assert_noted, assert_unnoted, boards, levels, plain};
use crate::{Trickle, read};

/// The board `110/100/001`, as a value.
const BOARDS: [&str; 8] = [
    "110/100/001",
    "##./#../..# ; the first",
    "'110/100/001' # 3",
    "110\n  100\n  001",
    "\n\t##.\n\t#..\n\t..#",
    "\"\"\"\n##.\n#..\n..#\n\"\"\"",
    "[[1, 1, 0], [1, 0, 0], [0, 0, 1]]",
    "[\n  \"XX-\", # top\n  \"X--\",\n  \"--X\",\n]",
];

/// Entries of a section, each with what JSON has for it.
const ENTRIES: [(&str, &str); 10] = [
    ("par = 4", r#""par": 4,"#),
    ("wrap=true", r#""wrap": true,"#),
    ("rule = \"king\"", r#""rule": "king","#),
    ("goal = 010/111/010", r#""goal": "010/111/010","#),
    (
        "broken = [[1, 2], [3, 3]]",
        r#""broken": [[1, 2], [3, 3]],"#,
    ),
    ("author = Bob's aunt", ""),
    ("# A remark\n\n; and another", ""),
    ("tags = [\"easy\", \"small\"]", ""),
    ("solution = [[0, 1, 0], [0, 0, 0], [0, 0, 1]]", ""),
    ("made = 2024-01-10", ""),
];

fn assert_reads(cases: &[(&str, &str)]) {
    for (text, wanted) in cases {
        assert_eq!(plain(text, &Settings::new()), *wanted, "{text}");
        assert_unnoted(&[text]);
    }
}

/// Its entries in any order, and its text in JSON.
fn section() -> impl Strategy<Value = (String, String)> {
    let key = select(&["board", "grid", "cells"][..]);
    (key, select(&BOARDS[..]), subsequence(&ENTRIES, 0..5)).prop_flat_map(
        |(key, board, entries)| {
            let (mut lines, json): (Vec<String>, String) = entries
                .into_iter()
                .map(|(entry, json)| (entry.to_owned(), json))
                .unzip();
            lines.extend([format!("{key} = {board}"), "name = 'One'".into()]);
            let json = format!("{{{json} \"name\": \"One\", \"board\": \"110/100/001\"}}\n");
            (Just(lines).prop_shuffle()).prop_map(move |lines| (lines.join("\n"), json.clone()))
        },
    )
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn sections_are_the_levels_that_json_has(
        sections in prop::collection::vec(section(), 1..4),
        top in select(&["", "title = \"Pack\"\n", "[pack]\nauthor = \"Ann\"\n\n"][..]),
        header in select(&["[[level]]", "[Level N]", "[levels.N] # next", "[N]"][..]),
        end in select(&["\n", "\n\n", "\n[H.meta]\nauthor = \"Ann\"\n"][..]),
    ) {
        let (mut text, mut meant) = (format!("# Levels\n{top}"), String::new());
        for (number, (entries, json)) in (2..).zip(sections) {
            let header = header.replace('N', &number.to_string());
            let name = header.split(['[', ']']).find(|name| !name.is_empty()).unwrap();
            text += &format!("{header}\n{entries}{}", end.replace('H', name));
            meant += &json;
        }
        prop_assert_eq!(levels(&text), levels(&meant), "{}", text);
        assert_unnoted(&[&text]);
    }
}

#[test]
fn a_section_is_named_by_its_header_unless_it_has_a_name() {
    assert_reads(&[
        ("[Hall]\nboard=10/01", "name: Hall/10/01"),
        ("[Hall]\nboard=10/01\ntitle=A (10)", "name: A (10)/10/01"),
        ("title = \"Pack\"\n[[level]]\nboard = \"10/01\"", "10/01"),
        ("# Hall\n[[level]]\nboard = \"10/01\"", "10/01"),
    ]);
}

#[test]
fn a_section_gives_its_settings_to_those_within_it_alone() {
    let text = "[[pack]]\nwrap = true\n[[pack.level]]\nboard = '100/000/000'\n\
                [[pack.level]]\nboard = '110/000/000'\n\
                [[pack]]\n[[pack.level]]\nboard = '111/000/000'";
    let meant = "wrap: yes\n100/000/000\n\n110/000/000\n\nwrap: no\n111/000/000";
    assert_eq!(levels(text), levels(meant));
}

#[test]
fn a_title_in_brackets_above_other_lines_is_no_section() {
    assert_reads(&[
        ("[Hall]\nboard =\n##.\n#..", "name: board =/110/100"),
        ("[Hall]\npar: 4\n10\n01", "name: [Hall]/par: 4/10/01"),
        (
            "[Hall]\nb = np.array([[1, 0], [0, 1]])",
            "name: [Hall]/10/01",
        ),
    ]);
}

#[test]
fn what_a_section_leaves_out_gets_a_note() {
    assert_noted(&[
        (
            "[[level]]\ngrid = [[1,0],[0,1]]\nextra = [[1,1],[0,1]]",
            "has a board",
        ),
        (
            "[[level]]\nstart = '10/01'\ntarget = [[1,1],[0,0]]",
            "'goal'",
        ),
        (
            "[[level]]\nname = 'One'\n[[level]]\nboard = '10/01'",
            "skipped",
        ),
        (
            "[[level]]\nboard = '10/01'\n[level.options]\nwrap = true",
            "'wrap'",
        ),
        (
            "[ui]\ninks = [[1,0],[0,1]]\n[[level]]\nboard = '10/01'",
            "if it is none",
        ),
        ("[Level 1 (torus)]\nboard = 10/01", "'wrap'"),
        ("[Hall]\nboard = 10/01\nrule = kign", "ignored"),
        ("[Hall]\nboard = 10/01\npar = easy", "ignored"),
        ("name,Board (torus)\nOne,10/01", "'wrap'"),
        ("name,Board (3 states)\nOne,10/01", "'states'"),
        ("name,Board (0 = lit)\nOne,10/01", "'lit'"),
        (
            "[game]\nwidth = 3\n[Yard]\nboard = 10/01",
            "size that is stated",
        ),
        (
            "[Hall]\nfield = 120/012/222\n[Yard]\nboard = 10/01",
            "skipped",
        ),
        ("board,Rule Set\n10/01,king", "'rule'"),
        ("[Hall]\nboard = 10110\n[Yard]\nboard = 10/01", "skipped"),
        (
            "[Hall]\nrow1=110\nrow2=001\n[Yard]\nboard = 10/01",
            "skipped",
        ),
        ("[game]\nrule = 'king'\n[Yard]\nboard = 10/01", "'rule'"),
        (
            "[game]\ndirs = [[0, 1], [-1, 1]]\n[Yard]\nboard = 10/01",
            "'stencil'",
        ),
        (
            "[[a]]\n[[a.level]]\nid = 1\n[[a.level]]\nboard = '10/01'",
            "skipped",
        ),
        (
            "[a]\nwrap = true\n[a.b]\nboard = 10/01\n[c]\n[a.d]\nboard = 10/01",
            "around this one",
        ),
    ]);
}

/// The names of some levels, and the ways in which a field has the board `110/100/001`.
const NAMES: [&str; 5] = [
    "One",
    "Hall, at last",
    "The \"big\" one",
    "第一关，简单",
    "7",
];
const FIELDS: [&str; 5] = [
    "110/100/001",
    "##./#../..#",
    "1 1 0\n1 0 0\n0 0 1",
    "[[1, 1, 0], [1, 0, 0], [0, 0, 1]]",
    "['110', '100', '001']",
];

fn row(fields: &[&str], delimiter: &str) -> String {
    let field = |field: &&str| match delimiter {
        "|" => format!(" {} ", field.replace('\n', "<br>")),
        _ if field.contains([',', '"', '\n']) => format!("\"{}\"", field.replace('"', "\"\"")),
        _ => field.to_string(),
    };
    let edge = if delimiter == "|" { "|" } else { "" };
    let fields = Vec::from_iter(fields.iter().map(field));
    format!("{edge}{}{edge}\n", fields.join(delimiter))
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn the_rows_of_a_table_are_the_levels_that_json_has(
        rows in prop::collection::vec(
            (select(&NAMES[..]), select(&FIELDS[..]), select(&["", "king"][..])),
            1..4,
        ),
        key in select(&["board", "Grid", "start cells", "Pattern"][..]),
        order in Just([0, 1, 2, 3, 4]).prop_shuffle(),
        delimiter in select(&[",", ";", "\t", "|"][..]),
    ) {
        let row = |fields: [&str; 5]| row(&order.map(|at| fields[at]), delimiter);
        let mut text = row(["Name", key, "rule", "par", "solution"]);
        if delimiter == "|" {
            text += "|---|---|---|--:|---|\n";
        }
        let mut meant = String::new();
        for (name, board, rule) in rows {
            text += &row([name, board, rule, "4", "010/000/001"]);
            let rule = Some(rule).filter(|rule| !rule.is_empty());
            let level = json!({"name": name, "rule": rule, "par": 4, "board": "110/100/001"});
            meant += &format!("{level}\n");
        }
        prop_assert_eq!(levels(&text), levels(&meant), "{}", text);
        assert_unnoted(&[&text]);
    }
}

#[test]
fn a_table_of_levels_ends_where_its_rows_do() {
    assert_reads(&[
        ("id,board\n1,10/01\n# 2,11/11\n\n3,11/00", "10/01 + 11/00"),
        ("id,board\n1,10/01\nboard,id\n11/00,2", "10/01 + 11/00"),
        ("id,board\n1,10/01\n\n1,1\n0,0", "10/01 + 11/00"),
        ("id,size,cells\n1,2x2,1001\n2,2x2,1100", "10/01 + 11/00"),
        ("Puzzle, hard\n10/01", "name: Puzzle, hard/10/01"),
        ("Board,,\n10/01,,", "name: Board/10/01"),
    ]);
}

#[test]
fn a_row_without_its_board_is_refused() {
    for (row, cause) in [
        ("Two,,11/00", "no board"),
        ("Two,1l0/100,", "'l' is not"),
        ("Two, too,10/01,11/00", "more fields"),
        ("Two,\"10/01,", "not closed"),
        ("\"Two,10/01,\n5\",10/01,", "not closed"),
    ] {
        let text = format!("name,grid,solution\nOne,10/01,\n{row}");
        let error = read(&text, &Settings::new()).unwrap_err();
        assert!(error.reason().contains(cause), "{error}");
    }
}

/// A header and a level, in which `?` is a lamp, `!` one in words, and `N` the level's number.
const PACKS: [(&str, &str); 8] = [
    (
        "",
        "[[level]]\nname = \"Hall N\"\nrows = [\"??\", \"??\"]\npar = N\n\n",
    ),
    ("", "[Level N]\r\nboard=??/??\r\nmoves=N\r\nwrap=yes\r\n"),
    (
        "",
        "{\"board\": [[!, !], [!, !]], \"solution\": [[?, N], [?]], \"id\": N}\n",
    ),
    ("", "Hall N\n!,!\n!,!\n\n"),
    ("", "[Level N]\nname=\nboard=??/??\n\n"),
    ("id,name,board,solution\n", "N,Hall N,??/??,??/??\n"),
    ("board;title\n", "\"??\n??\";\"Hall N\"\n"),
    ("| Name | Grid |\n|---|---|\n", "| Hall N | `??/??` |\n"),
];

/// The levels up to any error, and that.
fn outcome(input: impl std::io::Read) -> Vec<Result<Level, String>> {
    let level = |level: lightsout::Result<Level>| level.map_err(|error| error.to_string());
    Reader::new(input).map(level).collect()
}

proptest! {
    #![proptest_config(crate::seeded(1000))]

    /// Bytes that come one by one keep the fast path from starting.
    #[test]
    fn the_fast_path_reads_objects_as_the_general_reader_does(
        (header, level) in select(&PACKS[..]),
        mut lamps: u64,
        slip in select(&["", "1", "x", " ", ",", "\"", "]", ".", "\n"][..]),
        at: prop::sample::Index,
    ) {
        let mut text = header.to_owned();
        for number in 95..105 {
            for c in level.replace('N', &number.to_string()).chars() {
                let is_lit = lamps & 1 == 1;
                match c {
                    '?' => text += &u8::from(is_lit).to_string(),
                    '!' => text += &is_lit.to_string(),
                    _ => text.push(c),
                }
                lamps = lamps.rotate_right(u32::from("?!".contains(c)));
            }
        }
        text.insert_str(at.index(text.len()), slip);
        text += &"\n".repeat(64);
        let bytes = text.as_bytes();
        prop_assert_eq!(outcome(bytes), outcome(Trickle(bytes, 1)), "{}", text);
    }
}

fn assert_boards(cases: &[(&str, &str)]) {
    for (text, wanted) in cases {
        assert_eq!(boards(text), boards(wanted), "{text}");
        assert_unnoted(&[text]);
    }
}

#[test]
fn the_settings_of_a_program_are_no_level() {
    for entry in [
        "start_level = 10",
        "tiles_x = 10\ntiles_y = 11",
        "grid_color = \"#000000\"",
        "board = \"boards/one.txt\"",
        "made = 01/01",
        "board = wood\ngrid = '#101010'",
        "size = [800, 600]\ncolors = [[255, 255, 0], [40, 40, 40]]",
        "x=100\ny=200",
        "unlocked = [true, true, false, false, false]",
    ] {
        assert_boards(&[(
            &format!("[ui]\n{entry}\n[[level]]\nboard = '110/001'"),
            "110/001",
        )]);
    }
}

#[test]
fn a_section_keeps_its_boards_apart_from_each_other_and_from_its_words() {
    assert_boards(&[
        ("[Pack]\nlevels=\n\t10/01\n\t11/00", "10/01\n11/00"),
        ("[Pack]\nlevels=\n\t10\n\t01\n\n\t11\n\t00", "10/01\n11/00"),
        (
            "[Pack]\nboard=110/100/001\nboard=111/000/000",
            "110/100/001\n111/000/000",
        ),
        (
            "[Level 1]\nboard=10/01\n[Level 1.1]\nboard=11/00",
            "10/01\n11/00",
        ),
        ("[Level 1]\nmoves=6\n  110\n  100", "110/100"),
        (
            "[a]\nboard=110/100/001\n[a.bonus]\nboard=11/00",
            "110/100/001\n11/00",
        ),
        ("[Pack]\nauthor=Ann\n  10/01\n  11/00", "10/01\n11/00"),
        ("[board]\n\n110\n100", "110/100"),
        ("[Hall]\nlights = [1, 0, 1, 1, 0]", "10110"),
        ("[Level 1]\nauthor=Ann\n  110\n  100", "110/100"),
        ("[Level 1]\nmoves=6\n```\n110\n100\n```", "110/100"),
        ("[Level 1]\nboard=110/100\n  Made by Ann", "110/100"),
        (
            "[Level 1]\nboard=10/01\npar=\nrule=\n\nNext\n11\n00",
            "10/01\n11/00",
        ),
        (
            "[Level 1]\nname = \u{200b}éé\nboard = \u{200b}10/01",
            "10/01",
        ),
    ]);
    assert!(read("[Level 1]\nboard = \n \u{b}\n", &Settings::new()).is_err());
}

#[test]
fn the_fields_of_a_row_keep_their_columns() {
    assert_boards(&[
        (
            "name|board|solution\nOne|10/01|11/11\n|11/00|01/01",
            "10/01\n11/00",
        ),
        ("| name | board |\n|-|-|\n| One | **.<br>.** |", "110/011"),
        ("name,board\nOne,10/01\nRule: none,11/00", "10/01\n11/00"),
        (
            "name,board\nOne,10/01\nHard ones\nTwo,11/00",
            "10/01\n11/00",
        ),
        (
            "name,board\nOne,10/01\n\n\"A remark\n11\n00",
            "10/01\n11/00",
        ),
        ("name,board,par\nOne,[[1,0],[0,1]],2", "10/01"),
        (
            "| Name | Board (2x2) |\n|-|-|\n| One | 10<br/>01 |",
            "10/01",
        ),
        (
            "name,pattern,size\n# Easy ones\nOne,110100001,3.0",
            "110/100/001",
        ),
        ("par,board\n6.0,\"[\"\"10\"\", \"\"01\"\"]\"", "10/01"),
    ]);
}

#[test]
fn a_stencil_may_have_its_rows_on_lines() {
    let text = "[[level]]\nboard = '10/01'\nstencil = \"\"\"\n101\n010\n101\n\"\"\"";
    assert_eq!(levels(text), levels("stencil: 101/010/101\n10/01"));
}

#[test]
fn headers_like_cells_banners_and_places_leave_a_section_whole() {
    for (header, line) in [
        ("[1-1]", "# ---"),
        ("[B]", "#####\n# Hard\n#####"),
        ("[A]", "spawn=Vector2(0, 1)"),
    ] {
        let text = format!("{header}\nname=One\nboard=100/000/000\n{line}\nrule=king");
        assert_eq!(
            levels(&text),
            levels("rule: king\nOne\n100/000/000"),
            "{text}"
        );
        assert_unnoted(&[&text]);
    }
    assert_boards(&[("[Level 1]\nmoves=3\n###\n###", "111/111")]);
}

#[test]
fn sections_are_refused_for_their_real_fault() {
    for (text, cause) in [
        ("[Hall]\nfield = [[1, 2], [0, 1]]", "'2' is not"),
        ("[Hall]\nboard = RGR/GRG/RGR", "'R' is not"),
        ("[Hall]\nrow1 = 110\nrow2 = 001", "no section has"),
    ] {
        let error = read(text, &Settings::new()).unwrap_err();
        assert!(error.reason().contains(cause), "{error}");
    }
}

#[test]
fn a_skipped_section_loses_no_level_and_no_setting_in_silence() {
    for (section, note) in [
        (
            "[meta]\nauthor = Ann\n\n# Edges wrap around in this level",
            "'wrap'",
        ),
        ("[meta]\nauthor = Ann\n; rule: king", "'rule'"),
        ("[meta]\nabout = 'the edges wrap around'", "'wrap'"),
        ("[torus]\nauthor = Ann", "'wrap'"),
        ("[Hall]\nid = 2x2:edb7,ab", "skipped"),
        ("[Hall]\nr1 = 110\nr2 = 100\nr3 = 001", "skipped"),
        ("[Hall]\nfirst = ['110', '10', '001']", "skipped"),
        ("[Hall]\nfirst = ['xox', 'oxo', 'xxo']", "skipped"),
    ] {
        assert_noted(&[(&format!("{section}\n[Yard]\nboard = 10/01"), note)]);
    }
}

#[test]
fn a_whole_number_may_have_a_point() {
    let level = |point| {
        format!(r#"{{"states": 3{point}, "par": 2{point}, "wrap": 1{point}, "board": "120/001"}}"#)
    };
    assert_eq!(super::levels(&level(".0")), super::levels(&level("")));
}

#[test]
fn a_list_in_the_first_row_of_a_table_may_have_the_states_of_that_row() {
    for (row, board) in [
        ("A,\"[[2,0,0],[1,0,2]]\",3", "200/102"),
        ("A,\"[[2, 0, 0], [1, 0, 2]]\",3", "200/102"),
        ("A,\"[['E','N','N'],['S','N','E']]\",\"N,S,E\"", "200/102"),
    ] {
        let expected = boards(&format!("states: 3\n{board}"));
        assert_eq!(
            boards(&format!("name,board,states\n{row}")),
            expected,
            "{row}"
        );
    }
}

#[test]
fn a_goal_with_a_point_is_a_number() {
    let expected = levels("goal: on\nname: A\n110/001");
    for text in [
        r#"{"name":"A","goal":1.0,"board":"110/001"}"#,
        "name,board,goal\nA,110/001,1.0",
    ] {
        assert_eq!(levels(text), expected, "{text}");
        assert_unnoted(&[text]);
    }
}

#[test]
fn a_column_of_places_gives_way_to_one_of_lamps() {
    let text = "name,start,pattern\nA,\"[[0,2],[1,2],[2,2]]\",110/100/001";
    assert_eq!(boards(text), boards("110/100/001"));
}

#[test]
fn the_rows_under_lights_are_no_labels() {
    assert_unnoted(&["[[level]]\nlights = [\"10110\", \"01001\"]"]);
}

#[test]
fn comments_within_a_value_or_a_table() {
    let read = |text: &str| crate::read(text, &Settings::new()).expect(text);
    let section = |comment| format!("[one]\nboard = 110/100\ngoal =\n{comment}  010\n  111");
    assert_eq!(read(&section("; a plus\n")), read(&section("")));
    super::assert_noted(&[
        (
            "[one]\nboard =\n  110\n  ; 111\n  100",
            "if it is a comment",
        ),
        ("name,board\nOne,110/100\n#Two,011/101", "to leave it out"),
        ("name,board\nOne,110/100\n//Two,011/101", "to leave it out"),
    ]);
}

#[test]
fn a_row_that_starts_as_a_comment_does_is_not_dropped() {
    for text in [
        "[one]\nboard =\n  ##.  ; top\n  #.#\n  ..#",
        "[one]\nboard =\n  #l#\n  ##.\n  ..#",
        "[one]\nboard =\n  .##\n  #.#\n  ##.  # last",
        "- board: |\n    . # #\n    # . #\n    # # .  # bottom row",
    ] {
        assert!(crate::read(text, &Settings::new()).is_err(), "{text}");
    }
}
