//! Checks and runs a learner's program.
//!
//! ```text
//! text -> syntax tree -> types -> Program -> machine -> calls, values, output
//! ```
//!
//! ```
//! use engine::syntax::native::parse;
//!
//! let ran = engine::run("print(2 ** int(input()))", "70\n", None, &parse, None).unwrap();
//! assert_eq!(ran.stdout, "1180591620717411303424\n");
//! ```

pub mod languages;
mod loaded;
pub mod machine;
mod odd_characters;
pub mod ordering;
pub mod problem;
mod run;
pub mod syntax;

pub use loaded::{Loaded, Loading, MOST_BYTES, Unloaded, language_of};
pub use run::{MOST_STEPS, Ran, run};
