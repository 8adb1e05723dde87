//! The controls at the top of the page.

use super::{Action, Control, Kind, Row, Situation, icons};
use crate::puzzle::Disk;
use crate::settings::{Choice, Lang, MODE, ModeName, Theme, look, tower};
use crate::text::{Phrase, controls::*};

/// The ids of the popovers.
pub const TEACH_MENU: &str = "teach";
pub const OPTIONS_MENU: &str = "options";

/// standalone.html travels without the lesson.
pub fn tabs(now: &Situation, has_lesson: bool) -> Row {
    let tab = |mode: ModeName, name: &Phrase| {
        let action = Some(Action::Choose(MODE, mode.word().into()));
        let address = ["?mode=", mode.word()].concat();
        Control::new(now.words.say(name), Kind::Link { address, action, opens_window: false })
            .on(now.settings.mode == mode)
            .shown()
    };
    vec![
        lesson(now, LEARN, "").shown_if(has_lesson),
        tab(ModeName::Watch, WATCH),
        tab(ModeName::Play, PLAY_MODE),
        tab(ModeName::Practice, PRACTICE),
        tab(ModeName::Check, CHECK),
    ]
}

/// A link to the lesson in the page's language and theme. `query` has any other parameter.
pub fn lesson(now: &Situation, label: &Phrase, query: &str) -> Control {
    let mut address = ["tutorial/", now.words.lang.word(), ".html"].concat();
    if !query.is_empty() {
        address.extend(["?", query]);
    }
    if now.settings.look.theme != Theme::Auto {
        let joint = if query.is_empty() { "?" } else { "&" };
        address.extend([joint, "theme=", now.settings.look.theme.word()]);
    }
    Control::new(now.words.say(label), Kind::Link { address, action: None, opens_window: false })
}

pub fn size_name(now: &Situation) -> &'static str {
    if now.settings.mode == ModeName::Countdown { "n" } else { now.words.say(DISKS) }
}

/// How many disks there are.
pub fn size(now: &Situation) -> Row {
    let disks = now.settings.tower.disks;
    let resize = |label: &Phrase, icon, to: Option<Disk>| {
        let action = to.map(|to| Action::Choose(tower::DISKS, to.number().to_string()));
        now.button(label, action).icon(icon).shown()
    };
    let value = now.settings.value(tower::DISKS);
    let field =
        Kind::Field { setting: tower::DISKS, value, caption: "", width: 2, is_numeric: true };
    vec![
        resize(FEWER_DISKS, icons::MINUS, disks.smaller()),
        Control::new(size_name(now), field).shown(),
        resize(MORE_DISKS, icons::PLUS, disks.larger()),
    ]
}

pub fn tools(now: &Situation) -> Row {
    let other = if now.words.lang == Lang::English { Lang::Korean } else { Lang::English };
    vec![
        now.chooser(OTHER_LANGUAGE, look::LANG, other.word()).class("quiet").shown(),
        now.button(TEACH, None).class("quiet").toggling(TEACH_MENU).shown(),
        now.button(OPTIONS, None)
            .class("quiet")
            .icon(icons::OPTIONS)
            .toggling(OPTIONS_MENU)
            .shown(),
    ]
}
