//! A loop that starts or ends at the wrong place.

use super::off_by_one::moved;
use super::tools::*;

pub const NAME: &str = "loop-range";

pub fn offer(code: Code<'_>, changes: &mut Vec<Change>) {
    let ranges = code.all(Form::Call).filter(|&call| call_name(call) == "range");
    let mut ends = Vec::from_iter(ranges.flat_map(|call| {
        let all = call.arguments();
        let is_lone = all.len() == 1;
        changes.extend(all.first().filter(|_| is_lone).map(|&end| {
            Change::new(call, vec![Edit::insert(end.bytes().start, "1, ")], 5, lesson(true))
        }));
        all.into_iter().take(2).zip([!is_lone, false])
    }));
    for counting in code.all(Form::For) {
        ends.extend(
            counting
                .child(0)
                .and_then(|first| first.all().find_map(setting)?.1)
                .map(|start| (start, true)),
        );
        for test in counting.field("condition").into_iter().flat_map(Part::all) {
            let other = match test.operator() {
                "<" => "<=",
                "<=" => "<",
                ">" => ">=",
                ">=" => ">",
                _ => continue,
            };
            ends.extend(test.child(1).map(|end| (end, false)));
            // `< 4` is more usual than `<= 3`.
            let cost = 3 + u8::from(other == "<=" && test.child(1).and_then(number).is_some());
            changes.push(Change::new(
                test,
                vec![Edit { bytes: test.operator_bytes(), text: other.into() }],
                cost,
                lesson(false),
            ));
        }
    }
    // If either end will do, the learner has more likely slipped at the last.
    ends.sort_by_key(|&(_, is_start)| is_start);
    for (end, is_start) in ends {
        let steps = [1, -1]
            .into_iter()
            .filter_map(|by| moved(code, end, by))
            .filter(|text| !(is_start && text.starts_with('-')))
            .map(|text| (if text.len() > end.text().len() + 1 { 4 } else { 3 }, text));
        let side = code
            .side_at(end)
            .filter(|_| !is_start && number(end).is_some())
            .map(|side| (4, side.to_owned()));
        // A loop that goes on from another's counter skips what comes before that.
        let first = ["0", "1"].into_iter().filter(|_| is_start && number(end).is_none());
        let first = first.zip([3, 4]).map(|(text, cost)| (cost, text.to_owned()));
        let four = (!is_start && end.is(Form::Name)).then(|| (4, "4".to_owned()));
        let is_power = matches!(end.bare().operator(), "<<" | "**")
            || number(end) > Some(20)
            || (end.bare().operator() == "*" && end.all().any(|one| number(one) == Some(4)));
        let sequences = is_power.then(|| (2, 4i64.pow(code.moves.into()).to_string()));
        let moves = four.as_ref().map(|_| (4, code.moves.to_string()));
        let is_lone =
            end.parent().is_some_and(|list| list.is(Form::Arguments) && list.child(1).is_none());
        let from_one =
            (is_lone && (four.is_some() || number(end) == Some(4))).then(|| (4, "1, 5".to_owned()));
        for (cost, text) in
            steps.chain(side).chain(first).chain(four).chain(moves).chain(from_one).chain(sequences)
        {
            changes.push(Change::replacing(end, text, cost, lesson(is_start)));
        }
    }
}

fn lesson(is_start: bool) -> crate::Lesson {
    match is_start {
        true => lesson!(
            "the loop starts at the wrong place", "반복문의 시작 위치가 잘못되었습니다";
            "Write down the first value that the loop takes, and compare it with the first that it needs.",
            "반복 변수의 첫 값을 적어 보고, 처음에 필요한 값과 비교해 보세요.",
        ),
        false => lesson!(
            "the loop ends at the wrong place", "반복문이 끝나는 위치가 잘못되었습니다";
            "Write down the last value that the loop takes, and compare it with the last that it needs.",
            "반복 변수의 마지막 값을 적어 보고, 마지막에 필요한 값과 비교해 보세요.",
        ),
    }
}

super::examples! {
    Python: "for j in range(n - 1, «0→-1», -1): pass",
    Python: "for d in range(«n→4»): pass",
    C: "void f(int last) { for (int d = «last→0»; d < 4; d++) {} }",
    JavaScript: "for (let code = 0; code < «4 * MOVES→1024»; code++) {}",
    C: "void f() { for (int j = n - 1; j «>→>=» 0; j--) {} }",
    JavaScript: "for (let d = 0; d < «3→4» && left > 0; d++) {}",
    JavaScript: "for (let j = 0; j < «n - 1→n»; j++) {}",
}
