//! The Share dialog.

mod dialog;
mod form;
mod picture;
mod render;

pub use dialog::ShareDialog;
