//! A right move in the place of one that no small change repairs.
//!
//! It replaces the loops that move tiles, and keeps the function, its names and all round it.

use slide2048_engine::Direction;

use super::tools::*;

pub const NAME: &str = "rewrite";

/// A move seldom comes after more loops than these, which copy the board or slide its tiles.
const MOST_STARTS: usize = 4;

/// How a piece of code knows its direction.
enum Way<'a> {
    Fixed(Direction),
    /// A variable, and its value for each of `Direction::ALL`.
    Chosen(&'a str, [String; 4]),
}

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
    let answer = code.answers().into_iter().map(Part::text).find(|&name| {
        inside.iter().filter_map(|&one| setting(one)).any(|(target, _)| target.text() == name)
    });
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
            let text = right_move(code, &names, [from, to, &side], way, first, answer);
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

/// Ours, which hide none of the learner's.
struct Names([String; 8]);

impl Names {
    fn new<'a>(code: Code<'a>, place: Part<'a>, replaced: &[Part<'a>]) -> Self {
        let known = code.variables_at(place);
        let after = neighbours(replaced[replaced.len() - 1]).1;
        let is_free = |name: &&&str| {
            // Python's loop variables outlive their loops, and may be used again.
            let is_spent = |one: &Part<'a>| {
                code.is_python()
                    && one.parent().is_some_and(|it| is_loop(it) && !it.contains(place))
            };
            !known.iter().any(|one| one.text() == **name && !is_spent(one))
                && code.function_named(name).is_none()
                && !after.iter().any(|one| one.is(Form::Declaration) && mentions(*one, name))
        };
        let wanted: [&[&str]; 8] = [
            &["i", "a"],
            &["j", "k"],
            &["r", "row"],
            &["c", "col"],
            &["line", "tiles"],
            &["count", "filled"],
            &["last", "previous"],
            &["tile", "value"],
        ];
        Self(wanted.map(|names| {
            names.iter().find(is_free).map_or_else(|| code.new_name(names), |&name| name.to_owned())
        }))
    }
}

fn right_move(
    code: Code<'_>,
    names: &Names,
    [from, to, side]: [&str; 3],
    way: &Way<'_>,
    first: usize,
    answer: Option<&str>,
) -> String {
    let Names([i, j, r, c, line, count, last, tile]) = names;
    let (equals, shifted) =
        (
            code.equals(),
            |index: &str| if first == 0 { index.to_owned() } else { code.joined(index, "+", 1) },
        );
    let (across, near) = (shifted(i), shifted(j));
    let far =
        code.joined(&if first == 0 { code.joined(side, "-", 1) } else { side.to_owned() }, "-", j);
    let (finding, cell) = match way {
        Way::Fixed(Direction::Up) => (String::new(), format!("[{near}][{across}]")),
        Way::Fixed(Direction::Down) => (String::new(), format!("[{far}][{across}]")),
        Way::Fixed(Direction::Left) => (String::new(), format!("[{across}][{near}]")),
        Way::Fixed(Direction::Right) => (String::new(), format!("[{across}][{far}]")),
        Way::Chosen(name, [up, down, left, right]) => {
            let pick = |one: &str, other: &str| match code.is_python() {
                true => format!(
                    "{near} if {name} == {one} else {far} if {name} == {other} else {across}"
                ),
                false => format!(
                    "{name} {equals} {one} ? {near} : {name} {equals} {other} ? {far} : {across}"
                ),
            };
            (
                format!(
                    "{}\n{}\n",
                    code.declared(r, pick(up, down)),
                    code.declared(c, pick(left, right))
                ),
                format!("[{r}][{c}]"),
            )
        }
    };
    let empty_line = code.ended(code.by_language([
        format!("{line} = [0] * {side}"),
        format!("const {line} = Array({side}).fill(0)"),
        format!("int[] {line} = new int[{side}]"),
        format!("int {line}[20] = {{0}}"),
    ]));
    let merging = [
        code.ended(format!("{line}[{}] *= 2", code.joined(count, "-", 1))),
        code.ended(format!("{last} = 0")),
    ];
    let placing = [
        code.ended(format!("{line}[{count}] = {tile}")),
        code.stepped(count, '+'),
        code.ended(format!("{last} = {tile}")),
    ];
    let taking = [
        finding.clone() + &code.declared(tile, format!("{from}{cell}")),
        code.nested("if", &format!("{tile} {equals} 0"), &code.ended("continue")),
        code.nested("if", &format!("{tile} {equals} {last}"), &merging.join("\n"))
            + if code.is_python() { "\n" } else { " " }
            + &code.nested("else", "", &placing.join("\n")),
    ];
    let counting = answer
        .map_or(String::new(), |name| format!("\n{}", code.raised(name, &format!("{line}[{j}]"))));
    let writing = finding + &code.ended(format!("{to}{cell} = {line}[{j}]")) + &counting;
    let body = [
        empty_line,
        code.declared(count, 0),
        code.declared(last, 0),
        code.counting(j, side, &taking.join("\n")),
        code.counting(j, side, &writing),
    ];
    code.counting(i, side, &body.join("\n"))
}
