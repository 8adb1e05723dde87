use crate::control::icons;
use crate::mode::{Command, Mode, Play};
use crate::settings::figure::Controls;
use crate::settings::{Panel, play};
use crate::text::coach::*;
use crate::text::grouped;
use crate::ui::browser::fresh_seed;
use crate::ui::context::{describe, say, shows, use_editor};
use crate::ui::parts::{Button, ControlView, When};
use crate::ui::reactive::{Derived, memo};
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;

/// The score, and what a player can ask for. Its children stand among the rarer buttons.
#[component]
pub fn Actions(
    play: MappedSignal<Play>,
    on_command: Callback<Command>,
    can_map: Derived<bool>,
    children: Children,
) -> impl IntoView {
    let made = memo(move || play.read().playhead().step());
    let left = memo(move || play.read().moves_left());
    let has_more = RwSignal::new(false);
    // The map takes the plan's place, so asking for the plan closes it.
    let editor = use_editor();
    let is_planned = memo(move || {
        editor.settings.with(|all| all.play.shows_plan && !(all.play.has_map && can_map.get()))
    });
    let (has_tree, has_all) =
        (shows(Panel::Tree), memo(move || editor.figure.read().controls == Controls::Full));
    let toggle_plan = move || {
        editor.choose(play::PLAN, if is_planned.get_untracked() { "0" } else { "1" });
        editor.choose(play::MAP, "0");
    };
    view! {
        <div class="actions" class:solved=move || left.get() == 0>
            <div class="score">
                <p><span>{say(MADE)}</span> <strong translate="no">{move || grouped(made.get())}</strong></p>
                <p>
                    <span>{say(LEFT)}</span>
                    <strong translate="no" data-moves-left=move || left.get().to_string()>
                        {move || grouped(left.get())}
                    </strong>
                </p>
            </div>
            <div class="buttons">
                <div>
                    <Button
                        icon=icons::UNDO
                        label=say(UNDO)
                        on_press=move || on_command.run(Command::Previous)
                    />
                    <Button icon=icons::REDO label=say(REDO) on_press=move || on_command.run(Command::Next) />
                    <Button icon=icons::RESTART label=say(RESTART) on_press=move || play.write().restart() />
                    <Button class="primary" label=say(HINT) on_press=move || play.write().next_hint() />
                </div>
                <div hidden=move || !has_all.get()>
                    <When is=has_tree>
                        <Button label=say(SHOW_PLAN) pressed=is_planned on_press=toggle_plan />
                    </When>
                    <When is=move || can_map.get()>
                        <ControlView control=describe(|now| now.switch(MAP, play::MAP)) />
                    </When>
                    <Button label=say(FROM_SHUFFLE) on_press=move || play.write().shuffle(fresh_seed()) />
                    <Button
                        label=say(MORE)
                        pressed=move || has_more.get()
                        on_press=move || *has_more.write() ^= true
                    />
                </div>
                <div class="more" hidden=move || !has_more.get()>
                    <Button label=say(FINISH) on_press=move || play.write().finish() />
                    <ControlView control=describe(|now| now.switch(COACH, play::COACH)) />
                    {children()}
                </div>
            </div>
        </div>
    }
    .into_any()
}
