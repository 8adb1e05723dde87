//! Playing by hand. The playhead runs over the game's moves, so undo, redo and replay are its
//! usual steps.

mod hand;

use super::{
    Arrival, BoardFrame, Command, Frame, MapFrame, Marks, Mode, Playhead, Point, Tab, TreeFrame,
};
use crate::puzzle::{Attempt, Dice, Move, Peg, Position, Refusal};
use crate::settings::{Folds, ModeName, Playback, Settings, Tower};
use crate::solution::{Call, Cursor, Game, Solution, Stride};
use crate::text::narration::Caption;
use crate::text::{Words, coach};
use hand::Hand;

const MOST_MAPPED_DISKS: u8 = 6;
const MOST_FIGURE_MOVES: u64 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    tower: Tower,
    game: Game,
    playhead: Playhead,
    is_coached: bool,
    shows_plan: bool,
    /// It fixes the shuffles.
    seed: Option<u64>,
    /// Whether the player has been at the end of the recorded game.
    has_ended: bool,
    turn: Turn,
    /// The games that a new one replaced, each with its step, for Undo.
    earlier: Vec<(Tower, Game, u64)>,
}

/// What lasts only until the position changes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Turn {
    hand: Hand,
    refusal: Option<Refusal>,
    /// How many stages of the hint are shown.
    hint: u8,
    arrival: Arrival,
}

/// Play's playhead has no range. Only a game that was recorded before can start by itself.
fn playhead_at(playback: &Playback, game: &Game, step: u64) -> Playhead {
    let playback = Playback {
        cursor: Cursor::at_move(step),
        range: None,
        autoplay: playback.autoplay && step < game.length(),
        ..playback.clone()
    };
    Playhead::over_list(&playback, game.length())
}

impl Play {
    pub fn tower(&self) -> Tower {
        self.tower
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    pub fn position(&self) -> Position {
        self.game.position(self.playhead.step())
    }

    pub fn moves_left(&self) -> u64 {
        self.game.moves_left(self.playhead.step())
    }

    pub fn held(&self) -> Option<Peg> {
        self.turn.hand.held
    }

    pub fn is_pressed(&self) -> bool {
        self.turn.hand.is_pressed()
    }

    /// A new game for `tower`, which has as many disks as `start`.
    pub fn begin(&mut self, tower: Tower, start: Position) {
        let game = Game::new(start, tower.to);
        if game != self.game {
            self.earlier.push((self.tower, self.game.clone(), self.playhead.step()));
        }
        self.tower = tower;
        self.record(game, 0);
    }

    /// The game so far as an author's own moves. `None` if there are none, or too many.
    pub fn as_moves(&self, settings: &Settings) -> Option<Settings> {
        let step =
            Some(self.playhead.step()).filter(|step| (1..=MOST_FIGURE_MOVES).contains(step))?;
        let moves = (1..=step).filter_map(|number| self.game.made(number));
        let moves: Vec<_> =
            moves.map(|made| format!("{}>{}", made.from.number(), made.to.number())).collect();
        let mut figure =
            Settings { mode: ModeName::Moves, moves: moves.join(","), ..settings.clone() };
        figure.forget_progress();
        figure.play.position =
            Some(self.game.start()).filter(|&start| start != self.tower.solution().start());
        Some(figure)
    }

    /// Each shuffle follows from the seed and the start before it. `fresh` is for when it has no seed.
    pub fn shuffle(&mut self, fresh: u64) {
        let (seed, start) = (*self.seed.get_or_insert(fresh), self.game.start());
        let digits = start
            .largest()
            .tower()
            .fold(0u64, |sum, disk| sum.wrapping_mul(3).wrapping_add(start.peg_of(disk) as u64));
        self.begin(
            self.tower,
            start.shuffled(self.tower.to, &mut Dice::new(seed ^ digits.rotate_right(24))),
        );
    }

    pub fn restart(&mut self) {
        self.begin(self.tower, self.game.start());
    }

    /// Plays the shortest way from here.
    pub fn finish(&mut self) {
        let (mut game, step) = (self.game.clone(), self.playhead.step());
        game.finish(step);
        self.record(game, step);
        if self.moves_left() > 0 {
            self.playhead.command(Command::Play);
        }
    }

    pub fn next_hint(&mut self) {
        self.let_go();
        self.turn.hint = coach::HINT_STAGES.min(self.turn.hint + 1);
    }

    pub fn tap(&mut self, peg: Peg) {
        self.handle(|hand, position| hand.tap(position, peg));
    }

    pub fn press(&mut self, peg: Peg, at: Point) {
        self.turn.hand.press(peg, at);
    }

    pub fn drag(&mut self, at: Point) {
        let position = self.position();
        self.turn.hand.drag(position, at);
    }

    /// With `None`, off the board: the disk goes back.
    pub fn release(&mut self, peg: Option<Peg>) {
        match peg {
            Some(peg) => self.handle(|hand, position| hand.release(position, peg)),
            None => self.let_go(),
        }
    }

    pub fn let_go(&mut self) {
        (self.turn.hand, self.turn.refusal) = (Hand::default(), None);
    }

    /// Lets the hand do something, and makes or refuses the move that comes of it.
    fn handle(&mut self, act: impl FnOnce(&mut Hand, Position) -> Option<Attempt>) {
        let (position, was_dragging) = (self.position(), self.turn.hand.dragged.is_some());
        let attempt = act(&mut self.turn.hand, position);
        self.playhead.command(Command::Pause);
        self.turn.refusal = attempt.and_then(Result::err);
        if let Some(Ok(made)) = attempt {
            let (mut game, step) = (self.game.clone(), self.playhead.step());
            game.make(step, made);
            self.record(game, step.saturating_add(1));
            self.turn.arrival = if was_dragging { Arrival::Dropped } else { Arrival::OneByOne };
        }
    }

    fn record(&mut self, game: Game, step: u64) {
        let mut playback = Playback { autoplay: false, ..self.playhead.playback().clone() };
        let [(plan, _), (old_plan, _)] = [game.plan(step), self.game.plan(self.playhead.step())];
        if plan != old_plan {
            playback.folds = Folds::default();
        }
        self.playhead = playhead_at(&playback, &game, step);
        self.has_ended = game.is_complete() && game.is_solved(step);
        (self.game, self.turn) = (game, Turn::default());
    }

    fn board(&self, hinted: Option<Call>) -> BoardFrame {
        let (position, Turn { hand, refusal, hint, arrival }) = (self.position(), self.turn);
        let hinted = hinted.filter(|_| hint != 2 && hand.held.is_none());
        let picked = self.playhead.picked().and_then(|call| call.job()).or(hinted);
        let marks = Marks {
            moved: self.made().map(|made| made.disk),
            held: hand.held.and_then(|peg| position.top(peg)),
            dragged: hand.dragged,
            refused: refusal,
            ..Marks::of(Solution::new(self.game.start(), self.game.goal()), picked)
        };
        BoardFrame { position, marks, arrival, pace: self.playhead.pace() }
    }

    fn plan(&self, hinted: Option<Call>) -> TreeFrame {
        let (plan, made) = self.game.plan(self.playhead.step());
        let frame = TreeFrame::of_plan(plan, made, &self.playhead);
        let hinted =
            hinted.and_then(|call| frame.tree.moment(Stride::Move, call.number.into()).stack.pop());
        TreeFrame { selected: frame.selected.or(hinted), ..frame }
    }

    fn sentence(&self, words: &Words, goals: &[Call]) -> String {
        let Turn { hand, refusal, hint, .. } = self.turn;
        (refusal.map(|refusal| coach::rule(words, refusal)))
            .or_else(|| hand.held.map(|peg| coach::picked(words, self.position(), peg)))
            .or_else(|| coach::hint(words, goals, hint))
            .unwrap_or_else(|| {
                coach::remark(words, &self.game, self.playhead.step(), self.is_coached)
            })
    }
}

impl Tab for Play {
    const NAME: ModeName = ModeName::Play;

    /// Without a game it starts at the `position`, or else at the solution's `step`.
    fn new(settings: &Settings) -> Play {
        let Settings { tower, playback, play, .. } = settings;
        let (game, step) = play.game.clone().unwrap_or_else(|| {
            let step = Some(playback.cursor.step).filter(|&step| step < tower.disks.tower_moves());
            let start = play.position.unwrap_or(tower.solution().position(step.unwrap_or(0)));
            (Game::new(start, tower.to), 0)
        });
        Play {
            tower: *tower,
            playhead: playhead_at(playback, &game, step),
            is_coached: play.coach,
            shows_plan: play.shows_plan,
            seed: settings.seed,
            has_ended: game.is_complete() && game.is_solved(step),
            turn: Turn::default(),
            earlier: Vec::new(),
            game,
        }
    }
}

impl Mode for Play {
    fn write(&self, settings: &mut Settings) {
        let (position, step) = (self.position(), self.playhead.step());
        settings.tower = self.tower;
        settings.playback =
            Playback { cursor: Cursor::default(), ..self.playhead.playback().clone() };
        settings.play.position =
            Some(position).filter(|_| position != self.tower.solution().start());
        settings.play.game = (self.game.length() > 0).then(|| (self.game.clone(), step));
        settings.seed = self.seed;
    }

    fn revise(&mut self, settings: &Settings) {
        let mut revised = Play::new(settings);
        if (&revised.game, revised.playhead.step()) == (&self.game, self.playhead.step()) {
            (revised.has_ended, revised.turn) = (self.has_ended, self.turn);
            revised.playhead = revised.playhead.continuing(&self.playhead);
        }
        if revised.game != self.game {
            self.earlier.push((self.tower, self.game.clone(), self.playhead.step()));
        }
        *self = Play { earlier: std::mem::take(&mut self.earlier), ..revised };
    }

    fn playhead(&self) -> &Playhead {
        &self.playhead
    }

    fn command(&mut self, command: Command) {
        let before = self.playhead.step();
        // The replay of a finished game stops at its start.
        if command == Command::Previous
            && before == 0
            && !self.game.is_complete()
            && let Some((tower, game, step)) = self.earlier.pop()
        {
            self.tower = tower;
            return self.record(game, step);
        }
        self.playhead.command(match command {
            // The plan's calls are yet to be played, so there is nowhere to go.
            Command::Choose(call) => Command::Select(Some(call)),
            other => other,
        });
        if self.playhead.step() != before {
            self.turn = Turn::default();
            self.has_ended |= self.game.is_complete() && self.moves_left() == 0;
        }
    }

    fn made(&self) -> Option<Move> {
        self.game.made(self.playhead.step())
    }

    fn frame(&self, words: &Words) -> Frame {
        let goals = self.game.goals(self.playhead.step());
        let hinted = match self.turn.hint {
            0 => None,
            1 => goals.first().copied(),
            _ => goals.last().copied(),
        };
        Frame {
            board: Some(self.board(hinted)),
            map: (self.tower.disks.number() <= MOST_MAPPED_DISKS).then(|| MapFrame {
                tower: self.tower,
                game: self.game.clone(),
                step: self.playhead.step(),
            }),
            tree: (!self.has_ended && (self.shows_plan || self.turn.hint >= 2))
                .then(|| self.plan(hinted)),
            caption: Caption { lead: String::new(), sentence: self.sentence(words, &goals) },
            ..Frame::default()
        }
    }
}
