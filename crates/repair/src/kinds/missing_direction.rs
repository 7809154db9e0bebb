//! A direction that is never tried.

use super::tools::*;

pub const NAME: &str = "missing-direction";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    let is_unused = |&function: &Part<'_>| {
        code.root.all().filter(|one| one.text() == function_name(function)).count() == 1
    };
    for unused in code
        .functions()
        .filter(is_unused)
        .filter(|&one| code.merges(one) && function_name(one) != "main")
    {
        let is_sibling = |&call: &Part<'_>| {
            code.called(call).is_some_and(|other| {
                other.parameters().len() == unused.parameters().len()
                    && code.merges(other)
                    && !other.contains(call)
            })
        };
        let calls = Vec::from_iter(
            code.all(Form::Call)
                .filter(is_sibling)
                .filter_map(|call| Some((call.callee()?.1, statement_of(call)?))),
        );
        let function = function_name(unused);
        let lesson = lesson!(
            "one direction is missing among these", "방향 하나가 빠져 있습니다";
            "The search must try all four directions, but it never calls `{function}`.",
            "탐색은 네 방향을 모두 시도해야 하는데, `{function}` 함수를 한 번도 호출하지 않습니다.",
        );
        // Another direction may have taken its place.
        let repeated =
            calls.iter().rev().map(|call| call.0).filter(|name| {
                calls.iter().filter(|other| other.0.text() == name.text()).count() == 2
            });
        changes.extend(repeated.map(|name| Change::replacing(name, function, 1, lesson.clone())));
        for pair in calls.windows(2).filter(|pair| pair[0].1.parent() == pair[1].1.parent()) {
            let ((name, first), (_, next)) = (pair[0], pair[1]);
            let turn = [first]
                .into_iter()
                .chain(neighbours(first).1.into_iter().take_while(|&one| one != next));
            let copy = Vec::from_iter(turn.map(|one| code.lifted(one))).join("\n").replacen(
                name.text(),
                function,
                1,
            );
            changes.extend(
                code.insert_before(next, &copy)
                    .map(|edits| Change::new(next, edits, 2, lesson.clone()).above(code.text())),
            );
        }
    }
}

super::examples! {
    Python: "def u(): a *= 2\ndef d(): a *= 2\ndef l(): a *= 2\ngo(u())\n«→go(l())\n»go(d())",
    Python: "def u(): a *= 2\ndef l(): a *= 2\ngo(u())\ngo(«u→l»())",
}
