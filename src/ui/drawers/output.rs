use crate::scene::{step_row, tag};
use crate::settings::{Choice, Key};
use crate::solution::{Predict, Solver};
use crate::text::controls;
use crate::text::output::{self, *};
use crate::transcript::{Format, MOST_COUNTED, move_count};
use crate::ui::Store;
use crate::ui::dom::BlobUrl;
use crate::ui::parts::{Button, Choose, CopyButton, DiskMenu, Scroller};
use crate::ui::reactive::{State, derive, effect, when};
use leptos::prelude::*;
use std::ops::Range;

const LINE_HEIGHT: f32 = 24.0;

#[component]
pub fn OutputPanel(store: Store) -> impl IntoView {
    let output = derive(move || output::of(&store.words.read(), &store.settings.read()));
    let format = derive(move || store.settings.read().format);
    // The count goes on where the board stops, so it has a number of disks of its own.
    let counted = State::new(0u64);
    let disks = derive(move || u64::from(store.settings.read().disks.number()));
    effect(move || counted.set(disks.get()));
    let head = derive(move || match format.get() {
        Format::Count => {
            move_count(counted.get()).map(|count| format!("{count}\n")).unwrap_or_default()
        }
        Format::Pairs => output.read().head(),
        _ => String::new(),
    });
    let refusal = State::new(None);
    effect(move || {
        output.track();
        refusal.set(None);
    });
    let problem = derive(move || {
        refusal
            .get()
            .map(|refused| output::refusal(&store.words.read(), refused))
            .unwrap_or_default()
    });
    let write = move || {
        if format.get_untracked() == Format::Count {
            return Some(head.get_untracked().into_bytes());
        }
        output
            .read_untracked()
            .write(Solver::Memo)
            .map_err(|refused| refusal.set(Some(refused)))
            .ok()
    };
    // The address has to outlive the click, until the browser has read it.
    let saved = State::new(None);
    let save = move || {
        if let Some(file) = write().map(|bytes| BlobUrl::new("text/plain", &bytes)) {
            file.download(&format!("hanoi-{}.txt", counted.get_untracked()));
            saved.set(Some(file));
        }
    };
    let count_menu = move || {
        view! { <DiskMenu store most=derive(|| MOST_COUNTED.into()) chosen=counted /> }
    };
    let draw = move |rows: Range<u64>| {
        let (solution, output, step) = (store.solution.get(), output.read(), store.step.get());
        let is_secret = store.settings.read().predict != Predict::Off;
        let rows = rows.filter_map(|row| solution.call(row + 1)).map(|call| {
            let text = if is_secret && call.number > step {
                "?".into()
            } else {
                output.row(call.number, call.own_move())
            };
            step_row(call.number, solution.total(), step)
                .class("output-line")
                .class_if(call.number > step, "future")
                .child(tag("code", "").text(&text))
        });
        rows.collect()
    };

    view! {
        <div class="toolbar">
            <Choose store key=Key::Format label=FORMAT words=Format::WORDS names=FORMAT_NAMES />
            {when(move || format.get() == Format::Count, count_menu)}
            <CopyButton store label=COPY text=Box::new(move || String::from_utf8(write()?).ok()) />
            <Button label=store.say(DOWNLOAD) on_press=save />
        </div>
        <p class="hint">{store.say_which(move || FORMAT_USES[format.get().index()])}</p>
        {when(
            move || refusal.get().is_some(),
            move || {
                view! {
                    <p class="problem" role="alert">
                        {problem}
                    </p>
                }
            },
        )}
        <pre class="output-head">{head}</pre>
        <div class="fill" on:click=store.seek_on_click()>
            <Scroller
                role="group"
                label=store.say(controls::OUTPUT)
                row_height=LINE_HEIGHT
                count=derive(move || {
                    if format.get() == Format::Count { 0 } else { store.solution.get().total() }
                })
                followed=derive(move || store.step.get().saturating_sub(1))
                draw=Box::new(draw)
                focusable=true
            />
        </div>
    }
}
