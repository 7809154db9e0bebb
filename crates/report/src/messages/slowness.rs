//! A program that is too slow for ten moves.

messages! {
    for crate::Locale;
    too_slow() = "Your program is too slow for ten moves", "이동 10번을 탐색하기에는 느립니다";
    did_not_end() = "Your program did not end in time", "프로그램이 제때 끝나지 않았습니다";
    the_limit() = "The limit", "시간 제한";
    your_time() = "Your time", "걸린 시간";
    seconds(seconds) = "{seconds} s", "{seconds}초";
    took(seconds, size, times) = "{seconds} s on a board of {size}×{size}: {times} times the limit", "{size}×{size} 보드에서 {seconds}초, 제한의 {times}배";
    stopped_after(seconds, size, times) = "over {seconds} s on a board of {size}×{size}: more than {times} times the limit",
        "{size}×{size} 보드에서 {seconds}초 이상, 제한의 {times}배가 넘습니다";
    right_so_far(passed, tests) = "Before that it gave the right answer in {passed} of the {tests} tests.",
        "그 전까지는 테스트 {tests}개 중 {passed}개에서 정답을 냈습니다.";
    answers_alone() = "To check only the answers, give it more time with -t.", "답만 확인하려면 -t로 시간 제한을 늘리세요.";
    larger_boards(size) = "The tests go up to {size}×{size}, where it may need far longer.",
        "테스트 보드는 {size}×{size}까지 커지므로, 실제로는 훨씬 더 오래 걸릴 수 있습니다.";
    near_the_limit() = "So near the limit, the speed of this computer may decide the verdict.",
        "제한과 차이가 크지 않아서, 컴퓨터 속도에 따라 결과가 달라질 수 있습니다.";
    what_a_cut_is() = "Ten moves can be played in about a million ways, so a solution needs cuts: rules that let the search leave boards out. Two are well known. We timed your program on boards where just one of them decides the time.",
        "10번 움직이는 방법은 약 100만 가지라서, 볼 필요가 없는 보드를 건너뛰는 가지치기가 필요합니다. 잘 알려진 가지치기는 두 가지입니다. 그중 하나만으로 시간이 갈리는 보드에서 프로그램의 시간을 재 보았습니다.";

    skip_unchanged() = "skip a move that changes nothing", "변화 없는 이동 건너뛰기";
    doubling_bound() = "stop when the best cannot be beaten", "최댓값을 넘을 수 없으면 멈추기";
    cut_missing(cut) = "A cut is missing, or does not work: {cut}", "없거나 동작하지 않는 가지치기: {cut}";
    cut_unknown(cut) = "We could not tell whether it has this cut: {cut}", "있는지 알아내지 못한 가지치기: {cut}";
    cut_present(cut) = "It seems to have the other cut already: {cut}.", "다른 가지치기({cut})는 이미 들어 있는 것으로 보입니다.";
    skipping_seen(size, seconds, compared) = "We gave it a board of {size}×{size} on which the tiles can only go left and right. With this cut, a search makes 40 moves there, and takes no longer than on a 1×1 board. Yours took at least {seconds} s, against {compared} s at 1×1.",
        "타일이 좌우로만 오갈 수 있는 {size}×{size} 보드를 줘 보았습니다. 이 가지치기가 있으면 40번만 밀어 보면 되므로 1×1 보드만큼 빨리 끝납니다. 그런데 1×1 보드에서는 {compared}초, 이 보드에서는 {seconds}초 이상 걸렸습니다.";
    add_skipping() = "How it works: compare the board after a move with the board before it, and if they are equal, do not search on from it. Then update the answer at every board, and not only after the tenth move, which may never be reached.",
        "넣는 법: 밀기 전과 후의 보드가 같으면 그 보드에서는 더 탐색하지 마세요. 그러면 10번째 이동까지 가지 못할 수도 있으니, 답은 마지막 깊이에서만이 아니라 모든 보드에서 갱신해야 합니다.";
    bound_seen(size, seconds, compared) = "We gave it two {size}×{size} boards that differ in one tile. This cut leaves out most of the first one's search, and nothing of the second one's. Yours took about as long on both: {seconds} s and {compared} s.",
        "타일 하나만 다른 {size}×{size} 보드 두 개를 줘 보았습니다. 이 가지치기가 있으면 첫 번째 보드는 탐색이 크게 줄고, 두 번째 보드는 그대로입니다. 그런데 각각 {seconds}초와 {compared}초로 비슷하게 걸렸습니다.";
    add_bound() = "How it works: one move can at most double the largest tile. So if largest × 2^(moves left) is not above the best answer so far, return at once. This needs a depth-first search, which finds a good answer early.",
        "넣는 법: 한 번 밀 때 가장 큰 타일은 많아야 두 배가 됩니다. 그러니 (가장 큰 타일) × 2^(남은 이동 횟수)가 지금까지의 답 이하이면 바로 돌아가세요. 좋은 답을 일찍 찾는 깊이 우선 탐색(DFS)이어야 효과가 있습니다.";

    both_cuts() = "It has both cuts, so look at the time of one move", "가지치기는 둘 다 있으니, 한 번 미는 데 드는 시간을 살펴보세요";
    both_cuts_cpython() = "It has both cuts: the Python interpreter is the cause", "가지치기는 둘 다 있습니다. 원인은 파이썬 인터프리터입니다";
    both_cuts_seen(skip, bound) = "It is quick where \"{skip}\" decides the time, and where \"{bound}\" does. But with both, the hardest tests still need several hundred thousand moves on a 20×20 board.",
        "‘{skip}’로 시간이 갈리는 보드에서도, ‘{bound}’로 시간이 갈리는 보드에서도 빨랐습니다. 하지만 둘 다 있어도 가장 어려운 테스트에서는 20×20 보드를 수십만 번 밀어야 합니다.";
    stop_when_equal() = "First check one thing that these times do not show: the search must also stop when it can only equal the best (<=, not <). With < it leaves out far less on some tests.",
        "이 측정으로는 알 수 없는 것 하나를 먼저 확인하세요. 지금까지의 답과 같아질 뿐인 경우에도 멈춰야 합니다(<가 아니라 <=). <로 쓰면 일부 테스트에서 가지치기 효과가 크게 줄어듭니다.";
    cheaper_moves() = "Usual causes of slow moves: a move asks for new memory, as nested vectors, lists and queues do, or it copies or rotates the board several times. Make each move one pass, into an array of a fixed size. Or add a third cut, such as step 5 of the guide below.",
        "미는 데 오래 걸리는 흔한 원인: 밀 때마다 vector, 리스트, 큐 등을 새로 만드는 경우, 보드를 여러 번 복사하거나 회전하는 경우. 크기가 고정된 배열에 한 번만 훑어서 옮기세요. 아래 안내서의 5단계 같은 가지치기를 더 넣는 방법도 있습니다.";
    cpython_is_slow() = "CPython, the usual Python interpreter, takes tens of times as long for a move as C++ does. To pass in it, a solution needs more than these two cuts, such as steps 5 and 6 of the guide below, and no copy.deepcopy.",
        "보통 쓰는 파이썬 인터프리터인 CPython은 같은 일에 C++보다 수십 배 오래 걸립니다. CPython으로 통과하려면 이 둘만으로는 부족해서 아래 안내서의 5, 6단계 같은 가지치기가 더 필요하고, copy.deepcopy도 피해야 합니다.";
    try_pypy() = "Or run it in PyPy, a faster interpreter, with -c \"pypy3 FILE\".", "더 빠른 인터프리터인 PyPy로 실행해 볼 수도 있습니다: -c \"pypy3 파일\"";
    both_cuts_loop() = "It has both cuts, so look for a loop that does not end", "가지치기는 둘 다 있으니, 끝나지 않는 반복이 있는지 살펴보세요";
    should_be_quick() = "It is quick on the boards where a cut decides the time. With both cuts, so small a board needs far less time than yours had.",
        "가지치기로 시간이 갈리는 보드에서는 빨랐습니다. 두 가지치기가 있으면 이렇게 작은 보드는 훨씬 빨리 끝나야 합니다.";
    loop_or_slow() = "On so small a board, first look for a loop or a recursion that never ends. If there is none, the search is too slow.",
        "이렇게 작은 보드에서 끝나지 않았으니, 먼저 끝나지 않는 반복문이나 재귀가 있는지 찾아보세요. 없다면 탐색이 너무 느린 것입니다.";
    may_loop() = "It may also be in a loop or a recursion that never ends.", "끝나지 않는 반복문이나 재귀에 빠졌을 수도 있습니다.";
    see_the_guide() = "The guide docs/ten-moves.md, in slide2048's source, goes from five moves to ten one step at a time, in Python, C++ and Java.",
        "slide2048 소스에 있는 안내서 docs/ten-moves.ko.md에서 이동 5번 풀이를 10번 풀이로 바꾸는 과정을 Python, C++, Java로 한 단계씩 설명합니다.";
}
