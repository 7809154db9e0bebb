//! A result that is worked out and then dropped.

use super::tools::*;

pub const NAME: &str = "unused-result";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for call in
        code.all(Form::Call).filter(|call| call.parent().is_some_and(|one| one.is(Form::Statement)))
    {
        let gives_value = code.called(call).is_some_and(|function| {
            function.all().any(|one| one.is(Form::Return) && one.child(0).is_some())
        });
        let lesson = || {
            lesson!(
                "the result of this call is not used", "이 호출의 결과를 쓰지 않습니다";
                "The call returns its result, and nothing keeps it.", "함수가 결과를 반환하는데, 그 값을 어디에도 저장하지 않습니다.",
            )
        };
        if gives_value || matches!(call_name(call), "max" | "reversed") {
            for given in
                call.arguments().into_iter().filter(|one| one.is(Form::Name) || one.is(Form::Index))
            {
                changes.push(
                    Change::replacing(
                        call,
                        format!("{} = {}", given.text(), call.text()),
                        2,
                        lesson(),
                    )
                    .in_family(given.text()),
                );
            }
        }
        let returned = code
            .unit_of(call)
            .all()
            .filter(|one| one.is(Form::Return))
            .filter_map(|one| one.child(0));
        for best in unique(returned.chain(code.answers()))
            .into_iter()
            .filter(|one| one.is(Form::Name) && gives_value)
        {
            let text = code
                .larger(best.text(), call.text())
                .map(|larger| format!("{} = {larger}", best.text()));
            changes.extend(
                text.map(|text| Change::replacing(call, text, 3, lesson()).in_family(best.text())),
            );
        }
    }
    for (parameter, kind) in code
        .functions()
        .flat_map(Part::parameters)
        .filter_map(|one| Some((one.field("declarator")?, one.field("type")?)))
    {
        if code.language == Language::Cpp
            && parameter.is(Form::Name)
            && code
                .unit_of(parameter)
                .all()
                .filter_map(setting)
                .any(|it| mentions(it.0, parameter.text()))
        {
            let name = parameter.text();
            let lesson = lesson!(
                "the function gets a copy", "함수가 복사본을 받습니다";
                "C++ passes `{name}` by value. The function changes only its own copy, and the caller never sees that.",
                "C++에서 `{name}` 인자는 값으로 전달됩니다. 함수는 자기 복사본만 바꾸므로 호출한 쪽에는 반영되지 않습니다.",
            );
            changes.push(
                Change::new(parameter, vec![Edit::insert(kind.bytes().end, "&")], 2, lesson)
                    .in_family(kind.text()),
            );
        }
    }
}

super::examples! {
    Python: "def turn(b):\n    return b\n«→b = »turn(b)",
    Cpp: "void up(vector<vector<int>>«→&» b) { b[0][0] = 1; }",
}
