//! A sequence of moves that ended early, or was never tried.

use super::{Run, Stop};
use crate::Note;
use crate::code::SiteId;
use crate::decisions::{Decision, jump, pass, pass_round, skips, source, within_pass};
use crate::steps::Step;

impl Run<'_> {
    /// The end of the sequence, if the step was its last, and then the code that picks its moves.
    pub(super) fn stop_of_sequence(&self, site: SiteId, after: Option<&Step<'_>>) -> Option<Stop> {
        let (code, trace) = (self.code, self.trace);
        let step = after.or(self.steps.first().copied())?;
        let call = trace.call_at(step.start);
        let own = trace.own(call);
        let start = own.iter().rposition(|one| one.1 == site && one.0 <= step.start)?;
        let (sequence, mut decisions) = (pass(code, &own, start), Vec::new());
        if after.is_some() && sequence.times.last() == Some(&step.start) {
            let cut = jump(code, within_pass(code, &own[start..]), &[site + 1]);
            decisions.extend(cut.filter(|one| one.leaves_loop(code)).into_iter().chain([sequence]));
        }
        decisions.extend(self.picker(call, site, after.and_then(|step| step.depth).unwrap_or(0)));
        Some(Stop::at(decisions))
    }

    /// What decided the move after so many: a recursion, or else the loop over all sequences.
    fn picker(&self, call: Option<usize>, site: SiteId, moves: usize) -> Vec<Decision> {
        let (code, trace) = (self.code, self.trace);
        let mut outer = Vec::from_iter(call.into_iter().flat_map(|call| trace.outwards(call)));
        let recursive = outer
            .iter()
            .map(|&call| trace.calls[call].from.site)
            .find(|&site| code.calls_itself(site));
        if let Some(function) = recursive.map(|site| code.sites[site].function) {
            outer.retain(|&call| trace.calls[call].function == function);
            let picking = outer.iter().rev().nth(moves).or(outer.first());
            return picking
                .map(|&call| self.stop_in_call(Some(call), &[function], None).decisions)
                .unwrap_or_default();
        }
        let callers =
            outer.iter().map(|&call| (trace.calls[call].caller, trace.calls[call].from.site));
        let round = [(call, site)].into_iter().chain(callers).find_map(|(call, inner)| {
            let own = trace.own(call);
            let round = pass_round(code, &own, code.sites[inner].parent)?;
            let list = source(code, &own, &round).filter(|one| matches!(one.note, Note::Sets(_)));
            Some(
                skips(code, &own, &[inner])
                    .into_iter()
                    .take(1)
                    .chain([round])
                    .chain(list)
                    .collect(),
            )
        });
        round.unwrap_or_default()
    }
}
