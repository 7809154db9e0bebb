//! Which shape a program has.

use rustc_hash::{FxHashMap, FxHashSet};

use super::recursion::recursion;
use super::{Holder, Legal, Shape, Step};
use crate::code::SiteId;
use crate::trace::Trace;
use crate::{Code, Grid};

/// Below this share of right steps, the boards of a shape are not believed to be finished ones.
const LEAST_SHARE: f64 = 0.1;
/// The share of a shape's starting boards that must be the input or its own results.
const LEAST_CLOSURE: f64 = 0.9;

/// How well steps follow the rules. Each different step that changes the board counts once.
#[derive(Clone, Copy, Default)]
struct Score {
    right: f64,
    wrong: f64,
}

impl Score {
    fn of<'a>(steps: impl IntoIterator<Item = &'a Step<'a>>, legal: &Legal) -> Self {
        let moves = steps.into_iter().filter(|step| !step.is_leftover);
        let mut score = Self::default();
        for (before, after) in FxHashSet::from_iter(moves.map(|step| (&step.before, &step.after))) {
            if !before.is_like(after) {
                score.right += f64::from(legal.is_move(before, after));
                score.wrong += f64::from(legal.is_no_move(before, after));
            }
        }
        score
    }

    fn share(self) -> f64 {
        self.right / (self.right + self.wrong).max(1.0)
    }

    fn value(self) -> f64 {
        self.right * self.share()
    }
}

struct Chooser<'a> {
    code: &'a Code,
    traces: &'a [Trace],
    legal: &'a Legal,
}

pub(crate) fn choose(code: &Code, traces: &[Trace], legal: &Legal) -> Option<Shape> {
    let chooser = Chooser { code, traces, legal };
    let trees = [chooser.recursions(), chooser.sequences()].concat();
    let tree = chooser.best(trees.clone());
    if tree.as_ref().is_some_and(|(_, score)| score.wrong == 0.0) {
        return tree.map(|(shape, _)| shape);
    }
    // The other shapes know less of the search, but they can show that the first is a chance fit.
    let mut others = Vec::from_iter(chooser.calls());
    others.extend(chooser.fans());
    others.retain(|shape| chooser.is_closed(shape) && chooser.has_all_merges(shape));
    match (tree, chooser.best(others)) {
        (Some((tree, score)), Some((other, rival))) => {
            let is_believed = match tree {
                Shape::Sequence { .. } => {
                    let steps = chooser.steps(&tree);
                    Score::of(steps.iter().filter(|step| step.is_direct), legal).share()
                        > rival.share() - 0.1
                }
                _ => score.right >= LEAST_SHARE * rival.right,
            };
            Some(if is_believed { tree } else { other })
        }
        (tree, other) => {
            tree.or(other).map(|(shape, _)| shape).or_else(|| chooser.by_form_alone(trees))
        }
    }
}

impl<'a> Chooser<'a> {
    fn steps(&self, shape: &Shape) -> Vec<Step<'a>> {
        self.traces.iter().flat_map(|trace| shape.steps(self.code, trace)).collect()
    }

    /// Of those that score the same, the first.
    fn best(&self, shapes: Vec<Shape>) -> Option<(Shape, Score)> {
        let scored = shapes.into_iter().rev().map(|shape| {
            let score = Score::of(&self.steps(&shape), self.legal);
            (shape, score)
        });
        let believed =
            scored.filter(|(_, score)| score.right >= 2.0 && score.share() >= LEAST_SHARE);
        believed.max_by(|a, b| a.1.value().total_cmp(&b.1.value()))
    }

    /// When hardly a move is right: a shape that has the form of a search all the same. It goes
    /// deep, and many ways, and its board is the input until its first move.
    fn by_form_alone(&self, shapes: Vec<Shape>) -> Option<Shape> {
        let has_form = |shape: &Shape, trace: &Trace| {
            let steps = shape.steps(self.code, trace);
            let depth = steps.iter().filter_map(|step| step.depth).max().unwrap_or(0);
            let starts_at_input = steps.first().is_some_and(|first| {
                let (Shape::Recursion { board, .. } | Shape::Sequence { board, .. }) = shape else {
                    return false;
                };
                let function = self.code.sites[first.anchors[0]].function;
                let held = board.grid(trace, function, first.start + 1, 0).unwrap_or(&first.before);
                [held, &first.before].iter().all(|grid| grid.is_like(&Grid::from(&trace.input)))
            });
            depth >= 4 && steps.len() >= 4 * depth && starts_at_input
        };
        let formed = shapes.into_iter().filter(|shape| {
            self.traces
                .iter()
                .filter(|trace| trace.input.width() > 1)
                .any(|trace| has_form(shape, trace))
        });
        let scored = formed.map(|shape| (Score::of(&self.steps(&shape), self.legal), shape));
        let changing = scored.filter(|(score, _)| score.wrong > 0.0);
        changing
            .max_by(|a, b| {
                (a.0.right, a.0.wrong)
                    .partial_cmp(&(b.0.right, b.0.wrong))
                    .unwrap_or(std::cmp::Ordering::Equal)
            })
            .map(|(_, shape)| shape)
    }

    fn holders(&self, functions: &[SiteId], at_start: bool) -> Vec<Holder> {
        let mut holders = Vec::new();
        for holder in self.traces.iter().flat_map(|trace| Holder::all(trace, functions, at_start)) {
            if !holders.contains(&holder) {
                holders.push(holder);
            }
        }
        holders
    }

    fn recursions(&self) -> Vec<Shape> {
        let mut functions = searches(self.traces);
        functions.sort_unstable();
        let mut sets = Vec::from_iter(functions.iter().map(|&function| vec![function]));
        sets.extend((functions.len() > 1).then_some(functions));
        let mut shapes = Vec::new();
        for functions in sets {
            for board in self.holders(&functions, true) {
                let each =
                    self.traces.iter().map(|trace| recursion(self.code, trace, &functions, &board));
                let (steps, unexplained) =
                    each.fold((0, 0), |sum, one| (sum.0 + one.0.len(), sum.1 + one.1));
                if 10 * unexplained <= steps {
                    shapes.push(Shape::Recursion { functions: functions.clone(), board });
                }
            }
        }
        shapes
    }

    /// The loops that a search does not call itself from.
    fn loops(&self) -> Vec<SiteId> {
        let mut loops = FxHashSet::from_iter(
            self.traces.iter().flat_map(|trace| &trace.passes).map(|pass| pass.site),
        );
        let searches = searches(self.traces);
        let calls = self
            .traces
            .iter()
            .flat_map(|trace| &trace.calls)
            .filter(|call| searches.contains(&call.function));
        let sites = FxHashSet::from_iter(calls.map(|call| call.from.0));
        loops.retain(|&one| {
            self.code.is_work[one] && !sites.iter().any(|&site| self.code.contains(one, site))
        });
        // A loop over rows or cells has more turns on a larger board.
        let most_turns = |trace: &Trace, site| {
            trace
                .passes
                .iter()
                .filter(|pass| pass.site == site)
                .map(|pass| pass.turns.len() - 1)
                .max()
        };
        loops.retain(|&site| {
            self.traces
                .iter()
                .any(|trace| trace.input.width() < 3 && most_turns(trace, site) > Some(2))
        });
        let mut loops = Vec::from_iter(loops);
        loops.sort_unstable();
        loops
    }

    fn sequences(&self) -> Vec<Shape> {
        let shapes = |site: SiteId| {
            self.holders(&[self.code.sites[site].function], false)
                .into_iter()
                .map(move |board| Shape::Sequence { site, board })
        };
        self.loops().into_iter().flat_map(shapes).collect()
    }

    /// The holders that a move may start from and end in.
    fn pairs(&self, site: SiteId) -> Vec<(Holder, Holder)> {
        let function = self.code.sites[site].function;
        let ends = &self.holders(&[function], false);
        let from = |start: Holder| ends.iter().map(move |end| (start.clone(), end.clone()));
        self.holders(&[function], site == function).into_iter().flat_map(from).collect()
    }

    fn fans(&self) -> Vec<Shape> {
        let shapes = |site: SiteId| {
            self.pairs(site).into_iter().map(move |(from, to)| Shape::Fan { site, from, to })
        };
        self.loops().into_iter().flat_map(shapes).collect()
    }

    /// The outermost functions that each make a move.
    fn calls(&self) -> Option<Shape> {
        let mut counts = FxHashMap::<SiteId, usize>::default();
        self.traces
            .iter()
            .flat_map(|trace| &trace.calls)
            .for_each(|call| *counts.entry(call.function).or_default() += 1);
        let (searches, mut found) = (searches(self.traces), Vec::new());
        for function in (0..self.code.sites.len()).filter(|site| {
            counts.contains_key(site) && !searches.contains(site) && self.code.is_work[*site]
        }) {
            let each = self
                .pairs(function)
                .into_iter()
                .map(|(from, to)| Shape::Calls(vec![(function, from, to)]));
            if let Some((Shape::Calls(best), score)) = self.best(each.collect()) {
                found.extend(
                    best.into_iter().filter(|_| score.share() > 0.15).map(|one| (one, score)),
                );
            }
        }
        let is_inner = |function: SiteId, score: Score| {
            self.traces.iter().any(|trace| {
                let first = trace.calls.iter().position(|call| call.function == function);
                let mut outer = first.into_iter().flat_map(|first| trace.outwards(first).skip(1));
                outer.any(|call| {
                    found.iter().any(|(one, rival)| {
                        one.0 == trace.calls[call].function && 5.0 * rival.value() > score.value()
                    })
                })
            })
        };
        let mut outermost = Vec::from_iter(
            found
                .iter()
                .filter(|(one, score)| !is_inner(one.0, *score))
                .map(|(one, _)| one.clone()),
        );
        // One that is nearly always wrong is known by its place: it is called beside the others.
        let merges = |function| {
            self.code.has_inside(function, |site| site.effects.doubles)
                || (found.len() == 3 && self.code.is_work[function])
        };
        let (like, from, to) = outermost.first()?.clone();
        let calls = || self.traces.iter().flat_map(|trace| &trace.calls);
        let caller = self.code.sites[calls().find(|call| call.function == like)?.from.0].function;
        for call in calls().filter(|call| self.code.sites[call.from.0].function == caller) {
            let is_new = !searches.contains(&call.function)
                && !outermost.iter().any(|one| one.0 == call.function);
            if is_new && merges(call.function) {
                outermost.push((call.function, from.clone(), to.clone()));
            }
        }
        Some(Shape::Calls(outermost))
    }

    /// Whether no code that merges tiles runs outside the steps of a shape.
    fn has_all_merges(&self, shape: &Shape) -> bool {
        let within = FxHashSet::from_iter(
            self.steps(shape).iter().flat_map(Step::sites).map(|(_, site)| site),
        );
        let reached = FxHashSet::from_iter(
            self.traces
                .iter()
                .flat_map(|trace| (0..trace.events.len()).filter_map(|time| trace.site(time))),
        );
        let merges = |site: SiteId| {
            self.code.sites[site].effects.doubles && self.code.sites[site].effects.stores
        };
        reached.difference(&within).all(|&site| !merges(site))
    }

    /// Whether the program goes on from the boards that a shape takes for finished. Each function
    /// must also be given the input, which one that only ends a move is not.
    fn is_closed(&self, shape: &Shape) -> bool {
        let (mut known, mut closed, mut all) = (FxHashSet::default(), 0.0, 0.0);
        let steps = self.steps(shape);
        known.extend(self.traces.iter().map(|trace| Grid::from(&trace.input).canonical()));
        known.extend(
            FxHashSet::from_iter(steps.iter().map(|step| &step.after))
                .into_iter()
                .map(Grid::canonical),
        );
        for before in FxHashSet::from_iter(steps.iter().map(|step| &step.before)) {
            closed += f64::from(known.contains(&before.canonical()));
            all += 1.0;
        }
        let gets_input = |function: SiteId| {
            let mut own = steps
                .iter()
                .filter(|step| step.tags[1].0 == function && step.trace.input.width() > 2);
            own.any(|step| step.before.is_like(&Grid::from(&step.trace.input)))
        };
        let is_whole_move = match shape {
            Shape::Calls(functions) => functions.iter().all(|one| gets_input(one.0)),
            _ => steps.iter().any(|step| !step.before.is_like(&Grid::from(&step.trace.input))),
        };
        is_whole_move && closed >= LEAST_CLOSURE * all
    }
}

/// The functions that call themselves more than once from one call.
fn searches(traces: &[Trace]) -> Vec<SiteId> {
    let mut found = FxHashSet::default();
    for trace in traces {
        let mut has_child = vec![false; trace.calls.len()];
        for (index, call) in trace.calls.iter().enumerate() {
            let mut outer = trace.outwards(index).skip(1).take(32);
            if let Some(above) = outer.find(|&above| trace.calls[above].function == call.function) {
                found.extend(
                    std::mem::replace(&mut has_child[above], true).then_some(call.function),
                );
            }
        }
    }
    Vec::from_iter(found)
}
