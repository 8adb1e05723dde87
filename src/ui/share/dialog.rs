use super::form::FigureForm;
use super::picture::PictureMaker;
use super::preview::Preview;
use crate::export::{Host, Kind, Picture, Site};
use crate::scene::tag;
use crate::settings::{Choice, Mode};
use crate::text::share::*;
use crate::text::{controls, output};
use crate::ui::dom::{closest, data_number, focus, paint};
use crate::ui::notices::Notices;
use crate::ui::parts::{Button, CopyButton, icons};
use crate::ui::reactive::{State, derive, effect, handler, when};
use crate::ui::{Store, Surface};
use leptos::html::{Dialog, Div};
use leptos::prelude::*;
use web_sys::{Event, MouseEvent};

#[component]
pub fn ShareDialog(store: Store) -> impl IntoView {
    store.pause();
    let (settings, words) = untrack(|| (store.snapshot(), store.words.get()));
    let draft = Store::new(Surface::Frame, (settings.clone(), Vec::new()), words.lang, None);
    let site = Site::of(&window().location().href().unwrap_or_default());
    let is_private = site.is_private();
    let (site, host, kind) = (State::new(site), State::new(Host::Link), State::new(Kind::Gif));
    let picture = derive(move || Picture::new(&draft.snapshot(), &draft.words.read()));
    let snippet = derive(move || {
        let (site, draft, words) = (site.read(), draft.snapshot(), draft.words.read());
        match (host.get(), kind.get()) {
            (Host::Link, _) => site.link(&settings),
            (Host::Element, _) => site.element(&draft, &words),
            (Host::Iframe, _) => site.iframe(&draft, &words),
            (Host::Picture, Kind::Text) => picture.read().text(),
            (Host::Picture, kind) => site.markdown(&draft, &words, &kind.file_name(&draft)),
        }
    });

    let (dialog, hosts) = (NodeRef::<Dialog>::new(), NodeRef::<Div>::new());
    effect(move || dialog.get().iter().for_each(|dialog| drop(dialog.show_modal())));
    paint(hosts, move || {
        let card = |own: &Host| {
            let (name, examples) = HOST_NAMES[own.index()];
            tag("button", "")
                .number("data-host", own.index() as u64)
                .set("aria-pressed", if *own == host.get() { "true" } else { "false" })
                .child(tag("strong", "").text(words.say(name)))
                .child(tag("span", "").text(words.say(examples)))
        };
        // Pictures are of the solution, which is what Watch shows.
        let is_offered =
            |own: &&Host| **own != Host::Picture || draft.settings.read().mode == Mode::Watch;
        Host::ALL.iter().filter(is_offered).map(card).collect()
    });

    let choose_host = move |event: MouseEvent| {
        data_number(&event, "data-host")
            .into_iter()
            .for_each(|index| host.set(Host::ALL[index as usize]))
    };
    let close = move || dialog.get_untracked().iter().for_each(|dialog| dialog.close());
    let closed = move |event: Event| {
        // The button that opened it may have been replaced since, along with the small build.
        let button = closest(&event, "header")
            .and_then(|header| header.query_selector(".share-button").ok()?);
        button.iter().for_each(focus);
        store.sharing.set(false);
    };
    view! {
        <dialog
            class="share"
            aria-label=store.say(controls::SHARE)
            node_ref=dialog
            on:close=handler(closed)
        >
            <div class="share-head">
                <h2>{store.say(WHERE)}</h2>
                <Button
                    class="quiet"
                    icon=icons::CLOSE
                    label=store.say(controls::CLOSE)
                    on_press=close
                />
            </div>
            <div
                class="hosts"
                role="group"
                aria-label=store.say(WHERE)
                node_ref=hosts
                on:click=handler(choose_host)
            ></div>
            <div class="share-form">
                {when(
                    move || host.get() != Host::Link,
                    move || view! { <FigureForm draft host kind /> },
                )}
                {when(
                    move || !draft.notices.read().is_empty(),
                    move || view! { <Notices store=draft /> },
                )}
                {when(
                    move || host.get() == Host::Picture,
                    move || view! { <PictureMaker draft picture kind /> },
                )}
                <textarea
                    readonly
                    rows="4"
                    aria-label=store.say(SNIPPET)
                    prop:value=snippet.live()
                ></textarea>
                <CopyButton
                    store
                    class="primary"
                    label=output::COPY
                    text=Box::new(move || Some(snippet.get_untracked()))
                />
                {is_private
                    .then(|| {
                        view! {
                            <p class="problem" role="note">
                                {store.say(PRIVATE)}
                            </p>
                        }
                    })}
            </div>
            <Preview draft site host kind picture />
        </dialog>
    }
}
