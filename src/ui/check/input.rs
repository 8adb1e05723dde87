use crate::puzzle::Disk;
use crate::settings::{Choice, Key, MOST_LINKED_BYTES};
use crate::text::check::{causes, form::*, verdict};
use crate::text::output::byte_size;
use crate::transcript::{Judge, MOST_BYTES, Mistake};
use crate::ui::Store;
use crate::ui::dom::read_text;
use crate::ui::parts::{Button, Choose, Select};
use crate::ui::reactive::{Derived, State, derive, handler, when};
use leptos::html::Input;
use leptos::prelude::*;
use std::sync::Arc;
use web_sys::{ClipboardEvent, DragEvent, Event, File, HtmlInputElement};

/// A text area lays out all its text, which freezes the page long before a checker would.
const MOST_EDITED_BYTES: usize = 50_000;
const EXAMPLE_DISKS: Disk = Disk::new(3).unwrap();

/// Takes the learner's text by typing, pasting, dropping or a file. A refusal leaves the old text.
#[component]
pub fn OutputInput(store: Store, text: Derived<Arc<str>>) -> impl IntoView {
    let problem = State::new(String::new());
    let refuse_size = move || problem.set(verdict::too_large(&store.words.read_untracked()));
    let take = move |new: String| {
        if new.len() > MOST_BYTES {
            return refuse_size();
        }
        problem.set(String::new());
        store.pause();
        let is_linked = new.len() <= MOST_LINKED_BYTES;
        store.change(|settings| settings.set_text(if is_linked { &new } else { "" }));
        store.long_text.set((!is_linked).then(|| new.into()));
    };
    let open = move |file: Option<File>| match file {
        Some(file) if file.size() > MOST_BYTES as f64 => refuse_size(),
        Some(file) => {
            let failure = store.words.read_untracked().say(FILE_FAILED);
            wasm_bindgen_futures::spawn_local(async move {
                match read_text(&file).await {
                    _ if !problem.is_alive() => {}
                    Ok(text) => take(text),
                    Err(_) => problem.set(failure.into()),
                }
            });
        }
        None => {}
    };
    let is_held = derive(move || text.read().len() > MOST_EDITED_BYTES);
    let paste = move |event: ClipboardEvent| {
        let pasted = event
            .clipboard_data()
            .and_then(|data| data.get_data("text/plain").ok())
            .unwrap_or_default();
        if pasted.len() > MOST_EDITED_BYTES || is_held.get_untracked() {
            event.prevent_default();
            take(pasted);
        }
    };
    let drop = move |event: DragEvent| {
        let Some(data) = event.data_transfer() else { return };
        event.prevent_default();
        match data.files().and_then(|files| files.get(0)) {
            None => data
                .get_data("text/plain")
                .into_iter()
                .filter(|text| !text.is_empty())
                .for_each(take),
            file => open(file),
        }
    };
    let picker = NodeRef::<Input>::new();
    let picked = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        open(input.files().and_then(|files| files.get(0)));
        input.set_value("");
    };
    let shown = derive(move || match is_held.get() {
        true => {
            let note =
                store.words.read().fill(HELD, &[("size", &byte_size(text.read().len() as u128))]);
            [note, text.read().chars().take(400).collect()].join("\n\n") + "…"
        }
        false => text.read().to_string(),
    });
    let examples = derive(move || {
        let words = store.words.read();
        let named = causes::EXAMPLE_NAMES
            .iter()
            .enumerate()
            .map(|(index, name)| (index.to_string(), words.say(name).to_owned()));
        [(String::new(), [words.say(TRY), "…"].concat())].into_iter().chain(named).collect()
    });
    let outputs = derive(|| Mistake::EXAMPLES.map(|mistake| mistake.output(EXAMPLE_DISKS)));
    let tried = derive(move || {
        let index = outputs.read().iter().position(|output| **output == **text.read());
        index.map(|index| index.to_string()).unwrap_or_default()
    });
    let try_example = move |index: &str| {
        if let Some(output) =
            index.parse().ok().and_then(|index: usize| outputs.read().get(index).cloned())
        {
            store.change(|settings| settings.corrections = Default::default());
            take(output);
        }
    };
    view! {
        <section
            class="check-input"
            on:dragover=handler(|event: DragEvent| event.prevent_default())
            on:drop=handler(drop)
        >
            <textarea
                aria-label=store.say(INPUT)
                placeholder=store.say(PLACEHOLDER)
                spellcheck="false"
                autocapitalize="off"
                readonly=is_held
                prop:value=shown.live()
                on:input=handler(move |event: Event| take(event_target_value(&event)))
                on:paste=handler(paste)
            ></textarea>
            {when(
                move || !problem.read().is_empty(),
                move || {
                    view! {
                        <p class="problem" role="alert">
                            {derive(move || problem.get())}
                        </p>
                    }
                },
            )}
            <div class="toolbar">
                <Select
                    label=store.say(TRY)
                    options=examples
                    value=tried
                    on_pick=Box::new(try_example)
                />
                <Choose store key=Key::Judge label=JUDGE words=Judge::WORDS names=JUDGE_NAMES />
                <Button
                    label=store.say(OPEN_FILE)
                    on_press=move || picker.get_untracked().iter().for_each(|picker| picker.click())
                />
                <Button label=store.say(CLEAR) on_press=move || take(String::new()) />
                <input type="file" hidden node_ref=picker on:change=handler(picked) />
            </div>
        </section>
    }
}
