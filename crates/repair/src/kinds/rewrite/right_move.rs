//! Our move, written with the learner's names.

use slide2048_engine::Direction;

use super::ways::Way;
use crate::kinds::tools::*;

/// What a move tells the code after it, besides the board.
pub struct Results<'a> {
    /// The variable for the largest tile.
    largest: Option<&'a str>,
    /// The variable that says that a tile has moved, and the value that says so.
    change: Option<(&'a str, &'a str)>,
}

impl<'a> Results<'a> {
    pub fn of(code: Code<'a>, statements: &[Part<'a>], inside: &[Part<'a>]) -> Self {
        let is_read_elsewhere = |target: &Part<'a>| {
            let own = code.declaration(target.text(), *target);
            let mut others =
                code.uses().filter(|one| one.text() == target.text() && !inside.contains(one));
            let is_read =
                |one: Part<'_>| one.parent().and_then(setting).is_none_or(|(set, _)| set != one);
            target.is(Form::Name)
                && others.any(|one| {
                    is_read(one)
                        && code.declaration(one.text(), one) == own
                        && own.is_some_and(|it| !statements.iter().any(|all| all.contains(it)))
                })
        };
        let sets = inside
            .iter()
            .filter_map(|&one| setting(one))
            .filter_map(|(target, value)| Some((target, value?)));
        let sets = Vec::from_iter(sets.filter(|one| is_read_elsewhere(&one.0)));
        let is_truth = |value: Part<'_>| value.is(Form::True) || number(value) == Some(1);
        let is_raised = |&&(target, value): &&(Part<'a>, Part<'a>)| {
            let test = target.outwards().find_map(|one| one.field("condition"));
            let is_tested = test.is_some_and(|test| {
                mentions(test, target.text())
                    && matches!(test.bare().operator(), "<" | ">" | "<=" | ">=")
            });
            number(value).is_none()
                && (call_name(value) == "max" || value.is(Form::Ternary) || is_tested)
        };
        Self {
            largest: sets.iter().find(is_raised).map(|one| one.0.text()),
            change: sets
                .iter()
                .find(|one| is_truth(one.1))
                .map(|(target, value)| (target.text(), value.text())),
        }
    }
}

/// Ours, which hide none of the learner's.
pub struct Names([String; 8]);

impl Names {
    pub fn new<'a>(code: Code<'a>, place: Part<'a>, replaced: &[Part<'a>]) -> Self {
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

pub fn right_move(
    code: Code<'_>,
    names: &Names,
    [from, to, side]: [&str; 3],
    way: &Way<'_>,
    first: usize,
    results: &Results<'_>,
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
        Way::Either(test, direction) => {
            let is_near = matches!(direction, Direction::Up | Direction::Left);
            let (one, other) = if is_near { (&near, &far) } else { (&far, &near) };
            let index = match code.is_python() {
                true => format!("{one} if {test} else {other}"),
                false => format!("{test} ? {one} : {other}"),
            };
            match direction {
                Direction::Up | Direction::Down => {
                    (code.declared(r, index) + "\n", format!("[{r}][{across}]"))
                }
                _ => (code.declared(c, index) + "\n", format!("[{across}][{c}]")),
            }
        }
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
    let noting = results.change.map_or(String::new(), |(name, value)| {
        code.nested(
            "if",
            &format!("{from}{cell} !{} {line}[{j}]", &equals[1..]),
            &code.ended(format!("{name} = {value}")),
        ) + "\n"
    });
    let counting = results
        .largest
        .map_or(String::new(), |name| format!("\n{}", code.raised(name, &format!("{line}[{j}]"))));
    let writing = finding + &noting + &code.ended(format!("{to}{cell} = {line}[{j}]")) + &counting;
    let body = [
        empty_line,
        code.declared(count, 0),
        code.declared(last, 0),
        code.counting(j, side, &taking.join("\n")),
        code.counting(j, side, &writing),
    ];
    code.counting(i, side, &body.join("\n"))
}
