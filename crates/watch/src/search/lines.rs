//! The lines of a search.

use crate::steps::{Mover, Shape};
use crate::trace::Trace;
use crate::{Code, Place};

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
