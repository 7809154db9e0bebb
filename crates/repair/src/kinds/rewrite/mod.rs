//! A right move in the place of one that no small change repairs.
//!
//! It replaces the loops that move tiles, and keeps the function, its names and all round it.

mod right_move;
mod ways;

use super::tools::*;
use right_move::{Names, Results, right_move};
use ways::ways;

pub const NAME: &str = "rewrite";

/// A move seldom comes after more loops than these, which copy the board or slide its tiles.
const MOST_STARTS: usize = 4;
/// In lines. The code for one direction is seldom longer.
const LONG: usize = 30;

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
    // Of two rewrites that work, the one that leaves more of the learner's code is better.
    let size =
        statements.len() + code.text()[start.bytes().start..end.bytes().end].lines().count() / LONG;
    let ways = ways(code, start, &inside, &grids);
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
                1 + u8::from(from != to) + size.min(4) as u8,
                lesson.clone(),
            );
            (change.kind, change.marks[0].bytes.end) = (NAME, end.bytes().end);
            changes.push(change);
        }
    }
    Some(())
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

    #[test]
    fn a_move_for_two_directions_keeps_the_learners_test() {
        let old = "void side(int step) {\n  for (int i = 0; i < n; i++) b[i][step < 0 ? 0 : 1] *= 2;\n}\nint n, b[9][9];";
        let outline = Outline::new(Language::C, old.into()).unwrap();
        let changes = offer(Code::new(&outline, 5), &["side"], &["b"], 0);
        let line = "int c = step < 0 ? j : n - 1 - j;";
        assert!(changes.iter().any(|change| changed(old, [change]).contains(line)));
    }
}
