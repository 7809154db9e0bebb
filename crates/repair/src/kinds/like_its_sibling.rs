//! A statement that other code of the same shape has, and this code lacks.

use super::tools::*;

pub const NAME: &str = "like-its-sibling";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    let blocks = Vec::from_iter(
        code.all(Form::Block)
            .chain(code.all(Form::Case))
            .map(statements_in)
            .filter(|all| !all.is_empty()),
    );
    let shapes =
        Vec::from_iter(blocks.iter().map(|all| Vec::from_iter(all.iter().map(|&one| shape(one)))));
    for (short, short_shapes) in blocks.iter().zip(&shapes) {
        for (long, long_shapes) in
            blocks.iter().zip(&shapes).filter(|(long, _)| long.len() == short.len() + 1)
        {
            for at in (0..long.len()).filter(|&at| {
                [&long_shapes[..at], &long_shapes[at + 1..]].concat() == *short_shapes
            }) {
                changes.extend(copied(code, short, long, at));
            }
        }
    }
    // A statement that is needed twice, as a slide before the merge and after it.
    for block in &blocks {
        for &call in block.iter().filter(|one| {
            one.is(Form::Statement) && one.child(0).is_some_and(|call| code.called(call).is_some())
        }) {
            for &next in block
                .iter()
                .filter(|&&next| next != call && next.is(Form::Statement) && code.merges(next))
            {
                let text = code.lifted(call);
                let is_before = next.bytes().start < call.bytes().start;
                let edits = if is_before {
                    code.insert_before(next, &text)
                } else {
                    code.insert_after(next, &text)
                };
                let lesson = lesson!(
                    "a step is missing after this", "이 뒤에 한 단계가 빠져 있습니다";
                    "Equal tiles with a gap between them must merge too, and a merge leaves a new gap.",
                    "사이에 빈칸이 있는 같은 타일도 합쳐져야 하고, 합치고 나면 빈칸이 새로 생깁니다.",
                );
                let change = edits
                    .filter(|_| {
                        !code.searches().iter().any(|one| code.reached_from(call).contains(one))
                    })
                    .map(|edits| Change::new(next, edits, 4, lesson).in_family(is_before));
                changes.extend(
                    change.map(|one| if is_before { one.above(code.text()) } else { one.below() }),
                );
            }
        }
    }
}

/// What stays the same when a move is written again for another direction.
fn shape(statement: Part<'_>) -> (Form, Option<Form>, String) {
    let first = statement.child(0).filter(|_| statement.is(Form::Statement));
    let target = first.and_then(setting).map_or("", |(target, _)| base(target).0.text());
    (statement.form(), first.map(Part::form), target.to_owned())
}

fn copied<'a>(code: Code<'a>, short: &[Part<'a>], long: &[Part<'a>], at: usize) -> Option<Change> {
    let (model, line) = (long[at], long[at].line());
    (short[0].parent()?.parent()?.form() == long[0].parent()?.parent()?.form()
        && !model.is(Form::Declaration))
    .then_some(())?;
    // Where the two differ in a whole cell, the copy gets this block's.
    let cells = |all: &[Part<'a>]| {
        let round = all[0].outwards().nth(1).into_iter().flat_map(Part::all);
        Vec::from_iter(round.filter(|&one| {
            one.is(Form::Index)
                && !one.parent().is_some_and(|it| it.is(Form::Index))
                && !model.contains(one)
        }))
    };
    let mut text = code.lifted(model);
    for own in model.all().filter(|one| one.is(Form::Index)) {
        let other = cells(long)
            .into_iter()
            .zip(cells(short))
            .find(|(one, _)| squeezed(*one) == squeezed(own));
        text = other.map_or(text.clone(), |(_, other)| text.replacen(own.text(), other.text(), 1));
    }
    let lesson = lesson!(
        "a step is missing here", "여기에 한 단계가 빠져 있습니다";
        "Other code of yours has the same shape, and does one more thing. Compare the two.",
        "같은 구조로 작성한 다른 코드에는 여기에 없는 단계가 하나 더 있습니다. 두 곳을 비교해 보세요.",
    );
    let change = match at.checked_sub(1) {
        Some(above) => {
            Change::new(short[above], code.insert_after(short[above], &text)?, 3, lesson).below()
        }
        None => Change::new(short[0], code.insert_before(short[0], &text)?, 3, lesson)
            .above(code.text()),
    };
    Some(change.in_family(line))
}

super::examples! {
    Python: "if b[i][j]:\n    p += 1\n    v[i][j] = v[0][0]\nif b[j][i]:\n    p -= 1«→\n    v[i][j] = v[0][0]»\n",
    C: "void merge() { a *= 2; } void slide() {}\nvoid f() { «→slide(); »merge(); slide(); }",
}
