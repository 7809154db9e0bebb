//! One variable or function in the place of another.

use super::tools::*;

pub const NAME: &str = "wrong-name";

/// For each use, only so many of the nearest variables are tried.
const NEAREST: usize = 7;
/// Names that a script uses as values, and never declares.
const BUILT_IN: [&str; 9] =
    ["int", "max", "list", "str", "__name__", "Number", "Boolean", "parseInt", "Infinity"];

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    let shapes = std::collections::BTreeMap::from_iter(
        unique(code.all(Form::Name)).into_iter().map(Part::text).map(|name| {
            (
                name,
                if code.is_counted(name) && code.dimensions(name) < 2 {
                    (0, true)
                } else {
                    (code.dimensions(name), false)
                },
            )
        }),
    );
    for statement in code.statements() {
        let uses = Vec::from_iter(statement.all().filter(|&one| {
            is_use(one) && statement_of(one) == Some(statement) && !code.declares(one)
        }));
        let known = if uses.is_empty() {
            Vec::new()
        } else {
            code.variables_at(statement.field("body").unwrap_or(statement))
        };
        for used in uses {
            let (name, is_known) = (used.text(), known.iter().any(|one| one.text() == used.text()));
            let is_alike = |other: &&Part<'_>| match (shapes[name], shapes[other.text()]) {
                _ if !is_known =>
                // A compiler would have refused a name that is not declared.
                {
                    code.by_language([true, true, false, false])
                        && !used.parent().is_some_and(|it| it.is(Form::Member) || it.is(Form::Call))
                        && !BUILT_IN.contains(&name)
                        && code.declaration(name, used).is_none()
                }
                ((1.., _), (0, true)) | ((0, true), (1.., _)) => false,
                ((one @ 1.., _), (other @ 1.., _)) => one == other,
                _ => true,
            };
            // Any list or size would make a test always true, and so only switch it off.
            let is_flag = |other: &&Part<'_>| {
                code.all(Form::Name).any(|one| one.text() == other.text() && is_tested(one))
                    && shapes[other.text()].0 == 0
            };
            let others = known
                .iter()
                .filter(|other| other.text() != name && (!is_tested(used) || is_flag(other)))
                .filter(is_alike);
            for other in others.take(NEAREST) {
                let is_index = statement_of(used)
                    .is_some_and(|_| used.outwards().take(3).any(|one| one.is(Form::Index)));
                let is_twice =
                    used.outwards().take(3).filter_map(Part::indexed).any(|(row, column)| {
                        row.indexed().is_some_and(|it| it.1.text() == column.text())
                    });
                let cost = if is_twice || !is_known {
                    2
                } else if shapes[name].1 != shapes[other.text()].1 {
                    7
                } else if is_index || shapes[name].0 > 0 || !shapes[name].1 {
                    4
                } else {
                    5
                };
                changes.push(Change::replacing(used, other.text(), cost, wrong_variable(name)));
            }
        }
    }
    for (call, called) in code.all(Form::Call).filter_map(|call| Some((call, code.called(call)?))) {
        let is_alike = |&other: &Part<'_>| {
            other != called
                && other.parameters().len() == called.parameters().len()
                && code.merges(other) == code.merges(called)
        };
        for (other, (_, name)) in
            code.functions().filter(is_alike).zip(call.callee().into_iter().cycle())
        {
            let function = name.text();
            let lesson = lesson!(
                "this calls the wrong function", "다른 함수를 호출하고 있습니다";
                "`{function}` is not what is needed here. Check what this call is meant to do.",
                "여기에 필요한 함수는 `{function}` 함수가 아닙니다. 이 호출이 무엇을 해야 하는지 확인해 보세요.",
            );
            let is_unused =
                code.root.all().filter(|one| one.text() == function_name(other)).count() == 1;
            changes.push(Change::replacing(
                name,
                function_name(other),
                if is_unused { 2 } else { 6 },
                lesson,
            ));
        }
    }
}

/// Whether a name stands as a truth value.
fn is_tested(name: Part<'_>) -> bool {
    let is_logic = |one: Part<'_>| {
        matches!(one.operator(), "and" | "or" | "not" | "&&" | "||" | "!")
            || one.role() == "condition" && one.bare() == name
    };
    name.role() == "condition" || name.parent().is_some_and(is_logic)
}

fn wrong_variable(name: &str) -> crate::Lesson {
    lesson!(
        "this is the wrong variable", "변수를 잘못 썼습니다";
        "`{name}` does not hold what is needed here. Check what it stands for at this point.",
        "`{name}` 변수에 든 값은 여기에 필요한 값이 아닙니다. 이 위치에서 그 변수가 무엇을 뜻하는지 확인해 보세요.",
    )
}

super::examples! {
    Python: "for i in a:\n    for j in a:\n        b[«j→i»][j] = 0",
    C: "int a[9][9]; void f(int b[9][9]) { «a→b»[0][0] = b[0][1]; }",
    Python: "def up(): pass\ndef down(): pass\nup()\n«up→down»()",
}
