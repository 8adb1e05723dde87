use super::diagram::DiagramView;
use super::outline::OutlineView;
use crate::scene::diagram::Zoom;
use crate::scene::folding::Tree;
use crate::scene::node::Status;
use crate::scene::{Point, tag};
use crate::settings::TreeLayout;
use crate::solution::Call;
use crate::text::{Phrase, controls, figure};
use crate::ui::Store;
use crate::ui::dom::{measure, paint};
use crate::ui::parts::{Button, icons};
use crate::ui::reactive::{Derived, IntoBlock, State, derive, dynamic, when};
use leptos::html::Div;
use leptos::prelude::*;

/// A narrower panel shows the outline, unless the settings say otherwise.
const NARROWEST_DIAGRAM: f32 = 420.0;
const NARROWEST_FULL_HINT: f32 = 680.0;

#[component]
pub fn TreePanel(
    store: Store,
    title: &'static Phrase,
    tree: Derived<Tree>,
    on_choose: fn(Store, Call),
) -> impl IntoView {
    let (panel, legend) = (NodeRef::<Div>::new(), NodeRef::<Div>::new());
    let size = measure(panel);
    let is_outline = derive(move || {
        let is_narrow = (1.0..NARROWEST_DIAGRAM).contains(&size.get().width);
        store.settings.read().tree.map_or(is_narrow, |layout| layout == TreeLayout::Outline)
    });
    let (zoom, pan) = (State::new(Zoom::Normal), State::new(Point::default()));
    let hint = store.say_which(move || match size.get().width {
        _ if is_outline.get() => figure::READ_DOWN,
        ..NARROWEST_FULL_HINT => figure::READ_ACROSS_SHORT,
        _ => figure::READ_ACROSS,
    });
    let other_layout =
        store.say_which(
            move || if is_outline.get() { controls::AS_DIAGRAM } else { controls::AS_OUTLINE },
        );
    let switch_layout = move || {
        let layout =
            if is_outline.get_untracked() { TreeLayout::Diagram } else { TreeLayout::Outline };
        store.change(|settings| settings.tree = Some(layout));
    };
    paint(legend, move || {
        let entry = |status: Status| {
            tag("span", status.class()).text(store.words.read().say(status.name()))
        };
        Status::ALL.map(entry).into()
    });
    let recentre = move || {
        view! {
            <Button
                class="quiet"
                icon=icons::RECENTRE
                label=store.say(controls::RECENTRE)
                on_press=move || pan.set(Point::default())
            />
        }
    };
    let zoom_buttons = move || {
        view! {
            <Button
                class="quiet"
                icon=icons::MINUS
                label=store.say(controls::ZOOM_OUT)
                on_press=move || zoom.set(zoom.get().further())
            />
            <Button
                class="quiet"
                icon=icons::PLUS
                label=store.say(controls::ZOOM_IN)
                on_press=move || zoom.set(zoom.get().closer())
            />
        }
    };
    view! {
        <div class="side-panel tree-panel" node_ref=panel>
            <div class="panel-head">
                <p>
                    <strong>{store.say(title)}</strong>
                    " "
                    <span>{hint}</span>
                </p>
                {when(move || !is_outline.get() && pan.get() != Point::default(), recentre)}
                {when(move || !is_outline.get(), zoom_buttons)}
                <Button
                    class="quiet"
                    icon=derive(move || {
                        if is_outline.get() { icons::DIAGRAM } else { icons::OUTLINE }
                    })
                    label=other_layout
                    on_press=switch_layout
                />
            </div>
            {dynamic(move || match is_outline.get() {
                true => view! { <OutlineView store tree on_choose /> }.into_block(),
                false => view! { <DiagramView store tree zoom pan on_choose /> }.into_block(),
            })}
            <div class="legend" aria-hidden="true" node_ref=legend></div>
        </div>
    }
}
