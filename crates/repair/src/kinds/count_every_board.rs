//! A largest tile that is looked for only after the last move, or only in a merge.

use super::tools::*;

pub const NAME: &str = "count-every-board";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for search in code.searches() {
        let ends =
            search.field("body").into_iter().flat_map(statements_in).filter(|one| one.is(Form::If));
        ends.for_each(|end| _ = at_every_depth(code, end, changes));
    }
    code.answers().into_iter().for_each(|answer| _ = of_the_input(code, answer, changes));
}

fn at_every_depth<'a>(code: Code<'a>, end: Part<'a>, changes: &mut Vec<Change>) -> Offered {
    let mut counting = statements_in(end.field("consequence")?);
    counting
        .pop()
        .filter(|last| last.is(Form::Return) && last.child(0).is_none() && !counting.is_empty())?;
    let first = neighbours(end).0.into_iter().find(|one| one.is(Form::If)).unwrap_or(end);
    let mut edits = code.insert_before(
        first,
        &Vec::from_iter(counting.iter().map(|&one| code.lifted(one))).join("\n"),
    )?;
    edits.extend(counting.iter().map(|&one| code.delete(one)).collect::<Option<Vec<_>>>()?);
    let lesson = lesson!(
        "this runs only after the last move", "마지막 이동 뒤에만 실행됩니다";
        "Your search can stop earlier, as when no move changes the board. The tiles of such a board are never counted.",
        "어느 방향으로도 보드가 바뀌지 않을 때처럼 탐색이 그 전에 멈추기도 합니다. 그런 보드의 타일은 답에 반영되지 않습니다.",
    );
    changes.push(Change::new(counting[0], edits, 2, lesson));
    Some(())
}

fn of_the_input<'a>(code: Code<'a>, answer: Part<'a>, changes: &mut Vec<Change>) -> Offered {
    let reads = |one: Part<'_>| {
        ["scanf", "cin", "nextInt", "parseInt", "split"]
            .iter()
            .any(|word| one.text().contains(word))
    };
    let simple =
        code.statements().filter(|one| matches!(one.form(), Form::Statement | Form::Declaration));
    let reading = simple.filter(|&one| reads(one)).last()?;
    let cell = reading.all().find(|&one| base(one).1 == 2);
    let name = answer.text();
    let (after, raising) = match cell {
        Some(cell) => (reading, code.raised(name, cell.text())),
        None => {
            let board = reading.all().find(|&one| is_use(one) || one.role() == "name")?.text();
            let largest = code.by_language([
                Some(format!("max(map(max, {board}))")),
                Some(format!("Math.max(...{board}.flat())")),
                None,
                None,
            ])?;
            let (first, start) = code
                .declaration(name, answer)?
                .parent()
                .and_then(setting)
                .filter(|(first, _)| first.bytes().start > reading.bytes().end)
                .unzip();
            if let Some(start) = start.flatten().filter(|_| first.is_some()) {
                changes.push(Change::replacing(start, largest, 3, lesson(name)));
                return Some(());
            }
            (
                reading.outwards().filter(|&one| is_loop(one)).last().unwrap_or(reading),
                code.ended(format!("{name} = {largest}")),
            )
        }
    };
    changes.push(Change::new(after, code.insert_after(after, &raising)?, 3, lesson(name)).below());
    Some(())
}

fn lesson(name: &str) -> crate::Lesson {
    lesson!(
        "the tiles of the input are not counted", "처음부터 있던 타일은 답에 반영되지 않습니다";
        "The largest tile may be on the board from the start. `{name}` misses it on some boards.",
        "가장 큰 타일이 처음부터 보드에 있을 수도 있습니다. 어떤 보드에서는 `{name}` 값에 그 타일이 반영되지 않습니다.",
    )
}

super::examples! {
    Python: "def f(b, d):\n    «→count(b)\n    »if d == 5:\n«        count(b)\n→»        return\n    for c in b:\n        f(c, d + 1)",
    Python: "b = [input().split()]\nbest = «0→max(map(max, b))»\nprint(best)",
    C: "int best; int main() {\n  scanf(\"%d\", &b[i][j]);«→\n  if (b[i][j] > best) best = b[i][j];»\n  printf(\"%d\", best);\n}",
}
