//! A loop that goes through a line from the wrong end.

use super::tools::*;

pub const NAME: &str = "loop-direction";

use super::off_by_one::moved;

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    for part in code.loops() {
        let Some((first, last, is_rising)) = ends(code, part) else { continue };
        let lesson = lesson!(
            "this loop goes the wrong way", "반복문의 방향이 반대입니다";
            "The order of the cells matters. In a move, the tile nearest to the wall must move and merge first.",
            "칸을 살펴보는 순서가 중요합니다. 이동할 때는 벽에 가장 가까운 타일부터 움직이고 합쳐야 합니다.",
        );
        let marked = part.field("right").or(part.field("condition")).unwrap_or(part);
        changes.extend(
            turned(code, part, &last, &first, is_rising)
                .map(|edits| Change::new(marked, edits, 3, lesson).in_family(is_rising)),
        );
    }
}

/// The first and the last value of a counting loop, and whether it counts up.
pub fn ends<'a>(code: Code<'a>, part: Part<'a>) -> Option<(String, String, bool)> {
    let less = |end: Part<'a>, by| {
        moved(code, end, by)
            .or_else(|| Some(code.joined(end.text(), if by < 0 { "-" } else { "+" }, 1)))
    };
    if code.is_python() {
        return match part.field("right").filter(|&call| call_name(call) == "range")?.arguments()[..]
        {
            [end] => Some(("0".into(), less(end, -1)?, true)),
            [start, end] => Some((start.text().into(), less(end, -1)?, true)),
            [start, end, step] if number(step) == Some(-1) => {
                Some((start.text().into(), less(end, 1)?, false))
            }
            _ => None,
        };
    }
    let start = part.child(0)?.all().find_map(setting)?.1?.text().into();
    let test = part.field("condition")?.all().find(|one| one.is(Form::Binary))?;
    match (test.operator(), test.child(1)?) {
        ("<", end) => Some((start, less(end, -1)?, true)),
        (">", end) => Some((start, less(end, 1)?, false)),
        (operator @ ("<=" | ">="), end) => Some((start, end.text().into(), operator == "<=")),
        _ => None,
    }
}

fn turned<'a>(
    code: Code<'a>,
    part: Part<'a>,
    first: &str,
    last: &str,
    was_rising: bool,
) -> Option<Vec<Edit>> {
    let beyond = |by: i64| match (
        last.parse::<i64>(),
        last.trim_end_matches('1').trim_end().strip_suffix('-'),
    ) {
        (Ok(last), _) => (last + by).to_string(),
        (_, Some(side)) if by > 0 => side.trim_end().to_owned(),
        _ => code.joined(last, if by > 0 { "+" } else { "-" }, 1),
    };
    if code.is_python() {
        let text = match (was_rising, first) {
            (true, _) => format!("range({first}, {}, -1)", beyond(-1)),
            (false, "0") => format!("range({})", beyond(1)),
            (false, _) => format!("range({first}, {})", beyond(1)),
        };
        return Some(vec![Edit::replace(part.field("right")?, text)]);
    }
    let (name, start) = part.child(0)?.all().find_map(setting)?;
    let (name, test) =
        (name.text(), part.field("condition")?.all().find(|one| one.is(Form::Binary))?);
    let step = part.field("update").or(part.field("increment"))?;
    let (limit, sign) = if was_rising {
        (format!("{name} >= {last}"), "--")
    } else {
        (format!("{name} < {}", beyond(1)), "++")
    };
    Some(vec![
        Edit::replace(start?, first),
        Edit::replace(test, limit),
        Edit::replace(step, format!("{name}{sign}")),
    ])
}

super::examples! {
    Python: "for j in «range(n)→range(n - 1, -1, -1)»: pass",
    Python: "for j in «range(n - 1, -1, -1)→range(n)»: pass",
    Java: "class A { void f() { for (int j = «0; j < n - 1; j++→n - 2; j >= 0; j--») {} } }",
}
