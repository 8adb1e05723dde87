//! Small controls and containers that the panels share.

mod button;
mod chip;
mod control;
mod copy_button;
mod field;
mod group;
mod lazy;
mod present;
mod problem;
mod rows;
mod scroller;
mod slider;
mod when;

pub use button::Button;
pub use chip::Chip;
pub use control::{ControlView, Controls};
pub use copy_button::{CopyButton, CopyingButton};
pub use group::Group;
pub use lazy::{Lazy, LoadError};
pub use present::Present;
pub use problem::Problem;
pub use rows::{Rows, StepRow};
pub use scroller::{Followed, Scroller};
pub use slider::{Notches, Slider};
pub use when::{Redrawn, When};
