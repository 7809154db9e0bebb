//! A search that makes four moves from each board, of which two go the same way.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use slide2048_engine::Direction;

use crate::code::{Kind, SiteId};
use crate::grid::Symmetry;
use crate::rearranging::{self, Rearrangement};
use crate::steps::{Shape, Step};
use crate::trace::{Event, Trace};
use crate::{Code, Grid, Note, Place};

/// What the first moves of a search show.
pub(super) enum SameWay {
    /// The moves differ in their code or their arguments, or have a rotation between them.
    InMove(Option<Place>),
    /// The search asks for the very same move twice.
    InSearch(Vec<SiteId>),
}

/// What a step ran, and with which arguments.
fn course(step: &Step<'_>) -> Vec<u64> {
    let words = |event: &Event| match *event {
        Event::At(site) => vec![site as u64],
        Event::Enter(call) => step.trace.calls[call].arguments.clone(),
        Event::Leave => Vec::new(),
    };
    step.trace.events[step.start..step.end].iter().flat_map(words).collect()
}

/// Looks at an input on which the rules give four different boards.
pub(super) fn find(
    code: &Code,
    shape: &Shape,
    traces: &[Trace],
    steps: &[Step<'_>],
) -> Option<SameWay> {
    let trace = traces.iter().find(|trace| {
        let results = Direction::ALL.map(|way| Grid::from(&trace.input.slide(way)).canonical());
        trace.is_whole && FxHashSet::from_iter(&results).len() == Direction::ALL.len()
    })?;
    let mut first = Vec::from_iter(
        steps.iter().filter(|step| std::ptr::eq(step.trace, trace) && !step.is_later()),
    );
    if matches!(shape, Shape::Sequence { .. }) {
        let mut seen = FxHashSet::default();
        first.retain(|step| seen.insert(course(step)));
    }
    let results = FxHashSet::from_iter(first.iter().map(|step| step.after.canonical()));
    if first.len() < Direction::ALL.len() || results.len() >= Direction::ALL.len() {
        return None;
    }
    let twins = (1..first.len()).find_map(|later| {
        Some([
            *first[..later].iter().find(|one| one.after.is_like(&first[later].after))?,
            first[later],
        ])
    })?;
    let reached = twins.map(|step| BTreeSet::from_iter(step.sites().map(|(_, site)| site)));
    let differing = BTreeSet::from_iter(reached[0].symmetric_difference(&reached[1]).copied());
    let turning = rearranging::all(code, traces);

    // Where three directions are covered, a rotation that another move runs is right.
    let others = first.iter().filter(|step| !step.after.is_like(&twins[0].after));
    let cleared = FxHashSet::from_iter(others.flat_map(|step| step.sites()).map(|(_, site)| site));
    let is_cleared =
        |site: SiteId| results.len() == Direction::ALL.len() - 1 && cleared.contains(&site);
    let rotation = |among: &BTreeSet<SiteId>| {
        let mut found =
            turning.iter().filter(|one| among.contains(&one.site) && !is_cleared(one.site));
        let does_nothing = |one: &&Rearrangement<'_>| {
            one.symmetry == Some(Symmetry::NONE)
                && code.sites[one.site].kind == Kind::Function
                && is_named_so(code, one.site)
        };
        let turns = found.clone().find(|one| one.symmetry.is_some_and(|way| way != Symmetry::NONE));
        turns.or_else(|| found.find(does_nothing))
    };
    // The branch or the function that only this move runs.
    let own = |index: usize| {
        let is_own = |&site: &SiteId| {
            !reached[1 - index].contains(&site) && !twins[index].is_search(code, site)
        };
        let own = Vec::from_iter(
            twins[index]
                .sites()
                .map(|(_, site)| site)
                .filter(is_own)
                .filter(|site| !cleared.contains(site)),
        );
        let of_kind = |kind| {
            own.iter().copied().find(|&site| code.sites[site].kind == kind && code.is_work[site])
        };
        of_kind(Kind::Function).or(of_kind(Kind::Arm))
    };
    if let Some(found) = rotation(&differing) {
        return Some(SameWay::InMove(Some(found.place(code))));
    }
    if let [earlier, Some(later)] | [Some(later), earlier @ None] = [own(0), own(1)] {
        let marks =
            [Some(later), earlier].into_iter().flatten().map(|site| code.mark(site, Note::SameWay));
        let mut place = Place { marks: marks.collect(), ..code.place(later, later) };
        // Either may be the wrong one.
        if let Some(earlier) = earlier.map(|site| &code.sites[site]) {
            (place.first_line, place.last_line) =
                (place.first_line.min(earlier.first_line), place.last_line.max(earlier.last_line));
            place.is_one_function = earlier.function == code.sites[later].function;
        }
        return Some(SameWay::InMove(Some(place)));
    }
    let between = (twins[0].start..twins[1].end).filter_map(|time| trace.site(time));
    if let Some(found) = rotation(&between.collect()) {
        return Some(SameWay::InMove(Some(found.place(code))));
    }
    let calls = twins.map(|step| step.anchors[0]);
    Some(if calls[0] != calls[1] { SameWay::InSearch(calls.into()) } else { SameWay::InMove(None) })
}

/// A rotation that does nothing looks like a copy, but for its name.
fn is_named_so(code: &Code, site: SiteId) -> bool {
    let name =
        code.sites[code.sites[site].function].name.as_deref().unwrap_or_default().to_lowercase();
    ["rot", "turn", "flip", "trans", "revers", "mirror"].iter().any(|word| name.contains(word))
}
