//! Each mode's commands, and that no mode disturbs another.

use crate::oracle::*;
use hanoi_in_order::mode::check::{Answer, Input};
use hanoi_in_order::mode::{Check, Command, Mode, Play, Session};
use hanoi_in_order::puzzle::Peg;
use hanoi_in_order::settings::{self, Choice, ModeName, Settings, check, playback};

fn session(query: &str) -> Session {
    let mut session = Session::new(&settings(query));
    session.build_all();
    session
}

fn reloaded(session: &Session) -> Session {
    let mut reloaded = self::session(&session.settings().address());
    session.others().for_each(|other| reloaded.restore(&settings(&other.query())));
    reloaded
}

fn tap(session: &mut Session, pegs: &str) {
    pegs.bytes()
        .for_each(|digit| session.get_mut::<Play>().tap(Peg::ALL[usize::from(digit - b'1')]));
}

#[test]
fn watch_still_steps_after_a_visit_to_play() {
    let mut session = session("");
    session.open(ModeName::Play);
    session.open(ModeName::Watch);
    session.command(Command::Next);
    assert_eq!((session.mode().playhead().step(), session.mode().playhead().moves()), (1, 0..=7));
}

#[test]
fn a_game_outlasts_another_tab_and_a_reload() {
    let mut session = session("mode=play");
    tap(&mut session, "122312");
    session.open(ModeName::Watch);
    session = reloaded(&session);
    session.open(ModeName::Play);
    session = reloaded(&session);
    tap(&mut session, "3213212313");
    let sentence = session.get_mut::<Play>().frame(&english()).caption.sentence;
    assert_eq!(sentence, "Solved in 8 moves. The minimum is 7, and the first detour was move 1.");
    session.get_mut::<Play>().restart();
    assert_eq!(session.get_mut::<Play>().position(), tower(3).start());
}

#[test]
fn a_shuffle_and_a_new_game_can_be_undone() {
    let mut session = session("mode=play");
    tap(&mut session, "1312");
    let played = session.get::<Play>().position();
    session.get_mut::<Play>().shuffle(5);
    let shuffled = session.get::<Play>().position();
    session.get_mut::<Play>().begin(Default::default(), tower(3).start());
    for position in [shuffled, played] {
        session.command(Command::Previous);
        assert_eq!(session.get::<Play>().position(), position);
    }
    assert_eq!(session.mode().playhead().step(), 2);
}

#[test]
fn a_finished_game_of_64_disks_fits_a_link() {
    let mut session = session("mode=play&n=64");
    session.get_mut::<Play>().finish();
    session.command(Command::Last);
    assert!(session.settings().address().len() < 250);
    assert_eq!(reloaded(&session).get_mut::<Play>().playhead().step(), u64::MAX);
}

#[test]
fn a_correction_belongs_to_its_text() {
    let disks_after = |before: &str, after: &str| {
        let mut session = session("mode=check");
        session.get_mut::<Check>().hand_in(Input::Text(before.into()));
        session.assign(check::GIVEN, "5").unwrap();
        match after.starts_with(before) {
            true => session.get_mut::<Check>().edit(after),
            false => session.get_mut::<Check>().hand_in(Input::Text(after.into())),
        }
        session.get_mut::<Check>().settle();
        session.get_mut::<Check>().findings().unwrap().disks.number()
    };
    assert_eq!(disks_after("1 2\n1 3\n2 3", "A B\nA C\nB C"), 2);
    assert_eq!(disks_after("1 2\n1 3\n2 3", "1 2\n1 3\n2 3\n"), 5);
    assert_eq!(disks_after("", "1 2\n1 3\n2 3"), 5);
}

#[test]
fn an_answer_to_an_earlier_text_is_dropped() {
    let mut check = session("mode=check#text=1+3").get::<Check>().clone();
    let earlier = check.request().unwrap().clone();
    check.hand_in(Input::Text("1 2\n1 3\n2 3".into()));
    check.receive(
        &earlier,
        Answer::of(
            "1 3".into(),
            earlier.question.clone(),
            &hanoi_in_order::learner::Tools::native(),
        )
        .unwrap(),
    );
    assert!(check.findings().is_none() && check.request().is_some());
}

#[test]
fn a_random_walk_leaves_the_other_modes_untouched_and_survives_a_reload() {
    use Command::{
        Advance, First, GoTo, Last, Next, NextLine, Out, Over, Pause, Previous, PreviousLine,
    };
    let commands = [
        First,
        Previous,
        Next,
        Next,
        Last,
        NextLine,
        PreviousLine,
        Over,
        Out,
        Command::Play,
        Pause,
        Advance(3),
        GoTo(5),
    ];
    let values = [
        "0",
        "1",
        "2",
        "3",
        "4",
        "64",
        "2-3",
        "2,4",
        "call",
        "line",
        "memo",
        "iterative",
        "after",
        "A,B,C",
        "2131",
        "1>2,1>3",
        "none",
    ];
    let texts = ["", "1 2\n1 3\n2 3", "A B\nA B", "x"];
    let keys: Vec<_> = settings::all().skip(1).collect();
    for seed in 0..30 {
        let (mut random, mut session) = (fastrand::Rng::with_seed(seed), session(""));
        for _ in 0..300 {
            if random.u8(..8) == 0 {
                session.open(*random.choice(ModeName::ALL).unwrap());
            }
            let before = session.clone();
            match (random.u8(..4), session.current()) {
                (0, _) => {
                    _ = session
                        .assign(random.choice(&keys).unwrap(), random.choice(values).unwrap())
                }
                (1, ModeName::Play) if random.u8(..20) == 0 => session.get_mut::<Play>().finish(),
                (1 | 2, ModeName::Play) => (0..2)
                    .for_each(|_| session.get_mut::<Play>().tap(random.choice(Peg::ALL).unwrap())),
                (1, ModeName::Check) => session
                    .get_mut::<Check>()
                    .hand_in(Input::Text(random.choice(texts).unwrap().into())),
                _ => session.command(random.choice(commands).unwrap()),
            }
            if session.current() == ModeName::Check {
                session.get_mut::<Check>().settle();
            }
            for &mode in ModeName::ALL {
                let tab_settings = |session: &Session| Settings {
                    look: Default::default(),
                    layout: Default::default(),
                    figure: Default::default(),
                    ..session.settings_of(mode)
                };
                let is_same = tab_settings(&before) == tab_settings(&session);
                assert!(
                    is_same || mode == session.current(),
                    "{mode:?} changed from {:?}",
                    session.current()
                );
            }
            let again = reloaded(&session);
            assert_eq!(again.settings(), session.settings());
            session.others().for_each(|other| assert_eq!(again.settings_of(other.mode), other));
            assert!(
                session
                    .assign(playback::STEP, &session.mode().playhead().step().to_string())
                    .is_ok()
            );
        }
    }
}

#[test]
fn a_tab_that_is_not_built_yet_keeps_its_link_and_what_it_is_told() {
    for query in [
        "mode=play#game=111-2-3-1.12",
        "mode=countdown&n=5&step=7",
        "mode=moves&moves=1%3E2,1%3E3&step=2",
        "mode=practice&seed=4#answers=1,0",
    ] {
        let mut waiting = Session::new(&settings(query));
        assert_eq!(waiting.settings().address().trim_start_matches('?'), query);
        let mut built = waiting.clone().settled();
        for session in [&mut waiting, &mut built] {
            _ = session.assign(playback::STEP, "1");
        }
        assert_eq!(waiting.settled().settings(), built.settings(), "{query}");
    }
}
