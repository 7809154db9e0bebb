//! What was seen inside the program. Each sentence says no more than the trace shows.

messages! {
    for crate::Locale;
    in_function(heading, name) = "{heading}, in {name}()",
        "{name}() 함수: {heading}";
    tie_plainer() = "The same code also goes wrong on the failing board above. We show it on another board, where it is easier to see.",
        "위의 반례에서도 같은 코드가 잘못 동작합니다. 알아보기 쉽도록 다른 보드로 보여 드립니다.";
    tie_unknown() = "We could not see this on the failing board above, so it may be a separate fault.",
        "위의 반례에서는 이 현상을 확인하지 못해서, 별개의 문제일 수도 있습니다.";
    seen_elsewhere() = "We saw this on another board, and not on the failing board above.", "위의 반례가 아닌 다른 보드에서 본 현상입니다.";
    later_on_input() = "This move came after other moves, in the search on this input:",
        "다음 입력을 탐색하는 도중, 다른 이동을 한 뒤에 나온 이동입니다:";
    later_on_failing() = "This move came after other moves, in the search on the failing board above.",
        "위의 반례를 탐색하는 도중, 다른 이동을 한 뒤에 나온 이동입니다.";
    seen_on_input() = "The input was:", "이때의 입력:";
    other_wrong_move() = "On another board, your program also made a board that no move gives. That looks like a separate fault, so check again after you fix this one.",
        "다른 보드에서는 어떤 이동으로도 나올 수 없는 보드도 만들었습니다. 별개의 문제로 보이니, 이것을 고친 뒤 다시 채점하세요.";
    other_fault() = "This alone does not explain your answer on the failing board above, so look for a separate fault too.",
        "이것만으로는 위의 반례에서 출력한 값이 설명되지 않습니다. 별개의 문제도 있는지 살펴보세요.";
    encoded() = "Your program keeps other numbers for the tiles or the empty cells. The boards here show the tiles that they stand for.",
        "이 프로그램은 타일이나 빈칸을 다른 수로 바꿔 저장합니다. 여기 보드에는 그 수가 뜻하는 타일을 그렸습니다.";
    held_turned() = "Your program held the board rotated or mirrored. Boards and directions here follow the input.",
        "프로그램은 이 보드를 돌리거나 뒤집은 상태로 가지고 있었습니다. 여기서는 보드와 방향을 입력 기준으로 나타냈습니다.";
    only_optimised() = "We saw this only with -O2, which a judge uses too.", "채점 서버처럼 -O2로 빌드했을 때만 나타났습니다.";
    optimised_causes() = "Code that acts differently with -O2 often reads a variable before it is set.",
        "-O2에서만 동작이 달라지는 코드는 값을 넣지 않은 변수를 읽는 경우가 많습니다.";
    only_unoptimised() = "We saw this without -O2. With -O2, which a judge uses, your program did end: a compiler may assume that such a loop ends.",
        "-O2 없이 빌드했을 때 본 내용입니다. 채점 서버처럼 -O2로 빌드하면 프로그램이 끝나는데, 컴파일러가 이런 반복문은 끝난다고 가정할 수 있기 때문입니다.";
    matches_mistake(id) = "Your answers also fit the known mistake {id}.", "출력 결과도 흔한 실수인 {id}의 경우와 일치합니다.";
    if_that_is_it(advice) = "If that is it: {advice}", "이 경우라면 {advice}";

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
    right_elsewhere() = "At another time, the same move from the same board was right. So it depends on more than the board.",
        "같은 보드에서 같은 방향으로 밀었는데 맞을 때도 있었습니다. 보드 말고 다른 값이 결과에 영향을 준다는 뜻입니다.";
    kept(name) = "The move also writes to `{name}`. Check that nothing from an earlier move is left in it.",
        "이 이동은 `{name}`에도 값을 씁니다. 이전 이동에서 쓴 값이 남아 있지 않은지 확인하세요.";
    made_by_lines(first, last) = "The move is made in lines {first}-{last}:", "이 이동을 하는 코드({first}-{last}번째 줄):";
    made_by_line(line) = "The move is made in line {line}:", "이 이동을 하는 코드({line}번째 줄):";
    other_places(places) = "The move also runs lines {places}, and the cause may be there.", "이 이동은 {places}번째 줄도 실행하므로, 원인이 그쪽에 있을 수도 있습니다.";
    large_tiles() = "With smaller tiles in the same cells, the move is right.", "같은 자리에 더 작은 타일을 놓으면 맞게 움직입니다.";
    large_tiles_causes() = "Usual causes: a type that is too small, a limit on tiles, or numbers compared as objects (`==` on Java's `Integer`, `is` in Python).",
        "흔한 원인: 자료형이 너무 작은 경우, 타일 값을 제한한 경우, 수를 객체로 비교한 경우(Java `Integer`의 `==`, Python의 `is`).";
    part_lines(lines) = "The cause is most likely in {lines}:", "이 이동에서 가장 의심되는 부분({lines}):";
    part_of_the_move(lines) = "A part of the move is made in {lines}:", "이 이동을 하는 코드의 일부({lines}):";
    mark_is_no_blame() = "The cause may be in the marked line, or in the conditions and loops that lead to it.",
        "원인은 표시한 줄에 있을 수도 있고, 그 줄까지 오는 조건문이나 반복문에 있을 수도 있습니다.";

    spoilt_rotation_heading() = "Your program rotates or flips the board wrongly", "보드를 돌리거나 뒤집는 코드가 잘못되었습니다";
    spoilt_copy_heading() = "Your program copies the board wrongly", "보드를 복사하는 코드가 잘못되었습니다";
    spoilt_rotation() = "This code moves each cell to a fixed place, whatever the tiles are. But the result is not the same board rotated or mirrored.",
        "이 코드는 타일과 상관없이 각 칸을 정해진 자리로 옮깁니다. 그런데 그 결과가 원래 보드를 돌리거나 뒤집은 모양이 아닙니다.";
    spoilt_copy() = "This code copies some cells of the board, but not all of them.", "이 코드는 보드의 일부 칸만 복사합니다.";
    same_way_heading() = "Your four moves do not cover the four directions", "네 이동이 네 방향을 모두 다루지 않습니다";
    same_way(name) = "At least two of them give the same board, or the same board rotated or mirrored. So from the first board below, your program never makes the move {name}, and that move leads to the right answer.",
        "둘 이상의 이동이 같은 보드(돌리거나 뒤집은 모양 포함)를 만듭니다. 그래서 아래 첫 번째 보드에서 {name}으로 민 결과를 만들지 못합니다. 정답으로 이어지는 이동입니다.";
    text_heading() = "Your board holds text, not numbers", "보드에 수가 아니라 문자열이 들어 있습니다";
    text_seen() = "Each tile is text such as \"2\", which is not the same as the number 2. When we turned the tiles into numbers, your program printed the right answer for this board.",
        "타일이 수 2가 아니라 \"2\" 같은 문자열입니다. 타일을 수로 바꿔 주었더니 이 보드에서 정답을 출력했습니다.";
    same_rows_heading() = "The rows of a board are one and the same list", "보드의 모든 행이 같은 리스트 하나입니다";
    same_rows(one, other) = "`{one}` and `{other}` are the same row, so a write to one is a write to both.",
        "`{one}`, `{other}` 둘이 같은 행이라, 한쪽에 값을 쓰면 다른 쪽도 바뀝니다.";
    fix_same_rows() = "Make a new list for each row.", "행마다 리스트를 새로 만드세요.";
    shares_rows(one, other) = "`{one}` and `{other}` share their rows, so a change to one is a change to both.",
        "`{one}`, `{other}` 두 변수가 같은 행을 함께 쓰고 있어서, 한쪽을 바꾸면 다른 쪽도 바뀝니다.";
    fix_shared_rows() = "A copy of a board needs a new copy of each row.", "보드를 복사할 때는 행 하나하나를 새로 복사해야 합니다.";

    other_board_heading() = "Your search continues from the wrong board",
        "엉뚱한 보드에서 탐색을 이어 갑니다";
    starts_again() = "It should have continued from the first board below, but it started the next move from the input again.",
        "아래 첫 번째 보드에서 이어 가야 하는데, 다음 이동을 처음 입력받은 보드에서 다시 시작했습니다.";
    not_restored() = "It should have continued from the first board below. It used the second, which is the result of other moves: the board was not restored.",
        "아래 첫 번째 보드에서 이어 가야 하는데, 다른 이동의 결과인 두 번째 보드를 썼습니다. 보드가 복구되지 않았습니다.";
    second_from_first(moves) = "Playing {moves} on the first board gives the second.",
        "첫 번째 보드에서 {moves} 이동을 하면 두 번째 보드가 됩니다.";
    extra_move() = "It should have made one move from the first board below. It made two: one that gave the second board, and another from there.",
        "아래 첫 번째 보드에서 한 번만 움직여야 하는데, 두 번째 보드를 만든 뒤 한 번 더 움직였습니다.";
    changed_on_the_way() = "It should have continued from the first board below, but the next move started from the second. The move itself was right.",
        "아래 첫 번째 보드에서 이어 가야 하는데, 다음 이동은 두 번째 보드에서 시작했습니다. 이동 자체는 맞았습니다.";
    look_at_copying() = "So look at how the board is copied, restored or rotated.", "보드를 복사하거나 복구하거나 회전하는 부분을 확인하세요.";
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
    turns_count_as_same() = "We count a rotated or mirrored board as the same board.", "돌리거나 뒤집은 채로 둔 보드는 같은 보드로 보았습니다.";
    moves_were_right_here() = "On this board, every move that we saw was right.", "이 보드에서 지켜본 이동은 모두 규칙에 맞았습니다.";
    move_count_heading(count) = "Your search plays {count}", "이동 횟수가 틀렸습니다: {count}";
    move_count(made, allowed) = "{made} moves, not {allowed}", "{allowed} 번이어야 하는데 {made} 번 이동";
    one_move(allowed) = "one move, not {allowed}", "{allowed} 번이어야 하는데 한 번 이동";
    too_few(made, name) = "But in the runs that we watched, it never went on after move {made}. From the first board below, moving {name} leads to the right answer.",
        "하지만 지켜본 어느 보드에서도 {made}번째 이동 뒤로는 탐색하지 않았습니다. 아래 첫 번째 보드에서 {name} 방향으로 밀면 정답으로 이어집니다.";
    skipped(name) = "But from the first board below, the search did not try moving {name}, and that move leads to the right answer.",
        "하지만 아래 첫 번째 보드에서 {name} 방향으로 미는 경우를 탐색하지 않았습니다. 정답으로 이어지는 이동입니다.";
    dead_end(made, allowed) = "It tried no move from that board, which takes only {made} of the {allowed} moves to reach.",
        "{allowed}번 중 {made}번만 움직이면 나오는 보드인데, 여기서는 어느 방향으로도 더 탐색하지 않았습니다.";
    made_elsewhere() = "It does make the second board at some time, but then it drops that board, or has too few moves left.",
        "두 번째 보드를 만들 때도 있지만, 그때는 그 보드를 버리거나 남은 이동 횟수가 모자랍니다.";
    the_input() = "the input", "처음 보드";
    after_moves(moves) = "after {moves}", "{moves} 이동 후";
    never_held(name) = "moving {name}: skipped",
        "{name} 이동: 빠짐";
    no_moves_heading() = "Your program makes no move", "한 번도 움직이지 않습니다";
    no_moves_seen() = "On every board that we watched, it ended without making a move.", "지켜본 모든 보드에서, 이동을 한 번도 하지 않고 끝났습니다.";
    no_moves_advice() = "Check that the search is called, and that it does not stop at once:", "탐색 함수를 호출하는지, 시작하자마자 종료 조건에 걸리지 않는지 확인하세요:";
    too_many_heading() = "Your search plays too many moves", "허용된 횟수보다 많이 이동합니다";
    too_many(count, moves, allowed) = "But it also made the board after the {count} moves {moves}, where only {allowed} are allowed.",
        "하지만 {allowed}번까지만 움직일 수 있는데, {count}번 이동({moves})한 보드도 만들었습니다.";
    search_lines() = "In your code:", "해당하는 코드:";

    lost_heading() = "Your program has the right tile, but prints another number",
        "정답 타일이 있는데도 다른 수를 출력합니다";
    cut_heading() = "Your search stops before it counts the right tile", "정답 타일을 답에 반영하기 전에 탐색을 멈춥니다";
    unprinted_heading() = "Your program has the right tile, but does not print it", "정답 타일이 있는데도 출력하지 않습니다";
    held(tile) = "It held this board, which has the right answer, {tile}.", "정답({tile})이 들어 있는 아래 보드도 가지고 있었습니다.";
    but_printed(answer) = "But it printed {answer}.", "그런데 출력한 값은 {answer}입니다.";
    but_not_printed() = "But it did not print that number.", "그런데 그 값을 출력하지 않았습니다.";
    answer_lines() = "This is the code that sets and prints the answer:", "답을 정하고 출력하는 코드:";
    extra_heading() = "Your program prints more than the plain answer", "답 말고 다른 내용도 출력합니다";
    extra_lines() = "These lines printed on this board. Print only the answer, once, as a whole number:",
        "이 보드에서 무언가를 출력한 줄은 다음과 같습니다. 답 하나만 정수로 한 번 출력하세요:";

    crash_index() = "Your program uses an index that is out of range", "범위를 벗어난 인덱스를 씁니다";
    crash_empty() = "Your program reads from a container that is empty", "비어 있는 컨테이너에서 값을 꺼냅니다";
    crash_recursion() = "Your program has an endless recursion", "재귀가 끝나지 않습니다";
    seems_recursion() = "Your program seems to have an endless recursion", "재귀가 끝나지 않는 것으로 보입니다";
    deep_recursion() = "Your program's recursion goes too deep", "재귀가 너무 깊어집니다";
    endless_loop() = "Your program has an endless loop", "반복문이 끝나지 않습니다";
    long_loop() = "Your program stays in a loop", "반복문에서 빠져나오지 못합니다";
    crash_null() = "Your program uses a value that is not there", "없는 값(null, None, undefined)을 씁니다";
    crash_unset() = "Your program uses a variable that has no value", "값이 정해지지 않은 변수를 씁니다";
    crash_memory() = "Your program uses memory that is not its own", "쓸 수 없는 메모리에 접근합니다";
    crash_division() = "Your program divides by zero", "0으로 나눕니다";
    crash_no_return() = "Your program leaves out a return value", "값을 반환하지 않고 함수가 끝납니다";
    crash_other() = "Your program crashes", "비정상 종료합니다";
    recursion_seen(count, allowed) = "We stopped it when its calls were {count} deep, where {allowed} moves need only a few.",
        "{allowed}번 이동에는 몇 단계면 충분한데, 호출이 {count}단계까지 깊어져서 실행을 멈췄습니다.";
    recursion_advice() = "Check that the depth grows with each call, and that the test which stops it returns.",
        "호출할 때마다 깊이가 늘어나는지, 종료 조건에 걸리면 함수에서 빠져나오는지 확인하세요.";
    may_have_an_end() = "We could not tell whether it has an end.", "끝이 있는 재귀인지는 알 수 없습니다.";
    loop_seen(count) = "We stopped it after more than {count} turns of this loop.", "이 반복문이 {count}번 넘게 돌아서 실행을 멈췄습니다.";
    never_changes(name, value) = "At that point `{name}` never changes: it stays {value}.", "이때 `{name}` 값은 바뀌지 않고 계속 {value}입니다.";
    found_by_checks() = "We ran it again with the compiler's checks, and it stopped here:", "컴파일러의 검사 기능을 켜고 다시 실행했더니 여기서 멈췄습니다:";
    undefined() = "C and C++ do not allow this. Such code may crash, or go on with a wrong number.",
        "C와 C++에서 허용되지 않는 동작이라, 비정상 종료할 수도 있고 엉뚱한 값으로 계속 실행될 수도 있습니다.";
    fix_it_first() = "We cannot tell whether it caused this answer, but fix it first.", "이번 오답의 원인인지는 알 수 없지만 먼저 고치세요.";
    undefined_too() = "C and C++ do not allow this, so fix it too. We cannot tell whether it changed the answer.",
        "C와 C++에서 허용되지 않는 동작이니 이것도 고치세요. 답에 영향을 주었는지는 알 수 없습니다.";

    unknown_place() = "We could not tell where", "어느 줄인지는 알아내지 못했습니다";
    no_probe() = "We can look inside a program only when it is a source file in Python, C, C++, Java or JavaScript.",
        "프로그램의 내부는 Python, C, C++, Java, JavaScript 소스 파일을 채점할 때만 들여다볼 수 있습니다.";
    not_watched() = "Your source has too many statements or variables for us, so we did not watch it run.", "소스에 문장이나 변수가 너무 많아서, 실행 과정을 지켜보지 않았습니다.";
    unconfirmed() = "One of your moves looked wrong, but a second experiment did not confirm that.", "잘못되어 보이는 이동이 있었지만, 다른 보드로 다시 실험했을 때는 확인되지 않았습니다.";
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
