//! A board that is written in the source, where the input should be read.

use super::tools::*;

pub const NAME: &str = "fixed-input";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    code.all(Form::List)
        .filter(|_| code.is_python())
        .for_each(|list| _ = written_board(code, list, changes));
    code.root
        .all()
        .filter(|_| code.language == Language::Java)
        .for_each(|part| _ = text_reader(code, part, changes));
}

fn lesson() -> crate::Lesson {
    lesson!(
        "the board comes from the source here", "보드를 소스 코드에서 가져옵니다";
        "The program always works on this board. A judge gives each board on standard input.",
        "프로그램이 언제나 이 보드만 풉니다. 채점기는 보드를 표준 입력으로 줍니다.",
    )
}

fn written_board<'a>(code: Code<'a>, list: Part<'a>, changes: &mut Vec<Change>) -> Offered {
    let side = list.children().count();
    let is_row = |row: Part<'_>| {
        row.is(Form::List)
            && row.children().count() == side
            && row.children().all(|tile| number(tile) >= Some(0))
    };
    let statement = statement_of(list).filter(|_| side > 1 && list.children().all(is_row))?;
    let reads = code.all(Form::Call).any(|call| matches!(call_name(call), "input" | "readline"));
    let (before, _) = neighbours(statement);
    let mut sets = before.iter().filter_map(|one| setting(one.child(0)?));
    let count = match sets.rfind(|(_, value)| value.and_then(number) == Some(side as i64)) {
        Some((name, value)) => (name.text(), Some(value?)),
        None => ("int(input())", None),
    };
    let rows = format!("[list(map(int, input().split())) for _ in range({})]", count.0);
    let mut change = Change::replacing(list, rows, 1, lesson());
    count
        .1
        .into_iter()
        .for_each(|value| change.join(Change::replacing(value, "int(input())", 1, lesson())));
    changes.extend((!reads).then_some(change));
    Some(())
}

/// `new StringReader(sample)` or `new Scanner(sample)`.
fn text_reader<'a>(code: Code<'a>, part: Part<'a>, changes: &mut Vec<Change>) -> Offered {
    let (kind, given) = (part.field("type")?.text(), part.field("arguments")?.child(0)?);
    let is_text = given.is(Form::Text)
        || code
            .declaration(given.text(), given)
            .and_then(|name| name.outwards().find_map(|one| one.field("type")))
            .is_some_and(|it| it.text() == "String");
    let reader = match kind {
        "StringReader"
            if code.text().contains("java.io.*") || code.text().contains("InputStreamReader") =>
        {
            "new InputStreamReader(System.in)"
        }
        "StringReader" => "new java.io.InputStreamReader(System.in)",
        "Scanner" if is_text => "new Scanner(System.in)",
        _ => return None,
    };
    // A reader of the real input may be there already, which this one replaces.
    let statement = statement_of(part)
        .filter(|one| one.is(Form::Statement) && code.text().contains("System.in"));
    let edit = statement.and_then(|one| code.delete(one)).unwrap_or(Edit::replace(part, reader));
    changes.push(Change::new(part, vec![edit], 1, lesson()));
    Some(())
}

super::examples! {
    Python: "N = «2\nb = [[2, 0], [4, 4]]→int(input())\nb = [list(map(int, input().split())) for _ in range(N)]»\n",
    Python: "n = input()\nways = [[0, 1], [1, 0]]\n",
    Java: "class A { void f(String s) { Scanner in = «new Scanner(s)→new Scanner(System.in)»; } }",
    Java: "class A { void f(String s) { in = new Scanner(System.in); «in = new Scanner(s); →»} }",
}
