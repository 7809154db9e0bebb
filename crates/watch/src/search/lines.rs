//! The lines of a search.

use crate::code::{Kind, SiteId};
use crate::steps::{Mover, Shape, Step};
use crate::trace::{Event, Trace};
use crate::{Code, Mark, Note, Place};

/// The code that decides which moves are played.
pub(crate) fn place(code: &Code, shape: &Shape, trace: &Trace) -> Option<Place> {
    let inner = match shape {
        Shape::Recursion { functions, .. } => functions[0],
        Shape::Sequence { site, .. } | Shape::Fan(Mover { site, .. }) => *site,
        Shape::Calls(movers) => {
            trace.calls.iter().rfind(|call| call.function == movers[0].site)?.from.site
        }
    };
    let outer = code.outwards(inner).filter(|&site| site != 0).last()?;
    Some(code.place(outer, outer))
}

pub(super) fn loop_over_moves(code: &Code, shape: &Shape, trace: &Trace) -> Option<Mark> {
    let inner = match shape {
        Shape::Sequence { site, .. } | Shape::Fan(Mover { site, .. }) => *site,
        Shape::Recursion { functions, .. } => {
            trace.calls.iter().rfind(|call| functions.contains(&call.function))?.from.site
        }
        Shape::Calls(_) => return None,
    };
    let site = code.outwards(inner).find(|&site| code.sites[site].kind == Kind::Loop)?;
    Some(code.mark(site, Note::PlaysMoves))
}

/// The condition on which the call after a step returned with no call of its own. With no step,
/// that of the deepest call.
pub(super) fn stop(
    code: &Code,
    shape: &Shape,
    trace: &Trace,
    after: Option<&Step<'_>>,
) -> Option<Mark> {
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
