//! Programs that have no steps to read, because they hardly move.

use slide2048_engine::{Board, Direction, Solver};

use super::reach::reached;
use crate::code::{Kind, SiteId};
use crate::decisions::{Decision, close_look, skips};
use crate::trace::Trace;
use crate::{Code, Fault, Grid, Note, Observation, Place};

/// A search that stops at once does so in one of its first calls.
const FIRST_CALLS: usize = 50;

/// The fault, if the program makes every first move on a board, and no second one.
#[inline(never)]
pub(crate) fn only_first_moves(code: &Code, trace: &Trace, allowed: u16) -> Option<Observation> {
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
    let is_move = |&site: &SiteId| {
        let one = &code.sites[site];
        one.kind == Kind::Statement
            && code.is_work[site]
            && !one.effects.doubles
            && !code.calls_itself(site)
    };
    let calls_search = |site: SiteId| {
        (1..code.sites.len()).any(|inner| {
            code.calls_itself(inner)
                && code.sites[code.sites[inner].function]
                    .name
                    .as_ref()
                    .is_some_and(|name| code.sites[site].effects.calls.contains(name))
        })
    };
    let site = trace
        .sites()
        .filter(is_move)
        .find(|&site| !calls_search(site))
        .or_else(|| trace.sites().find(|&site| code.merges_tiles(site)));
    let place =
        site.map(|site| code.place_round(site, None, vec![code.mark(site, Note::MakesMoves)]));
    Some(Observation::new(&trace.input, fault, place)).filter(|_| !from.path.is_empty())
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
    // The test that turned away from the code which merges, or from a call that leads there.
    let trace = traces.iter().find(|trace| trace.input == input)?;
    let leads_there = |&one: &SiteId| {
        code.is_work[one] && (code.sites[one].kind == Kind::Statement || merging.contains(&one))
    };
    let targets = Vec::from_iter((1..code.sites.len()).filter(leads_there));
    let calls = [None].into_iter().chain((0..trace.calls.len()).map(Some)).take(FIRST_CALLS);
    let stop = calls
        .filter_map(|call| skips(code, &trace.own(call), &targets).into_iter().next())
        .max_by_key(Decision::time);
    let place = match &stop {
        Some(stop) => code.place_round(stop.site, None, vec![stop.mark(code, trace)]),
        None => Place { marks: vec![code.mark(site, Note::NeverRan)], ..code.place(site, site) },
    };
    let mut seen = Observation::new(&input, Fault::NoMoves { direction }, Some(place));
    seen.close_looks.extend(close_look(trace, stop.as_slice()));
    Some(seen)
}
