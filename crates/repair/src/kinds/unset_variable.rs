//! A variable that is read before it has a value.

use super::tools::*;

pub const NAME: &str = "unset-variable";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for (function, name) in
        code.functions().flat_map(|one| shared_names(one).map(move |name| (one, name)))
    {
        let lesson = lesson!(
            "a variable has no first value", "변수의 초깃값이 없습니다";
            "`global` does not make a variable. `{name}` is read before anything has given it a value.",
            "`global`은 변수를 만들어 주지 않습니다. `{name}` 변수를 값을 넣기 전에 읽고 있습니다.",
        );
        let edits = code
            .insert_before(function, &format!("{name} = 0\n"))
            .filter(|_| code.declaration(name, code.root).is_none());
        changes
            .extend(edits.map(|edits| Change::new(function, edits, 1, lesson).above(code.text())));
    }
    let locals = code
        .all(Form::Declaration)
        .filter(|&one| code.language.is_c_or_cpp() && function_of(one).is_some());
    for (declaration, declarator) in
        locals.flat_map(|one| one.fields("declarator").map(move |it| (one, it)))
    {
        let is_plain = declaration.field("type").is_some_and(|kind| {
            matches!(kind.grammar(), "primitive_type" | "sized_type_specifier")
        });
        let value = match declarator.grammar() {
            "identifier" if is_plain => "0",
            "identifier" | "array_declarator" => "{0}",
            _ => continue,
        };
        let name = declarator.declared().map_or("", Part::text);
        let lesson = lesson!(
            "this starts with whatever was in memory", "메모리에 남아 있던 값으로 시작합니다";
            "A local variable does not start at 0. `{name}` is read where it has no value yet.",
            "지역 변수는 0으로 초기화되지 않습니다. `{name}` 변수를 값을 넣기 전에 읽고 있습니다.",
        );
        if !declaration.text().contains('<') {
            changes.push(
                Change::new(
                    declarator,
                    vec![Edit::insert(declarator.bytes().end, format!(" = {value}"))],
                    2,
                    lesson,
                )
                .in_family(name),
            );
        }
    }
}

super::examples! {
    C: "int g; void f() { int a = 1, best«→ = 0»; }",
    Cpp: "void f() { int line[20]«→ = {0}»; }",
    Python: "n = 1\n«→best = 0\n\n»def f():\n    global best, n\n",
    C: "int g;",
}
