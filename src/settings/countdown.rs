//! The countdown's settings.

use super::setting::setting;
use super::{Choice, Key, choice};
use crate::solution::Print;

choice!(for Print { Before = "before", After = "after" });

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    pub print: Print,
}

pub const PRINT: Key = setting!("print", countdown.print: Print);
