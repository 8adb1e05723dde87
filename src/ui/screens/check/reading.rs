use crate::learner::{LARGEST_DRAWN, Reach};
use crate::mode::check::{Answer, Shared};
use crate::puzzle::{Disk, Peg};
use crate::settings::{Choice, Key, Tower, check, watch};
use crate::solution::Solver;
use crate::text::check::form::{self, *};
use crate::text::check::{program, recursion};
use crate::text::{Phrase, Words, controls};
use crate::transcript::{Corrections, Digest, Findings, Trouble};
use crate::ui::context::{say, use_editor, use_words};
use crate::ui::panels::NotationMenus;
use crate::ui::parts::{Options, SettingMenu, When, named};
use crate::ui::reactive::{Derived, effect, memo};
use engine::syntax::Language;
use leptos::either::Either;
use leptos::html::Details;
use leptos::prelude::*;

/// Shows how the text was read, and lets the learner say otherwise.
#[component]
pub fn Reading(answer: Derived<Shared<Answer>>, is_proven: Derived<bool>) -> impl IntoView {
    let (words, settings, details) =
        (use_words(), use_editor().settings, NodeRef::<Details>::new());
    let menu = move |key: Key, label: &'static Phrase, options: fn(&Digest, &Words) -> Options| {
        let options = memo(move || options(&answer.read().digest, &words.read()));
        view! {
            <When is=move || { options.read().len() > 1 }>
                <SettingMenu key label options=options.into() />
            </When>
        }
    };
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
    let both = memo(move || (answer.get(), words.get()));
    let is_program = memo(move || answer.read().program.is_some());
    let heights = memo(move || {
        let usual = Tower::default().disks;
        let value =
            |disk: Disk| if disk == usual { String::new() } else { disk.number().to_string() };
        let trace = answer.read().program.as_ref().and_then(|review| review.trace().cloned());
        let is_offered = |disk: &Disk| match trace.as_ref().map(|trace| trace.reach) {
            Some(Reach::From(_)) => true,
            Some(Reach::Small | Reach::FailsAt(_)) => disk.number() <= LARGEST_DRAWN,
            _ => false,
        };
        Disk::LARGEST
            .tower()
            .filter(is_offered)
            .map(|disk| (value(disk), disk.number().to_string()))
            .collect::<Options>()
    });
    view! {
        <div class="reading" class:of-program=move || is_program.get()>
            <When is=move || !heights.read().is_empty()>
                <SettingMenu key=check::GIVEN label=controls::DISKS options=heights.into() />
            </When>
            <When is=move || is_proven.get()>
                <SettingMenu key=watch::SOLVER label=program::SHOWN options=named(&Solver::WORDS[..2], &[program::AS_WRITTEN, program::WITH_CACHE]) />
            </When>
            {move || both.with(|(answer, words)| answer.digest.result.as_ref().ok().map(|found| summary(found, words)))}
            <details hidden=move || is_program.get() node_ref=details>
                <summary>{say(CORRECT)}</summary>
                <div class="menus">
                    {menu(check::GIVEN, controls::DISKS, disks)}
                    {menu(check::START, controls::START_PEG, starts)}
                    {menu(check::READING, READING, readings)}
                    <NotationMenus has_pegs=true />
                </div>
            </details>
        </div>
    }
}

/// The language that a program was taken for.
#[component]
pub fn LanguageMenu(answer: Derived<Shared<Answer>>) -> impl IntoView {
    let (words, settings) = (use_words(), use_editor().settings);
    let languages = memo(move || {
        let guessed = answer.read().program.as_ref().map(|review| review.language.name());
        let all = Language::ALL
            .iter()
            .map(|language| (language.word().to_owned(), language.name().to_owned()));
        match settings.read().check.language {
            None => with_inferred(&words.read(), guessed.unwrap_or_default(), all),
            Some(_) => [(String::new(), words.read().say(LIKELIEST).into())]
                .into_iter()
                .chain(all)
                .collect(),
        }
    });
    view! {
        <When is=move || answer.read().program.is_some()>
            <SettingMenu key=check::LANGUAGE label=LANGUAGE options=languages.into() />
        </When>
    }
}

/// A move as it stands in the text with its fields labelled, and what was skipped.
fn summary(found: &Findings, words: &Words) -> impl IntoView + use<> {
    let pieces = found.example.iter().cloned().map(|(text, field)| match field {
        None => Either::Left(text),
        Some(field) => Either::Right(view! { <ruby><span>{text}</span><rt>{words.say(FIELD_NAMES[field as usize])}</rt></ruby> }),
    });
    view! {
        <h2>{words.say(READ_AS)}</h2>
        <p>{form::summary(words, found)}</p>
        <p class="example">{pieces.collect_view()}</p>
        <p>{skipped(words, found)}</p>
    }
}

fn with_inferred(
    words: &Words,
    inferred: &str,
    options: impl Iterator<Item = (String, String)>,
) -> Options {
    [(String::new(), words.fill(INFERRED, &[("value", inferred)]))]
        .into_iter()
        .chain(options)
        .collect()
}

fn disks(digest: &Digest, words: &Words) -> Options {
    let Ok(found) = &digest.result else { return Vec::new() };
    let numbers =
        Disk::LARGEST.tower().map(|disk| (disk.number().to_string(), disk.number().to_string()));
    with_inferred(words, &found.inferred_disks.number().to_string(), numbers)
}

fn starts(digest: &Digest, words: &Words) -> Options {
    let Ok(found) = &digest.result else { return Vec::new() };
    let pegs = Peg::ALL.map(|peg| (peg.number().to_string(), words.pegs.of(peg).to_owned()));
    with_inferred(words, words.pegs.of(found.inferred_start), pegs.into_iter())
}

fn readings(digest: &Digest, words: &Words) -> Options {
    let numbered = (1u8..).zip(&digest.alternatives);
    let mut options: Options = numbered
        .map(|(number, reading)| (number.to_string(), alternative(words, reading)))
        .collect();
    if !options.is_empty() {
        let unpicked = if digest.result.is_ok() { LIKELIEST } else { PICK };
        options.insert(0, (String::new(), words.say(unpicked).into()));
    }
    options
}

/// A program's standard input. While it is empty, the program is given n, which stands in it faintly.
#[component]
pub fn InputBox() -> impl IntoView {
    let editor = use_editor();
    let given = move || {
        let disks = editor.settings.read().check.corrections.disks;
        disks.unwrap_or(Tower::default().disks).number().to_string()
    };
    let value = editor.value(check::INPUT);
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
