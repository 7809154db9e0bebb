//! Two boards that are compared as objects, and not by their tiles.

use super::tools::*;

pub const NAME: &str = "array-equality";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    code.root.all().for_each(|part| _ = at(code, part, changes));
}

fn at<'a>(code: Code<'a>, part: Part<'a>, changes: &mut Vec<Change>) -> Offered {
    let (one, other) = match (part.operator(), call_name(part), &part.arguments()[..]) {
        ("==" | "!=" | "===" | "!==", ..) => part.sides()?,
        (_, "equals", [other]) => (part.callee()?.0?, *other),
        (_, "equals", [one, other]) => (*one, *other),
        _ => return None,
    };
    let is_array = |side: Part<'a>| side.is(Form::Name) && code.dimensions(side.text()) > 0;
    let are_boards = code.may_be_board(one) && code.may_be_board(other);
    let (a, b, not) = (one.text(), other.text(), part.operator().starts_with('!'));
    let text = match code.language {
        Language::Java if are_boards => {
            format!("{}{}.deepEquals({a}, {b})", if not { "!" } else { "" }, code.java_arrays())
        }
        Language::JavaScript if are_boards && (is_array(one) || is_array(other)) => {
            format!("String({a}) {} String({b})", part.operator())
        }
        _ => return None,
    };
    let lesson = lesson!(
        "this does not compare the tiles", "타일을 비교하지 않습니다";
        "It asks whether the arrays are the same objects. For a board and its copy they are not, even when all tiles are equal.",
        "배열이 같은 객체인지만 확인합니다. 보드와 그 복사본은 타일이 모두 같아도 서로 다른 객체입니다.",
    );
    changes.push(Change::replacing(part, text, 1, lesson).in_family(""));
    Some(())
}

super::examples! {
    Java: "import java.util.*; class A { void f(int[][] a, int[][] b) { if («a.equals(b)→Arrays.deepEquals(a, b)») return; } }",
    Java: "class A { void f(int[][] a, int[][] b) { if («a != b→!java.util.Arrays.deepEquals(a, b)») return; } }",
    JavaScript: "if («a === b→String(a) === String(b)») a[0][0] = 1;",
    Java: "class A { void f(int a, int b) { if (a == b) return; } }",
}
