use super::job::{held_value, hold};
use crate::control::icons;
use crate::mode::check::{Input, MOST_EDITED_BYTES};
use crate::mode::{Check, Command, Frame, Mode};
use crate::scene::code;
use crate::solution::{Act, Line};
use crate::text::check::{form::*, trouble};
use crate::text::controls;
use crate::text::output::byte_size;
use crate::transcript::MOST_BYTES;
use crate::ui::browser::editor::{Change, CodeEditor};
use crate::ui::browser::services::{Failure, load_editor, spawn_job};
use crate::ui::context::{say, use_words, write};
use crate::ui::parts::{Button, Lazy, LoadError, Problem};
use crate::ui::reactive::{Derived, effect, memo};
use js_sys::JsString;
use leptos::html::{Div, Input as InputElement};
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;
use send_wrapper::SendWrapper;
use wasm_bindgen::prelude::*;
use web_sys::{Event, File, HtmlInputElement};

#[derive(Clone, Copy, PartialEq)]
enum Refusal {
    TooLarge,
    Unread(Failure),
}

/// The learner's text: the editor, and the buttons that replace what is in it.
#[component]
pub fn Desk(
    check: MappedSignal<Check>,
    frame: Derived<Frame>,
    /// How many have been applied. Each hands the keyboard to the editor, where it can be undone.
    fixes: RwSignal<u32>,
    children: Children,
) -> impl IntoView {
    let (words, refusal) = (use_words(), RwSignal::new(None));
    let editor = StoredValue::new_local(None::<CodeEditor>);
    let opening = RwSignal::new_local(None::<File>);
    // A refusal leaves the old text.
    let give = Callback::new(move |given: SendWrapper<JsValue>| {
        let (text, file) = (given.dyn_ref::<JsString>(), given.dyn_ref::<File>());
        let size = text
            .map(|text| text.length() as usize)
            .or(file.map(|file| file.size() as usize))
            .unwrap_or(0);
        refusal.set((size > MOST_BYTES).then_some(Refusal::TooLarge));
        match (text, file) {
            _ if size > MOST_BYTES => {}
            (Some(text), _) if size <= MOST_EDITED_BYTES => {
                check.write().hand_in(Input::Text(String::from(text).into()))
            }
            (_, Some(file)) if size <= MOST_EDITED_BYTES || file.name().ends_with(".ipynb") => {
                opening.set(Some(file.clone()))
            }
            _ => check.write().hand_in(hold((*given).clone())),
        }
    });
    effect(move || {
        let Some(file) = opening.get() else { return };
        spawn_job(
            async move |job| job.run("read", vec![file.into()]).await,
            move |read| match read {
                Ok(bytes) => {
                    check.write().hand_in(Input::Text(String::from_utf8_lossy(&bytes).into()))
                }
                Err(failure) => refusal.set(Some(Refusal::Unread(failure))),
            },
        );
    });
    effect(move || {
        if fixes.get() > 0 {
            editor.read_value().iter().for_each(CodeEditor::focus);
        }
    });
    let picker = NodeRef::<InputElement>::new();
    let picked = move |event: Event| {
        let picker: HtmlInputElement = event_target(&event);
        picker
            .files()
            .and_then(|files| files.get(0))
            .into_iter()
            .for_each(|file| give.run(SendWrapper::new(file.into())));
        picker.set_value("");
    };
    let problem = memo(move || {
        Some(match refusal.get()? {
            Refusal::TooLarge => trouble::too_large(&words.read()),
            Refusal::Unread(Failure::Download) => words.read().say(controls::LOAD_FAILED).into(),
            Refusal::Unread(_) => words.read().say(FILE_FAILED).into(),
        })
    });
    let load = || async { load_editor().await.map(StoredValue::new_local).ok_or(LoadError) };
    view! {
        <section class="check-input">
            <Lazy
                load
                children=move |module| view! { <Editor module editor check frame give /> }.into_any()
            />
            <Problem text=problem />
            <div class="toolbar">
                {children()}
                <Button
                    icon=icons::UNDO
                    label=say(UNDO)
                    on_press=move || editor.read_value().iter().for_each(CodeEditor::undo)
                />
                <Button
                    class="open-file"
                    label=say(OPEN_FILE)
                    on_press=move || picker.get_untracked().into_iter().for_each(|picker| picker.click())
                />
                <Button label=say(CLEAR) on_press=move || check.write().hand_in(Input::Text("".into())) />
                <input type="file" hidden node_ref=picker on:change=picked />
            </div>
        </section>
    }
    .into_any()
}

/// The only view of the program. It follows Check's text, so whatever changes that can be undone here.
#[component]
fn Editor(
    module: StoredValue<JsValue, LocalStorage>,
    editor: StoredValue<Option<CodeEditor>, LocalStorage>,
    check: MappedSignal<Check>,
    frame: Derived<Frame>,
    give: Callback<SendWrapper<JsValue>>,
) -> impl IntoView {
    let (node, words, is_open) = (NodeRef::<Div>::new(), use_words(), RwSignal::new(false));
    effect(move || {
        let Some(parent) = node.get() else { return };
        let on_change = move |change| match change {
            Change::Edited(text) => check.write().edit(&text),
            Change::Replaced(text) => check.write().hand_in(Input::Text(text.into())),
            Change::Given(given) => give.run(SendWrapper::new(given)),
        };
        let on_line = move |line| check.write().command(Command::RunTo(Line::Own(Act::Run, line)));
        let text = check.read_untracked().source().to_owned();
        editor.set_value(
            CodeEditor::open(
                &module.read_value(),
                &parent,
                &text,
                MOST_EDITED_BYTES,
                on_change,
                on_line,
            )
            .ok(),
        );
        is_open.set(true);
    });
    let with_editor = move |work: &dyn Fn(&CodeEditor)| {
        _ = is_open.get().then(|| editor.read_value().iter().for_each(work))
    };
    let input = memo(move || check.read().input().clone());
    effect(move || {
        let held = held_value(&input.get());
        let text = check.read_untracked().source().to_owned();
        with_editor(&|editor| editor.replace(&text, held.clone()));
    });
    let answer = memo(move || check.read().answer().cloned());
    let hint = write(move |words| match (input.get(), answer.get()) {
        (Input::Text(_), _) => words.say(PLACEHOLDER).into(),
        (_, Some(answer)) => format!(
            "{}\n\n{}…",
            words.fill(HELD, &[("size", &byte_size(answer.excerpt.bytes.into()))]),
            answer.excerpt.text
        ),
        (_, None) => words.say(CHECKING).into(),
    });
    let labels = memo(move || (words.read().say(INPUT), hint.get()));
    effect(move || labels.with(|(name, hint)| with_editor(&|editor| editor.label(name, hint))));
    // With the answer, since a text that is replaced loses its marks though they may stay the same.
    let marks = memo(move || {
        let (frame, answer) = (frame.read(), answer.get());
        let running = frame.program.as_ref().filter(|_| !check.read().is_stale());
        let review = answer.as_ref().and_then(|answer| answer.program.as_ref());
        (
            review.map(|review| code::marks(review, running, &words.read())).unwrap_or_default(),
            answer,
        )
    });
    effect(move || marks.with(|(marks, _)| with_editor(&|editor| editor.mark(marks))));
    view! { <div class="editor" translate="no" node_ref=node></div> }
}
