//! A right move in the place of one that no small change repairs.
//!
//! It replaces the loops that move tiles, and keeps the function, its names and all round it.

mod right_move;

use slide2048_engine::Direction;

use super::tools::*;
use right_move::{Names, Results, Way, right_move};

pub const NAME: &str = "rewrite";

/// A move seldom comes after more loops than these, which copy the board or slide its tiles.
const MOST_STARTS: usize = 4;

/// `movers` are the functions that were seen to make moves, and the boards that they work on.
pub fn offer<'a>(code: Code<'a>, movers: &[&str], boards: &[&str], first: usize) -> Vec<Change> {
    let searches = code.searches();
    let goes_on = |part: Part<'a>| code.reached_from(part).iter().any(|one| searches.contains(one));
    let mut changes = Vec::new();
    for block in code.all(Form::Block).chain(code.all(Form::Case)) {
        let is_mover = block.role() == "body"
            && block
                .parent()
                .is_some_and(|one| is_function(one) && movers.contains(&function_name(one)));
        let is_inner = block
            .outwards()
            .take_while(|&one| !is_function(one))
            .any(|one| is_loop(one) && !goes_on(one) && !is_over_directions(one));
        let is_work = |one: Part<'a>| {
            !one.is(Form::Return)
                && (one.all().any(is_loop) && !is_counting(code, one)
                    || (is_mover && code.merges(one)))
        };
        let all = if is_inner { Vec::new() } else { statements_in(block) };
        // A search may make its four moves in its own body, with a call after each.
        for all in all.split(|&one| goes_on(one)) {
            let works = Vec::from_iter((0..all.len()).filter(|&at| is_work(all[at])));
            let is_wanted = is_mover || works.iter().any(|&at| code.merges(all[at]));
            let starts = works.iter().filter(|_| is_wanted).take(MOST_STARTS);
            for (&start, &end) in starts.flat_map(|start| works.iter().map(move |end| (start, end)))
            {
                let holds_all = (0..all.len()).all(|at| {
                    (start..=end).contains(&at) || !is_work(all[at]) || !code.merges(all[at])
                });
                if start <= end && holds_all {
                    piece(code, &all[start..=end], boards, first, &mut changes);
                }
            }
        }
    }
    for region in code
        .regions()
        .iter()
        .filter(|_| movers.iter().any(|name| code.function_named(name).is_none()))
    {
        piece(code, region, boards, first, &mut changes);
    }
    changes
}

fn is_over_directions(part: Part<'_>) -> bool {
    part.children()
        .filter(|one| one.role() != "body")
        .flat_map(Part::all)
        .any(|one| matches!(number(one), Some(4 | 5)))
}

/// Whether it only looks for the largest tile.
fn is_counting<'a>(code: Code<'a>, part: Part<'a>) -> bool {
    !code.merges(part) && code.answers().iter().any(|answer| mentions(part, answer.text()))
}

fn piece<'a>(
    code: Code<'a>,
    statements: &[Part<'a>],
    boards: &[&str],
    first: usize,
    changes: &mut Vec<Change>,
) -> Offered {
    let (start, end) = (statements[0], statements[statements.len() - 1]);
    let inside = Vec::from_iter(
        statements
            .iter()
            .flat_map(|&one| [one].into_iter().chain(code.reached_from(one)))
            .flat_map(Part::all),
    );
    let known = code.variables_at(start);
    let is_used = |name: &str| inside.iter().any(|one| one.text() == name);
    let is_indexed = |name: &str| {
        inside.iter().any(|&one| matches!(base(one), (list, 2) if list.text() == name))
    };
    let is_flags = |name: &str| {
        inside.iter().filter_map(|&one| setting(one)).any(|(target, value)| {
            base(target).0.text() == name && value.is_some_and(|it| it.is(Form::True))
        })
    };
    let grids = known
        .iter()
        .map(|one| one.text())
        .filter(|name| (is_indexed(name) || boards.contains(name)) && !is_flags(name));
    let grids = Vec::from_iter(grids.take(3));
    let results = &Results::of(code, statements, &inside);
    let mut ways = Vec::from(Direction::ALL.map(Way::Fixed));
    let choosers = known.iter().filter(|one| {
        function_of(**one).is_some()
            && is_used(one.text())
            && !grids.contains(&one.text())
            && Some(one.text()) != code.side_at(start)
    });
    for chooser in choosers.take(2) {
        ways.extend(
            values_of(code, chooser.text(), &inside)
                .into_iter()
                .flat_map(orders)
                .map(|values| Way::Chosen(chooser.text(), values)),
        );
    }
    let lesson = lesson!(
        "this move does not follow the rules", "이 이동은 규칙과 다르게 동작합니다";
        "For each line, take the tiles in order from the wall, and skip empty cells. Merge a tile with the one before it if they are equal and that one has not merged yet.",
        "각 줄에서 벽에 가까운 타일부터 차례로 가져오고 빈칸은 건너뜁니다. 바로 앞 타일과 값이 같고 그 타일이 아직 합쳐진 적이 없으면 합칩니다.",
    );
    for (from, to) in grids.iter().flat_map(|from| grids.iter().map(move |to| (*from, *to))) {
        let side = code.side_at(start).map_or(
            code.by_language([
                format!("len({from})"),
                format!("{from}.length"),
                format!("{from}.length"),
                format!("{from}.size()"),
            ]),
            str::to_owned,
        );
        let names = Names::new(code, start, statements);
        for way in &ways {
            let text = right_move(code, &names, [from, to, &side], way, first, results);
            let mut change = Change::new(
                start,
                vec![code.replace_all(start, end, &text)],
                1 + u8::from(from != to) + statements.len().min(4) as u8,
                lesson.clone(),
            );
            (change.kind, change.marks[0].bytes.end) = (NAME, end.bytes().end);
            changes.push(change);
        }
    }
    Some(())
}

/// The sets of four values that a direction may have.
fn values_of(code: Code<'_>, name: &str, inside: &[Part<'_>]) -> Vec<[String; 4]> {
    let tests = inside
        .iter()
        .filter(|one| matches!(one.operator(), "==" | "==="))
        .filter_map(|one| one.sides());
    let compared = tests.filter(|(left, _)| left.text() == name).map(|(_, right)| right);
    let labels = inside
        .iter()
        .filter(|one| one.is(Form::Case))
        .filter_map(|case| case.field("value").or(case.child(0)?.child(0)));
    let mut values = unique(compared.chain(labels));
    if values.len() == 3 && values[0].is(Form::Text) {
        values = unique(values.into_iter().chain(
            code.all(Form::Text).filter(|one| one.parent().is_some_and(|list| list.is(Form::List))),
        ));
    }
    match <[Part<'_>; 4]>::try_from(values) {
        Ok(values) => vec![values.map(|value| value.text().to_owned())],
        Err(_) => [0, 1].map(|first| [0, 1, 2, 3].map(|step| (first + step).to_string())).into(),
    }
}

/// All 24.
fn orders(values: [String; 4]) -> impl Iterator<Item = [String; 4]> {
    let all = (0..256).map(|bits: usize| [0, 2, 4, 6].map(|shift| bits >> shift & 3));
    all.filter(|order| (0..4).all(|at| order.contains(&at)))
        .map(move |order| order.map(|at| values[at].clone()))
}

#[cfg(test)]
mod tests {
    use slide2048_source::Outline;

    use super::*;
    use crate::changed;

    #[test]
    fn a_rewrite_still_tells_what_the_old_move_told() {
        let old = "n = 2\nbest = 0\ndef up(b):\n  global best\n  moved = False\n  for i in range(n):\n    if b[1][i] == b[0][i]:\n      b[0][i] *= 2\n      moved = True\n      best = max(best, b[0][i])\n  return moved\nprint(best)\n";
        let outline = Outline::new(Language::Python, old.into()).unwrap();
        let new = changed(old, &offer(Code::new(&outline, 5), &["up"], &["b"], 0)[..1]);
        let end = "      if b[j][i] != line[j]:\n        moved = True\n      b[j][i] = line[j]\n      best = max(best, line[j])\n  return moved\nprint(best)\n";
        assert!(
            new.starts_with(&old[..old.find("    if").unwrap()]) && new.ends_with(end),
            "{new}"
        );
    }
}
