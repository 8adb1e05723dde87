//! What Share gives. Its preview, its text and its file are all made here, from one session.

use super::picture::{Extent, PHONE_WIDTH, WIDTH};
use super::snippet::{Snippet, markdown_image};
use super::{Footprint, Screen};
use super::{Kind, MOST_STEPS, Picture, Platform, Quality, Site, animated_svg};
use crate::mode::{Check, Frame, Session};
use crate::scene::Size;
use crate::settings::figure::MOST_STRIP_STEPS;
use crate::settings::{Choice, Lang, ModeName, Panel, Settings, choice, playback, tower};
use crate::text::{Words, grouped, share};
use std::hash::{DefaultHasher, Hash, Hasher};

/// The window in which a link is previewed.
const LAPTOP: Size = Size { width: 1100.0, height: 700.0 };

choice!(
    /// What a post's host allows.
    Host { Link = "link", Markdown = "markdown", Element = "element", Iframe = "iframe", Picture = "picture" }
);

choice!(
/// How wide a picture is: as a post, as a phone, or as its tree with a label on every call.
Breadth { Column = "column", Phone = "phone", Whole = "whole" }
);

/// What the author chose in Share, besides the figure's settings.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wish {
    pub host: Host,
    pub kind: Kind,
    pub platform: Platform,
    pub breadth: Breadth,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Preview {
    Page { address: String, size: Size, phone_height: f32 },
    Image(String),
    Text(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub name: String,
    pub kind: Kind,
    pub picture: Picture,
    pub quality: Quality,
    pub most_bytes: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub snippet: String,
    pub preview: Preview,
    pub file: Option<File>,
}

impl Wish {
    /// The kinds of file that make sense for what `session` shows.
    pub fn kinds(self, session: &Session, words: &Words) -> Vec<Kind> {
        let has_steps = session.has_steps();
        let is_apt = |kind: &Kind| match kind {
            Kind::Text => session.frame(words).board.is_some(),
            _ => self.platform.takes(*kind) && (has_steps || !kind.has_steps()),
        };
        Kind::ALL.iter().copied().filter(is_apt).collect()
    }

    /// With a kind of file that can be had.
    pub fn granted(self, session: &Session, words: &Words) -> Wish {
        let is_apt = self.kinds(session, words).contains(&self.kind);
        Wish { kind: if is_apt { self.kind } else { Kind::Png }, ..self }
    }

    pub fn is_animation(self) -> bool {
        self.host == Host::Picture && self.kind.has_steps()
    }

    /// Whether a range of moves has any meaning. A game is always shown whole.
    pub fn has_range(self, mode: ModeName) -> bool {
        (self.host != Host::Picture || self.kind.has_steps()) && mode != ModeName::Play
    }

    /// The panels that can be chosen.
    pub fn panels(self, session: &Session, words: &Words) -> Vec<Panel> {
        let Frame { board, tree, program, cache, counter, count, printed, map, .. } =
            session.frame(words);
        let is_live_output = self.host != Host::Picture && session.current() == ModeName::Watch;
        // The tree's panel includes the cache.
        let has_tree = session.settings().figure_panels().has(Panel::Tree);
        let all = [
            (Panel::Board, board.is_some()),
            (Panel::Tree, tree.is_some() || counter.is_some()),
            (Panel::Cache, cache.is_some() && !has_tree),
            (Panel::Code, program.is_some()),
            (Panel::Stack, program.is_some() && counter.is_none()),
            (Panel::Output, printed.is_some() || is_live_output),
            (Panel::Count, count.is_some()),
            (Panel::Map, map.is_some()),
        ];
        let all = all.into_iter().filter(|_| !session.current().is_exercise());
        all.filter_map(|(panel, is_there)| is_there.then_some(panel)).collect()
    }
}

impl Offer {
    /// It fails with a sentence that says why.
    pub fn new(site: &Site, session: &Session, words: &Words, wish: Wish) -> Result<Offer, String> {
        let settings = session.settings().unanswered();
        let (snippet, preview) = match wish.host {
            Host::Link => (
                site.link(&settings),
                Preview::Page {
                    address: site.preview(&settings),
                    size: LAPTOP,
                    phone_height: LAPTOP.height,
                },
            ),
            Host::Picture => {
                return Offer::of_picture(site, session, words, wish.granted(session, words));
            }
            host => Offer::of_live(site, session, words, &settings.as_figure(words.lang), host),
        };
        Ok(Offer { snippet, preview, file: None })
    }

    fn of_live(
        site: &Site,
        session: &Session,
        words: &Words,
        figure: &Settings,
        host: Host,
    ) -> (String, Preview) {
        let [height, phone_height] = [Screen::Laptop, Screen::Phone]
            .map(|screen| Footprint { session, words, screen, is_followed: false }.height());
        let answer =
            (figure.mode == ModeName::Check).then(|| session.get::<Check>().answer()).flatten();
        let language = figure.check.language.or_else(|| Some(answer?.program.as_ref()?.language));
        let snippet = Snippet {
            site,
            figure,
            title: &super::title(session, words),
            language,
            height,
            phone_height,
        };
        let (text, phone_height) = match host {
            Host::Iframe => (snippet.iframe(), height),
            Host::Markdown => (snippet.markdown(), phone_height),
            _ => (snippet.element(), phone_height),
        };
        (
            text,
            Preview::Page {
                address: site.preview(&snippet.framed()),
                size: Size { width: WIDTH, height },
                phone_height,
            },
        )
    }

    fn of_picture(
        site: &Site,
        session: &Session,
        words: &Words,
        wish: Wish,
    ) -> Result<Offer, String> {
        let Wish { kind, platform, .. } = wish;
        let (mut session, mut settings) = (session.clone(), session.settings());
        // What the form does not show has no say.
        match kind.has_steps() {
            true => settings.figure.strip = None,
            false => settings.playback.range = None,
        }
        session.revise(&settings);
        let (extent, phrase, most) = match kind.has_steps() {
            true => (Extent::EveryStep, share::TOO_LONG, MOST_STEPS),
            false => (
                Extent::Still { widens: wish.breadth == Breadth::Whole },
                share::STRIP_TOO_LONG,
                MOST_STRIP_STEPS as u128,
            ),
        };
        let width = if wish.breadth == Breadth::Phone { PHONE_WIDTH } else { WIDTH };
        let picture = Picture::new(&session, words, extent, width).map_err(|count| {
            words.fill(phrase, &[("most", &grouped(most)), ("count", &grouped(count))])
        })?;
        let quality = platform.quality(&picture, kind).ok_or(words.say(share::TOO_MANY_PIXELS))?;
        let name = file_name(&session, &settings, words, wish);
        let link = site.public_link(&settings.as_page().unanswered());
        let (snippet, preview) = match kind {
            Kind::Text => (picture.text(), Preview::Text(picture.text())),
            _ => (
                match platform.takes_markdown() && kind != Kind::Slides {
                    true => markdown_image(&picture.alt(), &name, link.as_deref()),
                    false => link.unwrap_or_default(),
                },
                Preview::Image(match kind.has_steps() {
                    true => animated_svg::write(
                        &picture.opening(),
                        if kind == Kind::Slides { 1 } else { quality.flight_parts },
                    ),
                    false => picture.still(),
                }),
            ),
        };
        let most_bytes = platform.most_bytes().filter(|_| kind != Kind::Slides);
        Ok(Offer {
            snippet,
            preview,
            file: Some(File { name, kind, picture, quality, most_bytes }),
        })
    }
}

/// It says the disks and the moves. Whatever else is set gives it a short code of its own.
fn file_name(
    session: &Session,
    settings: &Settings,
    words: &Words,
    Wish { kind, breadth, .. }: Wish,
) -> String {
    let playhead = session.mode().playhead();
    let moves = match () {
        _ if kind.has_steps() => {
            format!("moves-{}-{}", playhead.moves().start() + 1, playhead.moves().end())
        }
        _ if settings.figure.strip.is_some() => "strip".into(),
        _ => format!("move-{}", playhead.step()),
    };
    let mut others = settings.pairs();
    others.retain(|&(key, _)| key != tower::DISKS && key != playback::STEP);
    let mut hasher = DefaultHasher::new();
    others.iter().for_each(|(key, value)| (key.name, value).hash(&mut hasher));
    (breadth.word(), words.lang.word()).hash(&mut hasher);
    let is_plain = others.is_empty() && breadth == Breadth::Column && words.lang == Lang::English;
    let code = if is_plain { String::new() } else { format!("-{:06x}", hasher.finish() >> 40) };
    format!("hanoi-{}-{moves}{code}.{}", session.disks().number(), kind.ending())
}
