use crate::oracle::*;
use hanoi_in_order::scene::diagram::{Diagram, Lens};
use hanoi_in_order::scene::folding::Tree;
use hanoi_in_order::scene::node::{Form, Status};
use hanoi_in_order::scene::timeline::Timeline;
use hanoi_in_order::scene::window::Window;
use hanoi_in_order::scene::{Markup, Size};
use hanoi_in_order::settings::Folds;
use hanoi_in_order::solution::Cursor;

fn tree(n: u64, step: u64) -> Tree {
    Tree::at_move(tower(n), step, Folds::default())
}

#[test]
fn the_nodes_cover_every_move_once_and_in_order() {
    let mut random = fastrand::Rng::with_seed(5);
    for n in [1, 2, 5, 6, 9, 33, 64] {
        for step in steps(n, &mut random) {
            let nodes = tree(n, step).fold(3).nodes;
            let mut covered = 0;
            for node in &nodes {
                let call = node.call;
                let (first, last) = if node.form == Form::Open {
                    (call.number, call.number)
                } else {
                    (call.first, call.last())
                };
                assert_eq!(first - 1, covered);
                covered = last;
            }
            assert_eq!(covered, tower(n).total());
            let current: Vec<_> =
                nodes.iter().filter(|node| node.is_current).map(|node| node.call.number).collect();
            assert_eq!(current, if step == 0 { vec![] } else { vec![step] });
            assert!(nodes.len() <= 2 * n as usize + 8);
        }
    }
}

#[test]
fn calls_are_finished_waiting_running_or_to_come() {
    use Status::*;
    let statuses: Vec<_> = tree(3, 5).fold(3).nodes.iter().map(|node| node.status).collect();
    assert_eq!(statuses, [Done, Done, Done, Waiting, Running, Waiting, Future]);
}

#[test]
fn the_current_node_is_in_view_and_no_nodes_overlap() {
    let mut random = fastrand::Rng::with_seed(6);
    for (width, height) in
        [(300.0, 110.0), (340.0, 220.0), (690.0, 260.0), (760.0, 440.0), (1100.0, 700.0)]
    {
        for n in [1, 3, 5, 6, 7, 20, 64] {
            for step in steps(n, &mut random) {
                let diagram = Diagram::new(
                    &tree(n, step),
                    &english(),
                    Size { width, height },
                    Lens::default(),
                );
                assert!(diagram.view.width <= width, "text is never scaled down");
                let place = diagram.places[diagram.folding.index_of(step.max(1)).unwrap()];
                assert!(
                    place.width / 2.0 <= place.centre.x
                        && place.centre.x + place.width / 2.0 <= diagram.view.width
                );
                assert!(
                    17.0 <= place.centre.y && place.centre.y + 17.0 <= diagram.view.height - 20.0
                );
                for (index, a) in diagram.places.iter().enumerate() {
                    for b in diagram.places[index + 1..]
                        .iter()
                        .filter(|b| (a.centre.y - b.centre.y).abs() < 34.0)
                    {
                        assert!(b.centre.x - a.centre.x >= (a.width + b.width) / 2.0);
                    }
                }
            }
        }
    }
}

#[test]
fn a_drawing_that_reuses_the_last_one_equals_a_fresh_one() {
    let mut random = fastrand::Rng::with_seed(7);
    let mut reused = 0;
    for query in ["n=5", "n=6&solver=memo", "n=64&fold=4,24"] {
        let (settings, words) = (settings(query), english());
        let (mut step, mut last) = (0u64, None::<(Diagram, Markup)>);
        for _ in 0..300 {
            step = step.saturating_add_signed(random.i64(-2..=3)) % 32;
            let mut tree = Tree::of(&settings.program(), Cursor { step, line: 0 }, &settings.folds);
            (tree.hides_future, tree.selected) = (random.u8(..8) == 0, Some(random.u64(..200)));
            let size =
                Size { width: 760.0, height: if random.u8(..8) == 0 { 200.0 } else { 440.0 } };
            let focused = Some(random.u64(..200));
            let diagram = Diagram::new(&tree, &words, size, Lens { focused, ..Lens::default() });
            let drawing = diagram.redraw(&words, last.as_ref().map(|(one, drawn)| (one, drawn)));
            assert_eq!(drawing, diagram.draw(&words), "{query} at {step}");
            let first_node = |drawing: &Markup| drawing.children[2].children[0].clone();
            reused +=
                u32::from(last.is_some_and(|(_, old)| {
                    first_node(&old).is_shared_with(&first_node(&drawing))
                }));
            last = Some((diagram, drawing));
        }
    }
    assert!(reused > 100, "{reused}");
}

#[test]
fn a_folded_subtree_is_one_step_in_both_directions() {
    let folds = settings("n=4&fold=4,2").folds;
    assert_eq!([0, 3, 7].map(|step| folds.step_after(tower(4), step)), [7, 7, 8]);
    assert_eq!([8, 7, 3].map(|step| folds.step_before(tower(4), step)), [7, 0, 0]);
}

#[test]
fn the_timeline_reaches_both_ends_exactly() {
    for last in [1, 7, 4097, (1 << 53) + 1, u64::MAX] {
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
