use super::{Button, When};
use crate::text::controls;
use crate::ui::browser::services::reload_if_outdated;
use crate::ui::context::say;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::pin::Pin;
use std::sync::Arc;

/// A part of the wasm could not be downloaded.
#[derive(Clone, Copy, Debug)]
pub struct LoadError;

type Loading = Pin<Box<dyn Future<Output = Result<ViewFn, LoadError>>>>;

/// Shows its children once `load` has given what they need, and offers to try again if it fails.
#[component]
pub fn Lazy<T, F>(
    load: fn() -> F,
    children: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView
where
    T: Copy + Send + Sync + 'static,
    F: Future<Output = Result<T, LoadError>> + 'static,
{
    let children: Arc<dyn Fn(T) -> AnyView + Send + Sync> = Arc::new(children);
    awaited(loader(load, children))
}

/// Apart from `Lazy`, so that it is compiled for each kind of part and not for each use.
fn loader<T, F>(
    load: fn() -> F,
    show: Arc<dyn Fn(T) -> AnyView + Send + Sync>,
) -> Arc<dyn Fn() -> Loading + Send + Sync>
where
    T: Copy + Send + Sync + 'static,
    F: Future<Output = Result<T, LoadError>> + 'static,
{
    Arc::new(move || {
        let show = show.clone();
        Box::pin(async move { load().await.map(|parts| ViewFn::from(move || show(parts))) })
    })
}

fn awaited(load: Arc<dyn Fn() -> Loading + Send + Sync>) -> AnyView {
    let loaded = RwSignal::new(None);
    let start = Callback::new(move |()| {
        loaded.set(None);
        let loading = load();
        spawn_local(async move { _ = loaded.try_set(Some(loading.await)) });
    });
    start.run(());
    let retry = move || {
        reload_if_outdated();
        start.run(());
    };
    let loading = || view! { <p class="loading" role="status">{say(controls::LOADING)}</p> };
    let status = move || {
        view! {
            <When is=move || loaded.read().is_some() otherwise=loading>
                <p class="loading failed" role="alert">
                    <span>{say(controls::LOAD_FAILED)}</span>
                    <Button label=say(controls::RETRY) on_press=retry />
                </p>
            </When>
        }
    };
    let content = move || loaded.get_untracked().and_then(Result::ok).unwrap_or_default().run();
    view! { <When is=move || matches!(*loaded.read(), Some(Ok(_))) otherwise=status>{content()}</When> }
        .into_any()
}
