//! The Share dialog, and the title of what it makes.

use super::{Phrase, Words, calls, coach, code, controls, grouped, solvers};
use crate::puzzle::Disk;
use crate::settings::ModeName;

phrases! {
    TITLE: "Tower of Hanoi, n = {n}", "하노이 탑, n = {n}";
    COUNTDOWN_TITLE: "A recursive countdown from {n}", "재귀로 {n}부터 거꾸로 세기";
    PRACTICE_TITLE: "Tower of Hanoi, ten questions", "하노이 탑 연습 문제";
    RECURSION_TITLE: "The recursion of {call}", "{call}의 재귀";
    CHECK_TITLE: "Check a recursive program", "재귀 프로그램 검사";
    WHAT: "What do you want to show?", "무엇을 보여 줄까요?";
    THIS_STEP: "This step", "지금 이 장면";
    ANIMATION: "The animation", "애니메이션";
    FILMSTRIP: "A filmstrip", "나란히 보기";
    TREE_ALONE: "The tree alone", "트리만";
    CODE_AND_STACK: "Code and stack", "코드와 스택";
    THREE_STEPS: "Three steps", "세 단계 요약";
    EXERCISE: "An exercise", "맞혀 보기";
    WHERE: "Where does it go?", "어디에 올리나요?";
    LINK: "A link", "링크";
    LINK_HOSTS: "Chat, mail, a class", "메신저, 메일, 수업";
    MARKDOWN: "Markdown", "Markdown";
    MARKDOWN_HOSTS: "Hugo, MkDocs, VitePress", "Hugo, MkDocs, VitePress";
    BAKE: "Hugo needs markup.goldmark.renderer.unsafe set to true. After each build of your site, run this on its output folder: ", "Hugo에서는 markup.goldmark.renderer.unsafe를 true로 설정해야 합니다. 사이트를 빌드할 때마다 결과 폴더에 다음 명령을 실행하세요: ";
    ELEMENT: "My own HTML", "HTML을 직접 편집";
    ELEMENT_HOSTS: "Tistory, WordPress, reveal.js", "티스토리, 워드프레스, reveal.js";
    IFRAME: "An iframe", "iframe";
    IFRAME_HOSTS: "Notion, MDX, a course page", "노션, MDX, 강의 페이지";
    PICTURE: "A picture", "그림 파일";
    PICTURE_HOSTS: "velog, Naver Blog, Medium, slides", "velog, 네이버 블로그, Medium, 슬라이드";
    PRIVATE:
        "Readers cannot reach a page on localhost, a private network or your disk. Where is the site published?",
        "localhost, 사설망, 디스크에 있는 페이지는 독자가 열 수 없습니다. 사이트를 공개한 주소를 적어 주세요.";
    PREVIEW_IS_SHORT: "The preview plays the first {most} steps. The file has them all.", "미리 보기는 처음 {most}단계만 재생합니다. 파일에는 모두 들어 있습니다.";
    PREVIEW: "Preview", "미리 보기";
    SNIPPET: "Text to paste", "붙여 넣을 내용";
    SHOW: "Show", "표시";
    BOARD: "Board", "기둥";
    TREE: "Tree", "트리";
    STACK: "Stack", "스택";
    MOVES: "Moves", "이동 범위";
    AUTOPLAY: "Autoplay", "자동 재생";
    LOOP: "Loop", "반복";
    BREADTH: "Layout", "너비";
    FOR_COLUMN: "For a post, 720 px", "본문용 720px";
    FOR_PHONE: "Narrow, for phones", "휴대폰용 좁은 그림";
    WHOLE_TREE: "As wide as the tree", "트리 전체 너비";
    AS_ON_PHONE: "At a phone’s width", "휴대폰 너비로 보기";
    MARKS: "Verdict and marks", "판정과 표시";
    CAPTIONS: "Frames’ captions", "장면별 설명";
    SAFARI: "Notion takes the address alone, in an Embed block. In Safari an iframe follows the reader’s system, and not your post. If your post is always light or dark, choose that theme in Options.",
        "노션에는 임베드 블록에 주소만 넣으세요. Safari에서 iframe은 글이 아니라 독자의 시스템 테마를 따릅니다. 글의 테마가 하나라면 설정에서 그 테마를 고르세요.";
    KIND: "File", "파일";
    GIF: "Animated GIF", "움직이는 GIF";
    ANIMATED_SVG: "Animated SVG", "움직이는 SVG";
    SVG: "Still SVG", "정지 SVG";
    PNG: "Still PNG", "정지 PNG";
    TEXT: "Text drawing", "텍스트 그림";
    UPLOAD:
        "Download the file and upload it with your post. In the text below, put its address in place of {file}.",
        "파일을 내려받아 글에 올린 뒤, 아래 내용의 {file} 자리에 그 주소를 넣으세요.";
    UPLOAD_PLAIN:
        "Add {file} to your post with its alt text. The link below opens it live.",
        "{file} 파일을 글에 넣고 대체 텍스트를 적으세요. 아래 링크를 열면 움직이는 화면이 나옵니다.";
    UPLOAD_ALONE: "Add {file} to your post with its alt text.", "{file} 파일을 글에 넣고 대체 텍스트를 적으세요.";
    TOO_LONG_A_RANGE:
        "An animation holds up to {most} steps, and this has {count}. Choose fewer with range, such as range=1-7.",
        "애니메이션은 {most}단계까지 담을 수 있는데, 지금은 {count}단계입니다. range=1-7처럼 범위를 줄여 주세요.";
    TOO_LONG:
        "An animation holds up to {most} moves or steps, and this has {count}. Choose fewer under Moves, such as 1-7.",
        "애니메이션은 {most}단계까지 담을 수 있는데, 지금은 {count}단계입니다. 이동 범위를 1-7처럼 줄여 주세요.";
    STRIP_TOO_LONG:
        "A filmstrip holds up to {most} steps, and this has {count}. List the steps that you want, such as 0,3,4,7.",
        "나란히 보기는 {most}단계까지 담을 수 있는데, 지금은 {count}단계입니다. 0,3,4,7처럼 원하는 단계를 적어 주세요.";
    TOO_MANY_PIXELS:
        "dev.to takes 500 frames and 50 megapixels over all frames. Choose fewer moves or fewer panels.",
        "dev.to는 500프레임, 전체 프레임 합계 5천만 화소까지 받습니다. 이동이나 패널을 줄여 주세요.";
    TOO_HEAVY: "The file would be {size}, and this site takes {most}. Choose fewer moves or fewer panels.", "파일 크기가 {size}인데, 이 사이트는 {most}까지 받습니다. 이동이나 패널을 줄여 주세요.";
    SLIDES: "A PNG a step, in a zip", "단계별 PNG 묶음(zip)";
    PLATFORM: "Site", "올릴 곳";
    ANY_SITE: "Any", "아무 곳";
    VELOG: "velog", "velog";
    GITHUB: "GitHub", "GitHub";
    DEV: "dev.to", "dev.to";
    MEDIUM: "Medium", "Medium";
    NAVER: "Naver Blog", "네이버 블로그";
    NOTION: "Notion", "노션";
    WORDPRESS: "WordPress", "워드프레스";
    COPY_PICTURE: "Copy the picture", "그림 복사";
    ALT: "Alt text", "대체 텍스트";
    COPY_ALT: "Copy the alt text", "대체 텍스트 복사";
    CONTROLS: "Controls", "조작";
    ALL_CONTROLS: "All", "모두";
    STEP_CONTROLS: "Step buttons", "단계 버튼만";
    NO_CONTROLS: "None, and no frame", "없음(테두리도 없음)";
    HIGHLIGHT: "Point at", "강조할 대상";
    CAPTION: "Caption", "설명";
    STRIP: "Filmstrip", "나란히 보기";
    MORE_HINT: "A caption of “none” leaves it out. A filmstrip is a list of steps such as 0,3,4,7, or “all”. Put | between its frames’ captions. Point at things such as call:2,disk:3,line:5.", "설명에 none을 적으면 설명을 뺍니다. 나란히 보기에는 0,3,4,7처럼 단계를 적거나 all을 적고, 장면별 설명은 |로 구분합니다. 강조할 대상은 call:2,disk:3,line:5처럼 적습니다.";
    ONE_STEP: "Show one step at a time", "한 단계씩 보기";
    BOX: "Box and report", "입력 칸과 결과";
    RAW_HTML:
        "In WordPress, use a Custom HTML block; if your plan or role strips scripts, use a picture.",
        "워드프레스에서는 사용자 정의 HTML 블록을 쓰고, 요금제나 권한 때문에 스크립트가 지워지면 그림 파일을 쓰세요.";
    TOO_LONG_TO_SEND: "This link has more than 2,000 characters, and some chats cut it there. Send it by mail, or shorten the text.", "링크가 2,000자를 넘어 일부 메신저에서는 잘립니다. 메일로 보내거나 내용을 줄여 보세요.";
    NOT_LINKED: "The checked text is too long for a link, so only a picture can show it.", "검사한 텍스트가 링크에 담기에는 너무 길어서 그림 파일로만 보여 줄 수 있습니다.";
    DRAWING: "Drawing the picture", "그림을 만드는 중";
    FAILED: "The browser could not draw the picture.", "브라우저가 그림을 만들지 못했습니다.";
}

/// In a title, in characters.
const LONGEST_CALL: usize = 40;

pub const CUT_NAMES: [&Phrase; 7] =
    [THIS_STEP, ANIMATION, FILMSTRIP, TREE_ALONE, CODE_AND_STACK, THREE_STEPS, EXERCISE];
pub const BREADTH_NAMES: &[&Phrase] = &[FOR_COLUMN, FOR_PHONE, WHOLE_TREE];
pub const HOST_NAMES: [(&Phrase, &Phrase); 5] = [
    (LINK, LINK_HOSTS),
    (MARKDOWN, MARKDOWN_HOSTS),
    (ELEMENT, ELEMENT_HOSTS),
    (IFRAME, IFRAME_HOSTS),
    (PICTURE, PICTURE_HOSTS),
];
pub const KIND_NAMES: [&Phrase; 6] = [GIF, ANIMATED_SVG, SVG, PNG, SLIDES, TEXT];
pub const PANEL_NAMES: &[&Phrase] = &[
    BOARD,
    TREE,
    code::LISTING,
    STACK,
    controls::OUTPUT,
    solvers::CACHE,
    controls::COUNT,
    coach::MAP,
];
/// In a figure, `auto` is written as `page`.
pub const POST_THEME_NAMES: &[&Phrase] =
    &[controls::THEME_PAGE, controls::THEME_LIGHT, controls::THEME_DARK];
pub const CONTROLS_NAMES: &[&Phrase] = &[ALL_CONTROLS, STEP_CONTROLS, NO_CONTROLS];
pub const PLATFORM_NAMES: &[&Phrase] =
    &[ANY_SITE, VELOG, GITHUB, DEV, MEDIUM, NAVER, NOTION, WORDPRESS];

/// `disks` is `None` where Check has no puzzle to show.
pub fn title(words: &Words, disks: Option<Disk>, mode: ModeName) -> String {
    if let Some(outermost) = words.recursion.as_ref().and_then(|run| run.calls().first()) {
        return words.fill(RECURSION_TITLE, &[("call", &calls::within(outermost, LONGEST_CALL))]);
    }
    let Some(disks) = disks else { return words.say(CHECK_TITLE).into() };
    let phrase = match mode {
        ModeName::Countdown => COUNTDOWN_TITLE,
        ModeName::Practice => PRACTICE_TITLE,
        _ => TITLE,
    };
    words.fill(phrase, &[("n", &grouped(disks.number()))])
}
