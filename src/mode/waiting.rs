//! A tab that has not been built, since its code is downloaded when it is first opened.

use super::{Command, Mode, Playhead};
use crate::settings::{ModeName, Playback, Settings};
use crate::solution::Cursor;

/// It answers for its step, and keeps what it is told until the mode is there.
#[derive(Clone, Debug, PartialEq)]
pub struct Waiting {
    settings: Settings,
    commands: Vec<Command>,
    playhead: Playhead,
}

impl Waiting {
    pub fn new(settings: &Settings) -> Waiting {
        let playhead = match (settings.mode, &settings.play.game) {
            (ModeName::Play, Some((game, step))) => Playhead::over_list(
                &Playback {
                    cursor: Cursor::at_move(*step),
                    autoplay: settings.playback.autoplay,
                    ..Playback::default()
                },
                game.length(),
            ),
            (mode, _) if mode == ModeName::Play || mode.is_exercise() => Playhead::idle(),
            _ => Playhead::over_list(&settings.playback, settings.last_step()),
        };
        Waiting { settings: settings.clone(), commands: Vec::new(), playhead }
    }

    pub fn build(&self, new: fn(&Settings) -> Box<dyn Mode>) -> Box<dyn Mode> {
        let mut mode = new(&self.settings);
        self.commands.iter().for_each(|&command| mode.command(command));
        mode
    }
}

impl Mode for Waiting {
    fn write(&self, settings: &mut Settings) {
        if self.commands.iter().any(|command| matches!(command, Command::Seek(_))) {
            match &mut settings.play.game {
                Some((_, step)) => *step = self.playhead.step(),
                None => settings.playback.cursor = self.playhead.playback().cursor,
            }
        }
    }

    fn revise(&mut self, settings: &Settings) {
        let is_playing = self.playhead.is_playing();
        *self = Waiting::new(settings);
        self.command(if is_playing { Command::Play } else { Command::Pause });
    }

    fn playhead(&self) -> &Playhead {
        &self.playhead
    }

    /// Steps that nobody can see yet are not taken.
    fn command(&mut self, command: Command) {
        if matches!(command, Command::Seek(_) | Command::Play | Command::Pause) {
            self.playhead.command(command);
            self.commands.push(command);
        }
    }
}
