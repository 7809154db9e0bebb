//! A flag, a list or a board that still holds what an earlier line or move left in it.

use super::tools::*;

pub const NAME: &str = "reset";

const COLLECTIONS: [&str; 7] = ["vector", "deque", "List", "Deque", "Queue", "Stack", "Set"];

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for unit in code.functions().chain(code.loops()) {
        at(code, unit, changes);
    }
}

fn at<'a>(code: Code<'a>, unit: Part<'a>, changes: &mut Vec<Change>) -> Offered {
    let first = *statements_in(unit.field("body")?).first()?;
    let inside =
        Vec::from_iter([unit].into_iter().chain(code.reached_from(unit)).flat_map(Part::all));
    let filled = inside
        .iter()
        .filter(|&&one| matches!(call_name(one), "append" | "push" | "push_back" | "add" | "offer"))
        .filter_map(|one| one.callee()?.0);
    let set = inside.iter().filter_map(|&one| setting(one)).map(|(target, _)| base(target).0);
    for changed in unique(set.chain(filled)).into_iter().filter(|one| one.is(Form::Name)) {
        let Some(declared) = code
            .declaration(changed.text(), first)
            .filter(|&one| !unit.contains(one) && !one.parent().is_some_and(is_loop))
        else {
            continue;
        };
        let name = changed.text();
        for statement in fresh_starts(code, declared, first) {
            let lesson = match is_loop(unit) {
                true => lesson!(
                    "each turn starts with what the last one left", "매번 이전 차례에서 남은 값으로 시작합니다";
                    "`{name}` is not set anew for each turn of this loop, so it still holds values from the turn before.",
                    "이 반복문이 돌 때마다 `{name}` 값을 초기화하지 않아, 이전 차례의 값이 남아 있습니다.",
                ),
                false => lesson!(
                    "each call starts with what the last one left", "매번 이전 호출에서 남은 값으로 시작합니다";
                    "`{name}` is not set anew for each call, so it still holds values from the call before.",
                    "호출할 때마다 `{name}` 값을 초기화하지 않아, 이전 호출의 값이 남아 있습니다.",
                ),
            };
            let is_global = code.is_python()
                && statement.contains(" = ")
                && function_of(declared) != function_of(first)
                && !shared_names(code.unit_of(first)).any(|one| one == name);
            let statement =
                if is_global { format!("global {name}\n{statement}") } else { statement };

            let edits = code.insert_before(first, &statement)?;
            // What only a move uses is better reset in the move than in the search.
            let cost = 4 + u8::from(code.searches().contains(&unit) && !mentions(unit, name));
            changes.push(Change::new(first, edits, cost, lesson).above(code.text()).in_family(
                format!(
                    "{name} {} {statement}",
                    unit.outwards().filter(|&it| is_loop(it)).count() + usize::from(is_loop(unit))
                ),
            ));
        }
    }
    Some(())
}

/// Statements that make a variable as it was at first.
fn fresh_starts<'a>(code: Code<'a>, declared: Part<'a>, place: Part<'a>) -> Vec<String> {
    let (name, known) = (declared.text(), code.variables_at(place));
    let is_known = |one: Part<'_>| {
        known.iter().any(|other| other.text() == one.text())
            || code.declaration(one.text(), one).is_none_or(|it| {
                it.text() == "_"
                    || it.outwards().any(|list| list.grammar().ends_with("comprehension"))
            })
    };
    let is_fresh = |value: &Part<'a>| {
        !value.is(Form::Index)
            && !value.text().contains("input")
            && !mentions(*value, name)
            && value.all().filter(|&one| is_use(one)).all(is_known)
    };
    let values = code
        .root
        .all()
        .filter_map(setting)
        .filter(|(target, _)| target.text() == name)
        .filter_map(|it| it.1);
    let mut all = Vec::from_iter(
        unique(values.filter(is_fresh))
            .into_iter()
            .take(2)
            .map(|value| format!("{name} = {}", value.text())),
    );
    let declaration = statement_of(declared)
        .or(declared.outwards().find(|one| one.is(Form::Declaration)))
        .map_or("", Part::text);
    if code.language.is_c_or_cpp()
        && declared.parent().is_some_and(|one| one.grammar() == "array_declarator")
    {
        let has_memset = ["string.h", "cstring", "bits/", "memory.h"]
            .iter()
            .any(|header| code.text().contains(header));
        let (side, i, j) = (
            code.side_at(place).unwrap_or("20"),
            code.new_local(&["i", "r"], place),
            code.new_local(&["j", "c"], place),
        );
        let over = |index: &str| format!("for (int {index} = 0; {index} < {side}; {index}++) ");
        all = vec![match code.dimensions(name) {
            _ if has_memset => format!("memset({name}, 0, sizeof({name}))"),
            2 => format!("{}{}{name}[{i}][{j}] = 0", over(&i), over(&j)),
            _ => format!("{}{name}[{i}] = 0", over(&i)),
        }];
    } else if all.is_empty() && code.is_python()
        || COLLECTIONS.iter().any(|kind| declaration.contains(kind))
    {
        all.insert(0, format!("{name}.clear()"));
    }
    all.into_iter().map(|statement| code.ended(statement)).collect()
}

super::examples! {
    Python: "p = 0\nfor i in a:\n    «→p = 0\n    »p += 1",
    Java: "class A { boolean[][] v = new boolean[n][n]; void f() { «→v = new boolean[n][n]; »g(); } void g() { v[0][0] = true; } }",
    Cpp: "#include <cstring>\nbool v[9][9];\nvoid f() { «→memset(v, 0, sizeof(v)); »v[0][0] = true; }",
}
