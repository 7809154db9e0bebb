//! A statement that is inside a loop or a branch and should be outside, or the other way round.

use super::tools::*;

pub const NAME: &str = "statement-place";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for statement in
        code.statements().filter(|one| !matches!(one.form(), Form::Switch | Form::While))
    {
        into_the_next(code, statement, changes);
        out_of_its_block(code, statement, changes);
    }
}

fn into_the_next<'a>(code: Code<'a>, statement: Part<'a>, changes: &mut Vec<Change>) -> Offered {
    let (before, after) = neighbours(statement);
    if let Some(at) = after.iter().position(|&one| is_loop(one)).filter(|_| !statement.is(Form::If))
    {
        // A copy may take two statements: a new board, and the loop that fills it.
        for (count, target) in [(0, after.get(at)), (1, after.get(1).filter(|_| at == 0))] {
            let first = target
                .filter(|&&one| is_loop(one))
                .and_then(|one| statements_in(one.field("body")?).first().copied());
            let moved =
                Vec::from_iter([statement].into_iter().chain(after.iter().copied().take(count)));
            let lesson = lesson!(
                "this runs only once, before the loop", "반복문 앞에서 한 번만 실행됩니다";
                "Each turn of the loop below needs this anew. The later turns get what the earlier ones left.",
                "아래 반복문이 돌 때마다 새로 해야 하는 일입니다. 지금은 뒤 차례가 앞 차례에서 남은 값을 그대로 받습니다.",
            );
            changes.extend(first.and_then(|first| {
                moving(code, &moved, |text| code.insert_before(first, text), 3, lesson)
            }));
        }
    }
    let previous =
        *before.last().filter(|_| matches!(statement.form(), Form::Statement | Form::Break))?;
    for body in branches(previous).chain(previous.field("body").filter(|_| is_loop(previous))) {
        let lesson = lesson!(
            "this is outside the block above", "바로 위 블록의 바깥에 있습니다";
            "It runs once after that block, whatever happened there. Check when it should run.",
            "위 블록에서 무슨 일이 있었든 그 뒤에 한 번 실행됩니다. 언제 실행되어야 하는지 확인해 보세요.",
        );
        let last = statements_in(body).pop()?;
        changes.extend(moving(code, &[statement], |text| code.insert_after(last, text), 4, lesson));
    }
    Some(())
}

fn out_of_its_block<'a>(code: Code<'a>, statement: Part<'a>, changes: &mut Vec<Change>) -> Offered {
    let outer = statement_of(statement.parent()?)
        .filter(|&one| function_of(one) == function_of(statement) && !one.is(Form::Switch))?;
    let lesson = || match is_loop(outer) {
        true => lesson!(
            "this runs in every turn of the loop", "반복문이 돌 때마다 실행됩니다";
            "It is inside a loop, but is needed only once for all turns.", "반복문 안에 있지만, 반복문 전체에서 한 번만 필요합니다.",
        ),
        false => lesson!(
            "this runs in one case only", "한 경우에만 실행됩니다";
            "It is inside a branch, but is needed in the other cases too.", "분기 안에 있지만, 다른 경우에도 필요합니다.",
        ),
    };
    let (before, after) = neighbours(statement);
    if after.is_empty() {
        changes.extend(moving(
            code,
            &[statement],
            |text| code.insert_after(outer, text),
            4,
            lesson(),
        ));
    }
    if before.iter().all(|one| one.is(Form::Statement) || one.is(Form::Declaration))
        && !after.is_empty()
    {
        changes.extend(moving(
            code,
            &[statement],
            |text| code.insert_before(outer, text),
            5,
            lesson(),
        ));
    }
    Some(())
}

fn moving<'a>(
    code: Code<'a>,
    statements: &[Part<'a>],
    insert: impl Fn(&str) -> Option<Vec<Edit>>,
    cost: u8,
    lesson: crate::Lesson,
) -> Option<Change> {
    let mut edits =
        insert(&Vec::from_iter(statements.iter().map(|&one| code.lifted(one))).join("\n"))?;
    for &statement in statements {
        let mut deletion = code.delete(statement)?;
        // What is put at the end of its own last line would go with it.
        if edits.iter().any(|edit| deletion.bytes.contains(&edit.bytes.start)) {
            let line_end =
                |at: usize| code.text()[..at].trim_end_matches('\n').trim_end_matches('\r').len();
            deletion.bytes = line_end(deletion.bytes.start)..line_end(deletion.bytes.end);
        }
        edits.push(deletion);
    }
    let family = lesson.label.english.clone() + statements[0].text();
    Some(Change::new(statements[0], edits, cost, lesson).in_family(family))
}

super::examples! {
    Python: "«c = copy(b)\n→»for d in a:\n    «→c = copy(b)\n    »f(c)\n",
    Python: "def f():\n    for d in a:\n        g(d)\n    «    →»return 1\n",
    C: "void f() {\n  if (a) {\n    g();«→\n    p++;»\n  }\n«  p++;\n→»}",
}
