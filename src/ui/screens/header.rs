use crate::mode::Session;
use crate::puzzle::Disk;
use crate::settings::{Choice, Lang, ModeName, Theme, look, tower};
use crate::text::{Phrase, controls};
use crate::ui::browser::{closest, focus, is_standalone};
use crate::ui::context::{say, use_editor, use_words, write};
use crate::ui::on_demand::{self, Extras};
use crate::ui::parts::{Button, Field, Icon, Lazy, When, icons};
use crate::ui::presenting::PresentingTools;
use crate::ui::reactive::{Derived, memo};
use leptos::html::Button as ButtonElement;
use leptos::prelude::*;
use web_sys::{Event, MouseEvent};

const TABS: [(ModeName, &Phrase); 4] = [
    (ModeName::Watch, controls::WATCH),
    (ModeName::Play, controls::PLAY_MODE),
    (ModeName::Practice, controls::PRACTICE),
    (ModeName::Check, controls::CHECK),
];

#[component]
pub fn Header(session: RwSignal<Session>) -> impl IntoView {
    let (editor, words) = (use_editor(), use_words());
    let current = memo(move || session.read().current());
    let tabs = TABS.map(|(mode, name)| {
        let open = move |event: MouseEvent| {
            if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
                event.prevent_default();
                session.write().open(mode);
            }
        };
        view! {
            <a href=format!("?mode={}", mode.word()) aria-current=move || (current.get() == mode).then_some("page") on:click=open>
                {say(name)}
            </a>
        }
    });
    let resize = move |to: fn(Disk) -> Option<Disk>| {
        let disks = to(editor.settings.read_untracked().tower.disks);
        disks
            .into_iter()
            .for_each(|disks| editor.choose(tower::DISKS, &disks.number().to_string()));
    };
    let count_name = write(move |words| {
        if current.get() == ModeName::Countdown { "n" } else { words.say(controls::DISKS) }.into()
    });
    let lesson = lesson_address("");
    let learn = move || view! { <a href=move || lesson.get()>{say(controls::LEARN)}</a> };
    let switch_language = move || {
        let is_english = words.read_untracked().lang == Lang::English;
        editor.choose(look::LANG, if is_english { Lang::Korean } else { Lang::English }.word());
    };
    view! {
        <header>
            <h1><span lang="en" translate="no">"Hanoi In Order"</span> " " <small>{say(controls::TAGLINE)}</small></h1>
            <nav class="modes" aria-label=say(controls::MODE)>{(!is_standalone()).then(learn)}{tabs}</nav>
            <div class="disk-count">
                <span aria-hidden="true">{count_name}</span>
                <Button icon=icons::MINUS label=say(controls::FEWER_DISKS) on_press=move || resize(Disk::smaller) />
                <Field key=tower::DISKS label=count_name width=2usize />
                <Button icon=icons::PLUS label=say(controls::MORE_DISKS) on_press=move || resize(Disk::larger) />
            </div>
            <div class="tools">
                <When is=move || !editor.layout.get().is_presented otherwise=PresentingTools>
                    <Button class="quiet" label=say(controls::OTHER_LANGUAGE) on_press=switch_language />
                    <Menu id="teach" label=controls::TEACH content=|extras| extras.teach />
                    <Menu id="options" label=controls::OPTIONS icon=icons::OPTIONS content=|extras| extras.options />
                    <ShareButton />
                </When>
            </div>
        </header>
    }
    .into_any()
}

/// The lesson in the page's language and theme. `query` has any other parameter.
pub fn lesson_address(query: &'static str) -> Derived<String> {
    let (settings, words) = (use_editor().settings, use_words());
    memo(move || {
        let theme = Some(settings.read().look.theme)
            .filter(|&theme| theme != Theme::Auto)
            .map(|theme| ["theme=", theme.word()].concat());
        let parameters: Vec<&str> = [query, theme.as_deref().unwrap_or_default()]
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect();
        [
            "tutorial/",
            words.read().lang.word(),
            ".html",
            if parameters.is_empty() { "" } else { "?" },
            &parameters.join("&"),
        ]
        .concat()
    })
}

/// A button, and what it opens. That is downloaded then.
#[component]
fn Menu(
    id: &'static str,
    label: &'static Phrase,
    #[prop(optional)] icon: Option<&'static str>,
    content: fn(Extras) -> fn() -> AnyView,
) -> impl IntoView {
    let (button, was_opened) = (NodeRef::<ButtonElement>::new(), RwSignal::new(false));
    let toggled = move |event: Event| {
        was_opened.set(true);
        // Inside a shadow root, browsers do not give the focus back by themselves.
        if let Some(button) = closest(&event, "[popover]:focus-within").and(button.get_untracked())
        {
            focus(&button);
        }
    };
    view! {
        <button
            type="button"
            class="quiet"
            popovertarget=id
            aria-label=icon.map(|_| say(label))
            title=icon.map(|_| say(label))
            node_ref=button
        >
            {icon.map_or_else(|| say(label).into_any(), |path| view! { <Icon path /> }.into_any())}
        </button>
        <div id=id class="options" popover="auto" on:beforetoggle=toggled>
            <When is=move || was_opened.get()>
                <Lazy load=on_demand::extras children=move |extras| content(extras)() />
            </When>
        </div>
    }
    .into_any()
}

#[component]
fn ShareButton() -> impl IntoView {
    let (is_open, editor) = (RwSignal::new(false), use_editor());
    let open = move || {
        editor.pause();
        is_open.set(true);
    };
    let on_close = Callback::new(move |()| is_open.set(false));
    view! {
        <Button class="share-button" label=say(controls::SHARE) on_press=open />
        <When is=move || is_open.get()>
            <Lazy load=on_demand::share children=move |dialog| dialog(on_close) />
        </When>
    }
    .into_any()
}
