use super::parts::{Button, Field, SettingMenu, icons};
use super::reactive::{Block, IntoBlock, derive};
use super::timeline::TimelineSlider;
use super::{Store, Surface};
use crate::settings::{Key, Mode};
use crate::text::controls::*;
use leptos::prelude::*;

/// On a phone, a longer move number gets a row of its own.
const MOST_INLINE_DIGITS: u64 = 5;

/// The controls that move the cursor. None of them is ever disabled.
#[component]
pub fn Transport(store: Store) -> impl IntoView {
    let speeds = derive(move || {
        let speeds = store.settings.read().speed.menu().into_iter().map(|speed| speed.to_string());
        speeds
            .map(|speed| (speed.clone(), store.words.read().fill(PER_SECOND, &[("speed", &speed)])))
            .collect()
    });
    let digits = derive(move || store.timeline.get().last.to_string().len().max(2) as u64);
    let class = derive(move || {
        String::from(if digits.get() > MOST_INLINE_DIGITS { "transport long" } else { "transport" })
    });
    let counts_lines = move || store.settings.read().mode == Mode::Countdown;
    view! {
        <div class=class.live()>
            <div class="steps">
                <Button icon=icons::FIRST label=store.say(FIRST) on_press=move || store.seek(0) />
                <Button
                    icon=icons::PREVIOUS
                    label=store.say(PREVIOUS)
                    on_press=move || store.seek(store.previous_step())
                />
                <Button
                    class="primary play"
                    icon=derive(move || {
                        if store.playing.get() { icons::PAUSE } else { icons::PLAY }
                    })
                    label=store.say_which(move || if store.playing.get() { PAUSE } else { PLAY })
                    on_press=move || store.toggle_play()
                />
                <Button
                    icon=icons::NEXT
                    label=store.say(NEXT)
                    on_press=move || store.seek(store.next_step())
                />
                <Button
                    icon=icons::LAST
                    label=store.say(LAST)
                    on_press=move || store.seek(u64::MAX)
                />
            </div>
            <TimelineSlider store />
            <SettingMenu store key=Key::Speed label=SPEED options=speeds />
            <label class="labelled move-field">
                <span>{store.say_which(move || if counts_lines() { STEP } else { MOVE })}</span>
                <Field
                    store
                    key=Key::Step
                    label=store.say(MOVE_NUMBER)
                    value=derive(move || store.step.get().to_string())
                    width=digits
                />
            </label>
            {(store.surface == Surface::Frame).then(|| full_page_link(store))}
        </div>
    }
    .into_block()
}

fn full_page_link(store: Store) -> Block {
    let href = derive(move || {
        Some(store.snapshot().as_page().address())
            .filter(|address| !address.is_empty())
            .unwrap_or("?".into())
    });
    view! {
        <a
            class="full-page"
            href=href
            target="_blank"
            aria-label=store.say(FULL_PAGE)
            title=store.say(FULL_PAGE)
        >
            {icons::icon(icons::OUTSIDE.into())}
        </a>
    }
    .into_block()
}
