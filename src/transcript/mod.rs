//! Move lists as text.

mod writing;

pub use writing::{Format, MOST_COUNTED, MOST_WRITTEN, Output, TooLarge, move_count};
