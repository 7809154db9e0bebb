//! An index or another value that is one too large or too small.

use super::tools::*;

pub const NAME: &str = "off-by-one";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    let indices = code.all(Form::Index).filter_map(|one| Some((one.indexed()?.1, 5)));
    let values = code
        .root
        .all()
        .filter_map(|one| Some((setting(one).filter(|(target, _)| target.is(Form::Name))?.1?, 5)));
    let tests = code.all(Form::Binary).filter(|one| {
        matches!(one.operator(), "<" | "<=" | ">" | ">=" | "==" | "!=" | "<<" | "**")
    });
    let is_in_head = |part: Part<'_>| {
        statement_of(part).is_some_and(|one| matches!(one.form(), Form::For | Form::ForEach))
    };
    let limits = tests.filter_map(|test| Some((test.child(1)?, 6)));
    for (part, cost) in indices.chain(values).chain(limits).filter(|&(part, _)| !is_in_head(part)) {
        for by in [1, -1] {
            let lesson = lesson!(
                "this is off by one", "값이 1만큼 어긋납니다";
                "Work out this value by hand on a small board, and compare it with the one that you mean.",
                "작은 보드에서 이 값을 직접 계산해 보고, 의도한 값과 비교해 보세요.",
            );
            // To take a stray `+ 1` away is likelier than to add one.
            let change = |text: String| {
                let cost = cost - u8::from(text.len() <= part.text().len());
                Change::replacing(part, text, cost, lesson)
            };
            changes.extend(moved(code, part, by).map(change));
        }
    }
}

/// An expression for a whole number, made larger or smaller.
pub fn moved(code: Code<'_>, part: Part<'_>, by: i64) -> Option<String> {
    let sum = |left: &str, added: i64| match added {
        0 => left.to_owned(),
        _ => code.joined(left, if added < 0 { "-" } else { "+" }, added.abs()),
    };
    let sign = |one: Part<'_>| if one.operator() == "-" { -1 } else { 1 };
    let is_sum = |one: Part<'_>| one.is(Form::Binary) && matches!(one.operator(), "+" | "-");
    match (number(part), part.sides().filter(|_| is_sum(part))) {
        (Some(value), _) => Some((value + by).to_string()),
        (_, Some((left, right))) => Some(
            match (
                number(right),
                left.sides().filter(|_| is_sum(left)).and_then(|(_, it)| number(it)),
            ) {
                (Some(last), _) => sum(left.text(), sign(part) * last + by),
                (_, Some(_)) => {
                    moved(code, left, by)? + &code.text()[left.bytes().end..part.bytes().end]
                }
                _ => sum(part.text(), by),
            },
        ),
        _ if part.is(Form::Parentheses) => Some(format!("({})", moved(code, part.bare(), by)?)),
        _ => {
            let is_length =
                part.text().ends_with("length") || matches!(call_name(part), "len" | "size");
            (is_length || (part.is(Form::Name) && code.is_number(part.text())))
                .then(|| sum(part.text(), by))
        }
    }
}

super::examples! {
    Python: "a[«n - j→n - j - 1»] = 0",
    Python: "a[«n-1-j→n-j»] = 0",
    C: "void f() { int p = «0→1»; }",
    Java: "class A { void f() { a[«p + 1→p»] = 0; } }",
}
