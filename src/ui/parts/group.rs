use leptos::html::Div;
use leptos::prelude::*;

/// A `div` with a class. Written out in `view!`, each would be a type of its own, with code of its own.
#[component]
pub fn Group(
    #[prop(into)] class: Signal<String>,
    #[prop(optional)] node_ref: NodeRef<Div>,
    children: ChildrenFragment,
) -> AnyView {
    view! { <div class=class node_ref=node_ref>{children().nodes}</div> }.into_any()
}
