//! A slip in a wiring or beside a matrix never changes the puzzle in silence.

use lightsout::Setting;
use lightsout::notation::Settings;
use lightsout::render::PackWriter;

use super::{assert_noted, assert_noted_with, assert_unnoted, assert_unnoted_with};
use crate::{read, with};

fn assert_same(text: &str, plain: &str) {
    let levels = |text| read(text, &Settings::new()).expect(text);
    assert_eq!(levels(text), levels(plain), "{text}");
}

#[test]
fn a_hash_among_cells_starts_no_comment() {
    let wired = |lines: &str| format!("a -> p q\nb -> q r\nc -> r\n{lines}");
    for (drawn, plain) in [
        ("lit: p\ngoal: ###", "lit: p\ngoal: p q r"),
        ("lit: p\ngoal: . # #", "lit: p\ngoal: q r"),
        ("board: # . #", "lit: p r"),
        ("lit: p\ngoal: q # r stays dark", "lit: p\ngoal: q"),
        ("lit: p\ngoal: # none", "lit: p\ngoal:"),
        ("board: 1 0 0 # p q r", "lit: p"),
        ("lit: p\ngoal: p r # ✓", "lit: p\ngoal: p r"),
        ("lit: p\ngoal: # ...", "lit: p\ngoal:"),
    ] {
        assert_same(&wired(drawn), &wired(plain));
    }
    assert_same("goal: . # . # .\n10001", "goal: 0 1 0 1 0\n10001");
    assert_same("stencil: . # # # .\n10001", "stencil: .###.\n10001");
    assert_same("states: N E S W # ↻\nEE/EE", "states: N E S W\nEE/EE");
    assert_same("stencil: ### # ###\n10001", "stencil: ###\n10001");
    assert_same("states: 3 # 0 1 2\n01/10", "states: 3\n01/10");
}

#[test]
fn the_symbols_of_a_board_do_not_invert_its_matrix() {
    for notation in ["matrix", "adjacency"] {
        for (setting, digit) in [(Setting::Lit, "0"), (Setting::Dark, "1")] {
            let settings = with(Setting::From, notation).set(setting, digit).unwrap();
            let error = read("0 1\n1 0\n\n0 1", &settings).unwrap_err();
            assert!(error.reason().contains("swap"), "{error}");
        }
    }
}

#[test]
fn a_bare_header_in_another_order_than_the_lamps_is_refused() {
    let board = |header| format!(",A,B,C\nred,1,1,0\ngreen,0,1,1\nblue,0,0,1\n\n{header}\n1,0,0");
    let matrix = with(Setting::From, "matrix");
    let error = read(board("blue,green,red"), &matrix).unwrap_err();
    assert!(error.reason().contains("another order"), "{error}");
    assert!(read(board("red,green,blue"), &matrix).is_ok());
}

#[test]
fn a_later_board_that_is_called_the_goal() {
    let wired = |lines: &str| format!("a -> p q\nb -> q\n{lines}");
    for lines in [
        "# start\nlit: p\n# goal\nlit: q",
        "lit: p\nlit: q # target",
        "lit: p\nname: Target\nlit: q",
    ] {
        assert_noted(&[(&wired(lines), "to reach it")]);
    }
    assert_unnoted(&[&wired("lit: p\n# harder\nname: Two\nlit: q")]);
    assert_noted_with(
        &with(Setting::From, "matrix"),
        &[("A = [1 1; 0 1]\nS = [1 0]\nT = [0 1]", "to reach it")],
    );
}

#[test]
fn the_states_of_nodes_among_edges() {
    assert_noted_with(
        &with(Setting::From, "edges"),
        &[
            (
                "source,target\na,b\nb,c\n\nnode,state\na,on\nb,off\nc,on",
                "'lit:'",
            ),
            ("1 2\n2 3\n3 4\n# states\n1 1\n2 0\n3 1", "'lit:'"),
            ("1 2\n2 3\n3 4\n# lit\n1 3", "'lit:'"),
        ],
    );
}

#[test]
fn a_declaration_that_makes_one_more_lamp() {
    for list in ["1 ... 3", "1-3", "1 to 3", "1, 2 and 3", "5"] {
        let wiring = format!("lamps: {list}\na -> 1 2\nb -> 2 3\nlit: 1");
        assert_noted(&[(&wiring, "one more lamp")]);
    }
    assert_noted(&[
        ("lamps: 3\n1 -> a b\n3 -> c\nlit: a", "one more lamp"),
        ("lamps: 2 torches\na -> left right\nlit:", "one more lamp"),
        (
            "lamps: red green blue\na -> red green\nb -> green blu\nc -> blue\nlit: red",
            "'blu'",
        ),
    ]);
    assert_unnoted(&[
        "lamps: 4\n1 -- 2\n2 -- 3",
        "lamps: x y z\nP -> a\nlit: a",
        "lamps: on off idle\non -- off\noff -- idle",
        "lamps: spare\na -> red green\nlit: red",
        "lamps: 1-2 1-3\na -> 1-2 1-3\nlit:",
    ]);
}

#[test]
fn a_slip_among_names_that_have_spaces() {
    let doors = |list: &str| format!("A -> door 1, door 2\nB -> {list}\nC -> door 3\nlit: door 2");
    assert_noted(&[
        (&doors("door 2, 3"), "'door 3' and '3'"),
        (&doors("all doors"), "'all doors'"),
        (&doors("door 1-3"), "range"),
        (
            "A -> red door, green door\nB -> gren door\nlit: red door",
            "two lamps",
        ),
        (
            r#"{"buttons":{"a":["1, 2"],"b":["2, 3"]},"lit":[]}"#,
            "one lamp",
        ),
    ]);
}

#[test]
fn a_comment_that_may_be_further_cells() {
    assert_noted(&[
        ("states: . o # @\n.o/o.", "started a comment"),
        ("goal: . # . # mid\n101", "started a comment"),
        ("a -> p q r\ngoal: #o#\nlit: p", "started a comment"),
        ("a -> p\ngoal: #\nlit: p", "started a comment"),
    ]);
    assert_unnoted(&["states: 3 # 0 1 2\n01/10", "a -> p\ngoal: # none\nlit: p"]);
}

#[test]
fn a_state_named_by_a_hash_reads_back() {
    let levels = read("states: .,#,o\n.#/o.", &Settings::new()).unwrap();
    let mut text = Vec::new();
    PackWriter::new(&mut text).write(&levels[0]).unwrap();
    assert_eq!(read(&text, &Settings::new()).unwrap(), levels);
}

#[test]
fn a_wiring_in_json_has_the_notes_of_one_in_text() {
    let json = |lists: [&str; 2]| {
        format!(
            r#"{{"buttons":{{"a":[{}],"b":[{}]}},"lit":[]}}"#,
            lists[0], lists[1]
        )
    };
    assert_noted(&[
        (&json([r#""red","green""#, r#""green, red""#]), "one lamp"),
        (&json([r#""110""#, r#""011""#]), "one lamp"),
        (&json(["1,2,3", r#""1-3""#]), "one lamp"),
        (&json([r#""red","green""#, r#""all""#]), "'all'"),
    ]);
    assert_unnoted(&[
        &json(["12", "13"]),
        &json([r#""WA","OR""#, r#""I/O","OR""#]),
        &json([r#""(0, 1)""#, r#""(1, 1)""#]),
        &json([r#""1-1","1-2""#, r#""1-2""#]),
    ]);
}

#[test]
fn a_slip_in_a_goal_is_not_the_other_symbol() {
    for (goal, lit, lamps) in [
        ("00", "1", ""),
        ("10", "1", "p"),
        ("XX", "X", "p q"),
        ("O X", "X", "q"),
        ("XO", "X", "p"),
        ("off 0", "1", ""),
    ] {
        let levels = |goal| {
            read(
                format!("P -> p\nQ -> q\ngoal: {goal}\nlit: p"),
                &with(Setting::Lit, lit),
            )
            .unwrap()
        };
        assert_eq!(levels(goal), levels(lamps), "{goal}");
    }
    for text in [
        "P -> 1\nQ -> 2\ngoal: 1 3\nlit: 2",
        "P -> a\nQ -> b\ngoal: A A\nlit: a",
        "P -> X\nQ -> Y\ngoal: X Z\nlit: X",
        "P -> 1\nQ -> 2\ngoal: [0]\nlit: 2",
        "P -> x1\nQ -> x2\ngoal: x3\nlit: x2",
    ] {
        let error = read(text, &with(Setting::Lit, "X")).unwrap_err();
        assert!(error.reason().contains("no button toggles"), "{error}");
    }
}

#[test]
fn a_goal_from_the_caller_is_in_the_order_of_first_mention_too() {
    let goal = with(Setting::Goal, "100");
    assert_noted_with(
        &goal,
        &[("1 -> 2 3\n2 -> 1 2\n3 -> 3\nlit: 1", "first mention")],
    );
}

#[test]
fn one_word_is_the_same_goal_in_a_list() {
    let wired = |goal| format!("a -> p q\nb -> q\ngoal: {goal}\nlit: p");
    for (listed, bare) in [
        ("[same]", "same"),
        ("same,", "same"),
        ("[on]", "on"),
        ("[p]", "p"),
    ] {
        assert_same(&wired(listed), &wired(bare));
    }
}

#[test]
fn a_lamp_with_a_step_or_a_break_stuck_to_it() {
    assert_noted(&[
        (
            "states: 3\nP -> red blue-1\nQ -> blue\nboard: 1 1 1",
            "'blue-1'",
        ),
        ("P -> +red -green\nQ -> +green\nlit:", "'-green'"),
        (
            r#"{"buttons":{"a":["x","-y"],"b":["y"]},"lit":["x"]}"#,
            "'-y'",
        ),
        ("P -> a b\\\nQ -> b c\\\nlit: a", "lamp's name"),
        ("P -> a b<br>\nQ -> b c<br>\nlit: a", "lamp's name"),
    ]);
    assert_unnoted(&[
        "states: 3\nP -> L-1 L-2\nQ -> L-2\nboard: 1 1",
        "P -> red red-1\nQ -> red\nlit: red",
    ]);
}

#[test]
fn the_states_of_numbered_nodes_in_a_paragraph_of_their_own() {
    let edges = with(Setting::From, "edges");
    assert_noted_with(&edges, &[("1 2\n2 3\n\n1 1\n2 0\n3 1", "as edges too")]);
    assert_unnoted_with(
        &edges,
        &[
            "1 2\n2 3\n3 1",
            "1 2\n\n3 1\n4 1",
            "1 -- 2 -- 3 -- 4\n\n3 -- 1\n4 -- 1",
        ],
    );
}

#[test]
fn a_named_digit_makes_no_slip_a_state() {
    for lines in ["goal: B1\nlit: A1", "board: off l"] {
        let text = format!("P -> A1 B2\nQ -> B2\n{lines}");
        assert!(read(text, &with(Setting::Lit, "1")).is_err(), "{lines}");
    }
}

#[test]
fn a_count_of_lamps_in_json_is_checked() {
    let level = |count| format!(r#"{{"buttons":{{"A":[1,2],"B":[2]}},"lamps":{count},"lit":[1]}}"#);
    assert!(read(level(2), &Settings::new()).is_ok());
    let error = read(level(3), &Settings::new()).unwrap_err();
    assert!(error.reason().contains("reach 2 lamps"), "{error}");
}

#[test]
fn a_button_that_is_called_broken_in_any_brackets() {
    for remark in ["[broken]", "(jammed)", "[0] (stuck)", "(broken) [2]"] {
        assert_noted(&[(&format!("A -> a b\nE {remark} -> b\nlit: a"), "'broken:'")]);
    }
}

#[test]
fn lamps_that_are_called_buttons_beside_buttons_that_are_called_lamps() {
    let swapped = "Lamp1 -> SwitchA SwitchB\nLamp2 -> SwitchB\nlit: all";
    assert_noted(&[
        (swapped, "'SwitchA' was read as a lamp"),
        (
            "lever1 -- door1\nlever1 -- door2\nlever2 -- door2",
            "'lever1' was read as a lamp",
        ),
    ]);
    assert_unnoted(&[
        &format!("lamps: SwitchA SwitchB\n{swapped}"),
        "lever1 -> lever1 lever2\nlever2 -> lever2\nlit: all",
        "L1 -> B1 B2\nL2 -> B2\nlit: all",
    ]);
}

#[test]
fn rows_that_are_called_buttons_in_another_language() {
    for button in ["Hebel ", "Knopf", "开关"] {
        let table = format!(",rot,blau\n{button}1,1,1\n{button}2,0,1\n\n1,0");
        assert_noted_with(&with(Setting::From, "matrix"), &[(&table, "swap them")]);
    }
}

#[test]
fn a_step_after_a_whole_list() {
    let wiring = |lists: [&str; 2]| {
        format!(
            "states: 4\nA -> {}\nB -> {}\nboard: 0 1 1",
            lists[0], lists[1]
        )
    };
    assert_noted(&[(&wiring(["a, b, c +1", "b, c -1"]), "after each")]);
    assert_unnoted(&[
        &wiring(["a +1 b +1 c +1", "b c -1"]),
        &wiring(["a b c +2", "c +1"]),
        &wiring(["a b c +1", "b c +1"]),
    ]);
}

#[test]
fn a_header_above_the_arrows() {
    assert_noted(&[("Input -> Output\nA -> left right\nlit: left", "as a button")]);
}

#[test]
fn a_row_with_the_index_of_a_button() {
    let matrix = |comment: &str| format!("# {comment}\n110\n011\n001\n\n100");
    let settings = with(Setting::From, "matrix");
    let by_button = matrix("row i lists the lamps that switch i flips");
    assert_noted_with(&settings, &[(&by_button, "swap them")]);
    assert_unnoted_with(
        &settings,
        &[&matrix("row i is cell i, column i is button i")],
    );
}

#[test]
fn words_that_are_no_further_lamp_or_button() {
    assert_noted(&[
        ("A -> left mid\nB -> left middle\nlit: left", "two lamps"),
        ("A -> red blue\nB -> broken\nlit: red", "'broken'"),
        ("A -> 1 2\nNeed -> 1 2\nlit: none", "as a button"),
    ]);
}

#[test]
fn lamps_that_are_named_as_cells_or_ranks() {
    let wiring = |lamps| format!("a -> {lamps}\nboard: 1 1 0 0");
    for lamps in ["A1 B2 A2 B1", "r1c1 r2c2 r1c2 r2c1", "1st 3rd 2nd 4th"] {
        assert_noted(&[(&wiring(lamps), "first mention")]);
    }
    for lamps in ["A1 A2 B1 B2", "A1 B1 A2 B2", "1st 2nd 3rd 4th"] {
        assert_unnoted(&[&wiring(lamps)]);
    }
}

#[test]
fn a_state_in_the_place_of_a_lamp() {
    assert_noted(&[("north -> red off\neast -> green on\nlit: red", "'off'")]);
    let states = crate::read("a -> x y\nb -> z\nlit: 1 0 1", &Settings::new());
    assert!(states.unwrap_err().remedy().contains("board:"));
}

#[test]
fn initials_beside_the_names_that_they_stand_for() {
    let wiring = "1 -> L M\n2 -> left middle right\n3 -> M R\nlit: left";
    assert_noted(&[(wiring, "'left' and 'L' were read as two lamps")]);
    assert_unnoted(&[
        &format!("lamps: L M R left middle right\n{wiring}"),
        "1 -> a b attic\n2 -> b cellar hall\nlit: a",
    ]);
}

#[test]
fn the_goal_same_may_say_of_what() {
    let dials = |goal| format!("states: N E S W\nl -> a b\nr -> b\ngoal: {goal}\nboard: a=N b=S");
    assert_same(&dials("same direction"), &dials("same"));
    assert_same(&dials("all same colour"), &dials("same"));
}

#[test]
fn numbered_buttons_that_list_only_each_other() {
    let wiring = "1. -> 2\n2. -> 1 3\n3. -> 2\nlit: 1";
    assert_noted(&[
        (wiring, "add its own"),
        (&wiring.replace('.', ")"), "add its own"),
    ]);
}

#[test]
fn a_button_that_says_it_turns_back() {
    let wiring = "states: 4\nleft (counterclockwise) -> a b\nright -> b\nboard: 0 2";
    assert_noted(&[(wiring, "button")]);
}
