//! What an author sets for one figure: its controls, its caption, a filmstrip, what it points at.

use super::highlight::{self, Target};
use super::setting::{declare, store};
use super::{Allowed, Choice, choice, typed};

pub const MOST_STRIP_STEPS: usize = 64;
const MOST_CAPTION_BYTES: usize = 1000;
const MOST_CAPTIONS_BYTES: usize = 4000;

choice!(Controls { Full = "full", Steps = "steps", None = "none" });

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Subtitle {
    #[default]
    Narration,
    None,
    Own(String),
}

/// Steps to show side by side.
#[derive(Clone, Debug, PartialEq)]
pub enum Strip {
    All,
    Steps(Vec<u64>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    pub controls: Controls,
    pub caption: Subtitle,
    pub strip: Option<Strip>,
    /// For the strip's frames. An empty one keeps the narration.
    pub captions: Vec<String>,
    /// Whether Check shows its box and report beside a replay.
    pub has_box: bool,
    pub highlight: Vec<Target>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            controls: Controls::Full,
            caption: Subtitle::Narration,
            strip: None,
            captions: Vec::new(),
            has_box: true,
            highlight: Vec::new(),
        }
    }
}

declare! {
    CONTROLS "controls" = figure.controls: Controls {}
    CAPTION "caption" {
        read: |all, text| {
            let caption = match typed::printable(text).trim() {
                "" => Subtitle::Narration,
                caption if typed::word(caption) == "none" => Subtitle::None,
                caption => Subtitle::Own(caption.into()),
            };
            store(&mut all.figure.caption, (text.len() <= MOST_CAPTION_BYTES).then_some(caption))
        },
        write: |all| match &all.figure.caption {
            Subtitle::Narration => String::new(),
            Subtitle::None => "none".into(),
            Subtitle::Own(text) => text.clone(),
        },
        allowed: |_| Allowed::Bytes(MOST_CAPTION_BYTES),
    }
    STRIP "strip" {
        read: |all, text| {
            let strip = match typed::word(text).as_str() {
                "" | "off" | "none" => None,
                "all" => Some(Strip::All),
                _ => {
                    let step =
                        |item: &String| typed::number(item).filter(|&step| step <= all.last_step());
                    let steps: Vec<u64> = typed::list(text).iter().map(step).collect::<Option<_>>()?;
                    Some((1..=MOST_STRIP_STEPS).contains(&steps.len()).then_some(Strip::Steps(steps))?)
                }
            };
            store(&mut all.figure.strip, Some(strip))
        },
        write: |all| match &all.figure.strip {
            None => String::new(),
            Some(Strip::All) => "all".into(),
            Some(Strip::Steps(steps)) => steps.iter().map(u64::to_string).collect::<Vec<_>>().join(","),
        },
        allowed: |all| Allowed::Strip(all.last_step()),
    }
    CAPTIONS "captions" {
        read: |all, text| {
            let captions = text.trim_end_matches(['|', ' ']).split_terminator('|').map(|caption| typed::printable(caption).trim().into());
            store(&mut all.figure.captions, (text.len() <= MOST_CAPTIONS_BYTES).then(|| captions.collect()))
        },
        write: |all| all.figure.captions.join("|"),
        allowed: |_| Allowed::Bytes(MOST_CAPTIONS_BYTES),
    }
    HIGHLIGHT "highlight" {
        read: |all, text| highlight::read(text, all).map(|targets| all.figure.highlight = targets),
        write: |all| all.figure.highlight.iter().map(Target::spelled).collect::<Vec<_>>().join(","),
        allowed: |_| Allowed::Targets,
    }
    BOX "box" = figure.has_box: switch {}
}
