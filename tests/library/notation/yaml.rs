//! A level in YAML is read as the same level in JSON is.

use std::io::Read;

use lightsout::notation::{Reader, Settings};
use lightsout::{Level, Setting};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::fast::{filled, placeless};
use super::{assert_noted, assert_unnoted, levels};
use crate::{Trickle, read, with};

/// The board `110/100/001`, as a value.
const BOARDS: [&str; 9] = [
    " 110/100/001",
    " '110/100/001'",
    " 110/100/001 # the first",
    " XX-/X--/--X",
    " [XX-, X--, --X]",
    " |\n  ##.\n  #..\n  ..#",
    "\n- '110' # top\n- '100'\n- '001'",
    "\n  - [1, 1, 0]\n  - [1, 0, 0]\n  - [0, 0, 1]",
    "\n- - 1\n  - 1\n  - 0\n- - 1\n  - 0\n  - 0\n- - 0\n  - 0\n  - 1",
];

/// Entries of a level, each with what JSON has for it.
const ENTRIES: [(&str, &str); 11] = [
    ("par: 4", r#""par": 4,"#),
    ("wrap: true", r#""wrap": true,"#),
    ("goal: |\n  010\n  111\n  010", r#""goal": "010/111/010","#),
    (
        "broken:\n- - 1\n  - 2\n- [3, 3]",
        r#""broken": [[1, 2], [3, 3]],"#,
    ),
    (
        "stencil: ['#.#', .#., '#.#']",
        r##""stencil": "#.#/.#./#.#","##,
    ),
    ("author: Bob", ""),
    ("id: 101", ""),
    ("tags:\n- easy\n- small", ""),
    (
        "about: A text that is so long\n  that it goes on below.",
        "",
    ),
    ("solution: 010/000/001", ""),
    ("moves:\n- [1, 2]\n- [3, 3]", ""),
];

/// The text of a level, after its keys in each of the places where YAML has them.
fn placed(keys: &str, place: &str) -> String {
    let (_, last) = place.rsplit_once('\n').unwrap_or(("", place));
    let indent = format!("\n{}", " ".repeat(last.len()));
    format!("{place}{}\n", keys.replace('\n', &indent))
}

#[test]
fn a_setting_may_have_its_value_below_it() {
    for (long, short) in [
        ("goal:\n- 010\n- 111\n- 010", "goal: 010/111/010"),
        (
            "goal:\n  - '.#.' # top\n\n  - '###'\n  - .#.",
            "goal: .#./###/.#.",
        ),
        (
            "stencil:\n- [1, 0, 1]\n- [0, 1, 0]\n- [1, 0, 1]",
            "stencil: 101/010/101",
        ),
        (
            "stencil: [[1, 0, 1], [0, 1, 0], [1, 0, 1]]",
            "stencil: 101/010/101",
        ),
        ("stencil: [1, 1, 1]", "stencil: 111"),
        ("broken:\n  - 1,1\n  - \"2,3\"", "broken: 1,1 2,3"),
        ("broken: [\"1,1\", \"2,3\"]", "broken: 1,1 2,3"),
        ("states:\n- 0\n- 1\n- 2", "states: 0 1 2"),
    ] {
        for rest in ["board: 110/100/001", "levels:\n- board: 110/100/001"] {
            let [text, meant] = [long, short].map(|setting| format!("{setting}\n{rest}"));
            assert_eq!(levels(&text), levels(&meant), "{text}");
            assert_unnoted(&[&text]);
        }
    }
    assert_noted(&[("goal:\n  010\n  111\n\n110\n100", "not applied")]);
}

#[test]
fn a_level_is_named_by_its_own_keys() {
    for (keys, name) in [
        ("title: \"Amber's hall\"", "Amber's hall"),
        ("title: Other\n  name: 'Night: sky'", "Night: sky"),
        ("id: 7\n  author: Ann", "id: 7"),
    ] {
        let text = format!("- board: 10/01\n  {keys}\n- board: 11/00\n  author: Bob");
        let levels = levels(&text);
        assert_eq!([levels[0].name(), levels[1].name()], [Some(name), None]);
    }
}

#[test]
fn other_cells_beside_a_board_are_no_board() {
    for (key, note) in [
        ("fixed", "ignored"),
        ("target", "'goal'"),
        ("walls", "hole"),
    ] {
        for value in [" 010/000/001", " |\n    010\n    000", " [[0, 1], [1, 1]]"] {
            let text = format!("- {key}:{value}\n  board: 110/100/001");
            assert_eq!(levels(&text).len(), 1, "{text}");
            assert_noted(&[(&text, note)]);
        }
    }
    assert_eq!(levels("easy: |\n  11\n  01\nhard: |\n  10\n  01").len(), 2);
}

#[test]
fn other_keys_may_speak_of_their_own_level() {
    assert_noted(&[
        ("- board: 110/100/001\n  title: One (torus)", "'wrap'"),
        ("board: 110/100/001 # wrap", "'wrap'"),
        ("- board: 110/100/001\n  colors: 3", "'states'"),
        ("- board: 110/100/001\n  width: 4", "size"),
    ]);
}

#[test]
fn an_item_without_a_board_is_noted() {
    for value in ["board: TODO", "board: all on", "board: ''", "layout: RG/GR"] {
        assert_noted(&[(&format!("- name: A\n  {value}\n- board: 11/01"), "skipped")]);
    }
    assert_noted(&[("id: 1\nlights: 10/01\n---\nboard: 11/01", "skipped")]);
}

#[test]
fn what_stands_around_the_levels_is_no_level() {
    let level = "- board: |\n    110\n    001\n";
    for other in [
        "# - name: Old\n#   board: 010/111/010\n",
        "#- board: |\n#    010\n#    111\n",
    ] {
        for text in [
            [other, level, level],
            [level, other, level],
            [level, level, other],
        ] {
            assert_eq!(levels(&text.concat()).len(), 2, "{text:?}");
            assert_unnoted(&[&text.concat()]);
        }
    }
    assert_eq!(levels(&format!("levels:\n{level}version: 2\n")).len(), 1);
    assert!(read(format!("levels:\n{level}wrap: yes\n"), &Settings::new()).is_err());
}

#[test]
fn a_paragraph_keeps_the_par_after_its_board() {
    let levels = levels("name: A\nboard: 10/01\npar: 2\n\nname: B\nboard: 11/00");
    assert_eq!([levels[0].par(), levels[1].par()], [Some(2), None]);
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn keys_stand_in_any_order_and_any_place(
        entries in subsequence(&ENTRIES[..], 0..5).prop_shuffle(),
        key in select(&["board", "grid", "layout"][..]),
        board in select(&BOARDS[..]),
        at in 0..5_usize,
        place in select(&["- ", "  - ", "---\n", "easy:\n  "][..]),
    ) {
        let board = format!("{key}:{board}");
        let (mut keys, json): (Vec<&str>, String) = entries.into_iter().unzip();
        keys.insert(at.min(keys.len()), &board);
        let text = placed(&format!("name: A\n{}", keys.join("\n")), place)
            + &placed("name: B\nboard: 10/01", place);
        let json = format!(
            r#"[{{{json} "name": "A", "board": "110/100/001"}}, {{"name": "B", "board": "10/01"}}]"#
        );
        prop_assert_eq!(levels(&text), levels(&json), "{}", text);
    }

    #[test]
    fn both_paths_read_a_pack_alike(
        keys in subsequence(&["name: @", "title: '@'", "id: N", "par: N", "wrap: yes", "by: Ann"][..], 0..4)
            .prop_shuffle(),
        board in select(&[" ???/???", " \"???/???/???\"", " |\n  ???\n  ???", "\n- '??'\n- '??'",
            "\n- [?, ?]\n- [?, ?]", " [[?, ?], [?, ?]]", "\n- - ?\n  - ?\n- - ?\n  - ?"][..]),
        at in 0..4_usize,
        place in select(&["- ", "  - ", "levelN:\n  ", "  hall_N:\n    ", "bN:\n  ", "goalN:\n  ", "levelN:\n- "][..]),
        after in select(&["", "", "rule: king\n", "version: 2\n", "level104:\n", "level104:\n10\n01\n"][..]),
        name in select(&["Hall", "Goal", "torus", "7", "a # b", "x: y", "11/01", "", "it's"][..]),
        symbols in select(&["01", "01", ".#", "-X", "012"][..]),
        states in prop::collection::vec(0..3_usize, 1..59),
    ) {
        let (mut keys, board) = (keys, format!("board:{board}"));
        keys.insert(at.min(keys.len()), &board);
        let level = |number: usize| {
            let keys = keys.join("\n").replace('@', if number == 101 { name } else { "Level N" });
            placed(&keys, place).replace('N', &number.to_string())
        };
        let states_line = if symbols.len() == 3 { "states: 3\n" } else { "" };
        let pack = filled(&String::from_iter((96..104).map(level)), symbols, &states);
        let pack = format!("{states_line}{pack}{after}") + &"\n".repeat(200);
        prop_assert_eq!(placeless(pack.as_bytes()), placeless(Trickle(pack.as_bytes(), 1)));
    }
}

#[test]
fn a_key_that_may_hold_a_board_is_not_ignored() {
    for (text, boards) in [
        ("easy: [[1,1,0],[0,0,1]]\nhard: ((1,1,0),(0,1,1))", 2),
        (
            "easy: [[1,1,0],[0,0,1]]\nhard: np.array([[1,1,0],[0,1,1]])",
            2,
        ),
        ("board: 110/001\npuzzle: 2x2:edb7,a", 2),
        ("board: 110/001\nlevel2: 010/111/000", 2),
        ("grid: square\nlevels:\n  - 110/001\n  - 010/111", 2),
        ("grid: 100x100\nlights: [[1,1,0],[0,0,1]]", 1),
        ("- lights: 10/10\n\n110\n001", 1),
        ("states:\n- 110/001\n- 010/111", 2),
        ("tiles: 10/10\n110\n001", 1),
        (
            "board: |\n  110\n  001\n---\n---\nname: B\nboard: |\n  110\n  001\n---",
            2,
        ),
        ("level: 10/10\n110\n001", 1),
        ("board:\n#-#\n##-\n---\n###\n###", 1),
    ] {
        assert_eq!(levels(text).len(), boards, "{text}");
    }
    let matrix = read("A: [[1,1],[0,1]]\nb: [1,0]", &with(Setting::From, "matrix"));
    assert_eq!(matrix.unwrap()[0].board().to_string(), "10");
}

#[test]
fn a_setting_between_lists_of_boards_is_for_those_below() {
    let [text, meant] = [
        "easy:\n  - 110/001\nrule: king\nhard:\n  - 110/001",
        "110/001",
    ]
    .map(levels);
    assert_eq!(text[0].puzzle(), meant[0].puzzle());
}

#[test]
fn blanks_in_a_stencil_are_not_skipped() {
    assert_noted(&[(
        "stencil: ['# #', ' # ', '# #']\nboard: 110/001/011",
        "as a name",
    )]);
    assert!(
        read(
            "stencil: |\n  #\n   #\n    #\nboard: 110/001",
            &Settings::new()
        )
        .is_err()
    );
}

#[test]
fn a_writer_that_waits_for_an_answer_is_not_waited_for() {
    struct Waiting;
    impl Read for Waiting {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            panic!("the level was complete");
        }
    }
    for level in [
        "2x2:edb7,a\n",
        "id: 2x2:edb7,a\n",
        "rule: king\nLevel1: 110/001/011\n",
        "name: A\nboard: 110/001\n",
        "Easy:\n  110\n  001\n\n",
    ] {
        let mut reader = Reader::new(level.as_bytes().chain(Waiting));
        assert!(reader.next().unwrap().is_ok(), "{level}");
    }
}

#[test]
fn a_setting_under_a_board_that_goes_to_the_next_is_noted() {
    for level in [
        "- board: 110/001\n- rule: king\n\n- ",
        "- board:\n  - 110\n  - 001\n- rule: king\n\n- ",
        "board: 110/001\ngoal: |\n  010\n  111\n\n",
        "name: A\nboard: 110/001\nbroken:\n- [2, 2]\nname: B\n",
        "- board: 110/001\n- rule: king\n",
        "board: 110/001\nauthor: Ann\nrule: king\n\n",
    ] {
        assert_noted(&[(&format!("{level}board: 010/111"), "boards below")]);
    }
    assert_unnoted(&[
        "- board: 110/001\n- rule: king\n  board: 010/111",
        "# One\nboard: 110/001\n# Two\nrule: king\nboard: 010/111",
        "lights: on/off\n110\n001",
        "layout: layouts/post.html\n110\n001",
    ]);
}

#[test]
fn a_pause_in_the_input_parts_no_level_from_its_keys() {
    let level = "---\ntitle: One\nboard: 110/001\nrule: king\nsolution: 010/000\n";
    let start = level.repeat(2);
    let input = start.as_bytes().chain(Trickle(start.as_bytes(), 1));
    let paused: Vec<Level> = Reader::new(input).map(Result::unwrap).collect();
    assert_eq!(paused, levels(&level.repeat(4)));
}

#[test]
fn a_tab_is_no_indent() {
    let text = "- title: A\n\tboard: 110/001\n\trule: king\n- layout:\n\t- [1, 0]\n\t- [0, 1]";
    assert_noted(&[(text, "indent with spaces")]);
}

#[test]
fn an_item_with_a_name_and_no_board_gets_a_note() {
    let [level, draft] = ["- name: One\n  board: 10/01\n", "- name: Two\n  par: 3\n"];
    assert_noted(&[
        (&format!("{draft}{level}"), "skipped"),
        (&format!("levels:\n{level}{draft}{level}"), "skipped"),
    ]);
    assert_unnoted(&[
        &format!("authors:\n- name: Ann\n- name: Bob\nlevels:\n{level}"),
        "- name: One\n10\n01\n\n- name: Two\n11\n00",
    ]);
}

#[test]
fn a_solution_is_ignored_whatever_its_digits() {
    for presses in ["100101001", "'945310721'", "[[8, 7], [4, 1]]", "11/01", "3"] {
        let level = format!("- board: 10/01\n  solution: {presses}\n");
        assert_eq!(super::boards(&level.repeat(5)), ["1001"; 5]);
        super::assert_unnoted(&[&level.repeat(5)]);
    }
}

#[test]
fn a_target_beside_a_board_under_another_key_is_noted() {
    let text = "- name: One\n  layout: 110/100/001\n  target: 010/111/010";
    assert_eq!(levels(text), levels("name: One\n110/100/001"));
    assert_noted(&[(text, "call its key 'goal'")]);
}

#[test]
fn a_start_may_be_a_date_or_a_tally() {
    for (start, key) in [("'10/10'", "layout"), ("2024/01/15", "board")] {
        let text = format!("name: One\nstart: {start}\n{key}: 110/100/001");
        assert_eq!(super::boards(&text), ["110100001"], "{text}");
        assert_unnoted(&[&text]);
    }
    let dated = "- name: One\n  start: 10/11/2010\n  board: 110/100/001";
    assert_eq!(levels(dated), levels("name: One\n110/100/001"));
}

#[test]
fn a_place_or_a_colour_under_a_key_is_no_board() {
    for entry in [
        "position:\n    x: 1\n    y: 0",
        "Position:\n    X: 1\n    Y: 0",
        "spawn:\n    x: \"1\"\n\n    y: \"0\"",
        "offset:\n    x: 10\n    y: 10\n    z: 0.5",
        "cursor:\n    row: 1\n    col: 2",
        "color:\n    r: 255\n    g: 100\n    b: 0",
    ] {
        assert_ignored(entry);
    }
}

/// Above the board of one level, and below that of another.
fn assert_ignored(entry: &str) {
    for key in ["board", "layout"] {
        let pack = format!(
            "- name: One\n  {entry}\n  {key}: [[1, 1], [0, 1]]\n  wrap: yes\n\
             - name: Two\n  {key}: [[1, 0], [0, 0]]\n  {entry}\n"
        );
        let plain = "name: One\nwrap: yes\n11/01\nname: Two\nwrap: no\n10/00";
        let read = |text| crate::read(text, &Settings::new()).expect(text);
        assert_eq!(read(&pack), read(plain), "{pack}");
        super::assert_unnoted(&[&pack]);
    }
}

#[test]
fn a_list_of_other_numbers_is_no_board() {
    assert_ignored("stars: [5, 8, 12]");
    assert_ignored("cursor:\n  - 1\n  - 0");
    super::assert_noted(&[("- board: 110/100/001\n  active: [2, 5, 7, 8]", "ignored")]);
    super::assert_noted(&[("- board: 110/100/001\n  fixed: [4]", "ignored")]);
    let slip = "- grid: 2x2\n  data: [1, 1, 2, 0]";
    super::assert_refused(
        slip,
        crate::with(lightsout::Setting::Size, "2"),
        "'2' is not",
    );
    assert_ignored("unlocks:\n  - 2\n  - 3");
}

#[test]
fn the_keys_of_an_item_may_be_capitalised() {
    let pack =
        "Levels:\n- Name: One\n  Board: 110/001\n  Rule: king\n- Name: Two\n  Board: 010/111\n";
    let read = |text| crate::read(text, &Settings::new()).expect(text);
    assert_eq!(
        read(pack),
        read("name: One\nrule: king\n110/001\nname: Two\nrule: cross\n010/111")
    );
}

#[test]
fn labelled_rows_under_a_key_are_no_place() {
    let rows = "Board:\n  A: 110\n  B: 100\n  C: 001";
    assert_eq!(super::boards(rows), ["110100001"]);
    assert_eq!(
        super::boards("Start:\n  X: 110\n  Y: 100\n  Z: 001"),
        ["110100001"]
    );
    let locked = "- locked:\n    row: 1\n    col: 1\n  grid: 110/100/001";
    super::assert_noted(&[(locked, "'broken'")]);
}

#[test]
fn a_comment_or_an_anchor_after_a_key_is_no_value() {
    for mark in [
        "# row, col",
        "# [x, y]",
        "&id001",
        "&my-own  # shared",
        "!!seq",
    ] {
        assert_ignored(&format!("solution: {mark}\n  - [0, 1]\n  - [1, 1]"));
        let pack = format!("- board: 10/01\n  cursor: {mark}\n    x: 1\n    y: 0\n").repeat(9);
        assert_eq!(super::boards(&pack), ["1001"; 9]);
        assert_ignored(&format!("stars: {mark}\n  - 3\n  - 5"));
        assert_ignored(&format!("cursor: {mark}\n    x: 1\n    y: 0"));
    }
}

#[test]
fn the_dash_of_an_item_may_have_its_own_line() {
    let pack = "- board: 110/100/001\n  rule: king\n- name: Two\n  board: 010/011/100\n".repeat(4);
    let read = |text: &str| crate::read(text, &Settings::new()).expect(text);
    assert_eq!(read(&pack.replace("- ", "-\n  ")), read(&pack));
}

#[test]
fn a_board_may_stand_after_start() {
    let read = |text: &str| crate::read(text, &Settings::new()).expect(text);
    let plain = read("goal: 010/111/010\n110/100/001");
    assert_eq!(read("start: 110/100/001\ngoal: 010/111/010"), plain);
    assert_eq!(read("- start: \"110/100\""), read("110/100"));
    super::assert_noted(&[(
        "- start: 110/100/001\n  layout: 111/101/111",
        "were ignored",
    )]);
    super::assert_noted(&[("start: 11/01\n\nstart: 110/100/001", "was skipped")]);
    assert_eq!(read("- initial: 110/100/001\n  goal: 010/111/010"), plain);
}

#[test]
fn a_comment_may_stand_between_a_setting_and_its_list() {
    let read = |text: &str| crate::read(text, &Settings::new()).expect(text);
    assert_eq!(
        read(
            "- board: 110/100\n  broken: # row, col\n  - [1, 2]\n  stencil: # plus\n  - [1, 1, 1]"
        ),
        read("broken: 1,2\nstencil: 111\n110/100")
    );
}

#[test]
fn a_pair_beside_a_board_keeps_its_note() {
    super::assert_noted(&[
        ("- board: [1,1,0,1,0,0]\n  shape: [2, 3]", "give the size"),
        ("- board: 110/100\n  periodic: [1, 1]", "'wrap'"),
        ("- board: 110/100\n  broken_button: [1, 1]", "'broken'"),
    ]);
}

#[test]
fn a_document_ends_after_an_empty_key_and_at_a_marker_with_a_remark() {
    let read = |text: &str| crate::read(text, &Settings::new()).expect(text);
    let pack =
        |end| format!("name: One\nboard: 110/100\nrule: king\n{end}\nname: Two\nboard: 011/101");
    for end in [
        "note:\n---",
        "note: # todo\n---",
        "---  # hard",
        "--- # 2024-05-01",
        "--- !Level",
        "--- &next",
    ] {
        assert_eq!(read(&pack(end)), read(&pack("---")), "{end}");
    }
}

#[test]
fn an_anchor_gets_no_note_but_an_alias_of_settings_does() {
    super::assert_unnoted(&["- board: &id001\n  - [1, 1, 0]\n  - [0, 0, 1]"]);
    let pack =
        "- board: 10/01\n  options: &id001\n    rule: king\n- board: 11/01\n  options: *id001";
    super::assert_noted(&[(pack, "reference")]);
}

#[test]
fn a_comment_on_an_item_hides_no_later_one() {
    let read = |text: &str| crate::read(text, &Settings::new()).expect(text);
    assert_eq!(
        read(
            "board: 110/100\nbroken:\n  - 1,2  # (top)\n  - 2,3\nstates:\n  - 0\n  - 1 # B1\n  - 2"
        ),
        read("broken: 1,2 2,3\nstates: 0 1 2\n110/100")
    );
}

#[test]
fn what_only_looks_like_a_marker_an_alias_or_a_start() {
    assert_eq!(
        super::boards("board: 110/100\n--- !Level {board: 111/100}").len(),
        2
    );
    super::assert_unnoted(&["Rules: **turn all off**\n110\n100"]);
    assert!(crate::read("name: A\nstart: 01/10/10\n110\n100\n001", &Settings::new()).is_err());
}
