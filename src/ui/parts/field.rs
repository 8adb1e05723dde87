use super::Problem;
use crate::control::{Control, Kind};
use crate::settings::Key;
use crate::ui::context::use_editor;
use crate::ui::reactive::{Derived, effect, memo};
use leptos::prelude::*;
use web_sys::{Event, FocusEvent, HtmlInputElement, KeyboardEvent};

/// A setting to type.
#[component]
pub fn Field(control: Derived<Control>, setting: Key, is_numeric: bool) -> AnyView {
    let editor = use_editor();
    // It says why a value was refused, until the reader types again or anything else changes.
    let problem = RwSignal::new(None);
    effect(move || editor.settings.with(|_| problem.set(None)));
    let input_of = |event: &Event| event_target::<HtmlInputElement>(event);
    let reset = move |event: &Event| input_of(event).set_value(control.read_untracked().value());
    let commit = move |event: Event| {
        // A browser also fires this as a field is taken off the page, and it is then meant for no one.
        if !problem.is_disposed() {
            problem.set(editor.enter(setting, &input_of(&event).value()).err());
            reset(&event);
        }
    };
    let begin = move |event: FocusEvent| {
        // Play would overwrite what is being typed.
        editor.pause();
        input_of(&event).select();
    };
    let cancel = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            problem.set(None);
            reset(&event);
        }
    };
    let read = move |fact: fn(&Control) -> String| -> Signal<String> {
        memo(move || fact(&control.read())).into()
    };
    let caption = read(|control| match control.kind {
        Kind::Field { caption, .. } => caption.into(),
        _ => String::new(),
    });
    let width = read(|control| match control.kind {
        Kind::Field { width, .. } => format!("calc({width}ch + 18px)"),
        _ => String::new(),
    });
    view! {
        <label class=["labelled ", control.read_untracked().class].concat()>
            <span prop:textContent=caption></span>
            <input
                type="text"
                inputmode=if is_numeric { "numeric" } else { "text" }
                autocomplete="off"
                aria-label=read(|control| control.label.clone())
                style:width=width
                prop:value=read(|control| control.value().into())
                on:change=commit
                on:input=move |_| problem.set(None)
                on:focus=begin
                on:keydown=cancel
            />
            <Problem text=memo(move || problem.get()) />
        </label>
    }
    .into_any()
}
