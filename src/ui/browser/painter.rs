//! Puts `Markup` on screen, touching only what differs from the last drawing.

use super::focus;
use crate::scene::Markup;
use crate::ui::reactive::{Derived, effect, memo};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

const SVG: &str = "http://www.w3.org/2000/svg";

/// Keeps the children of `node` equal to what `draw` gives.
pub fn paint(node: NodeRef<Div>, draw: impl Fn() -> Vec<Markup> + Send + Sync + 'static) {
    paint_memo(node, memo(draw));
}

fn paint_memo(node: NodeRef<Div>, drawing: Derived<Vec<Markup>>) {
    let mut painter = Painter::default();
    effect(move || node.get().iter().for_each(|parent| painter.show(parent, &drawing.get())));
}

/// What it last put on screen.
#[derive(Default)]
pub struct Painter {
    painted: Vec<Painted>,
}

impl Painter {
    pub fn show(&mut self, parent: &Element, drawing: &[Markup]) {
        let had_focus = parent.matches(":focus-within").unwrap_or(false);
        patch_children(parent, false, &mut self.painted, drawing);
        // A drawing has one tab stop, and the focus moves with it.
        if had_focus && let Ok(Some(tab_stop)) = parent.query_selector("[tabindex='0']") {
            focus(&tab_stop);
        }
    }

    /// The element of a layer, and those of its children.
    pub fn layer(&self, name: &str) -> Option<(&Element, Vec<&Element>)> {
        let layer = self
            .painted
            .first()?
            .children
            .iter()
            .find(|child| child.markup.layer_name() == Some(name))?;
        Some((&layer.element, layer.children.iter().map(|child| &child.element).collect()))
    }
}

struct Painted {
    element: Element,
    markup: Markup,
    children: Vec<Painted>,
}

/// Siblings never change their order, so an element is kept in place, added or removed. One whose
/// key is gone is reused for a new key, which costs the browser far less than a new element.
fn patch_children(parent: &Element, in_svg: bool, painted: &mut Vec<Painted>, wanted: &[Markup]) {
    let mut old = std::mem::take(painted).into_iter();
    painted.reserve_exact(wanted.len());
    for (index, markup) in wanted.iter().enumerate() {
        let is_same =
            |old: &Painted, new: &Markup| (old.markup.key, old.markup.name) == (new.key, new.name);
        let is_spare = |old: &&Painted| {
            old.markup.name == markup.name
                && !wanted[index + 1..].iter().any(|later| is_same(old, later))
        };
        let in_svg = in_svg || markup.name == "svg";
        let place = old.as_slice().iter().position(|old| is_same(old, markup));
        let kept = place.or_else(|| old.as_slice().first().filter(is_spare).map(|_| 0)).and_then(
            |skipped| {
                old.by_ref().take(skipped).for_each(|stale| stale.element.remove());
                old.next()
            },
        );
        let is_new = kept.is_none();
        let mut child = kept.unwrap_or_else(|| Painted::blank(markup, in_svg));
        child.patch(markup, in_svg);
        if is_new {
            _ = parent.insert_before(
                &child.element,
                old.as_slice().first().map(|next| next.element.as_ref()),
            );
        }
        painted.push(child);
    }
    old.for_each(|stale| stale.element.remove());
}

impl Painted {
    fn blank(markup: &Markup, in_svg: bool) -> Painted {
        let element = match in_svg {
            true => document().create_element_ns(Some(SVG), markup.name),
            false => document().create_element(markup.name),
        };
        let markup = crate::scene::tag(markup.name, "");
        Painted { element: element.unwrap_throw(), markup, children: Vec::new() }
    }

    fn patch(&mut self, markup: &Markup, in_svg: bool) {
        if markup.is_shared_with(&self.markup) {
            return;
        }
        if markup.attributes != self.markup.attributes {
            for (name, _) in
                self.markup.attributes.iter().filter(|(name, _)| markup.get(name).is_none())
            {
                _ = self.element.remove_attribute(name);
            }
            for (name, value) in markup
                .attributes
                .iter()
                .filter(|(name, value)| self.markup.get(name) != Some(value))
            {
                match *name {
                    // A strict content security policy blocks the attribute, and allows the property.
                    "style" => {
                        self.element.unchecked_ref::<HtmlElement>().style().set_css_text(value)
                    }
                    _ => drop(self.element.set_attribute(name, value)),
                }
            }
        }
        if markup.text != self.markup.text {
            match self
                .element
                .first_child()
                .filter(|_| self.children.is_empty() && !markup.text.is_empty())
            {
                Some(text) => text.set_node_value(Some(&markup.text)),
                None => self.element.set_text_content(Some(&markup.text)),
            }
            self.children.clear();
        }
        patch_children(&self.element, in_svg, &mut self.children, &markup.children);
        self.markup = markup.clone();
    }
}
