//! A merge that does not remember that its tile has merged.

use super::tools::*;

pub const NAME: &str = "merge-once";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for choice in code.all(Form::If) {
        branches(choice).for_each(|branch| _ = at(code, choice, branch, changes));
    }
}

fn at<'a>(
    code: Code<'a>,
    choice: Part<'a>,
    branch: Part<'a>,
    changes: &mut Vec<Change>,
) -> Offered {
    let (test, body) = (choice.field("condition")?.bare(), statements_in(branch));
    // A merge after `else` needs the opposite test.
    let is_else = branch.role() != "consequence";
    let merge = *body.iter().find(|&&one| one.is(Form::Statement) && has_doubling(one))?;
    let loops =
        Vec::from_iter(choice.outwards().filter(|&one| {
            is_loop(one) && code.reached_from(one).iter().all(|it| !it.contains(one))
        }));
    // The learner has flags already, and this merge does not set its own.
    let is_negated = |one: &Part<'_>| {
        matches!(one.operator(), "!" | "not") || one.child(1).is_some_and(|it| it.is(Form::False))
    };
    if let Some(flag) =
        test.all().filter(is_negated).filter_map(|one| one.child(0)).find(|one| one.is(Form::Index))
    {
        let lesson = lesson!(
            "after this merge, something is missing", "합친 뒤에 빠진 것이 있습니다";
            "The test above asks whether the tile has merged already, but this merge leaves no record of that.",
            "위 조건은 타일이 이미 합쳐졌는지를 확인하는데, 여기서는 합치고 나서 그 사실을 기록하지 않습니다.",
        );
        let edits = code
            .insert_after(merge, &code.ended(format!("{} = {}", flag.text(), code.truth(true))))?;
        changes.push(Change::new(merge, edits, 2, lesson).below().in_family("own"));
    }
    let name = code.new_name(&["merged", "has_merged"]);
    let mut add = |before: Part<'a>,
                   declaration: String,
                   [is_free, is_taken]: [String; 2],
                   marking: String,
                   family: &str| {
        let [and, or] = if code.is_python() { ["and", "or"] } else { ["&&", "||"] };
        let addition =
            if is_else { format!(" {or} {is_taken}") } else { format!(" {and} {is_free}") };
        let mut edits = vec![Edit::insert(test.bytes().end, addition)];
        edits.extend(code.insert_before(before, &declaration)?);
        let lesson = lesson!(
            "this does not ask whether the tile has just merged", "방금 합쳐진 타일인지는 확인하지 않습니다";
            "A tile may merge only once in a move. Nothing here remembers that a tile came from a merge, so it can merge again.",
            "타일은 한 번의 이동에서 한 번만 합쳐질 수 있습니다. 여기서는 어떤 타일이 합쳐진 것인지 기억하지 않아 또 합쳐집니다.",
        );
        let mut change = Change::new(test, edits, 4, lesson.clone()).in_family(family);
        change.join(
            Change::new(merge, code.insert_after(merge, &code.ended(marking))?, 4, lesson).below(),
        );
        changes.push(change);
        Some(())
    };
    let target = merge
        .child(0)
        .and_then(setting)
        .map(|(target, _)| target)
        .filter(|target| target.is(Form::Index));
    let indices = Vec::from_iter(
        target
            .into_iter()
            .flat_map(Part::all)
            .filter_map(Part::indexed)
            .take(2)
            .map(|it| it.1.text()),
    );
    // One number is enough where a line is finished before the next begins.
    let lists = merge
        .all()
        .filter_map(|one| one.callee().and_then(|it| it.0).or(one.indexed().map(|it| it.0)))
        .take(1);
    let lengths = lists.map(|list| {
        code.by_language([
            format!("len({})", list.text()),
            format!("{}.length", list.text()),
            format!("{}.size()", list.text()),
            format!("{}.size()", list.text()),
        ])
    });
    for position in indices.iter().map(|&index| index.to_owned()).chain(lengths) {
        for (level, &inner) in loops.iter().enumerate().take(2) {
            let is_other =
                ["!", "="].map(|first| format!("{position} {first}{} {name}", &code.equals()[1..]));
            add(
                inner,
                code.declared(&name, -1),
                is_other,
                format!("{name} = {position}"),
                &format!("{level} {}", indices.len()),
            );
        }
    }
    let [column, row] = <[&str; 2]>::try_from(indices).ok()?;
    let (side, cell) = (code.side_at(choice)?, format!("{name}[{row}][{column}]"));
    let declaration = code.ended(code.by_language([
        format!("{name} = [[False] * {side} for _ in range({side})]"),
        format!("const {name} = Array.from({{ length: {side} }}, () => Array({side}).fill(false))"),
        format!("boolean[][] {name} = new boolean[{side}][{side}]"),
        format!(
            "{} {name}[21][21] = {{0}}",
            if code.language == Language::C { "int" } else { "bool" }
        ),
    ]));
    let tests = [format!("{}{cell}", if code.is_python() { "not " } else { "!" }), cell.clone()];
    for (level, &outer) in
        loops.iter().enumerate().take(3).skip(loops.len().min(2).saturating_sub(1))
    {
        add(
            outer,
            declaration.clone(),
            tests.clone(),
            format!("{cell} = {}", code.truth(true)),
            &format!("board {level}"),
        );
    }
    Some(())
}

super::examples! {
    Python: "«→merged = -1\n»for v in row:\n    if s[-1] == v«→ and len(s) != merged»:\n        s[-1] *= 2«→\n        merged = len(s)»",
    Python: "if b[k] == v and not done[k]:\n    b[k] *= 2«→\n    done[k] = True»",
    Java: "class A { int n; void f() {\n  «→boolean[][] merged = new boolean[n][n];\n  »for (int i = 0; i < n; i++) {\n    if (b[r][c] == v«→ && !merged[r][c]») {\n      b[r][c] *= 2;«→\n      merged[r][c] = true;»\n    }\n  }\n} }",
}
