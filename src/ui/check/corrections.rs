use super::mode::Checked;
use crate::puzzle::{Disk, Peg};
use crate::scene::report;
use crate::settings::Key;
use crate::text::check::form::*;
use crate::text::{Phrase, Words, controls};
use crate::transcript::{Report, Trouble};
use crate::ui::Store;
use crate::ui::dom::paint;
use crate::ui::drawers::NotationMenus;
use crate::ui::parts::{Options, SettingMenu};
use crate::ui::reactive::{State, derive, effect, when};
use leptos::html::{Details, Div};
use leptos::prelude::*;

/// Shows how the text was read, and lets the learner say otherwise.
#[component]
pub fn Corrections(store: Store, checked: State<Checked>) -> impl IntoView {
    let node = NodeRef::<Div>::new();
    paint(node, move || {
        let report = checked.get().0;
        report
            .result
            .as_ref()
            .map(|judged| report::reading(&report.source, judged, &store.words.read()))
            .unwrap_or_default()
    });
    let menu = move |key: Key, label: &'static Phrase, options: fn(&Report, &Words) -> Options| {
        let options = derive(move || options(&checked.get().0, &store.words.read()));
        when(
            move || options.read().len() > 1,
            move || {
                view! { <SettingMenu store key label options /> }
            },
        )
    };
    let menus = vec![
        menu(Key::Given, controls::DISKS, disks),
        menu(Key::Start, controls::START_PEG, starts),
        menu(Key::Reading, READING, readings),
    ];
    let details = NodeRef::<Details>::new();
    effect(move || {
        let must_pick = checked.get().0.result.as_ref().err() == Some(&Trouble::Ambiguous);
        let is_corrected = store.settings.read().corrections != Default::default();
        if let Some(details) = details.get().filter(|_| must_pick || is_corrected) {
            details.set_open(true);
        }
    });
    view! {
        <div class="reading">
            {when(
                move || checked.get().0.result.is_ok(),
                move || view! { <h2>{store.say(READ_AS)}</h2> },
            )}
            <div node_ref=node></div>
            <details node_ref=details>
                <summary>{store.say(CORRECT)}</summary>
                <div class="menus">{menus} <NotationMenus store /></div>
            </details>
        </div>
    }
}

fn with_inferred(
    words: &Words,
    inferred: &str,
    options: impl Iterator<Item = (String, String)>,
) -> Options {
    [(String::new(), words.fill(INFERRED, &[("value", inferred)]))]
        .into_iter()
        .chain(options)
        .collect()
}

fn disks(report: &Report, words: &Words) -> Options {
    let Ok(judged) = &report.result else { return Vec::new() };
    let numbers =
        Disk::LARGEST.tower().map(|disk| (disk.number().to_string(), disk.number().to_string()));
    with_inferred(words, &judged.inferred_disks.number().to_string(), numbers)
}

fn starts(report: &Report, words: &Words) -> Options {
    let Ok(judged) = &report.result else { return Vec::new() };
    let pegs = Peg::ALL.map(|peg| (peg.number().to_string(), words.pegs.of(peg).to_owned()));
    with_inferred(words, words.pegs.of(judged.reading.moves[0].0), pegs.into_iter())
}

fn readings(report: &Report, words: &Words) -> Options {
    let mut options: Options = (1..)
        .zip(&report.alternatives)
        .map(|(number, reading): (u8, _)| (number.to_string(), alternative(words, reading)))
        .collect();
    if let Some((_, likeliest)) = options.first() {
        let unpicked = if report.result.is_ok() {
            words.fill(INFERRED, &[("value", likeliest)])
        } else {
            words.say(PICK).into()
        };
        options.insert(0, (String::new(), unpicked));
    }
    options
}
