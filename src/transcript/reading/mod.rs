//! Finding the moves in whatever a program printed. docs/how-check-works.md describes the method.
//!
//! The text is cut into records, records of one wording form a table, and each table's columns
//! are given their roles over all its rows. No sentence is known in advance.

mod boards;
mod candidate;
mod cells;
mod choose;
mod columns;
mod cues;
mod family;
mod likelihood;
mod moves;
mod records;
mod search;
mod series;
mod stream;
mod table;
mod tokens;
mod vocabulary;

pub use candidate::Alternative;
pub use choose::{Outcome, read};
pub use moves::{Field, Reading};
pub use records::Layout;
