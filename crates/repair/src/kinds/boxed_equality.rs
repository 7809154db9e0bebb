//! Java's `==` on two `Integer` objects.

use super::tools::*;

pub const NAME: &str = "boxed-equality";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    let is_boxed = |side: Part<'_>| {
        let is_taken = ["get", "peek", "poll", "pop", "remove"]
            .iter()
            .any(|start| call_name(side).starts_with(start));
        let declaration = code
            .declaration(base(side).0.text(), side)
            .and_then(|name| name.outwards().find_map(|one| one.field("type")));
        is_taken || declaration.is_some_and(|kind| kind.text().starts_with("Integer"))
    };
    let tests = code
        .all(Form::Binary)
        .filter(|test| code.language == Language::Java && matches!(test.operator(), "==" | "!="));
    for (test, (one, other)) in tests.filter_map(|test| Some((test, test.sides()?))) {
        if is_boxed(one) && is_boxed(other) {
            let not = if test.operator() == "!=" { "!" } else { "" };
            let lesson = lesson!(
                "this compares two Integer objects, not their values", "값이 아니라 Integer 객체끼리 비교합니다";
                "Java keeps one shared object only for small numbers, up to 127. Two equal tiles of 128 or more count as different here.",
                "Java는 127 이하의 작은 수에만 같은 객체를 재사용합니다. 그래서 128 이상인 타일은 값이 같아도 여기서는 다르다고 판정됩니다.",
            );
            changes.push(
                Change::replacing(
                    test,
                    format!("{not}{}.equals({})", one.text(), other.text()),
                    1,
                    lesson,
                )
                .in_family(""),
            );
        }
    }
}

super::examples! {
    Java: "class A { void f() { if («a.get(i) == a.get(j)→a.get(i).equals(a.get(j))») return; } }",
    Java: "class A { void f(int b) { if (a.get(i) == b) return; } }",
}
