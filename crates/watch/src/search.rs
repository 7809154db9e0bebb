//! When every move is right: which boards did the program get to, and which should it have?

use std::collections::VecDeque;

use rustc_hash::FxHashSet;
use slide2048_engine::{Board, Direction, Solver};

use crate::code::{Kind, SiteId};
use crate::steps::{Shape, Step};
use crate::trace::{Event, Trace};
use crate::{Code, Fault, Grid, Mark, Note, Observation, Place, answer};

/// A board that the program held, and the fewest moves to it through others that it held.
struct Reached {
    board: Board,
    path: Vec<Direction>,
}

/// In order of their moves, whatever their orientation in the program.
fn reached(input: &Board, held: &FxHashSet<Grid>) -> Vec<Reached> {
    let mut waiting = VecDeque::from([Reached { board: input.clone(), path: Vec::new() }]);
    let (mut seen, mut all) = (FxHashSet::from_iter([Grid::from(input).canonical()]), Vec::new());
    while let Some(from) = waiting.pop_front() {
        for direction in Direction::ALL {
            let board = from.board.slide(direction);
            let grid = Grid::from(&board).canonical();
            if held.contains(&grid) && seen.insert(grid) {
                waiting.push_back(Reached { board, path: [&from.path[..], &[direction]].concat() });
            }
        }
        all.push(from);
    }
    all
}

/// Whether the program makes every first move, and no second one.
pub(crate) fn makes_only_first_moves(trace: &Trace) -> bool {
    let held = trace.held();
    let is_held = |&direction: &Direction| {
        held.contains(&Grid::from(&trace.input.slide(direction)).canonical())
    };
    trace.is_whole
        && Direction::ALL.iter().all(is_held)
        && reached(&trace.input, &held).iter().all(|one| one.path.len() < 2)
}

/// The fault, if the code that merges tiles runs on no board, and no board is ever changed.
pub(crate) fn no_moves(
    code: &Code,
    traces: &[Trace],
    failing: &Board,
    allowed: u16,
) -> Option<Observation> {
    let merges =
        |&site: &SiteId| code.moves_tiles(site) && code.has_inside(site, |one| one.effects.doubles);
    let merging = Vec::from_iter((1..code.sites.len()).filter(merges));
    let is_idle = |trace: &Trace| {
        let sum = i128::from(trace.input.sum());
        trace.is_whole
            && trace.printed.is_none_or(|printed| printed <= trace.input.largest() as i64)
            && (0..trace.events.len())
                .filter_map(|time| trace.site(time))
                .all(|site| !merging.contains(&site))
            && trace
                .held()
                .iter()
                .all(|grid| grid.sum() != sum || grid.is_like(&Grid::from(&trace.input)))
    };
    let site = *merging.first().filter(|_| traces.len() > 1 && traces.iter().all(is_idle))?;
    let first_move = |input: &Board| {
        Some((input.clone(), *Solver::new(allowed).shortest(true).solve(input).moves.first()?))
    };
    let (input, direction) = traces
        .iter()
        .find(|trace| trace.input == *failing)
        .into_iter()
        .chain(traces)
        .find_map(|trace| first_move(&trace.input))?;
    Some(Observation {
        input,
        fault: Fault::NoMoves { direction },
        place: Some(code.place(site, site)),
    })
}

/// Why a whole run, with these steps, printed a wrong answer.
pub(crate) fn wrong_answer(
    code: &Code,
    shape: Option<&Shape>,
    trace: &Trace,
    steps: &[Step<'_>],
    allowed: u16,
) -> Option<Observation> {
    let right = Solver::new(allowed).solve(&trace.input).largest;
    if trace.printed == Some(right as i64) {
        return None;
    }
    let held = trace.held();
    let reached = reached(&trace.input, &held);
    let with = |tile: i64| reached.iter().find(|one| one.board.largest() as i64 == tile);
    let observation = |fault, place| Some(Observation { input: trace.input.clone(), fault, place });
    let marked = |mark: Option<Mark>| {
        let place = shape.and_then(|shape| place(code, shape, trace))?;
        Some(Place {
            marks: Vec::from_iter(mark.or_else(|| loop_over_moves(code, shape?, trace))),
            ..place
        })
    };

    let own = || steps.iter().filter(|step| std::ptr::eq(step.trace, trace));
    if let Some(printed) = trace.printed.filter(|&printed| printed > right as i64) {
        let to_tile = with(printed).map(|beyond| beyond.path.clone());
        let path = to_tile
            .or_else(|| one_too_many(&Vec::from_iter(own()), allowed).filter(|_| !trace.is_whole));
        if let Some(path) = path {
            let mark = shape.and_then(|shape| stop(code, shape, trace, None));
            return observation(Fault::TooManyMoves { path, allowed }, marked(mark));
        }
    }
    if !trace.is_whole {
        return None;
    }
    if let Some(best) = with(right as i64).filter(|best| best.path.len() <= allowed.into()) {
        // A tile that is too high, and was really there, was not made by the moves that we followed.
        let was_held = |printed: i64| {
            printed > right as i64
                && held.iter().any(|grid| {
                    grid.cells().contains(&printed) && grid.sum() == trace.input.sum().into()
                })
        };
        let fault = Fault::LostAnswer { path: best.path.clone(), printed: trace.printed };
        // If the search was cut off at that very board, that is part of the story.
        let last = own().find(|step| {
            step.after.is_like(&Grid::from(&best.board)) && step.depth < Some(allowed.into())
        });
        let cut = shape.zip(last).and_then(|(shape, last)| stop(code, shape, trace, Some(last)));
        let mut place = answer::place(code, trace);
        place.iter_mut().for_each(|place| place.marks.extend(cut.clone()));
        return observation(fault, place).filter(|_| !trace.printed.is_some_and(was_held));
    }
    if trace.printed > Some(right as i64) {
        return None;
    }

    let left_out = |from: &Reached| {
        let left = allowed.checked_sub(from.path.len() as u16 + 1)?;
        let is_new = |direction: &Direction| {
            !held.contains(&Grid::from(&from.board.slide(*direction)).canonical())
        };
        let wins = |direction: &Direction| {
            Solver::new(left).solve(&from.board.slide(*direction)).largest == right
        };
        Direction::ALL.into_iter().filter(is_new).find(wins)
    };
    let (from, direction) = reached.iter().find_map(|from| Some((from, left_out(from)?)))?;
    let grid = Grid::from(&from.board);
    let last = own().rfind(|step| step.after.is_like(&grid));
    let is_dead_end = last.is_some() && !own().any(|step| step.before.is_like(&grid));
    let mark = shape
        .zip(last)
        .filter(|_| is_dead_end)
        .and_then(|(shape, last)| stop(code, shape, trace, Some(last)));
    observation(
        Fault::NeverPlayed { path: from.path.clone(), direction, is_dead_end },
        marked(mark),
    )
}

/// The moves of a line of play that is one longer than allowed.
fn one_too_many(steps: &[&Step<'_>], allowed: u16) -> Option<Vec<Direction>> {
    let too_deep = |step: &&Step<'_>| step.depth == Some(usize::from(allowed) + 1);
    let last = steps
        .iter()
        .position(|step| too_deep(step) && !step.before.is_like(&step.after))
        .or(steps.iter().position(too_deep))?;
    let (mut board, mut path) = (steps[last].trace.input.clone(), Vec::new());
    for depth in 1..=usize::from(allowed) + 1 {
        let step = steps[..=last].iter().rfind(|step| step.depth == Some(depth))?;
        let direction = Direction::ALL
            .into_iter()
            .find(|&one| Grid::from(&board.slide(one)).is_like(&step.after))?;
        board = board.slide(direction);
        path.push(direction);
    }
    Some(path)
}

/// The code that decides which moves are played.
pub(crate) fn place(code: &Code, shape: &Shape, trace: &Trace) -> Option<Place> {
    let inner = match shape {
        Shape::Recursion { functions, .. } => functions[0],
        Shape::Sequence { site, .. } | Shape::Fan { site, .. } => *site,
        Shape::Calls(functions) => {
            trace.calls.iter().rfind(|call| call.function == functions[0].0)?.from.0
        }
    };
    let outer = code.outwards(inner).filter(|&site| site != 0).last()?;
    Some(code.place(outer, outer))
}

fn loop_over_moves(code: &Code, shape: &Shape, trace: &Trace) -> Option<Mark> {
    let inner = match shape {
        Shape::Sequence { site, .. } | Shape::Fan { site, .. } => *site,
        Shape::Recursion { functions, .. } => {
            trace.calls.iter().rfind(|call| functions.contains(&call.function))?.from.0
        }
        Shape::Calls(_) => return None,
    };
    let site = code.outwards(inner).find(|&site| code.sites[site].kind == Kind::Loop)?;
    Some(code.mark(site, Note::PlaysMoves))
}

/// The condition on which the call after a step returned with no call of its own. With no step,
/// that of the deepest call.
fn stop(code: &Code, shape: &Shape, trace: &Trace, after: Option<&Step<'_>>) -> Option<Mark> {
    let Shape::Recursion { functions, .. } = shape else { return None };
    let calls =
        (0..trace.calls.len()).filter(|&call| functions.contains(&trace.calls[call].function));
    let call = match after {
        Some(step) => calls.into_iter().find(|&call| trace.calls[call].start + 1 == step.end)?,
        None => calls.max_by_key(|&call| trace.outwards(call).count())?,
    };
    if trace.calls[call + 1..]
        .iter()
        .take_while(|inner| inner.start < trace.calls[call].end)
        .any(|inner| functions.contains(&inner.function))
    {
        return None;
    }
    let call = &trace.calls[call];
    let is_own = |site: &SiteId| code.sites[*site].function == call.function;
    let events = trace.events.get(call.start..call.end)?.iter().rev();
    let last = events
        .filter_map(|event| if let Event::At(site) = *event { Some(site) } else { None })
        .find(is_own)?;
    let arm = code.outwards(last).filter(|&site| code.sites[site].kind == Kind::Arm).last()?;
    code.sites[last].effects.returns.then(|| code.mark(arm, Note::Stops))
}
