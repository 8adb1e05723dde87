use crate::oracle::*;
use hanoi_in_order::puzzle::{Disk, Peg};
use hanoi_in_order::scene::board::BoardLayout;
use hanoi_in_order::scene::metronome::Metronome;
use hanoi_in_order::scene::motion::{Flight, Motion};
use hanoi_in_order::scene::{Point, Size};
use hanoi_in_order::settings::Speed;

const SIZES: [Size; 2] =
    [Size { width: 340.0, height: 130.0 }, Size { width: 470.0, height: 520.0 }];

#[test]
fn a_flying_disk_passes_through_nothing_and_stays_in_the_picture() {
    let mut random = fastrand::Rng::with_seed(3);
    for (n, size) in [1, 3, 6, 20, 64].into_iter().flat_map(|n| SIZES.map(|size| (n, size))) {
        let layout = BoardLayout::new(size, disk(n));
        for step in steps(n, &mut random).into_iter().filter(|&step| step > 0) {
            let (before, made) =
                (tower(n).position(step - 1), tower(n).call(step).unwrap().own_move());
            for progress in (0..=50).map(|part| part as f32 / 50.0) {
                let at = layout.flying(before, Flight { made, progress });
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
fn no_step_makes_a_disk_jump_and_the_picture_catches_up() {
    let layout = BoardLayout::new(SIZES[1], disk(5));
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
        stops.push(step + metronome.moves_due(8000.0 / f64::from(frames), speed, step));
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
fn fast_play_stops_8_to_16_times_a_second_with_the_small_disks_in_one_pile() {
    for (speed, pile, start) in [("100", 3, 0), ("10000", 10, 77), ("1000000", 16, u64::MAX >> 1)] {
        let stops = stops(speed, 960, start);
        assert!((64..=129).contains(&stops.len()), "{speed}: {}", stops.len());
        for position in stops[1..].iter().map(|&step| tower(64).position(step)) {
            assert_eq!(position.largest_off(position.peg_of(disk(1)), disk(pile)), None);
        }
    }
}
