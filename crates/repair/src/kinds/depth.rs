//! A search of too few moves, or too many.

use super::tools::*;

pub const NAME: &str = "depth";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    let moves = i64::from(code.moves);
    let lesson = || {
        lesson!(
            "this decides how many moves are played", "여기서 이동 횟수가 정해집니다";
            "The problem allows {moves} moves, but your search makes more or fewer. Count by hand how many it makes in a row.",
            "문제에서 허용하는 이동은 {moves}번인데, 탐색이 하는 이동 횟수는 이와 다릅니다. 연달아 몇 번 이동하는지 직접 세어 보세요.",
        )
    };
    let is_apart = |part: Part<'_>| {
        function_of(part)
            .is_none_or(|function| !has_doubling(function) || code.searches().contains(&function))
    };
    let limits =
        code.root.all().filter(|part| part.is(Form::Number) || part.grammar() == "preproc_arg");
    for (part, old) in limits
        .filter_map(|part| Some((part, number(part)?)))
        .filter(|&(part, old)| (3..=11).contains(&old) && !is_no_limit(part) && is_apart(part))
    {
        let is_tested = part.parent().is_some_and(|one| one.is(Form::Binary))
            && !statement_of(part).is_some_and(is_loop);
        // A loop of three turns more likely lacks a direction.
        let usual = (old > 3 || is_tested).then_some((moves, 1));
        let others =
            [(moves - 1, 3), (moves + 1, 3)].into_iter().filter(|_| is_tested || old == moves);
        for (new, cost) in usual.into_iter().chain(others).filter(|&(new, _)| new != old) {
            changes.push(Change::replacing(
                part,
                part.text().replace(&old.to_string(), &new.to_string()),
                cost,
                lesson(),
            ));
        }
    }
    for search in code.searches() {
        let Some(depth) = code.depth_of(search) else { continue };
        for test in search.all().filter(|one| {
            one.is(Form::Binary) && one.child(0).is_some_and(|it| it.text() == depth.text())
        }) {
            let other = match test.operator() {
                ">" => ">=",
                "<=" => "<",
                ">=" => ">",
                "<" => "<=",
                _ => "",
            };
            let edit = Edit { bytes: test.operator_bytes(), text: other.into() };
            changes.extend((!other.is_empty()).then(|| Change::new(test, vec![edit], 2, lesson())));
            let limit = test.child(1).filter(|limit| Some(limit.text()) == code.side_at(test));
            if let Some(limit) = limit {
                let name = limit.text();
                let lesson = lesson!(
                    "this is not the number of moves", "이동 횟수가 아닙니다";
                    "`{name}` is the size of the board. The problem allows {moves} moves on a board of any size.",
                    "`{name}` 값은 보드의 크기입니다. 이동은 보드 크기와 상관없이 {moves}번까지 할 수 있습니다.",
                );
                changes.push(Change::replacing(limit, moves.to_string(), 1, lesson));
            }
        }
        let position = search.parameters().iter().position(|one| one.contains(depth));
        let first_calls = code
            .all(Form::Call)
            .filter(|&call| code.called(call) == Some(search) && !search.contains(call));
        for (start, old) in first_calls.filter_map(|call| {
            call.arguments().get(position?).and_then(|&it| Some((it, number(it)?)))
        }) {
            changes.extend(
                (0..=1)
                    .contains(&old)
                    .then(|| Change::replacing(start, (1 - old).to_string(), 2, lesson())),
            );
        }
    }
}

/// Whether a number counts something else, as the 4 of a loop over the directions does.
fn is_no_limit(part: Part<'_>) -> bool {
    let is_loop_end = statement_of(part).is_some_and(|one| {
        is_loop(one)
            && one.field("body").is_some_and(|body| {
                body.all().any(|it| {
                    it.is(Form::Binary)
                        && it.operator() == "+"
                        && it.parent().is_some_and(|list| list.is(Form::Arguments))
                })
            })
    });
    let is_operand = part.parent().is_some_and(|one| {
        matches!(one.operator(), "+" | "-" | "*" | "%" | "/" | "//" | "&" | "<<")
            || one.is(Form::List)
    });
    let is_case = part.outwards().take(2).any(|one| one.is(Form::Case) || one.is(Form::Index));
    is_loop_end || is_operand || is_case || part.role() == "size"
}

super::examples! {
    Python: "def f(d):\n    if d == «4→5»:\n        return\n    for i in range(4):\n        f(d + 1)\nf(0)",
    Python: "def f(d):\n    if d == 5:\n        return\n    for i in range(4):\n        f(d + 1)\nf(«1→0»)",
    C: "int n; void f(int d) { if (d == «n→5») return; for (; i < n;) f(d + 1); }",
    C: "void f(int d) { if (d «>→>=» 5) return; for (;;) f(d + 1); }",
    Cpp: "#define LIMIT «10→5»\n",
}
