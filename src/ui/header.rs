use super::Store;
use super::options::Options;
use super::parts::{Button, Field, icons};
use super::reactive::derive;
use crate::puzzle::Disk;
use crate::settings::{Key, Lang};
use crate::text::controls;
use leptos::prelude::*;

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
    view! {
        <header>
            <h1 lang="en">"Hanoi In Order"</h1>
            <div class="disk-count">
                <span aria-hidden="true">{store.say(controls::DISKS)}</span>
                <Button icon=icons::MINUS label=store.say(controls::FEWER_DISKS) on_press=move || resize(Disk::smaller) />
                <Field
                    store
                    key=Key::Disks
                    label=store.say(controls::DISKS)
                    value=derive(move || store.settings.read().value(Key::Disks))
                    width=derive(|| 2)
                />
                <Button icon=icons::PLUS label=store.say(controls::MORE_DISKS) on_press=move || resize(Disk::larger) />
            </div>
            <div class="tools">
                <Button class="quiet" label=store.say(controls::OTHER_LANGUAGE) on_press=switch_language />
                <Options store />
            </div>
        </header>
    }
    .into_any()
}
