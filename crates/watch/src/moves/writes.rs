//! The statements that changed the board during one move.

use crate::code::{Kind, SiteId};
use crate::grid::Symmetry;
use crate::steps::Step;
use crate::trace::{Time, Variable};
use crate::{Code, Grid, Note, WrongMove};

/// The grid in which a move was made.
pub(super) struct Written<'a> {
    pub variable: &'a Variable,
    pub index: usize,
    writes: Vec<Write<'a>>,
    /// What turns it into the boards that are drawn, since the move may be made on a rotated copy.
    symmetry: Option<Symmetry>,
}

/// A statement that changed a grid.
struct Write<'a> {
    time: Time,
    site: SiteId,
    old: &'a Grid,
    new: &'a Grid,
}

/// A statement, what it did, and when.
pub(super) type Deed = (Time, SiteId, Note);

/// The first grid that statements of the move made into its result.
pub(super) fn find<'a>(code: &Code, step: &Step<'a>, wrong: &WrongMove) -> Option<Written<'a>> {
    let (start, _) = step.first_work(code)?;
    let (before, mut found) = (Grid::from(&wrong.before), Vec::new());
    for variable in &step.trace.variables {
        for index in 0..variable.grids_at(step.end).len() {
            let mut writes = Vec::new();
            for at in variable.changed(start, step.end).filter(|&at| at > 0) {
                let (previous, change) = (&variable.changes[at - 1], &variable.changes[at]);
                let site = &code.sites[change.site];
                let is_write = site.kind == Kind::Statement
                    && site.effects.stores
                    && !code.only_copies(change.site);
                let grids = previous.grids.get(index).zip(change.grids.get(index));
                if let Some((old, new)) = grids.filter(|(old, new)| is_write && old != new) {
                    writes.push(Write { time: change.time, site: change.site, old, new });
                }
            }
            let Some(last) = writes.last().filter(|write| write.new.is_like(&step.after)) else {
                continue;
            };
            let fits = |symmetry: &Symmetry| {
                last.new.turns_into(&wrong.after, *symmetry)
                    && (!writes[0].old.is_like(&before)
                        || writes[0].old.turns_into(&before, *symmetry))
            };
            let symmetry = Symmetry::all().find(fits);
            found.push((last.time, Written { variable, index, writes, symmetry }));
        }
    }
    found.into_iter().min_by_key(|(last, _)| *last).map(|(_, written)| written)
}

impl Written<'_> {
    /// Each change of a cell: the write, the row and the column as they are drawn, and the two tiles.
    fn changes(&self) -> impl DoubleEndedIterator<Item = (&Write<'_>, (usize, usize), [i64; 2])> {
        self.symmetry.into_iter().flat_map(move |symmetry| {
            self.writes.iter().flat_map(move |write| {
                let side = write.old.side();
                (0..side * side).filter_map(move |cell| {
                    let (tiles, shown) = (
                        [write.old, write.new].map(|grid| grid.cells()[cell]),
                        symmetry.cell(cell, side),
                    );
                    (tiles[0] != tiles[1]).then_some((write, (shown / side, shown % side), tiles))
                })
            })
        })
    }

    /// The write after which the tiles added up to too much for good.
    pub fn gain(&self) -> Option<Deed> {
        let whole = self.writes.first()?.old.sum();
        let (write, (row, column), [_, tile]) =
            self.changes().rfind(|one| one.0.old.sum() <= whole && one.2[1] != 0)?;
        Some((write.time, write.site, Note::Wrote { row, column, tile }))
    }

    /// The write that took away a tile which never came back, and that no merge accounts for.
    pub fn loss(&self, wrong: &WrongMove) -> Option<Deed> {
        let count =
            |grid: &Grid, tile: i64| grid.cells().iter().filter(|&&one| one == tile).count();
        let (first, last) = (&Grid::from(&wrong.before), &wrong.after);
        let is_lost = |tile: i64| {
            let larger = |grid: &Grid| grid.cells().iter().filter(|&&one| one > tile).sum::<i64>();
            let gone = count(first, tile) as i64 - count(last, tile) as i64;
            tile > 0 && gone.saturating_mul(tile) > (larger(last) - larger(first)).max(0)
        };
        let right = wrong.direction.map(|direction| Grid::from(&wrong.before.slide(direction)));
        let is_missing = |tile: i64| {
            tile > 0 && right.as_ref().is_some_and(|right| count(last, tile) < count(right, tile))
        };
        let mut overwriting =
            self.changes().filter(|(_, _, [old, new])| *new != 0 && *new != 2 * old);
        let overwritten = overwriting.rfind(|(_, _, [old, _])| is_lost(*old) || is_missing(*old));
        let taken = || {
            self.changes().rfind(|&(write, _, [old, new])| {
                let mut later = self.changes().filter(|one| one.0.time > write.time);
                new == 0
                    && (is_lost(old) || is_missing(old))
                    && count(last, old) == 0
                    && later.all(|(_, _, [_, new])| new != old && new != 2 * old)
            })
        };
        let (write, (row, column), [old, new]) = overwritten.or_else(taken)?;
        let note = match new {
            0 => Note::Took { row, column, tile: old },
            _ => Note::Overwrote { row, column, old, new },
        };
        Some((write.time, write.site, note))
    }

    /// The earliest write that put a tile into a wrong cell for good.
    pub fn misplaced(&self, wrong: &WrongMove) -> Option<Deed> {
        let (right, after) =
            (Grid::from(&wrong.before.slide(wrong.direction?)).to_rows(), wrong.after.to_rows());
        let side = after.len();
        let last_write =
            |cell: usize| self.changes().rfind(|one| one.1 == (cell / side, cell % side));
        let stays_wrong =
            (0..side * side).filter_map(last_write).filter(|&(_, (row, column), [_, new])| {
                new != 0 && new == after[row][column] && new != right[row][column]
            });
        let (write, (row, column), [_, tile]) = stays_wrong.min_by_key(|one| one.0.time)?;
        Some((write.time, write.site, Note::Wrote { row, column, tile }))
    }

    pub fn is_changed_in(&self, code: &Code, outer: SiteId) -> bool {
        self.writes.iter().any(|write| code.contains(outer, write.site))
    }

    pub fn last_site(&self) -> Option<SiteId> {
        self.writes.last().map(|write| write.site)
    }
}
