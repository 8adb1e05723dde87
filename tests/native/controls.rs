//! The controls that are described as data, used as a reader would use them.

use crate::oracle::*;
use hanoi_in_order::control::{Action, Kind, Row, Situation, Surface};
use hanoi_in_order::control::{figure_form, header, options, shelf, transport};
use hanoi_in_order::mode::Session;
use hanoi_in_order::settings::{Lang, Panel};

const LINKS: [&str; 9] = [
    "",
    "n=1&controls=none",
    "n=64&by=line&open=code,race&lang=ko",
    "solver=iterative&from=2&to=1&pegs=A,B,C",
    "mode=play",
    "mode=check",
    "mode=countdown",
    "mode=practice&seed=1",
    "mode=worksheet&seed=1",
];

fn session(query: &str) -> Session {
    let mut session = Session::new(&settings(query));
    session.build_all();
    session
}

fn rows(session: &Session) -> Vec<Row> {
    let (settings, words) = (&session.settings(), &session.words(Lang::English));
    let now = &Situation { session, settings, words, surface: Surface::Page };
    vec![
        header::tabs(now, true),
        header::size(now),
        header::tools(now),
        transport::steps(now, false),
        transport::strides(now),
        transport::speed_and_step(now),
        shelf::tabs(now),
        options::all(now),
        options::further(now),
        figure_form::panels(now, &[Panel::Board, Panel::Tree]),
        figure_form::behaviour(now, false),
    ]
}

fn press(session: &mut Session, label: &str) {
    let mut controls = rows(session).into_iter().flatten().flatten();
    let action = controls.find(|control| control.label == label).expect(label).action("");
    action.into_iter().for_each(|action| action.take(session));
}

#[test]
fn each_place_of_a_row_keeps_its_kind_of_control() {
    let usual = rows(&session(""));
    for link in LINKS {
        for (row, usual_row) in rows(&session(link)).iter().zip(&usual) {
            assert_eq!(row.len(), usual_row.len(), "{link}");
            for (control, usual) in row
                .iter()
                .zip(usual_row)
                .filter_map(|(one, other)| one.as_ref().zip(other.as_ref()))
            {
                assert_eq!(
                    std::mem::discriminant(&control.kind),
                    std::mem::discriminant(&usual.kind)
                );
                assert_eq!(
                    (control.class, control.icon.is_some()),
                    (usual.class, usual.icon.is_some())
                );
            }
        }
    }
}

#[test]
fn every_value_that_a_control_offers_is_allowed() {
    for link in LINKS {
        for control in rows(&session(link)).into_iter().flatten().flatten() {
            let picks = match &control.kind {
                Kind::Menu(menu) => menu.items.iter().map(|item| item.value.as_str()).collect(),
                _ => vec![""],
            };
            for pick in picks {
                if let Some(Action::Choose(setting, value)) = control.action(pick) {
                    assert_eq!(session(link).assign(setting, &value), Ok(()), "{link}");
                }
            }
        }
    }
}

#[test]
fn the_buttons_do_what_they_say() {
    let mut session = session("");
    for label in ["One disk more", "Last move", "Previous move", "Code and stack", "한국어"] {
        press(&mut session, label);
    }
    assert_eq!(session.settings(), settings("n=4&step=14&open=code&lang=ko"));
}
