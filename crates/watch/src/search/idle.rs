//! Programs that have no steps to read, because they hardly move.

use slide2048_engine::{Board, Direction, Solver};

use super::reach::reached;
use crate::trace::Trace;
use crate::{Code, Fault, Grid, Observation};

/// The fault, if the program makes every first move on a board, and no second one.
#[inline(never)]
pub(crate) fn only_first_moves(trace: &Trace, allowed: u16) -> Option<Observation> {
    let held = trace.held();
    let firsts =
        Direction::ALL.map(|direction| Grid::from(&trace.input.slide(direction)).canonical());
    let are_distinct = (0..4).all(|index| !firsts[..index].contains(&firsts[index]));
    let all = reached(&trace.input, |_, _, after| held.contains(after));
    let is_shallow =
        firsts.iter().all(|first| held.contains(first)) && all.iter().all(|one| one.path.len() < 2);
    if !(trace.is_whole && are_distinct && is_shallow) {
        return None;
    }
    let from = reached(&trace.input, |_, moves, _| moves == 0);
    let (from, direction) = super::left_out(&from, allowed, |_, _, after| held.contains(after))?;
    let fault = Fault::NeverPlayed {
        path: from.path.clone(),
        direction,
        is_dead_end: true,
        is_made_elsewhere: false,
    };
    Some(Observation { input: trace.input.clone(), fault, place: None })
        .filter(|_| !from.path.is_empty())
}

/// The fault, if the code that merges tiles runs on no board, and no board is ever changed.
#[inline(never)]
pub(crate) fn no_moves(
    code: &Code,
    traces: &[Trace],
    failing: &Board,
    allowed: u16,
) -> Option<Observation> {
    let merging = Vec::from_iter((1..code.sites.len()).filter(|&site| code.merges_tiles(site)));
    let is_idle = |trace: &Trace| {
        let sum = i128::from(trace.input.sum());
        trace.is_whole
            && trace.printed.is_none_or(|printed| printed <= trace.input.largest() as i64)
            && trace.sites().all(|site| !merging.contains(&site))
            && trace.held().iter().all(|grid| grid.sum() != sum || trace.is_input(grid))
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
