//! What to paste into a post.

use super::picture::WIDTH;
use super::xml::escaped;
use crate::mode::Session;
use crate::scene::filmstrip::Filmstrip;
use crate::scene::{decimal, text_width};
use crate::settings::figure::{Controls, Subtitle};
use crate::settings::{Key, ModeName, Panel, Settings, packed};
use crate::solution::{Predict, Solver};
use crate::text::Words;

/// A shorter link stays readable.
const LONGEST_UNPACKED: usize = 500;
/// What a strip has in an iframe of 320 pixels.
const NARROWEST_STRIP: u16 = 304;
/// What a chat message takes.
pub const LONGEST_SENDABLE: usize = 2000;

/// Where this page is served.
#[derive(Clone, Debug, PartialEq)]
pub struct Site {
    /// The page's address, without its query.
    pub page: String,
}

impl Site {
    pub fn of(address: &str) -> Site {
        Site { page: address.split(['?', '#']).next().unwrap_or_default().to_owned() }
    }

    /// Whether it is on disk, on this machine or on a private network, out of a reader's reach.
    pub fn is_private(&self) -> bool {
        let Some(rest) = self.page.strip_prefix("https://").or(self.page.strip_prefix("http://"))
        else {
            return true;
        };
        let name = rest.split(['/', ':']).next().unwrap_or_default();
        let numbers: Option<Vec<u8>> = name.split('.').map(|part| part.parse().ok()).collect();
        !name.contains('.')
            || [".localhost", ".local"].iter().any(|suffix| name.ends_with(suffix))
            || matches!(
                numbers.as_deref(),
                Some([0 | 10 | 127, ..] | [192, 168, ..] | [172, 16..=31, ..])
            )
    }

    /// With a learner's text packed, where that is shorter.
    pub fn link(&self, settings: &Settings) -> String {
        let mut short = settings.clone();
        let text = [&mut short.check.source, &mut short.check.text].map(std::mem::take).concat();
        short.check.packed = packed::pack(&text);
        let [plain, short] = [settings, &short].map(Settings::address);
        self.page.clone()
            + if short.len() < plain.len() && plain.len() > LONGEST_UNPACKED {
                &short
            } else {
                &plain
            }
    }

    /// The page in a frame.
    pub(super) fn framed(&self, figure: &Settings) -> String {
        let mut figure = figure.clone();
        figure.layout.embed = true;
        self.link(&figure)
    }

    /// Quoted attributes, a closing tag and no `style`, which is what Jekyll and MDX accept.
    pub(super) fn iframe(&self, figure: &Settings, title: &str, height: f32) -> String {
        let (source, title, height) =
            (escaped(&self.framed(figure)), escaped(title), decimal(height.ceil()));
        format!(
            r#"<iframe src="{source}" title="{title}" width="100%" height="{height}" frameborder="0" loading="lazy"></iframe>"#
        )
    }

    /// The style holds the figure's place from before the script arrives.
    pub(super) fn element(&self, figure: &Settings, title: &str, height: f32) -> String {
        let folder = escaped(self.page.rsplit_once('/').map_or("", |(folder, _)| folder));
        let attribute =
            |(key, value): (Key, String)| format!(r#" {}="{}""#, key.name, escaped(&value));
        let attributes: String = figure.pairs().into_iter().map(attribute).collect();
        let (link, title, height) =
            (escaped(&self.link(&figure.as_page())), escaped(title), decimal(height));
        let style = match figure.figure.fits_content() {
            true => String::new(),
            false => format!(";min-height:{height}px;--hanoi-height:{height}px"),
        };
        format!(
            r#"<script type="module" src="{folder}/embed.js"></script>
<hanoi-tower{attributes} style="display:block{style}">
  <a href="{link}">{title}</a>
</hanoi-tower>"#
        )
    }
}

/// A picture that links to the live page. Entities keep the alt text from being read as markup.
pub fn markdown(alt: &str, file: &str, link: &str) -> String {
    let as_text = |character: char| match character {
        '[' | ']' | '\\' | '*' | '_' | '$' | '~' | '|' => format!("&#{};", u32::from(character)),
        _ => escaped(&character.to_string()),
    };
    let (alt, link): (String, _) =
        (alt.chars().map(as_text).collect(), link.replace('(', "%28").replace(')', "%29"));
    format!("[![{alt}]({file})]({link})")
}

/// A height in pixels that suits both a phone and a blog column.
pub fn figure_height(session: &Session, words: &Words) -> f32 {
    let (settings, frame) = (session.settings(), session.frame(words));
    if let Some(height) = Filmstrip::height_within(session, words, NARROWEST_STRIP..=WIDTH as u16) {
        let caption = if let Subtitle::Own(text) = &settings.figure.caption {
            text_width(text, 15.0)
        } else {
            0.0
        };
        return height + 24.0 + 22.0 * (caption / 260.0).ceil();
    }
    if settings.mode.is_exercise() {
        return 720.0;
    }
    let panels = settings.figure_panels();
    let has_report = settings.mode == ModeName::Check
        && (settings.figure.has_box && settings.check.has_marks || frame.board.is_none());
    let asks = settings.mode == ModeName::Play || settings.watch.predict != Predict::Off;
    let has_side = frame.tree.is_some() || frame.counter.is_some();
    let parts = [
        (true, [170.0, 124.0, 80.0][settings.figure.controls as usize]),
        (asks || settings.mode == ModeName::Countdown, 70.0),
        (has_report, 440.0),
        (panels.has(Panel::Board), 200.0),
        (panels.has(Panel::Tree) && has_side, 250.0),
        (
            panels.has(Panel::Cache)
                || panels.has(Panel::Tree) && settings.watch.solver == Solver::Memo,
            130.0,
        ),
        (panels.has(Panel::Map), 250.0),
        (panels.has(Panel::Code), 280.0),
        (panels.has(Panel::Stack), 130.0),
        (panels.has(Panel::Output) && settings.mode != ModeName::Countdown, 180.0),
        (panels.has(Panel::Count), 220.0),
    ];
    let height: f32 =
        parts.iter().filter_map(|&(is_there, height)| is_there.then_some(height)).sum();
    if settings.figure.controls == Controls::Full { height.max(400.0) } else { height }
}
