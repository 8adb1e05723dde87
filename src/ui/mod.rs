//! Leptos components. They wire signals to the DOM, and leave the logic to the layers below.
//! Screens use panels, and panels use parts.
//!
//! An effect, or a closure in `view!`, reads at most one memo. If it read a memo of a memo and then
//! the inner one, Leptos would miss a change that only the inner one shows. A memo does not miss
//! it, so whatever needs two goes in a memo first.

pub mod browser;
mod clock;
mod context;
mod keys;
mod on_demand;
mod panels;
mod parts;
mod presenting;
pub mod reactive;
mod screens;
mod widget;

pub use widget::Widget;
