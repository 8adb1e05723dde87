//! What to paste into a post.

use super::xml::escaped;
use crate::settings::{ModeName, Panel, Settings, choice};
use crate::solution::Predict;
use crate::text::{Words, share};

choice!(
    /// What a post's host allows.
    Host { Link = "link", Element = "element", Iframe = "iframe", Picture = "picture" }
);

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

    pub fn link(&self, settings: &Settings) -> String {
        self.page.clone() + &settings.address()
    }

    /// The page in a frame, in the post's language whatever the reader's is.
    pub fn framed(&self, settings: &Settings, words: &Words) -> String {
        let mut figure = settings.as_figure();
        (figure.layout.embed, figure.look.lang) = (true, Some(words.lang));
        self.link(&figure)
    }

    /// Quoted attributes, a closing tag and no `style`, which is what Jekyll and MDX accept.
    pub fn iframe(&self, settings: &Settings, words: &Words) -> String {
        let (source, title) =
            (escaped(&self.framed(settings, words)), escaped(&share::title(words, settings)));
        format!(
            r#"<iframe src="{source}" title="{title}" width="100%" height="{}" frameborder="0" loading="lazy"></iframe>"#,
            figure_height(settings)
        )
    }

    /// The style holds the figure's place from before the script arrives.
    pub fn element(&self, settings: &Settings, words: &Words) -> String {
        let folder = self.page.rsplit_once('/').map_or("", |(folder, _)| folder);
        let pairs = settings.as_figure().pairs();
        let attributes: String = pairs
            .iter()
            .map(|(key, value)| format!(r#" {}="{}""#, key.name, escaped(value)))
            .collect();
        let (link, title) =
            (escaped(&self.link(&settings.as_page())), escaped(&share::title(words, settings)));
        let (folder, height) = (escaped(folder), figure_height(settings));
        format!(
            r#"<script type="module" src="{folder}/embed.js"></script>
<hanoi-tower{attributes} style="display:block;min-height:{height}px;--hanoi-height:{height}px">
  <a href="{link}">{title}</a>
</hanoi-tower>"#
        )
    }

    /// A picture that links to the live page.
    pub fn markdown(&self, settings: &Settings, words: &Words, file: &str) -> String {
        let link = self.link(&settings.as_page()).replace('(', "%28").replace(')', "%29");
        format!("[![{}]({file})]({link})", share::title(words, settings))
    }
}

/// A height in pixels that suits both a phone and a blog column.
pub fn figure_height(settings: &Settings) -> u32 {
    let heights = [
        (Panel::Board, 200),
        (Panel::Tree, 250),
        (Panel::Code, 280),
        (Panel::Stack, 130),
        (Panel::Output, 180),
    ];
    let asks = settings.mode == ModeName::Play || settings.watch.predict != Predict::Off;
    (if asks { 240 } else { 170 }
        + heights
            .iter()
            .filter(|(panel, _)| settings.layout.figure_panels().has(*panel))
            .map(|(_, height)| height)
            .sum::<u32>())
    .max(400)
}
