use super::render::{png, render};
use crate::control::{Control, MenuItem};
use crate::export::{Breadth, File, Kind, MOST_PREVIEWED, Platform, Wish};
use crate::settings::Choice;
use crate::text::output::byte_size;
use crate::text::share::*;
use crate::text::{controls, output};
use crate::ui::browser::services::{Failure, spawn_job};
use crate::ui::browser::{copy_png, download};
use crate::ui::context::{describe, say, say_which, use_words, write};
use crate::ui::parts::{Button, ControlView, CopyButton, CopyingButton, Problem, When};
use crate::ui::reactive::{Derived, effect, memo};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Setback {
    Failed(Failure),
    /// The file's bytes, and the most that the site takes.
    TooHeavy(usize, usize),
}

fn save(file: &File, bytes: &[u8]) -> Result<(), Setback> {
    if let Some(most) = file.most_bytes.filter(|&most| bytes.len() > most) {
        return Err(Setback::TooHeavy(bytes.len(), most));
    }
    download(&file.name, file.kind.media_type(), bytes)
        .map_err(|error| Setback::Failed(error.into()))
}

/// Chooses a site and a kind of file, and makes and saves that.
#[component]
pub fn PictureMaker(
    wanted: RwSignal<Wish>,
    wish: Derived<Wish>,
    file: Derived<Option<File>>,
    has_link: Derived<bool>,
) -> impl IntoView {
    let words = use_words();
    let (is_running, setback, percent) =
        (RwSignal::new(false), RwSignal::new(None), RwSignal::new(0u32));
    // Another picture cancels the one that is being made.
    effect(move || {
        file.with(|_| is_running.set(false));
        setback.set(None);
    });
    effect(move || {
        let Some(file) = is_running.get().then(|| file.get_untracked()).flatten() else { return };
        setback.set(None);
        percent.set(0);
        let (wanted, progress) =
            (file.clone(), move |share: f32| _ = percent.try_set((share * 100.0) as u32));
        spawn_job(
            async move |job| render(&wanted, job, progress).await,
            move |bytes| {
                setback.set(
                    bytes.map_err(Setback::Failed).and_then(|bytes| save(&file, &bytes)).err(),
                );
                is_running.set(false);
            },
        );
    });
    let problem = memo(move || {
        let words = words.read();
        Some(match setback.get()? {
            Setback::Failed(Failure::Download) => words.say(controls::LOAD_FAILED).into(),
            Setback::Failed(_) => words.say(FAILED).into(),
            Setback::TooHeavy(size, most) => {
                let [size, most] = [size, most].map(|bytes| byte_size(bytes as u128));
                words.fill(TOO_HEAVY, &[("size", &size), ("most", &most)])
            }
        })
    });
    let action = say_which(move || match (is_running.get(), setback.get()) {
        (true, _) => controls::CANCEL,
        (_, Some(Setback::Failed(_))) => controls::RETRY,
        _ => output::DOWNLOAD,
    });
    let can_widen = memo(move || {
        wish.get().breadth == Breadth::Whole
            || file
                .read()
                .as_ref()
                .is_some_and(|file| file.picture.can_widen() && !file.kind.has_steps())
    });
    let kind = memo(move || wish.get().kind);
    let platforms = describe(move |now| {
        let items = now.named(Platform::WORDS, PLATFORM_NAMES);
        Control::menu(now.words.say(PLATFORM), wish.get().platform.word(), items)
    });
    let kinds = describe(move |now| {
        let item = |kind: Kind| MenuItem::new(kind.word(), now.words.say(KIND_NAMES[kind.index()]));
        let items = wish.get().kinds(now.session, now.words).into_iter().map(item).collect();
        Control::menu(now.words.say(KIND), kind.get().word(), items)
    });
    let breadths = describe(move |now| {
        let offered = &Breadth::WORDS[..if can_widen.get() { 3 } else { 2 }];
        Control::menu(
            now.words.say(BREADTH),
            wish.get().breadth.word(),
            now.named(offered, BREADTH_NAMES),
        )
    });
    let alt = memo(move || {
        let file = file.read();
        file.as_ref()
            .filter(|file| !matches!(file.kind, Kind::Text | Kind::Slides))
            .map(|file| file.picture.alt())
    });
    let hint = write(move |words| {
        let name = file.read().as_ref().map(|file| file.name.clone()).unwrap_or_default();
        words.fill(
            match (wish.get().platform.takes_markdown(), has_link.get()) {
                (true, _) => UPLOAD,
                (false, true) => UPLOAD_PLAIN,
                (false, false) => UPLOAD_ALONE,
            },
            &[("file", &name)],
        )
    });
    let copy = move || {
        let file = file.get_untracked()?;
        Some(copy_png(async move { png(&file).await }))
    };
    view! {
        <div class="share-row">
            <ControlView
                control=platforms
                on_use=move |word: String| wanted.write().platform = Platform::read(&word).unwrap_or_default()
            />
            <ControlView
                control=kinds
                on_use=move |word: String| wanted.write().kind = Kind::read(&word).unwrap_or_default()
            />
            <ControlView
                control=breadths
                on_use=move |word: String| wanted.write().breadth = Breadth::read(&word).unwrap_or_default()
            />
        </div>
        <div class="share-row">
            <Button
                class="primary"
                label=action
                on_press=move || {
                    is_running.set(!is_running.get_untracked() && file.read_untracked().is_some())
                }
            />
            <When is=move || matches!(kind.get(), Kind::Png | Kind::Svg)>
                <CopyingButton label=COPY_PICTURE copy />
            </When>
            <When is=move || alt.read().is_some()>
                <CopyButton label=COPY_ALT text=move || alt.get_untracked() />
            </When>
        </div>
        <Problem text=problem />
        <When is=move || {
            file.read().as_ref().is_some_and(|file| file.picture.frames().len() > MOST_PREVIEWED + 1)
        }>
            <p class="hint">
                {write(|words| words.fill(PREVIEW_IS_SHORT, &[("most", &MOST_PREVIEWED.to_string())]))}
            </p>
        </When>
        <When is=move || is_running.get()>
            <progress max="100" value=move || percent.get().to_string() aria-label=say(DRAWING)></progress>
        </When>
        <When is=move || alt.read().is_some()>
            <p class="alt">
                <strong>{say(ALT)}</strong>
                " "
                <span prop:textContent=move || alt.get()></span>
            </p>
            <p class="hint" prop:textContent=hint></p>
        </When>
    }
    .into_any()
}
