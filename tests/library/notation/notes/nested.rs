//! What a level's other keys hold gets a note if it was meant for that level.

use crate::notation::{assert_noted, assert_unnoted};

/// With `B` for a second table. The level's own stands under each of these keys in turn.
fn assert_beside(keys: &[&str], noted: &[(&str, &str)], unnoted: &[&str]) {
    for key in keys {
        let level = |entry: &str| {
            let entry = entry.replace('B', "[[0,1,1],[1,1,0],[1,0,1]]");
            format!("{{{key}: [[1,1,0],[1,0,0],[0,1,1]], {entry}}}")
        };
        for (entry, mention) in noted {
            assert_noted(&[(&level(entry), mention)]);
        }
        for entry in unnoted {
            assert_unnoted(&[&level(entry)]);
        }
    }
}

#[test]
fn a_setting_at_any_depth() {
    assert_beside(
        &["board", "grid"],
        &[
            ("params: {rule: 'king'}", "'rule'"),
            ("config: {field: {wrap: true}}", "'wrap'"),
            ("components: [{id: 1}, {states: 3}]", "'states'"),
            (
                "properties: [{name: 'wrap', type: 'bool', value: true}]",
                "'wrap'",
            ),
            (
                "fields: [{__identifier: 'rule', __value: 'king'}]",
                "'rule'",
            ),
            ("args: ['--rule', 'king']", "'rule'"),
            ("extra: 'wrap=true'", "'wrap'"),
        ],
        &[
            "params: {rule: 'cross', wrap: false, states: 2}",
            "properties: [{name: 'music', value: true}, {name: 'wrap', value: false}]",
            "url: 'https://example.org/w/index.php?title=Torus'",
            "hash: 'prdPZn2/xhQ8l08wiZrGf5T1TrsTzeubZKbdStfEAW4='",
            "author: {name: 'king', links: ['a', 'b']}",
        ],
    );
}

#[test]
fn a_cell_that_cannot_be_pressed() {
    assert_beside(
        &["board", "grid"],
        &[
            ("special: [{row: 2, col: 2, locked: true}]", "'broken'"),
            ("objects: [{type: 'wall', x: 1, y: 1}]", "'broken'"),
        ],
        &[
            "special: [{row: 2, col: 2, locked: false}]",
            "map: {x: 2, y: 1, locked: true}",
            "marker: {x: 120, y: 40, locked: true}",
        ],
    );
}

#[test]
fn a_goal_or_a_level_within_another_key() {
    assert_beside(
        &["board"],
        &[
            (
                "objectives: [{type: 'match', pattern: B}]",
                "call its key 'goal'",
            ),
            ("layers: [{name: 'goal', data: B}]", "call its key 'goal'"),
            ("bonus: [{name: 'Two', board: B}]", "another level"),
            ("modes: {hard: {board: B}}", "another level"),
        ],
        &["history: [{board: B}]", "hints: [{board: B}]"],
    );
}

#[test]
fn a_table_that_its_key_or_its_kind_calls_no_level() {
    let [one, other] = ["[[1,1,0],[1,0,0]]", "[[0,1,1],[1,1,0]]"];
    for (text, mention) in [
        ("{grid: @, history: [%, %]}", "if it is none"),
        ("{thumbnail: %, levels: [{board: @}]}", "if it is none"),
        ("COLORS = %\nLEVELS = [@]", "if it is none"),
        (
            "{layers: [{name: 'lights', data: @}, {name: 'walls', data: %}]}",
            "if it is none",
        ),
        (
            "[{type: 'start', board: @}, {type: 'goal', board: %}]",
            "to reach it",
        ),
        ("kind,board\nstart,110/100\ngoal,011/110", "to reach it"),
    ] {
        assert_noted(&[(&text.replace('@', one).replace('%', other), mention)]);
    }
    assert_unnoted(&[&format!(
        "[{{name: 'Walls', board: {one}}}, {{type: 'walls', board: {other}}}]"
    )]);
}

#[test]
fn the_keys_of_other_games() {
    assert_beside(
        &["board", "grid"],
        &[
            ("edgeMode: 'loop'", "'wrap'"),
            ("borders: 'wrap'", "'wrap'"),
            ("connectedEdges: true", "'wrap'"),
            ("bounded: false", "'wrap'"),
            ("mode: '8-way'", "'rule'"),
            ("toggleRadius: 2", "'rule'"),
            ("diag: true", "'rule'"),
            ("final: 'on'", "'goal'"),
            ("cycleLength: 3", "'states'"),
            ("numValues: 4", "'states'"),
        ],
        &[
            "border: 'solid'",
            "final: true",
            "toggleRadius: 1",
            "cycleLength: 2",
            "numLevels: 9",
        ],
    );
    assert_noted(&[(
        "F = FiniteField(3)\nB = matrix(F, [[1,1],[0,1]])",
        "'states'",
    )]);
    assert_unnoted(&["F = FiniteField(2)\nB = matrix(F, [[1,1],[0,1]])"]);
}

#[test]
fn a_key_of_ours_with_a_word_after_it() {
    for (header, value, mention) in [
        ("Broken cells", "\"1,1\"", "'broken'"),
        ("Goal type", "all on", "'goal'"),
        ("Wrap mode", "torus", "'wrap'"),
        ("Rule ID", "king", "'rule'"),
        ("states:int", "3", "'states'"),
    ] {
        assert_noted(&[(&format!("name,board,{header}\nA,110/001,{value}"), mention)]);
    }
    assert_beside(
        &["board"],
        &[("goalType: 'on'", "'goal'")],
        &["wrapMode: 'none'", "goalId: 1", "goalType: 'off'"],
    );
}

#[test]
fn a_column_of_settings_in_a_list_of_records() {
    let table = |key| {
        format!("{{columns: ['name', 'board', '{key}'], data: [['One', [[1,1],[0,1]], true]]}}")
    };
    assert_noted(&[(&table("wrap"), "this column was not applied")]);
    assert_unnoted(&[&table("done")]);
}
