use super::mode_of;
use crate::control::options;
use crate::mode::{Session, Worksheet};
use crate::scene::worksheet::pages;
use crate::settings::{names, practice::KEY};
use crate::text::controls::{DISK_NAMES, PEG_NAMES};
use crate::text::worksheet::{ANOTHER, PRINT, SIZES, WITH_KEY};
use crate::ui::browser::{fresh_seed, paint};
use crate::ui::context::{describe, say, use_words};
use crate::ui::parts::{Button, Controls, Problem, When};
use crate::ui::reactive::{effect, memo};
use leptos::html::Div;
use leptos::prelude::*;

#[component]
pub fn WorksheetScreen(session: RwSignal<Session>) -> impl IntoView {
    let (words, node) = (use_words(), NodeRef::<Div>::new());
    let mode = mode_of::<Worksheet>(session);
    let sheet = memo(move || mode.get());
    let renew = move || mode.write().seed = Some(fresh_seed());
    effect(move || {
        if sheet.read().seed.is_none() {
            renew();
        }
    });
    let drawn = memo(move || pages(&sheet.read(), &words.read()));
    paint(node, move || drawn.get().into_iter().flatten().collect());
    let problem = memo(move || {
        (drawn.read().is_none() && sheet.read().seed.is_some())
            .then(|| words.read().say(SIZES).to_owned())
    });
    let settings = describe(|now| {
        let mut row = vec![now.switch(WITH_KEY, KEY).shown()];
        row.extend(options::notation(now, true));
        row.push(now.field(PEG_NAMES, names::PEGS, 10).shown());
        row.push(now.field(DISK_NAMES, names::DISK_NAMES, 8).shown());
        row
    });
    view! {
        <div class="paper-tools">
            <When is=move || drawn.read().is_some()>
                <Button class="primary" label=say(PRINT) on_press=|| _ = window().print() />
            </When>
            <Button label=say(ANOTHER) on_press=renew />
            <Controls row=settings />
        </div>
        <Problem text=problem />
        <div class="papers" translate="no" node_ref=node></div>
    }
}
