//! One run on one board, and the moves that the program's own code makes there.

messages! {
    for crate::Locale;
    right_on_this_board() = "Right on this board", "이 보드에서는 맞았습니다";
    right_but_wrong_move(number) = "The answer is right, but the board after move {number} is not", "답은 맞았지만 {number}번째 이동 뒤의 보드가 규칙과 다릅니다";
    right_but_unseen() = "The answer is right, but we could not see every move", "답은 맞았지만 이동을 모두 확인하지는 못했습니다";
    just_one_board(moves) = "one board, up to {moves} moves", "보드 하나, 최대 {moves}번 이동";
    the_board() = "The board", "보드";
    your_moves(moves) = "The rules and your code, moving {moves}", "규칙대로 이동한 보드와 내 코드가 만든 보드 (이동: {moves})";
    by_your_code() = "your code", "내 코드";
    first_difference() = "the first difference", "처음 달라지는 곳";
    moves_agree() = "Your code makes the same board as the rules after each of these moves.", "이동할 때마다 내 코드가 만든 보드가 규칙과 같습니다.";
    moves_differ(number, name) = "The boards first differ after move {number} ({name}).", "{number}번째 이동({name}) 뒤에 보드가 처음 달라집니다.";
    move_or_search() = "The move may be wrong, or your search may have given it another board, as when it does not undo an earlier move.",
        "이동하는 코드가 틀렸을 수도 있고, 앞선 이동을 되돌리지 않는 등의 이유로 탐색이 엉뚱한 보드를 넘겼을 수도 있습니다.";
    turned_back() = "Your code rotates or flips the board for its moves. We show each board turned back.",
        "내 코드는 이동할 때 보드를 회전하거나 뒤집습니다. 비교하기 쉽도록 원래 방향으로 되돌려 보여 드립니다.";
    move_skipped(number, name) = "We did not see your code finish move {number} ({name}). By the rules it changes nothing, and a search may skip such a move, so we kept the board from before it.",
        "{number}번째 이동({name})은 내 코드에서 보지 못했습니다. 규칙대로라면 보드가 바뀌지 않는 이동이고 탐색에서 건너뛰어도 되므로, 직전 보드를 그대로 두었습니다.";
    move_unseen(number, name) = "We cannot show move {number} ({name})", "{number}번째 이동({name})은 보여 드릴 수 없습니다";
    no_board_to_move() = "The board that your code made before it is not one that the rules allow, so we stopped there.",
        "그 직전에 내 코드가 만든 보드가 규칙상 나올 수 없는 보드라서 거기서 멈췄습니다.";
    no_direction() = "We watched your program run, but could not tell which of its moves go this way.",
        "실행 과정을 지켜보았지만, 이 방향으로 이동하는 부분을 찾지 못했습니다.";
    move_not_made() = "We watched your program run, but did not see it finish this move from this board.",
        "실행 과정을 지켜보았지만, 이 보드에서 이 이동을 끝까지 하는 것을 보지 못했습니다.";
    failed_first() = "Your program did not come to a good end on this board, and we did not see it finish this move. Look at that failure first.",
        "이 보드에서 프로그램이 정상적으로 끝나지 않았고, 이 이동을 끝까지 하는 것도 보지 못했습니다. 위의 실패부터 살펴보세요.";
    unflushed() = "A program that is ended like this loses output that it has not flushed yet, so a print may have run though it is not shown. Standard error is usually written at once.",
        "이렇게 끝난 프로그램은 버퍼에 남아 있던 출력을 잃어버리므로, 실행된 출력문이 여기에 보이지 않을 수 있습니다. 표준 오류는 보통 바로 출력됩니다.";
    may_be_cut() = "If your search has cuts, one of them may have left it out.", "탐색에 가지치기가 있다면 그 때문일 수 있습니다.";
    try_a_smaller_board() = "A smaller board may help.", "더 작은 보드로는 볼 수도 있습니다.";
}
