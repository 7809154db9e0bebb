//! An answer that is overwritten, where it should only grow.

use super::tools::*;

pub const NAME: &str = "running-maximum";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for part in code.all(Form::Assign).filter(|part| matches!(part.operator(), "=" | "+=")) {
        let Some((target, value)) = part
            .sides()
            .filter(|&(target, value)| target.is(Form::Name) && number(value).is_none())
        else {
            continue;
        };
        let (name, is_answer) =
            (target.text(), code.answers().iter().any(|one| one.text() == target.text()));
        let is_returned =
            code.unit_of(part).all().any(|one| one.is(Form::Return) && mentions(one, name));
        if (is_answer || is_returned) && !mentions(value, name) && code.dimensions(name) == 0 {
            let lesson = lesson!(
                "this does not keep the best so far", "지금까지의 최댓값이 유지되지 않습니다";
                "`{name}` must hold the largest value of all. Here an earlier, larger value is lost.",
                "`{name}` 변수에는 전체에서 가장 큰 값이 남아야 하는데, 여기서 앞서 찾은 더 큰 값이 사라집니다.",
            );
            let raised = code.raised(name, value.text());
            changes.push(
                Change::replacing(part, raised.trim_end_matches(';'), 2, lesson).in_family(name),
            );
        }
    }
    for (_, name) in
        code.all(Form::Call).filter(|&call| call_name(call) == "min").filter_map(Part::callee)
    {
        changes.push(Change::replacing(name, name.text().replace("min", "max"), 2, smaller()));
    }
    code.all(Form::Binary).for_each(|test| changes.extend(reversed(code, test)));
}

/// For a test that takes the smaller of its two sides, as `if (a < best) best = a` does.
fn reversed(code: Code<'_>, test: Part<'_>) -> Option<Change> {
    let (left, right) = test.sides()?;
    let (less, more, text) = match test.operator().split_at_checked(1)? {
        ("<", rest @ ("" | "=")) => (left, right, format!(">{rest}")),
        (">", rest @ ("" | "=")) => (right, left, format!("<{rest}")),
        _ => return None,
    };
    let choice = test.outwards().find(|one| one.bare() != test)?;
    let takes_less = match choice.form() {
        Form::Ternary => choice.child(usize::from(!code.is_python()))?.text() == less.text(),
        Form::If => {
            (choice.field("consequence")?.all().filter_map(setting)).any(|(target, value)| {
                target.text() == more.text() && value.map(Part::text) == Some(less.text())
            })
        }
        _ => false,
    };
    let edits = vec![Edit { bytes: test.operator_bytes(), text }];
    takes_less.then(|| Change::new(test, edits, 2, smaller()))
}

fn smaller() -> crate::Lesson {
    lesson!(
        "this keeps the smaller value", "더 작은 값을 남깁니다";
        "The problem asks for the largest tile.", "문제에서 구하는 것은 가장 큰 타일입니다.",
    )
}

super::examples! {
    Python: "def f(b):\n    best = «top(b)→max(best, top(b))»\nprint(best)\nbest = 0",
    C: "int best; int main() { «best = a→if (a > best) best = a»; printf(\"%d\", best); }",
    C: "void f() { best = (best «<→>» a) ? best : a; }",
    Python: "if a «<=→>=» best:\n    best = a",
    Cpp: "void f() { if (best «>→<» a) { best = a; } }",
    C: "void f() { if (best < a) best = a; }",
    Java: "class A { void f() { a = Math.«min→max»(a, b); } }",
}
