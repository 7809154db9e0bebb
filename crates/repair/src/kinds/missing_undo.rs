//! A list of moves that the search adds to, and does not take from again.

use super::tools::*;

pub const NAME: &str = "missing-undo";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for call in code
        .searches()
        .into_iter()
        .flat_map(|search| code.calls_back(search))
        .filter_map(statement_of)
    {
        for adding in neighbours(call).0.into_iter().filter_map(|one| one.child(0)) {
            let (Some((Some(list), _)), "append" | "push" | "push_back" | "add") =
                (adding.callee(), call_name(adding))
            else {
                continue;
            };
            let name = list.text();
            let taking = code
                .by_language([
                    "pop()",
                    "pop()",
                    &format!("remove({name}.size() - 1)"),
                    "pop_back()",
                ])
                .to_owned();
            let lesson = lesson!(
                "after this call, the list is one item longer", "이 호출이 끝나도 넣은 값이 그대로 남아 있습니다";
                "What was added to `{name}` for this call stays there, so the next direction starts with it too.",
                "이 호출을 위해 `{name}`에 넣은 값이 그대로 남아, 다음 방향도 그 값이 든 채로 시작합니다.",
            );
            let edits = code.insert_after(call, &code.ended(format!("{name}.{taking}")));
            changes.extend(
                edits.map(|edits| Change::new(call, edits, 2, lesson).below().in_family(name)),
            );
        }
    }
}

super::examples! {
    Python: "def f(a):\n    for d in range(4):\n        a.append(d)\n        f(a)«→\n        a.pop()»",
}
