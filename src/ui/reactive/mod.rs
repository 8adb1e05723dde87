//! Leptos's primitives with their types erased. Leptos compiles a copy of its machinery for every
//! closure and value type that it sees, at about 1 kB each; this leaves one copy in all.

mod scope;
mod signals;
mod views;

pub use scope::{dynamic, effect, handler, keep, when};
pub use signals::{Derived, State, derive};
pub use views::{Block, IntoBlock};
