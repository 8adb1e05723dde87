//! Small controls that the panels share.

mod button;
mod field;
pub mod icons;
mod scroller;
mod select;

pub use button::Button;
pub use field::Field;
pub use scroller::Scroller;
pub use select::{Choose, Select};
