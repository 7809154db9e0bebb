//! One saved board for all depths of the search.

use super::tools::*;

pub const NAME: &str = "local-backup";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for search in code.searches() {
        for name in unique(search.all().filter(|&one| is_use(one))) {
            at(code, search, name, changes);
        }
        for word in search.all().filter(|one| {
            one.grammar() == "storage_class_specifier" && function_of(*one) == Some(search)
        }) {
            let (Some(declaration), true) =
                (word.parent().filter(|one| one.is(Form::Declaration)), word.text() == "static")
            else {
                continue;
            };
            let name = declaration.declared().map_or("", Part::text);
            let edit =
                Edit { bytes: word.bytes().start..word.bytes().end + 1, text: String::new() };
            changes.push(Change::new(word, vec![edit], 2, lesson(name)));
        }
    }
}

fn at<'a>(code: Code<'a>, search: Part<'a>, used: Part<'a>, changes: &mut Vec<Change>) -> Offered {
    let name = used.text();
    let declared = code.declaration(name, used).filter(|&one| function_of(one).is_none())?;
    let is_elsewhere = |one: Part<'a>| {
        one.text() == name && !search.contains(one) && code.declaration(name, one) == Some(declared)
    };
    let setter = |one: Part<'a>| {
        one.parent().and_then(setting).filter(|(target, _)| *target == one).and_then(|it| it.1)
    };
    code.uses().filter(|&one| is_elsewhere(one)).all(|one| setter(one).is_some()).then_some(())?;
    let first =
        statements_in(search.field("body")?).into_iter().find(|&one| mentions(one, name))?;
    let declaration =
        declared.outwards().find(|one| one.is(Form::Declaration) || one.is(Form::Statement))?;
    let declarator = [declared]
        .into_iter()
        .chain(declared.outwards())
        .find(|one| one.parent() == Some(declaration))?;
    let later = code
        .uses()
        .filter(|&one| is_elsewhere(one) && one != declared)
        .find_map(setter)
        .map_or(String::new(), |value| format!(" = {}", value.text()));
    let kind = declaration.field("type").map_or(code.by_language(["", "let", "", ""]), Part::text);
    let statement = code.ended(format!("{kind} {}{later}", declarator.text()).trim_start());
    let is_global_list =
        |one: &Part<'_>| one.grammar() == "global_statement" && mentions(*one, name);
    let mut edits = match search.all().find(is_global_list) {
        Some(list) => {
            let others = Vec::from_iter(list.children().map(Part::text).filter(|&one| one != name));
            vec![if others.is_empty() {
                code.delete(list)?
            } else {
                Edit::replace(list, format!("global {}", others.join(", ")))
            }]
        }
        None => Vec::new(),
    };
    if !(code.is_python()
        && first.child(0).and_then(setting).is_some_and(|(target, _)| target.text() == name))
    {
        edits.extend(code.insert_before(first, &statement)?);
    }
    let setters =
        code.uses().filter(|&one| is_elsewhere(one) && one != declared).filter_map(statement_of);
    edits.extend(
        setters
            .filter_map(|one| code.delete(one))
            .chain(crate::leftovers::undeclared(code, declared)),
    );
    changes.push(Change::new(declared, edits, 2, lesson(name)));
    Some(())
}

fn lesson(name: &str) -> crate::Lesson {
    lesson!(
        "all depths of the search share this", "탐색의 모든 깊이가 이 변수를 함께 씁니다";
        "A deeper call overwrites `{name}`. When that call returns, what this call had saved there is gone.",
        "더 깊은 호출이 `{name}` 값을 덮어씁니다. 그 호출에서 돌아오면 이번 호출이 저장해 둔 내용은 이미 사라지고 없습니다.",
    )
}

super::examples! {
    C: "int b[9]«, saved[9]→»;\nvoid f() {\n  «→int saved[9];\n  »copy(saved, b);\n  for (;;) f();\n}",
    Cpp: "void f() { «static →»int saved[9]; for (;;) f(); }",
    Python: "«saved = []\n→»def f():\n«    global saved\n→»    saved = copy(b)\n    for d in a:\n        f()",
}
