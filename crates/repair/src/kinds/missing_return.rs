//! A function that goes on where it should end, or ends with no value.

use super::tools::*;

pub const NAME: &str = "missing-return";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for search in code.searches() {
        let ends = search
            .field("body")
            .into_iter()
            .flat_map(statements_in)
            .filter(|one| one.is(Form::If) && one.field("alternative").is_none());
        for last in ends
            .filter_map(|end| statements_in(end.field("consequence")?).pop())
            .filter(|last| !last.is(Form::Return))
        {
            let lesson = lesson!(
                "the search goes on after this", "이 뒤에도 탐색이 계속됩니다";
                "Nothing ends the call here, so it goes on to play more moves.", "여기서 호출을 끝내지 않아 이동을 계속하게 됩니다.",
            );
            changes.extend(
                code.insert_after(last, &code.ended("return"))
                    .map(|edits| Change::new(last, edits, 1, lesson).below()),
            );
        }
    }
    code.functions().for_each(|function| _ = without_value(code, function, changes));
}

fn without_value<'a>(code: Code<'a>, function: Part<'a>, changes: &mut Vec<Change>) -> Offered {
    let name = function_name(function);
    let last = statements_in(function.field("body").filter(|body| body.is(Form::Block))?)
        .pop()
        .filter(|last| !last.is(Form::Return))?;
    let is_used = code.all(Form::Call).any(|call| {
        call_name(call) == name && call.parent().is_some_and(|it| !it.is(Form::Statement))
    });
    let kind = function
        .field("type")
        .filter(|kind| kind.text() != "void" && code.language.is_c_or_cpp() && name != "main");
    let lesson = || {
        lesson!(
            "the function can end with no value", "함수가 값을 반환하지 않고 끝날 수 있습니다";
            "`{name}` is written or used as a function that returns a value, but at its end it returns none.",
            "`{name}` 함수는 값을 반환하는 함수로 선언되었거나 그렇게 쓰이는데, 끝에서 아무 값도 반환하지 않습니다.",
        )
    };
    if let Some(kind) = kind.filter(|_| {
        !is_used && !function.all().any(|one| one.is(Form::Return) && one.child(0).is_some())
    }) {
        changes.push(Change::replacing(kind, "void", 1, lesson()).in_family(""));
    }
    let own = function.all().filter(|&one| {
        code.declares(one)
            && statement_of(one).is_none_or(|it| it.parent() == last.parent() && !is_loop(it))
    });
    for variable in unique(own).into_iter().filter(|_| is_used) {
        let edits = code.insert_after(last, &code.ended(format!("return {}", variable.text())))?;
        changes.push(Change::new(last, edits, 2, lesson()).below().in_family(variable.text()));
    }
    Some(())
}

super::examples! {
    Python: "def f(d):\n    if d == 5:\n        count()«→\n        return»\n    for i in a:\n        f(d + 1)",
    Python: "def f(b):\n    b[0] = 1«→\n    return b»\nc = f(b)",
    Cpp: "«int→void» f() { g(); }\nint main() { f(); }",
}
