//! Pegs, disks, moves, positions and the rules.

mod attempts;
mod dice;
mod disk;
mod moves;
mod peg;
mod position;
mod role;

pub use attempts::{Attempt, Attempts};
pub use dice::Dice;
pub use disk::Disk;
pub use moves::{Foul, Move, Refusal, first_source, last_target};
pub use peg::Peg;
pub use position::Position;
pub use role::Role;
