//! A test with the wrong comparison.

use super::tools::*;

pub const NAME: &str = "comparison";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for test in code
        .all(Form::Binary)
        .filter(|&test| statement_of(test).is_none_or(|one| !one.is(Form::For)))
    {
        let others: &[(&str, u8)] = match test.operator() {
            "<" => &[("<=", 4), (">", 5)],
            "<=" => &[("<", 4), (">=", 5)],
            ">" => &[(">=", 4), ("<", 5)],
            ">=" => &[(">", 4), ("<=", 5)],
            "==" | "===" if picks_a_case(code, test) => &[],
            "==" => &[("!=", 4)],
            "!=" => &[("==", 4)],
            "===" => &[("!==", 4)],
            "!==" => &[("===", 4)],
            "is" => &[("==", 1)],
            "is not" => &[("!=", 1)],
            "&&" => &[("||", 4)],
            "||" => &[("&&", 4)],
            "and" => &[("or", 4)],
            "or" => &[("and", 4)],
            _ => &[],
        };
        for &(other, cost) in others {
            let lesson = match other.trim_end_matches('=') == test.operator().trim_end_matches('=')
            {
                true => lesson!(
                    "this is wrong when the two sides are equal", "양쪽 값이 같을 때 결과가 잘못됩니다";
                    "Think of the case at the border, where both sides have the same value.",
                    "양쪽 값이 같아지는 경계의 경우를 생각해 보세요.",
                ),
                false => wrong_cases(),
            };
            changes.push(Change::new(
                test,
                vec![Edit { bytes: test.operator_bytes(), text: other.into() }],
                cost,
                lesson,
            ));
        }
    }
    for test in code.root.all().filter(|one| one.role() == "condition").map(Part::bare) {
        if test.is(Form::Assign) && test.operator() == "=" {
            let lesson = lesson!(
                "this is an assignment, not a comparison", "비교가 아니라 대입입니다";
                "One `=` sets the left side. The test then only asks whether the new value is not 0.",
                "`=` 하나는 왼쪽에 값을 대입합니다. 그러면 조건은 대입한 값이 0이 아닌지만 확인하게 됩니다.",
            );
            changes.push(Change::new(
                test,
                vec![Edit { bytes: test.operator_bytes(), text: code.equals().into() }],
                1,
                lesson,
            ));
        }
        let is_piece = |one: &Part<'_>| {
            *one == test
                || one
                    .parent()
                    .is_some_and(|it| matches!(it.operator(), "&&" | "||" | "and" | "or"))
        };
        for piece in test.all().filter(is_piece) {
            let opposite = match piece.operator() {
                "!" | "not" => piece.child(0).map(|inner| inner.text().to_owned()),
                "" => {
                    Some(format!("{}{}", if code.is_python() { "not " } else { "!" }, piece.text()))
                }
                _ => None,
            };
            changes.extend(opposite.map(|text| Change::replacing(piece, text, 5, wrong_cases())));
        }
    }
}

/// Whether it tests for one value of several, such as a direction.
fn picks_a_case(code: Code<'_>, test: Part<'_>) -> bool {
    let Some((name, value)) = test.sides() else { return false };
    let is_constant = |one: Part<'_>| number(one).is_some() || one.is(Form::Text);
    let is_rival = |other: Part<'_>| {
        other.operator() == test.operator()
            && other.sides().is_some_and(|(left, right)| {
                left.text() == name.text() && is_constant(right) && right.text() != value.text()
            })
    };
    number(value) > Some(1)
        || (name.is(Form::Name) && is_constant(value) && code.unit_of(test).all().any(is_rival))
}

fn wrong_cases() -> crate::Lesson {
    lesson!(
        "this is true in the wrong cases", "엉뚱한 경우에 참이 됩니다";
        "Say in words when this test should be true, and compare that with what it checks.",
        "이 조건이 언제 참이어야 하는지 말로 풀어 보고, 실제로 검사하는 내용과 비교해 보세요.",
    )
}

super::examples! {
    Python: "if a «==→!=» b: pass",
    Python: "if d == 0: up()\nelif d == 1: down()",
    Python: "if a and «not →»b[i]: pass",
    C: "void f() { if (a «=→==» b) {} }",
    Java: "class A { void f() { while (k «>→>=» 0) {} } }",
}
