//! A call that does not pass on the count of moves rightly.

use super::tools::*;

pub const NAME: &str = "depth-step";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for search in code.functions() {
        let calls =
            search.all().filter(|&call| call.is(Form::Call) && code.called(call) == Some(search));
        for (argument, parameter) in
            calls.flat_map(|call| call.arguments().into_iter().zip(search.parameters()))
        {
            let Some(name) = parameter.declared().map(Part::text) else { continue };
            let (lesson, cost) = match argument.child(0) {
                Some(inner) if argument.is(Form::Update) && inner.text() == name => (
                    lesson!(
                        "this changes the variable itself", "변수 자체를 바꿉니다";
                        "`{name}` changes for the later calls too. And if the operator stands after the name, the call still gets the old value.",
                        "`{name}` 값이 뒤의 호출에서도 바뀐 채로 남습니다. 게다가 연산자를 이름 뒤에 쓰면 호출에는 바뀌기 전 값이 전달됩니다.",
                    ),
                    1,
                ),
                _ if argument.text() == name && code.is_number(name) => (
                    lesson!(
                        "the next call gets the same count", "다음 호출에도 같은 값이 전달됩니다";
                        "This call does not count its move in `{name}`, so the search comes no nearer to its end.",
                        "이 호출은 이동한 횟수를 `{name}` 값에 반영하지 않아서, 탐색이 끝에 가까워지지 않습니다.",
                    ),
                    2,
                ),
                _ => continue,
            };
            let sign = if argument.operator() == "--" { "-" } else { "+" };
            changes.push(Change::replacing(argument, code.joined(name, sign, 1), cost, lesson));
        }
    }
}

super::examples! {
    Cpp: "void f(int d) { f(«d++→d + 1»); }",
    Python: "def f(b, d):\n    if d == 5: return n-1\n    f(b, «d→d+1»)",
}
