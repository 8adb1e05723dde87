//! A pasted program. The report on it has three layers, and each may only add to the one before:
//! the `run` as it happened, the `puzzle` where there is evidence of one, and the `blame` that an
//! experiment shows. A `judge` rules beside them. docs/how-check-works.md describes the method.

mod asked;
mod blame;
mod judge;
mod puzzle;
mod review;
mod run;

pub use asked::{Asked, Tools};
pub use blame::{Blame, Fix, Slip};
pub use judge::{Difference, Mismatch, Ruling, Slowness, Submission, Unchecked};
pub use puzzle::{Body, Deed, Returned, Run, Signature, Slot, Step};
pub use puzzle::{ENDLESS_DEPTH, LARGEST_CHECKED, LARGEST_DRAWN};
pub use puzzle::{Fault, Flaw, Puzzle, Reach, Shown, Trace};
pub use review::{Finding, Pending, Review};
pub use run::{Ending, Failure, MOST_CALLS, Record, Recursion};
