//! A `memcpy` or a `memset` of too few bytes.

use super::tools::*;

pub const NAME: &str = "copy-size";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    let calls = code
        .all(Form::Call)
        .filter(|&call| matches!(call_name(call), "memcpy" | "memset" | "memmove" | "memcmp"));
    calls.for_each(|call| _ = at(code, call, changes));
}

/// For an array, the type of its cells and its lengths. A parameter may leave out the first.
fn shape<'a>(code: Code<'a>, array: Part<'a>) -> Option<(Part<'a>, Vec<Option<Part<'a>>>, bool)> {
    let name = code.declaration(array.text(), array)?;
    let lengths = name
        .outwards()
        .take_while(|one| one.grammar() == "array_declarator")
        .map(|one| one.field("size"));
    let declaration = name.outwards().find(|one| one.field("type").is_some())?;
    Some((
        declaration.field("type")?,
        lengths.collect(),
        declaration.grammar() == "parameter_declaration",
    ))
}

fn at<'a>(code: Code<'a>, call: Part<'a>, changes: &mut Vec<Change>) -> Offered {
    let [one, other, size] = call.arguments()[..] else { return None };
    let measured =
        size.all().find(|part| size.grammar() == "sizeof_expression" && part.child(0).is_none());
    let lesson = match measured.filter(|&name| {
        shape(code, name)
            .is_some_and(|(_, lengths, is_parameter)| is_parameter || lengths.is_empty())
    }) {
        Some(name) => {
            let name = name.text();
            lesson!(
                "this is the size of a pointer, not of the board", "보드가 아니라 포인터의 크기입니다";
                "`{name}` is a pointer here, as every array parameter is. So `sizeof` gives a few bytes, and most cells are left out.",
                "배열 매개변수가 모두 그렇듯 여기서 `{name}` 변수는 포인터입니다. 그래서 `sizeof` 값이 몇 바이트에 그치고, 대부분의 칸이 빠집니다.",
            )
        }
        None => lesson!(
            "this is not the size of the array", "배열의 크기와 다릅니다";
            "The size is counted in bytes, and each row takes all the room that was declared for it, whatever N is.",
            "크기는 바이트 단위이고, 각 행은 N과 상관없이 선언한 길이만큼 자리를 차지합니다.",
        ),
    };
    for (array, (cell, lengths, is_parameter)) in
        [one, other].into_iter().filter_map(|it| Some((it, shape(code, it)?)))
    {
        let last = *lengths.last()?;
        let lengths = lengths
            .iter()
            .map(|length| Some(format!(" * {}", length.or(last)?.text())))
            .collect::<Option<String>>()?;
        let text = if is_parameter {
            format!("sizeof({}){lengths}", cell.text())
        } else {
            format!("sizeof({})", array.text())
        };
        changes.push(
            Change::replacing(size, text, 1 + u8::from(is_parameter), lesson.clone())
                .in_family(is_parameter),
        );
    }
    Some(())
}

super::examples! {
    C: "void f(int b[20][20]) { int c[20][20]; memcpy(c, b, «sizeof(b)→sizeof(c)»); }",
    Cpp: "void f(int a[][20], int b[][20]) { memcpy(a, b, «sizeof(b)→sizeof(int) * 20 * 20»); }",
    C: "int a[20][20]; void f() { memset(a, 0, «n * n→sizeof(a)»); }",
}
