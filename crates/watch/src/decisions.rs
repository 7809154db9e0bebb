//! Which test, jump or loop kept a statement from running.

use std::ops::Range;

use crate::code::{Jump, Kind, Site, SiteId};
use crate::request::Mode;
use crate::trace::{Time, Trace};
use crate::{Code, Mark, Note};

/// A label with more values, or with longer ones, would not be read.
const MOST_VALUES: usize = 4;
const LONGEST_VALUE: usize = 40;

const NO_BOUND: [&str; 5] = ["max", "pop", "poll", "front", "shift"];

/// The sites that one call reached itself, each with its time.
pub(crate) type Own = [(Time, SiteId)];

/// A site, and what it did at some time.
#[derive(Clone, Debug)]
pub(crate) struct Decision {
    pub site: SiteId,
    pub note: Note,
    /// When it read its values. A loop also does at the start of each turn.
    pub times: Vec<Time>,
}

impl Decision {
    pub fn new(site: SiteId, note: Note, time: Time) -> Self {
        Self { site, note, times: vec![time] }
    }

    pub fn time(&self) -> Time {
        self.times[0]
    }

    /// Whether it is a `break` or a `return`, or the test that led to one.
    pub fn leaves_loop(&self, code: &Code) -> bool {
        let leaves = |one: &Site| matches!(one.effects.jump, Some(Jump::Break | Jump::Return));
        // The jump may be in the `else` of a test that was false.
        let site =
            if self.note == Note::Was(false) { code.sites[self.site].end } else { self.site };
        code.sites.get(site).is_some_and(|one| one.parent == code.sites[self.site].parent)
            && code.has_inside(site, leaves)
    }

    /// With the values that it saw, if a close look has given them.
    pub fn mark(&self, code: &Code, trace: &Trace) -> Mark {
        let effects = &code.sites[self.site].effects;
        let value = |name: &String| {
            // What a loop counts has no value yet at its head.
            let is_counter =
                code.sites[self.site].kind == Kind::Loop && effects.assigns.contains(name);
            let times = self.times.iter().skip(usize::from(is_counter));
            let mut texts = Vec::from_iter(times.filter_map(|&time| {
                Some(&trace.value(time, name)?.text[..]).filter(|text| !text.starts_with('@'))
            }));
            let is_whole = !is_counter || texts.len() + 1 == self.times.len();
            texts.dedup();
            let text = texts.join(", ");
            (is_whole && (1..=LONGEST_VALUE).contains(&text.len())).then(|| (name.clone(), text))
        };
        // What it is about to set still has an old value.
        let is_old = |name: &&String| matches!(&self.note, Note::Sets(set) if set == *name);
        let values = effects
            .reads
            .iter()
            .filter(|name| !is_old(name))
            .filter_map(value)
            .take(MOST_VALUES)
            .collect();
        Mark { values, ..code.mark(self.site, self.note.clone()) }
    }
}

/// The close look that gives the values of all these decisions, or else those of the first.
pub(crate) fn close_look(trace: &Trace, decisions: &[Decision]) -> Option<Mode> {
    let times = || decisions.iter().flat_map(|one| &one.times);
    let first = decisions.first()?.time();
    trace
        .close_look(*times().min()?..times().max()? + 1)
        .or_else(|| trace.close_look(first..first + 1))
}

/// The first sites, which start at a loop, up to the end of that pass.
pub(crate) fn within_pass<'a>(code: &Code, own: &'a Own) -> &'a Own {
    let inside =
        own[1..].iter().take_while(|one| one.1 != own[0].1 && code.contains(own[0].1, one.1));
    &own[..=inside.count()]
}

/// The pass of the loop that starts at `own[index]`.
pub(crate) fn pass(code: &Code, own: &Own, index: usize) -> Decision {
    let (start, site) = own[index];
    let inside = within_pass(code, &own[index..]).iter();
    let turns = Vec::from_iter(inside.filter(|one| one.1 == site + 1).map(|one| one.0));
    let note = if code.sites[site + 1].is_quiet { Note::Loops } else { Note::Turns(turns.len()) };
    Decision { site, note, times: [vec![start], turns].concat() }
}

/// The last pass of the innermost loop round a site.
pub(crate) fn pass_round(code: &Code, own: &Own, site: SiteId) -> Option<Decision> {
    let round = code.outwards(site).find(|&outer| code.sites[outer].kind == Kind::Loop)?;
    Some(pass(code, own, own.iter().rposition(|one| one.1 == round)?))
}

/// Each time that a call turned away from all of these statements.
pub(crate) fn skips(code: &Code, own: &Own, targets: &[SiteId]) -> Vec<Decision> {
    let holds =
        |site: SiteId| targets.iter().any(|&target| target != site && code.contains(site, target));
    let mut skips = Vec::from_iter((0..own.len()).filter_map(|index| {
        let ((time, site), next) = (own[index], own.get(index + 1).map(|one| one.1));
        let entered = next.filter(|&next| code.sites[next].parent == site);
        match code.sites[site].kind {
            Kind::Choice if !entered.is_some_and(holds) => {
                let wanted =
                    code.inside(site).find(|&arm| code.sites[arm].parent == site && holds(arm))?;
                Some(match entered.filter(|&taken| taken < wanted) {
                    Some(taken) => test(code, taken, true, time),
                    None => test(code, wanted, false, time),
                })
            }
            Kind::Loop if entered.is_none() && holds(site) && !code.sites[site + 1].is_quiet => {
                Some(pass(code, own, index))
            }
            Kind::Statement => jump(code, &own[..=index], targets),
            _ => None,
        }
    }));
    skips.dedup_by_key(|one| one.time());
    skips
}

/// The test by which a branch was taken, or was not.
pub(crate) fn test(code: &Code, arm: SiteId, is_taken: bool, time: Time) -> Decision {
    let choice = code.sites[arm].parent;
    let has_test =
        |&one: &SiteId| code.sites[one].parent == choice && code.sites[one].effects.has_test;
    match (choice + 1..=arm).rfind(has_test) {
        // An `else` is taken when the last test is false.
        Some(tested) => Decision::new(tested, Note::Was(is_taken == (tested == arm)), time),
        None => Decision::new(choice, Note::Decides, time),
    }
}

/// The last statement, if it jumps over a target. The test that led to it says more than it does.
pub(crate) fn jump(code: &Code, own: &Own, targets: &[SiteId]) -> Option<Decision> {
    let &(time, site) = own.last()?;
    let kind = code.sites[site].effects.jump?;
    let is_switch =
        |one: SiteId| code.sites[one].kind == Kind::Choice && !code.sites[one + 1].effects.has_test;
    let is_loop = |one: SiteId| code.sites[one].kind == Kind::Loop;
    let left = code.outwards(site).skip(1).find(|&outer| match kind {
        Jump::Return => code.sites[outer].kind == Kind::Function,
        Jump::Break => is_loop(outer) || is_switch(outer),
        Jump::Continue => is_loop(outer),
    })?;
    let is_skipped = |&target: &SiteId| {
        let would_repeat = kind != Jump::Continue
            && code
                .outwards(site)
                .any(|one| is_loop(one) && code.contains(left, one) && code.contains(one, target));
        code.contains(left, target) && (target > site || would_repeat)
    };
    if is_switch(left) || !targets.iter().any(is_skipped) {
        return None;
    }
    // A branch that holds a target too was not taken in order to skip it.
    let mut between = code.outwards(site).take_while(|&outer| outer != left);
    let guard = between.find(|&outer| code.sites[outer].kind == Kind::Arm);
    let guard = guard.filter(|&arm| !targets.iter().any(|&target| code.contains(arm, target)));
    let tested = guard.and_then(|arm| {
        let &(time, _) = own.iter().rfind(|one| one.1 == code.sites[arm].parent)?;
        Some(test(code, arm, true, time))
    });
    Some(tested.unwrap_or(Decision::new(site, Note::Leaves, time)))
}

/// The statement or the loop that last set a value which a test then read, such as a bound.
pub(crate) fn source(code: &Code, own: &Own, test: &Decision) -> Option<Decision> {
    let reads = &code.sites[test.site].effects.reads;
    let set_by = |site: SiteId| {
        let statements =
            code.sites[code.inside(site)].iter().filter(|one| one.kind == Kind::Statement);
        let mut assigned =
            statements.filter(|one| !one.effects.stores).flat_map(|one| &one.effects.assigns);
        assigned.find(|name| {
            // An array gets its values later, item by item.
            let is_array = code.sites.iter().any(|one| {
                one.effects.stores
                    && one.effects.assigns.first() == Some(name)
                    && one.function == code.sites[site].function
            });
            reads.contains(name)
                && !code.sites[test.site].effects.assigns.contains(name)
                && !is_array
        })
    };
    let is_beside = |site: SiteId| {
        !code.contains(site, test.site) && code.contains(code.sites[site].parent, test.site)
    };
    let earlier = own.partition_point(|one| one.0 < test.time());
    let (index, name) = (0..earlier)
        .rev()
        .filter(|&index| is_beside(own[index].1))
        .find_map(|index| Some((index, set_by(own[index].1)?)))?;
    let (time, site) = own[index];
    match code.sites[site].kind {
        Kind::Loop => Some(pass(code, own, index)),
        // The best so far, and what is taken from a queue, are no bound.
        Kind::Statement
            if code.sites[site]
                .effects
                .calls
                .iter()
                .any(|name| NO_BOUND.iter().any(|start| name.starts_with(start))) =>
        {
            None
        }
        Kind::Statement => Some(Decision::new(site, Note::Sets(name.clone()), time)),
        _ => None,
    }
}

/// Those of a call's sites that were reached at these times.
pub(crate) fn during(own: &Own, times: Range<Time>) -> &Own {
    let until = |time| own.partition_point(|one| one.0 < time);
    &own[until(times.start)..until(times.end.max(times.start))]
}
