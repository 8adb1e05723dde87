use super::ControlView;
use crate::control::{Control, Kind};
use crate::ui::reactive::{Derived, memo};
use leptos::prelude::*;

/// A button that does more than a command or a setting can.
#[component]
pub fn Button(
    label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] icon: Option<&'static str>,
    #[prop(optional)] class: &'static str,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: Option<Derived<bool>>,
    /// The id of a popover that it also closes.
    #[prop(optional)]
    popover: Option<&'static str>,
) -> AnyView {
    let control = memo(move || {
        let is_on = pressed.map(|pressed| pressed.get());
        Control { label: label.get(), icon, class, is_on, popover, kind: Kind::Button(None) }
    });
    view! { <ControlView control on_use=move |_: String| on_press.run(()) /> }.into_any()
}
