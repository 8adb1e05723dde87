use super::items::Items;
use crate::mode::{Command, TreeFrame};
use crate::scene::Markup;
use crate::scene::diagram::{Diagram, Glide};
use crate::ui::browser::{Animation, Painter, animate, measure, now, prefers_reduced_motion};
use crate::ui::context::{use_editor, use_words};
use crate::ui::reactive::{Derived, effect, memo};
use leptos::html::Div;
use leptos::prelude::*;

const TRANSITION_MILLIS: f64 = 320.0;
/// Changes that follow each other faster than this leave no time to watch one.
const SHORTEST_PAUSE_MILLIS: f64 = 160.0;
/// With more new calls than this the eye can follow none, and all of them fade in together.
const MOST_NEW_GLIDES: usize = 32;

#[component]
pub fn DiagramView(frame: Derived<TreeFrame>, on_command: Callback<Command>) -> impl IntoView {
    let (node, spark, held) = (NodeRef::<Div>::new(), NodeRef::<Div>::new(), RwSignal::new(None));
    let (size, words, layout) = (measure(node), use_words(), use_editor().layout);
    let diagram = memo(move || {
        Diagram::new(&frame.read(), &words.read(), size.get(), layout.get().zoom, held.get())
    });
    let (mut painter, mut shown) = (Painter::default(), None::<(Diagram, Markup)>);
    let (mut changed_at, mut animations) = (0.0, [Vec::new(), Vec::new()]);
    effect(move || {
        let (Some(viewport), Some(spark), diagram) = (node.get(), spark.get(), diagram.get())
        else {
            return;
        };
        let drawing = diagram.redraw(shown.as_ref().map(|(earlier, drawing)| (earlier, drawing)));
        painter.show(&viewport, std::slice::from_ref(&drawing));
        if let Some((earlier, _)) =
            shown.as_ref().filter(|(earlier, _)| earlier.size == diagram.size)
        {
            let (route, is_moved) =
                (diagram.highlight_from(earlier), !diagram.is_laid_out_as(earlier));
            let pause = now() - changed_at;
            let millis = Some(pause.min(TRANSITION_MILLIS))
                .filter(|_| pause >= SHORTEST_PAUSE_MILLIS && !prefers_reduced_motion());
            if is_moved {
                animations[0] = millis
                    .map(|millis| rearrange(&diagram, earlier, &painter, millis))
                    .unwrap_or_default();
            }
            if !route.is_empty() {
                let travel = |millis| {
                    animate(&spark, &route, &[1.0, 1.0, 1.0, 1.0, 0.0], millis, "ease-in-out")
                };
                (animations[1], changed_at) = (millis.map(travel).into_iter().collect(), now());
            }
        }
        shown = Some((diagram, drawing));
    });
    let folding = memo(move || diagram.read().folding.clone());
    view! {
        <Items frame folding held on_command>
            <div class="viewport" node_ref=node></div>
            <div class="spark" node_ref=spark></div>
        </Items>
    }
    .into_any()
}

/// The calls glide to their places, and the lines and moves then appear.
fn rearrange(
    diagram: &Diagram,
    earlier: &Diagram,
    painter: &Painter,
    millis: f64,
) -> Vec<Animation> {
    let fade_in = |name| {
        let (layer, _) = painter.layer(name)?;
        Some(animate(layer, &[], &[0.0, 1.0], millis, "ease-in"))
    };
    let mut animations: Vec<_> = ["lines", "moves"].into_iter().filter_map(fade_in).collect();
    let glides = diagram.glides_from(earlier);
    if glides.iter().filter(|glide| glide.is_new).count() > MOST_NEW_GLIDES {
        animations.extend(fade_in("cards"));
        return animations;
    }
    let cards = painter.layer("cards").map(|(_, cards)| cards).unwrap_or_default();
    for (Glide { path, is_new }, card) in glides.into_iter().zip(cards) {
        if is_new || path[0] != path[1] {
            animations.push(animate(
                card,
                &path,
                if is_new { &[0.0, 1.0] } else { &[] },
                millis,
                "ease-out",
            ));
        }
    }
    animations
}
