//! Counting the moves of a whole search, which is far too long for a trace.
//!
//! Small boards show which sites are reached once in each move. A *counting copy* reports only those.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use slide2048_engine::Board;

use crate::code::{Kind, SiteId};
use crate::request::Mode;
use crate::runs::{Batch, Runs};
use crate::steps::{Legal, Shape, Step, choose, choose_calls};
use crate::trace::{Trace, sites_in};
use crate::watch::SURVEY;
use crate::{Code, Mark, Note, Request};

/// Fewer steps than this may reach a site once each by chance.
const LEAST_STEPS: usize = 20;
/// A test that has the same result more often than this has met moves of both kinds.
const LEAST_TESTS: usize = 40;

/// How to count a program's moves.
#[derive(Debug)]
pub struct Counter {
    /// The counting copy. It needs the same files as a probed one.
    pub text: String,
    /// A test in its search that compares two boards, and always had the same result on the board
    /// that was given.
    pub idle_test: Option<Mark>,
}

/// The moves of one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    /// How many were made.
    pub moves: usize,
    /// Whether it ended after those. If not, it was stopped.
    pub has_ended: bool,
}

impl Count {
    /// Reads the trace of a counting copy.
    pub fn read(code: &Code, trace: &str) -> Self {
        Self { moves: sites_in(code, trace).count(), has_ended: trace.ends_with("\n.\n") }
    }
}

/// Watches a right program that searches `allowed` moves. Most moves should change nothing on the
/// board `still`. `run` runs the probed copy. Gives nothing if the moves could not be made out.
pub fn counter(
    code: &Code,
    allowed: u16,
    still: Option<&Board>,
    run: &mut dyn FnMut(&[Request]) -> Batch,
) -> Option<Counter> {
    let (mut runs, legal) = (Runs::new(code, run), Legal::default());
    runs.add_starts(&SURVEY[..2], allowed);
    let sites_of = |shape: Shape| {
        let steps = runs.steps(&shape, &legal);
        let is_right = steps.iter().all(|step| !step.is_leftover && !legal.is_no_move(step));
        once_in_each(code, &steps).filter(|_| is_right)
    };
    let sites = choose(code, &runs.traces, &legal)
        .and_then(sites_of)
        .or_else(|| choose_calls(code, &runs.traces, &legal).and_then(sites_of))?;
    runs.add(still.cloned(), &Mode::Start);
    let trace = runs.traces.iter().find(|trace| Some(&trace.input) == still);
    let idle_test = trace.and_then(|trace| idle_test(code, trace));
    Some(Counter { text: code.counting(&sites)?, idle_test })
}

/// Sites of which each step reaches just one, just once. Each is under way when tiles begin to move,
/// so a move that the search drops afterwards reaches it too.
#[inline(never)]
fn once_in_each(code: &Code, steps: &[Step<'_>]) -> Option<Vec<SiteId>> {
    let under_way = FxHashSet::from_iter(steps.iter().flat_map(|step| under_way(code, step)));
    let mut reached_in = BTreeMap::<SiteId, Vec<usize>>::new();
    for (index, step) in steps.iter().enumerate() {
        for (_, site) in step.sites().filter(|(_, site)| under_way.contains(site)) {
            reached_in.entry(site).or_default().push(index);
        }
    }
    let mut candidates = Vec::from_iter(reached_in);
    candidates.retain(|(_, steps)| steps.is_sorted_by(|a, b| a < b));
    candidates.sort_by_key(|(_, steps)| std::cmp::Reverse(steps.len()));
    let (mut sites, mut is_covered) = (Vec::new(), vec![false; steps.len()]);
    for (site, steps) in candidates {
        if steps.iter().all(|&step| !is_covered[step]) {
            steps.into_iter().for_each(|step| is_covered[step] = true);
            sites.push(site);
        }
    }
    (steps.len() >= LEAST_STEPS && !is_covered.contains(&false)).then_some(sites)
}

/// The sites that a counting copy can report, of those under way when a step begins to move tiles.
fn under_way(code: &Code, step: &Step<'_>) -> Vec<SiteId> {
    let Some((time, first)) = step.first_work(code) else { return Vec::new() };
    let trace = step.trace;
    let calls = trace.call_at(time + 1).into_iter().flat_map(|call| trace.outwards(call));
    let inner = [first].into_iter().chain(calls.map(|call| trace.calls[call].from.site));
    let own = inner.flat_map(|site| code.outwards(site)).filter(|&one| !step.is_search(code, one));
    // A function is counted by its first statement. One that is a lone expression has none.
    let counted = own.map(|site| site + usize::from(code.sites[site].kind == Kind::Function));
    counted.filter(|&site| code.sites.get(site).is_some_and(|one| one.is_counted)).collect()
}

#[inline(never)]
fn idle_test(code: &Code, trace: &Trace) -> Option<Mark> {
    let mut times = FxHashMap::<SiteId, usize>::default();
    trace.sites().for_each(|site| *times.entry(site).or_default() += 1);
    let times = |site: SiteId| times.get(&site).copied().unwrap_or(0);
    let is_idle = |&site: &SiteId| {
        let test = &code.sites[site];
        let boards =
            test.effects.reads.iter().filter(|name| trace.variable(name, test.function).is_some());
        let decides_search =
            |inner: SiteId| code.sites[inner].effects.jump.is_some() || code.calls_itself(inner);
        test.kind == Kind::Choice
            && test.effects.has_test
            && FxHashSet::from_iter(boards).len() == 2
            && code.inside(site).any(decides_search)
            && code.inside(test.function).any(|inner| code.calls_itself(inner))
            && times(site) > LEAST_TESTS
            // The trace may end between the test and its branch.
            && (times(site + 1) == 0 || times(site + 1) + 1 >= times(site))
    };
    let site = (0..code.sites.len()).find(is_idle)?;
    Some(code.mark(site, Note::Was(times(site + 1) > 0)))
}
