//! One loop for all four directions, which starts from the same side for each.

use super::tools::*;

pub const NAME: &str = "scan-order";

use super::loop_direction::ends;

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    code.loops().filter(|&one| code.merges(one)).for_each(|part| _ = at(code, part, changes));
}

fn at<'a>(code: Code<'a>, part: Part<'a>, changes: &mut Vec<Change>) -> Offered {
    let (_, last, _) =
        ends(code, part).filter(|(first, _, is_rising)| first == "0" && *is_rising)?;
    let body = part.field("body")?;
    let name = part.all().find(|one| one.is(Form::Name))?.text();
    let step = code.new_name(&[&format!("{name}{name}")]);
    let in_head =
        part.all().filter(|&one| one.text() == name && one.is(Form::Name) && !body.contains(one));
    let renamed = Vec::from_iter(in_head.map(|one| Edit::replace(one, &step)));
    let parameters =
        function_of(part)?.parameters().into_iter().filter_map(Part::declared).map(Part::text);
    for direction in parameters.filter(|one| code.dimensions(one) == 0 && mentions(body, one)) {
        for value in 0..=4 {
            let (test, back) =
                (format!("{direction} {} {value}", code.equals()), code.joined(&last, "-", &step));
            let index = if code.is_python() {
                format!("{back} if {test} else {step}")
            } else {
                format!("{test} ? {back} : {step}")
            };
            let edits = [
                renamed.clone(),
                code.insert_before(*statements_in(body).first()?, &code.declared(name, index))?,
            ]
            .concat();
            let lesson = lesson!(
                "this starts from the same side for every direction", "어느 방향이든 같은 쪽에서부터 살펴봅니다";
                "The tile nearest to the wall must move first. For some directions, that tile is at the other end.",
                "벽에 가장 가까운 타일부터 움직여야 합니다. 방향에 따라서는 그 타일이 반대쪽 끝에 있습니다.",
            );
            changes.push(
                Change::new(part.field("right").or(part.field("condition"))?, edits, 4, lesson)
                    .in_family(part.bytes().start * 8 + value),
            );
        }
    }
    Some(())
}

super::examples! {
    Python: "def f(d):\n    for «i→ii» in range(n):\n        «→i = n - 1 - ii if d == 1 else ii\n        »b[i + s[d]] *= 2",
    C: "void f(int d) { for (int «i = 0; i < n; i++→ii = 0; ii < n; ii++») { «→int i = d == 3 ? n - 1 - ii : ii; »b[i + s[d]] *= 2; } }",
}
