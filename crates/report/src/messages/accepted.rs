//! What is said of a program that is accepted.

messages! {
    for crate::Locale;
    slowest_board() = "Slowest board", "가장 느린 보드";
    most_memory() = "Most memory", "최대 메모리";
    share_of_time(seconds, share, limit) = "{seconds} s, {share} of the limit of {limit} s", "{seconds}초, 제한({limit}초)의 {share}";
    share_of_memory(used, share, limit) = "{used} MiB, {share} of the limit of {limit} MiB", "{used} MiB, 제한({limit} MiB)의 {share}";
    under_one_percent() = "under 1%", "1% 미만";

    moves_made(size) = "Moves made on a full {size}×{size} board, beside the steps of our guide", "꽉 찬 {size}×{size} 보드에서 이동한 횟수 (풀이 안내서의 단계와 비교)";
    your_count() = "Your program", "내 프로그램";
    at_least(count) = "at least {count}", "{count} 이상";
    guide_step(number, what) = "Step {number}: {what}", "{number}단계: {what}";
    every_sequence() = "try every sequence", "모든 이동 순서 탐색";
    useful_tiles() = "add up the useful tiles", "재료 타일의 합 확인하기";
    searched_boards() = "skip a searched board", "이미 탐색한 보드 건너뛰기";
    steps_add_up() = "Each step also has the cuts of those before it. The order of the four directions changes these counts too.",
        "각 단계에는 앞 단계의 가지치기도 들어 있습니다. 네 방향을 시도하는 순서에 따라서도 횟수가 달라집니다.";
    shared_first_moves() = "That is what it takes to play each of the 1,024 sequences from the start. The guide's search makes a first move once, and goes on from that board in every way.",
        "1,024가지 순서를 매번 처음부터 이동할 때 나오는 횟수입니다. 안내서의 탐색은 한 번 이동한 보드에서 이어서 탐색하므로 앞부분의 이동을 되풀이하지 않습니다.";
    not_counted_moves() = "We could not count its moves.", "이동한 횟수는 세지 못했습니다.";
    counting_stopped() = "The check was stopped before its moves were counted.", "이동 횟수를 세기 전에 중단했습니다.";

    cut_works(cut) = "This cut works: {cut}", "동작을 확인한 가지치기: {cut}";
    seems_to_work() = "It is quick on the boards where this cut decides the time.", "이 가지치기로 시간이 갈리는 보드에서 빨랐습니다.";
    swinging_counted(usual, count) = "On a board where the tiles can only go left and right, a search with this cut makes {usual} moves. Yours made {count}.",
        "타일이 좌우로만 오갈 수 있는 보드에서, 이 가지치기가 있는 탐색은 {usual}번 이동합니다. 내 프로그램의 이동 횟수는 {count}입니다.";
    or_another_cut() = "Another cut, such as skipping a searched board, may be what does this job.", "탐색한 보드 건너뛰기 같은 다른 가지치기가 이 역할을 하고 있을 수도 있습니다.";
    twins_counted(size, one, other) = "Two {size}×{size} boards that differ in one tile need the same number of moves, unless a search stops where it cannot beat its best. Yours made {one} and {other}.",
        "타일 하나만 다른 {size}×{size} 보드 두 개를 줘 보았습니다. 최댓값을 넘을 수 없을 때 멈추지 않으면 두 보드의 이동 횟수가 같습니다. 내 프로그램의 이동 횟수는 한 보드에서 {one}, 다른 보드에서 {other}입니다.";
    accepted_without() = "Your program is fast enough here without it.", "이 가지치기 없이도 여기서는 제한 안에 통과했습니다.";
    never_fired(cut) = "This cut never fired: {cut}", "한 번도 동작하지 않은 가지치기: {cut}";
    idle_test() = "This test reads two boards. On that board most moves change nothing and some change it, yet the test had the same result each time:",
        "아래 조건은 보드 두 개를 읽습니다. 그 보드에서는 보드가 바뀌는 이동도 있고 그대로인 이동도 있는데, 조건의 결과는 매번 같았습니다:";
    always_false() = "always false", "항상 거짓";
    always_true() = "always true", "항상 참";
    java_arrays() = "In Java, `==` and `equals` ask whether two arrays are the very same array, and `Arrays.equals` asks that of their rows. `Arrays.deepEquals` compares the tiles.",
        "Java에서 배열의 `==`와 `equals`는 같은 배열 객체인지만 확인하고, `Arrays.equals`도 각 행이 같은 객체인지만 봅니다. 타일을 비교하려면 `Arrays.deepEquals`를 쓰세요.";

    next_ten_moves() = "Next: the same with ten moves, which is BOJ 12094", "다음 도전: 이동이 10번인 같은 문제, BOJ 12094";
    ten_moves_needs() = "Ten moves can be played in about a million ways, so a solution needs cuts: rules that let the search leave boards out.",
        "10번 움직이는 방법은 약 100만 가지라서, 볼 필요가 없는 보드를 건너뛰는 가지치기가 필요합니다.";
    try_ten_by_flag() = "Let a copy of your program make ten moves, and check it with -k 10.", "프로그램을 복사해 10번까지 이동하게 고친 뒤 -k 10으로 채점해 보세요.";
    try_ten_on_the_site() = "Let your program make ten moves, choose 10 moves, and check it again.", "10번까지 이동하게 고치고, 이동 횟수를 10번으로 바꿔 다시 채점해 보세요.";
}
