//! Finding where a program makes its moves, from one run.

use std::collections::{BTreeMap, BTreeSet};

use slide2048_simulator::{Call, Observer, Program, Variable};
use slide2048_source::{Form, Part};

use super::bench::Bench;
use super::fit::Example;
use crate::code::{Code, function_name};

const SIDE: usize = 4;
/// The run is stopped after so many calls, or so much fuel.
const CALLS: usize = 1500;
const FUEL: u64 = 200_000;
/// So many calls of each function are looked at.
const LOOKS: usize = 30;

/// Functions that each make one move.
#[derive(Clone, PartialEq)]
pub struct Movers {
    /// For each, where the board is at its start, and where the result is.
    pub functions: BTreeMap<String, (Variable, Variable)>,
    /// Whether they are the search, so that the result is at the start of the next call.
    pub is_recursion: bool,
    /// The index of the first row and column.
    pub first: usize,
}

/// The boards in a call's variables, by the index of their first row.
type Boards = BTreeMap<(usize, Variable), Vec<i64>>;

struct Seen {
    function: String,
    caller: Option<usize>,
    before: Boards,
    after: Option<Boards>,
}

struct Survey<'a> {
    /// The functions to look at, each with the names that it or a function that it calls has.
    wanted: BTreeMap<&'a str, BTreeSet<&'a str>>,
    calls: Vec<Seen>,
    open: Vec<usize>,
}

impl Survey<'_> {
    fn boards(&self, call: &Call<'_, '_>) -> Boards {
        if self.of(call.name()).nth(LOOKS).is_some() {
            return Boards::new();
        }
        let is_used = |one: &Variable| !matches!(one, Variable::Outer(name) if !self.wanted[call.name()].contains(&name[..]));
        let all = call
            .variables()
            .into_iter()
            .filter(is_used)
            .flat_map(|variable| [(0, variable.clone()), (1, variable)]);
        all.filter_map(|key| Some((key.clone(), call.tiles(&call.cells(&key.1, SIDE, key.0)?))))
            .collect()
    }

    fn of(&self, function: &str) -> impl Iterator<Item = &Seen> {
        self.calls.iter().filter(move |call| call.function == function)
    }
}

impl Observer for Survey<'_> {
    fn enter(&mut self, call: &mut Call<'_, '_>) -> bool {
        if self.wanted.contains_key(call.name()) {
            let (function, caller) = (call.name().to_owned(), self.open.last().copied());
            self.calls.push(Seen { function, caller, before: self.boards(call), after: None });
            self.open.push(self.calls.len() - 1);
        }
        self.calls.len() < CALLS
    }

    fn leave(&mut self, call: &mut Call<'_, '_>) -> bool {
        if let Some(index) = self.open.pop_if(|_| self.wanted.contains_key(call.name())) {
            self.calls[index].after = Some(self.boards(call));
        }
        true
    }
}

/// The functions that make a move, if there are any, and then the search, if its calls follow moves.
pub fn find(bench: &Bench<'_>, code: Code<'_>, program: &Program) -> Vec<Movers> {
    let searches = Vec::from_iter(code.searches().into_iter().map(function_name));
    let merging = code.functions().filter(|&one| {
        code.merges(one)
            && !code.reached_from(one).iter().any(|&it| searches.contains(&function_name(it)))
    });
    let merging = Vec::from_iter(merging.filter(|&one| function_name(one) != "main"));
    let input = Example::several(SIDE, 1, &[2]).remove(0);
    let survey = bench.one(|| {
        let names = |function| {
            [function]
                .into_iter()
                .chain(code.reached_from(function))
                .flat_map(Part::all)
                .filter(|one| one.is(Form::Name))
                .map(Part::text)
                .collect()
        };
        let wanted = merging
            .iter()
            .copied()
            .chain(code.searches())
            .map(|one| (function_name(one), names(one)))
            .collect();
        let mut survey = Survey { wanted, calls: Vec::new(), open: Vec::new() };
        bench.run(program, &input.input(), FUEL, &mut survey);
        survey
    });
    let mut boards = survey.calls.iter().flat_map(|call| &call.before);
    let Some(((first, _), _)) = boards.find(|(_, tiles)| input.is_like(tiles)) else {
        return Vec::new();
    };
    let first = *first;

    let mut direct = BTreeMap::new();
    let nearness = |name: &str| {
        ends(survey.of(name).filter_map(|call| Some((call, call.after.as_ref()?))), first)
    };
    for &function in &merging {
        let name = function_name(function);
        let is_own = |at: usize| survey.calls[at].function == name;
        let inner = Vec::from_iter(
            survey
                .calls
                .iter()
                .filter(|call| call.caller.is_some_and(is_own) && call.function != name),
        );
        let is_once = survey.of(name).nth(1).is_none() && inner.len() > 1;
        let found = nearness(name).or_else(|| {
            // It never came to its end.
            let call = survey.of(name).next().filter(|call| call.after.is_none() && !is_once)?;
            let from = call
                .before
                .iter()
                .filter(|one| one.0.0 == first && input.is_like(one.1))
                .map(|one| &one.0.1)
                .next()?;
            let gives = function.all().any(|one| {
                one.is(Form::Return)
                    && one.child(0).is_some_and(|it| code.dimensions(it.text()) == 2)
            });
            Some((0, from.clone(), if gives { Variable::Returned } else { from.clone() }))
        });
        // One that plays several moves is further from a move than the function that it calls.
        let is_one_move = |own: usize| {
            inner.len() <= survey.of(name).count()
                || nearness(&inner[0].function).is_none_or(|other| other.0 <= own)
        };
        direct.extend(
            found
                .filter(|one| is_one_move(one.0) && !is_once)
                .map(|(_, from, to)| (name.to_owned(), (from, to))),
        );
    }
    // After a crash in one direction, the others were never called.
    for &function in merging.iter().filter(|&&one| survey.of(function_name(one)).next().is_none()) {
        let is_alike = |name: &str| {
            code.function_named(name).is_some_and(|other| {
                other
                    .parameters()
                    .iter()
                    .map(|it| it.text())
                    .eq(function.parameters().iter().map(|it| it.text()))
            })
        };
        let like = direct.iter().find(|(name, _)| is_alike(name)).map(|(_, ends)| ends.clone());
        direct.extend(like.map(|ends| (function_name(function).to_owned(), ends)));
    }

    let is_search = |call: &&Seen| searches.contains(&&call.function[..]);
    let steps = survey.calls.iter().filter(is_search).filter_map(|call| {
        Some((Some(&survey.calls[call.caller?]).filter(is_search)?, &call.before))
    });
    let is_moved_at_once = |variable: &Variable| {
        let descent = survey
            .calls
            .iter()
            .filter(is_search)
            .take(4)
            .filter_map(|call| call.before.get(&(first, variable.clone())));
        Vec::from_iter(descent).windows(2).any(|pair| pair[0] != pair[1])
    };
    let chained = ends(steps, first).filter(|(_, from, to)| from == to && is_moved_at_once(from));
    let chained = chained.into_iter().flat_map(|(_, from, to)| {
        searches.iter().map(move |&name| (name.to_owned(), (from.clone(), to.clone())))
    });
    let both = [(direct, false), (chained.collect(), true)]
        .into_iter()
        .filter(|(functions, _)| !functions.is_empty());
    both.map(|(functions, is_recursion)| Movers { functions, is_recursion, first }).collect()
}

/// The two variables that are most like the start and the end of a move, and how near they are, in
/// hundredths of a right line.
fn ends<'a>(
    calls: impl Iterator<Item = (&'a Seen, &'a Boards)>,
    first: usize,
) -> Option<(usize, Variable, Variable)> {
    let (mut scores, mut count) = (BTreeMap::<_, usize>::new(), 0);
    for (call, after) in calls.filter(|(call, after)| !call.before.is_empty() && !after.is_empty())
    {
        count += 1;
        for ((_, from), tiles) in call.before.iter().filter(|one| one.0.0 == first) {
            let Some(example) = Example::new(tiles.clone()) else { continue };
            for (key, result) in after.iter().filter(|one| one.0.0 == first) {
                let is_made = call.before.get(key) != Some(result) && !example.is_like(result);
                let right = SIDE - example.fit(result).wrong_lines;
                let score = if !is_made {
                    0
                } else if right == SIDE {
                    4 * SIDE
                } else {
                    1 + right
                };
                *scores.entry((from, &key.1)).or_default() += score;
            }
        }
    }
    let ((from, to), score) =
        scores.into_iter().rev().max_by_key(|&((from, to), score)| (score, from == to))?;
    Some((100 * score / count, from.clone(), to.clone()))
}
