use super::{commands, mode_of};
use crate::mode::{Countdown, Session};
use crate::settings::{Choice, Panel, countdown::PRINT};
use crate::solution::Print;
use crate::text::{controls, countdown};
use crate::ui::context::{describe, is_page, say, use_editor, use_frame};
use crate::ui::panels::{CaptionLine, ProgramPanels, Transport, TreePanel};
use crate::ui::parts::{Controls, Present, When};
use crate::ui::reactive::memo;
use leptos::prelude::*;

#[component]
pub fn CountdownScreen(session: RwSignal<Session>) -> impl IntoView {
    let mode = mode_of::<Countdown>(session);
    let (editor, on_command) = (use_editor(), commands(mode));
    let frame = use_frame(mode);
    let panels = memo(move || editor.layout.get().panels);
    let tree = memo(move || {
        frame
            .read()
            .tree
            .clone()
            .filter(|_| panels.get().is_some_and(|named| named.has(Panel::Tree)))
    });
    // The countdown has nothing else to show, so its panels are in no drawer.
    let [has_code, has_stack] = [Panel::Code, Panel::Stack]
        .map(|panel| memo(move || panels.get().is_none_or(|named| named.has(panel))));
    let program = memo(move || frame.read().program.clone());
    let printed = memo(move || frame.read().printed.clone().unwrap_or_default());
    let row = |number: i32| view! { <div class="row"><code>{number.to_string()}</code></div> };
    let places = describe(|now| {
        let places = [(countdown::BEFORE, Print::Before), (countdown::AFTER, Print::After)];
        places.map(|(label, place)| now.alternative(label, PRINT, place.word()).shown()).to_vec()
    });
    let lead = || {
        view! {
            <div class="lead">
                <h2>{say(countdown::TITLE)}</h2>
                <p>{say(countdown::PURPOSE)}</p>
            </div>
        }
    };
    view! {
        {is_page().then(lead)}
        <div class="stage countdown">
            <Present
                part=program
                children=move |frame| {
                    view! { <ProgramPanels frame has_code has_stack on_command /> }.into_any()
                }
            />
            <Present part=tree children=move |frame| view! { <TreePanel frame on_command /> }.into_any() />
            <When is=move || panels.get().is_none_or(|named| named.has(Panel::Output))>
                <section class="output-panel">
                    <div class="toolbar"><h2>{say(controls::OUTPUT)}</h2></div>
                    <div class="fill">
                        <div
                            class="frames"
                            translate="no"
                            tabindex="0"
                            role="group"
                            aria-label=say(controls::OUTPUT)
                        >
                            <div>{move || printed.get().into_iter().map(row).collect_view()}</div>
                        </div>
                    </div>
                </section>
            </When>
        </div>
        <div class="console">
            <div class="switch" role="group" aria-label=say(countdown::PRINT)>
                <Controls row=places />
            </div>
            <CaptionLine frame />
            <Transport />
        </div>
    }
}
