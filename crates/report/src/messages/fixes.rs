//! A proved fix. Each sentence on a proof says what was run, and no more.

messages! {
    for crate::Locale;
    change_at(lines) = "change {lines}", "{lines}을 고치세요";
    rewrite_at(lines) = "rewrite the move in {lines}", "{lines}의 이동을 새로 작성하세요";
    missing_at(place) = "something is missing {place}", "{place}에 빠진 코드가 있습니다";
    change_and_add(lines, place) = "change {lines}, and add code {place}", "{lines}을 고치고 {place}에 코드를 넣으세요";
    after_lines(lines) = "after {lines}", "{lines} 다음";
    fix_in_function(what, name) = "{what}, in {name}()", "{name}() 함수에서 {what}";
    numbered_step(number, steps, what) = "Step {number} of {steps}: {what}", "{number}단계(전체 {steps}단계): {what}";

    changes_too() = "change this too", "여기도 함께 고치세요";
    goes_below() = "add code below this line", "이 줄 아래에 코드를 넣으세요";
    needs_rewriting() = "No small change that we tried repairs this move, so it may need rewriting.",
        "조금씩 바꿔 보는 것으로는 이 이동을 고치지 못했습니다. 새로 작성하는 편이 나을 수 있습니다.";

    changed_line() = "We changed this line in a copy", "코드 사본에서 이 줄을 고쳤더니";
    changed_lines() = "We changed these lines in a copy", "코드 사본에서 이 줄들을 고쳤더니";
    added_code() = "We added what is missing in a copy", "코드 사본에 빠진 코드를 넣었더니";
    changed_this() = "We changed this in a copy", "코드 사본에서 이 부분을 고쳤더니";
    changed_more() = "We changed this in a copy, with other lines that go with it", "코드 사본에서 이 부분과 함께 관련된 다른 줄도 고쳤더니";
    put_right_move() = "We put a right move in its place in a copy", "코드 사본에서 이 이동을 올바른 이동으로 바꿨더니";
    made_two_steps() = "We made steps 1 and 2 in a copy", "코드 사본에서 1단계와 2단계를 함께 고쳤더니";
    made_steps(last) = "We made steps 1 to {last} in a copy", "코드 사본에서 1~{last}단계를 함께 고쳤더니";

    then_passed(made, tests) = "{made}, and it passed all {tests} tests.", "{made} 테스트 {tests}개를 모두 통과했습니다.";
    then_passed_with(made, tests, random) = "{made}, and it passed all {tests} tests and {random} random boards.",
        "{made} 테스트 {tests}개와 무작위 보드 {random}개를 모두 통과했습니다.";
    then_moves_right(made, names, boards) = "{made}, and watched it on {boards}. Moving {names} followed the rules each time.",
        "{made}, {boards}에서 지켜본 {names} 방향 이동이 모두 규칙에 맞았습니다.";
    then_all_moves_right(made, boards) = "{made}, and watched it on {boards}. Every move that we saw followed the rules.",
        "{made}, {boards}에서 지켜본 이동이 모두 규칙에 맞았습니다.";
    then_ended(made, boards) = "{made}, and it ran to its end on {boards} boards, including one where your program does not.",
        "{made} 보드 {boards}개에서 끝까지 실행되었습니다. 원래 코드가 끝까지 실행되지 못한 보드도 그중에 있습니다.";
    then_ended_once(made) = "{made}, and it ran to its end on a board where your program does not.",
        "{made} 원래 코드가 끝까지 실행되지 못한 보드 하나에서 끝까지 실행되었습니다.";
    one_board() = "one board", "보드 1개";
    many_boards(count) = "{count} boards", "보드 {count}개";
    only_with_step(next) = "We proved this step only together with step {next}.", "이 단계는 {next}단계와 함께 고친 상태로만 확인했습니다.";
    only_with_steps(next, last) = "We proved this step only together with steps {next} to {last}.",
        "이 단계는 {next}~{last}단계와 함께 고친 상태로만 확인했습니다.";
    rest_passed() = "So the rest of your code passed as it is.", "나머지 코드는 고치지 않고도 통과한 것입니다.";
    still_wrong() = "Something else is still wrong: that copy is not accepted yet. Check again after you change your code.",
        "하지만 그 사본도 아직 통과하지는 못합니다. 틀린 곳이 더 있으니, 고친 뒤 다시 채점하세요.";
    rest_untested() = "That does not show that the whole program is right, so check again after you change your code.",
        "프로그램 전체가 맞는지까지 확인한 것은 아니니, 고친 뒤 다시 채점하세요.";

    the_change() = "The change", "고친 코드";
    all_changes() = "All the changes", "모든 단계를 고친 코드";
    the_rewrite() = "The rewrite: our move in the place of yours", "이동을 새로 작성한 코드";
    changes_and_rewrite() = "All the changes, with a rewrite: our move in the place of yours", "모든 단계를 고친 코드(새로 작성한 이동 포함)";

    no_fix() = "We looked for a line to change, and found no change that we could prove.", "고칠 줄을 찾아보았지만, 실행해서 효과를 확인한 수정은 없었습니다.";
    no_fix_of_move() = "No small change that we tried repairs the wrong move, so it may need rewriting.",
        "조금씩 바꿔 보는 것으로는 잘못된 이동을 고치지 못했습니다. 이동을 새로 작성해야 할 수도 있습니다.";
    fix_out_of_time() = "We looked for a line to change, but ran out of time before we could prove one.",
        "고칠 줄을 찾아보았지만, 효과를 확인하기 전에 시간이 다 되었습니다.";
    fix_stopped() = "The search for a fix was stopped before its end.", "고칠 줄을 찾는 도중에 중단했습니다.";

    brief_change(lines) = "change {lines}", "{lines} 수정";
    brief_rewrite(lines) = "rewrite the move in {lines}", "{lines}의 이동 재작성";
    brief_add(place) = "add code {place}", "{place}에 코드 추가";
    brief_change_and_add(lines, place) = "change {lines}, and add code {place}", "{lines} 수정, {place}에 코드 추가";
    brief_still_wrong(steps) = "{steps} (more is wrong)", "{steps} (틀린 곳이 더 있음)";
    brief_rest_untested(steps) = "{steps} (more may be wrong)", "{steps} (틀린 곳이 더 있을 수 있음)";
}
