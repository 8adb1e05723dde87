use super::Size;
use crate::mode::Light;
use crate::text::RouteLabel;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

/// An element of SVG or HTML as plain data. The screen patches it into the DOM, and exports write
/// it out, so both show the same picture.
///
/// It is one pointer wide, which makes the code of a chain of builder calls much smaller. A copy
/// shares all that it does not change, and the screen skips what is shared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Markup {
    element: Arc<Element>,
}

impl Deref for Markup {
    type Target = Element;

    fn deref(&self) -> &Element {
        &self.element
    }
}

impl DerefMut for Markup {
    fn deref_mut(&mut self) -> &mut Element {
        Arc::make_mut(&mut self.element)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Element {
    pub name: &'static str,
    /// Tells siblings apart from one drawing to the next, so that an element keeps its focus.
    pub key: u64,
    pub attributes: Vec<(&'static str, String)>,
    /// An element has either text or children.
    pub text: String,
    pub children: Vec<Markup>,
}

/// An element with a class, which may be empty.
pub fn tag(name: &'static str, class: &str) -> Markup {
    let element =
        Element { name, key: 0, attributes: Vec::new(), text: String::new(), children: Vec::new() };
    Markup { element: Arc::new(element) }.class(class)
}

/// A group that is found by its name.
pub fn layer(name: &str, children: Vec<Markup>) -> Markup {
    tag("g", "").set(LAYER, name).children(children)
}

const LAYER: &str = "data-layer";

impl Markup {
    pub fn layer_name(&self) -> Option<&str> {
        self.get(LAYER)
    }

    pub fn layer(&self, name: &str) -> Option<&Markup> {
        self.children.iter().find(|child| child.layer_name() == Some(name))
    }

    pub fn without(mut self, name: &str) -> Markup {
        self.attributes.retain(|(other, _)| *other != name);
        self
    }

    /// As a mere picture: without fold handles, or anything that is spoken or can be focused.
    pub fn inert(&self) -> Markup {
        let is_kept = |name: &str| {
            name == "aria-current"
                || !(name.starts_with("aria-")
                    || ["role", "tabindex", "style", "data-item"].contains(&name))
        };
        let mut inert = self.clone();
        inert.attributes.retain(|(name, _)| is_kept(name));
        let children = self.children.iter().filter(|child| child.get("data-toggle").is_none());
        inert.children = children.map(Markup::inert).collect();
        inert
    }

    /// Without some attributes, however deep they stand.
    pub fn without_any(&self, names: &[&str]) -> Markup {
        let mut bare = self.clone();
        bare.attributes.retain(|(name, _)| !names.contains(name));
        bare.children = self.children.iter().map(|child| child.without_any(names)).collect();
        bare
    }

    pub fn is_shared_with(&self, other: &Markup) -> bool {
        Arc::ptr_eq(&self.element, &other.element)
    }

    pub fn key(mut self, key: u64) -> Markup {
        self.key = key;
        self
    }

    pub fn set(mut self, name: &'static str, value: &str) -> Markup {
        self.attributes.push((name, value.to_owned()));
        self
    }

    pub fn set_if(self, condition: bool, name: &'static str, value: &str) -> Markup {
        if condition { self.set(name, value) } else { self }
    }

    pub fn number(mut self, name: &'static str, value: u64) -> Markup {
        self.attributes.push((name, value.to_string()));
        self
    }

    pub fn length(mut self, name: &'static str, value: f32) -> Markup {
        self.attributes.push((name, decimal(value)));
        self
    }

    pub fn class(mut self, class: &str) -> Markup {
        match self.attributes.iter_mut().find(|(name, _)| *name == "class") {
            _ if class.is_empty() => {}
            Some((_, classes)) => classes.extend([" ", class]),
            None => self.attributes.push(("class", class.to_owned())),
        }
        self
    }

    pub fn class_if(self, condition: bool, class: &str) -> Markup {
        self.class(if condition { class } else { "" })
    }

    /// With the hook of what `highlight` names, or else as `dimmed_in`.
    pub fn lit(self, light: Light) -> Markup {
        self.set_if(light == Light::Named, "data-highlighted", "").dimmed_in(light)
    }

    pub fn dimmed_in(self, light: Light) -> Markup {
        self.class_if(light == Light::Dimmed, "dimmed")
    }

    pub fn at(self, x: f32, y: f32) -> Markup {
        self.length("x", x).length("y", y)
    }

    /// Places a rectangle by its centre.
    pub fn centred(self, x: f32, y: f32, width: f32, height: f32) -> Markup {
        self.at(x - width / 2.0, y - height / 2.0).length("width", width).length("height", height)
    }

    pub fn moved(self, x: f32, y: f32) -> Markup {
        self.set("transform", &["translate(", &decimal(x), " ", &decimal(y), ")"].concat())
    }

    /// Fits a drawing of `view` units into `size` pixels. Sized by percentages, it would have all
    /// its text laid out again whenever anything around it changed.
    pub fn sized(self, size: Size, view: Size) -> Markup {
        self.length("width", size.width)
            .length("height", size.height)
            .view_box(view.width, view.height)
    }

    pub fn view_box(self, width: f32, height: f32) -> Markup {
        self.set("viewBox", &["0 0 ", &decimal(width), " ", &decimal(height)].concat())
    }

    /// Sets a path's data from its commands and their numbers.
    pub fn path(self, commands: &[(char, &[f32])]) -> Markup {
        let mut data = String::new();
        for (command, numbers) in commands {
            data.push(*command);
            numbers.iter().for_each(|&number| data.extend([&decimal(number), " "]));
        }
        self.set("d", &data)
    }

    pub fn text(mut self, text: &str) -> Markup {
        self.text = text.to_owned();
        self
    }

    /// With the pegs' names in their own type.
    pub fn routed(self, label: &RouteLabel) -> Markup {
        if !label.names_pegs() {
            return self.text(&label.text());
        }
        let span = if self.name == "text" { "tspan" } else { "span" };
        let pieces = label.pieces().into_iter().filter(|piece| !piece.text.is_empty());
        self.children(
            pieces
                .map(|piece| tag(span, "").class_if(piece.is_peg, "peg").text(piece.text))
                .collect(),
        )
    }

    pub fn child(mut self, child: Markup) -> Markup {
        self.children.push(child);
        self
    }

    pub fn maybe(self, child: Option<Markup>) -> Markup {
        match child {
            Some(child) => self.child(child),
            None => self,
        }
    }

    pub fn children(mut self, mut children: Vec<Markup>) -> Markup {
        self.children.append(&mut children);
        self
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(other, _)| *other == name).map(|(_, value)| value.as_str())
    }
}

/// `base`, and each class whose condition holds.
pub fn class_list(base: &str, classes: &[(bool, &str)]) -> String {
    let held = classes.iter().filter(|(holds, _)| *holds);
    held.fold(base.to_owned(), |list, (_, class)| list + " " + class)
}

/// To two decimals, without the weight of float formatting.
pub fn decimal(value: f32) -> String {
    let hundredths = (value.abs() * 100.0 + 0.5) as u32;
    let digit = |unit: u32| char::from(b'0' + (hundredths / unit % 10) as u8);
    let mut text = String::with_capacity(8);
    if value < 0.0 && hundredths > 0 {
        text.push('-');
    }
    let mut unit = 100;
    while hundredths / unit >= 10 {
        unit *= 10;
    }
    let smallest = if hundredths.is_multiple_of(100) { 100 } else { 1 };
    while unit >= smallest {
        if unit == 10 {
            text.push('.');
        }
        text.push(digit(unit));
        unit /= 10;
    }
    text
}
