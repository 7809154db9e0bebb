//! The largest tile, sought by comparing whole rows.

use super::tools::*;

pub const NAME: &str = "max-of-rows";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    code.all(Form::Call).for_each(|call| _ = at(code, call, changes));
}

fn only_argument(call: Part<'_>) -> Option<Part<'_>> {
    let [argument] = call.arguments()[..] else { return None };
    (call_name(call) == "max").then_some(argument)
}

fn at<'a>(code: Code<'a>, call: Part<'a>, changes: &mut Vec<Change>) -> Offered {
    let inner = if code.is_python() {
        only_argument(call)
    } else {
        call.arguments().pop().filter(|_| call_name(call) == "max")
    }?;
    changes.push(if code.is_python() {
        let lesson = lesson!(
            "this looks at one row only", "한 행만 살펴봅니다";
            "The inner `max` compares whole rows, from their first tiles on. The row that it picks need not hold the largest tile.",
            "안쪽 `max`는 행 전체를 첫 타일부터 차례로 비교합니다. 그렇게 고른 행에 가장 큰 타일이 있다는 보장은 없습니다.",
        );
        let board = only_argument(inner).filter(|board| board.grammar() != "generator_expression")?;
        Change::replacing(call, format!("max(map(max, {}))", board.text()), 1, lesson).in_family("")
    } else {
        let board = inner.child(0).filter(|&board| inner.grammar() == "spread_element" && code.may_be_board(board))?;
        let lesson = lesson!(
            "this gives rows to Math.max, not tiles", "Math.max에 타일이 아니라 행을 넘깁니다";
            "`Math.max` does not look inside an array. A row of several tiles counts as `NaN`, which means \"not a number\".",
            "`Math.max`는 배열 안을 들여다보지 않습니다. 타일이 여러 개인 행은 숫자가 아니라는 뜻의 `NaN`으로 취급됩니다.",
        );
        Change::replacing(board, format!("{}.flat()", board.text()), 2, lesson)
    });
    Some(())
}

super::examples! {
    Python: "best = max(best, «max(max(b))→max(map(max, b))»)",
    JavaScript: "best = Math.max(best, ...«b→b.flat()»)",
    Python: "best = max(max(row) for row in b)",
}
