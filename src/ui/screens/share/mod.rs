//! The Share dialog.

mod dialog;
mod form;
mod picture;
mod preview;
mod render;

pub use dialog::ShareDialog;
