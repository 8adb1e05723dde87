//! The sentence under the figure. It is always about the call that the tree highlights.

use super::Watch;
use crate::solution::{Line, Node, Outcome, Stride};
use crate::text::narration::{self, Caption};
use crate::text::{Phrase, Words, calls, code, grouped};

impl Watch {
    pub(super) fn caption(&self, words: &Words) -> Caption {
        let playhead = &self.playhead;
        let (stride, cursor) = (playhead.playback().stride, playhead.playback().cursor);
        let lead = playhead.progress(words);
        let line = self.moment().event.line;
        let is_about_line = stride == Stride::Line || cursor.line > 0 && !line.is_call_step();
        let mut sentence = match playhead.closed() {
            Some(call) if playhead.trusted().is_some() => call
                .job()
                .map(|job| narration::trusted(words, self.tower.solution(), job))
                .unwrap_or_default(),
            Some(call) => about(
                words,
                if call.n > 1 { narration::UNDER_WAY } else { narration::ONE_UNDER_WAY },
                call,
            ),
            None if line == Line::Main => self.about_root(words, narration::GOAL),
            None if is_about_line => code::explain(words, self.moment(), self.options.base.n()),
            None => self.about_step(words),
        };
        if playhead.is_at_end_of_run() {
            sentence = [&sentence, " ", words.say(narration::SOLVED)].concat();
        }
        Caption { lead, sentence }
    }

    fn about_root(&self, words: &Words, phrase: &Phrase) -> String {
        self.tree.root().map(|root| about(words, phrase, &root)).unwrap_or_default()
    }

    /// A call begins, moves or has returned.
    fn about_step(&self, words: &Words) -> String {
        let moment = self.moment();
        let Some(running) = moment.running() else {
            let has_calls = self.playhead.has_calls();
            return words.say(if has_calls { calls::ROOT_RETURNED } else { code::DONE }).into();
        };
        match (moment.event.line, running.job()) {
            _ if !self.playhead.has_calls() => about(words, narration::LOWEST_BIT, running),
            (Line::Hit, Some(job)) => {
                let earlier =
                    grouped(self.repeated(running).map_or(0, |call| call.start.moves() + 1));
                words.about(narration::CACHED, job, &[("earlier", &earlier)])
            }
            (Line::Move | Line::BaseMove, Some(job)) => {
                narration::reason(words, self.tower.solution(), job)
            }
            _ => code::explain(words, moment, self.options.base.n()),
        }
    }

    fn repeated(&self, call: &Node) -> Option<&Node> {
        let Outcome::Repeats(earlier) = call.outcome else { return None };
        self.cache.as_ref()?.entry(earlier)
    }
}

fn about(words: &Words, phrase: &Phrase, call: &Node) -> String {
    call.job().map(|job| words.about(phrase, job, &[])).unwrap_or_default()
}
