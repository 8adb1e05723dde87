//! Where a mode is in its steps, and every way to move from there.

mod course;
mod shown;
mod steps;

use super::{Arrival, Timeline};
use crate::settings::{Fold, Playback, Speed};
use crate::solution::{CallId, Cursor, Line, Moment, Node, Stride, Tree};
use course::Course;
use std::ops::RangeInclusive;
use steps::Steps;

/// What the controls and the tree can ask of any mode.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    First,
    Previous,
    Next,
    Last,
    /// By line, whatever the stride.
    PreviousLine,
    NextLine,
    /// Like `Next`, but a call that would begin is run whole.
    Over,
    /// To where the running call returns.
    Out,
    /// To where a line of the code next runs.
    RunTo(Line),
    /// To a step of the timeline.
    GoTo(u128),
    /// To a move, whatever the stride.
    Seek(Cursor),
    /// To a call's own move, or in a finer stride to where it begins. A sealed call is run.
    Choose(Node),
    /// At the end, it starts again.
    Play,
    Pause,
    /// The clock's: this many steps are due.
    Advance(u64),
    Fold(CallId, Fold),
    /// The call under the pointer or the focus.
    Point(Option<Node>),
    /// The call that was picked in the stack.
    Select(Option<Node>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Playhead {
    playback: Playback,
    /// The moves that the cursor may be at.
    moves: RangeInclusive<u64>,
    timeline: Timeline,
    /// `None` where the steps are a plain list.
    course: Option<Course>,
    is_playing: bool,
    arrival: Arrival,
    pointed: Option<Node>,
    selected: Option<Node>,
}

impl Playhead {
    /// Over a list of `total` steps.
    pub fn over_list(playback: &Playback, total: u64) -> Playhead {
        let playback = &Playback {
            range: playback.range.filter(|&(first, _)| first <= total),
            ..playback.clone()
        };
        let moves = playback.steps(total);
        let step = playback.cursor.step.clamp(*moves.start(), *moves.end());
        Playhead {
            playback: Playback {
                cursor: Cursor::at_move(step),
                stride: Stride::Move,
                ..playback.clone()
            },
            timeline: Timeline { first: (*moves.start()).into(), last: (*moves.end()).into() },
            moves,
            course: None,
            is_playing: playback.autoplay,
            arrival: Arrival::OneByOne,
            pointed: None,
            selected: None,
        }
    }

    /// With no steps.
    pub fn idle() -> Playhead {
        Playhead::over_list(&Playback::default(), 0)
    }

    /// Over a program's run. A loop has no calls to step over, out of, or fold.
    pub fn over_run(playback: &Playback, tree: Tree, has_calls: bool) -> Playhead {
        let list = Playhead::over_list(playback, tree.total().moves());
        let mut playhead = Playhead { course: Some(Course::new(tree, has_calls)), ..list };
        playhead.playback.stride = playback.stride;
        playhead.measure();
        playhead.seek(playback.cursor);
        playhead
    }

    /// Goes on playing, or not, as `earlier` did.
    pub fn continuing(self, earlier: &Playhead) -> Playhead {
        Playhead { is_playing: earlier.is_playing, ..self }
    }

    pub fn forget_folds(&mut self) {
        self.playback.folds = self.playback.folds.without_exceptions();
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// Moves made.
    pub fn step(&self) -> u64 {
        self.playback.cursor.step
    }

    pub fn moves(&self) -> RangeInclusive<u64> {
        self.moves.clone()
    }

    pub fn timeline(&self) -> Timeline {
        self.timeline
    }

    /// Where it is on the timeline.
    pub fn at(&self) -> u128 {
        self.steps_until(self.playback.stride, self.tally(self.playback.stride))
    }

    /// Where a call begins and ends on the timeline.
    pub fn span_of(&self, call: &Node) -> [u128; 2] {
        let stride = self.playback.stride;
        [call.start, call.end].map(|tally| self.steps_until(stride, tally[stride]))
    }

    pub fn tree(&self) -> Option<&Tree> {
        self.course.as_ref().map(|course| &course.tree)
    }

    pub fn moment(&self) -> Option<&Moment> {
        self.course.as_ref().map(|course| &course.moment)
    }

    pub fn has_calls(&self) -> bool {
        self.course.as_ref().is_some_and(|course| course.has_calls)
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// The speed, while it is playing.
    pub fn pace(&self) -> Option<Speed> {
        self.is_playing.then_some(self.playback.speed)
    }

    pub fn arrival(&self) -> Arrival {
        self.arrival
    }

    pub fn selected(&self) -> Option<Node> {
        self.selected
    }

    /// The call whose pile and span the reader asked to see.
    pub fn picked(&self) -> Option<Node> {
        self.pointed.or(self.selected)
    }

    /// Where it would be, at rest, after each further step of a stride.
    pub fn ahead(&self, stride: Stride) -> impl Iterator<Item = Playhead> {
        let next = move |last: &Playhead| {
            let mut then = Playhead { is_playing: false, ..last.clone() };
            then.forward(stride, 1);
            (then.tally(stride) > last.tally(stride)).then_some(then)
        };
        std::iter::successors(next(self), next)
    }

    pub fn command(&mut self, command: Command) {
        let (stride, Timeline { first, last }) = (self.playback.stride, self.timeline);
        match command {
            Command::Point(call) => return self.pointed = call,
            Command::Select(call) => return self.selected = call,
            Command::Fold(call, fold) => {
                self.playback.folds.set(call, fold);
                return self.measure();
            }
            Command::Advance(steps) => return self.advance(steps),
            Command::Play if self.at() >= last => self.go_to(stride, first),
            Command::Play | Command::Pause => {}
            Command::First => self.go_to(stride, first),
            Command::Last => self.go_to(stride, last),
            Command::GoTo(step) => self.go_to(stride, step),
            Command::Seek(cursor) => self.seek(cursor),
            Command::Next => self.forward(stride, 1),
            Command::NextLine => self.forward(Stride::Line, 1),
            Command::Previous => self.back(stride),
            Command::PreviousLine => self.back(Stride::Line),
            Command::Over => self.over(if stride == Stride::Move { Stride::Line } else { stride }),
            Command::Out => self.out(),
            Command::RunTo(line) => self.run_to(line),
            Command::Choose(call) => match call.own_move.filter(|_| stride == Stride::Move) {
                _ if self.seals(&call) && call.move_count() > 0 => {
                    self.leap(stride, call.end[stride])
                }
                Some(made) => self.seek(Cursor::at_move(made.number)),
                None => self.reach(Stride::Line, call.start.lines() + 1),
            },
        }
        self.is_playing = command == Command::Play;
    }

    fn seals(&self, call: &Node) -> bool {
        self.has_calls() && self.playback.folds.seals(call)
    }

    /// `None` where steps are the tree's own tally.
    fn steps(&self, stride: Stride) -> Option<Steps<'_>> {
        let tree = self.tree().filter(|_| self.has_calls())?;
        Some(Steps::new(tree, &self.playback.folds, stride)).filter(|steps| !steps.seals_nothing())
    }

    fn steps_until(&self, stride: Stride, tally: u128) -> u128 {
        self.steps(stride).map_or(tally, |steps| steps.until(tally))
    }

    fn tally_of(&self, stride: Stride, count: u128) -> u128 {
        self.steps(stride).filter(|_| count > 0).map_or(count, |steps| steps.tally_of(count))
    }

    fn measure(&mut self) {
        let (Some(course), stride) = (&self.course, self.playback.stride) else { return };
        let [first, last] =
            course.tallies(stride, &self.moves).map(|tally| self.steps_until(stride, tally));
        self.timeline = Timeline { first, last };
    }

    /// What lies behind, sealed or not.
    fn tally(&self, stride: Stride) -> u128 {
        match self.moment() {
            Some(moment) if stride != Stride::Move => moment.event.end[stride],
            _ => self.step().into(),
        }
    }

    fn seek(&mut self, cursor: Cursor) {
        let step = cursor.step.clamp(*self.moves.start(), *self.moves.end());
        let cursor = if step == cursor.step { cursor } else { Cursor::at_move(step) };
        let reached = self.course.as_mut().map(|course| course.seek(cursor));
        self.arrive(reached.unwrap_or(Cursor::at_move(step)));
    }

    fn go_to(&mut self, stride: Stride, count: u128) {
        let count = if stride == self.playback.stride { self.timeline.clamp(count) } else { count };
        self.reach(stride, self.tally_of(stride, count));
    }

    fn reach(&mut self, stride: Stride, tally: u128) {
        let is_own = stride == self.playback.stride;
        let tally =
            if is_own { tally.min(self.tally_of(stride, self.timeline.last)) } else { tally };
        let Some(course) = self.course.as_mut().filter(|_| stride != Stride::Move) else {
            return self.seek(Cursor::at_move(tally.try_into().unwrap_or(u64::MAX)));
        };
        let cursor = course.go_to(stride, tally);
        if self.moves.contains(&cursor.step) { self.arrive(cursor) } else { self.seek(cursor) }
    }

    fn arrive(&mut self, cursor: Cursor) {
        self.playback.cursor = cursor;
        (self.pointed, self.selected, self.arrival) = (None, None, Arrival::OneByOne);
    }

    /// Takes a whole call as one step.
    fn leap(&mut self, stride: Stride, tally: u128) {
        self.reach(stride, tally);
        self.arrival = Arrival::AsPile;
    }

    fn leave(&mut self, call: Node, stride: Stride) {
        // The step after a call's last one is its return.
        self.leap(stride, call.end[stride] + 1);
    }

    /// To a neighbouring step, whose moves are one pile's if they are several.
    fn step_to(&mut self, stride: Stride, count: u128) {
        let before = self.step();
        self.go_to(stride, count);
        if self.step().abs_diff(before) > 1 {
            self.arrival = Arrival::AsPile;
        }
    }

    fn forward(&mut self, stride: Stride, steps: u64) {
        let count = self.steps_until(stride, self.tally(stride)) + u128::from(steps);
        if steps == 1 { self.step_to(stride, count) } else { self.go_to(stride, count) }
    }

    fn back(&mut self, stride: Stride) {
        let count = self.steps_until(stride, self.tally(stride));
        let is_between_steps = self.tally_of(stride, count) < self.tally(stride)
            || stride == Stride::Call
                && self.moment().is_some_and(|moment| !moment.event.line.is_call_step());
        self.step_to(stride, count.saturating_sub((!is_between_steps).into()));
    }

    fn run_to(&mut self, line: Line) {
        let now = self.tally(Stride::Line);
        if let Some(found) =
            self.tree().and_then(|tree| tree.next_run_of(line, now, &|call| self.seals(call)))
        {
            self.reach(Stride::Line, found);
        }
    }

    fn over(&mut self, stride: Stride) {
        let depth = self.shown().map_or(0, |moment| moment.stack.len());
        self.forward(stride, 1);
        let begun = self.moment().and_then(|moment| moment.stack.get(depth)).copied();
        if let Some(call) = begun.filter(|_| self.has_calls()) {
            self.leave(call, stride);
        }
    }

    fn out(&mut self) {
        match self.shown().and_then(|mut moment| moment.stack.pop()).filter(|_| self.has_calls()) {
            Some(call) => self.leave(call, Stride::Line),
            None => self.leap(Stride::Line, u128::MAX),
        }
    }

    fn advance(&mut self, steps: u64) {
        let (stride, Timeline { first, last }) = (self.playback.stride, self.timeline);
        if self.playback.loops && self.at() >= last {
            return self.go_to(stride, first);
        }
        self.forward(stride, steps);
        self.is_playing &= self.playback.loops || self.at() < last;
    }
}
