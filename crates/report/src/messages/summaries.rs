//! The table of many programs. Its reader need not be their author, so nothing says "your".

messages! {
    for crate::Locale;
    file_column() = "File", "파일";
    verdict_column() = "Verdict", "결과";
    time_column() = "Time", "시간";
    memory_column() = "Memory", "메모리";
    trouble_column() = "Where it goes wrong", "틀린 곳";
    stopped_column() = "Stopped for", "중단 사유";
    stopped_for_time() = "time", "시간";
    stopped_for_memory() = "memory", "메모리";
    not_judged_title() = "Not judged", "채점하지 못했습니다";
    tally_accepted(accepted, all) = "{accepted} of {all} accepted", "{all}개 중 {accepted}개 통과";
    tally_other_problem(count) = "{count} for another problem", "{count}개는 다른 문제의 풀이";
    tally_not_judged(count) = "{count} not judged", "{count}개는 채점하지 못함";
    other_problem_title() = "Solves another problem", "다른 문제의 풀이입니다";
    brief_not_judged(reason) = "not judged: {reason}", "채점 못 함: {reason}";

    brief_no_build() = "does not compile", "컴파일되지 않음";
    brief_refusal(reasons) = "a judge would refuse it: {reasons}", "제출하려면 고칠 점: {reasons}";
    brief_reads_file(name) = "reads {name}", "{name} 파일을 읽음";
    brief_not_main() = "the class is not Main", "클래스 이름이 Main이 아님";
    brief_package() = "has a package line", "package 줄이 있음";
    brief_calls_system() = "calls system()", "system() 호출";
    brief_noise() = "right answer, but prints other text too", "답은 맞지만 다른 내용도 출력";
    brief_form() = "right value, but not as a plain integer", "값은 맞지만 정수 형태가 아님";

    brief_line(line) = "line {line}", "{line}번째 줄";
    brief_lines(lines) = "lines {lines}", "{lines}번째 줄";
    brief_most_likely(lines) = "most likely {lines}", "{lines} 의심";
    brief_wrong_move() = "wrong move", "이동이 틀림";
    brief_wrong_direction(name) = "wrong move {name}", "{name} 방향 이동이 틀림";
    brief_rotation() = "wrong rotation or flip", "회전이나 뒤집기가 틀림";
    brief_copy() = "copies only part of the board", "보드를 일부만 복사";
    brief_same_way() = "the moves miss a direction", "빠진 방향이 있음";
    brief_text() = "the tiles are text", "타일이 문자열임";
    brief_shared() = "two boards share their rows", "두 보드가 행을 함께 씀";
    brief_same_rows() = "all rows are the same list", "모든 행이 같은 리스트임";
    brief_deep() = "the recursion goes too deep", "재귀가 너무 깊음";
    brief_endless_loop() = "endless loop", "반복문이 끝나지 않음";
    brief_long_loop() = "stays in a loop", "반복문에서 빠져나오지 못함";
    brief_separate(what) = "{what} (seen on another board)", "{what} (다른 보드에서 확인)";
    brief_other_board() = "continues from the wrong board", "엉뚱한 보드에서 탐색을 이어 감";
    brief_unused() = "does not use a move's result", "이동한 결과를 쓰지 않음";
    brief_never_played() = "the search skips a move", "탐색에서 빠뜨린 이동이 있음";
    brief_no_moves() = "makes no move", "한 번도 움직이지 않음";
    brief_too_many() = "plays too many moves", "허용된 횟수보다 많이 이동";
    brief_cut() = "the search stops too early", "탐색을 너무 일찍 멈춤";
    brief_lost() = "has the right tile, but does not print it", "정답 타일이 있는데도 출력하지 않음";
    brief_index() = "index out of range", "인덱스가 범위를 벗어남";
    brief_empty() = "reads from an empty container", "빈 컨테이너에서 값을 꺼냄";
    brief_recursion() = "endless recursion", "재귀가 끝나지 않음";
    brief_null() = "uses a value that is not there", "없는 값을 씀";
    brief_unset() = "uses a variable that has no value", "값이 정해지지 않은 변수를 씀";
    brief_memory() = "uses memory that is not its own", "쓸 수 없는 메모리에 접근";
    brief_division() = "divides by zero", "0으로 나눔";
    brief_no_return() = "leaves out a return value", "값을 반환하지 않음";
    brief_crash() = "crashes", "비정상 종료";
    brief_may_be_harmless(what) = "{what} (may not be the cause)", "{what} (원인이 아닐 수도 있음)";

    brief_other_format() = "expects another input format", "입력 형식이 다름";
    brief_one_move() = "solves another problem: prints the board after one move, as in SWEA 6109",
        "다른 문제의 풀이: SWEA 6109처럼 한 번 이동한 보드를 출력";
    brief_no_main() = "has no main", "main이 없음";
    brief_other_problem(moves) = "answers as for -k {moves}", "-k {moves} 문제의 답을 출력";
    brief_lacks(cut) = "no working cut to {cut}", "가지치기가 없거나 동작하지 않음: {cut}";
    brief_lacks_both() = "neither well-known cut works", "두 가지치기 모두 없거나 동작하지 않음";
    brief_cpython() = "has both cuts, but CPython is too slow", "가지치기는 둘 다 있지만 CPython이 느림";
    brief_slow_moves() = "has both cuts, but is still too slow", "가지치기는 둘 다 있지만 느림";

    brief_unsteady() = "the same board gives different results", "같은 보드인데 결과가 달라짐";
    brief_no_answer() = "prints no answer", "답을 출력하지 않음";
    brief_constant() = "the answer never changes", "어떤 보드든 답이 같음";
    brief_nearly_constant() = "the answer almost never changes", "거의 모든 보드에서 답이 같음";
    brief_same_crash() = "fails on every board tried", "실행해 본 모든 보드에서 실패";
    brief_large_boards(size) = "fails only on larger boards, such as {size}×{size}", "보드가 커지면 틀림(예: {size}×{size})";
    brief_likely(names) = "likely mistake: {names}", "의심되는 실수: {names}";
    brief_either(one, other) = "{one} or {other}", "{one} 또는 {other}";
    brief_no_effect() = "moves have no effect", "이동이 답에 반영되지 않음";

    brief_on_board(what, size) = "{what} on a board of {size}×{size}", "{size}×{size} 보드에서 {what}";
    brief_wrong_number(answer, right) = "prints {answer} instead of {right}", "{right} 대신 {answer} 출력";
    brief_wrong_output() = "wrong output", "출력이 틀림";
    brief_exited(status) = "ends with exit status {status}", "종료 코드 {status}";
    brief_out_of_time() = "runs out of time", "시간 초과";
    brief_asleep() = "sleeps or waits without ending", "끝나지 않고 멈춰 있음";
    brief_out_of_memory() = "runs out of memory", "메모리 초과";
    brief_flood() = "prints too much", "출력 초과";
}
