//! The dialog: a gallery, the hosts, and what to copy.

use super::choices::Choices;
use super::form::FigureForm;
use super::picture::PictureMaker;
use super::preview::PreviewPane;
use crate::control::{Surface, icons};
use crate::export::draft::follow_preview;
use crate::export::{Cut, Host, LONGEST_SENDABLE, Offer, Site, UNKNOWN_ADDRESS};
use crate::mode::Check;
use crate::settings::{Choice, ModeName};
use crate::text::share::*;
use crate::text::{controls, output};
use crate::ui::browser::{is_standalone, svg_url};
use crate::ui::context::{provide_session, say, use_editor, use_words};
use crate::ui::parts::{Button, CopyButton, Problem, When};
use crate::ui::reactive::{effect, memo};
use leptos::html::Dialog;
use leptos::prelude::*;

/// What to show, then where it goes, and last the options.
#[component]
pub fn ShareDialog(on_close: Callback<()>) -> impl IntoView {
    let (mut page, lang) = (use_editor().snapshot(), use_words().get_untracked().lang);
    page.build_all();
    let page_words = page.words(lang);
    let choices @ Choices { cut, wish: wanted, is_phone, published_at, draft, .. } =
        Choices::recall(&page, &page_words);
    let gallery = Cut::gallery(&page, &page_words);
    let has_picture = page.frame(&page.words(lang)).board.is_some() || page.has_steps();
    let is_unlinked = page.current() == ModeName::Check && !page.get::<Check>().fits_link();
    provide_session(draft, RwSignal::default(), Surface::Frame, lang);
    let (words, page_has_box) = (use_words(), page.figure.has_box);
    let page = StoredValue::new(page);
    let wish = memo(move || wanted.get().granted(&draft.read(), &words.read()));
    let host = memo(move || wanted.get().host);
    let site = Site::of(&window().location().href().unwrap_or_default());
    let is_private = site.is_private();
    let site = memo(move || site.clone().published_at(&published_at.read()));
    let offer = memo(move || {
        let mut figure = draft.get();
        // A link to this step leads to the page, where Check has its box.
        if (host.get(), cut.get()) == (Host::Link, Cut::Step) {
            figure.figure.has_box = page_has_box;
        }
        Offer::new(&site.read(), &figure, &figure.words(lang), wish.get())
    });
    let on_seen = Callback::new(move |seen| follow_preview(&mut draft.write(), seen));
    let snippet = memo(move || offer.read().as_ref().ok().map(|offer| offer.snippet.clone()));
    let file = memo(move || offer.get().ok().and_then(|offer| offer.file));
    let is_too_long = move || {
        host.get() == Host::Link && snippet.get().is_some_and(|link| link.len() > LONGEST_SENDABLE)
    };
    let note = move |phrase| view! { <p class="problem" role="note">{say(phrase)}</p> };

    let dialog = NodeRef::<Dialog>::new();
    effect(move || _ = dialog.get().map(|dialog| dialog.show_modal()));
    // standalone.html travels without embed.js.
    let hosts = Host::ALL.iter().filter(|&&offered| {
        (offered != Host::Element || !is_standalone()) && (offered != Host::Picture || has_picture)
    });
    let cards = hosts.map(|&offered| {
        let (name, examples) = HOST_NAMES[offered.index()];
        let is_chosen = move || if host.get() == offered { "true" } else { "false" };
        view! {
            <button aria-pressed=is_chosen on:click=move |_| wanted.write().host = offered>
                <strong>{say(name)}</strong>
                <span>{say(examples)}</span>
            </button>
        }
    });
    let has_choice = gallery.len() > 1;
    let thumbnails = gallery.into_iter().filter(|_| has_choice).map(|(card, svg)| {
        let pick = move |_| page.with_value(|page| choices.pick(card, page, &page.words(lang)));
        let is_chosen = move || if cut.get() == card { "true" } else { "false" };
        view! {
            <button class:moving=card.kind().has_steps() aria-pressed=is_chosen on:click=pick>
                <img alt="" src=svg_url(&svg) />
                {say(CUT_NAMES[card.index()])}
            </button>
        }
    });
    let close = move || dialog.get_untracked().into_iter().for_each(|dialog| dialog.close());
    view! {
        <dialog
            class="share"
            aria-label=say(controls::SHARE)
            node_ref=dialog
            on:close=move |_: web_sys::Event| _ = on_close.try_run(())
        >
            <div class="share-head">
                <h2>{say(if has_choice { WHAT } else { controls::SHARE })}</h2>
                <Button class="quiet" icon=icons::CLOSE label=say(controls::CLOSE) on_press=close />
            </div>
            <div class="gallery" role="group" aria-label=say(WHAT)>{thumbnails.collect_view()}</div>
            <div class="share-form">
                <h2>{say(WHERE)}</h2>
                <div class="hosts" role="group" aria-label=say(WHERE)>{cards.collect_view()}</div>
                <When is=move || host.get() == Host::Picture>
                    <PictureMaker wanted wish file has_link=memo(move || !site.read().is_private()) />
                </When>
                <Problem text=memo(move || {
                    offer.get().err().or_else(|| draft.read().left_out_of_strip(&words.read()))
                }) />
                <When is=move || is_private && !matches!(host.get(), Host::Picture | Host::Markdown)>
                    <label class="published">
                        <span role="note">{say(PRIVATE)}</span>
                        <input
                            type="text"
                            inputmode="url"
                            placeholder=UNKNOWN_ADDRESS
                            prop:value=published_at.get_untracked()
                            on:input=move |event| published_at.set(event_target_value(&event))
                        />
                    </label>
                </When>
                <When is=move || snippet.get().is_some_and(|text| !text.is_empty())>
                    <textarea
                        readonly
                        rows="3"
                        aria-label=say(SNIPPET)
                        prop:value=move || snippet.get().unwrap_or_default()
                    ></textarea>
                    <CopyButton class="primary" label=output::COPY text=move || snippet.get_untracked() />
                </When>
                <When is=move || host.get() == Host::Markdown>
                    <p class="hint">{say(BAKE)} <code>"npx hanoi-in-order bake public"</code></p>
                </When>
                <When is=move || host.get() == Host::Element>
                    <p class="hint">{say(RAW_HTML)}</p>
                </When>
                <When is=move || host.get() == Host::Iframe>
                    <p class="hint">{say(SAFARI)}</p>
                </When>
                {is_unlinked.then(|| note(NOT_LINKED))}
                <When is=is_too_long>{note(TOO_LONG_TO_SEND)}</When>
                <FigureForm draft wish />
            </div>
            <PreviewPane is_phone on_seen preview=memo(move || offer.get().ok().map(|offer| offer.preview)) />
        </dialog>
    }
}
