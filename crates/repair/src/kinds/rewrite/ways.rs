//! How a piece of code may know which way to move.

use slide2048_engine::Direction;

use crate::kinds::tools::*;

/// So many of the nearest variables may be the direction.
const CHOOSERS: usize = 2;

pub enum Way<'a> {
    Fixed(Direction),
    /// A test, and the direction if it holds. If not, the move goes the opposite way.
    Either(String, Direction),
    /// A variable, and its value for each of `Direction::ALL`.
    Chosen(&'a str, [String; 4]),
}

/// For the code at `start`, which has or calls all that is `inside`. The simplest come first.
pub fn ways<'a>(
    code: Code<'a>,
    start: Part<'a>,
    inside: &[Part<'a>],
    boards: &[&str],
) -> Vec<Way<'a>> {
    let is_given = |name: &&str| {
        let is_set = inside.iter().filter_map(|&one| setting(one)).any(|it| it.0.text() == *name);
        let is_used = inside.iter().any(|one| one.text() == *name);
        is_used && !is_set && !boards.contains(name) && Some(*name) != code.side_at(start)
    };
    let own = code.variables_at(start).into_iter().filter(|&one| function_of(one).is_some());
    let choosers = own.map(Part::text).filter(is_given).filter(|name| !is_settled(start, name));
    let mut ways = Vec::from(Direction::ALL.map(Way::Fixed));
    for name in choosers.take(CHOOSERS) {
        for test in tests_of(code, name, inside) {
            ways.extend(Direction::ALL.map(|direction| Way::Either(test.clone(), direction)));
        }
        let values = values_of(code, name, inside).into_iter().flat_map(orders);
        ways.extend(values.map(|values| Way::Chosen(name, values)));
    }
    ways
}

/// Whether some code is in a branch for one value of a variable.
fn is_settled(part: Part<'_>, name: &str) -> bool {
    part.outwards().any(|outer| {
        let choice = outer.parent().filter(|_| outer.role() == "consequence");
        let test = choice.and_then(|one| one.field("condition")).map(Part::bare);
        let is_equality = test.is_some_and(|test| {
            matches!(test.operator(), "==" | "===")
                && test.child(0).is_some_and(|it| it.text() == name)
        });
        let switch =
            outer.outwards().find(|one| one.is(Form::Switch)).filter(|_| outer.is(Form::Case));
        is_equality
            || switch.and_then(|one| one.child(0)).is_some_and(|it| it.bare().text() == name)
    })
}

/// The learner's tests of that variable alone. With none, it may be a step of 1 or -1.
fn tests_of(code: Code<'_>, name: &str, inside: &[Part<'_>]) -> Vec<String> {
    let tests = inside.iter().filter_map(|one| match one.is(Form::Ternary) && code.is_python() {
        true => one.child(1),
        false => one.field("condition"),
    });
    let is_own = |test: &Part<'_>| {
        mentions(*test, name) && test.all().all(|one| !one.is(Form::Name) || one.text() == name)
    };
    let own = unique(tests.map(Part::bare).filter(is_own));
    match own.len() {
        0 => vec![format!("{name} > 0")],
        1 | 2 => Vec::from_iter(own.iter().map(|test| test.text().to_owned())),
        _ => Vec::new(),
    }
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

/// All 24, that of `Direction::ALL` first.
fn orders(values: [String; 4]) -> impl Iterator<Item = [String; 4]> {
    let all = (0..256).map(|bits: usize| [6, 4, 2, 0].map(|shift| bits >> shift & 3));
    all.filter(|order| (0..4).all(|at| order.contains(&at)))
        .map(move |order| order.map(|at| values[at].clone()))
}
