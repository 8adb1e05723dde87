use super::Store;
use super::dom::{closest, data_number, focus, paint};
use super::on_demand::{Part, on_demand};
use super::parts::{Button, Field, icons};
use super::reactive::{IntoBlock, State, derive, handler, when};
use crate::puzzle::Disk;
use crate::scene::tag;
use crate::settings::{Choice, Key, Lang, Mode};
use crate::text::controls;
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{Event, MouseEvent};

#[component]
pub fn Header(store: Store) -> impl IntoView {
    let resize = move |to: fn(Disk) -> Option<Disk>| {
        store.change(|settings| settings.set_disks(to(settings.disks).unwrap_or(settings.disks)));
    };
    let switch_language = move || {
        let is_english = store.words.read_untracked().lang == Lang::English;
        store.change(|settings| {
            settings.lang = Some(if is_english { Lang::Korean } else { Lang::English })
        });
    };
    let wants_options = State::new(false);
    let toggle_options = move |event: Event| {
        wants_options.set(true);
        // Inside a shadow root, browsers do not give the focus back by themselves.
        let holding = closest(&event, "[popover]:focus-within");
        holding.and_then(|options| options.previous_element_sibling()).iter().for_each(focus);
    };
    let name = derive(move || {
        if store.settings.read().mode == Mode::Countdown {
            "n"
        } else {
            store.words.read().say(controls::DISKS)
        }
        .to_owned()
    });
    let modes = NodeRef::<Div>::new();
    paint(modes, move || {
        let link = |(mode, name): (Mode, _)| {
            tag("a", "")
                .set("href", &["?mode=", mode.word()].concat())
                .number("data-mode", mode.index() as u64)
                .set_if(mode == store.settings.read().mode, "aria-current", "page")
                .text(store.words.read().say(name))
        };
        [
            (Mode::Watch, controls::WATCH),
            (Mode::Play, controls::PLAY_MODE),
            (Mode::Check, controls::CHECK),
        ]
        .map(link)
        .into()
    });
    let switch_mode = move |event: MouseEvent| {
        if let Some(index) =
            data_number(&event, "data-mode").filter(|_| !event.ctrl_key() && !event.meta_key())
        {
            event.prevent_default();
            store.switch_mode(Mode::ALL[index as usize]);
        }
    };
    view! {
        <header>
            <h1 lang="en">"Hanoi In Order"</h1>
            <div
                class="modes"
                role="navigation"
                aria-label=store.say(controls::MODE)
                node_ref=modes
                on:click=handler(switch_mode)
            ></div>
            <div class="disk-count">
                <span aria-hidden="true">{name}</span>
                <Button
                    icon=icons::MINUS
                    label=store.say(controls::FEWER_DISKS)
                    on_press=move || resize(Disk::smaller)
                />
                <Field
                    store
                    key=Key::Disks
                    label=name
                    value=derive(move || store.settings.read().value(Key::Disks))
                    width=derive(|| 2)
                />
                <Button
                    icon=icons::PLUS
                    label=store.say(controls::MORE_DISKS)
                    on_press=move || resize(Disk::larger)
                />
            </div>
            <div class="tools">
                <Button
                    class="quiet"
                    label=store.say(controls::OTHER_LANGUAGE)
                    on_press=switch_language
                />
                <button
                    type="button"
                    class="quiet"
                    popovertarget="options"
                    aria-label=store.say(controls::OPTIONS)
                    title=store.say(controls::OPTIONS)
                >
                    {icons::icon(icons::OPTIONS.into())}
                </button>
                <div
                    id="options"
                    class="options"
                    popover="auto"
                    on:beforetoggle=handler(toggle_options)
                >
                    {when(move || wants_options.get(), move || on_demand(store, Part::Options))}
                </div>
                <Button
                    class="share-button"
                    label=store.say(controls::SHARE)
                    on_press=move || store.sharing.set(true)
                />
            </div>
            {when(move || store.sharing.get(), move || on_demand(store, Part::Share))}
        </header>
    }
    .into_block()
}
