//! The steps of a trace, if the program has a given shape.

use rustc_hash::FxHashMap;

use super::{Holder, Shape, Step};
use crate::code::{Kind, SiteId};
use crate::trace::{Pass, Time, Trace};
use crate::{Code, Grid};

/// A loop with more turns than this is not over the moves of a sequence, or over the directions.
const MOST_TURNS: usize = 12;

impl Shape {
    pub fn steps<'a>(&self, code: &Code, trace: &'a Trace) -> Vec<Step<'a>> {
        let mut steps = match self {
            Self::Recursion { functions, board } => recursion(code, trace, functions, board).0,
            Self::Sequence { site, board } => {
                let function = code.sites[*site].function;
                turns(trace, *site, true, |pass, turn| {
                    let at =
                        |turn: usize| board.grid(trace, function, pass.turns[turn], turn).cloned();
                    Some((
                        if turn == 0 { Grid::from(&trace.input) } else { at(turn)? },
                        at(turn + 1)?,
                        turn > 0,
                    ))
                })
            }
            Self::Fan { site, from, to } => {
                let function = code.sites[*site].function;
                turns(trace, *site, false, |pass, turn| {
                    let before = from.grid(trace, function, pass.start, 0)?;
                    Some((
                        before.clone(),
                        to.grid(trace, function, pass.turns[turn + 1], 0)?.clone(),
                        turn == 0,
                    ))
                })
            }
            Self::Calls(functions) => calls(trace, functions),
        };
        // Where no code ran for a direction, a move was left out, and not made wrongly.
        steps.retain(|step| step.before != step.after || step.first_work(code).is_some());
        steps
    }
}

fn turns<'a>(
    trace: &'a Trace,
    site: SiteId,
    is_sequence: bool,
    boards: impl Fn(&Pass, usize) -> Option<(Grid, Grid, bool)>,
) -> Vec<Step<'a>> {
    let mut steps = Vec::new();
    for pass in
        trace.passes.iter().filter(|pass| pass.site == site && pass.turns.len() <= MOST_TURNS + 1)
    {
        for (turn, times) in pass.turns.windows(2).enumerate() {
            let Some((before, after, is_direct)) = boards(pass, turn) else { continue };
            // The site after a loop's is that of its body.
            let (anchors, tags) = (vec![site + 1], [(site, turn); 2]);
            steps.push(Step {
                trace,
                before,
                after,
                start: times[0],
                end: times[1],
                anchors,
                tags,
                depth: is_sequence.then_some(turn + 1),
                is_direct,
                is_leftover: false,
            });
        }
    }
    steps
}

fn calls<'a>(trace: &'a Trace, functions: &[(SiteId, Holder, Holder)]) -> Vec<Step<'a>> {
    let step = |call: &crate::trace::Call| {
        let (function, from, to) =
            functions.iter().find(|one| one.0 == call.function && call.end != Time::MAX)?;
        Some(Step {
            trace,
            before: from.grid(trace, *function, call.start + 1, 0)?.clone(),
            after: to.grid(trace, *function, call.end, 0)?.clone(),
            start: call.start,
            end: call.end,
            anchors: vec![call.from.0],
            tags: [call.from, (call.function, 0)],
            depth: None,
            is_direct: true,
            is_leftover: false,
        })
    };
    trace.calls.iter().filter_map(step).collect()
}

/// One call of a recursive function.
struct Node {
    board: Option<Grid>,
    depth: usize,
    /// The moves that led to it. The first call may come with or without one.
    moves: usize,
    /// When its last child returned, and the board that that child got.
    last_child: Option<(Time, Option<Grid>)>,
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
        let sibling = parent.last_child.replace((call.end, after.clone()));
        let moves = parent.moves + 1;
        let node = Node { board: after.clone(), depth: depth + 1, moves, last_child: None };
        let node = nodes.entry(Some(index)).or_insert(node);
        let (Some(before), Some(after)) = (before, after) else { continue };

        let anchors = trace.outwards(index).take_while(|&outer| Some(outer) != above);
        let mut step = Step {
            trace,
            before,
            after,
            start: sibling
                .as_ref()
                .map_or(above.map_or(0, |above| trace.calls[above].start), |one| one.0),
            end: call.start + 1,
            anchors: anchors
                .map(|outer| trace.calls[outer].from.0)
                .chain(functions.iter().copied())
                .collect(),
            tags: [call.from, above.map_or((0, 0), |above| trace.calls[above].from)],
            depth: Some(moves),
            is_direct: sibling.is_none(),
            is_leftover: false,
        };
        let older = sibling.and_then(|one| one.1);
        let is_like = |other: Option<&Grid>| other.is_some_and(|other| other.is_like(&step.after));
        let has_work = step.first_work(code).is_some();
        if is_like(Some(&step.before)) && (above.is_none() || !has_work) {
            node.moves -= 1;
        } else if has_work {
            steps.push(step);
        } else if is_like(older.as_ref()) {
            // The function makes one move, and gives the result to each of its calls.
        } else if step
            .sites()
            .any(|(_, site)| code.sites[site].kind == Kind::Function && !functions.contains(&site))
        {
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
