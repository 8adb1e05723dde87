//! What the experiments showed.

use crate::learner::{Blame, Slip};
use crate::text::{Words, grouped};

phrases! {
    RIGHT_ALONE: "When we call {name} ourselves, it makes the right moves. The slip is outside it.", "{name} 함수를 따로 호출해 보면 이동이 맞습니다. 실수는 함수 바깥에 있습니다.";
    MENDS: "A change to line {line} mends it.", "{line}번 줄을 고치면 맞게 동작합니다.";
    ADDING_MENDS: "One more line after line {line} mends it.", "{line}번 줄 다음에 한 줄을 더하면 맞게 동작합니다.";
    BY_VALUE: "Line {line} takes its parameter by value, so each call adds to a copy of its own, which is then lost. With &, all calls share one.", "{line}번 줄이 매개변수를 값으로 받으므로, 호출마다 복사본에 추가한 뒤 그 복사본이 사라집니다. &를 붙이면 모든 호출이 하나를 함께 씁니다.";
    COUNT_IS_FLOAT: "On line {line}, pow gives a floating-point number, and that is not printed as the exact whole count.", "{line}번 줄의 pow는 실수를 반환하므로, 횟수가 정확한 정수로 출력되지 않습니다.";
    WRITES_CHARACTER: "On line {line}, write takes a number for the code of one character. Turn the number into a String first.", "{line}번 줄의 write는 숫자를 문자 하나의 코드로 받습니다. 숫자를 먼저 String으로 바꾸세요.";
    CHARACTER_ADDED: "On line {line}, a char in single quotes is added to a number as its code. With double quotes, the two are joined as text.", "{line}번 줄에서는 작은따옴표의 char가 문자 코드로 숫자에 더해집니다. 큰따옴표를 쓰면 문자열로 이어집니다.";
    INPUT_IS_TEXT: "Line {line} reads a text. int(…) turns it into a number.", "{line}번 줄이 읽은 값은 문자열입니다. int(…)로 감싸면 숫자가 됩니다.";
    EMPTY_ROW: "On line {line}, [[]] starts the list with an empty item in it. An empty list is [].", "{line}번 줄의 [[]]는 빈 항목이 하나 들어 있는 리스트입니다. 빈 리스트는 []입니다.";
    CALL_IS_INDENTED: "Line {line} is indented, so it belongs to the function, and nothing outside calls that. Move it to the left edge.", "{line}번 줄이 들여쓰기되어 함수 안에 들어 있고, 함수 바깥에는 첫 호출이 없습니다. 들여쓰기를 없애세요.";
    NOT_RETURNED: "The function that ends at line {line} does not return its result.", "{line}번 줄에서 끝나는 함수가 결과를 반환하지 않습니다.";
}

/// For a slip that keeps the program from starting, so that there is no other news.
pub fn headline(words: &Words, blame: &Blame) -> Option<String> {
    Some(words.fill(CALL_IS_INDENTED, &[("line", &grouped(blame.indented_call()?))]))
}

/// `is_explained` is whether the report already says what the mended line does wrong.
pub fn sentences(words: &Words, blame: &Blame, is_explained: bool) -> Vec<String> {
    let alone = blame.right_alone.as_ref().map(|name| words.fill(RIGHT_ALONE, &[("name", name)]));
    let cause = blame.fix.as_ref().and_then(|fix| {
        let phrase = match fix.slip {
            None if is_explained => return None,
            None if fix.before.is_empty() => ADDING_MENDS,
            None => MENDS,
            // The headline has said it.
            Some(Slip::Import | Slip::CallIsIndented) => return None,
            Some(Slip::PassedByValue) => BY_VALUE,
            Some(Slip::CountIsFloat) => COUNT_IS_FLOAT,
            Some(Slip::WritesCharacter) => WRITES_CHARACTER,
            Some(Slip::CharacterAdded) => CHARACTER_ADDED,
            Some(Slip::InputIsText) => INPUT_IS_TEXT,
            Some(Slip::EmptyRow) => EMPTY_ROW,
            Some(Slip::NotReturned) => NOT_RETURNED,
        };
        Some(words.fill(phrase, &[("line", &grouped(*fix.lines().first()?))]))
    });
    alone.into_iter().chain(cause).collect()
}
