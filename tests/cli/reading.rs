//! What the program adds to the library's reader: flags in remedies, notes, and paths.

use crate::run;

#[test]
fn a_note_comes_once_and_names_its_flag() {
    let run = run("solve --format count", "101010101\n\n000000000\n");
    assert_eq!(run.out.lines().count(), 2);
    assert_eq!(run.err.lines().count(), 1);
    assert!(run.err.starts_with("note:") && run.err.contains("--size 3x3"));
}

#[test]
fn a_digit_above_one_suggests_the_states_first() {
    let run = run("solve", "012/120/201");
    assert_eq!(run.status, 2);
    assert!(run.err.contains("(try --states 3"), "{}", run.err);
}

#[test]
fn a_board_in_place_of_a_file_is_told_from_a_missing_file() {
    assert!(
        run("solve 110/100/001", "")
            .err
            .contains("echo '110/100/001' |")
    );
    assert!(run("solve box", "").err.contains("cannot open"));
}

#[test]
fn an_answer_on_too_many_lines_is_refused_and_not_called_wrong() {
    let run = run("check examples/data/gate.txt -", "north\nsouth\n");
    assert_eq!((run.status, &*run.out), (2, ""));
    assert!(run.err.contains("on one line"), "{}", run.err);
}
