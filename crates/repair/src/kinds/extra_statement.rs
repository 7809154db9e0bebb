//! A statement that should not be there.

use super::tools::*;

pub const NAME: &str = "extra-statement";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for statement in code.statements().filter(|one| {
        matches!(one.form(), Form::Statement | Form::Break | Form::Continue | Form::Return)
    }) {
        let lesson = lesson!(
            "this should not happen here", "여기서 실행되면 안 됩니다";
            "Follow this statement by hand on a small board, and see what it changes for the code after it.",
            "작은 보드로 이 문장을 직접 따라가 보고, 뒤의 코드에 어떤 영향을 주는지 확인해 보세요.",
        );
        // A name that stands alone is a stray key.
        let is_stray = statement.is(Form::Statement)
            && statement.child(0).is_some_and(|one| one.is(Form::Name));
        let cost = if is_stray { 1 } else { 5 + u8::from(statement.is(Form::Statement)) };
        changes.extend(
            code.delete_with_shell(&[statement])
                .filter(|_| {
                    !statement.outwards().nth(1).is_some_and(|one| {
                        one.is(Form::If) && neighbours(statement) == Default::default()
                    })
                })
                .map(|edits| Change::new(statement, edits, cost, lesson)),
        );
    }
}

super::examples! {
    Python: "for i in a:\n    f(i)\n«    break\n→»",
    C: "void f() { g(); «p++; →»h(); }",
}
