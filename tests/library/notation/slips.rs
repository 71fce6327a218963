//! One slip in a pack never loses or changes a level in silence.

use lightsout::Setting;
use lightsout::notation::{Reader, Settings};

use super::{assert_noted, assert_unnoted};
use crate::{read, with};

/// Two boards in each container, and whether it is flat.
const BOARDS: [([&str; 2], bool); 8] = [
    (
        ["[[1,1,0],[1,0,0],[0,0,1]]", "[[0,1,0],[1,1,1],[0,1,1]]"],
        false,
    ),
    (["[1 1 0; 1 0 0; 0 0 1]", "[0 1 0; 1 1 1; 0 1 1]"], false),
    (["['110','100','001']", "['010','111','011']"], false),
    (["['##.','#..','..#']", "['.#.','###','.##']"], false),
    (["'110/100/001'", "'010/111/011'"], false),
    ([r"'110\n100\n001'", r"'010\n111\n011'"], false),
    (["[1,1,0,1,0,0,0,0,1]", "[0,1,0,1,1,1,0,1,1]"], true),
    (["'110100001'", "'010111011'"], true),
];

/// `@` stands for a board.
const PACKS: [&str; 8] = [
    "{easy: @, hard: @}",
    "[@, @]",
    "[('easy', @), ('hard', @)]",
    "{grid: @}\n{grid: @}",
    "{board: @}\n{board: @}",
    "easy = @\nhard = @",
    "easy: @\nhard: @",
    "- name: easy\n  board: @\n- name: hard\n  board: @",
];

/// The boards, unless there is an error or a note.
fn silent_reading(text: &str, settings: &Settings) -> Option<Vec<String>> {
    let mut reader = Reader::with_settings(text.as_bytes(), settings.clone());
    let boards = reader
        .by_ref()
        .map(|level| Some(level.ok()?.board().to_string()));
    boards
        .collect::<Option<_>>()
        .filter(|_| reader.take_notes().is_empty())
}

/// Each cell mistyped or with a letter after it, and each sign left out or doubled.
fn slips(text: &str) -> impl Iterator<Item = String> {
    text.char_indices().flat_map(move |(at, c)| {
        let typed = match c {
            '0' | '1' | '#' | '.' | 'X' | '-' => vec!["l".into(), "2".into(), format!("{c}l")],
            _ if c.is_ascii_punctuation() => vec![String::new(), format!("{c}{c}")],
            _ => Vec::new(),
        };
        typed
            .into_iter()
            .map(move |slip| [&text[..at], &slip, &text[at + 1..]].concat())
    })
}

/// Says whether the text was read in silence to begin with.
fn assert_no_slip_is_silent(text: &str, settings: &Settings) -> bool {
    let Some(clean) = silent_reading(text, settings) else {
        return false;
    };
    assert_eq!(clean, ["110100001", "010111011"], "{text}");
    for slipped in slips(text) {
        let reading = silent_reading(&slipped, settings);
        assert!(reading.is_none_or(|boards| boards == clean), "{slipped}");
    }
    true
}

#[test]
fn in_a_literal() {
    let mut packs = 0;
    for ([one, two], is_flat) in BOARDS {
        let settings = if is_flat {
            with(Setting::Size, "3x3")
        } else {
            Settings::new()
        };
        for pack in PACKS {
            let text = pack.replacen('@', one, 1).replacen('@', two, 1);
            packs += usize::from(assert_no_slip_is_silent(&text, &settings));
        }
    }
    assert!(packs >= 55, "only {packs} packs were read");
}

#[test]
fn in_plain_rows() {
    for text in [
        "Easy\nXX-\nX--\n--X\nHard\n-X-\nXXX\n-XX",
        "Easy\n1 1 0\n1 0 0\n0 0 1\n\nHard\n0 1 0\n1 1 1\n0 1 1",
        "##.\n#..\n..#\n\n.#.\n###\n.##",
    ] {
        assert!(assert_no_slip_is_silent(text, &Settings::new()), "{text}");
    }
}

#[test]
fn a_board_in_other_symbols_after_its_key_is_no_name() {
    let above_another = |rows| format!("- board: {rows}\n- board: 111/001/000");
    for rows in ["221/202/122", "120/021/111", "NNS/WEN/SSE", "RGRGR/GRGRG"] {
        let error = read(above_another(rows), &Settings::new()).unwrap_err();
        assert!(error.place().unwrap().column() > 9, "{error}");
    }
    for rows in ["RG/GR", r#"["12", "21"]"#, "2 3 / 3 2", "232323232"] {
        assert_noted(&[(&above_another(rows), "no board")]);
    }
    for title in [
        "classic",
        "2x3",
        "1/3",
        "easy/hard",
        "Classic [easy]",
        "2024-05-12",
        "10/20",
        "0042/1000",
        "12/25/2024",
        "[2, 3]",
    ] {
        assert_unnoted(&[&format!("Board: {title}\n110/001")]);
    }
}

#[test]
fn a_small_level_above_one_on_a_line() {
    for rows in ["10110", "12/01", "RG/GR"] {
        assert_noted(&[(
            &format!("Level 1: {rows}\nLevel 2: 111/101/111"),
            "no board",
        )]);
    }
    assert_unnoted(&[
        "Stage 1: The Forest\nLevel 2: 111/101/111",
        "grid: [12, 12]\nboard: 110/001/011",
    ]);
}

#[test]
fn blanks_and_labels_are_named_as_causes() {
    for (text, cause) in [
        ("# #\n # \n# #", "may be dark lamps"),
        ("Easy 110001011\nHard 010100111", "a label"),
    ] {
        let error = read(text, &Settings::new()).unwrap_err();
        assert!(error.reason().contains(cause), "{error}");
    }
}

#[test]
fn a_repetition_a_tag_or_a_letter_above_the_rows_is_named_as_the_cause() {
    for (text, cause) in [
        ("b = [[1,1,0,1],[0]*4,[1,0,0,0]]", "not computed"),
        ("b = [[1]*3,[0]*3]", "not computed"),
        ("let b = [[1, 1, 0], [0; 3]];", "not computed"),
        ("<level>\n<row>110</row>\n<row>001</row>\n</level>", "XML"),
        ("B\n010\n110", "if this is a name"),
    ] {
        super::assert_refused(text, lightsout::notation::Settings::new(), cause);
    }
}

#[test]
fn a_list_of_rows_in_other_symbols_is_not_lost() {
    for pack in [
        "- name: A\n  layout: ['##.','..#']\n- name: B\n  layout: @\n- name: C\n  layout: ['.##','.#.']",
        "easy = ['110','001']\nmedium = @\nhard = ['011','010']",
        "{easy: [[1,0],[0,0]], medium: @, hard: [[1,1],[0,0]]}",
    ] {
        for rows in ["['%%.','..%','%..']", r#"["RGB", "GGR", "BRR"]"#] {
            assert_noted(&[(&pack.replace('@', rows), "ignored")]);
        }
    }
    let pack = |title| format!("{title}\n110\n001\n011\n\n").repeat(40);
    assert_noted(&[(
        &(pack("tiles: [hall, east]") + &pack("tiles: [rggr, rggg]")),
        "ignored",
    )]);
    assert_unnoted(&[
        "[Anna, Nana]\n110\n001",
        "b = [[1,0],[0,1]]\nbest = [None, None]",
        "colors: ['#fff', '#ccc']\n110\n001",
        "{grid: [[1,0],[0,1]], dirs: ['NE','NW','SE','SW']}",
        "tags = ['red', 'tan', 'sky']\npath = ['U', 'D', 'L', 'R', 'U', 'U', 'D', 'D']\nb = ['110', '001']",
    ]);
}
