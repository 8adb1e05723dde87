//! The Tower of Hanoi beside its call tree.
//!
//! A call's in-order number is its move number, so one `u64` names a move, a call and a position,
//! and nothing is ever stored per move:
//!
//! ```
//! use hanoi_in_order::puzzle::{Disk, Peg};
//! use hanoi_in_order::solution::Solution;
//!
//! let solution = Solution::tower(Disk::LARGEST, Peg::First, Peg::Third);
//! let halfway = solution.call(1 << 63).unwrap();
//! assert_eq!((halfway.disk.number(), halfway.to), (64, Peg::Third));
//! assert_eq!(solution.position(1 << 63).pile(Peg::Second).count(), 63);
//! ```

pub mod control;
pub mod export;
pub mod learner;
pub mod mode;
pub mod practice;
pub mod puzzle;
pub mod scene;
pub mod settings;
pub mod shared;
pub mod solution;
pub mod text;
pub mod transcript;

#[cfg(target_arch = "wasm32")]
pub mod host;
#[cfg(target_arch = "wasm32")]
pub mod js;
#[cfg(all(target_arch = "wasm32", feature = "ui"))]
pub mod ui;
