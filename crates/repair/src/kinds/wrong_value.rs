//! A wrong number or truth value.

use super::tools::*;

pub const NAME: &str = "wrong-value";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    let lesson = || {
        lesson!(
            "this value is not right", "값이 잘못되었습니다";
            "Check what this value stands for, and what the code that uses it expects.",
            "이 값이 무엇을 뜻하는지, 이 값을 쓰는 코드가 어떤 값을 기대하는지 확인해 보세요.",
        )
    };
    for (cell, (_, index)) in code.all(Form::Index).filter_map(|cell| Some((cell, cell.indexed()?)))
    {
        let loops = cell.outwards().filter(|&one| is_loop(one) && number(index).is_some()).take(2);
        let counters = loops.filter_map(|one| one.all().find(|&name| code.declares(name)));
        changes
            .extend(counters.map(|counter| Change::replacing(index, counter.text(), 4, lesson())));
    }
    for step in code.root.all().filter(|one| one.parent().is_some_and(|it| it.is(Form::Statement)))
    {
        let is_by_one = step.is(Form::Update)
            || matches!(step.operator(), "+=" | "-=") && step.child(1).and_then(number) == Some(1);
        let is_in_merge = statement_of(step).map(neighbours).is_some_and(|(before, after)| {
            before.into_iter().chain(after).any(|one| one.is(Form::Statement) && has_doubling(one))
        });
        if let Some(name) = step.child(0).filter(|_| is_by_one).map(Part::text) {
            let lesson = lesson!(
                "this step is too small", "값이 너무 조금 바뀝니다";
                "Count how many cells or tiles this case has dealt with. `{name}` has to pass all of them.",
                "이 경우에 처리한 칸이나 타일이 몇 개인지 세어 보세요. `{name}` 값은 그것을 모두 지나가야 합니다.",
            );
            let text = format!("{name} {}= 2", &step.operator()[..1]);
            changes.push(
                Change::replacing(step, text, if is_in_merge { 2 } else { 4 }, lesson)
                    .in_family(is_in_merge),
            );
        }
    }
    for part in code.all(Form::True).chain(code.all(Form::False)) {
        changes.push(Change::replacing(part, code.truth(part.is(Form::False)), 4, lesson()));
    }
    for part in code.root.all().filter(|one| one.parent().is_some_and(|it| number(it).is_none())) {
        let (Some(old), Some(parent)) = (number(part), part.parent()) else { continue };
        let others = match (parent.form(), parent.operator()) {
            _ if statement_of(part).is_some_and(is_loop) && !parent.is(Form::List) => continue,
            (Form::List, _) if old.abs() <= 1 => vec![-1, 0, 1],
            (Form::List | Form::Arguments | Form::Case, _) | (_, "==" | "===") => (0..=4).collect(),
            (
                _,
                "*" | "*=" | "%" | "/" | "//" | "/=" | "//=" | "&" | ">>" | ">>=" | "<<" | "<<="
                | "+=" | "-=",
            ) => (1..=4).collect(),
            _ if parent.grammar() == "switch_label" => (0..=4).collect(),
            _ if setting(parent).is_some() => vec![0],
            _ => continue,
        };
        changes.extend(others.into_iter().filter(|&new| new != old).map(|new| {
            Change::replacing(
                part,
                new.to_string(),
                if parent.is(Form::List) { 5 } else { 4 },
                lesson(),
            )
        }));
    }
}

super::examples! {
    C: "void f() { b[i] *= 2; «i++→i += 2»; }",
    Python: "dx = [0, 0, 1, «1→-1»]",
    Java: "class A { void f() { merged = «false→true»; } }",
    Python: "for i in a:\n    move(ways[«0→i»])",
    C: "void f() { move(«2→3»); }",
}
