//! The steps of a trace, if the program has a given shape.

use super::recursion::recursion;
use super::{Holder, Shape, Step};
use crate::code::SiteId;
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
                is_turned: false,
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
            is_turned: false,
        })
    };
    trace.calls.iter().filter_map(step).collect()
}
