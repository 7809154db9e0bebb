//! A tile that is moved or merged, and also stays where it was.

use super::tools::*;

pub const NAME: &str = "clear-cell";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for (part, (target, _)) in code.all(Form::Assign).filter_map(|part| Some((part, part.sides()?)))
    {
        let Some(statement) = statement_of(part).filter(|_| {
            target.is(Form::Index) || part.child(1).is_some_and(|it| it.is(Form::Index))
        }) else {
            continue;
        };
        let test = statement
            .outwards()
            .find(|one| one.is(Form::If) || one.is(Form::While))
            .and_then(|one| one.field("condition"));
        let is_cell = |one: &Part<'_>| {
            one.is(Form::Index) && base(*one).1 == code.dimensions(base(*one).0.text())
        };
        let cells = [part].into_iter().chain(test).flat_map(Part::all).filter(is_cell);
        for cell in unique(cells).into_iter().filter(|&cell| squeezed(cell) != squeezed(target)) {
            let name = cell.text();
            let lesson = lesson!(
                "the tile also stays in its old cell", "타일이 원래 칸에도 그대로 남습니다";
                "After this line, the tile that was moved or merged is still where it came from, so it counts twice.",
                "이 줄이 실행된 뒤에도 옮기거나 합친 타일이 원래 자리에 남아 있어, 같은 타일이 두 번 쓰입니다.",
            );
            let edits = code.insert_after(statement, &code.ended(format!("{name} = 0")));
            changes.extend(edits.map(|edits| {
                Change::new(statement, edits, 3, lesson).below().in_family(has_doubling(part))
            }));
        }
    }
}

super::examples! {
    Python: "if b[i] == b[j]:\n    b[i] *= 2«→\n    b[j] = 0»",
    Java: "class A { void f() { b[p] = b[j];«→ b[j] = 0;» } }",
}
