//! A sum or a step with the wrong operator.

use super::tools::*;

pub const NAME: &str = "operator";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for part in code.root.all().filter(|one| !one.is(Form::Unary)) {
        let others: &[&str] = match part.operator() {
            "+" => &["-", "*"],
            "-" => &["+"],
            "+=" => &["-=", "*=", "="],
            "-=" => &["+="],
            "++" => &["--"],
            "--" => &["++"],
            "**" | "^" => &["*"],
            "**=" => &["*="],
            "/" if code.is_python() => &["//"],
            "/" | "//" => &["%"],
            "%" => &["/", "//"],
            "==" if part.parent().is_some_and(|one| one.is(Form::Statement)) => &["="],
            "=" if part.is(Form::Assign)
                && part.child(0).is_some_and(|one| one.is(Form::Index))
                && part.child(1).is_some_and(|it| number(it) != Some(0)) =>
            {
                &["+=", "*="]
            }
            _ => &[],
        };
        for &other in others {
            let operator = part.operator();
            let lesson = lesson!(
                "this is the wrong operator", "연산자가 잘못되었습니다";
                "With `{operator}`, this does not give the value that is needed. Try it by hand with small numbers.",
                "`{operator}` 연산으로는 필요한 값이 나오지 않습니다. 작은 수로 직접 계산해 보세요.",
            );
            let cost = if matches!(operator, "==" | "**" | "**=" | "^") {
                1
            } else if other == others[0] && operator != "=" {
                4
            } else {
                6
            };
            changes.push(Change::new(
                part,
                vec![Edit { bytes: part.operator_bytes(), text: other.into() }],
                cost,
                lesson,
            ));
        }
        // `a[p++]` for `a[++p]`.
        let is_used =
            part.is(Form::Update) && part.outwards().take(2).any(|one| one.is(Form::Index));
        if let Some(name) = part.child(0).filter(|_| is_used) {
            let pieces = if part.text().starts_with(name.text()) {
                [part.operator(), name.text()]
            } else {
                [name.text(), part.operator()]
            };
            let lesson = lesson!(
                "this index is taken at the wrong time", "인덱스를 읽는 시점이 잘못되었습니다";
                "After the name, the operator gives the old value. Before the name, it gives the new one.",
                "연산자를 이름 뒤에 쓰면 바뀌기 전 값이, 이름 앞에 쓰면 바뀐 뒤의 값이 쓰입니다.",
            );
            changes.push(
                Change::replacing(part, pieces.concat(), 3, lesson)
                    .in_family(pieces[0] == name.text()),
            );
        }
    }
}

super::examples! {
    Python: "p «+=→-=» 1",
    Python: "b[i] «==→=» 0",
    C: "void f() { b[«p++→++p»] = 1; }",
}
