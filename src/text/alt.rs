//! Pictures in words.

phrases! {
    OF_STILL: "{title}: {parts}.", "{title}: {parts}.";
    OF_STRIP: "{title}: {parts}, at {count} steps side by side.", "{title}: {parts}의 {count}개 단계를 나란히 놓은 그림.";
    OF_ANIMATION: "{title}: {parts}, in an animation of {count} steps.", "{title}: {parts}의 {count}단계 애니메이션.";
    THE_PEGS: "the pegs", "기둥과 원판";
    THE_TREE: "the call tree", "호출 트리";
    THE_MAP: "the map of all positions", "상태 지도";
    THE_COUNTER: "a binary counter", "이진 카운터";
    THE_CACHE: "the cache", "캐시";
    THE_CODE: "the code", "코드";
    THE_STACK: "the call stack", "호출 스택";
    THE_OUTPUT: "the output", "출력";
    THE_COUNT: "the number of moves", "이동 횟수";
    STRIP: "{count} steps side by side.", "{count}개 단계를 나란히 놓은 그림.";
    ANIMATION: "An animation of {count} steps. At first: {first} At the end: {last}", "{count}단계의 애니메이션. 처음: {first} 끝: {last}";
    TREE: "The call tree of {root}.", "{root}의 호출 트리.";
    TREE_AT: "The call tree of {root}, at {call}.", "{root}의 호출 트리. 현재 호출: {call}.";
    TREE_VEILED: "A call tree, with the calls to come hidden.", "앞으로 올 호출을 가린 호출 트리.";
    COUNTER: "The move number in binary: {bits}.", "이진수로 쓴 이동 번호: {bits}.";
    CODE: "The code, at “{line}”.", "코드. 현재 줄: “{line}”.";
    STACK: "The call stack, {depth} deep.", "깊이 {depth}의 호출 스택.";
    PRINTED: "Printed so far: {numbers}.", "지금까지의 출력: {numbers}.";
}
