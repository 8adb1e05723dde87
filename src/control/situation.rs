//! What controls are made from, and the usual ones for a setting.

use super::{Action, Control, Kind, Menu, MenuItem};
use crate::mode::{Command, Playhead, Session};
use crate::settings::{Key, Settings, typed};
use crate::text::{Phrase, Words, controls};
use std::ops::RangeInclusive;

/// Where a widget lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Page,
    Frame,
    Element,
}

/// One widget as it is now.
pub struct Situation<'a> {
    pub session: &'a Session,
    /// Those of the open tab.
    pub settings: &'a Settings,
    pub words: &'a Words,
    pub surface: Surface,
}

impl Situation<'_> {
    pub fn is_page(&self) -> bool {
        self.surface == Surface::Page
    }

    pub fn playhead(&self) -> &Playhead {
        self.session.mode().playhead()
    }

    pub fn button(&self, label: &Phrase, action: Option<Action>) -> Control {
        Control::new(self.words.say(label), Kind::Button(action))
    }

    pub fn command(&self, label: &Phrase, command: Command) -> Control {
        self.button(label, Some(Action::Command(command)))
    }

    /// A button that gives `setting` one value.
    pub fn chooser(&self, label: &Phrase, setting: Key, value: &str) -> Control {
        self.button(label, Some(Action::Choose(setting, value.into())))
    }

    /// The same, pressed while the setting has that value.
    pub fn alternative(&self, label: &Phrase, setting: Key, value: &str) -> Control {
        self.chooser(label, setting, value).on(self.settings.value(setting) == value)
    }

    /// A button that turns a setting on and off.
    pub fn switch(&self, label: &Phrase, setting: Key) -> Control {
        let is_on = self.settings.value(setting) == "1";
        self.chooser(label, setting, if is_on { "0" } else { "1" }).on(is_on)
    }

    pub fn menu(&self, label: &Phrase, setting: Key, items: Vec<MenuItem>) -> Control {
        let menu = Menu { setting: Some(setting), value: self.settings.value(setting), items };
        Control::new(self.words.say(label), Kind::Menu(menu))
    }

    /// Values, each with a name in the reader's language.
    pub fn named(&self, values: &[&str], names: &[&Phrase]) -> Vec<MenuItem> {
        let named = values.iter().zip(names);
        named.map(|(value, name)| MenuItem::new(value, self.words.say(name))).collect()
    }

    /// A number of disks, apart from those on the board. `disks_picked` reads its pick.
    pub fn disk_menu(&self, offered: RangeInclusive<u64>, disks: u64) -> Control {
        let items = offered.map(|n| MenuItem::new(&n.to_string(), &format!("n = {n}")));
        Control::menu(self.words.say(controls::DISKS), &disks.to_string(), items.collect())
    }

    pub fn disks_picked(pick: &str) -> u64 {
        typed::number(pick).unwrap_or(1)
    }

    /// A field for text, with its name beside it.
    pub fn field(&self, label: &Phrase, setting: Key, width: usize) -> Control {
        self.field_holding(label, setting, width, self.settings.value(setting))
    }

    /// `value` stands in place of the setting as a link spells it.
    pub fn field_holding(
        &self,
        label: &Phrase,
        setting: Key,
        width: usize,
        value: String,
    ) -> Control {
        let caption = self.words.say(label);
        Control::new(caption, Kind::Field { setting, value, caption, width, is_numeric: false })
    }
}
