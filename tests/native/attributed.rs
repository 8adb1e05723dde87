//! An element's session, as a script changes its attributes and its `step`.

use crate::oracle::*;
use hanoi_in_order::mode::Session;
use hanoi_in_order::mode::attributed::{Change, can_change_step};

fn changed(before: &str, after: &str, names: &str, assigned_step: Option<&str>) -> Session {
    let mut session = Session::new(&settings(before));
    assigned_step.into_iter().for_each(|step| _ = session.seek_assigned(step));
    session.follow(&Change { before, after, names, assigned_step }, true);
    session
}

#[test]
fn a_step_that_is_assigned_before_its_tower_is_taken_in_that_tower() {
    let step = |assigned| changed("n=3", "n=5", "n", assigned).mode().playhead().step();
    assert_eq!([step(None), step(Some("6")), step(Some("20"))], [0, 6, 20]);
}

#[test]
fn a_step_past_the_end_is_named_and_not_taken() {
    let mut session = Session::new(&settings("n=3&step=2"));
    let notices = session.seek_assigned("8");
    assert_eq!((notices[0].value.as_str(), session.mode().playhead().step()), ("8", 2));
}

#[test]
fn autoplay_waits_for_a_reader_who_asks_for_less_motion() {
    let change = Change { before: "", after: "autoplay", names: "autoplay", assigned_step: None };
    for may_autoplay in [true, false] {
        let mut session = Session::new(&settings(""));
        session.follow(&change, may_autoplay);
        assert_eq!(session.mode().playhead().is_playing(), may_autoplay);
    }
}

#[test]
fn an_attribute_that_is_no_setting_changes_nothing() {
    let change = Change { before: "", after: "class=wide", names: "class", assigned_step: None };
    assert_eq!(Session::new(&settings("")).follow(&change, true), None);
    assert!(can_change_step("class,range") && !can_change_step("class,theme"));
}
