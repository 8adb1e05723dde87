use super::{Call, Solution};
use crate::puzzle::{Move, Peg, Position};

/// A move that is not on the shortest path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detour {
    pub number: u64,
    pub made: Move,
    /// The shortest way on from where it leads.
    plan: Solution,
}

/// The moves of a player. The shortest path from a position is unique, so only the detours are
/// stored, and a game may be as long as the solution of 64 disks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    first_plan: Solution,
    detours: Vec<Detour>,
    length: u64,
}

impl Game {
    pub fn new(start: Position, goal: Peg) -> Game {
        Game { first_plan: Solution::new(start, goal), detours: Vec::new(), length: 0 }
    }

    /// The game with these `detours`, each a move's number and its pegs, and with the shortest path
    /// between them. `None` if no such game can be played.
    pub fn replayed(
        start: Position,
        goal: Peg,
        detours: &[(u64, Peg, Peg)],
        length: u64,
    ) -> Option<Game> {
        let mut game = Game::new(start, goal);
        let reaches = |game: &Game, step: u64| {
            step.checked_sub(game.length).is_some_and(|more| more <= game.moves_left(game.length))
        };
        for &(number, from, to) in detours {
            let before = number.checked_sub(1).filter(|&before| reaches(&game, before))?;
            game.make(before, game.position(before).attempt(from, to).ok()?);
        }
        reaches(&game, length).then_some(Game { length, ..game })
    }

    pub fn detours(&self) -> &[Detour] {
        &self.detours
    }

    pub fn start(&self) -> Position {
        self.first_plan.start()
    }

    pub fn goal(&self) -> Peg {
        self.first_plan.goal()
    }

    pub fn minimum(&self) -> u64 {
        self.first_plan.total()
    }

    /// How many moves are recorded, undone ones included.
    pub fn length(&self) -> u64 {
        self.length
    }

    /// The plan in force after `step` moves, and how many of its moves are made.
    pub fn plan(&self, step: u64) -> (Solution, u64) {
        let last = self.detours.iter().rfind(|detour| detour.number <= step);
        last.map_or((self.first_plan, step), |detour| (detour.plan, step - detour.number))
    }

    pub fn position(&self, step: u64) -> Position {
        let (plan, made) = self.plan(step);
        plan.position(made)
    }

    pub fn moves_left(&self, step: u64) -> u64 {
        let (plan, made) = self.plan(step);
        plan.total().saturating_sub(made)
    }

    pub fn is_solved(&self, step: u64) -> bool {
        self.moves_left(step) == 0
    }

    /// The fewest moves in all that a player who has made `step` can still finish in.
    pub fn best_total(&self, step: u64) -> u128 {
        u128::from(step) + u128::from(self.moves_left(step))
    }

    pub fn detour(&self, number: u64) -> Option<Detour> {
        let index = self.detours.binary_search_by_key(&number, |detour| detour.number).ok()?;
        Some(self.detours[index])
    }

    pub fn first_detour(&self) -> Option<u64> {
        self.detours.first().map(|detour| detour.number)
    }

    pub fn made(&self, number: u64) -> Option<Move> {
        let (plan, made) = self.plan(number);
        self.detour(number).map(|detour| detour.made).or_else(|| Some(plan.call(made)?.own_move()))
    }

    /// The sub-goals after `step` moves, from the largest misplaced disk down to the next move.
    pub fn goals(&self, step: u64) -> Vec<Call> {
        let (plan, made) = self.plan(step);
        let next = made.saturating_add(1);
        plan.stack(next).filter(|call| call.number > made).collect()
    }

    /// Makes a legal move after `step` moves, in place of any that were undone.
    pub fn make(&mut self, step: u64, made: Move) {
        self.forget_after(step);
        self.length = step.saturating_add(1);
        if self.made(self.length) != Some(made) {
            let plan = Solution::new(self.position(step).after(made), self.goal());
            self.detours.push(Detour { number: self.length, made, plan });
        }
    }

    /// Records the shortest way from `step` to the end.
    pub fn finish(&mut self, step: u64) {
        self.forget_after(step);
        self.length = step.saturating_add(self.moves_left(step));
    }

    fn forget_after(&mut self, step: u64) {
        self.detours.truncate(self.detours.partition_point(|detour| detour.number <= step));
    }

    /// Whether the recorded moves reach the goal.
    pub fn is_complete(&self) -> bool {
        self.length > 0 && self.is_solved(self.length)
    }
}
