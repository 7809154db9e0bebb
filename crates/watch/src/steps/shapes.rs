//! The steps of a trace, if the program has a given shape.

use super::recursion::recursion;
use super::{Mover, Shape, Step};
use crate::code::SiteId;
use crate::trace::{Call, Pass, Point, Time, Trace};
use crate::{Code, Grid};

/// A loop with more turns than this is not over the moves of a sequence, or over the directions.
/// It leaves a little room above ten moves.
const MOST_TURNS: usize = 12;

impl Shape {
    #[inline(never)]
    pub fn steps<'a>(&self, code: &Code, trace: &'a Trace) -> Vec<Step<'a>> {
        let mut steps = match self {
            Self::Recursion { functions, board } => {
                let (steps, _unexplained) = recursion(code, trace, functions, board);
                steps
            }
            Self::Sequence { site, board } => {
                let function = code.sites[*site].function;
                turns(trace, *site, true, |pass, turn| {
                    let at =
                        |turn: usize| board.grid(trace, function, pass.turns[turn], turn).cloned();
                    let before = if turn == 0 { Grid::from(&trace.input) } else { at(turn)? };
                    Some((before, at(turn + 1)?))
                })
            }
            Self::Fan(Mover { site, from, to }) => {
                let function = code.sites[*site].function;
                turns(trace, *site, false, |pass, turn| {
                    let before = from.grid(trace, function, pass.start, 0)?;
                    let after = to.grid(trace, function, pass.turns[turn + 1], 0)?;
                    Some((before.clone(), after.clone()))
                })
            }
            Self::Calls(movers) => calls(trace, movers),
        };
        // A trace may be cut before the board of its last step is reported.
        steps.retain(|step| {
            trace.is_whole
                || step.next_call.map_or(step.end, |call| trace.calls[call].start + 1)
                    < trace.events.len()
        });
        // Where no code ran for a direction, a move was left out, and not made wrongly.
        steps.retain(|step| step.before != step.after || step.first_work(code).is_some());
        steps
    }
}

fn turns<'a>(
    trace: &'a Trace,
    site: SiteId,
    is_sequence: bool,
    boards: impl Fn(&Pass, usize) -> Option<(Grid, Grid)>,
) -> Vec<Step<'a>> {
    let mut steps = Vec::new();
    for pass in
        trace.passes.iter().filter(|pass| pass.site == site && pass.turns.len() <= MOST_TURNS + 1)
    {
        for (turn, times) in pass.turns.windows(2).enumerate() {
            let Some((before, after)) = boards(pass, turn) else { continue };
            // The site after a loop's is that of its body.
            let (anchors, tags) = (vec![site + 1], [Point { site, turn }; 2]);
            steps.push(Step {
                trace,
                before,
                after,
                start: times[0],
                end: times[1],
                next_call: None,
                anchors,
                tags,
                depth: is_sequence.then_some(turn + 1),
                is_direct: if is_sequence { turn > 0 } else { turn == 0 },
                is_leftover: false,
                is_turned: false,
            });
        }
    }
    steps
}

fn calls<'a>(trace: &'a Trace, movers: &[Mover]) -> Vec<Step<'a>> {
    let step = |call: &Call| {
        let Mover { site, from, to } =
            movers.iter().find(|one| one.site == call.function && call.end != Time::MAX)?;
        Some(Step {
            trace,
            before: from.grid(trace, *site, call.start + 1, 0)?.clone(),
            after: to.grid(trace, *site, call.end, 0)?.clone(),
            start: call.start,
            end: call.end,
            next_call: None,
            anchors: vec![call.from.site],
            tags: [call.from, Point { site: call.function, turn: 0 }],
            depth: None,
            is_direct: true,
            is_leftover: false,
            is_turned: false,
        })
    };
    trace.calls.iter().filter_map(step).collect()
}
