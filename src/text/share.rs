//! The Share dialog, and the title of what it makes.

use super::{Phrase, Words, grouped};
use crate::settings::Settings;

phrases! {
    TITLE: "Tower of Hanoi, n = {n}", "하노이 탑, n = {n}";
    WHERE: "Where is your post?", "어디에 올리나요?";
    LINK: "A link", "링크";
    LINK_HOSTS: "Chat, mail, slides", "메신저, 메일, 슬라이드";
    ELEMENT: "My own HTML", "HTML을 직접 편집";
    ELEMENT_HOSTS: "Tistory, Hugo, any site that runs scripts", "티스토리, Hugo 등 스크립트가 되는 곳";
    IFRAME: "An iframe", "iframe";
    IFRAME_HOSTS: "Jekyll, MDX, a course page", "Jekyll, MDX, 강의 페이지";
    PICTURE: "A picture", "그림 파일";
    PICTURE_HOSTS: "velog, GitHub, dev.to, Medium", "velog, GitHub, dev.to, Medium";
    PRIVATE:
        "This page is on localhost, a private network or your disk, where readers cannot reach it. Publish the site and share from there; pictures work from anywhere.",
        "이 페이지는 localhost, 사설망 또는 디스크에 있어 독자가 열 수 없습니다. 사이트를 공개한 뒤 그곳에서 공유하세요. 그림 파일은 그대로 쓸 수 있습니다.";
    PREVIEW: "Preview", "미리 보기";
    SNIPPET: "Text to paste", "붙여 넣을 내용";
    SHOW: "Show", "표시";
    BOARD: "Board", "기둥";
    TREE: "Tree", "트리";
    STACK: "Stack", "스택";
    MOVES: "Moves", "이동 범위";
    AUTOPLAY: "Autoplay", "자동 재생";
    LOOP: "Loop", "반복";
    WHOLE_TREE: "Whole tree", "트리 전체";
    KIND: "File", "파일";
    GIF: "Animated GIF", "움직이는 GIF";
    ANIMATED_SVG: "Animated SVG", "움직이는 SVG";
    SVG: "Still SVG", "정지 SVG";
    PNG: "Still PNG", "정지 PNG";
    TEXT: "Text drawing", "텍스트 그림";
    UPLOAD:
        "Download the file and upload it with your post. In the text below, put its address in place of {file}.",
        "파일을 내려받아 글에 올린 뒤, 아래 내용의 {file} 자리에 그 주소를 넣으세요.";
    TOO_LONG:
        "An animation holds up to {most} moves or steps, and this has {count}. Choose fewer under Moves, such as 1-{moves}.",
        "애니메이션은 {most}단계까지 담을 수 있는데, 지금은 {count}단계입니다. 이동 범위를 1-{moves}처럼 줄여 주세요.";
    DRAWING: "Drawing the picture", "그림을 만드는 중";
    FAILED: "The browser could not draw the picture.", "브라우저가 그림을 만들지 못했습니다.";
}

pub const HOST_NAMES: [(&Phrase, &Phrase); 4] = [
    (LINK, LINK_HOSTS),
    (ELEMENT, ELEMENT_HOSTS),
    (IFRAME, IFRAME_HOSTS),
    (PICTURE, PICTURE_HOSTS),
];
pub const KIND_NAMES: [&Phrase; 5] = [GIF, ANIMATED_SVG, SVG, PNG, TEXT];

/// It holds none of the author's text, so Markdown needs no escape for it.
pub fn title(words: &Words, settings: &Settings) -> String {
    words.fill(TITLE, &[("n", &grouped(settings.tower.disks.number()))])
}
