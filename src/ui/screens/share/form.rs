use crate::export::{Host, Kind, Picture};
use crate::settings::{Choice, Key, Panel, Set, Theme, layout, look, playback};
use crate::text::share::*;
use crate::text::{Phrase, code, controls};
use crate::ui::context::{say, use_editor};
use crate::ui::parts::{Button, Field, SettingMenu, named};
use leptos::prelude::*;

/// The few settings that an author changes for a figure.
#[component]
pub fn FigureForm(
    host: RwSignal<Host>,
    kind: RwSignal<Kind>,
    is_whole: RwSignal<bool>,
    picture: Memo<Picture>,
) -> impl IntoView {
    let editor = use_editor();
    let is_picture = move || host.get() == Host::Picture;
    let is_animation = move || is_picture() && kind.get().is_animated();
    let panel = move |panel: Panel, label: &'static Phrase| {
        let panels = move || editor.layout.get().figure_panels();
        let toggle = move || {
            let toggled = untrack(panels).toggled(panel);
            if toggled != Set::of(&[]) {
                editor.choose(layout::PANELS, &toggled.words());
            }
        };
        view! {
            <Show when=move || !is_picture() || matches!(panel, Panel::Board | Panel::Tree)>
                <Button label=say(label) pressed=Signal::derive(move || panels().has(panel)) on_press=toggle />
            </Show>
        }
    };
    let switch = move |key: Key, label: &'static Phrase| {
        let value = editor.value(key);
        let toggle =
            move || editor.choose(key, if value.get_untracked() == "1" { "0" } else { "1" });
        view! { <Button label=say(label) pressed=Signal::derive(move || value.get() == "1") on_press=toggle /> }
    };
    let field = |key: Key, label: &'static Phrase, width: usize, value: Signal<String>| {
        view! {
            <label class="labelled">
                <span>{say(label)}</span>
                <Field key label=say(label) width value keyboard="text" />
            </label>
        }
    };
    let range = Memo::new(move |_| {
        editor.settings.with(|all| format!("{}-{}", all.steps().start() + 1, all.steps().end()))
    });
    let may_be_whole =
        Memo::new(move |_| is_picture() && !is_animation() && picture.read().can_widen);
    view! {
        <div class="share-row" role="group" aria-label=say(SHOW)>
            {panel(Panel::Board, BOARD)}
            {panel(Panel::Tree, TREE)}
            {panel(Panel::Code, code::LISTING)}
            {panel(Panel::Stack, STACK)}
            {panel(Panel::Output, controls::OUTPUT)}
            <Show when=move || may_be_whole.get()>
                <Button label=say(WHOLE_TREE) pressed=is_whole on_press=move || *is_whole.write() ^= true />
            </Show>
        </div>
        <div class="share-row">
            {field(look::PEGS, controls::PEG_NAMES, 12, editor.value(look::PEGS))}
            <SettingMenu key=look::THEME label=controls::THEME options=named(Theme::WORDS, controls::THEME_NAMES) />
            <Show when=move || !is_animation()>{field(playback::STEP, controls::MOVE_NUMBER, 6, editor.value(playback::STEP))}</Show>
            <Show when=move || !is_picture() || is_animation()>{field(playback::RANGE, MOVES, 8, range.into())}</Show>
            <Show when=move || !is_picture()>
                <div class="share-row">{switch(playback::AUTOPLAY, AUTOPLAY)} {switch(playback::LOOP, LOOP)}</div>
            </Show>
        </div>
    }
    .into_any()
}
