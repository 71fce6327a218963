//! A section of TOML or INI, and a row of a table of levels, are read as the same level in JSON is.

use lightsout::Level;
use lightsout::notation::Settings;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::notation::plain;
use crate::notation_notes::{assert_noted, assert_unnoted};
use crate::read;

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

fn levels(text: &str) -> Vec<Level> {
    read(text, &Settings::new()).expect(text)
}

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
        ("# Hall\n[[level]]\nboard = \"10/01\"", "name: Hall/10/01"),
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
            "[[level]]\ngrid = [[1,0],[0,1]]\nfixed = [[1,1],[0,1]]",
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
    ]);
}
