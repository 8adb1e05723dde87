//! What a followed function does, as a table of its different calls. That is a `CallTree` too, and
//! as small for 64 disks as the function's right answers are few.

use crate::puzzle::{Disk, Peg, Position, Role};
use crate::solution::{Act, Branch, Call, CallId, CallTree, Event, Line, Moment, Node, Outcome};
use crate::solution::{OwnMove, Part, Solution, Tally, Traced};
use crate::transcript::Replay;
use serde::{Deserialize, Serialize};

/// Every size up to this is run.
pub const LARGEST_CHECKED: u8 = 7;

/// A peg's label is an index into the names. From 3 on it is no real peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Deed {
    Line,
    Test,
    Move(u8, u8),
    /// An index of an earlier body.
    Call(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Step {
    pub line: u32,
    pub deed: Deed,
}

/// One call's own steps.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Body {
    pub disks: i32,
    /// Its from, via and to.
    pub pegs: [u8; 3],
    pub steps: Vec<Step>,
    pub returns: bool,
    pub repeats: Option<Hit>,
    /// Only where this very call was run.
    pub returned: Option<Returned>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Returned {
    Number(i64),
    /// A list of so many items, or a text of so many lines.
    Items(u64),
}

/// A cache answers a call, which then has the steps of an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hit {
    /// The number of the earlier call's own move.
    pub earlier: u64,
    /// `None` if the cache is outside the function, so that none of its lines ran.
    pub line: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slot {
    Height,
    /// An index into `Role::ALL`.
    Peg(u8),
    Other,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Signature {
    pub name: String,
    pub parameters: Vec<(String, Slot)>,
    /// What the function's n is above the number of disks.
    pub offset: i32,
    /// The function's first and last line, and the first call's.
    pub first_line: u32,
    pub last_line: u32,
    pub first_call: Option<u32>,
    /// If not, the whole run is one call.
    pub is_recursive: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub signature: Signature,
    pub bodies: Vec<Body>,
    pub root: u32,
    /// For each label: as the code passes it, and as the program prints it.
    pub values: Vec<String>,
    pub names: Vec<String>,
    /// For each body.
    #[serde(skip)]
    sizes: std::sync::OnceLock<Vec<Size>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Size {
    tally: Tally,
    height: u16,
    /// The first own move, numbered from the call's start.
    own_move: Option<OwnMove>,
}

pub fn peg(label: u8) -> Option<Peg> {
    Peg::ALL.get(usize::from(label)).copied()
}

impl Signature {
    /// The parameter that has a role.
    pub fn parameter(&self, role: Role) -> Option<&str> {
        self.named(Slot::Peg(role as u8))
    }

    pub fn named(&self, slot: Slot) -> Option<&str> {
        self.parameters.iter().find(|(_, held)| *held == slot).map(|(name, _)| name.as_str())
    }
}

impl Body {
    /// What it is asked to do, if that is to move a pile.
    pub fn job(&self) -> Option<Call> {
        let (from, to) =
            peg(self.pegs[0]).zip(peg(self.pegs[2])).filter(|(from, to)| from != to)?;
        Solution::tower(Disk::new(self.disks.try_into().ok()?)?, from, to).root()
    }

    /// Each step that is a call, and that call's body.
    pub fn calls(&self) -> impl Iterator<Item = (usize, u32)> {
        self.steps.iter().enumerate().filter_map(|(index, step)| match step.deed {
            Deed::Call(body) => Some((index, body)),
            _ => None,
        })
    }

    pub fn real_pegs(&self) -> Option<[Peg; 3]> {
        Some([peg(self.pegs[0])?, peg(self.pegs[1])?, peg(self.pegs[2])?])
    }
}

/// A body's moves and calls, with those of all the calls inside it. They stop at `u128::MAX`.
pub fn counts(bodies: &[Body]) -> Vec<[u128; 2]> {
    let mut counts: Vec<[u128; 2]> = Vec::new();
    for body in bodies {
        counts.push(body.steps.iter().fold([0, 1], |[moves, calls], step| match step.deed {
            Deed::Move(..) => [moves.saturating_add(1), calls],
            Deed::Call(inner) => {
                let [more_moves, more_calls] = counts[inner as usize];
                [
                    moves.saturating_add(more_moves),
                    calls.saturating_add(if body.repeats.is_some() { 0 } else { more_calls }),
                ]
            }
            _ => [moves, calls],
        }));
    }
    counts
}

impl Run {
    pub(super) fn new(
        signature: Signature,
        bodies: Vec<Body>,
        root: u32,
        [values, names]: [Vec<String>; 2],
    ) -> Run {
        Run { signature, bodies, root, values, names, sizes: Default::default() }
    }

    pub fn root(&self) -> &Body {
        &self.bodies[self.root as usize]
    }

    pub fn move_count(&self) -> u128 {
        counts(&self.bodies)[self.root as usize][0]
    }

    pub fn call_count(&self) -> u128 {
        counts(&self.bodies)[self.root as usize][1]
    }

    /// The labels of every move, in order.
    pub fn moves(&self) -> impl Iterator<Item = (u8, u8)> {
        let mut stack = vec![self.root().steps.iter()];
        std::iter::from_fn(move || {
            loop {
                match stack.last_mut()?.next().map(|step| step.deed) {
                    Some(Deed::Move(from, to)) => return Some((from, to)),
                    Some(Deed::Call(body)) => stack.push(self.bodies[body as usize].steps.iter()),
                    Some(_) => {}
                    None => _ = stack.pop(),
                }
            }
        })
    }

    /// Its moves by the rules, up to the first that names no real peg.
    pub fn replay(&self, start: Position) -> Replay {
        let moves: Vec<_> = self.moves().map_while(|(from, to)| peg(from).zip(peg(to))).collect();
        Replay::new(start, &moves)
    }

    /// A call with its values, in pieces that know their roles.
    pub fn spell(&self, body: &Body) -> Vec<(String, Option<Role>)> {
        let Signature { name, parameters, offset, .. } = &self.signature;
        let mut pieces =
            vec![([name.as_str(), if parameters.is_empty() { "()" } else { "(" }].concat(), None)];
        for (index, (name, slot)) in parameters.iter().enumerate() {
            let after = if index + 1 == parameters.len() { ")" } else { ", " };
            let plain = match *slot {
                Slot::Height => (body.disks + offset).to_string(),
                Slot::Other => name.clone(),
                Slot::Peg(role) => {
                    let value = self
                        .values
                        .get(usize::from(body.pegs[usize::from(role)]))
                        .cloned()
                        .unwrap_or_default();
                    pieces.extend([
                        (value, Some(Role::ALL[usize::from(role)])),
                        (String::new(), None),
                    ]);
                    String::new()
                }
            };
            pieces.last_mut().into_iter().for_each(|(last, _)| last.extend([&plain, after]));
        }
        pieces
    }

    /// The labels of the move that is made at `moment`.
    pub fn move_at(&self, moment: &Moment) -> Option<(u8, u8)> {
        let (call, made) = (moment.running()?, moment.event.made?);
        let is_earlier = |part: &&Part| matches!(part, Part::Event(Event { made: Some(other), .. }) if other.number < made.number);
        let earlier = self.parts(Some(call)).iter().filter(is_earlier).count();
        let mut moves = self.bodies[call.traced?.body as usize].steps.iter().filter_map(|step| {
            match step.deed {
                Deed::Move(from, to) => Some((from, to)),
                _ => None,
            }
        });
        moves.nth(earlier)
    }

    /// How many lines have run once `last_step` has, in the call that the steps of `path` lead to.
    pub fn lines_until(&self, path: &[usize], last_step: Option<usize>) -> u128 {
        let (mut body, mut lines) = (self.root(), 0);
        let length = |step: &Step| match step.deed {
            Deed::Call(inner) => 2 + self.sizes()[inner as usize].tally.lines(),
            _ => 1,
        };
        for step in path.iter().copied().map(Some).chain([last_step]) {
            if body.repeats.is_some() {
                return lines + 2;
            }
            let before = &body.steps[..step.unwrap_or(body.steps.len())];
            lines += 1 + before.iter().map(length).sum::<u128>() + u128::from(step.is_some());
            if let Some(Deed::Call(inner)) = step.map(|step| body.steps[step].deed) {
                body = &self.bodies[inner as usize];
            }
        }
        lines
    }

    fn sizes(&self) -> &[Size] {
        self.sizes.get_or_init(|| {
            let mut sizes = Vec::new();
            for body in &self.bodies {
                let mut size = Size { height: 1, ..Size::default() };
                for part in self.parts_of(&sizes, body, Tally::default(), 0) {
                    size.tally = part.end();
                    match part {
                        Part::Call(call) => size.height = size.height.max(call.height + 1),
                        Part::Event(event) => size.own_move = size.own_move.or(event.made),
                    }
                }
                if body.repeats.is_some() {
                    let parts = self.steps_of(&sizes, body, Tally::default(), 0).into_iter();
                    size.own_move = parts
                        .filter_map(
                            |part| if let Part::Event(event) = part { event.made } else { None },
                        )
                        .next();
                }
                sizes.push(size);
            }
            sizes
        })
    }

    fn node(
        &self,
        sizes: &[Size],
        traced: Traced,
        start: Tally,
        depth: u16,
        branch: Option<Branch>,
    ) -> Node {
        let (body, size) = (&self.bodies[traced.body as usize], sizes[traced.body as usize]);
        let own_move =
            size.own_move.map(|made| OwnMove { number: made.number + start.moves(), ..made });
        Node {
            id: own_move.map_or(CallId::moveless(start.lines() as u64), |made| {
                CallId::of_move(made.number)
            }),
            n: body.disks,
            pegs: body.real_pegs(),
            branch,
            depth,
            height: size.height,
            start,
            end: start + size.tally,
            own_move,
            outcome: match body.repeats {
                Some(hit) => Outcome::Repeats(CallId::of_move(hit.earlier)),
                None if body.returns => Outcome::Returns,
                None => Outcome::NeverReturns,
            },
            traced: Some(traced),
        }
    }

    /// A cache gives all its moves at once.
    fn parts_of(&self, sizes: &[Size], body: &Body, start: Tally, depth: u16) -> Vec<Part> {
        let mut parts = self.steps_of(sizes, body, start, depth);
        if let Some(hit) = body.repeats {
            let line = Line::Own(Act::Hit, hit.line.unwrap_or(self.signature.first_line));
            let moves = parts[parts.len() - 1].end().moves() - start.moves();
            let end = parts[0].end() + Tally::of(line, moves);
            parts.splice(1.., [Part::Event(Event { line, end, made: None })]);
        }
        parts
    }

    fn steps_of(&self, sizes: &[Size], body: &Body, start: Tally, depth: u16) -> Vec<Part> {
        let mut parts = vec![event(start, Line::Own(Act::Enter, self.signature.first_line), None)];
        let mut branches = [Branch::First, Branch::Second].into_iter();
        for &Step { line, deed } in &body.steps {
            let now = parts.last().map_or(start, Part::end);
            let act = |act| Line::Own(act, line);
            match deed {
                Deed::Line | Deed::Test => parts.push(event(now, act(Act::Run), None)),
                Deed::Move(from, to) => {
                    let made = OwnMove { number: now.moves() + 1, pegs: peg(from).zip(peg(to)) };
                    parts.push(event(now, act(Act::Move), Some(made)));
                }
                Deed::Call(body) => {
                    let (calling, branch) = (event(now, act(Act::Call), None), branches.next());
                    let branch = branch.or(Some(Branch::Later));
                    let call = self.node(
                        sizes,
                        Traced { body, line, alike: None },
                        calling.end(),
                        depth + 1,
                        branch,
                    );
                    parts.extend([calling, Part::Call(call)]);
                    if call.outcome != Outcome::NeverReturns {
                        parts.push(event(call.end, act(Act::Back), None));
                    }
                }
            }
        }
        parts
    }
}

fn event(before: Tally, line: Line, made: Option<OwnMove>) -> Part {
    Part::Event(Event { line, end: before + Tally::of(line, made.is_some().into()), made })
}

impl CallTree for Run {
    fn parts(&self, call: Option<&Node>) -> Vec<Part> {
        if let Some((call, traced)) = call.and_then(|call| Some((call, call.traced?))) {
            return self.parts_of(
                self.sizes(),
                &self.bodies[traced.body as usize],
                call.start,
                call.depth,
            );
        }
        let line = self.signature.first_call.unwrap_or(self.signature.first_line);
        let root = self.node(
            self.sizes(),
            Traced { body: self.root, line, alike: None },
            Tally::default(),
            0,
            None,
        );
        let done = self.root().returns.then(|| event(root.end, Line::Done, None));
        [event(Tally::default(), Line::Main, None), Part::Call(root)]
            .into_iter()
            .chain(done)
            .collect()
    }
}
