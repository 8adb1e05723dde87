//! A right and a wrong program to try, in the reader's notation.

use crate::practice::Flaw;
use crate::puzzle::Role;
use crate::settings::Code;
use crate::text::Words;
use crate::text::listing::{Alteration, Listing, Program};

phrases! {
    INVITATION: "No program at hand? Try one of ours.", "검사할 코드가 없다면 예시로 시작해 보세요.";
    RIGHT: "A right program", "맞는 프로그램";
    WRONG: "One with a mistake", "실수가 있는 프로그램";
    OTHER: "Another recursion", "다른 재귀 함수";
    OTHER_COMMENT: "Any recursion gets its tree. Point at a call to see where it is repeated.", "어떤 재귀 함수든 트리를 그립니다. 호출을 가리키면 같은 호출이 함께 표시됩니다.";
    RIGHT_COMMENT: "This one is right. Change a line, and see what breaks.", "맞는 프로그램입니다. 한 줄을 바꾸고 무엇이 달라지는지 보세요.";
    WRONG_COMMENT: "One line is wrong. Can you mend it?", "한 줄이 틀렸습니다. 고쳐 보세요.";
}

pub fn program(words: &Words, is_right: bool) -> String {
    let words = &Words { trace: None, recursion: None, pegs: Default::default(), ..words.clone() };
    let (listing, flaw) =
        (Listing::new(Program::default(), words), Flaw { part: 2, roles: [Role::From, Role::To] });
    let listing = if is_right {
        listing
    } else {
        listing.altered(Alteration::Flawed { flaw, is_marked: false }, words)
    };
    let mark = if words.code == Code::Python { "#" } else { "//" };
    format!(
        "{mark} {}\n{}",
        words.say(if is_right { RIGHT_COMMENT } else { WRONG_COMMENT }),
        listing.source()
    )
}

/// A recursion that is not the puzzle.
pub fn fibonacci(words: &Words) -> String {
    let function =
        "def fib(n):\n    if n < 2:\n        return n\n    return fib(n - 1) + fib(n - 2)";
    format!("# {}\n{function}\n\nprint(fib(4))\n", words.say(OTHER_COMMENT))
}
