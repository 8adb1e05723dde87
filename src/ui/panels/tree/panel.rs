use super::diagram::DiagramView;
use super::outline::OutlineView;
use crate::mode::{Command, TreeFrame};
use crate::scene::Point;
use crate::scene::diagram::Fit;
use crate::scene::item::Status;
use crate::settings::{Choice, TreeLayout, Zoom, layout};
use crate::text::{Phrase, controls, figure};
use crate::ui::browser::measure;
use crate::ui::context::{say, say_which, use_editor, use_words};
use crate::ui::parts::{Button, icons};
use leptos::html::Div;
use leptos::prelude::*;

/// A narrower panel shows the outline of a tree that it cannot draw whole.
const NARROWEST_DIAGRAM: f32 = 420.0;
const NARROWEST_FULL_HINT: f32 = 740.0;

#[component]
pub fn TreePanel(
    frame: Memo<TreeFrame>,
    on_command: Callback<Command>,
    #[prop(default = figure::TREE)] title: &'static Phrase,
) -> impl IntoView {
    let (editor, words, area) = (use_editor(), use_words(), NodeRef::<Div>::new());
    let (size, layout) = (measure(area), editor.layout);
    let tree = Memo::new(move |_| frame.read().tree.clone());
    let fit = Memo::new(move |_| {
        Fit::new(&tree.read(), &words.read(), size.get(), layout.get().label, layout.get().zoom)
    });
    let is_outline = Memo::new(move |_| match layout.get().tree {
        Some(chosen) => chosen == TreeLayout::Outline,
        None => (1.0..NARROWEST_DIAGRAM).contains(&size.get().width) && !fit.read().is_whole,
    });
    let hint = say_which(move || match size.get().width {
        _ if is_outline.get() => figure::READ_DOWN,
        ..NARROWEST_FULL_HINT => figure::READ_ACROSS_SHORT,
        _ => figure::READ_ACROSS,
    });
    // Where the reader has dragged the diagram or the silhouette to. The next step undoes both.
    let (pan, peek) = (RwSignal::new(Point::default()), RwSignal::new(None));
    let recentre = move || {
        pan.set(Point::default());
        peek.set(None);
    };
    let place = Memo::new(move |_| {
        (frame.with(|frame| (frame.moment.event.end, frame.selected)), layout.get().zoom)
    });
    Effect::new(move || place.with(|_| recentre()));
    let is_astray = Memo::new(move |_| pan.get() != Point::default() || peek.get().is_some());
    let zoom = move |change: fn(Zoom) -> Zoom| {
        // Zooming is no reason to turn into the outline.
        if size.get_untracked().width < NARROWEST_DIAGRAM {
            editor.choose(layout::TREE, TreeLayout::Diagram.word());
        }
        editor.choose(layout::ZOOM, change(layout.get_untracked().zoom).word());
    };
    let switch_layout = move || {
        let other =
            if is_outline.get_untracked() { TreeLayout::Diagram } else { TreeLayout::Outline };
        editor.choose(layout::TREE, other.word());
    };
    let is_plain = Memo::new(move |_| fit.read().is_whole && layout.get().zoom == Zoom::Normal);
    let legend =
        Status::ALL.map(|status| view! { <span class=status.class()>{say(status.name())}</span> });
    view! {
        <div class="side-panel tree-panel" class:plain=move || is_plain.get()>
            <div class="panel-head">
                <p><strong>{say(title)}</strong> " " <span>{hint}</span></p>
                <Show when=move || is_astray.get()>
                    <Button class="quiet" icon=icons::RECENTRE label=say(controls::RECENTRE) on_press=recentre />
                </Show>
                <Show when=move || !is_outline.get()>
                    <Button class="quiet zoom" icon=icons::MINUS label=say(controls::ZOOM_OUT) on_press=move || zoom(Zoom::further) />
                    <Button class="quiet zoom" icon=icons::PLUS label=say(controls::ZOOM_IN) on_press=move || zoom(Zoom::closer) />
                </Show>
                <Button
                    class="quiet"
                    icon=Signal::derive(move || if is_outline.get() { icons::DIAGRAM } else { icons::OUTLINE })
                    label=say_which(move || if is_outline.get() { controls::AS_DIAGRAM } else { controls::AS_OUTLINE })
                    on_press=switch_layout
                />
            </div>
            <div class="tree-area" node_ref=area>
                <Show
                    when=move || is_outline.get()
                    fallback=move || view! { <DiagramView frame fit pan peek on_zoom=zoom on_command /> }
                >
                    <OutlineView frame size peek on_command />
                </Show>
            </div>
            <div class="legend" aria-hidden="true">{legend}</div>
        </div>
    }
    .into_any()
}
