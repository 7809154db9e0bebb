//! What was seen inside the program. Each sentence says no more than the trace shows.

messages! {
    for crate::Locale;
    in_function(heading, name) = "{heading}, in {name}()",
        "{name}() 함수: {heading}";
    on_input() = "We saw this on the input:", "다음 입력에서 확인한 내용입니다:";
    later_on_input() = "This move came after other moves, in the search on this input:",
        "다음 입력을 탐색하는 도중, 다른 이동을 한 뒤에 나온 이동입니다:";
    matches_mistake(id, advice) = "Your answers also fit the known mistake {id}. If that is it: {advice}",
        "출력 결과도 흔한 실수인 {id}의 경우와 일치합니다. 이 경우라면 {advice}";

    wrong_move() = "Your program makes a wrong move", "이동이 잘못되었습니다";
    moving(name, symptom) = "Moving {name}, {symptom}.", "{name} 방향으로 밀었을 때 {symptom}.";
    in_some_move(symptom) = "In this move, {symptom}. We could not tell which direction it meant, but none gives this board.",
        "이 이동에서 {symptom}. 어느 방향으로 밀려던 것인지는 알 수 없지만, 어느 방향으로도 이런 보드는 나오지 않습니다.";
    no_change() = "the board stays as it was", "보드가 그대로입니다";
    not_a_tile() = "a cell gets a number that no tile can have", "타일이 될 수 없는 수가 생깁니다";
    lost(before, after) = "a tile is lost or shrinks: the tiles add up to {after}, not {before}",
        "타일이 사라지거나 작아집니다(타일의 합 {before} → {after})";
    doubled(before, after) = "a tile is doubled or copied: the tiles add up to {after}, not {before}",
        "타일이 복제되거나 혼자 커집니다(타일의 합 {before} → {after})";
    left_its_row() = "a tile ends up in another row", "타일이 다른 행으로 넘어갑니다";
    left_its_column() = "a tile ends up in another column", "타일이 다른 열로 넘어갑니다";
    left_behind() = "a tile is left behind: it does not end up as near to the wall as it can", "벽 쪽으로 끝까지 밀리지 않은 타일이 남습니다";
    not_merged() = "two equal tiles do not merge", "합쳐져야 할 두 타일이 합쳐지지 않습니다";
    merged_twice() = "a tile merges twice", "한 타일이 두 번 합쳐집니다";
    wrong_pair() = "the wrong two tiles merge: the pair nearest to the wall comes first", "벽에 가까운 쌍이 아닌 다른 쌍이 합쳐집니다";
    passed() = "a tile goes past a different tile", "타일이 다른 타일을 지나쳐 갑니다";
    other_result() = "the result is not what the rules give", "규칙과 다른 결과가 나옵니다";
    rules_moving(name) = "the rules, moving {name}", "규칙대로 ({name})";
    your_program() = "your program", "내 프로그램";
    rotates() = "Your program rotates or mirrors the board. These boards are drawn the way that your move code sees them.",
        "보드를 돌리거나 뒤집어서 미는 프로그램이라, 이동 코드에 들어간 방향 그대로 그렸습니다.";
    others_right(names) = "With the same tiles, moving {names} works.",
        "같은 배치에서 {names} 방향 이동은 맞았습니다.";
    others_wrong(names) = "It also goes wrong when moving {names}.", "{names} 방향에서도 잘못된 이동이 나옵니다.";
    right_elsewhere() = "At another time, the same move from the same board was right. So it depends on more than the board. The usual cause is something left from an earlier move, such as merge flags or a buffer that is not cleared.",
        "같은 보드에서 같은 방향으로 밀었는데 맞을 때도 있었습니다. 보드 말고 다른 값이 결과에 영향을 준다는 뜻입니다. 합쳐짐 표시나 임시 배열처럼 이전 이동에서 쓴 값을 초기화하지 않은 경우가 많습니다.";
    made_by_lines(first, last) = "The move is made in lines {first}-{last}:", "이 이동을 하는 코드({first}-{last}번째 줄):";
    made_by_line(line) = "The move is made in line {line}:", "이 이동을 하는 코드({line}번째 줄):";
    other_places(places) = "The move also runs lines {places}, and the cause may be there.", "이 이동은 {places}번째 줄도 실행하므로, 원인이 그쪽에 있을 수도 있습니다.";
    large_tiles() = "With smaller tiles in the same cells, the move is right. Usual causes: a type that is too small, a limit on tiles, or numbers compared as objects (`==` on Java's `Integer`, `is` in Python).",
        "같은 자리에 더 작은 타일을 놓으면 맞게 움직입니다. 흔한 원인: 자료형이 너무 작은 경우, 타일 값을 제한한 경우, 수를 객체로 비교한 경우(Java `Integer`의 `==`, Python의 `is`).";
    part_lines(first, last) = "The cause is most likely in lines {first}-{last}:", "이 이동에서 가장 의심되는 부분({first}-{last}번째 줄):";
    put(tile, row, column) = "put the {tile} in row {row}, column {column}", "{row}행 {column}열에 {tile} 타일을 놓은 곳";
    emptied(row, column) = "emptied row {row}, column {column}", "{row}행 {column}열을 비운 곳";
    merges() = "merged the tiles", "타일을 합친 곳";
    mark_is_no_blame() = "The cause may be in the marked line, or in the conditions and loops that lead to it.",
        "원인은 표시한 줄에 있을 수도 있고, 그 줄까지 오는 조건문이나 반복문에 있을 수도 있습니다.";

    other_board_heading() = "Your search continues from the wrong board",
        "엉뚱한 보드에서 탐색을 이어 갑니다";
    starts_again() = "It should have continued from the first board below, but it started the next move from the input again.",
        "아래 첫 번째 보드에서 이어 가야 하는데, 다음 이동을 처음 입력받은 보드에서 다시 시작했습니다.";
    not_restored() = "It should have continued from the first board below. It used the second, which is the result of other moves: the board was not restored.",
        "아래 첫 번째 보드에서 이어 가야 하는데, 다른 이동의 결과인 두 번째 보드를 썼습니다. 보드가 복구되지 않았습니다.";
    second_from_first(moves) = "Playing {moves} on the first board gives the second.",
        "첫 번째 보드에서 {moves} 이동을 하면 두 번째 보드가 됩니다.";
    extra_move() = "It should have made one move from the first board below. It made two: one that gave the second board, and another from there. A `case` with no `break` does this.",
        "아래 첫 번째 보드에서 한 번만 움직여야 하는데, 두 번째 보드를 만든 뒤 한 번 더 움직였습니다. `case`에 `break`를 빠뜨리면 이렇게 됩니다.";
    changed_on_the_way() = "It should have continued from the first board below, but the next move started from the second. The move itself was right, so look at how the board is copied, restored or rotated.",
        "아래 첫 번째 보드에서 이어 가야 하는데, 다음 이동은 두 번째 보드에서 시작했습니다. 이동 자체는 맞았으니, 보드를 복사하거나 복구하거나 회전하는 부분을 확인하세요.";
    should_use() = "should use",
        "이어 가야 할 보드";
    did_use() = "really used",
        "실제로 쓴 보드";
    unused_heading() = "Your search does not use the result of a move", "이동한 결과를 쓰지 않습니다";
    unused(name) = "It made the move {name} correctly, and then continued from the board before it.",
        "{name} 방향 이동은 맞게 했지만, 그 결과가 아니라 이동 전의 보드로 탐색을 이어 갔습니다.";
    never_played_heading() = "Your search skips a move",
        "탐색에서 빠진 이동이 있습니다";
    moves_were_right() = "Every move that we saw was right.", "지켜본 이동은 모두 규칙에 맞았습니다.";
    skipped(name) = "But from the first board below, the search did not try moving {name}, and that move leads to the right answer.",
        "하지만 아래 첫 번째 보드에서 {name} 방향으로 미는 경우를 탐색하지 않았습니다. 정답으로 이어지는 이동입니다.";
    dead_end(made, allowed) = "It tried no move from that board, which takes only {made} of the {allowed} moves to reach.",
        "{allowed}번 중 {made}번만 움직이면 나오는 보드인데, 여기서는 어느 방향으로도 더 탐색하지 않았습니다.";
    made_elsewhere() = "It does make the second board at some time, but then it drops that board, or has too few moves left.",
        "두 번째 보드를 만들 때도 있지만, 그때는 그 보드를 버리거나 남은 이동 횟수가 모자랍니다.";
    where_to_look() = "Look at the conditions for trying a move, and at the code that picks a direction, such as a `switch`, a table or a rotation.",
        "이동을 시도하는 조건과, 방향을 고르는 코드(`switch`, 방향 배열, 회전 등)를 확인하세요.";
    the_input() = "the input", "처음 보드";
    after_moves(moves) = "after {moves}", "{moves} 이동 후";
    never_held(name) = "moving {name}: skipped",
        "{name} 이동: 빠짐";
    no_moves_heading() = "Your program makes no move", "한 번도 움직이지 않습니다";
    no_moves_seen() = "On every board that we watched, it ended without making a move.", "지켜본 모든 보드에서, 이동을 한 번도 하지 않고 끝났습니다.";
    never_ran(first, last) = "Lines {first}-{last} never ran. Check that the search is called, and that it does not stop at once.",
        "{first}-{last}번째 줄이 한 번도 실행되지 않았습니다. 탐색 함수를 호출하는지, 시작하자마자 종료 조건에 걸리지 않는지 확인하세요.";
    too_many_heading() = "Your search plays too many moves", "허용된 횟수보다 많이 이동합니다";
    too_many(count, moves, allowed) = "But it also made the board after the {count} moves {moves}, where only {allowed} are allowed.",
        "하지만 {allowed}번까지만 움직일 수 있는데, {count}번 이동({moves})한 보드도 만들었습니다.";
    search_lines(first, last) = "The search is in lines {first}-{last}:", "탐색하는 코드({first}-{last}번째 줄):";
    starts_move() = "this move started from the wrong board", "이 이동이 엉뚱한 보드에서 시작했습니다";
    goes_on() = "the search continued here",
        "여기서 탐색을 이어 갔습니다";
    stops() = "the search stopped here", "여기서 탐색을 멈췄습니다";
    plays_moves() = "this loop plays the moves", "이동을 반복하는 곳";

    lost_heading() = "Your program has the right tile, and loses it",
        "정답 타일이 있는데도 답에 반영하지 못합니다";
    unprinted_heading() = "Your program has the right tile, but does not print it", "정답 타일이 있는데도 출력하지 않습니다";
    held(tile) = "It held this board, which has the right answer, {tile}.", "정답({tile})이 들어 있는 아래 보드도 가지고 있었습니다.";
    but_printed(answer) = "But it printed {answer}.", "그런데 출력한 값은 {answer}입니다.";
    but_not_printed() = "But it did not print that number.", "그런데 그 값을 출력하지 않았습니다.";
    answer_lines() = "This is the code that sets and prints the answer:", "답을 정하고 출력하는 코드:";
    sets_answer() = "sets the value", "값을 정하는 곳";
    never_sets_answer() = "would set the value, but never ran on this input", "값을 정하는 줄인데 이 입력에서는 한 번도 실행되지 않음";
    prints() = "prints it", "출력하는 곳";

    crash_index() = "Your program uses an index that is out of range", "범위를 벗어난 인덱스를 씁니다";
    crash_empty() = "Your program reads from a container that is empty", "비어 있는 컨테이너에서 값을 꺼냅니다";
    crash_recursion() = "Your program has an endless recursion", "재귀가 끝나지 않습니다";
    crash_null() = "Your program uses a value that is not there", "없는 값(null, None, undefined)을 씁니다";
    crash_unset() = "Your program uses a variable that has no value", "값이 정해지지 않은 변수를 씁니다";
    crash_memory() = "Your program uses memory that is not its own", "쓸 수 없는 메모리에 접근합니다";
    crash_division() = "Your program divides by zero", "0으로 나눕니다";
    crash_no_return() = "Your program leaves out a return value", "값을 반환하지 않고 함수가 끝납니다";
    crash_other() = "Your program crashes", "비정상 종료합니다";
    recursion_seen(allowed) = "Calls went on inside calls, hundreds deep, where {allowed} moves need only a few. Check that the depth grows with each call, and that the test which stops it can become true.",
        "{allowed}번 이동에는 몇 단계면 충분한데, 호출이 수백 단계 넘게 깊어졌습니다. 호출할 때마다 깊이가 늘어나는지, 종료 조건이 참이 될 수 있는지 확인하세요.";
    found_by_checks() = "We ran it again with the compiler's checks, and it stopped here:", "컴파일러의 검사 기능을 켜고 다시 실행했더니 여기서 멈췄습니다:";
    undefined() = "C and C++ do not allow this. Such code may crash, or go on with a wrong number. We cannot tell whether it caused this answer, but fix it first.",
        "C와 C++에서 허용되지 않는 동작이라, 비정상 종료할 수도 있고 엉뚱한 값으로 계속 실행될 수도 있습니다. 이번 오답의 원인인지는 알 수 없지만 먼저 고치세요.";
    undefined_too() = "C and C++ do not allow this, so fix it too. We cannot tell whether it changed the answer.",
        "C와 C++에서 허용되지 않는 동작이니 이것도 고치세요. 답에 영향을 주었는지는 알 수 없습니다.";
    here() = "here", "여기";

    unknown_place() = "We could not tell where", "어느 줄인지는 알아내지 못했습니다";
    no_probe() = "We can look inside a program only when it is a source file in Python, C, C++, Java or JavaScript.",
        "프로그램의 내부는 Python, C, C++, Java, JavaScript 소스 파일을 채점할 때만 들여다볼 수 있습니다.";
    not_built() = "To look inside your program we build a changed copy of it, and that copy did not build. This is not your fault.",
        "내부를 들여다보려고 만든 복사본이 빌드되지 않았습니다. 프로그램의 잘못은 아닙니다.";
    disturbed() = "To look inside your program we run a changed copy of it, but that copy gave another result, so we could not trust what it showed.",
        "내부를 들여다보려고 만든 복사본이 원래 프로그램과 다른 결과를 내서, 관찰한 내용을 믿을 수 없었습니다.";
    too_long() = "We watched your program run, but the run was too long to follow to its end.", "실행 과정을 지켜보았지만, 너무 길어서 끝까지 따라가지 못했습니다.";
    no_board() = "We watched your program run, but found the board in none of its variables. It may read the input wrongly, or may keep it in a form that we cannot see.",
        "실행 과정을 지켜보았지만 어느 변수에서도 보드를 찾지 못했습니다. 입력을 잘못 읽었거나, 알아볼 수 없는 형태로 저장했을 수 있습니다.";
    no_steps() = "We watched your program run, but could not tell where one move ends and the next begins.",
        "실행 과정을 지켜보았지만, 한 번의 이동이 어디서 시작하고 끝나는지 구분하지 못했습니다.";
    nothing_wrong() = "We watched your program run, and saw nothing that we are sure is the cause.", "실행 과정을 지켜보았지만, 원인이라고 확신할 만한 것은 보지 못했습니다.";
    no_line() = "We looked for the line where it fails, and did not find it.", "어느 줄에서 실패하는지 찾아보았지만 알아내지 못했습니다.";
    compare_moves() = "No move is needed on this board, but a wrong move can still spoil it. Print your board after one move in each direction, and compare:",
        "이 보드는 움직일 필요가 없지만, 이동이 잘못되면 답이 달라질 수 있습니다. 방향마다 한 번 이동한 뒤의 보드를 출력해서 아래와 비교해 보세요:";
}
