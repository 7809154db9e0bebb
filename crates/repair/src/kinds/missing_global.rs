//! A Python function that sets a global variable, and does not say so.

use super::tools::*;

pub const NAME: &str = "missing-global";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for function in code.functions().filter(|_| code.is_python()) {
        let targets = function.all().filter_map(setting).map(|(target, _)| target);
        let own =
            targets.filter(|&name| name.is(Form::Name) && function_of(name) == Some(function));
        unique(own).into_iter().for_each(|name| _ = at(code, function, name, changes));
    }
}

fn at<'a>(
    code: Code<'a>,
    function: Part<'a>,
    target: Part<'a>,
    changes: &mut Vec<Change>,
) -> Offered {
    let name = target.text();
    let is_known = function
        .parameters()
        .into_iter()
        .filter_map(Part::declared)
        .map(Part::text)
        .chain(shared_names(function))
        .any(|one| one == name);
    let outer = code.declaration(name, function.parent()?).filter(|_| !is_known)?;
    let word = if function_of(outer).is_some() { "nonlocal" } else { "global" };
    let first = function.field("body")?.child(0)?;
    let lesson = lesson!(
        "in this function, {name} is not the variable outside", "이 함수 안의 {name} 변수는 바깥 변수와 별개입니다";
        "When a function assigns to `{name}`, Python makes it a variable of that function alone. The `{name}` outside is then neither read nor changed there.",
        "함수 안에서 `{name}` 변수에 대입하면 Python은 이를 그 함수만의 지역 변수로 만듭니다. 그래서 바깥의 `{name}` 값은 읽지도 바꾸지도 못합니다.",
    );
    let is_counter = outer.parent().is_some_and(|one| one.is(Form::ForEach));
    let cost = if is_counter { 7 } else { 1 };
    let change = if first.grammar() == format!("{word}_statement") {
        Change::new(first, vec![Edit::insert(first.bytes().end, format!(", {name}"))], cost, lesson)
    } else {
        Change::new(first, code.insert_before(first, &format!("{word} {name}"))?, cost, lesson)
            .above(code.text())
    };
    changes.push(change.in_family(name));
    Some(())
}

super::examples! {
    Python: "b = best = 0\ndef f(x):\n  global b«→, best»\n  best = x\n",
    Python: "best = 0\ndef f(x):\n  «→global best\n  »best = max(best, x)\n",
    Python: "def g():\n\tbest = 0\n\tdef f():\n\t\t«→nonlocal best\n\t\t»best += 1\n",
    Python: "best = 0\ndef f(best):\n    best = 1\n    other = 2\n",
}
