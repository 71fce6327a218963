//! Texts that count places, or turn lamps, otherwise than the reader does.

use lightsout::Setting;

use super::{assert_noted, assert_unnoted, assert_unnoted_with};
use crate::with;

const COUNTED: &str = "counted from 1,1";
const TURNED: &str = "its next state";

#[test]
fn broken_buttons_that_are_counted_otherwise() {
    for remark in [
        "0-indexed",
        "zero-based",
        "indices start at 0",
        "rows and columns start at 0",
        "(col, row)",
        "broken buttons as x,y",
        "origin is bottom left",
    ] {
        for text in [
            format!("# {remark}\nbroken: 1,2\n110\n100\n001"),
            format!("broken: 1,2 # {remark}\n110\n100\n001"),
            format!("- board: 110/100/001\n  broken: [[1, 2]] # {remark}"),
            format!("[level]\nboard = '110/100/001'\nbroken = [[1, 2]] # {remark}"),
            format!("{{broken: [[1, 2]], // {remark}\nboard: '110/100/001'}}"),
            format!("// {remark}\n{{broken: [[1, 2]], board: '110/100/001'}}"),
        ] {
            assert_noted(&[(&text, COUNTED)]);
        }
        assert_unnoted(&[&format!("# {remark}\n110\n100\n001")]);
    }
    let level = |entry: &str| format!("{{{entry}, broken: [[1, 2]], board: '110/100/001'}}");
    assert_noted(&[
        (&level("zeroIndexed: true"), COUNTED),
        (&level("indexBase: 0"), COUNTED),
        (
            &format!(
                "{{indexBase: 0, levels: [{{board: '11/01'}}, {}]}}",
                level("par: 3")
            ),
            COUNTED,
        ),
    ]);
    assert_unnoted(&[
        &level("zeroIndexed: false"),
        &level("indexBase: 1"),
        &level("index: 0"),
        &level("zero_indexed: 'no', timeBase: 0"),
        "broken: 1,2\n# was 0-indexed, now 1-indexed\n110/100/001",
        "broken: 1,2\n# it is in the middle column, row 1\n110/100/001",
        "broken: 1,2\nLevel 0: Origin\n110/100/001",
        "broken: 1,2\n# levels are numbered from 0\n110/100/001",
        "broken: 1,2\n# pressing (x, y) toggles its neighbours\n110/100/001",
        "broken: 1,2\n# coordinates: 1,1 is top left, 3,1 is bottom left\n110/100/001",
        "broken: 1,2 # 1-based, as (row, col)\n110\n100\n001",
        "broken: 1,2\n# Level 0 based on the first game\n110\n100\n001",
    ]);
    assert_unnoted_with(
        &with(Setting::Broken, "1,2"),
        &["# 0-indexed\n110\n100\n001"],
    );
}

#[test]
fn such_a_remark_far_into_a_pack() {
    let levels = "# some words\n110\n100\n001\n\n".repeat(9);
    for (setting, remark, note) in [
        ("broken: 1,2", "zero based", COUNTED),
        ("states: 3", "press subtracts", TURNED),
    ] {
        let pack = format!("{setting}\n{levels}# {remark}\n110\n100\n001\n\n{levels}");
        assert_noted(&[(&pack, note)]);
    }
}

#[test]
fn a_press_that_turns_lamps_back() {
    let statues = |states: &str, list: &str| {
        format!("states: {states}\n# a hit turns them counterclockwise\nA -> {list}\nboard: N E")
    };
    assert_noted(&[
        ("states: 3\n# each press subtracts 1\n120/001/210", TURNED),
        ("states: 1,2,3\n# each press subtracts 1\n123/331", TURNED),
        ("{states: 3, decrement: true, board: '120/001/210'}", TURNED),
        ("states: 3 # a click decrements\n120/001/210", TURNED),
        ("{states: 3, step: -1, board: '120/001/210'}", TURNED),
        ("states: N,E,S,W\n# anti-clockwise\nNE/SW", TURNED),
        (&statues("N,E,S,W", "a b"), TURNED),
    ]);
    assert_unnoted(&[
        "# each press subtracts 1\n110/001/010",
        "states: 0,2,1\n# each press subtracts 1\n120/001/210",
        "states: 3\n# a hint subtracts 1 star\n120/001/210",
        "states: 3\n# every click lowers your score\n120/001/210",
        "{states: 3, currentStep: -1, stepLimit: -1, hintDecreasesScore: true, board: '120/001/210'}",
        "{states: 3, step: 1, board: '120/001/210'}",
        "states: N,E,S,W\n# clockwise\nNE/SW",
        &statues("N,W,S,E", "a b"),
        &statues("N,E,S,W", "a -1 b -2"),
    ]);
}

#[test]
fn states_that_end_in_a_blank_or_list_arrows_by_opposites() {
    assert_noted(&[
        ("states: R G .\nGR./R..", "list '.' first"),
        ("states: 1 2 0\n120/100", "list '0' first"),
        ("states: ▲ ▼ ◀ ▶\n▲▼/◀▶", "as it turns"),
        ("states: ⬆️ ⬇️ ⬅️ ➡️\n⬆️⬇️/⬅️➡️", "as it turns"),
    ]);
    assert_unnoted(&[
        "states: . R G\nGR./R..",
        "states: R G .\ngoal: R\nGR./R..",
        "states: ▲ ▶ ▼ ◀\n▲▼/◀▶",
    ]);
}

#[test]
fn a_size_with_its_width_first_or_a_wrap_one_way() {
    let flat = |heading| format!("{heading}\n110100101000");
    let grid = |heading| format!("{heading}\n110\n100\n001");
    assert_noted(&[
        (
            &flat("size: 4x3 # width x height"),
            "rows and then the columns",
        ),
        (
            &flat("size: 4x3\n# cols by rows"),
            "rows and then the columns",
        ),
        (&flat("size: 4x3\n# 4 wide, 3 tall"), "size that is stated"),
        (&grid("wrap: yes # horizontally only"), "both pairs"),
        (&grid("Level 3 (cylinder)\nwrap: yes"), "both pairs"),
    ]);
    assert_unnoted(&[
        &flat("size: 3x4 # height x width"),
        &flat("size: 3x4\n# 4 wide, 3 tall"),
        &grid("wrap: yes # horizontally and vertically"),
        &grid("# width x height"),
        &grid("wrap: yes\n# only vertical symmetry"),
    ]);
}

#[test]
fn keys_that_order_a_board_by_columns() {
    let level = |entry| format!("{{{entry}, size: 2, board: [1,1,0,0]}}");
    assert_noted(&[
        (&level("order: 'column-major'"), "as rows"),
        (&level("columnMajor: true"), "as rows"),
    ]);
    assert_unnoted(&[&level("order: 'row-major'"), &level("columnMajor: false")]);
}

#[test]
fn a_column_of_sizes_with_the_width_first() {
    let table = |remark| format!("name,size ({remark}),board\nOne,3x2,110100");
    crate::notation::assert_noted(&[
        (&table("WxH"), "the rows and then the columns"),
        (&table("cols x rows"), "the rows and then the columns"),
    ]);
    crate::notation::assert_unnoted(&[&table("rows x cols")]);
}
