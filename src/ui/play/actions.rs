use super::session::Session;
use crate::puzzle::{Peg, Position};
use crate::scene::tag;
use crate::text::coach::*;
use crate::text::grouped;
use crate::ui::dom::paint;
use crate::ui::parts::{Button, Select, icons};
use crate::ui::reactive::{State, derive, effect};
use leptos::html::Div;
use leptos::prelude::*;

/// The score, and what a player can ask for.
#[component]
pub fn Actions(session: Session) -> impl IntoView {
    let Session { store, game, .. } = session;
    let score = NodeRef::<Div>::new();
    paint(score, move || {
        let (words, step) = (store.words.read(), store.step.get());
        let left = game.read().moves_left(step);
        let figure =
            |name, value| tag("p", "").child(tag("span", "").text(words.say(name))).child(value);
        vec![
            figure(MADE, tag("strong", "").text(&grouped(step))),
            figure(LEFT, tag("strong", "").number("data-moves-left", left).text(&grouped(left))),
        ]
    });
    let starts = derive(move || {
        let starts = [
            ("", CHOOSE_START),
            ("tower", FROM_TOWER),
            ("shuffle", FROM_SHUFFLE),
            ("watch", FROM_WATCH),
        ];
        let offered = if store.settings.read().watched > 0 { &starts[..] } else { &starts[..3] };
        offered
            .iter()
            .map(|(value, name)| (value.to_string(), store.words.read().say(name).to_owned()))
            .collect()
    });
    // The menu shows its pick until the first move, so that the arrow keys can walk through it.
    let picked = State::new(String::new());
    effect(move || {
        if store.step.get() > 0 {
            picked.set(String::new())
        }
    });
    let begin = move |start: &str| {
        picked.set(start.into());
        if start.is_empty() {
            return;
        }
        let settings = store.settings.read_untracked();
        let random_peg = || Peg::ALL[(js_sys::Math::random() * 3.0) as usize];
        session.begin(match start {
            "shuffle" => Position::shuffled(settings.disks, settings.to, random_peg),
            "watch" => settings.solution().position(settings.watched),
            _ => settings.solution().start(),
        });
    };
    let is_solved = derive(move || game.read().is_solved(store.step.get()));
    view! {
        <div class="actions" class:solved=is_solved.live()>
            <div class="score" node_ref=score></div>
            <div class="buttons">
                <div>
                    <Button
                        icon=icons::UNDO
                        label=store.say(UNDO)
                        on_press=move || store.seek(store.previous_step())
                    />
                    <Button
                        icon=icons::REDO
                        label=store.say(REDO)
                        on_press=move || store.seek(store.next_step())
                    />
                    <Button
                        icon=icons::RESTART
                        label=store.say(RESTART)
                        on_press=move || session.begin(game.read_untracked().start())
                    />
                    <Button
                        class="primary"
                        label=store.say(HINT)
                        on_press=move || session.next_hint()
                    />
                </div>
                <div>
                    <Button label=store.say(FINISH) on_press=move || session.finish() />
                    <Button
                        label=store.say(COACH)
                        pressed=derive(move || store.settings.read().coach)
                        on_press=move || store.change(|settings| settings.coach ^= true)
                    />
                    <Select
                        label=store.say(NEW_GAME)
                        options=starts
                        value=derive(move || picked.get())
                        on_pick=Box::new(begin)
                    />
                </div>
            </div>
        </div>
    }
}
