//! What the compiler's checks found in a program that passed in a browser.

messages! {
    for crate::Locale;
    changed_by_checks() = "Your program may use a variable that has no value", "값이 정해지지 않은 변수를 쓰는 것 같습니다";
    changed_by_checks_seen() = "We ran it again with the compiler's checks. In that run, local variables and new memory that you did not set hold other numbers. The result changed:",
        "컴파일러의 검사 기능을 켜고 다시 실행했습니다. 이때는 초기화하지 않은 지역 변수와 새로 할당한 메모리에 다른 값이 들어 있는데, 그러자 결과가 달라졌습니다.";
    with_checks() = "With the checks", "검사를 켰을 때";
    bad_write() = "It writes to memory that is not its own, so we count it as a runtime error. Without the checks, all of its answers were right here. On a judge, such code may crash, give a wrong answer, or pass by luck.",
        "자기 것이 아닌 메모리에 값을 쓰기 때문에 런타임 에러로 판정했습니다. 검사를 끄면 여기서는 답이 모두 맞았습니다. 실제 채점에서는 비정상 종료할 수도, 틀릴 수도, 운 좋게 통과할 수도 있습니다.";
    passed_by_luck() = "Without the checks, all of its answers were right here. On a judge, such code may pass too, or it may not. Fix it, and check again.",
        "검사를 끄면 여기서는 답이 모두 맞았습니다. 실제 채점에서는 통과할 수도 있고 아닐 수도 있습니다. 고친 뒤 다시 채점해 보세요.";
    warnings_may_matter() = "All answers were right here. But what the compiler warns of may act differently on a judge, so fix it.",
        "여기서는 답이 모두 맞았습니다. 하지만 경고가 난 코드는 실제 채점에서 다르게 동작할 수 있으니 고치는 것이 좋습니다.";
    board_of_checks() = "It happened on this board", "이 보드에서 생긴 일입니다";
}
