use crate::mode::{Mode, Watch};
use crate::solution::Solver;
use crate::ui::panels::{CachePanel, CounterPanel};
use crate::ui::parts::Present;
use crate::ui::screens::commands;
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;

/// What the memoised and the iterative solver show beside the board.
#[component]
pub fn SolverPanel(watch: MappedSignal<Watch>) -> impl IntoView {
    let (tower, on_command) = (Memo::new(move |_| watch.read().tower()), commands(watch));
    let base = Memo::new(move |_| watch.read().options().base);
    let moment = Memo::new(move |_| watch.read().legible_moment());
    let cache = Memo::new(move |_| watch.read().cache().cloned());
    let counts = Memo::new(move |_| {
        let watch = watch.read();
        (watch.options().solver == Solver::Iterative)
            .then(|| (watch.loop_counter(), watch.playhead().step()))
    });
    view! {
        <Present part=cache children=move |cache| view! { <CachePanel cache moment tower base on_command /> }.into_any() />
        <Present part=counts children=move |counts| view! { <CounterPanel tower counts /> }.into_any() />
    }
}
