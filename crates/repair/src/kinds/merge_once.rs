//! A merge that does not remember that its tile has merged.

use super::tools::*;

pub const NAME: &str = "merge-once";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    code.all(Form::If).for_each(|choice| _ = at(code, choice, changes));
}

fn at<'a>(code: Code<'a>, choice: Part<'a>, changes: &mut Vec<Change>) -> Offered {
    let (test, body) = (choice.field("condition")?.bare(), statements_in(choice.field("consequence")?));
    let merge = *body.iter().find(|&&one| one.is(Form::Statement) && has_doubling(one))?;
    let loops = Vec::from_iter(choice.outwards().filter(|&one| is_loop(one) && code.reached_from(one).iter().all(|it| !it.contains(one))));
    let name = code.new_name(&["merged", "has_merged"]);
    let mut add = |before: Part<'a>, declaration: String, is_free: String, marking: String, family: &str| {
        let and = if code.is_python() { "and" } else { "&&" };
        let mut edits = vec![Edit::insert(test.bytes().end, format!(" {and} {is_free}"))];
        edits.extend(code.insert_before(before, &declaration)?.into_iter().chain(code.insert_after(merge, &code.ended(marking))?));
        let lesson = lesson!(
            "this is also true for a tile that has just merged", "방금 합쳐진 타일에 대해서도 참이 됩니다";
            "A tile may merge only once in a move. Nothing here remembers that a tile came from a merge, so it can merge again.",
            "타일은 한 번의 이동에서 한 번만 합쳐질 수 있습니다. 여기서는 어떤 타일이 합쳐진 것인지 기억하지 않아 또 합쳐집니다.",
        );
        changes.push(Change::new(test, edits, 4, lesson).in_family(family));
        Some(())
    };
    let target = merge.child(0).and_then(setting).map(|(target, _)| target).filter(|target| target.is(Form::Index));
    let indices = Vec::from_iter(target.into_iter().flat_map(Part::all).filter_map(Part::indexed).take(2).map(|it| it.1.text()));
    // One number is enough where a line is finished before the next begins.
    let lists = merge.all().filter_map(|one| one.callee().and_then(|it| it.0).or(one.indexed().map(|it| it.0))).take(1);
    let lengths = lists.map(|list| code.by_language([format!("len({})", list.text()), format!("{}.length", list.text()), format!("{}.size()", list.text()), format!("{}.size()", list.text())]));
    for position in indices.iter().map(|&index| index.to_owned()).chain(lengths) {
        for (level, &inner) in loops.iter().enumerate().take(2) {
            let is_other = format!("{position} !{} {name}", &code.equals()[1..]);
            add(inner, code.declared(&name, -1), is_other, format!("{name} = {position}"), &format!("{level} {}", indices.len()));
        }
    }
    let ([column, row], outer) = (<[&str; 2]>::try_from(indices).ok()?, *loops.last()?);
    let (side, cell) = (code.side_at(outer)?, format!("{name}[{row}][{column}]"));
    let declaration = code.ended(code.by_language([
        format!("{name} = [[False] * {side} for _ in range({side})]"),
        format!("const {name} = Array.from({{ length: {side} }}, () => Array({side}).fill(false))"),
        format!("boolean[][] {name} = new boolean[{side}][{side}]"),
        format!("{} {name}[21][21] = {{0}}", if code.language == Language::C { "int" } else { "bool" }),
    ]));
    add(outer, declaration, format!("{}{cell}", if code.is_python() { "not " } else { "!" }), format!("{cell} = {}", code.truth(true)), "board")
}

super::examples! {
    Python: "«→merged = -1\n»for v in row:\n    if s[-1] == v«→ and len(s) != merged»:\n        s[-1] *= 2«→\n        merged = len(s)»",
    Java: "class A { int n; void f() {\n  «→boolean[][] merged = new boolean[n][n];\n  »for (int i = 0; i < n; i++) {\n    if (b[r][c] == v«→ && !merged[r][c]») {\n      b[r][c] *= 2;«→\n      merged[r][c] = true;»\n    }\n  }\n} }",
}
