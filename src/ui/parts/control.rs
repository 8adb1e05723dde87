//! Draws what `crate::control` describes.

use super::field::Field;
use super::{Present, Redrawn};
use crate::control::{Control, Kind, MenuItem, Row};
use crate::ui::context::use_editor;
use crate::ui::reactive::{Derived, memo};
use leptos::prelude::*;
use web_sys::{Event, HtmlSelectElement, MouseEvent};

#[component]
pub fn Controls(row: Derived<Row>) -> AnyView {
    let place = |index: usize| {
        let part = memo(move || row.read().get(index).cloned().flatten());
        view! { <Present part children=|control| view! { <ControlView control /> }.into_any() /> }
            .into_any()
    };
    let places = row.read_untracked().len();
    (0..places).map(place).collect::<Vec<_>>().into_any()
}

/// Its kind, and whether it has an icon, stay what they first are.
#[component]
pub fn ControlView(
    control: Derived<Control>,
    /// Hears of each use, with a menu's pick.
    #[prop(optional, into)]
    on_use: Option<Callback<String>>,
) -> AnyView {
    let editor = use_editor();
    let act = move |pick: String| {
        if let Some(action) = untrack(|| control.read().action(&pick)) {
            editor.act(action);
        }
        if let Some(on_use) = on_use {
            on_use.run(pick);
        }
    };
    let read = move |fact: fn(&Control) -> Option<String>| move || fact(&control.read());
    let label = read(|control| Some(control.label.clone()));
    let tooltip = read(|control| control.icon.map(|_| control.label.clone()));
    let Control { icon, class, popover, kind, .. } = control.get_untracked();
    let face = move || match icon {
        Some(_) => view! {
            <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
                <path d=read(|control| control.icon.map(String::from)) />
            </svg>
        }
        .into_any(),
        None => view! { <span prop:textContent=label></span> }.into_any(),
    };
    match kind {
        Kind::Button(_) => view! {
            <button
                type="button"
                class=class
                popovertarget=popover
                aria-label=tooltip
                title=tooltip
                aria-pressed=read(|control| control.is_on.map(|is_on| is_on.to_string()))
                on:click=move |_| act(String::new())
            >
                {face()}
            </button>
        }
        .into_any(),
        Kind::Link { action, opens_window, .. } => {
            let stays = action.is_some();
            let follow = move |event: MouseEvent| {
                if stays && !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
                    event.prevent_default();
                    act(String::new());
                }
            };
            view! {
                <a
                    class=class
                    href=read(|link| Some(link.value().into()))
                    target=opens_window.then_some("_blank")
                    aria-label=tooltip
                    title=tooltip
                    aria-current=read(|link| link.is_on?.then(|| "page".into()))
                    on:click=follow
                >
                    {face()}
                </a>
            }
            .into_any()
        }
        Kind::Menu(_) => {
            let pick = move |event: Event| {
                let select: HtmlSelectElement = event_target(&event);
                act(select.value());
                // A pick that is not taken leaves the menu as it was.
                select.set_value(control.read_untracked().value());
            };
            view! {
                <label class="labelled menu">
                    {face()}
                    <select aria-label=label on:change=pick>
                        <Redrawn items=move || options(&control.read()) />
                    </select>
                </label>
            }
            .into_any()
        }
        Kind::Field { setting, is_numeric, .. } => {
            view! { <Field control setting is_numeric /> }.into_any()
        }
    }
}

fn options(control: &Control) -> Vec<AnyView> {
    let Kind::Menu(menu) = &control.kind else { return Vec::new() };
    let option = |MenuItem { value, name, is_taken }| {
        let is_chosen = value == menu.value;
        view! { <option value=value prop:selected=is_chosen disabled=is_taken prop:textContent=name></option> }
            .into_any()
    };
    menu.items.iter().cloned().map(option).collect()
}
