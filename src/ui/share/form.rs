use crate::export::{Host, Kind};
use crate::settings::{Key, Panel, Set, Settings};
use crate::text::share::*;
use crate::text::{Phrase, code, controls};
use crate::ui::Store;
use crate::ui::options::ThemeMenu;
use crate::ui::parts::{Button, LabelledField};
use crate::ui::reactive::{State, derive, when};
use leptos::prelude::*;

/// The few settings that an author changes for a figure. They edit `draft`, not the page.
#[component]
pub fn FigureForm(draft: Store, host: State<Host>, kind: State<Kind>) -> impl IntoView {
    let is_picture = move || host.get() == Host::Picture;
    let panel = move |panel: Panel, label: &'static Phrase| {
        let toggle = move || {
            draft.change(|settings| {
                let panels = settings.figure_panels().toggled(panel);
                settings.panels =
                    Some(panels).filter(|&panels| panels != Set::of(&[])).or(settings.panels);
            });
        };
        when(
            move || !is_picture() || matches!(panel, Panel::Board | Panel::Tree),
            move || {
                view! {
                    <Button
                        label=draft.say(label)
                        pressed=derive(move || draft.shows(panel))
                        on_press=toggle
                    />
                }
            },
        )
    };
    let switch = move |label: &'static Phrase, flag: fn(&mut Settings) -> &mut bool| {
        let pressed = derive(move || *flag(&mut draft.settings.get()));
        view! {
            <Button
                label=draft.say(label)
                pressed
                on_press=move || draft.change(|settings| *flag(settings) ^= true)
            />
        }
    };
    let panels = vec![
        panel(Panel::Board, BOARD),
        panel(Panel::Tree, TREE),
        panel(Panel::Code, code::LISTING),
        panel(Panel::Stack, STACK),
        panel(Panel::Output, controls::OUTPUT),
    ];
    let is_animation = move || is_picture() && kind.get().is_animated();
    view! {
        <div class="share-row" role="group" aria-label=draft.say(SHOW)>
            {panels}
        </div>
        <div class="share-row">
            <LabelledField store=draft key=Key::Pegs label=controls::PEG_NAMES width=12 />
            <ThemeMenu store=draft />
            {when(
                move || !is_animation(),
                move || {
                    view! {
                        <LabelledField
                            store=draft
                            key=Key::Step
                            label=controls::MOVE_NUMBER
                            width=6
                        />
                    }
                },
            )}
            {when(
                move || !is_picture() || is_animation(),
                move || view! { <LabelledField store=draft key=Key::Range label=MOVES width=8 /> },
            )}
            {when(
                move || !is_picture(),
                move || {
                    view! {
                        <div class="share-row">
                            {switch(AUTOPLAY, |settings| &mut settings.autoplay)}
                            {switch(LOOP, |settings| &mut settings.loops)}
                        </div>
                    }
                },
            )}
        </div>
    }
}
