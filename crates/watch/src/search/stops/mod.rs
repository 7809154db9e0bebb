//! Why a search did not go on from a board, or not with some move. Each shape has its own file.

mod queue;
mod recursion;
mod sequence;

use std::ops::Range;

use slide2048_engine::Direction;

use super::Run;
use crate::code::{Jump, SiteId};
use crate::decisions::{self, Decision, Own, pass_round};
use crate::steps::{Shape, Step};
use crate::trace::Time;
use crate::{Grid, Note};

#[derive(Default)]
pub(super) struct Stop {
    /// The deciding line first.
    pub decisions: Vec<Decision>,
    /// Whether a test or a jump did it, with no wrong move to mislead it.
    pub is_test: bool,
    /// If no test did it: each try at a move that ran, and was then dropped.
    pub dropped: Vec<Range<Time>>,
}

impl Stop {
    fn at(decisions: Vec<Decision>) -> Self {
        Self { decisions, ..Self::default() }
    }
}

impl Run<'_> {
    /// Why it did not go on to `missing` from the board that a step gave, or else from the input.
    pub(super) fn stop(&self, after: Option<&Step<'_>>, missing: Option<&Grid>) -> Stop {
        let found = match self.shape {
            Shape::Recursion { functions, .. } => self.stop_of_recursion(functions, after, missing),
            Shape::Sequence { site, .. } => self.stop_of_sequence(*site, after),
            Shape::Fan(_) | Shape::Calls(_) => self.stop_of_queue(after, missing),
        };
        found.unwrap_or_default()
    }

    /// Of the skips among some sites, the one that cost the missing move. Others are often right, as
    /// those of moves that change nothing. With none, the loop over the moves.
    fn pick(
        &self,
        own: &Own,
        skips: Vec<Decision>,
        targets: &[SiteId],
        missing: Option<&Grid>,
    ) -> Stop {
        let (code, trace) = (self.code, self.trace);
        // A try at a move starts where the one before it was skipped, or had been searched.
        let mut starts =
            Vec::from_iter(skips.iter().map(Decision::time).chain(own.first().map(|one| one.0)));
        starts.extend(
            self.steps
                .iter()
                .map(|step| step.next_call.map_or(step.end, |call| trace.calls[call].end)),
        );
        let is_move = |site: SiteId| {
            code.moves_tiles(site)
                && code.has_inside(site, |one| one.effects.stores)
                && !targets.iter().any(|&one| code.contains(site, one))
        };
        let try_before = |skip: &Decision| {
            let start = starts.iter().copied().filter(|&time| time < skip.time()).max();
            start.unwrap_or(skip.time())..skip.time()
        };
        let has_moved =
            |skip: &Decision| try_before(skip).filter_map(|time| trace.site(time)).any(is_move);
        let has_missing = |skip: &Decision| {
            let mut held =
                trace.variables.iter().filter_map(|one| one.grids_at(skip.time() + 1).last());
            missing.is_some_and(|missing| held.any(|grid| grid.is_like(missing)))
        };
        let after_move = skips.iter().find(|skip| has_moved(skip) && has_missing(skip));
        if let Some(test) = after_move.or(skips.iter().find(|skip| !has_moved(skip))) {
            let decisions = [test.clone()].into_iter().chain(decisions::source(code, own, test));
            return Stop { is_test: true, ..Stop::at(decisions.collect()) };
        }

        let last = own.iter().rfind(|one| targets.contains(&one.1)).copied();
        let mut known = last.map(|one| one.1).into_iter().chain(targets.iter().copied());
        let round = known.find_map(|target| pass_round(code, own, target));
        // A jump after a move ends the loop early, whatever that move was.
        let ends_loop = |skip: &&Decision| {
            let is_short = |round: &Decision| {
                round.times.len() <= Direction::ALL.len()
                    && round.times.iter().all(|&turn| turn < skip.time())
            };
            skip.leaves_loop(code) && round.as_ref().is_some_and(is_short)
        };
        // A `continue` may also pass over what restores or rotates the board for the next move.
        let skips_more = |skip: &&Decision| {
            let is_after = |round: &Decision| {
                let last = targets.iter().rfind(|&&target| code.contains(round.site, target));
                let after =
                    last.map_or(0..0, |&last| code.sites[last].end..code.sites[round.site].end);
                code.sites[after]
                    .iter()
                    .any(|one| one.effects.stores || !one.effects.calls.is_empty())
            };
            code.has_inside(skip.site, |one| one.effects.jump == Some(Jump::Continue))
                && round.as_ref().is_some_and(is_after)
        };
        let cut = skips.last().filter(ends_loop).or(skips.iter().find(skips_more)).cloned();
        let dropped = skips.iter().filter(|_| cut.is_none()).map(try_before).collect();
        let goes_on = last.map(|(time, site)| Decision::new(site, Note::GoesOn, time));
        let decisions = cut.into_iter().chain(round.or(goes_on).or(skips.last().cloned()));
        Stop { decisions: decisions.collect(), is_test: false, dropped }
    }
}
