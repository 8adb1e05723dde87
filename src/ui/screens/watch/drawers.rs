use super::shelf::is_open;
use crate::mode::{Frame, Mode, Watch};
use crate::settings::Drawer;
use crate::solution::Predict;
use crate::ui::context::use_editor;
use crate::ui::panels::{CountPanel, OutputPanel, RacePanel};
use crate::ui::parts::{Present, When};
use crate::ui::reactive::{Derived, memo};
use crate::ui::screens::commands;
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;

/// The panels of the open drawers under the controls.
#[component]
pub fn Drawers(watch: MappedSignal<Watch>, frame: Derived<Frame>) -> impl IntoView {
    let [has_output, has_count, has_race] =
        [Drawer::Output, Drawer::Count, Drawer::Race].map(is_open);
    let (tower, on_command) = (memo(move || watch.read().tower()), commands(watch));
    let format = memo(move || watch.read().options().format);
    let step = memo(move || watch.read().playhead().step());
    let layout = use_editor().layout;
    let hides_future =
        memo(move || watch.read().options().predict != Predict::Off || layout.get().hides_next);
    let spotlight = memo(move || frame.read().spotlight.clone());
    let counted = memo(move || has_count.get().then(|| frame.read().count).flatten());
    view! {
        <When is=move || has_output.get()>
            <OutputPanel tower format step hides_future spotlight on_command />
        </When>
        <Present part=counted children=|frame| view! { <CountPanel frame /> }.into_any() />
        <When is=move || has_race.get()>
            <RacePanel />
        </When>
    }
}
