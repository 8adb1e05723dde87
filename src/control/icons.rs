//! Path data on a grid of 20 by 20.

pub const OUTSIDE: &str = "M8 5H4v11h11v-4M11 4h5v5M16 4l-7 7";
pub const FULL_SCREEN: &str = "M4 8V4h4M12 4h4v4M16 12v4h-4M8 16H4v-4";
pub const FIRST: &str = "M5 5v10M14.5 5l-5 5 5 5";
pub const PREVIOUS: &str = "M12.5 5l-5 5 5 5";
pub const NEXT: &str = "M7.5 5l5 5-5 5";
pub const LAST: &str = "M15 5v10M5.5 5l5 5-5 5";
pub const PLAY: &str = "M7 4.5v11l9-5.5z";
pub const PAUSE: &str = "M6 5h2v10H6zM12 5h2v10h-2z";
pub const MINUS: &str = "M5 10h10";
pub const PLUS: &str = "M5 10h10M10 5v10";
pub const CLOSE: &str = "M5.5 5.5l9 9M14.5 5.5l-9 9";
pub const OPTIONS: &str =
    "M3 6h7M14 6h3M3 14h3M10 14h7M12 4a2 2 0 100 4 2 2 0 000-4M8 12a2 2 0 100 4 2 2 0 000-4";
pub const STEP_OVER: &str = "M3 11a7 6.5 0 0113.5-1M17 5.5V10h-4.5M10 14a1 1 0 100 2 1 1 0 000-2";
pub const STEP_OUT: &str = "M16 16h-3a4 4 0 01-4-4V4M5 8l4-4 4 4";
pub const UNDO: &str = "M7.5 4L4 7.5 7.5 11M4 7.5h8a4 4 0 010 8H8";
pub const REDO: &str = "M12.5 4L16 7.5 12.5 11M16 7.5H8a4 4 0 000 8h4";
pub const RESTART: &str = "M4.5 11a5.7 5.7 0 101.2-4.7L4 8M4 4v4h4";
