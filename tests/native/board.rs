use crate::oracle::*;
use hanoi_in_order::mode::metronome::Metronome;
use hanoi_in_order::mode::{Command, Marks, Mode};
use hanoi_in_order::puzzle::{Disk, Peg};
use hanoi_in_order::scene::board::{Board, BoardLayout, RolePlace};
use hanoi_in_order::scene::motion::{Flight, Motion};
use hanoi_in_order::scene::{Point, Size, decimal};
use hanoi_in_order::settings::Speed;

const SIZES: [Size; 2] =
    [Size { width: 340.0, height: 130.0 }, Size { width: 470.0, height: 520.0 }];

#[test]
fn a_flying_disk_passes_through_nothing_and_stays_in_the_picture() {
    let mut random = fastrand::Rng::with_seed(3);
    for (n, size) in [1, 3, 6, 20, 64].into_iter().flat_map(|n| SIZES.map(|size| (n, size))) {
        let layout = BoardLayout::new(size, disk(n), RolePlace::UnderNames);
        for step in steps(n, &mut random).into_iter().filter(|&step| step > 0) {
            let (before, made) =
                (tower(n).position(step - 1), tower(n).call(step).unwrap().own_move());
            for progress in (0..=50).map(|part| part as f32 / 50.0) {
                let at = layout.flying(before, Flight { made, progress, is_pile: false });
                let is_on_a_peg =
                    Peg::ALL.iter().any(|&peg| (layout.peg_x(peg) - at.x).abs() < 0.01);
                assert!(is_on_a_peg || at.y + layout.thickness / 2.0 < layout.peg_top);
                assert!(at.y - layout.thickness / 2.0 >= 0.0);
                for other in disk(n).tower().filter(|&other| other != made.disk) {
                    let rest = layout.resting(before, other, before.peg_of(other));
                    let reach = (layout.disk_width(other) + layout.disk_width(made.disk)) / 2.0;
                    assert!(
                        (rest.x - at.x).abs() >= reach
                            || (rest.y - at.y).abs() > layout.thickness - 0.01
                    );
                }
            }
        }
    }
}

#[test]
fn a_disk_is_drawn_where_its_flight_has_it() {
    let (layout, before) =
        (BoardLayout::new(SIZES[1], disk(5), RolePlace::UnderNames), tower(5).position(3));
    let mut motion = Motion::at_rest(before);
    // Three more moves wait behind the one in the air.
    motion.aim(tower(5).position(7));
    motion.advance(0.05);
    let flying = layout.flying(before, motion.flight().unwrap());
    let drawn = Board { layout, words: english(), motion, marks: Marks::default() }.draw();
    let disks = &drawn.layer("disks").unwrap().children;
    assert_eq!(disks.len(), 5);
    for group in disks {
        let drawn = disk(group.get("data-disk").unwrap().parse().unwrap());
        let length = |name| group.children[0].get(name).unwrap().parse::<f32>().unwrap();
        let shift = group.get("transform").unwrap_or("0 0").split(['(', ' ', ')']);
        let shift: Vec<f32> = shift.filter_map(|part| part.parse().ok()).collect();
        let at = if drawn == disk(3) {
            flying
        } else {
            layout.resting(before, drawn, before.peg_of(drawn))
        };
        assert!((length("x") + length("width") / 2.0 + shift[0] - at.x).abs() < 0.03);
        assert!((length("y") + length("height") / 2.0 + shift[1] - at.y).abs() < 0.03);
    }
}

#[test]
fn a_call_that_is_stepped_over_flies_as_one_pile() {
    let mut watch = watch("n=5&by=call&line=1");
    let before = watch.position();
    watch.command(Command::Over);
    let frame = watch.frame(&english()).board.unwrap();
    let mut board = Board::at_rest(&frame, &english(), SIZES[1]);
    board.motion = Motion::at_rest(before);
    board.motion.follow(&frame);
    board.motion.advance(0.5);
    let xs = [1, 2, 3, 4, 5].map(|number| board.centre(disk(number)).x);
    let (start, spare) = (board.layout.peg_x(Peg::First), board.layout.peg_x(Peg::Second));
    assert!(xs[..4].iter().all(|&x| x == xs[0] && start < x && x < spare), "{xs:?}");
    assert_eq!(xs[4], start);
    board.motion.advance(0.5);
    assert_eq!(board.motion, Motion::at_rest(tower(5).position(15)));
}

#[test]
fn a_flight_is_planned_from_where_the_disks_were_to_where_they_are_drawn() {
    for (query, flying) in
        [("n=5&step=7", vec![4]), ("n=5&depth=1", vec![4]), ("n=3&fold=2", vec![2])]
    {
        let mut watch = watch(query);
        let before = Board::at_rest(&watch.frame(&english()).board.unwrap(), &english(), SIZES[1]);
        watch.command(Command::Next);
        let frame = watch.frame(&english()).board.unwrap();
        let (after, mut motion) =
            (Board::at_rest(&frame, &english(), SIZES[1]), before.motion.clone());
        motion.follow(&frame);
        let plan = Board { motion, ..Board::at_rest(&frame, &english(), SIZES[1]) }.flight_plan();
        assert_eq!(
            plan.iter().map(|(disk, _)| disk.number()).collect::<Vec<_>>(),
            flying,
            "{query}"
        );
        for (disk, points) in plan {
            assert_eq!(
                (points[0], points[points.len() - 1]),
                (before.centre(disk), after.centre(disk))
            );
        }
    }
}

#[test]
fn a_length_is_written_to_the_nearest_hundredth() {
    let mut random = fastrand::Rng::with_seed(5);
    let lengths = (0..2000).map(|_| (random.f32() - 0.5) * 10f32.powi(random.i32(-2..5)));
    for length in lengths {
        assert!((decimal(length).parse::<f32>().unwrap() - length).abs() < 0.006, "{length}");
    }
    assert_eq!([0.0, -0.001, 10.0, 1.5, -0.05].map(decimal), ["0", "0", "10", "1.50", "-0.05"]);
}

#[test]
fn no_step_makes_a_disk_jump_and_the_picture_catches_up() {
    let layout = BoardLayout::new(SIZES[1], disk(5), RolePlace::UnderNames);
    let centre = |motion: &Motion, disk: Disk| -> Point {
        match motion.flight().filter(|flight| flight.made.disk == disk) {
            Some(flight) => layout.flying(motion.landed(), flight),
            None => layout.resting(motion.landed(), disk, motion.landed().peg_of(disk)),
        }
    };
    let mut random = fastrand::Rng::with_seed(4);
    let (mut step, mut motion) = (0u64, Motion::at_rest(tower(5).position(0)));
    for _ in 0..3000 {
        step = step.saturating_add_signed(random.i64(-2..=2)).min(31);
        let before = motion.clone();
        motion.aim(tower(5).position(step));
        for disk in disk(5).tower() {
            let (was, is) = (centre(&before, disk), centre(&motion, disk));
            assert!((was.x - is.x).abs() + (was.y - is.y).abs() < 0.1);
        }
        motion.advance(random.f32() * 0.4);
    }
    (0..60).for_each(|_| motion.advance(0.05));
    assert_eq!(motion, Motion::at_rest(tower(5).position(step)));
}

/// The steps that eight seconds of play stop at.
fn stops(speed: &str, frames: u32, start: u64) -> Vec<u64> {
    let (mut metronome, speed) = (Metronome::resting(), Speed::read(speed).unwrap());
    let mut stops = vec![start];
    for _ in 0..frames {
        let step = stops[stops.len() - 1];
        stops.push(step + metronome.steps_due(8000.0 / f64::from(frames), speed, step));
    }
    stops.dedup();
    stops
}

#[test]
fn the_speed_holds_at_any_frame_rate() {
    assert_eq!(stops("0.25", 480, 0), [0, 1, 2]);
    assert_eq!(stops("16", 480, 0), Vec::from_iter(0..=128));
    for frames in [100, 240, 1000] {
        let behind = 24_000 - stops("3000", frames, 0).last().unwrap();
        assert!(behind < 3000 / 8, "{behind}");
    }
}

#[test]
fn a_metronome_that_skips_none_stops_at_each_move_up_to_one_a_frame() {
    for (speed, expected) in
        [("30", Vec::from_iter(1..=30)), ("100", Vec::from_iter((7..100).step_by(8)))]
    {
        let (mut metronome, mut stops) = (Metronome::resting().skipping_none(true), vec![0]);
        for _ in 0..60 {
            let step = stops[stops.len() - 1];
            stops
                .push(step + metronome.steps_due(1000.0 / 60.0, Speed::read(speed).unwrap(), step));
        }
        stops.dedup();
        assert_eq!(stops[1..], expected);
    }
}

#[test]
fn fast_play_stops_8_to_16_times_a_second_with_the_small_disks_in_one_pile() {
    for (speed, pile, start) in [("100", 3, 0), ("10000", 10, 77), ("1000000", 16, u64::MAX >> 1)] {
        let stops = stops(speed, 960, start);
        assert!((64..=129).contains(&stops.len()), "{speed}: {}", stops.len());
        for position in stops[1..].iter().map(|&step| tower(64).position(step)) {
            assert_eq!(position.largest_off(position.peg_of(disk(1)), disk(pile)), None);
        }
    }
}
