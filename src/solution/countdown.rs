//! The smallest recursion: print n, and call itself with n - 1.

use super::{Branch, Line, Recorded, Recorder};

/// Where the print stands, relative to the call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Print {
    #[default]
    Before,
    After,
}

/// The run, with each print as a move.
pub fn record(start: u8, print: Print) -> Recorded {
    let mut recorder = Recorder::default();
    call(&mut recorder, start.into(), print);
    recorder.finish()
}

/// Four lines for each call that prints, two for the base case, and the end.
pub fn lines(start: u8) -> u64 {
    4 * u64::from(start) + 3
}

fn call(recorder: &mut Recorder, n: i32, print: Print) {
    recorder.enter(n, None);
    recorder.run(Line::Test);
    if n == 0 {
        recorder.run(Line::BaseReturn);
    } else {
        if print == Print::Before {
            recorder.make(Line::Move, None);
        }
        recorder.run(Line::Call(Branch::First));
        call(recorder, n - 1, print);
        if print == Print::After {
            recorder.make(Line::Move, None);
        }
        recorder.run(Line::Return);
    }
    recorder.leave();
}
