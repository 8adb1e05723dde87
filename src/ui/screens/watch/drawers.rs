use crate::mode::{Frame, Mode, Watch};
use crate::settings::{Drawer, Panel};
use crate::solution::Predict;
use crate::ui::context::{is_page, shows, use_editor};
use crate::ui::panels::{CountPanel, OutputPanel, ProgramPanels, RacePanel};
use crate::ui::parts::{Present, When};
use crate::ui::reactive::{Derived, memo};
use crate::ui::screens::commands;
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;

/// The drawer beside the figure.
#[component]
pub fn ProgramDrawer(watch: MappedSignal<Watch>, frame: Derived<Frame>) -> impl IntoView {
    let ([has_code, has_stack], on_command) =
        ([Panel::Code, Panel::Stack].map(shows), commands(watch));
    let part = memo(move || frame.read().program.clone());
    let panels =
        move |frame| view! { <ProgramPanels frame has_code has_stack on_command /> }.into_any();
    view! { <Present part children=panels /> }
}

/// The panels of the open drawers under the controls.
#[component]
pub fn Drawers(watch: MappedSignal<Watch>, frame: Derived<Frame>) -> impl IntoView {
    let (layout, is_page) = (use_editor().layout, is_page());
    let is_open = |drawer| memo(move || layout.get().shows_lower(drawer, is_page));
    let [has_output, has_count, has_race] =
        [Drawer::Output, Drawer::Count, Drawer::Race].map(is_open);
    let (tower, on_command) = (memo(move || watch.read().tower()), commands(watch));
    let format = memo(move || watch.read().options().format);
    let step = memo(move || watch.read().playhead().step());
    let hides_future =
        memo(move || watch.read().options().predict != Predict::Off || layout.get().hides_next);
    let spotlight = memo(move || frame.read().spotlight.clone());
    let counted = memo(move || has_count.get().then(|| frame.read().count).flatten());
    view! {
        <When is=has_output>
            <OutputPanel tower format step hides_future spotlight on_command />
        </When>
        <Present part=counted children=|frame| view! { <CountPanel frame /> }.into_any() />
        <When is=has_race>
            <RacePanel />
        </When>
    }
}
