//! What was seen over many runs, and how far that goes.

messages! {
    for crate::Locale;
    unsteady() = "The same board gives different results", "같은 보드인데 실행할 때마다 결과가 다릅니다";
    unsteady_seen() = "We ran your program again on the board above, and the result changed.", "위의 보드로 다시 실행했더니 결과가 달라졌습니다.";
    unsteady_hides() = "So we cannot give a smallest board, or name a mistake.", "그래서 가장 작은 반례나 어떤 실수인지는 알려 드릴 수 없습니다.";
    unsteady_causes() = "Usual causes: a variable or an array is read before it is set, an index is out of range, or the program uses the clock or random numbers.",
        "흔한 원인: 초기화하지 않은 변수나 배열을 읽는 경우, 인덱스가 범위를 벗어나는 경우, 시각이나 난수를 쓰는 경우.";

    all_boards(boards) = "all {boards} boards where it ran to its end", "끝까지 실행된 보드 {boards}개 모두";
    most_boards(same, boards) = "{same} of the {boards} boards where it ran to its end", "끝까지 실행된 보드 {boards}개 중 {same}개";
    constant() = "Your answer never changes", "어떤 보드를 줘도 답이 같습니다";
    nearly_constant() = "Your answer almost never changes", "거의 모든 보드에서 답이 같습니다";
    constant_seen(answer, boards) = "It was {answer} on {boards}, although their right answers differ.",
        "정답은 보드마다 다른데, {boards}에서 같은 값({answer})을 출력했습니다.";
    constant_causes() = "Usually the result never reaches the variable that is printed: a missing `global` or `return`, an argument that is passed by value, or a second variable with the same name. Or the line that updates the answer never runs, or the board is written in the code and not read from the input.",
        "찾은 값이 출력할 변수까지 전달되지 않는 경우가 많습니다. `global`이나 `return`을 빠뜨렸는지, 인자를 값으로 넘겼는지, 같은 이름의 변수를 또 만들었는지 확인하세요. 답을 갱신하는 줄이 아예 실행되지 않거나, 보드를 입력에서 읽지 않고 코드에 적어 둔 경우도 있습니다.";

    no_answer() = "Your program prints no answer", "답을 출력하지 않습니다";
    no_answer_seen(boards) = "Its standard output was empty on {boards}.", "{boards}에서 표준 출력이 비어 있었습니다.";
    no_answer_causes() = "Usual causes: no code prints it yet, nothing calls the code that prints, the output is never flushed, or it goes to a file or to standard error.",
        "흔한 원인: 출력하는 코드를 아직 쓰지 않았거나 호출하지 않는 경우, 출력 버퍼를 비우지(flush) 않는 경우, 파일이나 표준 오류로 출력하는 경우.";
    same_text_seen(boards) = "It printed this same text on {boards}.", "{boards}에서 위와 똑같은 내용을 출력했습니다.";
    no_number_causes() = "Usual causes: it prints the result of a function that returns nothing, or the line that prints the answer never runs.",
        "흔한 원인: 값을 반환하지 않는 함수의 결과를 출력하는 경우, 답을 출력하는 줄이 실행되지 않는 경우.";

    same_crash() = "It fails on every board tried", "실행해 본 모든 보드에서 실패합니다";
    same_crash_seen(boards) = "It ended in the same way on all {boards} boards, so there is nothing special about this one.",
        "보드 {boards}개에서 모두 똑같이 비정상 종료했습니다. 이 보드에서만 생기는 문제가 아닙니다.";

    large_boards() = "It fails only on larger boards", "보드가 커지면 틀립니다";
    large_boards_seen(size, smaller) = "This board is nearly empty, but its size is {size}. Your program passed all {smaller} smaller boards that we tried.",
        "이 보드는 거의 비어 있고 크기만 큽니다(N = {size}). 더 작은 보드 {smaller}개는 모두 맞았습니다.";
    large_boards_causes() = "Usual causes: an array that is too small, or a fixed number where N is meant. N can be 20.",
        "흔한 원인: 배열이 너무 작은 경우, N을 써야 할 곳에 고정된 수를 쓴 경우. N은 최대 20입니다.";

    unknown_cause() = "We could not tell why", "원인은 알아내지 못했습니다";
    no_mistake_confirmed() = "We could not match your answers to a known mistake, and answers alone do not show which part of a program is wrong.",
        "알려진 실수 중에는 출력과 맞는 것을 찾지 못했습니다. 답만으로는 프로그램의 어느 부분이 틀렸는지 알 수 없습니다.";
    above_the_sum(sum) = "On this board all the tiles together make {sum}, so no moves can give an answer as large as yours.",
        "이 보드는 타일을 모두 더해도 {sum}입니다. 어떻게 움직여도 내 답만큼 큰 타일은 나올 수 없습니다.";
    below_the_input(largest) = "This board has a tile of {largest} from the start, and no move makes a tile smaller, so the answer cannot be below {largest}.",
        "이 보드에는 처음부터 {largest} 타일이 있습니다. 이동으로 타일이 작아지지는 않으므로 답이 그보다 작을 수 없습니다.";
    seen(boards, high, low) = "In {boards} runs that ended, your answer was too high in {high} and too low in {low}.",
        "끝까지 실행된 {boards}번 중 답이 정답보다 큰 경우가 {high}번, 작은 경우가 {low}번이었습니다.";
    seen_not_a_tile(count) = "In {count} it was a number that no tile can have.", "그중 {count}번은 타일이 될 수 없는 수였습니다.";
    seen_unanswered(count, boards) = "In {count} of the {boards} runs we could not read an answer in its output.",
        "출력에서 답을 읽지 못한 경우가 {boards}번 중 {count}번이었습니다.";

    likely_mistake(id) = "Likely mistake: {id}", "의심되는 실수: {id}";
    moves_have_no_effect() = "No move ever changes your answer", "이동이 답에 전혀 반영되지 않습니다";
    fix(advice) = "To fix it: {advice}", "고치는 법: {advice}";
    one_of() = "Likely one of these mistakes, but we cannot tell which", "다음 중 하나로 보이지만, 어느 것인지는 알 수 없습니다";
    and_one_of() = "Likely one of these as well, but we cannot tell which", "이 밖에 다음 중 하나가 더 있는 것 같지만, 어느 것인지는 알 수 없습니다";
    if_so(advice) = "If so, {advice}", "이 경우라면 {advice}";
    more_candidates(count) = "Other explanations that fit as well: {count}.", "이 밖에도 들어맞는 설명이 {count}가지 더 있습니다.";
    suppose(id) = "Take {id} as an example.", "{id}의 경우를 예로 들어 보겠습니다.";
    evidence(boards, failing) = "We saw only your answers, not your moves. A program that works as described gave the same answer as yours on all {boards} boards compared, {failing} of them wrong.",
        "이동 과정이 아니라 답만 보고 추정한 결과입니다. 위 설명대로 동작하는 프로그램과 보드 {boards}개(그중 오답 {failing}개)에서 비교했더니 답이 모두 같았습니다.";

    other_board(number, moves, name) = "It would show on move {number} of {moves} ({name}):",
        "이 실수가 있으면 {moves} 중 {number}번째 이동({name})에서 달라집니다:";
    never_made(number, moves, name) = "With this mistake, move {number} of {moves} ({name}) is left out:",
        "이 실수가 있으면 {moves} 중 {number}번째 이동({name})이 빠집니다:";
    beyond_limit(number, moves, name) = "This mistake plays {moves}, where move {number} ({name}) is one too many:",
        "이 실수가 있으면 {moves} 순서로도 움직이는데, {number}번째 이동({name})부터는 허용 횟수를 넘습니다:";
    not_counted(tile) = "With this mistake, the {tile} on this board does not become the answer:",
        "이 실수가 있으면 이 보드의 {tile} 타일이 답에 반영되지 않습니다:";
    made_but_not_counted(tile, moves) = "With this mistake, the {tile} that is there after {moves} does not become the answer:",
        "이 실수가 있으면 {moves} 이동 후의 {tile} 타일이 답에 반영되지 않습니다:";
    left_over(moves, name) = "That odd board comes from moves that were tried earlier and not undone. It is as if {moves} had been played just before moving {name}:",
        "이 엉뚱한 보드는 앞서 시도한 이동을 되돌리지 않아서 생깁니다. {name} 방향으로 밀기 직전에 {moves} 이동을 한 것과 같습니다:";
    then_moving(name) = "then moving {name}", "이어서 {name} 이동";
    for_example(name) = "For example, moving {name}:", "예를 들어 {name} 방향으로 움직이면:";
    before() = "before", "이동 전";
    by_the_rules() = "the rules", "규칙대로";
    by_the_mistake() = "this mistake", "이 실수대로";
    not_made() = "not made", "시도하지 않음";
    not_allowed() = "over the limit", "허용 횟수 초과";
    up() = "up", "위쪽";
    down() = "down", "아래쪽";
    left() = "left", "왼쪽";
    right() = "right", "오른쪽";
}
