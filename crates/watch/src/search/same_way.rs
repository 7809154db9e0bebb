//! A search that makes four moves from each board, of which two go the same way.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use slide2048_engine::Direction;

use crate::code::{Kind, SiteId};
use crate::grid::Symmetry;
use crate::rearranging::{self, Rearrangement};
use crate::steps::{Shape, Step};
use crate::trace::{Event, Trace};
use crate::{Code, Grid, Note, Place, Turning};

/// The first steps among which one may be inside another: four moves, and a few inside each.
const MOST_NESTED: usize = 16;

/// What the first moves of a search show.
pub(super) enum SameWay {
    /// The moves differ in their code or their arguments, or have a rotation between them.
    InMove(Option<Place>),
    /// The search asks for the very same move twice.
    InSearch([SiteId; 2]),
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
    // One move may be made by calling another.
    let all = first.clone();
    first.retain(|step| {
        !all.iter().take(MOST_NESTED).any(|outer| outer.start < step.start && step.end <= outer.end)
    });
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
    let between = || (twins[0].start..twins[1].end).filter_map(|time| trace.site(time));
    let is_dropped = results.len() == 1 && twins[0].after == twins[1].after;
    let in_rotation = |among| {
        let place = rotation_place(code, rotation(&among)?, twins[0], between(), is_dropped);
        Some(SameWay::InMove(Some(place)))
    };
    // The function or the branch that only this move runs.
    let own = |index: usize, is_wanted: &dyn Fn(SiteId) -> bool| {
        let is_own = |site: SiteId| {
            !reached[1 - index].contains(&site)
                && !twins[index].is_search(code, site)
                && !is_cleared(site)
        };
        twins[index].sites().map(|(_, site)| site).find(|&site| is_own(site) && is_wanted(site))
    };
    let is_arm = |site: SiteId| code.sites[site].kind == Kind::Arm;
    let moves = |index| {
        let function =
            own(index, &|site| code.sites[site].kind == Kind::Function && code.is_work[site]);
        function.or(own(index, &|site| is_arm(site) && code.is_work[site]))
    };
    let in_own_code = || {
        let arms = [0, 1].map(|index| own(index, &is_arm));
        let are_siblings =
            matches!(arms, [Some(a), Some(b)] if code.sites[a].parent == code.sites[b].parent);
        let mut sites = Vec::from_iter([moves(1), moves(0)].into_iter().flatten());
        if sites.is_empty() && are_siblings {
            sites.extend(arms.into_iter().rev().flatten());
        }
        Some(SameWay::InMove(Some(place_of_both(code, &sites)?)))
    };
    let calls = twins.map(|step| step.anchors[0]);
    let otherwise =
        if calls[0] != calls[1] { SameWay::InSearch(calls) } else { SameWay::InMove(None) };
    in_rotation(differing)
        .or_else(in_own_code)
        .or_else(|| in_rotation(between().collect()))
        .or(Some(otherwise))
}

/// The lines of a rotation. A quarter turn is what four directions need, so then the fault is where
/// the search uses it.
fn rotation_place(
    code: &Code,
    found: &Rearrangement<'_>,
    step: &Step<'_>,
    reached: impl Iterator<Item = SiteId>,
    is_dropped: bool,
) -> Place {
    let search = code.sites[step.anchors[0]].function;
    let is_right = found.symmetry.map(Turning::from) == Some(Turning::QuarterTurn)
        && code.sites[found.site].function != search;
    let before = reached.take_while(|&site| site != found.site);
    let user = before
        .filter(|&site| {
            is_right
                && code.sites[site].function == search
                && code.sites[site].kind == Kind::Statement
        })
        .last();
    let note = if is_dropped { Note::TurnUnused } else { Note::Rearranges(Turning::QuarterTurn) };
    // A statement that also moves tiles does more than to rotate.
    user.filter(|&site| !code.is_work[site]).map_or_else(
        || found.place(code),
        |site| code.place_round(site, None, vec![code.mark(site, note)]),
    )
}

/// Either of two moves may be the wrong one.
fn place_of_both(code: &Code, sites: &[SiteId]) -> Option<Place> {
    let (&first, &last) = (sites.iter().min()?, sites.iter().max()?);
    let marks = sites.iter().map(|&site| code.mark(site, Note::SameWay)).collect();
    let is_one_function = code.sites[first].function == code.sites[last].function;
    Some(Place { marks, is_one_function, ..code.place(first, last) })
}

/// A rotation that does nothing looks like a copy, but for its name.
fn is_named_so(code: &Code, site: SiteId) -> bool {
    let name =
        code.sites[code.sites[site].function].name.as_deref().unwrap_or_default().to_lowercase();
    ["rot", "turn", "flip", "trans", "revers", "mirror"].iter().any(|word| name.contains(word))
}
