//! The second layer: a board, roles, a verdict and a proof, for a run that shows the puzzle.

mod alone;
mod bodies;
mod casting;
mod choose;
mod evidence;
mod fault;
mod moves;
mod piles;
mod proof;
mod shape;
mod study;
mod subject;
mod table;
mod trace;
mod tree;
mod uniform;

pub use choose::{Choice, choose};
pub use fault::{Fault, likeness};
pub use study::{Flaw, Puzzle, Shown, Study, flaw_of};
pub use subject::{ENDLESS_DEPTH, LARGEST_DRAWN, Subject};
pub use table::{Body, Deed, LARGEST_CHECKED, Returned, Run, Signature, Slot, Step};
pub use trace::{Reach, Trace};
