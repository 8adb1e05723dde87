use super::browser::{closest, focus, listen};
use super::context::use_editor;
use crate::control::Surface;
use crate::mode::{Command, Playhead};
use crate::puzzle::Peg;
use crate::settings::typed;
use crate::ui::reactive::effect;
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, KeyboardEvent};

/// The widget's outermost element.
#[derive(Clone, Copy)]
pub struct Root(pub NodeRef<Div>);

/// Offers keys to `handle`, which says whether it took one. The page hears them anywhere, and an
/// element only inside itself.
pub fn on_key(handle: impl Fn(&KeyboardEvent) -> bool + Copy + 'static) {
    let (surface, Root(root)) = (use_editor().surface, expect_context());
    effect(move || {
        let target: Option<EventTarget> = match surface {
            Surface::Element => root.get().map(Into::into),
            _ => Some(window().into()),
        };
        if let Some(target) = target {
            listen(&target, "keydown", move |event| {
                if is_ours(event.unchecked_ref()) && handle(event.unchecked_ref()) {
                    event.prevent_default();
                }
            });
        }
    });
}

/// The control that has the focus only because it was clicked. Keys are then meant for the figure,
/// whereas they work a control that the keyboard reached.
#[derive(Clone, Copy)]
pub struct Clicked {
    control: StoredValue<Option<Element>, LocalStorage>,
}

impl Clicked {
    pub fn none() -> Clicked {
        Clicked { control: StoredValue::new_local(None) }
    }

    pub fn note(self, press: &Event) {
        self.control.set_value(closest(press, "button, summary, select, .depth input"));
    }

    /// Takes the focus from a menu or a slider once the pointer has set it.
    pub fn hand_back(self, change: &Event) {
        let control = closest(change, "select, input")
            .filter(|_| closest(change, "dialog, [popover]").is_none());
        if control.is_some() && control == self.control.get_value() {
            closest(change, ".widget").iter().for_each(focus);
        }
    }

    /// Whether `event` is a Space that no button has a claim to.
    pub fn frees(self, event: &KeyboardEvent) -> bool {
        if event.key() == "Tab" {
            self.control.set_value(None);
        }
        let button = closest(event, "button, summary");
        event.key() == " "
            && is_ours(event)
            && (button.is_none() || button == self.control.get_value())
    }
}

/// What a key asks of the playhead.
pub fn command_of(
    event: &KeyboardEvent,
    playhead: &Playhead,
    is_free_space: bool,
) -> Option<Command> {
    let (on_slider, has_lines) = (closest(event, "input").is_some(), playhead.tree().is_some());
    Some(match (event.key().as_str(), event.shift_key()) {
        ("ArrowRight", true) if has_lines => Command::NextLine,
        ("ArrowLeft", true) if has_lines => Command::PreviousLine,
        ("ArrowDown", true) if has_lines => Command::Over,
        ("ArrowUp", true) if has_lines => Command::Out,
        (_, true) => return None,
        ("ArrowRight", _) => Command::Next,
        ("ArrowLeft", _) => Command::Previous,
        ("ArrowUp", _) if on_slider => Command::Next,
        ("ArrowDown", _) if on_slider => Command::Previous,
        ("Home", _) => Command::First,
        ("End", _) => Command::Last,
        _ if is_free_space && playhead.is_playing() => Command::Pause,
        _ if is_free_space => Command::Play,
        _ => return None,
    })
}

/// The peg that a digit names.
pub fn peg_of(event: &KeyboardEvent) -> Option<Peg> {
    typed::number(&event.key()).and_then(Peg::from_number).filter(|_| !event.repeat())
}

/// Which of the keys A to F it is, by its place, since a Korean keyboard gives other letters.
pub fn letter_of(event: &KeyboardEvent) -> Option<usize> {
    let codes = ["KeyA", "KeyB", "KeyC", "KeyD", "KeyE", "KeyF"];
    codes.iter().position(|code| *code == event.code()).filter(|_| !event.repeat())
}

/// Escape hands the keys back from a field, a menu or the tree. The focus goes to what holds it, so
/// that Tab goes on from there.
pub fn leave(event: &KeyboardEvent) {
    let control =
        closest(event, "input, select, textarea, .nodes").filter(|_| event.key() == "Escape");
    if let Some(holder) = control.and_then(|control| control.parent_element()) {
        _ = holder.set_attribute("tabindex", "-1");
        focus(&holder);
    }
}

/// False for a key that belongs to a field, a dialog or the browser, or that was handled already.
fn is_ours(event: &KeyboardEvent) -> bool {
    let is_shortcut = event.ctrl_key() || event.alt_key() || event.meta_key();
    let owner = match event.key().as_str() {
        "Escape" => "dialog, [popover]",
        "1" | "2" | "3" | "h" | "PageUp" | "PageDown" => {
            "input:not([type=range]), textarea, .cm-editor, dialog, [popover]"
        }
        // A menu has the up and down arrows.
        "ArrowLeft" | "ArrowRight" => {
            "input:not(.timeline *), textarea, .cm-editor, dialog, [popover]"
        }
        " " => "input:not([type=range]), select, textarea, .cm-editor, dialog, [popover]",
        _ => "input:not(.timeline *), select, textarea, .cm-editor, dialog, [popover]",
    };
    !(event.default_prevented()
        || event.is_composing()
        || is_shortcut
        || closest(event, owner).is_some())
}
