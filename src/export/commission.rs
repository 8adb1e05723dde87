//! A picture that is asked for by its settings alone, by `picture()` or by the command. No screen can show a
//! notice there, so whatever cannot be used is refused by name.

use super::{Extent, Footprint, Kind, MOST_STEPS, Picture, Platform, Screen, WIDTH, animated_svg};
use crate::mode::check::{Answer, Request};
use crate::mode::{Check, Moves, Practice, Session};
use crate::scene::Size;
use crate::settings::figure::{HIGHLIGHT, MOST_STRIP_STEPS};
use crate::settings::{
    Allowed, Attributes, Choice, Lang, ModeName, Notice, Pairs, Setting, Settings,
};
use crate::settings::{fields_of_query, playback, typed};
use crate::text::{Words, grouped, notices, share};
use engine::syntax::Language;
use std::ops::RangeInclusive;

const WIDTHS: RangeInclusive<u64> = 280..=2000;

/// A figure's settings, on their way to a picture.
pub struct Commission {
    asked: Settings,
    session: Session,
    usual_lang: Lang,
    extent: Extent,
    width: f32,
}

/// What `picture()` gives.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawn {
    pub svg: String,
    pub alt: String,
    pub size: Size,
}

/// A part of the release that only some figures load.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Screen(ModeName),
    Strip,
    /// The worker, which checks texts and runs programs.
    Engine,
    Grammar(Language),
    /// With it a reader can open a file, in any language.
    Editor,
}

impl Commission {
    /// Besides a figure's settings, the query may have `animate` and `width`.
    pub fn of_query(query: &str) -> Result<Commission, String> {
        let (mut pairs, mut extent, mut width) =
            (Pairs::new(), Extent::Still { widens: false }, WIDTH);
        for (name, value) in fields_of_query(query) {
            let unusable =
                |allowed: &str| format!("“{name}={value}” was not used. Allowed: {allowed}.");
            match (Setting::named(&name), typed::word(&name).as_str()) {
                (Some(key), _) => pairs.push((key, value.to_string())),
                (None, "animate") => {
                    if typed::switch("animate", &value).ok_or_else(|| unusable("1, 0"))? {
                        extent = Extent::EveryStep;
                    }
                }
                (None, "width") if typed::word(&value) == "tree" => {
                    extent = if extent == Extent::EveryStep {
                        extent
                    } else {
                        Extent::Still { widens: true }
                    };
                }
                (None, "width") => {
                    let pixels = typed::number(&value).filter(|pixels| WIDTHS.contains(pixels));
                    width = pixels.ok_or_else(|| {
                        unusable(&format!("tree, or {} to {}", WIDTHS.start(), WIDTHS.end()))
                    })? as f32;
                }
                (None, _) => return Err(format!("“{name}” is not a setting.")),
            }
        }
        Ok(Commission { extent, width, ..Commission::new(&pairs, Lang::English)? })
    }

    /// `page_lang` is the language of the text around the element.
    pub fn of_element(attributes: &str, page_lang: &str) -> Result<Commission, String> {
        Commission::new(
            &Attributes::read(attributes).pairs,
            Lang::of_tag(page_lang).unwrap_or_default(),
        )
    }

    fn new(pairs: &Pairs, usual_lang: Lang) -> Result<Commission, String> {
        let (asked, notices) = Settings::read(pairs);
        if let Some(notice) = notices.first() {
            return Err(refusal(notice, &(notice.key.allowed)(&asked)));
        }
        let mut session = Session::new(&asked);
        session.build_all();
        session.get_mut::<Moves>().read();
        Ok(Commission {
            asked,
            session,
            usual_lang,
            extent: Extent::Still { widens: false },
            width: WIDTH,
        })
    }

    fn checked(&self) -> Option<&Check> {
        match self.asked.mode {
            ModeName::Check => Some(self.session.get()),
            ModeName::Practice => Some(&self.session.get::<Practice>().function),
            _ => None,
        }
    }

    /// What the worker has yet to answer before anything can be drawn.
    pub fn request(&self) -> Option<&Request> {
        self.checked()?.request()
    }

    pub fn receive(&mut self, answer: Answer) {
        let Some(request) = self.request().cloned() else { return };
        match self.asked.mode {
            ModeName::Practice => {
                self.session.get_mut::<Practice>().function.receive(&request, answer)
            }
            _ => self.session.get_mut::<Check>().receive(&request, answer),
        }
    }

    fn words(&self) -> Words {
        self.session.words(self.usual_lang)
    }

    /// Refuses what could be told only once its text was read or run.
    pub fn verify(&self) -> Result<(), String> {
        let (english, words, playhead) =
            (Words::default(), self.words(), self.session.mode().playhead());
        let unusable =
            |key, allowed| Err(refusal(&Notice { key, value: self.asked.value(key) }, &allowed));
        let (asked, reached) = (self.asked.playback.cursor, playhead.playback().cursor);
        if matches!(self.asked.mode, ModeName::Check | ModeName::Moves)
            && asked != Default::default()
            && asked != reached
        {
            return match (self.session.problem(&english), asked.step == reached.step) {
                (Some(problem), _) => Err(problem),
                (None, true) => unusable(playback::LINE, Allowed::Line),
                (None, false) => unusable(playback::STEP, Allowed::Number(playhead.moves())),
            };
        }
        let frame = self.session.frame(&words);
        if let Some(target) =
            self.asked.figure.highlight.iter().find(|target| !frame.has(target, &words))
        {
            return Err(refusal(
                &Notice { key: HIGHLIGHT, value: target.spelled() },
                &Allowed::Targets,
            ));
        }
        if let Some(Err(count)) = self.session.strip(&words, false) {
            return Err(too_long(share::STRIP_TOO_LONG, MOST_STRIP_STEPS as u128, count));
        }
        // Only Check's box can show a reader what is wrong with a text.
        let has_box = self.asked.mode == ModeName::Check && self.asked.figure.has_box;
        let unread = self.session.problem(&english).filter(|_| !has_box);
        unread.or_else(|| self.session.left_out_of_strip(&english)).map_or(Ok(()), Err)
    }

    /// As Share gives it.
    pub fn picture(&self) -> Result<Drawn, String> {
        self.verify()?;
        let picture = Picture::new(&self.session, &self.words(), self.extent, self.width)
            .map_err(|count| too_long(share::TOO_LONG_A_RANGE, MOST_STEPS, count))?;
        if let Some(problem) = self.session.problem(&Words::default()) {
            return Err(problem);
        }
        if picture.is_blank() {
            return Err(format!(
                "“mode={}” has nothing to draw with these settings.",
                self.asked.mode.word()
            ));
        }
        let svg = match (self.extent, Platform::Any.quality(&picture, Kind::AnimatedSvg)) {
            (Extent::EveryStep, Some(quality)) => {
                animated_svg::write(&picture, quality.flight_parts)
            }
            _ => picture.still(),
        };
        Ok(Drawn { svg, alt: picture.alt(), size: picture.size() })
    }

    /// Of the live figure.
    pub fn height(&self, screen: Screen, is_followed: bool) -> f32 {
        Footprint { session: &self.session, words: &self.words(), screen, is_followed }.height()
    }

    /// What stands in for the live figure, in both themes.
    pub fn poster(&self, screen: Screen, is_followed: bool, height: f32) -> Drawn {
        let picture =
            Footprint { session: &self.session, words: &self.words(), screen, is_followed }
                .poster(height);
        Drawn { svg: picture.in_both_themes(), alt: picture.alt(), size: picture.size() }
    }

    /// What the live figure can come to load.
    pub fn parts(&self) -> Vec<Part> {
        let Settings { mode, figure, check, .. } = &self.asked;
        let answer = self.checked().and_then(Check::final_answer);
        let language =
            answer.and_then(|answer| answer.program.as_ref()).map(|review| review.language);
        let has_desk = *mode == ModeName::Check
            && (figure.has_box && check.has_marks || !self.session.has_steps());
        // Build leads on to Check.
        let is_written_in = has_desk || *mode == ModeName::Build;
        let parts = [
            Some(Part::Screen(*mode)),
            figure.strip.as_ref().map(|_| Part::Strip),
            is_written_in.then_some(Part::Screen(ModeName::Check)),
            is_written_in.then_some(Part::Editor),
            (is_written_in || answer.is_some()).then_some(Part::Engine),
            language.map(Part::Grammar),
            language.and_then(Language::wider).map(Part::Grammar),
        ];
        parts.into_iter().flatten().collect()
    }
}

fn refusal(notice: &Notice, allowed: &Allowed) -> String {
    notices::describe(&Words::default(), notice, allowed)
}

fn too_long(phrase: &crate::text::Phrase, most: u128, count: u128) -> String {
    Words::default().fill(phrase, &[("most", &grouped(most)), ("count", &grouped(count))])
}
