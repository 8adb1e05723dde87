//! The playhead as the reader sees it. Every panel draws from this, so all speak of one call.

use super::Playhead;
use crate::mode::{Arrow, Marks};
use crate::puzzle::{Disk, Move, Position};
use crate::settings::Speed;
use crate::solution::{Moment, Node, Part, Stride};
use crate::text::{Words, narration};

/// At this speed a disk has no time to fly, and small calls none to be read.
const FASTEST_LEGIBLE_HUNDREDTHS: u32 = 500;

impl Playhead {
    /// The height of the calls that last under half a second in fast play; 0 if none that has a
    /// subtree does.
    pub fn blur(&self) -> u16 {
        let steps_a_call = [1, 3, 6][self.playback.stride as usize];
        let pace =
            self.pace().map(Speed::hundredths).filter(|&pace| pace > FASTEST_LEGIBLE_HUNDREDTHS);
        let height = pace.map_or(0, |pace| (pace / 200 / steps_a_call).max(1).ilog2() as u16);
        if height > 1 && self.playback.folds.depth.is_none() { height } else { 0 }
    }

    /// The call around the playhead whose inside is not shown: it is sealed, or passes too quickly.
    pub fn closed(&self) -> Option<&Node> {
        let blur = self.blur();
        self.moment()?.stack.iter().find(|call| self.seals(call) || call.height <= blur)
    }

    /// The sealed call that this step has run.
    pub fn trusted(&self) -> Option<&Node> {
        self.closed().filter(|call| self.seals(call) && call.end.moves() == self.step())
    }

    /// The moment without what is inside a closed call. That call runs, at its first line.
    pub fn shown(&self) -> Option<Moment> {
        let mut moment = self.moment()?.clone();
        if let Some(call) = self.closed().filter(|_| self.has_calls()) {
            if let Some(Part::Event(first)) = self.tree()?.parts(Some(call)).first() {
                (moment.event.line, moment.event.made) = (first.line, None);
            }
            moment.stack.truncate(usize::from(call.depth) + 1);
        }
        Some(moment)
    }

    /// “Move 3 of 7”, or “Step 2 of 3” where a step is not one move.
    pub fn progress(&self, words: &Words) -> String {
        let (stride, at) = (self.playback.stride, self.at());
        let Some(total) = self.tree().map(|tree| tree.total()) else {
            return narration::progress(words, self.step(), *self.moves.end());
        };
        let steps = self.steps_until(stride, total[stride]);
        let is_inside_sealed = self.tally_of(stride, at) != self.tally(stride);
        match is_inside_sealed || stride == Stride::Move && steps == total[stride] {
            true => narration::progress(words, self.step(), total.moves()),
            false => narration::step_of(words, at, steps),
        }
    }

    pub fn is_at_end_of_run(&self) -> bool {
        let stride = self.playback.stride;
        self.tree().is_some_and(|tree| self.tally(stride) == tree.total()[stride])
    }

    /// `marks` with the running call's roles, and with what flies or else the pile that it is to move.
    /// `made` is the last move. Only a right program's piles are where its calls take them to be.
    pub fn mark(
        &self,
        marks: Marks,
        position: Position,
        made: Option<Move>,
        is_right: bool,
    ) -> Marks {
        let Some(moment) = self.shown() else { return marks };
        let is_one_move = self.playback.stride == Stride::Move && self.playback.cursor.line == 0;
        let is_closed = self.closed().is_some();
        let moved = made.filter(|_| !is_closed && (is_one_move || moment.event.made.is_some()));
        let marks =
            Marks { moved: moved.map(|made| made.disk), is_blurred: self.blur() > 0, ..marks };
        if !self.has_calls() {
            return Marks { arrow: moved.map(Arrow::Disk), ..marks };
        }
        let running = moment.running().copied().or_else(|| self.tree()?.root());
        let job = running
            .and_then(|call| call.job())
            .filter(|job| is_right && job.disk <= position.largest());
        let pile_flies =
            self.trusted().is_some() || is_closed && marks.is_blurred || moment.event.line.is_hit();
        let arrow = moved
            .map(Arrow::Disk)
            .or(job.filter(|_| pile_flies).map(|job| Arrow::Pile(job.own_move())));
        // Nothing inside a sealed call is shown, so the roles stay those of the call that made it.
        let caller = moment.caller().copied().filter(|_| self.trusted().is_some());
        Marks {
            roles: caller.or(running).and_then(|call| call.pegs),
            shows_roles: true,
            call: marks.call.or(job.filter(|_| arrow.is_none() && moment.running().is_some())),
            sealed: self.sealed_pile(position).filter(|_| is_right),
            arrow,
            ..marks
        }
    }

    /// The largest disk of the pile that travels as one block, while that pile is whole.
    fn sealed_pile(&self, position: Position) -> Option<Disk> {
        let folds = &self.playback.folds;
        let by_depth = folds.depth.filter(|_| folds.unfolded.is_empty());
        let by_depth =
            by_depth.map(|depth| i32::from(position.largest().number()) - i32::from(depth));
        let disk = Disk::new(self.trusted().map(|call| call.n).or(by_depth)?.try_into().ok()?)?;
        let is_whole = disk <= position.largest()
            && position.with_tower(disk, position.peg_of(disk)) == position;
        (is_whole && disk != Disk::SMALLEST).then_some(disk)
    }
}
