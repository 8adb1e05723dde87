use super::check::Job;
use super::mode_of;
use super::moves::read_moves;
use crate::mode::{Check, Session};
use crate::scene::filmstrip::Filmstrip;
use crate::scene::{Markup, decimal, tag};
use crate::settings::ModeName;
use crate::settings::figure::{self, MOST_STRIP_STEPS, Subtitle};
use crate::text::{Words, grouped, share};
use crate::ui::browser::{measure, paint};
use crate::ui::context::{is_page, say, use_editor, use_words};
use crate::ui::parts::{Button, Problem, When};
use crate::ui::reactive::memo;
use leptos::html::Div;
use leptos::prelude::*;

/// Several steps of the current mode side by side, in place of its screen.
#[component]
pub fn StripScreen(session: RwSignal<Session>) -> impl IntoView {
    let (editor, words, node) = (use_editor(), use_words(), NodeRef::<Div>::new());
    session.update(Session::build_all);
    let (size, unread, check) =
        (measure(node), read_moves(mode_of(session)), mode_of::<Check>(session));
    let is_checked = move || session.read().current() == ModeName::Check;
    let width = memo(move || size.get().width);
    // It asks for the height that suits its width, and an iframe may give it less.
    let asked_height = memo(move || {
        let strip = Filmstrip::new(&session.read(), &words.read(), width.get())?.ok()?;
        Some(decimal(strip.size().height.ceil()) + "px")
    });
    let strip = memo(move || Filmstrip::within(&session.read(), &words.read(), size.get()));
    paint(node, move || {
        strip
            .read()
            .iter()
            .flatten()
            .filter(|_| width.get() > 0.0)
            .map(|strip| draw(strip, &words.read()))
            .collect()
    });
    let problem = memo(move || {
        let words = words.read();
        let too_long = strip.read().as_ref().and_then(|strip| strip.as_ref().err()).map(|&count| {
            let slots =
                [("most", &grouped(MOST_STRIP_STEPS as u64)[..]), ("count", &grouped(count))];
            words.fill(share::STRIP_TOO_LONG, &slots)
        });
        too_long
            .or(unread.get().filter(|_| session.read().current() == ModeName::Moves))
            .or_else(|| check.read().problem(&words).filter(|_| is_checked()))
            .or_else(|| {
                session
                    .read()
                    .left_out_of_strip(&words)
                    .filter(|_| !is_checked() || check.read().answer().is_some())
            })
    });
    let caption = move || match editor.figure.get().caption {
        Subtitle::Own(text) => Some(view! { <p class="caption authored">{text}</p> }),
        _ => None,
    };
    let close = move || editor.choose(figure::STRIP, "");
    view! {
        <When is=is_checked><Job check /></When>
        <Problem text=problem />
        <div class="strip" translate="no" style:height=move || asked_height.get() node_ref=node></div>
        {caption}
        {is_page()
            .then(|| view! { <Button class="leave-strip" label=say(share::ONE_STEP) on_press=close /> })}
    }
}

fn draw(strip: &Filmstrip, words: &Words) -> Markup {
    let picture = tag("svg", "").sized(strip.size(), strip.size()).set("role", "img");
    let cells = strip.cells().iter().map(|cell| cell.inert().set("aria-hidden", "true")).collect();
    picture.set("aria-label", &strip.describe(words)).children(cells)
}
