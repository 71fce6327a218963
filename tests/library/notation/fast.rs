//! However the levels of a pack are written, the fast path reads them as the general reader does,
//! notes and all. A byte at a time, it never has a whole level at hand.

use std::io::Read;

use lightsout::notation::{Reader, Settings};
use lightsout::{Level, Note, Setting};
use proptest::prelude::*;
use proptest::sample::select;

use super::assert_noted;
use crate::{Trickle, with};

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
    gridNx2 = ~~g2xN = ~~graph = ~~graphN = ~~stateN = ~~adjN = ~~goalN = ~~dirsN = ~~self.bN = np.array(~)~\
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
pub(super) fn reading(
    input: impl Read,
    settings: &Settings,
) -> (Result<Vec<Level>, String>, Vec<Note>) {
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

proptest! {
    #![proptest_config(crate::seeded(5000))]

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
}
