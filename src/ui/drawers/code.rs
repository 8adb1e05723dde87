use crate::scene::tag;
use crate::settings::{Args, Choice, Code, Key};
use crate::solution::{Solver, Stride};
use crate::text::code::*;
use crate::text::listing::Listing;
use crate::text::{Phrase, controls};
use crate::ui::parts::{Button, Choose, CopyButton, Scroller, SettingMenu, icons};
use crate::ui::reactive::{Derived, derive, when};
use crate::ui::{Store, Surface, keys};
use leptos::html::Div;
use leptos::prelude::*;
use std::ops::Range;

const LINE_HEIGHT: f32 = 20.0;

/// A menu of programming languages or of argument orders, whose names need no translation.
fn notation_menu(
    store: Store,
    key: Key,
    label: &'static Phrase,
    words: &'static [&str],
    names: &'static [&str],
) -> impl IntoView {
    let options = derive(move || {
        words.iter().zip(names).map(|(word, name)| (word.to_string(), name.to_string())).collect()
    });
    view! { <SettingMenu store key label options /> }
}

#[component]
pub fn LanguageMenu(store: Store) -> impl IntoView {
    notation_menu(
        store,
        Key::Code,
        LANGUAGE,
        Code::WORDS,
        &["Python", "Java", "C++", "JavaScript", "Rust"],
    )
}

#[component]
pub fn NotationMenus(store: Store) -> impl IntoView {
    view! {
        <LanguageMenu store />
        {when(
            move || store.settings.read().solver != Solver::Iterative,
            move || notation_menu(
                store,
                Key::Args,
                ARGUMENTS,
                Args::WORDS,
                &["start, goal, spare", "start, spare, goal", "start, goal"],
            ),
        )}
    }
}

#[component]
pub fn CodePanel(store: Store, listing: Derived<Listing>) -> impl IntoView {
    let running = derive(move || {
        store
            .statement
            .get()
            .and_then(|statement| listing.read().index_of(statement.line))
            .unwrap_or(0) as u64
    });
    let explanation = derive(move || {
        store
            .statement
            .get()
            .map(|statement| explain(&store.words.read(), statement, running.get() as usize))
            .unwrap_or_default()
    });
    let stride = move |stride, icon: &'static str, label| {
        view! { <Button icon label=store.say(label) on_press=move || store.stride(stride) /> }
    };
    let steps = NodeRef::<Div>::new();
    keys::listen(store, steps, move |event| {
        let strides = [
            ("ArrowRight", Stride::Into),
            ("ArrowLeft", Stride::Back),
            ("ArrowDown", Stride::Over),
            ("ArrowUp", Stride::Out),
        ];
        let found = strides.into_iter().find(|(key, _)| event.shift_key() && event.key() == *key);
        found.inspect(|&(_, stride)| store.stride(stride)).is_some()
    });
    let solver_menu = move || {
        view! {
            <Choose
                store
                key=Key::Solver
                label=controls::SOLVER
                words=Solver::WORDS
                names=controls::SOLVER_NAMES
            />
        }
    };
    view! {
        <div class="toolbar">
            {(store.surface == Surface::Page).then(solver_menu)}
            <NotationMenus store />
            <CopyButton
                store
                label=COPY_PROGRAM
                text=Box::new(move || Some(listing.read_untracked().source()))
            />
        </div>
        <ListingView store listing running />
        <div class="line-steps" node_ref=steps>
            {stride(Stride::Back, icons::LINE_BACK, PREVIOUS_LINE)}
            {stride(Stride::Into, icons::LINE_INTO, NEXT_LINE)}
            {stride(Stride::Over, icons::LINE_OVER, STEP_OVER)}
            {stride(Stride::Out, icons::LINE_OUT, STEP_OUT)}
            <p aria-live=derive(move || String::from(
                if store.cursor.get().line > 0 { "polite" } else { "off" },
            ))>{explanation}</p>
        </div>
    }
}

/// A program with its running line marked.
#[component]
pub fn ListingView(
    store: Store,
    listing: Derived<Listing>,
    running: Derived<u64>,
) -> impl IntoView {
    let draw = move |rows: Range<u64>| {
        let (listing, running) = (listing.read(), running.get());
        let row = |row: u64| {
            tag("div", "row code-line")
                .key(row)
                .set("role", "listitem")
                .set_if(row == running, "aria-current", "true")
                .child(tag("span", "gutter").text(&(row + 1).to_string()))
                .child(tag("code", "").text(&listing.lines[row as usize].1))
        };
        rows.map(row).collect()
    };
    view! {
        <div class="fill listing">
            <Scroller
                role="list"
                label=store.say(LISTING)
                row_height=LINE_HEIGHT
                count=derive(move || listing.read().lines.len() as u64)
                followed=running
                draw=Box::new(draw)
                focusable=true
            />
        </div>
    }
}
