//! The smallest change to a learner's text that makes it right.

use super::edit::{Edit, SMALL};
use super::fix::{Fix, Slip};
use super::trial::{MOST_STEPS, Trial, assess};
use super::{around, cures, within};
use crate::learner::judge::{self, Ruling, SMALL_SIZES, Submission};
use crate::learner::puzzle::{Subject, choose};
use crate::learner::{Asked, Tools};
use crate::transcript::Judge;
use engine::Loaded;
use engine::machine::{Cause, Problem};
use serde::{Deserialize, Serialize};

/// Each try reads the whole text again, so a long text gets fewer.
const MOST_BYTES_READ: usize = 1_500_000;
const SHORTEST_TEXT: usize = 500;
/// Of the edits within a function that build on each other.
const MOST_EDITS: usize = 3;

/// What the experiments showed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Blame {
    pub fix: Option<Fix>,
    /// The function that makes the right moves when we call it, though the program does not.
    pub right_alone: Option<String>,
}

impl Blame {
    /// The line of a first call that stands inside the function that it should start.
    pub fn indented_call(&self) -> Option<u32> {
        self.fix.as_ref().filter(|fix| fix.slip == Some(Slip::CallIsIndented))?.lines().pop()
    }
}

/// What is wrong with a program, before anything is blamed for it.
#[derive(Clone, Copy)]
pub struct Symptoms<'a> {
    pub is_puzzle: bool,
    pub error: Option<&'a Problem>,
    pub has_wrong_moves: bool,
    pub has_flaw: bool,
    pub submission: Option<&'a Submission>,
}

impl Symptoms<'_> {
    fn named_error(&self) -> Option<&Problem> {
        let error = self.error.or(self.submission.and_then(Submission::error));
        error.filter(|error| error.cause != Cause::Depth)
    }

    fn has_wrong_result(&self) -> bool {
        let is_refused = self.submission.is_some_and(|judged| judged.ruling.is_rejection());
        self.is_puzzle
            && (self.has_wrong_moves || self.has_flaw || is_refused || self.error.is_some())
    }

    pub fn are_mendable(&self) -> bool {
        self.named_error().map_or(self.has_wrong_result(), cures::may_cure)
    }
}

/// One search, and the tries that it has left.
struct Search<'a> {
    trial: Trial<'a>,
    tries: usize,
    most_tries: usize,
}

impl<'a> Search<'a> {
    /// `None` when there are no tries left.
    fn count_try(&mut self) -> Option<()> {
        self.tries += 1;
        (self.trial.tools.progress)(self.tries as f32 / self.most_tries as f32);
        (self.tries <= self.most_tries).then_some(())
    }

    fn first_of(
        &mut self,
        loaded: &Loaded,
        edits: Vec<Edit>,
        mends: fn(&mut Trial<'a>, &Loaded) -> bool,
    ) -> Option<Fix> {
        for edit in edits {
            self.count_try()?;
            let changed = self.trial.reloaded(loaded, &edit);
            if let Some(changed) = changed.filter(|changed| mends(&mut self.trial, changed)) {
                return Some(Fix::between(&loaded.text, changed.text, edit.slip));
            }
        }
        None
    }

    /// A change that mends the moves, though a judge finds more to refuse, is the last resort.
    fn within_function(&mut self, original: &Subject<'a>, has_moves: bool) -> Option<String> {
        let mut best = Subject { steps: MOST_STEPS, ..original.clone() };
        let (mut nearness, mut last_resort) = (assess(&best).nearness, None);
        for _ in 0..MOST_EDITS {
            let (base, base_nearness) = (best.clone(), nearness);
            for edit in within::edits(&base).unwrap_or_default() {
                if self.count_try().is_none() {
                    return last_resort;
                }
                let Some(changed) = self.trial.edited(&base, &edit) else { continue };
                // Until it has made a move, we do not know where it puts them.
                if !has_moves
                    && self.trial.ends(&changed.loaded, &changed.start, MOST_STEPS)
                    && (self.trial.is_right(&changed.loaded) || self.trial.solves(&changed.loaded))
                {
                    return Some(changed.loaded.text);
                }
                let assessment = assess(&changed);
                if assessment.is_right {
                    if self.trial.asked.judge == Judge::None || self.trial.is_right(&changed.loaded)
                    {
                        return Some(changed.loaded.text);
                    }
                    last_resort.get_or_insert(changed.loaded.text);
                // Only edits within a line build on each other, so that the fix stays the learner's text.
                } else if assessment.nearness > nearness && edit.size <= SMALL {
                    (best, nearness) = (changed, assessment.nearness);
                }
            }
            if nearness == base_nearness || last_resort.is_some() {
                break;
            }
        }
        last_resort
    }
}

/// The name of the subject's function, if that makes the right moves when we call it.
fn right_alone(subject: &Subject) -> Option<String> {
    let function = subject.shape.function?;
    let (alone, _) = Subject::alone(&subject.loaded, Some(function), subject.parser)?;
    let is_right = assess(&Subject { steps: MOST_STEPS, ..alone }).is_right;
    is_right.then(|| subject.loaded.program.functions[function as usize].name.clone())
}

/// It looks outside the function first, so that no right line is changed to hide a slip in its caller.
pub fn search<'a>(
    loaded: &Loaded,
    symptoms: Symptoms,
    asked: Asked<'a>,
    tools: &'a Tools<'a>,
) -> Blame {
    let refused_at = symptoms.submission.and_then(|submission| submission.disks);
    let fails_large = refused_at.is_some_and(|disks| !SMALL_SIZES.contains(&disks));
    let mut search = Search {
        trial: Trial { asked, tools, fails_large, long_tries: 0 },
        tries: 0,
        most_tries: MOST_BYTES_READ / loaded.text.len().max(SHORTEST_TEXT),
    };
    let Some(tree) = (tools.parser)(loaded.language, &loaded.text) else { return Blame::default() };
    if let Some(error) = symptoms.named_error() {
        let edits = cures::for_error(loaded, &tree, error);
        let fix = search.first_of(loaded, edits, |trial, changed| trial.runs(changed));
        return Blame { fix, right_alone: None };
    }
    // Where our test cannot tell it from a right program, any edit at all would seem to mend it.
    if !fails_large && search.trial.is_right(loaded) {
        return Blame::default();
    }
    let start = judge::shown_start(loaded, asked);
    let Some((subject, seen)) =
        choose(loaded, start, asked.judge != Judge::None, tools.parser).chosen
    else {
        return Blame::default();
    };
    let right_alone = symptoms.has_wrong_moves.then(|| right_alone(&subject)).flatten();
    let made_on = symptoms.submission.and_then(|submission| match &submission.ruling {
        Ruling::Wrong(mismatch) => Some(mismatch.line),
        _ => None,
    });
    let mut edits = cures::for_result(loaded, &tree);
    edits.extend(around::edits(&subject, &tree, made_on, symptoms.has_wrong_moves));
    let fix = search.first_of(loaded, edits, Trial::is_right).or_else(|| {
        let has_moves = !seen.moves.all.is_empty();
        let may_be_within = right_alone.is_none() && (symptoms.has_wrong_moves || !has_moves);
        let text = may_be_within.then(|| search.within_function(&subject, has_moves))??;
        Some(Fix::between(&loaded.text, text, None))
    });
    Blame { fix, right_alone }
}
