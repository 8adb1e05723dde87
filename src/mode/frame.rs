//! What a mode shows at its playhead. The panels and the pictures are both drawn from it.

use super::{CacheFrame, CountFrame, CounterFrame, Marks, Playhead, Spotlight};
use crate::puzzle::{Attempts, Position};
use crate::settings::{Folds, Speed, Tower};
use crate::solution::{
    Arithmetic, CallId, Game, Line, Moment, Node, Script, Solution, Stride, Tree,
};
use crate::text::Words;
use crate::text::listing::{Alteration, Listing, Program};
use crate::text::narration::Caption;

/// A part is `None` where the mode has no such thing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub board: Option<BoardFrame>,
    pub tree: Option<TreeFrame>,
    pub program: Option<ProgramFrame>,
    pub cache: Option<CacheFrame>,
    pub counter: Option<CounterFrame>,
    pub count: Option<CountFrame>,
    pub map: Option<MapFrame>,
    /// What the countdown has printed.
    pub printed: Option<Vec<i32>>,
    /// Check's.
    pub verdict: Option<String>,
    pub caption: Caption,
    pub spotlight: Spotlight,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardFrame {
    pub position: Position,
    pub marks: Marks,
    pub arrival: Arrival,
    /// The speed, while it is playing.
    pub pace: Option<Speed>,
}

impl BoardFrame {
    /// After `step` of some moves, with the last one marked.
    pub fn of_attempts(
        attempts: &Attempts,
        step: u64,
        marks: Marks,
        pace: Option<Speed>,
    ) -> BoardFrame {
        let last = attempts.get(step);
        let marks =
            Marks { refused: last.and_then(Result::err), ..marks.after(last.and_then(Result::ok)) };
        BoardFrame { position: attempts.position(step), marks, arrival: Arrival::OneByOne, pace }
    }
}

/// How the disks came to a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arrival {
    #[default]
    OneByOne,
    /// A whole call was one step.
    AsPile,
    /// A hand let go of the disk over its peg.
    Dropped,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TreeFrame {
    pub tree: Tree,
    pub moment: Moment,
    /// By move, the call of this move is the current one. With `None` it is the running call.
    pub current_move: Option<u64>,
    pub folds: Folds,
    /// How many steps the run has, where the reader can choose its depth.
    pub steps: Option<u128>,
    /// A call that the reader picked in another panel.
    pub selected: Option<Node>,
    /// What the calls share that have the same arguments as the one that the reader points at.
    pub twins: Option<u32>,
    pub hides_future: bool,
    /// Whether all calls but the running one look alike, be they finished, waiting or to come.
    pub hides_progress: bool,
    /// The moves that the reader is to name. Their calls are hidden, even while on the stack.
    pub asked: Vec<u64>,
    /// Calls this low pass too quickly to be seen, so a tree that is not whole shows none of them open.
    pub blur: u16,
    pub spotlight: Spotlight,
}

impl TreeFrame {
    pub fn at(tree: Tree, moment: Moment) -> TreeFrame {
        let folds = Folds::default();
        TreeFrame {
            tree,
            moment,
            current_move: None,
            folds,
            steps: None,
            selected: None,
            twins: None,
            hides_future: false,
            hides_progress: false,
            asked: Vec::new(),
            blur: 0,
            spotlight: Spotlight::default(),
        }
    }

    pub fn at_start(tree: Tree) -> TreeFrame {
        TreeFrame::at(tree.clone(), tree.moment(Stride::Line, 0))
    }

    /// With what the reader has folded and picked.
    pub fn new(
        tree: Tree,
        moment: Moment,
        current_move: Option<u64>,
        playhead: &Playhead,
    ) -> TreeFrame {
        let (folds, has_depth) = (&playhead.playback().folds, playhead.has_calls());
        TreeFrame {
            current_move,
            folds: Folds { depth: folds.depth.filter(|_| has_depth), ..folds.clone() },
            steps: has_depth.then(|| playhead.timeline().count() - 1),
            selected: playhead.selected(),
            twins: playhead.picked().and_then(|call| call.traced?.alike),
            blur: if has_depth { playhead.blur() } else { 0 },
            ..TreeFrame::at(tree, moment)
        }
    }

    /// The depth that is open, and the one at which all is. `None` where there is nothing to choose.
    pub fn depth_notches(&self) -> Option<(u16, u16)> {
        let last = self.tree.root().filter(|_| self.steps.is_some())?.height.min(65) - 1;
        let is_root_sealed = self.tree.root().is_some_and(|root| self.folds.seals(&root));
        let open =
            if is_root_sealed { 0 } else { self.folds.depth.map_or(last, |depth| depth.min(last)) };
        (last > 1 || is_root_sealed).then_some((open, last))
    }

    /// The run that a playhead is over.
    pub fn of_run(playhead: &Playhead) -> Option<TreeFrame> {
        let tree = playhead.tree().filter(|_| playhead.has_calls())?.clone();
        let current_move = (playhead.playback().stride == Stride::Move).then_some(playhead.step());
        Some(TreeFrame::new(tree, playhead.shown()?, current_move, playhead))
    }

    /// The calls of a solution from any position, after `step` of its moves.
    pub fn of_plan(plan: Solution, step: u64, playhead: &Playhead) -> TreeFrame {
        let tree = Tree::new(Arithmetic::new(plan, Script::Moves));
        let moment = tree.moment(Stride::Move, step.into());
        TreeFrame::new(tree, moment, Some(step), playhead)
    }
}

/// For the code and the stack.
#[derive(Clone, Debug, PartialEq)]
pub struct ProgramFrame {
    pub program: Program,
    pub moment: Moment,
    pub selected: Option<Node>,
    /// A call on the stack whose arguments are not to be given away.
    pub hidden: Option<CallId>,
    pub alteration: Option<Alteration>,
    /// Whether it is the function alone, to be read, with no line running.
    pub is_still: bool,
    /// Whether the running call is sealed. Its lines are then not shown, but the one that called it.
    pub is_on_trust: bool,
    /// Of the shown call, as in `half = 2`, where the run has recorded them.
    pub variables: Vec<String>,
    pub spotlight: Spotlight,
}

impl ProgramFrame {
    pub fn new(program: Program, moment: Moment, selected: Option<Node>) -> ProgramFrame {
        ProgramFrame {
            program,
            moment,
            selected,
            hidden: None,
            alteration: None,
            is_still: false,
            is_on_trust: false,
            variables: Vec::new(),
            spotlight: Spotlight::default(),
        }
    }

    pub fn at(program: Program, moment: Moment, playhead: &Playhead) -> ProgramFrame {
        ProgramFrame {
            is_on_trust: playhead.trusted().is_some(),
            ..ProgramFrame::new(program, moment, playhead.selected())
        }
    }

    /// The waiting call that the reader has picked, or else the running one.
    pub fn shown_call(&self) -> Option<Node> {
        let is_on_stack =
            |call: &Node| self.moment.stack.get(usize::from(call.depth)) == Some(call);
        let caller = self.moment.caller().filter(|_| self.is_on_trust);
        self.selected.filter(is_on_stack).or(caller.or(self.moment.running()).copied())
    }

    /// The line that the shown call is on.
    pub fn shown_line(&self) -> Line {
        self.shown_call()
            .map_or(self.moment.event.line, |call| self.moment.line_at(call.depth.into()))
    }

    pub fn listing(&self, words: &Words) -> Listing {
        let listing = Listing::new(self.program, words);
        self.alteration
            .into_iter()
            .fold(listing, |listing, alteration| listing.altered(alteration, words))
    }
}

/// A game on the map of all positions.
#[derive(Clone, Debug, PartialEq)]
pub struct MapFrame {
    pub tower: Tower,
    pub game: Game,
    pub step: u64,
}
