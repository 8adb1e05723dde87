//! The worksheet, and its answer key.

phrases! {
    WORKSHEET: "Worksheet", "학습지";
    TITLE: "The Tower of Hanoi, {n} disks", "하노이 탑, 원판 {n}개";
    KEY: "Answer key: {n} disks", "정답: 원판 {n}개";
    NAME: "Name", "이름";
    SEED: "Sheet {seed}", "학습지 번호 {seed}";
    INTRO: "{call} takes {pile} from {from} to {to}, with {spare} as its spare. It makes a smaller call, then one move, then another smaller call.", "{call} 호출은 {pile}을 {from}에서 {to}으로 옮기며, {spare}을 보조로 씁니다. 더 작은 호출, 이동 한 번, 더 작은 호출의 순서로 실행됩니다.";
    TREE: "1. Fill in the empty boxes of the call tree, like their neighbours.", "1. 호출 트리의 빈 상자를 옆의 상자처럼 채우세요.";
    POSITIONS: "2. Draw the disks.", "2. 원판을 그리세요.";
    AFTER: "After move {move}", "{move}번째 이동 후";
    STACK: "3. Write the calls that are on the stack during move {move}, outermost first.", "3. {move}번째 이동을 하는 순간 스택에 있는 호출을 바깥쪽부터 적으세요.";
    WRITE: "4. Write the function.", "4. 함수를 완성하세요.";
    WITH_KEY: "With answers", "정답 포함";
    PRINT: "Print", "인쇄";
    ANOTHER: "Another sheet", "다른 학습지";
    SIZES: "A worksheet has 2 to 5 disks.", "학습지는 원판 2~5개로 만들 수 있습니다.";
}
