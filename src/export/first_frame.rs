//! What the page shows until its wasm is there: the first frame of a link with no settings.

use super::xml;
use crate::mode::{Mode, Tab, Watch};
use crate::scene::board::Board;
use crate::scene::diagram::Diagram;
use crate::scene::{Markup, Size, tag};
use crate::settings::{Choice, Lang, Settings, Zoom};
use crate::text::{Words, controls, figure};

/// The board's and the diagram's room in a tall window, on a laptop, and on a phone. Other screens scale the nearest.
const ROOMS: [(&str, Size, Size); 3] = [
    ("tall", Size { width: 1390.0, height: 298.0 }, Size { width: 1390.0, height: 364.0 }),
    ("wide", Size { width: 467.0, height: 518.0 }, Size { width: 762.0, height: 482.0 }),
    ("narrow", Size { width: 338.0, height: 150.0 }, Size { width: 338.0, height: 180.0 }),
];

/// A `<template>` for each language and room.
pub fn templates() -> String {
    let all = Lang::ALL.iter().flat_map(|&lang| ROOMS.map(|room| (lang, room)));
    all.map(|(lang, (name, board, tree))| {
        let template = tag("template", "first-frame").class(name).set("lang", lang.word());
        xml::write(&template.child(widget(&Words { lang, ..Words::default() }, board, tree)))
    })
    .collect()
}

/// The page's own elements and classes, without its controls.
fn widget(words: &Words, board_size: Size, tree_size: Size) -> Markup {
    let frame = Watch::new(&Settings::default()).frame(words);
    let board = frame.board.map(|board| Board::at_rest(&board, words, board_size).draw());
    let diagram =
        frame.tree.map(|tree| Diagram::new(&tree, words, tree_size, Zoom::Normal, None).draw());
    let head = tag("div", "panel-head")
        .child(tag("p", "").child(tag("strong", "").text(words.say(figure::TREE))));
    let tree =
        tag("div", "side-panel tree-panel").child(head).child(tag("div", "nodes").maybe(diagram));
    let figure = tag("div", "figure").child(tag("div", "board-panel").maybe(board)).child(tree);
    let caption = tag("p", "caption")
        .child(tag("strong", "").text(&frame.caption.lead))
        .child(tag("span", "").text(&[" ", &frame.caption.sentence].concat()));
    let console = tag("div", "console")
        .child(caption)
        .child(tag("p", "loading").text(words.say(controls::LOADING)));
    tag("div", "root prerendered page")
        .set("lang", words.lang.word())
        .child(
            tag("header", "").child(
                tag("h1", "")
                    .child(tag("span", "").text("Hanoi In Order"))
                    .child(tag("small", "").text(words.say(controls::TAGLINE))),
            ),
        )
        .child(tag("div", "body").child(tag("div", "stage few-disks").child(figure)).child(console))
}
