//! The steps of a recursive search: from the board of one call to that of the next.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Holder, Step};
use crate::code::{Kind, SiteId};
use crate::trace::{Call, Time, Trace, Variable};
use crate::{Code, Grid};

/// One call of a recursive function.
struct Node {
    board: Option<Grid>,
    depth: usize,
    /// The moves that led to it. The first call may come with or without one.
    moves: usize,
    /// The last call that it has made so far.
    last_child: Option<usize>,
}

/// The steps, and how many boards came from a move that was not made just before their call.
pub(super) fn recursion<'a>(
    code: &Code,
    trace: &'a Trace,
    functions: &[SiteId],
    board: &Holder,
) -> (Vec<Step<'a>>, usize) {
    let root = Node { board: Some(Grid::from(&trace.input)), depth: 0, moves: 0, last_child: None };
    let mut nodes = FxHashMap::from_iter([(None, root)]);
    let (mut steps, mut unexplained) = (Vec::new(), 0);
    let is_search = |call: &usize| functions.contains(&trace.calls[*call].function);
    for (index, call) in trace.calls.iter().enumerate().filter(|(index, _)| is_search(index)) {
        let above = trace.outwards(index).skip(1).find(is_search);
        let Some(parent) = nodes.get_mut(&above) else { continue };
        let (before, depth) = (parent.board.clone(), parent.depth);
        let after = board.grid(trace, call.function, call.start + 1, depth).cloned();
        let sibling = parent.last_child.replace(index);
        let moves = parent.moves + 1;
        let older = sibling.and_then(|sibling| nodes.get(&Some(sibling))?.board.clone());
        let node = Node { board: after.clone(), depth: depth + 1, moves, last_child: None };
        let node = nodes.entry(Some(index)).or_insert(node);
        let (Some(before), Some(after)) = (before, after) else { continue };

        let between = trace.outwards(index).take_while(|&outer| Some(outer) != above);
        let anchors = between.map(|outer| trace.calls[outer].from.site);
        let caller = above.map(|above| &trace.calls[above]);
        let start = caller.map_or(0, |caller| caller.start);
        let mut step = Step {
            trace,
            before,
            after,
            start: sibling.map_or(start, |sibling| trace.calls[sibling].end),
            end: call.start + 1,
            next_call: Some(index),
            anchors: anchors.chain(functions.iter().copied()).collect(),
            tags: [call.from, caller.map(|caller| caller.from).unwrap_or_default()],
            depth: Some(moves),
            is_direct: sibling.is_none(),
            is_leftover: false,
            is_turned: false,
        };
        match made_earlier(code, &step, call.from.site, caller) {
            Some(times) => (step.start, step.end, step.is_direct) = (times.start, times.end, true),
            None => cut_off_dropped_moves(code, &mut step, functions),
        }
        if let Some(start) = last_of_several_moves(code, &step, above) {
            (step.start, step.is_direct) = (start, false);
        }
        let is_like = |other: Option<&Grid>| other.is_some_and(|other| other.is_like(&step.after));
        let has_work = step.first_work(code).is_some();
        let is_helper =
            |site: SiteId| code.sites[site].kind == Kind::Function && !functions.contains(&site);
        if is_like(Some(&step.before)) && (above.is_none() || !has_work) {
            node.moves -= 1;
        } else if has_work {
            steps.push(step);
        } else if is_like(older.as_ref()) {
            // The function makes one move, and gives the result to each of its calls.
        } else if step.sites().any(|(_, site)| is_helper(site)) {
            steps.push(step);
        } else if let Some(older) =
            older.filter(|_| is_like(board.grid(trace, call.function, step.start, depth)))
        {
            (step.before, step.is_leftover) = (older, true);
            steps.push(step);
        } else {
            unexplained += 1;
        }
    }
    (steps, unexplained)
}

/// For a search that first makes all its moves, each into a variable of its own: the statement that
/// made the board of this call.
fn made_earlier(
    code: &Code,
    step: &Step<'_>,
    call: SiteId,
    caller: Option<&Call>,
) -> Option<Range<Time>> {
    let block = code.sites[call].parent;
    let makes = |&site: &SiteId| {
        let one = &code.sites[site];
        one.parent == block
            && one.kind == Kind::Statement
            && code.is_work[site]
            && !one.effects.stores
            && !one.effects.assigns.is_empty()
            && !code.calls_itself(site)
    };
    let is_used = |&site: &SiteId| {
        code.sites[call].effects.reads.contains(&code.sites[site].effects.assigns[0])
    };
    let maker = (block..call).rev().filter(makes).find(is_used)?;
    let is_among_others = |other: SiteId| {
        makes(&other)
            && code.sites[other].effects.assigns != code.sites[maker].effects.assigns
            && !(other.min(maker)..other.max(maker)).any(|between| code.calls_itself(between))
    };
    let reads_other = |other: SiteId| {
        code.sites[maker].effects.reads.contains(&code.sites[other].effects.assigns[0])
    };
    let others = Vec::from_iter((block..call).filter(|&other| is_among_others(other)));
    if others.len() < 2 || others.into_iter().any(reads_other) {
        return None;
    }
    let own = step.trace.own_from(caller?.start + 1, step.end);
    let index = own.iter().rposition(|one| one.1 == maker)?;
    Some(own[index].0..own.get(index + 1)?.0)
}

/// When the move of a step began, if others were made from the same board just before it. Their
/// calls of the search leave no trace when a cache has the answer.
fn last_of_several_moves(code: &Code, step: &Step<'_>, caller: Option<usize>) -> Option<Time> {
    let (trace, next) = (step.trace, step.next_call?);
    let holds = |call: &Call, time: Time, wanted: &dyn Fn(&Variable, &Grid) -> bool| {
        let mut own = trace.variables.iter().filter(|one| one.owner == call.function);
        own.any(|one| one.grids_at(time).iter().any(|grid| wanted(one, grid)))
    };
    let returns = |call: &Call, wanted: &dyn Fn(&Grid) -> bool| {
        holds(call, call.end, &|one, grid| one.is_returned() && wanted(grid))
    };
    let calls = trace.calls[..next].iter().rev().take_while(|call| call.start >= step.start);
    let mut moves = calls.filter(|call| {
        call.caller == caller
            && code.is_work[call.function]
            && holds(call, call.start + 1, &|one, grid| !one.is_returned() && *grid == step.before)
    });
    let last = moves.next().filter(|last| returns(last, &|grid| *grid == step.after))?;
    let is_other_move = |call: &Call| {
        (call.function == last.function && call.arguments != last.arguments)
            || returns(call, &|grid| !grid.is_like(&step.before))
    };
    moves.any(is_other_move).then_some(last.start)
}

/// Leaves out of a step the moves that were tried before its own and dropped, as those that change
/// nothing often are.
fn cut_off_dropped_moves(code: &Code, step: &mut Step<'_>, functions: &[SiteId]) {
    let call = step.anchors[0];
    let is_recursive = |name: &String| {
        functions.iter().any(|&function| code.sites[function].name.as_ref() == Some(name))
    };
    let (mut start, mut passed_over) = (step.start, None);
    for (time, site) in
        step.sites().filter(|&(_, site)| code.sites[site].function == code.sites[call].function)
    {
        let is_next_turn = code.sites[site].kind == Kind::Turn && code.contains(site, call);
        if passed_over.take_if(|other| !code.contains(*other, site)).is_some() || is_next_turn {
            start = time;
        }
        let may_call = || code.has_inside(site, |one| one.effects.calls.iter().any(is_recursive));
        if code.sites[site].kind == Kind::Choice && !code.contains(site, call) && may_call() {
            passed_over.get_or_insert(site);
        }
    }
    let is_dropped = step.first_work(code).is_some_and(|(time, _)| time < start);
    if is_dropped && (Step { start, ..step.clone() }).first_work(code).is_some() {
        (step.start, step.is_direct) = (start, false);
    }
}
