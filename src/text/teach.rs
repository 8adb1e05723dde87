//! What a teacher can do.

phrases! {
    LESSON: "Give the lesson", "수업 진행하기";
    LESSON_HINT: "The scenes of Learn, full screen, a clicker press at a time.", "배우기의 장면들을 전체 화면에서 프레젠터로 하나씩 넘깁니다.";
    PRESENT: "Present this screen", "이 화면 크게 띄우기";
    PRESENT_HINT: "Large type, and a key that hides what comes next.", "글자를 키우고, 다음에 올 내용을 가릴 수 있습니다.";
    WORKSHEET_HINT: "One page to print, with or without its answers.", "한 장짜리 학습지입니다. 정답은 넣거나 뺄 수 있습니다.";
    ROUND: "Copy a link to ten questions", "연습 문제 링크 복사";
    ROUND_UNREACHABLE:
        "A class cannot reach this page, so the link says your-site.example. Put your site’s address in its place.",
        "이 페이지는 학생이 열 수 없어서 링크에 your-site.example이 들어갑니다. 그 자리에 공개한 사이트 주소를 넣으세요.";
    ROUND_HINT: "Everyone who opens it gets the same ten, and can copy their result for you.", "링크를 연 학생은 모두 같은 열 문제를 풀고, 결과를 복사해 제출할 수 있습니다.";
}
