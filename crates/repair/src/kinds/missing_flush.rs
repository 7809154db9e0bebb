//! An answer that stays in a Java writer's buffer.

use super::tools::*;

pub const NAME: &str = "missing-flush";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    let is_flushed = code.all(Form::Call).any(|call| {
        matches!(call_name(call), "flush" | "close")
            && code.prints().any(|print| {
                writer(print).map(Part::text) == call.callee().and_then(|it| it.0).map(Part::text)
            })
    });
    let last = code.prints().filter_map(|print| Some((print, writer(print)?.text()))).last();
    if let Some((print, name)) = last.filter(|_| code.language == Language::Java && !is_flushed) {
        let lesson = lesson!(
            "this is never sent to the output", "이 내용은 끝내 출력되지 않습니다";
            "`{name}` keeps what it is given in a buffer. The program ends while the answer is still in there.",
            "`{name}` 객체는 받은 내용을 버퍼에 모아 둡니다. 답이 버퍼에 남은 채로 프로그램이 끝납니다.",
        );
        let edits = code.insert_after(print, &format!("{name}.flush();"));
        changes.extend(edits.map(|edits| Change::new(print, edits, 1, lesson).below()));
    }
}

fn writer(print: Part<'_>) -> Option<Part<'_>> {
    print.child(0)?.callee()?.0.filter(|object| object.is(Form::Name))
}

super::examples! {
    Java: "class A { void f() { out.write(a);«→ out.flush();» in.close(); } }",
    Java: "class A { void f() { out.write(a); out.close(); } }",
}
