//! A board is pasted with the message around it.

use lightsout::notation::Settings;

use super::{SETS_NOTHING, assert_noted, assert_unnoted, boards, notes, plain};

const BOARD: &str = "Hi, I am stuck here:\n\n110\n100\n001\n";

#[test]
fn the_words_after_the_last_board_are_skipped_with_a_note() {
    for words in [
        "Thanks!",
        "THANKS",
        "Sent from my iPhone",
        "Any ideas?\n\nCheers,\nAnn",
        "X = on, . = off",
        "I have been at it for 2 hours",
    ] {
        for gap in ["", "\n"] {
            let text = format!("{BOARD}{gap}{words}");
            assert_eq!(boards(&text), ["110100001"]);
            assert_noted(&[(&text, "were skipped")]);
        }
    }
}

#[test]
fn a_setting_in_those_words_gets_its_own_note_too() {
    let notes = notes(
        &format!("{BOARD}\nHow do I light them all?"),
        &Settings::new(),
    );
    assert!(notes[0].message().contains("'goal'"), "{notes:?}");
}

#[test]
fn a_name_a_row_or_a_board_among_them_is_still_refused() {
    for rest in [
        "\nLevel 2",
        "\nThe long hall",
        "\non off on\noff on off",
        "\nThanks!\nAlso 110/100/001 please",
        "\nThanks!\ngoal: on",
        "\ngoal: on\n\nAny ideas?",
        "\nname: Two\nTo be drawn.",
        "\nLevel 2 - The Big Cross",
        "\n- title: Help me!",
        "\nHall\n11/01\n\nAlmost there!",
        "and 001.",
        "Row four is 1 0 1",
        "\nThe last is ##.",
        "101 oops!",
        "Oops!\n\n011\n110",
    ] {
        let read = plain(format!("110\n100\n001\n{rest}"), &Settings::new());
        assert!(read.starts_with("error"), "{rest:?}: {read}");
    }
    assert!(plain("Thanks!", &Settings::new()).starts_with("error"));
    let matrix = crate::with(lightsout::Setting::From, "matrix");
    let read = plain("110\n100\n001\n\nLamps 1 and 3 are lit.", &matrix);
    assert!(read.starts_with("error"), "{read}");
}

#[test]
fn bold_type_is_named_as_the_cause() {
    for text in ["**110**\n**001**", "[b]110[/b]\n[b]001[/b]"] {
        super::assert_refused(text, Settings::new(), "in bold");
    }
}

#[test]
fn a_sentence_above_a_board_gets_a_note_though_its_words_are_unknown() {
    for sentence in [
        "Can only press lit buttons",
        "Wie schalte ich alle Lichter an?",
        "Il faut tout allumer.",
        "Нужно зажечь все лампы!",
        "Ziel: alle an",
        "Schalte alle Lichter ein",
        "目标：全亮",
        "把所有的灯都点亮",
        "How do I get the lights on?",
        "Level 3 is the one with the portals",
        "Hi all. Each tap moves the next two as well\n\nMy board",
    ] {
        for board in ["110\n100\n001", "b = [[1, 1, 0], [1, 0, 0], [0, 0, 1]]"] {
            assert_noted(&[(&format!("{sentence}\n{board}\n"), SETS_NOTHING)]);
        }
    }
}

#[test]
fn so_does_one_above_the_second_board() {
    for first in ["", "So ist es\n"] {
        let text = format!("{first}110\n100\n001\n\nUnd so soll es dann sein\n010\n111\n010\n\n");
        assert_noted(&[(&text, SETS_NOTHING)]);
    }
}

#[test]
fn a_name_a_comment_or_a_call_for_help_is_no_such_sentence() {
    for title in [
        "The Hall of the Mountain King",
        "Mind the gap!",
        "7. The room with no doors",
        "Nivel 7 - la sala de los espejos",
        "Hint: start in the top left corner",
        "name: The room that has no doors",
        "# These came with the first edition.",
        "I’m stuck on this level, can anyone help?",
        "Here is the board I got:",
        "第一关",
        "name: All On",
        "Lights Out",
        "Level 1 (easy, two presses, no tricks)",
        "Is this board solvable or not?",
        "1 = on, 0 = off",
    ] {
        assert_unnoted(&[&format!("{title}\n110\n100\n001\n")]);
    }
    for code in [
        "import numpy as np",
        "/* The board that we start with. */",
        "% the board that we start with",
        "\"\"\"Solve the puzzle by some plain method.\"\"\"",
        "Console.WriteLine(\"Welcome to the lights game for two\")",
    ] {
        assert_unnoted(&[&format!("{code}\nb = [[1, 1], [0, 1]]")]);
    }
}

#[test]
fn a_legend_in_unknown_words_gets_that_note_too() {
    assert_noted(&[
        ("0 = an, 1 = aus\n110\n100", "lit symbol"),
        ("○=点灯 ●=消灯\n○○●\n○●●", "lit symbol"),
    ]);
}

#[test]
fn closing_words_may_follow_a_wiring_or_a_game_id_too() {
    let wiring = "a -> x y\nb -> y\nlit: x\n";
    for puzzle in [wiring, &format!("{wiring}lit: y\n"), "2x2:edb7,a\n"] {
        for words in ["Thanks!", "\nAny ideas?\n\nCheers,\nAnn\n"] {
            let text = format!("{puzzle}{words}");
            assert_eq!(boards(&text), boards(puzzle));
            assert_noted(&[(&text, "were skipped")]);
        }
    }
    for rest in [
        "Thanks!\nLever -> x",
        "Thanks!\nGoal: lamp",
        "Thanks!\nleft -- right",
        "Button c toggles x.",
        "Hall",
    ] {
        super::assert_refused(&format!("{wiring}{rest}"), Settings::new(), "only boards");
    }
}

#[test]
fn a_game_id_that_is_cut_short_is_no_part_of_them() {
    let read = plain("2x2:edb7,a\nAnd this one?\n2x2:edb7", &Settings::new());
    assert!(read.starts_with("error"), "{read}");
}

#[test]
fn a_short_title_may_ask_for_all_lamps_lit() {
    for aim in [
        "all on",
        "ALL ON",
        "All lit",
        "# all on",
        "Lights On",
        "Turn On All The Lights",
        "Turn All Lights On",
        "Mode: lights on",
        "Aim: light up",
        "Level 1: all on",
    ] {
        assert_noted(&[(&format!("{aim}\n110\n100\n001"), "'goal'")]);
        assert_unnoted(&[&format!("goal: on\n{aim}\n110\n100\n001")]);
    }
    assert_unnoted(&[
        "All on\n111\n111",
        "Lights Off\n110\n001",
        "Level Up\n110\n001",
    ]);
    for title in [
        "# 1 = light on",
        "# 2 lights on",
        "# Thanks all, moving on",
        "Alle aus",
        "Tutti Frutti",
    ] {
        assert_unnoted(&[&format!("{title}\n110\n001")]);
    }
    assert_noted(&[
        ("Turn All Lights On\nb = [[1,0],[0,1]]", "'goal'"),
        ("Turn All Lights On\n11\n11\n\n10\n01", SETS_NOTHING),
    ]);
    for aim in ["Alle einschalten", "把所有灯都点亮", "Task: all on"] {
        assert_noted(&[(&format!("{aim}\n110\n100\n001"), SETS_NOTHING)]);
    }
}

#[test]
fn a_count_of_presses_may_stand_under_a_board() {
    for count in ["answer: 6", "Answer: -1", "Moves: 0", "Expected output: 6"] {
        for gap in ["", "\n"] {
            let text = format!("110\n100\n001\n{gap}{count}\n\n010\n111\n010\n{gap}{count}");
            assert_eq!(boards(&text), ["110100001", "010111010"]);
            assert_unnoted(&[&text]);
        }
    }
    for text in [
        "Moves: 3\n110\n100\n\nMoves: 4",
        "110\n100\nanswer: 6\n001",
        "110\n100\nanswer: 001",
    ] {
        assert!(plain(text, &Settings::new()).starts_with("error"), "{text}");
    }
}
