//! The verdict, and what happened on one board.

messages! {
    for crate::Locale;
    accepted() = "Accepted", "맞았습니다!!";
    wrong_answer() = "Wrong answer", "틀렸습니다";
    time_limit() = "Time limit exceeded", "시간 초과";
    memory_limit() = "Memory limit exceeded", "메모리 초과";
    runtime_error() = "Runtime error", "런타임 에러";
    output_limit() = "Output limit exceeded", "출력 초과";
    compile_error() = "Compile error", "컴파일 에러";
    all_passed(tests) = "all {tests} tests", "테스트 {tests}개 모두 통과";
    at_test(number, tests) = "test {number} of {tests}", "테스트 {tests}개 중 {number}번째";

    interrupted() = "Interrupted", "중단했습니다";
    passed_so_far(passed, tests) = "{passed} of {tests} tests passed", "테스트 {tests}개 중 {passed}개 통과";
    nothing_found_yet() = "Nothing wrong had been found yet, but the check did not finish.",
        "지금까지 발견한 문제는 없지만, 채점이 끝나지는 않았습니다.";
    found_so_far(verdict) = "Already found: {verdict}", "지금까지 발견한 문제: {verdict}";

    last_board() = "The last failing board", "지난번 반례";
    last_test() = "The test that failed last time", "지난번에 실패한 테스트";
    passes_now(board) = "{board} passes now.", "{board}는 이제 통과합니다.";
    passed_this_time(board) = "{board} passed this time, but last time two runs on it gave different results.",
        "{board}를 이번에는 통과했습니다. 다만 지난번에는 실행할 때마다 결과가 달랐습니다.";
    still_fails(board) = "{board} still fails.", "{board}는 여전히 통과하지 못합니다.";
    only_untidy() = "The value is right, but it is not printed alone as a plain integer.",
        "값은 맞았지만, 정수 하나만 출력해야 합니다.";
    as_before(result) = "Your result, as before: {result}.", "내 결과는 그대로입니다: {result}.";
    result_changed(before, now, right) = "Your result changed: {before} → {now} (right answer: {right}).",
        "내 결과가 바뀌었습니다: {before} → {now} (정답: {right}).";

    reads_file(name) = "the program reads {name}. It gets the board there too, but a judge gives only standard input",
        "프로그램이 {name} 파일에서 입력을 읽습니다. 여기서는 그 파일로도 보드를 주지만, 실제 채점에서는 표준 입력만 주어집니다";
    not_main(name) = "the class is named {name}; a judge needs it to be Main", "클래스 이름이 {name}입니다. 실제로 제출할 때는 Main이어야 합니다";
    package(name) = "the class is in package {name}; a judge needs the package line removed",
        "클래스가 {name} 패키지에 있습니다. 실제로 제출할 때는 package 줄을 지워야 합니다";
    calls_system() = "calls such as system(\"pause\") do nothing here; remove them for a judge",
        "system(\"pause\") 같은 호출은 무시했습니다. 실제로 제출할 때는 지워 주세요";

    smallest_board() = "The smallest failing board found", "찾은 것 중 가장 작은 반례";
    failing_board() = "The failing board", "반례";
    unsteady_board() = "A board on which two runs differ", "실행할 때마다 결과가 달라지는 보드";
    another_way() = "There is another problem, on this board", "다음 보드에서는 또 다른 문제가 있습니다";
    another_failure() = "It fails in another way on this board", "다음 보드에서는 다른 방식으로 실패합니다";
    right_answer() = "Right answer", "정답";
    your_answer() = "Your answer", "내 답";
    one_run() = "One run", "처음 실행";
    another_run() = "Another run", "다시 실행";
    no_output() = "none", "없음";
    unreadable() = "none that we could read", "읽지 못함";
    by_moves(answer, moves) = "{answer}, by the moves {moves}", "{answer} (이동: {moves})";
    by_no_move(answer) = "{answer}, with no move needed", "{answer} (이동할 필요 없음)";
    output() = "Your program printed", "프로그램의 출력";
    error_output() = "Its error output", "프로그램의 오류 출력";
    debug_output() = "Its standard error on this board", "이 보드에서 표준 오류로 출력한 내용";
    compiler_output() = "The compiler says", "컴파일러 메시지";
    compiler_warns() = "The compiler warns about your code", "컴파일러 경고가 있습니다";
    mend_warnings() = "Such code can crash, hang or give a wrong answer, so fix it. The warning alone does not show that it did so here.",
        "이런 코드는 비정상 종료, 무한 루프, 오답의 원인이 될 수 있으니 고치세요. 다만 경고만으로는 이번 실패의 원인인지 알 수 없습니다.";

    only_noise() = "The answer is right, but the program prints other text too. A judge wants the number alone: remove the rest, such as debug lines or a prompt for the input, or send it to standard error.",
        "답은 맞았지만 답 말고 다른 내용도 출력합니다. 숫자 하나만 출력해야 하니, 디버그 출력이나 입력 안내 문구 같은 나머지는 지우거나 표준 오류로 보내세요.";
    also_noise(answer) = "The program prints more than a number, so we had to guess that its answer is {answer}. A judge wants the number alone: remove the rest, such as debug lines or a prompt for the input, or send it to standard error.",
        "숫자 하나 말고 다른 내용도 출력해서, 그중 하나({answer})를 답으로 짐작했습니다. 숫자 하나만 출력해야 하니, 디버그 출력이나 입력 안내 문구 같은 나머지는 지우거나 표준 오류로 보내세요.";
    only_form(printed, answer) = "The value is right, but a judge compares text: it wants {answer}, not {printed}. Print the answer as a plain integer.",
        "값은 맞았지만 채점은 출력된 글자를 그대로 비교합니다. {printed} 대신 {answer}처럼 정수 형태로 출력하세요.";
    also_form(printed, answer) = "Also, a judge compares text, so {printed} is not the same as {answer}. Print the answer as a plain integer.",
        "값과 별개로, 채점은 출력된 글자를 그대로 비교합니다. {printed} 대신 {answer}처럼 정수 형태로 출력하세요.";
    silent() = "The program printed nothing on standard output.", "프로그램이 표준 출력에 아무것도 출력하지 않았습니다.";
    out_of_time(limit) = "It used more than {limit} s of CPU time.", "CPU 시간을 {limit}초보다 많이 썼습니다.";
    longer_limit() = "-t sets another limit.", "제한은 -t로 바꿀 수 있습니다.";
    tiny_board() = "So small a board needs almost no time. Unless your program is very slow to start, look for a loop or a recursion that goes on far too long, as a search of ten moves does in place of five.",
        "이렇게 작은 보드는 시간이 거의 들지 않습니다. 프로그램의 시작이 유난히 느린 것이 아니라면, 끝나지 않거나 지나치게 오래 도는 반복문이나 재귀를 찾아보세요. 5번이 아니라 10번까지 탐색하는 경우도 그렇습니다.";
    asleep(limit) = "It slept or waited for more than {limit} s without ending.", "끝나지 않고 {limit}초 넘게 멈춰 있었습니다.";
    out_of_memory(limit) = "It needed more than {limit} MiB of memory.", "메모리가 {limit} MiB보다 많이 필요했습니다.";
    flood() = "It printed more than the limit of 16 MiB (64 MiB on standard error).", "출력이 한도인 16 MiB(표준 오류는 64 MiB)를 넘었습니다.";
    exited(status) = "It ended with exit status {status}, where a judge wants 0.", "0이 아닌 종료 코드({status})로 끝났습니다.";
    killed(signal) = "It was ended by a signal ({signal}).", "{signal} 시그널을 받아 비정상 종료했습니다.";
    all_passed_untimed(tests) = "Right answers in all {tests} tests",
        "테스트 {tests}개에서 모두 답이 맞았습니다";
    still_running(limit) = "It had not ended after {limit} s, nor after the extra time that we allow for a browser on this device.",
        "{limit}초가 지나고, 브라우저와 이 기기의 속도를 감안해 더 기다렸는데도 끝나지 않았습니다.";
    no_more_memory() = "It asked for more memory than this page could give it.", "이 페이지에서 줄 수 있는 것보다 많은 메모리를 요구했습니다.";
    crashed() = "It crashed.", "비정상 종료했습니다.";
    bad_access() = "That means that it used memory that is not its own. Endless recursion, an index out of range and reading from an empty container can all do this.",
        "쓸 수 없는 메모리에 접근했다는 뜻입니다. 재귀가 끝나지 않거나, 인덱스가 범위를 벗어나거나, 빈 컨테이너에서 값을 꺼낼 때 생길 수 있습니다.";
}
