//! A parameter that is given a new board, which the caller never sees.

use super::tools::*;

pub const NAME: &str = "rebound-parameter";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for function in code.functions().filter(|_| code.is_python()) {
        let targets = function
            .all()
            .filter_map(setting)
            .filter_map(|(target, value)| value.and(Some(target)));
        let is_parameter = |target: &Part<'_>| {
            function
                .parameters()
                .into_iter()
                .filter_map(Part::declared)
                .any(|one| one.text() == target.text())
        };
        for target in targets.filter(is_parameter).filter(|&one| code.may_be_board(one)) {
            let name = target.text();
            let lesson = lesson!(
                "the caller does not see this", "호출한 쪽에는 반영되지 않습니다";
                "To assign to a parameter only makes the name `{name}` stand for another list. The caller's list stays as it was.",
                "매개변수에 대입하면 `{name}` 이름이 다른 리스트를 가리키게 될 뿐입니다. 호출한 쪽의 리스트는 그대로입니다.",
            );
            let is_last = statement_of(target).is_some_and(|one| neighbours(one).1.is_empty());
            changes.push(
                Change::replacing(
                    target,
                    format!("{name}[:]"),
                    if is_last { 2 } else { 4 },
                    lesson,
                )
                .in_family(""),
            );
        }
    }
}

super::examples! {
    Python: "def turn(b):\n    b«→[:]» = turned(b)\n",
    Python: "def f(n):\n    n = n + 1\n",
}
