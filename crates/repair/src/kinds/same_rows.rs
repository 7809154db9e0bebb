//! A new board whose rows are one and the same list.

use super::tools::*;

pub const NAME: &str = "same-rows";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for (part, text) in code.root.all().filter_map(|part| Some((part, with_new_rows(code, part)?)))
    {
        let lesson = lesson!(
            "this makes one row, and uses it for every row", "행을 하나만 만들어 모든 행 자리에 넣습니다";
            "All rows of this board are the same list, so a write to one row changes them all.",
            "이 보드의 모든 행이 같은 리스트여서, 한 행에 값을 쓰면 모든 행이 같이 바뀝니다.",
        );
        changes.push(Change::replacing(part, text, 1, lesson).in_family(""));
    }
}

fn with_new_rows(code: Code<'_>, part: Part<'_>) -> Option<String> {
    let is_list = |row: &Part<'_>| row.all().any(|one| one.is(Form::List) || one.text() == "Array");
    if code.is_python() {
        let (rows, count) =
            part.sides().filter(|(rows, _)| part.operator() == "*" && rows.is(Form::List))?;
        return Some(format!(
            "[{} for _ in range({})]",
            rows.child(0).filter(is_list)?.text(),
            count.bare().text()
        ));
    }
    let (rows, row) = (part.callee()?.0?, part.arguments().pop().filter(is_list)?);
    let length = rows.arguments().pop().filter(|_| call_name(part) == "fill")?;
    Some(format!("Array.from({{ length: {} }}, () => {})", length.text(), row.text()))
}

super::examples! {
    Python: "b = «[[0] * n] * (n + 1)→[[0] * n for _ in range(n + 1)]»",
    JavaScript: "b = «new Array(n).fill(Array(n).fill(0))→Array.from({ length: n }, () => Array(n).fill(0))»",
    Python: "b = [0] * n",
}
