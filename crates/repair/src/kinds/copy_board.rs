//! A board that is given or kept with no copy.

use super::tools::*;

pub const NAME: &str = "copy-board";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    if code.language.is_c_or_cpp() {
        return code.root.all().for_each(|part| _ = by_reference(code, part, changes));
    }
    code.uses().for_each(|name| _ = by_name(code, name, changes));
}

fn by_name<'a>(code: Code<'a>, name: Part<'a>, changes: &mut Vec<Change>) -> Offered {
    let (parent, board) = (name.parent()?, name.text());
    let is_kept = setting(parent).is_some_and(|(_, value)| value == Some(name));
    let called =
        parent.parent().filter(|_| parent.is(Form::Arguments)).and_then(|call| code.called(call));
    (code.may_be_board(name) && (is_kept || called.is_some_and(|function| code.merges(function))))
        .then_some(())?;
    let lesson = match is_kept {
        true => lesson!(
            "this makes no copy", "복사본이 만들어지지 않습니다";
            "An assignment only gives the same board a second name. A move on one of the two changes the other.",
            "대입은 같은 보드에 이름을 하나 더 붙일 뿐입니다. 그래서 한쪽을 움직이면 다른 쪽도 같이 바뀝니다.",
        ),
        false => lesson!(
            "the call gets the board itself, not a copy", "이 보드 자체가 그대로 전달됩니다";
            "The call changes `{board}` itself, so the next move does not start from the same board.",
            "호출한 함수가 `{board}` 자체를 바꾸기 때문에, 다음 이동이 같은 보드에서 시작하지 못합니다.",
        ),
    };
    // A board is best copied before the move, and not after it.
    let cost =
        if called.is_some_and(|function| code.searches().contains(&function)) { 3 } else { 2 };
    let mut change = Change::replacing(name, code.deep_copy(board, name)?, cost, lesson);
    // The learner's own copy comes too late, and takes this place.
    let call = parent.parent().filter(|_| called.is_some());
    let late =
        call.and_then(|call| call.outwards().nth(1)).filter(|&one| call_name(one) == "deepcopy");
    if let Some((call, late)) = call.zip(late) {
        let ends = [late.bytes().start..call.bytes().start, call.bytes().end..late.bytes().end];
        change.edits.extend(ends.map(|bytes| Edit { bytes, text: String::new() }));
    }
    changes.push(change.in_family(format!("{is_kept} {cost} {board}")));
    Some(())
}

fn by_reference<'a>(code: Code<'a>, part: Part<'a>, changes: &mut Vec<Change>) -> Offered {
    let name = part
        .child(0)
        .filter(|name| part.grammar() == "reference_declarator" && name.is(Form::Name))?
        .text();
    let has_space = code.text()[..part.bytes().start].ends_with(' ');
    let lesson = lesson!(
        "this is a reference, not a copy", "복사본이 아니라 참조입니다";
        "`{name}` is only a second name for another variable, so a change to one changes the other.",
        "`{name}` 변수는 다른 변수의 또 다른 이름일 뿐이어서, 한쪽을 바꾸면 다른 쪽도 같이 바뀝니다.",
    );
    changes.push(
        Change::replacing(part, format!("{}{name}", if has_space { "" } else { " " }), 2, lesson)
            .in_family(""),
    );
    Some(())
}

super::examples! {
    Python: "def up(b):\n    b[0][0] *= 2\nc = «deepcopy(up(a))→up(deepcopy(a))»",
    Python: "def up(b):\n    b[0][0] *= 2\nup(«a→[row[:] for row in a]»)",
    Java: "class A { int[][] copyOf(int[][] a) { return null; } void f(int[][] a) { int[][] b = «a→copyOf(a)»; } }",
    Cpp: "void f(Board«&→» b) {}",
    Python: "a = 1\nb = a\nprint(a + 1)",
}
