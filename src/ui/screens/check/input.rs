use super::job::hold;
use crate::mode::Check;
use crate::mode::check::{Excerpt, Input, MOST_EDITED_BYTES};
use crate::puzzle::Disk;
use crate::settings::{Choice, check};
use crate::text::check::{causes, form::*, trouble};
use crate::text::output::byte_size;
use crate::transcript::{Judge, MOST_BYTES, Mistake};
use crate::ui::context::{say, use_words, write};
use crate::ui::parts::{Button, Problem, Select, SettingMenu, named};
use crate::ui::reactive::{Derived, memo};
use js_sys::JsString;
use leptos::html::Input as InputElement;
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;
use wasm_bindgen::prelude::*;
use web_sys::{ClipboardEvent, DragEvent, Event, File, HtmlInputElement};

const EXAMPLE_DISKS: Disk = Disk::new(3).unwrap();

// web-sys would copy these texts into the wasm, and they may be many megabytes.
#[wasm_bindgen]
extern "C" {
    type TextHolder;

    #[wasm_bindgen(method, js_name = getData)]
    fn data(this: &TextHolder, format: &str) -> JsString;

    #[wasm_bindgen(method, getter)]
    fn value(this: &TextHolder) -> JsString;
}

/// Takes the learner's text by typing, pasting, dropping or a file. A refusal leaves the old text.
#[component]
pub fn OutputInput(check: MappedSignal<Check>) -> impl IntoView {
    let (words, is_refused) = (use_words(), RwSignal::new(false));
    let take = move |size: usize, input: &dyn Fn() -> Input| {
        is_refused.set(size > MOST_BYTES);
        if size <= MOST_BYTES {
            check.write().hand_in(input());
        }
    };
    let is_long = |text: &JsString| text.length() as usize > MOST_EDITED_BYTES;
    let take_text = move |text: JsString| {
        take(text.length() as usize, &|| match is_long(&text) {
            true => hold(text.clone().into()),
            false => Input::Text(String::from(&text).into()),
        })
    };
    let open = move |file: Option<File>| {
        file.into_iter().for_each(|file| take(file.size() as usize, &|| hold(file.clone().into())))
    };
    let input = memo(move || check.read().input().clone());
    let is_held = memo(move || matches!(input.get(), Input::Held(_)));
    let paste = move |event: ClipboardEvent| {
        let pasted = event
            .clipboard_data()
            .map(|data| data.unchecked_ref::<TextHolder>().data("text/plain"));
        if let Some(pasted) = pasted.filter(|pasted| is_long(pasted) || is_held.get_untracked()) {
            event.prevent_default();
            take_text(pasted);
        }
    };
    let drop = move |event: DragEvent| {
        let Some(data) = event.data_transfer() else { return };
        event.prevent_default();
        match (
            data.files().and_then(|files| files.get(0)),
            data.unchecked_ref::<TextHolder>().data("text/plain"),
        ) {
            (None, text) if text.length() > 0 => take_text(text),
            (file, _) => open(file),
        }
    };
    let picker = NodeRef::<InputElement>::new();
    let picked = move |event: Event| {
        let picker: HtmlInputElement = event_target(&event);
        open(picker.files().and_then(|files| files.get(0)));
        picker.set_value("");
    };
    let answer = memo(move || check.read().answer().cloned());
    let shown = write(move |words| {
        match (input.get(), answer.get().as_ref().map(|answer| &answer.excerpt)) {
            (Input::Text(text), _) => text.to_string(),
            (_, Some(Excerpt::Opening { text, bytes })) => {
                format!("{}\n\n{text}…", words.fill(HELD, &[("size", &byte_size((*bytes).into()))]))
            }
            _ => String::new(),
        }
    });
    let problem = memo(move || is_refused.get().then(|| trouble::too_large(&words.read())));
    view! {
        <section class="check-input" on:dragover=|event| event.prevent_default() on:drop=drop>
            <textarea
                aria-label=say(INPUT)
                placeholder=say(PLACEHOLDER)
                spellcheck="false"
                autocapitalize="off"
                readonly=move || is_held.get()
                prop:value=move || shown.get()
                on:input=move |event| take_text(event_target::<TextHolder>(&event).value())
                on:paste=paste
            ></textarea>
            <Problem text=problem />
            <div class="toolbar">
                <Examples input on_pick=move |output: String| take_text(output.into()) />
                <SettingMenu key=check::JUDGE label=JUDGE options=named(Judge::WORDS, JUDGE_NAMES) />
                <Button label=say(OPEN_FILE) on_press=move || picker.get_untracked().into_iter().for_each(|picker| picker.click()) />
                <Button label=say(CLEAR) on_press=move || take_text("".into()) />
                <input type="file" hidden node_ref=picker on:change=picked />
            </div>
        </section>
    }
    .into_any()
}

/// What the classic mistakes print.
#[component]
fn Examples(input: Derived<Input>, #[prop(into)] on_pick: Callback<String>) -> impl IntoView {
    let words = use_words();
    let outputs = StoredValue::new(Mistake::EXAMPLES.map(|mistake| mistake.output(EXAMPLE_DISKS)));
    let options = Signal::derive(move || {
        let words = words.read();
        let named = causes::EXAMPLE_NAMES
            .iter()
            .enumerate()
            .map(|(index, name)| (index.to_string(), words.say(name).to_owned()));
        [(String::new(), [words.say(TRY), "…"].concat())].into_iter().chain(named).collect()
    });
    let tried = Signal::derive(move || {
        let index = outputs
            .read_value()
            .iter()
            .position(|output| input.get() == Input::Text(output.as_str().into()));
        index.map(|index| index.to_string()).unwrap_or_default()
    });
    let pick = move |index: String| {
        let output =
            index.parse().ok().and_then(|index: usize| outputs.read_value().get(index).cloned());
        output.into_iter().for_each(|output| on_pick.run(output));
    };
    view! { <Select label=say(TRY) options value=tried on_pick=pick /> }
}
