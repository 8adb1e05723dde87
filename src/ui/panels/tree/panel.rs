use super::depth::DepthSlider;
use super::diagram::DiagramView;
use crate::mode::{Command, TreeFrame};
use crate::settings::TreeLayout;
use crate::settings::figure::Controls;
use crate::text::{Phrase, figure};
use crate::ui::browser::measure;
use crate::ui::context::{say, use_editor};
use crate::ui::on_demand;
use crate::ui::parts::{Lazy, When};
use crate::ui::reactive::Derived;
use leptos::html::Div;
use leptos::prelude::*;

/// A question about the stack needs every call's label, which a narrower diagram has no room for.
const NARROWEST_LABELLED: f32 = 420.0;

#[component]
pub fn TreePanel(
    frame: Derived<TreeFrame>,
    on_command: Callback<Command>,
    #[prop(default = figure::TREE)] title: &'static Phrase,
) -> impl IntoView {
    let (editor, area) = (use_editor(), NodeRef::<Div>::new());
    let size = measure(area);
    let is_outline = move || match editor.layout.get().tree {
        Some(chosen) => chosen == TreeLayout::Outline,
        None => {
            frame.read().hides_progress && (1.0..NARROWEST_LABELLED).contains(&size.get().width)
        }
    };
    let has_depth = move || {
        editor.figure.read().controls == Controls::Full && frame.read().depth_notches().is_some()
    };
    view! {
        <div class="side-panel tree-panel">
            <div class="panel-head">
                <p><strong>{say(title)}</strong></p>
                <When is=has_depth><DepthSlider frame /></When>
            </div>
            <div class="tree-area" translate="no" node_ref=area>
                <When is=is_outline otherwise=move || view! { <DiagramView frame on_command /> }>
                    <Lazy load=on_demand::outline children=move |outline| outline(frame, size, on_command) />
                </When>
            </div>
        </div>
    }
    .into_any()
}
