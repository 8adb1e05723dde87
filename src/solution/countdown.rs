//! The smallest recursion: print n, and call itself with n - 1.

use super::{Branch, Line};

/// Where the print stands, relative to the call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Print {
    Before,
    After,
}

/// A line that runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub line: Line,
    /// The argument of the running call, if one is running.
    pub n: Option<u8>,
}

/// Every line of a run in order. A run is short, so unlike the tower's it is simply stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Countdown {
    start: u8,
    moments: Vec<Moment>,
}

impl Countdown {
    pub fn new(start: u8, print: Print) -> Countdown {
        let mut run = Countdown { start, moments: vec![Moment { line: Line::Main, n: None }] };
        run.call(start, print);
        run.moments.push(Moment { line: Line::Done, n: None });
        run
    }

    fn call(&mut self, n: u8, print: Print) {
        let at = |line| Moment { line, n: Some(n) };
        self.moments.push(at(Line::Test));
        if n == 0 {
            return self.moments.push(at(Line::BaseReturn));
        }
        self.moments.extend((print == Print::Before).then_some(at(Line::Move)));
        self.moments.push(at(Line::Call(Branch::First)));
        self.call(n - 1, print);
        self.moments.extend((print == Print::After).then_some(at(Line::Move)));
        self.moments.push(at(Line::Return));
    }

    /// Four lines for each call that prints, two for the base case, and the end.
    pub fn steps_from(start: u8) -> u64 {
        4 * u64::from(start) + 3
    }

    pub fn last_step(&self) -> u64 {
        self.moments.len() as u64 - 1
    }

    fn until(&self, step: u64) -> &[Moment] {
        &self.moments[..=step.min(self.last_step()) as usize]
    }

    pub fn moment(&self, step: u64) -> Moment {
        self.moments[self.until(step).len() - 1]
    }

    /// The argument of each call on the stack, outermost first.
    pub fn stack(&self, step: u64) -> Vec<u8> {
        self.moment(step).n.map_or(Vec::new(), |n| (n..=self.start).rev().collect())
    }

    pub fn printed(&self, step: u64) -> Vec<u8> {
        self.until(step)
            .iter()
            .filter(|moment| moment.line == Line::Move)
            .filter_map(|moment| moment.n)
            .collect()
    }
}
