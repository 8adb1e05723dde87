use super::actions::Actions;
use super::board::PlayBoard;
use super::review::Review;
use super::session::Session;
use crate::scene::board::Marks;
use crate::scene::folding::Tree;
use crate::settings::Panel;
use crate::solution::{Call, Solution};
use crate::text::coach;
use crate::text::narration::Caption;
use crate::ui::caption::CaptionLine;
use crate::ui::reactive::{derive, when};
use crate::ui::transport::Transport;
use crate::ui::tree::TreePanel;
use crate::ui::{Store, keys};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::KeyboardEvent;

#[component]
pub fn Play(store: Store) -> impl IntoView {
    let session = Session::new(store);
    let Session { game, position, hand, refusal, hint, has_ended, .. } = session;
    let goals = derive(move || game.read().goals(store.step.get()));
    let hinted = derive(move || match hint.get() {
        0 => None,
        1 => goals.read().first().copied(),
        _ => goals.read().last().copied(),
    });
    let marks = derive(move || {
        let (game, step) = (game.read(), store.step.get());
        Marks {
            moved: game.made(step).map(|made| made.disk),
            call: store
                .marked()
                .or(hinted.get().filter(|_| hint.get() != 2 && hand.get().held.is_none())),
            held: hand.get().held.and_then(|peg| position.get().top(peg)),
            dragged: hand.get().dragged,
            was_dropped: step > 0 && session.dropped.get() == step,
            refused: refusal.get(),
            ..Marks::of(Solution::new(game.start(), game.goal()), 0, None)
        }
    });
    let tree = derive(move || {
        let ((plan, made), settings) = (game.read().plan(store.step.get()), store.settings.read());
        Tree {
            selected: store.selected.get().or(hinted.get()).map(|call| call.number),
            hides_future: !settings.coach && hint.get() < 2,
            ..Tree::at_move(plan, made, settings.folds.clone())
        }
    });
    let caption = derive(move || {
        let words = store.words.read();
        let sentence = (refusal.get().map(|refusal| coach::rule(&words, refusal)))
            .or_else(|| hand.get().held.map(|peg| coach::picked(&words, position.get(), peg)))
            .or_else(|| coach::hint(&words, &goals.read(), hint.get()))
            .unwrap_or_else(|| {
                coach::remark(&words, &game.read(), store.step.get(), store.settings.read().coach)
            });
        Caption { lead: String::new(), sentence }
    });
    let stage = NodeRef::<Div>::new();
    keys::listen(store, stage, move |event| on_key(session, event));
    let on_choose = |store: Store, call: Call| store.selected.set(Some(call));
    let has_side = move |is_review| store.shows(Panel::Tree) && has_ended.get() == is_review;
    view! {
        <div class="stage" node_ref=stage>
            <PlayBoard session marks />
            {when(
                move || has_side(false),
                move || view! { <TreePanel store title=coach::PLAN tree on_choose /> },
            )}
            {when(move || has_side(true), move || view! { <Review session /> })}
        </div>
        <div class="console">
            <CaptionLine store caption />
            <Actions session />
            {when(move || game.read().is_complete(), move || view! { <Transport store /> })}
        </div>
    }
}

fn on_key(session: Session, event: &KeyboardEvent) -> bool {
    match keys::peg_of(event) {
        Some(peg) => session.tap(peg),
        // By its place, since a Korean keyboard gives another letter.
        None if event.code() == "KeyH" => session.next_hint(),
        None if event.key() == "Escape" => {
            session.let_go();
            return false;
        }
        None => return false,
    }
    true
}
