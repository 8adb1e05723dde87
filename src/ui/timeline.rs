use super::Store;
use super::dom::paint;
use super::reactive::{IntoBlock, derive, handler};
use crate::settings::Mode;
use crate::text::{controls, narration};
use leptos::html::Div;
use leptos::prelude::*;
use web_sys::Event;

#[component]
pub fn TimelineSlider(store: Store) -> impl IntoView {
    let (ticks, progress) = (NodeRef::<Div>::new(), NodeRef::<Div>::new());
    paint(ticks, move || {
        let is_solution = store.settings.read().mode == Mode::Watch;
        is_solution
            .then(|| store.timeline.get().draw_ticks(store.solution.get()))
            .into_iter()
            .collect()
    });
    paint(progress, move || {
        let marked = store.marked().filter(|_| store.settings.read().mode != Mode::Play);
        vec![store.timeline.get().draw_progress(store.step.get(), marked)]
    });
    let drag = move |event: Event| {
        let notch = event_target_value(&event).parse().unwrap_or(0);
        store.seek(store.timeline.get_untracked().step_at(notch));
    };
    view! {
        <div class="timeline">
            <div class="ruler" aria-hidden="true" node_ref=progress></div>
            <div class="ruler" aria-hidden="true" node_ref=ticks></div>
            <input
                type="range"
                aria-label=store.say(controls::TIMELINE)
                aria-valuetext=derive(move || narration::progress(
                    &store.words.read(),
                    store.step.get(),
                    store.timeline.get().last,
                ))
                max=derive(move || store.timeline.get().notches().to_string())
                prop:value=derive(move || {
                        store.timeline.get().notch_of(store.step.get()).to_string()
                    })
                    .live()
                on:input=handler(drag)
            />
        </div>
    }
    .into_block()
}
