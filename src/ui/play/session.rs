use crate::puzzle::{Peg, Position, Refusal};
use crate::scene::hand::{Attempt, Hand};
use crate::settings::Folds;
use crate::solution::{Cursor, Game};
use crate::text::coach::HINT_STAGES;
use crate::ui::reactive::{Derived, State, derive, effect};
use crate::ui::{Recording, Store};
use leptos::prelude::untrack;

/// A game in a widget. The store's cursor runs over the game's moves, so undo, redo and replay
/// are the usual steps.
#[derive(Clone, Copy)]
pub struct Session {
    pub store: Store,
    pub game: State<Game>,
    pub position: Derived<Position>,
    pub hand: State<Hand>,
    pub refusal: State<Option<Refusal>>,
    /// How many stages of the hint are shown.
    pub hint: State<u8>,
    /// Whether the player has been at the end of the recorded game.
    pub has_ended: State<bool>,
    /// The step whose disk was let go over its peg, and has only to fall.
    pub dropped: State<u64>,
    /// The position that was last written to the settings.
    published: State<Position>,
}

impl Session {
    pub fn new(store: Store) -> Session {
        let opening = untrack(|| store.snapshot());
        let game = State::new(Game::new(opening.play_start(), opening.to));
        let position = derive(move || game.read().position(store.step.get()));
        let (hand, refusal, hint) = (State::new(Hand::default()), State::new(None), State::new(0));
        let session = Session {
            store,
            game,
            position,
            hand,
            refusal,
            hint,
            has_ended: State::new(false),
            dropped: State::new(0),
            published: State::new(opening.play_start()),
        };
        session.begin(opening.play_start());

        // The address keeps the position. When the settings name another one, a new game begins there.
        effect(move || {
            let (settings, reached) = (store.snapshot(), position.get());
            let is_ours = settings.replayed.is_some()
                && settings.play_start() == session.published.get_untracked()
                && settings.to == game.read().goal();
            if is_ours { session.publish(reached) } else { session.begin(settings.play_start()) }
        });
        effect(move || {
            let is_solved = game.read().is_solved(store.step.get());
            session.has_ended.update(|has_ended| {
                *has_ended = game.read().is_complete() && (*has_ended || is_solved)
            });
            session.let_go();
            hint.set(0);
        });
        session
    }

    pub fn begin(self, start: Position) {
        self.store.pause();
        self.store.change(|settings| settings.begin_replay(0));
        self.record(Game::new(start, self.store.settings.read_untracked().to), 0);
        self.publish(start);
    }

    fn publish(self, position: Position) {
        self.published.set(position);
        self.store.amend(|settings| settings.set_position(position));
    }

    fn record(self, game: Game, step: u64) {
        self.store.change(|settings| {
            if game.plan(step).0 != self.game.read_untracked().plan(settings.cursor.step).0 {
                settings.folds = Folds::default();
            }
            (settings.replayed, settings.cursor) = (Some(game.length()), Cursor { step, line: 0 });
        });
        self.game.set(game.clone());
        self.store.recording.set(Some(Recording::new(move |number| game.made(number))));
    }

    pub fn let_go(self) {
        self.hand.set(Hand::default());
        self.refusal.set(None);
    }

    /// Lets the hand do something, and makes or refuses the move that comes of it.
    pub fn handle(self, act: impl FnOnce(&mut Hand, Position) -> Option<Attempt>) {
        let (mut hand, step) = (self.hand.get_untracked(), self.store.step.get_untracked());
        let was_dragging = hand.dragged.is_some();
        let attempt = act(&mut hand, self.position.get_untracked());
        self.store.pause();
        self.hand.set(hand);
        self.refusal.set(attempt.and_then(Result::err));
        if let Some(Ok(made)) = attempt {
            let mut game = self.game.get_untracked();
            game.make(step, made);
            self.dropped.set(if was_dragging { game.length() } else { 0 });
            self.record(game, step.saturating_add(1));
        }
    }

    pub fn tap(self, peg: Peg) {
        self.handle(|hand, position| hand.tap(position, peg));
    }

    pub fn next_hint(self) {
        self.let_go();
        self.hint.update(|stage| *stage = HINT_STAGES.min(*stage + 1));
    }

    pub fn finish(self) {
        let (mut game, step) = (self.game.get_untracked(), self.store.step.get_untracked());
        game.finish(step);
        self.has_ended.set(false);
        self.store.playing.set(game.length() > step);
        self.record(game, step);
    }
}
