//! Files, reading boards, solving, playing and generating.

slide2048_report::messages! {
    for super::Say;
    error() = "error:", "오류:";
    note() = "note:", "참고:";
    not_utf8() = "The input is not all in UTF-8. If these are not the letters that you typed, save it as UTF-8.",
        "입력에 UTF-8이 아닌 부분이 있습니다. 글자가 깨져 보이면 파일을 UTF-8로 다시 저장해 주세요.";
    cannot_read(path, cause) = "cannot read {path}: {cause}", "{path} 파일을 읽을 수 없습니다: {cause}";
    cannot_write(path, cause) = "cannot write {path}: {cause}", "{path}에 쓸 수 없습니다: {cause}";
    not_found() = "no such file or folder", "그런 파일이나 폴더가 없습니다";
    denied() = "permission denied", "권한이 없습니다";
    is_a_folder() = "it is a folder", "파일이 아니라 폴더입니다";
    not_a_folder() = "a file is in the way", "같은 이름의 파일이 이미 있습니다";
    disk_full() = "the disk is full", "디스크에 남은 공간이 없습니다";
    over_quota() = "your disk quota is used up", "디스크 할당량을 모두 썼습니다";
    file_too_large() = "a file would be larger than the system allows (see `ulimit -f`)",
        "시스템이 허용하는 파일 크기를 넘습니다(`ulimit -f`를 확인하세요)";
    source_too_large() = "a source file is at most 1 MiB", "소스 파일은 1 MiB까지만 받습니다";
    would_overwrite(path) = "{path} already holds something else, and is left as it is",
        "{path}에 이미 다른 내용이 있어서 덮어쓰지 않았습니다";

    waiting(keys) = "Type or paste a board: its size, then its rows. End with {keys}, or see --help.",
        "보드를 입력하거나 붙여 넣으세요(첫 줄에 크기, 이어서 각 행). 끝내기: {keys}, 도움말: --help";
    input() = "the input", "입력";
    claim_unchecked() = "`play` does not check claimed answers; `solve` does", "`play`는 적힌 답을 확인하지 않습니다. 확인하려면 `solve`를 쓰세요";
    stopped_by_time() = "The time limit passed.", "제한 시간이 지났습니다.";
    stopped_by_user() = "Interrupted.", "중단했습니다.";
    stopped_by_memory() = "The memory is full; --memory allows more.", "메모리가 가득 찼습니다. --memory로 늘릴 수 있습니다.";
    moves_are(moves) = "Moves: {moves}", "이동: {moves}";
    searching(largest, bound, rate) = "best {largest}, bound {bound}, {rate} nodes/s", "현재 최대 {largest}, 상한 {bound}, 초당 노드 {rate}개";
    shortening(largest, rate) = "{largest} is proven; seeking the shortest moves, {rate} nodes/s",
        "{largest} 증명 완료, 가장 짧은 이동을 찾는 중, 초당 노드 {rate}개";

    no_moves() = "none needed", "필요 없음";
    start() = "Start", "시작";
    merged_mark() = "* marks a tile that has just merged.", "*는 방금 합쳐진 타일입니다.";
    largest_tile() = "Largest tile", "가장 큰 타일";
    moves() = "Moves", "이동";

    nodes() = "nodes", "노드";
    moves_made() = "moves made", "수행한 이동";
    cut_by(rule) = "cut by {rule}", "가지치기: {rule}";
    ceiling() = "ceiling", "전체 합";
    mass_bound() = "mass bound", "타일 합 검사";
    child_bound() = "child bound", "한 수 앞 상한";
    grandchild_bound() = "grandchild bound", "두 수 앞 상한";
    three_move_bound() = "three-move bound", "세 수 앞 상한";
    spent_axis() = "spent axis", "같은 축 건너뛰기";
    reversal() = "reversal", "반대 방향 건너뛰기";
    table() = "table", "중복 보드";
    kernel() = "kernel", "커널";
    threads() = "threads", "스레드";
    time() = "time", "시간";

    no_such_board(family, size, moves) = "found no {family} board of size {size} for K = {moves}; try a larger size or fewer moves",
        "크기 {size}, K = {moves}인 {family} 보드를 찾지 못했습니다. 크기를 키우거나 이동 횟수를 줄여 보세요";
    family_moves(family, most) = "{family} boards are made for at most {most} moves", "{family} 보드는 이동 {most}번까지만 만들 수 있습니다";
    suite_moves() = "there are suites for -k 5 and -k 10 only", "테스트 모음은 -k 5와 -k 10에만 있습니다";
    wrote_cases(count, folder) = "cases in {folder}: {count}", "{folder}에 테스트 케이스 {count}개를 만들었습니다";
    wrote_package(count, folder) = "a problem package with {count} secret cases is in {folder}", "{folder}에 문제 패키지를 만들었습니다(채점용 테스트 케이스 {count}개)";
    package_name() = "Kattis and verifyproblem want a folder whose name has only a-z and 0-9; rename it for them",
        "Kattis와 verifyproblem은 폴더 이름에 a-z와 0-9만 허용합니다. 거기서 쓰려면 폴더 이름을 바꿔 주세요";
    nothing_written() = "Nothing was written.", "아무 파일도 만들지 않았습니다.";
    choose_another_folder() = "Choose another folder with --out.", "--out으로 다른 폴더를 지정하세요.";

    no_sources(path) = "found no source file to judge in {path}", "{path} 폴더에 채점할 소스 파일이 없습니다";
    modules_skipped(paths) = "left out, as modules that another file uses: {paths}", "다른 파일이 불러 쓰는 모듈로 보여 채점하지 않습니다: {paths}";
    folders_skipped(paths) = "left out, as build folders or links to folders: {paths}", "빌드 폴더나 폴더 링크라서 살펴보지 않습니다: {paths}";
    others_skipped(paths) = "left out, as they do not look like submissions: {paths}", "제출물이 아닌 것으로 보여 표에 넣지 않습니다: {paths}";
    cannot_judge(path, cause) = "cannot judge {path}: {cause}", "{path} 파일을 채점할 수 없습니다: {cause}";
    brief_no_sources() = "no source file found in this folder; add one", "폴더에서 소스 파일을 찾지 못함, 소스 파일을 넣으세요";
    brief_other_files(names) = "no source file found among {names}; add one", "{names} 중에 소스 파일이 없음, 소스 파일을 넣으세요";
    brief_archive() = "an archive; unpack it into a folder of the same name", "압축 파일, 같은 이름의 폴더에 압축을 푸세요";
    brief_document() = "a document; save the code as a source file", "문서 파일, 코드를 소스 파일로 저장하세요";
    brief_picture() = "a picture; the source file is needed", "그림 파일, 소스 파일이 필요합니다";
    brief_compiled() = "a compiled file; the source file is needed", "컴파일된 파일, 소스 파일이 필요합니다";
    brief_part() = "a header or project file; the source file is needed", "헤더나 프로젝트 파일, 소스 파일이 필요합니다";
    brief_no_ending() = "its name has no ending; if it is a source, add one such as .py", "확장자가 없음, 소스 파일이라면 .py 같은 확장자를 붙이세요";
    brief_unknown_ending() = "unknown ending; if it is a program, check it alone with -c", "알 수 없는 확장자, 프로그램이라면 -c로 따로 채점하세요";
    brief_no_source() = "not a source file", "소스 파일이 아님";
    brief_unknown_language() = "unknown language; check it alone with -c", "지원하지 않는 언어, -c로 따로 채점하세요";
    brief_saved_as_text() = "remove .txt from its name", "파일 이름에서 .txt를 지우세요";
    brief_missing_toolchain(tools) = "needs {tools}", "{tools} 필요";
    brief_tool_failed(tool) = "{tool} failed or was stopped", "{tool} 실행이 실패했거나 중단됨";
    brief_interrupted() = "interrupted", "중단함";
    group_interrupted(done, all) = "Interrupted after {done} of {all} files.", "파일 {all}개 중 {done}개까지 채점하고 중단했습니다.";
    full_reports() = "For one full report, check that file alone with --no-save. For all of them, add --html results.html.",
        "한 파일의 자세한 결과는 그 파일만 --no-save로 채점하면 나옵니다. 모두 보려면 --html results.html 옵션을 붙이세요.";
    table_needs_files() = "--csv and --reports cannot be used with -c: give source files or a folder. For the report on a command, use --html",
        "--csv와 --reports는 -c와 함께 쓸 수 없습니다. 소스 파일이나 폴더를 주세요. 명령의 채점 결과는 --html로 저장할 수 있습니다";
    written_twice(path) = "two results would be written to {path}; give each its own name", "두 결과를 같은 파일({path})에 쓰게 됩니다. 이름을 서로 다르게 정하세요";
    named_like_a_source(path) = "{path} is the name of a source file; give --csv a name such as results.csv",
        "소스 파일에 쓰는 이름입니다: {path}. --csv에는 results.csv 같은 이름을 주세요";
    quotes_another() = "The details are left out, since they name or quote another file of this check, which this program imports. To see them, check this program alone.",
        "이 프로그램은 함께 채점한 다른 파일을 불러옵니다. 자세한 결과에 그 파일의 이름이나 코드가 나와서 여기에는 싣지 않았습니다. 이 프로그램만 따로 채점하면 볼 수 있습니다.";
    page_has_only_verdict(name) = "the page of {name} has only the verdict, since its report names or quotes another row's file",
        "{name}의 페이지에는 판정만 실었습니다. 자세한 결과에 표에 있는 다른 파일의 이름이나 코드가 나오기 때문입니다";

    page_full(count) = "the page shows only the first {count} boards", "페이지에는 처음 {count}개의 보드만 담았습니다";
}
