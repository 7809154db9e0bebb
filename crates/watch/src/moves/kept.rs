//! Arrays that live longer than one move, such as the flags of merged tiles.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use crate::code::{Kind, Site, SiteId};
use crate::steps::Step;
use crate::{Code, Mark, Note, Symptom, WrongMove};

/// Library calls that set all of an array again.
const CLEARERS: [&str; 6] = ["memset", "fill", "fill_n", "clear", "assign", "reset"];

/// Those that the move may change besides its board.
pub(super) fn arrays(code: &Code, step: &Step<'_>) -> BTreeSet<String> {
    let mut sites = FxHashSet::from_iter(step.sites().map(|(_, site)| site));
    let is_piece = |site: &SiteId| code.moves_tiles(*site) && !step.is_search(code, *site);
    let pieces = Vec::from_iter(sites.iter().copied().filter(is_piece));
    sites.extend(pieces.into_iter().flat_map(|piece| code.inside(piece)));
    let is_board = |name: &String| {
        let named = step
            .trace
            .variables
            .iter()
            .filter(|one| one.name.split(['.', '-']).next() == Some(name));
        named
            .flat_map(|one| &one.changes)
            .flat_map(|one| &one.grids)
            .any(|grid| grid.is_like(&step.after))
    };
    let effects = || sites.iter().map(|&site| &code.sites[site].effects);
    let is_new = |name: &String| effects().any(|one| !one.stores && one.assigns.contains(name));
    let stored = effects().filter(|one| one.stores).flat_map(|one| one.assigns.first());
    stored.filter(|name| !is_board(name) && !is_new(name)).cloned().collect()
}

/// Where such an array was last set anew, if an earlier move has written to it since. It counts if
/// the test for a missing merge reads it, or if the move depends on more than its board.
pub(super) fn last_reset(code: &Code, step: &Step<'_>, wrong: &WrongMove) -> Option<Mark> {
    let lacks_merge =
        matches!(wrong.symptom, Symptom::NotMerged | Symptom::WrongPair | Symptom::NoChange);
    arrays(code, step).into_iter().find_map(|name| {
        let is_guard = |arm: SiteId| {
            code.sites[arm].kind == Kind::Arm
                && code.sites[arm].effects.reads.contains(&name)
                && code.has_inside(arm, |one| one.effects.doubles)
        };
        let is_test = |site: SiteId| {
            code.sites[site].kind == Kind::Choice
                && code.inside(site).any(|arm| code.sites[arm].parent == site && is_guard(arm))
        };
        let tested =
            step.sites().find(|&(_, site)| lacks_merge && is_test(site)).map(|(time, _)| time);
        let read = tested.or(wrong.is_right_elsewhere.then_some(step.end))?;
        let sets = |one: &Site| {
            let clears = one.effects.calls.iter().any(|call| CLEARERS.contains(&&call[..]));
            one.effects.assigns.contains(&name) || (clears && one.effects.names.contains(&name))
        };
        // A move writes to it in a branch for some tiles, and a reset is for all.
        let is_in_move = |site: SiteId| {
            let parent = code.sites[site].parent;
            code.sites[site].effects.stores
                && code.sites[parent].kind == Kind::Arm
                && code.outwards(parent).any(|outer| code.moves_tiles(outer))
        };
        let is_setter = |&(_, site): &(_, SiteId)| match code.sites[site].kind {
            Kind::Statement => sets(&code.sites[site]),
            Kind::Loop => !code.is_work[site] && code.has_inside(site, sets),
            _ => false,
        };
        let earlier = (0..read).rev().filter_map(|time| Some((time, step.trace.site(time)?)));
        let mut is_stale = false;
        for (time, site) in earlier.filter(is_setter) {
            if !is_in_move(site) {
                return is_stale.then(|| code.mark(site, Note::LastReset(name.clone())));
            }
            is_stale |= time < step.start;
        }
        None
    })
}
