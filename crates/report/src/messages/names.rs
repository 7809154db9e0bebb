//! What a mistake is called. Its id is made of English words, so Korean puts a name before it.

messages! {
    for crate::Locale;
    name_double_merge(id) = "{id}", "‘한 이동에 두 번 합침’({id})";
    name_wrong_end(id) = "{id}", "‘반대쪽 끝부터 합침’({id})";
    name_far_first(id) = "{id}", "‘먼 타일부터 옮김’({id})";
    name_merge_before_slide(id) = "{id}", "‘밀기 전에 합침’({id})";
    name_no_slide(id) = "{id}", "‘빈칸으로 밀지 않음’({id})";
    name_fixed_pairs(id) = "{id}", "‘두 개씩 끊어서 비교’({id})";
    name_through_blocker(id) = "{id}", "‘타일을 건너뛰어 합침’({id})";
    name_tile_cap(id) = "{id}", "‘답의 크기 제한’({id})";
    name_no_chain(id) = "{id}", "‘매번 처음 보드에서 시작’({id})";
    name_no_restore(id) = "{id}", "‘보드 복구 누락’({id})";
    name_shared_backup(id) = "{id}", "‘백업 하나를 같이 씀’({id})";
    name_no_repeat(id) = "{id}", "‘같은 방향 연속 누락’({id})";
    name_no_reverse(id) = "{id}", "‘반대 방향 누락’({id})";
    name_missing_direction(id) = "{id}", "‘빠진 방향’({id})";
    name_too_few_moves(id) = "{id}", "‘이동 횟수 부족’({id})";
    name_too_many_moves(id) = "{id}", "‘이동 횟수 초과’({id})";
    name_max_at_leaves(id) = "{id}", "‘마지막 깊이에서만 답 갱신’({id})";
    name_last_move_max(id) = "{id}", "‘마지막 이동만 반영’({id})";
    name_merged_only(id) = "{id}", "‘합쳐진 타일만 반영’({id})";
    name_last_leaf(id) = "{id}", "‘답 덮어쓰기’({id})";
    name_greedy(id) = "{id}", "‘당장 좋은 이동만 선택’({id})";
    name_bad_bound(id) = "{id}", "‘잘못된 가지치기’({id})";
    name_no_effect(id) = "{id}", "‘이동이 반영되지 않음’({id})";
    name_size_as_moves(id) = "{id}", "‘이동 횟수 대신 N 사용’({id})";
}
