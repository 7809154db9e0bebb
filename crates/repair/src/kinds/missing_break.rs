//! A `case` that runs on into the next, or a loop that goes on when it should stop.

use super::tools::*;

pub const NAME: &str = "missing-break";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for case in code
        .all(Form::Case)
        .filter(|&case| case.parent().and_then(|it| it.children().last()) != Some(case))
    {
        let lesson = lesson!(
            "the next case runs too", "다음 case까지 이어서 실행됩니다";
            "A `case` does not end by itself. After this code, that of the next `case` runs as well.",
            "`case`는 저절로 끝나지 않습니다. 이 코드 뒤에 다음 `case`의 코드까지 실행됩니다.",
        );
        let body = case.children().last().filter(|one| one.is(Form::Block)).unwrap_or(case);
        changes.extend(ended(code, body, 1, lesson).map(|change| change.in_family("case")));
    }
    for choice in code.all(Form::If).filter(|choice| choice.outwards().any(is_loop)) {
        for branch in branches(choice) {
            let lesson = lesson!(
                "the loop goes on after this", "이 뒤에도 반복문이 계속 돕니다";
                "The work of the loop is done here, but it takes more turns, and so looks at more cells.",
                "여기서 반복문이 할 일은 끝났는데도 계속 돌면서 다른 칸까지 살펴봅니다.",
            );
            changes.extend(
                ended(code, branch, 3, lesson).map(|change| change.in_family(has_doubling(branch))),
            );
        }
        changes.extend(stopped_otherwise(code, choice));
    }
    for jump in code
        .all(Form::Continue)
        .chain(code.all(Form::Break))
        .chain(code.all(Form::Return).filter(|it| it.child(0).is_none()))
    {
        let (word, other) = if jump.is(Form::Continue) {
            ("continue", "break")
        } else if jump.is(Form::Break) {
            ("break", "continue")
        } else {
            ("return", "continue")
        };
        let lesson = match word {
            "continue" => lesson!(
                "the loop goes on after this", "이 뒤에도 반복문이 계속 돕니다";
                "`continue` skips only the rest of this turn. The later turns of the loop still run.",
                "`continue`는 이번 차례의 나머지만 건너뜁니다. 반복문의 다음 차례는 그대로 실행됩니다.",
            ),
            _ => lesson!(
                "this ends the whole loop", "반복문 전체가 끝납니다";
                "`{word}` skips all later turns of the loop too, and not only this one.",
                "`{word}` 때문에 이번 차례뿐 아니라 반복문의 남은 차례까지 모두 건너뜁니다.",
            ),
        };
        changes.extend(
            jump.outwards()
                .any(is_loop)
                .then(|| Change::replacing(jump, code.ended(other), 3, lesson)),
        );
    }
}

fn ended<'a>(code: Code<'a>, body: Part<'a>, cost: u8, lesson: crate::Lesson) -> Option<Change> {
    let last = statements_in(body)
        .pop()
        .filter(|last| !matches!(last.form(), Form::Break | Form::Continue | Form::Return))?;
    Some(Change::new(last, code.insert_after(last, &code.ended("break"))?, cost, lesson).below())
}

/// A loop that seeks an equal tile, and passes one that is not.
fn stopped_otherwise<'a>(code: Code<'a>, choice: Part<'a>) -> Option<Change> {
    let whole = [choice]
        .into_iter()
        .chain(choice.outwards())
        .take_while(|one| one.is(Form::If) || one.grammar() == "else_clause")
        .last()?;
    let is_last = choice.field("alternative").is_none()
        && whole.bytes().end == choice.bytes().end
        && has_doubling(whole);
    let mut edits = code.insert_after(
        Some(whole).filter(|_| is_last)?,
        &code.nested("else", "", &code.ended("break")),
    )?;
    let lesson = lesson!(
        "if no test above is true, the loop goes on", "위의 어느 조건에도 맞지 않으면 반복문이 계속 돕니다";
        "A tile must stop where it can neither move nor merge. Nothing here ends the loop in that case.",
        "타일은 더 움직일 수도 합칠 수도 없으면 멈춰야 하는데, 그 경우에 반복문을 끝내는 코드가 없습니다.",
    );
    edits
        .pop()
        .filter(|_| edits.is_empty())
        .map(|edit| Change::new(whole, vec![edit], 3, lesson).below().in_family("else"))
}

super::examples! {
    C: "void f() {\n  switch (d) {\n  case 0:\n    up();«→\n    break;»\n  case 1:\n    down();\n  }\n}",
    Python: "for i in a:\n    if b[i]:\n        c = i  # 위«→\n        break»\n",
    Java: "class A { void f() { while (a) if (b)«→ {» c();«→ break; }» } }",
    Python: "for i in a:\n    if b[i] == c:\n        b[i] *= 2«→\n    else:\n        break»\n",
    JavaScript: "for (;;) { if (a) «continue→break»; }",
}
