//! A move that goes wrong by what it does not do: the test that kept it from a merge or a write.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use crate::code::{Kind, SiteId};
use crate::decisions::{Decision, skips};
use crate::steps::Step;
use crate::{Code, Mark, Note};

/// What a move left out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Missing {
    Merge,
    /// Any other write to the board.
    Write,
}

/// The test that came nearest to the statements which never ran, and its mark.
pub(super) fn test(code: &Code, step: &Step<'_>, missing: Missing) -> Option<(SiteId, Mark)> {
    let reached = FxHashSet::from_iter(step.sites().map(|(_, site)| site));
    let is_piece = |site: SiteId| {
        reached.contains(&site) && code.moves_tiles(site) && !step.is_search(code, site)
    };
    let is_beside_merge = |site: SiteId| {
        let parent = code.sites[site].parent;
        code.sites[parent].kind == Kind::Arm
            && code.has_inside(parent, |one| one.parent == parent && one.effects.doubles)
    };
    let is_wanted = |&site: &SiteId| {
        let effects = &code.sites[site].effects;
        let does_it = match missing {
            Missing::Merge => effects.doubles,
            Missing::Write => effects.stores && !effects.doubles && !is_beside_merge(site),
        };
        code.sites[site].kind == Kind::Statement && does_it && code.outwards(site).any(is_piece)
    };
    let (ran, targets): (Vec<_>, Vec<_>) =
        (1..code.sites.len()).filter(is_wanted).partition(|site| reached.contains(site));
    if missing == Missing::Merge && !ran.is_empty() {
        return None;
    }

    let mut found = Vec::new();
    let outermost = step
        .sites()
        .filter(|&(_, site)| is_piece(site) && !code.outwards(site).skip(1).any(is_piece));
    for (time, piece) in outermost {
        let mut own = step
            .trace
            .own_from(time + usize::from(code.sites[piece].kind == Kind::Function), step.end);
        own.truncate(own.iter().take_while(|one| code.contains(piece, one.1)).count());
        // A test that reads nothing which the piece changes picks a direction.
        let is_about_tiles = |one: &Decision| {
            let is_changed =
                |name: &String| code.has_inside(piece, |site| site.effects.assigns.contains(name));
            one.note == Note::Leaves || code.sites[one.site].effects.reads.iter().any(is_changed)
        };
        found.extend(skips(code, &own, &targets).into_iter().filter(is_about_tiles));
    }
    // One that was true at another time did let the move through.
    found.retain(|one| one.note != Note::Was(false) || !reached.contains(&one.site));
    let nearest = found
        .iter()
        .max_by_key(|one| (code.outwards(one.site).count(), one.site, Reverse(one.time())))?;
    // Its values differ from cell to cell.
    let never_true =
        (nearest.note == Note::Was(false)).then(|| code.mark(nearest.site, Note::NeverTrue));
    Some((nearest.site, never_true.unwrap_or_else(|| nearest.mark(code, step.trace))))
}
