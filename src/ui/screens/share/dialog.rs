use super::form::FigureForm;
use super::picture::PictureMaker;
use super::preview::Preview;
use crate::export::{Host, Kind, Picture, Site};
use crate::mode::Session;
use crate::settings::{Choice, ModeName};
use crate::text::share::*;
use crate::text::{controls, output};
use crate::ui::context::{Surface, provide_session, say, use_editor, use_words};
use crate::ui::parts::{Button, CopyButton, icons};
use leptos::html::Dialog;
use leptos::prelude::*;

/// Its settings are a draft: they start as the page's, and never change those.
#[component]
pub fn ShareDialog(on_close: Callback<()>) -> impl IntoView {
    let (page, lang) = (use_editor().settings.get_untracked(), use_words().get_untracked().lang);
    provide_session(RwSignal::new(Session::new(&page)), RwSignal::default(), Surface::Frame, lang);
    let (draft, words) = (use_editor().settings, use_words());
    let site = StoredValue::new(Site::of(&window().location().href().unwrap_or_default()));
    let (host, kind, is_whole) =
        (RwSignal::new(Host::Link), RwSignal::new(Kind::Gif), RwSignal::new(true));
    // Pictures are of the solution, which is what Watch shows.
    let has_pictures = page.mode == ModeName::Watch;
    let picture = Memo::new(move |_| {
        Picture::new(&draft.read(), &words.read(), is_whole.get() && !kind.get().is_animated())
    });
    let link = site.read_value().link(&page);
    let snippet = Memo::new(move |_| {
        let (site, draft, words) = (site.read_value(), draft.read(), words.read());
        match (host.get(), kind.get()) {
            (Host::Link, _) => link.clone(),
            (Host::Element, _) => site.element(&draft, &words),
            (Host::Iframe, _) => site.iframe(&draft, &words),
            (Host::Picture, Kind::Text) => picture.read().text(),
            (Host::Picture, kind) => site.markdown(&draft, &words, &kind.file_name(&draft)),
        }
    });
    let dialog = NodeRef::<Dialog>::new();
    Effect::new(move || _ = dialog.get().map(|dialog| dialog.show_modal()));
    let cards = Host::ALL.iter().filter(|&&own| own != Host::Picture || has_pictures).map(|&own| {
        let (name, examples) = HOST_NAMES[own.index()];
        view! {
            <button aria-pressed=move || if host.get() == own { "true" } else { "false" } on:click=move |_| host.set(own)>
                <strong>{say(name)}</strong>
                <span>{say(examples)}</span>
            </button>
        }
    });
    let close = move || dialog.get_untracked().into_iter().for_each(|dialog| dialog.close());
    view! {
        <dialog class="share" aria-label=say(controls::SHARE) node_ref=dialog on:close=move |_: web_sys::Event| on_close.run(())>
            <div class="share-head">
                <h2>{say(WHERE)}</h2>
                <Button class="quiet" icon=icons::CLOSE label=say(controls::CLOSE) on_press=close />
            </div>
            <div class="hosts" role="group" aria-label=say(WHERE)>{cards.collect_view()}</div>
            <div class="share-form">
                <Show when=move || host.get() != Host::Link>
                    <FigureForm host kind is_whole picture />
                </Show>
                <Show when=move || host.get() == Host::Picture>
                    <PictureMaker picture kind />
                </Show>
                <textarea readonly rows="4" aria-label=say(SNIPPET) prop:value=move || snippet.get()></textarea>
                <CopyButton class="primary" label=output::COPY text=move || Some(snippet.get_untracked()) />
                {site.read_value().is_private().then(|| view! { <p class="problem" role="note">{say(PRIVATE)}</p> })}
            </div>
            <Preview site host kind picture />
        </dialog>
    }
}
