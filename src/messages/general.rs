//! Files, reading boards, solving, playing and generating.

messages! {
    error() = "error:", "오류:";
    note() = "note:", "참고:";
    cannot_read(path, cause) = "cannot read {path}: {cause}", "{path} 파일을 읽을 수 없습니다: {cause}";
    cannot_write(path, cause) = "cannot write {path}: {cause}", "{path}에 쓸 수 없습니다: {cause}";
    not_found() = "no such file or folder", "그런 파일이나 폴더가 없습니다";
    denied() = "permission denied", "권한이 없습니다";
    is_a_folder() = "it is a folder", "파일이 아니라 폴더입니다";
    not_a_folder() = "a file is in the way", "같은 이름의 파일이 이미 있습니다";
    source_too_large() = "a source file is at most 1 MiB", "소스 파일은 1 MiB까지만 받습니다";
    would_overwrite(path) = "{path} already holds something else, and is left as it is",
        "{path}에 이미 다른 내용이 있어서 덮어쓰지 않았습니다";

    waiting(keys) = "Type or paste a board: its size, then its rows. End with {keys}, or see --help.",
        "보드를 입력하거나 붙여 넣으세요(첫 줄에 크기, 이어서 각 행). 끝내기: {keys}, 도움말: --help";
    line(number) = "line {number}", "{number}번째 줄";
    input() = "the input", "입력";
    skipped(text) = "skipped as text: {text}", "보드가 아닌 글로 보고 건너뛰었습니다: {text}";
    no_board() = "no board found; give a size line and that many rows, or rows alone",
        "보드를 찾지 못했습니다. 크기와 각 행을 차례로 적거나, 행만 적어 주세요";
    input_too_long() = "the input is longer than the limit of 64 MiB", "입력이 한도인 64 MiB를 넘습니다";
    line_too_long() = "the line is longer than the limit of 1 MiB, and a row has at most 64 cells",
        "한 줄이 한도인 1 MiB를 넘습니다. 한 행은 최대 64칸입니다";
    bad_size(text) = "a lone number is a board's size, which is 1 to 64, not {text}",
        "숫자 하나만 있는 줄은 보드의 크기이고, 크기는 1부터 64까지입니다(입력: {text})";
    too_large() = "a board has at most 64 rows and 64 columns", "보드는 최대 64행 64열입니다";
    too_heavy() = "the tiles sum to more than the limit of 2^52", "타일의 합이 한도인 2^52을 넘습니다";
    not_a_number(text) = "'{text}' is not a whole number of 0 or more", "0 이상의 정수가 아닙니다: '{text}'";
    not_a_tile(text) = "{text} is not a tile; a cell is 0 or a power of two",
        "타일이 될 수 없는 수입니다: {text}. 각 칸은 0이거나 2의 거듭제곱이어야 합니다";
    empty_field() = "nothing stands before this separator; write 0 for an empty cell",
        "이 구분자 앞에 값이 없습니다. 빈칸은 0으로 적어 주세요";
    row_length(found, expected, line) = "this row's length is {found}, but line {line} calls for {expected}",
        "이 행은 {found}칸인데, {line}번째 줄에 맞추려면 {expected}칸이어야 합니다";
    missing_rows(found, expected) = "this size calls for {expected} rows, but the board ends after {found}",
        "크기대로라면 {expected}행이 필요한데 {found}행만 있습니다";
    if_an_answer(text) = "If it is the answer to the board above, write => {text}",
        "위 보드의 답을 적은 것이라면 이렇게 쓰세요: => {text}";
    extra_row(size) = "one row too many for a board of size {size}", "크기가 {size}인 보드에 행이 하나 더 있습니다";
    text_in_board() = "text between the rows of a board", "보드의 행 사이에 숫자가 아닌 내용이 있습니다";
    claim_without_board() = "an answer with no board before it", "답 앞에 보드가 없습니다";
    row_or_board(line) = "two readings: this starts a board of its own, or it is more rows of the board on line {line}. Remove the blank line to join them, or put a title line between them",
        "두 가지로 읽을 수 있습니다. 새 보드의 시작일 수도, {line}번째 줄에서 시작한 보드의 다음 행일 수도 있습니다. 한 보드라면 빈 줄을 지우고, 다른 보드라면 사이에 제목 줄을 넣어 주세요";
    cells_or_rows() = "two readings: this semicolon parts cells, or it parts rows. Use one separator for cells, and / for rows",
        "두 가지로 읽을 수 있습니다. 이 세미콜론은 칸을 나눌 수도, 행을 나눌 수도 있습니다. 칸 구분자는 하나로 통일하고, 행은 /로 나눠 주세요";

    claim_wrong(claim, moves, answer) = "the claimed answer {claim} is wrong: at K = {moves} the answer is {answer}",
        "적힌 답({claim})이 틀렸습니다. K = {moves}일 때 정답은 {answer}입니다";
    claim_open(claim) = "the search stopped before it could check the claimed answer {claim}",
        "탐색이 중단되어 적힌 답({claim})을 확인하지 못했습니다";
    claim_unchecked() = "`play` does not check claimed answers; `solve` does", "`play`는 적힌 답을 확인하지 않습니다. 확인하려면 `solve`를 쓰세요";
    between(least, most) = "between {least} and {most}", "{least} 이상 {most} 이하";
    unlimited() = "unlimited", "무제한";
    stopped_by_time() = "The time limit passed.", "제한 시간이 지났습니다.";
    stopped_by_user() = "Interrupted.", "중단했습니다.";
    stopped_by_memory() = "The memory is full; --memory allows more.", "메모리가 가득 찼습니다. --memory로 늘릴 수 있습니다.";
    unproven(largest, bound) = "{largest} is the best found, not proven; no tile above {bound} is possible.",
        "지금까지 찾은 최댓값은 {largest}이고 아직 증명되지 않았습니다. 상한은 {bound}입니다.";
    not_shortest(largest) = "{largest} is proven, but fewer moves may reach it.",
        "최댓값({largest})은 증명되었지만, 더 짧은 이동 순서가 있을 수 있습니다.";
    moves_are(moves) = "Moves: {moves}", "이동: {moves}";
    searching(largest, bound, rate) = "best {largest}, bound {bound}, {rate} nodes/s", "현재 최대 {largest}, 상한 {bound}, 초당 노드 {rate}개";
    shortening(largest, rate) = "{largest} is proven; seeking the shortest moves, {rate} nodes/s",
        "{largest} 증명 완료, 가장 짧은 이동을 찾는 중, 초당 노드 {rate}개";

    no_moves() = "none needed", "필요 없음";
    start() = "Start", "시작";
    step(number, letter, name) = "Move {number}: {letter} ({name})", "{number}번째 이동: {letter} ({name})";
    merged_mark() = "* marks a tile that has just merged.", "*는 방금 합쳐진 타일입니다.";
    largest_tile() = "Largest tile", "가장 큰 타일";
    moves() = "Moves", "이동";

    nodes() = "nodes", "노드";
    moves_made() = "moves made", "수행한 이동";
    cut_by(rule) = "cut by {rule}", "가지치기: {rule}";
    ceiling() = "ceiling", "전체 합";
    mass_bound() = "mass bound", "질량 상한";
    child_bound() = "child bound", "한 수 앞 상한";
    grandchild_bound() = "grandchild bound", "두 수 앞 상한";
    spent_axis() = "spent axis", "소진된 축";
    table() = "table", "중복 보드";
    kernel() = "kernel", "커널";
    threads() = "threads", "스레드";
    time() = "time", "시간";

    no_such_board(family, size, moves) = "found no {family} board of size {size} for K = {moves}; try a larger size or fewer moves",
        "크기 {size}, K = {moves}인 {family} 보드를 찾지 못했습니다. 크기를 키우거나 이동 횟수를 줄여 보세요";
    family_moves(family, most) = "{family} boards are made for at most {most} moves", "{family} 보드는 이동 {most}번까지만 만들 수 있습니다";
    suite_moves() = "there are suites for -k 5 and -k 10 only", "테스트 모음은 -k 5와 -k 10에만 있습니다";
    wrote_cases(count, folder) = "cases in {folder}: {count}", "{folder}에 테스트 케이스 {count}개를 만들었습니다";

    page_title() = "Replay", "다시 보기";
    page_board(line) = "The board on line {line}", "{line}번째 줄의 보드";
    page_full(count) = "the page shows only the first {count} boards", "페이지에는 처음 {count}개의 보드만 담았습니다";
    page_differs() = "They differ here", "여기서 달라집니다";
    page_first() = "To the start", "처음으로";
    page_back() = "Back", "이전";
    page_next() = "Next", "다음";
    page_play() = "Play", "재생";
    page_pause() = "Pause", "일시 정지";
    page_copy() = "Copy the board", "보드 복사";
    page_copied() = "Copied", "복사했습니다";
    page_keys() = "Keys: ← → to step, Space to play, Home and End.", "키보드: ← → 한 단계씩, 스페이스 재생, Home·End 처음·끝";
}
