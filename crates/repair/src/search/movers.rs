//! Finding where a program makes its moves, from one run.

use std::collections::{BTreeMap, BTreeSet};

use slide2048_simulator::{Call, Observer, Program, Variable};
use slide2048_source::{Form, Part};

use super::bench::{Bench, region_name};
use super::fit::Example;
use crate::code::{Code, function_name, function_of, is_use, squeezed, unique};

const SIDE: usize = 4;
/// The run is stopped after so many calls, or so much fuel.
const CALLS: usize = 1500;
const FUEL: u64 = 400_000;
/// So many calls of each function are looked at.
const LOOKS: usize = 30;
/// A function this near to a move is one. A right move has 1600.
const SURE: usize = 800;

/// The name and the code of a function or a region.
type Unit<'a> = (String, Vec<Part<'a>>);

/// Functions or regions that each make one move.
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

struct Survey {
    /// The functions to look at, each with the names that it or a function that it calls has.
    wanted: BTreeMap<String, BTreeSet<String>>,
    calls: Vec<Seen>,
    open: Vec<usize>,
}

impl Survey {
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

impl Observer for Survey {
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

/// The sets of functions or regions that may be the moves, the likeliest first. And the search, if its
/// calls follow moves. `code` is the learner's own text.
pub fn find(bench: &Bench<'_>, code: Code<'_>, program: &Program) -> (Vec<Movers>, Option<Movers>) {
    let searches = code.searches();
    let is_mover = |&one: &Part<'_>| {
        code.merges(one)
            && function_name(one) != "main"
            && !code.reached_from(one).iter().any(|it| searches.contains(it))
    };
    let named = |function| (function_name(function).to_owned(), vec![function]);
    let functions = Vec::from_iter(code.functions().filter(is_mover).map(named));
    let regions = Vec::from_iter((0..).map(region_name).zip(code.regions()));
    let searches = Vec::from_iter(searches.iter().copied().map(named));
    let input = &Example::several(SIDE, 1, &[2])[0];
    let survey = |units: &[Unit<'_>]| {
        bench.one(|| {
            let names = |parts: &[Part<'_>]| {
                let all = parts
                    .iter()
                    .flat_map(|&one| [one].into_iter().chain(code.reached_from(one)))
                    .flat_map(Part::all);
                let is_local = |name: Part<'_>| {
                    let owner = code.declaration(name.text(), name).and_then(function_of);
                    owner.is_some_and(|owner| !owner.contains(parts[0]) || owner == parts[0])
                };
                let used = all.filter(|&one| is_use(one));
                unique(used.filter(|&one| !is_local(one)))
                    .into_iter()
                    .map(|one| one.text().to_owned())
                    .collect()
            };
            let wanted = units.iter().map(|(name, parts)| (name.clone(), names(parts))).collect();
            let mut survey = Survey { wanted, calls: Vec::new(), open: Vec::new() };
            bench.run(program, &input.input(), FUEL, &mut survey);
            survey
        })
    };
    let direct = |units: &[Unit<'_>]| survey(units).direct(code, units, input);
    let (of_functions, of_regions) = (direct(&functions), direct(&regions));
    // A function that only pushes one tile, or moves one line, is not the move.
    let nearness = |found: &Option<(usize, Movers)>| found.as_ref().map_or(0, |one| one.0);
    let own = nearness(&of_functions);
    let mut found = [(of_functions, &functions), (of_regions, &regions)];
    if own < SURE && nearness(&found[1].0) > own + own / 4 {
        found.reverse();
    }
    let mut direct = Vec::new();
    for (movers, units) in found.into_iter().filter_map(|(one, units)| Some((one?.1, units))) {
        direct.extend([movers.clone(), movers.innermost(code, units)]);
    }
    direct.dedup();
    (direct, survey(&searches).chained(input))
}

impl Movers {
    /// Without those that have another inside them.
    fn innermost(mut self, code: Code<'_>, units: &[Unit<'_>]) -> Self {
        let own = Vec::from_iter(units.iter().filter(|one| self.functions.contains_key(&one.0)));
        for (name, parts) in &own {
            let reached =
                parts.iter().flat_map(|&one| [vec![one], code.reached_from(one)].concat());
            let reached = Vec::from_iter(reached);
            let is_inside = |other: &&Unit<'_>| {
                other.0 != *name && reached.iter().any(|one| one.contains(other.1[0]))
            };
            if own.iter().any(is_inside) && self.functions.len() > 1 {
                self.functions.remove(name);
            }
        }
        self
    }
}

impl Survey {
    /// The index of the first row, by where the input is.
    fn first(&self, input: &Example) -> Option<usize> {
        self.calls
            .iter()
            .flat_map(|call| &call.before)
            .find(|(_, tiles)| input.is_like(tiles))
            .map(|((first, _), _)| *first)
    }

    /// The movers among some units, and how near the best of them is to a move.
    fn direct(
        &self,
        code: Code<'_>,
        units: &[Unit<'_>],
        input: &Example,
    ) -> Option<(usize, Movers)> {
        let first = self.first(input)?;
        let nearness = |name: &str| {
            self.ends(self.of(name).filter_map(|call| Some((call, call.after.as_ref()?))), first)
        };
        let (mut functions, mut best) = (BTreeMap::new(), 0);
        for (name, parts) in units {
            let is_own = |at: usize| self.calls[at].function == *name;
            let inner = Vec::from_iter(
                self.calls
                    .iter()
                    .filter(|call| call.caller.is_some_and(is_own) && call.function != *name),
            );
            // What runs only once is the whole search, unless it crashed in its first move.
            let is_once = self.of(name).nth(1).is_none()
                && (inner.len() > 1 || self.of(name).all(|call| call.after.is_some()));
            let found = nearness(name).or_else(|| {
                // It never came to its end.
                let call = self.of(name).next().filter(|call| call.after.is_none())?;
                let ((_, from), _) =
                    call.before.iter().find(|one| one.0.0 == first && input.is_like(one.1))?;
                let returned = parts[0]
                    .all()
                    .filter(|one| one.is(Form::Return))
                    .filter_map(|one| one.child(0));
                let gives = returned.into_iter().any(|one| code.dimensions(one.text()) == 2);
                Some((0, from.clone(), if gives { Variable::Returned } else { from.clone() }))
            });
            // One that plays several moves is no nearer to a move than what it calls.
            let is_one_move = |own: usize| {
                inner.len() <= self.of(name).count()
                    || nearness(&inner[0].function).is_none_or(|other| other.0 < own)
            };
            if let Some((nearness, from, to)) = found.filter(|one| is_one_move(one.0) && !is_once) {
                best = best.max(nearness);
                functions.insert(name.clone(), (from, to));
            }
        }
        // After a crash in one direction, the others were never called.
        for (name, parts) in units.iter().filter(|(name, _)| self.of(name).next().is_none()) {
            let parameters = |function: Part<'_>| {
                Vec::from_iter(function.parameters().into_iter().map(squeezed))
            };
            let is_alike = |other: &str| {
                code.function_named(other)
                    .is_some_and(|other| parameters(other) == parameters(parts[0]))
            };
            let like =
                functions.iter().find(|(other, _)| is_alike(other)).map(|(_, ends)| ends.clone());
            functions.extend(like.map(|ends| (name.clone(), ends)));
        }
        (!functions.is_empty()).then_some((best, Movers { functions, is_recursion: false, first }))
    }

    /// For a survey of the search. One that only picks its moves, and plays them at its end, has none.
    fn chained(&self, input: &Example) -> Option<Movers> {
        let first = self.first(input)?;
        let steps =
            self.calls.iter().filter_map(|call| Some((&self.calls[call.caller?], &call.before)));
        let (_, from, to) = self.ends(steps, first)?;
        let descent = Vec::from_iter(
            self.calls.iter().take(4).filter_map(|call| call.before.get(&(first, from.clone()))),
        );
        let functions =
            self.wanted.keys().map(|name| (name.clone(), (from.clone(), to.clone()))).collect();
        (from == to && descent.windows(2).any(|pair| pair[0] != pair[1])).then_some(Movers {
            functions,
            is_recursion: true,
            first,
        })
    }

    /// The two variables that are most like the start and the end of a move, and how near they are, in
    /// hundredths of a right line.
    fn ends<'a>(
        &self,
        calls: impl Iterator<Item = (&'a Seen, &'a Boards)>,
        first: usize,
    ) -> Option<(usize, Variable, Variable)> {
        let mut scores = BTreeMap::<_, (usize, usize)>::new();
        for (call, after) in
            calls.filter(|(call, after)| !call.before.is_empty() && !after.is_empty())
        {
            for ((_, from), tiles) in call.before.iter().filter(|one| one.0.0 == first) {
                let Some(example) =
                    Example::new(tiles.clone()).filter(|_| tiles.iter().any(|&tile| tile > 1))
                else {
                    continue;
                };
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
                    let (sum, count) = scores.entry((from, &key.1)).or_default();
                    (*sum, *count) = (*sum + score, *count + usize::from(is_made));
                }
            }
        }
        let ((from, to), (score, count)) =
            scores.into_iter().rev().max_by_key(|&((from, to), (score, _))| (score, from == to))?;
        Some((100 * score / count.max(1), from.clone(), to.clone()))
    }
}
