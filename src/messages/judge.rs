//! What `check` says, apart from the mistakes themselves.

messages! {
    unknown_language(path) = "cannot tell the language of {path}: the ending must be .py, .c, .cpp, .java, .rs or .js. For anything else, give a command with -c",
        "{path}의 언어를 알 수 없습니다. 확장자는 .py, .c, .cpp, .java, .rs, .js 중 하나여야 합니다. 다른 언어는 -c로 실행 명령을 주세요";
    missing_toolchain(tools) = "this source needs a program that is not installed or not on PATH: {tools}",
        "이 소스를 실행하는 데 필요한 프로그램이 설치되어 있지 않거나 PATH에 없습니다: {tools}";
    bad_command() = "the command could not be started", "명령을 실행하지 못했습니다";
    cannot_run(cause) = "cannot set up the run: {cause}", "실행을 준비하지 못했습니다: {cause}";
    building() = "Compiling", "컴파일 중";
    testing() = "Testing", "채점 중";
    explaining() = "Seeking a smaller board and the cause", "더 작은 반례와 원인을 찾는 중";
    seed(rounds, seed) = "{rounds} fresh boards from --seed {seed}", "새 보드 {rounds}개의 시드: --seed {seed}";
    stored_answer_wrong(stored, moves, answer) = "the stored answer {stored} is wrong: at K = {moves} the answer is {answer}. The program is judged by the right one",
        "저장된 답({stored})이 틀렸습니다. K = {moves}일 때 정답은 {answer}이고, 채점은 이 정답으로 합니다";
    outside_limits() = "skipped, since the judge's boards are squares up to 20×20 with tiles from 2 to 1024",
        "문제의 조건(20×20 이하의 정사각형, 타일은 2~1024)에 맞지 않아 건너뜁니다";
    case_skipped(cause) = "a case is skipped: {cause}", "테스트 케이스 하나를 건너뜁니다: {cause}";
    saved(path) = "saved as {path}, to be tried first next time", "반례를 {path}에 저장했습니다. 다음 채점 때 가장 먼저 실행합니다";
    reads_file(name) = "the program reads {name}. It gets the board there too, but a judge gives only standard input",
        "프로그램이 {name} 파일에서 입력을 읽습니다. 여기서는 그 파일로도 보드를 주지만, 실제 채점에서는 표준 입력만 주어집니다";
    not_main(name) = "the class is named {name}; a judge needs it to be Main", "클래스 이름이 {name}입니다. 실제로 제출할 때는 Main이어야 합니다";
    package(name) = "the class is in package {name}; a judge needs the package line removed",
        "클래스가 {name} 패키지에 있습니다. 실제로 제출할 때는 package 줄을 지워야 합니다";
    calls_system() = "calls such as system(\"pause\") do nothing here; remove them for a judge",
        "system(\"pause\") 같은 호출은 무시했습니다. 실제로 제출할 때는 지워 주세요";

    accepted() = "Accepted", "맞았습니다!!";
    wrong_answer() = "Wrong answer", "틀렸습니다";
    time_limit() = "Time limit exceeded", "시간 초과";
    memory_limit() = "Memory limit exceeded", "메모리 초과";
    runtime_error() = "Runtime error", "런타임 에러";
    output_limit() = "Output limit exceeded", "출력 초과";
    compile_error() = "Compile error", "컴파일 에러";
    all_passed(tests, slowest, limit) = "{tests} tests, the slowest {slowest} s of {limit} s", "테스트 {tests}개 통과, 최대 {slowest}초, 제한 {limit}초";
    at_test(number, tests) = "test {number} of {tests}", "테스트 {tests}개 중 {number}번째";

    smallest_board() = "The smallest failing board found:", "찾은 것 중 가장 작은 반례:";
    failing_board() = "The failing board:", "반례:";
    right_answer() = "Right answer", "정답";
    your_answer() = "Your answer", "내 답";
    no_number() = "no number", "숫자 없음";
    by_moves(answer, moves) = "{answer}, by the moves {moves}", "{answer} (이동: {moves})";
    by_no_move(answer) = "{answer}, with no move needed", "{answer} (이동할 필요 없음)";
    output() = "Your program printed:", "프로그램의 출력:";
    error_output() = "Its error output:", "프로그램의 오류 출력:";
    compiler_output() = "The compiler says:", "컴파일러 메시지:";
    only_noise() = "The answer is right, but other output surrounds it. A judge wants the number alone: remove the debug lines, or send them to standard error.",
        "답은 맞았지만 답 말고 다른 내용도 출력합니다. 숫자 하나만 출력해야 하니, 디버그 출력을 지우거나 표준 오류로 보내세요.";
    also_noise() = "The program also prints more than its answer. Remove the debug lines, or send them to standard error.",
        "답 말고 다른 내용도 출력하고 있습니다. 디버그 출력을 지우거나 표준 오류로 보내세요.";
    silent() = "The program printed nothing.", "프로그램이 아무것도 출력하지 않았습니다.";
    out_of_time(limit) = "It used more than {limit} s of CPU time. On a slow computer, -t allows more.",
        "CPU 시간을 {limit}초보다 많이 썼습니다. 컴퓨터가 느리다면 -t로 제한을 늘릴 수 있습니다.";
    asleep(limit) = "It slept or waited for more than {limit} s without ending.", "끝나지 않고 {limit}초 넘게 멈춰 있었습니다.";
    out_of_memory(limit) = "It needed more than {limit} MiB of memory.", "메모리를 {limit} MiB보다 많이 썼습니다.";
    flood() = "It printed more than the limit of 16 MiB (64 MiB on standard error).", "출력이 한도인 16 MiB(표준 오류는 64 MiB)를 넘었습니다.";
    exited(status) = "It ended with exit status {status}.", "비정상 종료했습니다(종료 코드 {status}).";
    killed(signal) = "It was ended by signal {signal}.", "비정상 종료했습니다(시그널 {signal}).";
    bad_access() = "That is often an index out of range, or endless recursion.", "배열 범위를 벗어났거나 재귀가 끝나지 않을 때 흔히 생깁니다.";

    likely(boards, failing) = "This predicts your answer on all {boards} boards tried, {failing} of them failing.",
        "실행해 본 보드 {boards}개(그중 오답 {failing}개)의 출력이 모두 이 진단의 예측과 일치합니다.";
    likely_mistake() = "Likely mistake", "의심되는 실수";
    likely_mistakes(number) = "Likely mistake {number} of 2", "의심되는 실수 {number}/2";
    fix(advice) = "To fix it: {advice}", "고치는 법: {advice}";
    alternatives(ids) = "No board tried tells it from: {ids}.", "출력만으로는 다음과 구별되지 않습니다: {ids}";
    before() = "before", "이동 전";
    by_the_rules() = "the rules", "규칙대로";
    by_your_program() = "your program", "내 프로그램";
    other_board(number, moves, name) = "It shows on move {number} of {moves} ({name}):", "{moves} 중 {number}번째 이동({name})에서 달라집니다:";
    never_made(number, moves, name) = "Your program never makes move {number} of {moves} ({name}):",
        "내 프로그램은 {moves} 중 {number}번째 이동({name})을 시도하지 않습니다:";
    beyond_limit(number, moves, name) = "Your program plays {moves}, where move {number} ({name}) is one too many:",
        "내 프로그램은 {moves} 순서로 움직이는데, {number}번째 이동({name})부터는 허용 횟수를 넘습니다:";
    not_counted(tile) = "Your program meets this board, and its {tile} does not become the answer:",
        "내 프로그램도 이 보드에 도달하지만, {tile} 타일이 답에 반영되지 않습니다:";
    for_example(name) = "For example, moving {name}:", "예를 들어 {name} 방향으로 움직이면:";
    parts_here() = "They part here", "여기서 달라집니다";
    not_made() = "not made", "시도하지 않음";
    not_allowed() = "over the limit", "허용 횟수 초과";
    right_moves() = "The right moves", "정답에 이르는 이동";

    no_known_mistake() = "No known mistake fits.", "알려진 실수 중에는 맞는 것이 없습니다.";
    seen(boards, high, low) = "Of {boards} boards tried, the answer was too high on {high} and too low on {low}.",
        "실행해 본 보드 {boards}개 중 답이 정답보다 큰 경우가 {high}개, 작은 경우가 {low}개였습니다.";
    seen_not_a_tile(count) = "On {count} it was not a tile at all.", "{count}개에서는 타일이 될 수 없는 값을 출력했습니다.";
    seen_size(size, count) = "It failed only at size {size} and above, and passed all {count} smaller boards: look at array sizes and loop bounds.",
        "크기가 {size} 이상일 때만 틀렸고, 더 작은 보드 {count}개는 모두 맞았습니다. 배열 크기와 반복문 범위를 확인해 보세요.";
    compare_moves() = "Compare each direction of your move function with `slide2048 play` on this board; a slip in an index is the usual cause.",
        "이 보드에서 이동 함수의 결과를 방향마다 `slide2048 play`와 비교해 보세요. 인덱스 오타가 원인인 경우가 많습니다.";
}
