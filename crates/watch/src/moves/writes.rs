//! The statements that changed the board during one move.

use crate::code::{Kind, SiteId};
use crate::grid::Symmetry;
use crate::steps::Step;
use crate::trace::Variable;
use crate::{Code, Grid, Mark, Note, Symptom, WrongMove};

/// More marks than this would hide the code.
const MOST_MARKS: usize = 2;

/// The grid in which a move was made.
pub(super) struct Written<'a> {
    pub variable: &'a Variable,
    pub index: usize,
    writes: Vec<Write<'a>>,
}

/// A statement that changed a grid.
struct Write<'a> {
    site: SiteId,
    old: &'a Grid,
    new: &'a Grid,
}

/// The first grid that statements of the move made into its result.
pub(super) fn find<'a>(code: &Code, step: &Step<'a>) -> Option<Written<'a>> {
    let (start, _) = step.first_work(code)?;
    let mut found = Vec::new();
    for variable in &step.trace.variables {
        for index in 0..variable.grids_at(step.end).len() {
            let (mut writes, mut last) = (Vec::new(), 0);
            for at in variable.changed(start, step.end).filter(|&at| at > 0) {
                let (previous, change) = (&variable.changes[at - 1], &variable.changes[at]);
                let site = &code.sites[change.site];
                let is_write = site.kind == Kind::Statement
                    && site.effects.stores
                    && !code.only_copies(change.site);
                let grids = previous.grids.get(index).zip(change.grids.get(index));
                if let Some((old, new)) = grids.filter(|(old, new)| is_write && old != new) {
                    writes.push(Write { site: change.site, old, new });
                    last = change.time;
                }
            }
            if writes.last().is_some_and(|write| write.new.is_like(&step.after)) {
                found.push((last, Written { variable, index, writes }));
            }
        }
    }
    found.into_iter().min_by_key(|(last, _)| *last).map(|(_, written)| written)
}

/// The one statement that merged, for a wrong merge in a line that was kept apart from the grid.
pub(super) fn merge(code: &Code, step: &Step<'_>, wrong: &WrongMove) -> Option<Mark> {
    let merges = |&site: &SiteId| {
        code.sites[site].kind == Kind::Statement
            && code.sites[site].effects.doubles
            && code.sites[site].effects.stores
    };
    let mut sites = step.sites().map(|(_, site)| site).filter(merges);
    let first = sites
        .next()
        .filter(|_| matches!(wrong.symptom, Symptom::MergedTwice | Symptom::WrongPair))?;
    sites.all(|site| site == first).then(|| code.mark(first, Note::Merges))
}

impl Written<'_> {
    /// The last writes to the cells that end up wrong. Those that put a tile there say the most.
    pub fn marks(&self, code: &Code, wrong: &WrongMove) -> Vec<Mark> {
        let Some(direction) = wrong.direction else { return Vec::new() };
        let (before, right) =
            (Grid::from(&wrong.before), Grid::from(&wrong.before.slide(direction)));
        let [first, ..] = &self.writes[..] else { return Vec::new() };
        let (first, last) = (first.old, self.writes[self.writes.len() - 1].new);
        // The move may have been made on a rotated copy.
        let fits = |symmetry: &Symmetry| {
            last.turns_into(&wrong.after, *symmetry)
                && (!first.is_like(&before) || first.turns_into(&before, *symmetry))
        };
        let symmetry = match Vec::from_iter(Symmetry::all().filter(fits))[..] {
            [only] | [only @ Symmetry::NONE, ..] => only,
            _ => return Vec::new(),
        };
        let side = before.side();
        let (mut filled, mut emptied) = (Vec::new(), Vec::new());
        for (cell, &tile) in last.cells().iter().enumerate() {
            let shown = symmetry.cell(cell, side);
            let write =
                self.writes.iter().rfind(|one| one.old.cells()[cell] != one.new.cells()[cell]);
            let is_wrong = tile != right.cells()[shown];
            if let Some(write) = write.filter(|one| is_wrong && one.new.cells()[cell] == tile) {
                let found = if tile == 0 { &mut emptied } else { &mut filled };
                found.push((write.site, Note::Wrote { row: shown / side, column: shown % side }));
            }
        }
        let mut found = match wrong.symptom {
            Symptom::NotMerged => Vec::new(),
            // Most moves empty a cell to pick its tile up, so that says something only if it is lost.
            Symptom::Lost if filled.is_empty() => emptied,
            _ => filled,
        };
        found.sort_by_key(|&(site, _)| site);
        found.dedup_by_key(|&mut (site, _)| site);
        found.into_iter().take(MOST_MARKS).map(|(site, note)| code.mark(site, note)).collect()
    }

    pub fn is_changed_in(&self, code: &Code, outer: SiteId) -> bool {
        self.writes.iter().any(|write| code.contains(outer, write.site))
    }

    pub fn last_site(&self) -> Option<SiteId> {
        self.writes.last().map(|write| write.site)
    }
}
