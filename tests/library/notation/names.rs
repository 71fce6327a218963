//! Whatever a level is called, the fast path reads it as the general reader does, notes and all.

use std::io::Read;

use lightsout::notation::{Reader, Settings};
use lightsout::{Level, Note, Setting};
use proptest::prelude::*;
use proptest::sample::select;

use super::{assert_noted, assert_unnoted};
use crate::{Trickle, read, with};

const WORDS: &str = "Level level Puzzle hall Amber's one-way easy true None wonder box wow XO no NA row Row Rowan col \
    king knight plus diagonals torus wrap Wrap Diagonal wrp rule states colours goal Goal solution all on off \
    lit is not by frozen matrix graph start board of The a x O w S T GF mod 0 1 2 3 10 101 #7 7: \
    3-2 1-0 1.0 1_1 3x3 2x3 4x4";
const JOINTS: [&str; 10] = [" ", " ", " ", " ", " - ", "_", "-", "", ". ", ": "];
const FIXED_LINES: [&str; 19] = [
    "```\n",
    "\n```text\n",
    "rule: king\n",
    "par: 3\n",
    "broken: 1,1\n",
    "goal: on\n",
    "\nwrap: yes\n\n",
    "",
    "",
    "",
    "",
    "\n",
    "\n",
    "---\n",
    "-----\n\n",
    "\n===\n",
    "+---+---+\n",
    "+-+-+-+\n\n",
    "|---|---|\n",
];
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

/// Levels with `N` for their number, and `@` or `%` for their rows in a string or in lists.
const ONE_LINE: [&str; 11] = [
    "Level N: @\n",
    "par: N\nStage N: @\n\n",
    "name: N\nLevel N: @\n",
    "Level N\nLevel N: @\n",
    "N. @\n",
    "Hall N\nN) @\n",
    "- @\n",
    "wrap: yes\n* @\n---\n",
    "{\"id\": N, \"grid\": [%]}\n",
    "{\"name\": \"N\", \"par\": N, \"lights\": [%], \"solution\": [[0, 2]]}\n",
    "{\"id\": N, \"graph\": [%]}\n",
];

/// What stands before and after a board in a program or in JSON, with `N` for its number and `W`
/// for a string.
const AROUND: &str = "levelN = ~~const L_N = ~;~int bN[2][3] = ~;~int b[N] = ~;~bN[N] = ~~b[N][2] = ~~\
    gridNx2 = ~~g2xN = ~~graph = ~~graphN = ~~adjN = ~~goalN = ~~dirsN = ~~self.bN = np.array(~)~\
    G = nx.from_numpy_array(~)~levels.add(~)~add(N, ~)~assert f(~) == N~Level N: ~~\
    bN = transpose(~)~bN = ~ // goal~// king\nbN = ~~name: One\nbN = ~~rule: king\nbN = ~~\
    bN = {grid: ~}~bN = {name: 'bN', grid: ~}~bN = f({name: 'bN', grid: ~})~b[N] = {par: N, board: ~}~\
    {id: 'W', board: ~}~{\"id\":\"W\",\"level\":{\"name\":\"W\",\"data\":~}}~\
    {name: \"W\", par: N, pack: {grid: ~}}~{par: N, boards: [~]}~{seed: N, one: {board: ~, seed: N}}~\
    {one: {name: 'W', board: ~}, name: 'W'}~f(name='W', rows=~)~  {title: 'W', grid: ~},";

/// Lines after such levels, with `N` for the last one's number.
const AFTER: &str = "~bN = flip(bN)~bN.pop()~x = 1 - levelN~print(levelN, 1)~.transpose()~rule: king~\
    [[1,0,1],[0,1,1]]~Goal\n101\n011";

/// With a lamp for each `?`.
pub(super) fn filled(text: &str, symbols: &str, states: &[usize]) -> String {
    let mut states = states.iter().cycle().map(|state| state % symbols.len());
    let fill = |c| match c {
        '?' => symbols.as_bytes()[states.next().unwrap()].into(),
        _ => c,
    };
    text.chars().map(fill).collect()
}

/// The levels or the error, and the notes.
fn reading(input: impl Read, settings: &Settings) -> (Result<Vec<Level>, String>, Vec<Note>) {
    let mut reader = Reader::with_settings(input, settings.clone());
    let levels = reader.by_ref().collect::<Result<_, _>>();
    (
        levels.map_err(|error| error.to_string()),
        reader.take_notes(),
    )
}

/// A late setting is noted only if it is at hand, and in a trickle it is not.
fn timeless<T>((levels, mut notes): (T, Vec<Note>)) -> (T, Vec<Note>) {
    notes.retain(|note| !note.message().contains("boards below it"));
    (levels, notes)
}

/// A note on the board above may point at an earlier one of its kind.
pub(super) fn placeless(input: impl Read) -> (Result<Vec<Level>, String>, Vec<String>) {
    placeless_with(input, &Settings::new())
}

fn placeless_with(
    input: impl Read,
    settings: &Settings,
) -> (Result<Vec<Level>, String>, Vec<String>) {
    let (levels, notes) = timeless(reading(input, settings));
    let messages = notes.iter().map(|note| note.message().to_owned());
    (levels, messages.collect())
}

/// The text of a level, with `N` for its number and `?` for each lamp.
fn kind() -> impl Strategy<Value = String> {
    const SETTINGS: &str = "~~~~~~rule: king\n~rule: cross\n~wrap: yes\n~wrap: no\n\n~states: 3\n~\
        states: 2\n~goal: on\n~broken: 1,1\n~broken: none\n~size: 2x2\n~par: N\n~\
        ---\nrule: king\n~---\nrule: cross\n~---\n";
    const TITLES: &str = "~~~Level N\n~name: N\n~[Level N]\n~Board N\n~# N\n~Hall (2x2)\n";
    const ROWS: &str = "??\n??\n~???\n???\n~???\n???\n???\n~_??\n???\n~??_\n?_?\n~___\n???\n~\
        {\"board\":[\"_?\",\"??\"]}\n~{\"board\":[\"??\",\"?_\"]}\n~? ?\n? ?\n~?,?\n?,?\n~???/???\n~\
        ????\n~?????\n?????\n~?????\n?????\n?????\n~[[?,?],[?,?]]\n~[[?,?],[?,?]];\n~\
        - board: [[?,?],[?,?]]\n~\
        {\"board\":[[?,?],[?,?]]}\n~{\"states\":3,\"board\":[[?,?],[?,?]]}\n~\
        {\"name\":\"N\",\"rule\":\"king\",\"board\":[[?,?,?],[?,?,?]]}\n";
    let any = |list: &'static str| select(Vec::from_iter(list.split('~')));
    let end = any("\n~\n~\n~\n~~---\n");
    (any(SETTINGS), any(TITLES), any(ROWS), end).prop_map(|parts| <[_; 4]>::from(parts).concat())
}

#[test]
fn holes_that_may_be_dark_get_their_note_in_mid_pack() {
    let pack = "_01\n1_0\n\n".repeat(4) + "_00\n0_0\n" + &"\n".repeat(200);
    assert_eq!(
        reading(pack.as_bytes(), &with(Setting::Lit, "0")).1.len(),
        1
    );
}

#[test]
fn a_rule_in_a_later_title_gets_its_note() {
    let pack = ["Level 1", "Level 2", "Level 3: king"].map(|title| format!("{title}\n10\n01\n\n"));
    assert_noted(&[(&(pack.concat() + &"\n".repeat(64)), "'rule'")]);
}

#[test]
fn a_setting_directly_under_a_later_board_gets_its_note() {
    let level = "rule: king\nLevel 2\n10\n01\n";
    let pack = format!("{level}\n").repeat(5) + &level.repeat(2) + &"\n".repeat(64);
    assert_noted(&[(&pack, "boards below")]);
}

#[test]
fn the_end_of_a_document_has_its_effect_in_a_mixed_pack() {
    let [cross, king] = ["cross", "king"].map(|rule| format!("---\nrule: {rule}\n1001\n0110\n\n"));
    let board = "board: [[0, 1], [1, 0]]\n";
    let pack = format!("{cross}{king}- {board}{cross}{king}---\n{board}") + &"\n".repeat(64);
    let plain = reading(Trickle(pack.as_bytes(), 1), &Settings::new());
    assert_eq!(reading(pack.as_bytes(), &Settings::new()), plain);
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
    fn borders_and_settings_are_read_alike_by_both_paths(
        lines in prop::collection::vec(select(&FIXED_LINES[..]), 4),
        title in select(&["", "Level N\n", "Hall N\n", "name: N\n", "[Level N]\n"][..]),
        row in select(&["???\n", "? ?\n", "?,?,?\n", "| ? | ? |\n", "|?|?|?|\n"][..]),
        symbols in select(&["01", "01", ".X", "-X", "012"][..]),
        states in prop::collection::vec(select(&[0, 1, 1, 1, 2][..]), 60),
    ) {
        let settings = with(Setting::States, &symbols.len().to_string());
        let between = Some(lines[2]).filter(|line| line.contains(['+', '|'])).unwrap_or("");
        let level = [lines[0], title, lines[1], row, between, row, lines[3]].concat();
        let pack: String = ('1'..='6').map(|number| level.replace('N', &number.to_string())).collect();
        let pack = filled(&pack, symbols, &states) + &"\n".repeat(200);
        let plain = timeless(reading(Trickle(pack.as_bytes(), 1), &settings));
        prop_assert_eq!(timeless(reading(pack.as_bytes(), &settings)), plain);
    }

    #[test]
    fn json_levels_are_read_alike_by_both_paths(
        before in select(&["", "\"id\":N,", "\"id\": N.5, \"name\": \"N\", ", "\"id\":\"N\",", "\"title\":\"Hall N\","][..]),
        row in "[?]{1,4}|[?_]{3}|[?][ ,][?]",
        end in select(&["/", "/", "|", ";", " ", ",", " / "][..]),
        rows in 1..=4_usize,
        key in select(&["board", "board", "grid", "lights", "data", "litCells", "graph", "adj"][..]),
        after in select(&["", ",\"par\":N", ",\"id\":N", ",\"size\":\"square\"", ",\"rule\":\"hex\""][..]),
        symbols in select(&["01", "01", ".#", "-X", "012"][..]),
        states in prop::collection::vec(0..3_usize, 59),
    ) {
        let settings = with(Setting::States, &symbols.len().to_string());
        let level = format!("{{{before}\"{key}\":\"{}\"{after}}}\n", vec![row; rows].join(end));
        let pack = String::from_iter((7..15).map(|number| level.replace('N', &number.to_string())));
        let pack = filled(&pack, symbols, &states) + &"\n".repeat(200);
        let plain = timeless(reading(Trickle(pack.as_bytes(), 1), &settings));
        prop_assert_eq!(timeless(reading(pack.as_bytes(), &settings)), plain);
    }

    #[test]
    fn levels_on_one_line_are_read_alike_by_both_paths(
        form in select(&ONE_LINE[..]),
        row in "[?]{1,4}",
        rows in 1..=4_usize,
        first in select(&[0, 7, 98, 10_101_010][..]),
        symbols in select(&["01", "01", "-X", "012"][..]),
        states in prop::collection::vec(0..3_usize, 1..59),
    ) {
        let settings = with(Setting::States, &symbols.len().to_string());
        let list = format!("[{}]", vec!["?"; row.len()].join(","));
        let level = form.replace('@', &vec![row; rows].join("/")).replace('%', &vec![list; rows].join(","));
        let pack = String::from_iter((first..first + 8).map(|number| level.replace('N', &number.to_string())));
        let pack = filled(&pack, symbols, &states) + &"\n".repeat(200);
        let plain = timeless(reading(Trickle(pack.as_bytes(), 1), &settings));
        prop_assert_eq!(timeless(reading(pack.as_bytes(), &settings)), plain);
    }

    #[test]
    fn statements_and_objects_are_read_alike_by_both_paths(
        around in select(Vec::from_iter(AROUND.split('~')).chunks(2).map(|ends| ends.join("@")).collect::<Vec<_>>()),
        rows in select(&["[[?,?,?],[?,?,?]]", "[[?,?],[?,?]]", "{{?,?},\n{?,?}}", "((?,?),(?,?))", "['???','???']", "'??/??'", "[? ?; ? ?]"][..]),
        after in select(Vec::from_iter(AFTER.split('~'))),
        words in prop::collection::vec("a7|a7|[01]{1,9}|king|torus|goal|3x3|a--b|assert|graph", 8),
        first in select(&[0, 7, 98][..]),
        symbols in select(&["01", "01", ".#", "012"][..]),
        states in prop::collection::vec(0..3_usize, 1..59),
    ) {
        let settings = with(Setting::States, &symbols.len().to_string());
        let level = |(number, word): (usize, &String)| {
            around.replace('@', rows).replace('N', &number.to_string()).replace('W', word) + "\n"
        };
        let pack = String::from_iter((first..).zip(&words).map(level));
        let pack = pack + &after.replace('N', &(first + 7).to_string());
        let pack = filled(&pack, symbols, &states) + &"\n".repeat(200);
        let plain = placeless_with(Trickle(pack.as_bytes(), 1), &settings);
        prop_assert_eq!(placeless_with(pack.as_bytes(), &settings), plain, "{}", pack.trim());
    }

    #[test]
    fn levels_of_several_kinds_are_read_alike_by_both_paths(
        kinds in prop::collection::vec(kind(), 3),
        order in prop::collection::vec(0..3_usize, 20),
        last in kind(),
        symbols in select(&["01", "01", "01", ".X"][..]),
        states in prop::collection::vec(0..2_usize, 59),
    ) {
        let levels = order.iter().map(|&kind| &kinds[kind]).chain([&last]);
        let numbered = (92..).zip(levels).map(|(number, level)| level.replace('N', &format!("{number}")));
        let pack = filled(&String::from_iter(numbered), symbols, &states) + &"\n".repeat(200);
        prop_assert_eq!(placeless(pack.as_bytes()), placeless(Trickle(pack.as_bytes(), 1)));
    }

    #[test]
    fn levels_with_other_holes_are_read_alike_by_both_paths(
        setting in select(&["", "", "goal: 100/000/000\n", "broken: 1,1\n", "states: 3\n"][..]),
        title in select(&["", "Level 7\n", "name: Box\n"][..]),
        gap in select(&["", " ", ","][..]),
        rows in 1..=3_usize,
        shapes in prop::collection::vec(("[??_]{12}|_[?]{11}|[?_]{3}[?]{9}|[?]{12}", 3..=4_usize), 4),
        order in prop::collection::vec(0..4_usize, 20),
        states in prop::collection::vec(0..2_usize, 59),
    ) {
        let level = |&shape: &usize| {
            let (cells, width) = &shapes[shape];
            let cells = Vec::from_iter(cells.chars().map(String::from));
            let rows = cells.chunks(*width).take(rows).map(|row| row.join(gap) + "\n");
            format!("{title}{}\n", String::from_iter(rows))
        };
        let levels = order.iter().map(level);
        let pack = filled(&format!("{setting}{}", String::from_iter(levels)), "01", &states);
        let pack = pack + &"\n".repeat(200);
        prop_assert_eq!(placeless(pack.as_bytes()), placeless(Trickle(pack.as_bytes(), 1)));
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
