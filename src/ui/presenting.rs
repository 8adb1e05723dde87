//! A teacher at a projector: the clicker's keys, the key that hides what comes next, and full screen.

use super::browser::listen;
use super::context::{Editor, say, use_editor};
use super::keys;
use super::parts::{Button, When};
use crate::control::{Surface, icons};
use crate::mode::Command;
use crate::settings::layout::{HIDE, PRESENT};
use crate::text::controls;
use leptos::prelude::*;

fn enter_full_screen() {
    _ = document().document_element().map(|html| html.request_fullscreen());
}

/// A browser allows full screen only during a click.
pub fn start(editor: Editor) {
    editor.choose(PRESENT, "1");
    enter_full_screen();
}

fn stop(editor: Editor) {
    [PRESENT, HIDE].into_iter().for_each(|key| editor.choose(key, "0"));
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    }
}

fn toggle_veil(editor: Editor) {
    editor.choose(HIDE, if editor.layout.get_untracked().hides_next { "0" } else { "1" });
}

/// A clicker's third button sends B or a full stop.
pub fn listen_to_clicker(surface: Surface) {
    // Past its last step, a figure on a slide leaves the press to the deck.
    let (editor, is_alone) = (use_editor(), surface != Surface::Element);
    keys::on_key(move |event| {
        match event.code().as_str() {
            _ if !editor.layout.get_untracked().is_presented => return false,
            "PageDown" => return editor.take_step(Command::Next) || is_alone,
            "PageUp" => return editor.take_step(Command::Previous) || is_alone,
            "KeyB" | "Period" if editor.settings.read_untracked().mode.has_future() => {
                toggle_veil(editor)
            }
            _ => return false,
        }
        true
    });
}

/// In the header, in place of its usual tools.
#[component]
pub fn PresentingTools() -> impl IntoView {
    let editor = use_editor();
    let is_full = RwSignal::new(document().fullscreen_element().is_some());
    listen(&document(), "fullscreenchange", move |_| {
        is_full.set(document().fullscreen_element().is_some())
    });
    let is_veiled = move || editor.layout.get().hides_next;
    view! {
        <When is=move || editor.settings.read().mode.has_future()>
            <Button
                class="quiet"
                label=say(controls::HIDE_NEXT)
                pressed=is_veiled
                on_press=move || toggle_veil(editor)
            />
        </When>
        <When is=move || !is_full.get() && document().fullscreen_enabled()>
            <Button
                class="quiet"
                icon=icons::FULL_SCREEN
                label=say(controls::FULL_SCREEN)
                on_press=enter_full_screen
            />
        </When>
        <Button
            class="quiet"
            icon=icons::CLOSE
            label=say(controls::STOP_PRESENTING)
            on_press=move || stop(editor)
        />
    }
    .into_any()
}
