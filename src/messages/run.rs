//! What `run` says, apart from the report.

slide2048_report::messages! {
    for super::Say;
    no_counterexample(folder) = "there is no board to run: {folder} has no counterexample from `check`. Give a file after the source, or - to type or paste a board",
        "실행할 보드가 없습니다. {folder} 폴더에 `check`가 저장한 반례가 없으니, 소스 파일 뒤에 보드 파일을 적어 주세요. -를 적으면 보드를 직접 입력하거나 붙여 넣을 수 있습니다";
    last_counterexample(path) = "the board is the last counterexample, {path}. For another, give a file, or - for standard input",
        "마지막 반례({path})로 실행합니다. 다른 보드를 쓰려면 파일 이름을, 표준 입력을 쓰려면 -를 적어 주세요";
    second_board() = "here a second board starts, and `run` takes only one. To run many, give the file to `check` with --cases",
        "여기서 두 번째 보드가 시작되는데, `run`은 보드를 하나만 받습니다. 여러 개를 실행하려면 `check`에 --cases로 파일을 주세요";
    not_of_the_problem() = "the problem's boards are squares up to 20×20, with at least one tile, and tiles from 2 to 1024",
        "문제의 보드는 20×20 이하의 정사각형이고, 2~1024의 타일이 하나 이상 있어야 합니다";
    run_one_file(path) = "{path} is a folder, and `run` takes one source file", "{path}: 폴더입니다. `run`에는 소스 파일 하나를 주세요";
    source_comes_first() = "give the source first, and then the file of the board", "소스 파일을 먼저, 보드 파일을 그다음에 적어 주세요";
    not_runnable(path) = "cannot tell the language of {path}: the ending must be .py, .c, .cpp, .java, .rs or .js",
        "{path}의 언어를 알 수 없습니다. 확장자는 .py, .c, .cpp, .java, .rs, .js 중 하나여야 합니다";
    run_interrupted() = "Interrupted.", "중단했습니다.";
    watching() = "Watching the moves", "이동을 살펴보는 중";
}
