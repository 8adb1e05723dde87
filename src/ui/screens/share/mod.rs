//! The Share dialog.

mod choices;
mod dialog;
mod form;
mod picture;
mod preview;
mod render;

pub use dialog::ShareDialog;
