//! Which shape a program has.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use slide2048_engine::Direction;

use super::recursion::recursion;
use super::{Holder, Legal, Mover, Shape, Step};
use crate::code::{Kind, SiteId};
use crate::trace::{Call, Time, Trace};
use crate::{Code, Grid};

/// Below this share of right steps, the boards of a shape are not believed to be finished ones.
/// It is low, since a wrong program may get most of its moves wrong.
const LEAST_SHARE: f64 = 0.1;
/// The same for one function. It is higher, since a helper that does part of a move may fit too.
const LEAST_SHARE_OF_CALLS: f64 = 0.15;
/// One right step may be chance.
const LEAST_RIGHT: f64 = 2.0;
/// A shape's starting boards must be the input or its own results. This share allows for a few
/// that the search has spoilt.
const LEAST_CLOSURE: f64 = 0.9;
/// How far the share of a sequence may trail that of a rival, which knows less of the search.
const SEQUENCE_ALLOWANCE: f64 = 0.1;
/// A recursion or a sequence with fewer right steps than this, for each one of a rival, is a chance fit.
const LEAST_OF_RIVAL: f64 = 0.1;
/// A reading with no wrong step wins if it has this share of the right steps of the best other one.
/// That other may follow a spare copy of the board, which lags behind.
const LEAST_OF_FAULTY: f64 = 0.5;
/// So many different right moves, with no wrong one, are no chance.
const LEAST_CLEARING: f64 = 10.0;
/// A function is taken, and not one that calls it, only if it scores this many times as much.
/// The caller is more likely to make the whole move.
const INNER_LEAD: f64 = 5.0;
/// A recursion may have one board in this many from nowhere. With more, it is the wrong variable.
const STEPS_PER_UNEXPLAINED: usize = 10;
/// The depth that looks like a search: five moves, or one too few.
const LEAST_DEPTH: usize = 4;
/// How many calls up a function is looked for among its callers. More would slow deep traces.
const FARTHEST_CALLER: usize = 32;
/// On a board this narrow, a loop over a line has fewer turns than one over directions or moves.
const NARROW: usize = 2;
/// How many steps show whether a shape makes its results. More only cost time.
const SAMPLE: usize = 200;
const DIRECTIONS: usize = Direction::ALL.len();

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
        for (before, after) in FxHashSet::from_iter(moves.map(Step::boards)) {
            match (!before.is_like(after)).then(|| legal.ways(before, after)).flatten() {
                Some(0) => score.wrong += 1.0,
                Some(_) => score.right += 1.0,
                None => {}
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

#[inline(never)]
pub(crate) fn choose(code: &Code, traces: &[Trace], legal: &Legal) -> Option<Shape> {
    let chooser = Chooser { code, traces, legal };
    let trees = [chooser.recursions(), chooser.sequences()].concat();
    let believed = chooser.believed(trees.clone());
    let tree = believed.first().cloned();
    let least =
        tree.as_ref().map_or(0.0, |(_, best)| LEAST_OF_FAULTY * best.right).max(LEAST_CLEARING);
    if let Some((shape, _)) =
        believed.into_iter().find(|(_, score)| score.wrong == 0.0 && score.right >= least)
    {
        return Some(shape);
    }
    // The other shapes know less of the search, but they can show that the first is a chance fit.
    let fans = chooser.loops().into_iter().flat_map(|site| chooser.movers(site)).map(Shape::Fan);
    let mut others = Vec::from_iter(chooser.calls().into_iter().chain(fans));
    others.retain(|shape| chooser.is_closed(shape) && chooser.has_all_merges(shape));
    // In `for moved in moves(board)`, the moves are made before the turns that get their results.
    if matches!(others.first(), Some(Shape::Calls(_))) {
        others.retain(|shape| !matches!(shape, Shape::Fan(Mover { site, to, .. }) if code.sites[*site].effects.assigns.contains(&to.name)));
    }
    match (tree, chooser.best(others)) {
        (Some((tree, score)), Some((other, rival))) => {
            let is_believed = match tree {
                Shape::Sequence { .. } => {
                    let steps = chooser.steps(&tree);
                    Score::of(steps.iter().filter(|step| step.is_direct), legal).share()
                        > rival.share() - SEQUENCE_ALLOWANCE
                }
                _ => true,
            };
            Some(if is_believed && score.right >= LEAST_OF_RIVAL * rival.right {
                tree
            } else {
                other
            })
        }
        (tree, other) => {
            tree.or(other).map(|(shape, _)| shape).or_else(|| chooser.by_form_alone(trees))
        }
    }
}

/// The functions that each make a move, if there are any. They also show the moves that a search drops.
pub(crate) fn choose_calls(code: &Code, traces: &[Trace], legal: &Legal) -> Option<Shape> {
    let chooser = Chooser { code, traces, legal };
    chooser.calls().filter(|shape| chooser.is_closed(shape) && chooser.has_all_merges(shape))
}

/// Whether each call of a function was a whole, right move.
pub(crate) fn is_right_mover(
    code: &Code,
    traces: &[Trace],
    legal: &Legal,
    function: SiteId,
) -> bool {
    let best = Chooser { code, traces, legal }.best_mover(function);
    best.is_some_and(|(_, score)| score.wrong == 0.0 && score.right >= LEAST_CLEARING)
}

impl<'a> Chooser<'a> {
    fn steps(&self, shape: &Shape) -> Vec<Step<'a>> {
        self.traces.iter().flat_map(|trace| shape.steps(self.code, trace)).collect()
    }

    fn all_calls(&self) -> impl Iterator<Item = &'a Call> {
        self.traces.iter().flat_map(|trace| &trace.calls)
    }

    fn score(&self, shape: Shape) -> (Shape, Score) {
        let score = Score::of(&self.steps(&shape), self.legal);
        (shape, score)
    }

    /// The best first. Those that score the same stay in their order.
    fn believed(&self, shapes: Vec<Shape>) -> Vec<(Shape, Score)> {
        let mut scored = Vec::from_iter(shapes.into_iter().map(|shape| self.score(shape)));
        scored.retain(|(shape, score)| {
            score.right >= LEAST_RIGHT
                && score.share() >= LEAST_SHARE
                && self.makes_its_results(shape)
        });
        scored.sort_by(|(_, a), (_, b)| b.value().total_cmp(&a.value()));
        scored
    }

    fn best(&self, shapes: Vec<Shape>) -> Option<(Shape, Score)> {
        self.believed(shapes).into_iter().next()
    }

    fn best_mover(&self, function: SiteId) -> Option<(Shape, Score)> {
        self.best(self.movers(function).into_iter().map(|one| Shape::Calls(vec![one])).collect())
    }

    /// Whether most steps make their result themselves. A helper that moves one line only finds the
    /// result of the move before it still there, which often fits the rules too. So does a loop that
    /// starts after a move.
    fn makes_its_results(&self, shape: &Shape) -> bool {
        let makes_it = |step: &&Step<'_>| match shape {
            Shape::Recursion { .. } => true,
            Shape::Sequence { site, board } => {
                board.grid(
                    step.trace,
                    self.code.sites[*site].function,
                    step.start,
                    step.depth.unwrap_or(1) - 1,
                ) != Some(&step.after)
            }
            Shape::Calls(_) | Shape::Fan(_) => step.has_made(&step.after),
        };
        // A result that is made again changes no variable.
        let (all, mut seen) = (self.steps(shape), FxHashSet::default());
        let new = all.iter().filter(|step| step.changes_board() && seen.insert(step.boards()));
        let steps = Vec::from_iter(new.take(SAMPLE));
        2 * steps.iter().copied().filter(makes_it).count() >= steps.len()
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
                trace.is_input(held) && trace.is_input(&first.before)
            });
            depth >= LEAST_DEPTH && steps.len() >= DIRECTIONS * depth && starts_at_input
        };
        let traces = || self.traces.iter().filter(|trace| trace.input.width() > 1);
        let formed = shapes.into_iter().filter(|shape| traces().any(|one| has_form(shape, one)));
        let changing = formed.map(|shape| self.score(shape)).filter(|(_, score)| score.wrong > 0.0);
        let best = changing.max_by_key(|(_, score)| (score.right as usize, score.wrong as usize));
        best.map(|(shape, _)| shape)
    }

    /// The holders that have all the tiles at some time, in most runs. A list of rows, columns and tiles is a square too.
    fn boards(&self, functions: &[SiteId], at_start: bool) -> Vec<Holder> {
        let widest = self.traces.iter().map(|trace| trace.input.width()).max().unwrap_or(0);
        let has_all = |holder: &Holder, trace: &Trace| {
            let named = trace.variables.iter().filter(|one| one.name == holder.name);
            let mut grids = named.flat_map(|one| &one.changes).flat_map(|one| &one.grids);
            grids.any(|grid| grid.sum() == trace.input.sum().into() && grid.to_board().is_some())
        };
        let wide =
            || self.traces.iter().filter(|trace| trace.input.width() > NARROW.min(widest - 1));
        let mut holders = Holder::all(self.traces, functions, at_start);
        holders.retain(|holder| {
            2 * wide().filter(|trace| has_all(holder, trace)).count() > wide().count()
        });
        holders
    }

    fn recursions(&self) -> Vec<Shape> {
        let functions = searches(self.traces);
        let mut sets = Vec::from_iter(functions.iter().map(|&function| vec![function]));
        sets.extend((functions.len() > 1).then_some(functions));
        let mut shapes = Vec::new();
        for functions in sets {
            for board in self.boards(&functions, true) {
                let (steps, unexplained): (Vec<_>, Vec<usize>) = self
                    .traces
                    .iter()
                    .map(|trace| recursion(self.code, trace, &functions, &board))
                    .unzip();
                let steps: usize = steps.iter().map(Vec::len).sum();
                if STEPS_PER_UNEXPLAINED * unexplained.iter().sum::<usize>() <= steps {
                    shapes.push(Shape::Recursion { functions: functions.clone(), board });
                }
            }
        }
        shapes
    }

    /// The loops that a search does not call itself from.
    fn loops(&self) -> Vec<SiteId> {
        let narrow = self.traces.iter().filter(|trace| trace.input.width() <= NARROW);
        let passes = narrow.flat_map(|trace| &trace.passes);
        let long = passes.filter(|pass| pass.turns.len() - 1 > NARROW);
        let mut loops = BTreeSet::from_iter(long.map(|pass| pass.site));
        let searches = searches(self.traces);
        let calls = self.all_calls().filter(|call| searches.contains(&call.function));
        let sites = FxHashSet::from_iter(calls.map(|call| call.from.site));
        loops.retain(|&one| {
            self.code.is_work[one] && !sites.iter().any(|&site| self.code.contains(one, site))
        });
        Vec::from_iter(loops)
    }

    fn sequences(&self) -> Vec<Shape> {
        let shapes = |site: SiteId| {
            let mut boards = self.boards(&[self.code.sites[site].function], false);
            // What `for moved in moves(board)` gives does not follow from the turn before.
            boards.retain(|board| {
                !self.code.has_inside(site, |one| {
                    one.kind == Kind::Loop && one.effects.assigns.contains(&board.name)
                })
            });
            boards.into_iter().map(move |board| Shape::Sequence { site, board })
        };
        // A loop over directions is a sequence only if each of its moves changes that same board.
        let is_sequence = |shape: &Shape| match shape {
            Shape::Sequence { site, .. } if self.is_over_directions(*site) => {
                let changing = self.steps(shape).into_iter().filter(Step::changes_board);
                BTreeSet::from_iter(changing.map(|step| step.depth)).len() == DIRECTIONS
            }
            _ => true,
        };
        self.loops().into_iter().flat_map(shapes).filter(is_sequence).collect()
    }

    /// Whether a loop makes the same four different calls each time that it runs. The moves of a
    /// sequence would change from one time to the next.
    fn is_over_directions(&self, site: SiteId) -> bool {
        let mut passes = self.traces.iter().flat_map(|trace| {
            let first_call = |turn: &[Time]| {
                let from = trace.calls.partition_point(|call| call.start < turn[0]);
                let mut within = trace.calls[from..].iter().take_while(|call| call.start < turn[1]);
                let call = within.find(|call| self.code.is_work[call.function])?;
                Some((call.function, &call.arguments))
            };
            let own = trace.passes.iter().filter(move |pass| pass.site == site);
            own.map(move |pass| Vec::from_iter(pass.turns.windows(2).map(first_call)))
        });
        let first = passes.next().unwrap_or_default();
        let mut later = passes.peekable();
        (first.len(), BTreeSet::from_iter(&first).len()) == (DIRECTIONS, DIRECTIONS)
            && later.peek().is_some()
            && later.all(|calls| calls == first)
    }

    /// A loop or a function, with each two holders that its move may start from and end in.
    fn movers(&self, site: SiteId) -> Vec<Mover> {
        let function = self.code.sites[site].function;
        // A function can neither read nor write a variable that only the top of a script names.
        let is_in_reach =
            |holder: &Holder| {
                let is_own = self
                    .traces
                    .iter()
                    .flat_map(|trace| &trace.variables)
                    .any(|one| one.owner == function && one.name == holder.name);
                let name = holder.name.split(['.', '-']).next().unwrap_or_default();
                is_own
                    || self.code.sites.iter().any(|one| {
                        one.function != 0 && one.effects.names.iter().any(|one| one == name)
                    })
            };
        let holders = |at_start| {
            Vec::from_iter(
                Holder::all(self.traces, &[function], at_start).into_iter().filter(is_in_reach),
            )
        };
        let ends = &holders(false);
        let each = |from: Holder| {
            ends.iter().map(move |to| Mover { site, from: from.clone(), to: to.clone() })
        };
        holders(site == function).into_iter().flat_map(each).collect()
    }

    /// The outermost functions that each make a move.
    fn calls(&self) -> Option<Shape> {
        let (searches, mut found) = (searches(self.traces), Vec::new());
        let mut called = BTreeSet::from_iter(self.all_calls().map(|call| call.function));
        // A call within a call of the same function is part of a move, or comes before it.
        let nested = FxHashSet::from_iter(
            self.traces
                .iter()
                .flat_map(|trace| nested_calls(trace).map(|above| trace.calls[above].function)),
        );
        called.retain(|&function| !nested.contains(&function) && self.code.is_work[function]);
        // A function that makes all four moves each time belongs to the search.
        for &function in called.iter().filter(|&&function| !self.calls_four_of(function, &called)) {
            if let Some((Shape::Calls(best), score)) = self.best_mover(function)
                && score.share() > LEAST_SHARE_OF_CALLS
            {
                found.extend(best.into_iter().map(|mover| (mover, score)));
            }
        }
        let is_inner = |function: SiteId, score: Score| {
            self.traces.iter().any(|trace| {
                let first = trace.calls.iter().position(|call| call.function == function);
                let mut outer = first.into_iter().flat_map(|first| trace.outwards(first).skip(1));
                outer.any(|call| {
                    found.iter().any(|(one, rival)| {
                        one.site == trace.calls[call].function
                            && INNER_LEAD * rival.value() > score.value()
                    })
                })
            })
        };
        let outermost = found.iter().filter(|(one, score)| !is_inner(one.site, *score));
        let mut outermost = Vec::from_iter(outermost.map(|(one, _)| one.clone()));
        // One that is nearly always wrong is known by its place: it is called beside the others.
        let merges = |function| {
            self.code.has_inside(function, |site| site.effects.doubles)
                || (found.len() == DIRECTIONS - 1 && self.code.is_work[function])
        };
        let like = outermost.first()?.clone();
        let caller_of = |call: &Call| self.code.sites[call.from.site].function;
        let caller = caller_of(self.all_calls().find(|call| call.function == like.site)?);
        for call in self.all_calls().filter(|call| caller_of(call) == caller) {
            let site = call.function;
            let is_new = !searches.contains(&site) && !outermost.iter().any(|one| one.site == site);
            if is_new && merges(site) {
                outermost.push(Mover { site, ..like.clone() });
            }
        }
        Some(Shape::Calls(outermost))
    }

    /// Whether the first call of a function calls four different ones of these itself.
    fn calls_four_of(&self, function: SiteId, others: &BTreeSet<SiteId>) -> bool {
        self.traces.iter().any(|trace| {
            let Some(first) = trace.calls.iter().position(|call| call.function == function) else {
                return false;
            };
            let inner = trace.calls.iter().filter(|call| call.caller == Some(first));
            let inner = inner.map(|call| call.function).filter(|one| others.contains(one));
            BTreeSet::from_iter(inner).len() >= DIRECTIONS
        })
    }

    /// Whether no code that merges tiles runs outside the steps of a shape.
    fn has_all_merges(&self, shape: &Shape) -> bool {
        let within = FxHashSet::from_iter(
            self.steps(shape).iter().flat_map(Step::sites).map(|(_, site)| site),
        );
        let reached = FxHashSet::from_iter(self.traces.iter().flat_map(Trace::sites));
        let merges = |site: SiteId| {
            self.code.sites[site].effects.doubles && self.code.sites[site].effects.stores
        };
        reached.difference(&within).all(|&site| !merges(site))
    }

    /// Whether the program goes on from the boards that a shape takes for finished. Each function
    /// or loop must also be given the input. One that only ends a move is not, nor is an inner one of
    /// five nested loops.
    fn is_closed(&self, shape: &Shape) -> bool {
        let steps = self.steps(shape);
        let inputs = Vec::from_iter(self.traces.iter().map(|trace| Grid::from(&trace.input)));
        let results = FxHashSet::from_iter(steps.iter().map(|step| &step.after).chain(&inputs));
        let known = FxHashSet::from_iter(results.into_iter().map(Grid::canonical));
        let starts = FxHashSet::from_iter(steps.iter().map(|step| &step.before));
        let closed = starts.iter().filter(|start| known.contains(&start.canonical())).count();
        let gets_input = |site: SiteId| {
            let wide = steps.iter().filter(|step| step.trace.input.width() > NARROW);
            let mut own = wide.filter(|step| step.tags[1].site == site);
            own.any(|step| step.trace.is_input(&step.before))
        };
        let is_whole_move = match shape {
            Shape::Calls(movers) => movers.iter().all(|one| gets_input(one.site)),
            Shape::Fan(mover) => {
                gets_input(mover.site)
                    && steps.iter().any(|step| !step.trace.is_input(&step.before))
            }
            _ => true,
        };
        is_whole_move && closed as f64 >= LEAST_CLOSURE * starts.len() as f64
    }
}

/// For each call within a call of the same function, that outer call.
fn nested_calls(trace: &Trace) -> impl Iterator<Item = usize> {
    trace.calls.iter().enumerate().filter_map(|(index, call)| {
        let mut outer = trace.outwards(index).skip(1).take(FARTHEST_CALLER);
        outer.find(|&above| trace.calls[above].function == call.function)
    })
}

/// The functions that call themselves more than once from one call.
pub(crate) fn searches(traces: &[Trace]) -> Vec<SiteId> {
    let mut found = BTreeSet::new();
    for trace in traces {
        let mut has_child = vec![false; trace.calls.len()];
        let again =
            nested_calls(trace).filter(|&above| std::mem::replace(&mut has_child[above], true));
        found.extend(again.map(|above| trace.calls[above].function));
    }
    Vec::from_iter(found)
}
