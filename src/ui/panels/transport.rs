use super::timeline::Timeline;
use crate::control::transport;
use crate::settings::figure;
use crate::ui::context::{describe, use_editor};
use crate::ui::parts::{Controls, Group, When};
use crate::ui::reactive::{Derived, memo, memo_after};
use leptos::prelude::*;

/// The controls that move the open tab's playhead.
#[component]
pub fn Transport() -> AnyView {
    let editor = use_editor();
    let has_played = memo_after(move |had: Option<&bool>| {
        let playhead = editor.playhead.read();
        had == Some(&true) || playhead.is_playing() || playhead.playback().autoplay
    });
    let steps = describe(move |now| transport::steps(now, has_played.get()));
    let class: Derived<String> = describe(|now| transport::class(now).into());
    let is_full = memo(move || editor.figure.read().controls == figure::Controls::Full);
    view! {
        <When is=move || steps.read().iter().any(Option::is_some)>
            <Group class>
                <Group class="steps"><Controls row=steps /></Group>
                <When is=is_full>
                    <Group class="course">
                        <When is=move || editor.playhead.read().tree().is_some()>
                            <Group class="strides"><Controls row=describe(transport::strides) /></Group>
                        </When>
                        <Timeline />
                        <Controls row=describe(transport::full_page) />
                    </Group>
                    <Controls row=describe(transport::speed_and_step) />
                </When>
            </Group>
        </When>
    }
    .into_any()
}
