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
        let is_flag = [code.truth(true), code.truth(false), "1"].contains(&family);
        let lesson = match (is_merge, is_flag) {
            (true, false) => lesson!(
                "after this merge, something is missing", "합친 뒤에 빠진 것이 있습니다";
                "A merge uses up both of its tiles, and neither may merge again in this move. `{name}` still has its value from before the merge.",
                "합쳐진 두 타일은 이번 이동에서 다시 합쳐질 수 없습니다. 그런데 `{name}` 변수에는 합치기 전의 값이 그대로 남아 있습니다.",
            ),
            (true, true) => lesson!(
                "after this merge, something is missing", "합친 뒤에 빠진 것이 있습니다";
                "This merge does not change `{name}`, so the code that reads it goes on as if there had been no merge.",
                "타일을 합치고도 `{name}` 값을 바꾸지 않아서, 이 값을 읽는 코드는 합친 적이 없는 것처럼 동작합니다.",
            ),
            (false, _) => lesson!(
                "something is missing here", "여기에 빠진 것이 있습니다";
                "When this code runs, `{name}` has to change too. It keeps its old value, which is then wrong.",
                "이 코드가 실행될 때는 `{name}` 값도 바뀌어야 합니다. 지금은 이전 값이 그대로 남아 틀린 값이 됩니다.",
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
        // A second statement for one variable would read as a slip. Other kinds correct the first.
        let own_sets = all.iter().filter(|one| one.is(Form::Statement)).flat_map(|one| one.all());
        let is_set = own_sets.filter_map(setting).any(|(target, _)| target.text() == name);
        let is_known = !is_set && code.variables_at(branch).iter().any(|one| one.text() == name);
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
    Python: "while i < n:\n    i += 1",
    Python: "p = 0\nfor j in a:\n    if b[p] == j:\n        b[p] *= 2«→\n        p += 1»\n    else:\n        p += 1",
    C: "void f(int last) { for (;;) { if (v == last) { b[p] = v * 2;«→ last = 0;» } else last = v; } }",
}
