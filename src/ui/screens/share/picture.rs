use super::render::render;
use crate::export::{Kind, MOST_STEPS, Picture};
use crate::settings::Choice;
use crate::text::share::*;
use crate::text::{controls, grouped, output};
use crate::ui::browser::download;
use crate::ui::browser::services::{Failure, spawn_job};
use crate::ui::context::{say, say_which, use_editor, use_words, write};
use crate::ui::parts::{Button, Problem, Select, named};
use leptos::prelude::*;

/// Chooses a kind of file, and makes and saves it.
#[component]
pub fn PictureMaker(picture: Memo<Picture>, kind: RwSignal<Kind>) -> impl IntoView {
    let (draft, words) = (use_editor().settings, use_words());
    let file_name = Memo::new(move |_| kind.get().file_name(&draft.read()));
    let too_long = Memo::new(move |_| picture.read().excess().filter(|_| kind.get().is_animated()));
    let (is_running, failure, percent) =
        (RwSignal::new(false), RwSignal::new(None), RwSignal::new(0u32));
    // Another picture cancels the one that is being made.
    Effect::new(move || {
        picture.with(|_| kind.track());
        is_running.set(false);
        failure.set(None);
    });
    Effect::new(move || {
        if !is_running.get() {
            return;
        }
        let (picture, kind, name) =
            (picture.get_untracked(), kind.get_untracked(), file_name.get_untracked());
        failure.set(None);
        percent.set(0);
        let progress = move |share: f32| _ = percent.try_set((share * 100.0) as u32);
        spawn_job(
            async move |job| render(&picture, kind, job, progress).await,
            move |bytes| {
                failure.set(
                    bytes.and_then(|bytes| Ok(download(&name, kind.media_type(), &bytes)?)).err(),
                );
                is_running.set(false);
            },
        );
    });
    let problem = Memo::new(move |_| {
        let words = words.read();
        Some(match (too_long.get(), failure.get()) {
            (Some(count), _) => {
                let (most, moves) = (grouped(MOST_STEPS), grouped(picture.read().most_moves()));
                words.fill(
                    TOO_LONG,
                    &[("most", &most), ("count", &grouped(count)), ("moves", &moves)],
                )
            }
            (_, Some(Failure::Download)) => words.say(controls::LOAD_FAILED).into(),
            (_, failure) => failure.map(|_| words.say(FAILED))?.into(),
        })
    });
    let has_hint = Memo::new(move |_| {
        problem.read().is_none() && !is_running.get() && kind.get() != Kind::Text
    });
    let action = say_which(move || match (is_running.get(), failure.get()) {
        (true, _) => controls::CANCEL,
        (_, Some(_)) => controls::RETRY,
        _ => output::DOWNLOAD,
    });
    view! {
        <div class="share-row">
            <Select
                label=say(KIND)
                options=named(Kind::WORDS, &KIND_NAMES)
                value=Signal::derive(move || kind.get().word().to_owned())
                on_pick=move |word: String| kind.set(Kind::read(&word).unwrap_or_default())
            />
            <Button
                class="primary"
                label=action
                on_press=move || is_running.set(!is_running.get_untracked() && too_long.get_untracked().is_none())
            />
        </div>
        <Problem text=problem />
        <Show when=move || is_running.get()>
            <progress max="100" value=move || percent.get().to_string() aria-label=say(DRAWING)></progress>
        </Show>
        <Show when=move || has_hint.get()>
            <p class="hint">{write(move |words| words.fill(UPLOAD, &[("file", &file_name.get())]))}</p>
        </Show>
    }
    .into_any()
}
