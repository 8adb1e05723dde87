//! Small controls that the panels share.

mod button;
mod chip;
mod copy_button;
mod disk_menu;
mod field;
pub mod icons;
mod lazy;
mod present;
mod problem;
mod rows;
mod scroller;
mod select;
mod setting_menu;
mod when;

pub use button::Button;
pub use chip::Chip;
pub use copy_button::{CopyButton, CopyingButton};
pub use disk_menu::DiskMenu;
pub use field::{Field, LabelledField};
pub use icons::Icon;
pub use lazy::{Lazy, LoadError};
pub use present::Present;
pub use problem::Problem;
pub use rows::{Rows, StepRow};
pub use scroller::{Followed, Scroller};
pub use select::{Options, Select};
pub use setting_menu::{SettingMenu, SettingSwitch, named, verbatim};
pub use when::When;
