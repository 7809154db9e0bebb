//! The labels of marked lines. Each says what the line did, and not that it is to blame.

messages! {
    for crate::Locale;
    with_values(label, values) = "{label}, with {values}", "{label} (값: {values})";
    here() = "here", "여기";

    put(tile, row, column) = "put the {tile} in row {row}, column {column}", "{row}행 {column}열에 {tile} 타일을 놓은 곳";
    put_over(new, old, row, column) = "put a {new} over the {old} in row {row}, column {column}",
        "{row}행 {column}열의 {old} 타일을 {new} 타일로 덮어쓴 곳";
    took_tile(tile, row, column) = "took the {tile} from row {row}, column {column}, and it never came back",
        "{row}행 {column}열에서 {tile} 타일을 지운 곳 (이후 다시 놓지 않음)";
    made(tile) = "made the {tile}", "{tile} 타일을 만든 곳";
    stored(tile) = "wrote the {tile}", "{tile} 타일을 쓴 곳";
    ran_before(tile) = "ran in this move, before the {tile} was written", "이 이동에서 {tile} 타일을 쓰기 전에 실행됨";
    filled(name, tiles) = "after this, the tiles in {name} were {tiles}", "이 줄을 실행한 뒤 {name}의 타일: {tiles}";
    reads_text() = "after this, the tiles are text", "이 줄을 실행한 뒤 타일이 문자열임";
    spoils() = "made the second board from the first", "첫 번째 보드로 두 번째 보드를 만든 곳";
    turns_nothing() = "leaves the board as it is", "보드를 그대로 둠";
    turns_upside_down() = "only flips top and bottom", "위아래만 뒤집음";
    turns_left_to_right() = "only flips left and right", "좌우만 뒤집음";
    turns_diagonal() = "mirrors the board along a diagonal, which is not a rotation", "대각선을 기준으로 뒤집음 (회전이 아님)";
    turns_quarter() = "rotates the board by 90 degrees", "보드를 90도 돌림";
    turns_half() = "rotates the board by 180 degrees", "보드를 180도 돌림";
    turn_unused() = "rotates the board, but the next move does not start from the result", "보드를 돌리지만, 다음 이동이 그 결과를 쓰지 않음";
    same_way_mark() = "one of the moves that go the same way", "방향이 겹치는 이동 중 하나";

    was_true() = "was true", "참이었음";
    was_false() = "was false", "거짓이었음";
    never_true() = "was never true in this move", "이 이동에서 한 번도 참이 되지 않음";
    made_no_call() = "did not call the search", "탐색을 호출하지 않음";
    decides() = "took another branch", "다른 분기로 감";
    leaves() = "skipped the rest", "나머지를 건너뜀";
    no_turn() = "this loop did not run", "이 반복문은 한 번도 실행되지 않음";
    one_turn() = "this loop ran once", "이 반복문은 1번 반복됨";
    turns(count) = "this loop ran {count} times", "이 반복문은 {count}번 반복됨";
    loops() = "this loop ran", "이 반복문이 실행됨";
    sets(name) = "sets {name}", "{name} 값을 정한 곳";
    never_ran() = "never ran", "한 번도 실행되지 않음";

    last_reset(name) = "{name} was last set here, and an earlier move has written to it since", "{name} 값을 마지막으로 초기화한 곳 (그 뒤에 앞선 이동이 값을 바꿈)";
    part_of_move() = "one of the calls in this move", "이 이동에서 실행된 호출 중 하나";
    fixed_move() = "the only move that was made from that board", "그 보드에서 한 유일한 이동";
    makes_moves() = "makes the moves, but never a second one on the result", "이동을 하는 곳 (그 결과에서 다시 이동한 적이 없음)";
    starts_search() = "the search starts here", "탐색을 시작하는 곳";
    starts_move() = "this move started from the wrong board", "엉뚱한 보드에서 시작한 이동";
    goes_on() = "the search continued here", "탐색을 이어 간 곳";
    falls_through() = "ran too: the case above it has no break", "위의 case에 break가 없어서 이것도 실행됨";
    plays_moves() = "this loop plays the moves", "이동을 반복하는 곳";
    shares(one, other) = "after this, {one} and {other} share a row", "이 줄 이후 {one}, {other} 둘이 행을 함께 씀";
    copies() = "makes that copy", "그 복사본을 만드는 곳";
    changes_both() = "wrote to both boards", "두 보드가 함께 바뀌는 곳";
    overwritten(name) = "saved the board in {name}, but a deeper call wrote over it", "보드를 {name}에 저장했지만, 더 깊은 호출이 덮어씀";
    gives(name) = "after this, {name} held the second board", "이 줄을 실행한 뒤 {name}에 두 번째 보드가 들어 있음";
    changes(name) = "changed {name}, which was not restored afterwards", "{name} 보드를 바꾼 곳 (이후 원래대로 돌아오지 않음)";

    sets_answer() = "sets the value", "값을 정하는 곳";
    may_set_answer() = "can set the value", "값을 정할 수 있는 곳";
    never_sets_answer() = "would set the value, but never ran on this input", "값을 정하는 줄인데 이 입력에서는 한 번도 실행되지 않음";
    changes_answer(name, from, to) = "changed {name} from {from} to {to}", "{name} 값을 바꾼 곳 ({from} → {to})";
    prints() = "prints it", "출력하는 곳";
    printed_here() = "printed", "출력함";
    printed_times(count) = "printed {count} times", "{count}번 출력함";

    repeats() = "this loop did not end", "끝나지 않은 반복문";
    goes_back() = "went back to the start of the loop, each time", "매번 여기서 반복문의 처음으로 돌아감";
    calls_again() = "this call went deeper and deeper", "계속 깊어진 호출";
}
