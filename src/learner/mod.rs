//! A pasted function: reading it, following it, and saying what is wrong with it. No text is ever
//! run as code; a small interpreter with fuel follows a model of it.

mod edits;
mod following;
mod judge;
mod mend;
mod reading;
mod run;
mod trace;

pub use judge::Fault;
pub use mend::Fix;
pub use run::{Body, Deed, Run, Signature, Slot, Step};
pub use trace::{MOST_BYTES, Reach, Refusal, Trace, Verdict, trace};
