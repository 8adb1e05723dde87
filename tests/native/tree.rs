use crate::oracle::*;
use hanoi_in_order::mode::{Command, Mode, Timeline, TreeFrame};
use hanoi_in_order::puzzle::Peg;
use hanoi_in_order::scene::diagram::{Diagram, Fit, Lens};
use hanoi_in_order::scene::folding::Folding;
use hanoi_in_order::scene::item::{Form, Status};
use hanoi_in_order::scene::outline::{self, Outline};
use hanoi_in_order::scene::silhouette::Silhouette;
use hanoi_in_order::scene::window::Window;
use hanoi_in_order::scene::{Markup, Size};
use hanoi_in_order::settings::{Fold, Label, Zoom};
use hanoi_in_order::solution::{Line, Outcome, Recorder, Stride, Tree};

const ROOMS: [(f32, f32); 5] =
    [(300.0, 110.0), (340.0, 220.0), (690.0, 260.0), (760.0, 440.0), (1100.0, 700.0)];

fn frame(query: &str) -> TreeFrame {
    watch(query).frame(&english()).tree.unwrap()
}

fn diagram(
    frame: &TreeFrame,
    (width, height): (f32, f32),
    label: Option<Label>,
    lens: Lens,
) -> Diagram {
    let size = Size { width, height };
    Diagram::new(frame, &Fit::new(&frame.tree, &english(), size, label, Zoom::Normal), size, lens)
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

/// The followed card is in view, the cards go left to right, and none overlaps another.
fn assert_tidy(diagram: &Diagram, width: f32) {
    assert!(diagram.view.width <= width, "text is never scaled down");
    let place = diagram.places[diagram.folding.followed(None)];
    assert!(
        place.width / 2.0 <= place.centre.x
            && place.centre.x + place.width / 2.0 <= diagram.view.width
    );
    assert!(18.0 <= place.centre.y && place.centre.y + 18.0 <= diagram.view.height - 20.0);
    for (index, a) in diagram.places.iter().enumerate() {
        for b in &diagram.places[index + 1..] {
            let apart = if (a.centre.y - b.centre.y).abs() < 36.0 {
                (a.width + b.width) / 2.0
            } else {
                1.0
            };
            assert!(b.centre.x - a.centre.x >= apart, "{a:?} {b:?}");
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
            let folding = Folding::new(&frame(&format!("n={n}&step={step}&base={base}")), 3, None);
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
        Folding::new(&frame("step=5"), 3, None).items.iter().map(|item| item.status).collect();
    assert_eq!(statuses, [Done, Done, Done, Waiting, Running, Waiting, Future]);
}

#[test]
fn the_current_card_is_in_view_and_no_cards_overlap() {
    let mut random = fastrand::Rng::with_seed(6);
    for (room, n) in ROOMS.into_iter().flat_map(|room| [1, 3, 5, 6, 7, 20, 64].map(|n| (room, n))) {
        for step in steps(n, &mut random) {
            let program =
                random.choice(["base=1", "base=0", "solver=memo", "solver=memo&base=0"]).unwrap();
            let mut watch = watch(&format!(
                "n={n}&step={step}&{program}&by={}",
                random.choice(["move", "call"]).unwrap()
            ));
            watch.command(Command::Next);
            let label = random.choice([None, Some(Label::Call), Some(Label::Move)]).unwrap();
            assert_tidy(
                &diagram(&watch.frame(&english()).tree.unwrap(), room, label, Lens::default()),
                room.0,
            );
        }
    }
}

#[test]
fn a_card_shows_its_call_where_that_fits() {
    let spelled = |query, room, label| {
        diagram(&frame(query), room, label, Lens::default())
            .places
            .iter()
            .filter(|place| place.is_spelled)
            .count()
    };
    assert_eq!(spelled("n=3", (680.0, 260.0), None), 7);
    assert_eq!(spelled("n=4", (680.0, 260.0), None), 7);
    assert_eq!(spelled("n=3", (338.0, 180.0), None), 3);
    assert_eq!(spelled("n=3", (680.0, 260.0), Some(Label::Move)), 0);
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

            let diagram = diagram(&frame, room, None, Lens::default());
            assert_covers(&diagram.folding, tree.total().moves());
            assert_tidy(&diagram, room.0);
            assert_eq!(count(&diagram.draw(&english()), "aria-current"), current);

            let (folding, words) = (outline::fold(&frame, None), english());
            assert_covers(&folding, tree.total().moves());
            let outline = Outline::new(&folding, &words, None, room.0, None);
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
            let diagram = diagram(
                &frame,
                room,
                None,
                Lens { held: Some(random.u64(..200)), ..Lens::default() },
            );
            let drawing =
                diagram.redraw(&english(), last.as_ref().map(|(one, drawn)| (one, drawn)));
            assert_eq!(drawing, diagram.draw(&english()), "{query} at {step}");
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
        let item =
            *Folding::new(&watch.frame(&english()).tree.unwrap(), 3, None).item(key).unwrap();
        watch.command(Command::Fold(item.call.id, item.toggled()));
        assert_ne!(
            Folding::new(&watch.frame(&english()).tree.unwrap(), 3, None).item(key).unwrap().form,
            item.form
        );
    }
    assert_eq!(watch.playhead().playback().folds, Default::default());
}

#[test]
fn the_silhouette_is_no_larger_at_64_disks_and_leads_to_any_part() {
    let size = |n| {
        let frame = frame(&format!("n={n}&step=1000"));
        let drawn = Silhouette::new(&frame.tree, 700.0)
            .draw(&frame.moment, diagram(&frame, ROOMS[2], None, Lens::default()).extent());
        format!("{drawn:?}").len() as f32
    };
    assert!(size(64) < size(12) * 1.1);
    let frame = frame("n=64");
    let peek = Some(Silhouette::new(&frame.tree, 700.0).line_at(522.5));
    let share = diagram(&frame, ROOMS[2], None, Lens { peek, ..Lens::default() })
        .folding
        .block
        .unwrap()
        .end
        .moves() as f64;
    assert!((share / u64::MAX as f64 - 0.75).abs() < 0.001);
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
