//! A copy of a board that shares its rows with the first.

use super::tools::*;

pub const NAME: &str = "copy-rows";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for part in code.root.all() {
        shallow_copy(code, part, changes);
        shared_row(code, part, changes);
    }
}

/// What a shallow copy is made of.
fn copied(part: Part<'_>) -> Option<Part<'_>> {
    let (arguments, object) = (part.arguments(), part.callee().and_then(|(object, _)| object));
    match (part.form(), call_name(part), &arguments[..]) {
        (Form::Index, ..) => part.indexed().filter(|(_, index)| index.text() == ":").map(|it| it.0),
        (Form::List, ..) => part
            .child(0)
            .filter(|one| one.grammar().starts_with("spread") || one.grammar() == "list_splat")?
            .child(0),
        (_, "clone" | "copy" | "slice", []) => object,
        (_, "list" | "copy" | "from", [board]) | (_, "copyOf", [board, _]) => Some(*board),
        _ if part.grammar() == "list_comprehension"
            && part.child(0)?.is(Form::Name)
            && part.child(2).is_none() =>
        {
            part.child(1)?.field("right")
        }
        _ => None,
    }
}

fn shallow_copy<'a>(code: Code<'a>, part: Part<'a>, changes: &mut Vec<Change>) -> Offered {
    let board = copied(part)
        .filter(|&board| {
            code.may_be_board(board) && part.role() != "left" && code.called(part).is_none()
        })?
        .text();
    let mut edits = vec![Edit::replace(part, code.deep_copy(board, part)?)];
    if let (Language::Java, Some((copy, _))) = (code.language, part.parent().and_then(setting))
        && edits[0].text.contains("::")
    {
        let (copy, i) = (copy.text(), code.new_local(&["i", "r", "row"], part));
        let rows = format!(
            "for (int {i} = 0; {i} < {board}.length; {i}++) {copy}[{i}] = {board}[{i}].clone();"
        );
        edits[0].text = format!("new int[{board}.length][]");
        edits.extend(code.insert_after(statement_of(part)?, &rows)?);
    }
    let lesson = lesson!(
        "this copies the list of rows, not the rows", "행들의 목록만 복사하고, 각 행은 복사하지 않습니다";
        "Both boards share their rows, so a move on one changes the other.",
        "두 보드가 같은 행을 함께 쓰기 때문에, 한쪽을 움직이면 다른 쪽도 같이 바뀝니다.",
    );
    changes.push(Change::new(part, edits, 1, lesson).in_family(""));
    Some(())
}

/// `copy[i] = board[i]`, or `copy.append(board[i])`.
fn shared_row<'a>(code: Code<'a>, part: Part<'a>, changes: &mut Vec<Change>) -> Offered {
    let is_added = matches!(call_name(part), "append" | "push");
    let row = match setting(part) {
        Some((target, value)) if base(target).1 == 1 => value?,
        _ => part.arguments().pop().filter(|_| is_added)?,
    };
    let (_, indices) = base(row);
    let is_row = (indices == 1
        && part.all().any(|one| one.is(Form::Name) && code.dimensions(one.text()) == 2))
        || (is_added && row.is(Form::Name) && code.may_be_board(row));
    let ending = code
        .by_language([Some("[:]"), Some(".slice()"), Some(".clone()"), None])
        .filter(|_| is_row)?;
    let lesson = lesson!(
        "this is the row itself, not a copy of it", "행의 복사본이 아니라 그 행 자체입니다";
        "Both boards then have the same row, so a move on one changes the other.",
        "두 보드가 같은 행을 가리키게 되어, 한쪽을 움직이면 다른 쪽도 같이 바뀝니다.",
    );
    changes.push(
        Change::replacing(row, format!("{}{ending}", row.text()), 2, lesson).in_family("row"),
    );
    Some(())
}

super::examples! {
    Python: "b = «a[:]→[row[:] for row in a]»",
    Python: "import copy\nc = copy.deepcopy(a)\nb = «a.copy()→copy.deepcopy(a)»",
    Python: "b[i] = «a[i]→a[i][:]»\nprint(a[i][j])",
    JavaScript: "const b = «[...a]→a.map((row) => [...row])»;",
    Java: "class A { void f(int[][] a) {\r\n\tint[][] b = «a.clone();→new int[a.length][];\r\n\tfor (int i = 0; i < a.length; i++) b[i] = a[i].clone();»\r\n} }",
    Java: "class A { void f(int[] a) { int[] b = a.clone(); } }",
}
