//! A wiring in JSON, with the keys beside it and further out.

use lightsout::notation::Settings;

use super::{assert_noted, assert_unnoted};
use crate::read;

const BUTTONS: &str = r#""buttons":{"a":[0,2],"b":[1,2]}"#;

#[test]
fn states_for_lamps_that_are_not_all_listed() {
    let wiring = |rest| format!("{{{BUTTONS},{rest}}}");
    for rest in [
        r#""lamps":3,"board":[1,1,0]"#,
        r#""lamps":[0],"board":[1,1,0]"#,
        r#""lit":[2],"goal":[1,1,0]"#,
    ] {
        assert_noted(&[(&wiring(rest), "first mention")]);
    }
    assert_unnoted(&[
        &wiring(r#""lamps":[0,1,2],"board":[1,1,0]"#),
        &wiring(r#""lamps":3,"lit":[0,1]"#),
        &wiring(r#""lit":[2],"goal":[0,0,0]"#),
    ]);
}

#[test]
fn a_goal_further_out_applies_unless_it_has_its_own() {
    let last = |text: String| read(&text, &Settings::new()).expect(&text).pop().unwrap();
    let with_goal = |goal| format!(r#"{{{BUTTONS},"lit":[0],"goal":"{goal}"}}"#);
    let bare = format!(r#"{{{BUTTONS},"lit":[0]}}"#);
    let around = |level| format!(r#"{{"goal":"on","levels":[{level}]}}"#);
    assert_eq!(last(around(&bare)), last(with_goal("on")));
    assert_eq!(last(format!("goal: on\n{bare}")), last(with_goal("on")));
    assert_eq!(last(around(&with_goal("same"))), last(with_goal("same")));
    assert_eq!(last(format!("{}\n{bare}", with_goal("on"))), last(bare));
}

#[test]
fn levels_that_would_share_their_buttons_are_refused() {
    for own in ["", r#""lit":[0],"#] {
        let text = format!(r#"{{{BUTTONS},{own}"levels":[{{"lit":[1]}}]}}"#);
        let error = read(text, &Settings::new()).unwrap_err();
        assert!(error.reason().contains("levels within"), "{error}");
    }
}

#[test]
fn a_board_further_out_is_not_its_goal() {
    let pack =
        format!(r#"{{"goal":"10/01","levels":[{{"board":"11/01"}},{{{BUTTONS},"lit":[0]}}]}}"#);
    assert_noted(&[(&pack, "its own")]);
}
