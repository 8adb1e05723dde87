//! Leptos compiles a memo anew for each closure and each type, and an effect for each closure. These
//! hide both behind a pointer, so that all of them share one copy.

use leptos::prelude::*;
use leptos::reactive::signal::guards::ReadGuard;
use std::any::Any;
use std::marker::PhantomData;
use std::panic::Location;
use std::sync::Arc;

type Value = Arc<dyn Any + Send + Sync>;

/// A value that is derived from signals, and wakes its readers only when it differs.
pub struct Derived<T> {
    memo: Memo<Value>,
    kind: PhantomData<fn() -> T>,
}

pub fn memo<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn() -> T + Send + Sync + 'static,
) -> Derived<T> {
    memo_after(move |_| compute())
}

/// `compute` is given the last value.
pub fn memo_after<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn(Option<&T>) -> T + Send + Sync + 'static,
) -> Derived<T> {
    let compute = move |last: Option<&Value>| {
        Arc::new(compute(last.and_then(|last| last.downcast_ref()))) as Value
    };
    let differs = |old: Option<&Value>, new: Option<&Value>| {
        old.and_then(|old| old.downcast_ref::<T>()) != new.and_then(|new| new.downcast_ref())
    };
    Derived { memo: erased_memo(Box::new(compute), differs), kind: PhantomData }
}

type Compute = Box<dyn Fn(Option<&Value>) -> Value + Send + Sync>;

#[inline(never)]
fn erased_memo(
    compute: Compute,
    differs: fn(Option<&Value>, Option<&Value>) -> bool,
) -> Memo<Value> {
    Memo::new_with_compare(compute, differs)
}

pub fn effect(run: impl FnMut() + 'static) {
    erased_effect(Box::new(run));
}

/// Runs `on_rise` whenever `count` has grown.
pub fn on_growth(count: Derived<usize>, on_rise: impl Fn() + 'static) {
    let mut last = count.get_untracked();
    effect(move || {
        if std::mem::replace(&mut last, count.get()) < last {
            on_rise();
        }
    });
}

#[inline(never)]
fn erased_effect(run: Box<dyn FnMut()>) {
    Effect::new(run);
}

impl<T> Clone for Derived<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Derived<T> {}

impl<T> DefinedAt for Derived<T> {
    fn defined_at(&self) -> Option<&'static Location<'static>> {
        self.memo.defined_at()
    }
}

impl<T> Track for Derived<T> {
    fn track(&self) {
        self.memo.track();
    }
}

impl<T: Send + Sync + 'static> ReadUntracked for Derived<T> {
    type Value = ReadGuard<T, Arc<T>>;

    fn try_read_untracked(&self) -> Option<Self::Value> {
        self.memo.try_get_untracked()?.downcast().ok().map(ReadGuard::new)
    }
}

impl From<Derived<String>> for Signal<String> {
    fn from(derived: Derived<String>) -> Signal<String> {
        Signal::derive(move || derived.get())
    }
}

/// A condition may be given to a component as a closure.
impl<F: Fn() -> bool + Send + Sync + 'static> From<F> for Derived<bool> {
    fn from(holds: F) -> Derived<bool> {
        memo(holds)
    }
}
