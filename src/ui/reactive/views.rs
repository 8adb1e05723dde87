use leptos::attr::any_attribute::AnyAttribute;
use leptos::prelude::*;
use leptos::tachys::hydration::Cursor;
use leptos::tachys::view::{Position, PositionState};
use web_sys::{Element, Node};

/// A view of any type. Leptos's `AnyView` also carries code to patch each type into another value
/// of it, which nothing here does: a part that changes is built anew.
pub struct Block(Box<dyn FnOnce() -> Built + Send>);

pub struct Built(Box<dyn Mountable>);

pub trait IntoBlock {
    fn into_block(self) -> Block;
}

/// The view must render at least one node, which holds its place.
impl<T: Render<State: 'static> + Send + 'static> IntoBlock for T {
    fn into_block(self) -> Block {
        Block(Box::new(move || Built(Box::new(self.build()))))
    }
}

impl Render for Block {
    type State = Built;

    fn build(self) -> Built {
        (self.0)()
    }

    fn rebuild(self, old: &mut Built) {
        let mut new = self.build();
        old.insert_before_this(&mut new);
        old.unmount();
        *old = new;
    }
}

impl Mountable for Built {
    fn unmount(&mut self) {
        self.0.unmount();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.0.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.0.insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.0.elements()
    }
}

leptos::tachys::no_attrs!(Block);

/// `view!` asks this of every child. It serves rendering on a server, and there is none.
impl RenderHtml for Block {
    type AsyncOutput = Block;
    type Owned = Block;

    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Block {
        self
    }

    fn to_html_with_buf(
        self,
        _: &mut String,
        _: &mut Position,
        _: bool,
        _: bool,
        _: Vec<AnyAttribute>,
    ) {
    }

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Built {
        self.build()
    }

    fn into_owned(self) -> Block {
        self
    }
}
