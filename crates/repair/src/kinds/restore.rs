//! A move that starts from what the move before it left.

use super::tools::*;

pub const NAME: &str = "restore";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for search in code.searches() {
        let calls = Vec::from_iter(code.calls_back(search).filter_map(statement_of));
        let first =
            search.field("body").into_iter().flat_map(statements_in).find(|&one| code.merges(one));
        for (board, first) in boards(code, search).into_iter().zip(first.into_iter().cycle()) {
            changes.extend(saved_and_restored(code, search, first, board, &calls));
        }
        // It is restored after some calls, but not after this one.
        let restoring = calls
            .iter()
            .filter_map(|&call| neighbours(call).1.first().copied())
            .filter(|&next| !code.merges(next) && !calls.contains(&next));
        for statement in unique(restoring) {
            for &call in calls.iter().filter(|&&call| {
                neighbours(call)
                    .1
                    .first()
                    .is_none_or(|&next| !squeezed(statement).contains(&squeezed(next)))
            }) {
                let edits = code.insert_after(call, &code.lifted(statement));
                changes.extend(edits.map(|edits| {
                    Change::new(call, edits, 2, lesson()).below().in_family(statement.text())
                }));
            }
        }
    }
    // A search with a queue, or one that plays each sequence in turn.
    let searches = code.searches();
    for turns in
        code.loops().filter(|&one| code.merges(one) && !searches.contains(&code.unit_of(one)))
    {
        let Some(last) = turns.field("body").and_then(|body| statements_in(body).pop()) else {
            continue;
        };
        let adds = last
            .all()
            .any(|one| matches!(call_name(one), "add" | "offer" | "push" | "push_back" | "append"));
        let plays = turns.all().any(|one| {
            one != turns && is_loop(one) && code.reached_from(one).into_iter().any(has_doubling)
        });
        for board in boards(code, turns).into_iter().filter(|_| adds || plays) {
            let is_outside = code.declaration(board, last).is_some_and(|one| !turns.contains(one));
            changes.extend(
                is_outside
                    .then(|| saved_and_restored(code, code.unit_of(turns), turns, board, &[last]))
                    .flatten(),
            );
        }
    }
}

/// The variables that some code may change as a board.
fn boards<'a>(code: Code<'a>, unit: Part<'a>) -> Vec<&'a str> {
    let written = [unit]
        .into_iter()
        .chain(code.reached_from(unit))
        .flat_map(Part::all)
        .filter_map(setting)
        .map(|it| base(it.0))
        .filter(|it| it.1 == 2)
        .map(|it| it.0);
    let given = unit
        .all()
        .filter(|&call| call.is(Form::Call) && code.merges(call))
        .flat_map(Part::arguments)
        .filter(|one| code.dimensions(one.text()) == 2);
    let all = unique(
        written.chain(unit.parameters().into_iter().filter_map(Part::declared)).chain(given),
    );
    all.into_iter()
        .map(Part::text)
        .filter(|board| code.dimensions(board) == 2 || !code.is_number(board))
        .collect()
}

fn lesson() -> crate::Lesson {
    lesson!(
        "the board is not put back after this", "이 뒤에 보드를 되돌리지 않습니다";
        "Each way that the search tries must start from the same board. Here the next one starts from what this one left.",
        "탐색에서 시도하는 각 경우는 모두 같은 보드에서 시작해야 합니다. 여기서는 다음 경우가 이번 경우의 결과에서 시작합니다.",
    )
}

/// It is saved before the `first` statement that moves, and restored after each of the `calls`.
fn saved_and_restored<'a>(
    code: Code<'a>,
    search: Part<'a>,
    first: Part<'a>,
    board: &str,
    calls: &[Part<'a>],
) -> Option<Change> {
    let (declared, side) = (code.declaration(board, first)?, code.side_at(first)?);
    // A board that the learner saves already needs no second copy.
    let is_saving = |&(target, value): &(Part<'a>, Option<Part<'a>>)| {
        base(target).0.text() != board
            && base(target).1 >= 2
            && value.is_some_and(|it| base(it).0.text() == board)
    };
    let own = search.all().filter_map(setting).find(is_saving).map(|(target, _)| base(target));
    own.is_none_or(|(_, indices)| indices == 2).then_some(())?;
    let saved =
        own.map_or_else(|| code.new_name(&["saved", "before"]), |(name, _)| name.text().to_owned());
    let last = *calls.last()?;
    let (i, j) = (code.new_local(&["i", "r", "y"], last), code.new_local(&["j", "c", "x"], last));
    let by_cells = |to: &str, from: &str| {
        code.counting(
            &i,
            side,
            &code.counting(&j, side, &code.ended(format!("{to}[{i}][{j}] = {from}[{i}][{j}]"))),
        )
    };
    let kind = declared.outwards().find_map(|one| one.field("type")).map_or("", Part::text);
    let (saving, restoring) = match code.language {
        Language::C | Language::Cpp if kind == "int" => {
            (format!("int {saved}[20][20];\n{}", by_cells(&saved, board)), by_cells(board, &saved))
        }
        Language::C | Language::Cpp => {
            (format!("{kind} {saved} = {board};"), format!("{board} = {saved};"))
        }
        Language::Java => (
            format!("int[][] {saved} = new int[{side}][{side}];\n{}", by_cells(&saved, board)),
            by_cells(board, &saved),
        ),
        _ => (code.declared(&saved, code.deep_copy(board, first)?), by_cells(board, &saved)),
    };
    let saving = if own.is_some() { Vec::new() } else { code.insert_before(first, &saving)? };
    let mut change =
        Change::new(calls[0], code.insert_after(calls[0], &restoring)?, 4, lesson()).below();
    change.edits.splice(0..0, saving);
    for &call in &calls[1..] {
        change.join(Change::new(call, code.insert_after(call, &restoring)?, 4, lesson()).below());
    }
    Some(change)
}

super::examples! {
    Python: "n = 2\ndef up(b):\n    b[0][0] *= 2\n«→saved = [row[:] for row in b]\n»for d in range(n):\n    up(b)\n    q.append(top(b))«→\n    for i in range(n):\n        for j in range(n):\n            b[i][j] = saved[i][j]»\nb = []",
    C: "void up() { b[0][0] *= 2; }\nvoid f() {\n  up();\n  f();\n  back();\n  up();\n  f();«→\n  back();»\n  up();\n  f();\n}",
    Cpp: "int n; Board b;\nvoid f() {\n  «→Board saved = b;\n  »for (int d = 0; d < n; d++) {\n    b[0][0] *= 2;\n    f();«→\n    b = saved;»\n  }\n}",
}
