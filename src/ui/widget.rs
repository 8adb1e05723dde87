use super::browser::{is_on_screen, prefers_reduced_motion};
use super::context::{provide_session, say, write};
use super::keys::{self, Clicked, Root};
use super::panels::Notices;
use super::parts::When;
use super::screens::{Header, Screen};
use crate::control::Surface;
use crate::mode::{Command, Session};
use crate::scene::{class_list, decimal, heights};
use crate::settings::{Choice, Lang, Notice};
use crate::text::controls;
use crate::ui::reactive::{memo, memo_after};
use leptos::html::Div;
use leptos::prelude::*;

/// The whole product. The page, the iframe and the element all mount this. A browser's translator
/// replaces text nodes, so words that change are set as `textContent`, and code and names say `translate="no"`.
#[component]
pub fn Widget(
    session: RwSignal<Session>,
    /// The values of the link or the attributes that could not be used.
    notices: RwSignal<Vec<Notice>>,
    surface: Surface,
    /// The language of the surroundings, for settings that name none.
    usual_lang: Lang,
    /// Whether it shows only the first action, until the reader takes any.
    #[prop(optional)]
    invites: bool,
) -> impl IntoView {
    let (root, clicked) = (NodeRef::<Div>::new(), Clicked::none());
    provide_session(session, notices, surface, usual_lang);
    provide_context(Root(root));
    super::clock::run(session, is_on_screen(root), surface);
    keys::on_key(move |event| {
        keys::leave(event);
        let command = keys::command_of(
            event,
            session.read_untracked().mode().playhead(),
            clicked.frees(event),
        );
        let is_on_slide =
            surface == Surface::Element && session.read_untracked().layout.is_presented;
        // Some clickers send the arrow keys.
        let may_pass_on = is_on_slide && matches!(command, Some(Command::Next | Command::Previous));
        command.is_some_and(|command| session.write().take_step(command) || !may_pass_on)
    });
    super::presenting::listen_to_clicker(surface);
    // A reader who asks for less motion starts it themselves.
    if prefers_reduced_motion() {
        session.write().command(Command::Pause);
    }
    let is_inviting = memo_after(move |was: Option<&bool>| {
        *was.unwrap_or(&invites) && session.read().is_untouched()
    });
    let class = write(move |_| {
        let (session, surface) = (session.read(), ["page", "frame", "element"][surface as usize]);
        let always = format!(
            "root widget {surface} theme-{} mode-{} controls-{}",
            session.look.theme.word(),
            session.current().word(),
            session.figure.controls.word(),
        );
        let states = [
            (session.fits_content(), "natural"),
            (is_inviting.get(), "inviting"),
            (session.figure.has_box, "with-box"),
            (session.layout.is_presented, "presenting"),
        ];
        class_list(&always, &states)
    });
    let heights = memo(move || heights::of_content(&session.read()));
    let height = |index: usize| {
        write(move |_| heights.get().map(|all| decimal(all[index]) + "px").unwrap_or_default())
    };
    view! {
        <div
            class=class
            lang=write(|words| words.lang.word().into())
            style=("--natural-board", height(0))
            style=("--natural-tree", height(1))
            style=("--natural-stack", height(2))
            tabindex="-1"
            node_ref=root
            on:pointerdown:capture=move |event| clicked.note(&event)
            on:change=move |event| clicked.hand_back(&event)
            on:keyup=move |event| {
                if clicked.frees(&event) {
                    event.prevent_default();
                }
            }
        >
            <When is=move || surface == Surface::Page><Header /></When>
            <div
                class="body"
                role=if surface == Surface::Element { "group" } else { "main" }
                aria-label=say(controls::WIDGET)
            >
                <Notices notices session />
                <Screen session />
            </div>
        </div>
    }
}
