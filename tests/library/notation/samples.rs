//! A contest's sample is pasted with its answers.

use lightsout::notation::Settings;

use super::{assert_noted, assert_unnoted, boards, plain};
use crate::read;

#[test]
fn the_answers_of_a_sample_are_no_boards() {
    for answers in [
        "Sample Output\n3\n2\n-1",
        "\nSample Output\n1",
        "\n### 输出样例：\n\n```\n10\nImpossible\n```",
        "Output: 1 (the centre)",
        "Output: 2\nExplanation: flip (1, 0) -> (0, 1).",
        "\nlights.out\n2",
        "Sample Output\n\n3\n0 1\n1 3\n2 1",
        "Sample Output\n\n4\nSource\n\nNortheastern Europe 2000",
        "\n**Output 1:** 0\nExplanation: it is dark.",
        "\nOutput\n12\nNote\nPress the corners.",
    ] {
        let text = format!("110\n001\n\n011\n100\n{answers}");
        assert_eq!(boards(&text), ["110001", "011100"], "{text}");
        assert_unnoted(&[&text]);
    }
}

#[test]
fn another_sample_may_follow() {
    let text = "Input 1\n110\n001\nOutput 1\n3\nInput 2\n011\n100\nOutput 2\n0";
    assert_eq!(boards(text), ["110001", "011100"]);
    assert_unnoted(&[text]);
    for title in ["\nAmber hall", "Case 2", "name: Two"] {
        assert_unnoted(&[&format!(
            "110\n001\nOutput: 3\nHint: centre\n{title}\n010\n111"
        )]);
    }
}

#[test]
fn the_lines_of_a_sample_may_run_together() {
    let text = "Input: mat = [[1,0],[1,1]] Output: -1 Explanation: It can't be done.";
    assert_eq!(boards(text), ["1011"]);
}

#[test]
fn rows_under_output_are_still_a_board() {
    assert_noted(&[
        ("110\n001\n\nOutput\n101\n011", "shows presses"),
        ("10\n01\n\nOutput\n10\n11", "shows presses"),
        ("110\n001\n\nOutput\n10\n11", "shows presses"),
        ("110\n001\n\nOutput\n2\n\n010\n001", "shows presses"),
        ("110\n001\nOutput: 2\n010\n001", "shows presses"),
        (
            "110\n001\nOutput\n2\nExplanation\nAfter one press:\n010\n001",
            "if it is none",
        ),
    ]);
    assert!(read("110\n001\n\nOutput: 1 0 1", &Settings::new()).is_err());
}

#[test]
fn an_answer_has_many_names() {
    for title in [
        "output.txt",
        "standard output",
        "stdout",
        "==> 1.out <==",
        "OUT",
        "Ans",
    ] {
        assert_noted(&[(&format!("110\n001\n\n{title}\n101\n011"), "shows presses")]);
    }
    assert_unnoted(&["Level 1\n110\n001\n\nLights Out\n101\n011"]);
}

#[test]
fn answers_hide_no_later_fault() {
    for rest in [
        "Output\n6\n\nInput 2\nyny/nyn/yyy\n\nOutput 2\n4",
        "Output: 3\n\nLevel 2",
        "Output: 3\nSource: Tiger\n\nAmber hall\nyny/nyn/yyy",
        "Output\n3\nHint: centre\n\nLevel 2\nyny/nyn/yyy",
        "Input: mat = [[1,0],[1,1]] Output: 1 Input: 110/011/101",
        "name: x\nOutput\n7",
        "Note\nPress the corners.",
    ] {
        let text = format!("110\n001\n\n{rest}");
        assert!(read(&text, &Settings::new()).is_err(), "{text}");
    }
}

#[test]
fn a_number_above_one_square_may_be_its_side() {
    assert_noted(&[("3\n110\n100\n001", "as the size")]);
    assert!(crate::read("4\n110\n100\n001", &Settings::new()).is_err());
}

/// The sample of The Clocks, IOI 1994.
#[test]
fn an_answer_may_list_its_buttons() {
    let dials = crate::with(lightsout::Setting::States, "4");
    let levels = crate::read("3 3 0\n2 2 2\n2 1 2\nSample Output\n4 5 8 9", &dials).unwrap();
    assert_eq!(levels.len(), 1);
    assert_eq!(levels[0].board().to_string(), "330222212");
}

#[test]
fn each_square_may_stand_under_its_side() {
    let text = "2\n3\n110\n100\n001\n4\n1101\n1000\n0011\n0000";
    let boards = "name: 3/110/100/001 + name: 4/1101/1000/0011/0000";
    assert_eq!(plain(text, &Settings::new()), boards);
    for slip in [text.replace('4', "5"), text.replace("\n0000", "")] {
        assert!(plain(slip, &Settings::new()).starts_with("error"));
    }
}

#[test]
fn two_zeros_end_boards_that_stand_under_their_sizes() {
    let text = "2 3\n110\n001\n3 3\n1 1 0\n1 0 0\n0 0 1\n0 0\n";
    let boards = "name: 2 3/110/001 + name: 3 3/110/100/001";
    assert_eq!(plain(text, &Settings::new()), boards);
    assert_eq!(
        plain("3 2\n1 0\n0 1\n1 1\n0 0", &Settings::new()),
        "10/01/11"
    );
    for slip in [text.replace("3 3", "4 3"), format!("{text}\n101\n010")] {
        assert!(plain(slip, &Settings::new()).starts_with("error"));
    }
}

#[test]
fn a_top_row_is_no_count_above_a_smaller_square() {
    let text = "1101\n0100\n0011\n1000\n\n110\n100\n001";
    assert_eq!(boards(text), ["1101010000111000", "110100001"]);
    assert_unnoted(&[text]);
    let counted = format!("100\n110\n001\n{}", "\n10\n01\n".repeat(99));
    assert_eq!(boards(&counted)[0], "110001");
    let one_short = format!("10\n10\n01\n{}", "\n110\n011\n".repeat(8));
    super::assert_refused(&one_short, Settings::new(), "counts 10 boards");
}

#[test]
fn numbers_after_a_hash_need_no_blank_line_above_them() {
    assert_eq!(
        super::boards("#1\n110\n001\n#2\n011\n100"),
        super::boards("110/001\n011/100")
    );
}

#[test]
fn the_buttons_of_a_judges_page_are_skipped() {
    assert_eq!(
        super::boards("Input\nCopy\n110\n001\nOutput\nCopy\n6"),
        super::boards("110/001")
    );
}
