//! Whatever a level is called, the fast path reads it as the general reader does, notes and all.

use lightsout::Setting;
use lightsout::notation::Settings;
use proptest::prelude::*;
use proptest::sample::select;

use super::fast::{filled, reading};
use super::{assert_noted, assert_unnoted};
use crate::{Trickle, read, with};

const WORDS: &str = "Level level Puzzle hall Amber's one-way easy true None wonder box wow XO no NA row Row Rowan col \
    king knight plus diagonals torus wrap Wrap Diagonal wrp rule states colours goal Goal solution all on off \
    lit is not by frozen matrix graph start board of The a x O w S T GF mod 0 1 2 3 10 101 #7 7: \
    3-2 1-0 1.0 1_1 3x3 2x3 4x4";
const JOINTS: [&str; 10] = [" ", " ", " ", " ", " - ", "_", "-", "", ". ", ": "];
const ENDS: [&str; 8] = ["", "", "", "", "!", ":", " (", " ("];

fn title() -> impl Strategy<Value = String> {
    let word = || select(WORDS.split(' ').collect::<Vec<_>>());
    let more = prop::collection::vec((select(&JOINTS[..]), word()), 0..3);
    (word(), more, select(&ENDS[..]), word()).prop_map(|(first, more, end, remark)| {
        let more: String = more
            .iter()
            .map(|&(joint, word)| [joint, word].concat())
            .collect();
        match end {
            " (" => format!("{first}{more} ({remark})"),
            _ => format!("{first}{more}{end}"),
        }
    })
}

/// A title that is laid out alike, so that the fast path may take the other for known.
fn twin(title: &str) -> String {
    let letters: Vec<char> = title.chars().collect();
    let replace = |run: &[char]| match run {
        [first, _, ..] if first.is_alphabetic() => "Hall".into(),
        [first, ..] if first.is_numeric() => "3".into(),
        _ => String::from_iter(run),
    };
    let is_alike = |one: &char, next: &char| {
        one.is_alphabetic() == next.is_alphabetic() && one.is_numeric() == next.is_numeric()
    };
    letters.chunk_by(is_alike).map(replace).collect()
}

/// A title of any form, with `N` for each of its numbers and `W` for each free word or hash.
fn form() -> impl Strategy<Value = String> {
    const PARTS: &str = "N~N~N~N~W~W~W~W ~W ~W ~ W~ ~ ~ ~\n~\n~. ~, ~: ~ - ~=~/~x~#~[~]~(~)~\"~*~.~_~|~&~\t~=== ~// ~P~A~\
        Level~seed~Row~rows~of~par~king~mod~goal~关卡";
    let parts = prop::collection::vec(select(PARTS.split('~').collect::<Vec<_>>()), 1..8);
    parts.prop_map(|parts| parts.concat())
}

/// A harmless word, and another that may have its outline.
fn word_pair() -> impl Strategy<Value = [String; 2]> {
    const MORE: &str = "Boxer xxoff NaN xNaN nil ＯＸＯ Door AMBER goalState Café Цель 答案 大厅 yes name size width rows cols array def \
        end Input first total lamps wall means all same cases";
    let words = WORDS.split(' ').chain(MORE.split(' '));
    let word = select(Vec::from_iter(words)).prop_map(|word| {
        let is_capitalised = word.starts_with(char::is_uppercase);
        [if is_capitalised { "Hall" } else { "hall" }, word].map(String::from)
    });
    let id = |pattern: &'static str| pattern.prop_map(|id| ["23456789".into(), id]);
    prop_oneof![5 => word, 1 => id("[012ab-]{8}"), 2 => id("([0134xkOZ-]{2}|on|GF|by|Na|N3){4}")]
}

/// A title of that form, and one with the other words, whose numbers have the same digits in
/// another order or 7 for 2.
fn titled(form: &str, numbers: &[String], words: &[[String; 2]]) -> [String; 2] {
    let with = |side: usize, change: fn(&str) -> String| {
        let mut numbers = numbers.iter().cycle().map(|number| change(number));
        let mut words = words.iter().cycle().map(|pair| pair[side].clone());
        let fill = |c| match c {
            'N' => numbers.next().unwrap(),
            'W' => words.next().unwrap(),
            _ => String::from(c),
        };
        form.chars().map(fill).collect()
    };
    let shuffled = |number: &str| [&number[1..], &number[..1]].concat().replace('2', "7");
    [with(0, str::to_owned), with(1, shuffled)]
}

#[test]
fn a_rule_in_a_later_title_gets_its_note() {
    let pack = ["Level 1", "Level 2", "Level 3: king"].map(|title| format!("{title}\n10\n01\n\n"));
    assert_noted(&[(&(pack.concat() + &"\n".repeat(64)), "'rule'")]);
}

#[test]
fn a_number_of_one_symbol_is_a_row_in_mid_pack_too() {
    let levels = (108..116).map(|number| format!("{number}\n@ . @ . @\n. @ @ . .\n\n"));
    let pack = format!("Pack\n\n{}", String::from_iter(levels));
    let settings = with(Setting::Lit, "@");
    let plain = reading(Trickle(pack.as_bytes(), 1), &settings);
    assert_eq!(reading(pack.as_bytes(), &settings), plain);
}

#[test]
fn a_row_or_a_header_with_the_outline_of_a_title_is_no_name() {
    for (title, other, rows, states) in [
        ("Hall", "ＯＸＯ", "110\n100", "2"),
        ("hall", "xNaN", "1 0\n0 1", "2"),
        ("Hall 20 20", "NaN 20 20", "1 1 0\n1 2 0", "3"),
        ("Hall,Cave", "Door,Gate", "1,0\n0,1", "2"),
        ("rows: 234567890", "rows: 0a-200-00", "11000\n10011", "2"),
        ("2. Hall", "2. 1l1", "   110\n   100", "2"),
    ] {
        let level = |title| format!("{title}\n{rows}\n\n");
        let pack = level(title).repeat(4) + &level(other) + &level(title).repeat(20);
        let (levels, notes) = reading(pack.as_bytes(), &with(Setting::States, states));
        assert!(levels.is_err() || !notes.is_empty(), "{other}");
    }
}

#[test]
fn a_numbered_section_is_a_name() {
    for title in [
        "[Level 10]",
        " [Level 10] ",
        "[[Level 10]]",
        "[Level 9, 10 moves]",
        "[Puzzle 10 of 20]",
    ] {
        for settings in [Settings::new(), with(Setting::Lit, "1")] {
            let levels = read(format!("{title}\n111\n011"), &settings).expect(title);
            assert_eq!(levels[0].name(), Some(title.trim()));
        }
    }
}

#[test]
fn a_number_that_is_a_row_may_count_the_levels() {
    for title in ["100. Hall", "101) A long hall", "Level 1, easy"] {
        for rows in ["110\n011", "1,1,0\n0,1,1"] {
            let levels = read(format!("{title}\n{rows}"), &Settings::new()).expect(title);
            assert_eq!(levels[0].name(), Some(title));
        }
    }
    for top in [
        "100 - Top",
        "100 Top",
        "100. top",
        "Level,1,easy",
        "[1, err, err]",
    ] {
        let text = format!("{top}\n110\n011");
        assert!(read(text, &Settings::new()).is_err(), "{top}");
    }
}

#[test]
fn a_damaged_row_is_no_name_for_its_punctuation() {
    for top in ["XO_CX", "xo_cx", "XOOXX-top", "XOOXX - top"] {
        let text = format!("{top}\nOX_XO\nXXOOX");
        assert!(read(text, &with(Setting::Lit, "X")).is_err(), "{top}");
    }
    assert!(read("Death row: 10\n110\n011", &Settings::new()).is_ok());
}

#[test]
fn k_counts_states_only_as_a_key() {
    assert_unnoted(&["Level 2 (4K)\n110\n011", "K5 - complete\n110\n011"]);
    assert_noted(&[
        ("Level 2, k = 3\n110\n011", "'states'"),
        ("k <- 3\nb <- [[1,0],[0,1]]", "'states'"),
    ]);
}

#[test]
fn a_board_like_a_date_is_no_name_above_a_separator() {
    assert_unnoted(&["10/01\n---\n110\n011"]);
}

#[test]
fn a_declared_name_may_end_like_a_fence() {
    let levels = read("name: ticks ```\n10/01", &Settings::new()).unwrap();
    assert_eq!(levels[0].name(), Some("ticks ```"));
}

#[test]
fn a_legend_directly_after_the_number_of_a_level() {
    for title in [
        "Level 2 (0 = on)",
        "Level 2 (0=on)",
        "Puzzle 3 (0 means on)",
    ] {
        assert_noted(&[(&format!("{title}\n110\n100"), "'lit'")]);
    }
}

#[test]
fn a_sample_may_count_one_case() {
    let under = |title| read(format!("{title}\n1\n0 1 1\n1 0 0"), &Settings::new());
    assert_eq!(
        under("Sample Input").unwrap()[0].board().to_string(),
        "011100"
    );
    assert!(under("Level 1").is_err());
    assert!(read("Level 1\n1\n...\n1.1", &Settings::new()).is_err());
    let levels = read("'''\n1\n*..\n**.\n'''", &Settings::new()).unwrap();
    assert_eq!(levels[0].board().to_string(), "100110");
}

proptest! {
    #![proptest_config(crate::seeded(5000))]

    #[test]
    fn any_title_is_read_alike_by_both_paths(
        title in title(),
        rows in select(&["110\n011\n001\n", "1 0\n0 1\n", "X.X\n.X.\n", "1,0,1\n0,1,1\n"][..]),
        gap in select(&["\n", "\n", ""][..]),
        mark in select(&["", "", "", "# ", "3. ", "101) ", "101 - ", "3: ", "2 ", "# 1 "][..]),
        has_three_states: bool,
    ) {
        let is_numbered = has_three_states && rows.contains('1');
        let settings = with(Setting::States, if is_numbered { "3" } else { "2" });
        let title = format!("{mark}{title}");
        let titles = ["First", "Second", &twin(&title), &title, "Last"];
        let pack = titles.map(|title| format!("{title}\n{rows}{gap}")).concat() + &"\n".repeat(64);
        let plain = reading(Trickle(pack.as_bytes(), 1), &settings);
        prop_assert_eq!(reading(pack.as_bytes(), &settings), plain);
    }

    #[test]
    fn an_id_alone_is_read_alike_by_both_paths(
        id in "([0137xXbkOZae-]|[0-9a-z]|on|GF|by|NaN|goal|3x4){7,9}",
        width in select(&[2, 3, 7, 8, 9][..]),
        symbols in select(&["01", "01", ".X", "-X", "012"][..]),
        gap in select(&["\n", "\n", ""][..]),
        states in prop::collection::vec(0..6_usize, 60),
    ) {
        let settings = with(Setting::States, &symbols.len().to_string());
        let (cells, rest) = id.split_at(id.find(|c| !"01xXbowOBW-".contains(c)).unwrap_or(0));
        let twin = String::from_iter(cells.chars().chain("kz7".chars().cycle().take(rest.len())));
        let rows = format!("{}\n", "?".repeat(width)).repeat(2);
        let titles = ["First", "Second", &twin, &twin, &id, "Last"];
        let pack = titles.map(|title| format!("{title}\n{rows}{gap}")).concat() + &"\n".repeat(64);
        let pack = filled(&pack, symbols, &states);
        let plain = reading(Trickle(pack.as_bytes(), 1), &settings);
        prop_assert_eq!(reading(pack.as_bytes(), &settings), plain);
    }

    #[test]
    fn a_title_with_a_precedent_is_read_alike_by_both_paths(
        form in form(),
        numbers in prop::collection::vec("[0127]{1,8}", 2),
        words in prop::collection::vec(word_pair(), 3),
        rows in select(&["???\n???\n???\n", "? ?\n? ?\n", "?,?,?\n?,?,?\n", "?????/?????\n"][..]),
        symbols in select(&["01", "01", ".X", ".1", "012"][..]),
        gap in select(&["\n", "\n", ""][..]),
        states in prop::collection::vec(0..6_usize, 60),
    ) {
        let settings = with(Setting::States, &symbols.len().to_string());
        let [one, other] = titled(&form, &numbers, &words);
        let titles = ["First", "Second", &one, &one, &other, "Last"];
        let pack = titles.map(|title| format!("{title}\n{rows}{gap}")).concat() + &"\n".repeat(64);
        let pack = filled(&pack, symbols, &states);
        let plain = reading(Trickle(pack.as_bytes(), 1), &settings);
        prop_assert_eq!(reading(pack.as_bytes(), &settings), plain);
    }
}

#[test]
fn an_id_may_start_with_a_count() {
    let level = |id| format!("mod {id}kx3kOk7\n10\n01\n\n");
    let pack = ["ZO", "ZO", "ZO", "2O", "2O", "3O"].map(level).concat() + &"\n".repeat(200);
    assert_noted(&[(&pack, "'states'")]);
}

#[test]
fn a_number_between_marks_is_a_title() {
    for form in ["N)", "(N)", "[N]", "# N"] {
        let titles = (1..=120).map(|number| form.replace('N', &number.to_string()));
        for rows in [
            "110\n001",
            "#.#\n.#.",
            "110/001",
            "10\n01",
            "|1|1|0|\n|0|0|1|",
        ] {
            let pack =
                String::from_iter(titles.clone().map(|title| format!("{title}\n{rows}\n\n")));
            let levels = read(&pack, &Settings::new()).expect(form);
            let board = read(rows, &Settings::new()).unwrap()[0].board().clone();
            assert!(levels.iter().all(|level| *level.board() == board), "{form}");
            let names = titles.clone().map(|title| title.replace("# ", ""));
            assert!(
                levels.iter().map(|level| level.name().unwrap()).eq(names),
                "{form}"
            );
            assert_unnoted(&[&pack]);
        }
    }
}

#[test]
fn a_row_between_marks_is_no_title() {
    assert_eq!(super::boards("(110)\n001"), ["110001"]);
    assert_eq!(super::boards("[1]\n[1]"), ["11"]);
    assert!(read("[1]\n[1,0]", &Settings::new()).is_err());
    let pack = |top| format!("Level 1\n110\n001\n\nLevel 2\n{top}\n001");
    assert_eq!(super::boards(&pack("110)")), ["110001"; 2]);
    assert!(read(pack("# 110"), &Settings::new()).is_err());
}

#[test]
fn a_board_that_such_a_number_ends_is_no_precedent_for_shorter_ones() {
    let named = |number| format!("# {number}\n000\n000\n\n");
    let pack = format!(
        "{}10\n01\n{}10\n01\n10\n01\n\n",
        named(2).repeat(3),
        named(3).repeat(3)
    );
    let boards = super::boards(&(pack + &"\n".repeat(200)));
    assert_eq!(boards.last().unwrap(), "10011001");
}

#[test]
fn a_number_between_marks_ends_the_board_above() {
    for form in ["N)", "(N)", "[N]", "# N"] {
        let level = |number: u8| form.replace('N', &number.to_string()) + "\n10\n01\n";
        assert_eq!(
            super::boards(&String::from_iter((1..=120).map(level))),
            ["1001"; 120]
        );
    }
}
