//! Each mistake in words: what the program does, and how to mend it.

messages! {
    for crate::Locale;
    only_moving(names) = "It happens only when moving {names}.", "{names} 방향에서만 그렇습니다.";
    never_moving(names) = "Look at moving {names}.", "해당하는 방향: {names}.";
    acts_like(moves) = "It acts as if the limit on moves were {moves}.", "이동 횟수 제한이 {moves}번인 것처럼 동작합니다.";
    stops_at(cap) = "That value is {cap}.", "그 값은 {cap}입니다.";

    double_merge() = "A tile that has just merged merges again in the same move.", "이미 합쳐진 타일이 같은 이동에서 또 합쳐집니다.";
    fix_double_merge() = "a tile that has merged must not merge again in that move. If you mark such tiles, keep the mark on the cell where the tile ends up.",
        "한 번 합쳐진 타일은 그 이동이 끝날 때까지 다시 합치지 마세요. 합쳐졌다는 표시를 쓴다면, 타일이 실제로 놓인 칸에 표시해야 합니다.";
    wrong_end() = "Pairs form from the far end of a line, not from the wall that the tiles move to.",
        "이동하는 쪽 벽이 아니라 반대쪽 끝에서부터 짝을 짓습니다.";
    fix_wrong_end() = "scan each line from the wall that the tiles move to. 2 2 2 moved right is 0 2 4.",
        "이동하는 쪽 벽에서부터 훑으세요. 2 2 2를 오른쪽으로 밀면 0 2 4입니다.";
    far_first() = "Tiles move one at a time starting from the far end, so they stop behind tiles that have yet to move.",
        "벽에서 먼 타일부터 하나씩 옮겨서, 아직 움직이지 않은 타일에 막혀 중간에 멈춥니다.";
    fix_far_first() = "move the tile nearest to the wall first. The loop must run the other way for the opposite direction.",
        "벽에 가까운 타일부터 옮기세요. 반대 방향으로 밀 때는 반복문도 거꾸로 돌아야 합니다.";
    merge_before_slide() = "Only tiles that already touch merge; equal tiles with a gap between them do not.",
        "처음부터 붙어 있던 타일만 합쳐지고, 사이에 빈칸이 있는 같은 타일은 합쳐지지 않습니다.";
    no_slide() = "Touching tiles merge, but nothing slides across empty cells.", "붙어 있는 타일만 합치고, 빈칸 쪽으로 타일을 밀지 않습니다.";
    fix_gaps() = "take a line's tiles without its zeros, merge neighbours, and write them back from the wall.",
        "한 줄에서 0을 뺀 타일만 모아 이웃끼리 합친 뒤, 벽에서부터 다시 채우세요.";
    fixed_pairs() = "Tiles are taken two at a time, so in 2 4 4 the two 4s never meet.", "타일을 두 개씩 끊어서 비교해서, 2 4 4의 두 4가 만나지 못합니다.";
    fix_fixed_pairs() = "when two tiles differ, place only the first, and compare the second with the next.",
        "두 타일이 다르면 앞의 것만 놓고, 뒤의 것은 그다음 타일과 다시 비교하세요.";
    through_blocker() = "A tile merges with its twin although a different tile stands between them.",
        "사이에 다른 타일이 있는데도 건너뛰어 같은 타일과 합쳐집니다.";
    fix_through_blocker() = "stop looking at the first tile that is not 0, whether it is equal or not.",
        "0이 아닌 타일을 만나면 값이 같든 다르든 거기서 탐색을 멈추세요.";
    tile_cap() = "The answer never goes above a fixed value.", "답이 일정한 값보다 커지지 않습니다.";
    fix_tile_cap() = "look for a limit on tiles, a search that stops at that value, or a type that is too small, such as `short`. 1024 limits only the input, and the answer can be far larger.",
        "타일 값을 제한하거나, 그 값에서 탐색을 끝내거나, `short`처럼 너무 작은 자료형을 쓰지 않았는지 확인하세요. 1024는 입력의 제한일 뿐이고, 답은 훨씬 커질 수 있습니다.";
    no_chain() = "Every move starts again from the input, so moves never add up.", "이동할 때마다 처음 보드에서 다시 시작해서, 이동이 이어지지 않습니다.";
    fix_no_chain() = "pass the board that a move gives on to the next move.", "이동한 결과 보드를 다음 이동에 넘겨주세요.";
    no_restore() = "After one direction is tried the board is not restored, so the next direction starts from the wrong board.",
        "한 방향을 시도한 뒤 보드를 되돌리지 않아서, 다음 방향이 이미 바뀐 보드에서 시작합니다.";
    fix_no_restore() = "give each direction its own deep copy. Copying only the outer list or array still shares the rows.",
        "방향마다 보드를 깊은 복사해서 쓰세요. 바깥 리스트나 배열만 복사하면 행은 그대로 공유됩니다.";
    shared_backup() = "One saved copy serves every depth, so a deeper call overwrites the board that you restore.",
        "모든 깊이가 백업 하나를 같이 써서, 되돌려야 할 보드를 더 깊은 호출이 덮어씁니다.";
    fix_shared_backup() = "make the saved copy a local variable of the recursive function, or keep one for each depth.",
        "백업을 재귀 함수의 지역 변수로 만들거나, 깊이마다 따로 두세요.";
    no_repeat() = "The same direction is never played twice running.", "같은 방향으로 연달아 움직이는 경우를 빼고 탐색합니다.";
    fix_no_repeat() = "try all four directions at every step. 2 2 4 needs left twice to make 8.",
        "매번 네 방향을 모두 시도하세요. 2 2 4는 왼쪽으로 두 번 밀어야 8이 됩니다.";
    no_reverse() = "A move is never followed by its opposite.", "직전과 반대 방향으로 움직이는 경우를 빼고 탐색합니다.";
    fix_no_reverse() = "try all four directions at every step. After a merge, the opposite move does not undo anything.",
        "매번 네 방향을 모두 시도하세요. 타일이 합쳐진 뒤에는 반대로 밀어도 원래대로 돌아가지 않습니다.";
    missing_direction() = "Moves in some direction never help your answer: that direction is not tried, changes nothing, loses the tiles, or acts like another.",
        "답에 전혀 도움이 되지 않는 방향이 있습니다. 그 방향을 시도하지 않거나, 밀어도 보드가 그대로이거나, 타일이 사라지거나, 다른 방향과 똑같이 동작하는 경우입니다.";
    fix_missing_direction() = "check that the loop covers four directions, and print the board after one move in each.",
        "반복문이 네 방향을 모두 도는지 확인하고, 방향마다 한 번 이동한 뒤의 보드를 출력해 보세요.";
    no_moves() = "The answer is always the largest tile of the input, as if no move were made.",
        "답이 항상 입력에서 가장 큰 타일입니다. 한 번도 움직이지 않았을 때와 같습니다.";
    fix_no_moves() = "check that moves are made, that they merge equal tiles, and that the answer is read from the board that they changed, not from another copy.",
        "이동을 실제로 하는지, 같은 타일이 합쳐지는지, 이동한 바로 그 보드에서 답을 읽는지(다른 복사본이 아닌지) 확인하세요.";
    too_few_moves() = "The search makes fewer moves than allowed, or does not count what its last moves make.",
        "허용된 횟수보다 적게 이동하거나, 마지막 이동의 결과를 답에 반영하지 않습니다.";
    too_many_moves() = "The search makes more moves than allowed.", "허용된 횟수보다 많이 이동합니다.";
    fix_move_count(allowed) = "count the depth from 0, and read the board and stop once {allowed} moves are made.",
        "깊이를 0부터 세고, {allowed}번 이동한 보드까지 확인한 뒤 멈추세요.";
    max_at_leaves() = "Moves that change nothing are skipped, but the largest tile is read only at full depth, which a stuck board never reaches.",
        "변화가 없는 이동은 건너뛰면서 최댓값은 마지막 깊이에서만 확인합니다. 더 움직일 수 없는 보드는 그 깊이에 닿지 못합니다.";
    last_move_max() = "Only tiles that merge on the last move are counted.", "마지막 이동에서 합쳐진 타일만 답에 반영합니다.";
    merged_only() = "Only tiles made by a merge are counted, not those of the input.", "합쳐져서 생긴 타일만 답에 반영하고, 처음부터 있던 타일은 빠뜨립니다.";
    fix_counting() = "update the answer from every tile of every board that you visit, the input included.",
        "처음 보드를 포함해, 방문하는 모든 보드의 모든 타일로 답을 갱신하세요.";
    last_leaf() = "Each finished line of play overwrites the answer, so only the last one counts.",
        "탐색이 끝에 닿을 때마다 답을 덮어써서, 마지막 경우만 남습니다.";
    fix_last_leaf() = "keep the larger of the two: answer = max(answer, largest tile).", "둘 중 큰 값을 남기세요: answer = max(answer, 가장 큰 타일).";
    greedy() = "Only the move that looks best now is followed.", "당장 가장 좋아 보이는 이동만 따라갑니다.";
    fix_greedy() = "search all four directions at every step. A move that merges nothing can set up a larger merge.",
        "매번 네 방향을 모두 탐색하세요. 당장은 합쳐지지 않는 이동이 더 큰 타일로 이어질 수 있습니다.";
    size_for_moves() = "On small boards the search stops too early, as if the board's size N were the number of moves.",
        "작은 보드에서 탐색이 너무 일찍 끝납니다. 보드의 크기 N을 이동 횟수로 쓴 것처럼 동작합니다.";
    fix_size_for_moves(allowed) = "look for N in the depth limit, or in a count of the moves left. {allowed} moves are allowed on every board.",
        "깊이 제한이나 남은 이동 횟수를 계산하는 곳에 N을 쓰지 않았는지 확인하세요. 보드의 크기와 상관없이 {allowed}번까지 움직일 수 있습니다.";
    bad_bound() = "A bound cuts off boards that could still win.", "아직 더 큰 답이 나올 수 있는 보드를 가지치기로 잘라 냅니다.";
    fix_bad_bound(allowed) = "cut only when largest × 2^({allowed} − moves made) is at most the best answer so far.",
        "(가장 큰 타일) × 2^({allowed} − 이동한 횟수)가 지금까지의 답 이하일 때만 잘라 내세요.";
}
