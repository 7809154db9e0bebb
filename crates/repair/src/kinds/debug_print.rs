//! Output that may not be the answer. The search finds out which of it must stay.

use super::tools::*;

pub const NAME: &str = "debug-print";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    // A function that only prints is left out where it is called.
    let prints = Vec::from_iter(code.prints());
    let only_prints = |&function: &Part<'_>| {
        let mut simple = function
            .all()
            .filter(|one| one.is(Form::Statement) || one.is(Form::Return) && one.child(0).is_some())
            .peekable();
        function_name(function) != "main"
            && simple.peek().is_some()
            && simple.all(|one| prints.contains(&one))
    };
    let printers = Vec::from_iter(code.functions().filter(only_prints));
    let calls_one = |statement: &Part<'_>| {
        statement
            .child(0)
            .and_then(|call| code.called(call))
            .is_some_and(|it| printers.contains(&it))
    };
    let is_run = |print: &Part<'_>| {
        function_of(*print).is_none_or(|function| {
            !printers.contains(&function)
                && (function_name(function) == "main"
                    || code.root.all().filter(|one| one.text() == function_name(function)).count()
                        > 1)
        })
    };
    let all = Vec::from_iter(
        code.statements()
            .filter(|one| prints.contains(one) || (one.is(Form::Statement) && calls_one(one)))
            .filter(is_run),
    );
    for shell in code.shells(&all) {
        let lesson = lesson!(
            "this is not the answer", "정답이 아닌 출력입니다";
            "A judge compares all of the output, so the answer must be the only thing that is printed.",
            "채점기는 출력 전체를 비교하므로, 정답 말고는 아무것도 출력하면 안 됩니다.",
        );
        let first = all.iter().find(|&&print| shell.contains(print));
        changes.extend(
            first
                .zip(code.delete(shell))
                .map(|(&first, edit)| Change::new(first, vec![edit], 1, lesson)),
        );
    }
}

super::examples! {
    Python: "a = 1\n«for row in b:\n    print(row)\n→»print(a)\n",
    C: "void show() { puts(\"-\"); }\nint main() {\n«  show();\n→»  printf(\"%d\", a);\n}",
    Python: "def never_called():\n    print(a)\n",
}
