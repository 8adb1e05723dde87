//! Building the function from pieces.

use super::Phrase;

phrases! {
    BUILD: "Build the function", "함수 조립하기";
    LINES: "1. Lines", "1. 줄 고르기";
    BLANKS: "2. Blanks", "2. 빈칸 채우기";
    ON_YOUR_OWN: "3. On your own", "3. 직접 쓰기";
    STAGES: "Stage", "단계";
    PICK_LINES: "Tap four of these lines, in order. Tap one again to take it out, or drag it by its dots.", "이 중 네 줄을 순서대로 누르세요. 다시 누르면 빠지고, 오른쪽 점을 끌면 옮겨집니다.";
    BY_KEYBOARD: "Enter puts a line in or takes it out. The up and down arrows move it.", "Enter로 줄을 넣거나 빼고, 위아래 화살표로 순서를 바꿉니다.";
    FILL_BLANKS: "Fill in the blanks: when to stop, and what each call is given.", "언제 멈추는지, 두 호출에 무엇을 넘기는지 빈칸에 적으세요.";
    YOUR_FUNCTION: "Your function", "내 함수";
    OFFERED: "Lines to choose from", "고를 수 있는 줄";
    STOP_AT: "The n at which it stops", "멈추는 n";
    FIRST_ARGUMENTS: "The first call’s arguments", "첫 번째 호출의 인자";
    SECOND_ARGUMENTS: "The second call’s arguments", "두 번째 호출의 인자";
    RUN: "Run it", "실행하기";
    TO_BLANKS: "Next: with blanks", "다음: 빈칸 채우기";
    TO_EDITOR: "Next: write it yourself", "다음: 직접 쓰기";
    NOTHING_TO_RUN: "There is nothing to run yet: the function has gaps.", "함수에 빈 곳이 있어 아직 실행할 수 없습니다.";
    TOO_MANY: "Four lines are enough. Take out the ones that do not belong.", "네 줄이면 충분합니다. 필요 없는 줄을 빼 보세요.";
    WRONG_GOAL: "It moves the tower, but to {end}. The goal is {goal}.", "탑을 옮기기는 하지만 {end}으로 옮깁니다. 목표는 {goal}입니다.";
    SOLVED: "It is right, for every n.", "맞습니다. 모든 n에서 통합니다.";
}

pub const BLANK_NAMES: [&Phrase; 3] = [STOP_AT, FIRST_ARGUMENTS, SECOND_ARGUMENTS];
