use super::render::render;
use crate::export::{Kind, MOST_MOVES, Picture};
use crate::scene::tag;
use crate::settings::Choice;
use crate::text::share::*;
use crate::text::{grouped, output};
use crate::ui::Store;
use crate::ui::dom::{BlobUrl, paint};
use crate::ui::parts::{Button, Select};
use crate::ui::reactive::{Derived, State, derive, effect, keep};
use leptos::html::Div;
use leptos::prelude::*;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq)]
enum Job {
    Idle,
    Running,
    Failed,
}

/// Chooses a kind of file, and makes and saves it.
#[component]
pub fn PictureMaker(draft: Store, picture: Derived<Picture>, kind: State<Kind>) -> impl IntoView {
    let (job, percent, saved) = (State::new(Job::Idle), State::new(0u64), State::new(None));
    let too_long =
        derive(move || picture.read().steps().err().filter(|_| kind.get().is_animated()));
    effect(move || {
        _ = (picture.read(), kind.get());
        job.set(Job::Idle);
    });
    effect(move || {
        if job.get() != Job::Running {
            return;
        }
        let (picture, kind) = (picture.read_untracked(), kind.get_untracked());
        let name = kind.file_name(&untrack(|| draft.snapshot()));
        // Cancelling, changing the picture and closing the dialog all end this effect.
        let wanted = Rc::new(());
        let still_wanted = Rc::downgrade(&wanted);
        keep(wanted);
        wasm_bindgen_futures::spawn_local(async move {
            let goes_on = |done: f32| {
                percent.set((done * 100.0) as u64);
                still_wanted.strong_count() > 0
            };
            let bytes = render(&picture, kind, &goes_on).await;
            if goes_on(0.0) {
                let file = bytes.map(|bytes| BlobUrl::new(kind.media_type(), &bytes));
                file.iter().for_each(|file| file.download(&name));
                job.set(if file.is_some() { Job::Idle } else { Job::Failed });
                saved.set(file);
            }
        });
    });
    let status = NodeRef::<Div>::new();
    paint(status, move || {
        let words = draft.words.read();
        let problem = |text: &str| tag("p", "problem").key(1).set("role", "alert").text(text);
        vec![match (too_long.get(), job.get()) {
            (Some(count), _) => problem(
                &words
                    .fill(TOO_LONG, &[("most", &grouped(MOST_MOVES)), ("count", &grouped(count))]),
            ),
            (_, Job::Failed) => problem(words.say(FAILED)),
            (_, Job::Running) => tag("progress", "")
                .set("max", "100")
                .number("value", percent.get())
                .set("aria-label", words.say(DRAWING)),
            (_, Job::Idle) if kind.get() == Kind::Text => tag("p", "hint"),
            (_, Job::Idle) => {
                let file = kind.get().file_name(&draft.snapshot());
                tag("p", "hint").text(&words.fill(UPLOAD, &[("file", &file)]))
            }
        }]
    });
    let options = derive(move || {
        Kind::WORDS
            .iter()
            .zip(KIND_NAMES)
            .map(|(word, name)| (word.to_string(), draft.words.read().say(name).to_owned()))
            .collect()
    });
    let is_running = move || job.get() == Job::Running;
    view! {
        <div class="share-row">
            <Select
                label=draft.say(KIND)
                options
                value=derive(move || kind.get().word().to_owned())
                on_pick=Box::new(move |word| kind.set(Kind::read(word).unwrap_or(Kind::Gif)))
            />
            <Button
                class="primary"
                label=draft.say_which(move || if is_running() { CANCEL } else { output::DOWNLOAD })
                on_press=move || {
                    job.set(
                        if is_running() || too_long.get().is_some() {
                            Job::Idle
                        } else {
                            Job::Running
                        },
                    )
                }
            />
        </div>
        <div node_ref=status></div>
    }
}
