//! The lines that made a wrong move.

use rustc_hash::FxHashSet;

use super::directions::Group;
use super::writes::Written;
use crate::code::{Kind, MOST_LINES, SiteId};
use crate::steps::Step;
use crate::{Code, Grid, Note, Place, Symptom, WrongMove};

/// A list of more places than this would not be read.
const MOST_OTHERS: usize = 3;

struct Locator<'a> {
    code: &'a Code,
    step: &'a Step<'a>,
    /// The sites that the wrong move reached, and those that right directions ever reach.
    reached: FxHashSet<SiteId>,
    cleared: FxHashSet<SiteId>,
}

fn reached_by(group: &Group<'_>) -> FxHashSet<SiteId> {
    group.steps.iter().flat_map(|step| step.sites()).map(|(_, site)| site).collect()
}

/// The likeliest lines, the site that they are round, and the other parts of the move. `marked` is
/// the site at which it first went wrong.
pub(super) fn places(
    code: &Code,
    step: &Step<'_>,
    group: &Group<'_>,
    groups: &[Group<'_>],
    wrong: &WrongMove,
    written: Option<&Written<'_>>,
    marked: Option<SiteId>,
) -> Option<(Place, SiteId, Vec<Place>)> {
    let right = groups.iter().filter(|other| {
        other.is_right && other.way.map(|way| way.direction) != group.way.map(|way| way.direction)
    });
    let cleared = right.flat_map(reached_by).collect();
    let locator =
        Locator { code, step, reached: step.sites().map(|(_, site)| site).collect(), cleared };

    // 1. Every loop of the move, in the order in which they began.
    let mut pieces = locator.pieces();

    // 2. If some directions are right, the fault is in code that they do not run. If all are wrong,
    //    it is in code that they share.
    let every = pieces.clone();
    let own = Vec::from_iter(pieces.iter().flat_map(|&piece| locator.own_parts(piece)));
    let is_own_mark = marked
        .is_some_and(|site| locator.reached.contains(&site) && !locator.cleared.contains(&site));
    let is_marked = |&piece: &SiteId| marked.is_some_and(|site| code.contains(piece, site));
    if is_own_mark && !own.iter().any(is_marked) && pieces.iter().any(is_marked) {
        pieces.retain(is_marked);
    } else if !locator.cleared.is_empty() && !own.is_empty() {
        pieces = own;
    } else if locator.cleared.is_empty() && !wrong.is_right_elsewhere {
        let others = Vec::from_iter(groups.iter().filter(|other| other.is_faulty).map(reached_by));
        let shared = Vec::from_iter(
            pieces.iter().copied().filter(|piece| others.iter().all(|sites| sites.contains(piece))),
        );
        pieces = if shared.is_empty() { pieces } else { shared };
    }

    // 3. Start from the likeliest, and take in the others while the lines stay few.
    let pieces = Vec::from_iter(pieces.into_iter().flat_map(|piece| locator.split(piece)));
    // What is left from an earlier move, or given to code that is right elsewhere, is not set there.
    let has_mark = |piece: &SiteId| {
        is_marked(piece)
            && !wrong.is_right_elsewhere
            && (is_own_mark || !locator.cleared.contains(piece))
    };
    let best = pieces
        .iter()
        .copied()
        .find(has_mark)
        .or_else(|| locator.likeliest(&pieces, wrong, written))?;
    let mut place = code.place(best, best);
    let is_own = pieces.iter().all(|piece| !locator.cleared.contains(piece));
    let near = pieces.iter().chain(&every).flat_map(|&piece| code.outwards(piece));
    let mut wanted =
        Vec::from_iter(near.filter(|&outer| outer != 0 && !step.is_search(code, outer)));
    wanted.retain(|site| !(is_own && locator.cleared.contains(site)));
    wanted.sort_by_key(|&site| {
        let is_beside_mark = has_mark(&best) && code.contains(site, best);
        (
            !is_beside_mark,
            !pieces.contains(&site),
            code.sites[site].first_line.abs_diff(place.first_line),
        )
    });
    for site in wanted.into_iter().map(|site| &code.sites[site]) {
        let (first, last) =
            (place.first_line.min(site.first_line), place.last_line.max(site.last_line));
        if last - first < MOST_LINES {
            (place.first_line, place.last_line) = (first, last);
        }
    }
    let lines = place.first_line..=place.last_line;
    let is_shown = |site: &SiteId| {
        lines.contains(&code.sites[*site].first_line)
            && lines.contains(&code.sites[*site].last_line)
    };
    let function = &code.sites[code.sites[best].function];
    let others = Vec::from_iter(
        pieces.iter().filter(|piece| !is_shown(piece)).map(|&piece| code.place(piece, piece)),
    );
    place.is_one_function =
        function.first_line <= place.first_line && place.last_line <= function.last_line;
    // The fault may be a call that is missing, or is the wrong one.
    let mut phases = locator.phases();
    if phases.iter().all(is_shown) {
        phases.clear();
    }
    let ends = phases.iter().min().zip(phases.iter().max());
    let calls = ends.map(|(&first, &last)| code.place(first, last));
    let is_in_calls = |other: &Place| {
        calls
            .as_ref()
            .is_some_and(|all| all.has_line(other.first_line) && all.has_line(other.last_line))
    };
    let others = Vec::from_iter(others.into_iter().filter(|other| !is_in_calls(other)));
    let mut others = Vec::from_iter(others.into_iter().chain(calls).take(MOST_OTHERS));
    if phases.len() <= MOST_OTHERS {
        place.marks.extend(phases.iter().map(|&site| code.mark(site, Note::PartOfMove)));
    }
    others.sort_by_key(|other| other.first_line);
    Some((place, best, others))
}

impl Locator<'_> {
    fn pieces(&self) -> Vec<SiteId> {
        let is_piece =
            |site: SiteId| self.code.moves_tiles(site) && !self.step.is_search(self.code, site);
        let (mut seen, mut pieces) = (FxHashSet::default(), Vec::new());
        for (_, site) in self.step.sites().filter(|&(_, site)| seen.insert(site)) {
            if is_piece(site) && !self.code.outwards(site).skip(1).any(is_piece) {
                pieces.push(site);
            }
        }
        pieces
    }

    /// The outermost statements that make the move between them, if it takes several calls.
    fn phases(&self) -> Vec<SiteId> {
        let sites = &self.code.sites;
        let is_phase = |&site: &SiteId| {
            sites[site].kind == Kind::Statement
                && self.code.is_work[site]
                && !sites[site].effects.stores
                && !sites[site].effects.doubles
                && !self.step.is_search(self.code, site)
        };
        let mut seen = FxHashSet::default();
        let reached = self.step.sites().map(|(_, site)| site).filter(|&site| seen.insert(site));
        let all = Vec::from_iter(reached.filter(is_phase));
        let beside = |&first: &SiteId| {
            let is_beside = |&other: &SiteId| sites[other].function == sites[first].function;
            Vec::from_iter(all.iter().copied().filter(is_beside))
        };
        all.iter().map(beside).find(|phases| phases.len() > 1).unwrap_or_default()
    }

    /// The largest parts of a piece that no right direction runs, if they have loops of their own.
    fn own_parts(&self, piece: SiteId) -> Vec<SiteId> {
        let is_own = |site: SiteId| self.reached.contains(&site) && !self.cleared.contains(&site);
        let is_outermost = |site: SiteId| site == piece || !is_own(self.code.sites[site].parent);
        let has_loop = |site: SiteId| {
            site == piece || self.code.has_inside(site, |one| one.kind == Kind::Loop)
        };
        self.code
            .inside(piece)
            .filter(|&site| is_own(site) && is_outermost(site) && has_loop(site))
            .collect()
    }

    /// A piece that is too long, as the parts of it that ran.
    fn split(&self, site: SiteId) -> Vec<SiteId> {
        let sites = &self.code.sites;
        let is_part = |&inner: &SiteId| {
            sites[inner].parent == site
                && inner != site
                && self.reached.contains(&inner)
                && self
                    .code
                    .has_inside(inner, |one| one.kind == Kind::Loop || one.kind == Kind::Choice)
        };
        let parts = Vec::from_iter(self.code.inside(site).filter(is_part));
        match self.code.is_short(site) || parts.is_empty() {
            true => vec![site],
            false => parts.into_iter().flat_map(|part| self.split(part)).collect(),
        }
    }

    fn likeliest(
        &self,
        pieces: &[SiteId],
        wrong: &WrongMove,
        written: Option<&Written<'_>>,
    ) -> Option<SiteId> {
        let merges = |piece: &SiteId| {
            self.code
                .has_inside(*piece, |site| site.effects.doubles && site.kind == Kind::Statement)
        };
        let wrote_last = |piece: &SiteId| {
            written
                .and_then(Written::last_site)
                .is_some_and(|site| self.code.contains(*piece, site))
        };
        let each = || pieces.iter().copied();
        let by_symptom = match wrong.symptom {
            // What is left from an earlier move is cleared where a move starts.
            _ if wrong.is_right_elsewhere => each().next(),
            // Shared code that is wrong in some directions is given the wrong cells.
            _ if each().all(|piece| self.cleared.contains(&piece)) => {
                each().find(|&piece| !self.code.has_inside(piece, |site| site.effects.stores))
            }
            Symptom::Lost | Symptom::Doubled | Symptom::NotATile => {
                // A loop that only puts back what an earlier one collected is not to blame.
                let in_place = |written: &&Written<'_>| {
                    each().next().is_some_and(|first| written.is_changed_in(self.code, first))
                };
                written
                    .filter(in_place)
                    .and_then(|written| each().rfind(|&piece| self.changes_sum(piece, written)))
            }
            Symptom::LeftBehind | Symptom::NoChange
                if wrong.direction.is_some_and(|direction| {
                    Grid::from(&wrong.before.slide(direction)).tiles() == wrong.after.tiles()
                }) =>
            {
                let slides = |piece: &SiteId| {
                    !merges(piece) && self.code.has_inside(*piece, |site| site.effects.stores)
                };
                // A merge leaves a gap, if nothing slides after it.
                let last =
                    self.step.sites().filter(|one| pieces.contains(&one.1)).last().map(|one| one.1);
                let has_merged = wrong.after.tiles() < Grid::from(&wrong.before).tiles();
                last.filter(|last| has_merged && merges(last)).or(each().rfind(slides))
            }
            Symptom::LeftItsLine | Symptom::Passed => each().rfind(wrote_last),
            _ => None,
        };
        by_symptom.or(each().rfind(merges)).or(each().next_back())
    }

    /// Whether the tiles add up to something else after a loop than before it, and before the move.
    fn changes_sum(&self, piece: SiteId, written: &Written<'_>) -> bool {
        let passes = &self.step.trace.passes;
        let from = passes.partition_point(|pass| pass.start < self.step.start);
        let sum = |time| written.variable.grids_at(time).get(written.index).map(Grid::sum);
        let whole = Some(self.step.before.sum());
        let mut own = passes[from..]
            .iter()
            .take_while(|pass| pass.start < self.step.end)
            .filter(|pass| pass.site == piece);
        own.any(|pass| {
            sum(pass.start) == whole && pass.turns.last().is_some_and(|&end| sum(end) != whole)
        })
    }
}
