//! The buttons that open and close Watch's drawers.

use super::{Row, Situation};
use crate::settings::{Drawer, Panel, layout};
use crate::text::{Phrase, controls};

pub fn tabs(now: &Situation) -> Row {
    let (layout, open) = (now.settings.layout, now.settings.layout.open_drawers(true));
    let tab = |drawer: Drawer, label: &Phrase, panels: &[Panel]| {
        // The race is opened from Options, and needs its button only to be closed.
        let is_offered = panels.iter().any(|&panel| layout.allows(panel, true))
            && (drawer != Drawer::Race || open.has(drawer));
        let button = now.chooser(label, layout::OPEN, &open.toggled(drawer).words());
        button.class("quiet").on(open.has(drawer)).shown_if(is_offered)
    };
    vec![
        tab(Drawer::Code, controls::CODE_AND_STACK, &[Panel::Code, Panel::Stack]),
        tab(Drawer::Output, controls::OUTPUT, &[Panel::Output]),
        tab(Drawer::Count, controls::COUNT, &[Panel::Output, Panel::Count]),
        tab(Drawer::Race, controls::RACE, &[Panel::Output]),
    ]
}
