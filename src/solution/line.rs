use super::Branch;

/// What a line of a program does. When the cursor is on a line that moves, its moves are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// Before anything has run.
    Main,
    Enter,
    Lookup,
    Hit,
    Test,
    BaseMove,
    BaseReturn,
    Call(Branch),
    /// The line of a call again, once that call has returned.
    Back(Branch),
    Move,
    Store,
    Return,
    Loop,
    PickDisk,
    PickPegs,
    /// The outermost call has returned.
    Done,
    /// A line of the learner's own text, by its number.
    Own(Act, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Enter,
    Run,
    Move,
    Call,
    Back,
    /// A cache gives all the moves of the call.
    Hit,
}

impl Line {
    /// Whether the two are one line of the code.
    pub fn shares_place_with(self, other: Line) -> bool {
        match (self, other) {
            (Line::Own(_, one), Line::Own(_, other)) => one == other,
            (Line::Call(one) | Line::Back(one), Line::Call(other) | Line::Back(other)) => {
                one == other
            }
            _ => self == other,
        }
    }

    pub fn is_hit(self) -> bool {
        matches!(self, Line::Hit | Line::Own(Act::Hit, _))
    }

    /// Whether a call begins here, moves here, or has just returned to here.
    pub fn is_call_step(self) -> bool {
        use Line::*;
        matches!(self, Enter | Hit | BaseMove | Move | Back(_) | Done)
            || matches!(self, Own(Act::Enter | Act::Move | Act::Back | Act::Hit, _))
    }
}

/// The n at which the recursion stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Base {
    #[default]
    One,
    Zero,
}

impl Base {
    pub fn n(self) -> u8 {
        u8::from(self == Base::One)
    }
}
