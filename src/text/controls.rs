//! Names of buttons, fields and keys.

use super::Phrase;

pub const STRIDE_NAMES: &[&Phrase] = &[BY_MOVE, BY_CALL, BY_LINE];
pub const THEME_NAMES: &[&Phrase] = &[THEME_AUTO, THEME_LIGHT, THEME_DARK];
pub const SOLVER_NAMES: &[&Phrase] = &[RECURSIVE, MEMO, ITERATIVE];

phrases! {
    WIDGET: "Tower of Hanoi", "하노이 탑";
    TITLE: "Hanoi In Order: the Tower of Hanoi beside its call tree", "Hanoi In Order: 호출 트리로 보는 하노이 탑";
    FIRST: "Go to start", "처음으로";
    PREVIOUS: "Previous move", "이전 이동";
    PLAY: "Play animation", "재생";
    PAUSE: "Pause", "일시 정지";
    NEXT: "Next move", "다음 이동";
    PREVIOUS_CALL: "Previous step", "이전 단계";
    NEXT_CALL: "Next step", "다음 단계";
    PREVIOUS_LINE: "Previous line", "이전 줄";
    NEXT_LINE: "Next line", "다음 줄";
    STEP_OVER: "Step over", "호출 건너뛰기";
    STEP_OUT: "Step out", "호출에서 나가기";
    STRIDE: "Step by", "진행 단위";
    BY_MOVE: "by move", "이동 단위";
    BY_CALL: "by call", "호출 단위";
    BY_LINE: "by line", "줄 단위";
    END: "Go to end", "끝으로";
    LAST: "Last move", "마지막 이동";
    FULL_PAGE: "Open in the full page", "전체 페이지에서 열기";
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
    SHARE: "Share", "공유";
    MODE: "Mode", "모드";
    WATCH: "Watch", "보기";
    PLAY_MODE: "Play", "직접 풀기";
    PRACTICE: "Practice", "연습";
    PRESENT: "Present to a class", "수업용 전체 화면";
    STOP_PRESENTING: "Stop presenting", "수업용 화면 끝내기";
    FULL_SCREEN: "Full screen", "전체 화면";
    HIDE_NEXT: "Hide next (B)", "다음 가리기 (B)";
    KEYS_CLICKER: "While presenting: previous or next step", "수업용 화면에서: 이전 단계, 다음 단계";
    KEYS_HIDE: "While presenting: hide what comes next", "수업용 화면에서: 다음에 올 것 가리기";
    KEYS_ANSWER: "In Practice: answer", "연습에서: 답 고르기";
    CHECK: "Check", "검사";
    CLOSE: "Close", "닫기";
    START_PEG: "Start peg", "시작 기둥";
    GOAL_PEG: "Goal peg", "목표 기둥";
    SWAP_PEGS: "Swap start and goal", "시작과 목표 바꾸기";
    BASE: "Base case", "기저 조건";
    LABEL: "Calls show", "호출 표시";
    LABEL_USUAL: "Automatic", "자동";
    LABEL_JOB: "Their job", "맡은 일";
    LABEL_CALL: "Their code", "코드";
    LABEL_MOVE: "Their move", "이동";
    PEG_NAMES: "Peg names", "기둥 이름";
    THEME: "Theme", "테마";
    THEME_AUTO: "System", "시스템 설정";
    THEME_LIGHT: "Light", "밝게";
    THEME_DARK: "Dark", "어둡게";
    THEME_PAGE: "The post’s", "글의 테마";
    DISK_NAMES: "Disk names", "원판 이름";
    COUNTDOWN: "A simpler recursion: the countdown", "더 쉬운 재귀: 카운트다운";
    TREE_LAYOUT: "Call tree", "호출 트리";
    AS_OUTLINE: "As a list", "목록으로";
    AS_DIAGRAM: "As a diagram", "그림으로";

    SOLVER: "Solver", "풀이 방법";
    RECURSIVE: "Recursive", "재귀";
    MEMO: "Memoised", "메모이제이션";
    ITERATIVE: "Iterative", "반복문";
    CODE_AND_STACK: "Code and stack", "코드와 스택";
    OUTPUT: "Output", "출력";
    COUNT: "Count", "이동 횟수";
    PREDICT: "Predict", "예측하기";
    PREDICT_OFF: "Off", "끄기";
    PREDICT_MOVE: "The next move", "다음 이동";
    PREDICT_CALL: "The next call", "다음 호출";
    TUTORIAL: "Tutorial", "튜토리얼";
    STEP: "Step", "단계";
    RACE: "Race", "속도 비교";
    LOADING: "Loading…", "불러오는 중…";
    LOAD_FAILED:
        "This part could not be loaded. Check the connection.",
        "이 부분을 불러오지 못했습니다. 연결을 확인해 주세요.";
    RETRY: "Retry", "다시 시도";
    CANCEL: "Cancel", "취소";

    KEYS: "Keys", "단축키";
    KEYS_STEP: "Previous or next step", "이전 단계, 다음 단계";
    KEYS_ENDS: "Start or end", "처음, 끝";
    KEYS_PLAY: "Play or pause", "재생, 일시 정지";
    KEYS_PEGS: "In Play and Predict: pick a peg", "직접 풀기와 예측하기에서: 기둥 고르기";
    KEYS_HINT: "In Play: a hint", "직접 풀기에서: 힌트";
    KEYS_LEAVE: "Leave a field or the tree", "입력 칸이나 트리에서 나오기";
    SETTINGS: "Options", "설정";
    KEYS_LINE: "Previous or next line of code", "코드의 이전 줄, 다음 줄";
    KEYS_OVER_OUT: "Step over or out of a call", "호출 건너뛰기, 호출에서 나가기";
    KEYS_TREE_WALK: "In the tree: previous or next call", "트리에서: 이전 호출, 다음 호출";
    KEYS_TREE_FOLD: "In the tree: seal or go up, open or go down", "트리에서: 접기 또는 부모로, 펼치기 또는 자식으로";
    KEYS_TREE_GO: "In the tree: go to this call", "트리에서: 이 호출로 가기";
}
