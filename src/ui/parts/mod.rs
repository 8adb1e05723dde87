//! Small controls that the panels share.

mod button;
mod copy_button;
mod disk_menu;
mod field;
pub mod icons;
mod labelled_field;
mod scroller;
mod select;

pub use button::Button;
pub use copy_button::CopyButton;
pub use disk_menu::DiskMenu;
pub use field::Field;
pub use labelled_field::LabelledField;
pub use scroller::Scroller;
pub use select::{Choose, Options, Select, SettingMenu};
