//! The lines of a search, and those among them that decided how far it went.

use std::ops::Range;

use super::Run;
use crate::code::{Jump, Kind, SiteId};
use crate::decisions::{self, Decision, Own, during, pass, pass_round, skips};
use crate::steps::{Mover, Shape, Step};
use crate::trace::{Time, Trace};
use crate::{Code, Grid, Note, Place};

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

/// Why a search did not go on from a board, or not with some move.
#[derive(Default)]
pub(super) struct Stop {
    /// The deciding line first.
    pub decisions: Vec<Decision>,
    /// Whether a test or a jump did it, with no wrong move to mislead it.
    pub is_test: bool,
}

impl Run<'_> {
    /// Why it did not go on to `missing` from the board that a step gave, or else from the input.
    pub(super) fn stop(&self, after: Option<&Step<'_>>, missing: Option<&Grid>) -> Stop {
        let found = match self.shape {
            Shape::Recursion { functions, .. } => {
                let call = after.map_or_else(|| self.first_call(), |step| step.next_call);
                let stop = call.map(|call| self.stop_in_call(call, functions, missing));
                // A call that makes one move gives its result to all its own calls, and so picks them.
                let caller =
                    call.and_then(|call| self.trace.calls[call].caller).filter(|_| after.is_some());
                let is_from_caller = |step: &&&Step<'_>| {
                    step.next_call.is_some_and(|call| self.trace.calls[call].caller == caller)
                };
                let picker =
                    caller.filter(|_| self.steps.iter().filter(is_from_caller).count() == 1);
                let picked = picker
                    .map(|call| self.stop_in_call(call, functions, None))
                    .filter(|one| one.is_test);
                match stop {
                    Some(stop) if stop.is_test => Some(stop),
                    stop => picked.or(stop),
                }
            }
            Shape::Sequence { site, .. } => self.stop_of_sequence(*site, after),
            Shape::Fan(_) | Shape::Calls(_) => self.stop_of_queue(after, missing),
        };
        found.unwrap_or_default()
    }

    /// The call with which a recursion starts.
    pub(super) fn first_call(&self) -> Option<usize> {
        let Shape::Recursion { functions, .. } = self.shape else { return None };
        self.trace.calls.iter().position(|call| functions.contains(&call.function))
    }

    /// The `break` or the `return` that ended the loop of a queue.
    pub(super) fn end_of_queue(&self) -> Option<Decision> {
        let step =
            self.steps.first().filter(|_| matches!(self.shape, Shape::Fan(_) | Shape::Calls(_)))?;
        let (code, own) = (self.code, self.trace.own(self.trace.call_at(step.start)));
        let outermost = code
            .outwards(step.anchors[0])
            .filter(|&site| code.sites[site].kind == Kind::Loop)
            .last()?;
        let last = own.iter().rposition(|one| code.contains(outermost, one.1))?;
        let leaves =
            matches!(code.sites[own[last].1].effects.jump, Some(Jump::Break | Jump::Return));
        skips(code, &own[..=last], &step.anchors).pop().filter(|_| leaves)
    }

    /// The statements from which these functions were called, also by way of others.
    fn calls_of(&self, functions: &[SiteId]) -> Vec<SiteId> {
        let is_one = |call: usize| functions.contains(&self.trace.calls[call].function);
        let mut sites = Vec::new();
        for call in (0..self.trace.calls.len()).filter(|&call| is_one(call)) {
            let between = self
                .trace
                .outwards(call)
                .enumerate()
                .take_while(|&(up, call)| up == 0 || !is_one(call));
            sites.extend(between.map(|(_, call)| self.trace.calls[call].from.site));
        }
        // One that never ran may be the very one that is skipped.
        let is_written = |&site: &SiteId| {
            functions.contains(&self.code.sites[site].function) && self.code.calls_itself(site)
        };
        sites.extend((1..self.code.sites.len()).filter(is_written));
        sites.sort_unstable();
        sites.dedup();
        sites
    }

    fn stop_in_call(&self, call: usize, functions: &[SiteId], missing: Option<&Grid>) -> Stop {
        let (targets, mut own) = (self.calls_of(functions), self.trace.own(Some(call)));
        // A helper may try the move, and call the search again.
        let end = self.trace.calls[call].end;
        let is_helper = |inner: &usize| {
            let function = self.trace.calls[*inner].function;
            self.trace.calls[*inner].caller == Some(call)
                && !functions.contains(&function)
                && targets.iter().any(|&target| self.code.sites[target].function == function)
        };
        let inner = (call + 1..self.trace.calls.len())
            .take_while(|&inner| self.trace.calls[inner].start < end);
        let mut found = skips(self.code, &own, &targets);
        for helper in inner.filter(is_helper) {
            found.extend(skips(self.code, &self.trace.own(Some(helper)), &targets));
        }
        // In `a && search()`, the statement that makes the call is its own test.
        let has_call = |pair: &[(Time, SiteId)]| {
            (pair[0].0..pair[1].0)
                .any(|time| self.trace.site(time).is_some_and(|site| functions.contains(&site)))
        };
        let is_idle = |pair: &&[(Time, SiteId)]| {
            self.code.calls_itself(pair[0].1)
                && self.code.sites[pair[0].1].kind != Kind::Arm
                && !has_call(pair)
        };
        own.push((end.min(self.trace.events.len()), 0));
        found.extend(
            own.windows(2)
                .filter(is_idle)
                .map(|pair| Decision::new(pair[0].1, Note::MadeNoCall, pair[0].0)),
        );
        own.pop();
        found.sort_by_key(Decision::time);
        self.pick(&own, found, &targets, missing)
    }

    /// Of the skips among some sites, the one that cost the missing move. Others are often right, as
    /// those of moves that change nothing.
    fn pick(
        &self,
        own: &Own,
        skips: Vec<Decision>,
        targets: &[SiteId],
        missing: Option<&Grid>,
    ) -> Stop {
        let (code, trace) = (self.code, self.trace);
        let mut starts = Vec::from_iter(skips.iter().map(Decision::time));
        starts.extend(
            self.steps.iter().flat_map(|step| {
                [step.end, step.next_call.map_or(0, |call| trace.calls[call].end)]
            }),
        );
        let has_moved = |skip: &Decision| {
            let start = starts.iter().copied().filter(|&time| time < skip.time()).max();
            let times = start.unwrap_or(0).max(own.first().map_or(0, |one| one.0))..skip.time();
            let is_move = |site: SiteId| {
                code.moves_tiles(site)
                    && code.has_inside(site, |one| one.effects.stores)
                    && !targets.iter().any(|&one| code.contains(site, one))
            };
            times.filter_map(|time| trace.site(time)).any(is_move)
        };
        let has_missing = |skip: &Decision| {
            let mut held =
                trace.variables.iter().filter_map(|one| one.grids_at(skip.time() + 1).last());
            missing.is_some_and(|missing| held.any(|grid| grid.is_like(missing)))
        };
        let after_move = skips.iter().find(|skip| has_moved(skip) && has_missing(skip));
        let chosen = after_move.or(skips.iter().find(|skip| !has_moved(skip)));
        if let Some(test) = chosen {
            let decisions =
                [test.clone()].into_iter().chain(decisions::source(code, own, test)).collect();
            return Stop { decisions, is_test: true };
        }
        let last = own.iter().rfind(|one| targets.contains(&one.1)).copied();
        let target = last.map(|one| one.1).or(targets.iter().copied().find(|&target| {
            own.iter().any(|one| code.sites[one.1].function == code.sites[target].function)
        }));
        let round = target.and_then(|target| pass_round(code, own, target));
        // A jump after a move ends the loop early, whatever that move was.
        let ends_loop = |skip: &&Decision| {
            round.as_ref().is_some_and(|round| {
                round.times.len() <= 4 && round.times.iter().all(|&turn| turn < skip.time())
            })
        };
        let leaves = |skip: &&Decision| {
            skip.note != Note::Was(false)
                && code.has_inside(skip.site, |one| {
                    matches!(one.effects.jump, Some(Jump::Break | Jump::Return))
                })
        };
        let cut = skips.last().filter(ends_loop).filter(leaves).cloned();
        let plain = last.map(|(time, site)| Decision::new(site, Note::GoesOn, time));
        let decisions = cut.into_iter().chain(round.or(plain).or(skips.last().cloned()));
        Stop { decisions: decisions.collect(), is_test: false }
    }

    /// The end of the sequence, and then the code that picks the moves of each.
    fn stop_of_sequence(&self, site: SiteId, after: Option<&Step<'_>>) -> Option<Stop> {
        let (code, trace) = (self.code, self.trace);
        let step = after.or(self.steps.first().copied())?;
        let call = trace.call_at(step.start);
        let own = trace.own(call);
        let start = own.iter().rposition(|one| one.1 == site && one.0 <= step.start)?;
        let sequence = pass(code, &own, start);
        let mut decisions = Vec::new();
        if after.is_some() && sequence.times.last() == Some(&step.start) {
            let rest = Vec::from_iter(
                own[start..].iter().copied().take_while(|one| code.contains(site, one.1)),
            );
            let work = Vec::from_iter(
                code.inside(site).filter(|&one| code.is_work[one] && one > site + 1),
            );
            let jumps = skips(code, during(&rest, step.start..step.end), &work);
            let is_jump = |one: &Decision| {
                code.has_inside(one.site, |inner| inner.effects.jump.is_some())
                    && code.sites[one.site].parent <= site + 2
                    || one.note == Note::Leaves
            };
            decisions.extend(
                jumps
                    .into_iter()
                    .rfind(is_jump)
                    .filter(|_| sequence.times.len() <= self.allowed.into()),
            );
            decisions.push(sequence);
        }
        let mut outer = Vec::from_iter(call.into_iter().flat_map(|call| trace.outwards(call)));
        let recursive = outer
            .iter()
            .map(|&call| trace.calls[call].from.site)
            .find(|&site| code.calls_itself(site));
        if let Some(function) = recursive.map(|site| code.sites[site].function) {
            outer.retain(|&call| trace.calls[call].function == function);
            let moves = after.and_then(|step| step.depth).unwrap_or(0);
            let picking = *outer.iter().rev().nth(moves).or(outer.first())?;
            decisions.extend(self.stop_in_call(picking, &[function], None).decisions);
        } else {
            let callers =
                outer.iter().map(|&call| (trace.calls[call].caller, trace.calls[call].from.site));
            let mut places = [(call, code.sites[site].parent)].into_iter().chain(callers);
            decisions.extend(
                places
                    .find_map(|(call, inner)| {
                        let own = trace.own(call);
                        let skip = skips(
                            code,
                            &own,
                            &[if inner == code.sites[site].parent { site } else { inner }],
                        )
                        .into_iter()
                        .next();
                        Some(
                            skip.into_iter()
                                .chain([pass_round(code, &own, inner)?])
                                .collect::<Vec<_>>(),
                        )
                    })
                    .into_iter()
                    .flatten(),
            );
        }
        Some(Stop { decisions, is_test: false })
    }

    /// What became of a board when it was taken from the queue, or why it never was.
    fn stop_of_queue(&self, after: Option<&Step<'_>>, missing: Option<&Grid>) -> Option<Stop> {
        let (code, trace) = (self.code, self.trace);
        let step = after.or(self.steps.first().copied())?;
        let (own, anchor) = (trace.own(trace.call_at(step.start)), step.anchors[0]);
        let loops = Vec::from_iter(
            code.outwards(anchor).filter(|&site| code.sites[site].kind == Kind::Loop),
        );
        let outermost = *loops.last()?;
        let over_moves = if loops.len() > 1 { loops[0] } else { anchor };
        let turn_round = |time: Time| -> Option<Range<Time>> {
            let is_turn =
                |site: SiteId| site != over_moves + 1 && loops.contains(&site.wrapping_sub(1));
            let start = own.iter().rfind(|one| one.0 < time && is_turn(one.1))?.0;
            Some(
                start
                    ..own
                        .iter()
                        .find(|one| one.0 >= time && is_turn(one.1))
                        .map_or(Time::MAX, |one| one.0),
            )
        };
        let changes = trace.variables.iter().flat_map(|variable| &variable.changes);
        let taken = changes.filter(|change| {
            change.time > step.end
                && code.contains(outermost, change.site)
                && !code.contains(over_moves, change.site)
                && !code.is_work[change.site]
                    .then_some(code.sites[change.site].kind == Kind::Statement)
                    .unwrap_or(false)
                && matches!(&change.grids[..], [only] if only.is_like(&step.after))
        });
        let taken =
            if after.is_some() { taken.map(|change| change.time).min() } else { Some(step.start) };
        let adds = |&site: &SiteId| {
            let one = &code.sites[site];
            site >= anchor
                && one.kind == Kind::Statement
                && one.effects.stores
                && !one.effects.calls.is_empty()
                && code.outwards(site).filter(|&outer| code.sites[outer].kind == Kind::Loop).count()
                    <= loops.len()
        };
        let adding = Vec::from_iter(code.inside(outermost).filter(adds));
        let (times, targets) = match taken.and_then(turn_round) {
            Some(times) => (times, [&adding[..], &[anchor]].concat()),
            None => (
                step.start
                    ..self
                        .steps
                        .iter()
                        .map(|one| one.start)
                        .find(|&time| time > step.start)
                        .unwrap_or(Time::MAX),
                adding,
            ),
        };
        let near = during(&own, times);
        let mut stop = self.pick(
            near,
            skips(code, near, &targets),
            &targets,
            if taken.is_some() { missing } else { Some(&step.after) },
        );
        if taken.is_none() && !stop.is_test {
            // It was put into the queue, and the search ended first.
            stop.decisions =
                self.end_of_queue().into_iter().chain(pass_round(code, &own, outermost)).collect();
        }
        Some(stop)
    }
}
