//! What a control says, and what using it does.

use crate::mode::{Command, Session};
use crate::settings::Key;

/// Controls side by side. A row always has the same places, of which some are empty for now, so
/// that a control keeps the focus while its neighbours come and go.
pub type Row = Vec<Option<Control>>;

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// With an icon, it is a tooltip and the accessible name.
    pub label: String,
    pub icon: Option<&'static str>,
    pub class: &'static str,
    /// Whether a toggle is pressed, or a link leads to where the reader is.
    pub is_on: Option<bool>,
    /// The id of a popover that it opens or closes.
    pub popover: Option<&'static str>,
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// With no action, the component that holds it does the work.
    Button(Option<Action>),
    /// A plain click takes the action, if there is one, in place of leaving the page.
    Link {
        address: String,
        action: Option<Action>,
        opens_window: bool,
    },
    Menu(Menu),
    /// It is text even for a number, since a browser's number field is exact only to 2^53.
    Field {
        setting: Key,
        value: String,
        /// What stands beside it.
        caption: &'static str,
        /// How many characters it has room for.
        width: usize,
        is_numeric: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    /// With none, the component that holds it takes the pick.
    pub setting: Option<Key>,
    pub value: String,
    pub items: Vec<MenuItem>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MenuItem {
    pub value: String,
    pub name: String,
    /// It is shown and cannot be picked, so that the arrow keys pass it by.
    pub is_taken: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Command(Command),
    /// Gives a setting a value that it allows.
    Choose(Key, String),
}

impl MenuItem {
    pub fn new(value: &str, name: &str) -> MenuItem {
        MenuItem { value: value.into(), name: name.into(), is_taken: false }
    }

    /// Its value is its name.
    pub fn plain(value: &str) -> MenuItem {
        MenuItem::new(value, value)
    }
}

impl Action {
    pub fn take(self, session: &mut Session) {
        match self {
            Action::Command(command) => session.command(command),
            Action::Choose(setting, value) => _ = session.assign(setting, &value),
        }
    }
}

impl Control {
    pub fn new(label: &str, kind: Kind) -> Control {
        Control { label: label.into(), icon: None, class: "", is_on: None, popover: None, kind }
    }

    /// A menu that stands for no setting.
    pub fn menu(label: &str, value: &str, items: Vec<MenuItem>) -> Control {
        Control::new(label, Kind::Menu(Menu { setting: None, value: value.into(), items }))
    }

    pub fn icon(self, path: &'static str) -> Control {
        Control { icon: Some(path), ..self }
    }

    pub fn class(self, class: &'static str) -> Control {
        Control { class, ..self }
    }

    pub fn on(self, is_on: bool) -> Control {
        Control { is_on: Some(is_on), ..self }
    }

    pub fn toggling(self, popover: &'static str) -> Control {
        Control { popover: Some(popover), ..self }
    }

    pub fn shown(self) -> Option<Control> {
        Some(self)
    }

    pub fn shown_if(self, condition: bool) -> Option<Control> {
        condition.then_some(self)
    }

    /// What a field or a menu holds, or where a link leads.
    pub fn value(&self) -> &str {
        match &self.kind {
            Kind::Button(_) => "",
            Kind::Link { address, .. } => address,
            Kind::Menu(Menu { value, .. }) | Kind::Field { value, .. } => value,
        }
    }

    /// What a press does, or a menu's `pick`.
    pub fn action(&self, pick: &str) -> Option<Action> {
        match &self.kind {
            Kind::Button(action) | Kind::Link { action, .. } => action.clone(),
            Kind::Menu(menu) => menu.setting.map(|setting| Action::Choose(setting, pick.into())),
            Kind::Field { .. } => None,
        }
    }
}
