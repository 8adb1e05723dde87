//! Names of buttons, fields and keys.

phrases! {
    WIDGET: "Tower of Hanoi", "하노이 탑";
    TITLE: "Hanoi In Order: the Tower of Hanoi beside its call tree", "Hanoi In Order: 호출 트리로 보는 하노이 탑";
    FIRST: "Go to start", "처음으로";
    PREVIOUS: "Previous move", "이전 이동";
    PLAY: "Play", "재생";
    PAUSE: "Pause", "일시 정지";
    NEXT: "Next move", "다음 이동";
    LAST: "Last move", "마지막 이동";
    TIMELINE: "Timeline", "타임라인";
    SPEED: "Speed", "속도";
    PER_SECOND: "{speed}/s", "{speed}/초";
    MOVE: "Move", "이동";
    MOVE_NUMBER: "Move number", "이동 번호";
    DISKS: "Disks", "원판";
    FEWER_DISKS: "One disk fewer", "원판 줄이기";
    MORE_DISKS: "One disk more", "원판 늘리기";
    OTHER_LANGUAGE: "한국어", "English";
    OPTIONS: "Options and keys", "설정과 단축키";
    CLOSE: "Close", "닫기";
    START_PEG: "Start peg", "시작 기둥";
    GOAL_PEG: "Goal peg", "목표 기둥";
    PEG_NAMES: "Peg names", "기둥 이름";
    THEME: "Theme", "테마";
    THEME_AUTO: "System", "시스템 설정";
    THEME_LIGHT: "Light", "밝게";
    THEME_DARK: "Dark", "어둡게";
    AS_OUTLINE: "Show as an outline", "목록으로 보기";
    AS_DIAGRAM: "Show as a diagram", "그림으로 보기";
    ZOOM_IN: "Zoom in", "확대";
    ZOOM_OUT: "Zoom out", "축소";
    RECENTRE: "Back to the current call", "현재 호출로 돌아가기";

    KEYS: "Keys", "단축키";
    KEYS_STEP: "Previous or next move", "이전 이동, 다음 이동";
    KEYS_ENDS: "Start or last move", "처음, 마지막 이동";
    KEYS_PLAY: "Play or pause", "재생, 일시 정지";
    KEYS_TREE_WALK: "In the tree: previous or next call", "트리에서: 이전 호출, 다음 호출";
    KEYS_TREE_FOLD: "In the tree: fold or unfold", "트리에서: 접기, 펼치기";
    KEYS_TREE_GO: "In the tree: go to this move", "트리에서: 이 이동으로 가기";
}
