//! A call that did not call the search again.

use super::{Run, Stop};
use crate::code::{Kind, SiteId};
use crate::decisions::{Decision, skips};
use crate::steps::{Shape, Step};
use crate::trace::Time;
use crate::{Grid, Note};

impl Run<'_> {
    /// The call with which a recursion starts.
    pub(in crate::search) fn first_call(&self) -> Option<usize> {
        let Shape::Recursion { functions, .. } = self.shape else { return None };
        self.trace.calls.iter().position(|call| functions.contains(&call.function))
    }

    pub(super) fn stop_of_recursion(
        &self,
        functions: &[SiteId],
        after: Option<&Step<'_>>,
        missing: Option<&Grid>,
    ) -> Option<Stop> {
        let call = after.map_or_else(|| self.first_call(), |step| step.next_call)?;
        // The first move may be picked before the recursion starts.
        let is_outermost = |&call: &usize| {
            let mut outer = self.trace.outwards(call).map(|one| self.trace.calls[one].function);
            outer.next().is_some_and(|own| functions.contains(&own))
                && !outer.any(|one| functions.contains(&one))
        };
        if after.is_none() && (call + 1..self.trace.calls.len()).any(|other| is_outermost(&other)) {
            return Some(self.stop_in_call(self.trace.calls[call].caller, functions, missing));
        }
        let stop = self.stop_in_call(Some(call), functions, missing);
        // A call that makes one move gives its result to all its own calls, and so picks them.
        let caller = self.trace.calls[call].caller.filter(|_| after.is_some() && !stop.is_test);
        let is_from_caller = |step: &&&Step<'_>| {
            step.next_call.is_some_and(|call| self.trace.calls[call].caller == caller)
        };
        let picker = caller.filter(|_| self.steps.iter().filter(is_from_caller).count() == 1);
        let picked = picker.map(|call| self.stop_in_call(Some(call), functions, None));
        Some(picked.filter(|one| one.is_test).unwrap_or(stop))
    }

    /// The statements from which these functions were called, also by way of others.
    fn calls_of(&self, functions: &[SiteId]) -> Vec<SiteId> {
        let (code, trace) = (self.code, self.trace);
        let is_one = |call: usize| functions.contains(&trace.calls[call].function);
        let mut sites = Vec::new();
        for call in (0..trace.calls.len()).filter(|&call| is_one(call)) {
            let between = trace.outwards(call).take_while(|&outer| outer == call || !is_one(outer));
            sites.extend(between.map(|call| trace.calls[call].from.site));
        }
        // One that never ran may be the very one that is skipped.
        sites.extend(
            functions
                .iter()
                .flat_map(|&one| code.inside(one))
                .filter(|&site| code.calls_itself(site)),
        );
        sites.sort_unstable();
        sites.dedup();
        sites
    }

    /// With no call, it is the top of a script.
    pub(super) fn stop_in_call(
        &self,
        call: Option<usize>,
        functions: &[SiteId],
        missing: Option<&Grid>,
    ) -> Stop {
        let (code, trace) = (self.code, self.trace);
        let (targets, own) = (self.calls_of(functions), trace.own(call));
        let end = call.map_or(Time::MAX, |call| trace.calls[call].end);
        let mut found = skips(code, &own, &targets);

        // A helper may try the move, and call the search again.
        let is_helper = |&inner: &usize| {
            let function = trace.calls[inner].function;
            trace.calls[inner].caller == call
                && !functions.contains(&function)
                && targets.iter().any(|&target| code.sites[target].function == function)
        };
        let inner = (call.map_or(0, |call| call + 1)..trace.calls.len())
            .take_while(|&inner| trace.calls[inner].start < end);
        found.extend(
            inner
                .filter(is_helper)
                .flat_map(|helper| skips(code, &trace.own(Some(helper)), &targets)),
        );

        // In `a && search()`, the statement that makes the call is its own test.
        let ends = own.iter().skip(1).map(|one| one.0).chain([end.min(trace.events.len())]);
        let is_idle = |&(&(start, site), end): &(&(Time, SiteId), Time)| {
            let mut reached = (start..end).filter_map(|time| trace.site(time));
            code.sites[site].kind != Kind::Arm
                && code.calls_itself(site)
                && !reached.any(|site| functions.contains(&site))
        };
        found.extend(
            own.iter()
                .zip(ends)
                .filter(is_idle)
                .map(|(&(time, site), _)| Decision::new(site, Note::MadeNoCall, time)),
        );
        found.sort_by_key(Decision::time);
        self.pick(&own, found, &targets, missing)
    }
}
