//! One plain type for each tab. It is made from settings, changes only through its own commands,
//! gives a `Frame` to show, and writes itself back as settings.

pub mod attributed;
mod build;
pub mod check;
mod countdown;
mod frame;
mod highlighting;
mod marks;
pub mod metronome;
mod moves;
pub mod play;
mod playhead;
pub mod practice;
mod session;
mod solver_frames;
mod spotlight;
mod strip;
mod timeline;
mod veil;
mod waiting;
pub mod watch;
mod worksheet;

pub use build::{Build, Outcome};
pub use check::Check;
pub use countdown::Countdown;
pub use frame::{Arrival, BoardFrame, Frame, MapFrame, ProgramFrame, TreeFrame};
pub use marks::{Arrow, Marks, Point};
pub use moves::Moves;
pub use play::Play;
pub use playhead::{Command, Playhead};
pub use practice::Practice;
pub use session::Session;
pub use solver_frames::{CacheEntry, CacheFrame, CountFrame, CounterFrame};
pub use spotlight::{BoardLight, Level, Light, Spotlight};
pub use timeline::Timeline;
pub use watch::Watch;
pub use worksheet::Worksheet;

use crate::puzzle::{Disk, Move};
use crate::settings::{ModeName, Settings};
use crate::text::Words;
use std::any::Any;

/// A mode that a session can build.
pub trait Tab: Mode + Sized {
    const NAME: ModeName;

    fn new(settings: &Settings) -> Self;
}

/// `Clone` and `PartialEq` for a mode whose type is not known.
pub trait Erased: Any + Send + Sync {
    fn boxed(&self) -> Box<dyn Mode>;

    fn equals(&self, other: &dyn Any) -> bool;
}

impl<M: Mode + Clone + PartialEq> Erased for M {
    fn boxed(&self) -> Box<dyn Mode> {
        Box::new(self.clone())
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// What the address, the element, the controls and pictures need of any mode.
pub trait Mode: Erased {
    /// Writes what it has changed since it was given its settings.
    fn write(&self, settings: &mut Settings);

    /// Becomes the mode that `settings` describe. It keeps what no link holds, such as whether it
    /// is playing.
    fn revise(&mut self, settings: &Settings);

    fn playhead(&self) -> &Playhead;

    fn command(&mut self, command: Command);

    /// The move that led to the playhead.
    fn made(&self) -> Option<Move> {
        None
    }

    fn frame(&self, _: &Words) -> Frame {
        Frame::default()
    }

    /// `words`, with the names that a learner's text uses.
    fn in_own_names(&self, words: Words) -> Words {
        words
    }

    /// A learner's function, if it is right and shaped as the textbook's.
    fn textbook_function(&self) -> Option<&str> {
        None
    }

    /// How many disks are on show, where a learner's text decides that.
    fn disks(&self) -> Option<Disk> {
        None
    }
}
