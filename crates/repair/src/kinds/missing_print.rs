//! An answer that is worked out and never printed.

use super::tools::*;

pub const NAME: &str = "missing-print";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    let is_top = |one: Part<'_>| {
        function_of(one).is_none_or(|function| {
            matches!(function_name(function), "main" | "solve" | "solution")
                && !code.searches().contains(&function)
        })
    };
    let plays = |&one: &Part<'_>| {
        is_top(one) && !one.is(Form::If) && !one.outwards().any(is_loop) && code.merges(one)
    };
    let is_silent = code.prints().all(|print| {
        function_of(print).is_some_and(|function| {
            !is_top(print) && !code.all(Form::Call).any(|call| code.called(call) == Some(function))
        })
    });
    let Some(last) = code.statements().filter(plays).last().filter(|_| is_silent) else { return };
    let lesson = || {
        lesson!(
            "the answer is not printed after this", "이 뒤에 답을 출력하지 않습니다";
            "A judge sees only what the program prints. This one ends without printing its answer.",
            "채점기는 프로그램이 출력한 내용만 봅니다. 이 프로그램은 답을 출력하지 않고 끝납니다.",
        )
    };
    if let Some(call) = last.child(0).filter(|call| last.is(Form::Statement) && call.is(Form::Call))
    {
        changes.push(
            Change::new(last, vec![code.replace(last, &printing(code, call.text()))], 2, lesson())
                .below(),
        );
    }
    let after = neighbours(last).1.into_iter().rfind(|one| is_loop(*one)).unwrap_or(last);
    let is_raised = |name: &str| {
        code.root
            .all()
            .filter_map(setting)
            .filter(|(target, value)| target.text() == name && value.is_some())
            .count()
            > 1
            || mentions(last, name)
    };
    let known = code
        .variables_at(after)
        .into_iter()
        .chain(last.all().filter(|&one| !is_loop(last) && code.declares(one)));
    for name in known.map(Part::text).filter(|&name| {
        code.dimensions(name) == 0 && Some(name) != code.side_at(last) && is_raised(name)
    }) {
        changes.extend(
            code.insert_after(after, &printing(code, name))
                .map(|edits| Change::new(after, edits, 2, lesson()).below()),
        );
    }
}

fn printing(code: Code<'_>, value: &str) -> String {
    let in_c = match ["std::cin", "cin"]
        .into_iter()
        .find(|name| code.root.all().any(|one| one.text() == *name))
    {
        Some(name) => format!("{} << {value} << '\\n'", name.replace("cin", "cout")),
        None => format!("printf(\"%d\\n\", {value})"),
    };
    code.ended(code.by_language([
        format!("print({value})"),
        format!("console.log({value})"),
        format!("System.out.println({value})"),
        in_c,
    ]))
}

super::examples! {
    Python: "def f(b):\n    b[0][0] *= 2\n    return 2\n«f(b)→print(f(b))»\n",
    Cpp: "int best = 0;\nvoid f() { b[0][0] *= 2; best = 2; }\nint main() {\n  cin >> n;\n  f();«→\n  cout << best << '\\n';»\n}",
    Python: "def f(b):\n    b[0][0] *= 2\nf(b)\nprint(b)\n",
}
