//! The report on a program. Its headline is the worst news.

use super::findings::Paragraph;
use super::form::JUDGE_NAMES;
use super::{blame, fault, problem, program, recursion, remarks, submission};
use crate::learner::{
    Ending, Fault, Finding, Flaw, LARGEST_CHECKED, LARGEST_DRAWN, Puzzle, Reach, Review,
};
use crate::learner::{Ruling, Run, Shown, Submission};
use crate::settings::Choice;
use crate::text::{Words, grouped};
use crate::transcript::{Verdict, move_count};
use engine::machine::{Cause, Problem, Stage};

phrases! {
    RECURSION_IS_RIGHT: "Your recursion is right.", "재귀 함수는 맞습니다.";
    MOVES_ARE_RIGHT: "Your moves are right.", "이동은 맞습니다.";
    ALONE: "Only the function was run: we called {call}.", "함수만 실행했습니다. 호출은 {call} 형태로 했습니다.";
    REPLACED: "Your program has n = {written}. We put other numbers in its place.", "프로그램에는 n = {written} 값이 적혀 있습니다. 그 자리에 다른 수를 넣어 실행했습니다.";
    WRONG_COUNT: "For n = {n}, it prints the count as {printed}, and that should be {count}.", "n = {n}일 때 이동 횟수는 {count}회인데 “{printed}”(이)라고 출력합니다.";
    PRINTED_TWICE: "The list of moves is printed more than once.", "이동 목록이 두 번 이상 출력됩니다.";
    COUNTS: "It prints a count and no moves. The count is right, as far as it was run: up to n = {n}.", "이동 없이 횟수만 출력합니다. 실행해 본 범위(n = {n}까지)에서 횟수는 맞습니다.";
    NO_MOVES: "This program was run, and no moves were found in what it printed, returned or kept.", "프로그램을 실행했지만, 출력하거나 반환하거나 저장한 값에서 이동을 찾지 못했습니다.";
    FAILS_AT: "But it is not right for n = {n}. Choose that many disks to see why.", "하지만 n = {n}일 때는 맞지 않습니다. 원판 수를 그렇게 바꾸면 이유를 볼 수 있습니다.";
    SMALL: "It is right for n = 1 to {most}. Nothing is proven for the others, and up to {drawn} disks can be drawn.", "n = 1~{most}에서 맞습니다. 그 밖의 n은 증명하지 못했고, 원판은 {drawn}개까지 그릴 수 있습니다.";
    ONE_SIZE: "It was run as it is written, and with no other n.", "적힌 그대로만 실행했고, 다른 n으로는 실행하지 않았습니다.";
    GOAL_VARIES: "For n = {n}, the tower ends on “{goal}”, but with one more disk it ends on “{next}”.", "n = {n}일 때는 탑이 “{goal}” 기둥에서 끝나지만, 원판이 하나 더 많으면 “{next}” 기둥에서 끝납니다.";
    HAS_ENTRY: "It has the function that {judge} calls. Choose that judge to have it checked.", "{judge}에서 호출하는 함수가 있습니다. 그 채점 사이트를 고르면 결과까지 확인합니다.";
    SUGGEST_JUDGE: "It reads n and prints a count and pairs. If it is for a judge, choose that judge to try its format and its large sizes too.", "n을 읽고 횟수와 쌍을 출력하는 프로그램입니다. 채점 사이트를 고르면 출력 형식과 큰 입력까지 확인합니다.";
}

pub fn ruling(submission: &Submission) -> &'static str {
    match &submission.ruling {
        Ruling::Pending => "running",
        Ruling::Accepted => "accepted",
        Ruling::RightOutput(_) => "right-output",
        Ruling::Wrong(_) => "wrong-answer",
        Ruling::Fails(problem) if problem.stage == Stage::Compile => "compile-error",
        Ruling::Fails(_) => "runtime-error",
        Ruling::TooSlow => "too-slow",
        Ruling::NotRun(_) => "not-run",
    }
}

fn flaw(words: &Words, flaw: &Flaw) -> String {
    match flaw {
        Flaw::Count { disks, printed } => words.fill(
            WRONG_COUNT,
            &[
                ("n", &grouped(*disks)),
                ("printed", printed),
                ("count", &grouped(move_count((*disks).into()).unwrap_or(0))),
            ],
        ),
        Flaw::GoalVaries { disks, goal, next_goal } => {
            words.fill(GOAL_VARIES, &[("n", &grouped(*disks)), ("goal", goal), ("next", next_goal)])
        }
        Flaw::PrintedTwice => words.say(PRINTED_TWICE).into(),
        Flaw::Unflushed => words.say(submission::UNFLUSHED).into(),
    }
}

/// An error that the headline names.
pub fn failure(review: &Review) -> Option<&Problem> {
    let judged = review.submission.as_ref().and_then(Submission::error);
    review.error().or(judged.filter(|_| review.fails_at().is_none()))
}

/// The sentences of a headline.
struct News {
    sentences: Vec<String>,
    is_bad: bool,
}

impl News {
    fn new<const COUNT: usize>(sentences: [Option<String>; COUNT], is_bad: bool) -> News {
        News { sentences: sentences.into_iter().flatten().collect(), is_bad }
    }
}

fn of_failure(words: &Words, review: &Review) -> Option<String> {
    review.failure.as_ref().map(|failure| problem::headline(words, &failure.problem, failure.disks))
}

fn of_other(words: &Words, review: &Review) -> News {
    let said = |phrase| Some(words.say(phrase).to_owned());
    let ending = review.recursion().map(|run| run.ending);
    let summary = review.run.as_ref().map(|run| recursion::summary(words, run));
    match (of_failure(words, review), ending) {
        (Some(failure), Some(Ending::Cut)) => News::new([Some(failure), summary], true),
        (Some(failure), Some(_)) => News::new([Some(failure), said(recursion::DRAWN_SO_FAR)], true),
        (Some(failure), None) => News::new([Some(failure)], true),
        (None, Some(_)) => News::new([summary], false),
        (None, None) => News::new([summary, said(problem::PASTE_OUTPUT)], false),
    }
}

fn of_puzzle(words: &Words, review: &Review, puzzle: Option<&Puzzle>) -> News {
    let (trace, judged) = (review.trace(), review.submission.as_ref());
    let of_judge = judged.map(|judged| submission::in_short(words, judged));
    let of_moves = trace.map(|trace| program::headline(words, trace));
    let reason = judged.and_then(|judged| submission::reason(words, judged));
    let credit = trace.filter(|trace| trace.is_proven() || judged.is_none()).map(|trace| {
        words.say(if trace.is_proven() { RECURSION_IS_RIGHT } else { MOVES_ARE_RIGHT }).to_owned()
    });
    let later = review
        .fails_at()
        .filter(|_| trace.is_some_and(|trace| trace.verdict == Verdict::Optimal))
        .map(|n| words.fill(FAILS_AT, &[("n", &grouped(n))]));
    let is_refused = judged.is_some_and(|judged| judged.ruling.is_rejection());
    let is_unjudged = judged.is_some_and(|judged| matches!(judged.ruling, Ruling::NotRun(_)));
    match (puzzle.and_then(|puzzle| puzzle.flaw.as_ref()), puzzle.map(|puzzle| &puzzle.shown)) {
        _ if review.error().is_some() => News::new([of_failure(words, review)], true),
        _ if review.fails_at().is_some() => {
            News::new([of_moves, later, of_judge.filter(|_| is_refused)], true)
        }
        _ if is_refused => News::new([of_judge, credit, reason], true),
        _ if judged.is_some() => {
            News::new([of_judge, reason, of_moves.filter(|_| is_unjudged)], is_unjudged)
        }
        (Some(found @ Flaw::GoalVaries { .. }), _) => News::new([Some(flaw(words, found))], true),
        (Some(found), _) => News::new([Some(flaw(words, found)), credit], true),
        (_, Some(Shown::Moves(_))) => News::new([of_moves], false),
        (_, Some(Shown::Count { up_to })) => {
            News::new([Some(words.fill(COUNTS, &[("n", &grouped(*up_to))]))], false)
        }
        _ => {
            let first = of_failure(words, review).or(Some(words.say(NO_MOVES).into()));
            News::new([first, Some(words.say(problem::PASTE_OUTPUT).into())], true)
        }
    }
}

fn news(words: &Words, review: &Review) -> News {
    if let Some(slip) = blame::headline(words, &review.blame) {
        return News::new([Some(slip)], true);
    }
    let mut news = match &review.finding {
        Finding::Uncalled { name, parameters } if review.failure.is_none() => {
            let call = [name, "(", &parameters.join(", "), ")"].concat();
            News::new(
                [Some(words.fill(recursion::UNCALLED, &[("name", name), ("call", &call)]))],
                false,
            )
        }
        Finding::Other | Finding::Uncalled { .. } if review.submission.is_none() => {
            of_other(words, review)
        }
        _ => of_puzzle(words, review, review.puzzle()),
    };
    let suspect = review.suspect.as_ref().filter(|_| news.is_bad);
    news.sentences.extend(suspect.map(|suspect| problem::cause(words, suspect)));
    // A judge that calls a function calls nothing else either.
    let is_unjudged =
        |judged: &Submission| matches!(judged.ruling, Ruling::NotRun(_)) && judged.disks.is_none();
    let is_alone = review.trace().is_some()
        && review.submission.as_ref().is_none_or(is_unjudged)
        && review.error().is_none();
    let call = review.puzzle().and_then(|puzzle| puzzle.own_call.as_ref()).filter(|_| is_alone);
    news.sentences.extend(call.map(|call| words.fill(ALONE, &[("call", call)])));
    news
}

pub fn headline(words: &Words, review: &Review) -> String {
    news(words, review).sentences.join(" ")
}

/// Where its function parts from a right one, unless an experiment has put the blame elsewhere.
pub fn parting(review: &Review) -> Option<(&Run, &Fault)> {
    let trace = review
        .trace()
        .filter(|trace| review.error().is_none() && trace.verdict != Verdict::Longer)?;
    let (fault, blame) = (trace.fault.as_ref()?, &review.blame);
    let is_elsewhere =
        blame.right_alone.is_some() || blame.fix.as_ref().is_some_and(|fix| fix.slip.is_some());
    (!is_elsewhere).then_some((&trace.run, fault))
}

/// What happens at the faulty line, and what mends it.
fn causes(words: &Words, review: &Review) -> Vec<String> {
    let parting = parting(review);
    let is_explained = review.error().is_some_and(|error| error.cause != Cause::Depth)
        || parting.is_some_and(|(_, fault)| review.faulty_lines().contains(&fault.line));
    let explained = parting.map(|(run, fault)| fault::explain(words, run, fault));
    explained.into_iter().chain(blame::sentences(words, &review.blame, is_explained)).collect()
}

/// The headline, and what happened at the faulty line.
pub fn in_short(words: &Words, review: &Review) -> String {
    let cause = parting(review).map(|(run, fault)| fault::explain(words, run, fault));
    news(words, review).sentences.into_iter().take(1).chain(cause).collect::<Vec<_>>().join(" ")
}

/// For a caller of `trace`, who sees nothing else.
pub fn message(words: &Words, review: &Review) -> String {
    let mut sentences = news(words, review).sentences;
    sentences.extend(blame::sentences(words, &review.blame, true));
    sentences.extend(suggestion(words, review));
    problem::in_full(sentences.join(" "), failure(review))
}

/// The same of the judge's ruling.
pub fn of_submission(words: &Words, review: &Review) -> String {
    let ruled = review.submission.iter().map(|judged| submission::message(words, judged));
    let is_explained = failure(review).is_some_and(|error| error.cause != Cause::Depth);
    ruled.chain(blame::sentences(words, &review.blame, is_explained)).collect::<Vec<_>>().join(" ")
}

fn suggestion(words: &Words, review: &Review) -> Option<String> {
    let judge = words.say(JUDGE_NAMES[review.suggested_judge? as usize]);
    Some(words.fill(HAS_ENTRY, &[("judge", judge)]))
}

/// How the program was run and read, and how far that goes.
fn small_print(words: &Words, review: &Review, is_bad: bool) -> Vec<String> {
    let (judged, puzzle) = (review.submission.as_ref(), review.puzzle());
    let said = |is_so: bool, phrase| is_so.then(|| words.say(phrase).to_owned());
    let is_unrun = judged.is_some_and(
        |judged| matches!(&judged.ruling, Ruling::NotRun(problem) if problem.cause != Cause::NoEntry),
    );
    let is_drawn = review.trace().is_some() && review.error().is_none();
    let refusal = review.problem().filter(|_| is_drawn && judged.is_none());
    let replaced = puzzle.and_then(|puzzle| puzzle.replaced);
    let is_other = review.finding == Finding::Other && review.recursion().is_some();
    let sentences = [
        judged.and_then(|judged| submission::small_print(words, judged, review.language)),
        said(is_unrun, problem::PASTE_OUTPUT),
        said(is_other && !is_bad && review.suggested_judge.is_none(), recursion::NOT_JUDGED),
        said(puzzle.is_some_and(|puzzle| puzzle.is_reversed), remarks::TARGET_FIRST),
        said(
            puzzle.is_some_and(|puzzle| puzzle.prints_for_a_judge) && judged.is_none() && !is_bad,
            SUGGEST_JUDGE,
        ),
        suggestion(words, review),
        refusal.map(|refusal| problem::cause(words, refusal)),
        replaced.map(|written| words.fill(REPLACED, &[("written", &grouped(written))])),
    ];
    sentences.into_iter().flatten().collect()
}

/// For which n a right program is known to be right.
fn reach(words: &Words, review: &Review) -> Option<Paragraph> {
    let (trace, is_judged) = (review.trace()?, review.submission.is_some());
    Some(Paragraph::Plain(match trace.reach {
        Reach::From(_) if is_judged => program::headline(words, trace),
        Reach::From(_) => return Some(Paragraph::Steps(program::induction(words, &trace.run))),
        Reach::Small if !is_judged => words.fill(
            SMALL,
            &[("most", &grouped(LARGEST_CHECKED)), ("drawn", &grouped(LARGEST_DRAWN))],
        ),
        Reach::OneSize => words.say(ONE_SIZE).into(),
        _ => return None,
    }))
}

pub fn report(words: &Words, review: &Review) -> Vec<Paragraph> {
    let News { sentences, is_bad } = news(words, review);
    let judged = review.submission.as_ref().filter(|_| review.fails_at().is_none());
    let verdict =
        judged.filter(|_| review.error().is_none()).map_or(review.verdict().word(), ruling);
    let mut report =
        vec![Paragraph::Verdict { text: sentences.join(" "), is_wrong: is_bad, verdict }];
    let quoted = failure(review).filter(|error| !error.words.is_empty());
    report.extend(quoted.map(|error| Paragraph::Code(error.words.clone())));
    let notes =
        judged.into_iter().flat_map(|judged| submission::notes(words, judged, review.language));
    report.extend(
        causes(words, review).into_iter().chain(notes).map(|cause| Paragraph::Cause(cause, None)),
    );
    report.extend(parting(review).map(|(run, fault)| fault::calls(run, fault)));
    report.extend(review.blame.fix.clone().map(Paragraph::Fix));
    report.extend(small_print(words, review, is_bad).into_iter().map(Paragraph::Plain));
    report.extend(reach(words, review).filter(|_| !is_bad));
    report
}
