use super::Select;
use crate::settings::typed;
use crate::text::controls;
use crate::ui::context::say;
use leptos::prelude::*;

/// A number of disks from `least` to `most`, apart from those on the board.
#[component]
pub fn DiskMenu(
    #[prop(into, default = Signal::stored(1))] least: Signal<u64>,
    #[prop(into)] most: Signal<u64>,
    #[prop(into)] value: Signal<u64>,
    #[prop(into)] on_pick: Callback<u64>,
) -> impl IntoView {
    view! {
        <Select
            label=say(controls::DISKS)
            options=Signal::derive(move || (least.get()..=most.get()).map(|n| (n.to_string(), format!("n = {n}"))).collect())
            value=Signal::derive(move || value.get().to_string())
            on_pick=move |n: String| on_pick.run(typed::number(&n).unwrap_or(1))
        />
    }
}
