//! Move lists as text: writing, reading and judging.

pub mod characters;
mod check;
mod digest;
mod height;
mod judged;
mod judges;
mod lines;
mod mistakes;
pub mod race;
mod reading;
mod replay;
mod source;
mod surroundings;
mod writing;

pub use check::{Corrections, Report, Trouble, check, check_with_progress};
pub use digest::{Digest, Findings};
pub use judged::{Judged, Verdict};
pub use judges::{Judge, Remark};
pub use mistakes::{Mistake, RIGHT_CALLS};
pub use reading::{Alternative, Field, Layout, Reading};
pub use replay::Replay;
pub use source::{MOST_BYTES, Quote, Source, decode};
pub use writing::{Format, MOST_COUNTED, MOST_WRITTEN, Output, TooLarge, move_count};
