use crate::control::{Control, MenuItem};
use crate::mode::Check;
use crate::mode::check::Input;
use crate::puzzle::Disk;
use crate::text::check::form::TRY;
use crate::text::check::{causes, samples};
use crate::transcript::Mistake;
use crate::ui::context::{say, use_words};
use crate::ui::parts::{Button, ControlView, When};
use crate::ui::reactive::memo;
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;

const EXAMPLE_DISKS: Disk = Disk::new(3).unwrap();

/// Something to try while there is no text. The menu of mistakes stays while one of them is shown.
#[component]
pub fn Samples(check: MappedSignal<Check>) -> impl IntoView {
    let (words, input) = (use_words(), memo(move || check.read().input().clone()));
    let outputs = StoredValue::new(
        Mistake::EXAMPLES.map(|mistake| Input::Text(mistake.output(EXAMPLE_DISKS).into())),
    );
    let tried = memo(move || {
        let index = outputs.read_value().iter().position(|output| *input.read() == *output);
        index.map(|index| index.to_string()).unwrap_or_default()
    });
    let mistakes = memo(move || {
        let words = words.read();
        let named = causes::EXAMPLE_NAMES.iter().enumerate();
        let items = named.map(|(index, name)| MenuItem::new(&index.to_string(), words.say(name)));
        let lead = MenuItem::new("", &[words.say(TRY), "…"].concat());
        Control::menu(words.say(TRY), &tried.read(), [lead].into_iter().chain(items).collect())
    });
    let pick = move |index: String| {
        let output =
            index.parse().ok().and_then(|index: usize| outputs.read_value().get(index).cloned());
        output.into_iter().for_each(|output| check.write().hand_in(output));
    };
    let offer = move |is_right, name| {
        let take = move || {
            let program = samples::program(&words.read_untracked(), is_right);
            check.write().hand_in(Input::Text(program.into()))
        };
        view! { <Button class=if is_right { "primary" } else { "" } label=say(name) on_press=take /> }
    };
    let take_other = move || {
        let program = samples::fibonacci(&words.read_untracked());
        check.write().hand_in(Input::Text(program.into()))
    };
    let is_empty = move || *input.read() == Input::Text("".into());
    view! {
        <When is=move || is_empty() || !tried.read().is_empty()>
            <div class="samples">
                <When is=is_empty>
                    <p>{say(samples::INVITATION)}</p>
                    {offer(true, samples::RIGHT)}
                    {offer(false, samples::WRONG)}
                    <Button label=say(samples::OTHER) on_press=take_other />
                </When>
                <ControlView control=mistakes on_use=pick />
            </div>
        </When>
    }
}
