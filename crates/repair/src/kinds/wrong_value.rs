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
    Python: "dx = [0, 0, 1, «1→-1»]",
    Java: "class A { void f() { merged = «false→true»; } }",
    Python: "for i in a:\n    move(ways[«0→i»])",
    C: "void f() { move(«2→3»); }",
}
