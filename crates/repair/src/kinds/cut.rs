//! A test that skips something that is needed. Other kinds, which correct it, cost less.

use super::tools::*;

pub const NAME: &str = "cut";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    let searches = code.searches();
    for choice in
        code.all(Form::If).filter(|&one| is_statement(one) && one.field("alternative").is_none())
    {
        at(
            code,
            choice,
            function_of(choice).is_some_and(|function| searches.contains(&function)),
            changes,
        );
    }
    for both in
        code.all(Form::Binary).filter(|one| matches!(one.operator(), "&&" | "and" | "||" | "or"))
    {
        for (dropped, kept) in
            both.sides().into_iter().flat_map(|(one, other)| [(one, other), (other, one)])
        {
            let lesson = lesson!(
                "this test does not belong here", "여기에 있으면 안 되는 조건입니다";
                "This piece of the condition changes its result in cases where it should not.",
                "조건의 이 부분 때문에, 바뀌면 안 되는 경우에도 조건의 결과가 바뀝니다.",
            );
            changes.push(
                Change::new(dropped, vec![Edit::replace(both, kept.text())], 7, lesson)
                    .in_family(dropped.operator()),
            );
        }
    }
}

fn at<'a>(
    code: Code<'a>,
    choice: Part<'a>,
    is_in_search: bool,
    changes: &mut Vec<Change>,
) -> Offered {
    let (test, body) =
        (choice.field("condition")?.bare(), statements_in(choice.field("consequence")?));
    let is_jump = matches!(body[..], [only] if matches!(only.form(), Form::Continue | Form::Break | Form::Return));
    let edit = match is_jump {
        true => code.delete(choice)?,
        // Its variables need their own block.
        false if body.iter().any(|one| one.is(Form::Declaration)) => Edit {
            bytes: choice.bytes().start..choice.field("consequence")?.bytes().start,
            text: String::new(),
        },
        false => code
            .replace(choice, &Vec::from_iter(body.iter().map(|&one| code.lifted(one))).join("\n")),
    };
    let skips_search = is_in_search
        && (is_jump
            || body.iter().any(|&one| code.reached_from(one).contains(&code.unit_of(choice))));
    let lesson = match skips_search {
        true => lesson!(
            "this skips moves that can matter", "필요할 수 있는 이동을 건너뜁니다";
            "A move may be skipped only if it can never lead to a larger tile. This test also skips some that do.",
            "더 큰 타일로 이어질 가능성이 전혀 없는 이동만 건너뛸 수 있습니다. 이 조건은 더 큰 타일로 이어지는 이동까지 건너뜁니다.",
        ),
        false => lesson!(
            "this test skips code that is needed", "필요한 코드를 건너뛰게 하는 조건입니다";
            "The code that this test can skip has to run in those cases too.",
            "이 조건 때문에 건너뛰는 코드는 그런 경우에도 실행되어야 합니다.",
        ),
    };
    let family = format!(
        "{skips_search} {is_jump} {} {}",
        test.operator(),
        test.child(0).map_or("", |it| base(it).0.text())
    );
    changes.push(
        Change::new(test, vec![edit], if skips_search { 4 } else { 7 }, lesson).in_family(family),
    );
    Some(())
}

super::examples! {
    Python: "for d in a:\n«    if d == last:\n        continue\n→»    f(d)\n",
    Java: "class A { void f() {\n  «if (d != last) {\n    g();\n    h();\n  }→g();\n  h();»\n} }",
    C: "void f() { if (a« && b→») g(); }",
}
