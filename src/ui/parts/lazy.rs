use super::Button;
use crate::text::controls;
use crate::ui::browser::services::reload_if_outdated;
use crate::ui::context::say;
use leptos::prelude::*;
use leptos::task::spawn_local;

/// A part of the wasm could not be downloaded.
#[derive(Clone, Copy, Debug)]
pub struct LoadError;

/// Shows its children once `load` has given what they need, and offers to try again if it fails.
#[component]
pub fn Lazy<T, F>(
    load: fn() -> F,
    children: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> impl IntoView
where
    T: Copy + Send + Sync + 'static,
    F: Future<Output = Result<T, LoadError>> + 'static,
{
    let loaded = RwSignal::new(None);
    let start = Callback::new(move |()| {
        loaded.set(None);
        spawn_local(async move { _ = loaded.try_set(Some(load().await)) });
    });
    start.run(());
    let view = move || match loaded.get() {
        Some(Ok(parts)) => untrack(|| children(parts)),
        Some(Err(LoadError)) => view! { <Failed on_retry=start /> }.into_any(),
        None => view! { <Loading /> }.into_any(),
    };
    view.into_any()
}

#[component]
fn Loading() -> impl IntoView {
    view! { <p class="loading" role="status">{say(controls::LOADING)}</p> }
}

#[component]
fn Failed(on_retry: Callback<()>) -> impl IntoView {
    let retry = move || {
        reload_if_outdated();
        on_retry.run(());
    };
    view! {
        <p class="loading failed" role="alert">
            <span>{say(controls::LOAD_FAILED)}</span>
            <Button label=say(controls::RETRY) on_press=retry />
        </p>
    }
}
