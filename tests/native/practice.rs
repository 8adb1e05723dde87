//! Practice, Predict, worksheets and the map.

use crate::oracle::*;
use hanoi_in_order::export::{Extent, Picture};
use hanoi_in_order::mode::{Command, Frame, Mode, Play, Practice, Session, Watch};
use hanoi_in_order::practice::{Answer, Job, Kind, QUESTIONS, Question, Tasks};
use hanoi_in_order::puzzle::{Peg, Position};
use hanoi_in_order::scene::diagram::Diagram;
use hanoi_in_order::scene::map::Map;
use hanoi_in_order::scene::outline::{self, Outline};
use hanoi_in_order::scene::{Markup, Size};
use hanoi_in_order::settings::{Lang, ModeName, Tower, Zoom};
use hanoi_in_order::text::{Words, calls};

const OWN: &str = "def go(src, dst, k):%0A  if k == 0:%0A    return%0A  go(src, 6-src-dst, k-1)%0A  print(src, dst)%0A  go(6-src-dst, dst, k-1)%0Ago(1, 3, 3)";

fn session(query: &str) -> (Session, Words) {
    let session = Session::new(&settings(query)).settled();
    let words = session.words(Lang::English);
    (session, words)
}

/// Visits each question of many rounds before it is answered.
fn each_question(mut visit: impl FnMut(&Session, &Words, &Question)) {
    for seed in 0..60 {
        let notation = ["", "&args=from,to", "&code=java&pegs=A,B,C", &format!("&source={OWN}")]
            [seed % 4]
            .to_owned();
        let (mut session, words) = session(&format!("mode=practice&seed={seed}{notation}"));
        assert_eq!(words.trace.is_some(), seed % 4 == 3);
        for _ in 0..QUESTIONS {
            visit(&session, &words, &session.get::<Practice>().question(&words).unwrap());
            session.get_mut::<Practice>().answer(0, &words);
            session.get_mut::<Practice>().show(None);
        }
        assert!(session.get::<Practice>().is_over());
    }
}

/// For each move of a plain recursion: its stack, outermost first.
fn stacks(job: Job, outer: &[Job]) -> Vec<Vec<Job>> {
    let (stack, [a, b, c]) = ([outer, &[job]].concat(), job.pegs);
    let inner =
        |pegs| if job.n > 1 { stacks(Job { n: job.n - 1, pegs }, &stack) } else { Vec::new() };
    [inner([a, c, b]), vec![stack.clone()], inner([b, a, c])].concat()
}

#[test]
fn each_right_answer_agrees_with_a_plain_recursion() {
    let mut kinds = std::collections::BTreeSet::new();
    each_question(|_, _, question| {
        let n = question.solution.start().largest().number().into();
        let all = stacks(Job { n, pegs: Peg::ALL }, &[]);
        let stack = &all[question.own_move() as usize - 1];
        let running = *stack.last().unwrap();
        match &question.answers[question.right] {
            &Answer::Move(from, to) => {
                let next = all[question.step() as usize].last().unwrap().pegs;
                assert_eq!((from, to), (next[0], next[2]))
            }
            &Answer::Peg(spare) => assert_eq!(spare, running.pegs[1]),
            &Answer::Call(job) => assert_eq!(job, running),
            &Answer::Count(count) => assert_eq!(count as usize, stacks(running, &[]).len()),
            Answer::Return(call, _) => assert_eq!(Job::from(call), stack[stack.len() - 2]),
            Answer::Stack(calls) => {
                assert_eq!(&calls.iter().map(Job::from).collect::<Vec<_>>(), stack)
            }
            Answer::Disk(disk) => assert_eq!(i32::from(disk.number()), running.n),
            Answer::Calls(_) | Answer::Part(_) => {
                let solves = |answer: &&Answer| {
                    let played = question.play_out(answer);
                    played.count() == 7 && played.position(7).distance_to(Peg::Third) == 0
                };
                let solving: Vec<_> = question.answers.iter().filter(solves).collect();
                assert_eq!(solving, [&question.answers[question.right]]);
            }
        }
        for (index, answer) in question.answers.iter().enumerate() {
            assert!(!question.answers[..index].contains(answer), "{answer:?} twice");
        }
        kinds.insert(question.kind);
    });
    assert_eq!(kinds.len(), 9);
}

/// All that is drawn, spoken or exported of a frame's panels.
fn everything(session: &Session, words: &Words, frame: &Frame) -> String {
    let size = Size { width: 1200.0, height: 600.0 };
    let mut drawn: Vec<Markup> = Vec::new();
    if let Some(tree) = &frame.tree {
        drawn.push(Diagram::new(tree, words, size, Zoom::Normal, None).draw());
        let folding = outline::fold(tree);
        let rows = Outline::new(&folding, words, 600.0, None);
        drawn.extend((0..folding.items.len()).map(|index| rows.row(index)));
    }
    let picture = Picture::new(session, words, Extent::Still { widens: true }, 720.0).unwrap();
    format!("{drawn:?} {} {}", picture.still(), picture.alt())
}

#[test]
fn nothing_shown_before_the_answer_gives_it_away() {
    let mut places = std::collections::BTreeSet::new();
    each_question(|session, words, question| {
        let frame = session.frame(words);
        let (shown, call) =
            (everything(session, words, &frame), calls::text(words, &question.call));
        assert!(
            session.get::<Practice>().feedback(words).is_none()
                && session.get::<Practice>().playhead().timeline().count() == 1
        );
        let absent = |bad: &str| assert!(!shown.contains(bad), "{bad} in {:?}", question.kind);
        match question.kind {
            Kind::NextMove | Kind::Spare | Kind::NextCall => {
                // An earlier call may have had the same arguments, so the asked one is found by its move.
                let number = question.own_move();
                absent(&format!("move {number}, from"));
                let calls_alike = shown.matches(&format!("data-call=\"{call}\"")).count() as u64;
                let earlier = (1..=question.step()).filter_map(|step| question.solution.call(step));
                let job = question.call.job().unwrap();
                let twins = earlier.filter(|other| {
                    (other.disk, other.from, other.to) == (job.disk, job.from, job.to)
                });
                assert!(calls_alike <= twins.count() as u64, "{call}");
                assert!(question.kind != Kind::Spare || frame.board.unwrap().marks.roles.is_none());
            }
            Kind::ReturnsTo | Kind::Stack => {
                ["node waiting", "node done", "; on the stack"].into_iter().for_each(absent)
            }
            Kind::MoveCount | Kind::DiskAt => absent("data-move"),
            Kind::Blanks => {
                let listing = frame.program.unwrap().listing(words).source();
                assert!(
                    listing.matches("(________)").count() == 2
                        && !listing.contains("k-1")
                        && !listing.contains("(n - 1")
                );
            }
            Kind::WrongLine => absent("faulty-line\""),
        }
        places.insert((question.kind, question.right));
    });
    for kind in [
        Kind::NextCall,
        Kind::MoveCount,
        Kind::ReturnsTo,
        Kind::Stack,
        Kind::DiskAt,
        Kind::WrongLine,
    ] {
        assert!(
            places.iter().filter(|place| place.0 == kind).count() > 2,
            "{kind:?} favours a place"
        );
    }
}

#[test]
fn predict_and_the_presenters_key_hide_the_call_that_moves_next() {
    for query in
        ["predict=move", "predict=move&by=call", "predict=move&by=line", "hide", "hide&by=call"]
    {
        let (mut session, words) = session(&format!("{query}&panels=board,tree,code,stack"));
        while let Some(next) = tower(3).call(session.mode().playhead().step() + 1) {
            let frame = session.frame(&words);
            let shown = everything(&session, &words, &frame);
            assert!(!shown.contains(&format!("move {}, from", next.number)), "{query}");
            assert!(
                frame.caption.sentence.contains("went from")
                    || frame.caption.sentence.contains("hidden")
            );
            let program = frame.program.unwrap();
            let maker = program
                .moment
                .stack
                .iter()
                .find(|call| call.own_move.unwrap().number == next.number);
            assert_eq!(program.hidden, maker.map(|call| call.id));
            assert!(
                maker.is_none()
                    || maker != program.moment.running()
                    || frame.board.unwrap().marks.roles.is_none()
            );
            session.command(Command::Next);
        }
    }
    let (last, words) = session("predict=call&step=6&line=2&by=call");
    assert!(!everything(&last, &words, &last.frame(&words)).contains("move 7, from"));
}

#[test]
fn a_wrong_answer_is_played_out_and_then_explained() {
    each_question(|session, words, question| {
        let (mut session, wrong) = (session.clone(), (question.right + 1) % question.answers.len());
        session.get_mut::<Practice>().answer(wrong, words);
        session.get_mut::<Practice>().answer(question.right, words);
        assert_eq!(session.get_mut::<Practice>().given(), Some(wrong));
        if question.kind != Kind::ReturnsTo {
            assert!(
                session.get::<Practice>().feedback(words).unwrap().sentence.starts_with("Watch"),
                "{:?}",
                question.kind
            );
        }
        session.command(Command::Advance(99));
        let said = session.get::<Practice>().feedback(words).unwrap();
        assert!(
            said.lead.starts_with('✕')
                && said.sentence.len() > 40
                && !said.sentence.starts_with("Watch")
        );
    });
}

#[test]
fn an_interrupted_play_out_shows_its_end_as_a_reload_does() {
    each_question(|session, words, question| {
        let mut session = session.clone();
        session.get_mut::<Practice>().answer((question.right + 1) % question.answers.len(), words);
        let shown = |session: &Session| {
            (
                session.frame(words).board.unwrap().position,
                session.get::<Practice>().feedback(words),
            )
        };
        let reloaded = shown(&Session::new(&session.settings()).settled());
        assert_eq!(shown(&session.stilled()), reloaded);
        session.open(ModeName::Watch);
        session.open(ModeName::Practice);
        assert_eq!(shown(&session), reloaded);

        // A step that the reader went to by key is kept.
        session.command(Command::First);
        assert_eq!(shown(&session.stilled()), shown(&session));
    });
}

#[test]
fn a_link_keeps_its_round_and_each_miss_leads_to_its_step() {
    // Links hold seeds and answers, so what a seed asks must never change.
    let (mut round, words) = session("mode=practice&seed=2026");
    let mut asked = Vec::new();
    for _ in 0..QUESTIONS {
        let question = round.get::<Practice>().question(&words).unwrap();
        asked.push((question.own_move(), question.right));
        round.get_mut::<Practice>().answer(usize::from(question.right == 0), &words);
        round = session(&round.settings().address()).0;
        round.get_mut::<Practice>().show(None);
    }
    assert_eq!(
        asked,
        [(2, 0), (6, 0), (5, 2), (8, 0), (6, 2), (6, 3), (3, 5), (24, 3), (4, 10), (4, 2)]
    );
    let scores = round.get::<Practice>().scores(&words, &round.settings());
    for miss in scores.iter().flat_map(|score| &score.misses) {
        let (lesson, _) = session(&miss.lesson.address());
        let stack = &lesson.get::<Watch>().playhead().moment().unwrap().stack;
        let is_about = |call: &hanoi_in_order::solution::Node| call.makes_move(asked[miss.index].0);
        assert!(stack.last().is_some_and(is_about), "{miss:?}");
    }
    assert_eq!(scores.iter().map(|score| score.misses.len()).sum::<usize>(), QUESTIONS);
}

#[test]
fn a_worksheet_follows_from_its_seed() {
    let tasks = |n, seed| Tasks::new(disk(n), seed);
    assert_eq!((tasks(1, 1), tasks(6, 1)), (None, None));
    assert_eq!(
        tasks(4, 7),
        Some(Tasks {
            blanks: vec![1, 4, 6, 9, 11, 12, 13, 14],
            positions: vec![2, 5, 11],
            stack: 13
        })
    );
    for (n, seed) in (2..=5).flat_map(|n| (0..20).map(move |seed| (n, seed))) {
        let Tasks { blanks, stack, .. } = tasks(n, seed).unwrap();
        let calls: Vec<_> = tower(n).stack(stack).collect();
        assert!(
            calls.len() as u64 == n && calls[1..].iter().all(|call| blanks.contains(&call.number))
        );
    }
}

#[test]
fn on_the_map_each_move_is_one_edge_and_the_shortest_path_is_a_side() {
    for (n, (from, to)) in (1..=4).flat_map(|n| peg_pairs().map(move |pegs| (n, pegs))) {
        let tower = Tower { disks: disk(n), from, to };
        let map = Map::new(tower, Size { width: 652.0, height: 900.0 });
        let peg = |code: u32, disk: u32| Peg::ALL[(code / 3u32.pow(disk) % 3) as usize];
        let all = (0..3u32.pow(n as u32))
            .map(|code| (0..n as u32).map(|disk| peg(code, disk)).collect::<Vec<_>>());
        for position in all.map(|pegs| Position::from_pegs(&pegs).unwrap()) {
            for made in peg_pairs().filter_map(|(from, to)| position.attempt(from, to).ok()) {
                let (here, there) = (map.point(position), map.point(position.after(made)));
                let length = (here.x - there.x).hypot(here.y - there.y);
                assert!((length - 600.0 / disk(n).tower_moves() as f32).abs() < 0.1);
            }
        }
        let heights =
            (0..=disk(n).tower_moves()).map(|step| map.point(tower.solution().position(step)).y);
        assert!(heights.collect::<Vec<_>>().windows(2).all(|two| (two[0] - two[1]).abs() < 0.1));
    }
}

#[test]
fn shuffles_differ_in_turn_and_repeat_with_their_seed() {
    let shuffles = |query| {
        let mut play = session(query).0.get::<Play>().clone();
        [0; 5].map(|_| (play.shuffle(99), play.position()).1)
    };
    let first = shuffles("mode=play&n=5&seed=3");
    assert!(first.windows(2).all(|two| two[0] != two[1]));
    assert!(first == shuffles("mode=play&n=5&seed=3") && first != shuffles("mode=play&n=5&seed=4"));
}
