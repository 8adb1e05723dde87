//! Tells the post what Check or Build has found.

use crate::js::{object, submission_object};
use crate::mode::Check;
use crate::settings::Choice;
use crate::text::Words;
use crate::transcript::Verdict;
use crate::ui::browser::announce;
use crate::ui::keys::Root;
use crate::ui::reactive::{effect, memo};
use leptos::prelude::*;
use leptos::reactive::signal::MappedSignal;

/// Fires `hanoi-verdict` once for each final answer. `rule` may make another verdict of the answer's own.
pub fn announce_verdicts(check: MappedSignal<Check>, rule: impl Fn(Verdict) -> Verdict + 'static) {
    let (Root(root), answer) =
        (expect_context(), memo(move || check.read().final_answer().cloned()));
    effect(move || {
        let (Some(root), Some(answer)) = (root.get(), answer.get()) else { return };
        let submission =
            answer.program.as_ref().map(|review| submission_object(&Words::default(), review));
        let detail = [
            ("verdict", untrack(|| rule(answer.verdict())).word().into()),
            ("submission", crate::js::or_null(submission)),
            ("source", check.read_untracked().source().into()),
        ];
        announce(&root, "hanoi-verdict", &object(&detail));
    });
}
