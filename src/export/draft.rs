//! What an author has changed in Share, and what of it carries over to the next figure.

use crate::mode::{Command, Session};
use crate::settings::{Key, Settings, check, figure, look, names};

/// The settings that suit any figure of the page.
const CARRIED: [Key; 7] = [
    names::PEGS,
    names::DISK_NAMES,
    look::THEME,
    figure::CAPTION,
    figure::CAPTIONS,
    figure::HIGHLIGHT,
    check::MARKS,
];

/// Gives `figure` the names, theme, captions, highlight and marks that `draft` has and the page that it was made
/// from had not. Where `figure` itself differs from that page, the author has changed the page since.
pub fn carry_over(page: &Settings, draft: &Session, figure: &mut Session) {
    let (chosen, fresh) = (draft.settings(), figure.settings());
    for key in
        CARRIED.into_iter().filter(|key| key.belongs_to(page.mode) && key.belongs_to(fresh.mode))
    {
        if chosen.value(key) != page.value(key) && fresh.value(key) == page.value(key) {
            _ = figure.assign(key, &chosen.value(key));
        }
    }
}

/// The steps that the author has written captions for. They outlast a card that has no filmstrip.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CaptionedSteps {
    strip: String,
}

impl CaptionedSteps {
    /// Keeps each caption with its step, as `figure` takes the place of `draft`.
    pub fn carry(&mut self, draft: &Session, figure: &mut Session) {
        if draft.figure.captions.is_empty() {
            self.strip.clear();
        } else if draft.figure.strip.is_some() {
            self.strip = draft.settings().value(figure::STRIP);
        }
        if figure.figure.strip.is_some() && !self.strip.is_empty() {
            _ = figure.assign(figure::STRIP, &self.strip);
        }
    }
}

/// Takes over what the author has done in the live preview, which now has the settings `seen`.
pub fn follow_preview(figure: &mut Session, seen: Settings) {
    let mut settings = figure.settings();
    // One that plays by itself would never let the snippet come to rest.
    if seen.mode != settings.mode || settings.playback.autoplay {
        return;
    }
    (settings.playback, settings.tower, settings.play) = (seen.playback, seen.tower, seen.play);
    (settings.watch, settings.countdown) = (seen.watch, seen.countdown);
    (settings.look.code, settings.look.args) = (seen.look.code, seen.look.args);
    figure.revise(&settings);
    figure.command(Command::Pause);
}
