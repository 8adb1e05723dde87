//! Move lists as text: writing, reading and judging.

mod bare_count;
pub mod characters;
mod check;
mod crash;
mod digest;
mod height;
mod judged;
mod judges;
mod lines;
mod mistakes;
pub mod race;
mod reading;
mod replay;
mod runs;
mod shortest;
mod signs;
mod source;
mod surroundings;
mod typed_moves;
mod writing;

pub use bare_count::BareCount;
pub use check::{Corrections, Report, RunSummary, Trouble, check, check_with_progress};
pub use crash::Crash;
pub use digest::{Digest, Findings};
pub use judged::{Judged, Verdict};
pub use judges::{Judge, LineSet, MOST_LISTED_BY_1914, Remark};
pub use mistakes::{Mistake, RIGHT_CALLS};
pub use reading::{Alternative, Field, Layout, Reading};
pub use replay::Replay;
pub use runs::MOST_RUNS;
pub use shortest::Slip;
pub use signs::Foreign;
pub use source::{MOST_BYTES, Quote, Source, encoding_of};
pub use typed_moves::TypedMoves;
pub use writing::{Format, MOST_COUNTED, MOST_WRITTEN, Output, TooLarge, move_count};
