//! Playing by hand: the controls, the rules, the hints, and what a detour cost.

use super::{Phrase, Words, grouped, output};
use crate::puzzle::{Foul, Peg, Position, Refusal};

use crate::solution::{Call, Game};

phrases! {
    UNDO: "Undo", "되돌리기";
    REDO: "Redo", "다시 실행";
    RESTART: "Restart", "처음부터";
    HINT: "Hint", "힌트";
    FINISH: "Finish for me", "대신 끝내기";
    COACH: "Coach", "코치";
    MORE: "More", "더 보기";
    FROM_TOWER: "New game", "새 게임";
    FROM_SHUFFLE: "Shuffle", "섞기";
    FROM_WATCH: "Start where Watch was", "보기에서 멈춘 곳에서";
    SHOW_PLAN: "Plan", "계획";
    MAP: "Map", "지도";
    MAP_HINT: "Each dot is a position: point at one to see it. The band is the shortest way, and the line is yours.",
        "점은 원판의 배치이고, 가리키면 볼 수 있습니다. 띠는 가장 빠른 길, 선은 내가 지나온 길입니다.";
    MAP_SPOKEN: "A map of all {count} positions. Your path so far adds {extra} to the fewest moves.", "상태 {count}개의 지도. 지금까지 돌아간 만큼 최소 횟수가 {extra}회 늘었습니다.";
    ALL_ON: "all on {peg}", "모두 {peg}";
    MADE: "Moves made", "이동한 횟수";
    LEFT: "Fewest moves left", "남은 최소 횟수";
    PLAN: "The plan", "남은 계획";
    YOUR_MOVES: "Your moves", "이동 기록";
    REPLAY: "Replay", "다시 보기";
    DETOUR_MARK: "detour, +{cost}", "돌아간 이동, +{cost}";
    TOO_MANY: "Up to {most} moves can be copied.", "이동은 {most}회까지만 복사할 수 있습니다.";

    INVITE: "Bring every disk to {goal}, one at a time, and never onto a smaller disk.",
        "원판을 모두 {goal}으로 옮기세요. 한 번에 하나씩, 작은 원판 위에는 올릴 수 없습니다.";
    HOW_TO_MOVE: "Drag a disk, or tap two pegs.", "원판을 끌거나 기둥 두 개를 누르세요.";
    PICKED: "{disk} is picked up from {peg}. Where to?", "{peg}에서 {disk}을 집었습니다. 어디에 놓을까요?";
    MOVED: "{disk} went from {from} to {to}.", "{disk}을 {from}에서 {to}으로 옮겼습니다.";
    ON_PATH: "That is on the shortest path.", "가장 빠른 길입니다.";
    COST: "That makes the best total {after} instead of {before}.", "이 이동으로 최소 횟수가 {before}회에서 {after}회로 늘었습니다.";
    ALREADY_SOLVED: "Every disk is on {goal} already.", "원판이 이미 모두 {goal}에 있습니다.";
    PERFECT: "Solved in {moves}, which is the minimum.", "{moves} 만에 풀었습니다. 최소 횟수와 같습니다.";
    SOLVED:
        "Solved in {moves}. The minimum is {minimum}, and the first detour was move {detour}.",
        "{moves} 만에 풀었습니다. 최소 횟수는 {minimum}회이고, 처음 돌아간 곳은 {detour}번째 이동입니다.";

    EMPTY_PEG: "There is no disk on {from} to move.", "{from}에는 옮길 원판이 없습니다.";
    SAME_PEG: "A disk has to move to another peg, and this one stays on {from}.", "원판은 다른 기둥으로 옮겨야 하는데, {from}에 그대로 있습니다.";
    ONTO_SMALLER:
        "{disk} cannot go on {smaller}: a larger disk never lies on a smaller one.",
        "{disk}은 {smaller} 위에 놓을 수 없습니다. 큰 원판은 작은 원판 위에 올리지 못합니다.";

    LARGEST: "{disk} is the largest disk out of place. It must go to {to}.", "제자리에 없는 가장 큰 원판은 {disk}입니다. {to}으로 가야 합니다.";
    NEEDS: "{disk} needs {to}", "{disk}이 {to}으로 가려면";
    SO_PILE: ", so {pile} need {to}", " {pile}이 {to}으로 가야 하고, 그러려면";
    SO_ON: ", and so on", " 같은 식으로 내려가서";
    SO_NEEDS: ", so {disk} needs {to}.", " {disk}이 {to}으로 가야 합니다.";
    SO_HAD_TO: ", so {disk} had to go to {to}.", " {disk}이 {to}으로 갔어야 합니다.";
    IS_FREE: "Nothing is in the way, so {disk} can go to {to} now.", "가로막는 원판이 없으므로 {disk}을 바로 {to}으로 옮길 수 있습니다.";
    WAS_FREE: "Nothing was in the way, so {disk} had to go to {to}.", "가로막는 원판이 없었으므로 {disk}이 바로 {to}으로 갔어야 합니다.";

    PEG_EMPTY: "{peg}, empty", "{peg}, 비어 있음";
    PEG_TOP: "{peg}, with {disk} on top", "{peg}, 맨 위는 {disk}";
}

pub const HINT_STAGES: u8 = 3;
/// A longer chain keeps its two ends.
const MOST_LINKS: usize = 5;

pub fn peg_label(words: &Words, position: Position, peg: Peg) -> String {
    let top = position.top(peg).map(|disk| words.disk(disk));
    words.fill(
        if top.is_some() { PEG_TOP } else { PEG_EMPTY },
        &[("peg", &words.peg(peg)), ("disk", &top.unwrap_or_default())],
    )
}

pub fn rule(words: &Words, refusal: Refusal) -> String {
    match refusal.foul {
        Foul::EmptyPeg => words.fill(EMPTY_PEG, &[("from", &words.peg(refusal.from))]),
        Foul::SamePeg => words.fill(SAME_PEG, &[("from", &words.peg(refusal.from))]),
        Foul::OntoSmaller { disk, smaller } => words
            .fill(ONTO_SMALLER, &[("disk", &words.disk(disk)), ("smaller", &words.disk(smaller))]),
    }
}

pub fn picked(words: &Words, position: Position, peg: Peg) -> String {
    let disk = position.top(peg).map(|disk| words.disk(disk)).unwrap_or_default();
    words.fill(PICKED, &[("disk", &disk), ("peg", &words.peg(peg))])
}

/// Stage 1 is the largest goal, stage 2 the chain of goals, and stage 3 the move.
pub fn hint(words: &Words, goals: &[Call], stage: u8) -> Option<String> {
    Some(match stage {
        0 => return None,
        1 => words.about(LARGEST, *goals.first()?, &[]),
        2 => chain(words, goals, SO_NEEDS, IS_FREE),
        _ => output::sentence(words, goals.last()?.own_move()),
    })
}

fn chain(words: &Words, goals: &[Call], last_link: &Phrase, only_link: &Phrase) -> String {
    let links = goals.iter().enumerate().filter_map(|(index, &goal)| {
        let from_end = goals.len() - 1 - index;
        let phrase = match (index, from_end) {
            (0, 0) => only_link,
            (0, _) => NEEDS,
            (_, 0) => last_link,
            (2, _) if goals.len() > MOST_LINKS => SO_ON,
            (3.., 2..) if goals.len() > MOST_LINKS => return None,
            _ => SO_PILE,
        };
        Some(words.about(phrase, goal, &[]))
    });
    let mut sentence: String = links.collect();
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}

/// What to say after `step` moves.
pub fn remark(words: &Words, game: &Game, step: u64, is_coached: bool) -> String {
    let is_solved = game.is_solved(step);
    let Some(made) = game.made(step) else {
        let goal = [("goal", &words.peg(game.goal())[..])];
        return match is_solved {
            true => words.fill(ALREADY_SOLVED, &goal),
            false => [&words.fill(INVITE, &goal), " ", words.say(HOW_TO_MOVE)].concat(),
        };
    };
    if is_solved {
        let detour = game.first_detour().filter(|&number| number <= step);
        let [minimum, number] = [game.minimum(), detour.unwrap_or(0)].map(grouped);
        return words.fill(
            if detour.is_some() { SOLVED } else { PERFECT },
            &[("moves", &words.moves(step)), ("minimum", &minimum), ("detour", &number)],
        );
    }
    let moved = words.about_move(MOVED, made, &[]);
    match (is_coached, game.detour(step)) {
        (false, _) => moved,
        (true, None) => [&moved, " ", words.say(ON_PATH)].concat(),
        (true, Some(_)) => {
            let (before, after) =
                (grouped(game.best_total(step - 1)), grouped(game.best_total(step)));
            let cost = words.fill(COST, &[("before", &before), ("after", &after)]);
            [cost, chain(words, &game.goals(step - 1), SO_HAD_TO, WAS_FREE)].join(" ")
        }
    }
}
