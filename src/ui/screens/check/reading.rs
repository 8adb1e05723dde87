use super::report::reveal;
use crate::control::{options, reading};
use crate::mode::check::{Answer, Shared};
use crate::settings::{Tower, check};
use crate::text::Words;
use crate::text::check::form::{self, *};
use crate::text::check::recursion;
use crate::transcript::{Corrections, Findings, Trouble};
use crate::ui::context::{describe, say, use_editor, use_words};
use crate::ui::parts::Controls;
use crate::ui::reactive::{Derived, effect, memo};
use leptos::either::Either;
use leptos::html::Details;
use leptos::prelude::*;

/// Shows how the text was read, and lets the learner say otherwise.
#[component]
pub fn Reading(answer: Derived<Shared<Answer>>, is_proven: Derived<bool>) -> impl IntoView {
    let (words, settings, details) =
        (use_words(), use_editor().settings, NodeRef::<Details>::new());
    let is_needed = memo(move || {
        let Corrections { disks, start, reading, .. } = settings.read().check.corrections;
        answer.read().digest.result.as_ref().err() == Some(&Trouble::Ambiguous)
            || (disks, start, reading) != (None, None, None)
    });
    effect(move || {
        if let Some(details) = details.get().filter(|_| is_needed.get()) {
            details.set_open(true);
        }
    });
    // One that opens by itself must not scroll the verdict away.
    let reveal_if_chosen = move |event| {
        if !is_needed.get_untracked() {
            reveal(event);
        }
    };
    let both = memo(move || (answer.get(), words.get()));
    let how_read = move || {
        both.with(|(answer, words)| {
            answer.digest.result.as_ref().ok().map(|found| summary(found, words))
        })
    };
    let is_program = memo(move || answer.read().program.is_some());
    view! {
        <div class="reading" class:of-program=move || is_program.get()>
            <Controls row=describe(move |now| reading::of_program(now, &answer.read(), is_proven.get())) />
            {how_read}
            <details hidden=move || is_program.get() node_ref=details on:toggle=reveal_if_chosen>
                <summary>{say(CORRECT)}</summary>
                <div class="menus">
                    <Controls row=describe(move |now| reading::of_output(now, &answer.read().digest)) />
                    <Controls row=describe(|now| options::notation(now, true)) />
                </div>
            </details>
        </div>
    }
}

/// A move as it stands in the text with its fields labelled, and what was skipped.
fn summary(found: &Findings, words: &Words) -> impl IntoView + use<> {
    let pieces = found.example.iter().cloned().map(|(text, field)| match field {
        None => Either::Left(text),
        Some(field) => Either::Right(view! {
            <ruby>
                <span>{text}</span>
                <rt>{words.say(FIELD_NAMES[field as usize])}</rt>
            </ruby>
        }),
    });
    view! {
        <h2>{words.say(READ_AS)}</h2>
        <p>{form::summary(words, found)}</p>
        <p class="example">{pieces.collect_view()}</p>
        <p>{skipped(words, found)}</p>
    }
}

/// A program's standard input. While it is empty, the program is given n, which stands in it faintly.
#[component]
pub fn InputBox() -> impl IntoView {
    let editor = use_editor();
    let given = move || {
        let disks = editor.settings.read().check.corrections.disks;
        disks.unwrap_or(Tower::default().disks).number().to_string()
    };
    let value = memo(move || editor.settings.read().value(check::INPUT));
    view! {
        <label class="labelled program-input">
            <span>{say(recursion::INPUT)}</span>
            <textarea
                rows="2"
                maxlength="1300"
                spellcheck="false"
                autocapitalize="off"
                placeholder=given
                prop:value=move || value.get()
                on:input=move |event| editor.choose(check::INPUT, &event_target_value(&event))
            ></textarea>
        </label>
    }
}
