use crate::mode::{Command, Mode, Play};
use crate::settings::play;
use crate::text::coach::*;
use crate::text::grouped;
use crate::ui::context::{say, use_editor};
use crate::ui::parts::{Button, icons};
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;

/// The score, and what a player can ask for. Its children stand after the buttons.
#[component]
pub fn Actions(
    play: MappedSignal<Play>,
    on_command: Callback<Command>,
    children: Children,
) -> impl IntoView {
    let editor = use_editor();
    let made = Memo::new(move |_| play.read().playhead().step());
    let left = Memo::new(move |_| play.read().moves_left());
    let is_coached = Memo::new(move |_| editor.settings.read().play.coach);
    view! {
        <div class="actions" class:solved=move || left.get() == 0>
            <div class="score">
                <p><span>{say(MADE)}</span> <strong>{move || grouped(made.get())}</strong></p>
                <p>
                    <span>{say(LEFT)}</span>
                    <strong data-moves-left=move || left.get().to_string()>{move || grouped(left.get())}</strong>
                </p>
            </div>
            <div class="buttons">
                <div>
                    <Button icon=icons::UNDO label=say(UNDO) on_press=move || on_command.run(Command::Previous) />
                    <Button icon=icons::REDO label=say(REDO) on_press=move || on_command.run(Command::Next) />
                    <Button icon=icons::RESTART label=say(RESTART) on_press=move || play.write().restart() />
                    <Button class="primary" label=say(HINT) on_press=move || play.write().next_hint() />
                </div>
                <div>
                    <Button label=say(FINISH) on_press=move || play.write().finish() />
                    <Button
                        label=say(COACH)
                        pressed=is_coached
                        on_press=move || editor.choose(play::COACH, if is_coached.get_untracked() { "0" } else { "1" })
                    />
                    {children()}
                </div>
            </div>
        </div>
    }
    .into_any()
}
