//! The kinds of file, and what the sites that take only pictures allow.

use super::Picture;
use crate::scene::Size;
use crate::settings::choice;

choice!(Kind { Gif = "gif", AnimatedSvg = "animation", Svg = "svg", Png = "png", Slides = "slides", Text = "text" });
choice!(
    /// docs/hosts.md says where each rule is from.
    Platform { Any = "any", Velog = "velog", GitHub = "github", Dev = "dev", Medium = "medium", Naver = "naver", Notion = "notion", WordPress = "wordpress" }
);

impl Kind {
    /// Whether it shows every step of a range.
    pub fn has_steps(self) -> bool {
        matches!(self, Kind::Gif | Kind::AnimatedSvg | Kind::Slides)
    }

    pub fn media_type(self) -> &'static str {
        match self {
            Kind::Gif => "image/gif",
            Kind::AnimatedSvg | Kind::Svg => "image/svg+xml",
            Kind::Png => "image/png",
            Kind::Slides => "application/zip",
            Kind::Text => "text/plain",
        }
    }

    pub fn ending(self) -> &'static str {
        ["gif", "svg", "svg", "png", "zip", "txt"][self as usize]
    }
}

/// How finely an animation is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quality {
    /// Pixels to a CSS pixel.
    pub density: f32,
    pub flight_parts: u8,
}

impl Quality {
    /// The density that keeps text crisp on a phone.
    const CRISP: f32 = 2.0;
    /// iOS has no larger canvas.
    const MOST_PIXELS: f32 = 16_700_000.0;
}

impl Platform {
    pub fn takes_markdown(self) -> bool {
        matches!(self, Platform::Any | Platform::Velog | Platform::GitHub | Platform::Dev)
    }

    /// SVG is offered only where it is known to be shown.
    pub fn takes(self, kind: Kind) -> bool {
        !matches!(kind, Kind::Svg | Kind::AnimatedSvg)
            || matches!(self, Platform::Any | Platform::GitHub | Platform::Notion)
    }

    pub fn most_bytes(self) -> Option<usize> {
        match self {
            Platform::GitHub => Some(10_000_000),
            Platform::Notion => Some(5_000_000),
            _ => None,
        }
    }

    /// The finest that a browser can draw and the site takes.
    pub fn quality(self, picture: &Picture, kind: Kind) -> Option<Quality> {
        let (finest, Size { width, height }) =
            (if picture.frames().len() <= 32 { 14 } else { 6 }, picture.size());
        let longest_side = if self == Platform::Dev { 4096.0 } else { 16_384.0 };
        let densest = Quality::CRISP
            .min((Quality::MOST_PIXELS / width / height).sqrt())
            .min(longest_side / width.max(height));
        if self != Platform::Dev || kind != Kind::Gif {
            return Some(Quality { density: densest, flight_parts: finest });
        }
        // Its GIFs are also limited in frames, and in pixels over all frames.
        let steps = picture.frames().len() - 1;
        let smooth = [Quality::CRISP, 1.5]
            .into_iter()
            .flat_map(|density| (6..=finest).rev().map(move |parts| (density, parts)));
        let all = smooth.chain((1..=finest).rev().map(|parts| (1.0, parts)));
        all.map(|(density, flight_parts)| Quality { density: densest.min(density), flight_parts })
            .find(|quality| {
                let frames = 1 + steps * usize::from(quality.flight_parts);
                frames <= 500 && frames as f32 * width * height * quality.density.powi(2) <= 50e6
            })
    }
}
