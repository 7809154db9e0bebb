//! A board that was not put into a queue, not taken from it, or not moved once it was.

use std::ops::Range;

use super::{Run, Stop};
use crate::code::{Kind, SiteId};
use crate::decisions::{Decision, Own, during, jump, pass_round, skips};
use crate::steps::{Shape, Step};
use crate::trace::Time;
use crate::{Grid, Note};

impl Run<'_> {
    /// The loops round the move of a step, the innermost first.
    fn loops_round(&self, step: &Step<'_>) -> Vec<SiteId> {
        self.code
            .outwards(step.anchors[0])
            .filter(|&site| self.code.sites[site].kind == Kind::Loop)
            .collect()
    }

    /// The test of the `break` or the `return` that ended the loop of a queue.
    pub(in crate::search) fn end_of_queue(&self) -> Option<Decision> {
        let step =
            self.steps.first().filter(|_| matches!(self.shape, Shape::Fan(_) | Shape::Calls(_)))?;
        let (own, outermost) =
            (self.trace.own(self.trace.call_at(step.start)), self.loops_round(step).pop()?);
        let last = own.iter().rposition(|one| self.code.contains(outermost, one.1))?;
        jump(self.code, &own[..=last], &step.anchors).filter(|one| one.leaves_loop(self.code))
    }

    pub(super) fn stop_of_queue(
        &self,
        after: Option<&Step<'_>>,
        missing: Option<&Grid>,
    ) -> Option<Stop> {
        let (code, step) = (self.code, after.or(self.steps.first().copied())?);
        let (own, anchor, loops) = (
            self.trace.own(self.trace.call_at(step.start)),
            step.anchors[0],
            self.loops_round(step),
        );
        let Some(&outermost) = loops.last() else { return self.only_move(after) };
        // It is no queue, but a recursion that is not given the results of its moves.
        if let Some(&(time, site)) =
            during(&own, step.end..Time::MAX).iter().find(|one| code.calls_itself(one.1))
        {
            return Some(Stop::at(vec![Decision::new(site, Note::GoesOn, time)]));
        }
        let adds = |&site: &SiteId| {
            let (one, depth) = (
                &code.sites[site],
                code.outwards(site).filter(|&outer| code.sites[outer].kind == Kind::Loop).count(),
            );
            site >= anchor
                && one.effects.stores
                && !one.effects.calls.is_empty()
                && depth <= loops.len()
        };
        let mut targets = Vec::from_iter(code.inside(outermost).filter(adds));
        if let Some(turn) = self.turn_of(&own, step, after.is_some()) {
            let near = during(&own, turn);
            targets.push(anchor);
            return Some(self.pick(near, skips(code, near, &targets), &targets, missing));
        }
        let next = self.steps.iter().map(|one| one.start).find(|&time| time > step.start);
        let near = during(&own, step.start..next.unwrap_or(Time::MAX));
        let stop = self.pick(near, skips(code, near, &targets), &targets, Some(&step.after));
        // If it was put into the queue, the search ended first.
        let ended =
            || self.end_of_queue().into_iter().chain(pass_round(code, &own, outermost)).collect();
        Some(if stop.is_test { stop } else { Stop::at(ended()) })
    }

    /// For moves that are written out one after another: the one from that board, if there is no other.
    fn only_move(&self, after: Option<&Step<'_>>) -> Option<Stop> {
        let input = Grid::from(&self.trace.input);
        let from = after.map_or(&input, |step| &step.after);
        let own = Vec::from_iter(self.steps.iter().filter(|step| step.before.is_like(from)));
        let [only] = own[..] else { return None };
        let decisions = vec![Decision::new(only.anchors[0], Note::FixedMove, only.start)];
        Some(Stop::at(decisions))
    }

    /// The turn in which the result of a step was taken from the queue, or else its start was.
    fn turn_of(&self, own: &Own, step: &Step<'_>, is_of_result: bool) -> Option<Range<Time>> {
        let (code, loops) = (self.code, self.loops_round(step));
        let (over_moves, over_boards) = match &loops[..] {
            [inner, outer @ ..] if !outer.is_empty() => (*inner, outer),
            only => (step.anchors[0], only),
        };
        let takes = |site: SiteId| {
            let is_move = code.is_work[site] && code.sites[site].kind == Kind::Statement;
            over_boards.iter().any(|&one| code.contains(one, site))
                && !code.contains(over_moves, site)
                && !is_move
        };
        let changes = self.trace.variables.iter().flat_map(|variable| &variable.changes);
        let later = changes.filter(|change| change.time > step.end && takes(change.site));
        let taken =
            later.filter(|change| matches!(&change.grids[..], [only] if only.is_like(&step.after)));
        let time = if is_of_result { taken.map(|change| change.time).min()? } else { step.start };
        let turns = || {
            own.iter()
                .filter(|one| over_boards.iter().any(|&site| one.1 == site + 1))
                .map(|one| one.0)
        };
        Some(
            turns().rfind(|&turn| turn < time)?
                ..turns().find(|&turn| turn >= time).unwrap_or(Time::MAX),
        )
    }
}
