//! Help, and errors in usage.

slide2048_report::messages! {
    for super::Help;
    about() = "2048 without new tiles: the largest tile within K moves, and a judge for your solution",
        "새 타일이 생기지 않는 2048: K번 이동으로 만들 수 있는 가장 큰 타일을 구하고, 내 풀이를 채점합니다";
    usage() = "Usage:", "사용법:";
    commands() = "Commands:", "명령:";
    arguments() = "Arguments:", "인자:";
    options() = "Options:", "옵션:";
    help() = "Print help", "도움말을 출력합니다";
    version() = "Print the version", "버전을 출력합니다";
    locale() = "The language of messages (default: the system's)", "메시지 언어 (기본값: 시스템 설정)";
    color() = "Use colour: auto, always or never", "색 사용 여부: auto, always, never";
    examples() = "Examples:
  slide2048 check main.py               Judge a solution and explain its mistake
  slide2048 board.txt                   The largest tile within 5 moves
  slide2048 board.txt -k 10 --steps     Within 10 moves, showing each move
  echo \"2 2 4 0\" | slide2048 play L     What one move does",
"예시:
  slide2048 check main.py               풀이를 채점하고 틀린 이유를 알려 줍니다
  slide2048 board.txt                   5번 이동으로 만들 수 있는 가장 큰 타일
  slide2048 board.txt -k 10 --steps     10번 이동, 이동 과정도 함께 출력
  echo \"2 2 4 0\" | slide2048 play L     한 번 이동한 결과";

    solve() = "Find the largest tile within K moves (the default command)", "K번 이동으로 만들 수 있는 가장 큰 타일을 구합니다 (기본 명령)";
    file() = "The file of boards (default: standard input)", "보드가 담긴 파일 (기본값: 표준 입력)";
    moves() = "Moves allowed: 0 to 1000, or unlimited (default: 5)", "최대 이동 횟수: 0~1000 또는 unlimited (기본값: 5)";
    steps() = "Show the board after each move", "이동할 때마다 보드를 보여 줍니다";
    json() = "Print JSON, one object a line", "한 줄에 하나씩 JSON으로 출력합니다";
    html() = "Write a page to open in a browser", "브라우저로 여는 결과 페이지를 만듭니다";
    stats() = "Report the work done on standard error", "탐색 통계를 표준 오류로 출력합니다";
    threads() = "The most threads to use (default: all cores)", "최대 스레드 수 (기본값: 모든 코어)";
    time_limit() = "Stop each search after this long, with the best so far", "이 시간이 지나면 탐색을 멈추고 그때까지의 결과를 냅니다";
    memory() = "The most memory that a search may use (default: 256)", "탐색에 쓸 최대 메모리 (기본값: 256)";
    solve_examples() = "Examples:
  slide2048 solve board.txt -k 10 --json
  slide2048 solve board.txt -k 30 --time-limit 2
  slide2048 solve board.txt -k unlimited --html replay.html",
"예시:
  slide2048 solve board.txt -k 10 --json
  slide2048 solve board.txt -k 30 --time-limit 2
  slide2048 solve board.txt -k unlimited --html replay.html";

    statement() = "Print the problem: its rules, input, limits and samples", "문제를 출력합니다: 규칙, 입력 형식, 제한, 예제";
    starter() = "Print a program that only reads the input: python, c, cpp, java, javascript or rust",
        "입력만 읽는 시작 코드를 출력합니다: python, c, cpp, java, javascript, rust";
    save_starter() = "Write that program to a new file in this folder, such as main.py", "시작 코드를 이 폴더에 main.py 같은 새 파일로 저장합니다";
    statement_examples() = "Examples:
  slide2048 problem
  slide2048 problem -k 10
  slide2048 problem --starter python --save",
"예시:
  slide2048 problem
  slide2048 problem -k 10
  slide2048 problem --starter python --save";

    play() = "Make the given moves and print the board", "주어진 순서대로 이동한 뒤의 보드를 출력합니다";
    move_list() = "The moves: ULDR, \"left up\", ←↑ or 상하좌우", "이동 순서: ULDR, \"left up\", ←↑, 상하좌우";
    play_examples() = "Examples:
  echo \"2 2 4 0\" | slide2048 play L
  slide2048 play \"left up\" board.txt --steps",
"예시:
  echo \"2 2 4 0\" | slide2048 play L
  slide2048 play \"left up\" board.txt --steps";

    generate() = "Make boards to test with", "테스트용 보드를 만듭니다";
    family() = "The kind of board, from the list below (default: dense)", "보드 종류, 아래 목록 참고 (기본값: dense)";
    size() = "The side of each board, 1 to 64 (default: 4)", "보드 한 변의 길이, 1~64 (기본값: 4)";
    seed() = "The same seed gives the same boards (default: 1)", "시드가 같으면 같은 보드가 나옵니다 (기본값: 1)";
    count() = "How many boards (default: 1)", "보드 개수 (기본값: 1)";
    generate_moves() = "The moves that the boards are meant for (default: 5)", "기준이 되는 이동 횟수 (기본값: 5)";
    out() = "Write NAME.in and its answer NAME.out in this folder", "이 폴더에 NAME.in과 정답 NAME.out을 만듭니다";
    suite() = "Write the boards that `check` runs", "`check`가 쓰는 테스트 모음을 그대로 만듭니다";
    layout() = "How --suite lays out its files, from the list below (default: oj)", "--suite가 파일을 만드는 형식, 아래 목록 참고 (기본값: oj)";
    generate_examples() = "Families:
  dense, low, half, sparse, spike       Random boards, as in the benchmark
  tight                                 Needs every move, in one exact order
  one-move-short                        One more move would make a larger tile
  stuck, all-equal, at-the-limits       Edge cases

Layouts:
  oj                                    NAME.in and NAME.out, for online-judge-tools
  numbered                              1.in, 1.out, 2.in and so on
  icpc                                  A problem package for DOMjudge and Kattis

Examples:
  slide2048 gen --family tight --size 5 --count 3
  slide2048 gen --suite --out cases
  slide2048 gen --suite --out slide --layout icpc",
"보드 종류:
  dense, low, half, sparse, spike       벤치마크에 쓰는 무작위 보드
  tight                                 모든 이동을 정해진 순서로 해야 하는 보드
  one-move-short                        한 번만 더 움직이면 답이 커지는 보드
  stuck, all-equal, at-the-limits       경계 사례

파일 형식:
  oj                                    NAME.in과 NAME.out (online-judge-tools용)
  numbered                              1.in, 1.out, 2.in, …
  icpc                                  DOMjudge와 Kattis용 문제 패키지

예시:
  slide2048 gen --family tight --size 5 --count 3
  slide2048 gen --suite --out cases
  slide2048 gen --suite --out slide --layout icpc";

    check() = "Judge a solution: find its smallest failing board and the lines that go wrong", "풀이를 채점합니다. 가장 작은 반례를 찾고 어느 줄에서 틀리는지 알려 줍니다";
    source() = "A source file: Python, C, C++, Java, Rust or JavaScript. Several, or a folder, give a table",
        "소스 파일: Python, C, C++, Java, Rust, JavaScript. 여러 개나 폴더를 주면 표로 보여 줍니다";
    command() = "Judge this shell command instead", "소스 파일 대신 이 셸 명령을 채점합니다";
    problem() = "5 moves for BOJ 12100, 10 for BOJ 12094 (default: 5)", "12100번은 5, 12094번은 10 (기본값: 5)";
    show() = "How much to tell, from the list below (default: line)", "어디까지 알려 줄지, 아래 목록 참고 (기본값: line)";
    cpu_limit() = "CPU time for a board (default: 1; Java 3, JS 5, Python 10)", "보드당 CPU 시간 (기본값: 1, Java 3, JS 5, Python 10)";
    mle() = "Memory (default: 512; Java, JS and Python 1024)", "메모리 제한 (기본값: 512, Java·JS·Python 1024)";
    jobs() = "Runs at a time (default: all cores)", "동시에 실행할 개수 (기본값: 모든 코어)";
    directory() = "Your cases, and where a failing board is saved (default: test)", "내 테스트 케이스가 있고 반례가 저장되는 폴더 (기본값: test)";
    cases() = "More boards to run first, in any form that `solve` reads", "먼저 실행할 보드 파일 (`solve`가 읽는 형식이면 모두 가능)";
    rounds() = "Add this many fresh boards after the suite", "테스트 모음 뒤에 새 보드를 이만큼 더 실행합니다";
    rounds_seed() = "The seed of the fresh boards (default: random, and printed)", "새 보드의 시드 (기본값: 무작위로 정해 출력)";
    on_save() = "Check again whenever the file is saved, until Ctrl-C", "파일을 저장할 때마다 다시 채점합니다 (끝내기: Ctrl-C)";
    no_save() = "Do not save the failing board", "반례를 저장하지 않습니다";
    no_sandbox() = "Run the program with all of your rights. Only for code that you trust", "프로그램을 샌드박스 없이 내 권한으로 실행합니다. 믿을 수 있는 코드에만 쓰세요";
    csv() = "Write the table as a CSV file, for Excel", "결과 표를 Excel에서 열 수 있는 CSV 파일로 만듭니다";
    reports() = "Write one page for each program in this folder, to send to its author", "작성자에게 따로 보낼 결과 페이지를 프로그램마다 하나씩 이 폴더에 만듭니다";
    check_examples() = "The program runs in a sandbox, which keeps it from changing your files.

Levels of --show, each with those above it:
  verdict                               Whether it is accepted
  board                                 The smallest board that it fails on
  cause                                 What goes wrong
  line                                  The line to change, if a changed copy proves it
  fix                                   The change itself

Examples:
  slide2048 check main.py
  slide2048 check main.py --show fix
  slide2048 check Main.java --html why.html
  slide2048 check hard.cpp -k 10
  slide2048 check study --html results.html
  slide2048 check -c \"pypy3 main.py\" --rounds 500",
"프로그램은 샌드박스 안에서 실행되어 내 파일을 바꿀 수 없습니다.

--show 단계 (앞 단계의 내용도 함께 나옵니다):
  verdict                               맞았는지 틀렸는지
  board                                 가장 작은 반례
  cause                                 틀린 원인
  line                                  고칠 줄 (복사본을 고쳐 실행해서 확인한 경우)
  fix                                   고친 코드

예시:
  slide2048 check main.py
  slide2048 check main.py --show fix
  slide2048 check Main.java --html why.html
  slide2048 check hard.cpp -k 10
  slide2048 check study --html results.html
  slide2048 check -c \"pypy3 main.py\" --rounds 500";

    run() = "Run a solution on one board, and show all that it prints", "풀이를 보드 하나로 실행하고, 출력을 모두 보여 줍니다";
    one_source() = "A source file: Python, C, C++, Java, Rust or JavaScript", "소스 파일: Python, C, C++, Java, Rust, JavaScript";
    one_board() = "The file of the board, or - for standard input (default: the last counterexample)",
        "보드가 담긴 파일, 표준 입력은 - (기본값: 마지막 반례)";
    problem_of_a_run() = "5 moves for BOJ 12100, 10 for BOJ 12094 (default: the counterexample's, or 5)",
        "12100번은 5, 12094번은 10 (기본값: 반례를 찾을 때의 값, 없으면 5)";
    own_moves() = "Show the boards that its own code makes for these moves, such as LUD or \"left up\"",
        "이 순서로 이동할 때 내 코드가 만드는 보드를 보여 줍니다: ULDR, \"left up\", ←↑, 상하좌우";
    saved_in() = "Where `check` saves its counterexamples (default: test)", "`check`가 반례를 저장하는 폴더 (기본값: test)";
    run_examples() = "Examples:
  slide2048 run main.py
  slide2048 run main.py --play LUD
  slide2048 run Main.java board.txt
  slide2048 run main.cpp - --play L",
"예시:
  slide2048 run main.py
  slide2048 run main.py --play LUD
  slide2048 run Main.java board.txt
  slide2048 run main.cpp - --play L";

    completions() = "Print a script that completes commands in a shell", "셸 자동 완성 스크립트를 출력합니다";
    shell() = "bash, zsh, fish, powershell or elvish", "bash, zsh, fish, powershell, elvish 중 하나";
    completions_examples() = "Example for bash:
  eval \"$(slide2048 completions bash)\"
For zsh, after compinit:
  eval \"$(slide2048 completions zsh)\"
For PowerShell:
  slide2048 completions powershell | Out-String | Invoke-Expression",
"bash 예시:
  eval \"$(slide2048 completions bash)\"
zsh 예시 (compinit 다음에):
  eval \"$(slide2048 completions zsh)\"
PowerShell 예시:
  slide2048 completions powershell | Out-String | Invoke-Expression";

    see_help() = "For more, try --help.", "자세한 사용법은 --help를 참고하세요.";
    bad_usage() = "the command line cannot be read", "명령줄을 해석할 수 없습니다";
    missing_value(arg) = "{arg} needs a value", "{arg}에 값이 필요합니다";
    invalid_value(value, arg, cause) = "invalid value '{value}' for {arg}: {cause}", "{arg}에 쓸 수 없는 값입니다('{value}'): {cause}";
    unexpected(arg) = "unexpected argument '{arg}'", "알 수 없는 인자입니다: '{arg}'";
    required(arg) = "missing {arg}", "필요한 인자가 없습니다: {arg}";
    repeated(arg) = "{arg} is given more than once", "한 번만 쓸 수 있는 옵션입니다: {arg}";
    conflict(arg, other) = "{arg} cannot be used with {other}", "함께 쓸 수 없는 인자입니다: {arg}, {other}";
    similar(arg) = "Did you mean {arg}?", "비슷한 이름: {arg}";
    before_subcommand(name) = "put files and options after `{name}`, not before it", "파일과 옵션은 `{name}` 뒤에 적어 주세요";
    expected_one_of(choices) = "give one of {choices}", "{choices} 중 하나여야 합니다";
    expected_number(least, most) = "give a whole number from {least} to {most}", "{least} 이상 {most} 이하의 정수여야 합니다";
    expected_moves(most) = "give a whole number from 0 to {most}, or unlimited", "0 이상 {most} 이하의 정수이거나 unlimited여야 합니다";
    expected_problem() = "give 5 or 10", "5 또는 10이어야 합니다";
    expected_seconds() = "give a number of seconds above 0, such as 2 or 0.5", "2나 0.5처럼 0보다 큰 초 단위 수여야 합니다";
    expected_move(number, text) = "move {number}, at '{text}', is not U, D, L or R, their words, an arrow or one of 상하좌우",
        "{number}번째 이동('{text}')을 읽을 수 없습니다. U D L R, up down left right, 화살표, 상하좌우를 쓸 수 있습니다";
    expected_a_move() = "give at least one move, such as L or LUD", "L이나 LUD처럼 이동을 하나 이상 적어 주세요";
    too_many_moves(most) = "give at most {most} moves", "이동은 최대 {most}번입니다";
}
