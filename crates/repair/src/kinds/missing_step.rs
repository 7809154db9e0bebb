//! A position or a remembered tile that is not brought up to date.

use super::tools::*;

pub const NAME: &str = "missing-step";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for branch in code.all(Form::If).filter(|one| one.outwards().any(is_loop)).flat_map(branches) {
        at(code, branch, changes);
    }
    for part in code.all(Form::While) {
        part.field("body").and_then(|body| at(code, body, changes));
    }
}

fn at<'a>(code: Code<'a>, branch: Part<'a>, changes: &mut Vec<Change>) -> Offered {
    let all = statements_in(branch);
    let outer = branch.outwards().filter(|&one| is_loop(one)).take(2).last()?;
    let is_merge = all.iter().any(|&one| one.is(Form::Statement) && has_doubling(one));
    let sets = Vec::from_iter(
        outer
            .all()
            .filter_map(setting)
            .filter(|(target, _)| target.is(Form::Name) && code.dimensions(target.text()) == 0),
    );
    let jump = all.last().filter(|last| matches!(last.form(), Form::Break | Form::Continue));
    let last = all.iter().rev().find(|&one| Some(one) != jump);
    let mut add = |name: &str, statement: String, family: &str, is_first: bool| {
        let (marked, edits) = match last.filter(|_| !is_first) {
            Some(&last) => (last, code.insert_after(last, &statement)?),
            None => (*all.first()?, code.insert_before(*all.first()?, &statement)?),
        };
        let lesson = match is_merge {
            true => lesson!(
                "after this merge, something is missing", "합친 뒤에 빠진 것이 있습니다";
                "A merge uses up both of its tiles, and neither may merge again in this move. `{name}` is not brought up to date for that.",
                "합쳐진 두 타일은 이번 이동에서 다시 합쳐질 수 없습니다. 그런데 `{name}` 값에는 합쳤다는 사실이 반영되지 않습니다.",
            ),
            false => lesson!(
                "something is missing here", "여기에 빠진 것이 있습니다";
                "In this case `{name}` keeps its old value, and the code goes on with that.",
                "이 경우에 `{name}` 값이 갱신되지 않아, 이전 값으로 계속 진행합니다.",
            ),
        };
        let change = Change::new(marked, edits, if is_merge && !is_first { 2 } else { 6 }, lesson)
            .in_family(format!("{is_merge} {is_first} {family}"));
        changes.push(if is_first || last.is_none() {
            change.above(code.text())
        } else {
            change.below()
        });
        Some(())
    };
    for name in unique(sets.iter().map(|one| one.0)).into_iter().map(Part::text) {
        let own = || sets.iter().filter(|one| one.0.text() == name);
        let is_known = code.variables_at(branch).iter().any(|one| one.text() == name);
        if is_known && own().any(|one| one.1.is_none()) {
            for (sign, is_first) in [('+', false), ('-', false), ('+', true), ('-', true)] {
                add(name, code.stepped(name, sign), &sign.to_string(), is_first);
            }
        }
        let truths = own()
            .filter_map(|one| one.1)
            .any(|value| matches!(value.form(), Form::True | Form::False));
        let values = unique(own().filter_map(|one| one.1))
            .into_iter()
            .filter(|value| value.all().count() < 9)
            .map(Part::text);
        let others = if truths { vec![code.truth(true), code.truth(false)] } else { vec!["0"] };
        // To set the counter of a loop would be a `break` in disguise.
        let is_counter = code
            .declaration(name, branch)
            .and_then(|one| one.outwards().take(3).find(|&it| is_loop(it) || it.is(Form::Block)))
            .is_some_and(is_loop);
        for value in values.chain(others).filter(|_| is_known && !is_counter) {
            add(name, code.ended(format!("{name} = {value}")), value, false);
        }
    }
    Some(())
}

super::examples! {
    Python: "p = 0\nfor j in a:\n    if b[p] == j:\n        b[p] *= 2«→\n        p += 1»\n    else:\n        p += 1",
    C: "void f(int last) { for (;;) { if (v == last) { b[p] = v * 2;«→ last = 0;» } else last = v; } }",
}
