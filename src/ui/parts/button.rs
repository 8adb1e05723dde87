use super::Icon;
use leptos::either::Either;
use leptos::prelude::*;

#[component]
pub fn Button(
    label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    /// With an icon, the label is a tooltip and the accessible name.
    #[prop(optional, into)]
    icon: Option<Signal<&'static str>>,
    #[prop(optional)] class: &'static str,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
) -> impl IntoView {
    let name = icon.map(|_| label);
    view! {
        <button
            type="button"
            class=class
            aria-label=name
            title=name
            aria-pressed=pressed.map(|pressed| move || if pressed.get() { "true" } else { "false" })
            on:click=move |_| on_press.run(())
        >
            {match icon {
                Some(path) => Either::Left(view! { <Icon path /> }),
                None => Either::Right(view! { <span prop:textContent=label></span> }),
            }}
        </button>
    }
    .into_any()
}
