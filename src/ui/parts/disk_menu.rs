use super::Select;
use crate::settings::typed;
use crate::text::controls;
use crate::ui::Store;
use crate::ui::reactive::{Derived, State, derive};
use leptos::prelude::*;

/// A number of disks from 1 to `most`, apart from those on the board.
#[component]
pub fn DiskMenu(store: Store, most: Derived<u64>, chosen: State<u64>) -> impl IntoView {
    let options =
        derive(move || (1..=most.get()).map(|n| (n.to_string(), format!("n = {n}"))).collect());
    let on_pick = Box::new(move |n: &str| chosen.set(typed::number(n).unwrap_or(1)));
    view! {
        <Select
            label=store.say(controls::DISKS)
            options
            value=derive(move || chosen.get().to_string())
            on_pick
        />
    }
}
