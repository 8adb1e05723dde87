use crate::oracle::*;
use hanoi_in_order::puzzle::Peg;
use hanoi_in_order::solution::{Solution, iterative, recursive::solve};

#[test]
fn three_disks_match_the_published_sample() {
    let moves = (1..=7)
        .map(|k| tower(3).call(k).unwrap())
        .map(|call| format!("{} {}", call.from.number(), call.to.number()));
    assert_eq!(moves.collect::<Vec<_>>().join(", "), "1 3, 1 2, 3 2, 1 3, 2 1, 2 3, 1 3");
}

#[test]
fn random_access_matches_the_recursion_played_on_stacks() {
    for (n, (from, to)) in (1..=10).flat_map(|n| peg_pairs().map(move |pair| (n, pair))) {
        let solution = Solution::tower(disk(n), from, to);
        let (mut stacks, mut step) = (Stacks::of(solution.position(0)), 0);
        assert_eq!(stacks.0[from.index()].len() as u64, n);
        solve(n as u8, from, to, from.spare(to), &mut |moved, a, b| {
            step += 1;
            assert_eq!(stacks.shift(a, b), moved);
            let call = solution.call(step).unwrap();
            assert_eq!((call.disk.number(), call.from, call.to), (moved, a, b));
            assert_eq!(iterative::move_at(disk(n), from, to, step), Some(call.own_move()));
            assert_eq!(Stacks::of(solution.position(step)).0, stacks.0);
        });
        assert_eq!((step, stacks.0[to.index()].len() as u64), (solution.total(), n));
        assert_eq!((solution.call(0), solution.call(step + 1)), (None, None));
    }
}

#[test]
fn the_loop_and_the_tree_agree_on_any_move_of_any_tower() {
    let mut random = fastrand::Rng::with_seed(3);
    for n in 1..=64 {
        let past_the_end = tower(n).total().wrapping_add(1);
        for step in steps(n, &mut random).into_iter().chain([0, past_the_end, u64::MAX]) {
            let made = iterative::move_at(disk(n), Peg::First, Peg::Third, step);
            assert_eq!(
                made,
                tower(n).call(step).map(|call| call.own_move()),
                "{n} disks, move {step}"
            );
        }
    }
}

#[test]
fn the_stack_is_that_of_a_running_recursion() {
    type Frame = (u8, Peg, Peg);
    fn run(frame: Frame, stack: &mut Vec<Frame>, seen: &mut Vec<Vec<Frame>>) {
        let (n, from, to) = frame;
        if n > 0 {
            stack.push(frame);
            run((n - 1, from, from.spare(to)), stack, seen);
            seen.push(stack.clone());
            run((n - 1, from.spare(to), to), stack, seen);
            stack.pop();
        }
    }
    for (from, to) in peg_pairs() {
        let mut seen = Vec::new();
        run((7, from, to), &mut Vec::new(), &mut seen);
        for (step, expected) in (1..).zip(seen) {
            let stack = Solution::tower(disk(7), from, to).stack(step);
            assert_eq!(
                stack.map(|call| (call.disk.number(), call.from, call.to)).collect::<Vec<_>>(),
                expected
            );
        }
    }
}

#[test]
fn large_towers_follow_the_closed_form_and_the_rules() {
    let mut random = fastrand::Rng::with_seed(1);
    for n in 1..=64 {
        for step in steps(n, &mut random).into_iter().filter(|&step| step > 0) {
            let (solution, k) = (tower(n), u128::from(step));
            let call = solution.call(step).unwrap();
            let order = if n % 2 == 1 { [1, 2, 3] } else { [1, 3, 2] };
            assert_eq!(call.from.number(), order[((k & (k - 1)) % 3) as usize]);
            assert_eq!(call.to.number(), order[(((k | (k - 1)) + 1) % 3) as usize]);
            let mut stacks = Stacks::of(solution.position(step - 1));
            assert_eq!(u32::from(stacks.shift(call.from, call.to)), step.trailing_zeros() + 1);
            assert_eq!(stacks.0, Stacks::of(solution.position(step)).0);
            assert_eq!(solution.position(step).distance_to(Peg::Third), solution.total() - step);
        }
    }
    assert_eq!(tower(64).total(), u64::MAX);
}
