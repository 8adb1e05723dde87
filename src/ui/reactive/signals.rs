use leptos::attr::IntoAttributeValue;
use leptos::prelude::*;
use leptos::reactive::graph::ReactiveNode;
use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;
use wasm_bindgen::UnwrapThrowExt;

pub trait Content: PartialEq + Send + Sync + 'static {}
impl<T: PartialEq + Send + Sync + 'static> Content for T {}

#[derive(Clone)]
struct Erased {
    value: Arc<dyn Any + Send + Sync>,
    equal: fn(&dyn Any, &dyn Any) -> bool,
}

impl Erased {
    fn new<T: Content>(value: T) -> Erased {
        let equal =
            |one: &dyn Any, other: &dyn Any| one.downcast_ref::<T>() == other.downcast_ref();
        Erased { value: Arc::new(value), equal }
    }

    fn typed<T: Content>(self) -> Arc<T> {
        self.value.downcast().ok().unwrap_throw()
    }
}

impl PartialEq for Erased {
    fn eq(&self, other: &Erased) -> bool {
        (self.equal)(&*self.value, &*other.value)
    }
}

/// A `Memo`: computed from other signals, and silent while it stays the same.
pub struct Derived<T>(Memo<Erased>, PhantomData<T>);

/// An `RwSignal` that is silent when set to what it already holds.
pub struct State<T>(RwSignal<Erased>, PhantomData<T>);

pub fn derive<T: Content>(compute: impl Fn() -> T + Send + Sync + 'static) -> Derived<T> {
    fn erased(compute: Box<dyn Fn() -> Erased + Send + Sync>) -> Memo<Erased> {
        Memo::new(move |_| compute())
    }
    Derived(erased(Box::new(move || Erased::new(compute()))), PhantomData)
}

macro_rules! readable {
    ($signal:ident) => {
        impl<T> Copy for $signal<T> {}

        impl<T> Clone for $signal<T> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<T: Content> $signal<T> {
            /// The value, shared. It holds no lock, so the signal may change meanwhile.
            pub fn read(self) -> Arc<T> {
                self.0.get().typed()
            }

            pub fn read_untracked(self) -> Arc<T> {
                self.0.get_untracked().typed()
            }

            pub fn track(self) {
                self.0.get();
            }
        }

        impl<T: Content + Clone> $signal<T> {
            pub fn get(self) -> T {
                T::clone(&self.read())
            }

            pub fn get_untracked(self) -> T {
                T::clone(&self.read_untracked())
            }
        }
    };
}
readable!(Derived);
readable!(State);

impl<T: Content> State<T> {
    pub fn new(value: T) -> State<T> {
        State(RwSignal::new(Erased::new(value)), PhantomData)
    }

    /// False once its component is gone.
    pub fn is_alive(self) -> bool {
        !self.0.is_disposed()
    }

    pub fn set(self, value: T) {
        fn erased(signal: RwSignal<Erased>, value: Erased) {
            // A task may finish after its widget is gone.
            if signal.try_get_untracked().is_some_and(|held| held != value) {
                signal.set(value);
            }
        }
        erased(self.0, Erased::new(value));
    }
}

impl<T: Content + Clone> State<T> {
    pub fn update(self, edit: impl FnOnce(&mut T)) {
        let mut value = self.get_untracked();
        edit(&mut value);
        self.set(value);
    }
}

impl<T> Derived<T> {
    /// Looks again at what it read, which its own computation may have changed.
    pub(super) fn recheck(self) {
        ArcMemo::from(self.0).mark_check();
    }
}

type Live<T> = Box<dyn Fn() -> T + Send + Sync>;

impl<T: Content + Clone> Derived<T> {
    /// As `view!` takes it for a property.
    pub fn live(self) -> Live<T> {
        Box::new(move || self.get())
    }
}

impl<T: Content + Clone> IntoAttributeValue for Derived<T> {
    type Output = Live<T>;

    fn into_attribute_value(self) -> Live<T> {
        self.live()
    }
}

impl IntoRender for Derived<String> {
    type Output = Live<String>;

    fn into_render(self) -> Live<String> {
        self.live()
    }
}

impl From<&'static str> for Derived<&'static str> {
    fn from(constant: &'static str) -> Self {
        derive(move || constant)
    }
}
