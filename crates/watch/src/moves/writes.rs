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
    /// Each statement that changed it, with the grid before and after.
    writes: Vec<(SiteId, &'a Grid, &'a Grid)>,
}

/// The first grid that statements of the move made into its result.
pub(super) fn find<'a>(code: &Code, step: &Step<'a>) -> Option<Written<'a>> {
    let start = step.first_work(code)?;
    let mut found = Vec::new();
    for variable in &step.trace.variables {
        for index in 0..variable.grids_at(step.end).len() {
            let (mut writes, mut last) = (Vec::new(), 0);
            for at in variable.changed(start, step.end).filter(|&at| at > 0) {
                let (old, new) = (&variable.changes[at - 1], &variable.changes[at]);
                let site = &code.sites[new.site];
                let is_write = site.kind == Kind::Statement
                    && site.effects.stores
                    && !code.only_copies(new.site);
                match (old.grids.get(index), new.grids.get(index)) {
                    (Some(from), Some(to)) if is_write && from != to => {
                        writes.push((new.site, from, to));
                        last = new.time;
                    }
                    _ => {}
                }
            }
            if writes.last().is_some_and(|write| write.2.is_like(&step.after)) {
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
        let (Some(&(_, first, _)), Some(&(_, _, last))) = (self.writes.first(), self.writes.last())
        else {
            return Vec::new();
        };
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
        let mut found = Vec::new();
        for cell in 0..side * side {
            let shown = symmetry.cell(cell, side);
            let write =
                self.writes.iter().rfind(|(_, old, new)| old.cells()[cell] != new.cells()[cell]);
            if let Some(&(site, _, new)) = write.filter(|write| {
                write.2.cells()[cell] == last.cells()[cell]
                    && last.cells()[cell] != right.cells()[shown]
            }) {
                found.push((
                    new.cells()[cell] == 0,
                    site,
                    Note::Wrote { row: shown / side, column: shown % side },
                ));
            }
        }
        found.sort_by_key(|&(is_emptied, site, _)| (is_emptied, site));
        // Most moves empty a cell to pick its tile up, so that says something only if it is lost.
        let only_empties =
            wrong.symptom == Symptom::Lost && found.first().is_some_and(|first| first.0);
        found.retain(|one| one.0 == only_empties && wrong.symptom != Symptom::NotMerged);
        found.dedup_by_key(|one| one.1);
        found.into_iter().take(MOST_MARKS).map(|(_, site, note)| code.mark(site, note)).collect()
    }

    pub fn is_changed_in(&self, code: &Code, outer: SiteId) -> bool {
        self.writes.iter().any(|write| code.contains(outer, write.0))
    }

    pub fn last_site(&self) -> Option<SiteId> {
        self.writes.last().map(|write| write.0)
    }
}
