//! The countdown's settings.

use super::ModeName::Countdown;
use super::setting::declare;
use super::{Choice, choice};
use crate::solution::Print;

choice!(for Print { Before = "before", After = "after" });

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    pub print: Print,
}

declare! {
    PRINT "print" = countdown.print: Print { modes: &[Countdown], }
}
