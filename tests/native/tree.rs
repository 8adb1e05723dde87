use crate::oracle::*;
use hanoi_in_order::mode::{Command, Mode, Timeline, TreeFrame};
use hanoi_in_order::puzzle::Peg;
use hanoi_in_order::scene::diagram::{Diagram, Face};
use hanoi_in_order::scene::folding::Folding;
use hanoi_in_order::scene::item::{Form, Status};
use hanoi_in_order::scene::outline::{self, Outline};
use hanoi_in_order::scene::window::Window;
use hanoi_in_order::scene::{Markup, Size};
use hanoi_in_order::settings::{Fold, Label, Zoom};
use hanoi_in_order::solution::{Line, Outcome, Recorder, Stride, Tree};
use hanoi_in_order::text::Words;

const LAPTOP: (f32, f32) = (760.0, 400.0);
const PHONE: (f32, f32) = (338.0, 172.0);
const ROOMS: [(f32, f32); 5] = [(300.0, 130.0), PHONE, (690.0, 260.0), LAPTOP, (1100.0, 700.0)];

fn frame(query: &str) -> TreeFrame {
    watch(query).frame(&english()).tree.unwrap()
}

fn diagram(frame: &TreeFrame, (width, height): (f32, f32), label: Label) -> Diagram {
    Diagram::new(frame, &Words { label, ..english() }, Size { width, height }, Zoom::Normal, None)
}

/// The items stand for every move once, in order.
fn assert_covers(folding: &Folding, total: u64) {
    let mut covered = 0;
    for item in &folding.items {
        let (first, last) = match (item.form, item.made) {
            (Form::Open | Form::FurtherMove, Some(made)) => (made.number, made.number),
            (Form::Open, None) => continue,
            _ if item.call.move_count() == 0 => continue,
            _ => (item.call.start.moves() + 1, item.call.end.moves()),
        };
        assert_eq!(first - 1, covered);
        covered = last;
    }
    assert_eq!(covered, total);
}

/// Everything is in view, the root and the running call are drawn, and no label covers another.
fn assert_tidy(diagram: &Diagram, width: f32) {
    assert!(diagram.view.width <= width, "text is never scaled down");
    let mut labels = Vec::new();
    for (item, place) in diagram.folding.items.iter().zip(&diagram.places) {
        assert!(place.is_some() || item.depth > 0 && item.status != Status::Running, "{item:?}");
        let Some(place) = place else { continue };
        assert!((0.0..diagram.view.width).contains(&place.centre.x), "{place:?}");
        assert!((9.0..diagram.view.height - 20.0).contains(&place.centre.y), "{place:?}");
        labels.extend(
            (place.face != Face::Dot)
                .then(|| (place.centre.y, diagram.span(place.centre.x, place.width))),
        );
    }
    for (index, (y, (left, right))) in labels.iter().enumerate() {
        assert!(*right <= diagram.view.width);
        for (other_y, other) in &labels[index + 1..] {
            assert!(
                y != other_y || *right <= other.0 || other.1 <= *left,
                "{left}..{right} and {other:?} at {y} in {:?}",
                diagram.view
            );
        }
    }
}

fn count(markup: &Markup, attribute: &str) -> usize {
    usize::from(markup.get(attribute).is_some())
        + markup.children.iter().map(|child| count(child, attribute)).sum::<usize>()
}

#[test]
fn the_items_cover_every_move_once_and_in_order() {
    let mut random = fastrand::Rng::with_seed(5);
    for (n, base) in [1, 2, 5, 6, 9, 33, 64].into_iter().flat_map(|n| [(n, 0), (n, 1)]) {
        for step in steps(n, &mut random) {
            let folding = Folding::around(&frame(&format!("n={n}&step={step}&base={base}")), 3);
            assert_covers(&folding, tower(n).total());
            let current: Vec<_> = folding
                .items
                .iter()
                .filter(|item| item.is_current)
                .map(|item| item.key())
                .collect();
            assert_eq!(current, if step == 0 { vec![] } else { vec![step] });
            assert!(folding.items.len() <= 2 * n as usize + 10);
        }
    }
}

#[test]
fn calls_are_finished_waiting_running_or_to_come() {
    use Status::*;
    let statuses: Vec<_> =
        Folding::around(&frame("step=5"), 3).items.iter().map(|item| item.status).collect();
    assert_eq!(statuses, [Done, Done, Done, Waiting, Running, Waiting, Future]);
}

#[test]
fn the_current_card_is_in_view_and_no_cards_overlap() {
    let mut random = fastrand::Rng::with_seed(6);
    assert!(
        !format!("{:?}", diagram(&frame("n=6"), (0.0, 0.0), Label::Job).draw())
            .contains("width\", \"-")
    );
    for (room, n) in ROOMS.into_iter().flat_map(|room| [1, 3, 5, 6, 7, 20, 64].map(|n| (room, n))) {
        for step in steps(n, &mut random) {
            let program =
                random.choice(["base=1", "base=0", "solver=memo", "solver=memo&base=0"]).unwrap();
            let mut watch = watch(&format!(
                "n={n}&step={step}&{program}&by={}",
                random.choice(["move", "call"]).unwrap()
            ));
            watch.command(Command::Next);
            let label = random.choice([Label::Job, Label::Call, Label::Move]).unwrap();
            assert_tidy(&diagram(&watch.frame(&english()).tree.unwrap(), room, label), room.0);
        }
    }
}

#[test]
fn every_call_stays_in_its_place_up_to_eight_disks_on_a_laptop_and_five_on_a_phone() {
    for (n, room) in (1..=8).map(|n| (n, LAPTOP)).chain((1..=5).map(|n| (n, PHONE))) {
        let (mut watch, first) = (
            watch(&format!("n={n}&by=call")),
            diagram(&frame(&format!("n={n}")), room, Label::Job),
        );
        assert_eq!(first.places.iter().flatten().count(), (1 << n) - 1);
        for _ in 0..watch.playhead().timeline().last {
            watch.command(Command::Next);
            let now = diagram(&watch.frame(&english()).tree.unwrap(), room, Label::Job);
            assert!(now.is_laid_out_as(&first), "{n}");
            for (item, place) in now.folding.items.iter().zip(&now.places) {
                assert!(!item.is_on_stack() || place.unwrap().face != Face::Dot, "{item:?}");
            }
        }
    }
}

#[test]
fn each_level_takes_the_richest_form_that_fits() {
    let faces = |query, room| {
        let diagram = diagram(&frame(query), room, Label::Job);
        let level = |depth| diagram.folding.items.iter().position(|item| item.depth == depth);
        (0..).map_while(level).map(|index| diagram.places[index].unwrap().face).collect::<Vec<_>>()
    };
    use Face::*;
    assert_eq!(faces("n=3", LAPTOP), [Full; 3]);
    assert_eq!(faces("n=7", LAPTOP), [Full, Full, Full, Short, Bare, Dot, Dot]);
}

#[test]
fn a_spine_counts_the_calls_that_it_leaves_out() {
    let mut random = fastrand::Rng::with_seed(9);
    for (room, step) in ROOMS
        .into_iter()
        .cycle()
        .zip(steps(64, &mut random).into_iter().filter(|step| step % 2 == 1))
    {
        let diagram = diagram(&frame(&format!("n=64&step={step}")), room, Label::Job);
        let drawn = diagram
            .folding
            .items
            .iter()
            .zip(&diagram.places)
            .filter(|(item, place)| item.is_on_stack() && place.is_some());
        let note = format!("{} more on the stack", 64 - drawn.count());
        assert!(format!("{:?}", diagram.draw()).contains(&note), "{step} {note}");
    }
}

#[test]
fn the_highlight_goes_up_to_the_common_caller_and_down_again() {
    let [before, after] =
        ["step=3", "step=5"].map(|query| diagram(&frame(query), LAPTOP, Label::Job));
    let (route, centre) = (after.highlight_from(&before), |key| {
        after.places[after.folding.index_of(key).unwrap()].unwrap().centre
    });
    let top = route.iter().min_by(|a, b| a.y.total_cmp(&b.y)).unwrap();
    assert_eq!([route[0].x, top.x, route[route.len() - 1].x], [3, 4, 5].map(|key| centre(key).x));
    assert!(after.highlight_from(&after).is_empty());
}

/// Calls with any number of children and moves. `fuel` runs out in the middle of some.
fn record(
    recorder: &mut Recorder,
    random: &mut fastrand::Rng,
    n: i32,
    fuel: &mut u32,
) -> Option<()> {
    let peg = |random: &mut fastrand::Rng| random.choice(Peg::ALL).unwrap();
    recorder.enter(n, Some([peg(random), peg(random), peg(random)]));
    recorder.run(Line::Enter);
    *fuel = fuel.checked_sub(1)?;
    for _ in 0..random.u8(..6) {
        if random.bool() && n > -4 {
            record(recorder, random, n - 1, fuel)?;
        } else {
            recorder.make(Line::Move, Some((peg(random), peg(random))));
        }
    }
    recorder.leave().map(drop)
}

#[test]
fn both_layouts_draw_any_recorded_tree() {
    let (mut random, mut endless) = (fastrand::Rng::with_seed(8), 0);
    for _ in 0..200 {
        let (mut recorder, mut fuel) = (Recorder::default(), random.u32(..120));
        let returns = record(&mut recorder, &mut random, 4, &mut fuel).is_some();
        let tree = Tree::new(recorder.finish());
        assert_eq!(tree.root().unwrap().outcome == Outcome::NeverReturns, !returns);
        endless += u32::from(!returns);
        for _ in 0..8 {
            let moment = tree.moment(Stride::Line, random.u128(0..=tree.total().lines()));
            assert_eq!(tree.moment_at(tree.cursor_at(&moment)).as_ref(), Some(&moment));
            let mut frame = TreeFrame::at(tree.clone(), moment.clone());
            let picked = tree.moment(Stride::Line, random.u128(0..=tree.total().lines())).stack;
            picked.last().into_iter().for_each(|call| {
                frame.folds.set(call.id, random.choice([Fold::Folded, Fold::Unfolded]).unwrap())
            });
            let (room, current) =
                (random.choice(ROOMS).unwrap(), usize::from(!moment.stack.is_empty()));

            let diagram = diagram(&frame, room, Label::Job);
            assert_covers(&diagram.folding, tree.total().moves());
            assert_tidy(&diagram, room.0);
            assert_eq!(count(&diagram.draw(), "aria-current"), current);

            let (folding, words) = (outline::fold(&frame), english());
            assert_covers(&folding, tree.total().moves());
            let outline = Outline::new(&folding, &words, room.0, None);
            let rows: Vec<_> = (0..folding.items.len()).map(|index| outline.row(index)).collect();
            assert_eq!(rows.iter().map(|row| count(row, "aria-current")).sum::<usize>(), current);
            for (item, row) in folding.items.iter().zip(&rows) {
                assert_eq!(folding.item(row.key), Some(item), "keys are unique");
                assert_eq!(
                    item.parent.map_or(0, |parent| folding.items[parent].depth + 1),
                    item.depth
                );
                assert_eq!(row.get("data-move").is_some(), item.call.own_move.is_some());
            }
        }
    }
    assert!((20..180).contains(&endless), "{endless}");
}

#[test]
fn a_drawing_that_reuses_the_last_one_equals_a_fresh_one() {
    let (mut random, mut reused) = (fastrand::Rng::with_seed(7), 0);
    for query in ["n=5", "n=6&solver=memo", "n=64&fold=4,24"] {
        let (mut step, mut last) = (0u64, None::<(Diagram, Markup)>);
        for _ in 0..300 {
            step = step.saturating_add_signed(random.i64(-2..=3)) % 32;
            let frame = TreeFrame {
                hides_future: random.u8(..8) == 0,
                ..frame(&format!("{query}&step={step}"))
            };
            let room = (760.0, if random.u8(..8) == 0 { 200.0 } else { 440.0 });
            let size = Size { width: room.0, height: room.1 };
            let diagram =
                Diagram::new(&frame, &english(), size, Zoom::Normal, Some(random.u64(..200)));
            let drawing = diagram.redraw(last.as_ref().map(|(one, drawn)| (one, drawn)));
            assert_eq!(drawing, diagram.draw(), "{query} at {step}");
            let first_card = |drawing: &Markup| drawing.layer("cards").unwrap().children[0].clone();
            reused +=
                u32::from(last.is_some_and(|(_, old)| {
                    first_card(&old).is_shared_with(&first_card(&drawing))
                }));
            last = Some((diagram, drawing));
        }
    }
    assert!(reused > 100, "{reused}");
}

#[test]
fn unfolding_and_refolding_leaves_no_trace() {
    let mut watch = watch("n=9");
    for key in [384, 384, 2, 2] {
        let item = *Folding::around(&watch.frame(&english()).tree.unwrap(), 3).item(key).unwrap();
        watch.command(Command::Fold(item.call.id, item.toggled()));
        assert_ne!(
            Folding::around(&watch.frame(&english()).tree.unwrap(), 3).item(key).unwrap().form,
            item.form
        );
    }
    assert_eq!(watch.playhead().playback().folds, Default::default());
}

#[test]
fn the_timeline_reaches_both_ends_exactly() {
    for last in [1, 7, 4097, (1 << 53) + 1, 8 << 64] {
        let timeline = Timeline { first: 0, last };
        assert_eq!((timeline.step_at(0), timeline.step_at(timeline.notches())), (0, last));
        assert!(
            (0..=timeline.notches())
                .all(|notch| timeline.notch_of(timeline.step_at(notch)) == notch)
        );
    }
}

#[test]
fn a_window_shows_any_row_and_scrolls_on_without_a_jump() {
    let mut window =
        Window { count: u64::MAX, row_height: 28.0, height: 280.0, ..Window::default() };
    for row in [0, u64::MAX - 1, 5000, 1 << 53] {
        window.reveal(row);
        assert!(window.rows().contains(&row) && window.rows().count() < 16);
    }
    let top = window.rows().start;
    (0..1000).for_each(|_| window.scroll_to(window.scroll_top + 280.0));
    assert_eq!(window.rows().start, top + 10_000);
}
