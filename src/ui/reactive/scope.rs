use super::{Block, Derived, IntoBlock, derive};
use leptos::prelude::*;
use std::any::Any;

type Build = Box<dyn Fn() -> Block + Send + Sync>;

/// Runs `run` soon, and again after any signal that it read has changed.
///
/// A bare Leptos effect that reads a memo of a memo, and then the inner memo, misses a change that
/// only the inner one shows. A memo does not miss it, so the work is done inside one.
pub fn effect(run: impl FnMut() + 'static) {
    fn boxed(mut run: Box<dyn FnMut()>) {
        let mut count = 0u64;
        let counted = StoredValue::new_local(Box::new(move || {
            run();
            count += 1;
            count
        }) as Box<dyn FnMut() -> u64>);
        let runs = derive(move || counted.try_update_value(|run| run()).unwrap_or(0));
        Effect::new(move || {
            runs.track();
            runs.recheck();
        });
    }
    boxed(Box::new(run));
}

pub fn handler<E>(handle: impl FnMut(E) + 'static) -> Box<dyn FnMut(E)> {
    Box::new(handle)
}

/// A part of the view that is built anew whenever a signal that `build` reads changes.
pub fn dynamic(build: impl Fn() -> Block + Send + Sync + 'static) -> Build {
    Box::new(build)
}

/// A part of the view that exists only while `condition` holds.
pub fn when<V: IntoBlock>(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    build: impl Fn() -> V + Send + Sync + 'static,
) -> Build {
    fn boxed(condition: Derived<bool>, build: Build) -> Build {
        dynamic(move || if condition.get() { untrack(&build) } else { ().into_block() })
    }
    boxed(derive(condition), Box::new(move || build().into_block()))
}

/// Drops `guard` when the component or effect that is running ends.
pub fn keep(guard: impl Any) {
    StoredValue::new_local(Box::new(guard) as Box<dyn Any>);
}
