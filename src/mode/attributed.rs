//! How an element's session follows its attributes and its `step` property.

use super::{Command, Session};
use crate::settings::{Attributes, MODE, Notice, playback, tower};

/// What a script has done to an element in one go.
pub struct Change<'a> {
    /// Its attributes before and after, as query strings.
    pub before: &'a str,
    pub after: &'a str,
    /// Those that were set or removed, with commas between them.
    pub names: &'a str,
    /// What it has assigned to `step` meanwhile.
    pub assigned_step: Option<&'a str>,
}

/// Whether a change of these attributes can change the step, which a post may be listening for.
pub fn can_change_step(names: &str) -> bool {
    let changers = [playback::STEP, playback::RANGE, tower::DISKS, MODE];
    names.split(',').any(|name| changers.iter().any(|key| key.name == name))
}

impl Session {
    /// Stops at a step that a script asks for, or says why not.
    pub fn seek_assigned(&mut self, step: &str) -> Vec<Notice> {
        self.command(Command::Pause);
        self.assign(playback::STEP, step).err().into_iter().collect()
    }

    /// Gives the values that could not be used, or `None` if no setting was touched.
    pub fn follow(&mut self, change: &Change, may_autoplay: bool) -> Option<Vec<Notice>> {
        let (before, after) = (Attributes::read(change.before), Attributes::read(change.after));
        let touched = after.touched_since(&before, change.names);
        if touched.is_empty() {
            return None;
        }
        let current = self.settings();
        let (settings, notices) = current.revised(&before.pairs, &after.pairs, &touched);
        self.revise(&settings);
        if touched.contains(&playback::AUTOPLAY)
            || settings.mode != current.mode
            || Attributes::is_cue_among(change.names)
        {
            let plays = settings.playback.autoplay && may_autoplay;
            self.command(if plays { Command::Play } else { Command::Pause });
        }
        // Another tower starts at its beginning, but a framework may set `step` before the `n` that it goes with.
        let is_resized = change.names.split(',').any(|name| name == tower::DISKS.name);
        Some(
            change
                .assigned_step
                .filter(|_| is_resized)
                .map_or(notices, |step| self.seek_assigned(step)),
        )
    }
}
