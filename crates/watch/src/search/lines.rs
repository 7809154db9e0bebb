//! The lines of a search.

use crate::code::{Kind, SiteId};
use crate::steps::{Mover, Shape};
use crate::trace::Trace;
use crate::{Code, Place};

/// The code that decides which moves are played.
pub(crate) fn place(code: &Code, shape: &Shape, trace: &Trace) -> Option<Place> {
    let inner = match shape {
        Shape::Recursion { functions, .. } => functions[0],
        Shape::Sequence { site, .. } | Shape::Fan(Mover { site, .. }) => *site,
        Shape::Calls(movers) => {
            let last = trace.calls.iter().rposition(|call| call.function == movers[0].site)?;
            // A helper may make all four moves for the loop that calls it.
            let mut sites = trace.outwards(last).map(|call| trace.calls[call].from.site);
            let is_in_loop =
                |&site: &SiteId| code.outwards(site).any(|one| code.sites[one].kind == Kind::Loop);
            sites.find(is_in_loop).unwrap_or(trace.calls[last].from.site)
        }
    };
    let outer = code.outwards(inner).filter(|&site| site != 0).last()?;
    Some(code.place(outer, outer))
}
