//! What the author has chosen in Share. It outlasts the dialog.

use crate::export::draft::{CaptionedSteps, carry_over};
use crate::export::{Cut, Wish};
use crate::mode::{Check, Session};
use crate::settings::Settings;
use crate::text::Words;
use crate::ui::reactive::{effect, memo};
use leptos::prelude::*;
use std::cell::RefCell;

#[derive(Clone, PartialEq)]
struct Kept {
    cut: Cut,
    wish: Wish,
    is_phone: bool,
    published_at: String,
    captioned: CaptionedSteps,
    /// It stands while the page has the settings that it was made from.
    draft: (Settings, Session),
}

thread_local! {
    static KEPT: RefCell<Option<Kept>> = const { RefCell::new(None) };
}

#[derive(Clone, Copy)]
pub struct Choices {
    pub cut: RwSignal<Cut>,
    pub wish: RwSignal<Wish>,
    pub is_phone: RwSignal<bool>,
    /// Where the author says the site is, if the page itself is out of a reader's reach.
    pub published_at: RwSignal<String>,
    /// The figure. Its options never change the page.
    pub draft: RwSignal<Session>,
    captioned: RwSignal<CaptionedSteps>,
}

impl Choices {
    pub fn recall(page: &Session, words: &Words) -> Choices {
        let (kept, settings) = (KEPT.take(), page.settings());
        let mut captioned = kept.as_ref().map(|kept| kept.captioned.clone()).unwrap_or_default();
        let again = |kept: &Kept| match &kept.draft {
            // A held text is in no setting.
            (earlier, draft) if *earlier == settings && page.get::<Check>().fits_link() => {
                (kept.cut, draft.clone())
            }
            (earlier, draft) => {
                let (cut, mut figure) = kept
                    .cut
                    .of(page, words)
                    .map_or((Cut::Step, page.as_figure()), |figure| (kept.cut, figure));
                carry_over(earlier, draft, &mut figure);
                captioned.carry(draft, &mut figure);
                (cut, figure)
            }
        };
        let (cut, draft) = kept.as_ref().map(again).unwrap_or((Cut::Step, page.as_figure()));
        let choices = Choices {
            cut: RwSignal::new(cut),
            wish: RwSignal::new(
                kept.as_ref()
                    .map_or(Wish { kind: cut.kind(), ..Wish::default() }, |kept| kept.wish),
            ),
            published_at: RwSignal::new(
                kept.as_ref().map(|kept| kept.published_at.clone()).unwrap_or_default(),
            ),
            is_phone: RwSignal::new(kept.is_some_and(|kept| kept.is_phone)),
            draft: RwSignal::new(draft),
            captioned: RwSignal::new(captioned),
        };
        let Choices { cut, wish, is_phone, published_at, draft, captioned } = choices;
        let now = memo(move || Kept {
            cut: cut.get(),
            wish: wish.get(),
            is_phone: is_phone.get(),
            published_at: published_at.get(),
            captioned: captioned.get(),
            draft: (settings.clone(), draft.get()),
        });
        effect(move || KEPT.set(Some(now.get())));
        choices
    }

    pub fn pick(self, cut: Cut, page: &Session, words: &Words) {
        let Some(mut figure) = cut.of(page, words) else { return };
        carry_over(&page.settings(), &self.draft.read_untracked(), &mut figure);
        self.captioned.write().carry(&self.draft.read_untracked(), &mut figure);
        self.cut.set(cut);
        self.wish.write().kind = cut.kind();
        self.draft.set(figure);
    }
}
