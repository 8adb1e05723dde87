//! Exercises on paper.

use super::{Command, Mode, Playhead, Tab};
use crate::settings::{ModeName, Settings, Tower};

#[derive(Clone, Debug, PartialEq)]
pub struct Worksheet {
    pub tower: Tower,
    /// `None` until the screen has thrown the dice.
    pub seed: Option<u64>,
    pub has_key: bool,
    playhead: Playhead,
}

impl Tab for Worksheet {
    const NAME: ModeName = ModeName::Worksheet;

    fn new(settings: &Settings) -> Worksheet {
        Worksheet {
            tower: settings.tower,
            seed: settings.seed,
            has_key: settings.practice.has_key,
            playhead: Playhead::idle(),
        }
    }
}

impl Mode for Worksheet {
    fn write(&self, settings: &mut Settings) {
        settings.seed = self.seed;
    }

    fn revise(&mut self, settings: &Settings) {
        *self = Worksheet::new(settings);
    }

    fn playhead(&self) -> &Playhead {
        &self.playhead
    }

    fn command(&mut self, _: Command) {}
}
